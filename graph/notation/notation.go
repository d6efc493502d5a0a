// Package notation writes a puzzle's parties, loads, states and faults, and
// reads the first three back.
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
// Words are in the puzzle's language.
package notation

import (
	"rivercross/graph/notation/internal/names"
	"rivercross/graph/puzzle"
)

// Options chooses a notation. The zero value is the puzzle's symbols.
type Options struct {
	Short bool // use short names
}

// Notation is the one way in which a run writes a puzzle. It never changes, so
// it is safe for concurrent use. Only the methods listed here are part of the API.
type Notation struct{ *all }

// all has the further methods that figures, reports and the reader of plans need.
type all = names.Notation

// New returns p's notation. It takes time in proportion to the cast, so keep it.
func New(p *puzzle.Puzzle, opts Options) *Notation { return &Notation{names.New(p, opts.Short)} }

// Brief returns n for a crowded figure: a load names the ferryman too, by
// symbol, and a timed crossing shows only its time.
func (n *Notation) Brief() *Notation { return &Notation{n.all.Brief()} }

// Tuples returns n with every state written as its Tuple.
func (n *Notation) Tuples() *Notation { return &Notation{n.all.Tuples()} }

// Party writes those at one place: "MMC". It is empty for nobody.
func (n *Notation) Party(party puzzle.Party) string { return n.all.Party(party) }

// Words writes a party in full: "2 cannibals", "farmer and goat", "wife 2" or "nobody".
func (n *Notation) Words(party puzzle.Party) string { return n.all.Words(party) }

// Load writes who is aboard. An empty load has no symbols, and the short name "empty".
func (n *Notation) Load(load puzzle.Party) string { return n.all.Load(load) }

// State writes a state on one line, place by place, and marks the boat:
// "MMM C | CC *" in symbols, "MMMC | CC •" in short names. Any memory follows a semicolon.
func (n *Notation) State(s puzzle.State) string { return n.all.State(s) }

// Tuple writes a state as textbooks do: each group's count at the first place,
// then the boat's place, "3,1,R". With more places, the counts at each but the
// last are separated by slashes: "3,1/0,2,I". A template takes its place.
func (n *Notation) Tuple(s puzzle.State) string { return n.all.Tuple(s) }

// Reason words a fault, with its place: "on the left bank, the missionaries are outnumbered".
func (n *Notation) Reason(f *puzzle.Fault) string { return n.all.Reason(f) }

// Because is Reason without the place.
func (n *Notation) Because(f *puzzle.Fault) string { return n.all.Because(f) }

// Evidence gives the numbers that a rule looks at in a party, and in any memory: "missionaries = 3".
func (n *Notation) Evidence(rule int, party puzzle.Party, memory []int) []string {
	return n.all.Evidence(rule, party, memory)
}

// Where says that something is at a place, or puzzle.InBoat: "on the left bank".
func (n *Notation) Where(place int) string { return n.all.Where(place) }

// PlaceSymbol is a place's capitalised initial, or its whole name if another shares that.
func (n *Notation) PlaceSymbol(place int) string { return n.all.PlaceSymbol(place) }

// ReadParty reads what Party writes, in either set of names, with any spacing
// and in any order. It does not ask whether the cast has so many.
func (n *Notation) ReadParty(text string) (puzzle.Party, bool) { return n.all.ReadParty(text) }

// ReadLoad reads what Load writes, in either set of names. Where short names
// leave the ferryman out, "goat" is the goat and the ferryman.
func (n *Notation) ReadLoad(text string) (puzzle.Party, bool) { return n.all.ReadLoad(text) }

// ReadState reads what State, Tuple or an export writes, in either set of names,
// and with or without brackets. The state has the whole cast, but may be unsafe.
// A memory that the text leaves out has its starting value.
func (n *Notation) ReadState(text string) (puzzle.State, bool) { return n.all.ReadState(text) }
