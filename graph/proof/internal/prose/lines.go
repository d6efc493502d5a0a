package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// maxCrossingBytes bounds the text of one crossing.
const maxCrossingBytes = 1 << 16

// An item is a line without its number or bullet.
type item struct {
	line
	label  int  // its number in a list, or unstated
	marked bool // it has a number or a bullet
}

var (
	bullet    = lazy(`^(?:[•·‣▪]\s*|[-*+–>]\s+)+`)
	numbering = lazy(`^[*_]*(?:(?i:step|move|trip|crossing|turn)\s*(\d{1,9})\b[*_]*\s*(?:[.:)]|[-–—]\s)?|\(?(\d{1,9})(?:[.:)]|\s[-–—]\s))[*_]*`)
	planLabel = lazy(`^[*_\s]*(?i:(?:final |optimal |my |the )?(?:answer|plan|solution|moves|path|steps|crossings|states)|[A-Z]\b)[*_"\s]*[:=][*_\s]*`)
)

// withoutLabel drops a leading "Answer:" or "Path =".
func withoutLabel(text string) string {
	label := planLabel().FindString(text[:min(len(text), 100)])
	if rest := text[len(label):]; len(words(label)) != 2 || len(words(label)[0]) > 1 || strings.HasPrefix(rest, "[") {
		return rest
	}
	return text // a single letter may be a symbol, as in "M=2"
}

func (r *reader) item(l line) item {
	it := item{line: l, label: unstated}
	head := func() string { return it.text[:min(len(it.text), 40)] }
	if mark := bullet().FindString(head()); mark != "" && mark != "> " {
		it.text, it.marked = it.text[len(mark):], true
	}
	digits := leadingDigits(it.text)
	decimal := digits > 0 && strings.HasPrefix(it.text[digits:], ".") && leadingDigits(it.text[digits+1:]) > 0 && r.p.Timed
	match := numbering().FindStringSubmatch(head())
	switch {
	case r.numbered:
		it.label, _ = strconv.Atoi(it.text[:digits])
		it.text, it.marked = it.text[digits:], true
	case match != nil && !decimal && (match[0][0] != '(' || !r.onlyFamily() || len(match[0]) < len(it.text)):
		it.label, _ = strconv.Atoi(match[1] + match[2])
		it.text, it.marked = it.text[len(match[0]):], true
	}
	it.text = strings.TrimSpace(it.text)
	return it
}

// bareNumbering reports whether the lines start "1 ", "2 ", "3 " and so on.
func bareNumbering(lines []line) bool {
	for i, l := range lines {
		rest, ok := strings.CutPrefix(l.text, strconv.Itoa(i+1))
		if !ok || rest == "" || rest[0] != ' ' && rest[0] != '\t' {
			return false
		}
	}
	return len(lines) > 1
}

// move reads one crossing, once for each spelling.
func (r *reader) move(l line) (move, error) {
	m, ok := r.known[l.text]
	if !ok {
		if len(l.text) > maxCrossingBytes {
			return m, &puzzle.LimitError{What: "bytes in one crossing", Limit: maxCrossingBytes, WayOut: "put each crossing on a line of its own"}
		}
		err := cmp.Or(wire.CheckSize(r.p, len(r.known)), r.charge(l.text))
		if err != nil {
			return m, err
		}
		if m, err = r.crossing(words(l.text)); err != nil {
			return m, at(l, err)
		}
		r.known[l.text] = m
	}
	m.line = l
	return m, nil
}

// lines reads a crossing a line, or a plan on one line.
func (r *reader) lines(lines []line) ([]move, error) {
	items := make([]item, len(lines))
	for i, l := range lines {
		items[i] = r.item(l)
	}
	items = slices.DeleteFunc(r.withoutFrame(items), r.saysNothing)
	if len(items) == 1 {
		return r.oneLine(line{items[0].number, withoutLabel(items[0].text)})
	}
	if err := wire.CheckSize(r.p, len(items)); err != nil {
		return nil, err
	}
	moves := make([]move, len(items))
	for i, it := range items {
		var err error
		if moves[i], err = r.move(it.line); err != nil {
			return nil, err
		}
		if i > 0 && i+1 < len(items) && it.label == unstated && items[i-1].label != unstated && items[i+1].label == items[i-1].label+1 {
			return nil, at(it.line, twoWays("this line", "a crossing that has no number",
				fmt.Sprintf("a remark on crossing %d", items[i-1].label), "number it, or start it with #"))
		}
	}
	return moves, nil
}

// withoutFrame drops the sentences that lead up to a list and those that round
// it off. A closing line that may be a crossing stays, to be read as one.
func (r *reader) withoutFrame(items []item) []item {
	first := slices.IndexFunc(items, func(it item) bool { return it.marked })
	if first < 0 {
		return items
	}
	if one := slices.IndexFunc(items, func(it item) bool { return it.label != unstated }); one >= 0 && items[one].label <= 1 {
		first = one
	} else if slices.ContainsFunc(items[:first], r.mayCross) {
		first = 0
	}
	items = items[first:]
	for last := len(items) - 1; last > 0 && !items[last].marked && items[last-1].text != "" && !r.mayCross(items[last]); last-- {
		items = items[:last]
	}
	return items
}

// mayCross reports whether a line outside a list could be meant as a crossing.
func (r *reader) mayCross(it item) bool {
	if _, err := r.move(it.line); err == nil || r.charge("") != nil || len(it.text) > maxCrossingBytes {
		return true
	}
	list := words(it.text)
	if isHeading(it) || r.describesState(list) {
		return false
	}
	return r.mentionsCast(list) || len(list) <= 2 && !strings.ContainsAny(it.text, "!:") && len(list) > 0
}

func isHeading(it item) bool {
	return it.label == unstated && strings.HasSuffix(strings.TrimRight(it.text, "*_ "), ":")
}

// saysNothing reports whether a line is a heading, a rule or a state: anything
// that cannot be a crossing, well or badly written.
func (r *reader) saysNothing(it item) bool {
	if _, err := r.move(it.line); err == nil || r.charge("") != nil || len(it.text) > maxCrossingBytes {
		return false
	}
	list := words(it.text)
	return len(trimEnd(list)) == 0 || it.label == 0 && !r.mentionsCast(list) || isHeading(it) || r.pictures(list, it.label > 0)
}

// pictures reports whether a line shows where everyone is, as "Left: 3M 1C,
// Right: 2C", "State: MMM C | CC" and "(3,1,R)" do.
func (r *reader) pictures(list []string, numbered bool) bool {
	if numbered || slices.ContainsFunc(list, isVerb) {
		return false
	}
	headings := 0
	for i := range list {
		headings += min(r.placeHeading(list[i:]), 1)
	}
	_, isState := r.state(strings.Join(list, ""), nil)
	switch strings.ToLower(list[0]) {
	case "state", "result", "start", "initial", "initially", "goal", "total":
		named, _, _ := r.entry(list)
		return named == nil
	}
	return isState || headings > 1 || r.placeHeading(list) > 2
}

var (
	innerNumber = lazy(`(?:^|\s)(?:(?i:step)\s*)?\d{1,9}[.):]\s`)
	sentenceEnd = lazy(`\.\s`)
	arrowLink   = lazy(`\s*(?:-+>|=>|→)\s*`)
)

// oneLine reads a whole plan on one line. The strongest separator that it has
// parts the crossings, so that weaker ones can join a load.
func (r *reader) oneLine(l line) ([]move, error) {
	parts := innerNumber().Split(l.text, -1)
	if r.onlyFamily() && !strings.Contains(l.text, "2. ") && !strings.Contains(l.text, "2: ") || strings.Contains(l.text, "(") {
		parts = parts[:0]
	}
	if len(parts) < 2 {
		parts = splitOutside(l.text, ';')
	}
	if len(parts) < 2 {
		parts = sentenceEnd().Split(l.text, -1)
	}
	if len(parts) >= 2 {
		return r.parts(l, parts)
	}
	if parts = splitOutside(l.text, ','); len(parts) >= 2 {
		return r.commaParts(l, parts)
	}
	moves, err := r.parts(l, parts)
	if chain := arrowLink().Split(l.text, -1); err != nil && len(chain) > 1 && len(r.p.Places) == 2 {
		if linked, chainErr := r.parts(l, chain); chainErr == nil {
			return linked, nil
		}
	}
	return moves, err
}

func (r *reader) parts(l line, parts []string) ([]move, error) {
	if err := wire.CheckSize(r.p, len(parts)); err != nil {
		return nil, err
	}
	var moves []move
	number := l.number
	for i, part := range parts {
		text := strings.TrimSpace(part)
		start := number + strings.Count(part[:len(part)-len(strings.TrimLeft(part, " \t\n"))], "\n")
		number += strings.Count(part, "\n")
		if text == "" && (i == 0 || i == len(parts)-1) {
			continue
		}
		m, err := r.move(line{start, text})
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// commaParts refuses "farmer, goat", which is as likely to be one load as two.
func (r *reader) commaParts(l line, parts []string) ([]move, error) {
	moves, err := r.parts(l, parts)
	if err != nil || len(moves) < 2 || len(moves) > len(r.p.Groups) {
		return moves, err
	}
	var each []tally
	together := make(puzzle.Party, len(r.p.Groups))
	for _, m := range moves {
		list := words(m.line.text)
		_, _, bySymbol := r.entry(list)
		group := slices.IndexFunc(m.load, func(n int) bool { return n > 0 })
		spelt := len(r.spell(strings.Join(list, ""), true)) > 0 && !strings.ContainsAny(m.line.text, `"'`) && (bySymbol || len(m.line.text) <= 3)
		if group < 0 || m.load.Size() != m.load[group] || together[group] > 0 || spelt || m.to != unstated || m.back ||
			strings.ContainsAny(m.line.text[:1], "[(") || slices.ContainsFunc(list, isVerb) {
			return moves, nil
		}
		together[group] = m.load[group]
		each = append(each, tally{group: m.load[group]})
	}
	if seats := r.p.Boat.Seats; seats != puzzle.Unlimited && together.Size() > seats {
		return moves, nil
	}
	return nil, at(l, r.oneOrSeveral(each))
}

// splitOutside splits text at each separator that is outside brackets.
func splitOutside(text string, separator byte) []string {
	var parts []string
	depth, start := 0, 0
	for i := range len(text) {
		depth += bracketStep(text[i : i+1])
		if text[i] == separator && depth == 0 {
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}
