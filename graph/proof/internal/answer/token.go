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
	fields     []string // of a tuple or a memory
	state      *puzzle.State
	flaw       string // why it is flawed
}

type tokens []token

// edge stands beyond either end of a line. It is never changed.
var edge token

// reach is how far from a token the reader looks, which keeps it linear.
const reach = 256

func (t *token) is(k kind) bool  { return t.kind&k != 0 }
func (t *token) isNumeral() bool { return t.text != "" && isDigit(rune(t.text[0])) }
func (t *token) glued() bool     { return t.kind != 0 && t.space == 0 }

// before, after and only look past filler.
func (ts tokens) before(i int) *token { return ts.at(ts.skip(i-1, -1, filler)) }
func (ts tokens) after(i int) *token  { return ts.at(ts.skip(i+1, 1, filler)) }
func (ts tokens) only(k kind) bool    { return !ts.has(^(k | filler)) }

func (ts tokens) has(k kind) bool { return ts.index(k) >= 0 }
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

func (ts tokens) count(k kind) (n int) {
	for i := range ts {
		n += oneIf(ts[i].is(k))
	}
	return n
}

// says reports whether ts has any of a list of words.
func (ts tokens) says(list string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return among(t.word, list) })
}

// split appends text's runs of letters, numbers and single marks to ts. Quotes, emphasis and hyphens only part words.
func split(ts tokens, text string) tokens {
	for i, space := 0, 1; i < len(text); {
		t := token{start: i, end: tokenEnd(text, i), space: space}
		t.text, i = text[t.start:t.end], t.end
		if t.classify(text); t.kind == 0 {
			space += oneIf(t.text == " " || among(t.text, "- –") && space == 0 && !strings.ContainsAny(clipped(text[i:], 1), "> ")) + 3*oneIf(t.text == "\t")
		} else {
			ts, space = append(ts, t), 0
		}
	}
	return ts
}

func tokenEnd(text string, start int) int {
	first, size := utf8.DecodeRuneInString(text[start:])
	isTwin := start == 0 || text[start-1] == ' ' && !strings.Contains(text[max(0, start-10):start], "'") // 3' is the second who takes 3 minutes
	for end, previous := start+size, first; ; end += size {
		var r rune
		r, size = utf8.DecodeRuneInString(text[end:])
		next, _ := utf8.DecodeRuneInString(text[end+size:])
		inWord := unicode.IsLetter(first) && (unicode.IsLetter(r) || unicode.IsMark(r) || r == '\'' && unicode.IsLetter(next))
		hump := unicode.IsLower(previous) && unicode.IsUpper(r) && (unicode.IsLower(next) || end-start > 3) // takeGoat, or leftM
		inNumber := isDigit(first) && (isDigit(r) || r == '.' && isDigit(next) && !strings.Contains(text[start:end], ".") || r == '\'' && isTwin)
		if previous = r; hump || !inWord && !inNumber && (first != r || !strings.ContainsRune("*-=+<>~|", r)) {
			return end
		}
	}
}

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
	"thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")

// classify gives a token of line its kind, or none if it is only layout.
func (t *token) classify(line string) {
	const breaks = " \t\v|()[],=~\ufffd"
	first, size := utf8.DecodeRuneInString(t.text)
	before, _ := utf8.DecodeLastRuneInString(line[:t.start])
	after, _ := utf8.DecodeRuneInString(line[t.end:])
	apart := strings.ContainsRune(breaks, before) && strings.ContainsRune(breaks, after)
	t.word = strings.ToLower(ifElse(strings.ContainsRune("<>~|", first), t.text[:size], t.text))
	switch t.n = slices.Index(numberWords, t.word); {
	case first == '+' && strings.ContainsRune(" \t([,\ufffd", before) && (isDigit(after) || unicode.IsLetter(after)): // a sign
	case unicode.IsSpace(first), first == '=' && (after == '>' || before == '<'), first == '.' && unicode.IsLetter(before) && unicode.IsLetter(after):
	case isDigit(first) && !strings.HasSuffix(t.text, "'"):
		amount, err := puzzle.ParseAmount(clipped(t.text, headBytes))
		t.kind, t.amount, t.n = number, amount, ifElse(amount%puzzle.One == 0, int(amount/puzzle.One), unsaid)
		if err != nil {
			t.kind, t.flaw = flawed, "the number is out of range"
		}
	case t.n >= 0:
		t.kind, t.amount = number, puzzle.Amount(t.n)*puzzle.One
	case strings.ContainsRune("-–−", first) && (apart || isDigit(before) && isDigit(after)),
		first == '—' && after != '>', (t.text == "--" || strings.HasPrefix(t.text, "==")) && after != '>' && before != '<':
		t.kind = dash
	case t.text == "*" && apart && after != '(', !strings.ContainsRune("*`\"'“”‘$_-–—−\\#\u200b\u200d\ufe0f", first):
		t.kind = kindOf(t.word)
	}
}
