// Package names does the work of package notation, which documents the methods that
// users see. The others serve figures, reports and the reader of plans.
package names

import (
	"strings"
	"sync"

	"rivercross/graph/internal/template"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Notation writes and reads one puzzle. It never changes.
type Notation struct {
	p     *puzzle.Puzzle
	words words.Catalogue
	and   string // what stands before a list's last item

	short, brief, tuples bool
	state, load          *template.Template // or nil
	symbolRuns           bool               // symbols are repeated, not counted
	placeSymbols         []string           // by place
	bySymbol             map[string]int
	rules                func() []Rule // worked out on first use
	shortNames
}

// New returns p's notation, in short names or in symbols.
func New(p *puzzle.Puzzle, short bool) *Notation {
	n := &Notation{p: p, words: p.Words, and: p.Words.And("", ""), short: short, state: usable(p.Notation), load: usable(p.LoadNotation),
		symbolRuns: repeatsSymbols(p), shortNames: newShortNames(p), bySymbol: make(map[string]int, len(p.Groups))}
	for place := range p.Places {
		n.placeSymbols = append(n.placeSymbols, placeSymbol(p, place))
	}
	for i, group := range p.Groups {
		n.bySymbol[group.Symbol] = i
	}
	n.rules = sync.OnceValue(n.presentRules)
	return n
}

// Puzzle returns the puzzle that n writes.
func (n *Notation) Puzzle() *puzzle.Puzzle { return n.p }

// Catalogue returns the language that n writes in.
func (n *Notation) Catalogue() words.Catalogue { return n.words }

// Brief returns n for a crowded figure.
func (n *Notation) Brief() *Notation {
	brief := *n
	brief.brief = true
	return &brief
}

// Tuples returns n with every state written as its Tuple.
func (n *Notation) Tuples() *Notation {
	tuples := *n
	tuples.tuples = true
	return &tuples
}

// IsBrief reports whether n came from Brief.
func (n *Notation) IsBrief() bool { return n.brief }

// Party writes those at one place. It is empty for nobody.
func (n *Notation) Party(party puzzle.Party) string {
	if n.short {
		return n.Part(party, 0, len(party))
	}
	return n.symbols(party)
}

// Load writes who is aboard.
func (n *Notation) Load(load puzzle.Party) string {
	if n.load != nil {
		return string(n.fill(nil, n.load, puzzle.State{At: []puzzle.Party{load}}))
	}
	if n.short {
		return n.shortLoad(load)
	}
	return n.symbols(load)
}

// Crossing returns the lines of a crossing's label: its load, and any time it takes.
func (n *Notation) Crossing(load puzzle.Party, cost puzzle.Amount) []string {
	switch {
	case !n.p.Timed:
		return []string{n.Load(load)}
	case n.brief:
		return []string{"+" + cost.String()}
	}
	return []string{n.Load(load), n.Duration(cost.String())}
}

// State writes a state on one line.
func (n *Notation) State(s puzzle.State) string {
	return string(n.AppendState(make([]byte, 0, 64), s, " | "))
}

// Inline is State for the middle of a sentence, in brackets if it needs them.
func (n *Notation) Inline(s puzzle.State) string {
	if n.tuples || n.state != nil {
		return n.State(s)
	}
	return "[" + n.State(s) + "]"
}

// Item is State for a list of states: in brackets, unless it already reads as one item.
func (n *Notation) Item(s puzzle.State) string {
	text := n.State(s)
	switch {
	case !n.tuples && n.state == nil:
		return "[" + text + "]"
	case !strings.ContainsAny(text, " ,;") || isBracketed(text):
		return text
	}
	return "(" + text + ")"
}

// isBracketed reports whether the bracket that opens text closes only at its end.
func isBracketed(text string) bool {
	depth := 0
	for i, r := range text {
		switch {
		case i > 0 && depth <= 0:
			return false
		case strings.ContainsRune("([{<⟨", r):
			depth++
		case strings.ContainsRune(")]}>⟩", r):
			depth--
		}
	}
	return depth == 0
}

// AppendState is State with the given text between places. In symbols it does
// not allocate.
func (n *Notation) AppendState(text []byte, s puzzle.State, between string) []byte {
	if n.state != nil {
		return n.fill(text, n.state, s)
	}
	if n.tuples {
		return append(text, n.Tuple(s)...)
	}
	for place, party := range s.At {
		if place > 0 {
			text = append(text, between...)
		}
		if n.short {
			text = append(text, n.shortPlace(party, place == s.Boat)...)
			continue
		}
		start := len(text)
		if text = n.appendSymbols(text, party, n.symbolRuns, " "); len(text) == start {
			text = append(text, '-')
		}
		if place == s.Boat {
			text = append(text, " *"...)
		}
	}
	return n.appendMemory(text, s, memorySeparator)
}
