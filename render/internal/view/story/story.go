// Package story is the view that tells one plan, a picture a crossing.
package story

import (
	"math"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

const (
	maxShots   = 120 // on one storyboard; a longer plan loses its middle
	leastShots = 3
	shotGap    = 0.9 * em
	captionGap = 0.3 * em
)

// The scales at which to try a river, where there is more room for one than on a storyboard.
var (
	frameZooms   = []float64{2.25, 2, 1.75, 1.5, 1.25, 1}
	problemZooms = []float64{1.5, 1}
)

// A stage pictures shots, all in one size.
type stage struct {
	size    scene.Point
	zoom    float64
	compact bool // it is a state's box, and captions are brief
	// paint returns the places with those who are there, and the crossing.
	paint func(shot) (scenery, traffic []scene.Item)
	keys  func(symbols bool) []canvas.Key
}

// A storyboard tells a plan as rows of little rivers.
type storyboard struct {
	*view.Figure
	stage
	story   *model.Story
	symbols bool    // a caption has symbols in place of words
	caption float64 // the height above each stage
}

// Draw draws the plan on one page, or stepwise a crossing a frame, or else the problem
// alone. If the rivers do not fit they give way to boxes, and then the plan loses its middle.
func Draw(f view.Figure) (*view.Drawing, error) {
	if f.Diagram.NoPlan {
		return fit(&f, &model.Story{}, problemShots(f.Diagram.Puzzle), problemZooms...)
	}
	story := f.Diagram.Story
	shots := planShots(story)
	if f.Request.Stepwise {
		return fit(&f, story, slices.DeleteFunc(shots, func(s shot) bool { return s.number > 0 && s.crossing == nil }), frameZooms...)
	}
	for count := min(len(shots), maxShots); ; count = count * 7 / 8 {
		if dr, err := fit(&f, story, shortened(shots, count), 1); err == nil || count <= leastShots {
			return dr, err
		}
	}
}

// fit draws shots on the first stage for which the page has room: a river at each zoom, then boxes.
func fit(f *view.Figure, story *model.Story, shots []shot, zooms ...float64) (*view.Drawing, error) {
	var stages []stage
	river := newRiver(f, shots)
	for _, zoom := range zooms {
		stages = append(stages, stage{size: river.size.Mul(zoom), zoom: zoom, paint: river.paint, keys: river.keys})
	}
	stages = append(stages, boxStage(f, picture.TokenBanks, shots), boxStage(f, picture.Banks, shots))
	return view.FirstToFit(stages, func(s stage) (*view.Drawing, error) {
		return (&storyboard{Figure: f, stage: s, story: story}).lay(shots)
	})
}

// boxStage shows the state that each crossing leads to, as the graph's boxes do.
func boxStage(f *view.Figure, form picture.Form, shots []shot) stage {
	var states []model.State
	for _, shot := range shots {
		if shot.skipped == 0 {
			states = append(states, *shot.outcome())
		}
	}
	boxes := picture.NewBoxes(f, form, f.Diagram.Names, states)
	paint := func(shot shot) (scenery, traffic []scene.Item) {
		look := view.NodeLook{Style: f.Theme.State(theme.Reachable)}
		if look.Style.Box.Fill = f.Theme.Land; shot.refused {
			look.Style.Box.Stroke, look.Style.Box.Width = f.Theme.Alert, refusedRim
		}
		return boxes.Draw(shot.outcome(), scene.Rect{Max: boxes.Size}, look), nil
	}
	keys := func(bool) []canvas.Key {
		return append(boxes.MemberKeys(true), canvas.Key{Text: f.Say(words.LegendStoryBox, f.Words.And(f.Diagram.Puzzle.Places...))})
	}
	return stage{size: boxes.Size, zoom: 1, compact: true, paint: paint, keys: keys}
}

// lay sets shots in a grid, or stepwise each in a frame.
func (b *storyboard) lay(shots []shot) (*view.Drawing, error) {
	for _, shot := range shots {
		b.caption = max(b.caption, b.captionOf(shot).Size.Y+captionGap)
	}
	cell, cells, columns := b.size.Add(scene.Pt(shotGap, b.caption+shotGap)), len(shots), 0
	if b.Request.Stepwise {
		cells = 1
	}
	narrowest, widest := b.Widths()
	if pair := math.Ceil(2*cell.X - shotGap); b.Page.Trimmed && cells > 1 && pair <= widest {
		narrowest = max(narrowest, pair) // a little smaller text halves the height
	}
	a, fits := b.ArrangeWithin(narrowest, widest, func(space scene.Point) (rows canvas.Outline) {
		columns = evenColumns(cells, int((space.X+shotGap)/cell.X))
		for first := 0; first < cells; first += columns {
			width := float64(min(columns, cells-first)) * cell.X
			rows = append(rows, scene.XYWH(0, float64(first/columns)*cell.Y, width-shotGap, cell.Y-shotGap))
		}
		return rows
	}, []canvas.Panel{b.legend()})
	if !fits {
		return nil, canvas.ErrNoRoom
	}
	dr := b.Drawn(&view.Layout{}, a)
	for i, shot := range shots {
		if at := scene.Pt(float64(i%columns)*cell.X, float64(i/columns)*cell.Y); b.Request.Stepwise {
			dr.Frames = append(dr.Frames, b.panel(shot))
		} else {
			dr.Layout.Ground = append(dr.Layout.Ground, canvas.Transformed(b.panel(shot), at, 1)...)
		}
	}
	return dr, nil
}

// evenColumns returns the fewest columns that need no more rows than the most would.
func evenColumns(count, most int) int {
	rows := (count-1)/max(most, 1) + 1
	return (count-1)/rows + 1
}

func (b *storyboard) legend() canvas.Panel {
	notes := slices.Clone(b.story.Reason)
	if b.story.Length > 0 && notes != nil {
		ending := words.NoteFarthest
		if b.Diagram.Least != nil {
			ending = words.NoteLateStory
		}
		notes = append(notes[:1], b.Say(ending))
	}
	if b.story.Fault != nil {
		notes = append(notes, b.RefusedNote(b.story.Length+1, b.story.Fault))
	}
	keys := slices.Concat(b.keys(b.symbols || len(notes) > 0), picture.MemoryKeys(b.Figure), []canvas.Key{{Text: b.Diagram.Names.StateKey()}})
	return b.Legend(keys, canvas.Sentences(notes...))
}

// panel draws a shot with its caption, in the groups that scripts look for.
func (b *storyboard) panel(shot shot) []scene.Item {
	frame := scene.Rect{Max: b.size}.Add(scene.Pt(0, b.caption))
	if shot.skipped > 0 {
		text := b.Say(words.StorySkipped, shot.number-shot.skipped+1, shot.number)
		note := b.Lines(b.Balanced(text, canvas.Plain, frame.Width()-em), canvas.Plain, b.Theme.Note, scene.Middle)
		gap := &scene.Box{Rect: frame, Radius: canvas.BoxRadius, Style: b.Theme.State(theme.Unreachable).Box}
		return append([]scene.Item{gap}, note.Around(frame.Center())...)
	}
	caption := b.captionOf(shot)
	scenery, traffic := b.paint(shot)
	scenery, traffic = canvas.Transformed(scenery, frame.Min, b.zoom), canvas.Transformed(traffic, frame.Min, b.zoom)
	traffic = append(traffic, canvas.Transformed(caption.Items, scene.Pt(0, b.caption-caption.Size.Y-captionGap), 1)...)
	if shot.to == nil {
		return append(scenery, traffic...)
	}
	state := view.StateGroup(shot.to, view.NodeLook{Role: model.Path})
	if state.Items = scenery; shot.crossing == nil {
		state.Add(traffic...)
		return []scene.Item{state}
	}
	crossing := view.CrossingGroup(&model.Crossing{Source: shot.from.ID, Target: shot.to.ID}, view.LinkLook{Role: model.Path})
	crossing.Items = traffic
	return []scene.Item{state, crossing}
}
