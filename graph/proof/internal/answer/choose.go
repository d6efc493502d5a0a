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
	fieldOrder  convention = iota // of the groups in a tuple
	boatField                     // last, first, or between the banks
	farCounted                    // counts are of the second place
	mirrored                      // the writer's left is the puzzle's right
	noise                         // words that name nobody are only layout
	rowerUnsaid                   // in "the goat crosses"
	cut                           // where a bare list is parted into crossings
	pictures                      // which lists side by side are the banks
	source                        // the series that gives the plan
	listing                       // it has loads, or else banks
	column                        // which cell of a row it takes
	conventions
)

// choices are one way through all that a text leaves open. Way 0 is always the usual one.
type choices struct {
	taken   []choice
	next    int
	step    int // that is being read
	reached int // the step of the first misfit or error, or else the last
	unusual int // how many of the ways are
	settled [conventions]int
	asked   [conventions]bool
}

type choice struct{ way, ways, step int }

// choose returns the way that this reading takes at its next choice.
func (c *choices) choose(ways int) int {
	if c.next++; c.next > len(c.taken) {
		c.taken = append(c.taken, choice{0, ways, c.step})
	}
	c.unusual += min(c.taken[c.next-1].way, 1)
	return min(c.taken[c.next-1].way, ways-1)
}

// either gives the usual answer, or on another reading the opposite.
func (c *choices) either(usual bool) bool { return usual == (c.choose(2) == 0) }

// way settles a convention when it is first needed.
func (c *choices) way(of convention, ways int) int {
	if !c.asked[of] {
		c.settled[of], c.asked[of] = c.choose(ways), true
		c.taken[c.next-1].step = 0
	}
	return c.settled[of]
}

// place reads one of a mention's places. Only the start of a plan can show that the writer's left is the puzzle's right.
func (r *reading) place(n int) int {
	switch {
	case n == near, n == far:
		return ifElse(n == near, r.p.Boat.Start, 1-r.p.Boat.Start)
	case n >= 0 && len(r.p.Places) == 2:
		return n ^ r.way(mirrored, 1+oneIf(len(r.plan) < 2))
	}
	return n
}

// counted gives the place of the bank that is written i-th.
func (r *reading) counted(i int) int { return i ^ r.way(farCounted, 1+oneIf(len(r.p.Places) == 2)) }

// read follows a run in one way after another, with ever more unusual choices, and returns the best.
// Only a choice that comes before a reading goes wrong can mend it.
func (s *scanner) read(text *run) (best *reading) {
	const mostWays, freeChoices = 600, 2
	var all []*reading
	for queue := []choices{{}}; len(all) < len(queue) && (best == nil || s.effort <= maxEffort); {
		from := queue[len(all)]
		r := s.try(text, from.taken)
		if best != nil && best.isSequence() && len(best.plan) > 2 && r.unusual > best.unusual+oneIf(!best.solves()) {
			break
		}
		if all = append(all, r); best == nil || r.isBetterThan(best) && (r.solves() || r.settled[fieldOrder] == 0) {
			best = r
		}
		for i := len(from.taken); i < len(r.taken) && !r.solves() && (r.unusual <= freeChoices || r.reached > from.reached); i++ {
			for way := 1; way < r.taken[i].ways && r.taken[i].step <= r.reached && len(queue) < mostWays; way++ {
				queue = append(queue, choices{taken: append(slices.Clone(r.taken[:i]), choice{way: way}), reached: r.reached})
			}
		}
	}
	best = best.orUsual(all)
	best.err = cmp.Or(text.checkNumbers(), best.err, best.rival(all))
	return best
}

// try follows a run in one way. An unusual way must first make sense of how a long run begins.
func (s *scanner) try(text *run, taken []choice) *reading {
	const mentionEffort = 200
	if opening := *text; taken != nil && len(text.steps) > reach {
		opening.steps, opening.mentioned = text.steps[:reach], 0
		if r := s.try(&opening, taken); !r.isSequence() {
			return r
		}
	}
	r := &reading{lexicon: s.lexicon, run: text, choices: choices{taken: slices.Clip(taken)}}
	if r.err = r.follow(); r.err == nil {
		r.err = r.audit()
	}
	s.effort += int64(oneIf(taken != nil)*len(r.mentions))*mentionEffort + int64(len(r.plan))*effort.OfJudging(s.p)
	return r
}

func (r *reading) solves() bool {
	return r.err == nil && r.fault == nil && r.run != nil && r.p.IsGoal(r.state)
}

// isSequence reports whether the reading is a sequence of moves, legal or not.
func (r *reading) isSequence() bool { return r.err == nil && r.misfits == 0 }

// score measures how much of a sequence of moves it is.
func (r *reading) score() int { return 2*(len(r.plan)-2*r.misfits) + oneIf(r.err == nil) }

func (r *reading) isBetterThan(other *reading) bool {
	return cmp.Or(oneIf(r.solves())-oneIf(other.solves()), oneIf(!r.solves())*(r.score()-other.score())) > 0
}

// orUsual gives up a reading that is no solution for the best on the usual conventions, unless its own are well borne out.
func (r *reading) orUsual(all []*reading) *reading {
	usual := all[0]
	for _, other := range all {
		usual = ifElse(other.settled == [conventions]int{} && other.isBetterThan(usual), other, usual)
	}
	furthest := slices.MaxFunc(all, func(a, b *reading) int { return a.legal - b.legal })
	isSound := r.misfits == 0 && len(r.plan) > 2 && (r.started || !r.ofStates)
	switch {
	case !r.solves() && furthest.legal > r.legal && furthest.settled[fieldOrder] != 0 && furthest.err == nil:
		r.err = cmp.Or(r.err, r.twoWays(furthest, "the plan", "as usual", "or else", "if the second is meant, give "+furthest.template()))
		return r
	case r.solves(), r.settled == usual.settled:
		return r
	case isSound && r.score() > usual.score()+4 && (r.err != nil || r.settled[column]+r.settled[noise] == 0):
		return r
	case r.isSequence() && usual.err == nil && !r.steps[0].listed && (len(r.plan) > 2 || r.settled[cut] > 0 || r.started && r.plan != nil):
		usual.err = usual.twoWays(r, "the plan", "as usual", "or else", hintLines)
	}
	return usual
}

// rival finds a sequence of moves that is a more usual reading than a solution, and would get another mark.
func (r *reading) rival(all []*reading) error {
	for _, other := range all {
		isRival := r.solves() && other.isSequence() && len(other.plan) >= min(3, len(r.plan)) && other.unusual < r.unusual+oneIf(other.solves())
		switch {
		case !isRival, other.solves() && other.spent == r.spent:
		case other.settled[fieldOrder] != r.settled[fieldOrder]:
			return other.twoWays(r, "the plan", "as usual", "as a solution", "if the second is meant, give "+r.template())
		case other.solves() || r.numbered || other.doubtWords() == nil:
			return other.twoWays(r, "the plan", "as usual", "as a solution", hintLines)
		}
	}
	return nil
}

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
