package model

import (
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Trace is one textbook search, whole. Its time counts expansions: at 0 the start
// is alone on the frontier, and at End the search is over.
type Trace struct {
	Algorithm  string
	Name       string   // in words, with any depth limit
	Rules      []string // in words, those that are not the defaults, any heuristic first
	Ranked     string   // what orders the frontier: "g", "h", "f" or nothing
	Informed   bool     // there is a heuristic
	Ordered    bool     // some loads are tried first
	TestsEarly bool     // the goal test is made at generation

	Nodes     []TraceNode // each after its parent, and after its elder siblings
	Steps     []TraceStep
	Limits    []int       // of each round; nil unless the search deepens
	Order     map[int]int // by ID, when a state was first expanded
	Generated int
	Goal      int // in Nodes, or -1
}

// TraceStep is one expansion. Its numbers are indexes in Trace.Nodes.
type TraceStep struct {
	Node     int
	Frontier []int // afterwards, the next first
}

// TraceNode is a node of the search tree.
type TraceNode struct {
	State        // its Role is Path or Reachable; if it is Refused, its ID is NoID
	Via          puzzle.Crossing
	Parent       int // or -1
	Round, Depth int
	G            puzzle.Amount
	H, F         string // as they are shown; empty without a heuristic
	ExactH       float64
	Improves     *puzzle.Amount // the greater g of the node that it replaces or reopens
	Because      string         // why it is Refused

	Fate       Fate
	Born, Left int // when it was generated, and when it met its fate
}

// Fate is what became of a node.
type Fate uint8

// The fates.
const (
	Waiting  Fate = iota // on the frontier
	Expanded             // at the time Left, which is thus its place in the order
	Repeat               // dropped at once
	Replaced             // on the frontier, by a node of the same state
	AtLimit              // tested, and too deep to expand
	Refused              // its crossing may not be made
	Found                // the goal that ended the search
)

// String returns the name that exports use.
func (f Fate) String() string {
	return [...]string{"frontier", "expanded", "repeat", "replaced", "limit", "refused", "goal"}[f]
}

// FateAt is the node's fate so far, at a time since it was born.
func (n *TraceNode) FateAt(time int) Fate {
	if time < n.Left {
		return Waiting
	}
	return n.Fate
}

// Rank is the value by which the frontier orders a node, if there is one.
func (t *Trace) Rank(n *TraceNode) string {
	return map[string]string{"g": n.G.String(), "h": n.H, "f": n.F}[t.Ranked]
}

// End is the time after the last expansion.
func (t *Trace) End() int { return len(t.Steps) + 1 }

// RoundAt is the round that is under way at a time.
func (t *Trace) RoundAt(time int) int {
	switch {
	case time == 0:
		return 0
	case time < t.End():
		return t.Nodes[t.Steps[time-1].Node].Round
	}
	return max(len(t.Limits)-1, 0)
}

// OrderOf is when a search first expanded a state, or 0 if none did.
func (s *Summary) OrderOf(id int) int {
	if s.Trace == nil {
		return 0
	}
	return s.Trace.Order[id]
}

// Costs is the line under a node's state, if costs matter: "2 + 10 = 12".
func (s *Summary) Costs(n *TraceNode) string {
	switch t := s.Trace; {
	case n.Fate == Refused:
		return ""
	case t.Ranked == "h":
		return "h = " + n.H
	case t.Informed:
		return n.G.String() + " + " + n.H + " = " + n.F
	case t.Ranked == "g" || s.Puzzle.Timed:
		return "g = " + n.G.String()
	}
	return ""
}

// Outcome says in two sentences what the search did and found.
func (s *Summary) Outcome() string {
	t, found := s.Trace, s.Words.Say(words.SearchNoPlan)
	if t.Goal >= 0 {
		cost := t.Nodes[t.Goal].G
		if found = s.Words.Say(words.SearchOptimal, s.Names.Quantity(cost)); cost != s.Optimum {
			found = s.Words.Say(words.SearchNotOptimal, s.Names.Quantity(cost), s.Optimum)
		}
	}
	return s.Words.Say(words.SearchCounts, len(t.Steps), t.Generated) + " " + found
}

// Tree returns the search tree as a diagram. Its states are the trace's nodes, in
// their order, so many share an ID.
func (s *Summary) Tree() *Diagram {
	d := &Diagram{Summary: *s, Closest: -1}
	d.Omitted = ""
	for i, n := range s.Trace.Nodes {
		if d.States = append(d.States, n.State); n.Parent >= 0 {
			d.Crossings = append(d.Crossings, Crossing{
				Source: d.States[n.Parent].ID, Target: n.ID, From: n.Parent, To: i, Load: n.Via.Load, Cost: n.Via.Cost, Role: n.Role,
			})
		}
	}
	return d
}
