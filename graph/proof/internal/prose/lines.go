package prose

import (
	"cmp"
	"errors"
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
	label    int // its number in a list, or unstated
	bulleted bool

	remark    bool // it is no crossing
	sentence  bool // it is a remark only for being idle
	announces bool // it speaks of a plan, so crossings after it are another
	claims    []claim
}

var (
	bullet    = lazy(`^(?:[•·‣▪]\s*|[-*+–>]\s+)+`)
	numbering = lazy(`^[*_]*(?:(?i:step|move|trip|crossing|turn)\s*(\d{1,9})\b[*_]*\s*(?:[.:)]|[-–—]\s)?|\(?(\d{1,9})(?:[.:)]|\s[-–—]\s))[*_]*`)
	tag       = lazy(`^</?\w+>$`)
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
		it.text, it.bulleted = it.text[len(mark):], true
	}
	digits := leadingDigits(it.text)
	decimal := digits > 0 && strings.HasPrefix(it.text[digits:], ".") && leadingDigits(it.text[digits+1:]) > 0 && r.p.Timed
	match := numbering().FindStringSubmatch(head())
	switch {
	case r.numbered:
		it.label, _ = strconv.Atoi(it.text[:digits])
		it.text = it.text[digits:]
	case match != nil && !decimal && (match[0][0] != '(' || !r.onlyFamily() || len(match[0]) < len(it.text)):
		it.label, _ = strconv.Atoi(match[1] + match[2])
		it.text = it.text[len(match[0]):]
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
	m.line, m.claims = l, slices.Clip(m.claims)
	return m, nil
}

// lines reads a crossing a line, or a plan on one line.
func (r *reader) lines(lines []line) ([]move, error) {
	if err := wire.CheckSize(r.p, len(lines)/linesPerCrossing); err != nil {
		return nil, err
	}
	items := make([]item, len(lines))
	first, last := len(items), -1 // of those that are not remarks
	for i, l := range lines {
		if items[i] = r.classify(r.item(l)); !items[i].remark {
			first, last = min(first, i), i
		}
	}
	if last < 0 {
		return nil, errNoPlan
	}
	numbered := slices.ContainsFunc(items, func(it item) bool { return it.label > 0 })
	s := sequence{reader: r}
	for i, it := range items {
		if it.remark && it.sentence && !numbered && (it.bulleted || first < i && i < last) {
			it.remark = false // it stands where a crossing would
		}
		if err := s.add(it, first == last); err != nil {
			return nil, err
		}
	}
	return s.moves, nil
}

// linesPerCrossing leaves room for a heading and two banks.
const linesPerCrossing = 4

// classify marks a line as a remark if it is no crossing, well or badly written.
func (r *reader) classify(it item) item {
	text, isCell := strings.CutPrefix(it.text, cellMark)
	if _, err := r.move(it.line); err == nil || r.charge("") != nil || len(text) > maxCrossingBytes {
		return it
	}
	if tag().MatchString(text) {
		text = strings.Trim(text, "</>") + ":"
	}
	list := words(text)
	claims, err := r.remark(list)
	switch ending := strings.TrimRight(text, "*_ "); {
	case err != nil:
	case isCell, strings.HasSuffix(ending, ":"), it.label == 0, strings.Trim(text, "-=*_.,;`$[]{}\"\\ ") == "":
		it.remark = true
	case it.label > 0:
	case claims != nil:
		it.remark = true
	case len(list) > 2, strings.HasSuffix(ending, "!"), strings.HasSuffix(ending, "."):
		it.remark, it.sentence = true, true
	}
	it.claims = claims
	it.announces = it.remark && slices.ContainsFunc(list, func(word string) bool {
		return isAmong(word, "answer", "solution", "plan", "attempt", "try", "option", "alternative", "alternatively", "or", "actually")
	})
	return it
}

// A sequence gathers the crossings of a list, and what is claimed between them.
type sequence struct {
	*reader
	moves      []move
	opening    []claim // made before the first crossing
	label      int     // the last number seen
	open       bool    // that number has no crossing yet
	afresh     bool    // the next crossing starts another plan
	unnumbered line    // a crossing since then that has no number
}

func (s *sequence) add(it item, only bool) error {
	if it.label > 0 {
		if s.unnumbered.text != "" && it.label == s.label+1 && !s.afresh {
			return strayCrossing(s.unnumbered)
		}
		if s.open && it.label > s.label {
			return at(line{number: it.number}, &mistake{"step " + strconv.Itoa(s.label) + ", before this, has no crossing", "write it, or take out its number"})
		}
		s.afresh = it.label == 1 && (s.afresh || s.label > 1)
		s.label, s.open, s.unnumbered = it.label, true, line{}
	}
	if it.remark {
		s.note(it)
		return nil
	}
	if !s.open && s.label > 0 && it.bulleted && !s.afresh {
		return strayCrossing(it.line)
	}
	moves, err := s.crossings(it, only)
	if err != nil || len(moves) == 0 {
		return err
	}
	if !s.open {
		s.unnumbered = it.line
	}
	moves[0].claims, moves[0].afresh = slices.Concat(s.opening, moves[0].claims), s.afresh
	s.moves, s.opening, s.open, s.afresh = append(s.moves, moves...), nil, false, false
	return wire.CheckSize(s.p, len(s.moves))
}

func (s *sequence) note(it item) {
	s.afresh = s.afresh || it.announces && len(s.moves) > 0
	for _, c := range it.claims {
		if c.line, c.before = it.line, len(s.moves) == 0; c.before {
			s.opening = append(s.opening, c)
		} else {
			last := &s.moves[len(s.moves)-1]
			last.claims = append(last.claims, c)
		}
	}
}

// crossings reads a line, which may hold a whole plan if it is the only one.
func (r *reader) crossings(it item, only bool) ([]move, error) {
	if only {
		return r.oneLine(line{it.number, withoutLabel(it.text)})
	}
	m, err := r.move(it.line)
	if _, isMistake := errors.AsType[*puzzle.Error](err); isMistake && it.label == unstated {
		if list := words(it.text); altersSteps(list) || strings.HasPrefix(it.text, cellMark) {
			err = at(line{number: it.number}, mayChange(list))
		}
	}
	return []move{m}, err
}

func strayCrossing(l line) error {
	return at(l, twoWays("this line", "a crossing that has no number", "a remark on a crossing that has one", "number it, or start it with #"))
}
