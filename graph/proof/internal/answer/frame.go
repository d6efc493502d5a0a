package answer

import (
	"slices"
	"strings"
)

// A program prints every step in the same frame of words. What is the same in
// all of them cannot tell them apart, so such a text is read by what varies.

const (
	longestRecord = 48 // words
	fewestRecords = 4
	maxFramed     = 1 << 16 // bytes
)

// A word is a token of a whole file, other than punctuation.
type word struct {
	token
	shape  string // the same for all the values that one slot can hold
	line   int
	listed bool // it stands where a passenger would
	leads  bool // it starts its line, or follows a bracket
}

const numberShape, sideShape = "#", "@"

func (l *lexicon) wordsOf(lines []string) (all []word) {
	for n, line := range lines {
		ts, first := l.words(line), len(all)
		for i, t := range ts {
			w := word{t, t.word, n, ts.is(i-1, and|with|determiner|carries) || ts.is(i+1, and) || ts.is(i-1, number) && t.space == 1, len(all) == first || ts.is(i-1, opening) || ts.is(i+1, opening)}
			switch {
			case t.is(comma | and | stop | colon | dash | bar | opening | closing | stays | then):
				continue
			case t.is(number):
				w.shape = numberShape
			case t.is(name):
				w.shape = l.p.Cast[t.n].Name
			case t.is(arrow | back | across):
				w.shape, w.word = sideShape, pick(t.is(leftArrow|back), "left", "right")
			case l.isField(ts[i:], true):
				w.shape = sideShape
			}
			all = append(all, w)
		}
	}
	return all
}

// records finds the longest stretch of words whose shapes repeat, and cuts it into its repeats.
func records(words []word) (best [][]word) {
	longest := 0
	for period := 2; period <= longestRecord; period++ {
		for start, end := 0, period; end <= len(words); end++ {
			if end < len(words) && words[end].shape == words[end-period].shape {
				continue
			}
			for start+period < end && (!words[start].leads || !words[start+period].leads) {
				start++
			}
			n := (end - start) / period
			if found := words[start : start+n*period]; n >= fewestRecords && len(found)+one(found[period].line > found[period-1].line) > longest {
				best, longest = slices.Collect(slices.Chunk(found, period)), len(found)+one(found[period].line > found[period-1].line)
			}
			start = end - period + 1
		}
	}
	return best
}

// A slot is what each record has at one position.
type slot []word

func (s slot) every(is func(i int) bool) bool {
	for i := range s {
		if !is(i) {
			return false
		}
	}
	return true
}

func (s slot) isConstant() bool { return s.every(func(i int) bool { return s[i].word == s[0].word }) }

func (s slot) isCounter() bool {
	return s.every(func(i int) bool { return s[i].is(number) && s[i].n == s[0].n+i })
}

func (s slot) alternates() bool {
	return s[0].word != s[1].word && s.every(func(i int) bool { return s[i].word == s[i%2].word })
}

// isChangeOf reports whether s is the load that other's counts imply.
func (s slot) isChangeOf(other slot, start []int) bool {
	return s.every(func(i int) bool {
		earlier := pick(i == 0, start, []int{other[max(i-1, 0)].n})
		return s[i].is(number) && other[i].is(number) && (slices.Contains(earlier, other[i].n+s[i].n) || slices.Contains(earlier, other[i].n-s[i].n))
	})
}

// asTuples writes each record as a tuple, if only its numbers and places vary.
// The heading gives the order in which the frame names the cast, if it does.
func (l *lexicon) asTuples(lines []string) (rewritten []string, heading string) {
	rows := records(l.wordsOf(lines))
	if rows == nil || len(l.everyone) != len(l.p.Cast) || slices.ContainsFunc(rows[0], func(w word) bool { return w.is(party | flawed | changesPlan) }) {
		return nil, ""
	}
	slots := make([]slot, len(rows[0]))
	for _, row := range rows {
		for i, w := range row {
			slots[i] = append(slots[i], w)
		}
	}
	slots = slices.DeleteFunc(slots, slot.isCounter)
	fields, heading := l.namedFields(slots)
	if heading == "" {
		fields = l.bareFields(slots)
	}
	if len(fields) < len(l.everyone) {
		return nil, ""
	}
	first, last := rows[0][0], rows[len(rows)-1][len(rows[0])-1]
	rewritten = slices.Concat(lines[:first.line], slices.Repeat([]string{" "}, last.line-first.line+1), lines[last.line+1:])
	rewritten[first.line] = lines[first.line][:first.start] + ". "
	for i, row := range rows {
		var values []string
		for _, field := range fields {
			values = append(values, field[i].word)
		}
		rewritten[row[0].line] += "(" + strings.Join(values, ",") + ") "
	}
	rewritten[last.line] += ". " + lines[last.line][last.end:]
	return rewritten, heading
}

// bareFields keeps the slots that say something of their own.
func (l *lexicon) bareFields(slots []slot) (fields []slot) {
	for i, s := range slots {
		spare := s[0].shape != numberShape && s.isConstant() || s.alternates() && slices.ContainsFunc(fields, slot.alternates) ||
			slices.ContainsFunc(slots[min(i+len(l.everyone), len(slots)):], func(later slot) bool {
				return !later.isConstant() && s.isChangeOf(later, append([]int{0, 1}, l.everyone...))
			})
		if !spare {
			fields = append(fields, s)
		}
	}
	return fields
}

// namedFields gives each name the value that follows it, or else the one before
// it. It lists them bank by bank, and then the boat. No other slot may vary.
func (l *lexicon) namedFields(slots []slot) (fields []slot, heading string) {
	placed := l.everyone.Size() == len(l.everyone)
	var names []string
	var values, others []slot
	for i, s := range slots {
		switch w := s[0]; {
		case w.is(name) || w.is(rower) && l.rower != unsaid:
			names = append(names, l.p.Cast[pick(w.is(name), w.n, l.rower)].Name)
		case i > 0 && slots[i-1][0].is(vessel), !placed && !w.is(number), placed && len(values) == len(names):
			others = append(others, pick(s.isConstant() || w.shape != numberShape && w.shape != sideShape, nil, []slot{s})...)
		case !placed && (s.alternates() && len(values)%len(l.everyone) == 0 && s[0].n+s[1].n == 1 && len(values) > 0):
			others = append(others, s)
		case w.shape == numberShape || w.shape == sideShape:
			values = append(values, s)
		}
	}
	if len(names) < len(l.everyone) {
		return nil, ""
	}
	var order []string
	seen := map[string]int{}
	fields = make([]slot, len(names))
	for i, n := range names {
		if seen[n] == 0 {
			order = append(order, n)
		}
		at := seen[n]*len(l.everyone) + slices.Index(order, n)
		if seen[n]++; at >= len(fields) || len(values) != len(names) || len(others) > 1 && slices.ContainsFunc(others, func(s slot) bool { return !s.alternates() }) {
			return nil, "()"
		}
		fields[at] = values[i]
	}
	return slices.Concat(fields, others[:min(len(others), 1)]), "(" + strings.Join(order, ", ") + ", boat)"
}

var nextTerm = lazy(`\)[ ,]+(\w+\()`)

var clock = lazy(`\d+:\d\d(?::\d\d)?(?:[.,]\d+)?`)

// withoutFrame blanks what line after line has in common: unknown words, with
// any number that they label, and counters and clocks.
func (l *lexicon) withoutFrame(lines []string) []string {
	var rows [][]word
	lines = strings.Split(nextTerm().ReplaceAllString(strings.Join(lines, "\n"), ")\n$1"), "\n")
	rewritten := slices.Clone(lines)
	for n, line := range lines {
		rewritten[n] = pick(l.p.Timed, line, clock().ReplaceAllString(line, " "))
		if row := l.wordsOf(rewritten[n : n+1]); row != nil {
			for i := range row {
				row[i].line = n
			}
			rows = append(rows, row)
		}
	}
	for r, row := range rows {
		for i, w := range row[:min(len(row), longestRecord)] {
			before, text := &row[max(i-1, 0)], rewritten[w.line]
			switch {
			case w.is(unknown) && !w.listed && !strings.HasPrefix(l.castHint(w.word), "did") &&
				recurs(rows, r, func(other []word, _ int) bool {
					return slices.ContainsFunc(other, func(o word) bool { return o.word == w.word })
				}):
				if i+1 < len(row) && row[i+1].is(number) && text[w.end] == '=' {
					w.end = row[i+1].end
				}
			case w.is(number) && pick(i == 0, !l.byNumber && strings.HasSuffix(text[:w.start], "["), before.end < w.start && !before.is(name|stepWord) || strings.Trim(text[min(before.end, w.start):w.start], " _[") != "") && recurs(rows, r, func(other []word, by int) bool {
				return i < len(other) && other[i].is(number) && other[i].n == w.n+by
			}):
			default:
				continue
			}
			rewritten[w.line] = text[:w.start] + strings.Repeat("_", w.end-w.start) + text[w.end:]
		}
	}
	return pick(slices.Equal(lines, rewritten), nil, rewritten)
}

// recurs reports whether row r is one of several at even intervals that are
// alike. The test is told how many intervals away the other is.
func recurs(rows [][]word, r int, alike func(other []word, by int) bool) bool {
	for interval := 1; interval <= 4; interval++ {
		found := 1
		for _, way := range []int{-1, 1} {
			for by := way; found < 2*fewestRecords && r+by*interval >= 0 && r+by*interval < len(rows) && alike(rows[r+by*interval], by); by += way {
				found++
			}
		}
		if found >= fewestRecords+one(interval > 1) {
			return true
		}
	}
	return false
}

var choice = lazy(`(?i)(?:either )?(?:the )?(\w+) \(?or (?:the )?(\w+)\)?|whichever(?: \w+)? (?:wasn't|was not|you didn't|is left|remains)(?: taken?)?(?: in step \d+)?`)

// withChoice takes the first or the second of every "wolf or cabbage". Then
// "whichever wasn't taken" is the other. It gives nil if there is no choice.
func (l *lexicon) withChoice(lines []string, which int) []string {
	other := ""
	rewritten := choice().ReplaceAllStringFunc(strings.Join(lines, "\n"), func(text string) string {
		m := choice().FindStringSubmatch(text)
		if m[1] == "" && other != "" {
			return other
		}
		if l.words(m[1]+" "+m[2]).count(name) != 2 {
			return text
		}
		other = m[2-which]
		return m[1+which]
	})
	return pick(other == "", nil, strings.Split(rewritten, "\n"))
}
