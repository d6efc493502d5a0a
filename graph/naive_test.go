package graph_test

import (
	"fmt"
	"math/big"
	"slices"

	"rivercross/graph/puzzle"
)

// naive is the state graph found the slow way: every arrangement and every
// load is put to the judge, and distances are relaxed until nothing changes.
type naive struct {
	puzzle *puzzle.Puzzle
	states []puzzle.State
	arcs   []map[int]puzzle.Amount // for each state: neighbour to cost
	start  []int                   // empty if unsafe
	goals  []int
}

func solveNaively(p *puzzle.Puzzle) *naive {
	n := &naive{puzzle: p}
	index := map[string]int{}
	var largest []int
	for _, m := range p.Memories {
		largest = append(largest, slices.Repeat([]int{m.Max}, len(m.Start))...)
	}
	eachArrangement(p, p.EmptyState(), 0, 0, func(s puzzle.State) {
		eachMemory(s.Memory, largest, func() {
			for s.Boat = range p.Places {
				if p.JudgeState(s) == nil {
					index[fmt.Sprint(s)] = len(n.states)
					n.states = append(n.states, s.Clone())
				}
			}
		})
	})
	for i, s := range n.states {
		arcs := map[int]puzzle.Amount{}
		eachLoad(s.At[s.Boat], make(puzzle.Party, len(p.Groups)), 0, func(load puzzle.Party) {
			for to := range p.Places {
				if c := (puzzle.Crossing{From: s.Boat, To: to, Load: load, Cost: p.Cost(load, s.Memory)}); p.JudgeCrossing(s, c) == nil {
					after, safe := index[fmt.Sprint(s.After(c))]
					if !safe {
						panic(fmt.Sprint("the judge lets ", c, " lead from ", s, " to an unsafe state"))
					}
					arcs[after] = c.Cost
				}
			}
		})
		n.arcs = append(n.arcs, arcs)
		if s.Equal(p.Start()) {
			n.start = []int{i}
		}
		if p.IsGoal(s) {
			n.goals = append(n.goals, i)
		}
	}
	return n
}

func eachArrangement(p *puzzle.Puzzle, s puzzle.State, group, place int, visit func(puzzle.State)) {
	if group == len(p.Groups) {
		visit(s)
		return
	}
	left := p.Groups[group].Count
	for _, party := range s.At[:place] {
		left -= party[group]
	}
	if place == len(p.Places)-1 {
		s.At[place][group] = left
		eachArrangement(p, s, group+1, 0, visit)
		return
	}
	for s.At[place][group] = range left + 1 {
		eachArrangement(p, s, group, place+1, visit)
	}
}

func eachMemory(values, largest []int, visit func()) {
	if len(values) == 0 {
		visit()
		return
	}
	for values[0] = range largest[0] + 1 {
		eachMemory(values[1:], largest[1:], visit)
	}
}

func eachLoad(present, load puzzle.Party, group int, visit func(puzzle.Party)) {
	if group == len(load) {
		visit(load)
		return
	}
	for load[group] = range present[group] + 1 {
		eachLoad(present, load, group+1, visit)
	}
}

// reversed has each arc the other way round.
func (n *naive) reversed() *naive {
	back := &naive{arcs: make([]map[int]puzzle.Amount, len(n.arcs))}
	for i := range back.arcs {
		back.arcs[i] = map[int]puzzle.Amount{}
	}
	for from, arcs := range n.arcs {
		for to, cost := range arcs {
			back.arcs[to][from] = cost
		}
	}
	return back
}

func (n *naive) distances(from []int) map[int]puzzle.Amount {
	distance := map[int]puzzle.Amount{}
	for _, i := range from {
		distance[i] = 0
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for to, cost := range n.arcs[queue[0]] {
			if old, ok := distance[to]; !ok || distance[queue[0]]+cost < old {
				distance[to], queue = distance[queue[0]]+cost, append(queue, to)
			}
		}
	}
	return distance
}

// ways counts the plans from a state that cost exactly what toGoal says, and
// finds the fewest crossings among them.
func (n *naive) ways(from int, toGoal map[int]puzzle.Amount, known map[int]way) way {
	if w, ok := known[from]; ok {
		return w
	}
	w := way{count: big.NewInt(1)}
	if toGoal[from] > 0 {
		w = way{new(big.Int), len(n.states)}
		for to, cost := range n.arcs[from] {
			if rest, ok := toGoal[to]; ok && rest+cost == toGoal[from] {
				rest := n.ways(to, toGoal, known)
				w = way{w.count.Add(w.count, rest.count), min(w.crossings, rest.crossings+1)}
			}
		}
	}
	known[from] = w
	return w
}

type way struct {
	count     *big.Int
	crossings int
}

// loopless counts the plans that extend a path without revisiting a state, and
// keep any deadline.
func (n *naive) loopless(path []int, spent puzzle.Amount) (count int) {
	last := path[len(path)-1]
	if !n.puzzle.InTime(spent) {
		return 0
	}
	if slices.Contains(n.goals, last) {
		return 1
	}
	for to, cost := range n.arcs[last] {
		if !slices.Contains(path, to) {
			count += n.loopless(append(path, to), spent+cost)
		}
	}
	return count
}
