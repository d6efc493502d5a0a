package flags

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/render"
)

// Draw is what the flags of the draw command ask for: build with Graph, then
// call [render.Draw] with Format and Render.
type Draw struct {
	Format string
	Graph  graph.Options
	Render render.Options
	Ends   Ends // set by [ParseDraw], to be applied to the puzzle first
}

// ParseDraw reads and checks draw's flags, except those that name a file.
func ParseDraw(args []string) (Draw, error) {
	var d Draw
	var output Output
	s := New()
	s.format(&output, DrawFormats())
	s.Draw(&d)
	s.Ends()
	if err := s.Parse(args); err != nil {
		return d, err
	}
	if s.NArg() > 0 {
		return d, fmt.Errorf("%q is not a flag", s.Arg(0))
	}
	format, err := output.Resolve()
	if err != nil {
		return d, err
	}
	d.Format = format.Name
	if d.Ends, err = s.ReadEnds(); err != nil {
		return d, err
	}
	return d, d.Render.Validate(d.Format)
}

// DrawFormats lists the formats of draw, for [Set.Output].
func DrawFormats() []Format {
	var formats []Format
	for _, f := range render.Formats() {
		formats = append(formats, Format{Name: f.Name, Extensions: f.Extensions, Binary: f.Binary})
	}
	return formats
}

// Draw declares the flags that fill in to.Render and to.Graph.
func (s *Set) Draw(to *Draw) {
	r, choices := &to.Render, render.Choices()
	choice := func(to *string, name, usage string) { s.Choice(to, name, "", usage, choices[name]) }
	// These take more than their listed choices, so render checks them.
	open := func(name, usage string, set func(string)) {
		s.Var(&value{kind: "name", choices: choices[name], repeats: name == "blank", set: func(text string) error {
			set(strings.ToLower(text))
			return nil
		}}, name, usage)
	}

	open("page", "fit the figure to a size such as 12x8cm, a width such as 12.2cm, or a page", func(page string) { r.Page = page })
	choice(&r.View, "view", "the kind of figure")
	choice(&r.Layout, "layout", "place the states with a Graphviz engine instead of in layers")
	choice(&r.Theme, "theme", "the colours")
	s.StringVar(&r.Accent, "accent", "", "the plan's `colour`, such as '#8c1515'; the tints follow")
	choice(&r.Lang, "lang", "the language of the figure's own words")
	choice(&r.Labels, "labels", "how a state is shown")
	s.Notation(&r.Notation, &r.LoadNotation)
	choice(&r.Only, "only", "show only these states")
	s.Depth(&r.Depth, "show only the states within N crossings of the start")
	s.BoolVar(&r.NoPlan, "no-plan", false, "draw the bare graph, with no plan marked and no answer given")
	s.StringArrayVar(&r.Highlight, "highlight", nil, "mark this `state`, and set beside it any note after a #; may be repeated")
	s.BoolVar(&r.Refused, "refused", false, "show the refused crossings, and why")
	choice(&r.Algorithm, "algorithm", "show a search, with --depth as its limit")
	s.searchRules(&r.Heuristic, &r.Order, &r.Repeats, &r.GoalTest)
	choice(&r.Frames, "frames", "show the search or the plan step by step")
	open("blank", "make a worksheet that withholds one or more of", func(what string) {
		r.Blank = strings.TrimPrefix(r.Blank+","+what, ",")
	})
	s.BoolVar(&r.Key, "key", false, "fill the worksheet in")
	s.StringVar(&r.Title, "title", "", "use this `text` as the title")
	s.BoolVar(&r.NoTitle, "no-title", false, "leave out the title")
	s.BoolVar(&r.NoLegend, "no-legend", false, "leave out the legend")
	s.Number(&r.DPI, "dpi", 1, "the pixels an inch of a PNG (default: enough for a slide)")
	s.numberFunc("max-edges", 1, fmt.Sprintf("refuse to export more edges (default %d)", render.DefaultMaxEdges),
		func(n int) { r.MaxEdges = int64(n) })
	s.Graph(&to.Graph)
}

// Font declares --font, which names a file or an embedded font.
func (s *Set) Font(path *string, to *render.Options) {
	s.File(path, "font", "", "the figure's font: a TrueType or OpenType file, or one of")
	v := s.Lookup("font").Value.(*value)
	setPath := v.set
	v.choices = []string{"sans", "serif"}
	v.set = func(text string) error {
		if *path, to.Serif = "", strings.EqualFold(text, "serif"); slices.Contains(v.choices, strings.ToLower(text)) {
			return nil
		}
		return setPath(text)
	}
}
