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

// A plan is a tree whose nodes have their places across it. Along it, and in how
// much air, is still open.
type plan struct {
	*nodePainter
	selection
	stacked bool
	cuts    []int           // the depths at which it is folded
	placed  map[int]float64 // the middle of each node's box, from Graphviz
	across  map[int]float64 // the same in the last layout, with its air
	reaches map[int][2]float64
	link    map[int]int // the crossing into each node
	panels  []canvas.Panel
}

// air is the room that is added between levels, and the factor by which nodes are spread.
type air struct{ along, across float64 }

var tight = air{0, 1}

func newPlan(s *nodePainter, shown selection, stacked bool) (*plan, error) {
	p := &plan{nodePainter: s, selection: shown, stacked: stacked, placed: map[int]float64{}, across: map[int]float64{}, reaches: map[int][2]float64{}, link: map[int]int{}}
	for i, c := range s.Diagram.Crossings {
		p.link[c.To] = i
	}
	p.panels = append([]canvas.Panel{s.legend(shown)}, s.Request.Room...)
	start := 0.0
	for _, round := range shown.rounds {
		g, local := graphviz.Graph{Down: true, Straight: true, InOrder: true, NodeGap: nodeGap}, map[int]int{}
		for k, i := range round {
			n := &s.trace.Nodes[i]
			before, after := p.measure(i)
			p.reaches[i] = [2]float64{before, after}
			local[i], g.Nodes = k, append(g.Nodes, graphviz.Node{Width: before + after, Height: em})
			if n.Parent >= 0 {
				g.Edges = append(g.Edges, graphviz.Edge{From: local[n.Parent], To: k})
			}
		}
		placed, err := graphviz.Layout(s.Context, g)
		if err != nil {
			return nil, err
		}
		if stacked || s.Request.Stepwise { // frames show one round at a time
			start = -placed.Width / 2
		}
		for k, i := range round {
			before, after := p.reach(i)
			p.placed[i] = start + placed.Nodes[k].X + (before-after)/2
		}
		start += placed.Width + roundGap
	}
	return p, nil
}

// reach is how far a node, its mark and its load reach across the tree from the middle of its box.
func (p *plan) reach(i int) (before, after float64) { return p.reaches[i][0], p.reaches[i][1] }

func (p *plan) measure(i int) (before, after float64) {
	n := &p.trace.Nodes[i]
	taken := p.taken(n, scene.Around(scene.Point{}, p.size.X, p.size.Y))
	if !p.down {
		return max(-taken.Min.Y, p.loadSize(i).Y+loadGap), taken.Max.Y
	}
	return -taken.Min.X, max(taken.Max.X, p.loadSize(i).X+loadGap)
}

// taken is the room of a node in its box.
func (p *plan) taken(n *model.TraceNode, box scene.Rect) scene.Rect {
	if n.Goal {
		return box.Grow(canvas.GoalRing).Union(p.mark(n, box))
	}
	return box.Union(p.mark(n, box))
}

// centre moves each parent to the middle of its children, and then each only child in
// line with its parent. Graphviz only makes the lines short, which leaves them askew.
func (p *plan) centre(round []int) {
	const sweeps = 12
	children := map[int][]int{}
	for _, i := range round[1:] {
		parent := p.trace.Nodes[i].Parent
		children[parent] = append(children[parent], i)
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
					p.slide(row, k, (p.across[own[0]]+p.across[own[len(own)-1]])/2)
				}
			}
		}
	}
	for _, row := range rows[1:] {
		for k, i := range row {
			// A line that is almost straight looks like a slip.
			if parent := p.trace.Nodes[i].Parent; len(children[parent]) == 1 || math.Abs(p.across[i]-p.across[parent]) < 1.2*em {
				p.slide(row, k, p.across[parent])
			}
		}
	}
}

// slide moves a node of a row toward a place, as far as its neighbours allow.
func (p *plan) slide(row []int, k int, to float64) {
	before, after := p.reach(row[k])
	if k+1 < len(row) {
		next, _ := p.reach(row[k+1])
		to = min(to, p.across[row[k+1]]-next-nodeGap-after)
	}
	if k > 0 {
		_, last := p.reach(row[k-1])
		to = max(to, p.across[row[k-1]]+last+nodeGap+before)
	}
	p.across[row[k]] = to
}

func (p *plan) load(i int) []string {
	n := &p.trace.Nodes[i]
	if n.Parent < 0 {
		return nil
	}
	return []string{p.boxes.SpellLoad(n.Via.Load)}
}

func (p *plan) loadSize(i int) scene.Point {
	if p.load(i) == nil {
		return scene.Point{}
	}
	return p.boxes.SizeOfLabel(p.load(i), scene.Font{Size: em, Bold: p.Diagram.States[i].Role == model.Path})
}

// point turns a place along and across the tree into one on the page.
func (p *plan) point(along, across float64) scene.Point {
	if p.down {
		return scene.Pt(across, along)
	}
	return scene.Pt(along, across)
}

// along is the part of a size that lies along the tree.
func (p *plan) along(size scene.Point) float64 { return p.point(size.X, size.Y).X }

// A level is where the nodes of one depth lie along the tree. The lines to them
// fan out, and then run straight past their loads.
type level struct {
	fan, straight, start float64
	band                 int // how many folds come before it
}

// bend is the length that a line takes to turn, before it passes its load.
func (a air) bend() float64 { return 0.2*em + 0.4*a.along }

func (p *plan) levels(a air) (levels []level) {
	for _, round := range p.rounds {
		for _, i := range round {
			n := &p.trace.Nodes[i]
			if n.Depth == len(levels) {
				levels = append(levels, level{})
			}
			if n.Parent >= 0 {
				l, spread := &levels[n.Depth], math.Abs(p.across[i]-p.across[n.Parent])
				l.fan = max(l.fan, min(max(leastFan, fanSlope*spread), mostFan)+0.6*a.along)
				l.straight = max(l.straight, a.bend()+p.along(p.loadSize(i))+1.5*loadGap+p.ring(n))
			}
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

func (p *plan) ring(n *model.TraceNode) float64 {
	if n.Goal {
		return canvas.GoalRing
	}
	return 0
}

// spread gives each node its place across the tree.
func (p *plan) spread(factor float64) {
	for _, round := range p.rounds {
		for _, i := range round {
			p.across[i] = factor * p.placed[i]
		}
		p.centre(round)
	}
}

// linkTo returns the line from the start of a level's fan to a node, with its load.
func (p *plan) linkTo(i int, at level, shift float64, a air) view.Link {
	n, across, bend := &p.trace.Nodes[i], p.across[i]+shift, at.start-at.straight
	link := view.Link{Crossing: p.link[i], Route: []scene.Point{
		p.point(bend-at.fan, p.across[n.Parent]+shift), p.point(bend, across),
		p.point(bend+min(2*a.bend(), at.straight-p.ring(n)-1), across), p.point(at.start-p.ring(n), across),
	}}
	size, middle := p.loadSize(i), at.start-p.ring(n)-loadGap-p.along(p.loadSize(i))/2
	link.Load = canvas.Label{Lines: p.load(i), At: p.point(middle, across+p.along(scene.Pt(-size.Y/2-0.22*em, size.X/2+loadGap)))}
	return link
}

func (p *plan) lay(a air) (*view.Layout, canvas.Outline) {
	p.spread(a.across)
	l, levels, length := p.boxes.Layout(), p.levels(a), p.along(p.size)
	l.Shape = p.draw
	var taken canvas.Outline
	var faint []view.Link // go under the siblings whose lane they share
	top := 0.0
	for _, round := range p.rounds {
		rows := make([]scene.Rect, len(levels)) // all that leads to each level, so that no panel comes between siblings
		bands := p.bands(round, levels, a)
		for _, i := range round {
			n := &p.trace.Nodes[i]
			at := levels[n.Depth]
			shift := bands[at.band].shift
			across := p.across[i] + shift
			at.start += top
			node := view.Node{State: i, Box: scene.Around(p.point(at.start+length/2, across), p.size.X, p.size.Y)}
			room := p.taken(n, node.Box)
			if n.Parent >= 0 {
				link := p.linkTo(i, at, shift, a)
				size := p.loadSize(i)
				room = room.Union(scene.Around(link.Load.At, size.X, size.Y)).Union(scene.Around(link.Route[0], 1, 1))
				if above := levels[n.Depth-1]; above.band < at.band {
					turns := p.wayBack(n.Parent, above.start+length, bands[above.band], bands[at.band])
					link.Route, taken = append(rounded(turns), link.Route[1:]...), append(taken, outline(turns)...)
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
