package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
	"rivercross/internal/terminal"
)

const (
	defaultPuzzle  = "missionaries"
	puzzleSynopsis = "[PUZZLE] [name=value ...]"
)

// puzzleOperands is a puzzle and its settings, in any order.
var puzzleOperands = operands{synopsis: puzzleSynopsis, read: (*call).readOperands, complete: offerPuzzleOperand}

func (c *call) readOperands(words []string) error {
	for _, word := range words {
		switch {
		case word == "":
			return errors.New("an argument is empty; name a puzzle, or leave it out")
		case strings.Contains(word, "=") && (c.puzzleName != "" || !isFile(word)):
			c.settings = append(c.settings, word)
		case c.puzzleName == "":
			c.puzzleName = word
		default:
			return fmt.Errorf("unexpected %q after the puzzle %q; a setting is written name=value, with no spaces, and an output file follows -o",
				word, c.puzzleName)
		}
	}
	return nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// puzzle loads the command line's puzzle with its settings, start, goal and notation.
func (c *call) puzzle() (*puzzle.Puzzle, error) {
	p, err := c.load(c.settings...)
	if err == nil {
		p, err = c.flags.WithEnds(p)
	}
	if err != nil {
		return nil, err
	}
	return p.WithNotation(c.flags.Render.Notation, c.flags.Render.LoadNotation)
}

// graph loads the command line's puzzle, and builds its graph.
func (c *call) graph(ctx context.Context) (*graph.Graph, error) {
	p, err := c.puzzle()
	if err != nil {
		return nil, err
	}
	return c.build(ctx, p)
}

// build checks the output, and then builds p's graph. It says so if --symmetry was of no use.
func (c *call) build(ctx context.Context, p *puzzle.Puzzle) (*graph.Graph, error) {
	if err := c.checkOutput(); err != nil {
		return nil, err
	}
	g, err := graph.Build(ctx, p, c.flags.Graph)
	if err == nil && c.flags.Graph.Symmetry && !g.Merged() {
		c.note("--symmetry found nothing to merge: no members of a family are interchangeable here")
	}
	return g, err
}

// load loads the command line's puzzle with these settings. A built-in's name
// always means the built-in; a file of that name is ./name.
func (c *call) load(settings ...string) (p *puzzle.Puzzle, err error) {
	name := cmp.Or(c.puzzleName, defaultPuzzle)
	if slices.Contains(examples.Names(), name) {
		return examples.Load(name, settings...)
	}
	p, err = read(c, name, func(label string, r io.Reader) (*puzzle.Puzzle, error) { return puzzle.Read(label, r, settings...) })
	if errors.Is(err, fs.ErrNotExist) {
		err = unknownPuzzle(name, err)
	}
	return p, err
}

// unknownPuzzle is the error for a name that is neither a built-in nor a file.
func unknownPuzzle(name string, missing error) error {
	valid := examples.Names()
	folder, _ := filepath.Split(name)
	for _, extension := range []string{"yaml", "yml", "json"} {
		files, _ := filepath.Glob(folder + "*." + extension) // a bad pattern only loses the hint
		valid = append(valid, files...)
	}
	switch {
	case len(suggest.Nearest(name, valid)) > 0:
		return suggest.Unknown("puzzle", name, valid)
	case folder != "" || filepath.Ext(name) != "":
		return fmt.Errorf("%w; name a puzzle file, or one of the built-ins that \"rivercross list\" shows", missing)
	}
	return suggest.Unknown("puzzle", name, examples.Names())
}

// peekPuzzle loads, for a hint, the puzzle that some operands name. It returns
// nil rather than fail, or wait on a pipe.
func peekPuzzle(words []string) *puzzle.Puzzle {
	var c call
	if c.readOperands(words) != nil || c.puzzleName == "-" {
		return nil
	}
	if info, err := os.Stat(c.puzzleName); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil
	}
	p, _ := c.load()
	return p
}

// read opens an input, "-" being standard input, and hands it to parse with its
// name for messages. No output of this run may then replace it.
func read[T any](c *call, path string, parse func(name string, r io.Reader) (T, error)) (none T, err error) {
	f, name := os.Stdin, "<stdin>"
	switch {
	case path != "-":
		if f, err = os.Open(path); err != nil {
			return none, readError(path, err)
		}
		name = path
	case c.stdinUsed:
		return none, errors.New("standard input can be read only once; put one of the two inputs in a file")
	default:
		c.stdinUsed = true
		if terminal.Is(f) {
			c.note("reading from the keyboard, until the end of input (Ctrl-D)")
		}
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil {
		if info.IsDir() {
			return none, readError(name, errors.New("it is a folder; name a file in it"))
		}
		c.inputs = append(c.inputs, info)
	}
	return parse(name, f)
}

// readUpTo returns at most so many bytes of an input, and its name for messages.
func (c *call) readUpTo(path string, most int64) (data []byte, name string, err error) {
	name, err = read(c, path, func(name string, r io.Reader) (string, error) {
		if data, err = io.ReadAll(io.LimitReader(r, most)); err != nil {
			return name, readError(name, err)
		}
		return name, nil
	})
	return data, name, err
}

func readError(name string, err error) error {
	return fmt.Errorf("cannot read %s: %w", name, cause(err))
}
