package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// written finds what only the notation can read: a line that is a state, memories, and states and loads that follow a template.
func (l *lexicon) written(text string) pass {
	if s, ok := l.n.ReadState(pick(strings.Count(text, "|") == len(l.p.Places)-1 && !strings.Contains(text, "="), text, "")); ok {
		return pass{^kind(0), func(ts tokens, _ int) (token, int) { return token{kind: written, state: &s}, len(ts) }}
	} else if len(l.p.Memories) == 0 && !l.n.Templated() && !l.n.LoadTemplated() {
		return pass{}
	}
	start := l.p.Start()
	longest, memories := min(reach, 2*len(split(nil, l.n.State(start)+l.n.Load(start.At[0])))), " "+l.n.Memory(start)
	return pass{^kind(0), func(ts tokens, i int) (token, int) {
		inWord := func(at int) bool { return ts.is(at-1, number|unknown, number|unknown) && ts[at].glued() }
		for end := min(len(ts), i+longest); end > i && !inWord(i); end-- {
			piece := text[ts[i].start:ts[end-1].end]
			if key, _, _ := strings.Cut(piece, "="); inWord(end) {
				continue
			} else if strings.Contains(memories, " "+key+"=") && memoryValue().FindString(piece) == piece {
				return token{kind: written, fields: []string{piece}}, end
			} else if s, ok := l.n.ReadState(piece); ok && (l.n.Templated() || key != piece) {
				return token{kind: written, state: &s, fields: memoryValue().FindAllString(piece, -one(!l.n.Templated()))}, end
			} else if load, ok := l.n.ReadLoad(piece); ok && l.n.LoadTemplated() && len(split(nil, l.n.Load(load))) == end-i {
				return token{kind: party | enclosed, load: tallyOf(load)}, end
			}
		}
		return token{}, 0
	}}
}

// tuple finds (3,3,L), s(w,e,w,e), <3 3 1>, 3,3,L, 331 or WEWE. A count for each group and no more is a party.
func (l *lexicon) tuple(ts tokens, i int) (token, int) {
	start := i + one(ts.is(i, unknown|filler|motion|stepWord, opening) && ts[i+1].glued() && !l.isField(&ts[i], false)) // past a functor
	bracketed, groups := ts.is(start, opening|leftArrow), len(l.everyone)
	fields, end := l.fieldsAt(ts, start+one(bracketed), bracketed)
	if bracketed {
		end = (end + 1) * one(ts.is(start, opening) && ts.is(end, closing) || ts.is(start, leftArrow) && ts.is(end, rightArrow))
	} else if _, named := l.lookUp(ts[min(end, len(ts)):]); (len(fields) < 3 || l.byNumber) && end-i < len(ts) && !ts.is(end, bar) || ts.is(end, unit|stepWord) ||
		ts[i].glued() && ts.is(i-1, unknown|comma|filler) || named > 0 && ts[end-1].is(number) && ts[end].start < ts[end-1].end+2 {
		end = 0
	}
	load, t := counts(fields), token{kind: tuple, fields: fields}
	switch distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))); {
	case len(fields) < max(2, groups) || groups == 0:
		return t, 0
	case l.singles: // a place for each
		return t, end * one(distinct <= len(l.p.Places)+2*one(len(fields) > groups) && (!l.byNumber || distinct < len(fields)))
	case len(load) == len(fields) && len(load) == groups:
		t = token{kind: party | ordered | enclosed, load: load}
	}
	return t, end * one(len(load) >= groups)
}

// fieldsAt reads fields that are parted by commas, by bars, by spaces or by nothing.
func (l *lexicon) fieldsAt(ts tokens, i int, bracketed bool) (fields []string, end int) {
	word, most := ts.at(i).word, (len(l.everyone)+1)*len(l.p.Places)
	alphabets := []string{"0123456789"[:(min(slices.Max(append(l.everyone, 1)), 9)+1)%10], "lr", "ew", "ns"} // a digit holds only a small count
	packed := ts.is(i, number|unknown) && slices.ContainsFunc(alphabets, func(letters string) bool { return strings.Trim(word, letters) == "" })
	if packed && len(word) > 1 && len(word) <= most && (!ts.is(i+1, comma, number) || len(word) > 2 && len(ts[i+2].word) == len(word)) {
		end = i + 1 + one(ts.at(i+1).glued() && l.isField(&ts[i+1], false)) // 33L
		return append(strings.Split(word, ""), ts[end-1].word)[:len(word)+end-i-1], end
	}
	byComma := ts.is(i+1, comma|bar)
	for end = i; l.isField(ts.at(i), bracketed) && len(fields) <= most && (!ts.is(i+1, number) || !ts[i+1].glued()); { // A1 is a member
		fields, end = append(fields, ts[i].word), i+1
		parted := ts.is(end, comma|bar) || ts.at(end).word == "/" || bracketed && ts.at(end).word == ";"
		if i = end + one(parted); parted != byComma && !bracketed {
			break
		}
	}
	return fields, end
}

func (l *lexicon) isField(t *token, bracketed bool) bool {
	_, isPlace := l.placeOf(t.word)
	named, _ := l.lookUp(tokens{*t})
	return t.is(number) && isDigit(rune(t.text[0])) || isPlace && (named.is(place) || bracketed || (t.is(unknown|back|across) || t.word == "out") && named.kind == 0 && len(t.word) > 1)
}

// placeOf reads a field as a place. Which of two words stands for the first is only usual.
func (l *lexicon) placeOf(word string) (int, bool) {
	if named, _ := l.lookUp(tokens{{text: strings.ToUpper(word), word: word}}); named.is(place) {
		return named.n, true
	} else if at := slices.Index(l.p.Places, word); at >= 0 {
		return at, true
	} else if first, second := among(word, "1 w s a t true back"), among(word, "0 2 e n b f false nil across over forward out"); first || second {
		return one(second), len(l.p.Places) == 2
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
	order := slices.Clone(r.usualOrder)
	for i, way := 0, r.way(fieldOrder, []int{1, 1, 2, 6, 24}[pick(len(order) > 4 || r.orderSaid, 0, len(order))]); way > 0; i, way = i+1, way/(len(order)-i) {
		order[i], order[i+way%(len(order)-i)] = order[i+way%(len(order)-i)], order[i]
	}
	for _, s := range fields {
		load = append(load, share{order[s.group], s.count})
	}
	return load
}

// untuple gives the sights or the crossing that a tuple stands for.
func (r *reading) untuple(e event) (events []event) {
	fields, groups, boat := slices.Clone(e.fields), len(r.everyone), e.sight(unsaid, nil, vessel|keyed)
	byPlaces, ok := r.singles && len(fields) <= groups+1, true
	place := func(word string) int {
		n, known := r.placeOf(word)
		ok, r.placeWords[n&1] = ok && known, strings.ToUpper(word)
		return n
	}
	if r.width = cmp.Or(r.width, len(fields)); len(fields)%groups != 0 || groups == 1 {
		at := []int{len(fields) - 1, 0, groups}[r.way(boatField, 2+one(r.width > groups+1))] % len(fields)
		boat.to, fields, r.boatAt = place(fields[at]), slices.Delete(fields, at, at+1), at+1
	}
	for i := 0; i < len(fields) && byPlaces; i++ {
		events = append(events, e.sight(place(fields[i]), tally{{i, 1}}, ordered|keyed))
	}
	for i := 0; i < min(len(fields)/groups, len(r.p.Places)) && !byPlaces; i++ {
		events = append(events, e.sight((i+r.way(farCounted, 2))%len(r.p.Places), counts(fields[i*groups:][:groups]), ordered))
	}
	isLoad, counted := !byPlaces && !r.moves && r.width == groups+1 && r.way(tupleLoads, 2) == 1, len(counts(e.fields)) > groups // as steps may be
	switch {
	case r.n.Templated() && !isLoad, len(e.fields) != r.width, !ok && (!isLoad || !counted), !byPlaces && len(counts(fields)) < len(fields):
		return []event{e.refused("it is not a state like the start, "+r.n.Tuple(r.p.Start()), "write every state in one way, or give --notation")}
	case isLoad:
		e.what, e.load, e.to, e.says, e.guessed = crossing, events[0].load, pick(counted, unsaid, boat.to), ordered, counted
		return []event{e}
	}
	return append(events, boat)
}

// template writes a reading's tuples as --notation would take them.
func (r *reading) template() string {
	var fields []string
	order, flipped := r.inOrder(counts(slices.Repeat([]string{"1"}, len(r.everyone)))), one(r.settled[mirrored] > 1)
	places := ":" + r.placeWords[flipped] + "/" + r.placeWords[1-flipped]
	for i := range max(r.width-min(r.boatAt, 1), len(order)) {
		place := (i/len(order) + one(r.settled[farCounted] > 1) + flipped) % len(r.p.Places)
		suffix := pick(r.singles, places, pick(place > 0 && r.implied, "."+r.p.Places[place], ""))
		fields = append(fields, "{"+r.p.Groups[order[i%len(order)].group].Symbol+suffix+"}")
	}
	if r.boatAt > 0 {
		fields = slices.Insert(fields, r.boatAt-1, "{boat"+places+"}")
	}
	return pick(r.implied, "--notation", "--load-notation") + " '(" + strings.Join(fields, ",") + ")'"
}
