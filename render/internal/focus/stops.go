// Package focus pictures the states that matter beside a graph that has no room
// for a box each. It shares the page among the graph, those cards and the legend.
package focus

import (
	"slices"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
)

// Signs that stand in place of a crossing's number.
const refusedSign, closestSign = "×", "*"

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

// Stops lists all that is worth picturing, in order: the states of the diagram's Story and
// the refusal that ends it, with the state closest to the goal and the highlighted ones.
func Stops(f *view.Figure) []*Stop {
	d, nodes := f.Diagram, map[int]int{} // by ID, from 1
	for i := range d.States {
		nodes[d.States[i].ID] = i + 1
	}
	stops := storyStops(f, nodes)
	if closest := d.Story.Closest; closest != nil && (d.Closest >= 0 || len(d.States) == 0) {
		note := closestSign + "\u00a0" + f.Say(words.NoteClosest)
		stops = including(stops, d, &Stop{State: *closest, Node: d.Closest, Label: closestSign, Note: note, Elapsed: closest.Distance, Step: -1})
	}
	var others []model.State
	for _, h := range d.Highlights {
		others = append(others, h.State)
	}
	if goal := slices.IndexFunc(d.States, func(s model.State) bool { return s.Goal }); d.NoPlan && goal >= 0 {
		others = append(others, d.States[0], d.States[goal])
	}
	for _, state := range others {
		stops = including(stops, d, &Stop{State: state, Node: nodes[state.ID] - 1, Elapsed: state.Distance, Step: -1})
	}
	return stops
}

func storyStops(f *view.Figure, nodes map[int]int) (stops []*Stop) {
	d := f.Diagram
	if d.NoPlan {
		return nil
	}
	for _, step := range d.Story.Steps {
		stop := &Stop{State: step.After, Node: nodes[step.After.ID] - 1, Label: strconv.Itoa(step.Number), Elapsed: step.Elapsed, Step: step.Number}
		if d.Reached == 0 {
			stop.State.ID, stop.Node, stop.Label, stop.Refused = model.NoID, -1, refusedSign, true
		} else if stop.Node < 0 && len(d.States) > 0 {
			break // the options left the rest out
		}
		if step.Crossing != nil {
			stop.Arrived = step.Crossing.Load
		}
		stops = append(stops, stop)
	}
	if len(stops) == 0 {
		return nil
	}
	last := stops[len(stops)-1]
	stops[0].Must, last.Must = true, true
	if d.Story.Fault != nil && last.Step == d.Story.Length {
		return append(stops, refusal(f, last))
	}
	return stops
}

// including makes sure that a state is pictured: if it is not among the stops, then near its column.
func including(stops []*Stop, d *model.Diagram, stop *Stop) []*Stop {
	i := slices.IndexFunc(stops, func(s *Stop) bool { return s.State.ID == stop.State.ID })
	if i < 0 {
		if stop.State.Role == model.Unreachable {
			stop.Node = -1
		}
		if i = slices.IndexFunc(stops, func(s *Stop) bool {
			return min(s.Node, stop.Node) >= 0 && d.States[s.Node].Column > d.States[stop.Node].Column
		}); i < 0 {
			i = len(stops)
		}
		stops = slices.Insert(stops, i, stop)
	}
	stops[i].Must = true
	return stops
}

// refusal pictures where the story's refused crossing would lead. If the load itself
// is at fault, it pictures those of it who stand ready.
func refusal(f *view.Figure, from *Stop) *Stop {
	fault, state := f.Diagram.Story.Fault, from.State.State
	load := slices.Clone(fault.Load)
	if !fault.InBoat {
		state = state.After(fault.Crossing)
	}
	for group := range load {
		load[group] = min(load[group], state.At[state.Boat][group])
	}
	stop := &Stop{State: model.State{State: state, ID: model.NoID}, Node: -1, Label: refusedSign, Arrived: load, Step: from.Step + 1, Refused: true, Must: true}
	if !f.Request.HideAnswer && f.Diagram.Given == nil { // else a caption or the subtitle says it
		stop.Note = refusedSign + "\u00a0" + f.RefusedNote(stop.Step, fault)
	}
	return stop
}
