package explain

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// A lever is one way to change a puzzle, by 1 notch or more.
type lever struct {
	notches  int  // the most
	monotone bool // if one notch works, so do all above it
	move     func(notches int) (Fix, builder)
}

type builder func() (*puzzle.Puzzle, error)

// How far a count or a param is moved.
const (
	mostFewer = 1000
	mostMore  = 3
)

func levers(p *puzzle.Puzzle) []lever {
	all := boatLevers(p)
	for _, s := range p.Settings() {
		all = append(all, settingLevers(p, s)...)
	}
	for i, rule := range p.Rules {
		about := "allow " + choose(rule.Because == "", oneLine(rule.Forbid), "that "+strings.ReplaceAll(rule.Because, "{i}", "i"))
		all = append(all, single(fmt.Sprintf("drop rule %d", i+1), about, func() (*puzzle.Puzzle, error) { return p.WithoutRule(i), nil }))
	}
	return append(all, single("add an island", "with a route to every place", p.WithIsland))
}

func single(change, about string, build builder) lever {
	return lever{notches: 1, move: func(int) (Fix, builder) { return Fix{Change: change, About: about}, build }}
}

// edited builds a copy of p that edit has changed.
func edited(p *puzzle.Puzzle, edit func(*puzzle.Puzzle)) builder {
	return func() (*puzzle.Puzzle, error) {
		q := *p
		q.Groups = slices.Clone(p.Groups)
		edit(&q)
		return &q, nil
	}
}

func setting(p *puzzle.Puzzle, name string, value any, about string) (Fix, builder) {
	change := fmt.Sprintf("%s=%v", name, value)
	return Fix{Change: change, About: about}, func() (*puzzle.Puzzle, error) { return p.With(change) }
}

func boatLevers(p *puzzle.Puzzle) []lever {
	var all []lever
	boat, everyone := p.Boat, cast(p)
	if boat.Seats != puzzle.Unlimited && boat.Seats < everyone.Size() {
		all = append(all, lever{everyone.Size() - boat.Seats, true, func(n int) (Fix, builder) {
			return setting(p, "boat", boat.Seats+n, counted(n, "more seat", "more seats"))
		}})
	}
	if grain := weightGrain(p); boat.Weight != puzzle.Unlimited && boat.Weight < p.Weight(everyone) {
		all = append(all, lever{int(p.Weight(everyone)/grain - boat.Weight/grain), true, func(n int) (Fix, builder) {
			weight := (boat.Weight/grain + puzzle.Amount(n)) * grain
			return Fix{Change: fmt.Sprintf("let the %s bear %v", boat.Name, weight), About: fmt.Sprintf("in place of %v", boat.Weight)},
				edited(p, func(q *puzzle.Puzzle) { q.Boat.Weight = weight })
		}})
	}
	if boat.Min > 1 {
		all = append(all, lever{boat.Min - 1, true, func(n int) (Fix, builder) {
			return Fix{Change: fmt.Sprintf("let the %s cross with %d", boat.Name, boat.Min-n), About: fmt.Sprintf("in place of at least %d", boat.Min)},
				edited(p, func(q *puzzle.Puzzle) { q.Boat.Min -= n })
		}})
	}
	if boat.NeedsRower {
		all = append(all, single("let everyone row", "", edited(p, func(q *puzzle.Puzzle) {
			q.Boat.NeedsRower = false
			for i := range q.Groups {
				q.Groups[i].Rows = true
			}
		})))
	}
	return all
}

// cast is everyone, as one party.
func cast(p *puzzle.Puzzle) puzzle.Party {
	party := make(puzzle.Party, len(p.Groups))
	for i, group := range p.Groups {
		party[i] = group.Count
	}
	return party
}

// weightGrain is the largest amount that every load's weight is a multiple of.
func weightGrain(p *puzzle.Puzzle) puzzle.Amount {
	var grain puzzle.Amount
	for _, group := range p.Groups {
		for rest := group.Weight; rest != 0; {
			grain, rest = rest, grain%rest
		}
	}
	return max(grain, 1)
}

// settingLevers lower and raise a count or a param. Only a last one is taken
// away altogether: a puzzle with none of a group is another puzzle.
func settingLevers(p *puzzle.Puzzle, s puzzle.Setting) []lever {
	value, err := puzzle.ParseAmount(s.Value)
	if err != nil || s.List || s.Name == "boat" {
		return nil
	}
	entry := slices.IndexFunc(p.Cast, func(e puzzle.Entry) bool { return e.Name == s.Name })
	by := func(sign int, word, compared string) func(int) (Fix, builder) {
		return func(n int) (Fix, builder) {
			about := fmt.Sprintf("%d %s", n, compared)
			if entry >= 0 {
				about = counted(n, word+p.Cast[entry].Singular, word+p.Cast[entry].Plural)
			}
			return setting(p, s.Name, value+puzzle.Amount(sign*n)*puzzle.One, about)
		}
	}
	var all []lever
	if whole := int(min(value/puzzle.One, mostFewer)); whole > 0 {
		all = append(all, lever{notches: max(1, whole-1), move: by(-1, "fewer ", "less than "+s.Value)})
	}
	return append(all, lever{notches: mostMore, move: by(+1, "more ", "more than "+s.Value)})
}
