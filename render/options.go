package render

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/theme"
)

// Options say what is drawn and how. The zero value gives the default figure.
// Each field is the flag of the draw command in its tag; [Choices] lists the valid words.
type Options struct {
	Page   string `flag:"page"` // a name, a size such as "12x8cm", or a width
	View   string `flag:"view"`
	Layout string `flag:"layout"` // a Graphviz engine in place of the layers
	Theme  string `flag:"theme"`
	Labels string `flag:"labels"`
	Accent string `flag:"accent"` // the plan's colour, such as "#8c1515"
	Lang   string `flag:"lang"`

	Colors map[string]string // by role, as in a style file
	Words  map[string]string // by key, as in a style file

	Notation     string `flag:"notation"`      // a template for a state, in place of the puzzle's
	LoadNotation string `flag:"load-notation"` // likewise for a load

	Only      string      `flag:"only"`      // only the "reachable" or the "optimal" states
	Depth     *int        `flag:"depth"`     // only states within this many crossings
	Plan      puzzle.Plan `flag:"plan"`      // unless nil, highlighted up to its first illegal crossing
	NoPlan    bool        `flag:"no-plan"`   // mark no plan, and give no answer
	Highlight []string    `flag:"highlight"` // states to mark, each with any note after a #
	Refused   bool        `flag:"refused"`   // show the refused crossings, and why

	// Any of these shows a search, by default "bfs", and makes Depth its limit; so do
	// the tree, frames of "search" and a Blank "order". See [search.Options].
	Algorithm string `flag:"algorithm"`
	Heuristic string `flag:"heuristic"`
	Order     string `flag:"order"`
	Repeats   string `flag:"repeats"`
	GoalTest  string `flag:"goal-test"`

	Frames string `flag:"frames"` // "bfs", "plan" or "search"
	Blank  string `flag:"blank"`  // what a worksheet withholds; commas separate several
	Key    bool   `flag:"key"`    // fill the worksheet in

	Title    string `flag:"title"` // in place of the puzzle's title and answer
	NoTitle  bool   `flag:"no-title"`
	NoLegend bool   `flag:"no-legend"`
	DPI      int    `flag:"dpi"`       // of a PNG; 0 chooses one
	Font     []byte `flag:"font"`      // a font file: the figure's font, or a fallback if it has no Latin letters
	Serif    bool   `flag:"font"`      // the embedded font is the one with serifs
	MaxEdges int64  `flag:"max-edges"` // of an export; 0 means DefaultMaxEdges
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

// setFlags spells the options that differ from their defaults, each with its word
// if it takes one of the Choices: "--view tree", "--depth".
func (o Options) setFlags() (set []string) {
	choices := Choices()
	for field, value := range reflect.ValueOf(o).Fields() {
		name := field.Tag.Get("flag")
		switch {
		case name == "" || value.IsZero():
		case name == "blank":
			for _, word := range o.blanks() {
				set = append(set, "--blank "+word)
			}
		case name == "page" || choices[name] == nil:
			set = append(set, "--"+name)
		case value.String() != choices[name][0] || !slices.Contains([]string{"view", "labels", "lang"}, name): // their defaults
			set = append(set, "--"+name+" "+value.String())
		}
	}
	return slices.Compact(set)
}

func (o Options) blanks() []string {
	return strings.FieldsFunc(o.Blank, func(r rune) bool { return r == ',' || r == ' ' })
}

// Searches reports whether any option asks for a textbook search.
func (o Options) Searches() bool { return slices.ContainsFunc(o.setFlags(), searches.has) }

// algorithm is the search that is shown, if any is.
func (o Options) algorithm() string {
	if !o.Searches() {
		return ""
	}
	return cmp.Or(o.Algorithm, search.BFS)
}

func (o Options) diagram() diagram.Options {
	rules := search.Options{Heuristic: o.Heuristic, Order: o.Order, Repeats: o.Repeats, GoalTest: o.GoalTest}
	algorithm := o.algorithm()
	if algorithm != "" {
		rules.Depth, o.Depth = o.Depth, nil
	}
	return diagram.Options{Algorithm: algorithm, Search: rules, HidePlan: o.Blank != "", OnlyMet: o.Frames == "search",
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
