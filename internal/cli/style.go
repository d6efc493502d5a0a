package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
)

// applyStyle gives the flags that were not typed their values from --style.
func (c *call) applyStyle() error {
	if c.flags.StylePath == "" {
		return nil
	}
	src, name, err := c.readUpTo(c.flags.StylePath, puzzle.MaxFileSize+1)
	if err != nil {
		return err
	}
	return c.flags.ApplyStyle(name, src, allFlags())
}

// blameStyle makes an error in a value that came from a style say so. Such an error
// starts with its flag, or quotes its template.
func blameStyle(err error, fs *flags.Set) error {
	if err == nil {
		return nil
	}
	text := err.Error()
	first, _, _ := strings.Cut(text, "\n")
	fs.Visit(func(f *pflag.Flag) {
		flag := "--" + f.Name
		quoted := strings.HasSuffix(flag, "notation") && strings.Contains(first, strconv.Quote(f.Value.String()))
		if fs.Typed(flag) || !quoted && !strings.HasPrefix(first, flag+":") && !strings.HasPrefix(first, flag+" ") {
			return
		}
		blamed := fs.StylePath + ": " + strings.TrimPrefix(first, "--")
		if f.Value.Type() == "string" {
			blamed += " (to do without it, add " + flag + " '')"
		}
		err = rewordedError{blamed + text[len(first):], err}
	})
	return err
}

// A rewordedError is its cause in other words.
type rewordedError struct {
	text  string
	cause error
}

func (e rewordedError) Error() string { return e.text }
func (e rewordedError) Unwrap() error { return e.cause }
