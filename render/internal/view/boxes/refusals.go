package boxes

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// A refusalDetail says how much is written of the refused crossings.
type refusalDetail int

const (
	allRefusals      refusalDetail = iota // each on a line, with the party that breaks the rule
	refusedLoads                          // just the loads
	decisiveRefusals                      // just those that the figure's reason is about
)

// maxListed is the most refusals that a state lists a line each.
const maxListed = 6

const refusalGap = 0.05 * em // between two lines of refusals

// refusalDetails lists the steps of detail that make sense for the diagram.
func refusalDetails(f *view.Figure) []refusalDetail {
	most := 0
	for i := range f.Diagram.States {
		most = max(most, len(f.Diagram.States[i].Refused))
	}
	details := []refusalDetail{allRefusals, refusedLoads, decisiveRefusals}
	switch {
	case most == 0:
		return details[:1]
	case f.Request.Refused:
		details = details[:2]
	case most > 3*maxListed:
		return details[2:]
	}
	if most > maxListed {
		return details[1:]
	}
	return details
}

// worth weighs a step of detail. A long list of refusals tells less than the few that matter.
func (l *refusalList) worth() float64 {
	if l.total > manyRefusals && !l.Request.Refused {
		return [...]float64{worthNotJustLoads, 1, worthNotJustLoads}[l.detail]
	}
	return [...]float64{1, worthRefusedLoads, worthDecisiveOnly}[l.detail]
}

// A refusalList writes refused crossings beside their states, and keys their reasons.
// It writes letters even among tokens, which are too small to read in a line of text.
type refusalList struct {
	*picture.Boxes
	detail  refusalDetail
	reasons []reason
	total   int // refusals, written or not
	written int
	example *model.Refusal // the shortest of those written with the party that breaks the rule
}

// A reason is shared by the refusals that break one rule, whichever member it is about.
type reason struct {
	rule int // -1 for any other fault
	text string
}

func newRefusalList(painter *picture.Boxes, detail refusalDetail) *refusalList {
	l := &refusalList{Boxes: painter, detail: detail}
	for i := range l.Diagram.States {
		l.total += len(l.Diagram.States[i].Refused)
		for _, r := range l.shown(i) {
			l.written++
			if detail != refusedLoads && !r.InBoat && (l.example == nil || len(l.outcome(&r)) < len(l.outcome(l.example))) {
				l.example = &r
			}
			for _, r := range append([]model.Refusal{r}, r.Also...) {
				if known := l.reasonOf(&r); known < 0 {
					l.reasons = append(l.reasons, reason{r.Rule, r.Because})
				} else if l.reasons[known].text != r.Because {
					l.reasons[known].text = l.Names.Rule(r.Rule).Text
				}
			}
		}
	}
	return l
}

func (l *refusalList) reasonOf(r *model.Refusal) int {
	return slices.IndexFunc(l.reasons, func(known reason) bool {
		return r.Rule >= 0 && known.rule == r.Rule || known.text == r.Because
	})
}

func (l *refusalList) shown(state int) []model.Refusal {
	return slices.DeleteFunc(slices.Clone(l.Diagram.States[state].Refused), func(r model.Refusal) bool {
		return l.detail == decisiveRefusals && !r.Blocks
	})
}

// mark is the cross that stands for some reasons, with their raised numbers if the figure has several.
func (l *refusalList) mark(reasons ...int) string {
	if len(l.reasons) == 1 {
		return "×"
	}
	raise := func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }
	var numbers []string
	for _, reason := range slices.Sorted(slices.Values(reasons)) {
		numbers = append(numbers, strings.Map(raise, strconv.Itoa(reason+1)))
	}
	return "×" + strings.Join(numbers, "×")
}

// markOf marks each rule that a refused crossing breaks.
func (l *refusalList) markOf(r *model.Refusal) string {
	reasons := []int{l.reasonOf(r)}
	for i := range r.Also {
		if reason := l.reasonOf(&r.Also[i]); !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	return l.mark(reasons...)
}

// attempt writes a refused crossing's load, and its destination if there is a choice.
func (l *refusalList) attempt(r *model.Refusal) string {
	if len(l.Diagram.Puzzle.Neighbours(r.From)) > 1 && !r.InBoat {
		return l.Say(words.LoadToPlace, l.Names.Load(r.Load), l.Diagram.Puzzle.Places[r.To])
	}
	return l.Names.Load(r.Load)
}

// outcome writes a refused crossing with the parties that break its rules.
func (l *refusalList) outcome(r *model.Refusal) string {
	if r.InBoat {
		return l.Say(words.RefusedAboard, l.attempt(r))
	}
	text := l.Say(words.RefusedOutcome, l.attempt(r), l.Names.Party(r.Party), l.Names.PlaceSymbol(r.Place))
	if i := slices.IndexFunc(r.Also, func(other model.Refusal) bool { return other.Place != r.Place }); i >= 0 {
		text = l.Say(words.RefusedAlso, text, l.Names.Party(r.Also[i].Party), l.Names.PlaceSymbol(r.Also[i].Place))
	}
	return text
}

// beside returns what is written beside a state, which is given a width to aim for.
func (l *refusalList) beside(state int, width float64) canvas.Block {
	var b canvas.Block
	var marks []string
	shown := l.shown(state)
	for _, r := range shown {
		marks = append(marks, l.markOf(&r))
	}
	write := func(mark, text string, bold bool) { // with the loads one under another
		var line canvas.Block
		font := scene.Font{Size: em, Bold: bold}
		line.Add(l.Lines([]string{mark + " " + text}, font, l.Theme.Warning, scene.Start), scene.Pt(l.Widest(font, marks...)-l.Widest(font, mark), 0))
		b.Below(line, refusalGap)
	}
	if given := l.Diagram.Given; given != nil && given.Fault != nil && state == l.Diagram.LastOnPlan() {
		b = alarm(l.Figure, fmt.Sprintf("× %d: %s", given.Legal+1, l.attempt(given.Fault)))
		b.Size.Y += 0.2 * em
	}
	byMark := map[string][]string{}
	sameLoad := func(a, b model.Refusal) bool { return a.InBoat && b.InBoat && slices.Equal(a.Load, b.Load) }
	for _, r := range slices.CompactFunc(shown, sameLoad) { // one that cannot board, cannot for any route
		switch mark := l.markOf(&r); {
		case l.detail != refusedLoads:
			write(mark, l.outcome(&r), r.Blocks)
		case r.Blocks:
			write(mark, l.attempt(&r), true)
		default:
			byMark[mark] = append(byMark[mark], l.attempt(&r))
		}
	}
	for _, mark := range slices.Sorted(maps.Keys(byMark)) {
		for loads := byMark[mark]; len(loads) > 0; {
			n := 1
			for n < len(loads) && l.Fonts.Width(mark+" "+strings.Join(loads[:n+1], ", "), canvas.Plain) <= width {
				n++
			}
			write(mark, strings.Join(loads[:n], ", "), false)
			loads = loads[n:]
		}
	}
	return b
}

// alarm sets text on a solid ground, to catch the eye first.
func alarm(f *view.Figure, text string) canvas.Block {
	ground := scene.XYWH(0, 0, f.Fonts.Width(text, canvas.Bold)+0.7*em, 1.3*em)
	return canvas.Block{Size: ground.Max, Items: []scene.Item{
		&scene.Box{Rect: ground, Radius: 0.25 * em, Style: theme.Fill("fault", f.Theme.Alert)},
		f.Centered(text, canvas.Bold, theme.Fill("fault text", f.Theme.Paper), ground.Center()),
	}}
}

// keys explains the crosses.
func (l *refusalList) keys() []canvas.Key {
	var keys []canvas.Key
	if l.Diagram.Given != nil && l.Diagram.Given.Fault != nil && l.Diagram.LastOnPlan() >= 0 {
		keys = append(keys, canvas.Key{Mark: alarm(l.Figure, "×").Around(scene.Point{}), Text: l.Say(words.LegendIllegal)})
	}
	for i, reason := range l.reasons {
		cross := l.Centered(l.mark(i), canvas.Plain, l.Theme.Warning, scene.Point{})
		keys = append(keys, canvas.Key{Mark: []scene.Item{cross}, Text: l.Say(words.LegendRefused, reason.text)})
	}
	if r := l.example; r != nil {
		party := l.Names.Party(r.Party)
		written := l.Say(words.RefusedOutcome, l.attempt(r), party, l.Names.PlaceSymbol(r.Place))
		keys = append(keys, canvas.Key{Text: l.Say(words.LegendRefusedExample, written, party, l.Names.Where(r.Place))})
	}
	return keys
}

// note says which refusals were left out, if any.
func (l *refusalList) note() string {
	switch {
	case l.Diagram.TooManyRefusals:
		return l.Say(words.NoteTooManyRefusals)
	case l.written == 0 && l.total > 0:
		return l.Say(words.NoteNoRefusals)
	case l.written < l.total:
		return l.Say(words.NoteSomeRefusals, l.total-l.written, l.total)
	}
	return ""
}
