package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rivercross/graph/puzzle"
)

// A token is a word, a number or a mark, or several that make one value.
type token struct {
	kind       kind
	text, word string // as written, and in lower case
	start, end int    // in the line
	space      int    // how much comes before it
	n          int    // a whole number, an entry of the cast, or a place
	amount     puzzle.Amount
	load       tally
	fields     []string // of a tuple
	picture    picture  // of a written state
	flaw       string   // why it is flawed
}

type tokens []token

// edge stands beyond either end of a line. It is never changed.
var edge token

const (
	reach     = 256 // how far from a token the reader looks
	headBytes = 48  // in which a label must lie
	tab       = 6   // spaces
)

func isDigit(r rune) bool                   { return r >= '0' && r <= '9' }
func isNumeral(text string) bool            { return strings.Trim(text, "0123456789") == "" }
func isLetter(text string) bool             { return len(text) == 1 && text >= "A" && text <= "Z" }
func clipped(text string, bytes int) string { return text[:min(len(text), bytes)] }

// among reports whether word is in a list that is parted by spaces.
func among(word, list string) bool {
	return word != "" && strings.Contains(list, word) && strings.Contains(" "+list+" ", " "+word+" ")
}

func (t *token) is(k kind) bool  { return t.kind&k != 0 }
func (t *token) isNumeral() bool { return t.is(number) && isDigit(rune(t.text[0])) }
func (t *token) glued() bool     { return t.kind != 0 && t.space == 0 }

// before and after look past filler.
func (ts tokens) before(i int) *token { return ts.at(ts.skip(i-1, -1, filler)) }
func (ts tokens) after(i int) *token  { return ts.at(ts.skip(i+1, 1, filler)) }

func (ts tokens) index(k kind) int {
	return slices.IndexFunc(ts, func(t token) bool { return t.is(k) })
}

func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &edge
	}
	return &ts[i]
}

// is reports whether the tokens from i on are of these kinds.
func (ts tokens) is(i int, kinds ...kind) bool {
	return len(kinds) == 0 || ts.at(i).is(kinds[0]) && ts.is(i+1, kinds[1:]...)
}

// skip returns the first index, from i on in steps of by, that is not of kind k.
func (ts tokens) skip(i, by int, k kind) int {
	for n := 0; n < reach && ts.at(i).is(k); n++ {
		i += by
	}
	return i
}

// says reports whether ts has any of a list of words.
func (ts tokens) says(list string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return among(t.word, list) })
}

// rewrite replaces stretches that start with a token of some kinds. Its match gives a token and the end of what that stands for, or 0.
func (l *lexicon) rewrite(starts kind, match func(ts tokens, i int) (token, int)) {
	ts, kept := l.recent, 0
	l.recent = slices.Grow(l.spare[:0], len(ts))
	for i := 0; i < len(ts); i++ {
		if !ts[i].is(starts) {
			continue
		}
		if t, end := match(ts, i); end > i {
			t.text, t.word, t.start, t.end, t.space = ts[i].text, ifElse(t.is(closed), "", ts[i].word), ts[i].start, ts[end-1].end, ts[i].space
			l.recent, kept, i = append(append(l.recent, ts[kept:i]...), t), end, end-1
		}
	}
	l.recent, l.spare = append(l.recent, ts[kept:]...), ts
}

// tokenize reads a text into words and values, which last until the next call.
func (l *lexicon) tokenize(text string) tokens {
	l.text, l.recent = text, split(slices.Grow(l.recent[:0], len(text)), text)
	l.rewrite(ifElse(l.n.Templated() || l.n.LoadTemplated() || strings.ContainsAny(text, "|'="), ^kind(0), 0), l.written)
	l.rewrite(number|opening|leftArrow|unknown|filler|stepWord|back|across, l.tuple)
	l.rewrite(^(closed | notated | party | ordered), l.phrase)
	l.rewrite(name|party|vessel|unknown|rower, l.setting)
	l.rewrite(number, l.quantity)
	l.rewrite(name|number|all, l.party)
	l.rewrite(party, l.qualified)
	return l.recent
}

// split appends text's runs of letters, numbers and single marks to ts. Quotes, emphasis and hyphens only part words.
func split(ts tokens, text string) tokens {
	for i, space := 0, 1; i < len(text); {
		t := token{start: i, end: tokenEnd(text, i), space: space}
		if t.text, i = text[t.start:t.end], t.end; t.text == " " || t.text == "\t" {
			space += ifElse(t.text == " ", 1, tab)
		} else if t.classify(text); t.kind != 0 {
			ts, space = append(ts, t), 0
		}
	}
	return ts
}

func tokenEnd(text string, start int) int {
	first, size := utf8.DecodeRuneInString(text[start:])
	for end, previous := start+size, first; ; end += size {
		var r rune
		r, size = utf8.DecodeRuneInString(text[end:])
		next, _ := utf8.DecodeRuneInString(text[end+size:])
		inWord := unicode.IsLetter(first) && (unicode.IsLetter(r) || unicode.IsMark(r) || r == '\'' && unicode.IsLetter(next))
		hump := unicode.IsLower(previous) && unicode.IsUpper(r) && (unicode.IsLower(next) || end-start > 3) // takeGoat, or leftM
		inNumber := isDigit(first) && (isDigit(r) || r == '.' && isDigit(next) && !strings.Contains(text[start:end], "."))
		if previous = r; hump || !inWord && !inNumber && (first != r || !strings.ContainsRune("*-=<>~|", r)) {
			return end
		}
	}
}

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")

// classify gives a token of line its kind, or none if it is only layout.
func (t *token) classify(line string) {
	const breaks = " \t|()[],=~\ufffd"
	first, size := utf8.DecodeRuneInString(t.text)
	before, _ := utf8.DecodeLastRuneInString(line[:t.start])
	after, _ := utf8.DecodeRuneInString(line[t.end:])
	apart := strings.ContainsRune(breaks, before) && strings.ContainsRune(breaks, after)
	t.word = strings.ToLower(ifElse(strings.ContainsRune("<>~|", first), t.text[:size], t.text))
	switch t.n = slices.Index(numberWords, t.word); {
	case among(t.text, "+ :") && strings.ContainsRune(" ([{,\ufffd", before) && (isDigit(after) || unicode.IsLetter(after)): // a sign or a keyword
	case first == '=' && (after == '>' || before == '<' || len(t.text) > 1): // an arrow's shaft
	case isDigit(first):
		amount, err := puzzle.ParseAmount(clipped(t.text, headBytes))
		t.kind, t.amount, t.n = number, amount, ifElse(amount%puzzle.One == 0, int(amount/puzzle.One), unsaid)
		if err != nil {
			t.kind, t.flaw = flawed, "the number is out of range"
		}
	case t.n >= 0:
		t.kind, t.amount = number, puzzle.Amount(t.n)*puzzle.One
	case strings.ContainsRune("-–", first) && (apart || isDigit(before) && isDigit(after)), first == '—' && after != '>':
		t.kind = dash
	case t.text == "*" && apart && after != '(', !strings.ContainsRune("*`\"'“”‘$_-–—−\\#\u200b\u200d\ufe0f", first):
		t.kind = kindOf(t.word)
	}
}
