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

	n       int // a whole number, an entry of the cast, or a place
	amount  puzzle.Amount
	load    tally
	counted bool     // a party whose number is written out
	fields  []string // of a tuple, or of a load in a template
	state   *puzzle.State
	flaw    *mistake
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

func (ts tokens) parties() (all tally) {
	for i := range ts {
		all = append(all, ts[i].load...)
	}
	return all
}

func (ts tokens) says(list string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return among(t.word, list) })
}

func one(b bool) int { return pick(b, 1, 0) }

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// A pass rewrites stretches of a line that start with a token of some kinds. Its
// match gives a token and the end of what that stands for, or 0 to keep what is there.
type pass struct {
	starts kind
	match  func(ts tokens, i int) (token, int)
}

// rewrite appends to done what a pass makes of ts.
func (ts tokens) rewrite(done tokens, p pass) tokens {
	kept := 0
	for i := 0; i < len(ts); i++ {
		if !ts[i].is(p.starts) {
			continue
		}
		if t, end := p.match(ts, i); end > i {
			t.start, t.end, t.space = ts[i].start, ts[end-1].end, ts[i].space
			done, kept, i = append(append(done, ts[kept:i]...), t), end, end-1
		}
	}
	return append(done, ts[kept:]...)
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
		case end-start > 1 && unicode.IsLower(previous) && unicode.IsUpper(r) && unicode.IsLower(next): // takeGoat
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
	const breaks = " \t\v|()[],\ufffd"
	apart := strings.ContainsRune(breaks, before) && strings.ContainsRune(breaks, after)
	switch t.word = strings.ToLower(t.text); {
	case isDigit(first):
		t.n = -1
		t.amount, t.flaw = readAmount(t.text)
		if t.amount%puzzle.One == 0 {
			t.n = int(t.amount / puzzle.One)
		}
		t.kind = pick(t.flaw == nil, number, flawed)
	case slices.Contains(numberWords, t.word):
		t.kind, t.n = number, slices.Index(numberWords, t.word)
		t.amount = puzzle.Amount(t.n) * puzzle.One
	case first == '=' && (after == '>' || before == '<'):
	case strings.ContainsRune("-–−", first) && (apart || isDigit(before) && isDigit(after)), first == '—' && after != '>':
		t.kind = dash
	case t.text == "*" && apart, !unicode.IsSpace(first) && !strings.ContainsRune("*`\"'“”‘$_-–—−\\#\u200b\ufe0f", first):
		t.kind = kindOf(t.word)
	}
}

func readAmount(digits string) (amount puzzle.Amount, flaw *mistake) {
	if len(digits) < 10 && !strings.Contains(digits, ".") {
		for _, digit := range digits {
			amount = 10*amount + puzzle.Amount(digit-'0')*puzzle.One
		}
		return amount, nil
	}
	amount, err := puzzle.ParseAmount(digits[:min(len(digits), 30)])
	return amount, pick(err == nil, nil, &mistake{message: "the number " + quoted(digits) + " is out of range"})
}

// tokenize reads a line into words and values, which last until the next call.
func (l *lexicon) tokenize(text string) tokens {
	l.line = l.written(text, splitInto(l.line[:0], text))
	for _, p := range []pass{
		{number | opening | leftArrow | unknown | filler | motion | stepWord, l.tuple},
		{^(state | party | flawed), l.phrase},
		{stepWord | leaves | motion | stays | scenery, verbInContext},
		{filler | number | dash | unknown | stepWord | vessel | repeats | scenery, l.inContext},
		{number | unknown, l.quantity},
		{name | number, l.namedTuple},
		{pick(l.byNumber, number|filler|unknown, 0), l.bySpeed},
		{name | number | all | negation | unknown, l.party},
		{pick(l.p.HasTimes, party, 0), l.withOwnTime},
	} {
		l.line, l.spare = l.line.rewrite(l.spare[:0], p), l.line
	}
	return l.line
}

// words is the start of tokenize: it finds only names and idioms.
func (l *lexicon) words(text string) tokens { return split(text).rewrite(nil, pass{^flawed, l.phrase}) }

// inContext settles the words that have two uses.
func (l *lexicon) inContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.at(i+1)
	side, isSide := l.side(t.word)
	switch {
	case isSide && t.is(filler) && (among(next.word, "bank side shore point") || before.is(to|from|arrow) && !next.is(with|filler)):
		t.kind, t.n = place, side
	case t.is(filler) && (isSide || among(t.word, "state remaining result position")) && ts.is(i+1, colon, number|name|party) && !ts.is(ts.skip(i+2, 1, ^(bar|place)), bar):
		t.kind, t.n = place, pick(isSide, side, opposite)
	case t.is(number) && (t.glued() && before.is(motion) && len(t.text) > 2 && (!next.is(name) || !next.glued()) || before.is(all) && !next.is(name)): // cross-two, all four
		t.kind = filler
	case t.is(number) && ts.is(i-1, to|from|rightArrow) && !next.is(name) && slices.Contains(l.p.Places, t.text):
		t.kind, t.n = place, slices.Index(l.p.Places, t.text)
	case t.is(dash) && before.is(comma|opening) && next.is(comma|closing):
		t.kind = nobody
	case t.word == "b" && t.is(unknown):
		t.kind = vessel
	case t.word == "x" && t.is(unknown) && (next.is(number) || before.is(number) && !next.is(name)), t.word == "*" && before.is(closing) && next.is(number):
		t.kind = repeats
	case t.is(repeats) && next.is(name), among(t.word, "step trip crossing round side bank shore") && next.is(number) && !ts.is(i+2, name):
		return token{kind: filler}, i + 1 + one(next.is(number))
	}
	return t, pick(t.kind == ts[i].kind, 0, i+1)
}

// verbInContext settles whether a word tells of a crossing.
func verbInContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.at(i+1)
	switch {
	case t.is(stepWord) && among(t.word, "moves crossing") && (before.is(name|party|rower|vessel) || ts.after(i).is(name)):
		t.kind = goes
	case t.is(leaves) && strings.HasPrefix(t.word, "leav") && ts.after(i).is(to|from|place):
		t.kind = goes | pick(ts.after(i).is(place), from, 0)
	case among(t.word, "make makes") && among(ts.after(i).word, "crossing trip journey"):
		return token{kind: goes}, ts.skip(i+1, 1, padding) + 1
	case t.word == "load" && next.is(name) && before.is(opening):
		t.kind = boards
	case t.word == "having" && next.is(boards) && next.word != "put":
		t.kind = filler
	case t.is(motion) && among(before.word, "has have had having"):
		t.kind = stays
	case t.word == "have" && !before.is(someone|name|all) && ts.after(i).is(number|name|rower): // have one row back
		t.kind = filler
	}
	return t, pick(t.kind == ts[i].kind, 0, i+1)
}

// quantity finds a time or a number of crossings. Of a sum it keeps the result.
func (l *lexicon) quantity(ts tokens, i int) (token, int) {
	if ts[i].word == "max" && ts.is(i+1, opening) {
		return token{kind: filler}, min(len(ts), ts.skip(i+2, 1, number|comma)+1)
	}
	sum, end := ts[i].amount, i+1
	for ; ts.at(end).word == "+" && ts.is(end+1, number) && end < i+reach; end += 2 {
		sum += ts[end+1].amount
	}
	summed := end > i+1 && ts.is(end, colon, number) && (ts[end+1].amount == sum || end > i+5)
	end = pick(summed, end+2, i+1)
	t, lead, noun := ts[end-1], ts[max(0, ts.skip(i-1, -1, colon|stays|filler)):i], ts.skip(end, 1, total|filler)
	switch {
	case !ts[i].is(number), ts.is(end, name), ts.is(end, unit, name) && l.byNumber && ts[end+1].text != ts[end+1].word[:1]:
		return t, 0
	case ts.is(end, unit):
		t.kind, end = elapsed, end+1
	case ts.is(noun, stepWord) && !among(ts.at(i-1).word, "first last") && (t.n == 1) != strings.HasSuffix(ts[noun].word, "s"):
		t.kind, end = trips, noun+1
	case summed || lead.is(0, total) || lead.says("time cost t") && (ts.is(i-1, colon|stays) || !ts.is(end, and|comma|verb)):
		t.kind = elapsed
	}
	return t, end
}
