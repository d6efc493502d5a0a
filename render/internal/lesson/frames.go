// Package lesson makes frames and worksheets. Each asks any view for one layout,
// and paints that in several looks, so nothing moves between pages.
package lesson

import (
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

// maxFrameMarks bounds the frames times the states and crossings in the figure.
const maxFrameMarks = 1_000_000

// A frame is one look of a layout that never moves, with a caption.
type frame struct {
	headline, detail string
	look             func(*view.Drawing) view.Look
}

func checkFrames(count int) error {
	if count > model.MaxSteps {
		return &puzzle.LimitError{What: "frames", Limit: model.MaxSteps, WayOut: "use --depth for the first few, or a smaller puzzle"}
	}
	return nil
}

// frames has a view lay the diagram out once, and paints that for each frame.
func frames(f view.Figure, draw view.Func, list []frame) ([]*scene.Scene, error) {
	if len(list)*(len(f.Diagram.States)+len(f.Diagram.Crossings)) > maxFrameMarks {
		return nil, &puzzle.LimitError{
			What: "states and crossings in all frames together", Limit: maxFrameMarks, WayOut: "show less with --depth or --only optimal",
		}
	}
	f.Request.Stepwise, f.Request.HideAnswer, f.Request.Room = true, true, []canvas.Panel{roomForCaptions(&f, list)}
	dr, err := draw(f)
	if err != nil {
		return nil, err
	}
	last := len(dr.Arrangement.Panels) - 1
	captions, shape := dr.Arrangement.Panels[last], dr.Arrangement.Spots[last].Shape
	scenes := make([]*scene.Scene, len(list))
	for i, step := range list {
		if err := progress.Report(f.Context, "drawing frames", i, len(list)); err != nil {
			return nil, err
		}
		captions[shape] = frameCaption(&f, step, captionWidths[shape])
		scenes[i] = dr.Painted(step.look(dr))
		scenes[i].Description = canvas.Sentences(f.Say(words.FrameNumber, i+1, len(list)), step.headline, step.detail)
	}
	return scenes, nil
}

// captionWidths are the shapes that a caption may take, the best first.
var captionWidths = [...]float64{36 * em, 52 * em, 26 * em, 19 * em, 62 * em}

// roomForCaptions returns an empty panel that is large enough for any frame's caption.
func roomForCaptions(f *view.Figure, list []frame) canvas.Panel {
	shapes := make(canvas.Panel, len(captionWidths))
	for i, width := range captionWidths {
		for _, step := range list {
			shapes[i].Size = shapes[i].Size.Max(frameCaption(f, step, width).Size)
		}
	}
	return shapes
}

// frameCaption sets a frame's words beside a bar, which sets them off from the legend.
func frameCaption(f *view.Figure, step frame, width float64) canvas.Block {
	const indent = 0.8 * em
	text := f.Paragraph(step.headline, canvas.Bold, f.Theme.Text, width-indent)
	if step.detail != "" {
		text.Below(f.Paragraph(step.detail, canvas.Plain, f.Theme.Text, width-indent), 0.1*em)
	}
	bar := &scene.Box{Rect: scene.XYWH(0, 0, 0.25*em, text.Size.Y), Style: theme.Fill("caption bar", f.Theme.Alert)}
	caption := canvas.Block{Items: []scene.Item{bar}}
	caption.Add(text, scene.Pt(indent, 0))
	return caption
}

// stateKey explains a style of state, whose outline may be too heavy for so small a box.
func stateKey(style theme.StateStyle, text string) canvas.Key {
	style.Box.Width = min(style.Box.Width, 1.8)
	return canvas.BoxKey(style.Box, text)
}

// captionForms lists the labels to insist on, the best first, if captions are to write states as the boxes do.
func captionForms(f *view.Figure) []string {
	if f.Request.Labels != "" || f.Diagram.Names.Templated() {
		return []string{f.Request.Labels}
	}
	return []string{view.LabelsBanks, view.LabelsTuple}
}
