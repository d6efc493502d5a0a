package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rivercross/examples"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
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

// puzzle loads the command line's puzzle with its settings, start and goal.
func (c *call) puzzle() (*puzzle.Puzzle, error) {
	p, err := c.load(c.settings...)
	if err != nil {
		return nil, err
	}
	return c.ends.Apply(p)
}

// templates is the flags --notation and --load-notation.
type templates struct{ state, load string }

func (t *templates) declare(fs *flags.Set) { fs.Notation(&t.state, &t.load) }

// puzzle loads the command line's puzzle, with t in place of its file's templates.
func (t templates) puzzle(c *call) (*puzzle.Puzzle, error) {
	p, err := c.puzzle()
	if err != nil {
		return nil, err
	}
	return p.WithNotation(t.state, t.load)
}

// load loads the command line's puzzle with these settings. A built-in's name
// always means the built-in; a file of that name is ./name.
func (c *call) load(settings ...string) (p *puzzle.Puzzle, err error) {
	name := cmp.Or(c.puzzleName, defaultPuzzle)
	if slices.Contains(examples.Names(), name) {
		return examples.Load(name, settings...)
	}
	err = c.read(name, func(label string, r io.Reader) (err error) {
		p, err = puzzle.Read(label, r, settings...)
		return err
	})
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
	p, err := c.load()
	if err != nil {
		return nil
	}
	return p
}

// read opens an input for the length of a call to use.
func (c *call) read(path string, use func(name string, r io.Reader) error) error {
	r, name, err := c.open(path)
	if err != nil {
		return err
	}
	defer r.Close()
	return use(name, r)
}

// open opens an input, "-" being standard input, and returns its name for
// messages. No output of this run may then replace it.
func (c *call) open(path string) (r io.ReadCloser, name string, err error) {
	f, name := os.Stdin, "<stdin>"
	switch {
	case path != "-":
		if f, err = os.Open(path); err != nil {
			return nil, "", fmt.Errorf("cannot read %s: %w", path, cause(err))
		}
		name = path
	case c.stdinUsed:
		return nil, "", errors.New("standard input can be read only once; put one of the two inputs in a file")
	default:
		c.stdinUsed = true
		if terminal.Is(f) {
			c.note("reading from the keyboard, until the end of input (Ctrl-D)")
		}
	}
	if info, err := f.Stat(); err == nil {
		if info.IsDir() {
			_ = f.Close()
			return nil, "", fmt.Errorf("cannot read %s: it is a folder; name a file in it", name)
		}
		c.inputs = append(c.inputs, info)
	}
	return f, name, nil
}
