package names

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Problem states the whole puzzle, an item at a time: where all start, how long they
// take, and then the Rules. Weights are in the Key.
func (n *Notation) Problem() []string {
	start := n.p.Start()
	var times []string
	for i, g := range n.p.Groups {
		switch time := n.Duration(g.Time.String()); {
		case !n.p.HasTimes || g.Count == 0:
		case n.ByTime():
			times = append(times, time)
		default:
			times = append(times, equation(n.Member(i), time))
		}
	}
	items := []string{n.words.Say(words.ProblemStart, n.words.Clauses(n.whereabouts(start, start.Boat, false)...))}
	if times != nil {
		items = append(items, n.words.Say(words.ProblemTimes, strings.Join(times, ", ")))
	}
	return append(items, n.Rules()...)
}

// Rules tells a player the goal, what the boat can take, what is remembered, and what is forbidden.
func (n *Notation) Rules() []string {
	p, say := n.p, n.words.Say
	lines := []string{say(words.PageGoal, n.aims())}
	if limits := n.boatLimits(); len(limits) > 0 {
		lines = append(lines, say(words.PageLimits, p.Boat.Name, n.words.Clauses(limits...)))
	}
	if p.Boat.Cost != nil {
		lines = append(lines, say(words.ProblemCost, n.Unit(2*puzzle.One), n.formula(p.Boat.Cost)))
	}
	if p.Deadline != nil {
		lines = append(lines, say(words.PageDeadline, n.Quantity(*p.Deadline)))
	}
	if places := len(p.Places); len(p.Routes) > 0 && len(p.Routes) < places*(places-1)/2 {
		var routes []string
		for _, route := range p.Routes {
			routes = append(routes, n.PlaceName(route[0])+" ↔ "+n.PlaceName(route[1]))
		}
		lines = append(lines, say(words.ProblemRoutes, strings.Join(routes, ", ")))
	}
	for _, route := range p.OneWay {
		lines = append(lines, say(words.PageOneWay, n.PlaceName(route[0]), n.PlaceName(route[1])))
	}
	for _, m := range p.Memories {
		lines = append(lines, n.counter(m))
	}
	for i := range p.Rules {
		rule := n.Rule(i)
		line := say(words.PageBanned, rule.stated)
		if rule.Scope != "" {
			line = say(words.PageBannedAt, rule.Scope, rule.stated)
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// counter says how a memory starts and changes.
func (n *Notation) counter(m puzzle.Memory) string {
	var starts []string
	for _, start := range m.Start {
		starts = append(starts, strconv.Itoa(start))
	}
	if len(slices.Compact(slices.Clone(starts))) == 1 {
		starts = starts[:1]
	}
	if m.Of == puzzle.Nobody {
		return n.words.Say(words.PageMemory, m.Name, starts[0], m.Max, n.formula(m.Next))
	}
	return n.words.Say(words.PageOwnMemory, m.Name, n.p.Cast[m.Of].Singular, strings.Join(starts, ", "), m.Max, n.formula(m.Next))
}

// together keeps a short formula on one line.
func together(text string) string {
	const longestUnbroken = 30
	if len(text) <= longestUnbroken {
		return words.Unbroken(text)
	}
	return text
}

// formula writes an expression on a load, and says so if it looks at the load.
func (n *Notation) formula(e *puzzle.Expression) string {
	text := together(e.Text)
	if e.Uses("total", "time", "weight") || slices.ContainsFunc(n.p.Cast, func(entry puzzle.Entry) bool { return e.Uses(entry.Name, entry.Singular, entry.Plural) }) {
		return n.words.Say(words.ProblemAboard, text)
	}
	return text
}

func (n *Notation) aims() string {
	goal := n.p.EmptyState()
	for i, g := range n.p.Groups {
		for place, party := range goal.At {
			party[i] = g.EndsAt(place)
		}
	}
	list := n.whereabouts(goal, n.p.Boat.Goal, true)
	if len(list) == 0 {
		return n.words.Say(words.PageAnyEnd)
	}
	return n.words.Clauses(list...)
}

// whereabouts says who is at each place, and where the boat is. If the cast is
// known, "everyone" stands for it and for a boat that is with it.
func (n *Notation) whereabouts(s puzzle.State, boat int, castKnown bool) (list []string) {
	everyone, say := n.p.Everyone().Size(), n.words.Say
	for place, party := range s.At {
		who := n.byEntries(party)
		if castKnown && party.Size() == everyone && everyone > 0 {
			who = []string{say(words.PageEveryone)}
		} else if place == boat {
			who = append(who, say(words.TheMember, n.p.Boat.Name))
		}
		if who != nil {
			list = append(list, say(words.PageAim, n.words.And(who...), n.Where(place)))
		}
	}
	return list
}

// byEntries names a party's members, and a whole family as one: "3 wives".
func (n *Notation) byEntries(party puzzle.Party) (names []string) {
	for i := 0; i < len(party); i++ {
		one := make(puzzle.Party, len(party))
		one[i] = party[i]
		switch e := &n.p.Cast[n.p.Groups[i].Entry]; {
		case e.Family && e.Size > 1 && party[e.First:e.End()].Size() == e.Size:
			names, i = append(names, n.words.Count(e.Size, e.Singular, e.Plural)), e.End()-1
		case party[i] > 0:
			names = append(names, n.Words(one))
		}
	}
	return names
}

// rowers names the kinds that can row, or the single members where not all of a family can.
func (n *Notation) rowers() (names []string) {
	for _, g := range n.p.Groups {
		e := &n.p.Cast[g.Entry]
		name := e.Singular
		if e.Family && slices.ContainsFunc(n.p.Groups[e.First:e.End()], func(g puzzle.Group) bool { return !g.Rows }) {
			name += " " + strconv.Itoa(g.Member)
		}
		if g.Rows && g.Count > 0 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (n *Notation) boatLimits() []string {
	p, say := n.p, n.words.Say
	var limits []string
	if p.Boat.Min > 1 {
		limits = append(limits, say(words.PageFewest, p.Boat.Min))
	}
	if p.Boat.Seats != puzzle.Unlimited {
		limits = append(limits, say(words.PageSeats, p.Boat.Seats))
	}
	if p.Boat.Weight != puzzle.Unlimited {
		limits = append(limits, say(words.PageWeightLimit, p.Boat.Weight))
	}
	if p.Boat.NeedsRower {
		limits = append(limits, say(words.ProblemRowers, n.words.Or(n.rowers()...)))
	}
	if p.Timed && p.Boat.Cost == nil {
		limits = append(limits, say(words.PagePace))
	}
	return limits
}
