package lesson

import (
	"cmp"
	"errors"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// Worksheet draws a page with the requested blanks to fill in, or its key. The
// view is given the question alone, so both share a layout that gives nothing away.
func Worksheet(f view.Figure, draw view.Func, isKey bool) ([]*scene.Scene, error) {
	if len(f.Diagram.States) == 0 {
		return nil, errors.New("no state is shown, so --blank leaves nothing to fill in; drop any --only or --depth, or loosen the puzzle's rules")
	}
	task, blank := task(&f), f.Request.Blank
	setTask(&f, task)
	answer := exercise(f.Diagram, blank)
	if f.Diagram = answer; blank.Distances { // columns would give them away
		f.Diagram, f.Request.Layout = unsearched(answer), cmp.Or(f.Request.Layout, "neato")
	}
	given := findClues(f.Diagram)
	dr, err := draw(f)
	if view.Declined(err) && !blank.Distances && blank.States != blank.Loads { // fewer lines leave room to label them all
		answer = given.onlyNeeded(answer)
		f.Diagram, f.Notes = answer, append(slices.Clone(f.Notes), f.Say(words.SheetFewerLines))
		dr, err = draw(f)
	}
	if err != nil {
		return nil, err
	}
	if isKey {
		setKey(dr, task)
		dr.Diagram = answer
		return []*scene.Scene{dr.Painted(keyLook(dr))}, nil
	}
	if !blank.States {
		given.loads = nil
	}
	return []*scene.Scene{dr.Painted(questionLook(dr, given), loadBlanks(dr, given)...)}, nil
}

// setTask heads a figure as a sheet to be filled in.
func setTask(f *view.Figure, task string) {
	d := f.Diagram
	f.Title, f.Subtitle, f.Request.HideAnswer = cmp.Or(d.CustomTitle, d.Puzzle.Title), f.Say(words.SheetTask, task), true
	f.Description = canvas.Sentences(f.Say(words.SheetDescription, d.Puzzle.Title), f.Subtitle)
}

// setKey heads a sheet as its key, in the same room.
func setKey(dr *view.Drawing, task string) {
	dr.Description = canvas.Sentences(dr.Say(words.SheetKeyDescription, dr.Diagram.Puzzle.Title), dr.Subtitle)
	dr.LeastHeading = dr.Heading(dr.Arrangement.Width).Size
	dr.Subtitle = dr.Say(words.SheetKey, task)
}

// task names what the worksheet withholds.
func task(f *view.Figure) string {
	var tasks []string
	if f.Request.Blank.States {
		tasks = append(tasks, f.Say(words.SheetStates, f.Diagram.Puzzle.Boat.Name))
		if len(f.Diagram.Puzzle.Memories) > 0 {
			tasks = append(tasks, f.Say(words.SheetMemory))
		}
		if states := f.Diagram.States; states[len(states)-1].Role == model.Unreachable {
			tasks = append(tasks, f.Say(words.SheetAnyOrder))
		}
	}
	if f.Request.Blank.Loads {
		tasks = append(tasks, f.Say(words.SheetLoads))
	}
	if f.Request.Blank.Distances {
		phrase := f.Diagram.Timed(words.SheetDistances, words.SheetTimes)
		tasks = append(tasks, f.Say(phrase, f.Diagram.Names.Unit(2*puzzle.One)))
		if f.Diagram.Puzzle.Deadline != nil {
			tasks = append(tasks, f.Say(words.SheetNoDeadline))
		}
	}
	return f.Words.Clauses(tasks...)
}

// questionLook withholds what is asked. If that is distances, the diagram has no roles to show.
func questionLook(dr *view.Drawing, given clues) view.Look {
	blank := dr.Request.Blank
	return view.Look{
		Node: func(n *view.Node) view.NodeLook {
			l := dr.LookOfState(n.State)
			l.NoContents, l.Secret, l.NoDistance = blank.States && !given.states[n.State], blank.Distances, blank.Distances
			return l
		},
		Link: func(link *view.Link) view.LinkLook {
			l := dr.LookOfCrossing(link.Crossing)
			l.NoLoad, l.Secret = blank.Loads && !given.loads[link.Crossing], blank.Distances
			return l
		},
	}
}

// keyLook fills all in, with the answers in the plan's colour. If distances were asked,
// only they tell what cannot be reached.
func keyLook(dr *view.Drawing) view.Look {
	blank, answer := dr.Request.Blank, theme.Fill("answer", dr.Theme.Readable(dr.Theme.Accent))
	return view.Look{
		Node: func(n *view.Node) view.NodeLook {
			l := dr.LookOfState(n.State)
			if blank.Distances {
				l = view.NodeLook{Role: l.Role, Style: dr.Theme.State(theme.Reachable)}
				if l.Style.Badge = dr.Theme.State(theme.Path).Badge; l.Role == model.Unreachable {
					l.Distance = "∞"
				}
			}
			if blank.States {
				l.Style.Text = answer
			}
			return l
		},
		Link: func(link *view.Link) view.LinkLook {
			l := dr.LookOfCrossing(link.Crossing)
			if blank.Distances {
				l.Style = dr.Theme.Crossing(theme.Reachable)
			}
			if blank.Loads {
				l.Style.Load = answer
			}
			return l
		},
	}
}

// loadBlanks draws a box of one size wherever a load is asked.
func loadBlanks(dr *view.Drawing, given clues) []scene.Item {
	var blanks []scene.Item
	for _, c := range dr.Layout.Links {
		if dr.Request.Blank.Loads && len(c.Load.Lines) > 0 && !given.loads[c.Crossing] {
			box := scene.Around(c.Load.At, c.LoadRoom.X, c.LoadRoom.Y)
			blanks = append(blanks, &scene.Box{Rect: box, Radius: 0.2 * em, Style: dr.Theme.Blank})
		}
	}
	return blanks
}
