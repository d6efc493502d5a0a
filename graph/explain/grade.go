package explain

import (
	"context"
	"errors"

	"rivercross/graph"
	"rivercross/graph/internal/effort"
	"rivercross/graph/internal/missing"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// Grade is a plan's legality, and how it compares with the best.
type Grade struct {
	proof.Run
	Plan puzzle.Plan

	// Unsearched is why the puzzle could not be searched. If it is set, nothing
	// below is known.
	Unsearched *puzzle.LimitError

	Solvable  bool
	Optimum   puzzle.Amount
	Remaining puzzle.Amount // from Last to the nearest goal
	DeadEnd   bool          // no goal can be reached from Last, so Remaining means nothing

	// Astray is the first crossing, from 1, after which the optimum can no longer
	// be met, or 0 if there is none. It is made from Before. Better, if found,
	// would have kept to the optimum.
	Astray int
	Before puzzle.State
	Better *puzzle.Crossing
	Best   puzzle.Amount // the least total after that crossing, or 0 if it leads to a dead end
}

// GradePlan judges a plan, and then compares it with the optimum if the puzzle
// can be searched within limits. Legality never depends on the search.
func GradePlan(ctx context.Context, p *puzzle.Puzzle, plan puzzle.Plan, limits graph.Options) (*Grade, error) {
	return NewGrader(p, limits).Grade(ctx, plan)
}

// GradeOn is [GradePlan] on a graph that is already built.
func GradeOn(ctx context.Context, g *graph.Graph, plan puzzle.Plan) (*Grade, error) {
	if g == nil {
		return nil, missing.ErrGraph
	}
	return (&Grader{p: g.Puzzle(), g: g}).Grade(ctx, plan)
}

// A Grader grades any number of plans with one search. It is not safe for
// concurrent use.
type Grader struct {
	p      *puzzle.Puzzle
	limits graph.Options
	g      *graph.Graph
	toGoal *graph.Distances
	limit  *puzzle.LimitError // that a search has met
}

// NewGrader searches nothing until it is asked for a grade. It then merges
// interchangeable members whatever limits says, as that changes no distance.
func NewGrader(p *puzzle.Puzzle, limits graph.Options) *Grader {
	limits.Symmetry = true
	return &Grader{p: p, limits: limits}
}

// Grade is [GradePlan] for the grader's puzzle.
func (gr *Grader) Grade(ctx context.Context, plan puzzle.Plan) (*Grade, error) {
	if gr.p == nil {
		return nil, missing.ErrPuzzle
	}
	run := proof.Replay(gr.p, plan)
	grade := &Grade{Run: run, Plan: plan}
	if run.UnsafeStart {
		return grade, nil
	}
	err := gr.compare(ctx, grade)
	if errors.As(err, &gr.limit) {
		return &Grade{Run: run, Plan: plan, Unsearched: gr.limit}, nil
	}
	return grade, err
}

// search builds the graph, and if need be the distances to the goal, once each.
func (gr *Grader) search(ctx context.Context, backward bool) (err error) {
	switch {
	case gr.g != nil && (!backward || gr.toGoal != nil):
	case gr.limit != nil:
		return gr.limit
	case backward:
		gr.toGoal, err = gr.g.ToGoal(ctx)
	default:
		gr.g, err = graph.Build(ctx, gr.p, gr.limits)
	}
	return err
}

func (gr *Grader) compare(ctx context.Context, grade *Grade) error {
	if err := gr.search(ctx, false); err != nil {
		return err
	}
	if grade.Optimum, grade.Solvable = gr.g.Optimum(); !grade.Solvable || grade.Complete && grade.Cost == grade.Optimum {
		return nil
	}
	if err := gr.search(ctx, true); err != nil {
		return err
	}
	remaining, alive := gr.remaining(grade.Last)
	grade.Remaining, grade.DeadEnd = remaining, !alive
	s, spent := gr.p.Start(), puzzle.Amount(0)
	for i, c := range grade.Plan[:grade.Legal] {
		next := s.After(c)
		spent += gr.p.Cost(c.Load, s.Memory)
		if remaining, alive := gr.remaining(next); !alive || spent+remaining > grade.Optimum {
			if grade.Astray, grade.Before, grade.Better = i+1, s, gr.better(s); alive {
				grade.Best = spent + remaining
			}
			break
		}
		s = next
	}
	return nil
}

func (gr *Grader) remaining(s puzzle.State) (puzzle.Amount, bool) {
	id, _ := gr.g.Find(s) // an unsafe state gets an ID that has no distance
	return gr.toGoal.Of(id)
}

// better finds a crossing from s along an optimal plan, if it can do so quickly.
// It asks the judge, since an edge of a merged graph names no members of s.
func (gr *Grader) better(s puzzle.State) *puzzle.Crossing {
	here, _ := gr.remaining(s)
	const mostEffort = effort.Second / 20
	tries := mostEffort / effort.OfJudging(gr.p)
	for c := range gr.p.Candidates(s) {
		if tries--; tries < 0 {
			break
		}
		if !gr.p.Allows(s, c) {
			continue
		}
		if there, alive := gr.remaining(s.After(c)); alive && c.Cost+there == here {
			return &c
		}
	}
	return nil
}
