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
	pieceGap    = 0.7 * em
	partGap     = 1.5 * em // between pieces with crossings, so that they do not seem joined
	shelfStep   = 1.15     // from one width of shelf that is tried to the next
	foldedAfter = 8        // columns for each row that an unreachable part may be folded into
)

// A way is how a part may run.
type way int

const (
	eitherWay way = iota
	across
	downward
)

func (w way) downs() []bool { return [...][]bool{{false, true}, {false}, {true}}[w] }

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
	p.size = p.size.Max(at.Add(other.size))
	for _, r := range other.taken {
		p.taken = append(p.taken, r.Add(at))
	}
}

// areas frames the unreachable parts: those with a goal apart from the rest, if
// that is why there is no solution. The rest may shrink, so as not to
// outweigh that argument. It reports false if loads find no room.
func (d *detail) areas(parts []*part, least model.Role, goalsRun way) ([]area, bool) {
	goals := 0
	for d.Diagram.Impossible() && goals < len(parts) && d.Diagram.States[parts[goals].first].GoalPart {
		goals++
	}
	var areas []area
	for i, group := range [][]*part{parts[:goals], parts[goals:]} {
		if len(group) == 0 {
			continue
		}
		shown, runs := d, goalsRun
		if i == 1 {
			if shown, runs = d.cutOff, eitherWay; shown.isDots() {
				least = noLoads
			}
		}
		a := shown.area(group, least, runs, d.caption(group, i == 0, goals > 0))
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

// area shelves the parts to several widths.
func (d *detail) area(parts []*part, least model.Role, runs way, caption string) area {
	choices := make([][]piece, len(parts))
	var widths []float64
	var total float64
	for i, p := range parts {
		if choices[i] = d.pieces(p, least, runs); len(choices[i]) == 0 {
			return nil
		}
		total += choices[i][0].size.X + partGap
	}
	for _, way := range choices[0] {
		widths = append(widths, way.size.X)
	}
	for width := slices.Min(widths); len(parts) > 1 && width < shelfStep*total; width *= shelfStep {
		widths = append(widths, width)
	}
	var shapes area
	for _, width := range widths {
		shapes = append(shapes, d.framed(shelve(choices, width), caption))
	}
	plainest := 0 // a lone part keeps its first way ahead of smaller ones
	if len(parts) == 1 {
		plainest = 1
	}
	slices.SortStableFunc(shapes[plainest:], func(a, b piece) int { return cmp.Compare(a.size.X*a.size.Y, b.size.X*b.size.Y) })
	var useful area
	for _, shape := range shapes {
		if !slices.ContainsFunc(useful, func(other piece) bool { return other.size.X <= shape.size.X && other.size.Y <= shape.size.Y }) {
			useful = append(useful, shape)
		}
	}
	return useful
}

// pieces lays one part out in several ways, the plainest first.
func (d *detail) pieces(p *part, least model.Role, runs way) []piece {
	if p.len() == 1 {
		cell := d.cell(p.first, false)
		size := scene.Pt(max(cell.Size.X, cell.Before.X), cell.Before.Y+cell.Size.Y)
		state := d.place(p.first, scene.Pt(size.X/2, size.Y-cell.Size.Y/2), false, &room.Crowd{})
		return []piece{{&view.Layout{Nodes: []view.Node{state}}, size, canvas.Outline{{Max: size}}}}
	}
	var pieces []piece
	for _, down := range runs.downs() {
		spec := d.spec(p, least, down)
		spec.Gap = min(roomy(spec), 3*em)
		for _, spec.Folding = range p.chain.Foldings(1+p.chain.Len()/foldedAfter, 3) {
			chain := p.chain
			if hung := chain.Hung(); hung.Size(spec).Len() < chain.Size(spec).Len()-1 {
				chain = hung
			}
			pieces = append(pieces, d.piece(p, chain, spec, least)...)
		}
	}
	return pieces
}

// piece lays a part out with the least gaps in which its loads find room, if there are any.
func (d *detail) piece(p *part, chain *fold.Chain, spec fold.Spec, least model.Role) []piece {
	for spec := range d.openings(spec) {
		if l, taken, ok := d.lay(p, chain, spec, least); ok {
			bounds, moved := taken.Bounds(), piece{Layout: &view.Layout{}}
			moved.add(piece{l, bounds.Max, taken}, bounds.Min.Mul(-1))
			return []piece{moved}
		}
	}
	return nil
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
	text := d.Lines(d.Balanced(caption, canvas.Plain, max(content.size.X, 9*em)), canvas.Plain, d.Theme.Note, scene.Start)
	at := scene.Pt(canvas.AreaPadding+max(0, text.Size.X-content.size.X)/2, canvas.AreaPadding)
	for _, r := range content.taken {
		if r.Min.X < text.Size.X+em {
			at.Y = max(at.Y, text.Size.Y+canvas.AreaPadding-r.Min.Y)
		}
	}
	all := piece{Layout: &view.Layout{}}
	all.add(content, at)
	all.size = scene.Pt(max(content.size.X, text.Size.X)+2*canvas.AreaPadding, all.size.Y+canvas.AreaPadding)
	all.Backdrop = append(canvas.Transformed(text.Items, scene.Pt(canvas.AreaPadding, canvas.AreaPadding/2), 1),
		&scene.Box{Rect: scene.Rect{Max: all.size}, Radius: canvas.BoxRadius + canvas.AreaPadding/2, Style: d.Theme.Rule})
	return all
}
