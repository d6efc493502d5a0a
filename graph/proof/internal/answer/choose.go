package answer

import (
	"cmp"
	"fmt"
	"slices"

	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
)

// A convention is something that a text leaves open, and that holds throughout it.
type convention int

const (
	fieldOrder convention = iota // of the groups in a tuple
	boatField                    // last, first, or between the banks
	farCounted                   // counts are of the second place
	mirrored                     // the writer's left is the puzzle's right
	listing                      // a bare "MMC" is a bank, or else a load
	pictures                     // lists side by side are the banks, or else a load and a bank
	tupleLoads                   // a tuple is a state, or else a load and its direction
	pointing                     // "right: MC" is a bank, or else a crossing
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

// choose returns the way that this reading takes at its next choice.
func (c *choices) choose(ways int) int {
	if c.next++; c.next > len(c.taken) {
		c.taken = append(c.taken, choice{0, ifElse(c.frozen, 1, ways)})
	}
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
func (s *scanner) read(text *run) (best *reading) {
	const mostWays, eventEffort = 3000, 200
	text.findOdd()
	text.noteHabits(s.lexicon)
	var sequence *reading // the first that is a sequence of moves
	for tries, taken := 0, []choice{}; taken != nil && (tries == 0 || s.effort <= maxEffort); tries++ {
		next := &reading{lexicon: s.lexicon, run: text, choices: choices{taken: taken}}
		next.err = next.follow(tries > 0)
		next.complete = next.err == nil && next.fault == nil && s.p.IsGoal(next.state) && next.skipped <= text.head
		text.furthest = max(text.furthest, next.legal)
		s.effort += int64(min(tries, 1)*len(next.events))*eventEffort + int64(len(next.plan))*effort.OfJudging(s.p)
		if sequence == nil && next.isSequence() && next.plan != nil {
			sequence = next
		} else if sequence != nil && next.complete && next.settled[fieldOrder] > 1 {
			best = sequence // even if a title was in its way, the usual order stands
		}
		best, taken = better(best, next), next.following()
		mayHaveTitle := next.oddStep != nil && next.skipped < text.head && (!next.implied || !next.started) // read as steps
		if next.complete && !mayHaveTitle {
			break
		}
		if tries == mostWays {
			best.err = cmp.Or(best.err, text.steps[0].because("there are too many ways to read the plan that starts here", hintRemarks))
			break
		}
	}
	best.err = cmp.Or(s.checkNumbers(text), best.err)
	best.complete = best.complete && best.err == nil
	return best
}

// better picks between the best reading so far and a less usual one. That is taken
// only if the best is not even a sequence of moves, or rests on a guess.
func better(best, r *reading) *reading {
	switch {
	case best == nil:
	case !r.complete:
		isSound := best.isSequence() || best.err == nil && (best.made > 1 || best.started || len(r.plan) < 2)
		dropsStep := r.skipped > r.head ||
			slices.ContainsFunc(r.steps[:r.skipped], func(p passage) bool { return some(p.events, crossing|boarding|unread) })
		farFetched := dropsStep || r.settled[cut] > 1 || r.settled[pointing] > 1
		getsFurther := r.isSequence() || r.err != nil && r.made > best.made
		if isSound || farFetched || !getsFurther {
			return best
		}
		r.overruled = cmp.Or(best.overruled, best.err)
	case sharedStart(best.plan, r.plan) == max(len(best.plan), len(r.plan)):
	case best.isSequence() && r.plan != nil && best.plan != nil && (r.settled[fieldOrder] > 1 || best.doubtWords() == nil):
		hint := "put each crossing on a line of its own, and name all who are aboard"
		if r.settled[fieldOrder] > 0 {
			hint = "if the second is meant, give " + r.template()
		}
		best.err = best.twoWays(r, "the plan", "as usual", "as a solution", hint)
		return best
	}
	return r
}

// isSequence reports whether the reading is a sequence of moves, legal or not.
func (r *reading) isSequence() bool { return r.err == nil && !r.broken }

// twoWays names two readings of something, and shows where they part.
func (r *reading) twoWays(other *reading, what, first, second, hint string) error {
	i := sharedStart(r.plan, other.plan)
	outline := func(name string, plan puzzle.Plan) string {
		if i == len(plan) {
			return fmt.Sprintf("%s, where there is no crossing %d", name, i+1)
		}
		return fmt.Sprintf("%s, where crossing %d takes %s to %s", name, i+1, r.n.Words(plan[i].Load), r.n.PlaceName(plan[i].To))
	}
	readings := []string{outline(first, r.plan), outline(second, other.plan)}
	return &puzzle.Error{Line: other.steps[0].line, Message: what + " can be read in two ways:", Readings: readings, Hint: hint}
}

// sharedStart counts the crossings with which two plans begin alike.
func sharedStart(a, b puzzle.Plan) (n int) {
	for n < min(len(a), len(b)) && a[n].To == b[n].To && slices.Equal(a[n].Load, b[n].Load) {
		n++
	}
	return n
}
