package answer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

// written finds the states and loads that only the notation can read: those
// that follow a template, or that have a memory.
func (l *lexicon) written(text string, ts tokens) tokens {
	states := l.n.Templated() || len(l.p.Memories) > 0 && strings.Contains(text, "=")
	if !states && !l.n.LoadTemplated() {
		return ts
	}
	return ts.rewrite(nil, pass{^kind(0), func(ts tokens, i int) (token, int) {
		for end := min(len(ts), i+l.longestWritten); end > i; end-- {
			piece := text[ts[i].start:ts[end-1].end]
			if ts.is(end-1, number|unknown, number|unknown) && ts[end].glued() || ts.is(i-1, number|unknown, number|unknown) && ts[i].glued() {
				continue
			}
			if s, ok := l.n.ReadState(piece); ok && (l.n.Templated() || states && strings.Contains(piece, "=")) {
				return token{kind: written, state: &s}, end
			}
			if load, ok := l.n.ReadLoad(piece); ok && l.n.LoadTemplated() && split(l.n.Load(load)).spelt() == ts[i:end].spelt() {
				return token{kind: party, load: append(tally{}, tallyOf(load)...), fields: []string{piece}}, end
			}
		}
		return token{}, 0
	}})
}

func (ts tokens) spelt() (text string) {
	for _, t := range ts {
		text += t.word
	}
	return text
}

// tuple finds (3,3,L), s(w,e,w,e), <3 3 1>, 3,3,L, 331 or WEWE.
func (l *lexicon) tuple(ts tokens, i int) (token, int) {
	start := i + one(ts.is(i, unknown|filler|motion|stepWord, opening) && ts[i+1].glued() && !l.isField(ts[i:], false)) // past a functor
	if ts.is(start, opening|leftArrow) {
		if fields, end := l.fieldsAt(ts, start+1, true); ts.is(end, pick(ts[start].is(opening), closing, rightArrow)) && l.fits(fields) {
			return token{kind: tuple, fields: fields}, end + 1
		}
	}
	if ts.is(i-1, stepWord) || ts[i].glued() && ts.is(i-1, unknown|comma|determiner) {
		return token{}, 0
	}
	fields, end := l.fieldsAt(ts, i, false)
	if !l.fits(fields) || len(fields) < 3 && end-i < len(ts) || ts.is(end, unit|stepWord) {
		return token{}, 0
	}
	_, named := l.lookUp(ts[end:])
	return token{kind: tuple, fields: fields}, pick(named > 0 && ts[end-1].is(number) && ts[end].start-ts[end-1].end < 2, 0, end)
}

// namedTuple finds (3M, 1C, L), "M: 3, C: 1, boat: 1" or [farmer(w), goat(e), ...],
// and puts its fields in the cast's order.
func (l *lexicon) namedTuple(ts tokens, start int) (token, int) {
	if !ts.is(start, name|number) || start > 0 && !ts.is(start-1, opening|rightArrow) || len(l.everyone) != max(1, len(l.p.Cast)) {
		return token{}, 0
	}
	fields, i, placed := slices.Repeat([]string{""}, len(l.everyone)), start, l.everyone.Size() == len(l.everyone)
	for range fields {
		who, value := i, ts.skip(i+1, 1, colon|opening)
		if ts.is(i, number, name) && !placed {
			who, value = i+1, i
		}
		if !ts.is(who, name) || value == i+1 && placed || value >= len(ts) || !l.isField(ts[value:], placed) || fields[ts[who].n] != "" {
			return token{}, 0
		}
		fields[ts[who].n], i = ts[value].word, max(who, value)+1
		i = ts.skip(i+one(ts.is(value-1, opening, ts[value].kind, closing) && value > who), 1, comma)
	}
	if at := ts.skip(i, 1, vessel|scenery|colon); ts.is(at, place|number) {
		fields, i = append(fields, ts[at].word), at+1
	}
	return token{kind: tuple, fields: fields}, pick((placed || len(fields) > len(l.everyone)) && (i == len(ts) || ts.is(i, closing|rightArrow)), i, 0)
}

// fieldsAt reads fields that are parted by commas, by spaces or by nothing.
func (l *lexicon) fieldsAt(ts tokens, i int, bracketed bool) (fields []string, end int) {
	word, most := ts.at(i).word, (len(l.everyone)+1)*len(l.p.Places)
	if len(word) > 1 && len(word) <= most && !ts.is(i+1, comma, number) && (ts.is(i, number) && !strings.Contains(word, ".") && int(slices.Max([]byte(word))-'0') <= l.largest ||
		ts.is(i, unknown) && (strings.Trim(word, "lr") == "" || strings.Trim(word, "we") == "" || strings.Trim(word, "ns") == "")) {
		if ts.at(i+1).glued() && l.isField(ts[i+1:], false) { // 33L
			return append(strings.Split(word, ""), ts[i+1].word), i + 2
		}
		return strings.Split(word, ""), i + 1
	}
	byComma := ts.is(i+1, comma|bar)
	for end = i; i < len(ts) && l.isField(ts[i:], bracketed) && len(fields) <= most; {
		fields, end = append(fields, ts[i].word), i+1
		parted := ts.is(end, comma) || among(ts.at(end).word, pick(bracketed, "/ | ;", "/ |"))
		if i = end + one(parted); parted != byComma && !bracketed {
			break
		}
	}
	return fields, end
}

func (l *lexicon) isField(ts tokens, bracketed bool) bool {
	t := &ts[0]
	if t.is(number) {
		return isDigit(rune(t.text[0]))
	}
	named, _ := l.lookUp(ts[:1])
	_, isSide := l.side(t.word)
	return named.is(place) || isSide && (bracketed || t.is(unknown)) || bracketed && (among(t.word, "w e n s t true false nil") || named.kind == 0 && among(t.word, "a b f"))
}

// fits reports whether fields could be a state or a load, and are no list of members.
func (l *lexicon) fits(fields []string) bool {
	groups := len(l.everyone)
	if len(fields) < max(2, groups) || groups == 0 {
		return false
	}
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))); l.everyone.Size() == groups {
		return distinct <= len(l.p.Places)+2*one(len(fields) > groups) && (!l.byNumber || distinct < len(fields))
	}
	return len(slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return !isDigit(rune(f[0])) })) >= groups
}

// counts reads a number for each group, in the given order or else the cast's.
func counts(fields []string, order []int) (t tally, flaw *mistake) {
	for i, field := range fields {
		n, err := strconv.ParseUint(field, 10, 31)
		if err != nil {
			return nil, &mistake{message: quoted(field) + " is not a count"}
		}
		if t = append(t, share{i, int(n)}); order != nil {
			t[i].group = order[i]
		}
	}
	return t, nil
}

// A layout is one way to read the tuples of a plan.
type layout struct {
	width   int
	order   []int // the groups, as the fields come
	boat    int   // its field, or unsaid
	counted int   // the place whose counts come first
	flipped bool  // the words for two places are the other way round
	loads   bool
}

// layouts lists the ways to read tuples like first, the usual one ahead.
func (l *lexicon) layouts(first []string, orders [][]int) []layout {
	groups, width := len(l.everyone), len(first)
	var states, loads []layout
	for _, order := range orders {
		for _, boat := range slices.Compact(pick(width%groups == 0 && groups > 1 && width != groups*len(l.p.Places)+2, []int{unsaid}, []int{width - 1, groups, 0})) {
			for v := range 4 {
				states = append(states, layout{width: width, order: order, boat: min(boat, width-1), flipped: v%2 == 1, counted: v / 2})
			}
			loads = append(loads, layout{width, order, boat, 0, false, true}, layout{width, order, boat, 0, true, true})
		}
	}
	anchored := slices.DeleteFunc(slices.Clone(states), func(lay layout) bool { return !l.isStart(first, lay) })
	switch load, _ := counts(first[:min(groups, width)], nil); {
	case len(anchored) > 0:
		return anchored
	case width > groups+1 || l.n.LoadTemplated():
		return states
	case l.count(load).Size() <= l.p.Boat.Seats:
		return append(loads, states...)
	}
	return append(states, loads...)
}

func (l *lexicon) isStart(fields []string, lay layout) bool {
	r := reading{lexicon: l, convention: convention{layout: lay}, placeWords: make([]string, len(l.p.Places))}
	boat, at, err := r.readTuple(fields)
	return err == nil && (boat == unsaid || boat == l.p.Boat.Start) &&
		slices.EqualFunc(at, l.p.Start().At, func(seen tally, there puzzle.Party) bool {
			return seen == nil && !r.byPlaces || slices.Equal(l.count(seen), there)
		})
}

// permutations lists the orders of a few groups, or else just the one given.
func permutations(order []int) (all [][]int) {
	if len(order) < 2 || len(order) > 4 {
		return [][]int{order}
	}
	for i, head := range order {
		for _, rest := range permutations(slices.Delete(slices.Clone(order), i, i+1)) {
			all = append(all, append([]int{head}, rest...))
		}
	}
	return all
}

// placeOf reads a field as a place. Words that name none stand for the places
// in the order in which they first occur.
func (r *reading) placeOf(word string) (int, *mistake) {
	at := slices.Index(r.placeWords, word)
	if at < 0 {
		named, _ := r.lookUp(tokens{{text: word, word: word}})
		if at = pick(named.is(place), named.n, slices.Index(r.p.Places, word)); at < 0 {
			at = slices.Index(r.placeWords, "")
		}
		if at < 0 {
			return 0, &mistake{message: quoted(word) + " is not a place"}
		}
		r.placeWords[at] = word
	}
	return pick(r.flipped && at < 2, 1-at, at), nil
}

// readTuple gives the boat's place, and who is at each place or else aboard.
func (r *reading) readTuple(fields []string) (boat int, at []tally, err *mistake) {
	groups, places := len(r.order), len(r.p.Places)
	if boat, at = unsaid, make([]tally, places); len(fields) != r.width || r.width < groups {
		return 0, nil, &mistake{message: fmt.Sprintf("it is not a state: it has %d fields, not %d", len(fields), max(r.width, groups))}
	}
	if r.boat != unsaid {
		boat, err = r.placeOf(fields[r.boat])
		fields = slices.Delete(slices.Clone(fields), r.boat, r.boat+1)
	}
	r.byPlaces = len(fields) == groups && r.everyone.Size() == groups && (!isDigit(rune(fields[0][0])) || places > 2)
	for i := 0; r.byPlaces && i < groups && err == nil; i++ {
		var place int
		place, err = r.placeOf(fields[i])
		at[place] = append(at[place], share{r.order[i], 1})
	}
	for block := 0; !r.byPlaces && block < min(places, len(fields)/groups) && err == nil; block++ {
		at[(block+r.counted)%places], err = counts(fields[block*groups:][:groups], r.order)
	}
	return boat, at, err
}

// template writes the layout as --notation would take it.
func (r *reading) template() string {
	words := slices.Clone(r.placeWords)
	if r.flipped {
		slices.Reverse(words[:2])
	}
	places := ":" + strings.Join(words, "/")
	places = pick(len(places) == 2*len(words), strings.ToUpper(places), places)
	var fields []string
	for i := range r.width - one(r.boat != unsaid) {
		place := (i/len(r.order) + r.counted) % len(words)
		fields = append(fields, "{"+r.p.Groups[r.order[i%len(r.order)]].Symbol+pick(r.byPlaces, places, pick(place > 0, "."+r.p.Places[place], ""))+"}")
	}
	if r.boat != unsaid {
		fields = slices.Insert(fields, r.boat, "{boat"+places+"}")
	}
	return fmt.Sprintf("--%snotation '(%s)'", pick(r.loads, "load-", ""), strings.Join(fields, ","))
}

// orderOf lists the groups as ts first names them, if it names them all and counts none.
func (l *lexicon) orderOf(ts tokens) (order []int) {
	for i, t := range ts {
		group := pick(t.is(name), t.n, pick(t.is(rower) && len(t.word) > 2, l.rower, unsaid))
		if group != unsaid && ts.is(i-1, number) {
			return nil
		}
		if group != unsaid && !slices.Contains(order, group) {
			order = append(order, group)
		}
	}
	return pick(len(order) == len(l.everyone) && len(order) == len(l.p.Cast), order, nil)
}

// withoutHeading takes out "(C, M, boat)", which settles the order of a tuple.
// Words such as "the first number counts the cannibals" make theirs the usual one.
func (s *scanner) withoutHeading(text string) string {
	ts := s.words(text)
	for i, t := range ts {
		end := ts.skip(i+1, 1, name|comma|vessel|place|unknown|padding|scenery|rower|at)
		if t.is(opening|leftArrow) && ts.is(end, closing|rightArrow) && s.orderOf(ts[i:end]) != nil && ts.kinds()&bar == 0 && (ts[i:end].count(name) <= len(s.everyone) || s.rower == unsaid && ts[i:end].kinds()&^(opening|name|comma) != 0) {
			s.fieldOrder, s.settled = s.orderOf(ts[i:end]), true
			isLoad := ts.is(i-1, motion) || ts[i+1:end].kinds()&^(name|comma|place) == 0 && (i == 0 || s.steps > 0 || ts[:i].kinds()&(place|opening|motion|name) != 0)
			return pick(isLoad, text, text[ts[end].end:])
		}
	}
	if ts.count(name) == 1 && len(s.p.Cast) == 2 && ts.says("first") && ts.says("triple tuple pair number field state states") { // the other is second
		ts = append(ts, token{kind: name, n: 1 - ts[ts.index(name)].n})
	}
	if order := s.orderOf(ts); order != nil && !s.settled && (ts.says("first where triple represents order format notation tuple number numbers counts write state states") || ts.kinds()&^(name|comma|colon|padding|scenery) == vessel) {
		s.fieldOrder = order
	}
	return text
}
