package view

import (
	"fmt"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
)

const (
	maxPlanNote   = 400 // bytes of a plan that a note spells out; twice that on a tall page
	maxPlanPeriod = 4   // crossings in a stretch that repeats
)

// SpelledPlan spells out the highlighted plan with its repeats folded, for figures
// that show no loads. It is empty if the whole plan would take too long.
func (f *Figure) SpelledPlan() string {
	if moves := f.Spelled(f.Diagram.WholePlan); moves != "" {
		return f.Say(words.NotePlan, moves)
	}
	return ""
}

// Spelled lists some crossings with their repeats folded. It is empty if that would take too long.
func (f *Figure) Spelled(plan puzzle.Plan) string {
	room := maxPlanNote
	if f.Page.Height >= f.Page.Width {
		room *= 2
	}
	var phrases []string
	for len(plan) > 0 {
		period, times := repeats(plan)
		phrase := f.moves(plan[:period])
		if times > 1 {
			phrase = fmt.Sprintf("%s\u00a0×\u00a0(%s)", f.Words.Number(times), phrase)
		}
		if room -= len(phrase) + 2; room < 0 {
			return ""
		}
		phrases, plan = append(phrases, phrase), plan[period*times:]
	}
	return f.Words.Clauses(phrases...)
}

// PlanNote is SpelledPlan with what its names stand for.
func (f *Figure) PlanNote() string {
	if plan := f.SpelledPlan(); plan != "" {
		return canvas.Sentences(plan, f.Diagram.Names.Key())
	}
	return ""
}

// A Cycle is some crossings that a plan repeats.
type Cycle struct {
	Period, Times int
	Moves         string
}

// MainCycle returns the cycle that makes up most of the highlighted plan, or else the zero Cycle.
func (f *Figure) MainCycle() Cycle {
	whole := len(f.Diagram.WholePlan)
	for plan := f.Diagram.WholePlan; 2*len(plan) > whole; {
		period, times := repeats(plan)
		if times > 1 && 2*period*times > whole {
			return Cycle{period, times, f.moves(plan[:period])}
		}
		plan = plan[period*times:]
	}
	return Cycle{}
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
func (f *Figure) moves(plan puzzle.Plan) string {
	moves := make([]string, len(plan))
	for i, c := range plan {
		moves[i] = words.Unbroken(f.Diagram.Names.Load(c.Load)) + "\u00a0" + f.Direction(c)
	}
	return f.Words.Clauses(moves...)
}

// Direction says where a crossing goes: "over", "back", or "to the island".
func (f *Figure) Direction(c puzzle.Crossing) string {
	switch {
	case len(f.Diagram.Puzzle.Places) > 2:
		return f.Say(words.ToPlace, f.Diagram.Names.Place(c.To))
	case c.From == f.Diagram.Puzzle.Boat.Start:
		return f.Say(words.Over)
	}
	return f.Say(words.Back)
}

// FaultNote says what is wrong with the user's plan, if anything is.
func (f *Figure) FaultNote() string {
	given := f.Diagram.Given
	if given == nil || given.Fault == nil {
		return ""
	}
	return f.RefusedNote(given.Legal+1, given.Fault)
}

// RefusedNote says why the crossing with the given number is refused.
func (f *Figure) RefusedNote(number int, r *model.Refusal) string {
	return f.Say(words.NoteRefused, number, f.moves(puzzle.Plan{r.Crossing}), canvas.Sentences(r.Because, r.Where))
}
