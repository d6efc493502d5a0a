package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// tuple finds (3,3,L), s(w,e,w,e), <3 3 1>, 3,3,L, 331 or WEWE. A count for each group and no more is a party.
func (l *lexicon) tuple(ts tokens, i int) (token, int) {
	hasFunctor := ts.is(i, unknown|filler|motion|stepWord, opening) && ts[i+1].glued() && !l.isField(&ts[i], false)
	start, groups := i+oneIf(hasFunctor), len(l.everyone)
	bracketed := ts.is(start, opening|leftArrow)
	fields, end := l.fieldsAt(ts, start+oneIf(bracketed), bracketed)
	if len(fields) < max(2, groups) || groups == 0 ||
		bracketed && !ts.is(end, ifElse(ts.is(start, opening), closing, rightArrow)) || !bracketed && !l.standsAlone(ts, i, end, len(fields)) {
		return token{}, 0
	}
	load, t, end := counts(fields), token{kind: tuple, fields: fields}, end+oneIf(bracketed)
	switch distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))); {
	case l.singles: // a place for each, and perhaps other words for the boat's
		arePlaces := distinct <= len(l.p.Places)+2*oneIf(len(fields) > groups) && (!l.byNumber || groups == 1 || distinct < len(fields))
		mixed := len(fields) == groups && len(load) > 0 && len(load) < groups // 2 | forward | 2 | 2
		return t, ifElse(arePlaces && !mixed, end, 0)
	case len(load) == len(fields) && len(load) == groups:
		return token{kind: party | ordered | enclosed, load: load}, end
	}
	return t, ifElse(len(load) >= groups, end, 0)
}

// standsAlone reports whether so many fields with no brackets, from start to end, are no part of something else.
func (l *lexicon) standsAlone(ts tokens, start, end, fields int) bool {
	_, named := l.lookUp(ts[min(end, len(ts)):])
	mayBeLoad := (fields < 3 || l.byNumber) && end-start < len(ts) && !ts.is(end, bar)
	endsInCount := ts.is(end, unit|stepWord) || named > 0 && ts[end-1].is(number) && ts[end].start < ts[end-1].end+2
	endsWord := ts[start].glued() && ts.is(start-1, unknown|comma|filler|vessel)
	endsDirection := ts.is(start-2, unknown, arrow, unknown) && len(ts[start-2].word) == 1 // L->R
	return !mayBeLoad && !endsInCount && !endsWord && !endsDirection
}

// fieldsAt reads fields that are parted by commas, by bars, by spaces or by nothing.
func (l *lexicon) fieldsAt(ts tokens, i int, bracketed bool) (fields []string, end int) {
	word, most := ts.at(i).word, (len(l.everyone)+1)*len(l.p.Places)
	if ts.is(i, number|unknown) && l.isPacked(word) && len(word) > 1 && len(word) <= most &&
		(!ts.is(i+1, comma, number) || len(word) > 2 && len(ts[i+2].word) == len(word)) {
		if ts.at(i+1).glued() && l.isField(&ts[i+1], false) { // 33L
			return append(strings.Split(word, ""), ts[i+1].word), i + 2
		}
		return strings.Split(word, ""), i + 1
	}
	byComma := ts.is(i+1, comma|bar)
	for end = i; l.isField(ts.at(i), bracketed) && len(fields) <= most && (!ts.is(i+1, number) || !ts[i+1].glued()); { // A1 is a member
		fields, end = append(fields, ts[i].word), i+1
		parted := ts.is(end, comma|bar) || ts.at(end).word == "/" || bracketed && ts.at(end).word == ";"
		if i = end + oneIf(parted); parted != byComma && !bracketed {
			break
		}
	}
	return fields, end
}

// isPacked reports whether each letter or digit of a word may be a field. A digit holds only a small count.
func (l *lexicon) isPacked(word string) bool {
	madeOf := func(letters string) bool { return strings.Trim(word, letters) == "" }
	most := slices.Max(append(slices.Clip(l.everyone), 1))
	return madeOf("lr") || madeOf("ew") || madeOf("ns") || most < 9 && madeOf("012345678"[:most+1])
}

func (l *lexicon) isField(t *token, bracketed bool) bool {
	if t.is(number) && isDigit(rune(t.text[0])) {
		return true
	}
	_, isPlace := l.placeOf(t.word)
	named, _ := l.lookUp(tokens{*t})
	meansNothingElse := (t.is(unknown|back|across) || t.word == "out") && named.kind == 0 && len(t.word) > 1
	return isPlace && (named.is(place) || bracketed || meansNothingElse)
}

// placeOf reads a field as a place. Which of two words stands for the first is only usual.
func (l *lexicon) placeOf(word string) (int, bool) {
	switch named, _ := l.lookUp(tokens{{text: strings.ToUpper(word), word: word}}); {
	case named.is(place):
		return named.n, true
	case slices.Contains(l.p.Places, word):
		return slices.Index(l.p.Places, word), true
	case among(word, "1 w s a t true back"):
		return 0, len(l.p.Places) == 2
	case among(word, "0 2 e n b f false nil across over forward out"):
		return 1, len(l.p.Places) == 2
	}
	return l.side(word)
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

// inOrder gives a tuple's counts to their groups. A few may be in any order, unless a heading has said.
func (r *reading) inOrder(fields tally) (load tally) {
	order, orders := slices.Clone(r.usualOrder), 1
	if factorial := []int{1, 1, 2, 6, 24}; len(order) < len(factorial) && !r.orderSaid {
		orders = factorial[len(order)]
	}
	for rest, way := order, r.way(fieldOrder, orders); way > 0; rest, way = rest[1:], way/len(rest) {
		rest[0], rest[way%len(rest)] = rest[way%len(rest)], rest[0]
	}
	for _, s := range fields {
		load = append(load, share{order[s.group], s.count})
	}
	return load
}

// untuple gives the sights or the crossing that a tuple stands for.
func (r *reading) untuple(e event) (events []event) {
	fields, groups, boat := slices.Clone(e.fields), len(r.everyone), e.sight(unsaid, nil, vessel|keyed)
	byPlaces, arePlaces := r.singles && len(fields) <= groups+1, true
	place := func(word string) int {
		n, known := r.placeOf(word)
		arePlaces, r.placeWords[n&1] = arePlaces && known, strings.ToUpper(word)
		return n
	}
	if r.width = cmp.Or(r.width, len(fields)); len(fields)%groups != 0 || groups == 1 {
		at := []int{len(fields) - 1, 0, groups}[r.way(boatField, 2+oneIf(r.width > groups+1))] % len(fields)
		boat.to, fields, r.boatAt = place(fields[at]), slices.Delete(fields, at, at+1), at+1
	}
	for i := 0; i < len(fields) && byPlaces; i++ {
		events = append(events, e.sight(place(fields[i]), tally{{i, 1}}, ordered|keyed))
	}
	for i := 0; i < min(len(fields)/groups, len(r.p.Places)) && !byPlaces; i++ {
		events = append(events, e.sight((i+r.way(farCounted, 2))%len(r.p.Places), counts(fields[i*groups:][:groups]), ordered))
	}
	isLoad := !byPlaces && !r.moves && r.width == groups+1 && r.way(tupleLoads, 2) == 1
	counted := len(counts(e.fields)) > groups // the last field of a load may number its step
	switch {
	case r.n.Templated() && !isLoad, len(e.fields) != r.width,
		!arePlaces && (!isLoad || !counted), !byPlaces && len(counts(fields)) < len(fields):
		const hint = "write every state in one way, or give --notation"
		return []event{e.refused("it is not a state like the start, "+r.n.Tuple(r.p.Start()), hint)}
	case isLoad:
		e.what, e.load, e.to, e.says, e.guessed = crossing, events[0].load, ifElse(counted, unsaid, boat.to), ordered, counted
		return []event{e}
	}
	return append(events, boat)
}

// template writes a reading's tuples as --notation would take them.
func (r *reading) template() string {
	var fields []string
	order, flipped := r.inOrder(counts(slices.Repeat([]string{"1"}, len(r.everyone)))), oneIf(r.settled[mirrored] > 1)
	places := ":" + r.placeWords[flipped] + "/" + r.placeWords[1-flipped]
	for i := range max(r.width-min(r.boatAt, 1), len(order)) {
		place := (i/len(order) + oneIf(r.settled[farCounted] > 1) + flipped) % len(r.p.Places)
		suffix := ifElse(r.singles, places, ifElse(place > 0 && r.implied, "."+r.p.Places[place], ""))
		fields = append(fields, "{"+r.p.Groups[order[i%len(order)].group].Symbol+suffix+"}")
	}
	if r.boatAt > 0 {
		fields = slices.Insert(fields, r.boatAt-1, "{boat"+places+"}")
	}
	return ifElse(r.implied, "--notation", "--load-notation") + " '(" + strings.Join(fields, ",") + ")'"
}

// dashedBanks finds WC-MG, where a dash is the river.
func (l *lexicon) dashedBanks(ts tokens, i int) (token, int) {
	second := ts.at(i + 1)
	isDashed := second.is(party|nobody|name) && second.glued() && second.start > ts[i].end
	if !isDashed || !l.singles || len(l.everyone) < 2 || len(l.p.Places) != 2 {
		return token{}, 0
	}
	first, fields := l.spell(ts[i].text), make([]string, len(l.everyone))
	for group := range fields {
		fields[group] = l.p.Places[oneIf(!first.has(group))]
	}
	return token{kind: tuple, fields: fields}, ifElse(slices.Equal(l.count(append(first, l.spell(second.text)...)), l.everyone), i+2, 0)
}
