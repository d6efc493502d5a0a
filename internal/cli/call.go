package cli

import (
	"bufio"
	"encoding/json"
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

// call is one run of a command: its operands, its inputs and its streams.
type call struct {
	puzzleName string   // empty if it was left out
	settings   []string // as typed
	ends       flags.Ends
	word       string // the operand of a command that takes no puzzle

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

// headline writes a line that gives the answer, in colour on a terminal.
func (c *call) headline(yes bool, text string) {
	style := terminal.Red
	if yes {
		style = terminal.Green
	}
	if terminal.HasColor(os.Stdout) && c.out.Flush() == nil {
		writeStyled(c.stdout, style, text)
	} else {
		c.out.WriteString(text)
	}
	c.out.WriteByte('\n')
}

func writeStyled(w io.Writer, style terminal.Style, text string) {
	fmt.Fprint(w, style)
	fmt.Fprint(terminal.Defuse(w), text)
	fmt.Fprint(w, terminal.Reset)
}

// writeJSON writes v, indented.
func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// note writes a remark to standard error.
func (c *call) note(format string, args ...any) {
	fmt.Fprintf(c.messages, "rivercross: %s\n", fmt.Sprintf(format, args...))
}

// report writes err to standard error. Faults in a file start with their
// position instead of the program's name, so that editors can jump to them.
func (c *call) report(err error) {
	faults, _ := errors.AsType[puzzle.Errors](err)
	switch {
	case len(faults) > 0 && faults[0].Line > 0:
	case terminal.HasColor(os.Stderr):
		writeStyled(c.stderr, terminal.Red, "rivercross: ")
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
