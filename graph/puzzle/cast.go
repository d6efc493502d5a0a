package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// entry is a name in the cast as the file gives it.
type entry struct {
	pair
	fields  fields
	setting *typed
	listed  bool // a list gives its size
	unsized bool // a fault left its size unknown
}

// size is the node that gives the entry's count, if any.
func (e *entry) size() *yaml.Node { return cmp.Or(e.fields["each"], e.fields["count"]) }

// traits is what an entry's members are like: for each key, one value for them
// all or one for each.
type traits struct {
	weights, times        []Amount
	starts, goals         []int
	splitStart, splitGoal *split
}

func (r *reader) declareCast(n *yaml.Node) {
	failed := r.failed
	pairs := r.castPairs(n)
	if len(pairs) == 0 && r.failed == failed {
		r.fail(cmp.Or(n, r.doc.root), "the puzzle has no cast", "say who crosses: cast: {missionaries: 3, cannibals: 3}")
	}
	if !r.within(n, len(pairs), MaxEntries, "names in the cast") {
		return
	}
	for _, p := range pairs {
		if name, ok := r.declare(p.key, "name", r.castNames); ok && r.isPlainName(p.key, name) {
			r.entries, r.castNames = append(r.entries, r.declareEntry(p)), append(r.castNames, name)
		}
	}
	r.puzzle.Cast = make([]Entry, len(r.entries))
	for i, e := range r.entries {
		r.puzzle.Cast[i].Name = e.name
		r.readNouns(e, &r.puzzle.Cast[i])
	}
	r.assignSymbols()
}

// castPairs reads the cast as a mapping, or as a list of names and mappings.
func (r *reader) castPairs(n *yaml.Node) []pair {
	var pairs []pair
	for _, item := range items(n) {
		if item != n && item.Kind == yaml.ScalarNode {
			pairs = append(pairs, pair{name: scalarText(item), key: item})
		} else {
			pairs = append(pairs, r.pairs(item, "cast: {missionaries: 3, cannibals: 3}")...)
		}
	}
	return pairs
}

func (r *reader) declareEntry(p pair) *entry {
	e := &entry{pair: p, fields: fields{}}
	switch {
	case isEmpty(p.value):
		if isNumber(p.name) && p.value != nil && r.followsDigitAndComma(p.key) {
			r.fail(p.key, "the number "+p.name+" stands where a name should", "write numbers with no comma: 1000, 2.5")
		}
	case p.value.Kind == yaml.MappingNode:
		e.fields = r.fields(p.value, "", entryKeys...)
	default:
		e.fields["count"] = p.value
	}
	if e.fields["count"] != nil && e.fields["each"] != nil {
		r.fail(e.fields["each"], quote(e.name)+" has both count and each", "keep count if its members are interchangeable, or each if they are distinct")
	}
	if r.isParam(e.name) && !r.isSizedByNamesake(e) {
		r.fail(e.key, "duplicate name "+quote(e.name)+": it is also a param", "rename one of them")
	}
	return e
}

// followsDigitAndComma spots the end of 1,000 or 2,5, which YAML splits inside { }.
func (r *reader) followsDigitAndComma(n *yaml.Node) bool {
	line, at := r.doc.line(n.Line), n.Column-1
	return at >= 2 && at <= len(line) && line[at-1] == ',' && isNumber(string(line[at-2]))
}

func (r *reader) isSizedByNamesake(e *entry) bool {
	return e.size() != nil && scalarText(e.size()) == e.name
}

func (r *reader) readCast() {
	r.requireOfAll("weight")
	r.puzzle.HasTimes = r.requireOfAll("time")
	r.puzzle.Timed = r.puzzle.HasTimes
	for i, e := range r.entries {
		r.readEntry(i, e)
	}
	r.checkTotals()
	r.checkMemberSymbols()
}

// requireOfAll reports whether any entry has key, and a fault for each that then lacks it.
func (r *reader) requireOfAll(key string) bool {
	first := slices.IndexFunc(r.entries, func(e *entry) bool { return e.fields[key] != nil })
	for _, e := range r.entries {
		if first >= 0 && e.fields[key] == nil {
			r.fail(e.key, fmt.Sprintf("%s has no %s, but %s has", quote(e.name), key, quote(r.castNames[first])), "give everyone a "+key+", or nobody")
		}
	}
	return first >= 0
}

func (r *reader) readEntry(i int, e *entry) {
	p, failed := r.puzzle, r.failed
	cast := &p.Cast[i]
	cast.Size, cast.Family, cast.First = 1, e.fields["each"] != nil, len(p.Groups)
	if e.size() != nil || e.setting != nil {
		q := quantity{name: "the count of " + e.name, limit: MaxMembers, counted: "members in the cast"}
		cast.Size = r.settable(len(r.params)+i, e.size(), e.setting, 1, func(n *yaml.Node, t *typed) int {
			size, ok := r.whole(n, t, q)
			if t == e.setting {
				e.unsized = !ok
			}
			return size
		})
	}
	t := r.readTraits(e, cast)
	if r.failed == failed {
		r.fitSplits(e, cast, t.splitStart, t.splitGoal)
	}
	if e.listed && e.size() == nil { // a setting can only agree with the list
		p.settings[len(r.params)+i].Changed = false
	}
	if cast.Family && !r.within(cmp.Or(e.size(), e.key), r.familyMembers(i), MaxListLength, "members in families") {
		cast.Size = 0
	}
	if r.failed > failed || !t.fit(cast.Size) {
		e.unsized, t = true, traits{}
	}
	if !cast.Family {
		p.Groups = append(p.Groups, r.group(i, t, 0))
		return
	}
	for member := 1; member <= cast.Size; member++ {
		p.Groups = append(p.Groups, r.group(i, t, member))
	}
}

// familyMembers counts the members of families, up to and including Cast[last].
func (r *reader) familyMembers(last int) int {
	members := 0
	for _, e := range r.puzzle.Cast[:last+1] {
		if e.Family {
			members += e.Size
		}
	}
	return members
}

// traitKeys may hold lists, with an item for each member.
var traitKeys = []string{"weight", "time", "start", "goal"}

// readTraits reads the traitKeys, and sizes the entry by them.
func (r *reader) readTraits(e *entry, cast *Entry) traits {
	var t traits
	sizedBy := ""
	if e.size() != nil || e.setting != nil {
		sizedBy = "the count"
	}
	for _, key := range traitKeys {
		n := e.fields[key]
		if n == nil {
			continue
		}
		length, isList := r.readTrait(&t, key, e)
		switch {
		case !isList:
			e.unsized = e.unsized || length == 0
			continue
		case sizedBy == "":
			cast.Size, sizedBy = length, "the list for "+key
		case length != cast.Size && !e.unsized:
			r.fail(n, fmt.Sprintf("lists of unequal length: %s of %s has %d, but %s has %d", key, quote(e.name), length, sizedBy, cast.Size),
				"give one item for each member, or a single value for them all")
		}
		cast.Family, e.listed = true, true
	}
	return t
}

func (r *reader) readTrait(t *traits, key string, e *entry) (length int, isList bool) {
	n, name := e.fields[key], "the "+key+" of "+e.name
	switch isSplit := n.Kind == yaml.MappingNode && !hasNoItems(n); {
	case key == "start" && isSplit:
		t.splitStart = r.readSplit(e, key)
		return 1, false
	case key == "goal" && isSplit:
		t.splitGoal = r.readSplit(e, key)
		return 1, false
	case key == "weight":
		t.weights, isList = r.amounts(n, quantity{name: name, limit: MaxAmount, counted: "for a weight"})
		return len(t.weights), isList
	case key == "time":
		t.times, isList = r.amounts(n, quantity{name: name, positive: true, limit: MaxTime, counted: "for a time"})
		return len(t.times), isList
	case key == "start":
		t.starts, isList = r.places(n, false)
		return len(t.starts), isList
	}
	t.goals, isList = r.places(n, true)
	return len(t.goals), isList
}

// fit reports whether each trait has a value for each of so many members.
func (t traits) fit(size int) bool {
	return !slices.ContainsFunc([]int{len(t.weights), len(t.times), len(t.starts), len(t.goals)}, func(length int) bool {
		return length > 1 && length != size
	})
}

// group makes a member of a family, or for member 0 the whole of a count.
func (r *reader) group(entry int, t traits, member int) Group {
	cast := r.puzzle.Cast[entry]
	g := Group{
		Name: cast.Name, Symbol: cast.Symbol, Entry: entry, Member: member, Count: cast.Size, Rows: true,
		Weight: pick(t.weights, member, One),
		Time:   pick(t.times, member, One),
		Start:  pick(t.starts, member, 0),
		Goal:   pick(t.goals, member, len(r.puzzle.Places)-1),
	}
	if t.splitStart != nil {
		g.Start, g.starts = g.spread(t.splitStart.counts, g.Start)
	}
	if t.splitGoal != nil {
		g.Goal, g.goals = g.spread(t.splitGoal.counts, g.Goal)
	}
	if member > 0 {
		g.Name, g.Symbol, g.Count = cast.Name+"["+strconv.Itoa(member)+"]", memberSymbol(cast.Symbol, member), 1
	}
	return g
}

func pick[T any](values []T, member int, otherwise T) T {
	switch len(values) {
	case 0:
		return otherwise
	case 1:
		return values[0]
	}
	return values[member-1]
}

// checkTotals keeps every sum over the cast far from overflow.
func (r *reader) checkTotals() {
	members := 0
	for _, g := range r.puzzle.Groups {
		at := r.entries[g.Entry].key
		if members += g.Count; !r.within(at, members, MaxMembers, "members in the cast") {
			return
		}
		if g.Count > 0 && g.Weight > (MaxAmount*One-r.castWeight)/Amount(g.Count) {
			r.report(at, 0, pastLimit(&LimitError{What: "for the weight of the whole cast", Limit: MaxAmount, WayOut: "use a larger unit"}))
			return
		}
		r.castWeight += g.Weight * Amount(g.Count)
	}
}

// groupsOf returns the groups of Cast[entry].
func (p *Puzzle) groupsOf(entry int) (first, end int) {
	e := p.Cast[entry]
	if e.Family {
		return e.First, e.First + e.Size
	}
	return e.First, e.First + 1
}
