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

// frames shows the start, each expansion with the whole frontier after it, and the end.
// Where room is short, the badges lose their sums, and then the states become tuples.
func (s *search) frames() ([]*scene.Scene, error) {
	if err := checkFrames(s.End() + 1); err != nil {
		return nil, err
	}
	type attempt struct {
		labels string
		sums   bool
	}
	forms := captionForms(&s.Figure)
	attempts := []attempt{{forms[0], s.Ranked == "f" && !s.Tree}, {forms[0], false}, {forms[len(forms)-1], false}}
	return view.FirstToFit(slices.Compact(attempts), func(a attempt) ([]*scene.Scene, error) {
		s.Request.Labels, s.sums = a.labels, a.sums
		s.Request.Keys, s.Request.Badges = s.keys(), s.badges()
		var list []frame
		for time := range s.End() + 1 {
			headline, detail := s.caption(time)
			list = append(list, frame{headline, detail, func(dr *view.Drawing) view.Look { return s.look(dr, time) }})
		}
		return frames(s.Figure, s.draw, list)
	})
}

func (s *search) caption(time int) (headline, detail string) {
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
	headline = s.Say(words.SearchStep, time, s.state(n))
	if costs := s.Diagram.Costs(n); costs != "" {
		headline += ", " + words.Unbroken(costs)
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

func (s *search) state(n *model.TraceNode) string {
	return words.Unbroken(s.CaptionNames().Item(n.State.State))
}

func (s *search) frontier(nodes []int) string {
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
