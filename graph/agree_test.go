package graph_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

var moreSeeds = flag.Uint64("more-seeds", 0, "how many further random puzzles of each kind to try")

func TestRandomPuzzlesAgreeWithNaiveSolver(t *testing.T) {
	solvable, merged := 0, 0
	for seed := range 250 + *moreSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g := checkAgainstNaive(t, string(randpuzzle.Source(seed)))
			if _, ok := g.Optimum(); ok {
				solvable++
			}
			if g.Merged() {
				merged++
			}
		})
	}
	if solvable < 40 || merged < 20 {
		t.Errorf("the sample is too tame: %d solvable, %d merged", solvable, merged)
	}
}

func TestExtendedRandomPuzzlesAgreeWithNaiveSolver(t *testing.T) {
	met := map[string]int{}
	for seed := range 300 + *moreSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g := checkAgainstNaive(t, string(randpuzzle.Extended(seed)))
			p := g.Puzzle()
			_, late := g.Late()
			ofMembers := slices.ContainsFunc(p.Memories, func(m puzzle.Memory) bool { return m.Of != puzzle.Nobody })
			for feature, has := range map[string]bool{
				"cost": p.Boat.Cost != nil, "one way": p.OneWay != nil, "deadline": p.Deadline != nil,
				"split start":    slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool { return g.Start == puzzle.Several }),
				"split goal":     slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool { return g.Goal == puzzle.Several }),
				"scope":          slices.ContainsFunc(p.Rules, func(r puzzle.Rule) bool { return r.HoldsAshore() && !r.OnLand }),
				"puzzle memory":  slices.ContainsFunc(p.Memories, func(m puzzle.Memory) bool { return m.Of == puzzle.Nobody }),
				"members memory": ofMembers, "merged memory": ofMembers && g.Merged(), "late": late,
			} {
				count := met[feature]
				if has && (len(g.Path()) > 1 || feature == "late") {
					count++
				}
				met[feature] = count
			}
		})
	}
	for feature, count := range met {
		if count < 5 {
			t.Errorf("the sample is too tame: %d puzzles with a plan have %s", count, feature)
		}
	}
}

// These shapes are too large for the random puzzles: counts that spill out of
// a tile, and keys of more than one word.
func TestLargeShapesAgreeWithNaiveSolver(t *testing.T) {
	const outnumbered = "\nrules: [{forbid: m and c > m}]"
	for name, source := range map[string]string{
		"spill":                   "cast: {m: 70, c: 66}\nboat: 4" + outnumbered,
		"spill, tied":             "cast: {c: 66, m: 66}\nboat: 5" + outnumbered,
		"long jumps":              "cast: {m: 2, c: 200}\nboat: {seats: 140, min: 60}",
		"spill on island":         "cast: {m: 1, c: 65}\nboat: {seats: 3, rowers: m}\nplaces: [a, b, z]\nrules: [{forbid: 2 < c < 60 and not m}]",
		"spill with time":         "cast: {m: {count: 3, time: 1.5}, c: {count: 130, time: 4}}\nboat: 3",
		"many places":             "cast: {a: {each: 2}}\nboat: 1\nplaces: [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11]",
		"spill with memory":       "cast: {m: 2, c: 70}\nboat: {seats: 3, cost: 1 + h * c}\nmemory: {h: {max: 2, next: (h + m) % 3}}",
		"thin":                    "cast: {m: 150, c: 150}\nboat: 4\nrules: [{forbid: m != c}]",
		"thin, then wide":         "cast: {m: 70, c: 70}\nboat: {seats: 24, cost: 1 + (m > 3)}\nrules: [{forbid: m != c}]",
		"many costs":              "cast: {m: 14, c: 9}\nboat: {seats: 7, cost: 1.001 * m + 1.37 * c}" + outnumbered,
		"many costs, wide layers": "cast: {a: {weight: [1, 2, 3, 4, 5, 6, 7, 8, 9]}}\nboat: {seats: 3, cost: weight}",
		"offers that fall":        "cast: {m: 66, c: 3}\nboat: {seats: 6, cost: total * total + 0.01 * c}",
		"many costs, merged":      "cast: {h: {each: 4}, w: {each: 4}}\nboat: {seats: 4, cost: 1.001 * h + 1.37 * w}",
		"long memories":           "cast: {a: {each: 1}, b: 2}\nboat: 2\nmemory: {x: {of: a, max: 99, next: x + 7 * b + 1}}",
		"couples that remember": "cast: {h: {each: 2}, w: {each: 2}}\nboat: {seats: 3, cost: 1 + x}\nrules: [{forbid: 'x[i] == 2 and y[i] and total == 2'}]\n" +
			"memory: {x: {of: w, max: 2, next: '(x + h[i] + y) % 3'}, y: {of: h, max: 1, next: 'x[i] > 0'}}",
		"long key": "cast: {a: {each: 2}, b: {each: 2}, c: {each: 2}}\nboat: 2\nplaces: [w, x, y, z]\n" +
			"routes: [[w, x], [x, y], [y, z]]\nrules: [{forbid: 'a[i] and not b[i] and not c[i] and total > 1'}, {forbid: total == 3}]",
	} {
		t.Run(name, func(t *testing.T) { checkAgainstNaive(t, source) })
	}
}

// Wide layers skip the moves that lead to no tile. These puzzles are too large for
// the naive solver, so their distances are held against the edges, found one by one.
func TestDistancesOfSparsePuzzlesAreTheLeast(t *testing.T) {
	const jealous = "\nrules: [{forbid: 'w[i] and h and not h[i]'}]"
	for _, source := range []string{
		"cast: {h: {each: 9}, w: {each: 9}}\nboat: 4" + jealous,
		"cast: {h: {each: 8}, w: {each: 8}}\nboat: {seats: 4, cost: 1 + total % 4 + h}" + jealous,
		"cast: {h: {each: 6}, w: {each: 6}, c: 70}\nboat: 4" + jealous,
		"cast: {h: {each: 5}, w: {each: 5}}\nboat: 3\nplaces: [a, b, c]" + jealous,
		"cast: {a: 40, b: 40, c: 40, d: 70}\nboat: 5\nrules: [{forbid: a != b}, {forbid: 0 < c < a}, {forbid: 2 < d < 68}]",
	} {
		g := testpuzzle.Graph(t, source)
		start, _ := g.Start()
		for id := range graph.ID(g.States()) {
			least, reached := puzzle.Amount(0), id == start
			for e := range g.In(id) {
				if d, ok := g.Distance(e.From); ok && (!reached || d+e.Cost < least) {
					least, reached = d+e.Cost, true
				}
			}
			if got, ok := g.Distance(id); got != least || ok != reached {
				t.Fatalf("%s\nstate %d is at %v (%v), want %v (%v)", source, id, got, ok, least, reached)
			}
		}
	}
}

// checkAgainstNaive compares both graphs of a puzzle, and returns the one with symmetry.
func checkAgainstNaive(t *testing.T, source string) (g *graph.Graph) {
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(source)
		}
	})
	p := testpuzzle.Load(t, source)
	want := solveNaively(p)
	for _, symmetry := range []bool{false, true} {
		g = testpuzzle.Build(t, p, graph.Options{Symmetry: symmetry})
		classes := quotient(t, g, want)
		checkDistances(t, g, classes)
		checkPlans(t, g, classes)
	}
	return g
}

// quotient checks that every real state has just the edges and the goal of the
// graph's state that stands for it, and returns the naive graph of those.
func quotient(t *testing.T, g *graph.Graph, all *naive) *naive {
	q := &naive{puzzle: all.puzzle, states: make([]puzzle.State, g.States()), arcs: make([]map[int]puzzle.Amount, g.States())}
	class, configurations := make([]int, len(all.states)), map[string]bool{}
	for i, s := range all.states {
		id, ok := g.Find(s)
		if !ok {
			t.Fatalf("safe state %v is missing", s)
		}
		if !g.Merged() && !g.State(id).Equal(s) {
			t.Fatalf("state %d is %v, want %v", id, g.State(id), s)
		}
		class[i], configurations[fmt.Sprint(s.At, s.Memory)] = int(id), true
	}
	same(t, "states", g.States(), len(slices.Compact(slices.Sorted(slices.Values(class)))))
	if !g.Merged() {
		same(t, "configurations", g.Configurations(), len(configurations))
	}
	for i, id := range class {
		q.arcs[id] = map[int]puzzle.Amount{}
		for to, cost := range all.arcs[i] {
			if other, ok := q.arcs[id][class[to]]; ok {
				same(t, "cost of two ways into one class", cost, other)
			}
			q.arcs[id][class[to]] = cost
		}
		checkEdges(t, g, graph.ID(id), q.arcs[id])
		same(t, "goal", g.IsGoal(graph.ID(id)), slices.Contains(all.goals, i))
	}
	for _, i := range all.start {
		q.start = append(q.start, class[i])
	}
	for _, goal := range g.Goals() {
		q.goals = append(q.goals, int(goal))
	}
	least := map[int]puzzle.Amount{}
	for i, distance := range all.distances(all.start) {
		if old, ok := least[class[i]]; !ok || distance < old {
			least[class[i]] = distance
		}
	}
	if !maps.Equal(least, q.distances(q.start)) {
		t.Fatal("a class's distance is not its least member's")
	}
	return q
}

func checkEdges(t *testing.T, g *graph.Graph, id graph.ID, arcs map[int]puzzle.Amount) {
	var want []graph.Edge
	for _, to := range slices.Sorted(maps.Keys(arcs)) {
		want = append(want, graph.Edge{From: id, To: graph.ID(to), Cost: arcs[to]})
	}
	if got := slices.Collect(g.Out(id)); !slices.Equal(got, want) {
		t.Fatalf("edges of %v are %v, want %v", g.State(id), got, want)
	}
}

func checkDistances(t *testing.T, g *graph.Graph, want *naive) {
	fromStart, toGoal := want.distances(want.start), want.reversed().distances(want.goals)
	back, optimal := testtool.Must(g.ToGoal(t.Context())), testtool.Must(g.Optimal(t.Context()))
	optimum, solvable := g.Optimum()
	ends := 0
	for id := range graph.ID(g.States()) {
		near, reached := fromStart[int(id)]
		far, connected := toGoal[int(id)]
		same(t, "distance", fmt.Sprint(g.Distance(id)), fmt.Sprint(near, reached))
		same(t, "distance to goal", fmt.Sprint(back.Of(id)), fmt.Sprint(far, connected))
		same(t, "on an optimal plan", optimal.Has(id), solvable && reached && connected && near+far == optimum)
		checkWayBack(t, g, id, want)
		for e := range g.Out(id) {
			ends++
			rest, leadsOn := toGoal[int(e.To)]
			same(t, "edge on an optimal plan", optimal.Takes(e), solvable && reached && leadsOn && near+e.Cost+rest == optimum)
			c := g.Crossing(id, e.To)
			arrival, _ := g.Find(g.State(id).After(c))
			if fault := g.Puzzle().JudgeCrossing(g.State(id), c); fault != nil || arrival != e.To || c.Cost != e.Cost {
				t.Fatalf("crossing %v from %v does not follow edge %v: %v", c, g.State(id), e, fault)
			}
		}
	}
	same(t, "reachable", g.Reachable(), len(fromStart))
	if !g.Directed() {
		same(t, "every edge has a way back", slices.EqualFunc(want.arcs, want.reversed().arcs, maps.Equal), true)
		ends /= 2
	}
	same(t, "edges", testtool.Must(g.CountEdges(t.Context(), 1<<40)), int64(ends))
	for distance, ids := range g.Layers() {
		for _, id := range ids {
			same(t, "layer", distance, fromStart[int(id)])
			delete(fromStart, int(id))
		}
	}
	same(t, "states in no layer", len(fromStart), 0)
}

// checkWayBack checks In, CheapestIn and PathTo at one state.
func checkWayBack(t *testing.T, g *graph.Graph, id graph.ID, want *naive) {
	distance, reached := g.Distance(id)
	var in, cheapest []graph.Edge
	for from, arcs := range want.arcs {
		if cost, ok := arcs[int(id)]; ok {
			in = append(in, graph.Edge{From: graph.ID(from), To: id, Cost: cost})
			if near, ok := g.Distance(graph.ID(from)); ok && near+cost == distance {
				cheapest = append(cheapest, in[len(in)-1])
			}
		}
	}
	same(t, "edges in", slices.Equal(slices.Collect(g.In(id)), in), true)
	same(t, "cheapest edges in", slices.Equal(slices.Collect(g.CheapestIn(id)), cheapest), true)
	path := g.PathTo(id)
	same(t, "has a path", path != nil, reached)
	for i := 1; i < len(path); i++ {
		distance -= want.arcs[path[i-1]][int(path[i])]
	}
	same(t, "the path is a cheapest", !reached || distance == 0 && int(path[0]) == want.start[0] && path[len(path)-1] == id, true)
}

func checkPlans(t *testing.T, g *graph.Graph, want *naive) {
	toGoal := want.reversed().distances(want.goals)
	optimal := testtool.Must(g.Optimal(t.Context()))
	count := testtool.Must(optimal.Count(t.Context()))
	optimum, solvable := g.Optimum()
	least, late := g.Late()
	same(t, "reaches a goal", solvable || late, slices.ContainsFunc(want.start, func(i int) bool { _, ok := toGoal[i]; return ok }))
	if solvable || late {
		same(t, "least cost", max(optimum, least), toGoal[want.start[0]])
		same(t, "late", late, !g.Puzzle().InTime(max(optimum, least)))
	}
	if !solvable {
		same(t, "plans", fmt.Sprint(count, g.Plan() == nil, len(slices.Collect(optimal.Paths()))), "0 true 0")
		return
	}
	best := want.ways(want.start[0], toGoal, map[int]way{})
	same(t, "plans", count.String(), best.count.String())
	same(t, "crossings", len(g.Plan()), best.crossings)
	same(t, "cost of the plan", replay(t, g.Puzzle(), g.Plan()), optimum)
	if count.IsInt64() && count.Int64() <= 200 {
		var previous []graph.ID
		listed := int64(0)
		for path := range optimal.Paths() {
			same(t, "order of plans", slices.Compare(previous, path), -1)
			same(t, "cost of a listed plan", replay(t, g.Puzzle(), g.Replay(path)), optimum)
			previous, listed = slices.Clone(path), listed+1
		}
		same(t, "listed plans", listed, count.Int64())
	}
	if edges := testtool.Must(g.CountEdges(t.Context(), 100)); edges <= int64(g.Reachable())+10 && edges <= 100 {
		same(t, "loopless plans", countLoopless(t, g), want.loopless(want.start, 0))
	}
}
