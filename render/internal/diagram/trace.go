package diagram

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/words"
	"rivercross/render/internal/model"
)

const maxTraceNodes = 100_000

// Searcher returns the searcher for the selection's Options.Search, with a limit on nodes.
func (s *Selection) Searcher(ctx context.Context, maxNodes int) (*search.Searcher, error) {
	opts := s.Options.Search
	opts.MaxNodes = maxNodes
	return search.New(ctx, s.Graph, opts)
}

// SearchRules words those of Options.Search that are set, but for the depth.
func (s *Selection) SearchRules() []string {
	opts, rules := s.Options.Search, []string{}
	if h, err := s.Graph.Puzzle().ParseExpression(opts.Heuristic, "boat"); err == nil {
		rules = append(rules, s.heuristicKey(h))
	}
	if first, _ := search.ReadOrder(s.Graph.Puzzle(), opts.Order); first != nil { // the searcher reports any error
		var loads []string
		for _, load := range first {
			loads = append(loads, s.Names.Load(load))
		}
		rules = append(rules, s.Words.Say(words.SearchOrder, strings.Join(loads, ", ")))
	}
	if phrase, set := words.RepeatRules[opts.Repeats]; set {
		rules = append(rules, s.Words.Say(phrase))
	}
	if opts.GoalTest == search.OnGenerate {
		rules = append(rules, s.Words.Say(words.SearchOnGenerate))
	}
	return rules
}

// heuristicKey gives h, and what its names stand for.
func (s *Selection) heuristicKey(h *puzzle.Expression) string {
	parts := []string{s.Words.Say(words.SearchHeuristic, h.Text)}
	explain := func(phrase words.Phrase, names ...string) {
		if names = slices.DeleteFunc(names, func(name string) bool { return !h.Uses(name) }); len(names) > 0 {
			parts = append(parts, s.Words.Labelled(strings.Join(names, ", "), s.Words.Say(phrase)))
		}
	}
	counts := []string{"total"}
	for _, entry := range s.Puzzle.Cast {
		counts = append(counts, entry.Name)
	}
	explain(words.SearchCountLeft, counts...)
	explain(words.SearchTimeLeft, "time")
	explain(words.SearchBoatHome, "boat")
	return s.Words.Clauses(parts...)
}

func traceTooLong(what string, limit int64) error {
	return &puzzle.LimitError{What: what + " in a search that is drawn", Limit: limit, WayOut: `stop it sooner with --depth, or run "rivercross search"`}
}

// traceSearch traces the search that is to be shown, and highlights its plan.
func (s *Selection) traceSearch(ctx context.Context) error {
	searcher, err := s.Searcher(ctx, 20*maxTraceNodes) // its frontier may hold a twentieth of these
	if err != nil {
		return err
	}
	r, err := searcher.Trace(ctx, s.Options.Algorithm)
	switch {
	case err != nil:
		return err
	case r.Stopped != nil:
		r.Stopped.WayOut = "try --repeats graph or --depth"
		return searcher.Stop(r, s.Names)
	case r.Truncated:
		return traceTooLong("frontier entries", search.MaxTraceEntries)
	}
	if s.Options.Plan = (puzzle.Plan{}); r.Goal != nil && !s.Options.HidePlan {
		s.Options.Plan = s.Graph.Replay(r.Goal.Path())
	}
	s.choosePlan()
	s.Trace, err = (&tracer{sel: s, searcher: searcher, result: r, index: map[*search.Node]int{}}).trace()
	return err
}

// A tracer turns a search's result into plain data.
type tracer struct {
	*model.Trace
	sel      *Selection
	searcher *search.Searcher
	result   *search.Result
	index    map[*search.Node]int
}

func (t *tracer) trace() (*model.Trace, error) {
	r, opts := t.result, t.searcher.Options()
	t.Trace = &model.Trace{Algorithm: r.Algorithm, Informed: opts.Heuristic != "",
		Ordered: opts.Order != "", TestsEarly: opts.GoalTest == search.OnGenerate, Generated: r.Generated, Goal: -1, Order: map[int]int{}}
	if t.Name, t.Rules = t.sel.Words.Say(words.Algorithms[t.Algorithm]), t.sel.SearchRules(); opts.Depth != nil {
		t.Name = t.sel.Words.Say(words.SearchToDepth, t.Name, *opts.Depth)
	}
	for number, round := range r.Rounds {
		if r.Algorithm == search.IDDFS {
			t.Limits = append(t.Limits, round.Limit)
		}
		t.Ranked, _ = t.searcher.Priority(r.Algorithm, round.Root)
		root := t.add(round.Root, model.TraceNode{Parent: -1, Round: number})
		if round.Limit == 0 {
			root.Fate, root.Left = model.AtLimit, 1
		}
		for _, step := range round.Steps {
			if t.step(step); len(t.Nodes) > maxTraceNodes {
				return nil, traceTooLong("nodes", maxTraceNodes)
			}
		}
	}
	if r.Goal != nil {
		t.Goal = t.index[r.Goal]
		if goal := &t.Nodes[t.Goal]; goal.Fate != model.Found {
			goal.Fate, goal.Left = model.Found, t.End()
		}
		for i := t.Goal; i >= 0; i = t.Nodes[i].Parent {
			t.Nodes[i].Role = model.Path
		}
	}
	return t.Trace, nil
}

// add completes a node, and appends it. The pointer is valid until the next is added.
func (t *tracer) add(from *search.Node, n model.TraceNode) *model.TraceNode {
	n.State, n.Depth, n.G = t.sel.state(from.State), from.Depth, from.G
	n.Start = n.Parent < 0
	if t.Informed {
		h := t.searcher.H(from.State)
		n.H, n.F = h.String(), h.Plus(n.G).String()
		n.ExactH, _ = h.Rat().Float64()
	}
	t.index[from], t.Nodes = len(t.Nodes), append(t.Nodes, n)
	return &t.Nodes[len(t.Nodes)-1]
}

func (t *tracer) step(step *search.Step) {
	time, parent := len(t.Steps)+1, t.index[step.Node]
	t.Nodes[parent].Fate, t.Nodes[parent].Left = model.Expanded, time
	from, refused := t.Nodes[parent], t.refusals(parent, time)
	t.Order[from.ID] = cmp.Or(t.Order[from.ID], time)
	goesOn := true
	for _, c := range step.Children {
		n := model.TraceNode{Parent: parent, Round: from.Round, Born: time, Left: time}
		n.Via = t.sel.Graph.Between(from.State.State, t.sel.Graph.State(c.State))
		for len(refused) > 0 && t.searcher.Compare(refused[0].Via, n.Via) < 0 {
			t.Nodes, refused = append(t.Nodes, refused[0]), refused[1:]
		}
		switch c.Fate {
		case search.Dropped:
			n.Fate = model.Repeat
		case search.Found:
			n.Fate, goesOn = model.Found, false
		case search.Replaces:
			old := &t.Nodes[t.index[c.Old]]
			old.Fate, old.Left = model.Replaced, time
		case search.Added, search.Reopens:
		}
		if c.G < c.OldG && t.Ranked != "" {
			n.Improves = &c.OldG
		}
		t.add(c.Node, n)
	}
	if goesOn {
		t.Nodes = append(t.Nodes, refused...)
	}
	traced := model.TraceStep{Node: parent}
	for _, n := range step.Frontier {
		traced.Frontier = append(traced.Frontier, t.index[n])
	}
	for _, n := range step.CutOff {
		t.Nodes[t.index[n]].Fate, t.Nodes[t.index[n]].Left = model.AtLimit, time+1
	}
	t.Steps = append(t.Steps, traced)
}

// refusals lists, if they were asked for, the refused children of a node in the order of trying.
func (t *tracer) refusals(parent, time int) (nodes []model.TraceNode) {
	if !t.sel.Options.Refused {
		return nil
	}
	p, from := t.sel.Puzzle, &t.Nodes[parent]
	for c := range p.Candidates(from.State.State) {
		fault := p.JudgeCrossing(from.State.State, c)
		if fault == nil {
			fault = p.JudgeTotal(c.Load, from.G+c.Cost)
		}
		if fault == nil {
			continue
		}
		nodes = append(nodes, model.TraceNode{
			State: model.State{State: from.After(c), ID: model.NoID, Role: model.Reachable}, Via: c, Parent: parent, Round: from.Round, Depth: from.Depth + 1,
			Because: t.sel.Names.Because(fault), Fate: model.Refused, Born: time, Left: time,
		})
		if len(nodes) > maxTraceNodes {
			break
		}
	}
	slices.SortFunc(nodes, func(a, b model.TraceNode) int { return t.searcher.Compare(a.Via, b.Via) })
	return nodes
}
