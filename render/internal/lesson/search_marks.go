package lesson

import (
	"cmp"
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

// mostOrders is the most numbers on the badge of a state that is expanded again and again.
const mostOrders = 3

// nodeAt returns the node that a state shows at a time: the one being expanded, or else
// the next on the frontier, or else the latest, passing over one that only met the depth limit.
// It is nil if the search has not met the state.
func (s *search) nodeAt(state, time int) (shown *model.TraceNode) {
	for _, i := range s.nodesOf[state] {
		n := &s.Nodes[i]
		switch {
		case n.Born > time || n.Round != s.RoundAt(time) && (s.Stepwise || !s.Tree):
		case n.Fate == model.Expanded && n.Left == time, n.Role == model.Path && time == s.End():
			return n
		case shown == nil || shown.FateAt(time) != model.Waiting && n.FateAt(time) != model.AtLimit:
			shown = n
		}
	}
	return shown
}

// showsCosts reports whether badges have costs. Only frames of the graph need that:
// their captions count the steps, and a tree has room for both.
func (s *search) showsCosts() bool {
	return s.Stepwise && !s.Tree && (s.Ranked != "" || s.Diagram.Puzzle.Timed)
}

func (s *search) cost(n *model.TraceNode) string {
	if s.sums {
		return n.G.String() + "+" + n.H
	}
	return cmp.Or(s.Rank(n), n.G.String())
}

// orders lists when a state was expanded, up to a time.
func (s *search) orders(state, time int) string {
	var numbers []string
	for _, i := range s.nodesOf[state] {
		if n := &s.Nodes[i]; n.FateAt(time) == model.Expanded && (s.Tree || n.Round == s.RoundAt(time)) {
			numbers = append(numbers, strconv.Itoa(n.Left))
		}
	}
	slices.SortFunc(numbers, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	switch {
	case s.Stepwise && len(numbers) > 0:
		return numbers[len(numbers)-1]
	case len(numbers) > mostOrders:
		numbers = append(numbers[:mostOrders-1], "…")
	}
	return strings.Join(numbers, ",")
}

// badges lists the texts for which a view must leave room.
func (s *search) badges() []string {
	texts := []string{strconv.Itoa(len(s.Steps))}
	for state, nodes := range s.nodesOf {
		texts = append(texts, s.orders(state, s.End()))
		for _, i := range nodes {
			if s.showsCosts() {
				texts = append(texts, s.cost(&s.Nodes[i]))
			}
		}
	}
	return texts
}

// fateStyle is how a fate is painted. It is told by weight, fill and dashes, and by colour besides.
func fateStyle(t *theme.Theme, fate model.Fate) theme.StateStyle {
	plain := t.State(theme.Reachable)
	switch fate {
	case model.Expanded:
		return t.State(theme.Explored)
	case model.Found:
		return t.State(theme.Path)
	case model.Waiting:
		plain.Box.Name, plain.Box.Stroke, plain.Box.Width, plain.Badge = "waiting state", t.Ink, 1.7, theme.Fill("waiting badge", t.Ink)
	case model.Repeat:
		return t.State(theme.Unreachable)
	case model.Replaced:
		plain = t.State(theme.Unreachable)
		plain.Box = scene.Style{Name: "replaced state", Fill: t.Paper, Stroke: t.Faint, Width: 1.7} // a waiting one, faded
	case model.Refused:
		plain = t.State(theme.Unreachable)
		plain.Box, plain.Text = scene.Style{Name: "refused state", Fill: t.Paper, Stroke: t.Alert, Width: 0.8, Dash: [2]float64{0.9, 1.3}}, t.Warning
	case model.AtLimit:
	}
	return plain
}

func (s *search) look(dr *view.Drawing, time int) view.Look {
	return view.Look{
		Bare: s.Stepwise,
		Node: func(node *view.Node) view.NodeLook { return s.nodeLook(dr, node.State, time) },
		Link: func(link *view.Link) view.LinkLook { return s.linkLook(dr, &s.Diagram.Crossings[link.Crossing], time) },
	}
}

func (s *search) nodeLook(dr *view.Drawing, state, time int) view.NodeLook {
	n, role := s.nodeAt(state, time), min(s.Diagram.States[state].Role, model.Reachable)
	if n == nil {
		return view.NodeLook{Role: role, Style: dr.Theme.State(view.ThemeRole(role)), NoBadge: true, Hidden: s.Stepwise}
	}
	fate := n.FateAt(time)
	l := view.NodeLook{Role: role, Style: fateStyle(&dr.Theme, fate), Distance: s.orders(state, time), NoRefusals: fate != model.Expanded}
	if l.Data = []scene.Attr{{Key: "fate", Value: fate.String()}}; l.Distance != "" {
		l.Data = append(l.Data, scene.Attr{Key: "order", Value: l.Distance})
	}
	if s.showsCosts() {
		l.Distance = s.cost(n)
	}
	switch l.NoBadge = l.Distance == ""; {
	case time == s.End() && n.Role == model.Path && !s.Request.Blank.Order:
		l.Role, l.Style = model.Path, dr.Theme.State(theme.Path)
	case fate == model.Expanded && n.Left == time:
		l.Style = dr.Theme.State(theme.Frontier)
		l.Style.Box.Width = dr.Theme.State(theme.Path).Box.Width
	}
	return l
}

// line is the style of a role's crossings. A tree needs no arrowheads.
func (s *search) line(t *theme.Theme, role theme.Role) theme.CrossingStyle {
	line := t.Crossing(role)
	if s.Tree {
		line.Head = scene.Style{}
	}
	return line
}

func (s *search) linkLook(dr *view.Drawing, c *model.Crossing, time int) view.LinkLook {
	parent, child := s.nodeAt(c.From, time), s.nodeAt(c.To, time)
	begat := func(a, b *model.TraceNode) bool {
		return a != nil && b != nil && b.Parent >= 0 && s.Nodes[b.Parent].ID == a.ID
	}
	followed := s.Tree || s.orders(c.From, time) != ""
	if !s.Tree && !c.OneWay {
		if followed = followed || s.orders(c.To, time) != ""; begat(child, parent) {
			parent, child = child, parent
		}
	}
	l := view.LinkLook{Role: min(c.Role, model.Reachable), Style: s.line(&dr.Theme, theme.Slower), Hidden: s.Stepwise && (parent == nil || child == nil || !followed)}
	switch {
	case c.Role == model.Path && time == s.End():
		l.Role, l.Style = model.Path, s.line(&dr.Theme, theme.Path)
	case !begat(parent, child) || s.isAside(c.To):
	case child.Born == time:
		now := dr.Theme.State(theme.Frontier).Box.Stroke
		l.Style = theme.Line("new", now, 1.4, false)
	default:
		l.Style = s.line(&dr.Theme, theme.Explored)
	}
	return l
}

// keys explains each mark that is used.
func (s *search) keys() []canvas.Key {
	expanded, unit := fateStyle(&s.Theme, model.Expanded), s.Diagram.Names.Unit(2*puzzle.One)
	var keys []canvas.Key
	if s.Stepwise {
		keys = append(keys, stateKey(s.Theme.State(theme.Frontier), s.Say(words.LegendExpanding)))
	}
	if s.showsCosts() {
		meaning := map[string]string{"f": "f = g + h", "h": "h"}[s.Ranked]
		if s.sums {
			meaning = "g + h"
		}
		keys = append(keys, stateKey(expanded, s.Say(words.LegendExpanded)),
			canvas.Key{Mark: picture.DistanceBadge(&s.Figure, "#", scene.Point{}, expanded), Text: cmp.Or(meaning, s.Say(words.LegendCostSoFar, unit))})
	} else if len(s.Steps) > 0 {
		keys = append(keys, canvas.Key{Mark: picture.DistanceBadge(&s.Figure, "1", scene.Point{}, expanded), Text: s.Say(words.LegendInOrder)})
	}
	keys = append(keys, s.fateKeys()...)
	if s.Goal > 0 && !s.Stepwise { // the last frame's caption names the plan
		keys = append(keys, canvas.LineKey(s.Headed(s.line(&s.Theme, theme.Path), false), s.Say(words.LegendFound)))
	}
	if !s.Tree && !s.Stepwise && slices.ContainsFunc(s.Nodes, func(n model.TraceNode) bool { return n.Parent >= 0 && n.Role != model.Path && n.Fate < model.Repeat }) {
		keys = append(keys, canvas.LineKey(s.Theme.Crossing(theme.Explored), s.Say(words.LegendReachedBy)))
	}
	if !s.Tree && !s.Stepwise && len(s.Diagram.Crossings) >= len(s.Diagram.States) {
		keys = append(keys, canvas.LineKey(s.Theme.Crossing(theme.Slower), s.Say(words.LegendOther)))
	}
	return append(keys, canvas.TextKeys(s.Rules...)...)
}

// fateKeys explains the fates that can be seen. A tree, which may leave rounds out, explains its own leaves.
func (s *search) fateKeys() (keys []canvas.Key) {
	seen := map[model.Fate]bool{model.Waiting: s.Stepwise}
	for state := range s.nodesOf {
		if n := s.nodeAt(state, s.End()); s.Tree {
			seen[s.Nodes[state].Fate] = true
		} else if n != nil {
			seen[n.Fate] = true
		}
	}
	explain := func(fate model.Fate, meaning words.Phrase) {
		if seen[fate] {
			keys = append(keys, stateKey(fateStyle(&s.Theme, fate), s.Say(meaning)))
		}
	}
	explain(model.Waiting, words.LegendWaiting)
	if !s.Tree {
		explain(model.AtLimit, words.LegendAtLimit)
	}
	explain(model.Replaced, words.LegendReplaced)
	return keys
}
