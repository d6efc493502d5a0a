package html

import (
	"encoding/binary"
	"slices"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// tables fills the tables of a page's data, entering each thing once.
type tables struct {
	*data
	p       *puzzle.Puzzle
	g       *graph.Graph
	names   *notation.Notation
	toGoal  *graph.Distances
	optimal *graph.Optimal

	states []puzzle.State // of each position

	partyIndex, loadIndex, positionIndex map[string]int
	faultIndex                           map[fault]int
	key                                  []byte
}

// reset empties the tables, but for the start, which is position 0.
func (t *tables) reset() {
	t.Parties, t.Loads, t.Faults, t.Positions, t.states = nil, []load{}, []fault{}, nil, nil
	t.partyIndex, t.loadIndex, t.positionIndex = map[string]int{}, map[string]int{}, map[string]int{}
	t.names = notation.New(t.p, notation.Options{})
	t.faultIndex = map[fault]int{}
	t.position(t.p.Start())
}

// index looks up the thing that some lists of numbers identify. If it is new,
// it gets the next index, and the caller must add it to its table.
func (t *tables) index(known map[string]int, lists ...puzzle.Party) (i int, isNew bool) {
	t.key = t.key[:0]
	for _, list := range lists {
		for _, n := range list {
			t.key = binary.AppendUvarint(t.key, uint64(n))
		}
	}
	if i, ok := known[string(t.key)]; ok {
		return i, false
	}
	i = len(known)
	known[string(t.key)] = i
	return i, true
}

func (t *tables) newParty(counts puzzle.Party) party {
	return party{slices.Clone(counts), t.p.Words(counts)}
}

func (t *tables) party(counts puzzle.Party) int {
	i, isNew := t.index(t.partyIndex, counts)
	if isNew {
		t.Parties = append(t.Parties, t.newParty(counts))
	}
	return i
}

func (t *tables) load(counts puzzle.Party) int {
	i, isNew := t.index(t.loadIndex, counts)
	if isNew {
		t.Loads = append(t.Loads, load{party: t.newParty(counts), Cost: t.p.Cost(counts)})
	}
	return i
}

func (t *tables) refusal(c puzzle.Crossing, f *puzzle.Fault) refusal {
	because := t.names.Because(f)
	i, ok := t.faultIndex[fault{Place: f.Place, Because: because}]
	if !ok {
		i = len(t.Faults)
		t.faultIndex[fault{Place: f.Place, Because: because}] = i
		t.Faults = append(t.Faults, fault{f.Place, t.p.Where(f.Place), because})
	}
	return refusal{t.load(c.Load), c.To, i, t.party(f.Party)}
}

// position enters a state without its moves. The caller must not change s afterwards.
func (t *tables) position(s puzzle.State) int {
	i, isNew := t.index(t.positionIndex, append([]puzzle.Party{{s.Boat}}, s.At...)...)
	if !isNew {
		return i
	}
	entry := position{ID: unsafeID, Boat: s.Boat}
	for _, counts := range s.At {
		entry.At = append(entry.At, t.party(counts))
	}
	if id, safe := t.g.Find(s); safe {
		entry.ID, entry.Goal, entry.Optimal = int(id), t.g.IsGoal(id), t.optimal.Has(id)
		entry.Distance, entry.ToGoal = optional(t.g.Distance(id)), optional(t.toGoal.Of(id))
	}
	t.Positions, t.states = append(t.Positions, entry), append(t.states, s)
	return i
}

func optional(a puzzle.Amount, ok bool) *puzzle.Amount {
	if !ok {
		return nil
	}
	return &a
}

// counts is how many numbers the parties and loads hold.
func (t *tables) counts() int { return (len(t.Parties) + len(t.Loads)) * len(t.p.Groups) }
