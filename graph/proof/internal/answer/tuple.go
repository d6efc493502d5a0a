package answer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

var memoryValue = lazy(`\w+=\d+(?:,\d+)*`)

// written finds what only the notation can read: memories, and states and loads that follow a template.
func (l *lexicon) written(text string, ts tokens) tokens {
	if len(l.p.Memories) == 0 && !l.n.Templated() && !l.n.LoadTemplated() {
		return ts
	}
	start := l.p.Start()
	longest, memories := min(reach, 2*len(split(l.n.State(start)+l.n.Load(start.At[0])))), " "+l.n.Memory(start)
	return ts.rewrite(nil, pass{^kind(0), func(ts tokens, i int) (token, int) {
		for end := min(len(ts), i+longest); end > i; end-- {
			piece := text[ts[i].start:ts[end-1].end]
			if ts.is(end-1, number|unknown, number|unknown) && ts[end].glued() || ts.is(i-1, number|unknown, number|unknown) && ts[i].glued() {
				continue
			}
			if key, _, _ := strings.Cut(piece, "="); strings.Contains(memories, " "+key+"=") && memoryValue().FindString(piece) == piece {
				return token{kind: memory, fields: []string{piece}}, end
			}
			if s, ok := l.n.ReadState(piece); ok && (l.n.Templated() || strings.Contains(piece, "=")) {
				return token{kind: written, state: &s, fields: memoryValue().FindAllString(piece, -1)}, end
			}
			if load, ok := l.n.ReadLoad(piece); ok && l.n.LoadTemplated() && len(split(l.n.Load(load))) == end-i {
				return token{kind: party | enclosed, load: tallyOf(load)}, end
			}
		}
		return token{}, 0
	}})
}

// tuple finds (3,3,L), s(w,e,w,e), <3 3 1>, 3,3,L, 331 or WEWE. A count for each group and no more is a party.
func (l *lexicon) tuple(ts tokens, i int) (token, int) {
	start := i + one(ts.is(i, unknown|filler|motion|stepWord, opening) && ts[i+1].glued() && !l.isField(&ts[i], false)) // past a functor
	bracketed := ts.is(start, opening|leftArrow)
	fields, end := l.fieldsAt(ts, start+one(bracketed), bracketed)
	if bracketed {
		end = (end + 1) * one(ts.is(start, opening) && ts.is(end, closing) || ts.is(start, leftArrow) && ts.is(end, rightArrow))
	} else if _, named := l.lookUp(ts[min(end, len(ts)):]); (len(fields) < 3 || l.byNumber) && end-i < len(ts) || ts.is(end, unit|stepWord) || ts.is(i-1, stepWord) ||
		ts[i].glued() && ts.is(i-1, unknown|comma|determiner) || named > 0 && ts[end-1].is(number) && ts[end].start < ts[end-1].end+2 {
		end = 0
	}
	groups := len(l.everyone)
	if len(fields) < max(2, groups) || groups == 0 {
		return token{}, 0
	}
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))); l.singles { // a place for each
		return token{kind: tuple, fields: fields}, end * one(distinct <= len(l.p.Places)+2*one(len(fields) > groups) && (!l.byNumber || distinct < len(fields)))
	}
	if load, ok := counts(fields); ok && len(fields) == groups {
		return token{kind: party | counted | ordered | enclosed, load: load}, end
	}
	return token{kind: tuple, fields: fields}, end * one(len(slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return !isDigit(rune(f[0])) })) >= groups)
}

// fieldsAt reads fields that are parted by commas, by spaces or by nothing.
func (l *lexicon) fieldsAt(ts tokens, i int, bracketed bool) (fields []string, end int) {
	word, most := ts.at(i).word, (len(l.everyone)+1)*len(l.p.Places)
	digits := strings.Trim(word, "0123456789"[:min(9, slices.Max(append(l.everyone, 1)))+1]) == ""
	letters := ts.is(i, unknown) && (strings.Trim(word, "lr") == "" || strings.Trim(word, "we") == "" || strings.Trim(word, "ns") == "")
	if len(word) > 1 && len(word) <= most && (!ts.is(i+1, comma, number) || len(word) > 2 && len(ts[i+2].word) == len(word)) && (digits || letters) {
		if ts.at(i+1).glued() && l.isField(&ts[i+1], false) { // 33L
			return append(strings.Split(word, ""), ts[i+1].word), i + 2
		}
		return strings.Split(word, ""), i + 1
	}
	byComma := ts.is(i+1, comma|bar)
	for end = i; l.isField(ts.at(i), bracketed) && len(fields) <= most && (!ts.is(i+1, number) || !ts[i+1].glued()); { // A1 is a member
		fields, end = append(fields, ts[i].word), i+1
		parted := ts.is(end, comma) || among(ts.at(end).word, "/ |") || bracketed && ts.at(end).word == ";"
		if i = end + one(parted); parted != byComma && !bracketed {
			break
		}
	}
	return fields, end
}

func (l *lexicon) isField(t *token, bracketed bool) bool {
	_, isPlace := l.placeOf(t.word)
	named, _ := l.lookUp(tokens{*t})
	return t.is(number) && isDigit(rune(t.text[0])) || isPlace && (named.is(place) || bracketed || t.is(unknown|back|across) && named.kind == 0 && len(t.word) > 1)
}

// placeOf reads a field as a place. Which of two words stands for the first is only usual.
func (l *lexicon) placeOf(word string) (int, bool) {
	if named, _ := l.lookUp(tokens{{text: strings.ToUpper(word), word: word}}); named.is(place) {
		return named.n, true
	}
	if at := slices.Index(l.p.Places, word); at >= 0 {
		return at, true
	}
	if first, second := among(word, "1 w s a t true"), among(word, "0 2 e n b f false nil"); first || second {
		return one(second), len(l.p.Places) == 2
	}
	if k := kindOf(word); k == back || k == across {
		return []int{near, far}[one(k == across)], len(l.p.Places) == 2
	}
	return l.side(word)
}

// counts reads a number for each group, in the order of the fields.
func counts(fields []string) (t tally, ok bool) {
	for i, field := range fields {
		n, err := strconv.ParseUint(field, 10, 31)
		if t = append(t, share{i, int(n)}); err != nil {
			return nil, false
		}
	}
	return t, true
}

// order gives the groups as a tuple's fields come. A few may be in any order, unless a heading has said.
func (r *reading) order() (order []int) {
	ways, rest := 1, slices.Clone(r.usualOrder)
	if len(rest) <= 4 && !r.orderSaid {
		ways = []int{1, 1, 2, 6, 24}[len(rest)]
	}
	for way := r.way(fieldOrder, ways); len(rest) > 0; {
		i := way % len(rest)
		way, order = way/len(rest), append(order, rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
	return order
}

// boatField gives the boat's place in a tuple, or unsaid.
func (r *reading) boatField() int {
	if groups := len(r.everyone); r.width%groups != 0 || groups == 1 {
		return []int{r.width - 1, 0, groups}[r.way(boatField, 2+one(r.width > groups+1))]
	}
	return unsaid
}

// untuple gives the sights or the crossing that a tuple stands for.
func (r *reading) untuple(e event) (events []event) {
	fields, groups, ok := e.fields, len(r.everyone), true
	fail := func(why string) []event {
		return []event{e.refused(why, "write a state as "+r.n.Tuple(r.p.Start())+", or give --notation")}
	}
	place := func(word string) (at int) {
		at, known := r.placeOf(word)
		if ok = ok && known; at == 0 || at == 1 {
			r.placeWords[at] = strings.ToUpper(word)
		}
		return at
	}
	if r.width == 0 {
		load, _ := counts(fields[:groups])
		size := r.count(load).Size()
		r.width, r.smallFirst = len(fields), size > 0 && size <= r.p.Boat.Seats && size < r.everyone.Size()
	}
	byPlaces := r.singles && r.width <= groups+1
	isLoad := !byPlaces && !r.moves && r.width == groups+1 && r.smallFirst == (r.way(tupleLoads, 2) == 0)
	if r.n.Templated() && !isLoad {
		return fail("it is no state in the notation, in which the start is " + r.n.State(r.p.Start()))
	} else if len(fields) != r.width {
		return fail(fmt.Sprintf("it is not a state: it has %d fields, not %d", len(fields), r.width))
	}
	boat := e.sight(unsaid, nil, vessel|keyed)
	if at := r.boatField(); at != unsaid {
		if n, err := strconv.Atoi(fields[at]); isLoad && err == nil && r.way(boatCounts, 2) == 1 {
			boat.what, boat.says, boat.amount = figure, enclosed, puzzle.Amount(n)*puzzle.One
		} else {
			boat.to = place(fields[at])
		}
		fields = slices.Delete(slices.Clone(fields), at, at+1)
	}
	for i := 0; i < len(fields) && byPlaces; i++ {
		events = append(events, e.sight(place(fields[i]), tally{{i, 1}}, ordered|keyed))
	}
	for i := 0; i < min(len(fields)/groups, len(r.p.Places)) && !byPlaces; i++ {
		load, numbers := counts(fields[i*groups:][:groups])
		events, ok = append(events, e.sight((i+r.way(farCounted, 2))%len(r.p.Places), load, ordered)), ok && numbers
	}
	if !ok || events == nil {
		return fail("it is not a state: a field is neither a count nor a place")
	} else if isLoad {
		e.what, e.load, e.to, e.says = crossing, events[0].load, boat.to, ordered
		events, boat.to = []event{e}, unsaid
	}
	return append(events, boat)
}

// template writes a reading's tuples as --notation would take them.
func (r *reading) template() string {
	var fields []string
	order, flipped := r.order(), one(r.settled[mirrored] > 1)
	r.width = max(r.width, len(order))
	places := ":" + r.placeWords[flipped] + "/" + r.placeWords[1-flipped]
	for i := range r.width - one(r.boatField() != unsaid) {
		field := r.p.Groups[order[i%len(order)]].Symbol
		if place := (i/len(order) + one(r.settled[farCounted] > 1) + flipped) % len(r.p.Places); r.singles {
			field += places
		} else if place > 0 && r.implied {
			field += "." + r.p.Places[place]
		}
		fields = append(fields, "{"+field+"}")
	}
	if at := r.boatField(); at != unsaid {
		fields = slices.Insert(fields, at, "{boat"+places+"}")
	}
	return fmt.Sprintf("--%snotation '(%s)'", strings.Repeat("load-", one(!r.implied)), strings.Join(fields, ","))
}
