package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/figure/internal/fold"
	"rivercross/render/figure/internal/room"
	"rivercross/render/internal/scene"
)

// A detail is one step of the ladder while states are boxes: how states,
// crossings and refusals are written, measured but not yet placed.
type detail struct {
	*stencil
	refusals *refusalList
	// worth weighs this step against the size of text: a step worth half as much
	// is taken only if it makes the text twice as large.
	worth float64

	asides    []block     // for each state, its refusals
	loads     [][]string  // for each crossing, its label
	blankSize scene.Point // holds any of those labels, written by hand
}

// renamingMark follows a load that leads to its box only after a renaming.
const renamingMark = "*"

// noLoads is the threshold of role from which no crossing shows its load.
const noLoads = diagram.Path + 1

// details lists the steps that the options allow, the best first.
func (s *sheet) details() []*detail {
	full, brief := newNotation(s.d.Puzzle, false), newNotation(s.d.Puzzle, true)
	shorter := full.ferryman() >= 0 || s.d.Puzzle.Timed
	states := s.d.States
	if s.d.Reached == 0 {
		states = append(slices.Clone(states), diagram.State{State: s.d.Puzzle.Start()})
	}
	var details []*detail
	for _, f := range s.forms() {
		for _, n := range []notation{full, brief} {
			worth := s.formWorth(f)
			if n.brief && !shorter {
				continue
			} else if n.brief {
				worth *= 0.8
			}
			stencils := []*stencil{s.stencil(f, n, states)}
			if s.mayHaveAxis() && !n.p.Timed {
				stencils = append(stencils, stencils[0].withAxis(states))
			}
			for _, t := range stencils {
				for _, r := range s.refusalDetails() {
					details = append(details, s.detail(t, r, worth))
				}
			}
		}
	}
	return details
}

func (s *sheet) formWorth(f form) float64 {
	switch p := s.d.Puzzle; {
	case f == tupleForm && s.page.trimmed && s.fewCounts():
		return 1.15 // as low as a strip, and each count keeps its place
	case f == stripForm && s.page.trimmed:
		return 1.05 // height is what a paper is short of
	case f == stripForm && s.fewAndTimed():
		return 1.3 // with the time, that makes two lines
	case f == tupleForm && len(p.Groups)*(len(p.Places)-1) > 3:
		return 0.35 // a long row of digits is hard to read
	}
	return [...]float64{pictureForm: 1, stripForm: 0.68, tupleForm: 0.58}[f]
}

// fewAndTimed reports whether the puzzle is timed, and its cast reads well on one line.
func (s *sheet) fewAndTimed() bool { return s.d.Puzzle.Timed && len(s.d.Puzzle.Groups) <= 5 }

// banksAsWords reports whether states take one line although the page can grow: the cast is
// a few letters, each one member. Worksheets and Graphviz's engines need the squarer box.
func (s *sheet) banksAsWords() bool {
	if s.d == nil || !s.page.natural() || s.opts.Layout != "" || len(s.opts.Blank) != 0 {
		return false
	}
	p := s.d.Puzzle
	return !p.Timed && len(p.Places) == 2 && len(p.Cast) <= 4 &&
		!slices.ContainsFunc(p.Cast, func(e puzzle.Entry) bool { return e.Family || e.Size > 1 || !isLetter(e.Symbol) })
}

// fewCounts reports whether a state is at most three counts of like members, on two banks.
func (s *sheet) fewCounts() bool {
	p := s.d.Puzzle
	single := func(g puzzle.Group) bool { return g.Count < 2 }
	return len(p.Places) == 2 && len(p.Groups) <= 3 && !slices.ContainsFunc(p.Groups, single)
}

func (s *sheet) forms() []form {
	switch {
	case s.opts.Labels == labelsTuple:
		return []form{tupleForm}
	case s.banksAsWords():
		return []form{stripForm}
	case s.page.natural() && !s.fewAndTimed():
		return []form{pictureForm}
	case s.page.natural(), s.opts.Labels == labelsBanks:
		return []form{pictureForm, stripForm}
	}
	return []form{pictureForm, stripForm, tupleForm}
}

func (s *sheet) detail(t *stencil, refusals refusalDetail, worth float64) *detail {
	d := &detail{stencil: t, refusals: s.refusalList(t.notation, refusals), worth: worth}
	d.worth *= d.refusals.worth()
	for i := range s.d.States {
		d.asides = append(d.asides, d.refusals.beside(i, t.size.X))
	}
	steps := map[[2]int][]string{}
	for i := 1; s.d.Given != nil && i < len(s.d.Path); i++ {
		ends := [2]int{min(s.d.Path[i-1], s.d.Path[i]), max(s.d.Path[i-1], s.d.Path[i])}
		steps[ends] = append(steps[ends], strconv.Itoa(i))
	}
	for _, c := range s.d.Crossings {
		lines := t.crossing(c.Load, c.Cost)
		if s.d.Renames(c) {
			lines[0] += renamingMark
		}
		if numbers := steps[[2]int{min(c.From, c.To), max(c.From, c.To)}]; len(numbers) > 3 {
			lines[0] = fmt.Sprintf("%s,%s,…: %s", numbers[0], numbers[1], lines[0])
		} else if numbers != nil {
			lines[0] = strings.Join(numbers, ",") + ": " + lines[0]
		}
		d.loads = append(d.loads, lines)
		size := s.labelSize(lines, bold).Add(scene.Pt(0.4*em, 0.2*em))
		d.blankSize = scene.Pt(max(d.blankSize.X, size.X), max(d.blankSize.Y, size.Y))
	}
	return d
}

// tag returns the word that marks a state, if any.
func (s *sheet) tag(index int) []string {
	switch state := &s.d.States[index]; {
	case state.Start && state.Goal:
		return []string{"start, goal"}
	case state.Start:
		return []string{"start"}
	case state.Goal && (state.Role == diagram.Path || !s.manyGoals()):
		return []string{"goal"}
	case index == s.d.Closest:
		return []string{"closest"}
	}
	return nil
}

const maxGoalTags = 3

// manyGoals reports whether the goals are left to the legend, but for the plan's.
func (s *sheet) manyGoals() bool {
	goals := 0
	for i := 0; i < len(s.d.States) && goals <= maxGoalTags; i++ {
		if s.d.States[i].Goal {
			goals++
		}
	}
	return goals > maxGoalTags
}

// annexGap parts a box from its tag and from its refusals.
const annexGap = 0.3 * em

// cell returns the room that a state takes, in a chain that runs across or down.
func (d *detail) cell(index int, down bool) fold.Cell {
	cell := fold.Cell{Size: d.size}
	if d.d.States[index].Goal {
		cell.Size = d.size.Add(scene.Pt(2*goalRing, 2*goalRing))
	}
	gap := scene.Pt(0, annexGap)
	if down {
		gap = scene.Pt(2*annexGap, 0)
	}
	if tag := d.tag(index); tag != nil {
		cell.Before = d.labelSize(tag, bold).Add(gap)
	}
	if aside := d.asides[index]; aside.items != nil {
		cell.After = aside.size.Add(gap)
	}
	return cell
}

func (d *detail) cells(p *part, down bool) []fold.Cell {
	cells := make([]fold.Cell, p.len())
	for i := range cells {
		cells[i] = d.cell(p.first+i, down)
	}
	return cells
}

// place puts a state, its tag and its refusals around a centre, and tells the crowd.
func (d *detail) place(index int, centre scene.Point, down bool, crowd *room.Crowd) placedState {
	cell := d.cell(index, down)
	outer := scene.Around(centre, cell.Size.X, cell.Size.Y)
	tag, aside := d.labelSize(d.tag(index), bold), d.asides[index]
	tagAt := scene.Pt(centre.X, outer.Min.Y-cell.Before.Y+tag.Y/2)
	asideAt := scene.Pt(centre.X-aside.size.X/2, outer.Max.Y+annexGap)
	if down {
		tagAt = scene.Pt(outer.Min.X-cell.Before.X+tag.X/2, centre.Y)
		asideAt = scene.Pt(outer.Max.X+2*annexGap, centre.Y-aside.size.Y/2)
	}
	if !down && tag.X > 0 && !crowd.Free(scene.Around(tagAt, em, em/2), -1, 0) {
		tagAt.X = outer.Min.X + tag.X/2 - 0.1*em // an edge comes down to the box
	}
	crowd.AddRect(outer.Grow(0.2 * em))
	if cell.Before != (scene.Point{}) {
		crowd.AddRect(scene.Around(tagAt, tag.X, tag.Y).Grow(0.3 * em))
	}
	if aside.items != nil {
		crowd.AddRect(scene.Rect{Max: aside.size}.Add(asideAt).Grow(0.3 * em))
		crowd.AddRect(scene.XYWH(asideAt.X-0.8*em, asideAt.Y, aside.size.X+1.6*em, aside.size.Y)) // a load must not read on from it
	}
	return placedState{
		index: index, box: scene.Around(centre, d.size.X, d.size.Y),
		tag: label{d.tag(index), tagAt}, refusals: transformed(aside.items, asideAt, 1),
	}
}

// connect adds a crossing to a layout and tells the crowd. An arrow stops short
// of its box, so that all of its head shows.
func (d *detail) connect(l *layout, index int, route []scene.Point, target scene.Rect, crowd *room.Crowd) {
	style := d.theme.crossings[d.d.Crossings[index].Role]
	if style.head.Filled() {
		tip := &route[len(route)-1]
		*tip = tip.Add(room.Outward(target, *tip).Mul(0.18 * em))
		neck := shorten(route, headLength(style))
		crowd.AddLine(index, []scene.Point{neck[len(neck)-1], route[len(route)-1].Lerp(neck[len(neck)-1], 0.5)}, 2*headWing(style))
	}
	for line := range smooth(route, style.line).Polylines(0.2) {
		crowd.AddLine(index, line, style.line.Width+0.4)
	}
	l.crossings = append(l.crossings, placedCrossing{index: index, route: route})
}

// loadSize returns the room that a crossing's label takes.
func (d *detail) loadSize(index int) scene.Point {
	if d.opts.withholds(blankLoads) {
		return d.blankSize
	}
	return d.labelSize(d.loads[index], scene.Font{Size: em, Bold: d.d.Crossings[index].Role == diagram.Path})
}

// label writes the loads of the crossings whose role is at least the given one.
// It returns the room that they take, or false if any found none.
func (d *detail) label(l *layout, least diagram.Role, crowd *room.Crowd) (outline, bool) {
	var taken outline
	for role := noLoads; role > least; role-- {
		for i := range l.crossings {
			c := &l.crossings[i]
			if d.d.Crossings[c.index].Role != role-1 {
				continue
			}
			distance := 0.18 * em
			if style := d.theme.crossings[role-1]; style.head.Filled() {
				distance = headWing(style) + 0.1
			}
			spot, ok := crowd.Beside(c.index, c.route, d.loadSize(c.index), distance)
			if !ok {
				return nil, false
			}
			c.load, taken = label{d.loads[c.index], spot.Center()}, append(taken, spot)
			c.loadRoom = d.loadSize(c.index)
		}
	}
	return taken, true
}

// needs returns the gap between columns that each of a part's labels needs.
func (d *detail) needs(p *part, least diagram.Role, down bool) []float64 {
	needs, air := make([]float64, len(p.crossings)), 0.85*em
	if d.page.natural() {
		air = 1.6 * em // the page can grow
	}
	for i, c := range p.crossings {
		if d.d.Crossings[c].Role < least {
			continue
		}
		size := d.loadSize(c)
		if needs[i] = size.X + air; down {
			needs[i] = size.Y + em
		}
	}
	return needs
}

// lay lays a part's chain out, with loads from a role up. It reports false if
// they do not all find room.
func (d *detail) lay(p *part, chain *fold.Chain, spec fold.Spec, least diagram.Role) (*layout, outline, bool) {
	laid, l := chain.Lay(spec), &layout{shape: d.draw}
	var crowd room.Crowd
	for i, route := range laid.Routes {
		d.connect(l, p.crossings[i], route, laid.Boxes[d.d.Crossings[p.crossings[i]].To-p.first], &crowd)
	}
	for i, box := range laid.Boxes {
		l.states = append(l.states, d.place(p.first+i, box.Center(), spec.Down, &crowd))
	}
	labels, ok := d.label(l, least, &crowd)
	taken := append(outline(laid.Solid), labels...)
	if ok && d.d.States[p.first].Part == 0 {
		taken = d.numberColumns(l, taken, spec)
	}
	return l, taken, ok
}

// spec returns the tightest way to lay a part, unfolded.
func (d *detail) spec(p *part, least diagram.Role, down bool) fold.Spec {
	fan, laneGap := 0.5*em, min(0.55*em, 0.24*d.size.Y)
	if d.page.natural() && down { // the page can grow
		laneGap = 2.5 * em
	} else if d.page.natural() {
		fan = 1.2 * em
	}
	return fold.Spec{
		Folding: fold.Folding{PerRow: p.chain.Len()}, Down: down, Cells: d.cells(p, down),
		Needs: d.needs(p, least, down),
		Gap:   1.9 * em, Fan: fan, LaneGap: laneGap, RowGap: 2.4 * em, Track: 0.35 * em,
	}
}
