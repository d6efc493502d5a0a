package export

import (
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
)

// betweenPlaces is a slash, since TeX misprints a bar.
const betweenPlaces = " / "

// graph writes the selection's states and crossings, and ends the file.
func (w *writer) graph() error {
	states, crossings, err := w.sel.Stream(w.ctx)
	if err != nil {
		return err
	}
	w.nodes(states, func(state *model.State) {
		w.scratch = w.names.AppendState(w.scratch[:0], state.State, betweenPlaces)
		w.state(state, w.scratch)
	})
	w.edges(crossings, w.remember)
	return w.finish()
}

// state writes the attributes that a state has in every format.
func (w *writer) state(state *model.State, label []byte) {
	w.bytes("label", label)
	w.whereabouts(w, state.State)
	w.amount("distance", state.Distance, state.Role != model.Unreachable)
	w.raw(w.roles[state.Role])
	w.flag("start", state.Start)
	w.flag("goal", state.Goal)
	if order := w.sel.OrderOf(state.ID); order > 0 {
		w.number("order", order)
	}
	if state.Highlighted {
		w.flag("highlight", true)
		w.text("note", w.sel.Highlight(state.ID).Note)
	}
	if w.sel.Graph.Directed() && !w.sel.NoPlan {
		w.flag("dead_end", state.DeadEnd)
	}
	if w.sel.Puzzle.Deadline != nil {
		w.flag("late", state.Late)
	}
}

// flatWhereabouts writes the boat's place, and an attribute for each number of a state.
func (w *writer) flatWhereabouts(state puzzle.State) {
	w.raw(w.boats[state.Boat])
	prefixes := w.counts
	for _, party := range state.At {
		for group, n := range party {
			w.integer(prefixes[group], n)
		}
		prefixes = prefixes[len(party):]
	}
	for slot, value := range state.Memory {
		w.integer(prefixes[slot], value)
	}
}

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
