package html

import (
	"context"
	"errors"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/diagram"
)

const (
	// maxVerdicts bounds the crossings and loads that are judged for one page.
	// Past it the page is abridged: it has the figure's crossings, but the boat
	// cannot be loaded freely.
	maxVerdicts = 250_000
	// usualCast is the number of groups past which a verdict counts for more.
	usualCast = 16
	// maxCounts bounds the numbers in a page's parties and loads.
	maxCounts = 10_000_000
)

var errTooManyVerdicts = errors.New("too many crossings to judge")

// verdicts is how many more may be given.
type verdicts int

func newVerdicts(p *puzzle.Puzzle) verdicts {
	return verdicts(maxVerdicts * usualCast / max(len(p.Groups), usualCast))
}

func (v *verdicts) spend() bool {
	*v--
	return *v >= 0
}

// judgeAll enters every load that a player can try, and its verdict in every
// position that the player can come to or point at.
func (t *tables) judgeAll(ctx context.Context) error {
	budget := newVerdicts(t.p)
	if t.g.Reachable() > diagram.MaxStates || len(t.p.Routes) == 0 || !t.boardAll(&budget) {
		return errTooManyVerdicts
	}
	for i := 0; i < len(t.Positions); i++ { //nolint:intrange // it grows
		if err := progress.Report(ctx, "judging crossings", i, len(t.Positions)); err != nil {
			return err
		}
		if len(t.Positions) > 2*diagram.MaxStates || t.counts() > maxCounts || !t.judge(i, &budget, true) {
			return errTooManyVerdicts
		}
	}
	return nil
}

// boardAll enters each load that comes of boarding one member at a time, until
// the seats are taken or the boat is overloaded.
func (t *tables) boardAll(budget *verdicts) bool {
	route := t.p.Routes[0]
	jetty := t.p.EmptyState()
	jetty.Boat = route[0]
	for i, g := range t.p.Groups {
		jetty.At[jetty.Boat][i] = g.Count
	}
	// objection is the boat's own reason against a load; rules are left to judge.
	objection := func(counts puzzle.Party) (puzzle.FaultKind, string) {
		f := t.p.JudgeCrossing(jetty, puzzle.Crossing{From: route[0], To: route[1], Load: counts})
		if f == nil || f.Kind == puzzle.BrokenRule {
			return 0, ""
		}
		return f.Kind, t.names.Because(f)
	}
	for i := t.load(make(puzzle.Party, len(t.p.Groups))); i < len(t.Loads); i++ {
		counts := slices.Clone(t.Loads[i].Counts)
		kind, because := objection(counts)
		if t.Loads[i].Unfit = because; kind == puzzle.TooHeavy {
			t.Loads[i].Full = because
		}
		for group := 0; group < len(counts) && t.Loads[i].Full == ""; group++ {
			if !budget.spend() {
				return false
			}
			counts[group]++
			if kind, because := objection(counts); kind == puzzle.TooMany {
				t.Loads[i].Full = because
			} else if kind != puzzle.Absent {
				t.load(counts)
			}
			counts[group]--
		}
	}
	return true
}

// judge enters a position's refused crossings, and its legal ones if asked. It
// reports whether the budget lasted.
func (t *tables) judge(i int, budget *verdicts, legalToo bool) bool {
	if t.Positions[i].ID == unsafeID {
		return true
	}
	state := t.states[i]
	for c := range t.p.Candidates(state) {
		if !budget.spend() {
			return false
		}
		if f := t.p.JudgeCrossing(state, c); f != nil {
			t.Positions[i].Refused = append(t.Positions[i].Refused, t.refusal(c, f))
		} else if legalToo {
			t.addMove(i, c.Load, state.After(c))
		}
	}
	return true
}

func (t *tables) addMove(from int, counts puzzle.Party, to puzzle.State) {
	m := move{t.load(counts), t.position(to)}
	t.Positions[from].Legal = append(t.Positions[from].Legal, m)
}

// abridge gives each position the crossings that the figure has, and as many of
// its refused ones as an equal share of the budget allows.
func (t *tables) abridge(ctx context.Context, sel *diagram.Selection) error {
	count := len(t.Positions)
	for i := range count {
		if err := progress.Report(ctx, "listing crossings", i, count); err != nil {
			return err
		}
		if t.counts() > maxCounts {
			return errTooManyCounts()
		}
		if t.Positions[i].ID == unsafeID {
			continue
		}
		for edge := range t.g.Edges(graph.ID(t.Positions[i].ID)) {
			if sel.Shows(edge.To) {
				to := t.g.State(edge.To)
				t.addMove(i, t.g.Between(t.states[i], to).Load, to)
			}
		}
		if share := newVerdicts(t.p) / verdicts(4*count); len(t.p.Rules) > 0 {
			t.judge(i, &share, false)
		}
	}
	t.Abridged = "This puzzle has too many crossings to judge them all here: only those in the figure can be made, and refused ones may be missing."
	if sel.Merged {
		t.Abridged += " Members may be renamed after a crossing."
	}
	return nil
}

func errTooManyCounts() error {
	return tooLarge("cast members times states", maxCounts)
}

// addHints gives each position a move that begins a best way to the goal: the
// highlighted plan's move where that is one.
func (t *tables) addHints() {
	planned, from := map[int]move{}, 0
	for _, m := range t.Plan.Moves {
		planned[from], from = m, m[1]
	}
	for i := range t.Positions {
		here := &t.Positions[i]
		for k, m := range here.Legal {
			rest := t.Positions[m[1]].ToGoal
			best := rest != nil && *rest+t.Loads[m[0]].Cost == *here.ToGoal
			if best && (here.Hint == nil || m == planned[i]) {
				here.Hint = &here.Legal[k]
			}
		}
	}
}
