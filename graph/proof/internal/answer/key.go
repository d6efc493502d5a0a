package answer

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// doubtKey finds text around a plan in letters or numbers that may give them other meanings than the usual ones.
func (s *scanner) doubtKey(r *reading) error {
	outside := slices.Concat(s.passages[max(0, r.first-reach):r.first], s.passages[r.stop:min(r.stop+reach, len(s.passages))])
	isSettled := r.plan == nil || s.namesGiven || s.orderSaid && r.ofStates || len(outside) == 0 && r.fault == nil && !s.byNumber
	if isSettled || slices.ContainsFunc(r.sources[:min(len(r.plan), reach)], s.spellsName) {
		return nil
	}
	key := slices.IndexFunc(outside, s.mayBeKey)
	isTuple := r.sources[0].fields != nil
	mayBeByCouple := r.legal == 0 && isTuple && len(s.p.Cast) == 2 && s.singles && slices.IsSorted(s.usualOrder)
	switch {
	case key >= 0, s.reordersTimes(r):
		return append(outside, r.steps[0])[max(0, key)].because("this may give the plan's letters or numbers another meaning", "write passengers by name")
	case r.fault != nil && (mayBeByCouple || (len(outside) > 0 || isTuple) && r.isBetterRelabelled(nil)):
		const hint = "write passengers by name, or give --notation"
		return r.sources[r.legal].because("the letters or fields may have another meaning, on which this is legal", hint)
	}
	return nil
}

// reordersTimes reports whether the lines before a plan give all the walkers' times, and never in the puzzle's order.
func (s *scanner) reordersTimes(r *reading) bool {
	if !s.byNumber || !s.p.HasTimes {
		return false
	}
	given, inOrder := map[puzzle.Amount]bool{}, 0
	for _, t := range split(nil, clipped(strings.Join(s.lines[:s.passages[r.first].line-1], "\n"), reach*headBytes)) {
		given[t.amount], inOrder = true, inOrder+oneIf(inOrder < len(s.p.Groups) && t.amount == s.p.Groups[inOrder].Time)
	}
	lacksOne := slices.ContainsFunc(s.p.Groups, func(g puzzle.Group) bool { return !given[g.Time] })
	return inOrder < len(s.p.Groups) && !lacksOne
}

// spellsName reports whether m calls someone by a word, a symbol such as W2, or a time.
func (l *lexicon) spellsName(m *mention) bool {
	byTime := l.byNumber && l.otherSense && m.fields == nil && strings.ContainsAny(m.text, "123456789")
	return byTime || m.has(vague) || strings.Contains(m.text, "-min") || slices.ContainsFunc(split(nil, clipped(m.text, reach)), func(t token) bool {
		named := cmp.Or(l.names[t.word], &edge)
		ofFamily := named.is(name) && l.p.Cast[named.n].Family && t.text == l.p.Cast[named.n].Symbol
		return ofFamily || len(t.text) > 2 && named.is(party|ifElse(l.byNumber, 0, name))
	})
}

var (
	ordering   = lazy(`(?i)slowest (?:to|first)|\bA\W+(?:\w+ ){0,2}slowest|slowest(?: is|:) A\b|decreas|\bA ?= ?\d|\bbits?\b`)
	letterCase = lazy(`(\bA,? ?B\b|[Uu]pper.?case|[Cc]apital)|\ba,? ?b\b|[Ll]ower.?case|[Ss]mall letter`)
)

// mayBeKey reports whether p may letter the walkers from the slowest, give capitals to the wrong family, or tell of another cast.
func (l *lexicon) mayBeKey(p passage) bool {
	text := clipped(p.text, reach)
	if l.byNumber {
		return ordering().MatchString(text)
	}
	ts := split(nil, text)
	if capital, firstCase := l.spell("B"), letterCase().FindStringSubmatch(text); capital != nil && firstCase != nil {
		for i := range ts { // the first case that it mentions is that of the first family that it names
			if named, _ := l.lookUp(ts[i:]); named.is(name) && len(ts[i].text) > 1 && l.p.Cast[named.n].Family {
				return (firstCase[1] != "") != (l.p.Groups[capital[0].group].Entry == named.n)
			}
		}
		return ts.has(unknown)
	}
	initials := map[*token]bool{} // of strangers, as in "a fox, a chicken and some grain"
	for i, t := range ts {
		isNoun := t.is(unknown) && len(t.word) > 2 && (ts.is(i-1, number|and|comma|colon) || among(ts.at(i-1).word, "a some of"))
		if symbol := l.symbols[strings.ToUpper(t.word[:1])]; isNoun && l.names[t.word] == nil && symbol != nil && symbol.is(name) {
			initials[symbol] = true
		}
	}
	return len(initials) > 1
}

// isBetterRelabelled reports whether the plan fares better if groups of one size change names. The first few take those in order.
func (r *reading) isBetterRelabelled(order []int) bool {
	const mostGroups = 6
	if len(order) == len(r.everyone) {
		return r.faresBetterAs(order)
	}
	for group := 0; group < len(r.everyone) && len(r.everyone) <= mostGroups && len(r.plan) < reach; group++ {
		if r.everyone[group] == r.everyone[len(order)] && !slices.Contains(order, group) && r.isBetterRelabelled(append(order, group)) {
			return true
		}
	}
	return false
}

// faresBetterAs follows the plan with group i standing for order[i]. It must be a solution or, in tuples, get well past its fault.
func (r *reading) faresBetterAs(order []int) bool {
	state, load := r.p.Start(), r.count(nil)
	for made, c := range r.plan {
		for i, group := range order {
			load[group] = c.Load[i]
		}
		if c.Load = load; !r.p.Allows(state, c) {
			return false
		} else if made > r.legal && r.sources[0].fields != nil {
			return true
		}
		state.Make(c)
	}
	return r.p.IsGoal(state)
}
