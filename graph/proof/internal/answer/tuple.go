package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

// tuple finds (3,3,L), s(w,e,w,e), <3 3 1>, 3,3,L, 331 or WEWE. A count for each group and no more is a party.
func (l *lexicon) tuple(ts tokens, i int) (token, int) {
	hasFunctor := ts.is(i, unknown|filler|motion|stepWord, opening) && ts[i+1].glued() && !l.isField(&ts[i], false)
	start, groups := i+oneIf(hasFunctor), len(l.everyone)
	bracketed := ts.is(start, opening|leftArrow)
	fields, end := l.fieldsAt(ts, start+oneIf(bracketed), bracketed)
	_, named := l.lookUp(ts[min(end, len(ts)):])
	mayBeLoad := (len(fields) < 3 || l.byNumber) && end-i < len(ts) && !ts.is(end, bar) || named > 0 && ts.is(end-1, number) && ts[end].space < 2
	endsWord := ts[i].glued() && ts.is(i-1, unknown|filler|vessel|ifElse(ts.is(i, back|across), 0, comma)) || ts.is(i-2, unknown, arrow, unknown) && len(ts[i-2].word) == 1 // L->R
	if len(fields) < max(2, groups) || groups == 0 || ifElse(bracketed, !ts.is(end, closing|rightArrow), mayBeLoad || endsWord) {
		return token{}, 0
	}
	load, t, end := counts(fields), token{kind: tuple, fields: fields}, end+oneIf(bracketed)
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))); l.singles { // a place for each, and perhaps other words for the boat's
		arePlaces := distinct <= len(l.p.Places)+2*oneIf(len(fields) > groups) && (!l.byNumber || groups == 1 || distinct < len(fields))
		mixed := len(fields) == groups && len(load) > 0 && len(load) < groups // 2 | forward | 2 | 2
		isRow := !bracketed && ts[i:end].has(bar) && ts[i:end].has(comma)     // 5, 10 | forward | 10
		return t, ifElse(arePlaces && !mixed && !isRow, end, 0)
	} else if len(load) == len(fields) && len(load) == groups {
		t.kind, t.load = party|ordered|enclosed, load
	}
	return t, ifElse(len(load) >= groups, end, 0)
}

// fieldsAt reads fields that are parted by commas, by bars, by spaces or by nothing. Only a small count can be packed as a digit.
func (l *lexicon) fieldsAt(ts tokens, i int, bracketed bool) (fields []string, end int) {
	word, most := ts.at(i).word, (len(l.everyone)+1)*len(l.p.Places)
	isPacked := slices.ContainsFunc([]string{"lr", "ew", l.digits}, func(letters string) bool { return strings.Trim(word, letters) == "" })
	if isPacked && len(word) > 1 && len(word) <= most && (!ts.is(i+1, comma, number) || len(word) > 2) {
		hasBoat := ts.at(i+1).glued() && l.isField(&ts[i+1], false) // 33L
		return slices.Concat(strings.Split(word, ""), ifElse(hasBoat, []string{ts.at(i + 1).word}, nil)), i + 1 + oneIf(hasBoat)
	}
	byComma := ts.is(i+1, comma|bar)
	for end = i; l.isField(ts.at(i), bracketed) && len(fields) <= most && (!ts.is(i+1, number) || !ts[i+1].glued()); { // A1 is a member
		fields, end = append(fields, ts[i].word), i+1
		if i = end + oneIf(ts.is(end, comma|bar)); (i > end) != byComma && !bracketed {
			break
		}
	}
	return fields, end
}

func (l *lexicon) isField(t *token, bracketed bool) bool {
	if t.is(number) {
		return t.isNumeral()
	}
	_, isPlace := l.placeOf(t.word)
	named, _ := l.lookUp(tokens{*t})
	return isPlace && (named.is(place) || bracketed || t.is(unknown|back|across) && named.kind == 0 && len(t.word) > 1)
}

// counts takes the fields that are numbers as counts of the groups, in order.
func counts(fields []string) (t tally) {
	for _, field := range fields {
		if n, err := strconv.ParseUint(field, 10, 31); err == nil {
			t = append(t, share{len(t), int(n)})
		}
	}
	return t
}

// inOrder gives counts to their groups. Unless a heading has said, a few may be in any order, and families may go by couples, or last first.
func (r *reading) inOrder(fields tally) (load tally) {
	order, orders := slices.Clone(r.usualOrder), []int{1, 1, 2, 6, 24, 4}[min(5, len(r.usualOrder))]
	way := r.way(fieldOrder, ifElse(r.orderSaid, 1, orders))
	if len(order) > 4 && way > 0 {
		byCouple, direction := way%2, ifElse(way < 2, 1, -1)
		slices.SortStableFunc(order, func(a, b int) int {
			return cmp.Or(byCouple*(r.p.Groups[a].Member-r.p.Groups[b].Member), direction*(r.p.Groups[a].Entry-r.p.Groups[b].Entry))
		})
	}
	for rest := order; way > 0 && len(order) <= 4; rest, way = rest[1:], way/len(rest) {
		rest[0], rest[way%len(rest)] = rest[way%len(rest)], rest[0]
	}
	for _, s := range fields {
		load = append(load, share{order[s.group%len(order)], s.count})
	}
	return load
}

// untuple reads a tuple as a state, or as one list and a place. A spare field is the boat's side. It is last, first, or after one bank.
func (r *reading) untuple(m *mention) {
	fields, groups, known := slices.Clone(m.fields), len(r.everyone), true
	word := slices.IndexFunc(fields, func(field string) bool { return !r.singles && !isDigit(rune(field[0])) })
	if len(fields)%groups != 0 || groups == 1 {
		at := []int{len(fields) - 1, 0, groups}[r.way(boatField, ifElse(word >= 0, 1, 2+oneIf(len(fields) > groups+1)))] % len(fields)
		r.boatAt = ifElse(word >= 0, word, at)
		m.to, known = r.placeOf(fields[r.boatAt])
		fields, known = slices.Delete(fields, r.boatAt, r.boatAt+1), known || word < 0
	}
	numbers, banks := r.inOrder(counts(fields)), len(fields)/groups
	m.says, m.banks = ordered, make([]puzzle.Party, len(r.p.Places))
	switch {
	case r.singles && len(fields) == groups:
		m.banks = r.p.EmptyState().At
		for i, s := range r.inOrder(tallyOf(r.everyone)) {
			place, isPlace := r.placeOf(fields[i])
			m.banks[max(0, r.place(place))][s.group], known = 1, known && isPlace && place != opposite
		}
	case len(numbers) != banks*groups || banks > len(m.banks) || banks < len(m.banks)-1:
		known = false
	case banks == 1:
		m.what, m.load, m.named = crossing, numbers, true
	default:
		for i := range banks {
			m.banks[r.counted(i)] = r.count(numbers[i*groups:][:groups])
		}
	}
	if !known || r.n.Templated() {
		m.refuse("it is not a state like the start, "+r.n.Tuple(r.p.Start()), "write every state in one way, or give --notation")
	} else if m.what == inTuple {
		m.what, m.to = state, r.place(m.to)
	}
}

// template writes a reading's tuples as --notation would take them.
func (r *reading) template() string {
	words, groups, width := map[int]string{}, len(r.everyone), len(r.sources[0].fields)
	for _, m := range r.mentions {
		for i, word := range ifElse(m.followed, m.fields, nil) {
			if place, _ := r.placeOf(word); r.singles || i == r.boatAt {
				words[r.place(place)] = strings.ToUpper(word)
			}
		}
	}
	places, fields := ":"+words[0]+"/"+words[1], []string{}
	for i, s := range r.inOrder(counts(slices.Repeat([]string{"1"}, width-width%groups))) {
		place := r.counted(i/groups) % len(r.p.Places)
		fields = append(fields, "{"+r.p.Groups[s.group].Symbol+ifElse(r.singles, places, ifElse(place > 0, "."+r.p.Places[place], ""))+"}")
	}
	if width > len(fields) {
		fields = slices.Insert(fields, min(r.boatAt, len(fields)), "{boat"+places+"}")
	}
	return ifElse(r.ofStates, "--notation", "--load-notation") + " '(" + strings.Join(fields, ",") + ")'"
}
