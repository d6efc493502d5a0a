package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A passage is a numbered line, a list of moves, or a sentence of any other line.
type passage struct {
	excerpt
	index, paragraph int // among the file's
	mentions         []mention
	style            string // of its label; empty if it has none
	number           int    // in its label, or unsaid
	strangers        int    // unknown words
	indented         bool   // or bulleted
	gap              bool   // a blank line comes before it
	announced        bool   // a fence comes before it, or words such as "Final answer:"
	listed           bool   // it is the list of "moves = [...]"
	worded           bool   // its line has more than symbols
	odd              bool   // it is unlike the other steps of its run, as a title or a signature is
}

const (
	stepWords = `step|move|trip|crossing|turn|state|stage|round(?: trip)?|action|journey|day|depth|node|level`
	headBytes = 48 // in which a label must lie
)

var (
	label = lazy(`^(?i)[\s*_]*(?:(#{2,})|[-+•>▸]\s|\[|\{["']?)?[\s*_]*(?:` + // a heading's marks, or a bullet
		`(` + stepWords + `)["']?\s*(?:#|no\.|[:=])?\s*(\d{1,9})(?:(?:/| of )\d+:|\b)[\s*_]*[.):\]–—]*(?:-\s)?|` + // Step 3:
		`[(#]?(\d{1,9})(?:st|nd|rd|th)?[*_]*([.):、]+|[o-]\s|\s(?:` + stepWords + `)(?::| -))|` + // 3. or 3rd trip:
		`\w+ (?:trip|crossing|move|step)[*_]*:)`) // Last trip:
	bareLabel  = lazy(`^[\s|\[*"#]*(\d{1,9})[.\]*"]*(?:\s{0,8}[|,;]|[ \t]+(?:- )?)`)
	innerLabel = lazy(`(?i)\s(?:(?:step|trip|crossing|move)\s*|\()?(\d{1,9})[.):]\s`)
	bullet     = lazy(`^\s*(?:(?:[-*+•◦▪‣]|\[[x ]\]|\(?(?:[a-z]|[ivx]+)[.)])\s+)*`)
	tableRule  = lazy(`^[\s|:]*-+[\s:]*[|+][-\s|:+]*$`)
)

// A scanner cuts a file into passages.
type scanner struct {
	*lexicon
	lines      []string // as they were written
	passages   []passage
	next       passage // what is known of the one to come
	bareLabels bool    // a number with no full stop is a label
	oneLine    bool    // no line starts with the label 2, so it may be inside one
	steps      int     // passages that may be steps
	effort     int64   // that has been spent on reading them
}

func (s *scanner) scan(lines []string) {
	s.bareLabels, s.next.line = countsLines(lines), 1
	s.oneLine = !slices.ContainsFunc(lines, func(line string) bool { _, n, _ := s.cutLabel(line); return n == 2 })
	for i, line := range lines {
		switch trimmed := strings.TrimSpace(line); {
		case line == "":
			s.next.gap, s.next.paragraph = true, s.next.paragraph+1
		case strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1:
			s.next.announced = true
		case strings.Trim(trimmed, "| ") == "-" && s.rower != unsaid && s.steps > 0:
			s.line("nothing")
		case strings.Trim(trimmed, "-=_*+|:~,; ─┼├┤┌┐└┘┬┴") == "", trimmed == s.p.Title:
		case s.steps == 0 && i+1 < len(lines) && tableRule().MatchString(lines[i+1]): // a table's header
			s.tokenize(line, true)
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

// countsLines reports whether the bare numbers that start lines mostly go up by one.
func countsLines(lines []string) bool {
	numbered, last, risen := 0, unsaid, map[int]bool{}
	for _, line := range lines[:min(len(lines), reach)] {
		if m := bareLabel().FindStringSubmatch(clipped(line, headBytes)); m != nil && len(m[0]) < len(line) {
			n, _ := strconv.Atoi(m[1])
			if n == last+1 && numbered > 0 {
				risen[n] = true
			}
			numbered, last = numbered+1, n
		}
	}
	return len(risen) >= 2 && 2*len(risen) >= numbered
}

// cutLabel takes "3.", "Step 3:" or "Last trip:" off the front of a line. Labels of one list have one style.
func (s *scanner) cutLabel(text string) (style string, n int, rest string) {
	head := clipped(text, headBytes)
	if !strings.ContainsAny(head, ":0123456789") || s.n.Templated() && s.tokenize(text, false).is(0, written) {
		return "", unsaid, text
	}
	if s.bareLabels {
		if m := bareLabel().FindStringSubmatch(head); m != nil {
			n, _ = strconv.Atoi(m[1])
			return " ", n, text[len(m[0]):]
		}
	}
	m := label().FindStringSubmatch(head)
	if m == nil {
		return "", unsaid, text
	}
	whole, marks, word, digits, rest := m[0], m[1], strings.ToLower(m[2]), m[3]+m[4], text[len(m[0]):]
	isCount := word == "move" && strings.HasSuffix(whole, " "+digits+" ") && rest != "" && rest[0] != '(' // Move 2 cannibals
	isWalker := s.byNumber && strings.Contains(whole, "(") && !split(nil, rest).has(unknown|filler|and)   // (1) returns
	if isDecimal := s.byNumber && m[5] == "." && rest != "" && isDigit(rune(rest[0])); isCount || isWalker || isDecimal {
		return "", unsaid, text
	}
	n, err := strconv.Atoi(digits)
	return marks + cmp.Or(word, "."), ifElse(err == nil, n, unsaid), rest
}

// line adds a line, which may hold several labels: "1. MC 2. M 3. CC".
func (s *scanner) line(text string) {
	style, number, rest := s.cutLabel(text)
	if style == "" {
		rest = text[len(bullet().FindString(text)):]
		s.next.indented = rest != text && !strings.HasPrefix(rest, "|")
	}
	if at := s.nextLabel(rest, number); at >= 0 {
		s.add(style, number, rest[:at])
		s.line(rest[at+1:])
		return
	}
	s.add(style, number, rest)
}

// nextLabel finds the space before the label that follows number inside a line, or gives -1.
func (s *scanner) nextLabel(text string, number int) int {
	if !s.oneLine || !strings.Contains(text, strconv.Itoa(max(number, 0)+1)) {
		return -1
	}
	at := innerLabel().FindStringSubmatchIndex(clipped(text, reach))
	if at == nil || text[at[2]:at[3]] != strconv.Itoa(max(number, 0)+1) || strings.TrimSpace(text[at[1]:]) == "" {
		return -1
	}
	lead := text[:at[0]]
	inBrackets := strings.Count(lead, "(") > strings.Count(lead, ")")
	return ifElse(!inBrackets && (number > 0 || strings.TrimRight(lead, ":.") != lead), at[0], -1)
}

// add makes one passage of an item, and one of each sentence of any other text.
func (s *scanner) add(style string, number int, text string) {
	isItem := style != "" || s.next.listed
	early := !isItem && len(s.passages) < reach && s.steps < 3
	if early && s.byNumber {
		text = s.afterNames(text)
	}
	ts := s.tokenize(text, early)
	worded := slices.ContainsFunc(ts, func(t token) bool { return len(t.text) > 2 && unicode.IsLower(rune(t.text[2])) })
	for more := isItem || len(ts) > 0; more; more = len(ts) > 0 {
		p, sentence := s.next, ts
		if !isItem {
			sentence = ts[:sentenceEnd(ts)]
		}
		ts = ts[len(sentence):]
		p.index, p.style, p.number, p.worded, p.strangers = len(s.passages), style, number, worded, sentence.count(unknown)
		p.text = text[sentence.at(0).start:sentence.at(len(sentence)-1).end]
		p.mentions = s.interpret(excerpt{p.line, text}, sentence)
		heading := sentence[:ifElse(len(sentence) > 2 || sentence.has(verb|notated|stop), max(0, sentence.index(colon)), len(sentence))]
		p.announced = p.announced || heading.says("answer solution plan attempt option alternative summary sequence path")
		s.passages, s.steps = append(s.passages, p), s.steps+oneIf(p.mayStep() && p.strangers < 2)
		s.next = passage{excerpt: excerpt{line: p.line}, paragraph: p.paragraph, indented: p.indented && style == ""}
	}
}

// sentenceEnd finds a full stop, or the end of words that only lead up to a plan, as "From memory:" does.
func sentenceEnd(ts tokens) int {
	ts = ts[:cmp.Or(ts.index(stop)+1, len(ts))]
	lead := ts.skip(0, 1, ^(colon | notated | ordered | arrow | bar))
	for lead > 0 && !ts.is(lead, colon) && ts.is(lead-1, party|opening|motion) {
		lead--
	}
	if lead > 0 && ts[:lead].has(unknown|verb) && ts[lead:].count(motion|tuple|ordered|arrow) > 4 {
		return lead + oneIf(ts.is(lead, colon))
	}
	return len(ts)
}
