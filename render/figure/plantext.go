package figure

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
)

const (
	maxPlanText   = 230 // bytes of a plan that a note spells out
	maxPlanPeriod = 4   // crossings in a stretch that repeats
)

// planNote spells out the highlighted plan, for figures that show no loads.
// Repeats are folded, and the middle of a long plan is left out.
func (s *sheet) planNote() string {
	plan := s.sel.Plan()
	if len(plan) == 0 {
		return ""
	}
	n := newNotation(s.sel.Puzzle, false)
	var phrases []string
	for length := 0; len(plan) > 0; {
		period, times := repeats(plan)
		phrase := n.moves(plan[:period])
		if times > 1 {
			phrase = fmt.Sprintf("%s\u00a0×\u00a0(%s)", diagram.Thousands(times), phrase)
		}
		if length += len(phrase) + 2; length > maxPlanText && len(plan) > period {
			phrases = append(phrases, "and "+diagram.Count(len(plan), "more crossing", "more crossings"))
			break
		}
		phrases, plan = append(phrases, phrase), plan[period*times:]
	}
	return "The plan: " + strings.Join(phrases, "; ") + "."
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
