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
func Worksheet(f view.Figure, draw view.Func, filledIn bool) ([]*scene.Scene, error) {
	if len(f.Diagram.States) == 0 {
		return nil, errors.New("no state is shown, so --blank leaves nothing to fill in; drop any --only or --depth, or loosen the puzzle's rules")
	}
	title, task, blank := f.Diagram.Puzzle.Title, task(&f), f.Request.Blank
	question, answer := exercise(f.Diagram, blank.Distances, blank.States)
	given := findClues(question)
	asked := view.Figure{Canvas: f.Canvas, Context: f.Context, Diagram: question, Request: f.Request}
	asked.Request.HideAnswer = true
	if blank.Distances { // columns would give them away
		asked.Request.Layout = cmp.Or(f.Request.Layout, "neato")
	}
	asked.Title, asked.Subtitle = cmp.Or(f.Diagram.CustomTitle, title), f.Say(words.SheetTask, task)
	asked.Description = canvas.Sentences(f.Say(words.SheetDescription, title), asked.Subtitle)
	dr, err := draw(asked)
	if view.Declined(err) && !blank.Distances && blank.States != blank.Loads { // fewer lines leave room to label them all
		answer = given.onlyNeeded(answer)
		asked.Diagram, asked.Notes = answer, append(slices.Clone(f.Notes), f.Say(words.SheetFewerLines))
		dr, err = draw(asked)
	}
	if !blank.States {
		given.loads = nil
	}
	if err != nil {
		return nil, err
	}
	if !filledIn {
		var blanks []scene.Item
		if blank.Loads {
			blanks = loadBlanks(dr, given)
		}
		return []*scene.Scene{dr.Painted(worksheetLook(dr, true, given), blanks...)}, nil
	}
	solved := view.Figure{Canvas: dr.Canvas, Context: f.Context, Diagram: answer, Request: dr.Request}
	solved.LeastHeading = dr.Heading(dr.Arrangement.Width).Size
	solved.Subtitle = f.Say(words.SheetKey, task)
	solved.Description = canvas.Sentences(f.Say(words.SheetKeyDescription, title), asked.Subtitle)
	dr = solved.Drawn(dr.Layout, dr.Arrangement)
	return []*scene.Scene{dr.Painted(worksheetLook(dr, false, given))}, nil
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

func worksheetLook(dr *view.Drawing, asked bool, given clues) view.Look {
	blank := dr.Request.Blank
	return view.Look{
		Node: func(n *view.Node) view.NodeLook {
			l := dr.LookOfState(n.State)
			l.NoContents = asked && blank.States && !given.states[n.State]
			if !blank.Distances {
				return l
			}
			l.Style, l.Secret, l.NoDistance = dr.Theme.State(theme.Reachable), asked, asked
			if !asked {
				if l.Style.Badge = dr.Theme.State(theme.Path).Badge; l.Role == model.Unreachable {
					l.Distance = "∞"
				}
			}
			return l
		},
		Link: func(link *view.Link) view.LinkLook {
			l := dr.LookOfCrossing(link.Crossing)
			if blank.Distances {
				l.Style, l.Secret = dr.Theme.Crossing(theme.Reachable), asked
			}
			l.NoLoad = asked && blank.Loads && !given.loads[link.Crossing]
			return l
		},
	}
}

// loadBlanks draws a box of one size wherever a load is asked.
func loadBlanks(dr *view.Drawing, given clues) []scene.Item {
	var blanks []scene.Item
	for _, c := range dr.Layout.Links {
		if len(c.Load.Lines) > 0 && !given.loads[c.Crossing] {
			box := scene.Around(c.Load.At, c.LoadRoom.X, c.LoadRoom.Y)
			blanks = append(blanks, &scene.Box{Rect: box, Radius: 0.2 * em, Style: dr.Theme.Blank})
		}
	}
	return blanks
}
