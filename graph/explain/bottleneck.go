// Package explain finds the facts behind a puzzle's answer: what stops an
// impossible one and what would mend it, and where a plan goes wrong.
package explain

import (
	"context"
	"slices"

	"rivercross/graph"
	"rivercross/graph/internal/missing"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Cause is the kind of reason why a puzzle is impossible.
type Cause string

// The causes. The first that applies is given.
const (
	UnsafeStart Cause = "unsafe start"
	NoRower     Cause = "no rower"
	TooLate     Cause = "deadline"
	UnsafeGoal  Cause = "unsafe goal"
	NoFirstMove Cause = "no first move"
	CutOff      Cause = "bottleneck"
)

// Bottleneck is why no goal can be reached.
type Bottleneck struct {
	Cause Cause

	// For an unsafe start or goal, or no rower: that state, and what is wrong
	// with it. OneOfMany says that other states meet the goal too.
	State     puzzle.State
	Fault     *puzzle.Fault
	OneOfMany bool

	// Closest is a reachable state with the fewest who are not at their goal,
	// whom Everyone counts. They mean nothing if no state is reachable.
	Closest  graph.ID
	Everyone Shortfall
	// Stuck is the part of the cast that does worst, for CutOff. If its Least
	// is 0, it is the boat that is never at its goal with them.
	Stuck Shortfall

	// Refused counts the refused crossings that would get further, and Blocked
	// is the first few. There may be more, unless TriedAll is set.
	Refused  int
	Blocked  []Blocked
	TriedAll bool
	// Needed is the smallest load that would get further, if there is one and
	// the boat can take none that would. Its Fault may be nil.
	Needed *Blocked
}

// Shortfall says that some of the cast are never all at their goal.
type Shortfall struct {
	Among puzzle.Party
	Entry int // the name in the cast that they are, or -1
	Goal  int // the place where they all belong, or Anywhere if they differ
	Least int // the fewest of them who are away from it in a reachable state
	Ties  int // how many reachable states have so few, less one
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
		b := &Bottleneck{Cause: UnsafeStart, State: p.Start(), Fault: fault}
		if fault.Kind == puzzle.NoRower {
			b.Cause = NoRower
		}
		return b, nil
	}
	f := &finder{g: g, p: p, gauges: gauges(g)}
	if err := f.measure(ctx); err != nil {
		return nil, err
	}
	b := &Bottleneck{Closest: f.everyone().best, Everyone: f.everyone().shortfall(p)}
	var err error
	switch _, late := g.Late(); {
	case late:
		b.Cause = TooLate
	case len(g.Goals()) == 0:
		b.Cause = UnsafeGoal
		b.State, b.OneOfMany = someGoal(p)
		b.Fault = p.JudgeState(b.State)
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
			switch away := m.of(s); {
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
// else the one for everyone. It makes that gauge's best state everyone's too, if it is as good.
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
	if f.everyone().of(f.g.State(best.best)) == f.everyone().least {
		f.everyone().best = best.best // one state shows both
	}
	return best
}

func (f *finder) cutOff(ctx context.Context, b *Bottleneck) (err error) {
	p, m := f.p, f.tightest()
	if b.Closest, b.Stuck = f.everyone().best, m.shortfall(p); m.least == 0 {
		return nil
	}
	near := func(yield func(graph.ID) bool) { // states from which one load could do better
		var s puzzle.State
		for id := range reachable(f.g) {
			f.g.StateInto(id, &s)
			if (p.Boat.Seats == puzzle.Unlimited || m.of(s)-p.Boat.Seats < m.least) && !yield(id) {
				return
			}
		}
	}
	b.TriedAll, err = survey(ctx, f.g, near, func(c puzzle.Crossing, s puzzle.State) bool { return m.after(s, c) < m.least }, b.collect)
	if b.TriedAll && b.Refused == 0 {
		b.Needed = f.beyondTheBoat(m)
	}
	return err
}

func (f *finder) noFirstMove(ctx context.Context, b *Bottleneck) (err error) {
	start := f.p.Start()
	b.TriedAll, err = survey(ctx, f.g, slices.Values([]graph.ID{b.Closest}), nil, b.collect)
	if to := f.p.Neighbours(start.Boat); b.TriedAll && b.Refused == 0 && len(to) > 0 && start.At[start.Boat].Size() > 0 {
		b.Needed = f.needed(b.Closest, puzzle.Crossing{From: start.Boat, To: to[0], Load: make(puzzle.Party, len(f.p.Groups))})
	}
	return err
}

func (b *Bottleneck) collect(blocked Blocked) {
	if b.Refused++; len(b.Blocked) < maxBlocked {
		b.Blocked = append(b.Blocked, blocked)
	}
}

// someGoal returns a state that meets the goal, and whether it had a choice.
func someGoal(p *puzzle.Puzzle) (s puzzle.State, free bool) {
	s = p.Start()
	s.Boat = max(p.Boat.Goal, 0)
	for i, group := range p.Groups {
		rest, home := group.Count, 0
		for place, party := range s.At {
			if party[i] > 0 {
				home = place
			}
			party[i] = group.EndsAt(place)
			rest -= party[i]
		}
		s.At[home][i] += rest
		free = free || rest > 0
		if p.Boat.Goal == puzzle.Anywhere && group.Rows && group.Count > 0 {
			s.Boat = slices.IndexFunc(s.At, func(party puzzle.Party) bool { return party[i] > 0 })
		}
	}
	return s, free || s.Memory != nil
}
