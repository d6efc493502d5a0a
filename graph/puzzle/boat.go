package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
)

// readBoat reads the boat, but for its cost, which it returns. Settings may leave
// it too small for its own minimum, as a table's do; in the file alone, that is a slip.
func (r *reader) readBoat(n *yaml.Node, hasSettings bool) (cost *yaml.Node) {
	b, failed := &r.puzzle.Boat, r.failed
	*b = Boat{Name: "boat", Seats: Unlimited, Min: 1, Weight: Unlimited, Goal: r.puzzle.usualBoatGoal()}
	f := fields{"seats": n}
	if n != nil && n.Kind == yaml.MappingNode {
		f = r.fields(n, "", boatKeys...)
	}
	if f["seats"] == nil && f["weight"] == nil && r.seats == nil && r.failed == failed {
		r.fail(cmp.Or(n, r.doc.root), "the puzzle doesn't say what the boat holds", `write "boat: 2" for two seats, or "boat: {weight: 100}"`)
	}
	r.readCapacity(f)
	if b.Seats > 0 && b.Min > b.Seats && !hasSettings {
		r.fail(f["min"], fmt.Sprintf("the boat needs %d aboard, but seats %d", b.Min, b.Seats), "lower min, or add seats")
	}
	if f["name"] != nil {
		b.Name, _ = r.name(f["name"])
	}
	b.Start = r.boatPlace(f["start"], false, b.Start)
	b.Goal = r.boatPlace(f["goal"], true, b.Goal)
	if f["rowers"] != nil {
		r.readRowers(f["rowers"])
	}
	return f["cost"]
}

func (r *reader) readDeadline(n *yaml.Node) {
	if n != nil {
		q := quantity{name: "the deadline", limit: MaxAmount, counted: "for a deadline"}
		r.puzzle.Deadline = new(r.amount(n, r.single(n, nil, q), q))
	}
}

func (r *reader) readCapacity(f fields) {
	b := &r.puzzle.Boat
	seats := quantity{name: "the number of seats", positive: true, limit: MaxMembers, counted: "seats"}
	b.Seats = r.settable(len(r.puzzle.settings)-1, f["seats"], r.seats, Unlimited, func(n *yaml.Node, t *typed) int {
		written := anyWord
		if t != nil {
			written = t.value
		} else if n != nil {
			written = scalarText(n)
		}
		if strings.EqualFold(written, anyWord) {
			return Unlimited
		}
		number, _ := r.whole(n, t, seats)
		return number
	})
	if n := f["min"]; n != nil {
		b.Min, _ = r.whole(n, nil, quantity{name: "the boat's min", limit: MaxMembers, counted: "seats"})
	}
	if n := f["weight"]; n != nil {
		q := quantity{name: "the weight that the boat bears", limit: MaxAmount, counted: "for a weight"}
		b.Weight = r.amount(n, r.single(n, nil, q), q)
	}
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
	if n == nil {
		return otherwise
	}
	places, isList := r.places(n, isGoal)
	if isList && len(places) != 1 {
		r.fail(n, "expected one place for the boat, but found a list", `name one place; its goal may be "any"`)
	}
	if len(places) != 1 {
		return otherwise
	}
	return places[0]
}

func (r *reader) readRowers(n *yaml.Node) {
	p := r.puzzle
	// With nobody to carry there is no rower to wait for, and the puzzle is solved.
	p.Boat.NeedsRower = slices.ContainsFunc(p.Groups, func(g Group) bool { return g.Count > 0 })
	for i := range p.Groups {
		p.Groups[i].Rows = !p.Boat.NeedsRower
	}
	list := items(n)
	if !r.within(n, len(list), MaxListLength, "items in a list") {
		return
	}
	for _, item := range list {
		text, ok := r.text(item, "a name from the cast")
		if !ok {
			continue
		}
		offset := 0
		for name := range strings.SplitSeq(text, ",") {
			for group, end := r.rowers(item, offset, strings.TrimSpace(name)); group < end; group++ {
				p.Groups[group].Rows = true
			}
			offset += len([]rune(name)) + 1
		}
	}
}

// rowers returns the groups that text names: an entry, or a member such as wife[2].
func (r *reader) rowers(n *yaml.Node, offset int, text string) (first, end int) {
	name, index, isMember := strings.Cut(text, "[")
	name = strings.TrimSpace(name)
	if !r.spendOnLookUp(n) || len(r.entries) == 0 {
		return 0, 0
	}
	if hint := r.symbolHint(name); hint != "" {
		r.report(n, offset, &Error{Message: "unknown name " + quote(name), Hint: hint})
		return 0, 0
	}
	i := r.choose(n, offset, name, "name", r.castNames)
	if i < 0 || r.entries[i].unsized {
		return 0, 0
	}
	first, end = r.puzzle.groupsOf(i)
	if !isMember && r.spend(n, (end-first)/500) {
		return first, end
	}
	if !isMember || !r.isFamily(n, offset, i) {
		return 0, 0
	}
	// The index is read as a value of its own, which lies where the rower does.
	at := *n
	at.Value = strings.TrimSuffix(index, "]")
	number := r.single(&at, nil, quantity{name: "the index of " + name, limit: MaxAmount, counted: "for a number"})
	member := r.index(n, &formula.Node{Op: formula.Name, Name: name, Args: []*formula.Node{{Pos: offset}}}, number, end-first)
	if member == 0 {
		return 0, 0
	}
	return first + member - 1, first + member
}

// symbolHint is the hint for a word that is no name in the cast, but a symbol.
func (r *reader) symbolHint(word string) string {
	i := slices.IndexFunc(r.puzzle.Cast, func(e Entry) bool { return e.Symbol == word })
	if i < 0 || len(suggest.Match(word, r.castNames)) > 0 {
		return ""
	}
	return "that is a symbol; write the name, " + r.castNames[i]
}

// isFamily reports whether Cast[i] can take an index, and the fault if not.
func (r *reader) isFamily(n *yaml.Node, offset, i int) bool {
	e := r.puzzle.Cast[i]
	if !e.Family && !r.entries[i].unsized {
		r.report(n, offset, &Error{Message: quote(e.Name) + " is a count, so its members have no numbers",
			Hint: fmt.Sprintf("drop the index, or make it a family: %s: {each: %d}", e.Name, e.Size)})
	}
	return e.Family
}
