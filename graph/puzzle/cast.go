package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/yamlfile"
)

// entry is an Entry while it is read.
type entry struct {
	*Entry
	key, size *yaml.Node // its name, and any count or each
	fields    fields
	setting   *setting

	sizedBy string // what gave its size, if anything has: "the count"
	listed  bool   // a list makes it a family
	unsized bool   // a fault left its size unknown
}

func (r *reader) declareCast(n *yaml.Node) {
	failed := r.failed
	var pairs []pair
	for _, item := range yamlfile.Items(n) { // a mapping, or a list of names and mappings
		if item != n && item.Kind == yaml.ScalarNode {
			pairs = append(pairs, pair{name: yamlfile.Text(item), key: item})
		} else {
			pairs = append(pairs, r.pairs(item, "cast: {missionaries: 3, cannibals: 3}")...)
		}
	}
	if len(pairs) == 0 && r.failed == failed {
		r.fail(cmp.Or(n, r.file.Root), "the puzzle has no cast", "say who crosses: cast: {missionaries: 3, cannibals: 3}")
	}
	if !r.within(n, len(pairs), maxEntries, "names in the cast") {
		return
	}
	for _, p := range pairs {
		if r.declare(p.key, "name", r.castNames) {
			r.entries, r.castNames = append(r.entries, r.declareEntry(p)), append(r.castNames, p.name)
		}
	}
	r.assignSymbols()
}

func (r *reader) declareEntry(p pair) *entry {
	e := &entry{Entry: &Entry{Name: p.name}, key: p.key, fields: fields{}, setting: r.newSetting(p.name)}
	switch {
	case yamlfile.IsEmpty(p.value):
		if isNumber(p.name) && p.value != nil && r.followsDigitAndComma(p.key) {
			r.fail(p.key, "the number "+p.name+" stands where a name should", "write numbers with no comma: 1000, 2.5")
		}
	case p.value.Kind == yaml.MappingNode:
		e.fields = r.fields(p.value, "", entryKeys)
	default:
		e.fields["count"] = p.value
	}
	count, each := e.fields["count"], e.fields["each"]
	if e.size, e.Family = cmp.Or(each, count), each != nil; count != nil && each != nil {
		r.fail(each, quote(e.Name)+" has both count and each", "keep count if its members are interchangeable, or each if they are distinct")
	}
	if r.isParam(e.Name) && (e.size == nil || yamlfile.Text(e.size) != e.Name) { // "sons: sons" is fine
		r.fail(e.key, "duplicate name "+quote(e.Name)+": it is also a param", "rename one of them")
	}
	// The name of a single member or of a family is taken as singular, and of a count as plural.
	singular, plural := r.puzzle.singular(e.Name), e.Name
	if count == nil || yamlfile.Text(count) == "1" {
		singular, plural = e.Name, r.puzzle.plural(e.Name)
	}
	e.Singular, e.Plural = cmp.Or(r.name(e.fields["singular"]), singular), cmp.Or(r.name(e.fields["plural"]), plural)
	return e
}

// followsDigitAndComma spots the end of 1,000 or 2,5, which YAML splits inside { }.
func (r *reader) followsDigitAndComma(n *yaml.Node) bool {
	line, at := r.file.Line(n.Line), n.Column-1
	return at >= 2 && at <= len(line) && line[at-1] == ',' && isNumber(string(line[at-2]))
}

func (r *reader) readCast() {
	p := r.puzzle
	r.requireOfAll("weight")
	p.HasTimes = r.requireOfAll("time")
	for i, e := range r.entries {
		r.readEntry(i, e)
	}
	r.checkTotals()
	r.checkMemberSymbols()
	for _, e := range r.entries {
		p.Cast = append(p.Cast, *e.Entry)
	}
}

// requireOfAll reports whether any entry has key, and a fault for each that then lacks it.
func (r *reader) requireOfAll(key string) bool {
	first := slices.IndexFunc(r.entries, func(e *entry) bool { return e.fields[key] != nil })
	for _, e := range r.entries {
		if first >= 0 && e.fields[key] == nil {
			r.fail(e.key, fmt.Sprintf("%s has no %s, but %s has", quote(e.Name), key, quote(r.castNames[first])), "give everyone a "+key+", or nobody")
		}
	}
	return first >= 0
}

// readEntry sizes an entry, and adds its groups to the puzzle.
func (r *reader) readEntry(index int, e *entry) {
	p, f, failed := r.puzzle, e.fields, r.failed
	size, ok := r.settable(e.setting, e.size, 1, headCount("the count of "+e.Name))
	e.Size, e.First, e.unsized = size, len(p.Groups), !ok
	if e.size != nil || e.setting.typed != nil {
		e.sizedBy = "the count"
	}
	weights := trait(r, e, "weight", r.amounts(f["weight"], quantity{name: "the weight of " + e.Name, limit: maxAmount, counted: "for a weight"}))
	times := trait(r, e, "time", r.amounts(f["time"], quantity{name: "the time of " + e.Name, positive: true, limit: maxTime, counted: "for a time"}))
	starts, goals := trait(r, e, "start", r.ends(f["start"], false)), trait(r, e, "goal", r.ends(f["goal"], true))
	e.unsized = e.unsized || r.failed > failed
	splitStart, splitGoal := r.readSplit(e, "start"), r.readSplit(e, "goal")
	if e.listed && e.size == nil { // a setting can only agree with the list
		e.setting.Changed = false
	}
	if e.Family && !r.within(cmp.Or(e.size, e.key), r.familyMembers+e.Size, maxListLength, "members in families") {
		e.Size = 0
	}
	e.unsized = e.unsized || r.failed > failed

	group := func(member int) Group {
		return Group{
			Name: e.Name, Symbol: e.Symbol, Entry: index, Count: e.Size, Rows: true,
			Weight: weights.of(member, One), Time: times.of(member, One), Start: starts.of(member, 0), Goal: goals.of(member, len(p.Places)-1),
		}
	}
	if !e.Family {
		g := group(1)
		g.Start, g.starts = g.spread(splitStart, g.Start)
		g.Goal, g.goals = g.spread(splitGoal, g.Goal)
		p.Groups = append(p.Groups, g)
		return
	}
	p.Groups = slices.Grow(p.Groups, e.Size)
	for member := 1; member <= e.Size; member++ {
		g := group(member)
		g.Name, g.Symbol, g.Member, g.Count = indexed(e.Name, member), memberSymbol(e.Symbol, member), member, 1
		p.Groups = append(p.Groups, g)
	}
	r.familyMembers += e.Size
}

func indexed(name string, member int) string { return name + "[" + strconv.Itoa(member) + "]" }

// trait returns the values that were read for a key of e. If they are a list,
// that makes e a family with a member for each.
func trait[T any](r *reader, e *entry, key string, values list[T]) list[T] {
	switch n, length := e.fields[key], len(values.items); {
	case !values.isList:
		e.unsized = e.unsized || n != nil && length == 0 && !isSplit(n)
		return values
	case e.sizedBy == "":
		e.Size, e.sizedBy = length, "the list for "+key
	case length != e.Size && !e.unsized:
		r.fail(n, fmt.Sprintf("lists of unequal length: %s of %s has %d, but %s has %d", key, quote(e.Name), length, e.sizedBy, e.Size),
			"give one item for each member, or a single value for them all")
	}
	e.Family, e.listed = true, true
	return values
}

// isSplit reports whether a start or a goal gives a count for each of some places.
func isSplit(n *yaml.Node) bool { return n != nil && n.Kind == yaml.MappingNode && len(n.Content) > 0 }

// ends reads an entry's start or goal, unless it is split.
func (r *reader) ends(n *yaml.Node, isGoal bool) list[int] {
	if isSplit(n) {
		return list[int]{}
	}
	return r.places(n, isGoal)
}

// readSplit returns the count for each place if a start or a goal is split. The
// parts must add up to the entry's size, and give it if nothing else has.
func (r *reader) readSplit(e *entry, key string) []int {
	n, places, failed := e.fields[key], r.puzzle.Places, r.failed
	if !isSplit(n) {
		return nil
	}
	counts, total, seen := make([]int, len(places)), 0, map[int]bool{}
	for _, p := range r.pairs(n, "") {
		failed := r.failed
		place := r.placeCalled(p.key, p.name, key == "goal")
		if r.failed == failed && seen[place] {
			r.fail(p.key, "duplicate place "+quote(p.name), "give each place one count")
		}
		if yamlfile.IsEmpty(p.value) {
			r.fail(p.key, quote(p.name)+" has no count", "write "+key+": {left: 1, right: 2}, with a space after each colon")
			continue
		}
		count := r.whole(p.value, headCount("the count at "+p.name), 0)
		if seen[place], total = true, total+count; place != Anywhere {
			counts[place] = count
		}
	}
	switch {
	case e.unsized || r.failed > failed:
		e.unsized = true
	case e.Family:
		r.fail(n, quote(e.Name)+" is a family, so its "+key+" can't be split by counts",
			"list a place for each member: "+key+": ["+strings.Join(places[:min(2, len(places))], ", ")+"]")
	case e.sizedBy == "":
		e.Size, e.sizedBy = total, "the "+key
	case total != e.Size:
		r.fail(n, fmt.Sprintf("the %s of %s adds up to %d, but there are %d", key, quote(e.Name), total, e.Size),
			`give everyone a place; in a goal, "any" takes those who may end anywhere`)
	}
	return counts
}

// checkTotals keeps every sum over the cast far from overflow.
func (r *reader) checkTotals() {
	members := 0
	for _, g := range r.puzzle.Groups {
		at := r.entries[g.Entry].key
		if members += g.Count; !r.within(at, members, maxMembers, "members in the cast") {
			return
		}
		if g.Count > 0 && g.Weight > (maxAmount*One-r.castWeight)/Amount(g.Count) {
			r.report(at, 0, pastLimit("for the weight of the whole cast", maxAmount, "use a larger unit"))
			return
		}
		r.castWeight += g.Weight * Amount(g.Count)
	}
}
