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
	cardGap     = 0.22 * em
	leadRoom    = 2.2 * em // from the graph to the labels, for leaders that slant
	lastColumn  = 1.2 * em // what a column after the last card takes, unless there are many
	longestTail = 7 * em   // that such columns claim

	promised    = 20 // so many stops are all pictured, even if their rivers must wander
	mostCards   = 120
	roomyLength = 26 * em // to which a short plan is drawn out, on a page that ends with the figure
	widestAuto  = 135 * em
	widthStep   = 1.05
)

// A layout's score is the logarithm of its text size, and these.
const (
	worthAnyCards    = 100.0
	worthKeys        = 12.0 // the legend has them; also an inset that is needed
	worthPromised    = 10.0 // a plan of the promised length is all pictured
	worthCards       = 1.6  // else, times the logarithm of their share of mostCards
	worthWhole       = 0.4  // a longer plan is all pictured
	worthDepth       = 0.62 // times the logarithm of the share that the graph has of what it wants
	worthOwnNames    = 0.9
	worthRivers      = 0.45 // they are in the same places on all cards
	worthUpright     = 0.4  // a template's text is not turned
	worthSpelled     = 0.35 // the crossings that have no card
	worthSlots       = 0.22
	worthCaptions    = 0.2
	worthTidy        = 0.3 // each entry of the cast holds together
	worthInset       = 0.14
	costOfWandering  = 0.8  // rivers, in a longer plan
	costOfLegend     = 3.0  // times its share of the page beyond an eighth
	costOfEmptySlots = 0.08 // times their share
	costOfLength     = 0.8  // on a page that ends with the figure, times the logarithm of its height
	costOfHeight     = 0.25 // on an auto page or a tall one, times the logarithm of a card's height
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

// A setup holds what all layouts of a figure share.
type setup struct {
	sheet
	graph      Graph
	stops      []*Stop
	cycle      view.Cycle  // that makes up most of the plan, if any does
	labelDepth float64     // the room for the cards' labels, across the plan
	tagRoom    scene.Point // for "start" or "goal", from the middle of its dot
	cuts       map[int]*cut
}

// A layout is one way to share a page.
type layout struct {
	*setup
	options
	form  *form       // without a face if there are no cards
	width float64     // of the canvas
	space scene.Point // under the heading

	cut           *cut
	footer        footer
	length, depth float64 // of the body along the plan, and of the graph across it
	lead          float64 // the graph's length, if it stands ahead of the cards and not beside them
	score         float64
}

// Options say what the footer has.
type options struct{ keyed, inset, spelled bool }

// Fit shares the page among a graph, the cards of the stops and the legend. It
// returns [canvas.ErrNoRoom] if not even the graph fits.
func Fit(f *view.Figure, stops []*Stop, g Graph) (*Frame, error) {
	s := &setup{sheet: sheet{f, f.Page.Portrait()}, graph: g, stops: stops, labelDepth: canvas.Leading + 0.25*em, cuts: map[int]*cut{}}
	s.tagRoom = s.Turn(scene.Pt(f.Widest(canvas.Bold, f.Say(words.Start), f.Say(words.Goal))+0.9*em, 1.7*em))
	if !f.Request.HideAnswer {
		s.cycle = f.MainCycle()
	}
	if s.Down {
		s.labelDepth = max(2*em, f.Fonts.Width(s.widest(stops, func(stop *Stop) string { return stop.Label }), canvas.Bold)+0.8*em)
	}
	// A footer is slow to set, and can only lower a score. So the best layouts without one are tried first.
	var best *layout
	for _, l := range s.layouts() {
		if best != nil && l.score <= best.score {
			break
		}
		if l.addFooter() && (best == nil || l.score > best.score) {
			best = l
		}
	}
	if best == nil {
		return nil, canvas.ErrNoRoom
	}
	return best.frame(), nil
}

// layouts returns all that fit without their footers, the best first.
func (s *setup) layouts() (all []*layout) {
	forms := append(s.forms(s.stops), &form{sheet: s.sheet})
	low, high := s.Widths()
	if s.Page.Natural() {
		high = widestAuto
	}
	for width := high; width >= low; width /= widthStep {
		space := s.Space(width)
		if s.Page.Natural() {
			space.Y = max(space.Y, 50*em)
		}
		for _, form := range forms {
			l := layout{setup: s, form: form, width: width, space: space, cut: &cut{}}
			if form.face != nil {
				l.cut = s.cutTo(min(len(s.stops), mostCards))
			}
			if l.share() {
				all = l.appendOptions(all)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *layout) int { return cmp.Compare(b.score, a.score) })
	return all
}

func (l layout) appendOptions(all []*layout) []*layout {
	for _, l.options = range []options{{true, false, false}, {true, true, false}, {true, false, true}, {true, true, true}, {}} {
		if (!l.inset || l.graph.Inset != nil) && (!l.spelled || l.worthSpelling(l.cut)) {
			with := l
			with.score = l.worth()
			all = append(all, &with)
		}
	}
	return all
}

// addFooter reports whether the layout still fits. The footer says what is left
// out, and on a tall page it takes room from the cards, so that more is.
func (l *layout) addFooter() bool {
	for told := (*cut)(nil); told != l.cut; {
		if told, l.footer = l.cut, l.newFooter(); !l.share() {
			return false
		}
	}
	l.score = l.worth()
	return true
}

// share gives the room above the footer to as many of the cards as fit, and to the graph.
func (l *layout) share() bool {
	body := l.Turn(l.space.Sub(scene.Pt(0, l.footer.height)))
	l.length, l.depth = body.X, body.Y
	if l.form.face != nil {
		l.depth -= l.labelDepth + l.form.size.Y
		if l.Page.Trimmed && l.Down && l.graph.Columns == 0 && l.depth >= 0 { // nothing ties it to the cards, and the page is narrow
			l.lead, l.depth = min(l.graph.Wanted, body.X/2), body.Y
		}
		if l.depth < l.graph.Least || !l.shorten() {
			return false
		}
		l.depth -= oneIf(l.cut.slants) * leadRoom
	}
	if l.Page.Trimmed && l.Down {
		roomy := min(0.35*l.graph.Wanted*float64(l.graph.Columns), roomyLength)
		if l.cut.slants && l.graph.Columns <= mostEvenColumns {
			roomy = max(roomy, 0.8*thinColumn*float64(l.graph.Columns))
		}
		l.length = min(l.length, max(1.03*l.leastLength(), roomy, l.graph.Wanted, 2*l.graph.Least))
	}
	return l.depth >= l.graph.Least && l.length >= 2*l.graph.Least
}

// shorten drops cards until the rest fit along the plan. Of a plan that repeats and does
// not fit, about a round at each end is enough.
func (l *layout) shorten() bool {
	for count := len(l.cut.cards); ; count-- {
		count = min(count, int(max(l.length, 0)/l.pitch()))
		if count < len(l.stops) && l.cycle.Times > 0 {
			count = min(count, 2*max(l.cycle.Period+1, 7-2*int(oneIf(l.Page.Trimmed))))
		}
		if l.cut = l.cutTo(count); count == 0 || len(l.cut.cards) > count {
			return false
		} else if l.leastLength() <= l.length {
			return true
		}
	}
}

// pitch is the least from one card to the next.
func (l *layout) pitch() float64 { return l.form.size.X + cardGap }

// head is the least room before the first card, and tail that after the last.
func (l *layout) head() float64 { return l.lead + max(l.form.margin, l.overhang(0)) }

func (l *layout) tail() float64 {
	return l.overhang(min(lastColumn*float64(l.cut.beyond+1), longestTail))
}

// overhang is how far a dot's tag, or else some reach of the graph, passes the dot's card.
func (l *layout) overhang(reach float64) float64 {
	return oneIf(l.graph.Columns > 0) * max(0, max(reach, l.tagRoom.X)-l.pitch()/2)
}

// held is the room in a gap for the card of the moment, in frames.
func (l *layout) held() float64 { return oneIf(l.Request.Stepwise) * l.pitch() }

func (l *layout) leastLength() float64 {
	return l.head() + l.pitch()*float64(len(l.cut.cards)) + l.cut.room + l.cut.skips*l.held() + l.tail()
}

func (l *layout) worth() float64 {
	score := -math.Log(l.width) + worthDepth*math.Log(min(1, l.depth/l.graph.Wanted)) - costOfLegend*max(0, l.footer.legend/(l.width*l.space.Y)-0.125)
	score += oneIf(l.keyed)*worthKeys + oneIf(l.spelled)*worthSpelled + oneIf(l.inset)*(worthInset+oneIf(l.graph.NeedsInset)*worthKeys)
	switch count := len(l.cut.cards); {
	case count == 0:
		return score
	case count == len(l.stops) && count <= promised:
		score += worthPromised
	default:
		score += worthCards*math.Log(float64(count)/mostCards) + oneIf(count == len(l.stops))*worthWhole - oneIf(l.form.wanders)*costOfWandering
	}
	if l.Page.Trimmed {
		score -= costOfLength * math.Log(l.length)
	} else if l.Page.Natural() || l.Down {
		score -= costOfHeight * math.Log(l.Turn(l.form.size).Y)
	}
	return score + worthAnyCards + l.form.worth
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}
