package explain

import (
	"context"
	"fmt"

	"rivercross/graph"
	"rivercross/graph/internal/missing"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Cause is the kind of reason why a puzzle is impossible.
type Cause string

// The causes. The first that applies is given.
const (
	UnsafeStart Cause = "unsafe start"
	NoRower     Cause = "no rower"
	UnsafeGoal  Cause = "unsafe goal"
	NoFirstMove Cause = "no first move"
	CutOff      Cause = "bottleneck"
)

// Bottleneck says why no goal can be reached.
type Bottleneck struct {
	Cause     Cause
	Sentences []string // the argument, its main point first

	// Closest is a reachable state with the fewest who are not at their goal.
	// It means nothing if no state is reachable.
	Closest graph.ID
	// Blocked is the first few refused crossings that would get past the
	// bottleneck.
	Blocked []Blocked
}

const maxBlocked = 8

// FindBottleneck returns nil if the puzzle can be solved. It looks at each
// reachable state once, and at a bounded number of crossings.
func FindBottleneck(ctx context.Context, g *graph.Graph) (*Bottleneck, error) {
	if g == nil {
		return nil, missing.ErrGraph
	}
	if _, solvable := g.Optimum(); solvable {
		return nil, nil
	}
	p := g.Puzzle()
	if fault := p.JudgeState(p.Start()); fault != nil {
		return badStart(p, fault), nil
	}
	f := &finder{g: g, p: p, gauges: gauges(g)}
	if err := f.measure(ctx); err != nil {
		return nil, err
	}
	b := &Bottleneck{Closest: f.everyone().best}
	var err error
	switch {
	case len(g.Goals()) == 0:
		b.Cause, b.Sentences = UnsafeGoal, badGoal(p)
	case g.Reachable() == 1:
		b.Cause = NoFirstMove
		err = f.noFirstMove(ctx, b)
	default:
		b.Cause = CutOff
		err = f.cutOff(ctx, b)
	}
	return b, err
}

type finder struct {
	g      *graph.Graph
	p      *puzzle.Puzzle
	gauges []*gauge
}

func (f *finder) everyone() *gauge { return f.gauges[len(f.gauges)-1] }

func (f *finder) measure(ctx context.Context) error {
	var s puzzle.State
	done := 0
	for id := range reachable(f.g) {
		f.g.StateInto(id, &s)
		for _, m := range f.gauges {
			switch away := m.of(f.p, s); {
			case away < m.least:
				m.least, m.best, m.ties = away, id, 0
			case away == m.least:
				m.ties++
			}
		}
		if done++; done%reportEvery == 0 {
			if err := progress.Report(ctx, "looking for the bottleneck", done, f.g.Reachable()); err != nil {
				return err
			}
		}
	}
	return nil
}

// tightest is the gauge with the largest share that never gets to its goal, or
// else the one for everyone.
func (f *finder) tightest() *gauge {
	var best *gauge
	for _, m := range f.gauges[:len(f.gauges)-1] {
		if m.least > 0 && (best == nil || float64(m.least)*float64(best.size) > float64(best.least)*float64(m.size)) {
			best = m
		}
	}
	if best == nil {
		return f.everyone()
	}
	if f.everyone().of(f.p, f.g.State(best.best)) == f.everyone().least {
		f.everyone().best = best.best // one state shows both
	}
	return best
}

func (f *finder) cutOff(ctx context.Context, b *Bottleneck) error {
	p, m := f.p, f.tightest()
	b.Closest = f.everyone().best
	if m.least == 0 {
		b.Sentences = []string{
			fmt.Sprintf("Everyone can get to their goal, but never with the %s %s, where it must end.", p.Boat.Name, p.Where(p.Boat.Goal)),
			f.closest(),
		}
		return nil
	}
	near := func(yield func(graph.ID) bool) { // states from which one load could do better
		var s puzzle.State
		for id := range reachable(f.g) {
			f.g.StateInto(id, &s)
			if (p.Boat.Seats == puzzle.Unlimited || m.of(p, s)-p.Boat.Seats < m.least) && !yield(id) {
				return
			}
		}
	}
	count := 0
	all, err := survey(ctx, f.g, near, func(c puzzle.Crossing, s puzzle.State) bool { return m.after(p, s, c) < m.least }, b.collect(&count))
	if err != nil {
		return err
	}
	b.Sentences = []string{f.floor(m), f.whyNoBetter(m, b.Blocked, count, all), f.closest()}
	return nil
}

func (b *Bottleneck) collect(count *int) func(Blocked) {
	return func(blocked Blocked) {
		if *count++; len(b.Blocked) < maxBlocked {
			b.Blocked = append(b.Blocked, blocked)
		}
	}
}

// floor states the least that a gauge ever shows.
func (f *finder) floor(m *gauge) string {
	p := f.p
	goal := puzzle.Anywhere
	for _, group := range p.Groups[m.first:m.end] {
		if group.Count > 0 && group.Goal != goal && (goal != puzzle.Anywhere || group.Goal == puzzle.Anywhere) {
			return fmt.Sprintf("In every reachable state, at least %s not at their goal.", m.amount()+choose(m.least == 1, " is", " are"))
		} else if group.Count > 0 {
			goal = group.Goal
		}
	}
	switch {
	case m.size == 1:
		return fmt.Sprintf("No reachable state has %s %s, as the goal requires.", m.individual(p), p.Where(goal))
	case m.least == m.size && m.one != "":
		return fmt.Sprintf("No reachable state has any %s %s; the goal has %s there.", m.several, p.Where(goal), choose(m.size == 2, "both", fmt.Sprint("all ", m.size)))
	case len(p.Places) == 2:
		return fmt.Sprintf("No reachable state has fewer than %s %s; the goal has none there.", m.amount(), p.Where(1-goal))
	}
	return fmt.Sprintf("No reachable state has more than %d of %s %s; the goal has them all there.", m.size-m.least, m.whole(), p.Where(goal))
}

func (f *finder) closest() string {
	all := f.everyone()
	distance, _ := f.g.Distance(all.best)
	switch {
	case distance == 0:
		return "No state is closer to the goal than the start is."
	case all.least == 0:
		return fmt.Sprintf("The closest one can get is %s, after %s.", label(f.p, f.g.State(all.best)), f.p.Quantity(distance))
	}
	tie := ""
	if all.ties > 0 {
		tie = "; " + choose(all.ties == 1, "one other state is", "other states are") + " as close"
	}
	return fmt.Sprintf("The closest one can get is %s, after %s, with %d of the %d still to arrive%s.",
		label(f.p, f.g.State(all.best)), f.p.Quantity(distance), all.least, all.size, tie)
}

func (f *finder) whyNoBetter(m *gauge, blocked []Blocked, count int, all bool) string {
	switch {
	case count == 0 && all:
		return "No load that the " + f.p.Boat.Name + " can take would change that" + f.beyondTheBoat(m) + "."
	case count == 0:
		return "Every crossing that would change that is refused."
	case count == 1 && all:
		return "The one crossing that would change that is refused: " + f.refused(blocked[0]) + "."
	case count == 2 && all:
		return "Both crossings that would change that are refused. For example, " + f.refused(blocked[0]) + "."
	case all:
		return fmt.Sprintf("All %d crossings that would change that are refused. For example, %s.", count, f.refused(blocked[0]))
	}
	return "Every crossing that would change that is refused. For example, " + f.refused(blocked[0]) + "."
}

func (f *finder) refused(b Blocked) string {
	return fmt.Sprintf("from %s, %s", label(f.p, f.g.State(b.State)), outcome(f.p, b.Refusal))
}

// outcome says what a refused crossing would do.
func outcome(p *puzzle.Puzzle, r Refusal) string {
	sending := "sending " + who(p, r.Crossing.Load) + destination(p, r.Crossing)
	numbers := ""
	if notation.New(p, notation.Options{}).QuotesFormula(r.Fault.Rule) { // a quoted formula needs them
		numbers = prefixed(", as ", p.Evidence(r.Fault.Rule, r.Fault.Party))
	}
	if r.Fault.Place == puzzle.InBoat {
		return fmt.Sprintf("%s means that %s", sending, proof.Reason(p, r.Fault)+numbers)
	}
	return fmt.Sprintf("%s would %s %s %s, so that %s", sending, choose(r.Fault.Place == r.Crossing.From, "leave", "put"),
		who(p, r.Fault.Party), p.Where(r.Fault.Place), notation.New(p, notation.Options{}).Because(r.Fault)+numbers)
}
