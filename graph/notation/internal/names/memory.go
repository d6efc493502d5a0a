package names

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

// memorySeparator parts a state's places from its memory.
const memorySeparator = "; "

// Memory writes what a state remembers: "hour=2 trips=1,1,0", with a value for
// each member of a family. It is empty if the puzzle has no memory.
func (n *Notation) Memory(s puzzle.State) string { return string(n.appendMemory(nil, s, "")) }

func (n *Notation) appendMemory(text []byte, s puzzle.State, before string) []byte {
	for i := range n.p.Memories {
		m := &n.p.Memories[i]
		for offset := range m.Start {
			if offset == 0 {
				text, before = append(append(append(text, before...), m.Name...), '='), " "
			} else {
				text = append(text, ',')
			}
			text = strconv.AppendInt(text, int64(s.Memory[m.Slot(offset+1)]), 10)
		}
	}
	return text
}

// readMemory reads what Memory writes into s, in any order. A memory that is
// left out stays as it is.
func (n *Notation) readMemory(text string, s puzzle.State) bool {
	closer := strings.NewReplacer(" = ", "=", ", ", ",")
	for _, field := range strings.Fields(closer.Replace(strings.Join(strings.Fields(text), " "))) {
		name, list, _ := strings.Cut(field, "=")
		i := slices.IndexFunc(n.p.Memories, func(m puzzle.Memory) bool { return m.Name == name })
		values := strings.Split(list, ",")
		if i < 0 || len(values) != len(n.p.Memories[i].Start) {
			return false
		}
		for offset, digits := range values {
			value, err := strconv.Atoi(digits)
			if err != nil {
				return false
			}
			s.Memory[n.p.Memories[i].Slot(offset+1)] = value
		}
	}
	return true
}
