package notation_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// templated applies templates, and checks them against the graph.
func templated(t *testing.T, g *graph.Graph, state, load string) (*notation.Notation, error) {
	t.Helper()
	p, err := g.Puzzle().WithNotation(state, load)
	if err != nil {
		return nil, err
	}
	n := notation.New(p, notation.Options{})
	return n, g.CheckNotation(t.Context(), n)
}

func readsItsGraph(t *testing.T, n *notation.Notation, g *graph.Graph) {
	t.Helper()
	for id := range graph.ID(min(g.States(), 150)) {
		s := g.State(id)
		if got, ok := n.ReadState(n.State(s)); !ok || !got.Equal(s) {
			t.Fatalf("%s: %v is written %q and read as %v, %t", n.StateKey(), s, n.State(s), got, ok)
		}
		for c := range g.Puzzle().Candidates(s) {
			if got, ok := n.ReadLoad(n.Load(c.Load)); !ok || !slices.Equal(got, c.Load) {
				t.Fatalf("%s: %v is written %q and read as %v, %t", n.LoadKey(), c.Load, n.Load(c.Load), got, ok)
			}
		}
	}
}

const tides = "cast: {cats: 2, rower: {each: 2}}\nboat: 2\nmemory: {hour: {max: 11, next: (hour + 1) % 12}, trips: {of: rower, max: 1, next: 1}}"

func TestTemplates(t *testing.T) {
	for _, c := range []struct{ puzzle, state, load, start string }{
		{"missionaries", "({M},{C},{boat:1/0})", "({M},{C})", "(3,3,1)"},
		{"missionaries", "({m},{c},{b:1/0})", "", "(3,3,1)"},
		{"soldiers", "{S},{b},{boat}", "", "25,2,L"},
		{"missionaries", "{M}{C}{boat:1/0}", "{missionaries}{cannibals}", "331"},
		{"missionaries", "[{C},{M},{boat:left/right},{C.right},{M.right}]", "", "[3,3,left,0,0]"},
		{"missionaries", "{{{left}}} {boat} {{{ right }}}", "", "{MMMCCC} L {-}"},
		{"missionaries", "{left}{boat:*/}|{right}{boat:/*}", "", "MMMCCC*|-"},
		{"missionaries n=12 boat=4", "{M} {C}{boat}", "{M}m{C}c", "12 12L"},
		{"wolf-goat-cabbage", "({farmer:W/E},{wolf:W/E},{goat:W/E},{cabbage:W/E})", "{W}{G}{C}", "(W,W,W,W)"},
		{"wolf-goat-cabbage", "{right}", "", "-"},
		{"jealous-husbands couples=2", "{H1:L/R}{husband[2]:L/R}{wife[1]:L/R}{wife[2]:L/R}/{boat}", "{H1}{H2}{W1}{wife}", "LLLL/L"},
		{tides, "{left}; {hour}; {trips[1]}{trips[2]}{boat}", "", "2C R1 R2; 0; 00L"},
		{"bridge", "{left}; {torch}", "", "W1 W2 W3 W4; L"},
		{"missionaries-island", "{M},{C},{M.island},{C.island},{boat}", "", ""},
	} {
		g := testpuzzle.Graph(t, c.puzzle)
		n, err := templated(t, g, c.state, c.load)
		testtool.OK(t, err)
		if got := n.State(g.Puzzle().Start()); c.start != "" && got != c.start {
			t.Errorf("%s: the start is %q, want %q", c.state, got, c.start)
		}
		readsItsGraph(t, n, g)
	}
}

func TestRandomTemplatesAreRefusedOrReadBack(t *testing.T) {
	accepted, refused := 0, 0
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := testpuzzle.Load(t, string([]func(uint64) []byte{randpuzzle.Source, randpuzzle.Extended}[seed%2](seed)))
		state, load := "{boat}", "+"
		for _, name := range p.MemoryNames() {
			state += "/{" + name + "}"
		}
		for _, group := range p.Groups {
			for _, place := range p.Places[1:] {
				if random.IntN(12) > 0 {
					state += []string{"", ",", " "}[random.IntN(3)] + "{" + group.Name + "." + place + "}"
				}
			}
			load += "{" + group.Symbol + "}" + []string{"", "-"}[random.IntN(2)]
		}
		g := testpuzzle.Build(t, p, graph.Options{})
		switch n, err := templated(t, g, state, load); {
		case err == nil:
			readsItsGraph(t, n, g)
			accepted++
		case strings.Contains(err.Error(), "the same text"):
			refused++
		default:
			t.Fatal(err)
		}
	}
	if accepted < 50 || refused < 10 {
		t.Errorf("%d were accepted and %d refused", accepted, refused)
	}
}

func TestTypedStatesAreReadLoosely(t *testing.T) {
	n, _ := templated(t, testpuzzle.Graph(t, "missionaries"), "({C},{M},{boat: 1 / 0})", "")
	for text, want := range map[string]string{
		" ( 1, 3, 0 ) ": "3,1,R", "1,3,0": "3,1,R", "[1,3,0]": "3,1,R", "1,3,R": "", "(3,1,1)": "1,3,L", "[(3,3,1)]": "3,3,L", "MMM C | CC *": "3,1,R",
		"(4,3,1)": "", "(3,3,2)": "", "(3,3)": "", "(3,3,1": "",
	} {
		got := ""
		if s, ok := n.ReadState(text); ok {
			got = notation.New(testpuzzle.Load(t, "missionaries"), notation.Options{}).Tuple(s)
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestBadTemplates(t *testing.T) {
	for _, c := range []struct {
		puzzle, state, load string
		column              int
		want                string
	}{
		{"missionaries", "({M},{canibals})", "", 7, `did you mean "cannibals"?`},
		{"missionaries", "({M},{C)", "", 6, "never closed"},
		{"missionaries", "{M}}", "", 4, "closes nothing"},
		{"missionaries", "M,C", "", 1, "no name in braces"},
		{"missionaries", "{}", "", 2, "a name is missing"},
		{"missionaries", "{n}", "", 2, "that is a param"},
		{"missionaries", "{M.rihgt}", "", 2, `did you mean "right"?`},
		{"missionaries", "{M:L/R}", "", 2, `"M" stands for 3`},
		{"missionaries", "{boat:1}", "", 2, "has 1 word, but there are 2 places"},
		{"missionaries", "{boat.left}", "", 2, "only a count can be at a place"},
		{"missionaries", "{left:a/b}", "", 2, "takes no words"},
		{"missionaries", "{M}\x1b", "", 4, "control character"},
		{"jealous-husbands", "{wife[4]:L/R}", "", 2, "numbered from 1 to 3"},
		{"missionaries", "", "{M}{boat}", 5, "--load-notation: a load can't show {boat}"},
		{"missionaries", "({M},{C})", "", 0, `are both "(3,3)"` + "\n  hint: say where the boat is"},
		{"missionaries", "{M}{boat}", "", 0, "add {cannibals}"},
		{"missionaries M=11 C=11 boat=4 margin=-20", "{M}{C}{boat}", "", 0, "put a comma or a space after {M}"},
		{tides, "{left}{boat}{trips[1]}{trips[2]}", "", 0, "add {hour}"},
		{tides, "{trips}", "", 2, "as in {trips[1]}"},
		{tides, "{hour:a/b}", "", 2, "takes no words"},
		{"missionaries", "", "{M}", 0, "two loads the same text"},
	} {
		_, err := templated(t, testpuzzle.Graph(t, c.puzzle), c.state, c.load)
		if fault, ok := errors.AsType[*puzzle.Error](err); !ok || fault.Column != c.column || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s%s: got %v; want %q at %d", c.state, c.load, err, c.want, c.column)
		}
	}
}

func TestAFilesTemplate(t *testing.T) {
	const source = "cast: {farmer: 1, goat: 1}\nboat: 2\nnotation: \"{farmer:W/E}{goat:W/E}{boat}\"\nload-notation: <{F}{G}>"
	p := testpuzzle.Load(t, source)
	n := notation.New(p, notation.Options{Short: true})
	if got := n.State(p.Start()) + n.Load(puzzle.Party{1, 0}); got != "WWL<10>" {
		t.Errorf("got %q", got)
	}
	if _, err := puzzle.Parse("f", []byte(strings.Replace(source, "{goat:", "{gaot:", 1))); err == nil || !strings.HasPrefix(err.Error(), `f:3:25: unknown name "gaot"`) {
		t.Errorf("a misspelt name gives %v", err)
	}
	if _, err := puzzle.Parse("f", []byte(strings.ReplaceAll(source, `"`, ""))); err == nil || !strings.HasSuffix(err.Error(), "quotes around the template") {
		t.Errorf("a bare template gives %v", err)
	}
	g := testpuzzle.Build(t, testpuzzle.Load(t, source, "goat=2"), graph.Options{})
	if _, err := templated(t, g, "", ""); err == nil || !strings.Contains(err.Error(), `:3:25: words say where one member is, but "goat" stands for 2`) {
		t.Errorf("a template that the settings outgrow gives %v", err)
	}
	if _, err := templated(t, g, "{F}{G}{boat}", ""); err != nil {
		t.Errorf("a flag does not replace it: %v", err)
	}
}
