package lesson

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// Search says how to show a diagram's Trace.
type Search struct {
	Tree     bool // the view is of the search tree, and not of the graph
	Stepwise bool // in frames
	Key      bool // if the order is asked, it is filled in
}

type search struct {
	Search
	view.Figure
	*model.Trace
	draw    view.Func
	sums    bool    // badges have g + h, and not just f
	nodesOf [][]int // by index in the diagram's states, the nodes that it shows, but for the graph's repeats
}

// Draw returns the search as it ended, its frames, or an exercise on its order.
func (how Search) Draw(f view.Figure, draw view.Func) ([]*scene.Scene, error) {
	s := &search{Search: how, Figure: f, Trace: f.Diagram.Trace, draw: draw}
	if len(s.Nodes) == 0 {
		return nil, errors.New(`the start is not allowed, so there is no search to show, and nothing to fill in; "rivercross solve" says why`)
	}
	if s.Tree {
		s.Diagram = f.Diagram.Tree()
	} else {
		s.Diagram = unsolved(f.Diagram, f.Request.Refused)
	}
	s.Request.HideAnswer, s.Request.NoLineKeys = true, true
	s.nodesOf = make([][]int, len(s.Diagram.States))
	index := map[int]int{}
	for i, state := range s.Diagram.States {
		index[state.ID] = i
	}
	for i, n := range s.Nodes {
		if state, shown := index[n.ID]; s.Tree {
			s.nodesOf[i] = []int{i}
		} else if shown && n.Fate != model.Repeat {
			s.nodesOf[state] = append(s.nodesOf[state], i)
		}
	}
	if s.Stepwise {
		return s.frames()
	} else if s.Request.Blank.Order {
		return s.worksheet()
	}
	return s.finished()
}

// unsolved returns the diagram without what the search has no way to know.
func unsolved(d *model.Diagram, refusals bool) *model.Diagram {
	bare := *d
	bare.States, bare.Crossings = slices.Clone(d.States), slices.Clone(d.Crossings)
	bare.Given, bare.Reason, bare.Gist, bare.Closest = nil, nil, nil, -1
	for i := range bare.States {
		bare.States[i].DeadEnd, bare.States[i].Late = false, false
		if !refusals {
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

// finished draws the search as it ended.
func (s *search) finished() ([]*scene.Scene, error) {
	s.Subtitle, s.Request.Keys, s.Request.Badges = s.Diagram.Outcome(), s.keys(), s.badges()
	if s.Informed && !s.Tree { // the graph shows no h, so that is no matter for its legend
		s.Request.Keys = slices.DeleteFunc(s.Request.Keys, func(k canvas.Key) bool { return k.Text == s.Rules[0] })
		if s.Ranked == "h" || s.Ranked == "f" {
			s.Subtitle = canvas.Sentences(s.Subtitle, s.Rules[0]+".")
		}
	}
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

// worksheet asks for the order of expansion, or gives its key in the same layout.
func (s *search) worksheet() ([]*scene.Scene, error) {
	const writingRoom = "888"
	d, task := s.Diagram, s.Say(words.SearchTask, s.Name)
	for i := range d.States {
		d.States[i].Role = min(d.States[i].Role, model.Reachable)
	}
	for i := range d.Crossings {
		d.Crossings[i].Role = min(d.Crossings[i].Role, model.Reachable)
	}
	setTask(&s.Figure, task)
	s.Request.Keys, s.Request.Badges = append(canvas.TextKeys(s.Rules...), s.defaultKeys()...), append(s.badges(), writingRoom)
	dr, err := s.draw(s.Figure)
	if err != nil {
		return nil, err
	}
	if s.Key {
		setKey(dr, task)
	}
	answer := s.look(dr, s.End())
	return []*scene.Scene{dr.Painted(view.Look{
		Node: func(node *view.Node) view.NodeLook {
			l := answer.Node(node)
			if s.isAside(node.State) || d.States[node.State].Role == model.Unreachable {
				return l
			}
			blank := view.NodeLook{Role: model.Reachable, Style: dr.Theme.State(theme.Reachable), Secret: true, NoDistance: true}
			if s.Key {
				if l.Distance != "" {
					blank.Style.Badge = l.Style.Badge
				}
				blank.Distance, blank.NoDistance, blank.Secret, blank.Data = cmp.Or(l.Distance, "–"), false, false, l.Data
			}
			return blank
		},
		Link: func(link *view.Link) view.LinkLook {
			if c := &d.Crossings[link.Crossing]; s.isAside(c.To) {
				return answer.Link(link)
			}
			return view.LinkLook{Role: model.Reachable, Style: s.line(&dr.Theme, theme.Reachable), Secret: true}
		},
	})}, nil
}

// defaultKeys gives the rules that a figure leaves unsaid, and an exercise may not.
func (s *search) defaultKeys() []canvas.Key {
	keys := []canvas.Key{{Text: s.Say(words.SearchTies)}}
	if !s.TestsEarly {
		keys = append(keys, canvas.Key{Text: s.Say(words.SearchOnExpand)})
	}
	if slices.ContainsFunc(s.Nodes, func(n model.TraceNode) bool { return n.Fate == model.Replaced }) {
		replaces := words.SearchReplacesDearer
		if s.Ranked == "" {
			replaces = words.SearchReplaces
		}
		keys = append(keys, canvas.Key{Text: s.Say(replaces)})
	}
	if s.Tree { // which shows the order of the children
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
func (s *search) isAside(state int) bool {
	return s.Tree && (s.Nodes[state].Fate == model.Repeat || s.Nodes[state].Fate == model.Refused)
}
