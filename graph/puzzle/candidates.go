package puzzle

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Candidates yields, in a fixed order, each load from those with the boat that
// it could take (by seats, min, weight and rowers), on each route from there.
// Rules and memories are not applied: those that JudgeCrossing faults are the refused
// crossings. Crossings that differ only in route share their Load.
func (p *Puzzle) Candidates(s State) iter.Seq[Crossing] {
	return func(yield func(Crossing) bool) {
		if !p.hasShape(&s) {
			return
		}
		neighbours := p.Neighbours(s.Boat)
		if len(neighbours) == 0 {
			return
		}
		l := p.newLoader(s.At[s.Boat])
		var spare Party // small loads are allocated several at a time
		l.yield = func(load Party) bool {
			if len(spare) <= len(load) {
				spare = make(Party, max(len(load), smallCast))
			}
			n := copy(spare, load)
			c := Crossing{From: s.Boat, Load: spare[:n:n], Cost: p.Cost(load, s.Memory)}
			spare = spare[n:]
			for _, c.To = range neighbours {
				if !yield(c) {
					return false
				}
			}
			return true
		}
		l.extend(0, partLoad{rowed: !p.Boat.NeedsRower})
	}
}

// loader builds loads group by group, lightest first. That order lets it tell
// cheaply whether a part load can be completed, so it follows no dead ends.
type loader struct {
	stock      []stock
	seats, min int
	bears      Amount
	load       Party
	yield      func(Party) bool
}

// stock is those of one group who are present.
type stock struct {
	group, count int
	weight       Amount
	later        int // how many are present in the stocks after this one
	nextRower    int // the first stock from this one on that rows, or -1
}

type partLoad struct {
	size   int
	weight Amount
	rowed  bool
}

func (p *Puzzle) newLoader(present Party) *loader {
	l := &loader{seats: p.Boat.Seats, min: p.Boat.Min, bears: p.Boat.Weight, load: make(Party, len(present))}
	l.stock = make([]stock, 0, len(present))
	for group, n := range present {
		if n > 0 {
			l.stock = append(l.stock, stock{group: group, count: n, weight: p.Groups[group].Weight})
		}
	}
	if l.seats == Unlimited {
		l.seats = math.MaxInt
	}
	if l.bears == Unlimited {
		l.bears = math.MaxInt64
	} else {
		slices.SortStableFunc(l.stock, func(a, b stock) int { return cmp.Compare(a.weight, b.weight) })
	}
	later, nextRower := 0, -1
	for i := range slices.Backward(l.stock) {
		s := &l.stock[i]
		if p.Groups[s.group].Rows {
			nextRower = i
		}
		s.later, s.nextRower = later, nextRower
		later += s.count
	}
	return l
}

// extend yields the current load, if the boat could take it, and all that add
// to it from stock[from:]. It reports false once the caller has had enough.
func (l *loader) extend(from int, part partLoad) bool {
	if part.rowed && part.size >= l.min && !l.yield(l.load) {
		return false
	}
	for i := from; i < len(l.stock) && l.canGrow(i, part); i++ {
		s := l.stock[i]
		for n := max(1, l.min-part.size-s.later); n <= min(s.count, l.seats-part.size); n++ {
			next := partLoad{part.size + n, part.weight + Amount(n)*s.weight, part.rowed || s.nextRower == i}
			if next.weight > l.bears {
				break
			}
			l.load[s.group] = n
			if !l.extend(i+1, next) {
				return false
			}
		}
		l.load[s.group] = 0
	}
	return true
}

// canGrow reports whether adding one or more from stock[from:] can make a load
// that the boat could take. It tries the lightest way.
func (l *loader) canGrow(from int, part partLoad) bool {
	needed, rower := max(1, l.min-part.size), -1
	if part.size+needed > l.seats {
		return false
	}
	if !part.rowed {
		if rower = l.stock[from].nextRower; rower < 0 {
			return false
		}
		needed, part.weight = needed-1, part.weight+l.stock[rower].weight
	}
	for i := from; i < len(l.stock) && needed > 0; i++ {
		available := l.stock[i].count
		if i == rower {
			available--
		}
		n := min(needed, available)
		needed, part.weight = needed-n, part.weight+Amount(n)*l.stock[i].weight
	}
	return needed == 0 && part.weight <= l.bears
}
