package proof_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
)

// A step is what a form may write of one crossing.
type step struct {
	puzzle.Crossing
	n, short      *notation.Notation
	number        int
	before, after puzzle.State
}

func (s step) to() string { return " -> " + s.n.PlaceName(s.To) }

// bound is to, where there is a choice.
func (s step) bound() string { return map[bool]string{true: s.to()}[len(s.after.At) > 2] }

func (s step) bank(place int) string { return s.n.Party(s.after.At[place]) + " " }

// forms write a plan as its head and a line for each step. Those that the
// program writes itself must always be read.
var forms = []struct {
	name string
	own  bool
	head func(step) string
	line func(step) string
}{
	{"symbols", true, nil, func(s step) string { return s.n.Load(s.Load) + s.to() }},
	{"short names", true, nil, func(s step) string { return fmt.Sprint(s.number, ". ", s.short.Load(s.Load), s.bound()) }},
	{"words", true, nil, func(s step) string { return fmt.Sprint(s.number, ". ", s.n.Words(s.Load), s.to()) }},
	{"labels", true, func(s step) string { return s.n.State(s.before) }, func(s step) string { return s.n.State(s.after) }},
	{"short labels", true, func(s step) string { return s.short.State(s.before) }, func(s step) string { return s.short.State(s.after) }},
	{"tuples", true, func(s step) string { return "(" + s.n.Tuple(s.before) + ")" }, func(s step) string { return "(" + s.n.Tuple(s.after) + ")" }},
	{"pairs of states", false, nil, func(s step) string { return "[" + s.n.Tuple(s.before) + "] -> [" + s.n.Tuple(s.after) + "]" }},
	{"loads with states", false, nil, func(s step) string { return s.n.Load(s.Load) + s.to() + " (" + s.n.Tuple(s.after) + ")" }},
	{"sentences", false, nil, func(s step) string {
		return fmt.Sprintf("Then %s cross to %s, which seems wise.", s.n.Who(s.Load), s.n.Place(s.To))
	}},
	{"markdown", false, nil, func(s step) string {
		return fmt.Sprintf("**Step %d:** Send %s%s.\n   - %s: %s", s.number, s.n.Who(s.Load), s.bound(), s.n.PlaceName(0), s.bank(0))
	}},
	{"terms", false, nil, func(s step) string {
		return fmt.Sprintf("move(%s, %s, %s)", s.n.Load(s.Load), s.n.PlaceName(s.From), s.n.PlaceName(s.To))
	}},
	{"boat first", false, func(step) string { return "| Boat | Action |\n|-|-|" }, func(s step) string {
		return fmt.Sprintf("| %s | %s%s |", s.n.PlaceName(s.From), s.n.Load(s.Load), s.bound())
	}},
	{"table", false, func(s step) string { return "| Step | Load | To | " + s.n.PlaceName(1) + " |\n|-|-|-|-|" }, func(s step) string {
		return fmt.Sprintf("| %d | %s | %s | %s |", s.number, s.n.Load(s.Load), s.n.PlaceName(s.To), s.bank(1))
	}},
}

var (
	openings = []string{"", "# Exercise 4\n\n", "Grace Hopper, tutorial group 12\n\n", "Sure! Here is one way to do it:\n\n", "Rules:\n1. The boat is small.\n2. Nobody may swim.\n\nSolution:\n"}
	closings = []string{"", "\nDone!", "\nI hope that this helps.\n\nGrace Hopper", "\nEveryone is safely across."}
)

// randomPlan follows an optimal plan, with detours. It may stop short, or make any crossing at all.
func randomPlan(g *graph.Graph, random *rand.Rand) (plan puzzle.Plan) {
	p, s := g.Puzzle(), g.Puzzle().Start()
	for _, c := range g.Plan() {
		switch random.IntN(4 * len(g.Plan())) {
		case 0:
			return append(plan, c)
		case 1:
			if !p.Directed() {
				plan = append(plan, c, puzzle.Crossing{From: c.To, To: c.From, Load: c.Load})
			}
		case 2, 3:
			others := slices.Collect(p.Candidates(s))
			c = others[random.IntN(len(others))]
			if random.IntN(3) == 0 {
				c.Load = slices.Clone(s.At[s.Boat])
			}
			return append(plan, c)
		}
		plan, s = append(plan, c), s.After(c)
	}
	return plan
}

func written(p *puzzle.Puzzle, plan puzzle.Plan, head, line func(step) string) string {
	var text strings.Builder
	s := step{n: notation.New(p, notation.Options{}), short: notation.New(p, notation.Options{Short: true}), after: p.Start()}
	for i, c := range plan {
		s.Crossing, s.number, s.before, s.after = c, i+1, s.after, s.after.After(c)
		if i == 0 && head != nil {
			text.WriteString(head(s) + "\n")
		}
		text.WriteString(line(s) + "\n")
	}
	return text.String()
}

func verdict(p *puzzle.Puzzle, plan puzzle.Plan) string {
	run := proof.Replay(p, plan)
	return fmt.Sprintf("complete %t, illegal %t, after %d crossings that cost %v", run.Complete, run.Fault != nil, run.Legal, run.Cost)
}

func TestTheVerdictIsTheJudgesOrNone(t *testing.T) {
	specs := []string{classic, "missionaries n=7 boat=4", goat, couples, island, "bridge", "bridge times=2,3,3,7.5", "actors-agents", "family-and-thief", "heavy-family", "humans-monkeys", "lift", "robbers", "swap-banks"}
	builtIn := len(specs)
	for seed := range uint64(120) {
		specs = append(specs, string(randpuzzle.Any(seed)))
	}
	random, tried, read := rand.New(rand.NewPCG(3, 4)), 0, 0
	for i, spec := range specs {
		g := testpuzzle.Graph(t, spec)
		for range map[bool]int{true: 10, false: 2}[i < builtIn] {
			p, plan := g.Puzzle(), randomPlan(g, random)
			if len(plan) <= map[bool]int{true: 1}[spec == goat] || // a lone "goat" is the goat alone
				slices.ContainsFunc(plan, func(c puzzle.Crossing) bool { return c.Load.Size() == 0 }) {
				continue
			}
			for _, form := range forms {
				text := openings[random.IntN(len(openings))] + written(p, plan, form.head, form.line) + closings[random.IntN(len(closings))]
				got, err := readPlan(p, text)
				if tried++; err == nil {
					read++
				}
				if err == nil && verdict(p, got) != verdict(p, plan) || err != nil && form.own && proof.Replay(p, plan).Complete {
					t.Errorf("%s in %s\n%s\ngot %s, %v\nwant %s", form.name, spec, text, verdict(p, got), err, verdict(p, plan))
				}
			}
		}
	}
	if t.Logf("%d of %d were read", read, tried); 10*read < 9*tried {
		t.Error("too many are unclear")
	}
}

// The time for each crossing should not grow with the plan.
func BenchmarkReadPlan(b *testing.B) {
	for _, n := range []int{500, 5000} {
		g := testpuzzle.Graph(b, fmt.Sprint("missionaries boat=4 n=", n))
		for _, form := range forms {
			text := written(g.Puzzle(), g.Plan(), form.head, form.line)
			b.Run(fmt.Sprint(form.name, "/", n), func(b *testing.B) {
				for b.Loop() {
					if _, err := readPlan(g.Puzzle(), text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
