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
	maxPlanNote   = 400    // bytes of a plan that a note spells out; twice that on a tall page
	maxPlanPeriod = 4      // crossings in a stretch that repeats
	maxPlanRead   = 20_000 // crossings that a note looks at
)

// planNote spells out the highlighted plan with its repeats folded, for figures
// that show no loads. It is empty if the whole plan would take too long.
func (s *sheet) planNote() string {
	n, room := newNotation(s.sel.Puzzle, false), maxPlanNote
	if s.page.Height >= s.page.Width {
		room *= 2
	}
	var phrases []string
	for phrase := range s.planPhrases() {
		if room -= len(phrase.text) + 2; room < 0 {
			return ""
		}
		phrases = append(phrases, phrase.text)
	}
	if phrases == nil {
		return ""
	}
	return strings.TrimSpace("The plan: " + strings.Join(phrases, "; ") + ". " + n.loadCast())
}

// A phrase is the crossings of a plan from first up to end: a single one, or a stretch that repeats.
type phrase struct {
	text       string
	first, end int
}

// planPhrases yields the whole of the highlighted plan, or nothing if it is very long.
func (s *sheet) planPhrases() iter.Seq[phrase] {
	return func(yield func(phrase) bool) {
		length := len(s.sel.PathIDs()) - 1
		if length < 1 || length > maxPlanRead {
			return
		}
		n, plan := newNotation(s.sel.Puzzle, false), head(s.sel.Moves(), length)
		for first := 0; first < len(plan); {
			period, times := repeats(plan[first:])
			p := phrase{n.moves(plan[first : first+period]), first, first + period*times}
			if times > 1 {
				p.text = fmt.Sprintf("%s\u00a0×\u00a0(%s)", diagram.Thousands(times), p.text)
			}
			if first = p.end; !yield(p) {
				return
			}
		}
	}
}

// loadCast says what the symbols in loads stand for.
func (n notation) loadCast() string {
	n.unmerged = true
	return n.cast()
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
