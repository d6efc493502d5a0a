package randpuzzle

import (
	"fmt"
	"slices"
	"strconv"
)

func (g *generator) rules() string {
	text := ""
	for number := range pick(g, 0, 1, 1, 1, 1, 2, 2, 3) {
		forbid, where := g.rule()
		if len(g.memories) > 0 && g.chance(50) {
			forbid = g.memoryRule()
		}
		if g.extra(45) {
			where = g.scope()
		}
		text += "  - forbid: " + strconv.Quote(forbid) + "\n"
		if where != "" {
			text += "    where: " + where + "\n"
		}
		if g.chance(70) {
			text += fmt.Sprintf("    because: rule %d is broken\n", number+1)
		}
	}
	if text == "" {
		return ""
	}
	return "rules:\n" + text
}

// rule mostly writes the sort of rule that real puzzles have, as a wholly
// random one would nearly always forbid the start.
func (g *generator) rule() (forbid, where string) {
	where = pick(g, "", "", "", "", "land", "boat")
	families := slices.DeleteFunc(slices.Clone(g.entries), func(e entry) bool { return !e.family })
	if len(families) > 0 && g.chance(55) {
		return g.indexedRule(families), where
	}
	a, b, c := g.someone(15), g.someone(15), g.someone(15)
	switch g.IntN(9) {
	case 0, 1:
		return fmt.Sprintf("%s and %s and not %s", a, b, c), where
	case 2:
		return fmt.Sprintf("%s and %s > %s and total < %d", a, b, a, g.members()), where
	case 3:
		return fmt.Sprintf("0 < %s < %s - %s", a, b, g.number(g.IntN(3))), where
	case 4:
		return fmt.Sprintf("%s == total && total == %s", a, g.number(1+g.IntN(2))), where
	case 5:
		return g.condition(2), "boat"
	case 6:
		return g.condition(2), where
	}
	return fmt.Sprintf("0 < total < %d and (%s)", g.members(), g.condition(2)), where
}

func (g *generator) members() int {
	members := 0
	for _, e := range g.entries {
		members += e.size
	}
	return members
}

func (g *generator) indexedRule(families []entry) string {
	first := pick(g, families...)
	partners := slices.DeleteFunc(families, func(e entry) bool { return e.size != first.size || e == first })
	a, other := first.name, g.someone(10)
	if len(partners) > 0 && g.chance(75) {
		b := pick(g, partners...).name
		return fmt.Sprintf(pick(g,
			"%[1]s[i] and %[2]s and not %[2]s[i]",
			"%[1]s[i] and %[2]s and not %[2]s[i]",
			"%[1]s[i] && !%[2]s[i] && %[3]s",
			"%[1]s[i] and %[2]s[i] and total == 2",
			"%[1]s[i] > %[2]s[i] and %[2]s > %[1]s",
			"%[1]s[i] != %[2]s[i] and total > 2",
		), a, b, other)
	}
	switch g.IntN(5) {
	case 0:
		share := g.param(listOf(first.size, func() string { return pick(g, "1", "1", "2") }))
		return fmt.Sprintf("%s[i] and %s == 1 and total > %s[i]", a, a, share)
	case 1:
		return fmt.Sprintf("%s[i] and %s[i+1] and not %s", a, a, other)
	case 2:
		return fmt.Sprintf("%s[i] and total == i + 1", a)
	}
	return fmt.Sprintf("%s[i] and %s == 1 and %s > 1", a, a, other)
}

func (g *generator) condition(depth int) string {
	if depth == 0 || g.chance(30) {
		if g.chance(25) {
			return g.someone(20)
		}
		return g.sum() + pick(g, " < ", " <= ", " > ", " >= ", " == ", " != ") + pick(g, g.sum(), "1", "2", "2.5")
	}
	left := g.condition(depth - 1)
	if g.chance(20) {
		return "not (" + left + ")"
	}
	return "(" + left + ")" + pick(g, " and ", " and ", " && ", " or ", " || ") + g.condition(depth-1)
}

func (g *generator) sum() string {
	term := func() string {
		return pick(g, "", "", "", "2 * ", "0.5 * ") + pick(g, g.someone(20), g.someone(20), g.someone(20), "total", "weight")
	}
	if g.chance(35) {
		return term() + pick(g, " + ", " - ") + term()
	}
	return term()
}
