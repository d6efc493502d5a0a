package report

import (
	"cmp"
	"fmt"
	"strings"

	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
)

// A grade is a plan's grade, to be worded.
type grade struct {
	*explain.Grade
	n *notation.Notation
}

// Grade words the grade of a plan, around which so many lines were passed over.
func Grade(n *notation.Notation, graded *explain.Grade, passedOver int) Answer {
	g := grade{graded, n}
	return ruling{g.Complete, g.headline(), append(g.details(), g.reading(passedOver)), g.fields()}
}

// verdict is the grade in a word.
func (g grade) verdict() string {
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

// because says in a clause why the plan is illegal, or is empty if it is legal.
func (g grade) because() string {
	if g.Fault == nil {
		return ""
	}
	return choose(g.UnsafeStart, "the start is not allowed: ", "") + g.n.Reason(g.Fault)
}

// remark says in a table's cell what is wrong with the plan, if anything.
func (g grade) remark() string {
	var faults []string
	switch {
	case g.Fault != nil:
		return g.because()
	case g.Complete:
	case g.DeadEnd:
		faults = append(faults, "it stops short of the goal, at a dead end")
	case g.Solvable:
		faults = append(faults, "it stops "+g.n.Quantity(g.Remaining)+" short of the goal")
	default:
		faults = append(faults, "it stops short of the goal")
	}
	if g.Astray > 0 {
		faults = append(faults, fmt.Sprintf("this step gives up the optimum of %v", g.Optimum))
	}
	return strings.Join(faults, "; ")
}

func (g grade) fields() *checkFields {
	f := &checkFields{Legal: g.Fault == nil, Complete: g.Complete, Cost: &g.Cost, Because: g.because(), Astray: g.Astray,
		Solvable: known(g.Solvable, g.Unsearched == nil), Optimum: known(g.Optimum, g.Solvable), Remaining: known(g.Remaining, g.Solvable && !g.DeadEnd)}
	if g.Fault != nil {
		f.Step, f.Where, f.Rule = g.Legal+1, placeKey(g.n.Puzzle(), g.Fault.Place), g.Fault.Rule+1
	}
	return f
}

func (g grade) headline() string {
	cost := g.n.Quantity(g.Cost)
	switch {
	case g.UnsafeStart:
		return "No plan is legal, since " + g.because() + "."
	case g.Fault != nil:
		return fmt.Sprintf("Illegal at step %d: %s.", g.Legal+1, g.because())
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

func (g grade) details() (details []string) {
	n := g.n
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

// reading lists the crossings as they were read, and says how many lines were passed over.
func (g grade) reading(passedOver int) string {
	const most = 100
	loads := abridged(g.Plan, most, func(c puzzle.Crossing) string { return sent(g.n, c) }, "; ")
	return "Read as " + cmp.Or(loads, "no crossings") + "." + choose(passedOver > 0, " Passed over "+Count(passedOver, "line", "lines")+" outside the plan.", "")
}

func (g grade) illegalStep() string {
	n, c, fault := g.n, g.Plan[g.Legal], g.Fault
	text := fmt.Sprintf("Step %d takes %s from %s to %s, in the state %s.", g.Legal+1, n.Who(c.Load), n.PlaceName(c.From), n.PlaceName(c.To), n.Inline(g.Last))
	if fault.Kind != puzzle.BrokenRule {
		return text
	}
	return fmt.Sprintf("%s That %s %s %s. %s", text, choose(fault.Place == c.From, "leaves", "puts"),
		n.Who(fault.Party), n.Where(fault.Place), strings.Join(why.Evidence(n, fault), " "))
}

func (g grade) shortfall() string {
	n, p := g.n, g.n.Puzzle()
	text := "It stops at " + n.Inline(g.Last)
	if away := p.Astray(g.Last).Size(); away > 0 {
		text += fmt.Sprintf(", with %d still to arrive.", away)
	} else {
		text += fmt.Sprintf(", but the %s must end %s.", p.Boat.Name, n.Where(p.Boat.Goal))
	}
	if g.Solvable {
		text += choose(g.DeadEnd, " That is a dead end.", " The goal is "+n.Quantity(g.Remaining)+" away.")
	}
	return text
}

func (g grade) wentAstray() string {
	n, c := g.n, g.Plan[g.Astray-1]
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
