package explain

import (
	"fmt"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// Change is one change to a puzzle.
type Change struct {
	Kind     ChangeKind
	Setting  string        // the name to set to To, if a setting makes the change
	From, To puzzle.Amount // the number that it changes, if any
	Index    int           // in Cast for SetCount, in Rules for DropRule
}

// ChangeKind says what a Change changes.
type ChangeKind int

// The kinds of Change.
const (
	SetSeats    ChangeKind = iota + 1
	SetCount               // of a name in the cast
	SetParam               // of the file
	BearMore               // the boat's weight limit
	NeedFewer              // the boat's min
	AllRow                 // everyone may row
	DropRule               // one of Rules
	AddIsland              // with a route to every place
	AllowLonger            // the deadline
)

func (c Change) apply(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	q := *p
	switch c.Kind {
	case SetSeats, SetCount, SetParam:
		return p.With(fmt.Sprintf("%s=%v", c.Setting, c.To))
	case DropRule:
		return p.WithoutRule(c.Index), nil
	case AddIsland:
		return p.WithIsland()
	case BearMore:
		q.Boat.Weight = c.To
	case NeedFewer:
		q.Boat.Min = int(c.To / puzzle.One)
	case AllowLonger:
		q.Deadline = &c.To
	case AllRow:
		q.Boat.NeedsRower, q.Groups = false, slices.Clone(p.Groups)
		for i := range q.Groups {
			q.Groups[i].Rows = true
		}
	}
	return &q, nil
}

// A lever is a Change whose To is origin plus 1 notch or more.
type lever struct {
	Change
	origin, notch puzzle.Amount
	notches       int  // the most
	monotone      bool // if one notch works, so do all above it
}

// How far a count or a param is moved.
const (
	mostFewer = 1000
	mostMore  = 3
)

func levers(g *graph.Graph) []lever {
	p := g.Puzzle()
	all := boatLevers(p)
	if least, late := g.Late(); late {
		all = slices.Insert(all, 0, lever{Change: Change{Kind: AllowLonger, From: *p.Deadline}, origin: least, notches: 1})
	}
	for _, s := range p.Settings() {
		all = append(all, settingLevers(p, s)...)
	}
	for i := range p.Rules {
		all = append(all, lever{Change: Change{Kind: DropRule, Index: i}, notches: 1})
	}
	return append(all, lever{Change: Change{Kind: AddIsland}, notches: 1})
}

func boatLevers(p *puzzle.Puzzle) []lever {
	var all []lever
	boat, everyone := p.Boat, p.Everyone()
	if seats := puzzle.Amount(boat.Seats) * puzzle.One; boat.Seats != puzzle.Unlimited && boat.Seats < everyone.Size() {
		all = append(all, lever{Change{Kind: SetSeats, Setting: "boat", From: seats}, seats, puzzle.One, everyone.Size() - boat.Seats, true})
	}
	if grain := weightGrain(p); boat.Weight != puzzle.Unlimited && boat.Weight < p.Weight(everyone) {
		grains := boat.Weight / grain
		all = append(all, lever{Change{Kind: BearMore, From: boat.Weight}, grains * grain, grain, int(p.Weight(everyone)/grain - grains), true})
	}
	if least := puzzle.Amount(boat.Min) * puzzle.One; boat.Min > 1 {
		all = append(all, lever{Change{Kind: NeedFewer, From: least}, least, -puzzle.One, boat.Min - 1, true})
	}
	if boat.NeedsRower {
		all = append(all, lever{Change: Change{Kind: AllRow}, notches: 1})
	}
	return all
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

// settingLevers lower and raise a count or a param. They lower it to 0 only
// from 1, since a puzzle with none of a group is another puzzle.
func settingLevers(p *puzzle.Puzzle, s puzzle.Setting) []lever {
	value, err := puzzle.ParseAmount(s.Value)
	if err != nil || s.List || s.Name == "boat" {
		return nil
	}
	change := Change{Kind: SetParam, Setting: s.Name, From: value}
	if entry := slices.IndexFunc(p.Cast, func(e puzzle.Entry) bool { return e.Name == s.Name }); entry >= 0 {
		change.Kind, change.Index = SetCount, entry
	}
	var all []lever
	if whole := int(min(value/puzzle.One, mostFewer)); whole > 0 {
		all = append(all, lever{change, value, -puzzle.One, max(1, whole-1), false})
	}
	return append(all, lever{change, value, puzzle.One, mostMore, false})
}
