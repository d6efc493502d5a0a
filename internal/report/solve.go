package report

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/progress"
)

// SolveOptions are the flags of solve that say what it answers.
type SolveOptions struct {
	Summary, Count, All, Loopless bool
	Limit                         int // 0 for none
}

type solution struct {
	page
	SolveOptions
	plans *big.Int                     // with Count
	paths iter.Seq2[[]graph.ID, error] // with All
}

// Solve returns g's optimum, with the plans or the count of them that are asked for.
func Solve(ctx context.Context, g *graph.Graph, options SolveOptions) (Answer, error) {
	pg, err := newPage(ctx, g)
	s := solution{page: pg, SolveOptions: options}
	switch {
	case err != nil:
	case s.Loopless:
		if s.paths = g.Loopless(ctx); s.Count {
			s.plans, err = countPaths(s.paths)
		}
	case s.All || s.Count:
		var optimal *graph.Optimal
		if optimal, err = g.Optimal(ctx); err == nil && s.Count {
			s.plans, err = optimal.Count(ctx)
		}
		s.paths = func(yield func([]graph.ID, error) bool) {
			optimal.Paths()(func(path []graph.ID) bool { return yield(path, nil) })
		}
	}
	return s, err
}

func countPaths(paths iter.Seq2[[]graph.ID, error]) (*big.Int, error) {
	var count int64
	for _, err := range paths {
		if err != nil {
			return nil, err
		}
		count++
	}
	return big.NewInt(count), nil
}

// eachPlan hands write the plans that are to be listed, numbered from 1.
func (s solution) eachPlan(ctx context.Context, write func(number int, path []graph.ID) error) error {
	number := 0
	for path, err := range s.paths {
		number++
		if err := cmp.Or(err, progress.Report(ctx, "listing plans", number, s.Limit)); err != nil {
			return err
		}
		if err := write(number, path); err != nil || number == s.Limit {
			return err
		}
	}
	return nil
}

// crossings is the length of the optimal plan. Only with times must it be traced.
func (s solution) crossings() int {
	if s.p.Timed {
		return len(s.g.Path()) - 1
	}
	optimum, _ := s.g.Optimum()
	return int(optimum / puzzle.One)
}

// unsafeStart says why the start is not a state, or is empty if it is one.
func (s solution) unsafeStart() string {
	fault := s.p.JudgeState(s.p.Start())
	if fault == nil {
		return ""
	}
	if fault.Kind != puzzle.BrokenRule {
		return s.n.Reason(fault)
	}
	rule := s.n.Rule(fault.Rule)
	return fmt.Sprintf("%s (rule %d: %s)", s.n.Reason(fault), fault.Rule+1, rule.Formula) +
		choose(fault.Party.Size() == 0 && rule.Scope == "", `; rules hold at an empty place too, so this one may need "where: boat"`, "")
}

func (s solution) Headline() (string, bool) {
	if optimum, solvable := s.g.Optimum(); solvable {
		return "Solved in " + s.length(optimum, s.crossings()) + ".", true
	}
	if least, late := s.g.Late(); late {
		return "Impossible within " + s.n.Quantity(*s.p.Deadline) + ": the least is " + s.n.Quantity(least) + ".", false
	}
	if unsafe := s.unsafeStart(); unsafe != "" {
		return "Impossible, since the start is not allowed: " + unsafe + ".", false
	}
	return `Impossible: no plan reaches the goal. "rivercross explain" shows why.`, false
}

func (s solution) WriteText(ctx context.Context, w *bufio.Writer) error {
	g := s.g
	states := choose(g.Merged(), Count(g.States(), "class", "classes")+" of safe states", Count(g.States(), "safe state", "safe states"))
	fmt.Fprintf(w, "%s (%s), %d reachable.\n", states, Count(g.Configurations(), "bank configuration", "bank configurations"), g.Reachable())
	switch {
	case s.Count && s.Loopless:
		fmt.Fprintln(w, Count(s.plans, "plan that never revisits a state.", "plans that never revisit a state."))
	case s.Count:
		fmt.Fprintln(w, Count(s.plans, "optimal plan.", "optimal plans."))
	}
	if g.Merged() {
		fmt.Fprintln(w, "Counts are of classes: states that differ only by renaming members are one.")
	}
	if _, solvable := g.Optimum(); s.Summary || !solvable {
		return nil
	}
	writePlan := s.planWriter(ctx, w)
	if !s.All {
		return writePlan(g.Path())
	}
	return s.eachPlan(ctx, func(number int, path []graph.ID) error {
		fmt.Fprintf(w, "\nPlan %d", number)
		return writePlan(path)
	})
}

// planWriter returns a function that writes a plan as a table, with a row for the
// start and one for each crossing. proof.ReadPlan reads it back.
func (s solution) planWriter(ctx context.Context, w *bufio.Writer) func([]graph.ID) error {
	headings, start, row := []string{"#", "Crossing"}, []string{"", "start"}, []string{}
	if s.p.Timed {
		headings, start = append(headings, s.measure(), "Total"), append(start, "", "0")
	}
	headings, start = append(headings, s.stateHeadings(s.p.Start())...), s.appendState(start, s.p.Start())
	return func(path []graph.ID) error {
		table, digits := columns.Stream(w), len(strconv.Itoa(len(path)-1))
		headings[0] = strings.Repeat(" ", digits-1) + "#"
		w.WriteByte('\n')
		return cmp.Or(table.Add(headings), table.Add(start), s.walk(ctx, path, func(st *step) error {
			number := strconv.Itoa(st.number)
			if row = append(row[:0], strings.Repeat(" ", digits-len(number))+number+".", s.crossing(st.Crossing)); s.p.Timed {
				row = append(row, st.Cost.String(), st.elapsed.String())
			}
			row = s.appendState(row, st.after)
			return table.Add(row)
		}), table.Flush())
	}
}

func (s solution) stateHeadings(start puzzle.State) (headings []string) {
	if s.n.Templated() {
		return []string{"State"}
	}
	if headings = append(headings, s.p.Places...); start.Memory != nil {
		headings = append(headings, "Memory")
	}
	return append(headings, "(* is the "+s.p.Boat.Name+")")
}

func (s solution) appendState(row []string, state puzzle.State) []string {
	if s.n.Templated() {
		return append(row, s.n.State(state))
	}
	for place, party := range state.At {
		row = append(row, cmp.Or(s.n.Party(party), "-")+choose(place == state.Boat, " *", ""))
	}
	if state.Memory != nil {
		row = append(row, s.n.Memory(state))
	}
	return row
}

func (s solution) WriteJSON(ctx context.Context, w *bufio.Writer) error {
	g, answer, j := s.g, s.answerFields(), &jsonStream{Writer: w}
	j.object(struct {
		answerFields
		Crossings *int   `json:"crossings"`
		Unit      string `json:"unit,omitempty"`
		Because   string `json:"because,omitempty"`
		States    int    `json:"states"`
		Reachable int    `json:"reachable"`
		Merged    bool   `json:"merged,omitempty"`
	}{answer, known(s.crossings(), answer.Solvable), choose(s.p.Timed, s.p.Unit, ""), s.unsafeStart(), g.States(), g.Reachable(), g.Merged()})
	if s.Count {
		fmt.Fprintf(j.field("plans"), `"%v"`, s.plans)
	}
	if !s.Summary {
		if err := s.jsonPlan(ctx, j.field("plan"), g.Path()); err != nil {
			return err
		}
	}
	if s.All {
		j.field("all").list()
		if err := s.eachPlan(ctx, func(_ int, path []graph.ID) error { return s.jsonPlan(ctx, j.item(), path) }); err != nil {
			return err
		}
		j.end("]", true)
	}
	j.end("}", true)
	return nil
}
