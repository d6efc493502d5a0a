package answer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
)

// heading takes out "(C, M, boat)", which settles the order of a tuple. Any other
// line that names each group and counts none may head columns, and gives the usual order.
func (l *lexicon) heading(ts tokens, i int) (token, int) {
	if ts = ts[:min(len(ts), reach)]; i >= reach {
		return token{}, 0
	}
	end := ts.skip(i+1, 1, name|comma|vessel|place|unknown|filler|scenery|rower|at)
	if ts.is(i, opening|leftArrow) && ts.is(end, closing|rightArrow) && l.takeOrder(ts[i:end]) {
		l.orderSaid = true
		return token{kind: filler}, ifElse(ts[i+1:end].only(name|comma|place) && (i == 0 || ts.is(end+1, bar) || ts[:i].has(place|opening|motion|name)), 0, end+1)
	} else if !ts[:i].has(name|rower|unknown) && !l.orderSaid && (ts.says("triple tuple number order state states") || !ts.has(and|verb)) {
		l.takeOrder(ts)
	}
	return token{}, 0
}

// takeOrder orders the groups as ts first names them, if it names them all and counts none.
func (l *lexicon) takeOrder(ts tokens) bool {
	order, isTerse := []int{}, !l.singles && len(ts) >= len(l.everyone) && !ts.has(name|number|party|filler|verb|and)
	for i := range ts {
		group := ifElse(ts.is(i-1, number) || ts.is(i+1, number) || ts.is(i-1, opening, name, closing), unsaid, l.groupOf(&ts[i]))
		if isTerse {
			group = max(group, l.abbreviated(ts[i].word))
		}
		if ts.is(i, name, number) && l.p.Cast[ts[i].n].Family && !l.byNumber {
			group = append(l.member(l.p.Cast[ts[i].n], ts[i+1]).load, share{group: unsaid})[0].group
		}
		if group != unsaid && !slices.Contains(order, group) {
			order = append(order, group)
		} else if group != unsaid && ts.is(0, opening) && ts.is(i-1, comma|name) && !l.byNumber && l.singles {
			return false // a list of loads
		}
	}
	l.usualOrder = ifElse(len(order) == len(l.everyone), order, l.usualOrder)
	return len(order) == len(l.everyone)
}

// abbreviated returns the group that a column's heading stands for, as "cann", "CL" and "nc" do, or unsaid.
func (l *lexicon) abbreviated(word string) int {
	return slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool {
		return len(word) > 2 && strings.HasPrefix(l.p.Cast[g.Entry].Name, word) || strings.EqualFold(strings.Trim(word, "lrn"), g.Symbol)
	})
}

// afterNames learns walkers' names and initials from a sentence that gives them all, as "Ann = 1, Bob = 2" does. It returns what follows.
func (l *lexicon) afterNames(text string) string {
	for sentence := range strings.SplitSeq(clipped(text, reach), ". ") {
		ts, names, walkers := split(nil, sentence), []string{}, tally{}
		for i, t := range ts {
			isName := len(t.text) == 1 && t.text != "I" || t.is(unknown) && (i > 0 || !ts.is(1, unknown|filler|pronoun) && !ts.is(1, colon, unknown))
			walker := slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == t.amount && !walkers.has(g.Member-1) })
			if known, _ := l.lookUp(ts[i : i+1]); isName && known.kind == 0 && unicode.IsUpper([]rune(t.text)[0]) {
				names = append(names, t.text)
			} else if t.isNumeral() && len(names) > 0 && walker >= 0 {
				walkers = append(walkers, share{walker, 1})
			}
		}
		for i := 0; i < len(names) && len(names) == len(l.everyone) && len(walkers) == len(names); i++ {
			initial := string([]rune(names[i])[0])
			l.define(token{kind: party, load: walkers[i : i+1]}, names[i])
			isShared := slices.ContainsFunc(names[:i], func(name string) bool { return strings.HasPrefix(name, initial) })
			l.symbols[initial] = ifElse(isShared, &token{kind: flawed, flaw: "two names start with " + initial}, l.symbols[names[i]])
			l.namesGiven, text = true, strings.Replace(text, sentence, "", 1)
		}
	}
	return text
}

// doubtKey finds a line outside a plan in letters or numbers that may give them other meanings than the usual ones.
func (s *scanner) doubtKey(r *reading) error {
	if r.plan == nil || s.namesGiven || s.orderSaid && r.ofStates || slices.ContainsFunc(r.sources[:min(len(r.plan), reach)], s.spellsName) {
		return nil
	}
	first, last := r.sources[0].line, r.mentions[len(r.mentions)-1].line
	for i := max(0, first-reach); i < min(len(s.lines), last+reach); i++ {
		if (i+1 < first || i >= last) && s.mayBeKey(clipped(s.lines[i], reach), r) || i+2 == first && s.reordersTimes(s.lines[:i+1]) {
			return excerpt{i + 1, s.lines[i]}.because("this may give the plan's letters or numbers another meaning", "write passengers by name")
		}
	}
	return nil
}

// reordersTimes reports whether some lines give all the walkers' times, and never in the puzzle's order.
func (l *lexicon) reordersTimes(lines []string) bool {
	if !l.byNumber || !l.p.HasTimes {
		return false
	}
	given, inOrder := map[puzzle.Amount]bool{}, 0
	for _, t := range split(nil, clipped(strings.Join(lines, "\n"), reach*headBytes)) {
		given[t.amount], inOrder = true, inOrder+oneIf(inOrder < len(l.p.Groups) && t.amount == l.p.Groups[inOrder].Time)
	}
	return inOrder < len(l.p.Groups) && !slices.ContainsFunc(l.p.Groups, func(g puzzle.Group) bool { return !given[g.Time] })
}

// spellsName reports whether m calls someone by a word, a symbol such as W2, or a time.
func (l *lexicon) spellsName(m *mention) bool {
	byTime := l.byNumber && l.sense&relabelled != 0 && m.fields == nil && strings.ContainsAny(m.text, "123456789")
	return byTime || m.has(written) || slices.ContainsFunc(split(nil, clipped(m.text, reach)), func(t token) bool {
		named := cmp.Or(l.names[t.word], &edge)
		return named.is(name) && l.p.Cast[named.n].Family && t.text == l.p.Cast[named.n].Symbol || len(t.text) > 2 && named.is(name) && !l.byNumber
	})
}

var (
	ordering   = lazy(`(?i)slowest (?:to|first)|\bA\W+(?:\w+ ){0,2}slowest|slowest(?: is|:) A\b|decreas|\bA\W{1,3}(?:[2-9]|1\d)|\bbits?\b`)
	letterCase = lazy(`(\bA,? ?B\b|[Uu]pper.?case|[Cc]apital)|\ba,? ?b\b|[Ll]ower.?case|[Ss]mall letter`)
)

// mayBeKey reports whether a line may give the walkers another order, give capitals to the wrong family, or tell of another cast.
func (l *lexicon) mayBeKey(line string, r *reading) bool {
	if l.byNumber {
		return ordering().MatchString(line)
	}
	ts, named, initials := split(nil, line), []int{}, map[*token]bool{}
	for i, t := range ts {
		known, symbol := cmp.Or(l.names[t.word], &edge), cmp.Or(l.symbols[strings.ToUpper(t.word[:1])], &edge)
		switch isNoun := ts.is(i-1, number|and|comma|colon) || among(ts.at(i-1).word, "a some of the") || ts.is(i+1, opening, ^kind(0), closing); {
		case known.is(name) && len(t.text) > 1:
			named = append(named, known.n)
		case t.is(unknown|rower) && len(t.word) > 2 && (isNoun || ts.is(i+2, opening)) && symbol.is(name): // a fox, a chicken and some grain
			initials[symbol] = true
		}
	}
	if capital, firstCase := l.spell("B"), letterCase().FindStringSubmatch(line); capital != nil && firstCase != nil {
		// the first case that it mentions is that of the first family that it names
		return len(named) == 0 || (firstCase[1] != "") != (l.p.Groups[capital[0].group].Entry == named[0])
	}
	givesOrder := r.sources[0].fields != nil && !l.singles && (len(named) > 1 || len(named) == 1 && ts.says("first"))
	return len(initials) > 1 || givesOrder && named[0] != l.p.Groups[l.usualOrder[0]].Entry
}
