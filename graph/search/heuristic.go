package search

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"math/big"
	"slices"

	"rivercross/graph"
	"rivercross/graph/internal/rule"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/internal/progress"
)

// maxEstimate bounds a heuristic's size.
const maxEstimate = 100_000_000_000

// Value is an exact h or g + h, which may be a fraction such as 5/3.
type Value struct {
	floor puzzle.Amount
	rest  *big.Rat // what is left, as a part of the least Amount; nil for nothing
}

// Plus returns v + a.
func (v Value) Plus(a puzzle.Amount) Value { return Value{v.floor + a, v.rest} }

// Compare is negative, zero or positive as v is less than, equal to or more than w.
func (v Value) Compare(w Value) int {
	switch {
	case v.floor != w.floor || v.rest == w.rest:
		return cmp.Compare(v.floor, w.floor)
	case v.rest == nil:
		return -1
	case w.rest == nil:
		return 1
	}
	return v.rest.Cmp(w.rest)
}

// Rat returns v as a fraction.
func (v Value) Rat() *big.Rat {
	r := new(big.Rat).SetInt64(int64(v.floor))
	if v.rest != nil {
		r.Add(r, v.rest)
	}
	return r.Quo(r, big.NewRat(int64(puzzle.One), 1))
}

// String writes v in decimal: exactly if six places will do, and else rounded to two.
func (v Value) String() string {
	if v.rest == nil {
		return v.floor.String()
	}
	return v.Rat().FloatString(2)
}

// Exact is String, with a fraction in place of a rounded number.
func (v Value) Exact() string {
	if v.rest == nil {
		return v.String()
	}
	return v.Rat().RatString()
}

// MarshalJSON writes v as a number, as nearly as a float64 can.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.rest == nil {
		return v.floor.MarshalJSON()
	}
	nearest, _ := v.Rat().Float64()
	return json.Marshal(nearest)
}

// H is the heuristic's value at a reachable state, or 0 if there is no heuristic.
func (s *Searcher) H(id graph.ID) Value {
	if s.estimates == nil || uint(id) >= uint(len(s.estimates.index)) {
		return Value{}
	}
	return s.estimates.values[s.estimates.index[id]]
}

// estimates is a heuristic's value at each state. Few of them differ.
type estimates struct {
	index  []uint32 // by state, into values
	values []Value

	byText map[string]uint32   // index in values
	rests  map[string]*big.Rat // shared, so that equal values compare quickly
}

func estimate(ctx context.Context, g *graph.Graph, text string) (*estimates, error) {
	const mostRemembered = 1 << 16
	p := g.Puzzle()
	h, err := p.ParseExpression(text, "boat")
	if err != nil {
		return nil, blame.Errorf("--heuristic", ": %w", err)
	}
	if g.Merged() && slices.ContainsFunc(h.Members, func(c rule.Count) bool { return c.Member != rule.Whole }) {
		return nil, blame.Errorf("--heuristic", " names one member of a family, whom --symmetry may not tell from the others; drop one of the two")
	}
	e := &estimates{index: make([]uint32, g.States()), values: []Value{{}}, byText: map[string]uint32{}, rests: map[string]*big.Rat{}}
	remembered := map[string]uint32{} // by all that h can look at
	var state puzzle.State
	var key []byte
	for id := range graph.ID(g.States()) {
		if id%reportEvery == 0 {
			if err := progress.Report(ctx, "working out the heuristic", int(id), g.States()); err != nil {
				return nil, err
			}
		}
		if _, reached := g.Distance(id); !reached {
			continue
		}
		g.StateInto(id, &state)
		astray, boat := p.Astray(state), 0
		if state.Boat == p.Boat.Start {
			boat = 1
		}
		key = appendInts(appendInts(append(key[:0], byte(boat)), astray), state.Memory)
		index, known := remembered[string(key)]
		if !known {
			if index, err = e.add(h.Value(astray, state.Memory, boat)); err != nil {
				return nil, blame.Errorf("--heuristic", " at %s: %w", notation.New(p, notation.Options{}).Inline(state), err)
			}
			if len(remembered) == mostRemembered {
				clear(remembered)
			}
			remembered[string(key)] = index
		}
		e.index[id] = index
	}
	e.byText, e.rests = nil, nil
	return e, nil
}

func appendInts(key []byte, numbers []int) []byte {
	for _, n := range numbers {
		key = binary.AppendUvarint(key, uint64(n))
	}
	return key
}

// add returns the index of an expression's value.
func (e *estimates) add(h *big.Rat, err error) (uint32, error) {
	if err != nil {
		return 0, err
	}
	text := h.RatString()
	if index, known := e.byText[text]; known {
		return index, nil
	}
	if new(big.Rat).Abs(h).Cmp(big.NewRat(maxEstimate, 1)) > 0 {
		return 0, &puzzle.LimitError{What: "in a heuristic's value", Limit: maxEstimate, WayOut: "scale it down"}
	}
	h.Mul(h, big.NewRat(int64(puzzle.One), 1))
	floor, remainder := new(big.Int).DivMod(h.Num(), h.Denom(), new(big.Int))
	v := Value{floor: puzzle.Amount(floor.Int64())}
	if remainder.Sign() != 0 {
		rest := new(big.Rat).SetFrac(remainder, h.Denom())
		v.rest = cmp.Or(e.rests[rest.String()], rest)
		e.rests[rest.String()] = v.rest
	}
	e.byText[text] = uint32(len(e.values))
	e.values = append(e.values, v)
	return e.byText[text], nil
}

// Verdict says what is wrong with a heuristic. Of several faults of one kind it
// has the one nearest to the start.
type Verdict struct {
	Overestimate *Overestimate // h is above the cost to a goal
	AtGoal       *Overestimate // and the state is a goal
	Fall         *graph.Edge   // h falls by more than the crossing costs
}

// Overestimate is a state where h is above the true cost.
type Overestimate struct {
	State graph.ID
	Cost  puzzle.Amount // from there to the nearest goal
}

// Admissible reports whether h is never above the cost to a goal.
func (v *Verdict) Admissible() bool { return v.Overestimate == nil }

// Consistent reports whether h is not above 0 at a goal, and never falls by more
// than a crossing costs.
func (v *Verdict) Consistent() bool { return v.AtGoal == nil && v.Fall == nil }

// Verdict checks the heuristic on every reachable state and its crossings,
// whatever the deadline. It is nil if there is no heuristic.
func (s *Searcher) Verdict(ctx context.Context) (*Verdict, error) {
	if s.estimates == nil {
		return nil, nil
	}
	toGoal, err := s.g.ToGoal(ctx)
	if err != nil {
		return nil, err
	}
	v, done := &Verdict{}, 0
	for _, layer := range s.g.Layers() {
		for _, id := range layer {
			if done++; done%reportEvery == 0 {
				if err := progress.Report(ctx, "checking the heuristic", done, s.g.Reachable()); err != nil {
					return nil, err
				}
			}
			s.check(v, id, toGoal)
		}
	}
	return v, nil
}

func (s *Searcher) check(v *Verdict, id graph.ID, toGoal *graph.Distances) {
	h := s.H(id)
	if cost, leads := toGoal.Of(id); leads && h.Compare(Value{floor: cost}) > 0 {
		fault := &Overestimate{id, cost}
		if v.Overestimate = cmp.Or(v.Overestimate, fault); cost == 0 {
			v.AtGoal = cmp.Or(v.AtGoal, fault)
		}
	}
	if v.Fall != nil {
		return
	}
	for e := range s.g.Out(id) {
		if h.Compare(s.H(e.To).Plus(e.Cost)) > 0 {
			v.Fall = new(e)
			return
		}
	}
}
