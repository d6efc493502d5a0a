package figure

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// Limits on frames.
const (
	MaxFrames = 500
	// MaxFrameMarks bounds the frames times the states and crossings in the figure.
	MaxFrameMarks = 1_000_000
)

// maxQueueText is the most bytes of the queue that a caption spells out.
const maxQueueText = 120

// A frame is one look of a layout that never moves, with a caption.
type frame struct {
	headline, detail string
	look             func() look // called once the layout has chosen its theme
}

func checkFrames(count int) error {
	if count > MaxFrames {
		return &puzzle.LimitError{What: "frames", Limit: MaxFrames, WayOut: "use --depth for the first few, or a smaller puzzle"}
	}
	return nil
}

// frames lays the diagram out once and paints it for each step of the search or the plan.
func (s *sheet) frames(lay func() (*drawing, error)) ([]*scene.Scene, error) {
	if s.d == nil {
		return nil, &puzzle.LimitError{
			What: fmt.Sprintf("states (or %d crossings) in frames", diagram.MaxCrossings), Limit: diagram.MaxStates,
			WayOut: "show less with --depth or --only optimal, or use --view plan --frames plan",
		}
	}
	list := s.planFrames
	if s.opts.Frames == framesBFS {
		list = s.searchFrames
	}
	frames, err := list()
	if err != nil {
		return nil, err
	}
	if len(frames)*(len(s.d.States)+len(s.d.Crossings)) > MaxFrameMarks {
		return nil, &puzzle.LimitError{
			What: "states and crossings in all frames together", Limit: MaxFrameMarks, WayOut: "show less with --depth or --only optimal",
		}
	}
	widths := s.reserveCaptions(frames)
	dr, err := lay()
	if err != nil {
		return nil, err
	}
	a, last := dr.arrangement, len(dr.arrangement.panels)-1
	a.panels[last] = slices.Clone(a.panels[last])
	shape := a.spots[last].Shape
	scenes := make([]*scene.Scene, len(frames))
	for i, f := range frames {
		if err := progress.Report(s.ctx, "drawing frames", i, len(frames)); err != nil {
			return nil, err
		}
		a.panels[last][shape] = s.frameCaption(f, widths[shape])
		scenes[i] = s.scene(a, s.paint(dr.layout, f.look())...)
		scenes[i].Description = strings.TrimSpace(fmt.Sprintf("Frame %d of %d. %s %s", i+1, len(frames), f.headline, f.detail))
	}
	return scenes, nil
}

// reserveCaptions asks for room that holds any frame's caption, in several widths.
func (s *sheet) reserveCaptions(frames []frame) []float64 {
	widths := []float64{36 * em, 52 * em, 26 * em, 19 * em}
	room := make(panel, len(widths))
	for i, width := range widths {
		for _, f := range frames {
			size := s.frameCaption(f, width).size
			room[i].size = scene.Pt(max(room[i].size.X, size.X), max(room[i].size.Y, size.Y))
		}
	}
	s.extra = []panel{room}
	return widths
}

// frameCaption sets a frame's words beside a bar, which sets them off from the legend.
func (s *sheet) frameCaption(f frame, width float64) block {
	const indent = 0.8 * em
	words := s.paragraph(f.headline, bold, s.theme.text, width-indent)
	if f.detail != "" {
		words.below(s.paragraph(f.detail, plain, s.theme.text, width-indent), 0.1*em)
	}
	caption := block{items: []scene.Item{&scene.Box{Rect: scene.XYWH(0, 0, 0.25*em, words.size.Y), Style: fill("caption bar", s.theme.alert)}}}
	caption.add(words, scene.Pt(indent, 0))
	return caption
}

// frontier is the style of the states that a frame is about.
func (t *theme) frontier() stateStyle {
	style := t.state("frontier", t.paper, t.alert, 1.3*t.states[diagram.Path].box.Width)
	if t.solidDots {
		style.box.Fill = t.alert
	}
	return style
}

// markFrontier adds the key of the frontier's style to the legend, and takes the
// answer out of the title.
func (s *sheet) markFrontier(text, subject string) {
	if s.opts.Title == "" {
		s.title = s.d.Puzzle.Title + ": " + subject
	}
	s.keys = func(keys []key) []key {
		style := s.theme.frontier().box
		style.Width = min(style.Width, 1.8)
		return append([]key{boxKey(style, text)}, keys...)
	}
}

// searchFrames shows the search a distance at a time, and then its result.
func (s *sheet) searchFrames() ([]frame, error) {
	p, subject := s.d.Puzzle, "breadth-first search"
	if p.Timed {
		subject = "Dijkstra's search"
	}
	s.markFrontier("the frontier: in the queue", subject)
	s.dropResultKeys()
	var frames []frame
	found := false
	expandedIn := slices.Repeat([]int{MaxFrames + 1}, len(s.d.States)) // by state, the first frame
	for step := range s.d.Search() {
		if err := checkFrames(len(frames) + 2); err != nil {
			return nil, err
		}
		number, queue := len(frames), slices.Clone(step.Queue)
		f := frame{headline: "The search begins at the start.", detail: s.queueText(queue)}
		for _, state := range step.Expanded {
			expandedIn[state] = number
		}
		if number > 0 {
			f.headline = fmt.Sprintf("Step %d: expand the %s at %s.", number,
				strings.TrimPrefix(s.d.Nodes(len(step.Expanded)), "1 "), p.Quantity(s.d.States[step.Expanded[0]].Distance))
		}
		if news := s.goalNews(step); news != "" && !found {
			f.headline, found = f.headline+" "+news, true
		}
		f.look = func() look { return s.searchLook(queue, func(state int) bool { return expandedIn[state] <= number }) }
		frames = append(frames, f)
	}
	if len(frames) > 0 { // the step that empties the queue is the result's frame
		frames = frames[:len(frames)-1]
	}
	result := frame{headline: "Result: " + s.d.Answer() + ".", detail: "The queue is empty.", look: s.fullLook}
	if len(s.d.Reason) > 0 {
		result.detail += " " + s.d.Reason[0]
	}
	if len(s.d.Path) > 1 {
		result.detail += " Thick: " + s.planName() + "."
	}
	if slices.ContainsFunc(s.d.Crossings, func(c diagram.Crossing) bool { return c.Role == diagram.Optimal }) {
		result.detail += " Thinner: other " + s.d.Best() + " plans."
	}
	return append(frames, result), nil
}

func (s *sheet) planName() string {
	if s.d.Given != nil {
		return "the given plan"
	}
	return "a " + s.d.Best() + " plan"
}

// dropResultKeys takes out of the legend the lines that only the search's last
// frame has. Its caption explains those.
func (s *sheet) dropResultKeys() {
	revise := s.keys
	s.keys = func(keys []key) []key {
		keys = slices.DeleteFunc(keys, func(k key) bool {
			if len(k.mark) == 0 {
				return false
			}
			line, ok := k.mark[0].(*scene.Path)
			return ok && strings.HasSuffix(line.Style.Name, " crossing") && line.Style.Name != s.theme.refused.line.Name
		})
		return revise(slices.Insert(keys, 0, lineKey(s.theme.crossings[diagram.Reachable], "a crossing")))
	}
}

// goalNews says so if a step knows a goal's distance: once it is in the queue or,
// with times, once it has left it.
func (s *sheet) goalNews(step diagram.Step) string {
	isGoal := func(state int) bool { return s.d.States[state].Goal }
	switch timed := s.d.Puzzle.Timed; {
	case timed && slices.ContainsFunc(step.Expanded, isGoal):
		return "The goal leaves the queue, so its time is final."
	case !timed && slices.ContainsFunc(step.Queue, func(w diagram.Waiting) bool { return isGoal(w.State) }):
		return "The goal is found."
	}
	return ""
}

func (s *sheet) searchLook(queue []diagram.Waiting, expanded func(state int) bool) look {
	waiting := map[int]string{}
	for _, w := range queue {
		waiting[w.State] = w.Distance.String()
	}
	return look{
		bare: true,
		state: func(i int) stateLook {
			if distance, ok := waiting[i]; ok {
				return stateLook{role: diagram.Reachable, style: s.theme.frontier(), distance: distance, noRefusals: true}
			}
			return stateLook{role: diagram.Reachable, style: s.theme.states[diagram.Reachable], hidden: !expanded(i)}
		},
		crossing: func(i int) crossingLook {
			c := &s.d.Crossings[i]
			return crossingLook{role: diagram.Reachable, style: s.theme.crossings[diagram.Reachable], hidden: !expanded(c.From) && !expanded(c.To)}
		},
	}
}

// queueText spells out the head of the queue.
func (s *sheet) queueText(queue []diagram.Waiting) string {
	n := newNotation(s.d.Puzzle, false)
	var entries []string
	length := 0
	for _, w := range queue {
		entry := "[" + n.state(s.d.States[w.State].State, s.opts.Labels == labelsTuple) + "]"
		if n.p.Timed {
			entry += " at " + w.Distance.String()
		}
		if length += len(entry) + 2; length > maxQueueText {
			break
		}
		entries = append(entries, strings.ReplaceAll(entry, " ", "\u00a0"))
	}
	text := "Queue: " + strings.Join(entries, ", ")
	if len(entries) > 0 && s.opts.Labels != labelsTuple {
		text = fmt.Sprintf("Queue (• is the %s): %s", n.p.Boat.Name, strings.Join(entries, ", "))
	}
	switch more := len(queue) - len(entries); {
	case len(entries) == 0:
		return text + s.d.Nodes(more)
	case more > 0:
		return text + " and " + diagram.Thousands(more) + " more"
	}
	return text
}

// state writes a state on one line: its places, with a bullet for the boat.
func (n notation) state(state puzzle.State, asTuple bool) string {
	if asTuple {
		return n.p.Tuple(state)
	}
	places := make([]string, len(state.At))
	for place, party := range state.At {
		if places[place] = n.all(party); place == state.Boat {
			places[place] = strings.TrimSpace(places[place] + " •")
		} else if places[place] == "" {
			places[place] = "–"
		}
	}
	return strings.Join(places, " | ")
}

// planFrames shows the start and then a crossing a frame.
func (s *sheet) planFrames() ([]frame, error) {
	story, err := s.sel.Story(s.ctx)
	if err != nil {
		return nil, err
	}
	path := s.d.Indexes(story.Path)
	if err := checkFrames(len(path) + 1); err != nil {
		return nil, err
	}
	s.markFrontier("where the plan has got to", s.d.Answer())
	p, n := s.d.Puzzle, newNotation(s.d.Puzzle, false)
	plan := head(story.Moves, len(path))
	var frames []frame
	var elapsed puzzle.Amount
	for i := range path {
		f := frame{headline: "The start.", look: func() look { return s.planLook(path[:i+1], false) }}
		if i > 0 {
			c := plan[i-1]
			elapsed += c.Cost
			f.headline = fmt.Sprintf("Crossing %d of %d: %s %s.", i, story.Len(), p.Words(c.Load), n.direction(c))
			if p.Timed {
				f.detail = fmt.Sprintf("It takes %s, which makes %s.", p.Quantity(c.Cost), elapsed)
			}
		}
		if s.d.States[path[i]].Goal {
			f.detail = strings.TrimSpace(f.detail + " This is the goal.")
		}
		frames = append(frames, f)
	}
	end := frame{headline: "No plan goes on from here.", detail: strings.Join(story.Reason, " "), look: func() look { return s.planLook(path, true) }}
	if story.Fault != nil && len(path) == len(story.Path) {
		end.headline = s.refusedNote(len(path), story.Fault)
	} else if len(path) > 0 && story.Reason == nil {
		return frames, nil
	}
	return append(frames, end), nil
}

// planLook highlights the part of a plan that is done, and its last state as the frontier.
func (s *sheet) planLook(done []int, refusals bool) look {
	visited, taken := map[int]bool{}, map[[2]int]bool{}
	for i, state := range done {
		visited[state] = true
		if i > 0 {
			taken[[2]int{done[i-1], state}], taken[[2]int{state, done[i-1]}] = true, true
		}
	}
	return look{
		state: func(i int) stateLook {
			role := min(s.d.States[i].Role, diagram.Reachable)
			if visited[i] {
				role = diagram.Path
			}
			l := stateLook{role: role, style: s.theme.states[role], noRefusals: !refusals && !s.opts.Refused}
			if visited[i] && i == done[len(done)-1] {
				l.style = s.theme.frontier()
			}
			return l
		},
		crossing: func(i int) crossingLook {
			c := &s.d.Crossings[i]
			role := min(c.Role, diagram.Reachable)
			if !taken[[2]int{c.From, c.To}] {
				return crossingLook{role: role, style: s.theme.crossings[role]}
			}
			if c.Role != diagram.Path { // the layout has no room for a thick arrow
				return crossingLook{role: diagram.Path, style: s.theme.explored}
			}
			return crossingLook{role: diagram.Path, style: s.theme.crossings[diagram.Path]}
		},
	}
}
