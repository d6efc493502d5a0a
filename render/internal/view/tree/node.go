package tree

import (
	"slices"
	"strconv"
	"strings"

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
	snug    bool
	size    scene.Point
	foot    float64
	reasons []string // for refusals
	index   map[*model.State]int
}

func newNodePainter(f *view.Figure, form shape, down bool, shown selection) *nodePainter {
	d, untrimmed := f.Diagram, *f
	untrimmed.Page.Trimmed = false // which would widen the boxes, for loads beside them
	np := &nodePainter{Figure: f, trace: d.Trace, down: down, brief: shown.briefly, snug: shown.snug, index: map[*model.State]int{}}
	np.boxes = picture.NewBoxes(&untrimmed, form.Form, d.Names, d.States).WithAxis(d.States)
	np.size = np.boxes.Size.Sub(scene.Pt(form.squeeze, 0))
	for i := range d.States {
		n := &np.trace.Nodes[i]
		if costs := np.costs(n); costs != "" {
			np.foot, np.size.X = footHeight, max(np.size.X, f.Fonts.Width(costs, canvas.Plain)+0.7*em)
		}
		if np.index[&d.States[i]] = i; n.Fate == model.Refused && !slices.Contains(np.reasons, n.Because) {
			np.reasons = append(np.reasons, n.Because)
		}
	}
	np.size.Y += np.foot
	return np
}

func (np *nodePainter) costs(n *model.TraceNode) string {
	if np.brief && n.Fate != model.Refused {
		return n.G.String() + "+" + n.H
	}
	if np.snug {
		return strings.ReplaceAll(np.Diagram.Costs(n), " ", "")
	}
	return np.Diagram.Costs(n)
}

// markWidth is the width of what stands beside a node: its order, a blank or a cross.
func (np *nodePainter) markWidth(n *model.TraceNode) float64 {
	switch {
	case n.Fate == model.Refused:
		return np.Fonts.Width(np.cross(slices.Index(np.reasons, n.Because)), canvas.Bold) + 0.3*em
	case np.Request.Blank.Order && n.Fate != model.Repeat:
		return max(blankWidth, picture.BadgeWidth(np.Figure, strconv.Itoa(len(np.trace.Steps))))
	case n.Fate == model.Expanded:
		return picture.BadgeWidth(np.Figure, strconv.Itoa(n.Left))
	}
	return 0
}

// mark is the room of a node's mark: on a side of its box, clear of the lines.
func (np *nodePainter) mark(n *model.TraceNode, box scene.Rect) scene.Rect {
	width := np.markWidth(n)
	if n.Goal {
		box = box.Grow(canvas.GoalRing)
	}
	switch {
	case width == 0:
		return scene.Rect{}
	case np.down && !np.marksAbove():
		return scene.XYWH(box.Min.X-width+badgeBite, box.Min.Y+0.15*em, width, picture.BadgeHeight)
	}
	return scene.XYWH(box.Min.X+0.3*em, box.Min.Y-picture.BadgeHeight+badgeBite, width, picture.BadgeHeight)
}

// marksAbove reports whether the marks of a tree that grows down stand on their boxes, left of the line.
func (np *nodePainter) marksAbove() bool {
	return np.snug && np.size.X/2 > blankWidth+0.5*em
}

// draw returns the items of one node, its box first.
func (np *nodePainter) draw(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
	n := &np.trace.Nodes[np.index[state]]
	items, upper, bare := []scene.Item{&scene.Box{Rect: box, Radius: canvas.BoxRadius, Style: look.Style.Box}}, box, look
	costs := np.costs(n)
	if costs != "" {
		upper.Max.Y -= np.foot
	}
	bare.NoMarks, bare.NoBadge, bare.NoDistance, bare.Distance = true, true, false, ""
	items = append(items, np.boxes.Draw(state, upper, bare)[1:]...)
	if costs != "" {
		rule := scene.Line(theme.Stroke("box rule", np.Theme.Muted, 0.4), scene.Pt(box.Min.X, upper.Max.Y), scene.Pt(box.Max.X, upper.Max.Y))
		items = append(items, rule, np.Centered(costs, canvas.Plain, look.Style.Text, scene.Pt(box.Center().X, upper.Max.Y+0.39*np.foot)))
	}
	if state.Goal {
		items = append(items, picture.Ring(box, canvas.BoxRadius, look.Style.Box))
	}
	switch mark := np.mark(n, box); {
	case n.Fate == model.Refused:
		items = append(items, np.Centered(np.cross(slices.Index(np.reasons, n.Because)), canvas.Bold, np.Theme.Warning, mark.Center()))
	case look.NoDistance:
		items = append(items, &scene.Box{Rect: mark, Radius: em, Style: np.Theme.Blank})
	case look.Distance != "":
		if np.down { // against the box, even if there is room for a blank
			mark.Min.X = mark.Max.X - picture.BadgeWidth(np.Figure, look.Distance)
		}
		items = append(items, picture.DistanceBadge(np.Figure, look.Distance, mark.Center(), look.Style)...)
	}
	return items
}
