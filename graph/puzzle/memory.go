package puzzle

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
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

// values is the memory's part of a State.Memory.
func (m *Memory) values(memory []int) []int { return memory[m.first:][:len(m.Start)] }

// MemoryNames names each value in State.Memory: "hour", "trips[1]".
func (p *Puzzle) MemoryNames() []string { return slices.Clone(p.memoryNames) }

// remembered is what a memory's name stands for in a party: the puzzle's value,
// or one member's if they are in it, or for member 0 the sum of all who are.
func (p *Puzzle) remembered(m *Memory, member int, party Party, memory []int) (sum int) {
	if m.Of == Nobody {
		return memory[m.first]
	}
	present, values := party[p.Cast[m.Of].First:], m.values(memory)
	if member > 0 {
		return present[member-1] * values[member-1]
	}
	for i, value := range values {
		sum += present[i] * value
	}
	return sum
}

// readMemories reads all but their formulas, which may use one another's names.
// It returns the keys and the meaning of each.
func (r *reader) readMemories(n *yaml.Node) (keys []fields, meanings []meaning) {
	const example = `memory: {hour: {max: 3, next: (hour + 1) % 4}}`
	p, pairs := r.puzzle, r.pairs(n, example)
	if !r.within(n, len(pairs), maxMemories, "memories") {
		return nil, nil
	}
	taken := slices.Concat(r.castNames, r.paramNames)
	for _, pair := range pairs {
		name := pair.name
		if !r.declare(pair.key, "name", taken) {
			continue
		}
		if taken = append(taken, name); !formula.IsWord(name) {
			r.fail(pair.key, "the name "+quote(name)+" can't be used in a formula", "rename it "+quote(asWord(name)))
		}
		failed := r.failed
		f := r.fields(pair.value, example, memoryKeys)
		switch {
		case r.failed > failed:
		case f["max"] == nil:
			r.fail(pair.key, "the memory "+quote(name)+" has no max", "give its largest value, as in max: 3")
		case f["next"] == nil:
			r.fail(pair.key, "the memory "+quote(name)+" has no next", "give its value after a crossing, as in next: "+name+" + 1")
		}
		keys, meanings = append(keys, f), append(meanings, r.readMemory(name, f))
		if !r.within(pair.key, len(p.memoryNames), maxListLength, "values in memories") {
			break
		}
	}
	return keys, meanings
}

// readMemory adds a memory to the puzzle.
func (r *reader) readMemory(name string, f fields) meaning {
	p := r.puzzle
	m := Memory{Name: name, Of: r.readOwner(f["of"]), Start: []int{0}, first: len(p.memoryNames)}
	m.Max = r.whole(f["max"], quantity{name: "the max of " + name, limit: maxMemoryValue, counted: "for a memory"}, maxMemoryValue)
	meant := meaning{name: name, kind: memoryName, index: len(p.Memories), count: rule.Count{Entry: rule.Puzzle, Memory: len(p.Memories) + 1}}
	if m.Of == Nobody {
		p.memoryNames = append(p.memoryNames, name)
	} else {
		m.Start = make([]int, p.Cast[m.Of].Size)
		meant.count.Entry, meant.isList, meant.size = m.Of, true, len(m.Start)
		for i := range m.Start {
			p.memoryNames = append(p.memoryNames, indexed(name, i+1))
		}
	}
	if m.Of == Nobody && f["of"] != nil {
		meant.kind = faulty
	} else {
		r.readMemoryStart(&m, f["start"])
	}
	p.Memories = append(p.Memories, m)
	return meant
}

// readOwner reads the family that has a memory. It is Nobody if n is nil or faulty.
func (r *reader) readOwner(n *yaml.Node) int {
	word, ok := r.text(n, "the name of one family")
	if !ok || len(r.entries) == 0 {
		return Nobody
	}
	switch i := r.choose(n, 0, word, "name", r.castNames); {
	case i < 0 || r.entries[i].unsized:
	case r.entries[i].Family:
		return i
	default:
		e := r.entries[i]
		r.fail(n, quote(e.Name)+" is a count, so its members can't each have a memory", fmt.Sprintf("make it a family: %s: {each: %d}", e.Name, e.Size))
	}
	return Nobody
}

func (r *reader) readMemoryStart(m *Memory, n *yaml.Node) {
	name := "the start of " + m.Name
	starts := r.amounts(n, quantity{name: name, limit: maxMemoryValue, counted: "for a memory"})
	if starts.isList && len(starts.items) != len(m.Start) {
		r.fail(n, fmt.Sprintf("%s has %d items, not %d", name, len(starts.items), len(m.Start)), "give one number or, with of, one for each member")
		return
	}
	for i := range m.Start {
		start := starts.of(i+1, 0)
		if m.Start[i] = int(start / One); start%One != 0 || m.Start[i] > m.Max {
			r.fail(n, name+" is "+start.String(), fmt.Sprintf("it must be a whole number from 0 to the max, %d", m.Max))
			return
		}
	}
}

// readMemoryFormulas reads what readMemories left.
func (r *reader) readMemoryFormulas(keys []fields) {
	for i, f := range keys {
		m := &r.puzzle.Memories[i]
		if r.puzzle.vocabulary.meanings[m.Name].kind != faulty {
			m.Next = r.expression(f["next"], m.Of)
		}
		_, m.Reasons = r.readReasons(f["because"], len(m.Start), m.Of != Nobody)
	}
}
