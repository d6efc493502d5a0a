// Package notation writes a puzzle's parties, loads, states, places and
// quantities, and reads the first three back.
//
// There are two sets of names. The terminal and the exports use the puzzle's
// symbols; figures and the page use short names, which are fitted to the cast:
//
//	         symbols       short names
//	couples  H1 H2 W1      ABa
//	bridge   W1 W2 W4      1  2  10
//	goat     FG, F         goat, alone    (as loads)
//
// If the puzzle has templates, states and loads follow those in both sets.
package notation

import (
	"sync"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Options chooses a notation. The zero value is the puzzle's symbols, in English.
type Options struct {
	Short bool            // use short names
	Words words.Catalogue // the language
}

// Notation is the one way in which a run writes a puzzle. It never changes, so
// it is safe for concurrent use.
type Notation struct {
	p     *puzzle.Puzzle
	words words.Catalogue
	and   string // what stands before a list's last item

	short, brief, tuples bool
	state, load          *puzzle.Template // or nil
	symbolRuns           bool             // symbols are repeated, not counted
	placeSymbols         []string         // by place
	bySymbol             map[string]int
	rules                func() []Rule
	shortNames
}

// New returns p's notation. It takes time in proportion to the cast, so keep it.
func New(p *puzzle.Puzzle, opts Options) *Notation {
	n := &Notation{p: p, words: opts.Words, and: opts.Words.And("", ""), short: opts.Short,
		symbolRuns: repeatsSymbols(p), shortNames: newShortNames(p), bySymbol: make(map[string]int, len(p.Groups))}
	for place := range p.Places {
		n.placeSymbols = append(n.placeSymbols, placeSymbol(p, place))
	}
	for i, group := range p.Groups {
		n.bySymbol[group.Symbol] = i
	}
	n.state, n.load = usable(p.Notation), usable(p.LoadNotation)
	n.rules = sync.OnceValue(n.presentRules)
	return n
}

// Puzzle returns the puzzle that n writes.
func (n *Notation) Puzzle() *puzzle.Puzzle { return n.p }

// Catalogue returns the language that n writes in.
func (n *Notation) Catalogue() words.Catalogue { return n.words }

// Brief returns n for a crowded figure: a load names the ferryman too, by
// symbol, and a timed crossing shows only its time.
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

// Load writes who is aboard. An empty load has no symbols, and the short name "empty".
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

// State writes a state on one line, place by place, and marks the boat:
// "MMM C | CC *" in symbols, "MMMC | CC •" in short names. Any Memory follows a semicolon.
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
