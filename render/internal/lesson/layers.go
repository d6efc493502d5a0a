package lesson

import (
	"errors"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// maxQueueText is the most bytes of the queue that a caption spells out.
const maxQueueText = 120

// LayerFrames shows the diagram's Search a distance at a time, and then its result.
// If the view resorts to tuples, which the queue's captions were not written in, it is
// asked for banks, and failing that the captions follow suit.
func LayerFrames(f view.Figure, draw view.Func) ([]*scene.Scene, error) {
	errTuples := errors.New("the boxes hold tuples")
	scenes, err := layerFrames(f, func(asked view.Figure) (*view.Drawing, error) {
		dr, err := draw(asked)
		if err == nil && dr.Layout.Tuples && len(captionForms(&f)) > 1 {
			return nil, errTuples
		}
		return dr, err
	})
	if !errors.Is(err, errTuples) {
		return scenes, err
	}
	return view.FirstToFit(captionForms(&f), func(labels string) ([]*scene.Scene, error) {
		f.Request.Labels = labels
		return layerFrames(f, draw)
	})
}

func layerFrames(f view.Figure, draw view.Func) ([]*scene.Scene, error) {
	d, steps := f.Diagram, f.Diagram.Search.Steps
	if err := checkFrames(len(steps) + 1); err != nil {
		return nil, err
	}
	if d.Search.Cut {
		return nil, errors.New("the search meets too many states that are not shown; show those near the start with --depth, or use --frames plan")
	}
	f.Title = d.TitleOn(f.Say(d.Timed(words.FrameBreadthFirst, words.FrameDijkstra)))
	f.Request.NoLineKeys = true // only the last frame has other lines, and its caption explains those
	f.Request.Keys = []canvas.Key{
		stateKey(f.Theme.State(theme.Frontier), f.Say(words.LegendFrontier)), canvas.LineKey(f.Theme.Crossing(theme.Reachable), f.Say(words.LegendCrossing)),
	}
	f.Request.Badges, f.Request.BadgeMeaning = []string{}, f.Say(words.LegendSoFar, d.Names.Unit(2*puzzle.One))
	var list []frame
	ending := f.Say(words.FrameQueueEmpty)
	for number, step := range steps {
		for _, q := range step.Joined {
			f.Request.Badges = append(f.Request.Badges, q.Distance.String())
		}
		if number < len(steps)-1 { // the last step's frame is the result's
			list = append(list, frame{stepText(&f, number, step), queueText(&f, step), layerLook(steps[:number+1])})
		} else if step.Waiting > 0 {
			ending = f.Say(words.FrameBeyond)
		}
	}
	result := frame{f.Say(words.FrameResult, d.Answer()), canvas.Sentences(ending, resultText(&f)), (*view.Drawing).FullLook}
	if d.NoPlan {
		result.headline, result.detail = ending, ""
	}
	return frames(f, draw, append(list, result))
}

func stepText(f *view.Figure, number int, step model.SearchStep) string {
	d, text := f.Diagram, f.Say(words.FrameBegin)
	if number > 0 {
		taken := f.Say(d.OfClasses(words.FrameStates, words.FrameClasses), step.Taken)
		text = f.Say(words.FrameExpand, number, taken, d.Names.Quantity(step.Distance))
	}
	if step.Goal {
		return canvas.Sentences(text, f.Say(d.Timed(words.FrameGoalFound, words.FrameGoalFinal)))
	}
	return text
}

// resultText explains the finished figure.
func resultText(f *view.Figure) string {
	d := f.Diagram
	parts := slices.Clone(d.Reason[:min(len(d.Reason), 1)])
	if len(d.Path) > 1 {
		parts = append(parts, f.Say(d.Timed(words.FrameThickShortest, words.FrameThickFastest)))
	}
	if slices.ContainsFunc(d.Crossings, func(c model.Crossing) bool { return c.Role == model.Optimal }) {
		parts = append(parts, f.Say(d.Timed(words.FrameThinShortest, words.FrameThinFastest)))
	}
	return canvas.Sentences(append(parts, f.SignNote())...)
}

// layerLook shows the states that some steps have met, and the crossings from those that they expanded.
func layerLook(done []model.SearchStep) func(*view.Drawing) view.Look {
	return func(dr *view.Drawing) view.Look {
		distances, expanded := map[int]string{}, map[int]bool{}
		for _, step := range done {
			for _, q := range step.Joined {
				distances[q.Index] = q.Distance.String()
			}
			for _, state := range step.Expanded {
				expanded[state] = true
			}
		}
		return view.Look{
			Bare: true,
			Node: func(n *view.Node) view.NodeLook {
				if distance, met := distances[n.State]; met && !expanded[n.State] {
					return view.NodeLook{Role: model.Reachable, Style: dr.Theme.State(theme.Frontier), Distance: distance, NoRefusals: true}
				}
				return view.NodeLook{Role: model.Reachable, Style: dr.Theme.State(theme.Reachable), Hidden: !expanded[n.State]}
			},
			Link: func(l *view.Link) view.LinkLook {
				c := &dr.Diagram.Crossings[l.Crossing]
				followed := expanded[c.From] || expanded[c.To] && !c.OneWay
				return view.LinkLook{Role: model.Reachable, Style: dr.Theme.Crossing(theme.Reachable), Hidden: !followed}
			},
		}
	}
}

// queueText spells out the head of the queue.
func queueText(f *view.Figure, step model.SearchStep) string {
	names := f.CaptionNames()
	var entries []string
	length := 0
	for _, q := range step.Queue {
		entry := names.Item(q.State)
		if f.Diagram.Puzzle.Timed {
			entry = f.Say(words.FrameQueuedAt, entry, q.Distance)
		}
		if length += len(entry) + 2; length > maxQueueText {
			break
		}
		entries = append(entries, words.Unbroken(entry))
	}
	text := strings.Join(entries, ", ")
	if len(entries) == 0 {
		text = f.Diagram.Nodes(step.Waiting)
	} else if more := step.Waiting - len(entries); more > 0 {
		text = f.Say(words.FrameQueueMore, text, more)
	}
	if len(entries) == 0 || names.Templated() || f.Request.Labels == view.LabelsTuple {
		return f.Say(words.FrameQueue, text)
	}
	return f.Say(words.FrameQueueWithBoat, f.Diagram.Puzzle.Boat.Name, text)
}
