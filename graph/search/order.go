package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// First lists the loads of Options.Order.
func (s *Searcher) First() []puzzle.Party { return s.first }

// Compare orders two crossings from one state as the search tries them.
func (s *Searcher) Compare(a, b puzzle.Crossing) int { return s.rank(a).compare(s.rank(b)) }

// rank is what decides how early a crossing is tried.
type rank struct {
	listed, size, to int
	load             puzzle.Party
}

func (s *Searcher) rank(c puzzle.Crossing) rank {
	listed := slices.IndexFunc(s.first, func(load puzzle.Party) bool { return slices.Equal(load, c.Load) })
	if listed < 0 {
		listed = len(s.first)
	}
	return rank{listed, c.Load.Size(), c.To, c.Load}
}

func (a rank) compare(b rank) int {
	if order := cmp.Or(a.listed-b.listed, a.size-b.size); order != 0 {
		return order
	}
	return cmp.Or(slices.Compare(b.load, a.load), a.to-b.to)
}

// orderedEdges puts the edges of one state at a time in order. A list is valid
// until the next is asked for.
type orderedEdges struct {
	s        *Searcher
	from, to puzzle.State
	edges    []graph.Edge
	ranked   []rankedEdge

	known      [][]graph.Edge // by a state's ID, modulo mostKnownStates
	knownEdges int
}

type rankedEdge struct {
	graph.Edge
	rank
}

func (o *orderedEdges) unordered(id graph.ID) []graph.Edge {
	o.edges = slices.AppendSeq(o.edges[:0], o.s.g.Out(id))
	return o.edges
}

func (o *orderedEdges) order(edges []graph.Edge) []graph.Edge {
	if len(edges) < 2 {
		return edges
	}
	g := o.s.g
	g.StateInto(edges[0].From, &o.from)
	o.ranked = o.ranked[:0]
	for _, e := range edges {
		g.StateInto(e.To, &o.to)
		o.ranked = append(o.ranked, rankedEdge{e, o.s.rank(g.Between(o.from, o.to))})
	}
	slices.SortFunc(o.ranked, func(a, b rankedEdge) int { return a.compare(b.rank) })
	for i := range edges {
		edges[i] = o.ranked[i].Edge
	}
	return edges
}

// remembered is for a search that expands a state many times.
func (o *orderedEdges) remembered(id graph.ID) []graph.Edge {
	const mostKnownStates, mostKnownEdges = 1 << 16, 1 << 20
	if o.known == nil || o.knownEdges > mostKnownEdges {
		o.known, o.knownEdges = make([][]graph.Edge, min(o.s.g.States(), mostKnownStates)), 0
	}
	edges := &o.known[id%mostKnownStates]
	if len(*edges) == 0 || (*edges)[0].From != id {
		*edges = slices.Clone(o.order(o.unordered(id)))
		o.knownEdges += len(*edges)
	}
	return *edges
}

// ReadOrder reads loads with commas or semicolons between them. A load may have
// commas of its own, as in "(1,0)" or "H1,2".
func ReadOrder(p *puzzle.Puzzle, text string) (loads []puzzle.Party, err error) {
	names := []*notation.Notation{notation.New(p, notation.Options{}), notation.New(p, notation.Options{Short: true})}
	separator := ","
	if strings.Contains(text, ";") {
		separator = ";"
	}
	pieces := slices.DeleteFunc(strings.Split(text, separator), func(piece string) bool { return strings.TrimSpace(piece) == "" })
	for len(pieces) > 0 {
		// A load has at most a comma for each group, and no space after one unless a template does.
		end := min(len(pieces), len(p.Groups)+1)
		var load puzzle.Party
		for ; end > 0; end-- {
			item := strings.TrimSpace(strings.Join(pieces[:end], separator))
			if end > 1 && (separator == ";" || !names[0].LoadTemplated() && strings.Contains(item, ", ")) {
				continue
			}
			if load, err = readLoad(names, item); err == nil {
				break
			}
		}
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(loads, func(earlier puzzle.Party) bool { return slices.Equal(earlier, load) }) {
			return nil, fmt.Errorf("the load %s is listed twice", names[0].Load(load))
		}
		loads, pieces = append(loads, load), pieces[end:]
	}
	return loads, nil
}

// readLoad reads, in the first notation that gives one, a load that the boat can take.
func readLoad(names []*notation.Notation, text string) (puzzle.Party, error) {
	p := names[0].Puzzle()
	everyone, example := p.EmptyState(), make(puzzle.Party, len(p.Groups))
	everyone.Boat = p.Boat.Start
	everyone.At[everyone.Boat] = p.Everyone()
	crossing := puzzle.Crossing{From: everyone.Boat}
	for crossing = range p.Candidates(everyone) {
		if example = crossing.Load; example.Size() > 0 {
			break
		}
	}
	err := fmt.Errorf("%q is not a load; write each like %s, with commas between them", text, names[0].Load(example))
	for _, n := range names {
		load, ok := n.ReadLoad(text)
		if !ok {
			continue
		}
		crossing.Load = load
		fault := p.JudgeCrossing(everyone, crossing)
		unfit := []puzzle.FaultKind{puzzle.Absent, puzzle.TooMany, puzzle.TooFew, puzzle.TooHeavy, puzzle.NoRower}
		if fault == nil || !slices.Contains(unfit, fault.Kind) {
			return load, nil
		}
		err = fmt.Errorf("%q can never cross: %s", text, n.Because(fault))
	}
	return nil, err
}
