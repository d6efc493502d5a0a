package prose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// A claim says who is at a place. It may stand in a plan only if it is true.
type claim struct {
	line   line // if it is not the crossing's own
	place  int  // or unstated, for the place just left
	who    tally
	whole  bool // nobody else is there
	before bool // it speaks of the moment before its crossing
}

// remark accepts text that cannot change the plan: a statement of the banks,
// which is returned to be verified, or idle words.
func (r *reader) remark(list []string) ([]claim, error) {
	if claims := r.banks(list); claims != nil || r.idle(list) {
		return claims, nil
	}
	return nil, mayChange(list)
}

func mayChange(list []string) error {
	if inner := bare(list); len(inner) > 0 {
		list = inner
	}
	text := strings.NewReplacer(" ,", ",", " .", ".", " :", ":", "( ", "(", " )", ")").Replace(strings.Join(list, " "))
	return &mistake{fmt.Sprintf("%q may change the plan, and is not understood", excerpt(text)),
		"write out each crossing on a line of its own, with all who are aboard; start a remark with #"}
}

// bare drops the punctuation and the brackets around list.
func bare(list []string) []string {
	for len(list) > 0 && isPause(list[0]) {
		list = list[1:]
	}
	if list = trimEnd(list); len(list) > 1 && closing(list) == len(list)-1 {
		return trimEnd(list[1 : len(list)-1])
	}
	return list
}

// banks reads "Left: 2M 2C, Right: MC", "State: (2,2,R)", "MMCC | MC", "leaving
// the wolf" or "the goat is on the right". It is nil unless all of list is read.
func (r *reader) banks(list []string) []claim {
	for len(list) > 0 && isAmong(list[0], "state", "result", "start", "initial", "initially", "current", "final", "now", ":", "=", ",", ".") {
		list = list[1:]
	}
	bars := list // with those at either end, beside an empty bank
	if list = bare(list); len(list) == 0 {
		return nil
	}
	if s, ok := r.state(strings.Join(list, ""), sides{}); ok {
		claims := make([]claim, len(s.At))
		for place, party := range s.At {
			claims[place] = claim{place: place, who: maps.Collect(slices.All(party))}
		}
		return claims
	}
	switch {
	case r.placeHeading(list) > 0:
		return r.headedClaims(list)
	case slices.Contains(list, "|"):
		return r.barredClaims(list)
	case slices.Contains(bars, "|"):
		return r.barredClaims(bars)
	}
	return r.wordedClaim(list)
}

func (r *reader) headedClaims(list []string) (claims []claim) {
	for len(list) > 0 {
		place, _ := r.place(list, true)
		start := r.placeHeading(list)
		end := start
		for end < len(list) && r.placeHeading(list[end:]) == 0 {
			end++
		}
		who, rest := r.bystanders(bare(list[start:end]))
		if len(rest) > 0 {
			return nil
		}
		claims, list = append(claims, claim{place: place, who: who, whole: true}), list[end:]
	}
	return claims
}

func (r *reader) barredClaims(list []string) (claims []claim) {
	for place := range r.p.Places {
		who, rest := r.bystanders(list)
		if last := place == len(r.p.Places)-1; last != (len(rest) == 0) || !last && rest[0] != "|" {
			return nil
		}
		claims, list = append(claims, claim{place: place, who: who, whole: true}), rest[min(1, len(rest)):]
	}
	return claims
}

func (r *reader) wordedClaim(list []string) []claim {
	leaving := isAmong(list[0], "leaving")
	if leaving {
		list = list[1:]
	}
	who, rest := r.bystanders(list)
	place, n := unstated, 0
	if len(rest) > 1 && isAmong(rest[0], "on", "at") {
		if place, n = r.placeAt(rest[1:], true); n > 0 {
			rest = rest[1+n:]
		}
	}
	if len(who) == 0 || len(rest) > 0 || !leaving && n == 0 {
		return nil
	}
	return []claim{{place: place, who: who}}
}

// bystanders reads those whom list starts by naming, and returns what is left.
func (r *reader) bystanders(list []string) (who tally, rest []string) {
	ph := r.newPhrase(list)
	for len(ph.rest) > 0 {
		rest = ph.rest
		read, err := ph.passengers()
		switch role := roleOf(rest[0]); {
		case read || err != nil:
		case role == joiner, role == nobody, strings.EqualFold(rest[0], r.p.Boat.Name), len(ph.aboard) > 0 && isAmong(rest[0], "with"),
			isAmong(rest[0], "the", "empty", "alone", "only", "behind", "together", "now", "is", "are", "remain", "remains", "stay", "stays"):
			ph.rest, read = rest[1:], true
		default:
			read, err = ph.foldedSymbols()
		}
		if !read || err != nil {
			return ph.aboard, rest
		}
	}
	return ph.aboard, nil
}

// verify holds each claim against the crossings, as far as they can be made at
// all: the judge will say what is wrong with the first that cannot.
func (r *reader) verify(moves []move, plan puzzle.Plan) error {
	s := r.p.Start()
	var total puzzle.Amount
	for i, c := range plan {
		total += c.Cost
		if time := moves[i].time; time != "" && time != c.Cost.String() && time != total.String() {
			return at(moves[i].line, &mistake{fmt.Sprintf("%s is neither this crossing's time, %v, nor the total, %v", excerpt(time), c.Cost, total),
				"correct it, or name all who cross outside the brackets"})
		}
		if err := r.verifyAt(s, moves[i], c.From, true); err != nil || c.From != s.Boat {
			return err
		}
		if s.Make(c); slices.ContainsFunc(s.At[c.From], func(n int) bool { return n < 0 }) {
			return nil
		}
		if err := r.verifyAt(s, moves[i], c.From, false); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) verifyAt(s puzzle.State, m move, from int, before bool) error {
	for _, c := range m.claims {
		if c.before != before {
			continue
		}
		if c.place == unstated {
			c.place = from
		}
		holds := !c.whole || c.who.size() == s.At[c.place].Size()
		for group, n := range c.who {
			holds = holds && s.At[c.place][group] == n
		}
		if !holds {
			return at(cmp.Or(c.line, m.line), &mistake{
				fmt.Sprintf("what is said of those %s disagrees with the crossings, which give [%s]", r.p.Where(c.place), r.p.Label(s)),
				"correct the crossing or the remark, or start the remark with #"})
		}
	}
	return nil
}
