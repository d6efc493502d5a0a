package lesson

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// Frames shows the start, each expansion with the whole frontier after it, and the end.
// Captions must write states as the boxes do, so the form is settled before the view sees it.
func (s *Search) Frames() (scenes []*scene.Scene, err error) {
	if err := checkFrames(s.End() + 1); err != nil {
		return nil, err
	}
	s.stepwise = true
	type attempt struct {
		labels string
		sums   bool
	}
	labels, sums := s.Request.Labels, s.Ranked == "f" && !s.tree
	attempts := []attempt{{labels, sums}, {labels, false}}
	if labels == "" && !s.Diagram.Names.Templated() {
		attempts = []attempt{{view.LabelsBanks, sums}, {view.LabelsBanks, false}, {view.LabelsTuple, false}}
	}
	for _, a := range slices.Compact(attempts) {
		s.Request.Labels, s.sums = a.labels, a.sums
		s.Request.Keys, s.Request.Badges = s.keys(), s.badges()
		var list []frame
		for time := range s.End() + 1 {
			headline, detail := s.caption(time)
			list = append(list, frame{headline, detail, func(dr *view.Drawing) view.Look { return s.look(dr, time) }})
		}
		if scenes, err = frames(&s.Figure, s.draw, list); !view.Declined(err) {
			break
		}
	}
	return scenes, err
}

func (s *Search) caption(time int) (headline, detail string) {
	switch {
	case time == s.End() && s.Goal >= 0:
		return s.Say(words.SearchGoal, s.state(&s.Nodes[s.Goal])), s.Diagram.Outcome()
	case time == s.End():
		return s.Diagram.Outcome(), ""
	case time == 0:
		return s.Say(words.FrameBegin), s.frontier([]int{0})
	}
	step := s.Steps[time-1]
	n := &s.Nodes[step.Node]
	if headline = s.Say(words.SearchStep, time, s.state(n)); s.Diagram.Costs(n) != "" {
		headline += ", " + words.Unbroken(s.Diagram.Costs(n))
	}
	if s.Limits != nil {
		headline = s.Say(words.SearchInRound, headline, s.Limits[n.Round])
	}
	var improved []string
	for _, i := range step.Frontier {
		if child := &s.Nodes[i]; child.Born == time && child.Improves != nil {
			improved = append(improved, s.Say(words.SearchImproved, s.state(child), *child.Improves, child.G))
		}
	}
	if improved != nil {
		headline = canvas.Sentences(append([]string{headline + "."}, improved...)...)
	}
	return headline, s.frontier(step.Frontier)
}

func (s *Search) state(n *model.TraceNode) string {
	names := s.Diagram.Names
	if s.Request.Labels == view.LabelsTuple {
		names = names.Tuples()
	}
	return words.Unbroken(names.Item(n.State.State))
}

func (s *Search) frontier(nodes []int) string {
	var entries []string
	for _, i := range nodes {
		entry := s.state(&s.Nodes[i])
		if s.Ranked != "" {
			entry = words.Unbroken(entry, s.Ranked+"="+s.Rank(&s.Nodes[i]))
		}
		entries = append(entries, entry)
	}
	return s.Say(words.SearchFrontier, cmp.Or(strings.Join(entries, ", "), s.Say(words.SearchEmpty)))
}
