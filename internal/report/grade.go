package report

import (
	"fmt"
	"strings"

	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
)

// Grade words a plan's grade.
type Grade struct {
	*explain.Grade
	Notation *notation.Notation
}

// Verdict is the grade in a word.
func (g Grade) Verdict() string {
	switch {
	case g.Fault != nil:
		return "illegal"
	case !g.Complete:
		return "unfinished"
	case g.Unsearched != nil:
		return "complete"
	}
	return choose(g.Cost == g.Optimum, "optimal", "longer")
}

// Because says in a clause why the plan is illegal, or is empty if it is legal.
func (g Grade) Because() string {
	n := g.Notation
	switch {
	case g.Fault == nil:
		return ""
	case g.Fault.Kind == puzzle.NoRoute && g.Plan[g.Legal].To == g.Last.Boat:
		return fmt.Sprintf("the %s stays %s, so this is no crossing", n.Puzzle().Boat.Name, n.Where(g.Last.Boat))
	}
	return choose(g.UnsafeStart, "the start is not allowed: ", "") + n.Reason(g.Fault)
}

// Headline is the verdict in one sentence.
func (g Grade) Headline() string {
	cost := g.Notation.Quantity(g.Cost)
	switch {
	case g.UnsafeStart:
		return "No plan is legal, since " + g.Because() + "."
	case g.Fault != nil:
		return fmt.Sprintf("Illegal at step %d: %s.", g.Legal+1, g.Because())
	case len(g.Plan) == 0 && !g.Complete:
		return "Unfinished: the plan has no crossings."
	case !g.Complete:
		return fmt.Sprintf("Legal but unfinished: after %s it has not reached the goal.", cost)
	case g.Unsearched != nil:
		return fmt.Sprintf("Legal and complete, in %s.", cost)
	case g.Cost == g.Optimum:
		return fmt.Sprintf("Legal, complete and optimal: %s.", cost)
	}
	return fmt.Sprintf("Legal and complete, but not optimal: %s, which is %v more than the optimum of %v.", cost, g.Cost-g.Optimum, g.Optimum)
}

// Details is the paragraphs that follow the Headline.
func (g Grade) Details() (details []string) {
	n := g.Notation
	switch {
	case g.UnsafeStart:
		return why.Evidence(n, g.Fault)
	case g.Fault != nil:
		details = append(details, g.illegalStep())
	case !g.Complete:
		details = append(details, g.shortfall())
	}
	switch {
	case g.Unsearched != nil:
		details = append(details, fmt.Sprintf("The optimum is unknown, as the search is %v.", g.Unsearched))
	case !g.Solvable:
		details = append(details, "No plan can succeed: the puzzle has no solution. \"rivercross explain\" shows why.")
	case g.Astray > 0:
		details = append(details, g.wentAstray())
	case g.Fault != nil:
		details = append(details, fmt.Sprintf("From before that step, the goal is %s away; the optimum is %v.", n.Quantity(g.Remaining), g.Optimum))
	case !g.Complete && g.Legal > 0:
		details = append(details, fmt.Sprintf("So far it keeps to an optimal plan, of %s.", n.Quantity(g.Optimum)))
	}
	return details
}

// Reading lists the crossings as they were read, and says how many lines were passed over.
func (g Grade) Reading(passedOver int) string {
	const most = 100
	var loads []string
	for _, c := range g.Plan[:min(len(g.Plan), most)] {
		loads = append(loads, sent(g.Notation, c))
	}
	text := "Read as " + choose(loads == nil, "no crossings", abridged(loads, len(g.Plan), "; ")) + "."
	return text + choose(passedOver > 0, " Passed over "+Count(passedOver, "line", "lines")+" outside the plan.", "")
}

func (g Grade) illegalStep() string {
	n, c, fault := g.Notation, g.Plan[g.Legal], g.Fault
	text := fmt.Sprintf("Step %d takes %s from %s to %s, in the state %s.", g.Legal+1, n.Who(c.Load), n.PlaceName(c.From), n.PlaceName(c.To), n.Inline(g.Last))
	if fault.Kind != puzzle.BrokenRule {
		return text
	}
	return fmt.Sprintf("%s That %s %s %s. %s", text, choose(fault.Place == c.From, "leaves", "puts"),
		n.Who(fault.Party), n.Where(fault.Place), strings.Join(why.Evidence(n, fault), " "))
}

func (g Grade) shortfall() string {
	n, p := g.Notation, g.Notation.Puzzle()
	text := "It stops at " + n.Inline(g.Last)
	if away := explain.Away(p, g.Last); away > 0 {
		text += fmt.Sprintf(", with %d still to arrive.", away)
	} else {
		text += fmt.Sprintf(", but the %s must end %s.", p.Boat.Name, n.Where(p.Boat.Goal))
	}
	if g.Solvable {
		text += choose(g.DeadEnd, " That is a dead end.", " The goal is "+n.Quantity(g.Remaining)+" away.")
	}
	return text
}

func (g Grade) wentAstray() string {
	n, c := g.Notation, g.Plan[g.Astray-1]
	if n.Puzzle().IsGoal(g.Before) {
		return fmt.Sprintf("It first goes astray at step %d: it had already reached the goal, and should have stopped.", g.Astray)
	}
	text := fmt.Sprintf("It first goes astray at step %d. From %s it sends %s, after which %s.", g.Astray, n.Inline(g.Before), why.Bound(n, n.Who(c.Load), c),
		choose(g.Best == 0, "no goal can be reached", fmt.Sprintf("the best total is %s, not %v", n.Quantity(g.Best), g.Optimum)))
	if g.Better != nil {
		text += fmt.Sprintf(" An optimal plan sends %s there.", why.Bound(n, n.Who(g.Better.Load), *g.Better))
	}
	return text
}
