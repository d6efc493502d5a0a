package figure

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/scene"
)

// crossingKeys explains each style of line that the full look uses.
func (s *sheet) crossingKeys() []key {
	used, look := map[string]bool{}, s.fullLook()
	for i := range s.d.Crossings {
		used[look.crossing(i).style.line.Name] = true
	}
	t, best := s.theme, s.d.Best()
	plan, optimal, other := "a "+best+" plan", "on another "+best+" plan", "other crossing"
	if s.d.Given != nil {
		plan, optimal = "this plan, with its crossings numbered", "on a "+best+" plan"
	} else if s.d.Plans != nil && s.d.Plans.IsInt64() && s.d.Plans.Int64() == 1 {
		plan = "the " + best + " plan"
	}
	if s.d.Puzzle.Timed {
		other = "a fastest way into a state"
	}
	var keys []key
	for _, kind := range []struct {
		style crossingStyle
		text  string
	}{
		{t.crossings[diagram.Path], plan},
		{t.crossings[diagram.Optimal], optimal},
		{t.explored, "a legal crossing"},
		{t.crossings[diagram.Reachable], other},
		{t.detour, "other crossing"},
		{t.crossings[diagram.Unreachable], "legal, but out of reach"},
	} {
		if used[kind.style.line.Name] {
			keys = append(keys, lineKey(kind.style, kind.text))
		}
	}
	return keys
}

// stateKeys explains the marks inside a box, and then how to read the box.
func (t *stencil) stateKeys() []key {
	var keys []key
	if t.d.Reached > 0 {
		text, style := "crossings from the start", t.fullLook().state(0).style
		if unit := t.p.Unit; t.p.Timed && unit != "" {
			text = "least " + unit + " from the start"
		} else if t.p.Timed {
			text = "least time from the start"
		}
		keys = append(keys, key{t.distanceBadge("0", scene.Point{}, style), text})
	}
	if t.form != tupleForm {
		boat := t.boat(t.p, scene.Point{}, t.theme.text)
		keys = append(keys, key{[]scene.Item{boat}, "where the " + t.p.Boat.Name + " is"})
	}
	return keys
}

// reading says how to read a box.
func (t *stencil) reading() string {
	var places []string
	for place := range t.p.Places {
		places = append(places, t.notation.place(place))
	}
	text := "A box shows " + list(places) + "."
	if t.form == tupleForm {
		text = t.tupleReading()
	}
	if t.d.Merged {
		text += " It stands for all states that differ only by renaming."
	}
	return strings.TrimSpace(text + " " + t.cast())
}

func (t *stencil) tupleReading() string {
	var counted []string
	for _, group := range t.p.Groups {
		counted = append(counted, group.Symbol)
	}
	var places []string
	for place := range len(t.p.Places) - 1 {
		places = append(places, t.p.Where(place))
	}
	return fmt.Sprintf("A box counts %s %s, then says where the %s is.", list(counted), list(places), t.p.Boat.Name)
}

// legendFor returns the legend of a figure whose loads are written from a role up.
func (d *detail) legendFor(least diagram.Role) panel {
	keys := slices.Concat(d.crossingKeys(), d.refusals.keys(), d.stateKeys())
	if d.neutral && d.d.States[len(d.d.States)-1].Role == diagram.Unreachable {
		keys = append(keys, boxKey(d.theme.states[diagram.Unreachable].box, "cannot be reached"))
	}
	keys = append(keys, key{text: d.reading()}, key{text: d.crossingReading(least)})
	keys = slices.DeleteFunc(keys, func(k key) bool { return k.text == "" })
	if d.keys != nil {
		keys = d.keys(keys)
	}
	return d.legend(keys, d.loadNote(least), d.refusals.note(), d.d.Omitted)
}

// crossingReading says how to read a line.
func (d *detail) crossingReading(least diagram.Role) string {
	switch {
	case len(d.d.Crossings) == 0:
		return ""
	case least == noLoads:
		return "Every crossing can be undone."
	case d.p.Timed && d.brief:
		return "A line shows the time it takes, either way."
	case d.p.Timed:
		return "A line shows who crosses, either way, and the time it takes."
	case d.ferryman() >= 0:
		return fmt.Sprintf("A line shows what the %s takes, either way.", d.p.Groups[d.ferryman()].Name)
	}
	return "A line shows who crosses, either way."
}

// maxSpelled is the longest plan that a note spells out.
const maxSpelled = 40

// loadNote says which loads were left off the lines, if any.
func (d *detail) loadNote(least diagram.Role) string {
	if !slices.ContainsFunc(d.d.Crossings, func(c diagram.Crossing) bool { return c.Role < least }) {
		return ""
	}
	switch least {
	case diagram.Reachable:
		return "Dashed lines have their loads left out."
	case diagram.Optimal:
		return "Only the arrows have their loads shown."
	case diagram.Path:
		return "Only the thick arrows have their loads shown."
	}
	if len(d.d.Plan) == 0 || len(d.d.Plan) > maxSpelled || d.keys != nil {
		return "Loads are left out."
	}
	var loads []string
	for _, c := range d.d.Plan {
		loads = append(loads, strings.ReplaceAll(d.load(c.Load), " ", "\u00a0"))
	}
	return "Loads are left off the lines; the plan's are " + strings.Join(loads, ", ") + "."
}

// explainOutcome writes the subtitle: why a user's plan fails, or why all plans do.
func (s *sheet) explainOutcome() {
	sentences := s.d.Reason
	if given := s.d.Given; given != nil && given.Fault != nil {
		fault := given.Fault
		sentences = append([]string{fmt.Sprintf("Crossing %d (%s) is illegal: %s.", len(s.d.Plan)+1,
			s.d.Puzzle.Words(fault.Load), strings.TrimSpace(fault.Because+" "+fault.Where))}, sentences...)
	}
	if s.subtitle == "" && s.keys == nil {
		s.subtitle = strings.Join(sentences, " ")
	}
}
