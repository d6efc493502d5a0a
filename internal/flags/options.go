package flags

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/search"
	"rivercross/internal/suggest"
	"rivercross/render"
)

// Options is what the shared flags ask for.
type Options struct {
	OutputPath string // empty or "-" for standard output
	Format     string
	JSON       bool
	From, To   string
	Graph      graph.Options
	// Render also has the notation and the rules of a search for commands that draw nothing.
	Render render.Options

	FontPath, PlanPath, StylePath string
}

// ParseDraw reads and checks draw's flags, except those that name a file.
func ParseDraw(args []string) (Options, error) {
	s := New()
	s.addFormat(drawFormats())
	s.addFigure()
	s.AddEnds()
	if err := s.Parse(args); err != nil {
		return Options{}, err
	}
	if s.NArg() > 0 {
		return Options{}, fmt.Errorf("%q is not a flag", s.Arg(0))
	}
	if err := s.Settle(); err != nil {
		return Options{}, err
	}
	return s.Options, s.Render.Validate(s.Format)
}

// Settle completes the Options, once the command line and any style are read.
func (s *Set) Settle() (err error) {
	s.From, s.To = strings.TrimSpace(s.From), strings.TrimSpace(s.To)
	if s.Changed("from") && s.From == "" || s.Changed("to") && s.To == "" {
		return errors.New(`--from and --to each need a state, such as "MMMC | CC *"`)
	}
	if s.draws {
		s.Render = s.figure()
	}
	s.Format, err = s.format()
	return err
}

// AddJSON declares --json.
func (s *Set) AddJSON() { s.BoolVar(&s.JSON, "json", false, "write JSON") }

// AddGraph declares the flags of every command that builds a graph.
func (s *Set) AddGraph() {
	s.BoolVar(&s.Graph.Symmetry, "symmetry", false, "merge states that differ only by renaming a family's members")
	s.Var(Positive(&s.Graph.MaxStates), "max-states", fmt.Sprintf("refuse a puzzle with more safe states (default %d)", graph.DefaultMaxStates))
	s.Var(Positive(&s.Graph.MaxWork), "max-work", fmt.Sprintf("give up after this many steps of search (default %d)", int64(graph.DefaultMaxWork)))
}

// AddNotation declares the flags of every command that writes or reads a state.
func (s *Set) AddNotation() {
	s.StringVar(&s.Render.Notation, "notation", "", "write and read a state by this `template`, such as '({M},{C},{boat:1/0})'")
	s.StringVar(&s.Render.LoadNotation, "load-notation", "", "write and read a load by this `template`, such as '({M},{C})'")
}

// AddDraw declares the flags of draw.
func (s *Set) AddDraw() {
	s.AddOutput(drawFormats()...)
	s.Var(File(&s.PlanPath), "plan", "highlight this plan, up to its first illegal crossing")
	s.addFont()
	s.addFigure()
}

// addFigure declares the flags of draw that name no file.
func (s *Set) addFigure() {
	s.draws = true
	r, choices := &s.Render, render.Choices()
	// These two take more than their listed choices, so render checks them.
	page := value{kind: "name", choices: choices["page"], set: func(text string) error {
		r.Page = strings.ToLower(text)
		return nil
	}}
	blank := value{kind: "name", choices: choices["blank"], repeats: true, set: func(text string) error {
		r.Blank = strings.TrimPrefix(r.Blank+","+strings.ToLower(text), ",")
		return nil
	}}
	s.Var(page, "page", "fit the figure to a size such as 12x8cm, a width such as 12.2cm, or a page")
	s.addChoice(&r.View, "view", "the kind of figure")
	s.addChoice(&r.Layout, "layout", "place the states with a Graphviz engine instead of in layers")
	s.addChoice(&r.Theme, "theme", "the colours")
	s.StringVar(&r.Accent, "accent", "", "the plan's `colour`, such as '#8c1515'; the tints follow")
	s.addChoice(&r.Lang, "lang", "the language of the figure's own words")
	s.addChoice(&r.Labels, "labels", "how a state is shown")
	s.AddNotation()
	s.addChoice(&r.Only, "only", "show only these states")
	s.addDepth("show only the states within N crossings of the start")
	s.BoolVar(&r.NoPlan, "no-plan", false, "draw the bare graph, with no plan marked and no answer given")
	s.StringArrayVar(&r.Highlight, "highlight", nil, "mark this `state`, and set beside it any note after a #; may be repeated")
	s.BoolVar(&r.Refused, "refused", false, "show the refused crossings, and why")
	s.Var(oneAlgorithm(&r.Algorithm), "algorithm", "show a search, with --depth as its limit")
	s.addSearchRules()
	s.addChoice(&r.Frames, "frames", "show the search or the plan step by step")
	s.Var(blank, "blank", "make a worksheet that withholds one or more of")
	s.BoolVar(&r.Key, "key", false, "fill the worksheet in")
	s.addCaptions("the")
	s.Var(Positive(&r.DPI), "dpi", "the pixels an inch of a PNG (default: enough for a slide)")
	s.Var(Positive(&r.MaxEdges), "max-edges", fmt.Sprintf("refuse to export more edges (default %d)", render.DefaultMaxEdges))
	s.AddGraph()
}

// oneAlgorithm is the value of draw's --algorithm, which takes no list.
func oneAlgorithm(to *string) value {
	one := choice(to, render.Choices()["algorithm"])
	return value{kind: one.kind, choices: one.choices, set: func(text string) error {
		if strings.EqualFold(text, "all") || strings.Contains(text, ",") {
			return fmt.Errorf(`a figure shows one search; to compare several in a table, run "rivercross search" with --algorithm %q`, text)
		}
		return one.set(text)
	}}
}

// AddHeatMap declares the flags of table's figure, and returns their names.
func (s *Set) AddHeatMap() []string {
	s.draws = true
	others := len(s.All())
	s.StringVar(&s.Render.Page, "page", "", "fit the heat map to slide, column, a4 or a `size` such as 12x8cm")
	s.addChoice(&s.Render.Theme, "theme", "the heat map's colours")
	s.addChoice(&s.Render.Lang, "lang", "the heat map's language")
	s.addCaptions("the heat map's")
	s.Var(Positive(&s.Render.DPI), "dpi", "the pixels an inch of a PNG")
	s.addFont()
	return s.Names()[others:]
}

// AddSearch declares the flags of search that say which searches run, and how.
// Among the algorithms may be "all".
func (s *Set) AddSearch(algorithms *[]string, maxNodes *int) {
	choices := append(search.Algorithms(), "all")
	s.Var(value{kind: "names", choices: choices, repeats: true, set: func(text string) error {
		for name := range strings.SplitSeq(strings.ToLower(text), ",") {
			if name = strings.ReplaceAll(strings.TrimSpace(name), "a*", search.AStar); !slices.Contains(choices, name) {
				return suggest.Unknown("algorithm", name, choices)
			}
			if !slices.Contains(*algorithms, name) {
				*algorithms = append(*algorithms, name)
			}
		}
		return nil
	}}, "algorithm", "the search, or several to compare (default: the first)")
	s.addSearchRules()
	s.Var(Positive(maxNodes), "max-nodes", fmt.Sprintf("stop a search that repeats states after so many nodes (default %d)", search.DefaultMaxNodes))
	s.addDepth("test the nodes at depth N, but do not expand them")
}

func (s *Set) addSearchRules() {
	s.StringVar(&s.Render.Heuristic, "heuristic", "", "h, as an `expression` over those not yet at their goal, such as 'total / 2'")
	s.StringVar(&s.Render.Order, "order", "", "try these `loads` first, such as 'CC, MC' (default: fewer aboard first)")
	s.addChoice(&s.Render.Repeats, "repeats", "which repeated states are dropped (default: graph, but path for ids)")
	s.addChoice(&s.Render.GoalTest, "goal-test", "when a node is tested (default: the first)")
}

func (s *Set) addChoice(to *string, name, usage string) {
	s.Var(choice(to, render.Choices()[name]), name, usage)
}

func (s *Set) addDepth(usage string) {
	s.Var(number(0, func(n int) { s.Render.Depth = &n }), "depth", usage)
}

func (s *Set) addCaptions(whose string) {
	s.StringVar(&s.Render.Title, "title", "", "use this `text` as "+whose+" title")
	s.BoolVar(&s.Render.NoTitle, "no-title", false, "leave out "+whose+" title")
	s.BoolVar(&s.Render.NoLegend, "no-legend", false, "leave out "+whose+" legend")
}

func (s *Set) addFont() {
	embedded := []string{"sans", "serif"}
	font := file(func(path string) {
		if s.FontPath, s.Render.Serif = path, strings.EqualFold(path, "serif"); slices.Contains(embedded, strings.ToLower(path)) {
			s.FontPath = ""
		}
	})
	font.choices = embedded
	s.Var(font, "font", "the figure's font: a TrueType or OpenType file, or one of")
}
