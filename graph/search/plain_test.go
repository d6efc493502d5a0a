package search_test

import (
	"fmt"
	"math/big"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/graph/search"
)

// plain is the rules of docs/search.md, written as directly as can be. It asks
// the judge for crossings, and shares nothing with the engine or the frontier loop.
type plain struct {
	p                  *puzzle.Puzzle
	algorithm, repeats string
	onGenerate         bool
	depth              *int
	first              []puzzle.Party
	h                  func(puzzle.State) *big.Rat
	crossings          map[string][]puzzle.Crossing

	steps                        []string
	generated, longest, patience int
	goal                         *plainNode
}

type plainNode struct {
	state    puzzle.State
	key      string
	parent   *plainNode
	depth    int
	g        puzzle.Amount
	h, f     *big.Rat
	expanded bool
}

func keyOf(s puzzle.State) string { return fmt.Sprint(s.Boat, s.At, s.Memory) }

func ratOf(a puzzle.Amount) *big.Rat { return big.NewRat(int64(a), int64(puzzle.One)) }

func entry(key string, g puzzle.Amount, h *big.Rat) string {
	return key + " g=" + g.String() + " h=" + h.RatString()
}

func (n *plainNode) String() string { return entry(n.key, n.g, n.h) }

func (s *plain) node(state puzzle.State, parent *plainNode, cost puzzle.Amount) *plainNode {
	n := &plainNode{state: state, key: keyOf(state), parent: parent, h: s.h(state)}
	if parent != nil {
		n.depth, n.g = parent.depth+1, parent.g+cost
	}
	n.f = new(big.Rat).Add(n.h, ratOf(n.g))
	return n
}

// search reports false if it ran out of patience.
func (s *plain) search() bool {
	s.longest = 1
	switch {
	case s.p.JudgeState(s.p.Start()) != nil:
	case s.algorithm == search.IDDFS:
		for limit := 0; s.depth == nil || limit <= *s.depth; limit++ {
			if reached := s.round(limit); !reached || s.goal != nil || s.generated > s.patience {
				break
			}
		}
	case s.depth != nil:
		s.round(*s.depth)
	default:
		s.round(-1)
	}
	return s.generated <= s.patience
}

func (s *plain) round(limit int) (reachedLimit bool) {
	root := s.node(s.p.Start(), nil, 0)
	frontier, latest := []*plainNode{root}, map[string]*plainNode{root.key: root}
	for len(frontier) > 0 && s.goal == nil && s.generated <= s.patience {
		n := frontier[0]
		frontier = frontier[1:]
		switch {
		case s.p.IsGoal(n.state):
			s.goal = n
		case n.depth == limit:
			reachedLimit = true
		default:
			frontier = s.expand(n, frontier, latest)
			slices.SortStableFunc(frontier, s.before)
			s.longest = max(s.longest, len(frontier))
			s.steps = append(s.steps, fmt.Sprint(n, frontier))
		}
	}
	return reachedLimit
}

func (s *plain) expand(n *plainNode, frontier []*plainNode, latest map[string]*plainNode) []*plainNode {
	n.expanded = true
	for _, c := range s.legal(n.state) {
		if !s.p.InTime(n.g + c.Cost) {
			continue
		}
		s.generated++
		child := s.node(n.state.After(c), n, c.Cost)
		if s.onGenerate && s.p.IsGoal(child.state) {
			s.goal = child
			break
		}
		if s.drops(child, latest[child.key]) {
			continue
		}
		if s.repeats == "graph" {
			frontier = slices.DeleteFunc(frontier, func(old *plainNode) bool { return old.key == child.key })
		}
		frontier, latest[child.key] = append(frontier, child), child
	}
	return frontier
}

func (s *plain) drops(child, old *plainNode) bool {
	switch {
	case s.repeats == "parent":
		return child.parent.parent != nil && child.parent.parent.key == child.key
	case s.repeats == "path":
		for n := child.parent; n != nil; n = n.parent {
			if n.key == child.key {
				return true
			}
		}
		return false
	case s.repeats == "none" || old == nil:
		return false
	case s.algorithm == "dfs" || s.algorithm == "ids":
		return old.expanded
	case s.algorithm == "ucs" || s.algorithm == "astar":
		return old.g <= child.g
	}
	return true
}

func (s *plain) before(a, b *plainNode) int {
	switch s.algorithm {
	case "dfs", "ids":
		return b.depth - a.depth
	case "ucs":
		return int(a.g - b.g)
	case "greedy":
		return a.h.Cmp(b.h)
	case "astar":
		return a.f.Cmp(b.f)
	}
	return 0
}

func (s *plain) legal(state puzzle.State) []puzzle.Crossing {
	key := keyOf(state)
	if list, known := s.crossings[key]; known {
		return list
	}
	list := slices.DeleteFunc(slices.Collect(s.p.Candidates(state)), func(c puzzle.Crossing) bool { return !s.p.Allows(state, c) })
	sortKey := func(c puzzle.Crossing) []int {
		key := []int{len(s.first), c.Load.Size()}
		for i, load := range s.first {
			if slices.Equal(load, c.Load) {
				key[0] = i
			}
		}
		for _, count := range c.Load {
			key = append(key, -count)
		}
		return append(key, c.To)
	}
	slices.SortFunc(list, func(a, b puzzle.Crossing) int { return slices.Compare(sortKey(a), sortKey(b)) })
	s.crossings[key] = list
	return list
}

// verdict relaxes the costs to a goal until they settle.
func (s *plain) verdict() (admissible, consistent bool) {
	var states []puzzle.State
	if s.p.JudgeState(s.p.Start()) == nil {
		states = append(states, s.p.Start())
	}
	index := map[string]int{keyOf(s.p.Start()): 0}
	type edge struct {
		from, to int
		cost     puzzle.Amount
	}
	var edges []edge
	toGoal := map[int]puzzle.Amount{}
	admissible, consistent = true, true
	for i := 0; i < len(states); i++ {
		if s.p.IsGoal(states[i]) {
			toGoal[i], consistent = 0, consistent && s.h(states[i]).Sign() <= 0
		}
		for _, c := range s.legal(states[i]) {
			next := states[i].After(c)
			if _, seen := index[keyOf(next)]; !seen {
				index[keyOf(next)], states = len(states), append(states, next)
			}
			edges = append(edges, edge{i, index[keyOf(next)], c.Cost})
			consistent = consistent && new(big.Rat).Sub(s.h(states[i]), s.h(next)).Cmp(ratOf(c.Cost)) <= 0
		}
	}
	for changed := true; changed; {
		changed = false
		for _, e := range edges {
			rest, leads := toGoal[e.to]
			if old, known := toGoal[e.from]; leads && (!known || rest+e.cost < old) {
				toGoal[e.from], changed = rest+e.cost, true
			}
		}
	}
	for i, cost := range toGoal {
		admissible = admissible && s.h(states[i]).Cmp(ratOf(cost)) <= 0
	}
	return admissible, consistent
}
