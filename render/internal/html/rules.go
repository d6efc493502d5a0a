package html

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// rules tells a player the task, what the boat can take, and what is forbidden.
func rules(p *puzzle.Puzzle) []string {
	lines := []string{task(p) + " " + capacity(p)}
	for _, r := range p.Rules {
		scope := ""
		switch {
		case !r.InBoat:
			scope = " on land"
		case !r.OnLand:
			scope = " " + p.Where(puzzle.InBoat)
		}
		line := "Not allowed" + scope + ": " + strings.ReplaceAll(cmp.Or(r.Because, r.Forbid), "{i}", "i") + "."
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func task(p *puzzle.Puzzle) string {
	goal := p.EmptyState()
	cast := 0
	for i, g := range p.Groups {
		if cast += g.Count; g.Goal != puzzle.Anywhere {
			goal.At[g.Goal][i] = g.Count
		}
	}
	var aims []string
	for place, party := range goal.At {
		switch party.Size() {
		case 0:
		case cast:
			return "End with everyone " + p.Where(place) + "."
		default:
			aims = append(aims, p.Words(party)+" "+p.Where(place))
		}
	}
	if p.Boat.Goal != puzzle.Anywhere {
		aims = append(aims, "the "+p.Boat.Name+" "+p.Where(p.Boat.Goal))
	}
	if len(aims) == 0 {
		return "Anyone may end anywhere."
	}
	return "End with " + strings.Join(aims, "; ") + "."
}

func capacity(p *puzzle.Puzzle) string {
	var limits []string
	if p.Boat.Min > 1 {
		limits = append(limits, fmt.Sprintf("needs at least %d", p.Boat.Min))
	}
	if p.Boat.Seats != puzzle.Unlimited {
		limits = append(limits, fmt.Sprintf("takes at most %d", p.Boat.Seats))
	}
	if p.Boat.Weight != puzzle.Unlimited {
		limits = append(limits, fmt.Sprintf("bears a weight of %v", p.Boat.Weight))
	}
	if p.Boat.NeedsRower {
		limits = append(limits, "needs someone to row")
	}
	if p.Timed {
		limits = append(limits, "goes at the pace of the slowest")
	}
	if len(limits) == 0 {
		return ""
	}
	return "The " + p.Boat.Name + " " + strings.Join(limits, " and ") + "."
}

// note is what a player must know of a member: its time and weight, if the puzzle has them.
func note(p *puzzle.Puzzle, g puzzle.Group) string {
	var parts []string
	if p.Timed {
		parts = append(parts, p.Quantity(g.Time))
	}
	if slices.ContainsFunc(p.Groups, func(other puzzle.Group) bool { return other.Weight != puzzle.One }) {
		parts = append(parts, "weight "+g.Weight.String())
	}
	return strings.Join(parts, ", ")
}
