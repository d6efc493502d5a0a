// Package lesson makes frames and worksheets. Each asks any view for one layout,
// and paints that in several looks, so nothing moves between pages.
package lesson

import (
	"slices"
	"strings"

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
// The legend begins with any keys given.
func frames(f *view.Figure, draw view.Func, list []frame, keys ...canvas.Key) ([]*scene.Scene, error) {
	if len(list)*(len(f.Diagram.States)+len(f.Diagram.Crossings)) > maxFrameMarks {
		return nil, &puzzle.LimitError{
			What: "states and crossings in all frames together", Limit: maxFrameMarks, WayOut: "show less with --depth or --only optimal",
		}
	}
	asked := *f
	asked.Request.Keys = slices.Concat(keys, f.Request.Keys)
	asked.Request.Stepwise, asked.Request.HideAnswer, asked.Request.Room = true, true, []canvas.Panel{roomForCaptions(f, list)}
	dr, err := draw(asked)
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
		captions[shape] = frameCaption(f, step, captionWidths[shape])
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
			size := frameCaption(f, step, width).Size
			shapes[i].Size = scene.Pt(max(shapes[i].Size.X, size.X), max(shapes[i].Size.Y, size.Y))
		}
	}
	return shapes
}

// frameCaption sets a frame's words beside a bar, which sets them off from the legend.
func frameCaption(f *view.Figure, step frame, width float64) canvas.Block {
	const indent = 0.8 * em
	text := paragraph(f, step.headline, canvas.Bold, width-indent)
	if step.detail != "" {
		text.Below(paragraph(f, step.detail, canvas.Plain, width-indent), 0.1*em)
	}
	caption := canvas.Block{Items: []scene.Item{&scene.Box{Rect: scene.XYWH(0, 0, 0.25*em, text.Size.Y), Style: theme.Fill("caption bar", f.Theme.Alert)}}}
	caption.Add(text, scene.Pt(indent, 0))
	return caption
}

// paragraph breaks lines at spaces only. Unicode would also break after the bar in a state.
func paragraph(f *view.Figure, text string, font scene.Font, width float64) canvas.Block {
	var lines []string
	used := 0.0
	for word := range strings.SplitSeq(text, " ") {
		if used += f.Fonts.Width(" "+word, font); lines != nil && used <= width {
			lines[len(lines)-1] += " " + word
		} else if word != "" {
			lines = append(lines, f.Fonts.Wrap(word, font, width)...)
			used = f.Fonts.Width(lines[len(lines)-1], font)
		}
	}
	return f.Lines(lines, font, f.Theme.Text, scene.Start)
}
