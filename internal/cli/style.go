package cli

import (
	"errors"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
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

// blameStyle makes an error in a value that came from a style say so.
func blameStyle(err error, fs *flags.Set) error {
	var flag string
	if blamed, ok := errors.AsType[*blame.Error](err); ok {
		flag, _, _ = strings.Cut(blamed.Subject, " ")
	} else if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		flag = fault.Flag
	}
	f := fs.Lookup(strings.TrimPrefix(flag, "--"))
	if f == nil || !f.Changed || fs.Typed(flag) {
		return err
	}
	cure := ""
	if f.Value.Type() == "string" {
		if f.Value.String() == "" { // the puzzle's own is at fault
			return err
		}
		cure = " (to do without it, add " + flag + " '')"
	}
	// The cure goes before any lines that quote the value or give a hint.
	text := strings.TrimPrefix(err.Error(), "--")
	end := strings.IndexByte(text+"\n", '\n')
	return errors.New(fs.StylePath + ": " + text[:end] + cure + text[end:])
}
