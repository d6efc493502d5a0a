package puzzle

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
)

// Cost is what a crossing with this load costs, from a state with this memory:
// the value of the boat's Cost, or else the largest time aboard, or else One.
// It is 0 if that is no proper cost, and then the judge refuses the crossing.
func (p *Puzzle) Cost(load Party, memory []int) Amount {
	if !p.Timed {
		return One
	}
	cost, _ := p.cost(load, memory)
	return cost
}

func (p *Puzzle) cost(load Party, memory []int) (Amount, *Error) {
	e := p.Boat.Cost
	if e == nil {
		return cmp.Or(p.slowest(load), One), nil
	}
	value, fault := e.eval(&scene{party: load, memory: memory})
	if fault != nil {
		return 0, fault
	}
	cost, err := amountOf(value)
	switch {
	case value.Sign() <= 0:
		fault = &Error{Message: "the cost is " + decimal(value), Hint: "a cost must be above zero; add to it, or forbid that load in the boat"}
	case value.Cmp(big.NewRat(maxTime, 1)) > 0:
		fault = pastLimit("for the cost of a crossing", maxTime, "use a larger unit")
	case err != nil:
		fault = &Error{Message: "the cost " + err.Error(), Hint: "round it with ceil or floor, or use a smaller unit"}
	default:
		return cost, nil
	}
	return 0, e.place(fault, 0)
}

// slowest is the largest time in a party, or 0 if it is empty.
func (p *Puzzle) slowest(party Party) (time Amount) {
	for group, n := range party {
		if n > 0 {
			time = max(time, p.Groups[group].Time)
		}
	}
	return time
}

// Outcome gives the cost of a crossing with this load, and the memory after it.
// It looks at no rule. The fault, if any, is OutOfRange or BadFormula.
func (p *Puzzle) Outcome(load Party, memory []int) (cost Amount, after []int, fault *Fault) {
	if after, fault = p.remember(load, memory); fault != nil {
		return 0, nil, fault
	}
	cost, err := p.cost(load, memory)
	if err != nil {
		return 0, nil, p.badFormula(err, load, memory)
	}
	return cost, after, nil
}

// remember works out the memory after a crossing. A value out of range refuses
// the crossing, so that no other formula need make sense for it.
func (p *Puzzle) remember(load Party, memory []int) ([]int, *Fault) {
	after := slices.Clone(memory)
	var bad *Error
	for i := range p.Memories {
		m := &p.Memories[i]
		for offset := range m.Start {
			s := scene{party: load, memory: memory, own: i}
			if m.Of != Nobody {
				if s.member = offset + 1; load[p.Cast[m.Of].First+offset] == 0 {
					continue
				}
			}
			switch value, err := m.Next.eval(&s); {
			case err != nil:
				bad = cmp.Or(bad, err)
			case !value.IsInt():
				bad = cmp.Or(bad, m.Next.place(&Error{Message: "the next value of " + m.Name + " is " + decimal(value),
					Hint: "a memory is a whole number; round it with ceil or floor"}, 0))
			case value.Sign() < 0 || value.Cmp(ratOf(m.Max)) > 0:
				fault := newFault(OutOfRange, InBoat, load)
				fault.Memory, fault.Index, fault.Values, fault.Next = i, s.member, slices.Clone(memory), new(big.Int).Set(value.Num())
				return nil, fault
			default:
				after[m.first+offset] = int(value.Num().Int64())
			}
		}
	}
	if bad != nil {
		return nil, p.badFormula(bad, load, memory)
	}
	return after, nil
}

// badFormula names the crossing for which a formula has no proper value.
func (p *Puzzle) badFormula(err *Error, load Party, memory []int) *Fault {
	var aboard, values []string
	for group, n := range load {
		if g := &p.Groups[group]; n > 0 && g.Member > 0 {
			aboard = append(aboard, g.Name)
		} else if n > 0 {
			aboard = append(aboard, string(p.Cast[g.Entry].AppendCount(nil, n)))
		}
	}
	for _, m := range p.Memories {
		for offset := range m.Start {
			if m.Of == Nobody || load[p.Cast[m.Of].First+offset] > 0 {
				values = append(values, fmt.Sprintf("%s = %d", p.memoryNames[m.first+offset], memory[m.first+offset]))
			}
		}
	}
	crossing := "for a crossing with " + suggest.Shorten(cmp.Or(words.English.And(aboard...), "nobody")) + " aboard"
	if values != nil {
		crossing += " and " + suggest.Shorten(strings.Join(values, ", "))
	}
	err.Message = crossing + ", " + err.Message
	fault := newFault(BadFormula, InBoat, load)
	fault.Err = err
	return fault
}

// InTime reports whether a plan of this total cost keeps the deadline, if there is one.
func (p *Puzzle) InTime(total Amount) bool { return p.Deadline == nil || total <= *p.Deadline }

// JudgeTotal returns nil unless a crossing with this load, which brings a plan's
// cost to total, passes the deadline.
func (p *Puzzle) JudgeTotal(load Party, total Amount) *Fault {
	if p.InTime(total) {
		return nil
	}
	fault := newFault(PastDeadline, InBoat, load)
	fault.Total = total
	return fault
}
