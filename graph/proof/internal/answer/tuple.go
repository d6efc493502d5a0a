package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// tuple finds (3,3,L), s(w,e,w,e), <3 3 1>, 3,3,L or 331. A count for each group and no more is a party.
func (l *lexicon) tuple(ts tokens, i int) (token, int) {
	hasFunctor := ts.is(i, unknown|filler|stepWord, opening) && ts[i+1].glued() && !l.isField(&ts[i], false)
	start, groups := i+oneIf(hasFunctor), len(l.everyone)
	bracketed := ts.is(start, opening|leftArrow)
	endsCell := ts.is(i-1, rightArrow|unknown) && ts[i].space == 1 && ts.at(i+1).space > 1 // as in "-> 2" or "cat 1"
	if !bracketed && (endsCell || min(i, groups) > nearby) {                               // a long one starts its line, or has brackets
		return token{}, 0
	}
	fields, end := l.fieldsAt(ts, start+oneIf(bracketed), bracketed)
	if len(fields) < max(2, groups) {
		return token{}, 0
	}
	_, nameLength := l.lookUp(ts[end:])
	countsName := nameLength > 0 && ts[end].start < ts[end-1].end+2
	mayBeLoad := countsName || (len(fields) < 3 || l.byNumber) && end-i < len(ts) && !ts.is(end, bar)
	if ifElse(bracketed, !ts.is(end, closing|rightArrow), mayBeLoad || ts[i].glued() && ts.is(i-1, unknown|filler|vessel|comma|arrow)) {
		return token{}, 0
	}
	load, t, end := counts(fields, l.usualOrder), token{kind: tuple | closed, fields: fields}, end+oneIf(bracketed)
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))); l.singles { // a place for each, and perhaps the boat's
		return t, ifElse(distinct <= len(l.p.Places)+2*oneIf(len(fields) > groups) && (!l.byNumber || !ts[i:end].says("|")), end, 0)
	} else if len(load) == len(fields) && len(load) == groups {
		t.kind, t.load = party|ordered|closed, load
	}
	return t, ifElse(len(load) >= groups, end, 0)
}

// fieldsAt reads fields that are parted by commas, by bars, by spaces or by nothing. Only a small count can be packed as a digit.
func (l *lexicon) fieldsAt(ts tokens, i int, bracketed bool) (fields []string, end int) {
	word, most := ts.at(i).word, (len(l.everyone)+1)*len(l.p.Places)
	isPacked := func(letters string) bool { return strings.Trim(word, letters) == "" }
	if len(word) > 1 && len(word) <= most && (!ts.is(i+1, comma, number) || len(word) > 2) &&
		(isPacked("lr") || isPacked("ew") || slices.Max(l.everyone) < 9 && isPacked("012345678"[:1+max(1, slices.Max(l.everyone))])) {
		hasBoat := ts.at(i+1).glued() && l.isField(&ts[i+1], false) // 33L
		return slices.Concat(strings.Split(word, ""), ifElse(hasBoat, []string{ts.at(i + 1).word}, nil)), i + 1 + oneIf(hasBoat)
	}
	byComma := ts.is(i+1, comma|bar)
	for end = i; l.isField(ts.at(i), bracketed) && len(fields) <= most && (!ts.is(i+1, number) || !ts[i+1].glued()); { // A1 is a member
		isNegative := len(fields) > 0 && ts[i].isNumeral() && l.text[ts[i].start-1] == '-' && (len(fields) >= len(l.everyone) || ts.is(i+1, comma))
		fields, end = append(fields, ifElse(isNegative, "-", "")+ts[i].word), i+1
		if i = end + oneIf(ts.is(end, comma|bar)); (i > end) != byComma && !bracketed {
			break
		}
	}
	return fields, end
}

func (l *lexicon) isField(t *token, bracketed bool) bool {
	if t.is(number | marks) {
		return t.isNumeral()
	}
	_, isPlace := l.placeOf(t.word)
	known := cmp.Or(l.symbols[t.text], l.names[t.word], &edge)
	return isPlace && (known.is(place) || bracketed || t.is(unknown|heading) && known.kind == 0 && len(t.word) > 1)
}

// counts takes the fields that are numbers as counts of the groups, in an order that repeats for each bank.
func counts(fields []string, order []int) (t tally) {
	for _, field := range fields {
		if n, err := strconv.ParseUint(field, 10, 31); err == nil {
			t = append(t, share{order[len(t)%len(order)], int(n)})
		}
	}
	return t
}

// mostOrdered is the most groups whose orders are all tried.
const mostOrdered = 4

// order gives the groups as tuples list them. Unless a heading has said, a few may be in any order.
func (r *reading) order() []int {
	order := slices.Clone(r.usualOrder)
	way := r.way(fieldOrder, ifElse(r.orderSaid || len(order) > mostOrdered, 1, []int{1, 1, 2, 6, 24}[min(mostOrdered, len(order))]))
	for rest := order; way > 0; rest, way = rest[1:], way/len(rest) {
		rest[0], rest[way%len(rest)] = rest[way%len(rest)], rest[0]
	}
	return order
}

// boatField finds the spare field of a tuple, or gives unsaid. It is a word among numbers, or else last, first or after one bank.
func (r *reading) boatField(fields []string) int {
	groups := len(r.everyone)
	if word := slices.IndexFunc(fields, func(field string) bool { return !isDigit(rune(field[len(field)-1])) }); word >= 0 && !r.singles {
		return word
	} else if len(fields)%groups == 0 && groups > 1 {
		return unsaid
	}
	return []int{len(fields) - 1, 0, groups}[r.way(boatAt, 2+oneIf(len(fields) > groups+1))]
}

// untuple reads a tuple as a state or, if it has a count for each group, perhaps as a move.
func (r *reading) untuple(m *mention) {
	fields, order, known := slices.Clone(m.fields), r.order(), !r.n.Templated()
	if at := r.boatField(fields); at != unsaid {
		place, isPlace := r.placeOf(fields[at])
		m.to, fields, known = place, slices.Delete(fields, at, at+1), known && isPlace
	}
	numbers, banks := counts(fields, order), len(fields)/len(order)
	isPlaces := r.singles && len(fields) == len(order)
	isBanks := len(numbers) == len(fields) && len(fields) == banks*len(order) && banks <= len(r.p.Places) && banks >= len(r.p.Places)-1
	if m.has(party) || !isPlaces && len(numbers) == len(order) && banks == 1 && m.has(motion|back|across) == (r.way(tupleLoads, 2) == 0) {
		m.what, m.load, known = ifElse(m.has(party), m.what, move), numbers, known || m.has(party)
	} else if known = known && (isPlaces || isBanks); known {
		m.what, m.picture = state, r.blank(r.place(m.to))
		for i, field := range fields {
			if at, isPlace := r.placeOf(field); isPlaces {
				r.bank(m.picture, r.place(at))[order[i]], known = 1, known && isPlace
			} else {
				r.bank(m.picture, r.counted(i/len(order)))[numbers[i].group] = numbers[i].count
			}
		}
	}
	if !known {
		m.refuse("it is not a state like the start, "+r.n.Tuple(r.p.Start()), "write every state in one way, or give --notation")
	}
}

// hint says how to make this reading the only one. If its fields are reordered, that is the template for its tuples.
func (r *reading) hint(reordered bool) string {
	if !reordered || r.sources[0].fields == nil {
		return `put each crossing on a line of its own, and name who is aboard in full, joined with "and"`
	}
	first, order, words, fields := r.sources[0].fields, r.order(), map[int]string{}, []string{}
	boat := r.boatField(first)
	for _, m := range r.sources {
		for i, word := range m.fields {
			if place, _ := r.placeOf(word); r.singles || i == boat {
				words[r.place(place)] = strings.ToUpper(word)
			}
		}
	}
	places := ":" + words[0] + "/" + words[1]
	for i := range len(first) - oneIf(boat != unsaid) {
		place, symbol := r.counted(i/len(order))%len(r.p.Places), r.p.Groups[order[i%len(order)]].Symbol
		fields = append(fields, "{"+symbol+ifElse(r.singles, places, ifElse(place > 0, "."+r.p.Places[place], ""))+"}")
	}
	if boat != unsaid {
		fields = slices.Insert(fields, boat, "{boat"+places+"}")
	}
	return "if the second is meant, give " + ifElse(r.ofStates, "--notation", "--load-notation") + " '(" + strings.Join(fields, ",") + ")'"
}
