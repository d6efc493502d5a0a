package render

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/words"
	"rivercross/render/diagram"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/theme"
)

// Options say what is drawn and how. The zero value gives the default figure.
// Each field is a flag of the draw command; [Choices] lists the valid words.
type Options struct {
	Only      string      // only the "reachable" or the "optimal" states
	Depth     *int        // only states within this many crossings
	Plan      puzzle.Plan // unless nil, highlighted up to its first illegal crossing
	NoPlan    bool        // mark no plan, and give no answer
	Highlight []string    // states to mark, each with any note after a #
	Refused   bool        // show the refused crossings, and why

	Page   string // a name, a size such as "12x8cm", or a width
	View   string
	Layout string // a Graphviz engine in place of the layers
	Theme  string
	Labels string

	Accent string            // the plan's colour, such as "#8c1515"
	Colors map[string]string // by role, as in a style file
	Lang   string
	Words  map[string]string // by key, as in a style file

	// Templates for a state and a load, in place of the puzzle's own.
	Notation, LoadNotation string

	// Any of these shows a search, by default "bfs", and makes Depth its limit; so do
	// the tree, frames of "search" and a Blank "order". See [search.Options].
	Algorithm, Heuristic, Order, Repeats, GoalTest string

	Frames string // "bfs", "plan" or "search"
	Blank  string // what a worksheet withholds; commas separate several
	Key    bool   // fill the worksheet in

	Title    string // in place of the puzzle's title and answer
	NoTitle  bool
	NoLegend bool
	DPI      int    // of a PNG; 0 chooses one
	Font     []byte // a font file: the figure's font, or a fallback if it has no Latin letters
	Serif    bool   // the embedded font is the one with serifs
	MaxEdges int64  // of an export; 0 means DefaultMaxEdges
}

// Choices returns the valid words of each option, by the name of its flag.
// A page may also be a size.
func Choices() map[string][]string {
	return map[string][]string{
		"page": canvas.PageNames(), "view": figure.Views(), "layout": figure.Layouts(),
		"theme": theme.Names(), "labels": figure.LabelForms(), "lang": words.Languages(),
		"frames": figure.FrameKinds(), "blank": figure.Blanks(),
		"algorithm": search.Algorithms(), "repeats": search.RepeatRules(), "goal-test": search.GoalTests(),
		"only": {diagram.OnlyReachable, diagram.OnlyOptimal},
	}
}

// Numbered reports whether the output is a file a frame, which takes [DrawFrames].
func (o Options) Numbered(format string) bool {
	f, _ := formatNamed(format)
	return o.Frames != "" && f.paint != nil && !f.Paged
}

// A setFlag is an option that is in use, as the command spells it.
type setFlag struct {
	name string
	word string // its value, if that is one of its Choices
}

// setFlags lists the options that differ from their defaults.
func (o Options) setFlags() []setFlag {
	var set []setFlag
	word := func(name, word, usual string) {
		if word != "" && word != usual {
			set = append(set, setFlag{name, word})
		}
	}
	plain := func(name string, isSet bool) {
		if isSet {
			set = append(set, setFlag{name: name})
		}
	}
	plain("page", o.Page != "")
	word("view", o.View, figure.Views()[0])
	word("layout", o.Layout, "")
	word("theme", o.Theme, "")
	word("labels", o.Labels, figure.LabelForms()[0])
	plain("accent", o.Accent != "")
	word("lang", o.Lang, words.Languages()[0])
	plain("notation", o.Notation != "")
	plain("load-notation", o.LoadNotation != "")
	word("only", o.Only, "")
	plain("depth", o.Depth != nil)
	plain("plan", o.Plan != nil)
	plain("no-plan", o.NoPlan)
	plain("highlight", len(o.Highlight) > 0)
	plain("refused", o.Refused)
	word("algorithm", o.Algorithm, "")
	plain("heuristic", o.Heuristic != "")
	plain("order", o.Order != "")
	word("repeats", o.Repeats, "")
	word("goal-test", o.GoalTest, "")
	word("frames", o.Frames, "")
	for _, blank := range o.blanks() {
		word("blank", blank, "")
	}
	plain("key", o.Key)
	plain("title", o.Title != "")
	plain("no-title", o.NoTitle)
	plain("no-legend", o.NoLegend)
	plain("dpi", o.DPI != 0)
	plain("font", o.Font != nil || o.Serif)
	plain("max-edges", o.MaxEdges != 0)
	return set
}

func (o Options) blanks() []string {
	if o.Blank == "" {
		return nil
	}
	return strings.FieldsFunc(o.Blank, func(r rune) bool { return r == ',' || r == ' ' })
}

// Searches reports whether any option asks for a textbook search.
func (o Options) Searches() bool {
	return slices.ContainsFunc(o.setFlags(), func(f setFlag) bool { return f.among(searches) })
}

// algorithm is the search that is shown, if any is.
func (o Options) algorithm() string {
	if !o.Searches() {
		return ""
	}
	return cmp.Or(o.Algorithm, search.BFS)
}

func (o Options) diagram() diagram.Options {
	rules := search.Options{Heuristic: o.Heuristic, Order: o.Order, Repeats: o.Repeats, GoalTest: o.GoalTest}
	if o.algorithm() != "" {
		rules.Depth, o.Depth = o.Depth, nil
	}
	return diagram.Options{Algorithm: o.algorithm(), Search: rules, HidePlan: o.Blank != "", OnlyMet: o.Frames == "search",
		Only: o.Only, Depth: o.Depth, Plan: o.Plan, Refused: o.Refused, Title: o.Title, NoTitle: o.NoTitle,
		Notation: o.Notation, LoadNotation: o.LoadNotation, NoPlan: o.NoPlan, Highlight: o.Highlight,
		Lang: o.Lang, Words: o.Words, Theme: o.Theme, NoLegend: o.NoLegend, Accent: o.Accent, Colors: o.Colors}
}

func (o Options) figure() figure.Options {
	if o.Notation != "" && (o.Labels == "tokens" || o.Labels == "banks") {
		o.Labels = ""
	}
	return figure.Options{
		Page: o.Page, View: o.View, Layout: o.Layout, Theme: o.Theme, Accent: o.Accent, Colors: o.Colors,
		Labels: o.Labels, Refused: o.Refused,
		Algorithm: o.algorithm(), Frames: o.Frames, Blank: o.blanks(), Key: o.Key,
		Title: o.Title, NoTitle: o.NoTitle, NoLegend: o.NoLegend, Font: o.Font, Serif: o.Serif, Lang: o.Lang, Words: o.Words,
	}
}

// ColorRoles lists the keys of Options.Colors, each with what it colours.
func ColorRoles() [][2]string { return theme.ColorRoles() }
