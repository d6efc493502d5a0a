package lesson

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// PlanFrames shows the start of the diagram's Story and then a crossing a frame,
// as far as its states are shown.
func PlanFrames(f view.Figure, draw view.Func) ([]*scene.Scene, error) {
	d, story := f.Diagram, f.Diagram.Story
	var list []frame
	var path []int
	for _, step := range story.Steps {
		state := slices.IndexFunc(d.States, func(state model.State) bool { return state.ID == step.After.ID })
		if state < 0 || step.After.Role == model.Unreachable {
			break
		}
		path = append(path, state)
		if err := checkFrames(len(path) + 1); err != nil {
			return nil, err
		}
		headline, detail := crossingText(&f, step)
		list = append(list, frame{headline, detail, planLook(path, false)})
	}
	end := frame{f.Say(words.FrameStuck), canvas.Sentences(story.Reason...), planLook(path, true)}
	whole := len(path) > story.Length // or else how the story ends is not so of the last state shown
	if whole && story.Fault != nil {
		end.headline = f.RefusedNote(len(path), story.Fault)
	}
	if path == nil || whole && (story.Fault != nil || story.Reason != nil) {
		list = append(list, end)
	}
	f.Request.Keys = []canvas.Key{stateKey(f.Theme.State(theme.Frontier), f.Say(words.LegendPlanSoFar))}
	return frames(f, draw, list)
}

// OwnFrames has a view that tells the Story make the frames itself.
func OwnFrames(f view.Figure, draw view.Func) ([]*scene.Scene, error) {
	if err := checkFrames(f.Diagram.Story.Length + 2); err != nil {
		return nil, err
	}
	f.Request.Stepwise = true
	dr, err := draw(f)
	if err != nil {
		return nil, err
	}
	scenes := make([]*scene.Scene, len(dr.Frames))
	for i, body := range dr.Frames {
		scenes[i] = dr.Painted(view.Look{}, body...)
	}
	return scenes, nil
}

func crossingText(f *view.Figure, step model.StoryStep) (headline, detail string) {
	headline = f.Say(words.FrameStart)
	if c, names := step.Crossing, f.Diagram.Names; c != nil {
		who := names.Words(c.Load)
		if names.LoadTemplated() {
			who = names.Load(c.Load)
		}
		headline = f.Say(words.FrameCrossing, step.Number, f.Diagram.Story.Length, who, f.Direction(*c))
		if f.Diagram.Puzzle.Timed {
			detail = f.Say(f.Diagram.Costed(words.FrameCost), names.Quantity(c.Cost), step.Elapsed)
		}
	}
	if step.After.Goal {
		detail = canvas.Sentences(detail, f.Say(words.FrameGoal))
	} else if f.MarksDeadEnd(&step.After) {
		detail = canvas.Sentences(detail, f.Say(words.FrameDeadEnd))
	}
	return headline, detail
}

// planLook highlights the part of a plan that is done, and its last state as the frontier.
// At the end of a plan that fails it shows the refusals.
func planLook(done []int, refusals bool) func(*view.Drawing) view.Look {
	return func(dr *view.Drawing) view.Look {
		taken := map[[2]int]bool{}
		for i := 1; i < len(done); i++ {
			taken[[2]int{done[i-1], done[i]}] = true
		}
		told := len(done)
		if refusals {
			told++
		}
		return view.Look{
			Told: told,
			Node: func(n *view.Node) view.NodeLook {
				r := min(dr.Diagram.States[n.State].Role, model.Reachable)
				if slices.Contains(done, n.State) {
					r = model.Path
				}
				l := view.NodeLook{Role: r, Style: dr.StyleOfState(&dr.Diagram.States[n.State], view.ThemeRole(r)), NoRefusals: !refusals && !dr.Request.Refused}
				if r == model.Path && n.State == done[len(done)-1] {
					l.Style = dr.Theme.State(theme.Frontier)
				}
				return l
			},
			Link: func(l *view.Link) view.LinkLook {
				c := &dr.Diagram.Crossings[l.Crossing]
				return crossingSoFar(dr, c, taken[[2]int{c.From, c.To}] || taken[[2]int{c.To, c.From}] && !c.OneWay)
			},
		}
	}
}

func crossingSoFar(dr *view.Drawing, c *model.Crossing, taken bool) view.LinkLook {
	switch r := min(c.Role, model.Reachable); {
	case !taken:
		return view.LinkLook{Role: r, Style: dr.Theme.Crossing(view.ThemeRole(r))}
	case c.Role != model.Path: // the layout has no room for a thick arrow
		return view.LinkLook{Role: model.Path, Style: dr.Theme.Crossing(theme.Explored)}
	}
	return view.LinkLook{Role: model.Path, Style: dr.Theme.Crossing(theme.Path)}
}
