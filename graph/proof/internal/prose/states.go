package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

var tuple = lazy(`[(\[<⟨]\s*[-\pL\pN_'"]+(?:\s*[,/]\s*[-\pL\pN_'"]+)+\s*[)\]>⟩]|[\pL\pN]+(?:[,/][\pL\pN]+)+`)

// sides learns what a list of states calls the two banks, if not by their
// names: 1 and 0, or w and e. The first such word is the boat's start.
type sides map[string]int

// stateList reads "(3,3,L) (3,1,R) ...". It is such a list if it has states and
// names nobody between them.
func (r *reader) stateList(lines []line) (plan puzzle.Plan, isList bool, err error) {
	var written []line
	for _, l := range lines {
		rest := withoutLabel(tuple().ReplaceAllString(l.text, " "))
		if rest = rest[:min(len(rest), maxCrossingBytes)]; strings.ContainsFunc(rest, unicode.IsLetter) && (r.charge(rest) != nil || r.mentionsCast(words(rest))) {
			return nil, false, nil
		}
		for _, text := range tuple().FindAllString(l.text, wire.MaxCrossings+2) {
			if isHeading(l) && !r.looksLikeState(text) { // "States as (M, C, boat):"
				continue
			}
			if written = append(written, line{l.number, text}); len(written) == 1 && !r.looksLikeState(text) {
				return nil, false, nil
			}
		}
	}
	if len(written) == 0 {
		return nil, false, nil
	}
	if err := r.nothingElse(lines); err != nil {
		return nil, true, err
	}
	plan, err = r.between(written)
	return plan, true, err
}

func isHeading(l line) bool { return strings.HasSuffix(strings.TrimRight(l.text, "*_ "), ":") }

// looksLikeState tells "(3,3,1)" from the load of walkers "(1,2,5)".
func (r *reader) looksLikeState(text string) bool {
	s, ok := r.state(text, sides{})
	if !ok || len(r.spell(tupleFields(text)[0], false)) > 0 {
		return false
	}
	_, named := r.state(text, nil)
	return named || s.Equal(r.p.Start())
}

// nothingElse refuses a list with a state that is too badly written to be seen
// as one, since the states on either side of it would then seem to be adjacent.
func (r *reader) nothingElse(lines []line) error {
	for _, l := range lines {
		it := r.item(l)
		rest := tuple().ReplaceAllString(it.text, " ")
		if strings.ContainsFunc(rest, unicode.IsLetter) && altersSteps(words(rest[:min(len(rest), maxCrossingBytes)])) || !isHeading(l) && (strings.ContainsAny(rest, "()") || strings.ContainsAny(rest, "0123456789") && rest == it.text && len(words(rest)) <= 2*len(r.p.Groups)+1 && !strings.Contains(rest, ":")) {
			return at(l, &mistake{"there is something other than states", r.stateHint()})
		}
	}
	return nil
}

func (r *reader) stateHint() string {
	return fmt.Sprintf("write each state like the start, (%s)", excerpt(r.p.Tuple(r.p.Start())))
}

// between works out the crossings that join the states.
func (r *reader) between(written []line) (puzzle.Plan, error) {
	if err := wire.CheckSize(r.p, len(written)-1); err != nil {
		return nil, err
	}
	var plan puzzle.Plan
	names, last := sides{}, r.p.Start()
	for i, l := range written {
		s, ok := r.state(l.text, names)
		if !ok {
			return nil, at(l, &mistake{"this is not a state of the puzzle", r.stateHint()})
		}
		if i == 0 && s.Equal(last) {
			continue
		}
		c, ok := r.crossingTo(last, s)
		if i == 0 && (!ok || r.p.JudgeCrossing(last, c) != nil) {
			return nil, at(l, &mistake{"the list does not begin at the start", r.stateHint() + ", and put that first; reverse a list that runs backward"})
		}
		if !ok {
			return nil, at(l, &mistake{"some have gone to a place that the boat has not", "list the state after every crossing"})
		}
		plan, last = append(plan, c), s
	}
	return plan, nil
}

// crossingTo is the crossing from a to b. If some leave a place where the boat
// is not, it is their crossing, which the judge will refuse.
func (r *reader) crossingTo(a, b puzzle.State) (puzzle.Crossing, bool) {
	c := puzzle.Crossing{From: a.Boat, To: b.Boat}
	change := func(from, to puzzle.Party) puzzle.Party {
		party := make(puzzle.Party, len(from))
		for group := range party {
			party[group] = max(0, from[group]-to[group])
		}
		return party
	}
	for place := range a.At {
		if place != a.Boat && change(a.At[place], b.At[place]).Size() > 0 {
			c.From, c.To = place, a.Boat
		}
	}
	c.Load = change(a.At[c.From], b.At[c.From])
	return c, c.From != a.Boat || c.To == c.From || slices.EqualFunc(a.After(c).At, b.At, slices.Equal)
}

func tupleFields(text string) []string {
	fields := strings.Split(strings.ReplaceAll(strings.Trim(text, "([<⟨)]>⟩"), "/", ","), ",")
	for i := range fields {
		fields[i] = strings.Trim(fields[i], " \t'\"")
	}
	return fields
}

// state reads the counts at each place but the last and then the boat's place,
// or a place for each member of the cast. It learns new names for the banks
// unless names is nil.
func (r *reader) state(text string, names sides) (puzzle.State, bool) {
	fields, groups := tupleFields(text), len(r.p.Groups)
	if counts := groups * (len(r.p.Places) - 1); len(fields) == counts+1 && leadingDigits(strings.TrimPrefix(fields[0], "-")) > 0 {
		return r.stateByCounts(fields, names)
	}
	if len(fields) != groups && len(fields) != groups+1 || leadingDigits(fields[0]) > 0 {
		return puzzle.State{}, false
	}
	s := r.p.EmptyState()
	places := make([]int, len(fields))
	for i, field := range fields {
		if places[i] = r.side(field, names); places[i] == unstated {
			return s, false
		}
	}
	for i, group := range r.p.Groups {
		s.At[places[i]][i] = group.Count
	}
	rower, ok := r.soleRower()
	if len(fields) > groups {
		rower, ok = groups, true
	}
	s.Boat = places[rower]
	return s, ok && !slices.ContainsFunc(r.p.Groups, func(g puzzle.Group) bool { return g.Count > 1 })
}

func (r *reader) stateByCounts(fields []string, names sides) (puzzle.State, bool) {
	s := r.p.EmptyState()
	last := s.At[len(s.At)-1]
	for i, group := range r.p.Groups {
		last[i] = group.Count
	}
	for i, field := range fields[:len(fields)-1] {
		n, err := strconv.Atoi(field)
		if err != nil || len(field) > maxDigits {
			return s, false
		}
		s.At[i/len(last)][i%len(last)] = n
		last[i%len(last)] -= n
	}
	s.Boat = r.side(fields[len(fields)-1], names)
	return s, s.Boat != unstated
}

func (r *reader) side(word string, names sides) int {
	if place, n := r.place(words(word), true); n > 0 && n == len(words(word)) {
		return place
	}
	word = strings.ToLower(word)
	if _, known := names[word]; !known {
		if names == nil || len(r.p.Places) != 2 || len(names) == 2 {
			return unstated
		}
		names[word] = (r.p.Boat.Start + len(names)) % 2
	}
	return names[word]
}
