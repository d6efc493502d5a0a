package tree

import (
	"math"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

const (
	nodeGap  = 0.5 * em
	roundGap = 2 * em
	loadGap  = 0.25 * em // around a load
	leastFan = 0.5 * em  // the length over which the lines from a node spread out
	mostFan  = 6 * em
	fanSlope = 0.1 // of that length to their spread
)

// A placing is a tree whose nodes have their places across it. Along it, and in how
// much air, is still open.
type placing struct {
	*nodePainter
	selection
	stacked bool
	cuts    []int  // the depths at which it is folded
	spots   []spot // by index in the trace's nodes
	panels  []canvas.Panel
}

// A spot is a node's place across the tree, and its measures.
type spot struct {
	*model.TraceNode
	placed        float64 // the middle of its box, from Graphviz
	across        float64 // the same in the last layout, with its air
	before, after float64 // how far it reaches from there, with its mark and its load
	ring          float64 // the width of a goal's second outline
	crossing      int     // into it
	load          []string
	loadSize      scene.Point
}

// air is the room that is added between levels, and the factor by which nodes are spread.
type air struct{ along, across float64 }

var tight = air{0, 1}

func (a air) plus(b air) air { return air{a.along + b.along, a.across + b.across} }

func newPlacing(np *nodePainter, shown selection, stacked bool) (*placing, error) {
	p := &placing{nodePainter: np, selection: shown, stacked: stacked, spots: make([]spot, len(np.trace.Nodes))}
	p.panels = append([]canvas.Panel{np.legend(shown)}, np.Request.Room...)
	for i, c := range np.Diagram.Crossings {
		p.spots[c.To].crossing = i
	}
	start := 0.0
	for _, round := range shown.rounds {
		g := graphviz.Graph{Down: true, Straight: true, InOrder: true, NodeGap: nodeGap}
		for k, i := range round {
			n := p.measure(i)
			if g.Nodes = append(g.Nodes, graphviz.Node{Width: n.before + n.after, Height: em}); n.Parent >= 0 {
				g.Edges = append(g.Edges, graphviz.Edge{From: slices.Index(round, n.Parent), To: k})
			}
		}
		placed, err := graphviz.Layout(np.Context, g)
		if err != nil {
			return nil, err
		}
		if stacked || np.Request.Stepwise { // frames show one round at a time
			start = -placed.Width / 2
		}
		for k, i := range round {
			n := &p.spots[i]
			n.placed = start + placed.Nodes[k].X + (n.before-n.after)/2
		}
		start += placed.Width + roundGap
	}
	return p, nil
}

func (p *placing) measure(i int) *spot {
	n := &p.spots[i]
	if n.TraceNode = &p.trace.Nodes[i]; n.Parent >= 0 {
		n.load = []string{p.boxes.SpellLoad(n.Via.Load)}
		n.loadSize = p.boxes.SizeOfLabel(n.load, scene.Font{Size: em, Bold: n.Role == model.Path})
	}
	if n.Goal {
		n.ring = canvas.GoalRing
	}
	if taken := p.taken(n, scene.Around(scene.Point{}, p.size.X, p.size.Y)); p.down {
		n.before, n.after = -taken.Min.X, max(taken.Max.X, n.loadSize.X+loadGap)
	} else {
		n.before, n.after = max(-taken.Min.Y, n.loadSize.Y+loadGap), taken.Max.Y
	}
	return n
}

// taken is the room of a node in its box.
func (p *placing) taken(n *spot, box scene.Rect) scene.Rect {
	return box.Grow(n.ring).Union(p.mark(n.TraceNode, box))
}

// spread moves the nodes of a round apart by a factor, then each parent to the middle of
// its children, and then each only child in line with its parent. Graphviz only makes the
// lines short, which leaves them askew.
func (p *placing) spread(round []int, factor float64) {
	const sweeps, slip = 12, 1.2 * em // a line that is out of true by less looks like a slip
	children := map[int][]int{}
	for _, i := range round {
		n := &p.spots[i]
		n.across, children[n.Parent] = factor*n.placed, append(children[n.Parent], i)
	}
	var rows [][]int
	for row := round[:1]; row != nil; {
		rows, row = append(rows, row), nil
		for _, i := range rows[len(rows)-1] {
			row = append(row, children[i]...)
		}
	}
	for range sweeps {
		for _, row := range slices.Backward(rows) {
			for k, i := range row {
				if own := children[i]; own != nil {
					p.slide(row, k, (p.spots[own[0]].across+p.spots[own[len(own)-1]].across)/2)
				}
			}
		}
	}
	for _, row := range rows[1:] {
		for k, i := range row {
			n := &p.spots[i]
			if above := p.spots[n.Parent].across; len(children[n.Parent]) == 1 || math.Abs(n.across-above) < slip {
				p.slide(row, k, above)
			}
		}
	}
}

// slide moves a node of a row toward a place, as far as its neighbours allow.
func (p *placing) slide(row []int, k int, to float64) {
	n := &p.spots[row[k]]
	if k+1 < len(row) {
		next := &p.spots[row[k+1]]
		to = min(to, next.across-next.before-nodeGap-n.after)
	}
	if k > 0 {
		last := &p.spots[row[k-1]]
		to = max(to, last.across+last.after+nodeGap+n.before)
	}
	n.across = to
}

// point turns a place along and across the tree into one on the page.
func (p *placing) point(along, across float64) scene.Point {
	if p.down {
		return scene.Pt(across, along)
	}
	return scene.Pt(along, across)
}

// along is the part of a size that lies along the tree.
func (p *placing) along(size scene.Point) float64 { return p.point(size.X, size.Y).X }

// A level is where the nodes of one depth lie along the tree. The lines to them
// fan out, and then run straight past their loads.
type level struct {
	fan, straight, start float64
	band                 int // how many folds come before it
}

// bend is the length that a line takes to turn, before it passes its load.
func (a air) bend() float64 { return 0.2*em + 0.4*a.along }

func (p *placing) levels(a air) (levels []level) {
	for _, i := range slices.Concat(p.rounds...) {
		n := &p.spots[i]
		if n.Depth == len(levels) {
			levels = append(levels, level{})
		}
		if n.Parent >= 0 {
			l, spread := &levels[n.Depth], math.Abs(n.across-p.spots[n.Parent].across)
			l.fan = max(l.fan, min(max(leastFan, fanSlope*spread), mostFan)+0.6*a.along)
			l.straight = max(l.straight, a.bend()+p.along(n.loadSize)+1.5*loadGap+n.ring)
		}
	}
	for depth := 1; depth < len(levels); depth++ {
		l, last := &levels[depth], levels[depth-1]
		if l.start, l.band = l.fan+l.straight, last.band; slices.Contains(p.cuts, depth) {
			l.band++
		} else {
			l.start += last.start + p.along(p.size)
		}
	}
	return levels
}

// linkTo returns the line from the start of a level's fan to a node, with its load.
func (p *placing) linkTo(n *spot, at level, shift float64, a air) view.Link {
	across, bend, end := n.across+shift, at.start-at.straight, at.start-n.ring
	aside := p.along(scene.Pt(-n.loadSize.Y/2-0.22*em, n.loadSize.X/2+loadGap)) // above the line, or to its right
	return view.Link{
		Crossing: n.crossing,
		Route: []scene.Point{
			p.point(bend-at.fan, p.spots[n.Parent].across+shift), p.point(bend, across),
			p.point(min(bend+2*a.bend(), end-1), across), p.point(end, across),
		},
		Load: canvas.Label{Lines: n.load, At: p.point(end-loadGap-p.along(n.loadSize)/2, across+aside)},
	}
}

// lay returns the tree with some air, and the room that it takes.
func (p *placing) lay(a air) (*view.Layout, canvas.Outline) {
	for _, round := range p.rounds {
		p.spread(round, a.across)
	}
	l, levels, length := p.boxes.Layout(), p.levels(a), p.along(p.size)
	l.Shape = p.draw
	var taken canvas.Outline
	var faint []view.Link // go under the siblings whose lane they share
	top := 0.0
	for _, round := range p.rounds {
		rows := make([]scene.Rect, len(levels)) // all that leads to each level, so that no panel comes between siblings
		bands := p.bands(round, levels, a)
		for _, i := range round {
			n := &p.spots[i]
			at := levels[n.Depth]
			shift := bands[at.band].shift
			at.start += top
			node := view.Node{State: i, Box: scene.Around(p.point(at.start+length/2, n.across+shift), p.size.X, p.size.Y)}
			room := p.taken(n, node.Box)
			if n.Parent >= 0 {
				link := p.linkTo(n, at, shift, a)
				room = room.Union(scene.Around(link.Load.At, n.loadSize.X, n.loadSize.Y)).Union(scene.Around(link.Route[0], 1, 1))
				if above := levels[n.Depth-1]; above.band < at.band {
					turns := p.wayBack(n.Parent, above.start+length, bands[above.band], bands[at.band])
					link.Route, taken = append(turns, link.Route[1:]...), append(taken, outline(turns)...)
				}
				if slices.Contains(p.cuts, n.Depth) && (n.Fate == model.Repeat || n.Fate == model.Refused) {
					faint = append(faint, link)
				} else {
					l.Links = append(l.Links, link)
				}
			} else if p.trace.Limits != nil {
				lines := []string{p.Say(words.SearchLimit, p.trace.Limits[n.Round])}
				size := p.LabelSize(lines, canvas.Bold)
				node.Tag = canvas.Label{Lines: lines, At: scene.Pt(node.Box.Center().X, room.Min.Y-size.Y/2-loadGap)}
				room = room.Union(scene.Around(node.Tag.At, size.X, size.Y))
			}
			l.Nodes, rows[n.Depth] = append(l.Nodes, node), rows[n.Depth].Union(room)
		}
		taken = append(taken, slices.DeleteFunc(rows, func(row scene.Rect) bool { return row == scene.Rect{} })...)
		if p.stacked {
			top = taken.Bounds().Max.Y + roundGap + canvas.Leading
		}
	}
	l.Links = append(faint, l.Links...)
	return l, taken
}
