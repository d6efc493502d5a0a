package report

import (
	"cmp"
	"context"
	"fmt"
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

// A placed party is one that the rules judge, with the memory that they see.
type placed struct {
	place  int
	party  puzzle.Party
	memory []int
}

// parties lists the parties that a step makes: in the boat, and at each end. A
// memory may change what is safe elsewhere, so with one it lists every place.
func (s *step) parties() []placed {
	parties := append(make([]placed, 0, 3), placed{puzzle.InBoat, s.Load, s.before})
	for place, party := range s.after.At {
		if place == s.From || place == s.To || s.before != nil {
			parties = append(parties, placed{place, party, s.after.Memory})
		}
	}
	return parties
}

func (pg page) solvable(ctx context.Context, deadEnds explain.DeadEnds) error {
	crossings := len(pg.g.Path()) - 1
	if crossings == 0 {
		return nil
	}
	if len(pg.p.Rules) == 0 {
		pg.paragraph("There are no rules, so a crossing is legal if the " + pg.p.Boat.Name + " can take its load" + choose(pg.p.Memories == nil, ".", " and each memory stays in its range."))
	} else {
		pg.paragraph("Why the plan is legal: each crossing is shown with the parties that it makes, and their numbers. None of them fits what is forbidden:")
		pg.rules()
	}
	err := pg.walk(ctx, pg.g.Path(), func(s *step) error {
		if show, gap := shown(s.number-1, crossings, mostShownCrossings); show {
			pg.step(s)
		} else if gap {
			pg.paragraph(fmt.Sprintf("Crossings %d to %d are left out here; --json has them all.", s.number, crossings-shownAtEachEnd))
		}
		return nil
	})
	optimum, _ := pg.g.Optimum()
	pg.noneShorter(optimum)
	pg.deadEnds(deadEnds)
	pg.paragraph(pg.key())
	return err
}

// rules quotes the rules, with the values of the params in them.
func (pg page) rules() {
	var rows [][]string
	for i := range pg.p.Rules {
		rule := pg.n.Rule(i)
		text, notes := rule.Formula, slices.Clone(rule.Params)
		if rule.Scope != "" {
			notes = append(notes, "only "+rule.Scope)
		}
		if len(notes) > 0 {
			text += "  (" + strings.Join(notes, "; ") + ")"
		}
		rows = append(rows, []string{fmt.Sprintf("rule %d:", i+1), text})
	}
	pg.table("", rows)
}

func (pg page) step(s *step) {
	p := pg.p
	fmt.Fprintf(pg.w, "\n%d. %s, from %s to %s", s.number, pg.n.Words(s.Load), pg.n.PlaceName(s.From), pg.n.PlaceName(s.To))
	if facts := pg.boatFacts(s); facts != "" {
		pg.w.WriteString(": " + facts)
	}
	var rows [][]string
	for _, at := range s.parties() {
		place, party := at.place, at.party
		var facts []string
		for i, rule := range p.Rules {
			for _, fact := range pg.n.Evidence(i, party, at.memory) {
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
	pg.table("", rows)
}

// boatFacts sets a load beside the boat's own limits.
func (pg page) boatFacts(s *step) string {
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
	g := pg.g
	layers, nearer := 0, 0
	for distance, ids := range g.Layers() {
		if layers++; distance == optimum {
			break
		}
		nearer += len(ids)
	}
	rows := [][]string{{pg.measure(), "New " + pg.states(), "Still to arrive", "Closest state"}}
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
		pg.better(), choose(g.Merged(), Count(nearer, "class of states", "classes of states"), Count(nearer, "state", "states")), pg.n.Quantity(optimum), words.English.Noun(nearer, "it is not", "none of them is")))
	pg.table("rrr", rows)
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
		if away := pg.p.Astray(s).Size(); away < least || away == 0 && pg.p.IsGoal(s) {
			best, least = id, away
		}
	}
	return []string{strconv.Itoa(least), pg.n.State(pg.g.State(best)) + choose(pg.g.IsGoal(best), "  (goal)", "")}
}

// deadEnds says how many there are, and why the nearest few are dead ends.
func (pg page) deadEnds(found explain.DeadEnds) {
	if found.Count == 0 {
		return
	}
	pg.paragraph(fmt.Sprintf("Not every crossing can be undone. Of the %d reachable %s, %s: no goal can be reached from there.",
		pg.g.Reachable(), pg.states(), Count(found.Count, "is a dead end", "are dead ends")),
		choose(found.Traps == nil, "", "For the whole argument about one, give it to --from. The nearest:"))
	for _, trap := range found.Traps {
		pg.paragraph(pg.trap(trap)...)
	}
}

func (pg page) trap(trap explain.Trap) []string {
	from, closest := pg.g.State(trap.From), pg.g.State(trap.Closest)
	c := pg.g.Crossing(trap.From, trap.To)
	beyond := "No crossing leads on from there."
	if trap.Beyond > 1 {
		beyond = fmt.Sprintf("From there %s%s can be reached, and the closest is %s, with %d still to arrive.",
			choose(trap.Beyond == explain.MostBeyond, "at least ", "only "), Count(trap.Beyond-1, "other state", "other states"),
			choose(trap.Closest == trap.To, "that one itself", pg.n.Inline(closest)), pg.p.Astray(closest).Size())
	}
	sentences := []string{
		fmt.Sprintf("From %s, sending %s leads to %s.", pg.n.Inline(from), sent(pg.n, c), pg.n.Inline(from.After(c))),
		beyond,
	}
	if r := trap.Refusal; r != nil {
		sentences = append(sentences, fmt.Sprintf("There, sending %s is refused: %s.", sent(pg.n, r.Crossing), pg.n.Reason(r.Fault)))
	}
	return sentences
}
