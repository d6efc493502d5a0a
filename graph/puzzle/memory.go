package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
)

// Memory is a whole number from 0 to Max that is part of the state, and that
// crossings change. The puzzle has one value of it, or each member of a family
// has their own.
type Memory struct {
	Name  string
	Of    int // index in Cast of the family, or Nobody
	Max   int
	Start []int // the puzzle's value, or each member's

	// Next is its value after a crossing, from those aboard and the values
	// before. A member's changes only when that member is aboard.
	Next *Expression
	// Reasons says why a crossing that would take it out of range is refused,
	// for each of Start. It is nil if the file gives no reason.
	Reasons []string

	first int // in State.Memory
}

// Nobody is the Of of a memory that belongs to the puzzle as a whole.
const Nobody = -1

// Slot is the index in State.Memory of a member's value, or for member 0 of the puzzle's.
func (m *Memory) Slot(member int) int { return m.first + max(member-1, 0) }

// MemoryNames names each value in State.Memory: "hour", "trips[1]".
func (p *Puzzle) MemoryNames() []string { return slices.Clone(p.memoryNames) }

// remembered is what a memory's name stands for in a party: the puzzle's value,
// or one member's if they are in it, or for member 0 the sum of all who are.
func (p *Puzzle) remembered(m *Memory, member int, party Party, memory []int) (sum int) {
	if m.Of == Nobody {
		return memory[m.first]
	}
	present, values := party[p.Cast[m.Of].First:], memory[m.first:][:len(m.Start)]
	if member > 0 {
		return present[member-1] * values[member-1]
	}
	for i, value := range values {
		sum += present[i] * value
	}
	return sum
}

const memoryExample = `memory: {hour: {max: 3, next: (hour + 1) % 4}}`

// declareMemories reads all but their formulas, which may use one another's
// names. It returns the keys of each.
func (r *reader) declareMemories(n *yaml.Node) (keys []fields) {
	p, pairs := r.puzzle, r.pairs(n, memoryExample)
	if !r.within(n, len(pairs), MaxMemories, "memories") {
		return nil
	}
	for _, pair := range pairs {
		name, ok := r.declare(pair.key, "name", slices.Concat(r.castNames, r.paramNames, r.memoryNames))
		if !ok || !r.isPlainName(pair.key, name) {
			continue
		}
		if !formula.IsWord(name) {
			r.fail(pair.key, "the name "+quote(name)+" can't be used in a formula", "rename it "+quote(asWord(name)))
		}
		failed := r.failed
		f := r.fields(pair.value, memoryExample, memoryKeys...)
		for _, need := range [][2]string{{"max", "give its largest value, as in max: 3"}, {"next", "give its value after a crossing, as in next: " + name + " + 1"}} {
			if f[need[0]] == nil && r.failed == failed {
				r.fail(pair.key, "the memory "+quote(name)+" has no "+need[0], need[1])
			}
		}
		p.Memories, r.memoryNames, keys = append(p.Memories, r.readMemory(name, f)), append(r.memoryNames, name), append(keys, f)
		if !r.within(pair.key, len(p.memoryNames), MaxListLength, "values in memories") {
			break
		}
	}
	return keys
}

func (r *reader) readMemory(name string, f fields) Memory {
	p := r.puzzle
	m := Memory{Name: name, Of: Nobody, Max: MaxMemoryValue, first: len(p.memoryNames)}
	names := []string{name}
	if f["of"] != nil {
		var size int
		m.Of, size = r.readOwner(f["of"])
		names = make([]string, size)
		for i := range names {
			names[i] = name + "[" + strconv.Itoa(i+1) + "]"
		}
	}
	p.memoryNames, m.Start = append(p.memoryNames, names...), make([]int, len(names))
	if f["max"] != nil {
		if most, ok := r.whole(f["max"], nil, quantity{name: "the max of " + name, limit: MaxMemoryValue, counted: "for a memory"}); ok {
			m.Max = most
		}
	}
	if f["start"] != nil {
		r.readMemoryStart(&m, f["start"])
	}
	return m
}

// readOwner reads the family that has a memory. After a fault it stands in the
// first entry, with no members.
func (r *reader) readOwner(n *yaml.Node) (entry, size int) {
	word, ok := r.text(n, "the name of one family")
	if !ok || len(r.entries) == 0 {
		return 0, 0
	}
	if entry = r.choose(n, 0, word, "name", r.castNames); entry < 0 || r.entries[entry].unsized {
		return 0, 0
	}
	if e := r.puzzle.Cast[entry]; !e.Family {
		r.fail(n, quote(e.Name)+" is a count, so its members can't each have a memory",
			"make it a family: "+e.Name+": {each: "+strconv.Itoa(e.Size)+"}")
		return 0, 0
	}
	return entry, r.puzzle.Cast[entry].Size
}

func (r *reader) readMemoryStart(m *Memory, n *yaml.Node) {
	name := "the start of " + m.Name
	starts, isList := r.amounts(n, quantity{name: name, limit: MaxMemoryValue, counted: "for a memory"})
	if isList && len(starts) != len(m.Start) {
		r.fail(n, name+" has "+strconv.Itoa(len(starts))+" items, not "+strconv.Itoa(len(m.Start)), "give one number or, with of, one for each member")
		return
	}
	for i := range m.Start {
		start := pick(starts, i+1, 0)
		if m.Start[i] = int(start / One); start%One != 0 || m.Start[i] > m.Max {
			r.fail(n, name+" is "+start.String(), "it must be a whole number from 0 to the max, "+strconv.Itoa(m.Max))
			return
		}
	}
}

// readMemoryFormulas reads what declareMemories left.
func (r *reader) readMemoryFormulas(keys []fields, words *vocabulary) {
	for i, f := range keys {
		m := &r.puzzle.Memories[i]
		if f["next"] != nil {
			m.Next = r.expression(f["next"], words, m)
		}
		failed, because := r.failed, oneLine(r.fill(f["because"], 0))
		for member := 1; because != "" && member <= len(m.Start); member++ {
			reason := because
			if m.Of != Nobody && strings.Contains(because, "{") && r.failed == failed {
				reason = cmp.Or(oneLine(r.fill(f["because"], member)), because)
			}
			m.Reasons = append(m.Reasons, reason)
		}
	}
}

// expression reads a cost or, if there is an owner, its next value.
func (r *reader) expression(n *yaml.Node, words *vocabulary, owner *Memory) *Expression {
	text, ok := r.text(n, "a formula")
	if !ok || r.failed > 0 && r.castIsUnsound() || !r.checkSpelling(n, text, words) || !r.spend(n, len(text)*(1+len(words.names)/50)) {
		return nil
	}
	doc := r.doc
	e, fault := r.puzzle.newExpression(text, nil, owner, func(fault *Error, offset int) *Error { return doc.place(fault, n, offset) })
	if fault != nil {
		r.reportFormula(n, fault)
		return nil
	}
	for _, param := range e.params {
		r.paramValue(r.params[param])
	}
	return e
}

// castIsUnsound reports whether a fault has left some size or param unknown, so
// that a formula would only give further, false faults.
func (r *reader) castIsUnsound() bool {
	p := r.puzzle
	return len(r.entries) == 0 || slices.ContainsFunc(r.entries, func(e *entry) bool { return e.unsized }) ||
		slices.ContainsFunc(p.params, func(v namedValue) bool { return !v.ok }) ||
		slices.ContainsFunc(p.Memories, r.isOwnerless)
}

// isOwnerless reports whether a memory's family is only a stand-in.
func (r *reader) isOwnerless(m Memory) bool {
	return m.Of != Nobody && (len(r.entries) == 0 || !r.puzzle.Cast[m.Of].Family || r.puzzle.Cast[m.Of].Size != len(m.Start))
}
