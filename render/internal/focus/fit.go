package focus

import (
	"cmp"
	"math"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

const (
	cardGap   = 0.22 * em
	footerGap = 0.8 * em
	leadRoom  = 1.4 * em // from the graph to the labels, for leaders that slant
	cycleRoom = 6 * em   // between cards, for the crossings that repeat
	goalGap   = 0.9 * em // from the last card's number to the word for a goal
	tagRoom   = 1.8 * em // from the first column or the last to the end of the page

	mostLanes    = 6
	promised     = 20 // so many stops are all pictured, even if their rivers must wander
	mostCards    = 120
	roomyLength  = 26 * em // to which a short plan is drawn out, on a page that ends with the figure
	widestAuto   = 135 * em
	widthStep    = 1.05
	thinColumn   = 0.45 * em // what a column without a card takes, unless there are many
	leftOutShare = 0.16      // of the page's length, for the columns of the states that are left out
)

// A layout's score is the logarithm of its text size, and these.
const (
	worthAll         = 10.0 // the promised stops are all pictured
	worthCards       = 1.6  // else, times the logarithm of their number
	worthWhole       = 0.4  // a longer plan is
	worthDepth       = 0.55 // times the logarithm of the share that the graph has of what it wants
	worthSlots       = 0.22
	worthRivers      = 0.45 // they are in the same places on all cards
	worthCaptions    = 0.2
	worthByEntry     = 0.14 // each kind has a lane
	worthInset       = 0.14
	worthSpelled     = 0.1  // a plan that is not all pictured is spelled out
	worthGaps        = 0.25 // by just the crossings that have no card
	worthOwnNames    = 0.9
	worthKeys        = 12.0
	worthUpright     = 0.4  // a template's text is not turned
	costOfLegend     = 3.0  // times its share of the page beyond an eighth
	costOfEmptySlots = 0.08 // times their share
	costOfLength     = 0.8  // on a page that ends with the figure, times the logarithm of its height
	costOfDepth      = 0.25 // on an auto page or a tall one, times the logarithm of the cards' height
)

// A Graph says what the rest of a figure needs.
type Graph struct {
	// Columns is how many it has, if the cards are to stand by their states' columns.
	Columns int
	// Least and Wanted are its depth across the plan.
	Least, Wanted float64

	Keys  []canvas.Key
	Notes []string
	// Inset is a panel that is shown if there is room; Counted is the note in its place.
	Inset      canvas.Panel
	NeedsInset bool // it comes before all but the legend
	Counted    string
}

// A layout is one way to share a page.
type layout struct {
	*view.Figure
	Flow
	graph          *Graph
	worthPicturing int
	cycle          view.Cycle // that makes up most of the plan, if any does

	cards *cards // nil if there are none
	stops []Stop

	width, length float64 // of the canvas, and of the body along the plan
	depth         float64 // of the graph
	lead          float64 // the graph's length, if it stands ahead of the cards and not beside them
	captions      []scene.Item
	margin        float64 // for them
	footer        footer
	inset         bool
	score         float64
}

// Fit shares the page among a graph, the cards of the stops and the legend. It
// returns [canvas.ErrNoRoom] if not even the graph fits.
func Fit(f *view.Figure, stops []Stop, g Graph) (*Frame, error) {
	base := layout{Figure: f, Flow: Flow{Down: f.Page.Height > f.Page.Width}, graph: &g, worthPicturing: len(stops), score: math.Inf(-1)}
	s := search{best: base, all: fewer(stops, mostCards), spelled: f.SpelledPlan()}
	if f.Request.HideAnswer {
		s.spelled = ""
	} else if base.cycle = f.MainCycle(); base.cycle.Times*base.cycle.Period == len(f.Diagram.WholePlan) && !f.Request.Stepwise {
		s.spelled = "" // it stands between the cards
	}
	measured := s.all
	if f.Request.Stepwise { // each has its turn
		measured = stops
	}
	for _, c := range candidates(f, base.Flow, measured) {
		base.cards = c
		s.tryWidths(base)
	}
	if s.best.cards == nil {
		base.cards, s.all = nil, nil
		s.tryWidths(base)
	}
	if math.IsInf(s.best.score, -1) {
		return nil, canvas.ErrNoRoom
	}
	return s.best.frame(stops), nil
}

// candidates returns the cards in each form.
func candidates(f *view.Figure, flow Flow, stops []Stop) (all []*cards) {
	if len(stops) == 0 {
		return nil
	}
	casts := []*members{newMembers(f, false, stops)}
	if f.Diagram.Names.Templated() {
		for lanes := range 3 {
			all = append(all, newCards(casts[0], flow, lanes+1, fixedSlots, stops))
		}
		return all
	}
	if casts[0].cell.X > longestName {
		if short := newMembers(f, true, stops); short.cell.X < casts[0].cell.X {
			casts = append(casts, short)
		}
	}
	for _, m := range casts {
		for seats := range nothingFixed + 1 {
			for lanes := range max(1, min(mostLanes, m.slots())) {
				all = append(all, newCards(m, flow, lanes+1, seats, stops))
			}
		}
	}
	return all
}

// A search keeps the best layout so far.
type search struct {
	best    layout
	all     []Stop
	spelled string // the plan in words
}

func (s *search) tryWidths(l layout) {
	low, high := l.Widths()
	if l.Page.Natural() {
		high = widestAuto
	}
	if l.cards != nil {
		l.captions, l.margin = l.cards.captions(&s.all[0])
	}
	for l.width = high; l.width >= low; l.width /= widthStep {
		s.tryFooters(l)
		if l.captions != nil { // the legend can name the parts
			bare := l
			bare.captions, bare.margin = nil, 0
			s.tryFooters(bare)
		}
	}
}

// tryFooters tries a layout with each amount of legend.
func (s *search) tryFooters(l layout) {
	space := l.Space(l.width)
	if l.Page.Natural() {
		space.Y = max(space.Y, 50*em)
	}
	for _, option := range []struct{ keyed, inset, spelled bool }{
		{true, false, false}, {true, true, false}, {true, false, true}, {true, true, true}, {},
	} {
		keyed, spelled := option.keyed, option.spelled
		l.inset = option.inset
		if l.inset && l.graph.Inset == nil || spelled && !s.canSpell(&l) {
			continue
		}
		worth := oneIf(l.inset)*(worthInset+oneIf(l.graph.NeedsInset)*worthKeys) + oneIf(spelled)*(worthSpelled+oneIf(spelled && l.spellsGaps())*worthGaps) + oneIf(keyed)*worthKeys
		l.footer = footer{}
		for range 2 { // the footer says what is left out, and on a tall page takes room from the cards
			if !l.share(space, s.all) || l.worth(space)+worth <= s.best.score {
				break
			}
			l.footer = l.newFooter(keyed, spelled, s.spelled)
		}
		count := len(l.stops)
		if l.share(space, s.all) && len(l.stops) == count && l.worth(space)+worth > s.best.score {
			s.best = l
			s.best.score = l.worth(space) + worth
		}
	}
}

// canSpell reports whether a layout leaves out crossings that words could give.
func (s *search) canSpell(l *layout) bool {
	return len(l.stops) < l.worthPicturing && (s.spelled != "" || l.spellsGaps())
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}

func (l *layout) newFooter(keyed, spelled bool, plan string) footer {
	var cast, keys, parts []canvas.Key
	if keyed && !l.NoLegend {
		if l.cards != nil {
			cast, keys, parts = l.cards.keysOf(l.stops, l.captions != nil)
		}
		keys = l.WithRequested(append(keys, l.graph.Keys...))
	}
	gaps := spelled && l.spellsGaps()
	notes, others := slices.Concat(l.notesOf(gaps), l.Notes, l.graph.Notes), l.Request.Room
	if spelled && !gaps {
		notes = append(notes, plan)
	}
	if l.inset {
		others = append([]canvas.Panel{l.graph.Inset}, others...)
	} else {
		notes = append(notes, l.graph.Counted)
	}
	return newFooter(&l.Canvas, l.width, [][]canvas.Key{cast, keys, append(parts, sentences(notes...)...)}, others)
}

// share gives the room above the footer to as many cards as fit, and to the graph.
func (l *layout) share(space scene.Point, all []Stop) bool {
	body := l.Turn(space.Sub(scene.Pt(0, l.footer.height)))
	l.length, l.depth, l.stops = body.X, body.Y, nil
	if l.cards != nil {
		beside := l.depth - l.labelDepth(all) - l.cards.size.Y
		if l.Page.Trimmed && l.Down && l.graph.Columns == 0 && beside >= 0 { // nothing ties it to the cards, and the page is narrow
			l.lead = min(l.graph.Wanted, body.X/2)
		} else {
			l.depth = beside
		}
		if l.depth < l.graph.Least || !l.choose(all) {
			return false
		}
		l.depth -= oneIf(l.slants()) * leadRoom
	}
	if l.Page.Trimmed && l.Down {
		roomy := min(0.35*l.graph.Wanted*float64(l.graph.Columns), roomyLength)
		l.length = min(l.length, max(1.03*l.lengthOf(l.stops), roomy, l.graph.Wanted, 2*l.graph.Least))
	}
	return l.depth >= l.graph.Least && l.length >= 2*l.graph.Least
}

// choose takes as many stops as fit along the plan. Of a plan that repeats and does
// not fit, about a round at each end is enough.
func (l *layout) choose(all []Stop) bool {
	for count := min(len(all), int(l.length/(l.cards.size.X+cardGap))); ; count-- {
		if count < l.worthPicturing && l.cycle.Times > 0 {
			count = min(count, 2*max(l.cycle.Period+1, 7-2*int(oneIf(l.Page.Trimmed))))
		}
		if l.stops = fewer(all, count); len(l.stops) > count {
			return false
		} else if l.lengthOf(l.stops) <= l.length {
			return true
		}
	}
}

// labelDepth is the room for the cards' labels, across the plan.
func (l *layout) labelDepth(stops []Stop) float64 {
	if !l.Down {
		return canvas.Leading + 0.25*em
	}
	longest := slices.MaxFunc(stops, func(a, b Stop) int { return cmp.Compare(len(a.Label), len(b.Label)) })
	return max(l.Fonts.Width(longest.Label, canvas.Bold)+0.8*em, l.Fonts.Width(l.goalWord(stops), canvas.Bold)+0.7*em)
}

// lengthOf returns the least that some cards take along the plan, with the columns that have none.
func (l *layout) lengthOf(stops []Stop) float64 {
	if l.cards == nil {
		return 0
	}
	pitch := l.cards.size.X + cardGap
	length := l.lead + max(l.margin, tagRoom-pitch/2) + pitch*float64(len(stops)) + l.tailRoom(stops)
	for i := range stops {
		length += oneIf(skipped(stops, i) > 0) * l.skipRoom()
	}
	return length + l.bareRoom(stops)
}

// goalWord is the word for the last stop, if that is a goal.
func (l *layout) goalWord(stops []Stop) string {
	if last := &stops[len(stops)-1]; last.State.Goal && last.Step > 0 {
		return l.Say(words.Goal)
	}
	return ""
}

// tailRoom is what the last dot's tag takes beyond the last card, or the word after that card's number.
func (l *layout) tailRoom(stops []Stop) float64 {
	room := tagRoom
	if word := l.goalWord(stops); word != "" && !l.Down {
		_, beyond := l.bareColumns(stops)
		room = max(room, l.Fonts.Width(stops[len(stops)-1].Label, canvas.Bold)/2+goalGap+l.Fonts.Width(word, canvas.Bold)-min(thinColumn*float64(beyond), em))
	}
	return max(0, room-(l.cards.size.X+cardGap)/2)
}

// bareRoom is the least that the columns without a card take.
func (l *layout) bareRoom(stops []Stop) float64 {
	between, beyond := l.bareColumns(stops)
	most := leftOutShare * l.length
	if l.cycle.Times > 0 {
		most = min(most, cycleRoom)
	}
	return min(thinColumn*float64(between), most) + min(2*thinColumn*float64(beyond), 3.5*em)
}

// skipRoom is the least gap where states are left out. In frames it holds the card of the moment.
func (l *layout) skipRoom() float64 {
	if l.Request.Stepwise {
		return l.cards.size.X + cardGap
	}
	if l.cycle.Times > 0 {
		return cycleRoom
	}
	return 1.2 * em
}

func (l *layout) worth(space scene.Point) float64 {
	page := l.Inner(l.width)
	score := -math.Log(l.width) + worthDepth*math.Log(min(1, l.depth/l.graph.Wanted)) - costOfLegend*max(0, l.footer.legend/(page.X*space.Y)-0.125)
	c, all := l.cards, len(l.stops) == l.worthPicturing
	switch {
	case c == nil:
		return score
	case all && l.worthPicturing <= promised:
		score += worthAll
	default:
		score += worthCards*math.Log(float64(len(l.stops))/mostCards) + oneIf(all)*worthWhole - oneIf(c.seating == nothingFixed)*worthWhole*2
	}
	score += oneIf(l.captions != nil) * worthCaptions
	switch {
	case l.Page.Trimmed:
		score -= costOfLength * math.Log(l.length)
	case l.Page.Natural():
		score -= costOfDepth * math.Log(c.size.Y)
	case l.Down:
		score -= costOfDepth * math.Log(c.size.X)
	}
	if l.Diagram.Names.Templated() {
		return score + oneIf(c.lanes == 3 && !l.Down)*worthUpright
	}
	empty := float64((c.lanes-c.slots()%c.lanes)%c.lanes) / float64(c.slots()+1)
	return score + oneIf(c.seating == fixedSlots)*worthSlots + oneIf(c.seating != nothingFixed)*worthRivers + oneIf(c.byEntry())*worthByEntry + oneIf(!c.abbreviated)*worthOwnNames - costOfEmptySlots*empty
}
