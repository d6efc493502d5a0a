package html

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
)

// queueHead is how much of the search's queue is listed at each step.
const queueHead = 20

// collect gathers the data for a selection.
func collect(ctx context.Context, sel *diagram.Selection) (*data, error) {
	d, err := sel.Diagram(ctx)
	if err != nil {
		return nil, err
	}
	t := &tables{data: describe(d), p: sel.Puzzle, g: sel.Graph}
	if len(d.States)*len(t.p.Groups) > maxCounts {
		return nil, errTooManyCounts()
	}
	if t.toGoal, err = t.g.ToGoal(ctx); err != nil {
		return nil, err
	}
	if t.optimal, err = t.g.Optimal(ctx); err != nil {
		return nil, err
	}
	shown := t.begin(d)
	if err = t.judgeAll(ctx); errors.Is(err, errTooManyVerdicts) {
		t.begin(d)
		err = t.abridge(ctx, sel)
	}
	if err != nil {
		return nil, err
	}
	t.addPlan(sel, d)
	t.addHints()
	t.addSearch(d, shown)
	return t.data, nil
}

// begin starts the tables with d's states, and returns the position of each.
func (t *tables) begin(d *diagram.Diagram) []int {
	t.reset()
	shown := make([]int, len(d.States))
	for i, s := range d.States {
		shown[i] = t.position(s.State)
	}
	return shown
}

// addPlan enters the highlighted plan, as far as the figure has it.
func (t *tables) addPlan(sel *diagram.Selection, d *diagram.Diagram) {
	t.Plan = plan{Name: "a " + d.Best() + " plan", Moves: []move{}, End: "That is the goal, after " + t.p.Quantity(d.Optimum) + "."}
	state := t.p.Start()
	for _, c := range d.Plan[:min(len(d.Plan), max(len(d.Path)-1, 0))] {
		state = state.After(c)
		t.Plan.Moves = append(t.Plan.Moves, move{t.load(c.Load), t.position(state)})
	}
	if d.Given != nil {
		t.Plan.Name, t.Plan.End = "the given plan", "Verdict: "+d.Answer()+"."
	}
	switch {
	case len(d.Path) < len(sel.PathIDs()):
		t.Plan.End = "The rest of the plan is not in this figure."
	case d.Given != nil && d.Given.Fault != nil:
		f := d.Given.Fault
		t.Plan.End = fmt.Sprintf("Crossing %d (%s) is refused: %s.",
			d.Given.Legal+1, t.p.Words(f.Load), strings.TrimSpace(f.Because+" "+f.Where))
	case d.Given == nil && !d.Solvable:
		t.Plan.Name, t.Plan.End = "there is no plan", t.Reason
	}
}

func (t *tables) addSearch(d *diagram.Diagram, shown []int) {
	t.Search = []searchStep{}
	found := make([]bool, len(d.States))
	for step := range d.Search() {
		entry := searchStep{Taken: []int{}, Joined: []int{}, Queue: []waiting{}}
		for _, state := range step.Expanded {
			entry.Taken = append(entry.Taken, shown[state])
		}
		for i, w := range step.Queue {
			if !found[w.State] {
				found[w.State] = true
				entry.Joined = append(entry.Joined, shown[w.State])
			}
			if i < queueHead {
				entry.Queue = append(entry.Queue, t.waiting(shown[w.State], w.Distance))
			}
		}
		t.Search = append(t.Search, entry)
	}
}

func (t *tables) waiting(position int, distance puzzle.Amount) waiting {
	if t.Positions[position].Label == "" {
		t.Positions[position].Label = t.p.Label(t.states[position])
	}
	return waiting{position, distance}
}

// nouns strips the numbers from a count of one and a count of two.
func nouns(one, two string) [2]string {
	return [2]string{strings.TrimPrefix(one, "1 "), strings.TrimPrefix(two, "2 ")}
}

// describe starts a page's data with what does not depend on the states.
func describe(d *diagram.Diagram) *data {
	p := d.Puzzle
	facts := &data{
		About: p.About, Best: d.Best(), Boat: p.Boat.Name, Rules: rules(p), Reason: strings.Join(d.Reason, " "),
		Unit: nouns(p.Quantity(puzzle.One), p.Quantity(2*puzzle.One)), Node: nouns(d.Nodes(1), d.Nodes(2)),
		Vessel: strings.HasPrefix(p.Where(puzzle.InBoat), "in "), Cast: []entry{}, Groups: []group{},
	}
	for i, name := range p.Places {
		if _, err := strconv.Atoi(name); err == nil { // a bare number would read as a count
			_, name, _ = strings.Cut(p.Where(i), " ")
		}
		facts.Places = append(facts.Places, place{name, p.Neighbours(i)})
	}
	for _, e := range p.Cast {
		facts.Cast = append(facts.Cast, entry{e.Name, e.Symbol})
	}
	for _, g := range p.Groups {
		name := p.Cast[g.Entry].Singular
		if g.Member > 0 {
			name = fmt.Sprintf("%s %d", name, g.Member)
		}
		facts.Groups = append(facts.Groups, group{name, g.Symbol, g.Entry, g.Count, note(p, g), g.Rows && p.Boat.NeedsRower})
	}
	return facts
}
