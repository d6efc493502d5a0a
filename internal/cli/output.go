package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/outfile"
	"rivercross/internal/report"
	"rivercross/internal/terminal"
)

// checkOutput refuses an output that cannot take the format, so call it before the work,
// and after opening the inputs. It empties any path that means standard output.
func (c *call) checkOutput() error {
	if !c.meansStdout(c.flags.OutputPath) {
		batch := outfile.Batch{Inputs: c.inputs}
		return batch.Check(c.flags.OutputPath)
	}
	c.flags.OutputPath = ""
	if format := flags.FormatNamed(c.flags.Format); format.Binary && terminal.Is(os.Stdout) {
		return fmt.Errorf("%s is not text, and would garble the terminal; add -o figure%s, or pipe it to a program",
			strings.ToUpper(format.Name), format.Extensions[0])
	}
	return nil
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

// writesFile is false for standard output, a device or a pipe.
func (c *call) writesFile() bool {
	info, err := os.Stat(c.flags.OutputPath)
	return c.flags.OutputPath != "" && (err != nil || info.Mode().IsRegular())
}

// write sends what content writes to the checked output. A file is replaced only if all goes well.
// No byte is changed, except on a terminal.
func (c *call) write(content func(*bufio.Writer) error) error {
	if c.flags.OutputPath != "" {
		batch := outfile.Batch{Inputs: c.inputs}
		if err := batch.Write(c.flags.OutputPath, content); err != nil {
			return err
		}
		return batch.Commit()
	}
	if !terminal.Is(os.Stdout) {
		c.out.Reset(c.stdout) // a command that has an output has written nothing before
	}
	return content(c.out)
}

// print writes an answer about p, as JSON or as text. On a terminal, its headline is in colour.
func (c *call) print(ctx context.Context, p *puzzle.Puzzle, answer report.Answer) error {
	if c.flags.JSON {
		return answer.WriteJSON(ctx, c.out)
	}
	fmt.Fprintln(c.out, p.Title)
	headline, yes := answer.Headline()
	color := terminal.Red
	if yes {
		color = terminal.Green
	}
	if terminal.HasColor(os.Stdout) && c.out.Flush() == nil {
		color.Write(c.stdout, headline)
	} else {
		c.out.WriteString(headline)
	}
	c.out.WriteByte('\n')
	return answer.WriteText(ctx, c.out)
}
