package boxes

import (
	"iter"
	"math"
	"slices"

	"rivercross/render/internal/fold"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// The least gaps among boxes.
const (
	columnGap, lowColumnGap = 1.9 * em, 1.55 * em // the latter downward, where height is dear
	rowGap, lowRowGap       = 2.4 * em, 1.8 * em
	laneGap, wideLaneGap    = 0.55 * em, 2.5 * em // the wide ones are for a page that can grow
	fanGap, wideFanGap      = 0.5 * em, 1.2 * em
	lowFanGap, widestFanGap = 0.9 * em, 2.1 * em
	turnGap                 = 1.4 * em
	trackGap, wideTrackGap  = 0.35 * em, 0.75 * em

	// What a gap has beyond its label.
	loadAir, tightLoadAir, wideLoadAir = 0.85 * em, 0.65 * em, 1.6 * em
	loadAirDown, lowLoadAirDown        = 1 * em, 0.45 * em
)

// needs returns the gap between columns that each of a part's labels needs.
func (d *detail) needs(p *part, least model.Role, down bool) []float64 {
	needs, air := make([]float64, len(p.crossings)), scene.Pt(loadAir, loadAirDown)
	switch {
	case d.Page.Natural():
		air.X = wideLoadAir
	case d.Page.Trimmed:
		air = scene.Pt(tightLoadAir, lowLoadAirDown)
	case d.Tokens != nil: // they bring their own
		air.X = tightLoadAir
	}
	for i, c := range p.crossings {
		if d.Diagram.Crossings[c].Role < least {
			continue
		}
		size := d.loadSize(c).Add(air)
		if needs[i] = size.X; down {
			needs[i] = size.Y
		}
	}
	return needs
}

// spec returns the tightest way to lay a part, unfolded.
func (d *detail) spec(p *part, least model.Role, down bool) fold.Spec {
	spec := fold.Spec{
		Folding: fold.Folding{PerRow: p.chain.Len()}, Down: down, Needs: d.needs(p, least, down),
		Gap: columnGap, Fan: fanGap, LaneGap: min(laneGap, d.Size.Y/4), RowGap: rowGap, Turn: turnGap, Track: trackGap,
	}
	for state := p.first; state < p.end; state++ {
		spec.Cells = append(spec.Cells, d.cell(state, down))
	}
	switch {
	case d.Page.Natural() && down:
		spec.LaneGap = wideLaneGap
	case d.Page.Natural():
		spec.Fan = wideFanGap
	case d.Page.Trimmed && down:
		spec.Gap, spec.Fan = lowColumnGap, lowFanGap
	case d.Page.Trimmed:
		spec.RowGap = lowRowGap
	}
	return spec
}

// roomy returns the gap between columns that would do for any label.
func roomy(spec fold.Spec) float64 { return slices.Max(append([]float64{spec.Gap}, spec.Needs...)) }

// openings yields a spec, and then ones with ever more room for loads: first
// where that costs the least length.
func (d *detail) openings(spec fold.Spec) iter.Seq[fold.Spec] {
	const wideLanes, step, laneStep, rowStep = 2 * em, 0.5 * em, 0.3 * em, 0.4 * em
	tries := 5
	if d.Request.Blank.Any() { // its labels cannot give way
		tries = 8
	}
	return func(yield func(fold.Spec) bool) {
		for n := 0; n < tries && yield(spec); n++ {
			switch {
			case n > 0:
				spec.Gap, spec.LaneGap, spec.RowGap = roomy(spec)+step, spec.LaneGap+laneStep*float64(n), spec.RowGap+rowStep
			case spec.Down:
				spec.LaneGap += wideLanes
			default:
				spec.Fan, spec.LaneGap = max(spec.Fan, min(widestFanGap, roomy(spec))), spec.LaneGap+laneStep
			}
		}
	}
}

// cheapOpenings yields the candidate's spec, and then its openings and ones that widen only
// one gap, the cheapest first. It leaves out what the page cannot hold.
func (c *candidate) cheapOpenings() iter.Seq[fold.Spec] {
	const panelsHeight = 8 * em // roughly
	return func(yield func(fold.Spec) bool) {
		if !yield(c.spec) {
			return
		}
		specs := slices.Collect(c.openings(c.spec))[1:]
		for _, more := range []float64{0.8 * em, 2 * em, 4 * em} {
			longer, broader := c.spec, c.spec
			longer.Gap = roomy(longer) + more
			broader.LaneGap, broader.RowGap = broader.LaneGap+more, broader.RowGap+more
			if c.spec.Down || !c.Request.Blank.Any() { // a worksheet has more openings already
				specs = append(specs, longer)
			}
			if !c.spec.Down {
				specs = append(specs, broader)
			}
		}
		var opened []*candidate
		_, widest := c.Widths()
		for _, spec := range specs {
			next := *c
			if next.spec = spec; next.hold(c.chain.Size(spec), c.Space(widest)) {
				next.height += panelsHeight
				opened = append(opened, &next)
			}
		}
		slices.SortStableFunc(opened, byCost)
		for _, next := range opened {
			if !yield(next.spec) {
				return
			}
		}
	}
}

// loosen opens the gaps of a candidate that fits, until it fills the page or
// they are as wide as looks good.
func (b *fitter) loosen(c *candidate) *view.Drawing {
	var best *view.Drawing
	around, tallest := b.around(c.detail, c.least, c.goalsRun), math.Inf(1)
	fits := func(width float64) bool {
		l, taken, ok := c.lay(b.main, c.chain, c.spec, c.least)
		if !ok {
			return false
		}
		a, ok := b.Pack(width, taken, around.panels())
		if ok = ok && a.Used.Height() <= tallest; ok {
			best = around.including(b.Drawn(l, a))
		}
		return ok
	}
	width := airyWidth * c.width
	if b.Page.Natural() {
		width = airyNaturalWidth * c.width
	} else if comfortable := comfortableWidth(b.Figure); c.width <= comfortable {
		width = min(width, comfortable)
	}
	if width = min(width, c.widest()); !fits(width) {
		fits(c.width)
	}
	if b.Page.Trimmed {
		tallest = airyHeight * best.Arrangement.Used.Height() // width is free, and height is not
		if !c.spec.Down && c.spec.Cut > 1 {                   // but edges that nest round a bend need it
			tallest *= airyNestedHeight
		}
	} else {
		around = around.as(best.Arrangement) // wider gaps must not force a panel into a worse shape
	}
	filled := b.Filled(best.Arrangement)
	if b.Page.Natural() && filled < 1 { // taller than its padding would be, its edges only get steeper
		tallest = airyPaddedHeight * best.Arrangement.Used.Height() / filled
	}
	for gaps := c.gaps(filled); len(gaps) > 0; {
		gaps = slices.DeleteFunc(gaps, func(g gap) bool {
			before := *g.size
			if *g.size += g.step; *g.size <= g.limit && fits(width) {
				return false
			}
			*g.size = before
			return true
		})
	}
	best.Shrinkage = c.cutOff.scale
	return best
}

// A gap is one that loosen opens, a step at a time.
type gap struct {
	size        *float64
	step, limit float64
}

// gaps lists the candidate's gaps, with the widths that look good where it fills a share of its page.
func (c *candidate) gaps(filled float64) []gap {
	fan := gap{&c.spec.Fan, 0.3 * em, widestFanGap}
	lanes := gap{&c.spec.LaneGap, 0.3 * em, 2.2 * em}
	columns := gap{&c.spec.Gap, 0.14 * roomy(c.spec), max(1.5*roomy(c.spec), 5.5*em)}
	rows := gap{&c.spec.RowGap, 0.5 * em, 4.5 * em}
	tracks := gap{&c.spec.Track, 0.1 * em, wideTrackGap}
	switch spareHeight := !c.spec.Down && filled < 1; {
	case c.Page.Trimmed && c.spec.Down:
		lanes.limit = rows.limit
		return []gap{lanes}
	case spareHeight && !c.Page.Natural():
		lanes.limit = rows.limit
	case spareHeight: // a wider figure would only be padded more
		lanes.limit, columns.limit = min(4*em/(filled*filled), 7*em), 1.15*roomy(c.spec)
	}
	return []gap{tracks, fan, lanes, columns, rows}
}
