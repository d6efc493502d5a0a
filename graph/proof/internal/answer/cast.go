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
	unsaid   = -1 - iota
	near     // where the boat starts
	far      // the other of two
	opposite // wherever the boat is not
)

var sides = map[string]int{
	"left": 0, "west": 0, "south": 0, "l": 0, "rl": 0, "rtol": 0,
	"right": 1, "east": 1, "north": 1, "r": 1, "lr": 1, "ltor": 1,
	"other": opposite, "opposite": opposite,
	"near": near, "home": near, "start": near, "starting": near, "original": near, "initial": near, "source": near,
	"far": far, "destination": far, "goal": far, "end": far, "ending": far, "target": far, "finish": far, "final": far,
}

// A lexicon holds the ways to write one puzzle's cast and places.
type lexicon struct {
	p              *puzzle.Puzzle
	n              *notation.Notation
	names          dictionary
	symbols        map[string]*token // as written
	surnames       map[string]int    // of couples, and their numbers
	topic          tally             // who was last named, and so may be "it"
	line, spare    tokens            // tokenize works in these
	everyone       puzzle.Party
	seats          int
	rower          int     // the group of the only one who can row, or unsaid
	singles        bool    // there is one of each
	byNumber       bool    // the cast is one family, so a bare number is a member
	digits         string  // that may be counts
	memories       string  // as the start writes them
	longestWritten int     // tokens in a state with a memory or a template
	usualOrder     []int   // of the groups in a tuple
	orderSaid      bool    // a heading has fixed that order
	namesGiven     bool    // the text has named the walkers
	lastDropped    excerpt // the last prompt or line of code that names any of the cast
	sense          sense   // that it takes
	met            sense   // those that would have made a difference
	metStray       bool    // a number that is no member's, in this sense
}

func newLexicon(n *notation.Notation, in sense) *lexicon {
	p := n.Puzzle()
	l := &lexicon{p: p, n: n, sense: in, names: dictionary{}, symbols: map[string]*token{}, surnames: map[string]int{}, everyone: p.Everyone()}
	l.seats = ifElse(p.Boat.Seats == puzzle.Unlimited, l.everyone.Size(), p.Boat.Seats)
	most := slices.Max(append([]int{1}, l.everyone...))
	l.singles = !slices.ContainsFunc(l.everyone, func(n int) bool { return n != 1 })
	l.byNumber = len(p.Cast) == 1 && p.Cast[0].Family && len(p.Groups) > 0
	l.digits = clipped("012345678", ifElse(most < 9, most+1, 0))
	rowers := 0
	for i, g := range p.Groups {
		if l.usualOrder = append(l.usualOrder, i); g.Rows && g.Count > 0 {
			l.rower, rowers = i, rowers+g.Count
		}
	}
	l.rower = ifElse(rowers == 1 && p.Boat.NeedsRower, l.rower, unsaid)
	if start := p.Start(); len(p.Memories) > 0 || n.Templated() || n.LoadTemplated() {
		l.memories, l.longestWritten = " "+n.Memory(start), min(reach, 2*len(split(nil, n.State(start)+n.Load(start.At[0]))))
	}
	l.defineNames()
	return l
}

// defineNames gives a spelling to the first that claims it, so true names come first.
func (l *lexicon) defineNames() {
	for i, e := range l.p.Cast {
		l.define(token{kind: name, n: i}, e.Name, e.Symbol)
	}
	for i, e := range l.p.Cast {
		l.define(token{kind: name, n: i}, e.Singular, e.Plural, e.Name+"s", e.Singular+"s")
		if line := slices.IndexFunc(synonyms, func(words string) bool { return among(e.Singular, words) || among(e.Plural, words) }); line >= 0 {
			l.define(token{kind: name, n: i}, strings.Fields(synonyms[line])...)
		}
	}
	for i, word := range l.p.Places {
		l.define(token{kind: place, n: i}, l.n.PlaceName(i))
		if !isDigit(rune(word[0])) {
			l.define(token{kind: place, n: i}, word, l.n.PlaceSymbol(i))
		}
	}
	l.define(token{kind: vessel}, l.p.Boat.Name)
	l.define(token{kind: unit}, ifElse(l.p.Timed, []string{l.n.Unit(0), l.n.Unit(puzzle.One)}, nil)...)
	if l.byNumber {
		l.define(token{kind: name}, "person", "persons", "people", "man", "men", "P", "Mr", "guy", "guys", "traveler", "traveller")
	}
}

// define adds spellings that are not yet taken. A symbol that is an English word counts only as it is written.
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

// side reads another word for one of two places.
func (l *lexicon) side(word string) (int, bool) {
	n, ok := sides[word]
	return ifElse(ok, n, unsaid), ok && (len(l.p.Places) == 2 || n == near)
}

// placeOf reads a field as a place. Which of two words stands for the first is only usual.
func (l *lexicon) placeOf(word string) (int, bool) {
	switch named, _ := l.lookUp(tokens{{text: strings.ToUpper(word), word: word}}); {
	case named.is(place):
		return named.n, true
	case slices.Contains(l.p.Places, word):
		return slices.Index(l.p.Places, word), true
	case among(word, "1 w s a t true back"):
		return 0, len(l.p.Places) == 2
	case among(word, "0 2 e n b f false nil across over forward"):
		return 1, len(l.p.Places) == 2
	}
	return l.side(word)
}

// phrase finds a name, a run of symbols or an idiom.
func (l *lexicon) phrase(ts tokens, i int) (token, int) {
	word, next := &ts[i], ts.at(i+1)
	named, length := l.lookUp(ts[i:])
	idiom, n := english().match(ts[i:])
	t := *named
	switch side, isSide := l.side(word.word); {
	case word.word == "a" && len(next.word) > 2 && next.space == 1 && l.spell(next.text) == nil &&
		!next.is(verb|modal|direction|and|then|with|to|from|alone),
		word.word == "i" && n < 2 && ts.after(i).is(verb|modal|negation):
		return t, 0 // a word, though it may also be a symbol
	case among(word.word, "side bank shore") && among(next.text, "A B 1 2") && next.space < 2 && len(l.p.Places) == 2:
		t, length = token{kind: place, n: ifElse(among(next.text, "A 1"), near, far)}, 2
	case among(word.text, "A B") && ts.is(i-1, to|from|arrow) && length == 0 && l.spell("A") == nil:
		t, length = token{kind: place, n: ifElse(word.text == "A", near, far)}, 1
	case n > max(length, 1):
		t, length = *idiom, n
	case length > 0:
	case isSide && word.is(unknown):
		t, length = token{kind: place, n: side}, 1
	case word.is(unknown) || !word.is(number) && (len(word.text) == 1 || word.text == strings.ToUpper(word.text)):
		if t.kind, t.load = party, l.spell(word.text); t.load == nil && strings.Contains(word.text, "B") { // MMCB
			t.kind, t.load = party|vessel, l.spell(strings.Replace(word.text, "B", "", 1))
		}
		length = oneIf(t.load != nil)
	}
	t.text, t.word = word.text, word.word
	return t, i + length
}

var greek = strings.NewReplacer("α", "A", "β", "B", "γ", "C", "δ", "D", "ε", "E")

// spell reads symbols run together, "MMC", or members by letter, "Aa".
func (l *lexicon) spell(text string) (load tally) {
	if l.byNumber && strings.Trim(text, "ABCDEFGHIJKL"[:min(12, len(l.everyone))]) == "" {
		for _, letter := range text {
			named := cmp.Or(l.symbols[string(letter)], &token{load: tally{{int(letter - 'A'), 1}}})
			load = append(load, named.load...)
		}
		return ifElse(len(load) == len(text), load, nil)
	}
	if len(l.p.Cast) == 2 && l.p.Cast[1].Family && strings.Trim(strings.ToLower(text), "abcde") == "" && l.takes(relabelled) {
		text = strings.Map(unicode.SimpleFold, text)
	}
	lower, upper, spellings := strings.ToLower(text), strings.ToUpper(text), []string{text, greek.Replace(text)}
	if (kindOf(lower) == unknown || lower == "a") && (text == upper || len(text) <= len("fwgc") || !strings.ContainsAny(lower, "aeiouy")) {
		if spellings = append(spellings, upper, lower); l.rower != unsaid { // the man, or the peasant
			spellings = append(spellings, strings.ReplaceAll(strings.ReplaceAll(upper, "P", "M"), "M", l.p.Groups[l.rower].Symbol))
		}
	}
	for _, spelling := range slices.Compact(spellings) {
		if found, ok := l.n.ReadParty(spelling); ok && len(text) < reach {
			return tallyOf(found)
		}
	}
	return nil
}

// groupOf returns the group that a word names by itself, or unsaid.
func (l *lexicon) groupOf(t *token) int {
	if t.is(name) && !l.p.Cast[t.n].Family {
		return l.p.Cast[t.n].First
	}
	return ifElse(t.is(rower) && len(t.word) > 2, l.rower, unsaid)
}
