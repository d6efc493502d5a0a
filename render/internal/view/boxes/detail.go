package boxes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/fold"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// A detail is one choice of how much the boxes say: how states, crossings and
// refusals are written, measured but not yet placed.
type detail struct {
	*picture.Boxes
	refusals *refusalList
	worth    float64 // see weights.go
	scale    float64 // of its text
	cutOff   *detail // for the states that are cut off from the start and the goal; it may be this one

	asides    []canvas.Block // for each state, its refusals
	loads     [][]string     // for each crossing, its label
	loadSizes []scene.Point  // and the room that it takes
}

// renamingMark follows a load that leads to its box only after a renaming.
const renamingMark = "*"

// noLoads is above every role: as the least that shows its load, it means that none does.
const noLoads = model.Path + 1

// details lists the choices that the request allows.
func details(f *view.Figure) []*detail {
	states := f.Diagram.States
	if f.Diagram.Reached == 0 {
		states = append(slices.Clone(states), model.State{State: f.Diagram.Puzzle.Start()})
	}
	var details []*detail
	for _, form := range forms(f, states) {
		for _, n := range notations(f, form.form) {
			worth := form.worth
			if n.IsBrief() {
				worth *= worthBrief
			}
			painters := []*picture.Boxes{picture.NewBoxes(f, form.form, n, states)}
			if mayHaveAxis(f) && !f.Diagram.Puzzle.Timed {
				painters = append(painters, painters[0].WithAxis(states))
			}
			for _, painter := range painters {
				for _, r := range refusalDetails(f) {
					details = append(details, newDetail(f, painter, r, worth).withCutOffs()...)
				}
			}
		}
	}
	return details
}

// notations returns the figure's notation, and its brief one if that has shorter labels.
func notations(f *view.Figure, form picture.Form) []*notation.Notation {
	full := f.Diagram.Names
	if f.Diagram.Puzzle.Timed || full.Ferryman() >= 0 && form != picture.TokenBanks {
		return []*notation.Notation{full, full.Brief()}
	}
	return []*notation.Notation{full}
}

func newDetail(f *view.Figure, painter *picture.Boxes, refusals refusalDetail, worth float64) *detail {
	d := &detail{Boxes: painter, refusals: newRefusalList(painter, refusals), worth: worth, scale: 1}
	d.cutOff = d
	d.worth *= d.refusals.worth()
	for i := range f.Diagram.States {
		d.asides = append(d.asides, d.refusals.beside(i, painter.Size.X))
	}
	for _, c := range f.Diagram.Crossings {
		lines := f.Diagram.Names.Crossing(c.Load, c.Cost)
		if lines[0] = painter.SpellLoad(c.Load); d.costOnly(c) {
			lines = painter.Names.Crossing(c.Load, c.Cost)
		} else if len(lines) > 1 && painter.Names.IsBrief() { // its cost reads as the others' do
			lines[1] = painter.Names.Crossing(c.Load, c.Cost)[0]
		}
		if blank := f.Request.Blank; blank.States || blank.Loads {
			lines = lines[:1] // the cost follows from the load
		}
		if f.Diagram.Renames(c) {
			lines[0] += renamingMark
		}
		if numbers := stepsAlong(f.Diagram, c); len(numbers) > 3 {
			lines[0] = fmt.Sprintf("%s,%s,…: %s", numbers[0], numbers[1], lines[0])
		} else if numbers != nil {
			lines[0] = strings.Join(numbers, ",") + ": " + lines[0]
		}
		font := scene.Font{Size: em, Bold: c.Role == model.Path || f.Request.Blank.Loads}
		d.loads, d.loadSizes = append(d.loads, lines), append(d.loadSizes, painter.SizeOfLabel(lines, font))
	}
	if f.Request.Blank.Loads { // each blank holds any of them, written by hand
		var blank scene.Point
		for _, size := range d.loadSizes {
			blank = blank.Max(size.Add(scene.Pt(0.4*em, 0.2*em)))
		}
		d.loadSizes = slices.Repeat([]scene.Point{blank}, len(d.loads))
	}
	return d
}

// costOnly reports whether a crossing's label is just its cost. A plan keeps its loads if dots could show them.
func (d *detail) costOnly(c model.Crossing) bool {
	return d.Diagram.Puzzle.Timed && d.Names.IsBrief() && (c.Role < model.Path || !dotsWillDo(d.Figure))
}

// stepsAlong numbers the steps of a given plan that take a crossing.
func stepsAlong(d *model.Diagram, c model.Crossing) (numbers []string) {
	for step := 1; d.Given != nil && step < len(d.Path); step++ {
		if from, to := d.Path[step-1], d.Path[step]; from == c.From && to == c.To || !c.OneWay && from == c.To && to == c.From {
			numbers = append(numbers, strconv.Itoa(step))
		}
	}
	return numbers
}

// annexGap parts a box from its tag and from its refusals.
const annexGap = 0.3 * em

// cell returns the room that a state takes, in a chain that runs across or down.
func (d *detail) cell(index int, down bool) fold.Cell {
	cell := fold.Cell{Size: d.Size}
	if d.Diagram.States[index].Goal {
		cell.Size = d.Size.Add(scene.Pt(2*canvas.GoalRing, 2*canvas.GoalRing))
	}
	gap := scene.Pt(0, annexGap)
	if down {
		gap = scene.Pt(2*annexGap, 0)
	}
	if tag := d.Tag(index); tag != nil {
		cell.Before = d.LabelSize(tag, canvas.Bold).Add(gap)
	}
	if aside := d.asides[index]; aside.Items != nil {
		cell.After = aside.Size.Add(gap)
	}
	return cell
}

// place puts a state, its tag and its refusals around a centre, and tells the crowd.
func (d *detail) place(index int, centre scene.Point, down bool, crowd *room.Crowd) view.Node {
	cell := d.cell(index, down)
	outer := scene.Around(centre, cell.Size.X, cell.Size.Y)
	tag, aside := d.LabelSize(d.Tag(index), canvas.Bold), d.asides[index]
	tagAt := scene.Pt(centre.X, outer.Min.Y-cell.Before.Y+tag.Y/2)
	asideAt := scene.Pt(centre.X-aside.Size.X/2, outer.Max.Y+annexGap)
	if down {
		tagAt = scene.Pt(outer.Min.X-cell.Before.X+tag.X/2, centre.Y)
		asideAt = scene.Pt(outer.Max.X+2*annexGap, centre.Y-aside.Size.Y/2)
	}
	if !down && tag.X > 0 && !crowd.Free(scene.Around(tagAt, em, em/2), -1, 0) {
		tagAt.X = outer.Min.X + tag.X/2 - 0.1*em // an edge comes down to the box
	}
	crowd.AddRect(outer.Grow(0.2 * em))
	if cell.Before != (scene.Point{}) {
		crowd.AddRect(scene.Around(tagAt, tag.X, tag.Y).Grow(0.3 * em))
	}
	if aside.Items != nil {
		crowd.AddRect(scene.Rect{Max: aside.Size}.Add(asideAt).Grow(0.45 * em))
		crowd.AddRect(scene.XYWH(asideAt.X-em, asideAt.Y, aside.Size.X+2*em, aside.Size.Y)) // a load must not read on from it
	}
	return view.Node{
		State: index, Box: scene.Around(centre, d.Size.X, d.Size.Y),
		Tag: canvas.Label{Lines: d.Tag(index), At: tagAt}, Refusals: canvas.Transformed(aside.Items, asideAt, 1),
	}
}

// connect adds a crossing to a layout and tells the crowd. An arrow stops short
// of its box, so that all of its head shows.
func (d *detail) connect(l *view.Layout, index int, route []scene.Point, target scene.Rect, crowd *room.Crowd) {
	style := d.lineStyle(index)
	if style.Head.Filled() {
		tip := &route[len(route)-1]
		*tip = tip.Add(room.Outward(target, *tip).Mul(0.18 * em))
		neck := canvas.Shorten(route, canvas.HeadLength(style))
		crowd.AddLine(index, []scene.Point{neck[len(neck)-1], route[len(route)-1].Lerp(neck[len(neck)-1], 0.5)}, 2*canvas.HeadWing(style))
	}
	for line := range canvas.Smooth(route, style.Line).Polylines(0.2) {
		crowd.AddLine(index, line, style.Line.Width+0.4)
	}
	l.Links = append(l.Links, view.Link{Crossing: index, Route: route})
}

// lineStyle is the style for which a crossing is given room.
func (d *detail) lineStyle(index int) theme.CrossingStyle {
	c := &d.Diagram.Crossings[index]
	return d.Headed(d.Theme.Crossing(view.ThemeRole(c.Role)), c.OneWay)
}

// loadSize returns the room that a crossing's label takes.
func (d *detail) loadSize(index int) scene.Point { return d.loadSizes[index].Mul(d.scale) }

// label writes the loads of the crossings whose role is at least the given one.
// It returns the room that they and any signs take, or false if any found none.
func (d *detail) label(l *view.Layout, least model.Role, crowd *room.Crowd) (canvas.Outline, bool) {
	taken := d.RoomOfSigns(l)
	for _, sign := range taken {
		crowd.AddRect(sign)
	}
	for _, role := range []model.Role{model.Path, model.Optimal, model.Reachable, model.Unreachable} {
		for i := range l.Links {
			c := &l.Links[i]
			if role < least || d.Diagram.Crossings[c.Crossing].Role != role {
				continue
			}
			distance := 0.18 * em
			if style := d.lineStyle(c.Crossing); style.Head.Filled() {
				distance = canvas.HeadWing(style) + 0.1
			}
			beside := crowd.ClearlyBeside
			if role >= model.Optimal {
				beside = crowd.Beside
			}
			spot, ok := beside(c.Crossing, c.Route, d.loadSize(c.Crossing), distance)
			if !ok {
				return nil, false
			}
			c.Load, taken = canvas.Label{Lines: d.loads[c.Crossing], At: spot.Center()}, append(taken, spot)
			c.LoadRoom = d.loadSize(c.Crossing)
		}
	}
	return taken, true
}

// lay lays a part's chain out, with loads from a role up. It reports false if
// they do not all find room.
func (d *detail) lay(p *part, chain *fold.Chain, spec fold.Spec, least model.Role) (*view.Layout, canvas.Outline, bool) {
	laid, l := chain.Lay(spec), d.layout()
	var crowd room.Crowd
	for i, route := range laid.Routes {
		d.connect(l, p.crossings[i], route, laid.Boxes[d.Diagram.Crossings[p.crossings[i]].To-p.first], &crowd)
	}
	for i, box := range laid.Boxes {
		l.Nodes = append(l.Nodes, d.place(p.first+i, box.Center(), spec.Down, &crowd))
	}
	labels, ok := d.label(l, least, &crowd)
	taken := append(canvas.Outline(laid.Solid), labels...)
	if ok && d.Diagram.States[p.first].Part == 0 {
		corner := scene.Rect{Min: taken.Bounds().Min, Max: laid.Boxes[0].Max} // no panel is read before the start
		taken = d.numberColumns(l, append(taken, corner), spec)
	}
	return l, taken, ok
}
