package game

import (
	"context"
	"errors"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/internal/diagram"
)

const (
	// maxVerdicts bounds the crossings and loads that are judged for one game.
	maxVerdicts = 250_000
	// usualCast is the number of groups past which a verdict counts for more.
	usualCast = 16
	// abridgedShare divides the verdicts that an abridged game spends on refusals.
	abridgedShare = 4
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
	if t.g.Reachable() > diagram.MaxStates || !t.boardAll(&budget) {
		return errTooManyVerdicts
	}
	for i := 0; i < len(t.Positions); i++ { //nolint:intrange // it grows
		if err := progress.Report(ctx, "judging crossings", i, len(t.Positions)); err != nil {
			return err
		}
		if !t.hasRoom() || !t.judge(i, &budget) {
			return errTooManyVerdicts
		}
	}
	return nil
}

// boardAll enters each load that comes of boarding one member at a time, until
// the seats are taken or the boat is overloaded. It reports whether it could.
func (t *tables) boardAll(budget *verdicts) bool {
	jetty := t.p.EmptyState()
	jetty.Boat = t.Positions[0].Boat
	jetty.At[jetty.Boat] = t.p.Everyone()
	neighbours := t.p.Neighbours(jetty.Boat)
	if len(neighbours) == 0 {
		return false
	}
	judge := func(load puzzle.Party) *puzzle.Fault {
		return t.p.JudgeCrossing(jetty, puzzle.Crossing{From: jetty.Boat, To: neighbours[0], Load: load})
	}
	queue := []int{t.party(make(puzzle.Party, len(t.p.Groups)))}
	for seen := map[int]bool{}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		if *budget -= verdicts(len(t.p.Groups)); *budget < 0 {
			return false
		}
		queue = append(queue, t.board(queue[0], judge)...)
	}
	return true
}

// boatsOwn are the faults of a load that hold in any state.
var boatsOwn = []puzzle.FaultKind{puzzle.TooMany, puzzle.TooFew, puzzle.TooHeavy, puzzle.NoRower}

// board enters the boat's own objections to a load, leaving the rules aside, and
// returns the loads of one member more.
func (t *tables) board(load int, judge func(puzzle.Party) *puzzle.Fault) (larger []int) {
	counts := slices.Clone(t.Parties[load].Counts)
	if f := judge(counts); f != nil && slices.Contains(boatsOwn, f.Kind) {
		if t.Parties[load].Unfit = new(t.fault(f)); f.Kind == puzzle.TooHeavy {
			t.Parties[load].Full = t.Parties[load].Unfit
			return nil
		}
	}
	for group := range counts {
		counts[group]++
		switch f := judge(counts); {
		case f != nil && f.Kind == puzzle.TooMany:
			t.Parties[load].Full = new(t.fault(f))
			return nil
		case f == nil || f.Kind != puzzle.Absent:
			larger = append(larger, t.party(counts))
		}
		counts[group]--
	}
	return larger
}

// judge enters a position's refused crossings and, unless the game is abridged,
// its legal ones. It reports whether the budget lasted.
func (t *tables) judge(i int, budget *verdicts) bool {
	if t.Positions[i].ID == unsafeID {
		return true
	}
	state := t.Positions[i].State
	for c := range t.p.Candidates(state) {
		if !budget.spend() {
			return false
		}
		if f := t.p.JudgeCrossing(state, c); f != nil {
			t.Positions[i].Refused = append(t.Positions[i].Refused, t.refusal(c, f))
		} else if !t.Abridged {
			t.allow(i, t.move(c, t.position(state.After(c))))
		}
	}
	return true
}

func (t *tables) allow(from int, m Move) {
	t.Positions[from].Legal = append(t.Positions[from].Legal, m)
}

// abridge gives each position on the diagram a move to each of its neighbours
// there, and as many refusals as an equal share of the budget allows.
func (t *tables) abridge(ctx context.Context) error {
	drawn := map[[2]int]puzzle.Party{}
	if t.d.Merged {
		for _, c := range t.d.Crossings {
			drawn[[2]int{c.Source, c.Target}], drawn[[2]int{c.Target, c.Source}] = c.Load, c.Load
		}
	}
	for i, here := range t.Positions {
		if err := progress.Report(ctx, "listing crossings", i, len(t.Positions)); err != nil {
			return err
		}
		if here.ID == unsafeID || !t.sel.Shows(graph.ID(here.ID)) {
			continue
		}
		if t.tooManyCounts() {
			return errTooManyCounts()
		}
		for edge := range t.g.Out(graph.ID(here.ID)) {
			hinted := here.Hint != nil && t.Positions[here.Hint.to()].ID == int(edge.To)
			if t.sel.Shows(edge.To) && !hinted {
				t.allow(i, t.along(i, edge, drawn[[2]int{here.ID, int(edge.To)}]))
			}
		}
		if len(t.p.Rules)+len(t.p.Memories) > 0 {
			share := newVerdicts(t.p) / verdicts(abridgedShare*len(t.Positions))
			t.judge(i, &share)
		}
	}
	return nil
}

// along makes a move along an edge, with the given load if that will do. So that a
// merged graph stays small, members are renamed where that leads to a known position.
func (t *tables) along(from int, edge graph.Edge, load puzzle.Party) Move {
	state := t.Positions[from].State
	c := t.g.Between(state, t.g.State(edge.To))
	if other := (puzzle.Crossing{From: c.From, To: c.To, Load: load, Cost: c.Cost}); load != nil && t.p.Allows(state, other) {
		if id, _ := t.g.Find(state.After(other)); id == edge.To {
			c = other
		}
	}
	after := state.After(c)
	to, known := t.find(after)
	if !known {
		to, known = t.firstOf[edge.To]
	}
	if !known {
		to = t.position(after)
	}
	return t.move(c, to)
}
