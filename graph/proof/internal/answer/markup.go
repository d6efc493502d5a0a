package answer

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"rivercross/graph/puzzle"
)

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	comment    = lazy(`//.*|^\s*\*\*Phase[^*]*\*\*\s*$|^\s*(?:%|;;).*|#(?:\s*$|[^\d\s|{].*|\s+[^\s|].*)`)
	prompt     = lazy(`^\s*(?:\$ |(?:\| )?\?- |>>> |(?:PS )?[A-Z]:\\[^>]*>|[\w-]*> \([a-z-]{3}|(?i:ghci|λ|cl-user|\*[a-z]+|prelude)>)`)
	spreadList = lazy(`[\[{][^\[\]{}()|]*\n[^\[\]{}()]*[\]}]`) // over lines, and holding no other
	eitherOr   = lazy(`(?i)(?:either )?(?:the )?(\w+) \(?or (?:the )?(\w+)\)?|` +
		`whichever(?: \w+)? (?:wasn't|was not|you didn't|is left|remains)(?: taken?)?(?: in step \d+)?`)
)

// rewrites take out markup, and spell out short ways of saying a thing. Each is
// tried only on a line with its mark.
var rewrites = []struct {
	mark    string
	pattern func() *regexp.Regexp
	with    string
}{
	{"</t", lazy(`</t[dh]>|<tr>`), " | "},
	{"<", lazy(`(?i)</?(?:answer|solution|output|[abip]|br|li|ol|ul|h\d|pre|code|em|strong|div|table|t[rdh]|thead|tbody)(?: [a-z]+="[^"]*")* ?/?>`), ""},
	{"\u20e3", lazy(`\x{FE0F}?\x{20E3}`), "."}, // a digit on a key
	{"_", lazy(`\\_+/|<_+>`), " * "},           // a drawn boat
	{`\`, lazy(`\\(?:(?:begin|end|\w*section\*?)\{.*|hline|\w+rule|item|text(?:bf)?|boxed|mathrm|[()\[\]])`), ""},
	{`\to`, lazy(`&?\\to\b`), "→"},
	{`\\`, lazy(`&`), "|"}, // a row in TeX
	{`\mid`, lazy(`\\mid\b`), "|"},
	{".", lazy(`^\d+(?:\.\d+)+ ([A-Z][a-z]{3})`), "$1"}, // a section's number
	{`": [`, lazy(`"(?:people|persons|who)": `), ""},
	{", who ", lazy(`, who ha[sd] been waiting[^,.]*,`), ""},
	{", who ", lazy(`(?i)(?:,? and |s?he |they )(?:hand|give|passe?)s? (?:it|the \w+) to ([^,.]+), who `), ". $1 "},
	{"L=", lazy(`\b([A-Z])([LR])=`), "$1 $2="}, // missionaries on the left
	{"<boat>", lazy(`<boat>`), " * "},
	{"|...]", lazy(`(?:, \w*[(\[]\.\.\.[^)\]]*[)\]])?\|\.\.\.\]`), "] ..."}, // as Prolog shortens a list
	{"|", lazy(`\B\.\B`), " "},                                              // an empty place on a drawn bank
	{"\x1b", lazy(`\x1b\[[\d;]*m`), ""},                                     // a terminal's colours
	{"[", lazy(`((?:\w+ ){3}[a-z]+[.,:])(?:\[\d+\])+`), "$1"},               // a citation
	{" -", lazy(`^\s*- \d+ -\s*$`), ""},                                     // a page's number
	{"_{", lazy(`_\{(\d+)\}`), "$1"},
	{"~~", lazy(`(^|[^~])~~\w[^~]*~~([^~]|$)`), "$1 cancel $2"}, // struck out
	{">!", lazy(`^\s*>!|!<`), ""},                               // a spoiler
	{"#S(", lazy(`#S\(`), "("},                                  // a structure in Lisp
	{")>", lazy(`<(\w+ ?\([^<>]*\))>`), "$1"},
	{":", lazy(`(^|[\s\[-])\d+:\d\d(?::\d\d)?(?:[.,]\d+)?\b(?:-\d+:\d\d)?`), "$1"}, // a clock
	{".", lazy(`^\s*\d+\.\d+:\s*(\(.*\))(?:\s*\[[\d.]+\])?`), "$1"},                // a planner's times
	{"]])", lazy(`^\((\d+), ?(\[.*\],.*\])\)`), "$2. Total $1"},                    // a cost and its plan
	{"]", lazy(`(\w\([^\[\]()]*)\[([^\[\]()]*)\]([^\[\]()]*\))`), "$1$2$3"},        // move([a, b], left)
	{"|->", lazy(`\|->`), "="},
	{"State", lazy(`-> State: \d+\.(\d+) <-|State (\d+): <.*>`), "State $1$2:"}, // a model checker's trace
	{"s)", lazy(`\((?:s|es|ies)\)`), ""},
	{" for the ", lazy(`(?i)(?:swap|exchange|trade)s? (the \w+) for (the \w+)`), "drops $1, picks up $2"},
	{" h", lazy(`(\d+|\b[A-Z]) ((?:[a-z]+ ){0,2}(?:and|with|takes)) (?:his|her) (wife|husband)`), "$1 $2 $3 $1"},
	{"arents ", lazy(`(?i)\bboth parents\b`), "father and mother"},
	{"\xf0\x9f", lazy(`([.)-] )[\x{1F300}-\x{1FAFF}\x{FE0F}\x{200D} ]+([➡⬅]?)\x{FE0F}? ?(The|He|She|Farmer|Take|Bring) `), "$1$2 $3 "}, // emoji for a bullet
	{"from", lazy(`"?\bfrom"?[:=] ?("?\w+"?), "?to"?[:=] ?`), "from $1 to "},
	{"-pair", lazy(`\b(cross|move|send)-pair\b`), "$1"},
	{"whom", lazy(`, one of whom`), ". One of them"},
	{". . .", lazy(`(\S  +)\. \. \.(  |\s*$)`), "$1-$2"}, // an empty bank
	{"), ", lazy(`(?i)\b(left|right)(?: bank)? \(([^()]*)\), (left|right)(?: bank)? \(([^()]*)\)`), "$1: $2 | $3: $4"},
	{"ouple ", lazy(`[Cc]ouple (\d+|[A-Z]\b)`), "husband $1 and wife $1"},
}

// clean drops comments and markup, and joins a wrapped sentence or a short list
// with vertical tabs. Only a blank line is left empty.
func (src *source) clean(lines []string) string {
	const mostComments, longMark = 50, 5
	inCast := func(mark string) bool { // "parents" may be a name
		return len(mark) > longMark && slices.ContainsFunc(src.n.Puzzle().Cast, func(e puzzle.Entry) bool { return strings.Contains(e.Singular+" "+e.Plural+" ", mark) })
	}
	for i, line := range lines {
		if lines[i] = strings.TrimSpace(line); lines[i] == "" {
			continue
		}
		for _, r := range rewrites {
			if strings.Contains(line, r.mark) && !inCast(r.mark) {
				line = r.pattern().ReplaceAllString(line, r.with)
			}
		}
		if strings.Count(line, ";") > 2 && !strings.Contains(line, "; ") && isDigit(rune(line[0])) { // a spreadsheet's row
			line = strings.ReplaceAll(line, ";", "|")
		}
		if line = html.UnescapeString(line); strings.ContainsAny(line, "$?>") && prompt().MatchString(line) { // what it prints stands apart, as if fenced
			src.comments, line = append(src.comments[:min(len(src.comments), mostComments)], line[:min(len(line), reach)]), "~~~"
		} else if strings.ContainsAny(line, "#%/;P") {
			kept := label().FindString(line) // "### Step 1: MC" is no comment
			if found := comment().FindString(line[len(kept):]); found != "" && len(src.comments) < mostComments {
				src.comments = append(src.comments, found[:min(len(found), reach)])
			}
			line = kept + comment().ReplaceAllString(line[len(kept):], "")
		}
		lines[i] = line + " "
	}
	var joined strings.Builder
	for i, line := range lines {
		end := "\n"
		if i+1 < len(lines) && isWrapped(line, lines[i+1]) {
			end = "\v"
		}
		joined.WriteString(line + end)
	}
	return spreadList().ReplaceAllStringFunc(joined.String(), func(list string) string { return strings.ReplaceAll(list, "\n", "\v") })
}

// isWrapped reports whether a sentence runs on from one line to the next.
func isWrapped(line, next string) bool {
	const long = 45
	line, next = strings.TrimSpace(line), strings.TrimSpace(next)+" "
	if len(line) <= long || strings.ContainsAny(line+next, "|\t") || strings.ContainsAny(line[len(line)-1:], ".:!?)]") {
		return false
	}
	lastWord := line[strings.LastIndex(line, " ")+1:]
	return unicode.IsLower(rune(next[0])) && strings.Contains(line[4:]+next, ". ") || among(lastWord, "and with the takes")
}

// choosing takes the first or the second of every "wolf or cabbage". Then
// "whichever wasn't taken" is the other.
func (l *lexicon) choosing(text string, which int) string {
	other := ""
	return eitherOr().ReplaceAllStringFunc(text, func(found string) string {
		m := eitherOr().FindStringSubmatch(found)
		if m[1] == "" && other != "" {
			return other
		}
		if l.words(m[1]+" "+m[2]).count(name) != 2 {
			return found
		}
		other = m[2-which]
		return m[1+which]
	})
}
