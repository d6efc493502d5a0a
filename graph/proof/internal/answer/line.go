package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A passage is a numbered line, a row of a table, or a sentence of any other line.
type passage struct {
	line   int
	text   string
	events []event
	style  string // of its label; empty if it has none
	number int    // in its label, or unsaid

	indented  bool // or bulleted
	gap       bool // a blank line comes before it
	announced bool // a fence comes before it, or words such as "Final answer:"
	listed    bool // it belongs to "moves = [...]"
	unstopped bool // it is a whole line, with no full stop
	wordy     bool // it has several unknown words, or only leads up to what follows
}

const (
	stepWords = `step|move|trip|crossing|turn|state|stage|round|action|journey|day|depth|node`
	headBytes = 48 // in which a label must lie
)

var (
	label = lazy(`^(?i)[\s*_]*(?:(#{2,})|[-+•>]\s)?[\s*_]*(?:(` + stepWords + `)\s*(?:#|no\.)?\s*(\d{1,9})\b[\s*_]*[.):–—]*(?:-\s)?|` +
		`[(#]?(\d{1,9})(?:st|nd|rd|th)?[*_]*([.):]+|\s(?:` + stepWords + `):))`)
	bareLabel  = lazy(`^[\s|\[*"]*(\d{1,9})[.\]*"]*(?:\s*[|,;]|[ \t]+(?:- )?)`)
	innerLabel = lazy(`(?i)(?:^|[\s,;])(?:(?:step|trip|crossing)\s*(\d{1,9})[.):]?|(?:move\s*|\()?(\d{1,9})[.):])\s`)
	bullet     = lazy(`^\s*(?:(?:[-*+•◦▪‣]|\(?(?:[a-z]|[ivx]+)[.)])\s+)*`)
	title      = lazy(`^(?i)\W*\w+ (?:trip|crossing|move|step|journey)\W*:`)
	tableRule  = lazy(`^[\s|:]*-+[\s:]*[|+][-\s|:+]*$`)
	surrender  = lazy(`^(?i)[^\d,.]{0,24}\b(?:stuck|out of time|g[ai]ve up|as far as I|don'?t know)\b`)
	moveList   = lazy(`\bmoves"?\s*[=:]\s*\[`)
)

// A scanner cuts a file into passages.
type scanner struct {
	source *source
	*lexicon
	passages   []passage
	next       passage // what is known of the one to come
	table      *table
	bareLabels bool // a number with no full stop is a label
	oneLine    bool // no line starts with the label 2, so it may be inside one
	depth      int  // of the brackets of a list of moves
	steps      int  // passages that have been steps
}

func (s *scanner) scan(lines []string) {
	for _, text := range s.source.comments {
		s.withoutHeading(text)
	}
	s.bareLabels = countsLines(lines)
	s.oneLine = !slices.ContainsFunc(lines, func(line string) bool { _, n, _ := s.cutLabel(line); return n == 2 })
	number := 1
	for len(lines) > 1 && (lines[len(lines)-1] == "" || s.givesUp(lines[len(lines)-1])) {
		lines = lines[:len(lines)-1]
	}
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		s.next.line, number = number, number+1+strings.Count(line, "\v")
		switch {
		case line == "":
			s.next.gap = true
		case trimmed == "~~~", strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1:
			s.next.announced = true
		case strings.Trim(trimmed, "| ") == "-" && s.rower != unsaid && s.steps > 0:
			s.line("nothing")
		case strings.Trim(trimmed, "-=_*+|:~ ─┼├┤┌┐└┘┬┴") == "", trimmed == s.p.Title:
		case s.steps == 0 && len(line) < reach && (s.isHeader(line) || strings.Contains(line, "|") && i+1 < len(lines) && tableRule().MatchString(lines[i+1])):
			s.table = s.tableFrom(line)
			s.withoutHeading(line)
		case s.depth > 0 || strings.Contains(line, "moves") && moveList().MatchString(line):
			s.listOfMoves(line)
		case s.table != nil:
			s.line(s.table.row(line, s.steps == 0))
		default:
			s.line(line)
		}
	}
}

// givesUp reports whether a line says that the writer stops there, and has no step.
func (s *scanner) givesUp(line string) bool {
	return surrender().MatchString(line[:min(len(line), reach)]) && !slices.ContainsFunc(s.words(line), func(t token) bool {
		return t.is(name|party|number|all|alone|motion|back|across|arrow) && t.word != "move" // "every move fails"
	})
}

// countsLines reports whether the bare numbers that start lines go up by one.
// After a few, a closing line may start with another.
func countsLines(lines []string) bool {
	count, last := 0, 0
	for _, line := range lines {
		m := bareLabel().FindStringSubmatch(line[:min(len(line), headBytes)])
		if m == nil || len(m[0]) == len(line) {
			continue
		}
		if n, _ := strconv.Atoi(m[1]); n == last+1 {
			count, last = count+1, n
		} else if count < 2 && n == 0 {
			count, last = 1, 0
		} else if count > 0 {
			return count > 3
		}
	}
	return count > 2
}

// cutLabel takes "3." or "Step 3:" off the front of a line.
func (s *scanner) cutLabel(text string) (style string, number int, rest string) {
	head := text[:min(len(text), headBytes)]
	if !strings.ContainsAny(head, "0123456789") || s.n.Templated() && s.tokenize(text).is(0, written) {
		return "", unsaid, text
	}
	if m := bareLabel().FindStringSubmatch(head); s.bareLabels && m != nil {
		number, _ = strconv.Atoi(m[1])
		return " ", number, text[len(m[0]):]
	}
	m := label().FindStringSubmatch(head)
	if m == nil {
		return "", unsaid, text
	}
	rest = text[len(m[0]):]
	unmarked := !strings.ContainsAny(strings.TrimLeft(m[0], " \t*_-"), ".):#–—-") && !strings.HasPrefix(strings.TrimSpace(rest)+"(", "(") && !wideGap().MatchString(m[0])
	isTime := m[5] == "." && rest != "" && isDigit(rune(rest[0]))
	isLoad := strings.Contains(m[0], "(") && (!strings.ContainsFunc(rest, unicode.IsLetter) || split(rest).is(0, goes))
	if strings.EqualFold(m[2], "move") && unmarked || s.byNumber && (isTime || isLoad) { // Move 2 cannibals; 2.5; (1)
		return "", unsaid, text
	}
	if number, _ = strconv.Atoi(m[3] + m[4]); m[2] == "" {
		return m[1] + ".", number, rest
	}
	return m[1] + strings.ToLower(m[2]), number, rest
}

// line adds a line, which may hold several labels: "1. MC 2. M 3. CC".
func (s *scanner) line(text string) {
	style, number, rest := s.cutLabel(text)
	if style == "" {
		rest = text[len(bullet().FindString(text)):]
		if s.next.indented = rest != text; strings.Contains(rest, ":") && title().MatchString(rest[:min(len(rest), headBytes)]) {
			style = "title"
		}
	}
	start := 0
	if s.oneLine && strings.Contains(rest, "2") {
		for _, at := range innerLabel().FindAllStringSubmatchIndex(rest, -1) {
			n, _ := strconv.Atoi(rest[max(at[2], at[4]):max(at[3], at[5])])
			before := strings.TrimSpace(rest[start:at[0]])
			inside := strings.HasSuffix(before, "and") || strings.LastIndex(before, "(") > strings.LastIndex(before, ")")
			if n == max(number, 0)+1 && !inside && (style != "" || at[2] >= 0 || strings.HasSuffix(before, ":") || strings.HasSuffix(before, ".")) {
				s.add(style, number, before)
				style, number, start = cmp.Or(style, "."), n, at[1]
			}
		}
	}
	s.add(style, number, rest[start:])
}

// listOfMoves adds the part of a line that is inside "moves = [...]", and what is round it.
func (s *scanner) listOfMoves(text string) {
	opened := "["
	if s.depth == 0 {
		at := moveList().FindStringIndex(text)
		s.add("", unsaid, text[:at[0]])
		s.next.announced, opened, text = true, "", text[at[1]-1:]
	}
	end := 1 + strings.IndexFunc(text, func(r rune) bool {
		s.depth += one(r == '[') - one(r == ']')
		return s.depth == 0
	})
	if end == 0 || !strings.ContainsFunc(text[end:], unicode.IsLetter) {
		end = len(text)
	}
	s.next.listed = true
	s.add("", unsaid, opened+text[:end])
	if s.next.announced = s.depth == 0; moveList().MatchString(text[end:]) && len(s.passages) < maxRuns {
		s.listOfMoves(text[end:])
	} else {
		s.add("", unsaid, text[end:])
	}
}

// add makes one passage of an item, and one of each sentence of any other text.
func (s *scanner) add(style string, number int, text string) {
	s.next.style, s.next.number = style, number
	isItem, early := style != "" || s.next.listed, s.steps < 2 && len(s.passages) < reach
	for sentence := range strings.SplitSeq(text[:min(len(text), reach*one(s.steps == 0))], ". ") {
		if s.learnNames(split(sentence), isItem) {
			_, text, _ = strings.Cut(text, sentence)
			break
		}
	}
	if early && !isItem {
		s.learnSymbols(text)
		text = s.withoutHeading(text)
	}
	in, all := interpreter{lexicon: s.lexicon, text: text, line: s.next.line}, sentences(s.tokenize(text))
	for _, ts := range all {
		if in.sentence(ts); isItem {
			s.next.wordy = s.next.wordy || style != "" && ts.kinds()&(reason|harmless|modal) != 0
			continue
		}
		heading := ts[:max(0, ts.index(colon))]
		if len(ts) < 3 && len(all) == 1 && ts.kinds()&(verb|state) == 0 {
			heading = ts
		}
		s.next.announced = s.next.announced || heading.says("answer solution plan attempt option alternative summary sequence path")
		s.next.unstopped = len(all) == 1 && !strings.HasSuffix(strings.TrimSpace(text), ".")
		s.next.wordy = ts.count(unknown) > 1+ts.count(colon) || ts.kinds()&modal != 0 || ts.is(len(ts)-1, colon) ||
			early && ts.says("goal target final") && ts.kinds()&motion == 0 && ts.count(state) < 3
		s.push(text[ts[0].start:ts[len(ts)-1].end], &in)
	}
	if isItem {
		s.push(text, &in)
	}
}

func (s *scanner) push(text string, in *interpreter) {
	p := s.next
	p.text, p.events, in.events = strings.TrimSpace(text), in.events, nil
	s.passages, s.next = append(s.passages, p), passage{line: p.line, indented: p.indented && p.style == ""}
	s.steps += one(mayStep(p) && !p.wordy)
}
