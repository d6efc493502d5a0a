package answer

import (
	"html"
	"regexp"
	"strings"
	"unicode"
)

var (
	comment = lazy(`//.*|^\s*\*\*Phase[^*]*\*\*\s*$|^\s*(?:%|;;).*|#(?:\s*$|[^\d\s|{].*|\s+[^\s|].*)`)
	prompt  = lazy(`^\s*(?:\$ |(?:\| )?\?- |>>> |(?:PS )?[A-Z]:\\[^>]*>|[\w\[\]-]*> \([a-z-]{3}|` +
		`> Task|(?i:ghci|λ|cl-user|\*[a-z]+|prelude)>)`)
	couple     = lazy(`[Cc]ouple (\d+|[A-Z]\b)`)
	ofCouple   = lazy(`(?i)\b(?:of|from|in) couple|couple \w+[:']`)
	moveList   = lazy(`\bmoves"?\s*[=:]\s*(\[(?:[^\[\]]|\[[^\[\]]*\])*\]?[^\pL\n]*)`)
	spreadList = lazy(`\f[^\f]*\f|[\[{][^\[\]{}()|]*\n[^\[\]{}()]*[\]}]`) // over lines: of moves, or holding no other
)

// rewrites take out markup, and spell out short ways of saying a thing. Each is tried only on a line with its mark.
var rewrites = []struct {
	mark    string
	pattern func() *regexp.Regexp
	with    string
}{
	// a row in HTML
	{"</t", lazy(`</t[dh]>|<tr>`), " | "},
	// other tags, and a spoiler
	{"<", lazy(`(?i)</?(?:answer|solution|output|[abip]|br|li|ol|ul|h\d|pre|code|em|strong|div|table|t[rdh]|thead|tbody)` +
		`(?: [a-z]+="[^"]*")* ?/?>|^\s*>!|!<\s*$`), ""},
	// a digit on a key
	{"\u20e3", lazy(`\x{FE0F}?\x{20E3}`), "."},
	// what starts a line of a log
	{"20", lazy(`^\s*20\d\d[-/]\d\d[-/]\d\d\b`), ""},
	{"INFO", lazy(`^[\s\d:.,]*\[?INFO\b[\]:]?(?: [\w.]+ - )?`), ""},
	// a model checker's trace
	{"<", lazy(`-> State: \d+\.(\d+) <-|^(?:State )?(\d+): <[A-Z].*>`), "State $1$2:"},
	// time that is added
	{"(+", lazy(`\(\+(\d)`), "(time $1"},
	// a cost and its plan
	{"]])", lazy(`^\((\d+), ?(\[.*\],.*\])\)`), "$2. Total $1"},
	// how a time is worked out
	{"max(", lazy(`max\([\d, ]+\) ?=`), "time "},
	// a structure in Lisp
	{"#S(", lazy(`#S\(`), "("},
	// 1 hands the torch to 5 and 10, who cross
	{", who ", lazy(`(?i)(?:,? and |s?he |they )(?:hand|give|passe?)s? (?:it|the \w+) to ([^,.]+), who `), ". $1 "},
	{", who ", lazy(`, who ha[sd] been waiting[^,.]*,`), ""},
	{"whom", lazy(`, one of whom`), ". One of them"},
	// a list in a cell of a spreadsheet
	{";", lazy(`^(\w+,[\w,]*\pL);(\pL)`), "$1+$2"},
	// a drawn boat
	{"_", lazy(`\\_+/|<_+>`), " * "},
	// commands in TeX
	{`\`, lazy(`\\(?:(?:begin|end|\w*section\*?)\{.*|hline|\w+rule|item|text(?:bf)?|boxed|mathrm|[()\[\]])`), ""},
	// an arrow in TeX
	{`\to`, lazy(`&?\\to\b`), "→"},
	// a row in TeX
	{`\\`, lazy(`&\s`), "| "},
	{`\mid`, lazy(`\\mid\b`), "|"},
	// a subscript
	{"_{", lazy(`_\{(\d+)\}`), "$1"},
	// missionaries on the left
	{"L", lazy(`\b([A-Z])([LR])([=,])`), "$1 $2$3"},
	// as Prolog shortens a list
	{"|...]", lazy(`(?:, \w*[(\[]\.\.\.[^)\]]*[)\]])?\|\.\.\.\]`), "] ..."},
	// an empty place on a drawn bank
	{"|", lazy(`\B\.\B`), " "},
	// a terminal's colours, or a citation
	{"[", lazy(`\x1b\[[\d;]*m|((?:\w+ ){3}[a-z]+[.,:])(?:\[\d+\])+`), "$1"},
	// struck out
	{"~~", lazy(`(^|[^~])~~\w[^~]*~~([^~]|$)`), "$1 cancel $2"},
	// a clock, or a planner's times
	{":", lazy(`(^|[\s\[-])\d+:\d\d(?::\d\d)?\b|^\s*\d+\.\d+:\s*(\(.*\)).*`), "$1$2"},
	// move([a, b], left)
	{"]", lazy(`(\w\([^\[\]()]*)\[([^\[\]()]*)\]([^\[\]()]*\))`), "$1$2$3"},
	// a walker's own time
	{" min", lazy(`\b([A-Z]\w*|\d+) \(\d+ min\w*\)( (?:and|&|\+|cross|go|return|come|walk))`), "$1$2"},
	// of a sum, the result
	{"+", lazy(`(?i)(time\D{0,12})(?:\d+ ?\+ ?)+\d+ ?=|(?:\d+ ?\+ ?){2,}\d+ ?=`), "$1 time "},
	// cannibal(s)
	{"s)", lazy(`\((?:s|es|ies)\)`), ""},
	// swaps the goat for the wolf
	{" for the ", lazy(`(?i)(?:swap|exchange|trade)s? (the \w+) for (the \w+)`), "drops $1, picks up $2"},
	// husband 1 and his wife
	{" h", lazy(`(\d+|\b[A-Z]) ((?:[a-z]+ ){0,2}(?:and|with|takes)) (?:his|her) (wife|husband)`), "$1 $2 $3 $1"},
	// a load's key in JSON
	{`": [`, lazy(`"(?:people|persons|who)": `), ""},
	// emoji for a bullet
	{"\xf0\x9f", lazy(`([.)-] )[\x{1F300}-\x{1FAFF}\x{FE0F}\x{200D} ]+([➡⬅]?)\x{FE0F}? ?(\p{Lu}\pL)`), "$1$2 $3"},
	// or to adorn a sentence
	{"\xf0\x9f", lazy(`(\pL[.!]\** *)[\x{1F300}-\x{1FAFF}\x{FE0F}\x{200D} ]+$`), "$1"},
	// from: left, to: right
	{"from", lazy(`"?\bfrom"?[:=] ?("?\w+"?),? "?to"?[:=] ?`), "from $1 to "},
	// left (MMC), right (MCC)
	{"), ", lazy(`(?i)\b(left|right)(?: bank)? \(([^()]*)\), (left|right)(?: bank)? \(([^()]*)\)`), "$1: $2 | $3: $4"},
}

// clean drops comments and markup, and leaves only a blank line empty. Vertical tabs
// join a wrapped sentence or a list, and form feeds enclose a list of moves.
func (l *lexicon) clean(lines []string) []string {
	var text strings.Builder
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		if trimmed != "" {
			text.WriteString(l.withoutMarkup(line, i < reach) + " ")
		}
		text.WriteString(ifElse(i+1 < len(lines) && isWrapped(trimmed, strings.TrimSpace(lines[i+1])), "\v", "\n"))
	}
	join := func(list string) string { return strings.ReplaceAll(list, "\n", "\v") }
	enclosed := moveList().ReplaceAllString(text.String(), "\f$1\f")
	return strings.Split(spreadList().ReplaceAllStringFunc(enclosed, join), "\n")
}

func (l *lexicon) withoutMarkup(line string, early bool) string {
	for _, r := range rewrites {
		if strings.Contains(line, r.mark) {
			line = r.pattern().ReplaceAllString(line, r.with)
		}
	}
	if strings.Contains(line, "ouple ") && l.names["couple"] == nil && !ofCouple().MatchString(line) {
		line = couple().ReplaceAllString(line, "husband $1 and wife $1")
	}
	dropped := ""
	if line = html.UnescapeString(line); strings.ContainsAny(line, "$?>") && prompt().MatchString(line) {
		dropped, line = line, "```" // what it prints stands apart, as if fenced
	} else if strings.ContainsAny(line, "#%/;P") {
		kept := len(label().FindString(line)) // "### Step 1: MC" is no comment
		dropped, line = comment().FindString(line[kept:]), line[:kept]+comment().ReplaceAllString(line[kept:], "")
	}
	if early && strings.Contains(dropped, ",") {
		l.tokenize(dropped, true) // it may say how states are written
	}
	return line
}

// isWrapped reports whether a sentence runs on from one line to the next.
func isWrapped(line, next string) bool {
	const long = 45
	if len(line) <= long || next == "" || strings.ContainsAny(line+next, "|\t#") || strings.ContainsAny(line[len(line)-1:], ".:!?)]") {
		return false
	}
	if line[:tokenEnd(line, 0)] == next[:tokenEnd(next, 0)] { // lines of one form
		return false
	}
	both := line[len("10. "):] + next
	isProse := strings.Contains(both, ". ") || strings.Count(line+next, ", ")+strings.Count(line+next, "; ") > 2
	return isProse && unicode.IsLower(rune(next[0])) || among(line[strings.LastIndex(line, " ")+1:], "and with the takes")
}
