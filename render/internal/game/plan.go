package game

import (
	"context"
	"iter"
	"slices"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
)

// Plan is the highlighted plan, on the diagram and off it.
type Plan struct {
	Moves []Move `json:"moves"`           // its legal part
	Cut   bool   `json:"cut,omitempty"`   // it goes on, but there is no room for the rest
	Grade *Grade `json:"grade,omitempty"` // only for a plan that the user gave
}

// Grade is an [explain.Grade] in a game's terms.
type Grade struct {
	Legal     int           `json:"legal"`
	Cost      puzzle.Amount `json:"cost"`
	Complete  bool          `json:"complete"`
	Remaining puzzle.Amount `json:"remaining"`
	DeadEnd   bool          `json:"deadEnd"` // so Remaining means nothing
	Astray    int           `json:"astray"`
	Best      puzzle.Amount `json:"best"`              // the least total after going astray
	Better    *[2]int       `json:"better,omitempty"`  // a load and its destination
	Refused   *Refusal      `json:"refused,omitempty"` // the crossing after the legal ones
	Boards    bool          `json:"boards"`            // the refused load is there, with the boat
}

// maxWay is the longest optimal plan, in crossings, that an abridged game follows off the diagram.
const maxWay = 5000

func (t *tables) keepsToDiagram() bool { return t.Abridged && len(t.g.Path()) > maxWay+1 }

// addPlan enters the highlighted plan, and makes an optimal plan the hints from
// the start, so that they keep to real names and to the figure's plan.
func (t *tables) addPlan(ctx context.Context) error {
	if t.d.NoPlan {
		return nil
	}
	path := t.g.Path()
	if t.keepsToDiagram() {
		path = path[:len(model.Indexes(t.d, path))]
	}
	best, cut := t.walk(t.g.Crossings(path))
	from := 0
	for _, m := range best {
		if t.Positions[from].Hint = &m; t.Abridged {
			t.allow(from, m)
		}
		from = m.to()
	}
	if t.d.Given == nil {
		t.Plan = Plan{Moves: best, Cut: cut || len(path) < len(t.g.Path())}
		return nil
	}
	given := slices.Collect(t.sel.Moves())
	t.Plan.Moves, t.Plan.Cut = t.walk(slices.Values(given))
	if f := t.d.Given.Fault; f != nil {
		given = append(given, f.Crossing)
	}
	grade, err := explain.GradeOn(ctx, t.g, given)
	if err == nil {
		t.Plan.Grade = t.grade(grade, given)
	}
	return err
}

// walk enters the positions along legal crossings from the start, while there is room.
func (t *tables) walk(crossings iter.Seq[puzzle.Crossing]) (moves []Move, cut bool) {
	moves, state := []Move{}, t.p.Start()
	for c := range crossings {
		if len(moves) == diagram.MaxStates || t.tooManyCounts() {
			return moves, true
		}
		c.Cost = t.p.Cost(c.Load, state.Memory)
		state = state.After(c)
		moves = append(moves, t.move(c, t.position(state)))
	}
	return moves, false
}

func (t *tables) grade(g *explain.Grade, plan puzzle.Plan) *Grade {
	grade := &Grade{Legal: g.Legal, Cost: g.Cost, Complete: g.Complete, Remaining: g.Remaining, DeadEnd: g.DeadEnd, Astray: g.Astray, Best: g.Best}
	if g.Better != nil {
		grade.Better = &[2]int{t.party(g.Better.Load), g.Better.To}
	}
	if g.Fault != nil && !g.UnsafeStart {
		c := plan[g.Legal]
		if g.Fault.Kind == puzzle.Malformed { // it can't be put into words
			c = puzzle.Crossing{To: g.Last.Boat}
		}
		grade.Refused = new(t.refusal(c, g.Fault))
		grade.Boards = !slices.Contains([]puzzle.FaultKind{puzzle.Malformed, puzzle.BoatElsewhere, puzzle.Absent}, g.Fault.Kind)
	}
	return grade
}

// addHints gives a hint to each position that has a way to the goal. An abridged
// game follows those ways off the diagram, one by one, while there is room.
func (t *tables) addHints(ctx context.Context) error {
	count := len(t.Positions)
	for i := range count {
		if err := progress.Report(ctx, "finding hints", i, count); err != nil {
			return err
		}
		for at := i; t.addHint(at); {
			at = t.Positions[at].Hint.to()
		}
	}
	return nil
}

// addHint reports whether a position lacked a hint, and has one now.
func (t *tables) addHint(i int) bool {
	here := t.Positions[i]
	if here.Hint != nil || here.Goal || here.ToGoal == nil {
		return false
	}
	leadsOn := func(id graph.ID, cost puzzle.Amount) bool {
		rest, ok := t.toGoal.Of(id)
		return ok && cost+rest == *here.ToGoal
	}
	for _, m := range here.Legal {
		if leadsOn(graph.ID(t.Positions[m.to()].ID), t.Costs[m.cost()]) {
			t.Positions[i].Hint = &m
			return true
		}
	}
	var way *graph.Edge // to a known position, if one will do
	for edge := range t.g.Out(graph.ID(here.ID)) {
		if _, known := t.firstOf[edge.To]; leadsOn(edge.To, edge.Cost) && (known || way == nil && t.hasRoom() && !t.keepsToDiagram()) {
			way = &edge
		}
	}
	if way == nil {
		return false
	}
	m := t.along(i, *way, nil)
	t.Positions[i].Hint = &m
	t.allow(i, m)
	return true
}
