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
	maxPlanNote   = 500    // bytes of a plan that a note spells out
	maxStrip      = 60     // crossings
	maxPlanPeriod = 4      // crossings in a stretch that repeats
	maxPlanRead   = 20_000 // crossings that a note looks at
)

// planNote spells out the highlighted plan with its repeats folded, for figures
// that show no loads. It is empty if the whole plan would take too long.
func (s *sheet) planNote() string {
	length := len(s.sel.PathIDs()) - 1
	if length < 1 || length > maxPlanRead {
		return ""
	}
	n, plan, room := newNotation(s.sel.Puzzle, false), head(s.sel.Moves(), length), maxPlanNote
	var phrases []string
	for len(plan) > 0 {
		period, times := repeats(plan)
		phrase := n.moves(plan[:period])
		if times > 1 {
			phrase = fmt.Sprintf("%s\u00a0×\u00a0(%s)", diagram.Thousands(times), phrase)
		}
		if room -= len(phrase) + 2; room < 0 {
			return ""
		}
		phrases, plan = append(phrases, phrase), plan[period*times:]
	}
	return strings.TrimSpace("The plan: " + strings.Join(phrases, "; ") + ". " + n.loadCast())
}

// loadCast says what the symbols in loads stand for.
func (n notation) loadCast() string {
	n.unmerged = true
	return n.cast()
}

// planStrip returns the load and the direction of each of the plan's crossings, if
// it is short and each leads to the next column. Frames have none: it would tell the end.
func (s *sheet) planStrip() [][]string {
	if len(s.d.Path) > maxStrip || s.keys != nil {
		return nil
	}
	n := newNotation(s.d.Puzzle, false)
	var strip [][]string
	for i, state := range s.d.Path {
		if s.d.States[state].Column != i || i > len(s.d.Plan) {
			return nil
		}
		if i > 0 {
			c := s.d.Plan[i-1]
			direction := n.direction(c)
			if len(n.p.Places) > 2 {
				direction = "→" + n.shortPlace(c.To)
			}
			strip = append(strip, []string{n.load(c.Load), direction})
		}
	}
	return strip
}

// shortPlace is a place's symbol without a first word that all places share: "2" for "floor 2".
func (n notation) shortPlace(place int) string {
	word, _, _ := strings.Cut(n.p.Places[0], " ")
	if slices.ContainsFunc(n.p.Places, func(name string) bool { return !strings.HasPrefix(name, word+" ") }) {
		return n.p.PlaceSymbol(place)
	}
	return strings.TrimPrefix(n.p.Places[place], word+" ")
}

// stripKeys explains the strip.
func (s *sheet) stripKeys() []key {
	n := newNotation(s.d.Puzzle, false)
	text := "The plan's loads are above the axis"
	if len(n.p.Places) > 2 {
		text += fmt.Sprintf("; →%s is to %s", n.shortPlace(1), n.place(1))
	}
	return []key{{text: strings.TrimSpace(text + ". " + n.loadCast())}}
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
