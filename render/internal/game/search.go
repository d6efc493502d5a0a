package game

import (
	"context"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/words"
)

// What a page holds of each search. Searches run on the whole graph, so their counts
// are true however little of it is shown.
const (
	maxSearchSteps = 500
	maxSearchNodes = 2000
	frontierHead   = 20
	// A longer search is run to its end for its counts alone, within these bounds.
	maxSearchedStates = 5000
	maxGenerated      = 50_000
)

// Search is one algorithm's run. Its time counts expansions.
type Search struct {
	Algorithm string       `json:"algorithm"`
	Name      string       `json:"name"`
	Ranked    string       `json:"ranked"` // what orders the frontier: "g", "h", "f" or nothing
	Nodes     []SearchNode `json:"nodes"`
	Steps     []SearchStep `json:"steps"`         // from time 0, when the start is alone on the frontier
	End       *SearchEnd   `json:"end,omitempty"` // nil if the search is too long for a page
}

// SearchNode is a node that joined the frontier.
type SearchNode struct {
	ID    graph.ID      `json:"id"` // of its state
	G     puzzle.Amount `json:"g"`
	H     string        `json:"h,omitempty"`
	Rank  string        `json:"rank,omitempty"`
	Round int           `json:"round,omitempty"`
	Born  int           `json:"born"`
	Left  int           `json:"left,omitempty"` // when it was no longer on the frontier, if ever

	Improves *puzzle.Amount `json:"improves,omitempty"` // the greater g that its state had
}

// SearchStep is an expansion, in nodes.
type SearchStep struct {
	Node      int   `json:"node"`
	Generated int   `json:"generated"` // so far
	Waiting   int   `json:"waiting"`
	Frontier  []int `json:"frontier"` // its head
}

// SearchEnd is a search's outcome.
type SearchEnd struct {
	Expanded  int           `json:"expanded"`
	Generated int           `json:"generated"`
	Plan      []graph.ID    `json:"plan,omitempty"` // the IDs of its states
	Cost      puzzle.Amount `json:"cost"`
	Optimal   bool          `json:"optimal"`
}

// addSearches runs every algorithm that can be run.
func (t *tables) addSearches(ctx context.Context) error {
	searcher, err := t.sel.Searcher(ctx, maxGenerated)
	if err != nil {
		return err
	}
	t.Searches, t.SearchRules, t.Labels = []*Search{}, t.sel.SearchRules(), map[graph.ID]string{}
	start, safe := t.g.Start()
	for _, algorithm := range search.Algorithms() {
		if !safe || search.Informed(algorithm) && searcher.Options().Heuristic == "" {
			continue
		}
		s := &Search{Algorithm: algorithm, Name: t.d.Words.Say(words.Algorithms[algorithm])}
		w := &watcher{tables: t, searcher: searcher, search: s, index: map[*search.Node]int{}}
		if err := w.run(ctx, start); err != nil {
			return err
		}
		t.Searches = append(t.Searches, s)
	}
	return nil
}

// A watcher records one search as it runs.
type watcher struct {
	*tables
	searcher *search.Searcher
	search   *Search
	index    map[*search.Node]int
	last     *search.Step
}

func (w *watcher) run(ctx context.Context, start graph.ID) error {
	s := w.search
	s.Steps = []SearchStep{{Node: w.add(&search.Node{State: start}, 0), Waiting: 1, Frontier: []int{0}}}
	r, err := w.searcher.Watch(ctx, s.Algorithm, w.watch)
	if err == nil && r.Truncated && w.g.Reachable() <= maxSearchedStates {
		r, err = w.searcher.Run(ctx, s.Algorithm)
	}
	if err != nil || r.Truncated || r.Stopped != nil {
		return err
	}
	s.End = &SearchEnd{Expanded: r.Expanded, Generated: r.Generated, Optimal: r.Optimal}
	if r.Goal != nil {
		s.End.Plan, s.End.Cost = r.Goal.Path(), r.Goal.G
		w.label(r.Goal.State)
	}
	return nil
}

func (w *watcher) watch(step *search.Step, limit int, frontier search.Frontier) bool {
	s, time, round := w.search, len(w.search.Steps), 0
	if s.Algorithm == search.IDDFS {
		round = limit
	}
	if w.last != nil {
		for _, n := range w.last.CutOff {
			s.Nodes[w.index[n]].Left = time
		}
	}
	if w.last = step; step.Node.Parent == nil {
		s.Nodes[0].Left = 1
		w.add(step.Node, round)
	}
	entry := SearchStep{Node: w.index[step.Node], Generated: s.Steps[time-1].Generated + len(step.Children), Waiting: frontier.Len(), Frontier: []int{}}
	s.Nodes[entry.Node].Left = time
	for _, c := range step.Children {
		if c.Fate == search.Dropped || c.Fate == search.Found {
			continue
		}
		if i := w.add(c.Node, round); c.G < c.OldG && s.Ranked != "" {
			s.Nodes[i].Improves = &c.OldG
		}
		if c.Old != nil {
			s.Nodes[w.index[c.Old]].Left = time
		}
	}
	for _, n := range frontier.First(frontierHead) {
		entry.Frontier = append(entry.Frontier, w.index[n])
		w.label(n.State)
	}
	s.Steps = append(s.Steps, entry)
	w.label(step.Node.State)
	return time < maxSearchSteps && len(s.Nodes) < maxSearchNodes
}

func (w *watcher) add(n *search.Node, round int) int {
	s := w.search
	node := SearchNode{ID: n.State, G: n.G, Round: round, Born: len(s.Steps)}
	var rank search.Value
	if s.Ranked, rank = w.searcher.Priority(s.Algorithm, n); s.Ranked != "" {
		node.Rank = rank.String()
	}
	if search.Informed(s.Algorithm) {
		node.H = w.searcher.H(n.State).String()
	}
	if n.Parent == nil {
		w.label(n.State)
	}
	w.index[n], s.Nodes = len(s.Nodes), append(s.Nodes, node)
	return w.index[n]
}

// label words a state that the page will name, as the figure shows it if it does.
func (w *watcher) label(id graph.ID) {
	if _, known := w.Labels[id]; known {
		return
	}
	state := w.g.State(id)
	if position, listed := w.firstOf[id]; listed {
		state = w.Positions[position].State
	}
	w.Labels[id] = w.d.Names.Item(state)
}
