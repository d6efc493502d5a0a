// Package story is the view that tells one plan, a picture a crossing.
package story

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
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
	shotGap    = 0.9 * em
	frameScale = 2.25 // of a shot that has a frame to itself
)

// A shot is one panel of the storyboard.
type shot struct {
	number   int              // of crossings made by its end
	state    puzzle.State     // before the crossing
	crossing *puzzle.Crossing // nil if the boat lies still
	id       int              // of the state that comes of it
	elapsed  puzzle.Amount    // by its end
	from, to *model.State     // in the graph; nil if it shows no crossing or state of that
	refused  bool
	goal     bool // the boat lies still, at a goal
	skipped  int  // if above 0, it stands for so many crossings that are left out
}

// outcome returns the state after the shot.
func (s shot) outcome() puzzle.State {
	if s.crossing == nil || s.refused {
		return s.state
	}
	return s.state.After(*s.crossing)
}

// pictured returns the state after the shot, without a distance.
func (s shot) pictured() *model.State {
	return &model.State{State: s.outcome(), ID: s.id}
}

// A storyboard tells a plan as rows of little rivers.
type storyboard struct {
	*view.Figure
	story   *model.Story
	stage   stage
	compact bool    // the stage is a state's box, and captions are brief
	symbols bool    // a caption has symbols in place of words
	caption float64 // the height above each stage
}

// Draw draws the plan on one page, or stepwise a crossing a frame. If the
// rivers do not fit they give way to boxes, and then the plan loses its middle.
func Draw(f view.Figure) (*view.Drawing, error) {
	b := &storyboard{Figure: &f, story: f.Diagram.Story}
	if f.Diagram.NoPlan {
		return b.pose()
	} else if f.Request.Stepwise {
		return b.frames()
	}
	for shots := b.shots(maxShots); ; shots = shortened(shots, len(shots)*7/8) {
		for _, stage := range append([]stage{newRiver(b.Figure, shots)}, b.boxStages(shots)...) {
			if page := b.fit(stage, shots); page != nil {
				return page, nil
			}
		}
		if len(shots) <= 3 {
			return nil, canvas.ErrNoRoom
		}
	}
}

// shortened puts one shot in place of the middle ones, to leave so many.
func shortened(shots []shot, count int) []shot {
	head := count / 2
	tail := shots[len(shots)-(count-head-1):]
	last := shots[len(shots)-len(tail)-1].number
	return slices.Concat(shots[:head], []shot{{number: last, skipped: last - shots[head-1].number}}, tail)
}

// fit sets shots in a grid, or returns nil if the page has no room for them.
func (b *storyboard) fit(stage stage, shots []shot) *view.Drawing {
	b.setStage(stage, shots)
	var columns int
	cell := b.stage.extent().Add(scene.Pt(shotGap, b.caption+shotGap))
	a, ok := b.Arrange(func(space scene.Point) canvas.Outline {
		columns = evenColumns(len(shots), int((space.X+shotGap)/cell.X))
		return gridOutline(len(shots), columns, cell)
	}, b.notes())
	if !ok {
		return nil
	}
	var body canvas.Block
	for i, shot := range shots {
		body.Add(b.draw(shot), scene.Pt(float64(i%columns)*cell.X, float64(i/columns)*cell.Y))
	}
	return b.Drawn(&view.Layout{Ground: body.Items}, a)
}

// evenColumns returns the fewest columns that need no more rows than the most would.
func evenColumns(count, most int) int {
	rows := (count-1)/max(most, 1) + 1
	return (count-1)/rows + 1
}

func gridOutline(count, columns int, cell scene.Point) canvas.Outline {
	var rows canvas.Outline
	for first := 0; first < count; first += columns {
		width := float64(min(columns, count-first)) * cell.X
		rows = append(rows, scene.XYWH(0, float64(first/columns)*cell.Y, width-shotGap, cell.Y-shotGap))
	}
	return rows
}

func (b *storyboard) frames() (*view.Drawing, error) {
	shots := b.shots(math.MaxInt)
	if len(shots) > 1 && shots[len(shots)-1].crossing == nil {
		shots = shots[:len(shots)-1]
	}
	var stages []stage
	for river, scale := newRiver(b.Figure, shots), frameScale; scale >= 1; scale -= 0.25 {
		stages = append(stages, zoomed{river, scale})
	}
	for _, stage := range append(stages, b.boxStages(shots)...) {
		b.setStage(stage, shots)
		body := canvas.Outline{{Max: stage.extent().Add(scene.Pt(0, b.caption))}}
		if a, ok := b.Arrange(func(scene.Point) canvas.Outline { return body }, b.notes()); ok {
			dr := b.Drawn(&view.Layout{}, a)
			for _, shot := range shots {
				dr.Frames = append(dr.Frames, b.draw(shot).Items)
			}
			return dr, nil
		}
	}
	return nil, canvas.ErrNoRoom
}

// shots returns the start, the crossings and the end, in at most so many shots.
func (b *storyboard) shots(most int) []shot {
	length, steps := b.story.Length, b.story.Steps
	shots := []shot{{state: steps[0].Before, id: picture.NoID}}
	if steps[0].After.Role != model.Unreachable {
		shots[0].to, shots[0].id = &steps[0].After, steps[0].After.ID
	}
	head, skipped := length, 0
	if length+2 > most {
		head, skipped = most/2-1, length+3-most
	}
	for i := range steps[1:] {
		switch step := &steps[i+1]; {
		case step.Number == head+1:
			shots = append(shots, shot{number: head + skipped, skipped: skipped})
		case step.Number <= head || step.Number > head+skipped:
			shots = append(shots, shot{
				number: step.Number, state: step.Before, crossing: step.Crossing, elapsed: step.Elapsed, from: &steps[i].After, to: &step.After, id: step.After.ID,
			})
		}
	}
	last := &steps[len(steps)-1]
	if fault := b.story.Fault; fault != nil {
		return append(shots, shot{number: length + 1, state: last.After.State, id: last.After.ID, crossing: &fault.Crossing, refused: true})
	}
	if length == 0 {
		return shots
	}
	return append(shots, shot{number: length, state: last.After.State, id: last.After.ID, elapsed: last.Elapsed, goal: last.After.Goal})
}

// setStage chooses the stage, and makes room above it for any shot's caption.
func (b *storyboard) setStage(stage stage, shots []shot) {
	b.stage, b.caption, b.symbols = stage, 0, false
	_, b.compact = stage.(boxStage)
	for _, shot := range shots {
		b.caption = max(b.caption, b.drawCaption(shot).Size.Y+0.3*em)
	}
}

func (b *storyboard) notes() canvas.Panel {
	var notes []string
	if reason := b.story.Reason; b.story.Length > 0 && reason != nil {
		notes = []string{reason[0], b.Say(words.NoteFarthest)}
		if b.Diagram.Least != nil {
			notes[1] = b.Say(words.NoteLateStory)
		}
	} else {
		notes = slices.Clone(reason)
	}
	if b.story.Fault != nil {
		notes = append(notes, b.RefusedNote(b.story.Length+1, b.story.Fault))
	}
	return b.Legend(append(slices.Concat(b.stage.legendKeys(b.symbols || len(notes) > 0), picture.MemoryKeys(b.Figure)), canvas.Key{Text: b.Diagram.Names.StateKey()}), strings.Join(notes, " "))
}

// draw returns a shot with its caption, in the groups that scripts look for:
// a crossing holds the state that it leads to.
func (b *storyboard) draw(shot shot) canvas.Block {
	frame := scene.Rect{Max: b.stage.extent()}.Add(scene.Pt(0, b.caption))
	if shot.skipped > 0 {
		text := b.Say(words.StorySkipped, shot.number-shot.skipped+1, shot.number)
		note := b.Lines(b.Balanced(text, canvas.Plain, frame.Width()-em), canvas.Plain, b.Theme.Note, scene.Middle)
		gap := canvas.Block{Items: []scene.Item{&scene.Box{Rect: frame, Radius: canvas.BoxRadius, Style: b.Theme.State(theme.Unreachable).Box}}}
		gap.Add(note, frame.Center().Sub(note.Size.Mul(0.5)))
		return gap
	}
	caption := b.drawCaption(shot)
	scenery := canvas.Transformed(b.stage.scenery(shot), frame.Min, 1)
	traffic := append(canvas.Transformed(b.stage.traffic(shot), frame.Min, 1),
		canvas.Transformed(caption.Items, scene.Pt(0, b.caption-caption.Size.Y-0.3*em), 1)...)
	if shot.to == nil {
		return canvas.Block{Items: append(scenery, traffic...)}
	}
	state := view.StateGroup(shot.to, view.NodeLook{Role: model.Path})
	state.Add(scenery...)
	if shot.crossing == nil {
		state.Add(traffic...)
		return canvas.Block{Items: []scene.Item{state}}
	}
	crossing := view.CrossingGroup(&model.Crossing{Source: shot.from.ID, Target: shot.to.ID}, view.LinkLook{Role: model.Path})
	crossing.Add(traffic...)
	return canvas.Block{Items: []scene.Item{state, crossing}}
}

// drawCaption says what happens in a shot, and what the picture does not show of
// the state that comes of it: the author's notation, the memory, or a dead end.
func (b *storyboard) drawCaption(shot shot) canvas.Block {
	caption, names := b.drawEvent(shot), b.Diagram.Names
	add := func(text string, font scene.Font, style scene.Style) {
		caption.Add(b.Paragraph(text, font, style, b.stage.extent().X), scene.Pt(0, caption.Size.Y+0.1*em))
	}
	var text string
	switch {
	case shot.skipped > 0, shot.goal && b.Diagram.NoPlan && len(shot.state.Memory) > 0: // a goal may have any memory
	case names.Templated():
		text = names.State(shot.outcome())
	case !b.compact:
		text = names.Memory(shot.outcome())
	}
	if text != "" && shot.crossing != nil && !shot.refused {
		text = "→\u00a0" + text
	}
	if text != "" {
		add(text, canvas.Plain, b.Theme.Text)
	}
	if shot.from != nil && shot.to.DeadEnd && !shot.from.DeadEnd {
		add(b.Say(words.LegendDeadEnd), canvas.Bold, b.Theme.Warning)
	}
	return caption
}

// drawEvent numbers a crossing and says it in the longest wording that fits.
func (b *storyboard) drawEvent(shot shot) canvas.Block {
	names, width := b.Diagram.Names, b.stage.extent().X
	switch {
	case shot.skipped > 0:
		return canvas.Block{}
	case shot.crossing == nil && shot.number == 0 && !shot.goal:
		return b.Paragraph(b.Say(words.Start), canvas.Bold, b.Theme.Text, width)
	case shot.crossing == nil && shot.goal && (b.compact || b.Diagram.NoPlan):
		return b.Paragraph(b.Say(words.Goal), canvas.Bold, b.Theme.Text, width)
	case shot.crossing == nil && shot.goal:
		return b.Paragraph(b.Say(words.StoryGoal, names.Quantity(shot.elapsed)), canvas.Bold, b.Theme.Text, width)
	case shot.crossing == nil:
		return b.Paragraph(b.Say(words.StoryNoGoal), canvas.Bold, b.Theme.Warning, width)
	}
	style, number := b.Theme.State(theme.Path), strconv.Itoa(shot.number)
	if shot.refused {
		style.Badge = theme.Fill("refused badge", b.Theme.Alert)
	}
	indent := picture.BadgeWidth(b.Figure, number)
	caption := canvas.Block{Items: picture.DistanceBadge(b.Figure, number, scene.Pt(indent/2, canvas.Leading/2), style)}
	indent += 0.4 * em
	lines := b.wording(*shot.crossing, width-indent)
	if b.Diagram.Puzzle.Timed && !shot.refused {
		lines = append(lines, b.Fonts.Wrap(b.Say(words.StoryElapsed, names.Quantity(shot.crossing.Cost), shot.elapsed), canvas.Plain, width-indent)...)
	}
	caption.Add(b.Lines(lines, canvas.Plain, b.Theme.Text, scene.Start), scene.Pt(indent, 0))
	return caption
}

func (b *storyboard) wording(c puzzle.Crossing, width float64) []string {
	names, places, direction := b.Diagram.Names, b.Diagram.Puzzle.Places, " "+b.Direction(c)
	wordings := []string{names.Words(c.Load) + direction, names.Load(c.Load) + direction}
	if !names.BySymbol() || b.compact || names.LoadTemplated() {
		wordings = wordings[1:]
	}
	if names.ByTime() && !b.compact && !names.LoadTemplated() && c.Load.Size() > 1 {
		var members []string
		for group, count := range c.Load {
			if count > 0 {
				members = append(members, names.Member(group))
			}
		}
		wordings = slices.Insert(wordings, 0, b.Words.And(members...)+direction)
	}
	if b.compact && len(places) > 2 {
		wordings[0] = b.Say(words.LoadToPlace, names.Load(c.Load), places[c.To])
	}
	for _, wording := range wordings {
		if lines := b.Fonts.Wrap(wording, canvas.Plain, width); len(lines) <= 2 {
			b.symbols = b.symbols || wording == names.Load(c.Load)+direction
			return lines
		}
	}
	return b.Fonts.Wrap(strconv.Itoa(c.Load.Size())+direction, canvas.Plain, width)
}
