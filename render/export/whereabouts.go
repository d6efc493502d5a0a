package export

import (
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
)

// countNames names the numbers that make up a state: "at_left_wife_2" for each place
// and group, and then "memory_hour" for each memory. The names are distinct, and
// their prefixes keep them from Graphviz's own attributes.
func countNames(p *puzzle.Puzzle) []string {
	var names []string
	taken := map[string]bool{}
	add := func(text string) {
		plain := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) }), "_")
		name := plain
		for n := 2; taken[name]; n++ {
			name = plain + "_" + strconv.Itoa(n)
		}
		names, taken[name] = append(names, name), true
	}
	for _, place := range p.Places {
		for i := range p.Groups {
			add("at " + place + " " + p.Groups[i].Name)
		}
	}
	for _, memory := range p.MemoryNames() {
		add("memory " + memory)
	}
	return names
}

// counts writes a state's numbers in the order of countNames, each after its prefix.
func (s *stream) counts(prefixes []string, state puzzle.State) {
	for _, party := range state.At {
		for group, n := range party {
			s.integer(prefixes[group], n)
		}
		prefixes = prefixes[len(party):]
	}
	for slot, value := range state.Memory {
		s.integer(prefixes[slot], value)
	}
}
