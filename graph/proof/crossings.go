package proof

import (
	"context"
	"runtime"
	"sync/atomic"

	"rivercross/graph/internal/cores"
	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// roundEffort is about how much is checked between looks at the results.
const roundEffort = effort.Second / 8

// A finding is what came of trying every crossing from one state.
type finding struct {
	legal, refused int64
	err            error
}

// checkCrossings checks states a round at a time, on all cores. It takes the
// findings in the file's order, so the verdict does not depend on the cores.
func (c *checker) checkCrossings(ctx context.Context) error {
	each := effort.OfJudging(c.p)
	var round []finding
	for done := 0; done < c.len(); {
		perState := each * (1 + (c.Legal+c.Refused)/int64(max(done, 1)))
		size := min(max(int(roundEffort/perState), runtime.GOMAXPROCS(0)), done+1, c.len()-done)
		round = append(round[:0], make([]finding, size)...)
		c.checkRound(ctx, done, round, maxStateEffort/each)
		for _, f := range round {
			c.Legal, c.Refused, done = c.Legal+f.legal, c.Refused+f.refused, done+1
			if f.err != nil {
				return f.err
			}
			tried := c.Legal + c.Refused
			if most := maxCheckEffort / each; tried*each > effort.Second && tried/int64(done) > most/int64(c.len()) {
				return &puzzle.LimitError{What: "crossings to try in a proof for this puzzle", Limit: most, WayOut: "prove a smaller case"}
			}
		}
		if err := progress.Report(ctx, "checking the proof", done, c.len()); err != nil {
			return err
		}
	}
	return nil
}

// checkRound fills round for the states from first on, at least as far as the
// first finding with an error.
func (c *checker) checkRound(ctx context.Context, first int, round []finding, most int64) {
	const parts = 64
	var failed atomic.Int64 // a part with an error, after which none is needed
	failed.Store(parts)
	size := len(round)/parts + 1
	new(cores.Team).Share((len(round)+size-1)/size, runtime.GOMAXPROCS(0), func(_, part int) {
		w := worker{checker: c, state: c.p.EmptyState()}
		for i := part * size; i < min((part+1)*size, len(round)) && int64(part) < failed.Load(); i++ {
			if round[i] = w.checkFrom(ctx, first+i, most); round[i].err != nil {
				failed.Store(int64(part))
			}
		}
	})
}

// A worker has room of its own to work in.
type worker struct {
	*checker
	state  puzzle.State
	room   []byte
	recent recent
}

// checkFrom tries every crossing from state i.
func (w *worker) checkFrom(ctx context.Context, i int, most int64) (f finding) {
	w.unpack(i, &w.state)
	for crossing := range w.p.Candidates(w.state) {
		switch tried := f.legal + f.refused; {
		case tried > most:
			f.err = &puzzle.LimitError{What: "crossings to try from one state of this puzzle", Limit: most, WayOut: "prove a case with a smaller boat"}
		case tried%reportEvery == reportEvery-1 && ctx.Err() != nil:
			f.err = ctx.Err()
		case w.p.Allows(w.state, crossing):
			f.legal, f.err = f.legal+1, w.checkArrival(i, crossing)
		default:
			f.refused, f.err = f.refused+1, w.checkFormulas(crossing)
		}
		if f.err != nil {
			break
		}
	}
	return f
}

// checkFormulas fails if a crossing is refused only for a fault in the puzzle's file.
func (w *worker) checkFormulas(crossing puzzle.Crossing) error {
	if w.p.Boat.Cost != nil || len(w.p.Memories) > 0 {
		if fault := w.p.JudgeCrossing(w.state, crossing); fault.Err != nil {
			return puzzle.Errors{fault.Err}
		}
	}
	return nil
}

// checkArrival checks the label that a legal crossing from state i leads to.
func (w *worker) checkArrival(i int, crossing puzzle.Crossing) error {
	var memory []int
	if w.state.Memory != nil {
		_, memory, _ = w.p.Outcome(crossing.Load, w.state.Memory)
	}
	w.room = appendKey(w.room[:0], w.state, crossing, memory)
	next, allowed := w.findRecent(&w.recent, w.room), w.distance[i]+crossing.Cost
	switch {
	case next < 0:
		return flawf("a state is left out: from %s, a legal crossing by %s leads to %s, which is not listed",
			w.name(i), w.names.Words(crossing.Load), w.names.State(w.state.After(crossing)))
	case w.distance[next] > allowed:
		return flawf("%s has distance %v, but a crossing by %s from %s, at distance %v, reaches it at %v",
			w.name(next), w.distance[next], w.names.Words(crossing.Load), w.name(i), w.distance[i], allowed)
	case w.distance[next] == allowed && !w.supported[next].Load():
		w.supported[next].Store(true)
	}
	return nil
}
