package lesson

import (
	"cmp"
	"errors"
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

// A Search shows a diagram's Trace, on the graph or on the tree.
type Search struct {
	view.Figure
	*model.Trace
	draw     view.Func
	tree     bool
	stepwise bool
	sums     bool    // badges have g + h, and not just f
	nodesOf  [][]int // by index in the diagram's states, the nodes that it shows, but for the graph's repeats
}

// NewSearch prepares to draw f's trace with a view of the graph, or of the tree.
func NewSearch(f view.Figure, draw view.Func, tree bool) *Search {
	s := &Search{Figure: f, Trace: f.Diagram.Trace, draw: draw, tree: tree}
	if s.Diagram = unsolved(f.Diagram, f.Request.Refused); tree {
		s.Diagram = f.Diagram.Tree()
	}
	s.Request.HideAnswer, s.Request.NoLineKeys = true, true
	s.nodesOf = make([][]int, len(s.Diagram.States))
	index := map[int]int{}
	for i, state := range s.Diagram.States {
		index[state.ID] = i
	}
	for i, n := range s.Nodes {
		if state, shown := index[n.ID]; tree {
			s.nodesOf[i] = []int{i}
		} else if shown && n.Fate != model.Repeat {
			s.nodesOf[state] = append(s.nodesOf[state], i)
		}
	}
	return s
}

// unsolved returns the diagram without what the search has no way to know.
func unsolved(d *model.Diagram, refusals bool) *model.Diagram {
	bare := *d
	bare.States, bare.Crossings = slices.Clone(d.States), slices.Clone(d.Crossings)
	bare.Given, bare.Reason, bare.Gist, bare.Closest = nil, nil, nil, -1
	for i := range bare.States {
		if bare.States[i].DeadEnd, bare.States[i].Late = false, false; !refusals {
			bare.States[i].Refused = nil
		}
	}
	for i := range bare.Crossings {
		if c := &bare.Crossings[i]; c.Role == model.Optimal {
			c.Role = model.Reachable
		}
	}
	return &bare
}

// Finished draws the search as it ended.
func (s *Search) Finished() ([]*scene.Scene, error) {
	s.Subtitle, s.Request.Keys, s.Request.Badges = s.Diagram.Outcome(), s.keys(), s.badges()
	s.Description = canvas.Sentences(s.Description, s.Subtitle)
	dr, err := s.draw(s.Figure)
	if errors.As(err, new(view.TooLargeError)) && s.Request.Labels == "" { // a view takes more boxes if they are insisted on
		if s.Request.Labels = view.LabelsBanks; s.Diagram.Names.Templated() {
			s.Request.Labels = view.LabelsTuple
		}
		dr, err = s.draw(s.Figure)
	}
	if err != nil {
		return nil, err
	}
	return []*scene.Scene{dr.Painted(s.look(dr, s.End()))}, nil
}

// Worksheet asks for the order of expansion, or gives its key in the same layout.
func (s *Search) Worksheet(filledIn bool) ([]*scene.Scene, error) {
	const writingRoom = "888"
	d, task := s.Diagram, s.Say(words.SearchTask, s.Name)
	for i := range d.States {
		d.States[i].Role = min(d.States[i].Role, model.Reachable)
	}
	for i := range d.Crossings {
		d.Crossings[i].Role = min(d.Crossings[i].Role, model.Reachable)
	}
	s.Title, s.Subtitle = cmp.Or(d.CustomTitle, d.Puzzle.Title), s.Say(words.SheetTask, task)
	s.Description = canvas.Sentences(s.Say(words.SheetDescription, d.Puzzle.Title), s.Subtitle)
	s.Request.Keys, s.Request.Badges = append(s.ruleKeys(), s.defaultKeys()...), append(s.badges(), writingRoom)
	dr, err := s.draw(s.Figure)
	if err != nil {
		return nil, err
	}
	if filledIn {
		dr.LeastHeading, dr.Subtitle = dr.Heading(dr.Arrangement.Width).Size, s.Say(words.SheetKey, task)
		dr.Description = canvas.Sentences(s.Say(words.SheetKeyDescription, d.Puzzle.Title), s.Subtitle)
	}
	answer := s.look(dr, s.End())
	return []*scene.Scene{dr.Painted(view.Look{
		Node: func(node *view.Node) view.NodeLook {
			l := answer.Node(node)
			if s.isAside(node.State) || d.States[node.State].Role == model.Unreachable {
				return l
			}
			blank := view.NodeLook{Role: model.Reachable, Style: dr.Theme.State(theme.Reachable), Secret: true, NoDistance: true}
			if blank.Style.Badge = l.Style.Badge; filledIn {
				blank.Distance, blank.NoDistance, blank.Secret, blank.Data = cmp.Or(l.Distance, "–"), false, false, l.Data
			}
			return blank
		},
		Link: func(link *view.Link) view.LinkLook {
			if c := &d.Crossings[link.Crossing]; s.isAside(c.To) {
				return answer.Link(link)
			}
			return view.LinkLook{Role: model.Reachable, Style: s.line(dr, theme.Reachable), Secret: true}
		},
	})}, nil
}

// defaultKeys gives the rules that a figure leaves unsaid, and an exercise may not.
func (s *Search) defaultKeys() []canvas.Key {
	keys := []canvas.Key{{Text: s.Say(words.SearchTies)}}
	if !s.TestsEarly {
		keys = append(keys, canvas.Key{Text: s.Say(words.SearchOnExpand)})
	}
	if s.tree { // which shows the order of the children
		return keys
	}
	order := words.SearchUsualOrder
	if s.Ordered {
		order = words.SearchOtherOrder
	}
	var names []string
	for group := range s.Diagram.Puzzle.Groups {
		names = append(names, s.Diagram.Names.Member(group))
	}
	return append(keys, canvas.Key{Text: s.Say(order, strings.Join(names, ", "))})
}

// isAside reports whether a state is a node of the tree that never joined the frontier.
func (s *Search) isAside(state int) bool {
	return s.tree && (s.Nodes[state].Fate == model.Repeat || s.Nodes[state].Fate == model.Refused)
}

// nodeAt returns the node that a state shows at a time: the one being expanded, or else
// the next on the frontier, or else the latest. It is nil if the search has not met the state.
func (s *Search) nodeAt(state, time int) (shown *model.TraceNode) {
	for _, i := range s.nodesOf[state] {
		n := &s.Nodes[i]
		switch {
		case n.Born > time || n.Round != s.RoundAt(time) && (s.stepwise || !s.tree):
		case n.Fate == model.Expanded && n.Left == time, n.Role == model.Path && time == s.End():
			return n
		case shown == nil || shown.FateAt(time) != model.Waiting:
			shown = n
		}
	}
	return shown
}

// showsCosts reports whether badges have costs. Only frames of the graph need that:
// their captions count the steps, and a tree has room for both.
func (s *Search) showsCosts() bool {
	return s.stepwise && !s.tree && (s.Ranked != "" || s.Diagram.Puzzle.Timed)
}

func (s *Search) cost(n *model.TraceNode) string {
	if s.sums {
		return n.G.String() + "+" + n.H
	}
	return cmp.Or(s.Rank(n), n.G.String())
}

// orders lists when a state was expanded, up to a time.
func (s *Search) orders(state, time int) string {
	var numbers []string
	for _, i := range s.nodesOf[state] {
		if n := &s.Nodes[i]; n.FateAt(time) == model.Expanded && (s.tree || n.Round == s.RoundAt(time)) {
			numbers = append(numbers, strconv.Itoa(n.Left))
		}
	}
	slices.SortFunc(numbers, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	switch {
	case s.stepwise && len(numbers) > 0:
		return numbers[len(numbers)-1]
	case len(numbers) > mostOrders:
		numbers = append(numbers[:mostOrders-1], "…")
	}
	return strings.Join(numbers, ",")
}

// badges lists the texts for which a view must leave room.
func (s *Search) badges() []string {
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

// style is how a fate is painted. It is told by weight, fill and dashes, and by colour besides.
func style(t *theme.Theme, fate model.Fate) theme.StateStyle {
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
		plain.Box = scene.Style{Name: "replaced state", Fill: t.Shade, Stroke: t.Muted, Width: 0.7}
	case model.Refused:
		plain = t.State(theme.Unreachable)
		plain.Box, plain.Text = scene.Style{Name: "refused state", Fill: t.Paper, Stroke: t.Alert, Width: 0.8, Dash: [2]float64{0.9, 1.3}}, t.Warning
	case model.AtLimit:
	}
	return plain
}

func (s *Search) look(dr *view.Drawing, time int) view.Look {
	return view.Look{
		Bare: s.stepwise,
		Node: func(node *view.Node) view.NodeLook { return s.nodeLook(dr, node.State, time) },
		Link: func(link *view.Link) view.LinkLook { return s.linkLook(dr, &s.Diagram.Crossings[link.Crossing], time) },
	}
}

func (s *Search) nodeLook(dr *view.Drawing, state, time int) view.NodeLook {
	n, role := s.nodeAt(state, time), min(s.Diagram.States[state].Role, model.Reachable)
	if n == nil {
		return view.NodeLook{Role: role, Style: dr.Theme.State(view.ThemeRole(role)), NoBadge: true, Hidden: s.stepwise}
	}
	fate := n.FateAt(time)
	l := view.NodeLook{Role: role, Style: style(&dr.Theme, fate), Distance: s.orders(state, time), NoRefusals: fate != model.Expanded}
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
func (s *Search) line(dr *view.Drawing, role theme.Role) theme.CrossingStyle {
	line := dr.Theme.Crossing(role)
	if s.tree {
		line.Head = scene.Style{}
	}
	return line
}

func (s *Search) linkLook(dr *view.Drawing, c *model.Crossing, time int) view.LinkLook {
	parent, child := s.nodeAt(c.From, time), s.nodeAt(c.To, time)
	begat := func(a, b *model.TraceNode) bool {
		return a != nil && b != nil && b.Parent >= 0 && s.Nodes[b.Parent].ID == a.ID
	}
	followed := s.tree || s.orders(c.From, time) != ""
	if !s.tree && !c.OneWay {
		if followed = followed || s.orders(c.To, time) != ""; begat(child, parent) {
			parent, child = child, parent
		}
	}
	l := view.LinkLook{Role: min(c.Role, model.Reachable), Style: s.line(dr, theme.Slower), Hidden: s.stepwise && (parent == nil || child == nil || !followed)}
	switch {
	case c.Role == model.Path && time == s.End():
		l.Role, l.Style = model.Path, s.line(dr, theme.Path)
	case !begat(parent, child) || s.isAside(c.To):
	case child.Born == time:
		now := dr.Theme.State(theme.Frontier).Box.Stroke
		l.Style = theme.Line("new", now, 1.4, false)
	default:
		l.Style = s.line(dr, theme.Explored)
	}
	return l
}

// keys explains each mark that is used.
func (s *Search) keys() []canvas.Key {
	expanded, unit := style(&s.Theme, model.Expanded), s.Diagram.Names.Unit(2*puzzle.One)
	var keys []canvas.Key
	if s.stepwise {
		keys = append(keys, boxKey(s.Theme.State(theme.Frontier), s.Say(words.LegendExpanding)))
	}
	if s.showsCosts() {
		meaning := map[string]string{"f": "f = g + h", "h": "h"}[s.Ranked]
		if s.sums {
			meaning = "g + h"
		}
		keys = append(keys, boxKey(expanded, s.Say(words.LegendExpanded)),
			canvas.Key{Mark: picture.DistanceBadge(&s.Figure, "#", scene.Point{}, expanded), Text: cmp.Or(meaning, s.Say(words.LegendCostSoFar, unit))})
	} else if len(s.Steps) > 0 {
		keys = append(keys, canvas.Key{Mark: picture.DistanceBadge(&s.Figure, "1", scene.Point{}, expanded), Text: s.Say(words.LegendInOrder)})
	}
	keys = append(keys, s.fateKeys(model.Waiting, model.AtLimit, model.Replaced)...)
	if s.Goal > 0 && !s.stepwise { // the last frame's caption names the plan
		line := s.Theme.Crossing(theme.Path)
		if s.tree {
			line.Head = scene.Style{}
		}
		keys = append(keys, canvas.LineKey(s.Headed(line, false), s.Say(words.LegendFound)))
	}
	if !s.tree && !s.stepwise && slices.ContainsFunc(s.Nodes, func(n model.TraceNode) bool { return n.Parent >= 0 && n.Role != model.Path && n.Fate < model.Repeat }) {
		keys = append(keys, canvas.LineKey(s.Theme.Crossing(theme.Explored), s.Say(words.LegendReachedBy)))
	}
	if !s.tree && !s.stepwise && len(s.Diagram.Crossings) >= len(s.Diagram.States) {
		keys = append(keys, canvas.LineKey(s.Theme.Crossing(theme.Slower), s.Say(words.LegendOther)))
	}
	return append(keys, s.ruleKeys()...)
}

func boxKey(style theme.StateStyle, text string) canvas.Key {
	style.Box.Width = min(style.Box.Width, 1.8)
	return canvas.BoxKey(style.Box, text)
}

// fateKeys explains those of some fates that can be seen.
func (s *Search) fateKeys(fates ...model.Fate) (keys []canvas.Key) {
	seen := map[model.Fate]bool{model.Waiting: s.stepwise}
	for state := range s.nodesOf {
		if n := s.nodeAt(state, s.End()); s.tree {
			seen[s.Nodes[state].Fate] = true
		} else if n != nil {
			seen[n.Fate] = true
		}
	}
	for _, fate := range fates {
		phrase := map[model.Fate]words.Phrase{
			model.Waiting: words.LegendWaiting, model.AtLimit: words.LegendAtLimit, model.Replaced: words.LegendReplaced,
		}[fate]
		if seen[fate] {
			keys = append(keys, boxKey(style(&s.Theme, fate), s.Say(phrase)))
		}
	}
	return keys
}

func (s *Search) ruleKeys() (keys []canvas.Key) {
	for _, rule := range s.Rules {
		keys = append(keys, canvas.Key{Text: rule})
	}
	return keys
}
