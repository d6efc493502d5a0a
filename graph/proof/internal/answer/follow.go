package answer

import (
	"cmp"
	"fmt"
	"slices"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// A reading is a run, followed in one way.
type reading struct {
	*lexicon
	*run
	choices
	skipped, first, stop int      // steps at the start, and the passages that it has read
	oddStep              *passage // an odd one that gave a crossing
	outside              int      // lines of the file that are not in it
	plan                 puzzle.Plan
	events, sources      []*event // all that it has read, and one for each crossing
	state                puzzle.State
	last                 puzzle.Crossing
	crossed              bool // in this step
	boarded              tally
	spent, earlier       puzzle.Amount // now, and before this step
	made                 int           // crossings that could be made, legally or not
	broken               bool          // the next could not, so no more can be checked
	misfits              int           // crossings that do not suit the boat, or whose load is elsewhere
	seen                 []*event      // the sights of the state that is being described
	seenLine             int           // of the state before
	chained              bool          // a state has been repeated, as lines of "state -> successor" do
	leap                 *event        // the first line that does not start so
	started              bool          // the start has been listed
	implied              bool          // the crossings come from states, and are not written out
	width, boatAt        int           // a tuple's fields, and the boat's among them from 1
	placeWords           [2]string
	err, overruled       error // its own, and that of a more usual reading
	fault                *puzzle.Fault
	legal                int // crossings before the fault
	complete             bool
	rekeyed              bool // other text may change what its letters mean
}

// The banks beside a crossing are as they were before it if they come first, or else as it leaves them, or else as it is afloat.
const asWritten, underway, moments = 0, 2, 3

// follow stops at the first thing that is not understood, or that contradicts the rest.
// An unusual reading is also given up once it is no sequence of moves.
func (r *reading) follow(unusual bool) error {
	r.skipped = r.choose(1 + max(r.head, oneIf(!r.numbered && len(r.steps) > 2))) // any first line may be a title
	r.first, r.stop = r.steps[r.skipped].index, r.end
	r.state, r.last = r.p.Start(), puzzle.Crossing{Load: r.count(nil)}
	for i := r.skipped; i < len(r.steps); i++ {
		p := &r.steps[i]
		if p.odd && i >= r.head { // a closing line, if the plan is over
			if err := r.settle(); err != nil || r.fault != nil || r.p.IsGoal(r.state) {
				r.stop = p.index
				return err
			}
		}
		if err := r.step(r.resolve(p.events)); err != nil || unusual && r.broken {
			return err
		}
		if r.crossed && (p.odd || i < r.head) || r.boarded != nil && i == len(r.steps)-1 {
			r.oddStep = cmp.Or(r.oddStep, p)
		}
	}
	if err := r.settle(); err != nil || !r.chained || r.leap == nil {
		return err
	}
	return r.leap.because("it disagrees with the line before, which ends in another state", "supply what is missing")
}

// step takes events as they are written or, if its banks describe another moment, with the crossings first.
func (r *reading) step(events []event) (err error) {
	if !some(events, crossing) || some(events, sight|figure) && r.way(moment, moments) != asWritten {
		rank := func(e event) int { return oneIf(e.what != crossing) + oneIf(e.what == figure) }
		slices.SortStableFunc(events, func(a, b event) int { return rank(a) - rank(b) })
	}
	r.earlier, r.crossed = r.spent, false
	for i := 0; i < len(events) && err == nil; i++ {
		r.events = append(r.events, &events[i])
		err = cmp.Or(r.event(&events[i]), wire.CheckSize(r.p, len(r.plan)))
	}
	return err
}

func (r *reading) event(e *event) error {
	if e.has(ordered) {
		e.load = r.inOrder(e.load)
	}
	switch {
	case e.what == unread:
		return e.err
	case e.what == boarding:
		r.boarded = append(r.boarded, e.load...)
	case e.what == remark, e.what&(crossing|sight) == 0 && r.broken, e.what == sight && e.to == unsaid:
	case e.what == sight && (r.plan == nil || r.implied):
		return r.see(e)
	default:
		if err := r.settle(); err != nil || r.broken && r.implied {
			return err
		}
		if e.what == crossing && !r.implied {
			return r.cross(e)
		}
		return r.check(e)
	}
	return nil
}

// place reads one of an event's places. Only the start of a plan can show that the writer's left is the puzzle's right.
func (r *reading) place(n int, e *event) int {
	switch {
	case n == near:
		return r.p.Boat.Start
	case n == far:
		return 1 - r.p.Boat.Start
	case n >= 0 && len(r.p.Places) == 2 && !e.has(written) && r.way(mirrored, ifElse(len(r.plan) < 2, 2, 1)) == 1:
		return 1 - n
	}
	return n
}

// cross keeps a direction that is stated, so that the judge can object to it.
func (r *reading) cross(e *event) (err error) {
	c := puzzle.Crossing{From: r.place(e.from, e), To: r.place(e.to, e)}
	if c.Load, err = r.aboard(e); err != nil {
		return err
	}
	if len(r.p.Places) == 2 {
		toFirst, toSecond := r.saidToReach(0, c, e), r.saidToReach(1, c, e)
		if toFirst && toSecond {
			return e.because("it gives both directions", "")
		}
		c.To = oneIf(toSecond || !toFirst && r.state.Boat == 0)
		c.From = 1 - c.To
	} else if c.From == unsaid {
		c.From = r.state.Boat
	}
	if ends := r.p.Neighbours(c.From); c.To == unsaid && len(ends) == 1 {
		c.To = ends[0]
	} else if c.To == unsaid {
		why := fmt.Sprintf("crossing %d does not say where the %s goes", len(r.plan)+1, r.p.Boat.Name)
		return e.because(why, `end it with "-> " and a place`)
	}
	r.make(c, e)
	return nil
}

// saidToReach reports whether a place, an arrow or "back" sends a crossing to one of two ends.
func (r *reading) saidToReach(end int, c puzzle.Crossing, e *event) bool {
	points := r.arrowsPoint && e.has(arrow) && e.says&arrow != arrow
	returns := e.says&(back|across) == back && c.To == unsaid
	return c.To == end || c.From == 1-end || points && end == r.place(oneIf(e.has(rightArrow)), e) || returns && end == r.p.Boat.Start
}

// aboard works out a crossing's load.
func (r *reading) aboard(e *event) (puzzle.Party, error) {
	load, boarded, last, empty := r.count(e.load), r.boarded, tallyOf(r.last.Load), e.has(alone|nobody)
	switch r.boarded = nil; {
	case boarded != nil && !e.named && !empty:
		load, e.guessed = r.count(boarded), e.guessed || !e.has(enclosed)
	case !holds(load, r.cargo(boarded)):
		return nil, e.because("it does not take those who have just got in", hintRemarks)
	case e.ofLast > 0 && len(last) == 1:
		load[last[0].group] = e.ofLast
	case e.ofLast > 1 && e.ofLast == r.last.Load.Size(): // both come back
		load = r.count(last)
	case r.hidesLoad(e):
		return nil, e.because("it does not say who crosses", hintRemarks)
	}
	for group := 0; group < len(load)-1 && e.has(anyone); group++ {
		e.guessed = true
		if a, b := r.p.Groups[group], r.p.Groups[group+1]; a.Entry == b.Entry && a.Time == b.Time { // the next stands in
			absent := max(0, load[group]-r.state.At[r.state.Boat][group])
			load[group], load[group+1] = load[group]-absent, load[group+1]+absent
		}
	}
	if r.rower != unsaid && load[r.rower] == 0 && r.impliesRower(e) {
		load[r.rower] = 1
	}
	return load, nil
}

// hidesLoad reports whether e has someone aboard whom it does not name.
func (r *reading) hidesLoad(e *event) bool {
	switch {
	case e.ofLast != 0, !e.named && e.has(pronoun) && (r.rower == unsaid || !e.has(vessel)):
		return true
	case e.load != nil:
		return false
	case r.rower != unsaid: // is he in "nobody", if he is named elsewhere?
		return e.says&^filler == nobody && r.namesRower
	}
	return !e.has(alone|nobody) || e.has(alone) && !e.has(vessel) && r.p.Boat.Min > 0
}

// impliesRower reports whether the only rower is aboard, though e does not name him.
func (r *reading) impliesRower(e *event) bool {
	if e.rowed && (!r.namesRower || !e.named || e.has(carries|with|boards)) {
		return true
	}
	return !r.namesRower && !e.has(alone|nobody|motion|unknown) && r.way(cargo, 2) == oneIf(!r.namesCargo)
}

// make adds a crossing to the plan, legal or not.
func (r *reading) make(c puzzle.Crossing, source *event) {
	const ceiling = 1 << 62 // so that a total never overflows
	c.Cost = r.p.Cost(c.Load, r.state.Memory)
	if r.fault == nil {
		r.fault = r.p.JudgeCrossing(r.state, c)
		r.legal, r.frozen = r.legal+oneIf(r.fault == nil), r.fault != nil
	}
	if n := len(r.sources); n > 0 && r.sources[n-1].line == source.line {
		before := r.sources[n-1]
		mayBeOne := before.onlyTakes() && !source.has(back|alone) || source.onlyTakes() && !before.has(alone)
		source.guessed = source.guessed || mayBeOne || source.link == and && c.From != r.state.Boat
	}
	mayBeTime := r.plan != nil && source.says&^filler == number && !r.sources[0].bare()
	farewell := !source.named && !source.bare() && !source.has(back|alone) && r.p.IsGoal(r.state) // the farmer goes on his way
	source.guessed = source.guessed || mayBeTime || farewell
	r.last, r.crossed, r.plan, r.sources = c, true, append(r.plan, c), append(r.sources, source)
	impossible := c.From != r.state.Boat || c.From == c.To || !holds(r.state.At[c.From], c.Load)
	r.misfits += oneIf(impossible || c.Load.Size() > r.seats || r.rower != unsaid && c.Load[r.rower] == 0)
	if r.broken = r.broken || impossible; !r.broken {
		r.made, r.spent = r.made+1, r.spent+min(c.Cost, ceiling-r.spent)
	}
	r.state.Make(c)
}
