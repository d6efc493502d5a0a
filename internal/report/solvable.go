package report

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// A longer list shows only its two ends.
const (
	mostShownCrossings = 120
	mostShownLayers    = 40
	shownAtEachEnd     = 10
)

// shown reports whether item i of n is shown, and whether it is the first that is not.
func shown(i, n, most int) (show, gap bool) {
	return n <= most || i < shownAtEachEnd || i >= n-shownAtEachEnd, n > most && i == shownAtEachEnd
}

// A step is a crossing of the optimal plan.
type step struct {
	puzzle.Crossing
	after   puzzle.State // valid until the next step
	before  []int        // the memory
	elapsed puzzle.Amount
}

func steps(g *graph.Graph) iter.Seq2[int, step] {
	return func(yield func(int, step) bool) {
		s, i := step{after: g.Puzzle().Start()}, 0
		for c := range g.Crossings(g.Path()) {
			s = step{c, s.after, s.after.Memory, s.elapsed + c.Cost}
			s.after.Make(c)
			if !yield(i, s) {
				return
			}
			i++
		}
	}
}

// parties yields the parties that a step makes: in the boat, and at each end. A
// memory may change what is safe elsewhere, so with one it yields every place.
func (s step) parties() iter.Seq2[int, puzzle.Party] {
	return func(yield func(int, puzzle.Party) bool) {
		more := yield(puzzle.InBoat, s.Load)
		for place, party := range s.after.At {
			if more && (place == s.From || place == s.To || s.before != nil) {
				more = yield(place, party)
			}
		}
	}
}

// memoryAt is the memory that a rule sees at a place, or in the boat.
func (s step) memoryAt(place int) []int {
	if place == puzzle.InBoat {
		return s.before
	}
	return s.after.Memory
}

func (pg page) solvable(deadEnds explain.DeadEnds) {
	crossings := len(pg.g.Path()) - 1
	if crossings == 0 {
		return
	}
	if len(pg.p.Rules) == 0 {
		pg.paragraph("There are no rules, so a crossing is legal if the " + pg.p.Boat.Name + " can take its load" + choose(pg.p.Memories == nil, ".", " and each memory stays in its range."))
	} else {
		pg.paragraph("Why the plan is legal: each crossing is shown with the parties that it makes, and their numbers. None of them fits what is forbidden:")
		pg.rules()
	}
	for i, s := range steps(pg.g) {
		switch show, gap := shown(i, crossings, mostShownCrossings); {
		case show:
			pg.step(i+1, s)
		case gap:
			pg.paragraph(fmt.Sprintf("Crossings %d to %d are left out here; --json has them all.", i+1, crossings-shownAtEachEnd))
		}
	}
	optimum, _ := pg.g.Optimum()
	pg.noneShorter(optimum)
	pg.deadEnds(deadEnds)
	pg.paragraph(pg.key())
}

func (pg page) step(number int, s step) {
	p := pg.p
	fmt.Fprintf(pg.w, "\n%d. %s, from %s to %s", number, pg.n.Words(s.Load), pg.n.PlaceName(s.From), pg.n.PlaceName(s.To))
	if facts := pg.boatFacts(s); facts != "" {
		pg.w.WriteString(": " + facts)
	}
	var rows [][]string
	for place, party := range s.parties() {
		var facts []string
		for i, rule := range p.Rules {
			for _, fact := range pg.n.Evidence(i, party, s.memoryAt(place)) {
				if rule.HoldsAt(place, s.To) && !slices.Contains(facts, fact) {
					facts = append(facts, fact)
				}
			}
		}
		who := pg.n.Party(party)
		if place == puzzle.InBoat {
			who = pg.n.Load(party)
		}
		if place != puzzle.InBoat || facts != nil || pg.n.LoadTemplated() {
			rows = append(rows, []string{" " + pg.n.PlaceName(place), cmp.Or(who, "-"), strings.Join(facts, ", ")})
		}
	}
	if pg.n.Templated() {
		rows = append(rows, []string{" state", pg.n.State(s.after)})
	}
	pg.table(0, rows)
}

// boatFacts sets a load beside the boat's own limits.
func (pg page) boatFacts(s step) string {
	p, boat := pg.p, pg.p.Boat
	var facts []string
	if boat.Seats != puzzle.Unlimited {
		facts = append(facts, fmt.Sprintf("%d of %s", s.Load.Size(), Count(boat.Seats, "seat", "seats")))
	}
	if boat.Weight != puzzle.Unlimited {
		facts = append(facts, fmt.Sprintf("weight %v of %v", p.Weight(s.Load), boat.Weight))
	}
	for group, count := range s.Load {
		if count > 0 && boat.NeedsRower && p.Groups[group].Rows {
			one := make(puzzle.Party, len(s.Load))
			one[group] = 1
			facts = append(facts, pg.n.Who(one)+" rows")
			break
		}
	}
	if p.Timed {
		facts = append(facts, fmt.Sprintf("%s, %v in all", pg.n.Quantity(s.Cost), s.elapsed))
	}
	if memory := pg.n.Memory(s.after); memory != "" {
		facts = append(facts, "now "+memory)
	}
	return strings.Join(facts, "; ")
}

// noneShorter shows the search: all that can be reached for less than the optimum.
func (pg page) noneShorter(optimum puzzle.Amount) {
	p, g := pg.p, pg.g
	layers, nearer := 0, 0
	for distance, ids := range g.Layers() {
		if layers++; distance == optimum {
			break
		}
		nearer += len(ids)
	}
	rows := [][]string{{choose(p.Timed, Measure(p), "Crossings"), choose(g.Merged(), "New classes", "New states"), "Still to arrive", "Closest state"}}
	i := 0
	for distance, ids := range g.Layers() {
		if show, gap := shown(i, layers, mostShownLayers); show {
			rows = append(rows, append([]string{distance.String(), strconv.Itoa(len(ids))}, pg.closestOf(ids)...))
		} else if gap {
			rows = append(rows, []string{"...", "...", "..."})
		}
		if i++; i == layers {
			break
		}
	}
	pg.paragraph(fmt.Sprintf("Why no plan is %s: trying every legal crossing from every state, nearest first, finds just %s in less than %s, and %s a goal.",
		Better(p), choose(g.Merged(), Count(nearer, "class of states", "classes of states"), Count(nearer, "state", "states")), pg.n.Quantity(optimum), words.English.Noun(nearer, "it is not", "none of them is")))
	pg.table(3, rows)
	if c, ok := explain.CountSeats(g); ok {
		pg.paragraph(fmt.Sprintf("Counting shows it too. A trip there and back gains at most %d, since %d can go and %d must return, and the last crossing takes at most %[2]d. "+
			"So to move %[4]d takes %[5]s and one more crossing: %[6]v in all.", c.Seats-c.Back, c.Seats, c.Back, c.Size, Count(c.Trips, "such trip", "such trips"), optimum))
	}
}

// closestOf gives the fewest still to arrive in any of some states, and that state.
func (pg page) closestOf(ids []graph.ID) []string {
	var s puzzle.State
	best, least := ids[0], math.MaxInt
	for _, id := range ids {
		pg.g.StateInto(id, &s)
		if away := explain.Away(pg.p, s); away < least || away == 0 && pg.p.IsGoal(s) {
			best, least = id, away
		}
	}
	return []string{strconv.Itoa(least), pg.n.State(pg.g.State(best)) + choose(pg.g.IsGoal(best), "  (goal)", "")}
}
