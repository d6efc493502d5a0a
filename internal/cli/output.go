package cli

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"rivercross/internal/flags"
	"rivercross/internal/outfile"
	"rivercross/internal/terminal"
)

// destination is where a result goes.
type destination struct {
	call *call
	path string // empty for standard output
}

// destination refuses a path that cannot take the format, so call it before
// the work, and after opening the inputs. "" and "-" are standard output.
func (c *call) destination(path string) (destination, error) {
	if !c.meansStdout(path) {
		batch := outfile.Batch{Inputs: c.inputs}
		return destination{c, path}, batch.Check(path)
	}
	if format := flags.FormatNamed(c.flags.Format); format.Binary && terminal.Is(os.Stdout) {
		return destination{}, fmt.Errorf("%s is not text, and would garble the terminal; add -o figure%s, or pipe it to a program",
			strings.ToUpper(format.Name), format.Extensions[0])
	}
	return destination{call: c}, nil
}

// meansStdout is also true of names such as /dev/stdout, whose file must not
// be replaced under the shell that opened it.
func (c *call) meansStdout(path string) bool {
	if path == "" || path == "-" {
		return true
	}
	named, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, input := range c.inputs {
		if os.SameFile(named, input) && input.Mode().IsRegular() {
			return false
		}
	}
	stdout, err := os.Stdout.Stat()
	return err == nil && os.SameFile(named, stdout)
}

// isFile is false for standard output, a device or a pipe.
func (d destination) isFile() bool {
	info, err := os.Stat(d.path)
	return d.path != "" && (err != nil || info.Mode().IsRegular())
}

// write sends what content writes. A file is replaced only if all goes well.
// No byte is changed, except on a terminal.
func (d destination) write(content func(*bufio.Writer) error) error {
	c := d.call
	if d.path != "" {
		batch := outfile.Batch{Inputs: c.inputs}
		if err := batch.Write(d.path, content); err != nil {
			return err
		}
		return batch.Commit()
	}
	if !terminal.Is(os.Stdout) {
		c.out.Reset(c.stdout) // a command that has a destination has written nothing before
	}
	return content(c.out)
}
