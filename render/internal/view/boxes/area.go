package boxes

import (
	"cmp"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/fold"
	"rivercross/render/internal/model"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

const (
	pieceGap       = 0.7 * em
	partGap        = 1.5 * em // between pieces with crossings, so that they do not seem joined
	counterpartGap = 4.8 * em // between the columns of a goal's part that stands under the start's
	foldedAfter    = 8        // columns for each row that an unreachable part may be folded into
)

// An area is a captioned frame around unreachable parts, in each shape it can take.
type area []piece

// A piece is a layout with its top left corner at the origin.
type piece struct {
	*view.Layout
	size  scene.Point
	taken canvas.Outline
}

// add puts a copy of another piece into p, and grows p to hold it.
func (p *piece) add(other piece, at scene.Point) {
	p.Merge(other.Layout, at)
	p.size = scene.Pt(max(p.size.X, at.X+other.size.X), max(p.size.Y, at.Y+other.size.Y))
	for _, r := range other.taken {
		p.taken = append(p.taken, r.Add(at))
	}
}

// panel returns the area's sizes, for arranging.
func (a area) panel() canvas.Panel {
	shapes := make(canvas.Panel, len(a))
	for i, shape := range a {
		shapes[i].Size = shape.size
	}
	return shapes
}

// areas frames the unreachable parts: those with a goal apart from the rest, if
// that is why there is no solution. The rest may shrink, so as not to
// outweigh that argument. It reports false if loads find no room.
func (d *detail) areas(parts []*part, least model.Role) ([]area, bool) {
	goals := 0
	for d.Diagram.Impossible() && goals < len(parts) && d.Diagram.States[parts[goals].first].GoalPart {
		goals++
	}
	var areas []area
	for i, group := range [][]*part{parts[:goals], parts[goals:]} {
		if len(group) == 0 {
			continue
		}
		shown := d
		if i == 1 {
			if shown = d.cutOff; shown.isDots() {
				least = noLoads
			}
		}
		a := shown.area(group, least, d.caption(group, i == 0, goals > 0))
		if shown != d && !shown.isDots() {
			a = slices.DeleteFunc(a, d.outweighedBy)
		}
		if len(a) == 0 {
			return nil, false
		}
		areas = append(areas, a)
	}
	return areas, true
}

func (d *detail) caption(parts []*part, goals, others bool) string {
	count := parts[len(parts)-1].end - parts[0].first
	switch {
	case goals && count == 1:
		return d.Say(words.AreaGoal)
	case goals:
		return d.Say(words.AreaGoalPart, d.Diagram.Nodes(count))
	case others && d.Diagram.Inbound == 0:
		return d.Say(words.AreaCutOff, d.Diagram.Nodes(count))
	}
	return d.Say(words.AreaUnreachable, d.Diagram.Nodes(count))
}

// area shelves the parts to several widths, running across and running down.
func (d *detail) area(parts []*part, least model.Role, caption string) area {
	choices := make([][]piece, len(parts))
	var widths []float64
	for i, p := range parts {
		if choices[i] = d.pieces(p, least); len(choices[i]) == 0 {
			return nil
		}
	}
	for _, first := range choices[0] {
		widths = append(widths, first.size.X, 2*first.size.X+partGap)
	}
	for n := 1; n <= len(parts); n = max(n+1, n*5/4) {
		shelves := (len(parts) + n - 1) / n
		even := (len(parts) + shelves - 1) / shelves
		widths = append(widths, float64(even)*(d.Size.X+pieceGap)+2*canvas.GoalRing)
	}
	if len(parts) > 1 {
		widths = append(widths, widths[0]+widths[len(widths)-1])
	}
	var shapes area
	for _, width := range slices.Compact(widths) {
		shape := d.framed(shelve(choices, width), caption)
		if !slices.ContainsFunc(shapes, func(other piece) bool { return other.size == shape.size }) {
			shapes = append(shapes, shape)
		}
	}
	later := shapes
	if len(parts) == 1 {
		later = shapes[1:]
	}
	slices.SortStableFunc(later, func(a, b piece) int { return cmp.Compare(a.size.X*a.size.Y, b.size.X*b.size.Y) })
	return shapes
}

// pieces lays one part out in several ways, the plainest first.
func (d *detail) pieces(p *part, least model.Role) []piece {
	if p.len() == 1 {
		cell := d.cell(p.first, false)
		size := scene.Pt(max(cell.Size.X, cell.Before.X), cell.Before.Y+cell.Size.Y)
		state := d.place(p.first, scene.Pt(size.X/2, size.Y-cell.Size.Y/2), false, &room.Crowd{})
		return []piece{{&view.Layout{Nodes: []view.Node{state}}, size, canvas.Outline{{Max: size}}}}
	}
	var pieces []piece
	hung := p.chain.Hung()
	add := func(spec fold.Spec) {
		chain := p.chain
		if hung.Size(spec).Len() < chain.Size(spec).Len()-1 {
			chain = hung
		}
		for opening := range openings {
			if l, taken, ok := d.lay(p, chain, spec, least); ok {
				bounds, moved := taken.Bounds(), piece{Layout: &view.Layout{}}
				moved.add(piece{l, bounds.Max, taken}, bounds.Min.Mul(-1))
				pieces = append(pieces, moved)
				return
			}
			open(&spec, opening)
		}
	}
	if airy := d.spec(p, least, false); d.Diagram.States[p.first].GoalPart && d.Diagram.Impossible() && p.chain.Len() <= 2*foldedAfter {
		airy.Gap = counterpartGap
		add(airy)
	}
	for _, down := range []bool{false, true} {
		spec := d.spec(p, least, down)
		spec.Gap = min(slices.Max(append(spec.Needs, spec.Gap)), 3*em)
		for _, spec.Folding = range p.chain.Foldings(1+p.chain.Len()/foldedAfter, 3) {
			add(spec)
		}
	}
	return pieces
}

// shelve sets one way of each part on shelves of a width: the lowest way that
// fits it, or else the narrowest.
func shelve(choices [][]piece, width float64) piece {
	gap := pieceGap
	if len(choices[0][0].Links) > 0 {
		gap = partGap
	}
	all := piece{Layout: &view.Layout{}}
	var shelf []piece
	var used, top, height float64
	flush := func() {
		used = 0
		for _, p := range shelf {
			all.add(p, scene.Pt(used, top+height-p.size.Y))
			used += p.size.X + gap
		}
		shelf, used, top, height = nil, 0, top+height+gap, 0
	}
	for _, ways := range choices {
		p := slices.MinFunc(ways, func(a, b piece) int {
			return cmp.Or(cmp.Compare(max(a.size.X, width), max(b.size.X, width)), cmp.Compare(a.size.Y, b.size.Y))
		})
		if used > 0 && used+p.size.X > width+1e-6 {
			flush()
		}
		shelf, used, height = append(shelf, p), used+p.size.X+gap, max(height, p.size.Y)
	}
	flush()
	return all
}

// framed puts a frame round some content, with a caption in its top left corner.
func (d *detail) framed(content piece, caption string) piece {
	words := d.Lines(d.Balanced(caption, canvas.Plain, max(content.size.X, 9*em)), canvas.Plain, d.Theme.Note, scene.Start)
	at := scene.Pt(canvas.AreaPadding+max(0, words.Size.X-content.size.X)/2, canvas.AreaPadding)
	for _, r := range content.taken {
		if r.Min.X < words.Size.X+em {
			at.Y = max(at.Y, words.Size.Y+canvas.AreaPadding-r.Min.Y)
		}
	}
	all := piece{Layout: &view.Layout{}}
	all.add(content, at)
	all.size = scene.Pt(max(content.size.X, words.Size.X)+2*canvas.AreaPadding, all.size.Y+canvas.AreaPadding)
	all.Backdrop = append(canvas.Transformed(words.Items, scene.Pt(canvas.AreaPadding, canvas.AreaPadding/2), 1),
		&scene.Box{Rect: scene.Rect{Max: all.size}, Radius: canvas.BoxRadius + canvas.AreaPadding/2, Style: d.Theme.Rule})
	return all
}
