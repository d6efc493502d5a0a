package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
}

// The banks beside a crossing are as they were before it if they come first, or else as it leaves them, or else as it is afloat.
const asWritten, underway, moments = 0, 2, 3

// follow stops at the first thing that is not understood, or that contradicts the rest.
// An unusual reading is also given up once it is no sequence of moves.
func (r *reading) follow(unusual bool) error {
	r.skipped = r.choose(1 + max(r.head, one(!r.numbered && len(r.steps) > 2))) // any first line may be a title
	r.first, r.stop, r.state, r.last = r.steps[r.skipped].index, r.end, r.p.Start(), puzzle.Crossing{Load: r.count(nil)}
	for i := r.skipped; i < len(r.steps); i++ {
		p := &r.steps[i]
		if p.odd && i >= r.head {
			if err := r.settle(); err != nil || r.fault != nil || r.p.IsGoal(r.state) {
				r.stop = p.index
				return err
			}
		}
		if err := r.step(r.resolve(p.events)); err != nil || unusual && r.broken {
			return err
		} else if r.crossed && (p.odd || i < r.head) || r.boarded != nil && i == len(r.steps)-1 {
			r.oddStep = cmp.Or(r.oddStep, p)
		}
	}
	if err := r.settle(); err != nil || !r.chained || r.leap == nil {
		return err
	}
	return r.leap.because("it disagrees with the line before, which ends in another state", "supply what is missing")
}

func (r *reading) step(events []event) (err error) {
	if !some(events, crossing) || some(events, sight|figure) && r.way(moment, moments) != asWritten {
		rank := func(e event) int { return one(e.what != crossing) + one(e.what == figure) }
		slices.SortStableFunc(events, func(a, b event) int { return rank(a) - rank(b) })
	}
	r.earlier, r.crossed = r.spent, false
	for i := 0; i < len(events) && err == nil; i++ {
		r.events, err = append(r.events, &events[i]), cmp.Or(r.event(&events[i]), wire.CheckSize(r.p, len(r.plan)))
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
		} else if e.what == crossing && !r.implied {
			return r.cross(e)
		}
		return r.check(e)
	}
	return nil
}

// place reads one of an event's places.
func (r *reading) place(n int, e *event) int {
	if n == near || n == far {
		return r.p.Boat.Start ^ one(n == far)
	}
	return n ^ one(n >= 0 && len(r.p.Places) == 2 && !e.has(written) && r.way(mirrored, 1+one(len(r.plan) < 2)) == 1)
}

// cross keeps a direction that is stated, so that the judge can object to it.
func (r *reading) cross(e *event) (err error) {
	c := puzzle.Crossing{From: r.place(e.from, e), To: r.place(e.to, e)}
	if c.Load, err = r.aboard(e); err != nil {
		return err
	}
	if len(r.p.Places) == 2 {
		var ends [2]bool // that it is said to reach
		pointed := r.arrowsPoint && e.has(arrow) && e.says&arrow != arrow
		for end := range ends {
			ends[end] = c.To == end || c.From == 1-end || pointed && end == r.place(one(e.has(rightArrow)), e) || e.says&(back|across) == back && c.To == unsaid && end == r.p.Boat.Start
		}
		if c.To = one(ends[1] || !ends[0] && r.state.Boat == 0); ends[0] && ends[1] {
			return e.because("it gives both directions", "")
		}
		c.From = 1 - c.To
	} else if c.From == unsaid {
		c.From = r.state.Boat
	}
	if ends := r.p.Neighbours(c.From); c.To == unsaid && len(ends) == 1 {
		c.To = ends[0]
	} else if c.To == unsaid {
		return e.because(fmt.Sprintf("crossing %d does not say where the %s goes", len(r.plan)+1, r.p.Boat.Name), `end it with "-> " and a place`)
	}
	r.make(c, e)
	return nil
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
	case e.ofLast != 0, !e.named && e.has(pronoun) && (r.rower == unsaid || !e.has(vessel)),
		e.load == nil && (e.says&^filler == nobody && r.namesRower || r.rower == unsaid && (!empty || e.has(alone) && !e.has(vessel) && r.p.Boat.Min > 0)):
		return nil, e.because("it does not say who crosses", hintRemarks)
	}
	for group := 0; group < len(load)-1 && e.has(anyone); group++ {
		a, b, absent := r.p.Groups[group], r.p.Groups[group+1], max(0, load[group]-r.state.At[r.state.Boat][group])
		if e.guessed = true; a.Entry == b.Entry && a.Time == b.Time { // the next stands in
			load[group], load[group+1] = load[group]-absent, load[group+1]+absent
		}
	}
	escorted := e.rowed && (!r.namesRower || !e.named || e.has(carries|with|boards))
	if r.rower != unsaid && load[r.rower] == 0 && (escorted || !r.namesRower && !empty && !e.has(motion|unknown) && r.way(cargo, 2) == one(!r.namesCargo)) {
		load[r.rower] = 1
	}
	return load, nil
}

func (r *reading) make(c puzzle.Crossing, source *event) {
	if c.Cost = r.p.Cost(c.Load, r.state.Memory); r.fault == nil {
		r.fault = r.p.JudgeCrossing(r.state, c)
		r.legal, r.frozen = r.legal+one(r.fault == nil), r.fault != nil
	}
	impossible := c.From != r.state.Boat || c.From == c.To || !holds(r.state.At[c.From], c.Load)
	if before := r.sources[max(0, len(r.sources)-1):]; len(before) > 0 && before[0].line == source.line { // the two may tell of one crossing
		source.guessed = source.guessed || before[0].onlyTakes() && !source.has(back|alone) || source.onlyTakes() && !before[0].has(alone) || source.link == and && c.From != r.state.Boat
	}
	r.last, r.crossed, r.plan, r.sources = c, true, append(r.plan, c), append(r.sources, source)
	r.misfits += one(impossible || c.Load.Size() > r.seats || r.rower != unsaid && c.Load[r.rower] == 0)
	if r.broken = r.broken || impossible; !r.broken {
		r.made, r.spent = r.made+1, r.spent+min(c.Cost, 1<<62-r.spent)
	}
	r.state.Make(c)
}

func holds(whole, part puzzle.Party) bool {
	return slices.EqualFunc(whole, part, func(there, needed int) bool { return there >= needed })
}

// check holds what an event says to the crossings so far.
func (r *reading) check(e *event) error {
	last, load, place, made, agrees := r.last, r.count(e.load), r.place(e.to, e), puzzle.Amount(len(r.plan))*puzzle.One, false
	switch {
	case e.what == crossing: // after the states that imply it
		agrees = slices.Equal(r.cargo(e.load), r.cargo(tallyOf(last.Load))) && e.line == r.seenLine && e.to == unsaid
	case e.what == sight:
		agrees = r.shows(e, r.crossed && r.way(moment, moments) == underway)
	case e.what == present && place == unsaid: // left behind, or set down
		agrees = !r.crossed || holds(r.state.At[last.From], load) || holds(last.Load, load) && !strings.Contains(e.text, "behind")
	case e.what == present:
		agrees = place == opposite || holds(r.state.At[place], load)
	case e.what == aside:
		agrees = !slices.ContainsFunc(e.load, func(s share) bool { return last.Load[s.group] < s.count && r.state.At[last.From][s.group] > 0 })
	case e.what == remembered:
		agrees = strings.Contains(" "+r.n.Memory(r.state)+" ", " "+strings.Join(e.fields, " ")+" ")
	case e.what == figure && e.has(trips): // a program may call its states steps
		agrees = e.amount == made || r.implied && strings.Contains(e.text, "step") && e.amount == made+puzzle.One
	case e.what == figure && !r.p.Timed: // unless it is the step's number, it may be a count
		agrees, e.guessed = true, e.has(number) && e.amount > puzzle.One && e.amount != made && last.Load.Size() == 1 && !r.implied
	case e.what == figure:
		agrees = e.amount == r.spent || !e.has(total) && (e.amount == last.Cost || e.amount == r.spent-r.earlier)
	}
	if agrees {
		return nil
	}
	truth := pick(e.what == figure, "the total is "+r.n.Quantity(r.spent), "the state is ["+r.n.State(r.state)+"]")
	why := pick(r.broken, fmt.Sprintf("number %d can't be made", r.made+1), fmt.Sprintf("after number %d, %s", len(r.plan), truth))
	return e.because(pick(e.what == aside, "this may change the plan, since the crossing does not have them aboard", "it disagrees with the crossings: "+why), hintRemarks)
}

// mentions reports whether a sight says how many of a group there are.
func (e *event) mentions(group int) bool { return !e.has(keyed) || e.load.has(group) }

// shows reports whether a sight is true now. If the boat is afloat, its load is on neither bank.
func (r *reading) shows(e *event, afloat bool) bool {
	place, last, said := r.place(e.to, e), r.last, r.count(e.load)
	for at, there := range r.state.At {
		agrees := (at == place || place == opposite) && (!e.has(vessel) || at == r.state.Boat && !afloat || r.broken)
		for group, n := range there {
			unnamed := !e.mentions(group) || group == r.rower && said[group] == 0 && !e.has(written|ordered|keyed) && !r.implied
			agrees = agrees && (unnamed || said[group] == n-last.Load[group]*one(afloat && at == last.To))
		}
		if agrees {
			return true
		}
	}
	return false
}

// see adds a sight to the state that is being described. One that says something over again begins the next.
func (r *reading) see(e *event) (err error) {
	again := func(earlier *event) bool {
		shared := !e.has(keyed) && (earlier.load != nil || !earlier.has(keyed)) || slices.ContainsFunc(e.load, func(s share) bool { return earlier.mentions(s.group) })
		return shared && (e.to == earlier.to || r.singles && e.has(keyed)) || e.has(vessel) && earlier.has(vessel) && e.to != earlier.to
	}
	if e.to == opposite || len(r.seen) > reach+len(r.everyone) || slices.ContainsFunc(r.seen, again) {
		err = r.settle()
	}
	if r.seen = append(r.seen, e); e.to == opposite { // everyone is at the start, or else these are the ones across
		e.to = pick(r.plan == nil && !r.started && slices.Equal(r.count(e.load), r.everyone), near, far)
		err = cmp.Or(err, r.settle())
	}
	return err
}

// settle makes the crossing that leads to the state just described.
func (r *reading) settle() error {
	seen := r.seen
	if r.seen = nil; seen == nil || r.broken {
		return nil
	}
	c, source, newLine := r.crossingTo(seen), seen[0], r.plan != nil && seen[0].line > r.seenLine
	switch r.seenLine = source.line; {
	case c.Load.Size() == 0 && c.To == c.From:
		r.started, r.chained = r.started || r.plan == nil, r.chained || r.plan != nil && !r.p.IsGoal(r.state)
		return nil
	case r.plan == nil && (c.Load.Size() == 0 && !r.started || slices.Equal(c.Load, r.everyone) && c.Load.Size() > r.seats+one(r.started)):
		return source.because("it is not the start, nor one crossing from it", "the start is "+r.n.Inline(r.p.Start()))
	case newLine:
		r.leap = cmp.Or(r.leap, source)
	}
	r.implied = true
	if r.make(c, source); c.To == c.From || !slices.ContainsFunc(seen, func(e *event) bool { return !r.shows(e, false) }) {
		return nil
	}
	return source.because("it is not a state that one crossing leads to from the one before", "")
}

// crossingTo finds the crossing that some sights imply. If some leave without the boat, theirs is the one to object to.
func (r *reading) crossingTo(seen []*event) puzzle.Crossing {
	c, boat := puzzle.Crossing{From: r.state.Boat, To: r.state.Boat, Load: r.count(nil)}, unsaid
	for _, e := range seen {
		place, two := r.place(e.to, e), len(r.p.Places) == 2
		for group, n := range r.count(e.load) {
			if gain := n - r.state.At[place][group]; gain != 0 && e.mentions(group) {
				c.Load[group], c.To = max(gain, -gain), pick(gain > 0, place, pick(two, 1-place, c.To))
				c.From = pick(two, 1-c.To, c.From)
			}
		}
		boat = pick(e.has(vessel), place, boat)
	}
	c.To = pick(boat != unsaid && c.From == r.state.Boat, boat, c.To)
	return c
}
