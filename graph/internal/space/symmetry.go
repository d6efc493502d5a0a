package space

import (
	"fmt"
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// interchangeable returns the sets of two or more units that can be renamed
// among themselves without changing the rules, the costs or the goal. A unit
// lists the groups that share an index in families that some rule ties by i.
func interchangeable(p *puzzle.Puzzle) [][][]int {
	tie, named := tiesAndNames(p)
	var sets [][][]int
	for leader, entry := range p.Cast {
		if !entry.Family || tie[leader] != leader {
			continue
		}
		cases := caseTexts(p, tie, leader)
		setOf := map[string]int{}
		for index := range entry.Size {
			unit, traits := unitAt(p, tie, leader, index)
			if slices.ContainsFunc(unit, func(group int) bool { return named[group] }) {
				continue
			}
			traits += cases[index]
			if _, ok := setOf[traits]; !ok {
				setOf[traits] = len(sets)
				sets = append(sets, nil)
			}
			sets[setOf[traits]] = append(sets[setOf[traits]], unit)
		}
	}
	return slices.DeleteFunc(sets, func(units [][]int) bool { return len(units) < 2 })
}

// tiesAndNames gives each cast entry the leader of the families that formulas
// tie it to, and marks the groups that a formula or the rowers name by number.
func tiesAndNames(p *puzzle.Puzzle) (tie []int, named []bool) {
	t := ties{p, make([]int, len(p.Cast)), make([]bool, len(p.Groups))}
	for i, entry := range p.Cast {
		t.leader[i] = i
		if entry.Family {
			members := p.Groups[entry.First:entry.End()]
			someDoNot := slices.ContainsFunc(members, func(g puzzle.Group) bool { return !g.Rows })
			for m, member := range members {
				t.named[entry.First+m] = member.Rows && someDoNot
			}
		}
	}
	for _, r := range p.Rules {
		first := puzzle.Nobody
		for _, c := range r.Cases {
			eachCount(c.Forbid, func(count rule.Count) { t.note(count, &first) })
		}
	}
	if p.Boat.Cost != nil {
		t.noteExpression(p.Boat.Cost, puzzle.Nobody)
	}
	for _, m := range p.Memories {
		t.noteExpression(m.Next, m.Of)
	}
	return t.leader, t.named
}

type ties struct {
	puzzle *puzzle.Puzzle
	leader []int
	named  []bool
}

// note takes in one count of a formula, in which first is the first family that i indexes.
func (t ties) note(count rule.Count, first *int) {
	switch {
	case count.Member > 0:
		t.named[t.puzzle.Cast[count.Entry].First+count.Member-1] = true
	case count.Member != rule.Self:
	case *first == puzzle.Nobody:
		*first = count.Entry
	default:
		join(t.leader, t.leader[*first], t.leader[count.Entry])
	}
}

func (t ties) noteExpression(e *puzzle.Expression, owner int) {
	for _, count := range e.Members {
		t.note(count, &owner)
		for member := 1; count.Member == rule.Whole && member <= t.puzzle.Cast[count.Entry].Size; member++ {
			t.note(rule.Count{Entry: count.Entry, Member: member}, &owner)
		}
	}
}

func join(tie []int, leader, other int) {
	for i := 0; leader != other && i < len(tie); i++ {
		if tie[i] == other {
			tie[i] = leader
		}
	}
}

// unitAt returns the groups at an index of the tied families, and a text that
// is the same for units whose members are alike.
func unitAt(p *puzzle.Puzzle, tie []int, leader, index int) (unit []int, traits string) {
	for i, entry := range p.Cast {
		if tie[i] == leader {
			group := p.Groups[entry.First+index]
			unit = append(unit, entry.First+index)
			traits += fmt.Sprintln(int64(group.Weight), int64(group.Time), group.Goal)
		}
	}
	return unit, traits
}

// caseTexts spells out, for each index of the tied families, what the rules
// say about it. The texts differ where a rule uses i as a number.
func caseTexts(p *puzzle.Puzzle, tie []int, leader int) []string {
	texts := make([]string, p.Cast[leader].Size)
	for i, r := range p.Rules {
		for _, c := range r.Cases {
			if entry, ok := selfEntry(c); ok && tie[entry] == leader {
				texts[c.Index-1] += fmt.Sprintln(i, c.Forbid)
			}
		}
	}
	return texts
}

// selfEntry returns a family whose member at the case's index the case counts.
func selfEntry(c rule.Case) (entry int, ok bool) {
	eachCount(c.Forbid, func(count rule.Count) {
		if count.Member == rule.Self {
			entry, ok = count.Entry, true
		}
	})
	return entry, ok
}

func eachCount(c rule.Cond[rule.Count], visit func(rule.Count)) {
	for _, t := range c.Terms {
		visit(t.Var)
	}
	for _, part := range c.Parts {
		eachCount(part, visit)
	}
}
