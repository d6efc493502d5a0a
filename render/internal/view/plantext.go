package view

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
)

const (
	maxPlanNote   = 400 // bytes of a plan that a note spells out; twice that on a tall page
	maxPlanPeriod = 4   // crossings in a stretch that repeats
)

// PlanNote spells out the highlighted plan with its repeats folded, for figures
// that show no loads. It is empty if the whole plan would take too long.
func (f *Figure) PlanNote() string {
	room := maxPlanNote
	if f.Page.Height >= f.Page.Width {
		room *= 2
	}
	var phrases []string
	for phrase := range f.PlanStretches() {
		if room -= len(phrase.Text) + 2; room < 0 {
			return ""
		}
		phrases = append(phrases, phrase.Text)
	}
	if phrases == nil {
		return ""
	}
	return canvas.Sentences(f.Say(words.NotePlan, strings.Join(phrases, "; ")), f.Diagram.Names.Key(false))
}

// A Stretch is the crossings of a plan from first up to end: a single one, or a stretch that repeats.
type Stretch struct {
	Text       string
	First, End int
}

// PlanStretches yields the whole of the highlighted plan, or nothing if it is very long.
func (f *Figure) PlanStretches() iter.Seq[Stretch] {
	return func(yield func(Stretch) bool) {
		plan := f.Diagram.WholePlan
		for first := 0; first < len(plan); {
			period, times := repeats(plan[first:])
			p := Stretch{f.moves(plan[first : first+period]), first, first + period*times}
			if times > 1 {
				p.Text = fmt.Sprintf("%s\u00a0×\u00a0(%s)", f.Words.Number(times), p.Text)
			}
			if first = p.End; !yield(p) {
				return
			}
		}
	}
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
		moves[i] = strings.ReplaceAll(f.Diagram.Names.Load(c.Load), " ", "\u00a0") + "\u00a0" + f.Direction(c)
	}
	return strings.Join(moves, "; ")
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
