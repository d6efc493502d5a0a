package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// crossingKeys explains each style of line that the full look uses.
func (s *sheet) crossingKeys() []key {
	if s.opts.withholds(blankDistances) {
		return []key{lineKey(s.theme.crossings[diagram.Reachable], "a crossing")}
	}
	used, look := map[string]bool{}, s.fullLook()
	for i := range s.d.Crossings {
		used[look.crossing(i).style.line.Name] = true
	}
	t, best := s.theme, s.d.Best()
	plan, optimal, other := "a "+best+" plan", "on another "+best+" plan", "other crossing"
	if s.d.Given != nil {
		plan, optimal = "this plan", "on a "+best+" plan"
		if !t.solidDots && s.opts.View != viewLattice {
			plan += ", numbered"
		}
	} else if s.d.Plans != nil && s.d.Plans.IsInt64() && s.d.Plans.Int64() == 1 && !s.d.Merged {
		plan = "the " + best + " plan"
	}
	if s.d.Puzzle.Timed {
		other = "a fastest way into a state"
	} else if t.solidDots {
		other += " or state"
	}
	var keys []key
	for _, kind := range []struct {
		style crossingStyle
		state stateStyle
		text  string
	}{
		{t.crossings[diagram.Path], t.states[diagram.Path], plan},
		{t.crossings[diagram.Optimal], t.states[diagram.Optimal], optimal},
		{t.explored, t.reached, "a legal crossing"},
		{t.crossings[diagram.Reachable], t.states[diagram.Reachable], other},
		{t.detour, t.states[diagram.Reachable], "other crossing"},
		{t.crossings[diagram.Unreachable], t.states[diagram.Unreachable], "legal, but out of reach"},
	} {
		if !used[kind.style.line.Name] {
			continue
		}
		k := lineKey(kind.style, kind.text)
		if t.solidDots { // a dot's fill goes with its lines
			k.mark = append(k.mark, scene.Circle(scene.Point{}, largestDot, kind.state.box))
		}
		keys = append(keys, k)
	}
	return keys
}

// stateKeys explains how to read a box.
func (t *stencil) stateKeys() []key {
	var keys []key
	switch {
	case t.axis:
		keys = append(keys, key{[]scene.Item{t.centered("d", plain, t.theme.note, scene.Point{})}, "crossings from the start"})
	case t.time > 0:
		foot := boxKey(t.theme.states[diagram.Reachable].box, "below: "+cmp.Or(t.p.Unit, "time")+" from the start, at best")
		foot.mark = append(foot.mark, scene.Line(stroke("box rule", t.theme.muted, 0.4), scene.Pt(1-markWidth/2, 0), scene.Pt(markWidth/2-1, 0)))
		keys = append(keys, foot)
	case t.d.Reached > 0 && !t.opts.withholds(blankDistances):
		keys = append(keys, key{t.distanceBadge("0", scene.Point{}, t.fullLook().state(0).style), "crossings from the start"})
	}
	if t.form == tupleForm {
		return append(keys, key{text: t.tupleReading()})
	}
	var places []string
	for place := range t.p.Places {
		places = append(places, strings.TrimPrefix(t.place(place), "the "))
	}
	banks := boxKey(t.theme.states[diagram.Reachable].box, strings.Join(places, "\u00a0| "))
	for river, n := 1.0, float64(min(len(places), 5)); river < n; river++ {
		water := scene.Around(scene.Pt((river/n-0.5)*2*em, 0), 1.1*em/n, em-0.7)
		banks.mark = append(banks.mark, &scene.Box{Rect: water, Style: t.theme.states[diagram.Reachable].river})
	}
	boat := t.moored([]scene.Rect{scene.Around(scene.Pt(0.1*em, 0), 1.6*em, 1.1*em)}, 0, 0, t.theme.text)
	return append(keys, banks, key{boat, "where the " + t.p.Boat.Name + " is"})
}

func (t *stencil) tupleReading() string {
	var counted, places, initials []string
	for _, group := range t.p.Groups {
		counted = append(counted, group.Symbol)
	}
	if t.members != nil {
		counted = t.members
	}
	for place := range t.p.Places {
		places, initials = append(places, t.p.Where(place)), append(initials, t.p.PlaceSymbol(place))
	}
	return fmt.Sprintf("A state counts %s %s, then gives the %s's place (%s).", list(counted),
		strings.Join(places[:len(places)-1], "\u00a0/ "), t.p.Boat.Name, strings.Join(initials, ", "))
}

// legendFor returns the legend of a figure whose loads are written from a role up.
func (d *detail) legendFor(least diagram.Role) panel {
	keys := slices.Concat(d.crossingKeys(), d.loadKeys(least), d.refusals.keys())
	if d.neutral && slices.ContainsFunc(d.d.States, func(s diagram.State) bool { return s.Role == diagram.Unreachable }) {
		keys = append(keys, boxKey(d.theme.states[diagram.Unreachable].box, "cannot be reached"))
	}
	if d.manyGoals() {
		style, box := d.theme.states[diagram.Reachable].box, scene.Around(scene.Point{}, 1.5*em, 0.55*em)
		keys = append(keys, key{[]scene.Item{&scene.Box{Rect: box, Radius: 1.5, Style: style}, ring(box, 1.5, style)}, "a goal"})
	}
	keys = append(keys, d.stateKeys()...)
	n := d.notation
	n.unmerged = d.form == tupleForm && d.refusals.example == nil
	if cast := n.cast(); cast != "" {
		keys = append(keys, key{text: cast})
	}
	if d.d.Merged {
		keys = append(keys, key{text: "A box stands for all states that differ only by renaming."})
	}
	if slices.ContainsFunc(d.d.Crossings, func(c diagram.Crossing) bool { return c.Role >= least && d.d.Renames(c) }) {
		keys = append(keys, key{text: renamingMark + " This load leads to a renaming of the state shown."})
	}
	legend := d.legend(d.revised(keys), d.loadNote(least), d.refusals.note(), d.d.Omitted)
	if scale := math.Sqrt(float64(len(d.d.States)) / 40); d.page.natural() && scale > 1 {
		for i, shape := range legend { // a large figure is first seen shrunk
			legend[i] = block{shape.size.Mul(scale), transformed(shape.items, scene.Point{}, scale)}
		}
	}
	return legend
}

// loadKeys explains the labels of crossings, by the longest example that suits a legend.
func (d *detail) loadKeys(least diagram.Role) []key {
	meanings := []string{"who crosses, either way"}
	ferryman := d.ferryman()
	if ferryman >= 0 {
		meanings[0] = fmt.Sprintf("what the %s takes, either way", d.p.Groups[ferryman].Name)
	}
	if taken := cmp.Or(d.p.Unit, "the time") + " taken"; d.p.Timed && d.brief {
		meanings[0] = taken + ", either way"
	} else if d.p.Timed {
		meanings = append(meanings, taken)
	}
	if d.opts.withholds(blankLoads) { // an example would be an answer
		return []key{boxKey(d.theme.blank, strings.Join(meanings, ", and "))}
	}
	var keys []key
	look := d.fullLook()
	for line, meaning := range meanings {
		example, style, labelled := "", scene.Style{}, false
		for i, c := range d.d.Crossings {
			if c.Role >= least {
				text := d.crossing(c.Load, c.Cost)[line]
				takesNothing := line == 0 && ferryman >= 0 && c.Load.Size() == 1
				if labelled = true; !takesNothing && len(text) > len(example) && d.fonts.Width(text, plain) <= markWidth+0.3*em {
					example, style = text, look.crossing(i).style.load
				}
			}
		}
		if example != "" {
			mark := d.centered(example, plain, style, scene.Point{})
			keys = append(keys, key{[]scene.Item{mark}, meaning})
		} else if labelled {
			keys = append(keys, key{text: "A line says " + meaning + "."})
		}
	}
	return keys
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
		return "Loads are left off dashed lines."
	case diagram.Optimal:
		return "Loads are shown on the plans only."
	case diagram.Path:
		return "Loads are shown on thick arrows only."
	}
	if len(d.d.Plan) == 0 || len(d.d.Plan) > maxSpelled || d.keys != nil {
		return "Loads are left out."
	}
	var loads []string
	for _, c := range d.d.Plan {
		loads = append(loads, strings.ReplaceAll(d.load(c.Load), " ", "\u00a0"))
	}
	return "Loads are left off the lines; the plan's are " + strings.Join(loads, "; ") + "."
}

// revised drops the keys without text, and lets frames and worksheets have their say.
func (s *sheet) revised(keys []key) []key {
	keys = slices.DeleteFunc(keys, func(k key) bool { return k.text == "" })
	if s.keys != nil {
		return s.keys(keys)
	}
	return keys
}
