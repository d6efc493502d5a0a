package answer

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

var (
	slowestFirst = lazy(`[Ss]lowest (?:to (?:the )?(?:fast|quick)est|first:)|\bA\W+(?:\w+ ){0,2}slowest|slowest(?: is|:) A\b`)
	ordering     = lazy(`(?i)\b(?:bit|order|slow|mins?\b|minute|time|speed)|[A-Z] ?[=:] ?\d`)
	letterCase   = lazy(`(α|\bA,? ?B\b|[Uu]pper.?case|[Cc]apital)|\ba,? ?b\b|[Ll]ower.?case|[Ss]mall letter`)
)

// doubtKey finds text around a plan in letters or numbers that may give them other meanings than the usual ones.
func (s *scanner) doubtKey(r *reading) error {
	outside := slices.Concat(s.passages[max(0, r.first-reach):r.first], s.passages[r.stop:min(r.stop+reach, len(s.passages))])
	if len(outside) == 0 || r.plan == nil || s.byNumber && s.otherSense || slices.ContainsFunc(r.sources, s.spellsName) {
		return nil
	}
	key := slices.IndexFunc(outside, func(p passage) bool { return s.isOtherKey(p) || r.fault != nil && s.hasOtherCast(p) })
	mayBeOrder := r.complete && r.p.Timed && slices.ContainsFunc(outside, func(p passage) bool { return ordering().MatchString(p.text) })
	mayBeBetter := !s.orderSaid && (r.fault != nil || mayBeOrder)
	if r.rekeyed = key >= 0 || s.reordersTimes(outside[:min(r.first, reach)]) || mayBeBetter && r.isBetterRelabelled(); !r.rekeyed {
		return nil
	}
	return outside[max(0, key)].because("this may give the plan's letters or numbers another meaning", "write passengers by name")
}

// spellsName reports whether e calls someone by a word, a symbol such as W2, or a time.
func (l *lexicon) spellsName(e *event) bool {
	return e.has(vague) || strings.Contains(e.text, "-min") || slices.ContainsFunc(split(nil, clipped(e.text, reach)), func(t token) bool {
		named := cmp.Or(l.names[t.word], &edge)
		ofFamily := named.is(name) && l.p.Cast[named.n].Family && t.text == l.p.Cast[named.n].Symbol
		return ofFamily || len(t.text) > 2 && named.is(party|ifElse(l.byNumber, 0, name))
	})
}

// isOtherKey reports whether p letters the walkers from the slowest, or gives capitals to the wrong family.
func (l *lexicon) isOtherKey(p passage) bool {
	text := clipped(p.text, reach)
	if l.byNumber {
		return slowestFirst().MatchString(text)
	}
	capital := l.spell("B")
	if capital == nil {
		return false
	}
	firstCase := letterCase().FindStringSubmatch(text)
	if firstCase == nil {
		return false
	}
	ts, capitalFirst := split(nil, text), firstCase[1] != ""
	for i := range ts { // the first case that it mentions is that of the first family that it names
		if named, _ := l.lookUp(ts[i:]); named.is(name) && len(ts[i].text) > 1 && l.p.Cast[named.n].Family {
			return capitalFirst != (l.p.Groups[capital[0].group].Entry == named.n)
		}
	}
	return !p.mayStep() && (strings.Contains(text, "case") || ts.has(unknown)) // it is a key, and is not understood
}

// hasOtherCast reports whether p is like "a fox, a chicken and some grain", with strangers whose initials are symbols.
func (l *lexicon) hasOtherCast(p passage) bool {
	ts, initials := split(nil, clipped(p.text, reach)), map[*token]bool{}
	for i, t := range ts {
		isNoun := t.is(unknown) && len(t.word) > 2 && (ts.is(i-1, number|and|comma) || among(ts.at(i-1).word, "a some of"))
		if symbol := l.symbols[strings.ToUpper(t.word[:1])]; isNoun && l.names[t.word] == nil && symbol != nil && symbol.is(name) {
			initials[symbol] = true
		}
	}
	return len(initials) > 1
}

// reordersTimes reports whether passages give all the walkers' times, and never in the puzzle's order.
func (l *lexicon) reordersTimes(passages []passage) bool {
	if !l.byNumber || !l.p.HasTimes {
		return false
	}
	given, inOrder := map[puzzle.Amount]bool{}, 0
	for _, p := range passages {
		for _, t := range split(nil, clipped(p.text, reach)) {
			given[t.amount] = true
			inOrder += oneIf(inOrder < len(l.p.Groups) && t.amount == l.p.Groups[inOrder].Time)
		}
	}
	return inOrder < len(l.p.Groups) && !slices.ContainsFunc(l.p.Groups, func(g puzzle.Group) bool { return !given[g.Time] })
}

// isBetterRelabelled reports whether the plan becomes a solution, or a cheaper one, if groups of one size change names.
func (r *reading) isBetterRelabelled() bool {
	const mostGroups = 6
	var try func(order []int) bool
	try = func(order []int) bool {
		if len(order) == len(r.everyone) {
			spent, solves := r.relabelled(order)
			return solves && (!r.complete || spent < r.spent)
		}
		for group, size := range r.everyone {
			if size == r.everyone[len(order)] && !slices.Contains(order, group) && try(append(order, group)) {
				return true
			}
		}
		return false
	}
	return len(r.everyone) <= mostGroups && len(r.plan) < reach && try(nil)
}

// relabelled follows the plan with group i standing for order[i].
func (r *reading) relabelled(order []int) (spent puzzle.Amount, solves bool) {
	state, load := r.p.Start(), r.count(nil)
	for _, c := range r.plan {
		for i, group := range order {
			load[group] = c.Load[i]
		}
		if c.Load = load; !r.p.Allows(state, c) {
			return 0, false
		}
		spent += r.p.Cost(load, state.Memory)
		state.Make(c)
	}
	return spent, r.p.IsGoal(state)
}
