package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/report"
)

func (s solution) writeText(ctx context.Context, c *call) error {
	p := s.g.Puzzle()
	optimum, solvable := s.g.Optimum()
	fmt.Fprintln(c.out, p.Title)
	least, late := s.g.Late()
	switch unsafe := s.unsafeStart(); {
	case solvable:
		c.headline(true, "Solved in "+s.length(optimum, s.crossings())+".")
	case late:
		c.headline(false, "Impossible within "+s.n.Quantity(*p.Deadline)+": the least is "+s.n.Quantity(least)+".")
	case unsafe != "":
		c.headline(false, "Impossible, since the start is not allowed: "+unsafe+".")
	default:
		c.headline(false, `Impossible: no plan reaches the goal. "rivercross explain" shows why.`)
	}
	s.writeCounts(c.out)
	switch {
	case s.summary || !solvable:
		return nil
	case !s.all:
		return s.writeTextPlan(ctx, c.out, s.g.Path())
	}
	return s.eachPlan(ctx, func(number int, path []graph.ID) error {
		fmt.Fprintf(c.out, "\nPlan %d", number)
		return s.writeTextPlan(ctx, c.out, path)
	})
}

// length is "11 crossings" or "17 minutes (5 crossings)".
func (s solution) length(cost puzzle.Amount, crossings int) string {
	if !s.g.Puzzle().Timed {
		return s.n.Quantity(cost)
	}
	return fmt.Sprintf("%s (%s)", s.n.Quantity(cost), report.Count(crossings, "crossing", "crossings"))
}

func (s solution) writeCounts(w *bufio.Writer) {
	g := s.g
	states := report.Count(g.States(), "safe state", "safe states")
	if g.Merged() {
		states = report.Count(g.States(), "class", "classes") + " of safe states"
	}
	configurations := report.Count(g.Configurations(), "bank configuration", "bank configurations")
	fmt.Fprintf(w, "%s (%s), %d reachable.\n", states, configurations, g.Reachable())
	switch {
	case s.count && s.loopless:
		fmt.Fprintln(w, report.Count(s.plans, "plan that never revisits a state.", "plans that never revisit a state."))
	case s.count:
		fmt.Fprintln(w, report.Count(s.plans, "optimal plan.", "optimal plans."))
	}
	if g.Merged() {
		fmt.Fprintln(w, "Counts are of classes: states that differ only by renaming members are one.")
	}
}

// writeTextPlan writes a table with a row for the start and one for each
// crossing. proof.ReadPlan reads it back.
func (s solution) writeTextPlan(ctx context.Context, w *bufio.Writer, path []graph.ID) error {
	p := s.g.Puzzle()
	table := planTable{p: p, n: s.n, Stream: columns.NewStream(w), state: p.Start(), digits: len(strconv.Itoa(len(path) - 1))}
	w.WriteByte('\n')
	if err := cmp.Or(table.addHeader(), table.addStart()); err != nil {
		return err
	}
	if err := s.eachCrossing(ctx, path, table.addCrossing); err != nil {
		return err
	}
	return table.Flush()
}

type planTable struct {
	*columns.Stream
	p       *puzzle.Puzzle
	n       *notation.Notation
	digits  int // of the last crossing's number
	state   puzzle.State
	elapsed puzzle.Amount
}

func (t *planTable) addHeader() error {
	t.Add(fmt.Sprintf("%*s", t.digits, "#"), "Crossing")
	if t.p.Timed {
		t.Add(report.Measure(t.p), "Total")
	}
	if t.n.Templated() {
		t.Add("State")
	} else {
		t.Add(t.p.Places...)
		if t.state.Memory != nil {
			t.Add("Memory")
		}
		t.Add("(* is the " + t.p.Boat.Name + ")")
	}
	return t.EndRow()
}

func (t *planTable) addStart() error {
	t.Add("", "start")
	if t.p.Timed {
		t.Add("", "0")
	}
	return t.addPlaces()
}

func (t *planTable) addCrossing(number int, c puzzle.Crossing) error {
	label := strconv.Itoa(number)
	t.Add(strings.Repeat(" ", t.digits-len(label)) + label + ".")
	t.Add(report.Crossing(t.n, c))
	if t.elapsed += c.Cost; t.p.Timed {
		t.Add(c.Cost.String(), t.elapsed.String())
	}
	t.state.Make(c)
	return t.addPlaces()
}

func (t *planTable) addPlaces() error {
	if t.n.Templated() {
		t.Add(t.n.State(t.state))
		return t.EndRow()
	}
	for place, party := range t.state.At {
		cell := cmp.Or(t.n.Party(party), "-")
		if place == t.state.Boat {
			cell += " *"
		}
		t.Add(cell)
	}
	if t.state.Memory != nil {
		t.Add(t.n.Memory(t.state))
	}
	return t.EndRow()
}
