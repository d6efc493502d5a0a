// Package examples holds the built-in puzzles, which are ordinary puzzle files.
package examples

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
)

//go:embed *.yaml
var files embed.FS

const extension = ".yaml"

// Names lists the built-in puzzles in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(files, "*"+extension) // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	slices.Sort(names)
	return names
}

// Source returns a built-in's file. The name may be in any letter case; the
// error for an unknown one suggests the nearest.
func Source(name string) ([]byte, error) {
	names := Names()
	if matches := suggest.Match(name, names); len(matches) == 1 {
		return files.ReadFile(names[matches[0]] + extension)
	}
	if nearest := suggest.Nearest(name, names); len(nearest) > 0 {
		return nil, fmt.Errorf("unknown puzzle %q; %s", name, suggest.Question(nearest...))
	}
	return nil, fmt.Errorf("unknown puzzle %q; the built-ins are %s", name, strings.Join(names, ", "))
}

// Load reads a built-in, with settings such as "n=4".
func Load(name string, settings ...string) (*puzzle.Puzzle, error) {
	src, err := Source(name)
	if err != nil {
		return nil, err
	}
	return puzzle.Parse(name, src, settings...)
}
