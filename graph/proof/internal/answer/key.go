package answer

import (
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

var (
	legend    = lazy(`\b([A-Z]\w*)\**(?: takes| needs| in)?[ :=(*–-]{1,4}(\d+)(?:min\w*)?\b`)
	timedStep = lazy(`\) (?:cross|go\b|walk)`)                  // Ann (1 min) crosses
	timedLoad = lazy(`\b[A-D](?:\(\d+\))?\+?[A-D] ?[=:(-] ?\d`) // A+B = 2
	ordering  = lazy(`(?i)slowest (?:to|first)|\bA\W+(?:\w+ ){0,2}slowest|\bA\W{1,3}1\d|\bA (?:\w+ )?ten\b|\b1\d, \d\b|\bbits?\b`)
)

// noteOrder takes the order of a tuple from a text that names each group and counts none. In brackets, as "(C, M, boat)", that settles it.
func (s *scanner) noteOrder(text string) (isSaid bool) {
	ts, order := split(nil, clipped(text, reach)), []int{}
	for i, t := range ts {
		known, _ := s.lookUp(ts[i:])
		group := max(s.groupOf(known), s.groupOf(&t), slices.IndexFunc(s.p.Groups, func(g puzzle.Group) bool { // "cann", "CL" or "nc"
			return !s.singles && (len(t.word) > 2 && strings.HasPrefix(g.Name, t.word) || strings.EqualFold(strings.Trim(t.word, "lrn"), g.Symbol))
		}))
		if group != unsaid && !slices.Contains(order, group) && !ts.is(i-1, number) && !ts.is(ts.skip(i+1, 1, colon), number) {
			isSaid = isSaid || len(order) == 0 && ts.is(ts.skip(i-1, -1, unknown|filler|vessel|comma), opening|leftArrow) && !ts.is(i+1, closing)
			order = append(order, group)
		}
	}
	if len(order) == 1 && len(s.everyone) == 2 && ts.says("first") {
		order = append(order, 1-order[0])
	}
	mayHead := ts.index(and|verb|modal) < 0 || len(ts) < 4 && ts.index(and) < 0 || ts.says("triple tuple number order state states first")
	if len(order) == len(s.everyone) && (isSaid || mayHead && !s.orderSaid) {
		s.usualOrder, s.orderSaid = order, isSaid
	}
	return isSaid && len(order) == len(s.everyone)
}

// afterLegend takes walkers' names and initials from a text that gives each a time, as "Ann = 1, Bob = 2" does, and returns the rest.
func (s *scanner) afterLegend(text string) string {
	if !s.byNumber || !s.p.HasTimes {
		return text
	}
	names, head, rest := make([]string, len(s.everyone)), clipped(text, reach*headBytes), text
	pairs := legend().FindAllStringSubmatch(head, -1)
	for _, m := range pairs {
		time, _ := puzzle.ParseAmount(m[2])
		walker, word := s.member(s.p.Cast[0], time, true).load, strings.ToLower(m[1])
		if walker != nil && names[walker[0].group] == "" && (len(word) == 1 || kindOf(word) == unknown) && s.names[word] == nil {
			isInStep := strings.Contains(m[0], "(") && (timedStep().MatchString(head) || len(pairs) >= 2*len(names))
			names[walker[0].group], rest = m[1], strings.Replace(rest, m[0], "", oneIf(!isInStep))
		}
	}
	s.namesGiven = !slices.Contains(names, "") && !timedLoad().MatchString(head)
	for group, name := range ifElse(s.namesGiven, names, nil) {
		s.define(token{kind: party, load: tally{{group, 1}}}, name, name[:1])
	}
	return ifElse(s.namesGiven, rest, text)
}

// doubtKey finds text around a plan in letters or numbers that may give them other meanings: it orders the walkers, lists a cast or is a key.
func (r *reading) doubtKey() error {
	if r.plan == nil || r.namesGiven || r.byNumber && !r.ofStates && (r.isRelabelled() || strings.Contains(r.sources[0].text, r.p.Cast[0].Symbol)) {
		return nil
	}
	inLetters := !r.solves() && r.sources[0].fields == nil && !r.passages[r.first].worded && !strings.ContainsAny(r.sources[0].text, "123")
	for _, p := range slices.Concat(r.passages[:r.sources[0].step], r.passages[r.stop:]) {
		listsCast := p.says&and != 0 && p.strangers > 0 && r.fault != nil || p.says&flawed != 0 && p.says&stays != 0
		if r.byNumber && ordering().MatchString(p.text) || !r.byNumber && (inLetters && listsCast || r.swapsSymbol(p)) {
			return p.because("this may give the plan's letters or numbers another meaning", "write passengers by name")
		}
	}
	return nil
}

// swapsSymbol reports whether p pairs a name with another's symbol, as "Actors: A1" and "M = cannibal" do.
func (r *reading) swapsSymbol(p passage) bool {
	ts := split(nil, clipped(p.text, reach))
	for i := range len(ts) - 2 {
		first, _ := r.lookUp(ts[i:])
		second, _ := r.lookUp(ts[i+2:])
		isKey := ts.is(i+1, colon|dash|stays|opening) && min(len(ts[i].text), len(ts[i+2].text)) == 1 && len(ts[i].text) != len(ts[i+2].text)
		if isKey && first.is(name) && second.is(name) && first.n != second.n {
			return true
		}
	}
	return false
}
