package view

import (
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
)

// ExplainOutcome writes the subtitle: why a user's plan fails, or why all plans do.
// It speaks of refusals in bold only if the figure lists them.
func (f *Figure) ExplainOutcome(listed bool) {
	if f.Request.HideAnswer {
		return
	}
	var fault string
	if given := f.Diagram.Given; given != nil && given.Fault != nil {
		r := given.Fault
		fault = f.Say(words.NoteIllegal, given.Legal+1, f.Diagram.Names.Words(r.Load), canvas.Sentences(r.Because, r.Where))
	}
	f.Subtitle = canvas.Sentences(fault, canvas.Sentences(f.Diagram.Gist...), f.refusalSummary(listed))
	if f.Subtitle == "" && listed {
		f.Subtitle = f.reachSummary()
	}
}

// countable is the most boxes that a reader can be left to count.
const countable = 36

// reachSummary counts the states of a large, whole figure whose page has room to say so.
func (f *Figure) reachSummary() string {
	d := f.Diagram
	if d.Safe <= countable || d.Reached == d.Safe || len(d.States) < d.Safe || !f.Page.Natural() || f.NoTitle {
		return ""
	}
	return f.Say(words.NoteReached, d.Reached, d.Nodes(d.Safe))
}

// refusalSummary says how the refusals close in the reachable states of an impossible puzzle.
func (f *Figure) refusalSummary(listed bool) string {
	total, decisive := 0, 0
	for _, state := range f.Diagram.States {
		for _, r := range state.Refused {
			if total++; r.Blocks && listed {
				decisive++
			}
		}
	}
	if f.Diagram.Solvable || f.Diagram.Least != nil || f.Diagram.Reached < 2 || total < 2 || f.Diagram.Omitted != "" {
		return ""
	}
	summary := [...]words.Phrase{
		words.NoteAllRefused,
		words.NoteAllRefusedOneBold,
		words.NoteAllRefusedSomeBold,
	}[min(decisive, 2)]
	return f.Say(summary, f.Diagram.Nodes(f.Diagram.Reached), total)
}
