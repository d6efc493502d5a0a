package prose

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

const unstated = -1

// A move is a crossing as written: its direction may be left to the boat.
type move struct {
	line         line
	load         puzzle.Party
	from, to     int    // or unstated
	arrow        string // one that points at no place
	back, across bool
	claims       []claim
	time         string // a number in brackets, which must be its time or the total so far
	afresh       bool   // it starts another plan
}

// A phrase reads the words of one crossing. Every word must mean something:
// that is what keeps a sentence from being half understood.
type phrase struct {
	*reader
	rest []string
	move
	aboard  tally
	mention []tally // those named, word by word
	verb    role
	subject bool // someone is named before the verb
	rower   bool // the only rower is meant, though not named
	empty   bool // the boat is said to be empty
	family  int  // the entry that a bare index belongs to, or unstated
	listed  bool // brackets show that this is one load
}

func (r *reader) newPhrase(list []string) *phrase {
	return &phrase{reader: r, rest: list, move: move{from: unstated, to: unstated}, aboard: tally{}, family: unstated}
}

// crossing reads list as one crossing.
func (r *reader) crossing(list []string) (move, error) {
	end := r.remarkStart(list)
	ph := r.newPhrase(r.withoutTime(list[:end]))
	if err := ph.read(); err != nil {
		return move{}, err
	}
	if err := ph.note(list[end:]); err != nil {
		return move{}, err
	}
	if err := ph.oneLoad(); err != nil {
		return move{}, err
	}
	// "Take the goat across" and "return alone" are said to the only rower.
	if rower, ok := r.soleRower(); ok && (ph.rower || ph.verb != unknown && !ph.subject) {
		ph.aboard[rower] = max(ph.aboard[rower], 1)
	}
	if len(ph.aboard) == 0 && !ph.empty {
		return move{}, &mistake{"nobody is named in this crossing", r.castHint()}
	}
	ph.load = r.party(ph.aboard)
	return ph.move, nil
}

func (r *reader) party(t tally) puzzle.Party {
	party := make(puzzle.Party, len(r.p.Groups))
	for group, n := range t {
		party[group] = n
	}
	return party
}

// remarkStart finds where a crossing gives way to a second sentence, to "leaving
// the wolf" or to "Left: 3M Right: 3C".
func (r *reader) remarkStart(list []string) int {
	depth, heading := 0, unstated
	for i, word := range list {
		if depth += bracketStep(word); depth > 0 {
			continue
		}
		named, _, _ := r.entry(list[i:])
		switch {
		case named == nil && (word == "." && !r.withinName(list, i) || roleOf(word) == remark):
			return i
		case r.placeHeading(list[i:]) == 0:
		case heading != unstated:
			return heading
		case i == 0 || isPause(list[i-1]):
			return i
		default:
			heading = i // alone, it is a direction: "left to right: MC"
		}
	}
	return len(list)
}

// withinName reports whether word i is part of a name, like the stop of "Mr. Smith".
func (r *reader) withinName(list []string, i int) bool {
	for start := max(0, i-r.names.words); start < i; start++ {
		if _, n := r.names.match(list[start:]); start+n > i {
			return true
		}
	}
	return false
}

// note takes list as a remark on the crossing.
func (ph *phrase) note(list []string) error {
	if slices.ContainsFunc(list, isStepsWord) { // "(2 trips)"
		return mayChange(list)
	}
	claims, err := ph.remark(list)
	for _, c := range claims {
		c.before = len(ph.aboard) == 0 && ph.verb == unknown && !ph.empty
		ph.claims = append(ph.claims, c)
	}
	return err
}

// withoutTime drops a closing "2 minutes".
func (r *reader) withoutTime(list []string) []string {
	list = trimEnd(list)
	if n := len(list); n > 2 && r.isUnit(list[n-1]) && leadingDigits(list[n-2]) > 0 {
		return trimEnd(list[:n-2])
	}
	return list
}

func isPause(word string) bool { return isAmong(word, ".", ",", ";", ":", "=", "|") }

func trimEnd(list []string) []string {
	for len(list) > 0 && isPause(list[len(list)-1]) {
		list = list[:len(list)-1]
	}
	return list
}

func (r *reader) isUnit(word string) bool {
	word = strings.ToLower(word)
	return r.p.Timed && len(word) >= 3 && strings.HasPrefix(strings.ToLower(r.p.Unit), strings.TrimSuffix(word, "s"))
}

func (ph *phrase) read() error {
	for len(ph.rest) > 0 {
		if err := ph.next(); err != nil {
			return err
		}
	}
	return nil
}

// next reads at least one word. The puzzle's own names come before English,
// and English before symbols in another letter case.
func (ph *phrase) next() error {
	if ph.rest[0] == "(" || ph.rest[0] == "[" {
		return ph.aside()
	}
	for _, try := range []func() (bool, error){ph.route, ph.passengers, ph.english, ph.barePlace, ph.foldedSymbols} {
		if read, err := try(); read || err != nil {
			return err
		}
	}
	if isPause(ph.rest[0]) {
		return mayChange(ph.rest)
	}
	return ph.unknownWord(ph.rest[0])
}

// route reads "to the island", "from the left", "L -> R", or an arrow.
func (ph *phrase) route() (bool, error) {
	word := ph.rest[0]
	if from, n := ph.placeAt(ph.rest, false); n > 0 && n < len(ph.rest) && !isDigits(word) {
		link := ph.rest[n]
		if to, m := ph.placeAt(ph.rest[n+1:], true); m > 0 && (isArrow(link) || roleOf(link) == toward) {
			if link == leftArrow {
				from, to = to, from
			}
			ph.rest = ph.rest[n+1+m:]
			return true, ph.heads(from, to)
		}
	}
	role := roleOf(word)
	if !isArrow(word) && role != toward && role != origin {
		return false, nil
	}
	place, n := ph.placeAt(ph.rest[1:], len(ph.aboard) > 0 || !isArrow(word))
	switch {
	case isArrow(word) && (n == 0 || word == leftArrow && len(ph.p.Places) == 2):
		ph.rest = ph.rest[1+n:]
		return true, ph.points(word)
	case n == 0:
		return false, nil
	}
	ph.rest = ph.rest[1+n:]
	if role == origin {
		return true, ph.heads(place, unstated)
	}
	return true, ph.heads(unstated, place)
}

func (ph *phrase) heads(from, to int) error {
	if from != unstated && ph.from != unstated && from != ph.from || to != unstated && ph.to != unstated && to != ph.to {
		return twoDirections()
	}
	ph.from, ph.to = max(ph.from, from), max(ph.to, to)
	return ph.endsLoad()
}

func (ph *phrase) points(arrow string) error {
	if ph.arrow != "" && ph.arrow != arrow {
		return twoDirections()
	}
	ph.arrow = arrow
	if len(ph.aboard) > 0 && len(ph.rest) > 0 && ph.rest[0] != "(" && ph.rest[0] != "[" {
		if ph.banks(ph.rest) == nil {
			return &mistake{fmt.Sprintf("%q after the arrow is not a place", excerpt(strings.Join(ph.rest, " "))), ph.placeHint()}
		}
		list := ph.rest
		ph.rest = nil
		return ph.note(list)
	}
	return nil
}

// endsLoad refuses "goat across, wolf back": once a load has had its
// direction, only "with" can add to it.
func (ph *phrase) endsLoad() error {
	if len(ph.aboard) > 0 && len(ph.rest) > 1 && roleOf(ph.rest[0]) == joiner && roleOf(ph.rest[1]) != with {
		return mayChange(ph.rest)
	}
	return nil
}

func twoDirections() error {
	return &mistake{"two directions are given", "put each crossing on a line of its own"}
}

func (ph *phrase) english() (bool, error) {
	word := ph.rest[0]
	role := roleOf(word)
	if strings.EqualFold(word, ph.p.Boat.Name) {
		role = filler
	}
	switch role {
	case filler:
		if isAmong(word, "remaining") && len(ph.rest) > 1 && isPause(ph.rest[1]) { // a bank, not a load
			return true, mayChange(ph.rest)
		}
		ph.empty = ph.empty || strings.EqualFold(word, "empty")
	case with:
	case joiner:
		if len(ph.rest) == 1 || strings.EqualFold(ph.rest[1], "back") {
			return true, mayChange(ph.rest)
		}
	case travels, carries, returns:
		if ph.verb != unknown {
			return true, mayChange(ph.rest)
		}
		ph.verb, ph.subject, ph.back = role, len(ph.aboard) > 0, ph.back || role == returns
	case back, across:
		ph.back, ph.across = ph.back || role == back, ph.across || role == across
	case toward: // "to the other side"
		if !slices.ContainsFunc(ph.rest[1:min(3, len(ph.rest))], func(w string) bool { return roleOf(w) == across || roleOf(w) == back }) {
			return true, &mistake{fmt.Sprintf("no place follows %q", word), ph.placeHint()}
		}
	case pronoun:
		if _, ph.rower = ph.soleRower(); !ph.rower {
			return true, &mistake{fmt.Sprintf("it is not clear who %q is", word), ph.castHint()}
		}
	case nobody:
		ph.empty = true
	default:
		return false, nil
	}
	ph.rest = ph.rest[1:]
	if role == back || role == across || ph.subject && (role == travels || role == returns) {
		return true, ph.endsLoad()
	}
	return true, nil
}

// barePlace reads the end of "two cannibals go right".
func (ph *phrase) barePlace() (bool, error) {
	place, n := ph.placeAt(ph.rest, false)
	if n == 0 || ph.verb == unknown && (len(ph.aboard) == 0 || n < len(ph.rest)) {
		return false, nil
	}
	ph.rest = ph.rest[n:]
	return true, ph.heads(unstated, place)
}
