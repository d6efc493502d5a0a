package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
)

// A convention is something that a text leaves open, and that holds throughout it.
type convention int

const (
	fieldOrder convention = iota // of the groups in a tuple
	boatField                    // last, between the banks, or first
	farCounted                   // counts are of the second place
	mirrored                     // the writer's left is the puzzle's right
	listing                      // a bare "MMC" is a bank, or else a load
	tupleLoads                   // a tuple is a load and its direction, or else a state
	boatCounts                   // what is beside such a load is the number of its crossing
	pointing                     // "right: MC" is a crossing, not a bank
	cut                          // where a bare list is parted into crossings
	moment                       // that the banks beside a crossing describe
	cargo                        // the only rower is never named with a passenger
	conventions
)

// choices are one way through all that a text leaves open. Way 0 is always the usual one.
type choices struct {
	taken   []choice
	next    int
	settled [conventions]int // 1 more than the way, once asked
	frozen  bool             // the plan has failed, so later choices cannot mend it
}

type choice struct{ way, ways int }

func (c *choices) choose(ways int) int {
	if c.next == len(c.taken) && c.frozen {
		return 0
	} else if c.next == len(c.taken) {
		c.taken = append(c.taken, choice{0, ways})
	}
	c.next++
	return c.taken[c.next-1].way
}

// either gives the usual answer, or on another reading the opposite.
func (c *choices) either(usual bool) bool { return usual == (c.choose(2) == 0) }

// way settles a convention when it is first needed.
func (c *choices) way(of convention, ways int) int {
	if c.settled[of] == 0 {
		c.settled[of] = 1 + c.choose(ways)
	}
	return c.settled[of] - 1
}

// following gives the next choices to try, depth first, or nil after the last.
func (c *choices) following() []choice {
	for i, last := range slices.Backward(c.taken) {
		if last.way+1 < last.ways {
			return append(slices.Clone(c.taken[:i]), choice{last.way + 1, last.ways})
		}
	}
	return nil
}

// read follows a run in one way after another, until one gives a solution.
func (s *scanner) read(r run) (best *reading) {
	const mostWays, eventEffort = 3000, 200
	text, sequence := s.scriptOf(r), (*reading)(nil)
	for tries, taken := 0, []choice{}; taken != nil && s.source.effort >= 0; tries++ {
		next := &reading{lexicon: s.lexicon, script: text, choices: choices{taken: taken}, state: s.p.Start()}
		next.err = next.follow(tries > 0)
		next.complete = next.err == nil && next.fault == nil && s.p.IsGoal(next.state)
		text.furthest = max(text.furthest, next.legal)
		s.source.effort -= int64(min(tries, 1)*(len(next.events)+next.followed))*eventEffort + int64(len(next.plan))*effort.OfJudging(s.p)
		if next.complete && next.settled[fieldOrder] > 1 { // even if only the talk was in its way, the usual order stands
			best = cmp.Or(sequence, best)
		} else if next.isSequence() && next.plan != nil {
			sequence = cmp.Or(sequence, next)
		}
		if best, taken = better(best, next), next.following(); next.complete {
			break
		} else if tries == mostWays {
			best.err, taken = cmp.Or(best.err, text.steps[0].because("there are too many ways to read the plan that starts here", hintRemarks)), nil
		}
	}
	if err := s.checkNumbers(r); err != nil && best != nil && (best.err == nil || best.err.line > err.line) {
		best.err, best.complete = err, false
	}
	return best
}

// better picks between the best reading so far and a less usual one. That is taken
// only if the best is not even a sequence of moves, or rests on a guess.
func better(best, r *reading) *reading {
	switch {
	case best == nil:
		return r
	case !r.complete:
		isSound := best.err == nil && (best.made > 1 || best.started || len(r.plan) < 2)
		if isSound || r.speculative || r.settled[cut] > 1 || r.err == nil && r.broken || r.extent() <= best.extent() {
			return best
		}
	case !best.isSequence() || r.plan == nil || best.plan == nil:
	case r.settled[fieldOrder] > 1 || !r.speculative && best.doubtWords() == nil:
		hint := "put each crossing on a line of its own, and name all who are aboard"
		if r.settled[fieldOrder] > 0 {
			hint = "if the second is meant, give " + r.template()
		}
		best.err = twoWays(r.sources[0].line, "the plan", "as usual, where "+best.outline(r), "as a solution, where "+r.outline(best), hint)
		return best
	}
	return r
}

// isSequence reports whether the reading is a sequence of moves, legal or not.
func (r *reading) isSequence() bool { return r.err == nil && !r.broken }

// extent is how far it is one.
func (r *reading) extent() int { return max(r.made, math.MaxInt*one(r.isSequence())) }

// outline shows the plan where it parts from another.
func (r *reading) outline(other *reading) string {
	i := sharedStart(r.plan, other.plan)
	if i == len(r.plan) {
		return fmt.Sprintf("there is no crossing %d", i+1)
	}
	return fmt.Sprintf("crossing %d takes %s to %s", i+1, r.n.Words(r.plan[i].Load), r.n.PlaceName(r.plan[i].To))
}

func sharedStart(a, b puzzle.Plan) (n int) {
	for n < min(len(a), len(b)) && a[n].From == b[n].From && a[n].To == b[n].To && slices.Equal(a[n].Load, b[n].Load) {
		n++
	}
	return n
}
