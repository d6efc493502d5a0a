package report

import (
	"bufio"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/table"
	"rivercross/internal/words"
)

// Searches is one search or several, ready to be written.
type Searches struct {
	page
	results []*search.Result
	s       *search.Searcher
	verdict *search.Verdict // nil without a heuristic
	traced  bool
	inReach bool // some plan keeps the depth limit; known only if a search may have lost it
}

// Search runs each algorithm, and checks any heuristic.
func Search(ctx context.Context, g *graph.Graph, options search.Options, algorithms []string, trace bool) (*Searches, error) {
	pg, err := newPage(ctx, g)
	if err != nil {
		return nil, err
	}
	s, err := search.New(ctx, g, options)
	if err != nil {
		return nil, err
	}
	a := &Searches{page: pg, s: s, traced: trace, results: make([]*search.Result, len(algorithms))}
	run := s.Run
	if trace {
		run = s.Trace
	}
	var running errgroup.Group
	running.SetLimit(2) // each holds a frontier, so more would only multiply the memory
	for i, algorithm := range algorithms {
		running.Go(func() (err error) {
			a.results[i], err = run(ctx, algorithm)
			return err
		})
	}
	if err := running.Wait(); err != nil {
		return nil, err
	}
	if _, solvable := g.Optimum(); solvable && slices.ContainsFunc(a.results, failedAsGraph) {
		for _, algorithm := range []string{search.BFS, search.UCS} { // one finds the shallowest plan, and the other the cheapest
			r, err := s.Run(ctx, algorithm)
			if err != nil {
				return nil, err
			}
			if a.inReach = r.Goal != nil; a.inReach {
				break
			}
		}
	}
	a.verdict, err = s.Verdict(ctx)
	return a, err
}

// failedAsGraph reports whether a search that keeps one route to each state ended without a plan.
func failedAsGraph(r *search.Result) bool {
	return r.Goal == nil && r.Stopped == nil && r.Repeats == search.DropSeen
}

// lostRoute says how the rule for repeats hid a plan from a search, if it did.
func (a *Searches) lostRoute(r *search.Result) string {
	if !a.inReach || !failedAsGraph(r) {
		return ""
	}
	var limits []string
	if a.s.Options().Depth != nil {
		limits = append(limits, "the depth limit")
	}
	if a.p.Deadline != nil {
		limits = append(limits, "the deadline")
	}
	return "there is one within " + words.English.And(limits...) + ", but the rule for repeats kept a worse route to a state on it; --repeats path finds one."
}

// Outcome says whether the first search found a plan. The error is the limit that stopped it, if any.
func (a *Searches) Outcome() (found bool, stopped error) {
	return a.results[0].Goal != nil, a.s.Stop(a.results[0], a.n)
}

// Write writes "text", "markdown", "latex" or "json". Except in JSON, several
// searches give one table.
func (a *Searches) Write(ctx context.Context, w *bufio.Writer, format string) (err error) {
	if format == "json" {
		return a.writeJSON(ctx, &jsonStream{Writer: w})
	}
	d := &table.Document{W: w, Format: format}
	d.Lines(a.p.Title)
	d.Lines(a.conventions()...)
	if len(a.results) > 1 {
		a.compare(d)
	} else {
		err = a.single(ctx, d, a.results[0])
	}
	if a.verdict != nil {
		d.Lines(a.admissibility(), a.consistency())
	}
	return err
}

func (a *Searches) state(id graph.ID) string { return a.n.Item(a.g.State(id)) }

// conventions states the details in which courses differ.
func (a *Searches) conventions() []string {
	opts, first := a.s.Options(), a.results[0]
	takes := "Ties go to the oldest node."
	if len(a.results) == 1 {
		takes = words.English.Say(words.Algorithms[first.Algorithm]) + " takes " + map[string]string{
			search.BFS:    "the oldest node.",
			search.DFS:    "the deepest node; ties go to the oldest.",
			search.IDDFS:  "the deepest node, with the limits 0, 1, 2, ...; ties go to the oldest.",
			search.UCS:    "the least g; ties go to the oldest.",
			search.Greedy: "the least h; ties go to the oldest.",
			search.AStar:  "the least f = g + h; ties go to the oldest.",
		}[first.Algorithm]
	}
	lines := []string{takes, "Order: " + a.order() + ".", "Repeats: " + a.repeats() + ".",
		"Goal test: " + choose(opts.GoalTest == search.OnExpand, "as a node leaves the frontier.", "as a node is generated.")}
	if opts.Depth != nil {
		lines = append(lines, fmt.Sprintf("Depth: nodes at depth %d are tested, but not expanded.", *opts.Depth))
	}
	if a.p.Deadline != nil {
		lines = append(lines, "Deadline: a crossing that ends after "+a.n.Quantity(*a.p.Deadline)+" is refused.")
	}
	if a.verdict != nil {
		lines = append(lines, "Heuristic: h = "+opts.Heuristic+", over those not yet at their goal.")
	}
	return append(lines, a.key())
}

func (a *Searches) order() string {
	const mostShown = 8
	loads := func(parties []puzzle.Party) string {
		names := texts(parties, func(load puzzle.Party) string {
			return choose(load.Size() > 0 || a.n.LoadTemplated(), a.n.Load(load), "nobody")
		})
		return strings.Join(names, choose(slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, ",") }), "; ", ", "))
	}
	text := "fewer aboard first, then more of those earlier in the cast" + choose(len(a.p.Places) > 2, ", then by destination", "")
	if first := a.s.First(); first != nil {
		return loads(first) + "; of any others, " + text
	}
	var fromStart []puzzle.Crossing
	for c := range a.p.Candidates(a.p.Start()) {
		if fromStart = append(fromStart, c); len(fromStart) > mostShown {
			return text
		}
	}
	slices.SortFunc(fromStart, a.s.Compare)
	var parties []puzzle.Party
	for _, c := range fromStart {
		parties = append(parties, c.Load)
	}
	return text + choose(parties != nil, " ("+loads(slices.CompactFunc(parties, slices.Equal))+")", "")
}

func (a *Searches) repeats() string {
	rules, algorithms := grouped(a.results, func(r *search.Result) (string, string) { return repeatRule(r), r.Algorithm })
	return strings.Join(texts(rules, func(rule string) string {
		return choose(len(rules) > 1, "in "+words.English.And(algorithms[rule]...)+", ", "") + rule
	}), "; ")
}

func repeatRule(r *search.Result) string {
	switch {
	case r.Repeats == search.DropNone:
		return "no child is dropped"
	case r.Repeats == search.DropParent:
		return "a child that goes straight back is dropped"
	case r.Repeats == search.DropOnPath:
		return "a state on its own path is dropped"
	case r.Algorithm == search.DFS || r.Algorithm == search.IDDFS:
		return "an expanded state is dropped, and one that is waiting is replaced"
	case r.Algorithm == search.UCS || r.Algorithm == search.AStar:
		return "a state seen before is dropped, unless its g is lower"
	}
	return "a state seen before is dropped"
}

func (a *Searches) single(ctx context.Context, d *table.Document, r *search.Result) error {
	const longestInSummary = 200 // crossings
	if a.traced {
		a.trace(d, r)
	}
	d.Lines(a.outcome(r), fmt.Sprintf("%s expanded, %d generated; at most %d on the frontier.",
		Count(r.Expanded, "node", "nodes"), r.Generated, r.MaxFrontier))
	if r.Goal == nil || !a.traced && r.Goal.Depth > longestInSummary {
		return nil
	}
	rows := []table.Row{{Cells: []string{"#", "Crossing", "g", "State"}}, {Cells: []string{"", "start", "0", a.n.Item(a.p.Start())}}}
	err := a.walk(ctx, r.Goal.Path(), func(s *step) error {
		rows = append(rows, table.Row{Cells: []string{strconv.Itoa(s.number) + ".", a.crossing(s.Crossing), s.elapsed.String(), a.n.Item(s.after)}})
		return nil
	})
	d.Table("rlrl", rows)
	return err
}

func (a *Searches) outcome(r *search.Result) string {
	optimum, solvable := a.g.Optimum()
	if r.Goal != nil {
		return "Found a plan of " + a.length(r.Goal.G, r.Goal.Depth) + choose(r.Optimal, ", which is optimal.", ", which is not optimal: the optimum is "+optimum.String()+".")
	}
	why := "the frontier is empty."
	switch fault := a.p.JudgeState(a.p.Start()); {
	case fault != nil:
		why = "the start is not allowed, since " + a.n.Reason(fault) + "."
	case r.Stopped != nil:
		why = fmt.Sprintf("stopped at the limit of %d %s.", r.Stopped.Limit, r.Stopped.What)
	case a.lostRoute(r) != "":
		why = a.lostRoute(r)
	case r.CutOff:
		why = "the depth limit cut the search off."
	case r.Algorithm == search.IDDFS:
		why = "the last round reached no node at its limit."
	}
	return "Found no plan: " + why + choose(solvable, " The optimum is "+a.n.Quantity(optimum)+".", " The puzzle is impossible.")
}

func (a *Searches) compare(d *table.Document) {
	rows := []table.Row{{Cells: []string{"Algorithm", "Cost", "Crossings", "Optimal", "Expanded", "Generated", "Longest frontier"}}}
	optimum, solvable := a.g.Optimum()
	notes := []string{choose(solvable, "The optimum is "+a.n.Quantity(optimum)+".", "The puzzle is impossible.")}
	for _, r := range a.results {
		plan := []string{"-", "-", choose(r.Stopped != nil, "stopped", choose(r.CutOff, "cut off", "no plan"))}
		if r.Goal != nil {
			plan = []string{r.Goal.G.String(), strconv.Itoa(r.Goal.Depth), choose(r.Optimal, "yes", "no")}
		}
		counts := []string{strconv.Itoa(r.Expanded), strconv.Itoa(r.Generated), strconv.Itoa(r.MaxFrontier)}
		rows = append(rows, table.Row{Cells: slices.Concat([]string{r.Algorithm}, plan, counts)})
		if err := a.s.Stop(r, a.n); err != nil {
			notes = append(notes, err.Error()+".")
		} else if why := a.lostRoute(r); why != "" {
			notes = append(notes, r.Algorithm+" found no plan: "+why)
		}
	}
	d.Table("lrrlrrr", rows)
	d.Lines(notes...)
}

func (a *Searches) admissibility() string {
	over := a.verdict.Overestimate
	if over == nil {
		return "The heuristic is admissible: it is never above the cost to a goal."
	}
	return fmt.Sprintf("The heuristic is not admissible: at %s, h = %s, but the cost to a goal is %s.",
		a.state(over.State), a.s.H(over.State).Exact(), over.Cost)
}

func (a *Searches) consistency() string {
	switch v := a.verdict; {
	case v.Fall != nil:
		return fmt.Sprintf("It is not consistent: from %s to %s, h falls from %s to %s, but the crossing costs %s.",
			a.state(v.Fall.From), a.state(v.Fall.To), a.s.H(v.Fall.From).Exact(), a.s.H(v.Fall.To).Exact(), v.Fall.Cost)
	case v.AtGoal != nil:
		return fmt.Sprintf("It is not consistent: at the goal %s, h = %s.", a.state(v.AtGoal.State), a.s.H(v.AtGoal.State).Exact())
	}
	return "It is consistent: it is not above 0 at a goal, and never falls by more than a crossing costs."
}
