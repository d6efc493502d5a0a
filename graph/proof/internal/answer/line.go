package answer

import (
	"cmp"
	"html"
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
	label = lazy(`^(?i)[\s*_]*(?:(#{2,})|[-+•>▸]\s|\[)?[\s*_]*(?:(` + stepWords + `)\s*(?:#|no\.|:)?\s*(\d{1,9})\b[\s*_]*[.):\]–—]*(?:-\s)?|` +
		`[(#]?(\d{1,9})(?:st|nd|rd|th)?[*_]*([.):]+|\s(?:` + stepWords + `)(?::| -))|\w+ (?:trip|crossing|move|step)[*_]*:)`)
	bareLabel   = lazy(`^[\s|\[*"]*(\d{1,9})[.\]*"]*(?:\s*[|,;]|[ \t]+(?:- )?)`)
	innerLabel  = lazy(`(?i)\s(?:(?:step|trip|crossing|move)\s*|\()?(\d{1,9})[.):]\s`)
	bullet      = lazy(`^\s*(?:(?:[-*+•◦▪‣]|>!|\(?(?:[a-z]|[ivx]+)[.)])\s+)*`)
	columns     = lazy(`[^\s|]\s*\|\s*[^\s|]|\S(?:\s\s|\t)\s*\S|^\w+(?:[,;]\w+){2,}`)
	bankColumn  = lazy(`(?i)bank|side|shore|state|left|right|near|far|west|east|after`)
	loadColumn  = lazy(`(?i)\b(?:crossing|move|action|passenger|item|cargo|load|boat|aboard|travel|direction)`)
	titleCase   = lazy(`^\W*[A-Z0-9]\w*(?: [a-z]{1,3}| [A-Z]\w+)* [A-Z][a-z]{2,}\W*$`)
	comment     = lazy(`//.*|^\s*\*\*Phase[^*]*\*\*\s*$|^\s*(?:%|;;).*|#(?:\s*$|[^\d\s|{].*|\s+[^\s|].*)`)
	prompt      = lazy(`^\s*(?:\$ |(?:\| )?\?- |>>> |(?:PS )?[A-Z]:\\[^>]*>|[\w\[\]-]*> \([a-z-]{3}|> Task|(?i:ghci|λ|cl-user|\*[a-z]+|prelude)>)`)
	moveList    = lazy(`\bmoves"?\s*[=:]\s*(\[(?:[^\[\]]|\[[^\[\]]*\])*\]?[^\pL\n]*)`)
	spreadList  = lazy(`\f[^\f]*\f|[\[{][^\[\]{}()|]*\n[^\[\]{}()]*[\]}]`) // over lines: of moves, or holding no other
	memoryValue = lazy(`\w+=\d+(?:,\d+)*`)
	tableRule   = lazy(`^[\s|:]*-+[\s:]*[|+][-\s|:+]*$`)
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
			s.next.gap, s.next.paragraph, s.header = true, s.next.paragraph+1, pick(s.steps == 0, "", s.header)
		case strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1:
			s.next.announced = true
		case strings.Trim(trimmed, "| ") == "-" && s.rower != unsaid && s.steps > 0:
			s.line("nothing")
		case strings.Trim(trimmed, "-=_*+|:~ ─┼├┤┌┐└┘┬┴") == "", trimmed == s.p.Title:
		case s.steps == 0 && s.isHeader(line, lines[min(i+1, len(lines)-1)]):
			s.header = line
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
	ts := s.tokenize(pick(ruled || columns().MatchString(line) && !strings.ContainsAny(line, "0123456789"), line[:min(len(line), reach)], ""), true)
	return ruled || len(ts) > 0 && !ts.has(state|arrow|nobody|and|across|carries|colon) && (!ts.has(party) || ts.count(party) > 1 && ts.has(stepWord|unknown) || ts.says("time boat"))
}

// countsLines reports whether the bare numbers that start lines go up by one. After a few, a closing line may start with another.
func countsLines(lines []string) bool {
	count, last := 0, 0
	for _, line := range lines {
		if m := bareLabel().FindStringSubmatch(line[:min(len(line), headBytes)]); m == nil || len(m[0]) == len(line) {
			continue
		} else if n, _ := strconv.Atoi(m[1]); n == last+1 || n == 0 && count < 2 {
			count, last = count*min(n, 1)+1, n
		} else if count > 0 {
			return count > 3
		}
	}
	return count > 2
}

// cutLabel takes "3.", "Step 3:" or "Last trip:" off the front of a line.
func (s *scanner) cutLabel(text string) (style string, n int, rest string) {
	head := text[:min(len(text), headBytes)]
	if !strings.ContainsAny(head, ":0123456789") || s.n.Templated() && s.tokenize(text, false).is(0, written) {
		return "", unsaid, text
	} else if m := bareLabel().FindStringSubmatch(head); s.bareLabels && m != nil {
		n, _ = strconv.Atoi(m[1])
		return " ", n, text[len(m[0]):]
	} else if m = label().FindStringSubmatch(head); m != nil {
		rest = text[len(m[0]):]
		isCount := strings.EqualFold(m[2], "move") && strings.HasSuffix(m[0], m[3]+" ") && !strings.HasPrefix(rest+"(", "(")
		isWalker := m[5] == "." && rest != "" && isDigit(rune(rest[0])) || strings.Contains(m[0], "(") && !split(nil, rest).has(number|unknown|filler)
		if n, _ = strconv.Atoi(cmp.Or(m[3]+m[4], "-1")); !isCount && (!s.byNumber || !isWalker) { // Move 2 cannibals; 2.5; (1) returns
			return m[1] + cmp.Or(strings.ToLower(m[2]), "."), n, rest
		}
	}
	return "", unsaid, text
}

// line adds a line, which may hold several labels: "1. MC 2. M 3. CC".
func (s *scanner) line(text string) {
	style, number, rest := s.cutLabel(text)
	if style == "" {
		rest = text[len(bullet().FindString(text)):]
		s.next.indented = rest != text && !strings.HasPrefix(rest, "|")
	}
	if at := innerLabel().FindStringSubmatchIndex(pick(s.oneLine && number > 0, rest, "")); at != nil && rest[at[2]:at[3]] == strconv.Itoa(number+1) {
		defer s.line(rest[at[0]+1:])
		rest = rest[:at[0]]
	}
	s.add(style, number, rest)
}

// add makes one passage of an item, and one of each sentence of any other text.
func (s *scanner) add(style string, number int, text string) {
	isItem := style != "" || s.next.listed
	for sentence := range strings.SplitSeq(pick(s.steps == 0 && s.byNumber && !isItem, text[:min(len(text), reach)], ""), ". ") {
		if s.learnNames(split(nil, sentence)) {
			_, text, _ = strings.Cut(text, sentence)
		}
	}
	ts := s.tokenize(text, s.steps < 2 && len(s.passages) < reach && !isItem)
	worded := slices.ContainsFunc(ts, func(t token) bool { return len(t.text) > 2 && unicode.IsLower(rune(t.text[2])) })
	for more := isItem || len(ts) > 0; more; more = len(ts) > 0 {
		p, sentence := s.next, ts
		if end := ts.index(stop); end >= 0 && !isItem {
			sentence = ts[:end+1]
		}
		ts, p.index, p.style, p.number, p.worded = ts[len(sentence):], len(s.passages), style, number, worded
		p.text, p.events = text[sentence.at(0).start:sentence.at(len(sentence)-1).end], s.interpret(excerpt{p.line, text}, sentence)
		heading := pick(len(sentence) < 3 && !sentence.has(verb|state|stop), sentence, sentence[:max(0, sentence.index(colon))])
		p.announced = p.announced || heading.says("answer solution plan attempt option alternative summary sequence path")
		p.wordy = !isItem && (sentence.count(unknown) > 1+sentence.count(colon) || sentence.has(modal) || sentence.is(len(sentence)-1, colon))
		s.passages, s.next = append(s.passages, p), passage{excerpt: excerpt{line: p.line}, paragraph: p.paragraph, indented: p.indented && style == ""}
		s.steps += one(p.mayStep() && !p.wordy)
	}
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// rewrites take out markup, and spell out short ways of saying a thing. Each is tried only on a line with its mark.
var rewrites = []struct {
	mark    string
	pattern func() *regexp.Regexp
	with    string
}{
	{"</t", lazy(`</t[dh]>|<tr>`), " | "},
	{"<", lazy(`(?i)</?(?:answer|solution|output|[abip]|br|li|ol|ul|h\d|pre|code|em|strong|div|table|t[rdh]|thead|tbody)(?: [a-z]+="[^"]*")* ?/?>|^\s*>!|!<\s*$`), ""},
	{"_", lazy(`\\_+/|<_+>`), " * "}, // a drawn boat
	{`\`, lazy(`\\(?:(?:begin|end|\w*section\*?)\{.*|hline|\w+rule|item|text(?:bf)?|boxed|mathrm|[()\[\]])`), ""},
	{`\to`, lazy(`&?\\to\b`), "→"},
	{`\`, lazy(`\\mid\b|&( .*\\\\)`), "|$1"}, // a row in TeX
	{"_{", lazy(`_\{(\d+)\}`), "$1"},
	{"L", lazy(`\b([A-Z])([LR])([=,])`), "$1 $2$3"},                                                    // missionaries on the left
	{"|...]", lazy(`(?:, \w*[(\[]\.\.\.[^)\]]*[)\]])?\|\.\.\.\]`), "] ..."},                            // as Prolog shortens a list
	{"|", lazy(`\B\.\B`), " "},                                                                         // an empty place on a drawn bank
	{"[", lazy(`\x1b\[[\d;]*m|((?:\w+ ){3}[a-z]+[.,:])(?:\[\d+\])+`), "$1"},                            // a terminal's colours, or a citation
	{"~~", lazy(`(^|[^~])~~\w[^~]*~~([^~]|$)`), "$1 cancel $2"},                                        // struck out
	{":", lazy(`(^|[\s\[-])\d+:\d\d(?::\d\d)?\b|^\s*\d+\.\d+:\s*(\(.*\)).*`), "$1$2"},                  // a clock, or a planner's times
	{"]", lazy(`(\w\([^\[\]()]*)\[([^\[\]()]*)\]([^\[\]()]*\))`), "$1$2$3"},                            // move([a, b], left)
	{" min", lazy(`\b([A-Z]\w*|\d+) \(\d+ min\w*\)( (?:and|&|\+|cross|go|return|come|walk))`), "$1$2"}, // a walker's own time
	{"+", lazy(`(?i)(time\D{0,12})(?:\d+ ?\+ ?)+\d+ ?=|(?:\d+ ?\+ ?){2,}\d+ ?=`), "$1 time "},          // of a sum, the result
	{"s)", lazy(`\((?:s|es|ies)\)`), ""},
	{" for the ", lazy(`(?i)(?:swap|exchange|trade)s? (the \w+) for (the \w+)`), "drops $1, picks up $2"},
	{" h", lazy(`(\d+) ((?:[a-z]+ ){0,2}(?:and|with|takes)) (?:his|her) (wife|husband)`), "$1 $2 $3 $1"},
	{`": [`, lazy(`"(?:people|persons|who)": `), ""},
	{"\xf0\x9f", lazy(`([.)-] )[\x{1F300}-\x{1FAFF}\x{FE0F}\x{200D} ]+(\pL{2})`), "$1$2"}, // emoji for a bullet
	{"from", lazy(`"?\bfrom"?[:=] ?("?\w+"?), "?to"?[:=] ?`), "from $1 to "},
	{"), ", lazy(`(?i)\b(left|right)(?: bank)? \(([^()]*)\), (left|right)(?: bank)? \(([^()]*)\)`), "$1: $2 | $3: $4"},
}

// clean drops comments and markup, and leaves only a blank line empty. Vertical tabs
// join a wrapped sentence or a list, and form feeds enclose a list of moves.
func (l *lexicon) clean(lines []string) []string {
	var text strings.Builder
	for i, line := range lines {
		trimmed, next := strings.TrimSpace(line), strings.TrimSpace(strings.Join(lines[i+1:min(i+2, len(lines))], ""))
		text.WriteString(pick(trimmed == "", "", l.withoutMarkup(line, i < reach)+" ") + pick(next != "" && isWrapped(trimmed, next), "\v", "\n"))
	}
	join := func(list string) string { return strings.ReplaceAll(list, "\n", "\v") }
	return strings.Split(spreadList().ReplaceAllStringFunc(moveList().ReplaceAllString(text.String(), "\f$1\f"), join), "\n")
}

func (l *lexicon) withoutMarkup(line string, early bool) string {
	for _, r := range rewrites {
		if strings.Contains(line, r.mark) {
			line = r.pattern().ReplaceAllString(line, r.with)
		}
	}
	dropped := ""
	if line = html.UnescapeString(line); strings.ContainsAny(line, "$?>") && prompt().MatchString(line) { // what it prints stands apart, as if fenced
		dropped, line = line, "```"
	} else if strings.ContainsAny(line, "#%/;P") {
		kept := len(label().FindString(line)) // "### Step 1: MC" is no comment
		dropped, line = comment().FindString(line[kept:]), line[:kept]+comment().ReplaceAllString(line[kept:], "")
	}
	l.tokenize(pick(early && strings.Contains(dropped, ","), dropped, ""), true) // it may say how states are written
	return line
}

// isWrapped reports whether a sentence runs on from one line to the next.
func isWrapped(line, next string) bool {
	const long = 45
	return len(line) > long && !strings.ContainsAny(line+next, "|\t#") && !strings.ContainsAny(line[len(line)-1:], ".:!?)]") &&
		(unicode.IsLower(rune(next[0])) && (strings.Contains(line[4:]+next, ". ") || strings.Count(line+next, ", ")+strings.Count(line+next, "; ") > 2) || among(line[strings.LastIndex(line, " ")+1:], "and with the takes"))
}
