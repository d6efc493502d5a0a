package tree

import (
	"slices"
	"strconv"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	footHeight = 1.4 * em  // of the line of costs
	badgeBite  = 0.06 * em // how far a badge reaches into its box
	blankWidth = 2.2 * em
)

// A nodePainter draws nodes of one size: a state, any costs under it, and a mark beside it.
type nodePainter struct {
	*view.Figure
	trace   *model.Trace
	boxes   *picture.Boxes
	down    bool
	brief   bool // costs are g+h, without their sum
	size    scene.Point
	foot    float64
	reasons []string // for refusals
	index   map[*model.State]int
}

func newNodePainter(f *view.Figure, form picture.Form, down, brief bool) *nodePainter {
	d, untrimmed := f.Diagram, *f
	untrimmed.Page.Trimmed = false // which would widen the boxes, for loads beside them
	s := &nodePainter{Figure: f, trace: d.Trace, down: down, brief: brief, index: map[*model.State]int{}}
	s.boxes = picture.NewBoxes(&untrimmed, form, d.Names, d.States).WithAxis(d.States)
	s.size = s.boxes.Size
	for i := range d.States {
		n := &s.trace.Nodes[i]
		if costs := s.costs(n); costs != "" {
			s.foot, s.size.X = footHeight, max(s.size.X, f.Fonts.Width(costs, canvas.Plain)+0.7*em)
		}
		if s.index[&d.States[i]] = i; n.Fate == model.Refused && !slices.Contains(s.reasons, n.Because) {
			s.reasons = append(s.reasons, n.Because)
		}
	}
	s.size.Y += s.foot
	return s
}

func (s *nodePainter) costs(n *model.TraceNode) string {
	if s.brief && n.Fate != model.Refused {
		return n.G.String() + "+" + n.H
	}
	return s.Diagram.Costs(n)
}

// markWidth is the width of what stands beside a node: its order, a blank or a cross.
func (s *nodePainter) markWidth(n *model.TraceNode) float64 {
	switch {
	case n.Fate == model.Refused:
		return s.Fonts.Width(s.cross(slices.Index(s.reasons, n.Because)), canvas.Bold) + 0.3*em
	case s.Request.Blank.Order && n.Fate != model.Repeat:
		return max(blankWidth, picture.BadgeWidth(s.Figure, strconv.Itoa(len(s.trace.Steps))))
	case n.Fate == model.Expanded:
		return picture.BadgeWidth(s.Figure, strconv.Itoa(n.Left))
	}
	return 0
}

// mark is the room of a node's mark: on the side of its box that no line meets.
func (s *nodePainter) mark(n *model.TraceNode, box scene.Rect) scene.Rect {
	width := s.markWidth(n)
	if n.Goal {
		box = box.Grow(canvas.GoalRing)
	}
	switch {
	case width == 0:
		return scene.Rect{}
	case s.down:
		return scene.XYWH(box.Min.X-width+badgeBite, box.Min.Y+0.15*em, width, picture.BadgeHeight)
	}
	return scene.XYWH(box.Min.X+0.3*em, box.Min.Y-picture.BadgeHeight+badgeBite, width, picture.BadgeHeight)
}

// draw returns the items of one node, its box first.
func (s *nodePainter) draw(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
	n := &s.trace.Nodes[s.index[state]]
	items, upper, bare := []scene.Item{&scene.Box{Rect: box, Radius: canvas.BoxRadius, Style: look.Style.Box}}, box, look
	costs := s.costs(n)
	if costs != "" {
		upper.Max.Y -= s.foot
	}
	bare.NoMarks, bare.NoBadge, bare.NoDistance, bare.Distance = true, true, false, ""
	items = append(items, s.boxes.Draw(state, upper, bare)[1:]...)
	if costs != "" {
		rule := scene.Line(theme.Stroke("box rule", s.Theme.Muted, 0.4), scene.Pt(box.Min.X, upper.Max.Y), scene.Pt(box.Max.X, upper.Max.Y))
		items = append(items, rule, s.Centered(costs, canvas.Plain, look.Style.Text, scene.Pt(box.Center().X, upper.Max.Y+0.39*s.foot)))
	}
	if state.Goal {
		items = append(items, picture.Ring(box, canvas.BoxRadius, look.Style.Box))
	}
	switch mark := s.mark(n, box); {
	case n.Fate == model.Refused:
		items = append(items, s.Centered(s.cross(slices.Index(s.reasons, n.Because)), canvas.Bold, s.Theme.Warning, mark.Center()))
	case look.NoDistance:
		items = append(items, &scene.Box{Rect: mark, Radius: em, Style: s.Theme.Blank})
	case look.Distance != "":
		if s.down { // against the box, even if there is room for a blank
			mark.Min.X = mark.Max.X - picture.BadgeWidth(s.Figure, look.Distance)
		}
		items = append(items, picture.DistanceBadge(s.Figure, look.Distance, mark.Center(), look.Style)...)
	}
	return items
}
