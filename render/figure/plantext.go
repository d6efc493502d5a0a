package figure

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
)

const (
	longPlanNote  = 340 // bytes of a plan that a note spells out
	shortPlanNote = 120
	maxPlanPeriod = 4      // crossings in a stretch that repeats
	maxPlanRead   = 20_000 // crossings that a note looks at
)

// planNote spells out the highlighted plan in about so many bytes, for figures
// that show no loads. Repeats are folded, and the end of a long plan is left out.
func (s *sheet) planNote(room int) string {
	plan, left := head(s.sel.Moves(), maxPlanRead), len(s.sel.PathIDs())-1
	if len(plan) == 0 {
		return ""
	}
	n := newNotation(s.sel.Puzzle, false)
	var phrases []string
	for len(plan) > 0 {
		period, times := repeats(plan)
		phrase := n.moves(plan[:period])
		if times > 1 {
			phrase = fmt.Sprintf("%s\u00a0×\u00a0(%s)", diagram.Thousands(times), phrase)
		}
		if room -= len(phrase) + 2; room < 0 && left > 1 {
			break
		}
		phrases, plan, left = append(phrases, phrase), plan[period*times:], left-period*times
	}
	if left > 0 {
		phrases = append(phrases, "and "+diagram.Count(left, "more crossing", "more crossings"))
	}
	if len(phrases) == 1 && left > 0 {
		return ""
	}
	return "The plan: " + strings.Join(phrases, "; ") + "."
}

// head collects the first crossings of a plan.
func head(moves iter.Seq[puzzle.Crossing], most int) puzzle.Plan {
	var plan puzzle.Plan
	for c := range moves {
		if len(plan) == most {
			break
		}
		plan = append(plan, c)
	}
	return plan
}

// repeats finds the stretch at the head of a plan whose repeats cover the most of it.
func repeats(plan puzzle.Plan) (period, times int) {
	period, times = 1, 1
	for length := 2; length <= maxPlanPeriod; length++ {
		end := length
		for end < len(plan) && plan[end].To == plan[end-length].To && slices.Equal(plan[end].Load, plan[end-length].Load) {
			end++
		}
		if count := end / length; count > 2 && count*length > period*times {
			period, times = length, count
		}
	}
	return period, times
}

// moves writes crossings as "CC over; C back".
func (n notation) moves(plan puzzle.Plan) string {
	moves := make([]string, len(plan))
	for i, c := range plan {
		moves[i] = strings.ReplaceAll(n.load(c.Load), " ", "\u00a0") + "\u00a0" + n.direction(c)
	}
	return strings.Join(moves, "; ")
}

// direction says where a crossing goes: "over", "back", or "to the island".
func (n notation) direction(c puzzle.Crossing) string {
	switch {
	case len(n.p.Places) > 2:
		return "to " + n.place(c.To)
	case c.From == n.p.Boat.Start:
		return "over"
	}
	return "back"
}

// faultNote says what is wrong with the user's plan, if anything is.
func (s *sheet) faultNote() string {
	given := s.sel.Given
	if given == nil || given.Fault == nil {
		return ""
	}
	return s.refusedNote(given.Legal+1, given.Fault)
}

func (s *sheet) refusedNote(number int, r *diagram.Refusal) string {
	move := newNotation(s.sel.Puzzle, false).moves(puzzle.Plan{r.Crossing})
	return fmt.Sprintf("Crossing %d, %s, is refused: %s.", number, move, strings.TrimSpace(r.Because+" "+r.Where))
}
