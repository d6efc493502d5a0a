// Package randpuzzle writes small random puzzle files, for property tests.
package randpuzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// MaxStates bounds the states of a random puzzle, safe or not.
const MaxStates = 512

// Source returns a valid puzzle file, the same for the same seed. Across seeds
// the files use every feature of the format but those of Extended.
func Source(seed uint64) []byte {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	return g.file(seed)
}

func (g *generator) file(seed uint64) []byte {
	g.choosePlaces()
	g.weighted, g.timed = g.chance(30), g.chance(25)
	g.chooseCast()
	if g.extended {
		g.chooseMemories()
	}

	body := g.cast() + g.boat() + g.geography() + g.rules() + g.memoryKeys()
	if g.extra(20) {
		body += "within: " + g.number(pick(g, 3, 5, 8, 12, 20)) + "\n"
	}
	head := fmt.Sprintf("title: Random puzzle %d\n", seed)
	if g.timed && g.chance(70) {
		head += "unit: minutes\n"
	}
	if len(g.params) > 0 {
		head += "params: " + mapping(g.params) + "\n"
	}
	return []byte(head + body)
}

type generator struct {
	*rand.Rand
	places                    []string
	entries                   []entry
	params                    []string // as "name: value"
	memories                  []memory
	weighted, timed, extended bool
}

type entry struct {
	name   string
	size   int
	family bool
}

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

// extra is chance for what only an Extended puzzle has.
func (g *generator) extra(percent int) bool { return g.extended && g.chance(percent) }

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func mapping(pairs []string) string { return "{" + strings.Join(pairs, ", ") + "}" }

func list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// listOf lists so many draws of item.
func listOf(length int, item func() string) string {
	items := make([]string, length)
	for i := range items {
		items[i] = item()
	}
	return list(items)
}

// param declares a param with this value, and returns its name.
func (g *generator) param(value string) string {
	name := "p" + strconv.Itoa(len(g.params)+1)
	g.params = append(g.params, name+": "+value)
	return name
}

// number writes n as it is, as a param, or as arithmetic on one.
func (g *generator) number(n int) string {
	switch g.IntN(10) {
	case 0, 1:
		return g.param(strconv.Itoa(n))
	case 2:
		return g.param(strconv.Itoa(n+1)) + " - 1"
	}
	return strconv.Itoa(n)
}

func (g *generator) choosePlaces() {
	g.places = []string{"left", "right"}
	switch n := g.IntN(100); {
	case n < 10:
		g.places = []string{"near", "far"}
	case n < 32:
		g.places = []string{"left", "island", "right"}
	case n < 40:
		g.places = []string{"1", "2", "3", "4"}
	}
}

func (g *generator) chooseCast() {
	names := []string{"adults", "boys", "cats", "dogs"}
	if g.chance(45) {
		size := pick(g, 2, 2, 3, 3)
		g.add(entry{"husband", size, true}, entry{"wife", pick(g, size, size, size, size, 1), true})
	}
	for _, name := range names[:pick(g, 1, 2, 2, 3, 3, 4)] {
		if g.chance(25) {
			g.add(entry{strings.TrimSuffix(name, "s"), pick(g, 0, 1, 2, 2, 2, 3, 3, 3, 4, 4), true})
		} else {
			g.add(entry{name, pick(g, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7), false})
		}
	}
	if len(g.entries) == 0 {
		g.add(entry{"adults", 2, false})
	}
	g.Shuffle(len(g.entries), func(i, j int) { g.entries[i], g.entries[j] = g.entries[j], g.entries[i] })
}

// add adds entries to the cast, unless there would be too many states.
func (g *generator) add(entries ...entry) {
	most := MaxStates
	if g.extended {
		most /= 3 // to leave room for memories
	}
	if cast := slices.Concat(g.entries, entries); g.states(cast) <= most {
		g.entries = cast
	}
}

func (g *generator) states(cast []entry) int {
	places := len(g.places)
	states := places
	for _, e := range cast {
		for member := 1; member <= e.size; member++ {
			if e.family {
				states *= places
			} else {
				states = states * (member + places - 1) / member
			}
		}
	}
	return states
}

func (g *generator) cast() string {
	text := "cast:\n"
	for _, e := range g.entries {
		text += "  " + e.name + ": " + g.entry(e) + "\n"
	}
	return text
}

func (g *generator) entry(e entry) string {
	var keys []string
	listed := false
	trait := func(key string, percentListed int, value func() string) {
		if !e.family || e.size == 0 || !g.chance(percentListed) {
			keys = append(keys, key+": "+value())
			return
		}
		values := listOf(e.size, value)
		if g.chance(30) {
			values = g.param(values)
		}
		keys, listed = append(keys, key+": "+values), true
	}
	if g.weighted {
		trait("weight", 40, func() string { return pick(g, "1", "1", "2", "0.1", "0.2", "1.5") })
	}
	if g.timed {
		trait("time", 50, func() string { return pick(g, "1", "1", "2", "2", "5", "2.5", "0.25") })
	}
	if !e.family && g.extra(15) {
		keys = append(keys, "start: "+g.split(e.size, false))
	} else if g.chance(20) {
		trait("start", 70, g.place)
	}
	if !e.family && g.extra(15) {
		keys = append(keys, "goal: "+g.split(e.size, true))
	} else if g.chance(15) {
		trait("goal", 40, g.goal)
	}
	if g.chance(10) {
		keys = append(keys, "symbol: "+e.name[:1])
	}
	switch {
	case !e.family && len(keys) == 0:
		return g.number(e.size)
	case !e.family:
		keys = append(keys, "count: "+g.number(e.size))
	case !listed || g.chance(30):
		keys = append(keys, "each: "+g.number(e.size))
	}
	return mapping(keys)
}

func (g *generator) place() string { return pick(g, g.places...) }

func (g *generator) goal() string { return pick(g, "any", g.place()) }

func (g *generator) boat() string {
	seats := pick(g, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4)
	var keys []string
	bears := g.weighted && g.chance(75)
	if bears {
		keys = append(keys, "weight: "+pick(g, "0.3", "2", "2.1", "2.5", "3", "3", "4"))
	}
	if g.chance(15) {
		keys = append(keys, "min: "+strconv.Itoa(min(seats, pick(g, 0, 0, 2))))
	}
	if g.chance(30) {
		keys = append(keys, "rowers: "+listOf(pick(g, 1, 2, 2), func() string { return strconv.Quote(g.someone(25)) }))
	}
	if g.chance(8) {
		keys = append(keys, "start: "+g.place())
	}
	if g.chance(15) {
		keys = append(keys, "goal: "+g.goal())
	}
	if g.chance(10) {
		keys = append(keys, "name: "+pick(g, "raft", "torch", "lift"))
	}
	if g.extra(35) {
		keys = append(keys, "cost: "+strconv.Quote(pick(g, "1", "0.5", "1 + time")+" + "+g.expression()))
	}
	if len(keys) == 0 {
		return "boat: " + g.number(seats) + "\n"
	}
	if !bears || g.chance(50) {
		keys = append(keys, "seats: "+g.number(seats))
	}
	return "boat: " + mapping(keys) + "\n"
}

// someone names an entry, or with the given chance a member if it has any.
func (g *generator) someone(percentMember int) string {
	e := pick(g, g.entries...)
	if e.family && e.size > 0 && g.chance(percentMember) {
		return fmt.Sprintf("%s[%d]", e.name, 1+g.IntN(e.size))
	}
	return e.name
}

func (g *generator) geography() string {
	if g.places[0] == "left" && len(g.places) == 2 {
		return ""
	}
	text := "places: " + list(g.places) + "\n"
	if g.extra(50) {
		return text + g.oneWayRoutes()
	}
	if len(g.places) == 2 || g.chance(35) {
		return text
	}
	var routes []string
	for to := range g.places {
		for from := range to {
			if from == to-1 && g.chance(92) || g.chance(15) {
				routes = append(routes, list([]string{g.places[to], g.places[from]}))
			}
		}
	}
	return text + "routes: " + list(routes) + "\n"
}
