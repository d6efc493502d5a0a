package randpuzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// maxExtendedStates bounds the states of an Extended puzzle, with its memories.
const maxExtendedStates = 2000

// Extended is Source with the rest of the format: costs, deadlines, split starts
// and goals, narrow scopes, one-way routes and memories.
func Extended(seed uint64) []byte {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), extended: true}
	return g.file(seed)
}

type memory struct {
	name string
	max  int
	of   *entry
}

// chooseMemories adds up to three, while the states stay few enough.
func (g *generator) chooseMemories() {
	states := g.states(g.entries)
	for _, name := range []string{"mood", "trips", "hour"}[:pick(g, 0, 0, 1, 1, 1, 2, 3)] {
		m, owners := memory{name: name, max: pick(g, 0, 1, 1, 1, 2, 3, 40)}, 1
		if e := pick(g, g.entries...); e.family && g.chance(80) {
			m.of, owners = &e, e.size
		}
		more := states
		for range owners {
			more *= m.max + 1
		}
		if more <= maxExtendedStates {
			g.memories, states = append(g.memories, m), more
		}
	}
}

func (g *generator) memoryKeys() string {
	text := ""
	for _, m := range g.memories {
		keys := []string{"max: " + g.number(m.max), "next: " + strconv.Quote(g.next(m))}
		start := func() string { return strconv.Itoa(g.IntN(m.max + 1)) }
		if m.of != nil {
			keys = append(keys, "of: "+m.of.name)
		}
		if m.of != nil && m.of.size > 0 && g.chance(15) {
			keys = append(keys, "start: "+listOf(m.of.size, start))
		} else if g.chance(25) {
			keys = append(keys, "start: "+start())
		}
		if g.chance(30) {
			keys = append(keys, "because: "+m.name+" runs out")
		}
		text += "  " + m.name + ": " + mapping(keys) + "\n"
	}
	if text == "" {
		return ""
	}
	return "memory:\n" + text
}

// next writes a whole number, which may leave the memory's range.
func (g *generator) next(m memory) string {
	change := g.expression()
	if m.of != nil && g.chance(40) {
		partners := slices.DeleteFunc(slices.Clone(g.entries), func(e entry) bool { return !e.family || e.size != m.of.size })
		partner := pick(g, partners...).name
		change = pick(g, partner+"[i]", partner+"[i]", "not "+partner+"[i]", partner+"[i + 1]", "i", m.name+"[i] + 1")
	}
	return strings.NewReplacer("OLD", m.name, "CHANGE", "("+change+")", "SIZE", strconv.Itoa(m.max+1)).Replace(pick(g,
		"OLD + 1", "(OLD + 1) % SIZE", "(OLD + CHANGE) % SIZE", "(OLD - CHANGE) % SIZE", "min(OLD + CHANGE, SIZE - 1)", "CHANGE > 1", "OLD + 1 - CHANGE"))
}

// expression writes a whole number that is never negative.
func (g *generator) expression() string {
	a, b := g.someone(10), g.someone(10)
	if len(g.memories) > 0 && g.chance(35) {
		b = g.remembered()
	}
	if g.chance(10) {
		return g.param("[3, 1, 2]") + "[min(" + a + ", 2) + 1]"
	}
	return pick(g, a, b, "total", "2 * "+a+" + "+b, a+" * "+b, "abs("+a+" - "+b+")", "ceil(time)", "floor(weight)", "("+a+" > "+b+")", "max("+a+", "+b+")")
}

// remembered names a memory, or one member's.
func (g *generator) remembered() string {
	m := pick(g, g.memories...)
	if m.of != nil && m.of.size > 0 && g.chance(15) {
		return fmt.Sprintf("%s[%d]", m.name, 1+g.IntN(m.of.size))
	}
	return m.name
}

func (g *generator) memoryRule() string {
	m, a := pick(g, g.memories...), g.someone(10)
	if m.of != nil && g.chance(60) {
		return pick(g, m.name+"[i] and total == 1", m.name+"[i] > 0 and not "+a, m.of.name+"[i] and not "+m.name+"[i] and "+m.name+" > 1")
	}
	return fmt.Sprintf(pick(g, "%s == 1 and %s == total == 1", "%s > 1 and %s > 1", "0 < %s < %s"), g.remembered(), a)
}

func (g *generator) scope() string {
	word := func() string { return pick(g, "with-boat", "without-boat", "without-boat", "boat", g.place()) }
	return pick(g, word(), listOf(2, word))
}

// split shares so many among the places, and for a goal "any".
func (g *generator) split(size int, isGoal bool) string {
	places := slices.Clone(g.places)
	if isGoal && g.chance(30) {
		places = append(places, "any")
	}
	counts := make([]int, len(places))
	for range size {
		counts[g.IntN(len(counts))]++
	}
	for i := range places {
		places[i] = strconv.Quote(places[i]) + ": " + strconv.Itoa(counts[i])
	}
	return mapping(places)
}

// oneWayRoutes is a ring, of which some parts go both ways and a few are missing.
func (g *generator) oneWayRoutes() string {
	var routes []string
	for i, from := range g.places {
		to := g.places[(i+1)%len(g.places)]
		if g.chance(92) {
			routes = append(routes, fmt.Sprintf(pick(g, "[%s, %s]", "{from: %s, to: %s}", "{from: %s, to: %s}"), from, to))
		}
	}
	return "routes: " + list(routes) + "\n"
}

// Any is Source for an even seed, and Extended for an odd one.
func Any(seed uint64) []byte {
	if seed%2 == 0 {
		return Source(seed / 2)
	}
	return Extended(seed / 2)
}
