package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A passage is a numbered line, a list of moves, or a sentence of any other line.
type passage struct {
	excerpt
	index, paragraph int // among the file's
	events           []event
	style            string // of its label; empty if it has none
	number           int    // in its label, or unsaid
	indented         bool   // or bulleted
	gap              bool   // a blank line comes before it
	announced        bool   // a fence comes before it, or words such as "Final answer:"
	listed           bool   // it is the list of "moves = [...]"
	worded           bool   // its line has more than symbols
	odd              bool   // it is unlike the other steps of its run, as a title or a signature is
	wordy            bool   // it has several unknown words, or only leads up to what follows
}

const stepWords = `step|move|trip|crossing|turn|state|stage|round(?: trip)?|action|journey|day|depth|node`

const headBytes = 48 // in which a label must lie

var (
	label = lazy(`^(?i)[\s*_]*(?:(#{2,})|[-+•>▸]\s|\[)?[\s*_]*(?:` + // a heading's marks, or a bullet
		`(` + stepWords + `)\s*(?:#|no\.|[:=])?\s*(\d{1,9})(?:(?:/| of )\d+:|\b)[\s*_]*[.):\]–—]*(?:-\s)?|` + // Step 3:
		`[(#]?(\d{1,9})(?:st|nd|rd|th)?[*_]*([.):]+|\s(?:` + stepWords + `)(?::| -))|` + // 3. or 3rd trip:
		`\w+ (?:trip|crossing|move|step)[*_]*:)`) // Last trip:
	bareLabel  = lazy(`^[\s|\[*"#]*(\d{1,9})[.\]*"]*(?:\s*[|,;]|[ \t]+(?:- )?)`)
	innerLabel = lazy(`(?i)\s(?:(?:step|trip|crossing|move)\s*|\()?(\d{1,9})[.):]\s`)
	bullet     = lazy(`^\s*(?:(?:[-*+•◦▪‣]|>!|\(?(?:[a-z]|[ivx]+)[.)])\s+)*`)
	columns    = lazy(`[^\s|]\s*\|\s*[^\s|]|\S(?:\s\s|\t)\s*\S|^\w+(?:[,;]\w+){2,}`)
	bankColumn = lazy(`(?i)bank|side|shore|state|left|right|near|far|west|east|after`)
	loadColumn = lazy(`(?i)\b(?:crossing|move|action|passenger|item|cargo|load|boat|aboard|travel|direction)`)
	titleCase  = lazy(`^\W*[A-Z0-9]\w*(?: [a-z]{1,3}| [A-Z]\w+)* [A-Z][a-z]{2,}\W*$`)
	tableRule  = lazy(`^[\s|:]*-+[\s:]*[|+][-\s|:+]*$`)
)

// A scanner cuts a file into passages.
type scanner struct {
	*lexicon
	passages   []passage
	next       passage // what is known of the one to come
	bareLabels bool    // a number with no full stop is a label
	oneLine    bool    // no line starts with the label 2, so it may be inside one
	steps      int     // passages that have been steps
	subject    tally   // of the last crossing, if that was one person
	effort     int64   // that has been spent on reading them
}

func (s *scanner) scan(lines []string) {
	s.bareLabels, s.next.line = countsLines(lines), 1
	s.oneLine = !slices.ContainsFunc(lines, func(line string) bool { _, n, _ := s.cutLabel(line); return n == 2 })
	for i, line := range lines {
		switch trimmed := strings.TrimSpace(line); {
		case line == "":
			s.next.gap, s.next.paragraph = true, s.next.paragraph+1
			if s.steps == 0 {
				s.header = ""
			}
		case strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1:
			s.next.announced = true
		case strings.Trim(trimmed, "| ") == "-" && s.rower != unsaid && s.steps > 0:
			s.line("nothing")
		case strings.Trim(trimmed, "-=_*+|:~ ─┼├┤┌┐└┘┬┴") == "", trimmed == s.p.Title:
		case s.steps == 0 && s.isHeader(line, lines[min(i+1, len(lines)-1)]):
			s.header = line
		case strings.Contains(s.header, ";") && strings.Count(line, ";") == strings.Count(s.header, ";"): // a spreadsheet's row
			s.line(strings.ReplaceAll(line, ";", " | "))
		case strings.Contains(line, "\f"):
			for n, piece := range strings.Split(line, "\f") {
				s.next.announced, s.next.listed = n > 0, n%2 == 1
				s.add("", unsaid, piece)
			}
		default:
			s.line(line)
		}
		s.next.line += 1 + strings.Count(line, "\v")
	}
}

// isHeader reports whether a line heads a table: it has a rule under it, or columns and no values.
func (s *scanner) isHeader(line, next string) bool {
	ruled := strings.Contains(line, "|") && tableRule().MatchString(next)
	if !ruled && (!columns().MatchString(line) || strings.ContainsAny(line, "0123456789")) {
		return false
	}
	ts := s.tokenize(clipped(line, reach), true)
	namesColumns := !ts.has(party) || ts.count(party) > 1 && ts.has(stepWord|unknown) || ts.says("time boat")
	return ruled || len(ts) > 0 && !ts.has(state|arrow|nobody|and|across|carries|colon) && namesColumns
}

// countsLines reports whether the bare numbers that start lines go up by one. After a few, a closing line may start with another.
func countsLines(lines []string) bool {
	count, last := 0, 0
	for _, line := range lines {
		m := bareLabel().FindStringSubmatch(clipped(line, headBytes))
		if m == nil || len(m[0]) == len(line) {
			continue
		}
		switch n, _ := strconv.Atoi(m[1]); {
		case n == last+1:
			count, last = count+1, n
		case n == 0 && count < 2:
			count, last = 1, 0
		case count > 0:
			return count > 3
		}
	}
	return count > 2
}

// cutLabel takes "3.", "Step 3:" or "Last trip:" off the front of a line. Labels of one list have one style.
func (s *scanner) cutLabel(text string) (style string, n int, rest string) {
	head := clipped(text, headBytes)
	if !strings.ContainsAny(head, ":0123456789") || s.n.Templated() && s.tokenize(text, false).is(0, written) {
		return "", unsaid, text
	}
	if m := bareLabel().FindStringSubmatch(head); s.bareLabels && m != nil {
		n, _ = strconv.Atoi(m[1])
		return " ", n, text[len(m[0]):]
	}
	m := label().FindStringSubmatch(head)
	if m == nil {
		return "", unsaid, text
	}
	whole, marks, word, digits, ending := m[0], m[1], strings.ToLower(m[2]), m[3]+m[4], m[5]
	rest = text[len(whole):]
	// "Move 2 cannibals" has no label.
	isCount := word == "move" && strings.HasSuffix(whole, digits+" ") && !strings.Contains(whole, "=") && rest != "" && rest[0] != '('
	isDecimal := ending == "." && rest != "" && isDigit(rune(rest[0]))
	isWalker := strings.Contains(whole, "(") && !split(nil, rest).has(number|unknown|filler) // (1) returns
	if isCount || s.byNumber && (isDecimal || isWalker) {
		return "", unsaid, text
	}
	if n = unsaid; digits != "" {
		n, _ = strconv.Atoi(digits)
	}
	return marks + cmp.Or(word, "."), n, rest
}

// line adds a line, which may hold several labels: "1. MC 2. M 3. CC".
func (s *scanner) line(text string) {
	style, number, rest := s.cutLabel(text)
	if style == "" {
		rest = text[len(bullet().FindString(text)):]
		s.next.indented = rest != text && !strings.HasPrefix(rest, "|")
	}
	if s.oneLine && (number > 0 || strings.Contains(rest, ": ")) {
		at := innerLabel().FindStringSubmatchIndex(rest)
		if at != nil && rest[at[2]:at[3]] == strconv.Itoa(max(number, 0)+1) && strings.TrimSpace(rest[at[1]:]) != "" &&
			(number > 0 || strings.HasSuffix(rest[:at[0]], ":")) {
			s.add(style, number, rest[:at[0]])
			s.line(rest[at[0]+1:])
			return
		}
	}
	s.add(style, number, rest)
}

// add makes one passage of an item, and one of each sentence of any other text.
func (s *scanner) add(style string, number int, text string) {
	isItem := style != "" || s.next.listed
	if s.steps == 0 && s.byNumber && !isItem {
		text = s.afterNames(text)
	}
	ts := s.tokenize(text, s.steps < 2 && len(s.passages) < reach && !isItem)
	worded := slices.ContainsFunc(ts, func(t token) bool { return len(t.text) > 2 && unicode.IsLower(rune(t.text[2])) })
	for more := isItem || len(ts) > 0; more; more = len(ts) > 0 {
		p, sentence := s.next, ts
		if !isItem {
			sentence = firstSentence(ts)
		}
		ts = ts[len(sentence):]
		p.index, p.style, p.number, p.worded = len(s.passages), style, number, worded
		p.text = text[sentence.at(0).start:sentence.at(len(sentence)-1).end]
		p.events = s.interpret(excerpt{p.line, text}, sentence)
		p.announced = p.announced || announces(sentence)
		p.wordy = !isItem && (sentence.count(unknown) > 1+sentence.count(colon) || sentence.has(modal) || sentence.is(len(sentence)-1, colon))
		s.passages = append(s.passages, p)
		s.next = passage{excerpt: excerpt{line: p.line}, paragraph: p.paragraph, indented: p.indented && style == ""}
		s.steps += oneIf(p.mayStep() && !p.wordy)
	}
}

// firstSentence also ends at words that only lead up to a plan: "From memory:", or those before a list of states.
func firstSentence(ts tokens) tokens {
	if end := ts.index(stop); end >= 0 {
		ts = ts[:end+1]
	}
	lead := ts[:ts.skip(0, 1, ^(someone|state|arrow|bar|opening|colon))]
	switch end := len(lead); {
	case ts.is(end, colon) && lead.has(unknown) && !lead.has(verb&^stays|direction|alters|negation) && ts[end:].count(motion) > 2:
		return ts[:end+1]
	case ts.is(end, state) && lead.count(unknown) > 1 && ts.count(state) > 3:
		return lead
	}
	return ts
}

// announces reports whether a sentence is, or starts with, a heading such as "Final answer:".
func announces(sentence tokens) bool {
	if len(sentence) > 2 || sentence.has(verb|state|stop) {
		sentence = sentence[:max(0, sentence.index(colon))]
	}
	return sentence.says("answer solution plan attempt option alternative summary sequence path")
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
