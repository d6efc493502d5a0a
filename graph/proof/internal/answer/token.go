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

	n      int // a whole number, an entry of the cast, or a place
	amount puzzle.Amount
	load   tally
	fields []string // of a tuple
	state  *puzzle.State
	flaw   *mistake
}

func (t *token) is(k kind) bool { return t.kind&k != 0 }

func (t *token) glued() bool { return t.kind != 0 && t.space == 0 }

type tokens []token

// edge stands beyond either end of a line. It is never changed.
var edge token

func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &edge
	}
	return &ts[i]
}

// is reports whether the tokens from i on are of these kinds.
func (ts tokens) is(i int, kinds ...kind) bool {
	for n, k := range kinds {
		if !ts.at(i + n).is(k) {
			return false
		}
	}
	return true
}

// reach is how far from a token the reader looks, which keeps it linear.
const reach = 256

// skip returns the first index, from i on in steps of by, that is not of kind k.
func (ts tokens) skip(i, by int, k kind) int {
	for n := 0; n < reach && ts.is(i, k); n++ {
		i += by
	}
	return i
}

func (ts tokens) before(i int) *token { return ts.at(ts.skip(i-1, -1, padding)) }
func (ts tokens) after(i int) *token  { return ts.at(ts.skip(i+1, 1, padding)) }

func (ts tokens) kinds() (k kind) {
	for i := range ts {
		k |= ts[i].kind
	}
	return k
}

func (ts tokens) count(k kind) (n int) {
	for i := range ts {
		n += one(ts[i].is(k))
	}
	return n
}

func (ts tokens) index(k kind) int {
	return slices.IndexFunc(ts, func(t token) bool { return t.is(k) })
}

func (ts tokens) says(list string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return among(t.word, list) })
}

// one counts a truth.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// split cuts text into runs of letters, numbers and single marks. Quotes,
// emphasis and hyphens only part words.
func split(text string) tokens { return splitInto(nil, text) }

func splitInto(ts tokens, text string) tokens {
	space := 1
	for i := 0; i < len(text); {
		if text[i] == ' ' {
			i, space = i+1, space+1
			continue
		}
		t := token{start: i, end: tokenEnd(text, i), space: space}
		t.text, i = text[t.start:t.end], t.end
		switch t.classify(text); {
		case t.kind == 0:
			space += 3 * one(t.text == "\t")
		case t.is(arrow|bar) && ts.is(len(ts)-1, t.kind) && (t.space == 0 || t.word == "~"):
		default:
			ts, space = append(ts, t), 0
		}
	}
	return ts
}

func tokenEnd(text string, start int) int {
	first, size := utf8.DecodeRuneInString(text[start:])
	end := start + size
	for previous := first; end < len(text); end += size {
		var r rune
		r, size = utf8.DecodeRuneInString(text[end:])
		next, _ := utf8.DecodeRuneInString(text[end+size:])
		switch {
		case unicode.IsLower(previous) && unicode.IsUpper(r) && unicode.IsLower(next): // takeGoat
			return end
		case isDigit(first) && (isDigit(r) || r == '.' && isDigit(next)):
		case unicode.IsLetter(first) && (unicode.IsLetter(r) || unicode.IsMark(r) || r == '\'' && unicode.IsLetter(next)):
		case first == r && strings.ContainsRune("*-=", r):
		default:
			return end
		}
		previous = r
	}
	return end
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

// classify gives a token of line its kind, or none if it is only layout.
func (t *token) classify(line string) {
	first, _ := utf8.DecodeRuneInString(t.text)
	before, _ := utf8.DecodeLastRuneInString(line[:t.start])
	after, _ := utf8.DecodeRuneInString(line[t.end:])
	const breaks = " \t\v|()[],=~\ufffd"
	apart := strings.ContainsRune(breaks, before) && strings.ContainsRune(breaks, after)
	switch t.word = strings.ToLower(t.text); {
	case isDigit(first):
		t.readNumber()
	case slices.Contains(numberWords, t.word):
		t.kind, t.n = number, slices.Index(numberWords, t.word)
		t.amount = puzzle.Amount(t.n) * puzzle.One
	case first == '=' && (after == '>' || before == '<'):
	case first == '=' && len(t.text) > 2:
		t.kind = bar
	case strings.ContainsRune("-–−", first) && (apart || isDigit(before) && isDigit(after)), first == '—' && after != '>':
		t.kind = dash
	case t.text == "*" && apart, !unicode.IsSpace(first) && !strings.ContainsRune("*`\"'“”‘$_-–—−\\#\u200b\ufe0f", first):
		t.kind = kindOf(t.word)
	}
}

func (t *token) readNumber() {
	amount, err := puzzle.ParseAmount(t.text[:min(len(t.text), headBytes)])
	if t.kind, t.amount, t.n = number, amount, unsaid; err != nil {
		t.kind, t.flaw = flawed, &mistake{message: "the number " + quoted(t.text) + " is out of range"}
	} else if amount%puzzle.One == 0 {
		t.n = int(amount / puzzle.One)
	}
}
