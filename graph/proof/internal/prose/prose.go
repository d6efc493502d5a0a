// Package prose reads a plan as people and programs write one: crossings in
// symbols or in plain English, lists of moves, lists of states, and tables.
// It never guesses. Text is passed over only if it is a comment, is idle, or
// says truly where everyone is; all else is read, in one way, or is an error.
package prose

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// A reader reads one plan under one convention.
type reader struct {
	*lexicon
	convention
	known map[string]move // crossings already read, by their text

	sharedTime bool
}

// A line is a piece of the file, and the number of the line that it starts on.
type line struct {
	number int
	text   string
}

// Read reads the plan in text. It does not judge it. A fault in the text is a
// *puzzle.Error, which lacks only the file's name.
func Read(p *puzzle.Puzzle, text string) (puzzle.Plan, error) {
	r := &reader{lexicon: newLexicon(p), known: map[string]move{}}
	plan, err := r.file(line{1, strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u00a0", " ").Replace(text)})
	if limit := r.charge(""); limit != nil { // a line may have been passed over for it
		return nil, limit
	}
	return plan, err
}

// Limits on the text of a plan.
const (
	maxLines       = 2 * wire.MaxCrossings
	maxBlocks      = 1000
	maxParsedBytes = 2 << 20 // a line that is repeated counts once
)

// charge accounts for text that is to be read word by word, which is slow.
func (l *lexicon) charge(text string) error {
	if l.parsed += len(text); l.parsed > maxParsedBytes {
		return &puzzle.LimitError{What: "bytes in the different lines of a plan", Limit: maxParsedBytes, WayOut: "leave out remarks, or write it as JSON"}
	}
	return nil
}

func (l line) from(offset int) line {
	return line{l.number + strings.Count(l.text[:offset], "\n"), l.text[offset:]}
}

func (l line) split() []line {
	var lines []line
	number := l.number
	for text := range strings.Lines(l.text) {
		if text = strings.TrimSpace(text); text != "" {
			lines = append(lines, line{number, text})
		}
		number++
	}
	return lines
}

// block reads a plan in any form but a list of moves.
func (r *reader) block(block line) (puzzle.Plan, error) {
	if jsonStart().MatchString(block.text[:min(len(block.text), 1000)]) {
		return wire.ReadPlan(r.p, block.text, block.number)
	}
	if strings.Count(block.text, "\n") > maxLines {
		return nil, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	}
	lines := block.split()
	if slices.ContainsFunc(lines, isSolveHeader) {
		return r.solveOutput(lines)
	}
	lines = withoutComments(lines)
	if plan, isList, err := r.stateList(lines); isList {
		return plan, err
	}
	if whole := joined(lines); bracketed(withoutLabel(whole.text)) {
		return r.list(line{whole.number, withoutLabel(whole.text)})
	}
	lines, err := r.markdownRows(lines)
	if err != nil {
		return nil, err
	}
	return r.everyWay(lines, (*reader).lines)
}

var jsonStart = lazy(`^\s*(\[\s*)?\{\s*("|\})`)

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var stepWord = lazy(`(?i)^\W*(step|move|trip|crossing|turn)\s*$`)

func withoutComments(lines []line) []line {
	kept := lines[:0]
	for _, l := range lines {
		text, comment, _ := strings.Cut(l.text, "#")
		if leadingDigits(comment) > 0 && stepWord().MatchString(text) { // "Move #1"
			comment, _, _ = strings.Cut(comment, "#")
			text += comment
		}
		text, _, _ = strings.Cut(text, "//")
		if text = strings.TrimSpace(text); text != "" {
			kept = append(kept, line{l.number, text})
		}
	}
	return kept
}

// joined puts lines back together, keeping their numbers.
func joined(lines []line) line {
	if len(lines) == 0 {
		return line{}
	}
	var text strings.Builder
	last := lines[0].number
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", l.number-last))
		text.WriteString(l.text)
		last = l.number
	}
	return line{lines[0].number, text.String()}
}

// A convention settles what a whole plan means by a number without a name.
type convention struct {
	numbered bool // it counts the crossings: "3 CC"
	byTime   bool // it is a walker's time, not an index: "5 10"
}

func (c convention) String() string {
	switch {
	case c.byTime:
		return "numbers as times"
	case c.numbered:
		return "the first number as the line's"
	}
	return "numbers as counts or members"
}

// everyWay reads lines under each convention that could apply. Those that make
// sense of them must agree.
func (r *reader) everyWay(lines []line, read func(*reader, []line) ([]move, error)) (puzzle.Plan, error) {
	var chosen *reader
	var plan puzzle.Plan
	var firstErr error
	for _, c := range r.conventions(lines) {
		attempt := &reader{lexicon: r.lexicon, convention: c, known: map[string]move{}}
		moves, err := read(attempt, lines)
		if err == nil && !c.numbered && bareNumbering(lines) && slices.ContainsFunc(moves, r.exceedsCast) {
			continue
		}
		var reading puzzle.Plan
		if err == nil {
			reading, err = attempt.plan(moves)
		}
		switch {
		case attempt.sharedTime && err != nil:
			return nil, err
		case err != nil:
			if firstErr == nil {
				firstErr = err
			}
		case chosen == nil:
			chosen, plan = attempt, reading
		case !samePlan(plan, reading):
			return nil, at(line{number: lines[0].number}, twoWays("the plan", fmt.Sprintf("with %v: %s", chosen.convention, r.outline(plan, reading)),
				fmt.Sprintf("with %v: %s", c, r.outline(reading, plan)), "number lines as \"1.\", and write passengers by name or symbol"))
		}
	}
	if chosen == nil {
		return nil, firstErr
	}
	return plan, nil
}

func (r *reader) conventions(lines []line) []convention {
	all := []convention{{}}
	if bareNumbering(lines) {
		all = []convention{{numbered: true}, {}}
	}
	if r.p.HasTimes && r.onlyFamily() {
		for _, c := range slices.Clone(all) {
			all = append(all, convention{c.numbered, true})
		}
	}
	return all
}

func (r *reader) exceedsCast(m move) bool {
	for group, n := range m.load {
		if n > r.p.Groups[group].Count {
			return true
		}
	}
	return false
}

// resolve gives each move its places, following the boat. A direction that is
// stated is kept, so that the judge can object to it.
func (r *reader) resolve(moves []move) (puzzle.Plan, error) {
	// "->" may just mean "crosses", unless the plan has a "<-" too.
	arrowsPoint := slices.ContainsFunc(moves, func(m move) bool { return m.arrow == leftArrow })
	plan := make(puzzle.Plan, len(moves))
	s := r.p.Start()
	for i, m := range moves {
		boat := s.Boat
		if len(r.p.Places) == 2 {
			m = r.betweenBanks(m, boat, arrowsPoint)
		}
		if m.from == unstated {
			m.from = boat
		}
		if m.to == unstated {
			ends := r.p.Neighbours(m.from)
			if len(ends) != 1 {
				return nil, at(m.line, &mistake{fmt.Sprintf("crossing %d does not say where the boat goes", i+1),
					fmt.Sprintf("end it with a place, as in \"-> %s\"; %s", r.p.Places[(m.from+1)%len(r.p.Places)], r.placeHint())})
			}
			m.to = ends[0]
		}
		plan[i] = puzzle.Crossing{From: m.from, To: m.to, Load: m.load, Cost: r.p.Cost(m.load, s.Memory)}
		s.Make(plan[i])
	}
	return plan, r.verify(moves, plan)
}

func (r *reader) betweenBanks(m move, boat int, arrowsPoint bool) move {
	switch {
	case m.to != unstated:
	case m.from != unstated:
		m.to = 1 - m.from
	case m.arrow == leftArrow:
		m.to = 0
	case m.arrow == rightArrow && arrowsPoint:
		m.to = 1
	case m.back && !m.across:
		m.to = r.p.Boat.Start
	default:
		m.to = 1 - boat
	}
	if m.from == unstated {
		m.from = 1 - m.to
	}
	return m
}

func sameCrossing(a, b puzzle.Crossing) bool {
	return a.From == b.From && a.To == b.To && slices.Equal(a.Load, b.Load)
}

func samePlan(a, b puzzle.Plan) bool { return slices.EqualFunc(a, b, sameCrossing) }

// outline shows plan from where it parts from other.
func (r *reader) outline(plan, other puzzle.Plan) string {
	i := 0
	for i < min(len(plan), len(other)) && sameCrossing(plan[i], other[i]) {
		i++
	}
	if i == len(plan) {
		return fmt.Sprintf("there is no crossing %d", i+1)
	}
	return fmt.Sprintf("crossing %d takes %s to %s", i+1, r.p.Words(plan[i].Load), r.p.Places[plan[i].To])
}

// A mistake is a fault in some words, which at gives a line.
type mistake struct{ message, hint string }

func (m *mistake) Error() string { return m.message }

func twoWays(what, first, second, hint string) error {
	return &mistake{fmt.Sprintf("%s can be read in two ways:\n    %s\n    %s", what, first, second), hint}
}

func at(l line, err error) error {
	var m *mistake
	if !errors.As(err, &m) {
		return err
	}
	message := m.message
	if l.text != "" {
		message = fmt.Sprintf("in %q, %s", excerpt(l.text), message)
	}
	return &puzzle.Error{Line: l.number, Message: message, Hint: m.hint}
}

func excerpt(text string) string {
	const most = 60
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "..."
		}
	}
	return text
}
