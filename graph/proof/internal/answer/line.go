package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"rivercross/graph/puzzle"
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
	titled    bool // it starts like "Next trip:"
	wordy     bool // it has several unknown words, or only leads up to what follows
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

const stepWords = `step|move|trip|crossing|turn|state|stage|round|action|journey|day|depth`

var (
	label = lazy(`^(?i)[\s*_]*(?:(#{2,})|[-+•>]\s)?[\s*_]*(?:(` + stepWords + `)\s*(?:#|no\.)?\s*(\d{1,9})\b[\s*_]*[.):–—]*(?:-\s)?|` +
		`[(#]?(\d{1,9})(?:st|nd|rd|th)?[*_]*([.):]+|\s(?:` + stepWords + `):))`)
	bareLabel  = lazy(`^\s*(\d{1,9})[ \t]+(?:- )?\S`)
	innerLabel = lazy(`(?i)(?:^|[\s,;])(?:(?:step|trip|crossing)\s*(\d{1,9})[.):]?|(?:move\s*)?(\d{1,9})[.):])\s`)
	bullet     = lazy(`^\s*(?:(?:[-*+•◦▪‣]|\(?(?:[a-z]|[ivx]+)[.)])\s+)*`)
	title      = lazy(`^(?i)\W*\w+ (?:trip|crossing|move|step|journey)\W*:`)
	moveList   = lazy(`\bmoves"?\s*[=:]\s*\[`)
	comment    = lazy(`//.*|^\s*(?:%|\$ |\?- |>>> |[\w-]*> \([a-z-]{3}|(?i:ghci|cl-user|\*main|prelude)>).*|#(?:$|[^\d|].*)`)
	hashColumn = lazy(`^[\s|]*#(?:\s*\||(?:\s\s|\t).*\S(?:\s\s|\t)\s*\S)`)
	spreadList = lazy(`[\[{][^\[\]{}()]*\n[^\[\]{}()]*[\]}]`) // over lines, and holding no other
)

// rewrites take out markup, and spell out short ways of saying a thing. Each is
// tried only on a line with its mark.
var rewrites = []struct {
	mark    string
	pattern func() *regexp.Regexp
	with    string
}{
	{"<", lazy(`(?i)</?(?:answer|solution|output|b|i|p|br|li|ol|ul|pre|code|em|strong) ?/?>`), ""},
	{`\_`, lazy(`\\_+/`), " * "}, // a drawn boat
	{`\`, lazy(`\\(?:(?:begin|end|\w*section\*?)\{.*|hline|\w+rule|item|text(?:bf)?|boxed|mathrm|[()\[\]])`), ""},
	{")>", lazy(`<(\w+ ?\([^<>]*\))>`), "$1"},
	{"]", lazy(`^\s*\d+\.\d+:\s*(\(.*\))\s*\[[\d.]+\]`), "$1"},  // a planner's times
	{"---", lazy(`\|\s*-{3,}\s*\|`), "|"},                       // a drawn river
	{"~~", lazy(`(^|[^~])~~\w[^~]*~~([^~]|$)`), "$1 cancel $2"}, // struck out
	{">!", lazy(`^\s*>!|!<`), ""},                               // a spoiler
	{" for the ", lazy(`(?i)(?:swap|exchange|trade)s? (the \w+) for (the \w+)`), "drops $1, picks up $2"},
	{"]])", lazy(`^\((\d+), ?(\[.*\],.*\])\)`), "$2. Total $1"}, // a cost and its plan
	{"#S(", lazy(`#S\(`), "("},                                  // a structure in Lisp
	{"_{", lazy(`_\{(\d+)\}`), "$1"},
	{"s)", lazy(`\((?:s|es|ies)\)`), ""},
	{"]", lazy(`(\w\([^\[\]()]*)\[([^\[\]()]*)\]([^\[\]()]*\))`), "$1$2$3"}, // move([a, b], left)
	{`\\`, lazy(`&`), "|"},                                                  // a row in TeX
	{" and h", lazy(`(\d+|\b[A-Z]) and (?:his|her) (wife|husband)`), "$1 and $2 $1"},
	{"ouple ", lazy(`[Cc]ouple (\d+|[A-Z]\b)`), "husband $1 and wife $1"},
}

// A scanner cuts a file into passages.
type scanner struct {
	*lexicon
	passages []passage
	next     passage // what is known of the one to come
	table    *table
	bare     bool  // a number with no full stop is a label
	oneLine  bool  // no line starts with the label 2, so it may be inside one
	depth    int   // of the brackets of a list of moves
	steps    int   // passages that have been steps
	settled  bool  // a heading has fixed the order
	judging  int64 // the effort of judging a crossing
	renamed  map[string]bool
}

// sourceLines drops comments and markup, and joins a wrapped sentence or a short
// list with vertical tabs. Only a blank line is left empty.
func sourceLines(text string) (lines, comments []string) {
	lines = strings.Split(text, "\n")
	for i, line := range lines {
		for _, r := range rewrites {
			if strings.Contains(line, r.mark) {
				line = r.pattern().ReplaceAllString(line, r.with)
			}
		}
		if strings.ContainsAny(line, "#%/$?>") && !hashColumn().MatchString(line) {
			kept := label().FindString(line) // "### Step 1: MC" is no comment
			comments = append(comments, comment().FindString(line[len(kept):]))
			line = kept + comment().ReplaceAllString(line[len(kept):], "")
		}
		lines[i] = pick(strings.TrimSpace(lines[i]) == "", "", line+" ")
	}
	var joined strings.Builder
	for i, line := range lines {
		joined.WriteString(line + pick(i+1 < len(lines) && isWrapped(line, lines[i+1]), "\v", "\n"))
	}
	return strings.Split(spreadList().ReplaceAllStringFunc(joined.String(), func(list string) string {
		return strings.ReplaceAll(list, "\n", "\v")
	}), "\n"), comments[:min(len(comments), 50)]
}

// isWrapped reports whether a sentence runs on from one line to the next.
func isWrapped(line, next string) bool {
	const long = 45
	line, next = strings.TrimSpace(line), strings.TrimSpace(next)+" "
	return len(line) > long && !strings.ContainsAny(line+next, "|\t") && !strings.ContainsAny(line[len(line)-1:], ".:!?)]") &&
		(unicode.IsLower(rune(next[0])) && strings.Contains(line[4:]+next, ". ") || among(line[strings.LastIndex(line, " ")+1:], "and with the takes"))
}

func (s *scanner) scan(lines, comments []string) {
	for _, text := range comments {
		s.withoutHeading(text[:min(len(text), reach)])
	}
	number := 1
	s.renamed = map[string]bool{}
	s.oneLine = !slices.ContainsFunc(lines, func(line string) bool { _, n, _ := s.cutLabel(line); return n == 2 })
	for _, line := range lines {
		trimmed := strings.TrimSpace(line)
		s.next.line, number = number, number+1+strings.Count(line, "\v")
		switch {
		case line == "":
			s.next.gap = true
		case trimmed == "~~~", strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1:
			s.next.announced = true
		case strings.Trim(trimmed, "| ") == "-" && s.rower != unsaid && s.steps > 0:
			if !s.tableLine(line) {
				s.line("nothing")
			}
		case strings.Trim(trimmed, "-=_*+|:~ ─┼├┤┌┐└┘┬┴") == "", trimmed == s.p.Title:
		case s.depth > 0 || strings.Contains(line, "moves") && moveList().MatchString(line):
			s.listOfMoves(line)
		case !s.tableLine(line):
			s.line(line)
		}
	}
}

// cutLabel takes "3." or "Step 3:" off the front of a line.
func (s *scanner) cutLabel(text string) (style string, number int, rest string) {
	head := text[:min(len(text), 48)]
	if n, err := strconv.Atoi(strings.TrimRight(head, ". ")); err == nil && n >= 0 && strings.HasSuffix(text, ".") {
		return ".", n, ""
	}
	if _, isState := s.n.ReadState(pick(s.n.Templated(), text, "")); isState || !strings.ContainsAny(head, "0123456789") {
		return "", unsaid, text
	}
	if m := bareLabel().FindStringSubmatchIndex(head); s.bare && m != nil {
		number, _ = strconv.Atoi(head[m[2]:m[3]])
		return " ", number, strings.TrimPrefix(text[m[3]:], " - ")
	}
	m := label().FindStringSubmatch(head)
	if m == nil {
		return "", unsaid, text
	}
	if rest = text[len(m[0]):]; strings.EqualFold(m[2], "move") && !strings.ContainsAny(strings.TrimLeft(m[0], " \t*_-"), ".):#–—-") && !strings.HasPrefix(strings.TrimSpace(rest)+"(", "(") {
		return "", unsaid, text // Move 2 cannibals
	}
	if s.byNumber && (m[5] == "." && rest != "" && isDigit(rune(rest[0])) || strings.Contains(m[0], "(") && !strings.ContainsFunc(rest, unicode.IsLetter)) {
		return "", unsaid, text // a time such as 2.5, or the load (1)
	}
	number, _ = strconv.Atoi(m[3] + m[4])
	return m[1] + pick(m[2] == "" || number == 0, ".", strings.ToLower(m[2])), number, rest
}

// line adds a line, which may hold several labels: "1. MC 2. M 3. CC".
func (s *scanner) line(text string) {
	style, number, rest := s.cutLabel(text)
	if style == "" {
		rest, number = text[len(bullet().FindString(text)):], 0
		s.next.indented, s.next.titled = rest != text, strings.Contains(rest, ":") && title().MatchString(rest[:min(len(rest), 48)])
	}
	start := 0
	for _, at := range innerLabel().FindAllStringSubmatchIndex(pick(s.oneLine && strings.Contains(rest, "2"), rest, ""), -1) {
		n, _ := strconv.Atoi(rest[max(at[2], at[4]):max(at[3], at[5])])
		before := strings.TrimSpace(rest[start:at[0]])
		if n == number+1 && !strings.HasSuffix(before, "and") && !strings.Contains(before[strings.LastIndex(before, ")")+1:], "(") && (style != "" || at[2] >= 0 || strings.HasSuffix(before, ":")) {
			s.add(style, number, before)
			style, number, start = pick(style == "", ".", style), n, at[1]
		}
	}
	s.add(style, number, rest[start:])
}

// listOfMoves adds the part of a line that is inside "moves = [...]", and what is round it.
func (s *scanner) listOfMoves(text string) {
	opened := strings.Repeat("[", min(s.depth, 1))
	if s.depth == 0 {
		at := moveList().FindStringIndex(text)
		s.add("", 0, text[:at[0]])
		s.next.announced, text = true, text[at[1]-1:]
	}
	end := 1 + strings.IndexFunc(text, func(r rune) bool {
		s.depth += one(r == '[') - one(r == ']')
		return s.depth == 0
	})
	end = pick(end == 0 || !strings.ContainsFunc(text[end:], unicode.IsLetter), len(text), end)
	s.next.listed = true
	s.add("", 0, opened+text[:end])
	if s.next.listed, s.next.announced = false, s.depth == 0; moveList().MatchString(text[end:]) && len(s.passages) < 10*maxRuns {
		s.listOfMoves(text[end:])
	} else {
		s.add("", 0, text[end:])
	}
}

func (s *scanner) add(style string, number int, text string) {
	s.next.style, s.next.number = style, number
	if first, rest, _ := strings.Cut(text, ". "); s.steps < 2 && s.learnNames(split(first)) {
		text = rest
	}
	if style == "" && !s.next.listed && len(s.passages) < 200 {
		text = s.withoutHeading(text)
	}
	in, whole := interpreter{lexicon: s.lexicon, text: text}, style != "" || s.next.titled || s.next.listed
	all := sentences(s.withBanks(text))
	for _, ts := range all {
		if in.sentence(s.withoutGoal(ts)); !whole {
			lead := ts[:max(pick(len(ts) < 3 && len(all) == 1 && ts.kinds()&(verb|state) == 0, len(ts), 0), ts.index(colon))]
			s.next.announced = s.next.announced || lead.says("answer solution plan attempt option alternative summary short states sequence path")
			s.next.wordy = ts.count(unknown) > 1+ts.count(colon) || ts.kinds()&modal != 0 || ts.is(len(ts)-1, colon)
			s.push(text[ts[0].start:ts[len(ts)-1].end], &in)
		}
	}
	if whole {
		s.next.wordy = style != "" && slices.ContainsFunc(all, func(ts tokens) bool { return ts.kinds()&(reason|harmless|modal) != 0 })
		s.push(text, &in)
	}
}

func (s *scanner) push(text string, in *interpreter) {
	p := s.next
	p.text, p.events, in.events = strings.TrimSpace(text), in.events, nil
	for i := range p.events {
		p.events[i].line = p.line
	}
	s.passages, s.next = append(s.passages, p), passage{line: p.line, indented: p.indented && p.style == ""}
	s.steps += one(p.has(crossing) && p.isStep())
}

// withoutGoal drops the goal state from a sentence that states the problem.
func (s *scanner) withoutGoal(ts tokens) tokens {
	aim := slices.IndexFunc(ts, func(t token) bool { return among(t.word, "goal target final end") && t.is(filler|place) })
	if s.steps > 0 {
		return ts
	}
	earlier := len(slices.DeleteFunc(slices.Clone(s.passages[max(0, len(s.passages)-3):]), func(p passage) bool { return !p.has(inTuple | crossing | onBank) }))
	if aim < 0 || earlier > 2 || ts[:aim].count(state) > 1 || s.next.style != "" || ts.kinds()&(motion|back) != 0 && ts[:aim].kinds()&party != 0 {
		return ts
	}
	return ts[:aim+1]
}

// learnNames takes the names from "Ann = 1, Bob = 2", "A and B take 1 and 2
// minutes" or "M = man". It reports whether the line says no more than that.
func (s *scanner) learnNames(ts tokens) bool {
	var names, times tokens
	learnt, crosses := false, s.next.style != "" || ts.kinds()&(goes|arrow) != 0 && !ts.says("in")
	for i, t := range ts {
		meant, _ := s.lookUp(ts[min(i+2, len(ts)):])
		known, _ := s.lookUp(ts[i : i+1])
		capital := unicode.IsUpper([]rune(t.text)[0]) && (t.is(unknown) || t.text == "A" && !s.isArticle(ts[i+1:]))
		switch {
		case capital && len(t.text) == 1 && ts.is(i+1, colon) && !ts.is(i-1, scenery) && len(ts.at(i+2).text) > 2 && (meant.is(name) || ts[i+2].is(rower) && s.rower != unsaid) && !known.is(place):
			entry := meant.n
			if !meant.is(name) {
				entry = s.p.Groups[s.rower].Entry
			}
			s.exact[t.text], learnt = nil, true
			s.exact.add([]string{t.text}, token{kind: name, n: entry})
			s.letters[[]rune(t.text)[0]] = []rune(s.p.Cast[entry].Symbol)[0]
		case capital && known.kind == 0 && (i > 0 || !ts.is(1, unknown|padding|pronoun)) && (!crosses || ts.is(i+1, opening) || ts.at(i+1).word == "=" && s.next.style == ""):
			names = append(names, t)
		case t.is(number) && isDigit(rune(t.text[0])) && names != nil:
			times = append(times, t)
		}
	}
	return s.christen(names, times) && s.steps == 0 && s.next.style == "" && (len(names) > 2 || ts.kinds()&arrow == 0 && (ts.kinds()&goes == 0 || ts.says("in"))) || learnt
}

// christen gives each name to a member with its time, and reports whether it could.
func (s *scanner) christen(names, times tokens) bool {
	if !s.byNumber || !s.p.HasTimes || len(names) == 0 || len(names) != len(times) && (len(names) != len(s.everyone) || len(times) < len(names)) {
		return false
	}
	var groups []int
	for _, time := range times[:len(names)] {
		group := slices.IndexFunc(s.p.Groups, func(g puzzle.Group) bool {
			return g.Time == time.amount && !s.renamed[g.Name] && !slices.ContainsFunc(groups, func(taken int) bool { return s.p.Groups[taken].Name == g.Name })
		})
		if groups = append(groups, group); group < 0 {
			return false
		}
	}
	for i, t := range names {
		s.renamed[s.p.Groups[groups[i]].Name] = len(names) > 1 || len(t.text) == 1
		s.exact.add([]string{t.text}, token{kind: party, load: tally{{groups[i], 1}}})
	}
	return true
}
