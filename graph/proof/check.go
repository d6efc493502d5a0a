package proof

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"rivercross/graph/internal/effort"
	"rivercross/graph/internal/missing"
	"rivercross/graph/notation"
	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// Limits on the work of checking. The whole is estimated from its first part,
// so that a refusal comes early.
const (
	maxStateEffort = 2 * effort.Second
	maxCheckEffort = 100 * effort.Second
)

// Verdict is the result of checking a proof.
type Verdict struct {
	Holds   bool
	Because string // if it does not hold: the first flaw, and where it is
	Step    int    // the plan's crossing with that flaw, from 1; or 0
	Title   string // of the puzzle that the proof says it is for

	// What a proof that holds has shown.
	Solvable    bool
	Optimum     puzzle.Amount
	Late        bool // there is no solution only because Optimum is past the deadline
	UnsafeStart *puzzle.Fault

	// What was checked.
	States  int   // labelled states, each found to be safe and rightly labelled
	Legal   int64 // legal crossings from them, each found to lead to another
	Refused int64 // loads that the boat could take, but that break a rule
	Steps   int   // crossings of the plan
}

// Facts is how many separate things were checked: the start, each state's
// safety and label, each crossing from it, each step of the plan, and the goal.
func (v Verdict) Facts() int64 {
	if v.UnsafeStart != nil {
		return 1
	}
	return 2 + 2*int64(v.States) + v.Legal + v.Refused + int64(v.Steps)
}

// A flawError is a reason why a proof does not hold.
type flawError struct{ because string }

func (e *flawError) Error() string { return e.because }

func flawf(format string, args ...any) error { return &flawError{fmt.Sprintf(format, args...)} }

type checker struct {
	p     *puzzle.Puzzle
	names *notation.Notation
	claim
	Verdict
	supported []atomic.Bool // by state: its label is a neighbour's plus the crossing's cost
}

// Check verifies a proof for p, trusting nothing in it. A proof that does not
// hold is a Verdict; the error is for a file that is no proof, or past a limit.
func Check(ctx context.Context, p *puzzle.Puzzle, name string, r io.Reader) (Verdict, error) {
	if p == nil {
		return Verdict{}, missing.ErrPuzzle
	}
	c := &checker{p: p, names: notation.New(p, notation.Options{})}
	err := c.read(ctx, p, r)
	c.Title = c.title
	if foreign, ok := errors.AsType[*wire.ForeignError](err); ok {
		c.Because = "it is for another puzzle: " + foreign.Because
		return c.Verdict, nil
	}
	if limit, ok := errors.AsType[*puzzle.LimitError](err); ok {
		return c.Verdict, limit
	}
	if err != nil && ctx.Err() == nil {
		err = &puzzle.Error{File: name, Message: name + " is not a proof: " + wire.Describe(err), Hint: "a proof is what solve --proof FILE writes"}
	}
	if err == nil {
		err = c.verify(ctx)
	}
	if flaw, ok := errors.AsType[*flawError](err); ok {
		c.Because = flaw.because
		return c.Verdict, nil
	}
	c.Holds = err == nil
	return c.Verdict, err
}

func (c *checker) verify(ctx context.Context) error {
	if c.UnsafeStart = c.p.JudgeState(c.p.Start()); c.UnsafeStart != nil {
		if c.len() > 0 || len(c.plan) > 0 {
			return flawf("it lists states or crossings, but nothing can be reached, as the start is not allowed: %s", c.names.Reason(c.UnsafeStart))
		}
		return nil
	}
	for _, check := range []func(context.Context) error{c.checkStates, c.checkStart, c.checkCrossings, c.checkSupport, c.checkPlan} {
		if err := check(ctx); err != nil {
			return err
		}
	}
	return nil
}

// name says where state i is in the file, and which state it is.
func (c *checker) name(i int) string {
	s := c.p.EmptyState()
	c.unpack(i, &s)
	return fmt.Sprintf("state %d (%s)", i+1, c.names.State(s))
}

// checkStates checks that each state has the whole cast, is safe and is listed
// once, and finds the least label on a goal.
func (c *checker) checkStates(ctx context.Context) error {
	if most := maxCheckEffort / effort.OfJudging(c.p); int64(c.len()) > most {
		return &puzzle.LimitError{What: "states in a proof for this puzzle", Limit: most, WayOut: "prove a smaller case"}
	}
	s := c.p.EmptyState()
	for i, distance := range c.distance {
		c.unpack(i, &s)
		if err := c.checkCast(i, s); err != nil {
			return err
		}
		if fault := c.p.JudgeState(s); fault != nil {
			return flawf("%s is not allowed: %s", c.name(i), c.names.Reason(fault))
		}
		if c.p.IsGoal(s) && (!c.Solvable || distance < c.Optimum) {
			c.Solvable, c.Optimum = true, distance
		}
		if i%reportEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if c.Solvable && !c.p.InTime(c.Optimum) {
		c.Solvable, c.Late = false, true
	}
	if repeated := c.index(); repeated >= 0 {
		return flawf("%s is listed twice", c.name(repeated))
	}
	return nil
}

func (c *checker) checkCast(i int, s puzzle.State) error {
	for g, group := range c.p.Groups {
		count := 0
		for _, party := range s.At {
			count += party[g]
		}
		if count != group.Count {
			return flawf("it is for another puzzle: state %d has %d of %q, and this puzzle has %d", i+1, count, group.Name, group.Count)
		}
	}
	return nil
}

func (c *checker) checkStart(context.Context) error {
	s := c.p.Start()
	start := c.find(appendKey(nil, s, puzzle.Crossing{To: s.Boat}, s.Memory))
	if start < 0 {
		return flawf("the start (%s) is allowed, but is not listed", c.names.State(s))
	}
	if c.distance[start] != 0 {
		return flawf("%s is the start, so its distance is 0, not %v", c.name(start), c.distance[start])
	}
	c.supported = make([]atomic.Bool, c.len())
	c.supported[start].Store(true)
	return nil
}

// checkSupport makes sure that no label is too low. Costs are above zero, so a
// chain of supports falls all the way to the start.
func (c *checker) checkSupport(context.Context) error {
	for i := range c.supported {
		if !c.supported[i].Load() {
			return flawf("%s has distance %v, but no crossing from a listed state reaches it at that distance", c.name(i), c.distance[i])
		}
	}
	c.States = c.len()
	return nil
}

func (c *checker) checkPlan(context.Context) error {
	if err := checkReplayable(c.p, c.plan); err != nil {
		return err
	}
	run := Replay(c.p, c.plan)
	for i, cost := range costs(c.p, c.plan[:run.Legal]) {
		if crossing := c.plan[i]; cost != crossing.Cost {
			c.Step = i + 1
			return flawf("crossing %d of the plan costs %v, not %v", c.Step, cost, crossing.Cost)
		}
	}
	switch {
	case run.Fault != nil:
		c.Step = run.Legal + 1
		return flawf("crossing %d of the plan is illegal: %s", c.Step, c.names.Reason(run.Fault))
	case c.Late && len(c.plan) > 0:
		return flawf("it has a plan, but no goal is labelled within the deadline")
	case !c.Solvable && len(c.plan) > 0:
		return flawf("it has a plan, but no goal is labelled")
	case c.Solvable && !run.Complete:
		return flawf("a goal is labelled %v, but the plan stops at %s, which is no goal", c.Optimum, c.names.State(run.Last))
	case c.Solvable && run.Cost != c.Optimum:
		return flawf("the plan costs %v, but a goal is labelled %v", run.Cost, c.Optimum)
	}
	c.Steps = run.Legal
	return nil
}
