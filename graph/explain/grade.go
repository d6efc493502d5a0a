package explain

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"rivercross/graph"
	"rivercross/graph/internal/effort"
	"rivercross/graph/internal/missing"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// Grade is a plan's legality, and how it compares with the best.
type Grade struct {
	proof.Run

	// Unsearched is why the puzzle could not be searched. If it is set, nothing
	// below is known.
	Unsearched *puzzle.LimitError

	Solvable  bool
	Optimum   puzzle.Amount
	Remaining puzzle.Amount // from Last to the nearest goal

	// Astray is the first crossing, from 1, after which the optimum can no longer
	// be met, or 0 if there is none. Better, if found, would have kept to it.
	Astray int
	Better *puzzle.Crossing

	p      *puzzle.Puzzle
	plan   puzzle.Plan
	before puzzle.State // the crossing that went astray
	loss   puzzle.Amount
}

// GradePlan judges a plan, and then compares it with the optimum if the puzzle
// can be searched within limits. Legality never depends on the search.
func GradePlan(ctx context.Context, p *puzzle.Puzzle, plan puzzle.Plan, limits graph.Options) (*Grade, error) {
	if p == nil {
		return nil, missing.ErrPuzzle
	}
	grade := &Grade{Run: proof.Replay(p, plan), p: p, plan: plan}
	if grade.UnsafeStart {
		return grade, nil
	}
	g, err := graph.Build(ctx, p, limits)
	if err == nil {
		err = grade.compare(ctx, g)
	}
	if limit, ok := errors.AsType[*puzzle.LimitError](err); ok {
		return &Grade{Run: grade.Run, Unsearched: limit, p: p, plan: plan}, nil
	}
	return grade, err
}

// GradeOn is [GradePlan] on a graph that is already built.
func GradeOn(ctx context.Context, g *graph.Graph, plan puzzle.Plan) (*Grade, error) {
	if g == nil {
		return nil, missing.ErrGraph
	}
	grade := &Grade{Run: proof.Replay(g.Puzzle(), plan), p: g.Puzzle(), plan: plan}
	return grade, grade.compare(ctx, g)
}

func (gr *Grade) compare(ctx context.Context, g *graph.Graph) error {
	if gr.Optimum, gr.Solvable = g.Optimum(); !gr.Solvable || gr.Complete && gr.Cost == gr.Optimum {
		return nil
	}
	toGoal, err := g.ToGoal(ctx)
	if err != nil {
		return err
	}
	remaining := func(s puzzle.State) puzzle.Amount { // every crossing can be undone, so there is a way
		id, _ := g.Find(s)
		distance, _ := toGoal.Of(id)
		return distance
	}
	gr.Remaining = remaining(gr.Last)
	s, spent := gr.p.Start(), puzzle.Amount(0)
	for i, c := range gr.plan[:gr.Legal] {
		next := s.After(c)
		spent += gr.p.Cost(c.Load)
		if loss := spent + remaining(next) - gr.Optimum; loss > 0 {
			gr.Astray, gr.before, gr.loss, gr.Better = i+1, s, loss, better(gr.p, s, remaining)
			break
		}
		s = next
	}
	return nil
}

// better finds a crossing from s along an optimal plan, if it can do so quickly.
func better(p *puzzle.Puzzle, s puzzle.State, remaining func(puzzle.State) puzzle.Amount) *puzzle.Crossing {
	here, tries := remaining(s), maxSurveyEffort/effort.OfJudging(p)/10
	for c := range p.Candidates(s) {
		if tries--; tries < 0 {
			break
		}
		if p.JudgeCrossing(s, c) == nil && c.Cost+remaining(s.After(c)) == here {
			return &c
		}
	}
	return nil
}

// Because says in a clause why the plan is illegal, or is empty if it is legal.
func (gr *Grade) Because() string {
	if gr.Fault == nil {
		return ""
	}
	if gr.Fault.Kind == puzzle.NoRoute && gr.plan[gr.Legal].To == gr.Last.Boat {
		return fmt.Sprintf("the %s stays %s, so this is no crossing", gr.p.Boat.Name, gr.p.Where(gr.Last.Boat))
	}
	return choose(gr.UnsafeStart, "the start is not allowed: ", "") + proof.Reason(gr.p, gr.Fault)
}

// Headline is the verdict in one sentence.
func (gr *Grade) Headline() string {
	p := gr.p
	switch {
	case gr.UnsafeStart:
		return "No plan is legal, since " + gr.Because() + "."
	case gr.Fault != nil:
		return fmt.Sprintf("Illegal at step %d: %s.", gr.Legal+1, gr.Because())
	case len(gr.plan) == 0 && !gr.Complete:
		return "Unfinished: the plan has no crossings, apart from any in # comments."
	case !gr.Complete:
		return fmt.Sprintf("Legal but unfinished: after %s it has not reached the goal.", p.Quantity(gr.Cost))
	case gr.Unsearched != nil:
		return fmt.Sprintf("Legal and complete, in %s.", p.Quantity(gr.Cost))
	case gr.Cost == gr.Optimum:
		return fmt.Sprintf("Legal, complete and optimal: %s.", p.Quantity(gr.Cost))
	}
	return fmt.Sprintf("Legal and complete, but not optimal: %s, which is %v more than the optimum of %v.", p.Quantity(gr.Cost), gr.Cost-gr.Optimum, gr.Optimum)
}

// Details is the paragraphs that follow the Headline.
func (gr *Grade) Details() []string {
	p := gr.p
	var details []string
	switch {
	case gr.UnsafeStart:
		return evidence(p, gr.Fault)
	case gr.Fault != nil:
		details = append(details, gr.illegalStep())
	case !gr.Complete:
		details = append(details, gr.shortfall())
	}
	switch {
	case gr.Unsearched != nil:
		details = append(details, fmt.Sprintf("The optimum is unknown, as the search is %v.", gr.Unsearched))
	case !gr.Solvable:
		details = append(details, "No plan can succeed: the puzzle has no solution. \"rivercross explain\" shows why.")
	case gr.Astray > 0:
		details = append(details, gr.wentAstray())
	case gr.Fault != nil:
		details = append(details, fmt.Sprintf("From before that step, the goal is %s away; the optimum is %v.", p.Quantity(gr.Remaining), gr.Optimum))
	case !gr.Complete && gr.Legal > 0:
		details = append(details, fmt.Sprintf("So far it keeps to an optimal plan, of %s.", p.Quantity(gr.Optimum)))
	}
	return details
}

func (gr *Grade) illegalStep() string {
	p, c, fault := gr.p, gr.plan[gr.Legal], gr.Fault
	text := fmt.Sprintf("Step %d takes %s from %s to %s, in the state %s.", gr.Legal+1, who(p, c.Load), placeName(p, c.From), placeName(p, c.To), label(p, gr.Last))
	if fault.Kind != puzzle.BrokenRule {
		return text
	}
	return fmt.Sprintf("%s That %s %s %s. %s", text, choose(fault.Place == c.From, "leaves", "puts"),
		who(p, fault.Party), p.Where(fault.Place), strings.Join(evidence(p, fault), " "))
}

func (gr *Grade) shortfall() string {
	p := gr.p
	text := "It stops at " + label(p, gr.Last)
	if away := newGauge(p, 0, len(p.Groups)).of(p, gr.Last); away > 0 {
		text += fmt.Sprintf(", with %d still to arrive.", away)
	} else {
		text += fmt.Sprintf(", but the %s must end %s.", p.Boat.Name, p.Where(p.Boat.Goal))
	}
	if gr.Solvable {
		text += fmt.Sprintf(" The goal is %s away.", p.Quantity(gr.Remaining))
	}
	return text
}

func (gr *Grade) wentAstray() string {
	p, c := gr.p, gr.plan[gr.Astray-1]
	if p.IsGoal(gr.before) {
		return fmt.Sprintf("It first goes astray at step %d: it had already reached the goal, and should have stopped.", gr.Astray)
	}
	text := fmt.Sprintf("It first goes astray at step %d. From %s it sends %s%s, after which the best total is %s, not %v.",
		gr.Astray, label(p, gr.before), who(p, c.Load), destination(p, c), p.Quantity(gr.Optimum+gr.loss), gr.Optimum)
	if gr.Better != nil {
		text += fmt.Sprintf(" An optimal plan sends %s%s there.", who(p, gr.Better.Load), destination(p, *gr.Better))
	}
	return text
}
