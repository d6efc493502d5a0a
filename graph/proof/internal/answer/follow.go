package answer

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// A reading is a script, followed in one way.
type reading struct {
	*lexicon
	*script
	choices

	speculative bool // it counts only if it is a solution
	events      []event
	followed    int // of those, and of the parts of tuples
	plan        puzzle.Plan
	sources     []*event // for each crossing
	state       puzzle.State
	spent       puzzle.Amount
	earlier     puzzle.Amount // spent before this step
	made        int           // crossings that could be made, legally or not
	broken      bool          // the next could not, so no more can be checked
	misfits     int           // crossings that do not suit the boat, or whose load is elsewhere
	boarded     tally
	pastGoal    *event // the first crossing after a goal

	seen       *picture // the state that is being described
	seenLine   int      // of the one before
	chained    bool     // a state has been repeated, as lines of "state -> successor" do
	leap       *event   // the first line that does not start so
	started    bool     // the start has been listed
	implied    bool     // the crossings come from states, and are not written out
	width      int      // of a tuple
	smallFirst bool     // the first would fit the boat
	placeWords [2]string

	err      *mistake
	fault    *puzzle.Fault
	legal    int // crossings before the fault
	complete bool
	outside  int // lines of the file that are not in the run
}

// The moments that the banks beside a crossing may describe.
const (
	asWritten = iota // before it if they come first, else after
	afterwards
	beforehand
	underway // without those aboard
	moments
)

// follow stops at the first thing that is not understood, or that contradicts the rest.
// An unusual reading is also given up once it is no sequence of moves.
func (r *reading) follow(unusual bool) *mistake {
	// The talk at either end may be passed over, but only for the sake of a solution.
	first := r.choose(1 + r.talkBefore)
	end := len(r.steps) - r.choose(1+min(r.talkAfter, len(r.steps)-first-1))
	r.speculative = end-first < len(r.steps)
	for i, p := range r.steps[first:end] {
		if left := len(r.steps) - first - i; r.fault != nil && left <= min(r.talkAfter, len(r.plan)) && !p.any(func(e event) bool { return e.has(retracts) }) {
			break // "I got stuck here"
		}
		step, made := r.inOrder(r.resolve(p.events)), len(r.plan)
		r.events, r.earlier = append(r.events, step...), r.spent
		for i := range step {
			if err := r.event(&step[i], len(r.plan) > made); err != nil || unusual && r.broken {
				return err
			}
		}
	}
	if r.boarded != nil {
		return r.steps[len(r.steps)-1].because(notClear, hintRemarks)
	}
	if err := r.settle(); err != nil || !r.chained || r.leap == nil {
		return err
	}
	return r.leap.because("it disagrees with the line before, which ends in another state", "supply what is missing")
}

// inOrder puts the events of a step in the order of time. A time is that of the state or the crossing beside it.
func (r *reading) inOrder(step []event) []event {
	has := func(w what) bool { return slices.ContainsFunc(step, func(e event) bool { return e.what&w != 0 }) }
	first := sight | inTuple | remembered
	switch {
	case !has(crossing) && has(sight|inTuple):
	case !has(crossing) || !has(sight|inTuple|figure) || r.way(moment, moments) == asWritten:
		return step
	case r.way(moment, moments) != beforehand:
		first = 0
	}
	rank := func(e event) int { return one(e.what != crossing) - 2*one(e.what&first != 0) }
	slices.SortStableFunc(step, func(a, b event) int { return rank(a) - rank(b) })
	return step
}

func (r *reading) event(e *event, crossed bool) *mistake {
	if r.followed++; e.has(ordered) {
		order := r.order()
		e.load = slices.Clone(e.load)
		for i := range e.load {
			e.load[i].group = order[e.load[i].group]
		}
	}
	written := r.plan != nil && !r.implied
	switch {
	case e.what == unread:
		return e.err
	case e.what == inTuple:
		for _, part := range r.untuple(*e) {
			if err := r.event(&part, crossed); err != nil {
				return err
			}
		}
	case e.what == boarding:
		r.boarded = append(r.boarded, e.load...)
	case e.what == remark, e.what != crossing && r.broken:
	case e.what == sight && !written:
		return r.see(e)
	default:
		if err := r.settle(); err != nil || r.broken && e.what != crossing {
			return err
		} else if e.what == crossing && !r.implied {
			return r.cross(e)
		} else if e.what == crossing || !r.agrees(e, crossed) {
			return r.disagreement(e)
		}
	}
	return nil
}

// place reads one of an event's places.
func (r *reading) place(n int, e *event) int {
	switch {
	case n == near:
		return r.p.Boat.Start
	case n == far:
		return 1 - r.p.Boat.Start
	case n >= 0 && len(r.p.Places) == 2 && !e.has(written) && r.way(mirrored, 2) == 1:
		return 1 - n
	}
	return n
}

func (r *reading) last() puzzle.Crossing {
	if len(r.plan) == 0 {
		return puzzle.Crossing{From: r.state.Boat, To: r.state.Boat, Load: r.count()}
	}
	return r.plan[len(r.plan)-1]
}

// cross keeps a direction that is stated, so that the judge can object to it.
func (r *reading) cross(e *event) (err *mistake) {
	c := puzzle.Crossing{From: r.place(e.from, e), To: r.place(e.to, e)}
	if c.Load, err = r.aboard(e); err != nil {
		return err
	}
	if len(r.p.Places) == 2 {
		var ends []int
		say := func(said bool, end int) {
			if said {
				ends = append(ends, end)
			}
		}
		say(c.To != unsaid, c.To)
		say(c.From != unsaid, 1-c.From)
		if r.arrowsPoint && e.has(arrow) && e.says&arrow != arrow {
			say(true, r.place(one(e.has(rightArrow)), e))
		}
		say(e.says&(back|across) == back && c.To == unsaid, r.p.Boat.Start)
		if say(ends == nil, 1-r.state.Boat); len(slices.Compact(ends)) > 1 {
			return e.because("it gives both directions", "")
		}
		c.From, c.To = 1-ends[0], ends[0]
	} else if c.From == unsaid {
		c.From = r.state.Boat
	}
	if ends := r.p.Neighbours(c.From); c.To == unsaid && len(ends) == 1 {
		c.To = ends[0]
	} else if c.To == unsaid {
		return e.because(fmt.Sprintf("crossing %d does not say where the %s goes", len(r.plan)+1, r.p.Boat.Name),
			fmt.Sprintf(`end it with a place, as in "-> %s"`, r.p.Places[(c.From+1)%len(r.p.Places)]))
	}
	r.make(c, e)
	return nil
}

// aboard works out a crossing's load.
func (r *reading) aboard(e *event) (puzzle.Party, *mistake) {
	load, boarded, last, empty := r.count(e.load), r.boarded, tallyOf(r.last().Load), e.has(alone|nobody)
	switch r.boarded = nil; {
	case boarded != nil && !e.named && !empty || boarded != nil && e.has(pronoun):
		load, e.filled = r.count(boarded), true
	case slices.ContainsFunc(boarded, func(s share) bool { return s.group != r.rower && load[s.group] < s.count }):
		return nil, e.because("it does not take those who have just got in", hintRemarks)
	case e.ofLast > 0 && last != nil && (len(last) == 1 || r.alike(last[0].group, last[len(last)-1].group)):
		load[last[0].group] = e.ofLast
	case e.ofLast != 0, e.load == nil && e.says&^filler == nobody && r.rower != unsaid && !r.mayBeCargo,
		e.load == nil && r.rower == unsaid && (!empty || e.has(alone) && !e.has(vessel) && r.p.Boat.Min > 0):
		return nil, e.because("it does not say who crosses", r.castHint(""))
	}
	for group := 0; group < len(load)-1 && (e.has(anyone) || e.ofLast > 0 || r.otherwise && r.byNumber); group++ {
		if absent := load[group] - r.state.At[r.state.Boat][group]; absent > 0 && r.alike(group, group+1) { // the next stands in
			load[group], load[group+1] = load[group]-absent, load[group+1]+absent
		}
	}
	if r.rower != unsaid && load[r.rower] == 0 && (e.rowed || r.mayBeCargo && !empty && (!r.carrying || !e.has(motion|unknown)) && r.way(cargo, 2) == one(!r.namesCargo)) {
		load[r.rower] = 1
	}
	return load, nil
}

func (r *reading) make(c puzzle.Crossing, source *event) {
	c.Cost = r.p.Cost(c.Load, r.state.Memory)
	if r.fault == nil {
		if r.pastGoal == nil && r.plan != nil && r.p.IsGoal(r.state) {
			r.pastGoal = source
		}
		r.fault = r.p.JudgeCrossing(r.state, c)
		r.legal, r.frozen = r.legal+one(r.fault == nil), r.fault != nil
	}
	r.plan, r.sources = append(r.plan, c), append(r.sources, source)
	impossible, seats := c.From != r.state.Boat || c.From == c.To || !holds(r.state.At[c.From], c.Load), r.p.Boat.Seats
	r.misfits += one(impossible || seats != puzzle.Unlimited && c.Load.Size() > seats || r.rower != unsaid && c.Load[r.rower] == 0)
	if r.broken = r.broken || impossible; !r.broken {
		r.made, r.spent = r.made+1, r.spent+min(c.Cost, 1<<62-r.spent)
	}
	r.state.Make(c)
}

func holds(whole, part puzzle.Party) bool {
	for group, n := range part {
		if n > whole[group] {
			return false
		}
	}
	return true
}

// agrees checks what an event says against the crossings so far, one of which was in its step if crossed.
func (r *reading) agrees(e *event, crossed bool) bool {
	last, load, place, made := r.last(), r.count(e.load), r.place(e.to, e), puzzle.Amount(len(r.plan))*puzzle.One
	switch e.what {
	case sight:
		return r.shows(e, crossed && r.way(moment, moments) == underway) || place == opposite && slices.Equal(load, last.Load)
	case present:
		return place == opposite || holds(r.state.At[place], load)
	case leftBehind: // or set down
		return !crossed || holds(r.state.At[last.From], load) || holds(last.Load, load) && !strings.Contains(e.text, "behind")
	case carried:
		return holds(last.Load, load)
	case aside:
		return !slices.ContainsFunc(e.load, func(s share) bool { return last.Load[s.group] < s.count && r.state.At[last.From][s.group] > 0 })
	case remembered:
		return strings.Contains(" "+r.n.Memory(r.state)+" ", " "+strings.Join(e.fields, " ")+" ")
	}
	if e.has(trips | enclosed) { // a program may call its states steps, and a term's number comes before its crossing
		return e.amount == made || (r.implied && strings.Contains(e.text, "step") || e.has(enclosed)) && e.amount == made+puzzle.One
	}
	return e.amount == r.spent || !e.has(total) && (e.amount == last.Cost || e.amount == r.spent-r.earlier) || !r.p.Timed && (e.amount == made || e.has(unit) || r.implied || r.plan == nil)
}

func (r *reading) disagreement(e *event) *mistake {
	truth := "the state is [" + r.n.State(r.state) + "]"
	switch {
	case e.what&(carried|aside) != 0:
		return e.because("this may change the plan, since the crossing does not have them aboard", hintRemarks)
	case e.what == figure:
		truth = "the total is " + r.n.Quantity(r.spent)
	}
	return e.because(fmt.Sprintf("it disagrees with the crossings: after number %d, %s", len(r.plan), truth), "mend one or the other; start a remark with #")
}
