package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/words"
	"rivercross/render"
)

// applyStyle gives the flags that were not typed their values from --style.
func (c *call) applyStyle(fs *flags.Set) error {
	if fs.StylePath == "" {
		return nil
	}
	return c.read(fs.StylePath, func(name string, r io.Reader) error {
		src, err := io.ReadAll(io.LimitReader(r, puzzle.MaxFileSize+1))
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", name, cause(err))
		}
		style, err := flags.ReadStyle(name, src, allFlags())
		if err == nil {
			fs.Apply(style)
		}
		return err
	})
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

// allFlags returns a new set of flags for each command.
func allFlags() []*flags.Set {
	var sets []*flags.Set
	for _, cmd := range commands() {
		fs, _ := cmd.declare()
		sets = append(sets, fs)
	}
	return sets
}

// writeStyle writes a style file that has every key, and changes nothing.
func writeStyle(w io.Writer) {
	fmt.Fprint(w, "# A style for --style. Keep the keys that you change; a flag with no value is not set.\n")
	defaults := map[string]string{"page": " auto", "view": " layers", "labels": " auto", "lang": " en", "font": " sans"}
	written := map[string]bool{}
	for _, fs := range allFlags() {
		fs.VisitAll(func(f *pflag.Flag) {
			if f.NoOptDefVal != "" {
				defaults[f.Name] = " false"
			}
			if flags.InStyle(f) && !written[f.Name] {
				fmt.Fprintf(w, "%-20s # %s\n", f.Name+":"+defaults[f.Name], flags.Usage(f))
			}
			written[f.Name] = true
		})
	}
	fmt.Fprint(w, "\n# Each is written as \"#8c1515\". One with no value follows the theme and the accent.\ncolors:\n")
	for _, role := range render.ColorRoles() {
		fmt.Fprintf(w, "  %-18s # %s\n", role[0]+":", role[1])
	}
	fmt.Fprint(w, "\n# Those that you leave as they are follow lang. A bar parts a singular from its plural.\n# An empty legend item is dropped.\nwords:\n")
	for _, p := range words.Phrases() {
		fmt.Fprintf(w, "  %s: %q\n", p.Key, p.English)
	}
}
