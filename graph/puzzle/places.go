package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
)

// anyWord is the goal that every place meets, and the seats of a boat with no limit.
const anyWord = "any"

func (r *reader) readPlaces(n *yaml.Node) {
	p := r.puzzle
	p.Places = []string{"left", "right"}
	list := items(n)
	if n == nil || !r.within(n, len(list), MaxPlaces, "places") {
		return
	}
	if len(list) < 2 {
		r.fail(n, "a puzzle needs a list of at least two places", "write places: [left, island, right]")
		return
	}
	var places []string
	for _, item := range list {
		name, ok := r.declare(item, "place", places)
		if strings.EqualFold(name, anyWord) {
			r.fail(item, quote(name)+" is a reserved word", `"goal: any" means anywhere; give the place another name`)
		} else if ok {
			places = append(places, name)
		}
	}
	if len(places) > 0 {
		p.Places = places
	}
}

func (r *reader) readRoutes(n *yaml.Node) {
	p := r.puzzle
	if n == nil {
		for to := range p.Places {
			for from := range to {
				p.Routes = append(p.Routes, Route{from, to})
			}
		}
		return
	}
	list := items(n)
	if len(list) == 2 && r.isPlace(scalarText(list[0])) {
		list = []*yaml.Node{n} // a single route
	}
	var ways []Route // each direction that the boat can take
	open := map[Route]bool{}
	for _, item := range list {
		route, oneWay, ok := r.route(item)
		for _, way := range []Route{route, {route[1], route[0]}} {
			if ok && !open[way] && (way == route || !oneWay) {
				open[way], ways = true, append(ways, way)
			}
		}
	}
	for _, way := range ways {
		if !open[Route{way[1], way[0]}] {
			p.OneWay = append(p.OneWay, way)
		} else if way[0] < way[1] {
			p.Routes = append(p.Routes, way)
		}
	}
}

func (r *reader) route(n *yaml.Node) (route Route, oneWay, ok bool) {
	ends, failed := items(n), r.failed
	if oneWay = n.Kind == yaml.MappingNode; oneWay {
		f := r.fields(n, "", routeKeys...)
		ends = []*yaml.Node{f["from"], f["to"]}
	}
	if len(ends) != 2 || slices.Contains(ends, nil) {
		if r.failed == failed {
			r.fail(n, "a route is a pair of places", "write routes: [[left, island], [island, right]], and a one-way route as {from: left, to: island}")
		}
		return route, false, false
	}
	route = Route{-1, -1}
	for i, end := range ends {
		if name, ok := r.text(end, "a place"); ok {
			route[i] = r.choose(end, 0, name, "place", r.puzzle.Places)
		}
	}
	if route[0] >= 0 && route[0] == route[1] {
		r.fail(n, "a route joins "+quote(r.puzzle.Places[route[0]])+" to itself", "name two different places")
	}
	return route, oneWay, r.failed == failed && route[0] >= 0 && route[1] >= 0
}

func (r *reader) isPlace(word string) bool {
	return strings.EqualFold(word, anyWord) || len(suggest.Match(word, r.puzzle.Places)) > 0
}

// places reads a start or a goal: a place, a list of them, or a param that
// holds either.
func (r *reader) places(n *yaml.Node, isGoal bool) (places []int, isList bool) {
	isList = n.Kind != yaml.ScalarNode
	for _, item := range items(n) {
		word, ok := r.text(item, "a place")
		words := []string{word}
		if ok = ok && r.spendOnLookUp(item); ok && !r.isPlace(word) && r.startsWithParam(word) {
			v := r.value(item)
			words, ok, isList = v.texts(), v.ok, isList || v.isList
		}
		if !ok || !r.within(n, len(places)+len(words), MaxListLength, "items in a list") {
			return nil, false
		}
		for _, word := range words {
			places = append(places, r.place(item, word, isGoal))
		}
	}
	return places, isList
}

func (r *reader) place(n *yaml.Node, word string, isGoal bool) int {
	if !strings.EqualFold(word, anyWord) {
		return max(0, r.choose(n, 0, word, "place", r.puzzle.Places))
	}
	if !isGoal {
		r.fail(n, `only a goal can be "any"`, choicesHint("", "places", r.puzzle.Places))
		return 0
	}
	return Anywhere
}

// addIsland changes p, but nothing that p shares with other puzzles.
func (p *Puzzle) addIsland() {
	p.Notation = nil // it has no word for the island
	name := "island"
	for n := 2; len(suggest.Match(name, p.Places)) > 0; n++ {
		name = "island " + strconv.Itoa(n)
	}
	island := len(p.Places) - 1
	shift := func(places ...*int) {
		for _, place := range places {
			if *place == island {
				*place++
			}
		}
	}
	p.Places = slices.Insert(slices.Clone(p.Places), island, name)
	p.Groups, p.Routes, p.OneWay, p.Rules = slices.Clone(p.Groups), slices.Clone(p.Routes), slices.Clone(p.OneWay), slices.Clone(p.Rules)
	shift(&p.Boat.Start, &p.Boat.Goal)
	for i := range p.Groups {
		g := &p.Groups[i]
		shift(&g.Start, &g.Goal)
		for _, counts := range []*[]int{&g.starts, &g.goals} {
			if *counts != nil {
				*counts = slices.Insert(slices.Clone(*counts), island, 0)
			}
		}
	}
	for _, routes := range [][]Route{p.Routes, p.OneWay} {
		for i := range routes {
			shift(&routes[i][0], &routes[i][1])
		}
	}
	for i := range p.Rules {
		r := &p.Rules[i]
		r.Places = slices.Clone(r.Places)
		for k := range r.Places {
			shift(&r.Places[k])
		}
	}
	for place := range p.Places {
		if place != island {
			p.Routes = append(p.Routes, Route{min(place, island), max(place, island)})
		}
	}
}
