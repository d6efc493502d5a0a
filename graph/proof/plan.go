// Package proof reads and checks plans and proofs. It uses only the puzzle's
// plain judge, never the search, so a fault in the search cannot hide here.
//
// A proof labels states with their distance from the start. If the labels are
// closed under legal crossings, and each is the least that its neighbours
// allow, then they are the true distances of all the reachable states: the
// least label on a goal is the optimum, and there is no solution if no goal is
// labelled, or if that label is past the deadline.
package proof

import (
	"errors"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rivercross/graph/internal/effort"
	"rivercross/graph/internal/missing"
	"rivercross/graph/notation"
	"rivercross/graph/proof/internal/answer"
	"rivercross/graph/puzzle"
)

// maxPlanBytes is the size of the largest plan that ReadPlan takes.
const maxPlanBytes = 32 << 20

// maxReplayEffort bounds the judging of a plan to a few seconds.
const maxReplayEffort = 3 * effort.Second

// ReadPlan reads a plan for p in any of its written forms. Text that is not
// understood, that contradicts itself or that can be read in two ways gives
// puzzle.Errors in the file called name. An illegal plan is no error.
func ReadPlan(p *puzzle.Puzzle, name string, r io.Reader) (puzzle.Plan, error) {
	a, err := ReadAnswer(p, name, r)
	return a.Plan, err
}

// Answer is what was found in a text.
type Answer struct {
	Plan       puzzle.Plan
	PassedOver int // lines before and after the plan
}

// ReadAnswer is [ReadPlan], and also says how much of the text is not the plan.
func ReadAnswer(p *puzzle.Puzzle, name string, r io.Reader) (Answer, error) {
	if p == nil {
		return Answer{}, missing.ErrPuzzle
	}
	var text strings.Builder
	limit := &puzzle.LimitError{What: "bytes in a plan", Limit: maxPlanBytes, WayOut: "write it in symbols, a crossing a line"}
	if _, err := io.Copy(&text, decoded(r, limit)); err != nil {
		return Answer{}, err
	}
	plan, outside, err := answer.Read(notation.New(p, notation.Options{}), text.String())
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.File, fault.Line, fault.Column = name, max(fault.Line, 1), 1
		return Answer{}, puzzle.Errors{fault}
	}
	if err != nil {
		return Answer{}, err
	}
	if err := checkReplayable(p, plan); err != nil {
		return Answer{}, err
	}
	for i, cost := range costs(p, plan) {
		plan[i].Cost = cost
	}
	return Answer{plan, outside}, nil
}

// costs yields what each crossing of a plan really costs.
func costs(p *puzzle.Puzzle, plan puzzle.Plan) iter.Seq2[int, puzzle.Amount] {
	return func(yield func(int, puzzle.Amount) bool) {
		s := p.Start()
		for i := 0; i < len(plan) && yield(i, p.Cost(plan[i].Load, s.Memory)); i++ {
			s.Make(plan[i])
		}
	}
}

func checkReplayable(p *puzzle.Puzzle, plan puzzle.Plan) error {
	if most := maxReplayEffort / effort.OfJudging(p); int64(len(plan)) > most {
		return &puzzle.LimitError{What: "crossings in a plan for this puzzle", Limit: most, WayOut: "check a smaller case"}
	}
	var total puzzle.Amount
	for _, cost := range costs(p, plan) {
		if total += cost; total > maxAmount {
			return &puzzle.LimitError{What: "as the cost of a plan", Limit: int64(maxAmount / puzzle.One), WayOut: "use a larger unit of time"}
		}
	}
	return nil
}

// maxAmount leaves room to add any two amounts.
const maxAmount puzzle.Amount = 1<<62 - 1

// decoded gives r's text as UTF-8, and fails with limit once r has passed it.
func decoded(r io.Reader, limit *puzzle.LimitError) io.Reader {
	return transform.NewReader(&limitedReader{r, limit.Limit, limit}, unicode.BOMOverride(transform.Nop))
}

type limitedReader struct {
	io.Reader
	left  int64
	limit error
}

func (r *limitedReader) Read(buf []byte) (int, error) {
	n, err := r.Reader.Read(buf)
	if r.left -= int64(n); r.left < 0 {
		return 0, r.limit
	}
	return n, err
}

// Run is what happens when a plan is followed up to its first fault.
type Run struct {
	Legal int           // how many crossings were made
	Cost  puzzle.Amount // of those
	Last  puzzle.State  // where they lead

	// Fault is what is wrong with crossing number Legal+1, or with the start if
	// UnsafeStart is set. It is nil if the whole plan is legal.
	Fault       *puzzle.Fault
	UnsafeStart bool

	Complete bool // the plan is legal and ends at a goal

	start puzzle.State
	made  puzzle.Plan
}

// Replay follows plan from the start. It works out each cost for itself.
func Replay(p *puzzle.Puzzle, plan puzzle.Plan) Run {
	run := Run{Last: p.Start(), start: p.Start()}
	if run.Fault = p.JudgeState(run.Last); run.Fault != nil {
		run.UnsafeStart = true
		return run
	}
	for _, c := range plan {
		if run.Fault = p.JudgeCrossing(run.Last, c); run.Fault != nil {
			break
		}
		total := run.Cost + p.Cost(c.Load, run.Last.Memory)
		if run.Fault = p.JudgeTotal(c.Load, total); run.Fault != nil {
			break
		}
		run.Last.Make(c)
		run.Cost = total
		run.Legal++
	}
	run.made = plan[:run.Legal]
	run.Complete = run.Fault == nil && p.IsGoal(run.Last)
	return run
}

// States yields the start, then the state after each crossing that was made.
func (r Run) States() iter.Seq[puzzle.State] {
	return func(yield func(puzzle.State) bool) {
		s := r.start.Clone()
		for i := 0; yield(s) && i < len(r.made); i++ {
			s = s.After(r.made[i])
		}
	}
}
