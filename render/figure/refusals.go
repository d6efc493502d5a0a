package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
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

// refusalDetails lists the steps of detail that make sense for the diagram.
func (s *sheet) refusalDetails() []refusalDetail {
	most := 0
	for i := range s.d.States {
		most = max(most, len(s.d.States[i].Refused))
	}
	details := []refusalDetail{allRefusals, refusedLoads, decisiveRefusals}
	switch {
	case most == 0:
		return details[:1]
	case s.opts.Refused:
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
	if l.total > 40 && !l.opts.Refused {
		return [...]float64{0.9, 1, 0.9}[l.detail]
	}
	return [...]float64{1, 0.88, 0.6}[l.detail]
}

// A refusalList writes refused crossings beside their states, and keys their reasons.
type refusalList struct {
	*sheet
	notation
	detail  refusalDetail
	reasons []reason
	total   int // refusals, written or not
	written int
	example *diagram.Refusal // the first that is written with the party that breaks the rule, if any
}

// A reason is shared by the refusals that break one rule, whichever member it is about.
type reason struct {
	pattern, text string
}

func (s *sheet) refusalList(n notation, detail refusalDetail) *refusalList {
	l := &refusalList{sheet: s, notation: n, detail: detail}
	for i := range s.d.States {
		l.total += len(s.d.States[i].Refused)
		for _, r := range l.shown(i) {
			l.written++
			if l.example == nil && detail != refusedLoads && !r.InBoat {
				l.example = &r
			}
			if known := l.reasonOf(&r); known < 0 {
				l.reasons = append(l.reasons, reason{l.pattern(r.Because), r.Because})
			} else if l.reasons[known].text != r.Because {
				l.reasons[known].text = l.reasons[known].pattern
			}
		}
	}
	return l
}

// pattern returns what a reason has in common with the other cases of its rule.
func (l *refusalList) pattern(because string) string {
	general := withoutNumbers(because)
	for _, rule := range l.p.Rules {
		if text := strings.ReplaceAll(rule.Because, "{i}", "i"); withoutNumbers(text) == general && text != rule.Because {
			return text
		}
	}
	return because
}

// withoutNumbers turns "wife 2 is alone" into "wife i is alone".
func withoutNumbers(text string) string {
	runes := slices.CompactFunc([]rune(text), func(a, b rune) bool { return unicode.IsDigit(a) && unicode.IsDigit(b) })
	for i, r := range runes {
		if unicode.IsDigit(r) {
			runes[i] = 'i'
		}
	}
	return string(runes)
}

func (l *refusalList) reasonOf(r *diagram.Refusal) int {
	pattern := l.pattern(r.Because)
	return slices.IndexFunc(l.reasons, func(known reason) bool { return known.pattern == pattern })
}

func (l *refusalList) shown(state int) []diagram.Refusal {
	return slices.DeleteFunc(slices.Clone(l.d.States[state].Refused), func(r diagram.Refusal) bool {
		return l.detail == decisiveRefusals && !r.Blocks
	})
}

// mark is the cross that stands for a reason, with a raised number if there are several.
func (l *refusalList) mark(reason int) string {
	if len(l.reasons) == 1 {
		return "×"
	}
	raise := func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }
	return "×" + strings.Map(raise, strconv.Itoa(reason+1))
}

// attempt writes a refused crossing's load, and its destination if there is a choice.
func (l *refusalList) attempt(r *diagram.Refusal) string {
	if len(l.p.Neighbours(r.From)) > 1 && !r.InBoat {
		return l.load(r.Load) + " to " + l.p.Places[r.To]
	}
	return l.load(r.Load)
}

func (l *refusalList) outcome(r *diagram.Refusal) string {
	if r.InBoat {
		return l.attempt(r) + " aboard"
	}
	return l.attempt(r) + ": " + l.all(r.Party) + " on " + l.p.PlaceSymbol(r.Place)
}

// beside returns what is written beside a state, which is given a width to aim for.
func (l *refusalList) beside(state int, width float64) block {
	var b block
	write := func(text string, font scene.Font) {
		line := l.lines([]string{text}, font, l.theme.warning, scene.Start)
		b.below(line, min(0, rowHeight+l.headroom(font, text)-leading))
	}
	if given := l.d.Given; given != nil && given.Fault != nil && state == l.lastOnPlan() {
		b = l.alarm(fmt.Sprintf("× %d: %s", given.Legal+1, l.attempt(given.Fault)))
		b.size.Y += 0.2 * em
	}
	byReason := make([][]string, len(l.reasons))
	sameLoad := func(a, b diagram.Refusal) bool { return a.InBoat && b.InBoat && slices.Equal(a.Load, b.Load) }
	for _, r := range slices.CompactFunc(l.shown(state), sameLoad) { // one that cannot board, cannot for any route
		switch reason := l.reasonOf(&r); {
		case l.detail != refusedLoads:
			write(l.mark(reason)+" "+l.outcome(&r), scene.Font{Size: em, Bold: r.Blocks})
		case r.Blocks:
			write(l.mark(reason)+" "+l.attempt(&r), bold)
		default:
			byReason[reason] = append(byReason[reason], l.attempt(&r))
		}
	}
	for reason, loads := range byReason {
		for len(loads) > 0 {
			n := 1
			for n < len(loads) && l.fonts.Width(l.mark(reason)+" "+strings.Join(loads[:n+1], ", "), plain) <= width {
				n++
			}
			write(l.mark(reason)+" "+strings.Join(loads[:n], ", "), plain)
			loads = loads[n:]
		}
	}
	return b
}

// alarm sets text on a solid ground, to catch the eye first.
func (s *sheet) alarm(text string) block {
	ground := scene.XYWH(0, 0, s.fonts.Width(text, bold)+0.7*em, 1.3*em)
	return block{ground.Max, []scene.Item{
		&scene.Box{Rect: ground, Radius: 0.25 * em, Style: fill("fault", s.theme.alert)},
		s.centered(text, bold, fill("fault text", s.theme.paper), ground.Center()),
	}}
}

// lastOnPlan returns the state where the highlighted plan ends, or -1 if it is not shown.
func (s *sheet) lastOnPlan() int {
	if len(s.d.Path) != len(s.d.Plan)+1 {
		return -1
	}
	return s.d.Path[len(s.d.Plan)]
}

// keys explains the crosses.
func (l *refusalList) keys() []key {
	var keys []key
	cross := func(mark, text string) {
		keys = append(keys, key{[]scene.Item{l.centered(mark, plain, l.theme.warning, scene.Point{})}, text})
	}
	if l.d.Given != nil && l.d.Given.Fault != nil && l.lastOnPlan() >= 0 {
		mark := l.alarm("×")
		keys = append(keys, key{transformed(mark.items, mark.size.Mul(-0.5), 1), "the plan's illegal crossing"})
	}
	for i, reason := range l.reasons {
		cross(l.mark(i), "refused: "+reason.text)
	}
	if r := l.example; r != nil {
		cross(l.mark(l.reasonOf(r)), fmt.Sprintf("“%s” means that this crossing would leave %s %s",
			l.outcome(r), l.all(r.Party), l.p.Where(r.Place)))
	}
	return keys
}

// note says which refusals were left out, if any.
func (l *refusalList) note() string {
	switch {
	case l.d.TooManyRefusals:
		return "The refused crossings are too many to show."
	case l.written == 0 && l.total > 0:
		return "The refused crossings are left out."
	case l.written < l.total:
		return fmt.Sprintf("%s of the %s are left out.",
			diagram.Thousands(l.total-l.written), diagram.Count(l.total, "refused crossing", "refused crossings"))
	}
	return ""
}

// explainOutcome writes the subtitle: why a user's plan fails, or why all plans do.
// It speaks of refusals in bold only if the figure lists them.
func (s *sheet) explainOutcome(listed bool) {
	if s.keys != nil {
		return
	}
	var sentences []string
	if given := s.d.Given; given != nil && given.Fault != nil {
		sentences = append(sentences, fmt.Sprintf("Crossing %d (%s) is illegal: %s.", given.Legal+1,
			s.d.Puzzle.Words(given.Fault.Load), strings.TrimSpace(given.Fault.Because+" "+given.Fault.Where)))
	}
	for i, sentence := range s.d.Reason {
		if quotesState := strings.Contains(sentence, "["); i == 0 || !quotesState { // the figure shows those
			sentences = append(sentences, sentence)
		}
	}
	s.subtitle = strings.TrimSpace(strings.Join(append(sentences, s.refusalSummary(listed)), " "))
	if s.subtitle == "" && listed {
		s.subtitle = s.reachSummary()
	}
}

// countable is the most boxes that a reader can be left to count.
const countable = 36

// reachSummary counts the states of a large, whole figure whose page has room to say so.
func (s *sheet) reachSummary() string {
	d := s.d
	if d.Safe <= countable || d.Reached == d.Safe || len(d.States) < d.Safe || !s.page.natural() || s.opts.NoTitle {
		return ""
	}
	return fmt.Sprintf("%s of %s can be reached.", diagram.Thousands(d.Reached), d.Nodes(d.Safe))
}

// refusalSummary says how the refusals close in the reachable states of an impossible puzzle.
func (s *sheet) refusalSummary(listed bool) string {
	total, decisive := 0, 0
	for _, state := range s.d.States {
		for _, r := range state.Refused {
			if total++; r.Blocks && listed {
				decisive++
			}
		}
	}
	if s.d.Solvable || s.d.Reached < 2 || total < 2 || s.d.Omitted != "" {
		return ""
	}
	summary := fmt.Sprintf("Only %s can be reached, and all %s other crossings from them are refused",
		s.d.Nodes(s.d.Reached), diagram.Thousands(total))
	return summary + [...]string{".", "; the one in bold would get further.", "; those in bold would get further."}[min(decisive, 2)]
}
