package answer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// Places that are not one of the puzzle's by name.
const (
	unsaid = -1 - iota
	near   // where the boat starts
	far    // the other of two
)

var memory, rowerInitial = lazy(`\w+=\d+(?:,\d+)*`), lazy(`^[MP]`)

var sides = map[string]int{
	"left": 0, "west": 0, "south": 0, "l": 0, "lr": 1, "right": 1, "east": 1, "north": 1, "r": 1, "rl": 0,
	"near": near, "home": near, "start": near, "starting": near, "original": near, "far": far, "destination": far, "goal": far, "end": far,
}

// A lexicon holds the ways to write one puzzle's cast and places.
type lexicon struct {
	p             *puzzle.Puzzle
	n             *notation.Notation
	names         dictionary
	symbols       map[string]*token // as written
	everyone      puzzle.Party
	rower         int // the group of the only one who can row, or unsaid
	seats         int
	usualOrder    []int  // of the groups in a tuple: the cast's, unless a heading gives one
	singles       bool   // there is one of each
	byNumber      bool   // the cast is one family, so a bare number is a member
	window        int    // tokens in a state with a memory or a template, or 0
	text          string // that is being tokenized
	recent, spare tokens // tokenize works in these
	topic         tally  // who was last named, and so may be "it"
	relabelled    bool   // "C2" is the second cannibal, "walker 5" takes 5 minutes, and capitals are the second family
	effort        int64  // that has been spent, towards maxEffort
	latter        bool   // of two that are offered, the second is taken
	parts         kind   // what parts crossings in a list: comma, party for a space, or nothing
}

func newLexicon(n *notation.Notation) *lexicon {
	p := n.Puzzle()
	l := &lexicon{p: p, n: n, names: dictionary{}, symbols: map[string]*token{}, everyone: p.Everyone()}
	l.seats = ifElse(p.Boat.Seats == puzzle.Unlimited, l.everyone.Size(), p.Boat.Seats)
	l.singles = !slices.ContainsFunc(l.everyone, func(n int) bool { return n != 1 })
	l.byNumber = len(p.Cast) == 1 && p.Cast[0].Family
	rowers := slices.DeleteFunc(tallyOf(l.everyone), func(s share) bool { return !p.Groups[s.group].Rows })
	if l.rower = unsaid; len(rowers) == 1 && rowers[0].count == 1 && p.Boat.NeedsRower {
		l.rower = rowers[0].group
	}
	if len(p.Memories) > 0 || n.Templated() || n.LoadTemplated() {
		l.window = min(reach, 2*len(split(nil, n.State(p.Start())+n.Load(l.everyone))))
	}
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Name, e.Symbol)
	}
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Singular, e.Plural, e.Name+"s")
	}
	for group := range p.Groups {
		l.usualOrder = append(l.usualOrder, group)
	}
	for i, word := range p.Places {
		l.define(token{kind: place, n: i}, slices.DeleteFunc([]string{n.PlaceName(i), word, n.PlaceSymbol(i)}, isNumeral)...)
	}
	l.define(token{kind: vessel}, p.Boat.Name)
	l.define(token{kind: unit}, ifElse(p.Timed, []string{n.Unit(0), n.Unit(puzzle.One)}, nil)...)
	l.define(token{kind: name}, ifElse(l.byNumber, strings.Fields("person persons people man men P"), nil)...)
	return l
}

// define gives a spelling to the first that claims it. A symbol that is an English word counts only as it is written.
func (l *lexicon) define(t token, spellings ...string) {
	for _, spelling := range spellings {
		var words []string
		for _, part := range split(nil, spelling) {
			words = append(words, part.word)
		}
		l.symbols[spelling] = cmp.Or(l.symbols[spelling], &t)
		if len(spelling) > 2 || kindOf(strings.ToLower(spelling))&(unknown|vessel) != 0 {
			l.names.add(words, t)
		}
	}
}

// lookUp finds the name or symbol that ts starts with, and its length.
func (l *lexicon) lookUp(ts tokens) (*token, int) {
	if t, length := l.names.match(ts); length > 1 || l.symbols[ts.at(0).text] == nil {
		return t, length
	}
	return l.symbols[ts.at(0).text], 1
}

// placeOf reads a field as a place. Which of two words stands for the first is only usual.
func (l *lexicon) placeOf(word string) (int, bool) {
	if i := slices.IndexFunc(l.p.Places, func(place string) bool { return strings.EqualFold(place, word) }); i >= 0 {
		return i, true
	} else if known := cmp.Or(l.symbols[strings.ToUpper(word)], l.names[word], &edge); known.is(place) {
		return known.n, true
	} else if second := among(word, "0 2 -1 e n b f false across over forward"); second || among(word, "1 w s a t true back") {
		return oneIf(second), len(l.p.Places) == 2
	}
	n, ok := sides[word]
	return n, ok && len(l.p.Places) == 2
}

// phrase finds a name, a place, a run of symbols or an idiom.
func (l *lexicon) phrase(ts tokens, i int) (token, int) {
	word, next, before := &ts[i], ts.at(i+1), ts.before(i)
	known, length := l.lookUp(ts[i:])
	idiom, n := english().match(ts[i:])
	side, isSide := sides[word.word]
	switch {
	case word.word == "a" && len(next.word) > 2 && next.space < 2 && !next.is(verb|modal|heading|and|then|with|to|from|alone):
		return token{}, 0 // a word, though it may also be a symbol
	case among(word.word, "side bank shore") && among(next.word, "a b 1 2") && next.space <= oneIf(next.text != "a") && len(l.p.Places) == 2:
		return token{kind: place, n: ifElse(among(next.word, "a 1"), near, far)}, i + 2
	case word.is(rightArrow) && ts.is(i-1, closing|closed) && next.is(opening|closed):
		return token{kind: then}, i + 1
	case among(word.word, "leave leaves") && before.is(^marks) && (!ts.after(i).is(^marks) || ts.is(i+1, filler, unknown|filler, scenery)):
		return token{kind: goes | from}, i + 1 // they leave the west bank
	case word.is(goes) && next.glued() && ts.is(i+1, number, unknown|filler, number) && !ts[i+2].glued():
		return token{kind: goes}, i + 2 // (cross2 c1 c2)
	case n > max(length, 1):
		return *idiom, i + n
	case length > 0:
		return *known, i + length
	case isSide && len(l.p.Places) == 2 && (word.is(unknown) || next.is(scenery) || before.is(to|from|arrow)):
		return token{kind: place, n: side}, i + 1
	case word.is(number) && before.is(to|from|rightArrow) && slices.Contains(l.p.Places, word.text):
		return token{kind: place, n: slices.Index(l.p.Places, word.text)}, i + 1
	case word.is(dash) && (word.space > 1 || !before.is(^(comma | opening | bar))) && (next.space > 1 || !next.is(^(comma | closing | bar | vessel))):
		return token{kind: nobody}, i + 1 // an empty cell
	case among(word.word, "x times") && before.is(number), word.word == "x" && next.is(number),
		word.text == "*" && ts.is(i-1, closing, vessel, number):
		return token{kind: repeats}, i + 1
	case word.is(unknown) || !word.is(number|marks) && word.text == strings.ToUpper(word.text), among(word.word, "a b"):
		if load := l.spell(word.text); load != nil {
			return token{kind: party, load: load}, i + 1
		} else if bank := strings.Trim(word.text, "B"); bank != word.text { // with its boat
			load = l.spell(bank)
			return token{kind: party | vessel, load: load}, ifElse(load == nil, 0, i+1)
		}
	}
	return token{}, 0
}

// spell reads symbols run together, "MMC", or members by letter, "Aa".
func (l *lexicon) spell(text string) (load tally) {
	if l.byNumber && strings.Trim(text, clipped("ABCDEFGH", len(l.everyone))) == "" {
		for _, letter := range text {
			load = append(load, cmp.Or(l.symbols[string(letter)], &token{load: tally{{int(letter - 'A'), 1}}}).load...)
		}
		return load
	}
	if l.relabelled && len(l.p.Cast) == 2 && l.p.Cast[1].Family && strings.Trim(text, "abcdeABCDE") == "" {
		text = strings.Map(unicode.SimpleFold, text)
	}
	spellings := []string{text}
	if lower := strings.ToLower(text); kindOf(lower) == unknown && (len(text) <= 4 || !strings.ContainsAny(text, "aeiou")) {
		spellings = append(spellings, strings.ToUpper(text), lower)
	}
	if l.rower != unsaid && len(text) <= 4 { // the man, or the peasant
		spellings = append(spellings, rowerInitial().ReplaceAllLiteralString(strings.ToUpper(text), l.p.Groups[l.rower].Symbol))
	}
	for _, spelling := range spellings {
		if found, ok := l.n.ReadParty(spelling); ok {
			return tallyOf(found)
		}
	}
	return nil
}

// written finds what only the notation can read: a line that is a state, memories, and what follows a template.
func (l *lexicon) written(ts tokens, i int) (token, int) {
	if i == 0 && strings.ContainsAny(l.text, "|'") { // 3' is the second who takes 3 minutes
		if s, ok := l.n.ReadState(l.text); ok {
			return token{kind: written | closed, picture: pictureOf(s)}, len(ts)
		} else if load, ok := l.n.ReadLoad(l.text); ok && l.byNumber {
			return token{kind: party, load: tallyOf(load)}, len(ts)
		}
	}
	inWord := func(at int) bool { return ts.is(at-1, number|unknown, number|unknown) && ts[at].glued() }
	for end := min(len(ts), i+l.window); end > i && !inWord(i) && l.effort <= maxEffort; end-- {
		piece := l.text[ts[i].start:ts[end-1].end]
		if !inWord(end) {
			if t := l.writtenAs(piece, end-i); t.kind != 0 {
				return t, end
			}
		}
		l.effort += int64(len(piece)) * byteEffort / 8
	}
	return token{}, 0
}

// writtenAs reads the whole of a piece, of some length in tokens, as a state, a memory or a load. Otherwise it gives no kind.
func (l *lexicon) writtenAs(piece string, length int) token {
	key, _, hasMemory := strings.Cut(piece, "=")
	if hasMemory || l.n.Templated() {
		if s, ok := l.n.ReadState(piece); ok {
			return token{kind: written | closed, picture: pictureOf(s)}
		}
	}
	if hasMemory && strings.Contains(" "+l.n.Memory(l.p.Start()), " "+key+"=") && memory().FindString(piece) == piece {
		return token{kind: written | closed}
	}
	if l.n.LoadTemplated() {
		if load, ok := l.n.ReadLoad(piece); ok && len(split(nil, l.n.Load(load))) == length {
			return token{kind: party | closed, load: tallyOf(load)}
		}
	}
	return token{}
}
