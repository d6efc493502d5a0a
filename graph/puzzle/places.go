package puzzle

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
	"rivercross/internal/yamlfile"
)

// anyWord is the goal that every place meets, and the seats of a boat with no limit.
const anyWord = "any"

func (r *reader) readPlaces(n *yaml.Node) {
	r.puzzle.Places, r.puzzle.namesPlaces = []string{"left", "right"}, n != nil
	items := yamlfile.Items(n)
	if n == nil || !r.within(n, len(items), maxPlaces, "places") {
		return
	}
	if len(items) < 2 {
		r.fail(n, "a puzzle needs a list of at least two places", "write places: [left, island, right]")
		return
	}
	var places []string
	for _, item := range items {
		if name := yamlfile.Text(item); strings.EqualFold(name, anyWord) {
			r.fail(item, quote(name)+" is a reserved word", `"goal: any" means anywhere; give the place another name`)
		} else if r.declare(item, "place", places) {
			places = append(places, name)
		}
	}
	if places != nil {
		r.puzzle.Places = places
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
	items := yamlfile.Items(n)
	if len(items) == 2 && p.isPlace(yamlfile.Text(items[0])) {
		items = []*yaml.Node{n} // a single route
	}
	var ways []Route // each direction that the boat can take
	for _, item := range items {
		for _, way := range r.ways(item) {
			if !slices.Contains(ways, way) {
				ways = append(ways, way)
			}
		}
	}
	for _, way := range ways {
		if !slices.Contains(ways, Route{way[1], way[0]}) {
			p.OneWay = append(p.OneWay, way)
		} else if way[0] < way[1] {
			p.Routes = append(p.Routes, way)
		}
	}
}

// ways reads a route, and returns the directions in which it goes.
func (r *reader) ways(n *yaml.Node) []Route {
	ends, failed, oneWay := yamlfile.Items(n), r.failed, n.Kind == yaml.MappingNode
	if oneWay {
		f := r.fields(n, "", routeKeys)
		ends = []*yaml.Node{f["from"], f["to"]}
	}
	if len(ends) != 2 || slices.Contains(ends, nil) {
		if r.failed == failed {
			r.fail(n, "a route is a pair of places", "write routes: [[left, island], [island, right]], and a one-way route as {from: left, to: island}")
		}
		return nil
	}
	route := Route{-1, -1}
	for i, end := range ends {
		if name, ok := r.text(end, "a place"); ok {
			route[i] = r.choose(end, 0, name, "place", r.puzzle.Places)
		}
	}
	if route[0] >= 0 && route[0] == route[1] {
		r.fail(n, "a route joins "+quote(r.puzzle.Places[route[0]])+" to itself", "name two different places")
	}
	if oneWay {
		return []Route{route}
	}
	return []Route{route, {route[1], route[0]}}
}

func (p *Puzzle) isPlace(word string) bool {
	return strings.EqualFold(word, anyWord) || len(suggest.Match(word, p.Places)) > 0
}

// places reads a start or a goal: a place, a list of them, or a param that holds either.
func (r *reader) places(n *yaml.Node, isGoal bool) (places list[int]) {
	places.isList = n != nil && n.Kind != yaml.ScalarNode
	for _, item := range yamlfile.Items(n) {
		word, ok := r.text(item, "a place")
		words := []string{word}
		if ok = ok && r.spendOnLookUp(item); ok && !r.puzzle.isPlace(word) && r.startsWithParam(word) {
			v := r.value(item)
			words, ok, places.isList = v.texts(), v.ok, places.isList || v.isList
		}
		if !ok || !r.within(n, len(places.items)+len(words), maxListLength, "items in a list") {
			return list[int]{}
		}
		for _, word := range words {
			places.items = append(places.items, r.placeCalled(item, word, isGoal))
		}
	}
	return places
}

// startsWithParam reports whether text is a param, or arithmetic that opens with one.
func (r *reader) startsWithParam(text string) bool {
	return len(suggest.Match(formula.FirstWord(text), r.paramNames)) > 0 || r.isParam(text)
}

func (r *reader) placeCalled(n *yaml.Node, word string, isGoal bool) int {
	if !strings.EqualFold(word, anyWord) {
		return max(0, r.choose(n, 0, word, "place", r.puzzle.Places))
	}
	if !isGoal {
		r.fail(n, `only a goal can be "any"`, choicesHint("", "places", r.puzzle.Places))
		return 0
	}
	return Anywhere
}
