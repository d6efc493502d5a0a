package view

import (
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
)

// ExplainOutcome writes the subtitle: why a user's plan fails, or why all plans do, or
// else how much of a large graph is reached. It speaks of refusals in bold only if the figure lists them.
func (f *Figure) ExplainOutcome(listed bool) {
	if f.Request.HideAnswer {
		return
	}
	d, fault := f.Diagram, ""
	if d.Given != nil && d.Given.Fault != nil {
		r := d.Given.Fault
		fault = f.Say(words.NoteIllegal, d.Given.Legal+1, d.Names.Words(r.Load), canvas.Sentences(r.Because, r.Where))
	}
	f.Subtitle = canvas.Sentences(fault, canvas.Sentences(d.Gist...), f.refusalSummary(listed))
	const countable = 36 // the most boxes that a reader can be left to count
	large := d.Safe > countable && len(d.States) == d.Safe && d.Reached < d.Safe
	if f.Subtitle == "" && listed && large && f.Page.Natural() && !f.NoTitle {
		f.Subtitle = f.Say(words.NoteReached, d.Reached, d.Nodes(d.Safe))
	}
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
