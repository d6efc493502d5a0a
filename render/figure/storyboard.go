package figure

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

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
	elapsed  puzzle.Amount    // by its end
	refused  bool
	skipped  int // if above 0, it stands for so many crossings that are left out
}

// outcome returns the state after the shot.
func (s shot) outcome() puzzle.State {
	if s.crossing == nil || s.refused {
		return s.state
	}
	return s.state.After(*s.crossing)
}

// A storyboard tells a plan as rows of little rivers.
type storyboard struct {
	*sheet
	notation
	story   diagram.Story
	stage   stage
	compact bool    // the stage is a state's box, and captions are brief
	caption float64 // the height above each stage
}

// storyboard draws the plan view: one page, or a frame for each crossing. If the
// rivers do not fit they give way to boxes, and then the plan loses its middle.
func (s *sheet) storyboard() ([]*scene.Scene, error) {
	story, err := s.sel.Story(s.ctx)
	if err != nil {
		return nil, err
	}
	b := &storyboard{sheet: s, notation: newNotation(s.sel.Puzzle, false), story: story}
	if s.opts.Frames != "" {
		return b.frames()
	}
	for shots := b.shots(maxShots); ; shots = shortened(shots, len(shots)*7/8) {
		for _, stage := range []stage{b.newRiver(shots), b.newBoxStage(shots)} {
			if page := b.fit(stage, shots); page != nil {
				return page, nil
			}
		}
		if len(shots) <= 3 {
			return nil, errNoRoom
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
func (b *storyboard) fit(stage stage, shots []shot) []*scene.Scene {
	b.setStage(stage, shots)
	var columns int
	cell := b.stage.extent().Add(scene.Pt(shotGap, b.caption+shotGap))
	a, ok := b.arrange(func(space scene.Point) outline {
		columns = evenColumns(len(shots), int((space.X+shotGap)/cell.X))
		return gridOutline(len(shots), columns, cell)
	}, b.notes())
	if !ok {
		return nil
	}
	var body block
	for i, shot := range shots {
		body.add(b.draw(shot), scene.Pt(float64(i%columns)*cell.X, float64(i/columns)*cell.Y))
	}
	return []*scene.Scene{b.scene(a, body.items...)}
}

// evenColumns returns the fewest columns that need no more rows than the most would.
func evenColumns(count, most int) int {
	rows := (count-1)/max(most, 1) + 1
	return (count-1)/rows + 1
}

func gridOutline(count, columns int, cell scene.Point) outline {
	var rows outline
	for first := 0; first < count; first += columns {
		width := float64(min(columns, count-first)) * cell.X
		rows = append(rows, scene.XYWH(0, float64(first/columns)*cell.Y, width-shotGap, cell.Y-shotGap))
	}
	return rows
}

func (b *storyboard) frames() ([]*scene.Scene, error) {
	if err := checkFrames(b.story.Len() + 2); err != nil {
		return nil, err
	}
	shots := b.shots(math.MaxInt)
	if len(shots) > 1 && shots[len(shots)-1].crossing == nil {
		shots = shots[:len(shots)-1]
	}
	var stages []stage
	for river, scale := b.newRiver(shots), frameScale; scale >= 1; scale -= 0.25 {
		stages = append(stages, zoomed{river, scale})
	}
	for _, stage := range append(stages, b.newBoxStage(shots)) {
		b.setStage(stage, shots)
		body := outline{{Max: stage.extent().Add(scene.Pt(0, b.caption))}}
		if a, ok := b.arrange(func(scene.Point) outline { return body }, b.notes()); ok {
			frames := make([]*scene.Scene, len(shots))
			for i, shot := range shots {
				frames[i] = b.scene(a, b.draw(shot).items...)
			}
			return frames, nil
		}
	}
	return nil, errNoRoom
}

// shots returns the start, the crossings and the end, in at most so many shots.
func (b *storyboard) shots(most int) []shot {
	length, state := b.story.Len(), b.p.Start()
	shots := []shot{{state: state.Clone()}}
	head, skipped := length, 0
	if length+2 > most {
		head, skipped = most/2-1, length+3-most
	}
	var elapsed puzzle.Amount
	made := 0
	for c := range b.story.Moves {
		elapsed += c.Cost
		switch {
		case made == head:
			shots = append(shots, shot{number: made + skipped, skipped: skipped})
		case made < head || made >= head+skipped:
			shots = append(shots, shot{number: made + 1, state: state.Clone(), crossing: &c, elapsed: elapsed})
		}
		state.Make(c)
		made++
	}
	if fault := b.story.Fault; fault != nil {
		return append(shots, shot{number: length + 1, state: state, crossing: &fault.Crossing, refused: true})
	}
	if length == 0 {
		return shots
	}
	return append(shots, shot{number: length, state: state, elapsed: elapsed})
}

// setStage chooses the stage, and makes room above it for any shot's caption.
func (b *storyboard) setStage(stage stage, shots []shot) {
	b.stage, b.caption = stage, 0
	_, b.compact = stage.(boxStage)
	for _, shot := range shots {
		b.caption = max(b.caption, b.drawCaption(shot).size.Y+0.3*em)
	}
}

func (b *storyboard) notes() panel {
	var notes []string
	if reason := b.story.Reason; b.story.Len() > 0 && reason != nil {
		notes = []string{reason[0], "These crossings get as far as any can."}
	} else {
		notes = slices.Clone(reason)
	}
	if b.story.Fault != nil {
		notes = append(notes, b.refusedNote(b.story.Len()+1, b.story.Fault))
	}
	return b.legend(b.stage.legendKeys(), strings.Join(notes, " "))
}

// draw returns a shot with its caption, in the groups that scripts look for:
// a crossing holds the state that it leads to.
func (b *storyboard) draw(shot shot) block {
	frame := scene.Rect{Max: b.stage.extent()}.Add(scene.Pt(0, b.caption))
	if shot.skipped > 0 {
		text := fmt.Sprintf("%s to %s left out", diagram.Thousands(shot.number-shot.skipped+1), diagram.Thousands(shot.number))
		note := b.lines(b.balanced(text, plain, frame.Width()-em), plain, b.theme.note, scene.Middle)
		gap := block{items: []scene.Item{&scene.Box{Rect: frame, Radius: boxRadius, Style: b.theme.states[diagram.Unreachable].box}}}
		gap.add(note, frame.Center().Sub(note.size.Mul(0.5)))
		return gap
	}
	caption := b.drawCaption(shot)
	scenery := transformed(b.stage.scenery(shot), frame.Min, 1)
	traffic := append(transformed(b.stage.traffic(shot), frame.Min, 1),
		transformed(caption.items, scene.Pt(0, b.caption-caption.size.Y-0.3*em), 1)...)
	if shot.refused || shot.crossing == nil && shot.number > 0 || len(b.story.Path) == 0 {
		return block{items: append(scenery, traffic...)}
	}
	id := b.story.Path[shot.number]
	distance, _ := b.sel.Graph.Distance(id)
	state := stateGroup(&diagram.State{ID: int(id), Role: diagram.Path, Distance: distance}, stateLook{role: diagram.Path})
	state.Add(scenery...)
	if shot.crossing == nil {
		state.Add(traffic...)
		return block{items: []scene.Item{state}}
	}
	crossing := crossingGroup(&diagram.Crossing{Source: int(b.story.Path[shot.number-1]), Target: int(id)}, crossingLook{role: diagram.Path})
	crossing.Add(traffic...)
	return block{items: []scene.Item{state, crossing}}
}

// drawCaption numbers a crossing and says it in the longest wording that fits.
func (b *storyboard) drawCaption(shot shot) block {
	p, width := b.sel.Puzzle, b.stage.extent().X
	switch {
	case shot.skipped > 0:
		return block{}
	case shot.crossing == nil && shot.number == 0:
		return b.paragraph("start", bold, b.theme.text, width)
	case shot.crossing == nil && p.IsGoal(shot.state) && b.compact:
		return b.paragraph("goal", bold, b.theme.text, width)
	case shot.crossing == nil && p.IsGoal(shot.state):
		return b.paragraph("goal, after "+p.Quantity(shot.elapsed), bold, b.theme.text, width)
	case shot.crossing == nil:
		return b.paragraph("not at the goal", bold, b.theme.warning, width)
	}
	style, number := b.theme.states[diagram.Path], strconv.Itoa(shot.number)
	if shot.refused {
		style.badge = fill("refused badge", b.theme.alert)
	}
	indent := b.badgeWidth(number)
	caption := block{items: b.distanceBadge(number, scene.Pt(indent/2, leading/2), style)}
	indent += 0.4 * em
	lines := b.wording(*shot.crossing, width-indent)
	if p.Timed && !shot.refused {
		lines = append(lines, b.fonts.Wrap(fmt.Sprintf("%s, %s in all", p.Quantity(shot.crossing.Cost), shot.elapsed), plain, width-indent)...)
	}
	caption.add(b.lines(lines, plain, b.theme.text, scene.Start), scene.Pt(indent, 0))
	return caption
}

func (b *storyboard) wording(c puzzle.Crossing, width float64) []string {
	direction := " " + b.direction(c)
	wordings := []string{b.p.Words(c.Load) + direction, b.load(c.Load) + direction}
	if b.members != nil || b.compact {
		wordings = wordings[1:]
	}
	if b.byTime() && !b.compact && c.Load.Size() > 1 {
		wordings = slices.Insert(wordings, 0, list(strings.Split(b.all(c.Load), b.separator))+direction)
	}
	if b.compact && len(b.p.Places) > 2 {
		wordings[0] = b.load(c.Load) + " to " + b.p.Places[c.To]
	}
	for _, wording := range wordings {
		if lines := b.fonts.Wrap(wording, plain, width); len(lines) <= 2 {
			return lines
		}
	}
	return b.fonts.Wrap(strconv.Itoa(c.Load.Size())+direction, plain, width)
}
