package answer

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A passage is a sentence, a line, or the list of "moves = [...]".
type passage struct {
	excerpt
	mentions  []mention
	says      kind   // all that its tokens are
	style     string // of its label; empty if it has none
	number    int    // in its label, or unsaid
	paragraph int
	strangers int  // unknown words
	indented  bool // or bulleted, or later in its line
	announced bool // a fence comes before it, or words such as "Final answer:"
	listed    bool // it is a list of moves
	worded    bool // it has more than symbols
}

var (
	label = lazy(`^(?i)[\s*_]*(?:(#{2,})|[-+•]\s|\[|\{["']?)?[\s*_]*(?:` + // a heading's marks, or a bullet
		`(step|move|trip|crossing|turn|state|round|action|depth|node)["']?\s*[#:=]?\s*(\d{1,9})\b(?:(?: of |/)\d+:)?[\s*_]*[.):\]–—]*(?:-\s)?|` + // Step 3:
		`[(#]?(\d{1,9})(?:(?:st|nd|rd|th)(?: trip| crossing| move)?:?|[*_]*([.):、]+|-\s))|\w+ (?:trip|crossing|move|step)[*_]*:)`) // 3. or Last trip:
	bareLabel  = lazy(`^[\s|\[*"#]*(\d{1,9})[.\]*"]*(?:\s{0,8}[|,;]|[ \t]+(?:- )?)`)
	innerLabel = lazy(`(?i)\s(?:(?:step|trip|move)\s*|\()?(\d{1,9})(?:[.):]|st|nd|rd|th)(?:\s|$)`)
	bullet     = lazy(`^\s*(?:(?:[-*+•]|\(?(?:[a-z]|[ivx]+)[.)])\s+)*`)
	tableRule  = lazy(`^[\s|:]*-+[\s:]*[|+][-\s|:+]*$`)
	comment    = lazy(`//.*|^\s*(?:[%;]|\$ |\?- |>>> |In \[|\*+Phase).*|#(?:[ \t]*(?m:$)|[^\d\s|{].*|[ \t]+[^\s|].*)`)
	moveList   = lazy(`moves"?\s*[=:]\s*(\[(?:[^\[\]]|\[[^\[\]]*\])*\]?[^\pL\n]*)`)
	wrapping   = lazy(`^[^|]{20,}[a-z,]\n *[a-z]+(?:[ ,][^|]*|\w\w\w)\.|^[^|]{4,}\. [^|]*[a-z,]\n *[a-z]+[ ,]`) // a sentence runs on
)

// rewrites take out markup. Each is tried only on a text with its mark.
var rewrites = []struct {
	mark    string
	pattern func() *regexp.Regexp
	with    string
}{
	{"\n>", lazy(`(?m)^>(?:! ?| |$)|!<`), ""}, // a quotation, or a spoiler
	{"</t", lazy(`</t[dh]>|<tr>`), " | "},
	{"[\n", lazy(`\A\[\n`), "moves = [\n"}, // JSON, indented
	{"</li>", lazy(`</li>`), ". "},
	{",", lazy(`, ?(?:""|'')`), ", none"},
	{"'", lazy(`(?m)((?:^|[ +])[A-Z])'([ ,+]|$)`), "$1 prime$2"}, // A' is not A
	{"</", lazy(`</\w+>|<(?:answer|solution|[bip]|[ou]l|li|br|pre|code|strong|table|t[dh])>`), ""},
	{`\`, lazy(`\\(?:(?:begin|end)\{.*|hline|item|text(?:bf)?|boxed|[()\[\]])`), ""},   // TeX
	{"[", lazy(`\x1b\[[\d;]*m|\[INFO\]`), ""},                                          // a terminal's colours, or a log's level
	{":", lazy(`(?m)(?:20[\d/-]{8} )?\d+:\d\d:\d\d|^\s*\d+\.\d+:|^Out ?\[\d+\]:`), ""}, // a log's clock
	{`\\`, lazy(`&\s`), "| "},
	{"_{", lazy(`_\{(\d+)\}`), "$1"},
	{"~~", lazy(`(^|[^~])~~\w[^~\n]*~~([^~]|$)`), "$1 cancel $2"},
	{"start  ", lazy(`\n *start  `), "\n0. "}, // a table's first row
	{" w/ ", lazy(` w/ `), " with "},
	{"(s)", lazy(`\(s\)`), ""},
	{"=", lazy(`\b([A-Z])([LR])([=,])`), "$1 $2$3"},                                            // ML=3
	{"=", lazy(`(?:\d+ ?\+ ?){2,}\d+ ?=|taken\W+\d+ ?\+ ?\d+ ?=|max\([\d, ]+\) ?=`), " time "}, // of a sum, the result
}

// A scanner cuts a file into passages, and notes what they say of its notation.
type scanner struct {
	*lexicon
	passages   []passage
	next       passage // what is known of the one to come
	bareLabels bool    // a number with no full stop is a label
	oneLine    bool    // no line starts with the label 2, so it may be inside one
	orderSaid  bool    // a heading has fixed the order of a tuple
	namesGiven bool    // a legend has named the walkers
	steps      int     // passages that may be steps
}

// clean drops markup and comments. A prompt or a line of code may be more than a remark, so it leaves an unknown word.
// Form feeds enclose a list of moves, and vertical tabs join its lines, or those of a sentence.
func (s *scanner) clean(text string) []string {
	for _, r := range rewrites {
		if strings.Contains(text, r.mark) {
			text = r.pattern().ReplaceAllString(text, r.with)
		}
	}
	lines := strings.SplitAfter(html.UnescapeString(text)+"\n", "\n")
	for i, line := range lines[:len(lines)-1] {
		if strings.ContainsAny(line, "#%/;$?>[P") {
			dropped := comment().FindString(line[len(label().FindString(line)):]) // "### Step 1: MC" is no comment
			lines[i] = strings.Replace(line, dropped, ifElse(dropped == "" || dropped[0] == '#' || dropped[0] == '/', "", "code"), 1)
			if i < reach {
				s.noteOrder(dropped)
			}
		} else if i < reach && wrapping().MatchString(line+lines[i+1]) {
			lines[i] = strings.TrimSpace(line) + "\v"
		}
	}
	enclose := func(list string) string {
		return "\f" + strings.ReplaceAll(strings.TrimLeft(list, `moves"=: `), "\n", "\v") + "\f"
	}
	return strings.Split(moveList().ReplaceAllStringFunc(strings.Join(lines, ""), enclose), "\n")
}

func (l *lexicon) scan(text string) *scanner {
	s := &scanner{lexicon: l}
	lines := s.clean(s.afterLegend(text))
	s.passages, s.bareLabels, s.next.line = make([]passage, 0, len(lines)), countsLines(lines[:min(len(lines), reach)]), 1
	s.oneLine = !slices.ContainsFunc(lines, func(line string) bool { _, n, _ := s.cutLabel(line); return n == 2 })
	for i, line := range lines {
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "":
			s.next.paragraph++
		case strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1:
			s.next.announced = true
		case strings.Trim(trimmed, "-=_*+|:~,; ─┼") == "" && trimmed != "-":
		case s.steps == 0 && i+1 < len(lines) && tableRule().MatchString(lines[i+1]): // a table's header
			s.noteOrder(line)
		case strings.Contains(line, "\f"):
			for n, piece := range strings.Split(line, "\f") {
				s.next.announced, s.next.listed = n > 0, n%2 == 1
				s.add("", unsaid, piece)
			}
		default:
			s.addLine(ifElse(trimmed == s.p.Title, "Title:", line)) // it may look like a load
		}
		s.next.line += 1 + strings.Count(line, "\v")
	}
	return s
}

// countsLines reports whether the bare numbers that start lines mostly go up by one.
func countsLines(lines []string) bool {
	numbered, last, risen, isTable := 0, unsaid, map[int]bool{}, false
	for _, line := range lines {
		if m := bareLabel().FindStringSubmatch(clipped(line, headBytes)); m != nil && len(m[0]) < len(line) {
			n, _ := strconv.Atoi(m[1])
			if n == last+1 && numbered > 0 {
				risen[n] = true
			}
			numbered, last, isTable = numbered+1, n, line[0] == '|'
		}
	}
	return len(risen) >= 2 && 2*len(risen) >= numbered || last == numbered && isTable
}

// cutLabel takes "3.", "Step 3:" or "Last trip:" off the front of a line. Labels of one list have one style.
func (s *scanner) cutLabel(text string) (style string, n int, rest string) {
	head := clipped(text, headBytes)
	if !strings.ContainsAny(head, ":0123456789") || s.n.Templated() && s.tokenize(clipped(text, reach)).is(0, written) {
		return "", unsaid, text
	} else if m := bareLabel().FindStringSubmatch(ifElse(s.bareLabels, head, "")); m != nil {
		n, _ = strconv.Atoi(m[1])
		return " ", n, text[len(m[0]):]
	}
	m := label().FindStringSubmatch(head)
	if m == nil {
		return "", unsaid, text
	}
	word, digits, rest := strings.ToLower(m[2]), m[3]+m[4], text[len(m[0]):]
	isCount := word == "move" && strings.HasSuffix(m[0], " "+digits+" ") && rest != "" && rest[0] != '(' // Move 2 cannibals
	if isWalker := s.byNumber && (strings.Contains(m[0], "(") || m[5] == "." && isDigit(rune((rest + " ")[0]))); isCount || isWalker {
		return "", unsaid, text
	}
	n, err := strconv.Atoi(digits)
	return m[1] + cmp.Or(word, "."), ifElse(err == nil, n, unsaid), rest
}

// addLine adds a line, which may hold several labels: "1. MC 2. M 3. CC".
func (s *scanner) addLine(text string) {
	style, number, rest := s.cutLabel(text)
	if style == "" {
		rest = text[len(bullet().FindString(text)):]
		s.next.indented = rest != text && !strings.HasPrefix(rest, "|")
	}
	at := innerLabel().FindStringSubmatchIndex(ifElse(s.oneLine && strings.ContainsAny(rest, ".):"), clipped(rest, reach), ""))
	if at != nil && rest[at[2]:at[3]] == strconv.Itoa(max(number, 0)+1) && (number > 0 || strings.TrimRight(rest[:at[0]], ":.") != rest[:at[0]]) {
		s.add(style, number, rest[:at[0]])
		s.addLine(rest[at[0]+1:])
		return
	}
	s.add(style, number, rest)
}

// add makes a passage of each sentence of a text. The first has its label.
func (s *scanner) add(style string, number int, text string) {
	for _, sentence := range strings.SplitAfter(strings.ReplaceAll(text, "\v", " "), ". ") {
		isHeading := s.steps < 3 && len(s.passages) < reach && style == "" && s.noteOrder(sentence)
		p := s.next
		p.style, p.number, p.text = style, number, sentence
		if p.mentions = s.interpret(p.excerpt); len(s.recent) == 0 && style == "" {
			continue
		}
		for _, t := range s.recent {
			p.says, p.strangers = p.says|t.kind, p.strangers+oneIf(t.is(unknown))
			p.worded = p.worded || len(t.text) > 2 && !t.is(and) && unicode.IsLower(rune(t.text[2]))
		}
		isHeading = isHeading && p.says&vessel != 0 && p.says&(tuple|ordered|keyed|bar|arrow) == 0
		p.mentions = ifElse(isHeading || p.listed && p.says == nobody, nil, p.mentions)
		title := s.recent[:ifElse(len(s.recent) > 2 || p.says&(verb|notated|stop) != 0, max(0, s.recent.index(colon)), len(s.recent))]
		p.announced = p.announced || title.says("answer solution plan attempt option alternative summary sequence path")
		s.passages, s.steps = append(s.passages, p), s.steps+oneIf(p.mayStep() && p.strangers < 2)
		s.next = passage{excerpt: excerpt{line: p.line}, paragraph: p.paragraph, indented: p.indented || style != ""}
		style, number, s.next.announced = "", unsaid, strings.HasSuffix(sentence, "] ;") // Prolog has another answer
	}
	s.next.indented = false
}
