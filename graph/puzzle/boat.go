package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/yamlfile"
)

// readBoat reads all of the boat except its cost, whose node it returns. Fewer seats
// than its min is a fault only without settings, since a table may range over the seats.
func (r *reader) readBoat(n *yaml.Node, hasSettings bool) (cost *yaml.Node) {
	b, f, failed := &r.puzzle.Boat, fields{"seats": n}, r.failed
	if n != nil && n.Kind == yaml.MappingNode {
		f = r.fields(n, "", boatKeys)
	}
	if f["seats"] == nil && f["weight"] == nil && r.seats.typed == nil && r.failed == failed {
		r.fail(cmp.Or(n, r.file.Root), "the puzzle doesn't say what the boat holds", `write "boat: 2" for two seats, or "boat: {weight: 100}"`)
	}
	b.Seats, _ = r.settable(r.seats, f["seats"], Unlimited, quantity{name: "the number of seats", positive: true, whole: true, limit: maxMembers, counted: "seats"})
	b.Min = r.whole(f["min"], quantity{name: "the boat's min", limit: maxMembers, counted: "seats"}, 1)
	if b.Seats > 0 && b.Min > b.Seats && !hasSettings {
		r.fail(f["min"], fmt.Sprintf("the boat needs %d aboard, but seats %d", b.Min, b.Seats), "lower min, or add seats")
	}
	b.Weight = r.number(f["weight"], quantity{name: "the weight that the boat bears", limit: maxAmount, counted: "for a weight"}, Unlimited)
	b.Name = cmp.Or(r.name(f["name"]), "boat")
	b.Start = r.boatPlace(f["start"], false, 0)
	b.Goal = r.boatPlace(f["goal"], true, r.puzzle.usualBoatGoal())
	if f["rowers"] != nil {
		r.readRowers(f["rowers"])
	}
	return f["cost"]
}

// usualBoatGoal is the place where everyone ends, if there is one and someone
// has to cross to it.
func (p *Puzzle) usualBoatGoal() int {
	goal, crosses := Anywhere, false
	for _, g := range p.Groups {
		if g.Count == 0 {
			continue
		}
		if g.Goal < 0 || goal != Anywhere && g.Goal != goal {
			return Anywhere
		}
		goal, crosses = g.Goal, crosses || g.Start != g.Goal
	}
	if !crosses {
		return Anywhere
	}
	return goal
}

func (r *reader) boatPlace(n *yaml.Node, isGoal bool, otherwise int) int {
	places := r.places(n, isGoal)
	if places.isList && len(places.items) != 1 {
		r.fail(n, "expected one place for the boat, but found a list", `name one place; its goal may be "any"`)
	}
	return places.of(1, otherwise)
}

func (r *reader) readRowers(n *yaml.Node) {
	p := r.puzzle
	// With nobody to carry there is no rower to wait for, and the puzzle is solved.
	p.Boat.NeedsRower = slices.ContainsFunc(p.Groups, func(g Group) bool { return g.Count > 0 })
	for i := range p.Groups {
		p.Groups[i].Rows = !p.Boat.NeedsRower
	}
	items := yamlfile.Items(n)
	if !r.within(n, len(items), maxListLength, "items in a list") {
		return
	}
	for _, item := range items {
		text, ok := r.text(item, "a name from the cast")
		if !ok || len(r.entries) == 0 {
			continue
		}
		offset := 0
		for name := range strings.SplitSeq(text, ",") {
			for group, end := r.rowers(item, offset, strings.TrimSpace(name)); group < end; group++ {
				p.Groups[group].Rows = true
			}
			offset += utf8.RuneCountInString(name) + 1
		}
	}
}

// rowers returns the groups that text, at offset in n, names: an entry, or a member such as wife[2].
func (r *reader) rowers(n *yaml.Node, offset int, text string) (first, end int) {
	if !r.spendOnLookUp(n) {
		return 0, 0
	}
	name, index, isMember := strings.Cut(text, "[")
	name = strings.TrimSpace(name)
	i, fault := choose(name, "name", r.castNames)
	if fault != nil {
		fault.Hint = cmp.Or(r.puzzle.symbolHint(name), fault.Hint)
		r.report(n, offset, fault)
		return 0, 0
	}
	e := r.entries[i]
	first, end = e.First, e.End()
	switch {
	case e.unsized || !r.spend(n, (end-first)/(10*perStep)):
		return 0, 0
	case !isMember:
		return first, end
	case !e.Family:
		r.reporter(n)(indexedCount(offset, e.Name, e.Size))
		return 0, 0
	}
	at := *n // the index is read as a value of its own, which lies where the rower does
	at.Value = strings.TrimSuffix(index, "]")
	number, ok := r.single(&at, r.value(&at), quantity{name: "the index of " + name, limit: maxAmount, counted: "for a number"})
	if member := inRange(number.rat(), end-first); member > 0 {
		return first + member - 1, first + member
	}
	if ok {
		r.reporter(n)(outOfRange(offset, name, number.rat(), end-first))
	}
	return 0, 0
}
