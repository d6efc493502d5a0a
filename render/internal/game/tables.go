package game

import (
	"encoding/binary"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
)

// tables fills a game's tables, entering each thing once.
type tables struct {
	*Game
	sel    *diagram.Selection
	d      *model.Diagram
	p      *puzzle.Puzzle
	g      *graph.Graph
	toGoal *graph.Distances // nil if the answer is withheld

	firstOf map[graph.ID]int // the position that stands for a state or class

	partyIndex, positionIndex map[string]int
	costIndex                 map[puzzle.Amount]int
	faultIndex                map[faultKey]int
	key                       []byte
}

// faultKey is what the wording of a fault depends on.
type faultKey struct {
	kind               puzzle.FaultKind
	place, rule, index int
	amount             puzzle.Amount // of a load that the boat refuses, or a plan that is late
	memory             int
	next               string // the value that it would take
}

// newTables starts a game with the start, which is position 0, and d's states.
func newTables(sel *diagram.Selection, d *model.Diagram, toGoal *graph.Distances) *tables {
	t := &tables{
		Game: &Game{Costs: []puzzle.Amount{}, Faults: []Fault{}}, sel: sel, d: d, p: d.Puzzle, g: sel.Graph, toGoal: toGoal,
		firstOf: map[graph.ID]int{}, partyIndex: map[string]int{}, positionIndex: map[string]int{},
		costIndex: map[puzzle.Amount]int{}, faultIndex: map[faultKey]int{},
	}
	t.position(t.p.Start())
	for _, s := range d.States {
		t.position(s.State)
	}
	return t
}

// enter returns the index of key's item in a table, and makes and adds the item if it is new.
func enter[K comparable, V any](table *[]V, index map[K]int, key K, item func() V) int {
	i, known := index[key]
	if !known {
		i = len(*table)
		index[key], *table = i, append(*table, item())
	}
	return i
}

// keyOf packs numbers into a key that is valid until the next call.
func (t *tables) keyOf(first int, lists ...puzzle.Party) []byte {
	t.key = binary.AppendUvarint(t.key[:0], uint64(first))
	for _, list := range lists {
		for _, n := range list {
			t.key = binary.AppendUvarint(t.key, uint64(n))
		}
	}
	return t.key
}

func (t *tables) party(counts puzzle.Party) int {
	if i, known := t.partyIndex[string(t.keyOf(0, counts))]; known {
		return i
	}
	names := t.d.Names
	write := names.Words
	if !names.BySymbol() && counts.Size() > 0 { // the figure has names of its own for the members
		write = names.Party
	}
	t.partyIndex[string(t.key)], t.Parties = len(t.Parties), append(t.Parties, Party{Counts: slices.Clone(counts), Name: write(counts)})
	return len(t.Parties) - 1
}

func (t *tables) fault(f *puzzle.Fault) int {
	key := faultKey{kind: f.Kind, place: f.Place, rule: f.Rule, index: f.Index}
	switch f.Kind {
	case puzzle.BrokenRule, puzzle.NoRower:
	case puzzle.OutOfRange:
		key.memory, key.next = f.Memory, f.Next.String()
	case puzzle.PastDeadline:
		key.amount = f.Total
	case puzzle.TooMany, puzzle.TooFew:
		key.amount = puzzle.Amount(f.Party.Size())
	default:
		key.amount = t.p.Weight(f.Party)
	}
	return enter(&t.Faults, t.faultIndex, key, func() Fault { return Fault{f.Place, t.d.Names.Reason(f)} })
}

func (t *tables) refusal(c puzzle.Crossing, f *puzzle.Fault) Refusal {
	return Refusal{t.party(c.Load), c.To, t.fault(f), t.party(f.Party)}
}

func (t *tables) move(c puzzle.Crossing, to int) Move {
	return Move{t.party(c.Load), to, enter(&t.Costs, t.costIndex, c.Cost, func() puzzle.Amount { return c.Cost })}
}

func (t *tables) find(s puzzle.State) (position int, known bool) {
	position, known = t.positionIndex[string(t.keyOf(s.Boat, append(slices.Clip(s.At), s.Memory)...))]
	return position, known
}

// position enters a state without its moves. The caller must not change s afterwards.
func (t *tables) position(s puzzle.State) int {
	if i, known := t.find(s); known {
		return i
	}
	key, entry := string(t.key), Position{State: s, ID: unsafeID, Boat: s.Boat, Memory: s.Memory}
	for _, counts := range s.At {
		entry.At = append(entry.At, t.party(counts))
	}
	if id, safe := t.g.Find(s); safe {
		entry.ID, entry.Goal = int(id), t.g.IsGoal(id)
		if entry.Distance = optional(t.g.Distance(id)); t.toGoal != nil {
			entry.ToGoal = optional(t.toGoal.Of(id))
		}
		entry.Optimal = t.d.Solvable && entry.Distance != nil && entry.ToGoal != nil && *entry.Distance+*entry.ToGoal == t.d.Optimum
		if _, known := t.firstOf[id]; !known {
			t.firstOf[id] = len(t.Positions)
		}
	}
	t.positionIndex[key], t.Positions = len(t.Positions), append(t.Positions, entry)
	return len(t.Positions) - 1
}

func optional(a puzzle.Amount, ok bool) *puzzle.Amount {
	if !ok {
		return nil
	}
	return &a
}

const (
	// maxPositions leaves room for as many positions off the diagram as on it.
	maxPositions = 2 * diagram.MaxStates
	// maxCounts bounds the numbers in a game's parties.
	maxCounts = 10_000_000
)

func (t *tables) tooManyCounts() bool { return len(t.Parties)*len(t.p.Groups) > maxCounts }

func (t *tables) hasRoom() bool { return len(t.Positions) < maxPositions && !t.tooManyCounts() }

func errTooManyCounts() error {
	return &puzzle.LimitError{What: "cast members times states", Limit: maxCounts}
}
