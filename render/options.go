package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
	"rivercross/render/diagram"
	"rivercross/render/figure"
)

// Options say what is drawn and how. The zero value gives the default figure.
// Each field is a flag of the draw command; [Choices] lists the valid words.
type Options struct {
	Only    string      // only the "reachable" or the "optimal" states
	Depth   *int        // only states within this many crossings
	Plan    puzzle.Plan // unless nil, highlighted up to its first illegal crossing
	Refused bool        // show the refused crossings, and why

	Page   string // a name, or a size such as "12x8cm"
	View   string
	Layout string // a Graphviz engine in place of the layers
	Theme  string
	Labels string

	Frames string // "bfs" or "plan"
	Blank  string // what a worksheet withholds; commas separate several
	Key    bool   // fill the worksheet in

	Title    string // in place of the puzzle's title and answer
	NoTitle  bool
	NoLegend bool
	DPI      int    // of a PNG; 0 chooses one
	Font     []byte // a font file, for characters that the embedded font lacks
	MaxEdges int64  // of an export; 0 means DefaultMaxEdges
}

// Choices returns the valid words of each option, by the name of its flag.
// A page may also be a size.
func Choices() map[string][]string {
	return map[string][]string{
		"page": figure.PageNames(), "view": figure.Views(), "layout": figure.Layouts(),
		"theme": figure.Themes(), "labels": figure.LabelForms(),
		"frames": figure.FrameKinds(), "blank": figure.Blanks(),
		"only": {diagram.OnlyReachable, diagram.OnlyOptimal},
	}
}

// Validate reports an unknown format or value, or options that do not go together.
// Draw does so too; call it first to fail before a long search.
func (o Options) Validate(format string) error {
	_, err := o.check(format)
	return err
}

// Numbered reports whether the output is a file a frame, which takes [DrawFrames].
func (o Options) Numbered(format string) bool {
	f, _ := formatNamed(format)
	return o.Frames != "" && f.paint != nil && !f.Paged
}

// Unused lists the flags that are set and make no difference to the format.
func (o Options) Unused(format string) []string {
	f, _ := formatNamed(format)
	return present([]use{
		{"--page", f.data && o.Page != ""},
		{"--theme", f.data && o.Theme != ""},
		{"--labels", f.data && o.Labels != ""},
		{"--layout", f.data && o.Layout != ""},
		{"--refused", f.data && o.Refused},
		{"--no-legend", f.data && o.NoLegend},
		{"--font", f.data && o.Font != nil},
		{"--dpi", f.Name != "png" && o.DPI != 0},
	})
}

// A use says whether a flag is in use.
type use struct {
	flag string
	set  bool
}

func present(uses []use) []string {
	var flags []string
	for _, u := range uses {
		if u.set {
			flags = append(flags, u.flag)
		}
	}
	return flags
}

func (o Options) check(format string) (Format, error) {
	f, err := formatNamed(format)
	if err == nil {
		err = o.checkValues()
	}
	if err == nil {
		err = o.figure().Validate()
	}
	if err == nil {
		err = o.checkCombination(f)
	}
	return f, err
}

func (o Options) checkValues() error {
	words := [][2]string{
		{"view", o.View}, {"layout", o.Layout}, {"theme", o.Theme}, {"labels", o.Labels}, {"only", o.Only}, {"frames", o.Frames},
	}
	for _, blank := range o.blanks() {
		words = append(words, [2]string{"blank", blank})
	}
	choices := Choices()
	for _, word := range words {
		if flag, value := word[0], word[1]; value != "" && !slices.Contains(choices[flag], value) {
			return unknown("--"+flag, value, choices[flag])
		}
	}
	switch {
	case o.Depth != nil && *o.Depth < 0:
		return fmt.Errorf("--depth %d: use a number of crossings, 0 or more", *o.Depth)
	case o.DPI < 0:
		return fmt.Errorf("--dpi %d: use a positive number, such as 300", o.DPI)
	case o.MaxEdges < 0:
		return fmt.Errorf("--max-edges %d: use a positive number", o.MaxEdges)
	}
	return nil
}

func (o Options) checkCombination(f Format) error {
	needPicture := present([]use{
		{"--frames", f.paint == nil && o.Frames != ""},
		{"--blank", f.paint == nil && o.Blank != ""},
		{"--view " + o.View, f.data && o.View != "" && o.View != figure.Views()[0]},
	})
	switch {
	case len(needPicture) > 0:
		return fmt.Errorf("%s needs a picture format (%s), not %s; add one, such as -o figure.pdf",
			needPicture[0], pictureFormats(), f.Name)
	case o.Title != "" && o.NoTitle:
		return errors.New("--title and --no-title contradict each other; drop one of them")
	case o.Plan != nil && o.Frames == "bfs":
		return errors.New("--frames bfs shows the search, which ends on its own plan; for --plan use --frames plan")
	case o.Plan != nil && o.Blank != "":
		return errors.New("--plan would give away what --blank asks; drop one of them")
	case o.Only == diagram.OnlyOptimal && slices.Contains(o.blanks(), "distances"):
		return errors.New("--only optimal would give away part of what --blank distances asks; drop --only")
	}
	return nil
}

// unknown is the error for a word that is not among the valid ones.
func unknown(what, word string, valid []string) error {
	all := strings.Join(valid, ", ")
	if nearest := suggest.Nearest(word, valid); len(nearest) > 0 {
		return fmt.Errorf("unknown %s %q; did you mean %s? (one of %s)", what, word, nearest[0], all)
	}
	return fmt.Errorf("unknown %s %q; use one of %s", what, word, all)
}

func (o Options) blanks() []string {
	if o.Blank == "" {
		return nil
	}
	return strings.FieldsFunc(o.Blank, func(r rune) bool { return r == ',' || r == ' ' })
}

func (o Options) diagram() diagram.Options {
	return diagram.Options{Only: o.Only, Depth: o.Depth, Plan: o.Plan, Refused: o.Refused, Title: o.Title}
}

func (o Options) figure() figure.Options {
	return figure.Options{
		Page: o.Page, View: o.View, Layout: o.Layout, Theme: o.Theme, Labels: o.Labels, Refused: o.Refused,
		Frames: o.Frames, Blank: o.blanks(), Key: o.Key,
		Title: o.Title, NoTitle: o.NoTitle, NoLegend: o.NoLegend, Font: o.Font,
	}
}
