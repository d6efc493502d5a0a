package answer

import (
	"html"
	"regexp"
	"strings"
	"unicode"
)

var (
	comment  = lazy(`//.*|^\s*(?:[%;].*|\*+Phase[^*]*\*+\s*$)|#(?:\s*$|[^\d\s|{].*|\s+[^\s|].*)`)
	prompt   = lazy(`^\s*(?:\$ |\./\w|(?:Search|Solv|Runn)ing\b.*\.\.\.\s*$|(?:\| )?\?- |>>> |In ?\[\d+\]: |(?:PS )?[A-Z]:\\[^>]*>|[\w\[\]-]*> \([a-z-]{3}|(?i:ghci|scala|λ|\*[a-z]+|prelude|iex\(\d+\))>)`)
	moveList = lazy(`\bmoves"?\s*[=:]\s*(\[(?:[^\[\]]|\[[^\[\]]*\])*\]?[^\pL\n]*)`)
	timeList = lazy(`(?m)(?:^[-*• ]*[A-Z][\w*]* ?(?:[:=(–-]|takes)[ *]*\d+ min\w*[).* ]*\n){2,}`) // a walker a line
	spread   = lazy(`\f[^\f]*\f|\{\s*"[^{}]*\}|[\[{][^\[\]{}()|]*\n[^\[\]{}()]*[\]}]`)            // a list over lines: of moves, of JSON's fields, or holding no other
)

// rewrites take out markup. Each is tried only on a line with its mark.
var rewrites = []struct {
	mark    string
	pattern func() *regexp.Regexp
	with    string
}{
	{"</t", lazy(`</t[dh]>|<tr>`), " | "}, // HTML
	{"<", lazy(`</\w+>|<(?:answer|solution|[abip]|[ou]l|li|br|h\d|pre|code|em|strong|div|table|thead|tbody|t[rdh])` +
		`(?: [a-z]+="[^"]*")* ?/?>`), ""},
	{"!", lazy(`^\s*>!|!<\s*$`), ""},                           // a spoiler
	{">", lazy(`<((?:\pL+ \()?\d\w*(?:, ?\w+)+\)?)>`), "($1)"}, // brackets, not arrows
	{`\`, lazy(`\\(?:(?:begin|end|caption|label|\w*section\*?)\{.*|hline|\w+rule|item|text(?:bf)?|boxed|mathrm|[()\[\];,])`), ""}, // TeX
	{`\`, lazy(`&?\\to\b`), "→"},
	{`\\`, lazy(`&\s|\\mid\b`), "| "},
	{"_{", lazy(`_\{(\d+)\}`), "$1"},
	{"\u20e3", lazy(`\x{FE0F}?\x{20E3}`), "."},                  // a digit on a key
	{"\x1b", lazy(`\x1b\[[\d;]*m`), ""},                         // a terminal's colours
	{"~~", lazy(`(^|[^~])~~\w[^~]*~~([^~]|$)`), "$1 cancel $2"}, // struck out
	{":", lazy(`(^|[\s\[\x60-])(?:20[\d/-]{8} )?\d+:\d\d(?::\d\d)?\b|^\s*\d+\.\d+:|^Out ?\[\d+\]:`), "$1"}, // a clock
	{"Mr", lazy(`(Mrs?)\.`), "$1"},
	{"Mr ", lazy(`Mr (?:and|&) Mrs (\w+)`), "Mr $1 and Mrs $1"},
	{"(", lazy(`\((\pL{3,}) (?:\. )?(\d+|(?i:left|right))\)`), "($1: $2)"},                               // a pair in Lisp
	{"(", lazy(`\((?:[vx]?i{1,3}|i?[vx])\) `), ". "},                                                     // (iv)
	{":", lazy(`([\s({\[]):(\pL)`), "$1$2"},                                                              // a keyword in Lisp
	{"INFO", lazy(`^[\s\d:.,]*\[?INFO\b(?::[\w.]+:|[\]:]?(?: [\w.]+ - )?)`), ""},                         // a log
	{"...", lazy(`\.{4,}|\b \.\.\. (\d+(?: min\w*)?\s*$)`), ": $1"},                                      // leaders
	{"_", lazy(`\\_+/|<_+>|\[_+\]`), " * "},                                                              // a drawn boat
	{"L", lazy(`\b([A-Z])([LR])([=,])`), "$1 $2$3"},                                                      // ML=3
	{"(", lazy(`\((?:s|S|es|ies)\)`), ""},                                                                // cannibal(s)
	{"=", lazy(`(?:\d+ ?\+ ?){2,}\d+ ?=|(?i:time|taken)\W+\d+ ?\+ ?\d+ ?=|max\([\d, ]+\) ?=`), " time "}, // of a sum, the result
	{" for the ", lazy(`(?i)(?:swap|exchange|trade)s? (it|the \w+) for (the \w+)`), "drops $1, picks up $2"},
	{" who ", lazy(`(?i)(?:,? and |s?he |they )(?:hand|give|passe?)s? (?:it|the \w+) to ([^,.]+?),? who `), ". $1 "},
	{", who ", lazy(`, who (?:has been|is|was) (?:still )?waiting[^,.]*,`), ""},
	{"/", lazy(`(\d[A-Z])/(\d[A-Z])`), "$1 $2"},        // 3M/2C
	{" boat", lazy(`, (?:1( boat)|0 boats?)\b`), "$1"}, // counted with a bank
	{"-1", lazy(`(\d, ?\d+, ?)-1([)\]])`), "${1}0$2"},  // the boat's other side
	{"2", lazy(`(?i)\b([lr])2([lr])\b`), "$1->$2"},
	{" w/ ", lazy(` w/ `), " with "},
	{" with ", lazy(`(?i)\b(persons?|people) with (?:time|speed)s?`), "$1"},
	{" h", lazy(`(\d+|\b[A-Z]) ((?:[a-z]+ ){0,2}(?:and|with|takes)) (?:his|her) (wife|husband)`), "$1 $2 $3 $1"},
}

// clean drops comments and markup, and leaves only a blank line empty. Vertical tabs
// join a wrapped sentence or a list, and form feeds enclose a list of moves.
func (l *lexicon) clean(lines []string) []string {
	var text strings.Builder
	for start, end := 0, 1; start < len(lines); start, end = end, end+1 {
		parts := []string{lines[start]}
		for ; end < len(lines) && l.isWrapped(strings.TrimSpace(lines[end-1]), strings.TrimSpace(lines[end])); end++ {
			parts = append(parts, strings.TrimSpace(lines[end]))
		}
		if line := strings.Join(parts, " "); strings.TrimSpace(line) != "" {
			text.WriteString(l.withoutMarkup(line, start+1) + " ")
		}
		text.WriteString(strings.Repeat("\v", len(parts)-1) + "\n")
	}
	cleaned := moveList().ReplaceAllString(text.String(), "\f$1\f")
	join := func(list string) string {
		return strings.ReplaceAll(list[:len(list)-1], "\n", "\v") + list[len(list)-1:]
	}
	head := timeList().ReplaceAllStringFunc(clipped(cleaned, reach*headBytes), join)
	if cleaned = head + cleaned[len(head):]; strings.ContainsAny(cleaned, "[{") {
		cleaned = spread().ReplaceAllStringFunc(cleaned, join)
	}
	return strings.Split(cleaned, "\n")
}

func (l *lexicon) withoutMarkup(line string, number int) string {
	for _, r := range rewrites {
		if strings.Contains(line, r.mark) {
			line = r.pattern().ReplaceAllString(line, r.with)
		}
	}
	dropped := ""
	if line = html.UnescapeString(line); (strings.ContainsAny(line, "$?>[/") || strings.Contains(line, "...")) && prompt().MatchString(line) {
		dropped, line = line, "```" // what it prints stands apart, as if fenced
	} else if strings.ContainsAny(line, "#%/;P") {
		kept := len(label().FindString(line)) // "### Step 1: MC" is no comment
		dropped, line = comment().FindString(line[kept:]), line[:kept]+comment().ReplaceAllString(line[kept:], "")
	}
	if dropped != "" { // it may say how states are written or, unless it is a plain remark, be more of the plan
		if l.tokenize(dropped, number < reach).has(party|tuple) && !strings.HasPrefix(dropped, "#") && !strings.HasPrefix(dropped, "//") {
			l.lastDropped = excerpt{number, dropped}
		}
	}
	return line
}

var (
	lineEnd    = lazy(`(?:[:!?]|\D\.)$`) // a number before a full stop may be the next label
	punctuated = lazy(`[,.;→>](?: |$)`)
)

// startsItem reports whether a trimmed line has a label or a bullet. A plus sign may instead go on with a load.
func startsItem(line string) bool {
	return label().MatchString(clipped(line, headBytes)) || bullet().FindString(line) != "" && line[0] != '+'
}

// isWrapped reports whether a sentence runs on from one trimmed line to the next. Unless it breaks off plainly, that depends on the sense.
func (l *lexicon) isWrapped(line, next string) bool {
	const long = 25
	if len(line) <= long || next == "" {
		return false
	}
	both := line + " " + next
	if strings.ContainsAny(both, "|\t#%/") || lineEnd().MatchString(line[len(line)-2:]) || startsItem(next) {
		return false
	}
	lastWord, firstWord := line[strings.LastIndex(line, " ")+1:], next[:tokenEnd(next, 0)]
	inSentence := strings.Contains(both[len("10. "):], ". ") && unicode.IsLower(rune(next[0])) && !strings.HasPrefix(line, firstWord)
	breaksOff := inSentence && !strings.ContainsAny(line[len(line)-1:], ".)]") || among(lastWord, "and with the takes")
	return breaksOff || !strings.ContainsAny(next, "={") && punctuated().MatchString(both) && l.takes(wrapped)
}
