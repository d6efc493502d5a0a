// Package focus pictures the states that matter beside a graph that has no room
// for a box each. It shares the page among the graph, those cards and the legend.
package focus

import (
	"slices"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
)

// refusedSign stands in place of a refused crossing's number.
const refusedSign = "×"

// A Stop is a position to be pictured on a card.
type Stop struct {
	State   model.State
	Node    int          // by index in Diagram.States; -1 if it has no dot
	Label   string       // above its card
	Note    string       // for the legend
	Arrived puzzle.Party // those who have just crossed, and are with the boat; may be nil
	Elapsed puzzle.Amount
	Step    int  // the crossings of the story that lead here; -1 if it is not on that
	Refused bool // it breaks a rule, or Arrived may not leave
	Must    bool // it is pictured however many others are left out
}

// Stops lists all that is worth picturing, in order: the states of the diagram's
// Story, the refusal that ends it, and the state that is closest to the goal.
func Stops(f *view.Figure) []Stop {
	d, nodes := f.Diagram, map[int]int{}
	for i := range d.States {
		nodes[d.States[i].ID] = i + 1
	}
	var stops []Stop
	for _, step := range d.Story.Steps {
		stop := Stop{State: step.After, Node: nodes[step.After.ID] - 1, Label: strconv.Itoa(step.Number), Elapsed: step.Elapsed, Step: step.Number}
		if step.After.Role == model.Unreachable {
			stop.State.ID, stop.Node, stop.Label, stop.Refused = model.NoID, -1, refusedSign, true
		} else if stop.Node < 0 && len(d.States) > 0 {
			break // the options left the rest out
		}
		if step.Crossing != nil {
			stop.Arrived = step.Crossing.Load
		}
		stops = append(stops, stop)
	}
	if len(stops) > 0 {
		last := &stops[len(stops)-1]
		stops[0].Must, last.Must = true, true
		if d.Story.Fault != nil && last.Step == d.Story.Length {
			stops = append(stops, refusal(f, *last))
		}
	}
	if d.Closest >= 0 && d.Given == nil {
		stops = Including(stops, d, d.Closest, "")
	}
	return stops
}

// Including makes sure that one of a diagram's states is pictured, with a note.
func Including(stops []Stop, d *model.Diagram, node int, note string) []Stop {
	i := slices.IndexFunc(stops, func(s Stop) bool { return s.Node == node })
	if i < 0 {
		i, stops = len(stops), append(stops, Stop{State: d.States[node], Node: node, Elapsed: d.States[node].Distance, Step: -1})
	}
	stops[i].Must, stops[i].Note = true, note
	return stops
}

// refusal pictures where the story's refused crossing would lead. If the load itself
// is at fault, it pictures those of it who stand ready.
func refusal(f *view.Figure, from Stop) Stop {
	fault, state := f.Diagram.Story.Fault, from.State.State
	load := slices.Clone(fault.Load)
	if !fault.InBoat {
		state = state.After(fault.Crossing)
	}
	for group := range load {
		load[group] = min(load[group], state.At[state.Boat][group])
	}
	stop := Stop{State: model.State{State: state, ID: model.NoID}, Node: -1, Label: refusedSign, Arrived: load, Step: from.Step + 1, Refused: true, Must: true}
	if !f.Request.HideAnswer && f.Diagram.Given == nil { // else a caption or the subtitle says it
		stop.Note = refusedSign + "\u00a0" + f.RefusedNote(stop.Step, fault)
	}
	return stop
}

// fewer leaves out the middle of the stops, to keep so many; more if more must stay.
func fewer(stops []Stop, count int) []Stop {
	keep := make([]bool, len(stops))
	for i := range stops {
		if keep[i] = stops[i].Must; keep[i] {
			count--
		}
	}
	for turn := 0; count > 0 && turn < len(stops); turn++ {
		i := turn / 2
		if turn%2 == 1 {
			i = len(stops) - 1 - i
		}
		if !keep[i] {
			keep[i], count = true, count-1
		}
	}
	var kept []Stop
	for i := range stops {
		if keep[i] {
			kept = append(kept, stops[i])
		}
	}
	return kept
}

// skipsTo reports whether some of the story is left out just before a stop.
func skipsTo(stops []Stop, i int) bool {
	return i > 0 && stops[i-1].Step >= 0 && stops[i].Step > stops[i-1].Step+1
}
