package answer

import (
	"cmp"
	"fmt"
	"slices"

	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
)

// A question is something that a text leaves open, and whose answer holds throughout it.
type question int

const (
	opener     question = iota // the passage at which the plan begins
	labels                     // whether numbers are relabelled
	looseWords                 // whether a clause with an unknown verb is a crossing
	supposed                   // whether "I would take the goat" always is
	twoLists                   // that hold everyone are banks, or a load and a bank
	offered                    // which is taken, of "the wolf or the cabbage"
	commas                     // whether they part crossings; from here on, the answers are the notation
	fieldOrder                 // of the groups in a tuple
	boatAt                     // last, first, or between the banks
	tupleLoads                 // whether what looks like a state is a load
	farCounted                 // counts are of the second place
	mirrored                   // the writer's left is the puzzle's right
	leader                     // the loads or the states
	column                     // the list in a row that is the load
	questions
)

// choices are one way through all that a text leaves open. Answer 0 is always the usual one.
type choices struct {
	answers, ways [questions]int
	unusual       int // how many answers are
}

// way returns this reading's answer to a question, and notes how many there are.
func (c *choices) way(q question, ways int) int {
	c.ways[q] = max(c.ways[q], ways)
	return min(c.answers[q], c.ways[q]-1)
}

// read follows a run in one way after another, the most usual first, and returns the best.
func (s *scanner) read(text *run) (best *reading) {
	const mostWays, mostUnusual = 600, 3
	var all []*reading
	for queue := []choices{{}}; len(all) < len(queue) && (best == nil || s.effort <= maxEffort); {
		if best != nil && best.isSequence() && len(best.plan) > 2 && queue[len(all)].unusual > best.unusual+2*oneIf(!best.solves()) {
			break
		}
		r := s.try(text, queue[len(all)])
		if all = append(all, r); best == nil || !best.solves() && (r.solves() || r.mayReplace(best, all[0])) {
			best = r
		}
		for q, ways := range r.ways {
			for way := 1; way < ways && r.answers[q] == 0 && r.unusual < mostUnusual && !r.solves() && len(queue) < mostWays; way++ {
				next := choices{answers: r.answers, unusual: r.unusual + 1}
				if next.answers[q] = way; !slices.Contains(queue, next) {
					queue = append(queue, next)
				}
			}
		}
	}
	best.err = cmp.Or(best.checkNumbers(), best.err, best.checkChoices(), best.rival(all))
	return best
}

// checkChoices accepts "the wolf or the cabbage" only if taking the latter each time gives as good a solution.
func (r *reading) checkChoices() error {
	i, latter := slices.IndexFunc(r.sources, func(m *mention) bool { return m.has(chosen) }), r.choices
	if latter.answers[offered] = 1; i < 0 {
		return nil
	}
	other := r.try(r.run, latter)
	refusal := r.sources[i].because(`"or" may change the plan, since the choices are not both solutions`, hintRemarks)
	return ifElse(r.solves() && other.solves() && other.spent == r.spent, nil, refusal)
}

// try follows a run in one way. An unusual way must first make sense of how a long run begins.
func (s *scanner) try(text *run, way choices) *reading {
	if head := *text; way.unusual > 0 && text.end-text.start > reach {
		head.end, head.mentioned = text.start+reach, 0
		if r := s.try(&head, way); r.fault != nil || r.plan == nil || r.err != nil {
			return r
		}
	}
	r := &reading{scanner: s, run: text, choices: way}
	if r.err = r.follow(); r.err == nil {
		r.err = r.audit()
	}
	s.effort += int64(len(r.plan)) * effort.OfJudging(s.p)
	return r
}

func (r *reading) solves() bool { return r.err == nil && r.fault == nil && r.p.IsGoal(r.state) }

// isSequence reports whether the reading is a sequence of moves, legal or not.
func (r *reading) isSequence() bool { return r.err == nil && r.misfits == 0 }

// score measures how much of a sequence of moves it is.
func (r *reading) score() int { return 2*(len(r.plan)-2*r.misfits) + oneIf(r.err == nil) }

// mayReplace reports whether r, which is no solution, is better than the best so far. An unusual notation must be well borne out.
func (r *reading) mayReplace(best, usual *reading) bool {
	isBorneOut := r.misfits == 0 && len(r.plan) > 2 && (r.started || !r.ofStates) && r.score() > usual.score()+4
	isHarmless := slices.Max(r.answers[commas:]) == 0 && (r.byNumber || r.answers[labels] == 0)
	isSetOff := r.unusual == 1 && r.answers[mirrored] == 1 && r.legal > best.legal && r.sources[0].what == list // "left | CC" sets off from the left
	mayBeMeant := isHarmless || (isBorneOut || isSetOff) && (usual.err != nil || usual.legal == 0)
	isBetter := isSetOff || r.score() > best.score() || isHarmless && r.err == nil && best.err != nil && len(r.plan) > len(best.plan)
	return isBetter && r.answers[fieldOrder] == 0 && (r.err == nil || usual.err != nil) && mayBeMeant
}

// rival finds another reading that may be meant: one that is plain and more usual than a solution, or that gets past a fault.
func (r *reading) rival(all []*reading) error {
	for _, other := range all {
		first, second, reordered := r, other, r.answers[fieldOrder] != other.answers[fieldOrder]
		chance := oneIf(!r.isOneList() && other.started == r.started) + oneIf(reordered || other.ofStates && !other.started) // legal by luck
		mayDiffer := other.first == r.first && (r.misfits > 0 || other.ofStates == r.ofStates) && !r.passages[r.first].listed
		swapsCase := r.singles && !r.byNumber && r.says&number != 0 && other.answers[labels] > 0 // only a solution bears that out
		mends := !swapsCase && r.fault != nil && mayDiffer && ifElse(other.fault == nil, len(other.plan) > chance, other.legal > r.legal+1 && other.answers[commas] == r.answers[commas])
		renumbers := r.byNumber && other.answers[labels] != r.answers[labels] && other.legal >= r.legal && sharedStart(r.plan, other.plan) < r.legal
		isRival := other.err == nil && (mends || renumbers && other.unusual <= r.unusual+1)
		if r.solves() {
			isPlain := other.isSequence() && len(other.plan) >= min(3, len(r.plan)) && (reordered || r.numbered || other.doubtWords() == nil)
			isRival, first, second = ifElse(other.solves(), other.spent != r.spent, isPlain && other.unusual < r.unusual), other, r
		}
		if isRival {
			return first.twoWays(second, "the plan", "as usual", ifElse(second.solves(), "as a solution", "otherwise"), second.hint(reordered))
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
	return &puzzle.Error{Line: r.passages[other.first].line, Message: what + " can be read in two ways:", Readings: readings, Hint: hint}
}

// sharedStart counts the crossings with which two plans begin alike.
func sharedStart(a, b puzzle.Plan) (n int) {
	for n < min(len(a), len(b)) && a[n].To == b[n].To && slices.Equal(a[n].Load, b[n].Load) {
		n++
	}
	return n
}
