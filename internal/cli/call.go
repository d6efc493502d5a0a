package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/terminal"
)

const stdoutBuffer = 64 << 10

// call is one run of a command: its flags and operands, its inputs and its streams.
type call struct {
	flags      *flags.Set
	puzzleName string   // empty if it was left out
	settings   []string // as typed
	word       string   // the operand of a command that takes no puzzle

	inputs    []fs.FileInfo // the files read so far
	stdinUsed bool

	out      *bufio.Writer   // standard output for text, defused
	stdout   io.Writer       // the same stream, unchanged
	messages io.Writer       // standard error, defused
	stderr   io.Writer       // the same stream, unchanged
	meter    *terminal.Meter // nil unless standard error is a terminal
}

func newCall() *call {
	c := &call{stdout: os.Stdout, stderr: os.Stderr}
	if terminal.Is(os.Stderr) {
		c.meter = terminal.NewMeter(os.Stderr)
		c.stderr = c.meter.Share(os.Stderr)
		c.stdout = c.meter.SharePipe(os.Stdout)
		if terminal.Is(os.Stdout) {
			c.stdout = c.meter.Share(os.Stdout)
		}
	}
	c.out = bufio.NewWriterSize(terminal.Defuse(c.stdout), stdoutBuffer)
	c.messages = terminal.Defuse(c.stderr)
	return c
}

// note writes a remark to standard error.
func (c *call) note(format string, args ...any) {
	fmt.Fprintf(c.messages, "rivercross: %s\n", fmt.Sprintf(format, args...))
}

// complain writes err to standard error. Faults in a file start with their
// position instead of the program's name, so that editors can jump to them.
func (c *call) complain(err error) {
	faults, _ := errors.AsType[puzzle.Errors](err)
	switch {
	case len(faults) > 0 && faults[0].Line > 0:
	case terminal.HasColor(os.Stderr):
		terminal.Red.Write(c.stderr, "rivercross: ")
	default:
		fmt.Fprint(c.messages, "rivercross: ")
	}
	fmt.Fprintln(c.messages, err)
}

// cause strips from a file's error the operation and the path.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func stdoutError(err error) error {
	return fmt.Errorf("cannot write to standard output: %w", cause(err))
}
