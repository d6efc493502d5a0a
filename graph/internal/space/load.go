package space

import (
	"encoding/binary"
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// boarding is one way to put people in the boat: some members of a unit of one
// kind. A load's digits count how many units board in each way.
type boarding struct {
	block *block
	share
	time       puzzle.Amount
	count      int64
	remembered int // the kind, with the memories that the crossing leaves
}

// boatAt describes the boat as it leaves a place, in the digits of a load.
func (c *cast) boatAt(place int) (*party, []boarding) {
	var ways []boarding
	shares := make([][]share, len(c.blocks))
	for i := range c.blocks {
		b := &c.blocks[i]
		shares[i] = []share{{}}
		for kind := range b.kinds {
			present := b.present(kind, place)
			for members := present; members != 0; members = (members - 1) & present {
				way := boarding{block: b, share: share{kind, members}, remembered: kind}
				for member, group := range b.members() {
					way.time = max(way.time, puzzle.Amount(members>>member&1)*c.puzzle.Groups[group].Time)
				}
				ways, shares[i] = append(ways, way), append(shares[i], way.share)
			}
		}
	}
	return c.newParty(shares), ways
}

// isLegalLoad holds if the party is a legal load.
func (y *party) isLegalLoad(memory []int, tick func(int64) error) (cond, error) {
	boat := y.puzzle.Boat
	aboard := y.headcount(func(*puzzle.Group) bool { return true })
	parts := []cond{aboard.atLeast(int64(boat.Min)), y.hasRower()}
	if boat.Seats != puzzle.Unlimited {
		parts = append(parts, aboard.atMost(int64(boat.Seats)))
	}
	if boat.Weight != puzzle.Unlimited {
		parts = append(parts, y.total(rule.Count{Entry: rule.Weight}).atMost(int64(boat.Weight)))
	}
	kept, err := y.keepsRules(puzzle.InBoat, puzzle.InBoat, memory, tick)
	return rule.All(append(parts, kept)...), err
}

// loadSet is the legal loads from one dock.
type loadSet struct {
	ways  []boarding
	pools []rule.Pool
	legal cond
}

func (c *cast) loadsFrom(dock int, tick func(int64) error) (loadSet, error) {
	boat, ways := c.boatAt(c.numbers.boat.in(dock))
	legal, err := boat.isLegalLoad(c.numbers.memoryAt(dock), tick)
	return loadSet{ways, boat.pools(), legal}, err
}

// each visits the loads. One is valid only during its visit.
func (l loadSet) each(tick func(int64) error, visit func([]boarding) error) error {
	var load []boarding
	return rule.Enumerate(l.legal, l.pools, tick, func(run rule.Run) error {
		for extra := range run.Length {
			load = load[:0]
			for d, count := range run.Point {
				if count += extra * one(d == len(l.ways)-1); count > 0 {
					load = append(load, l.ways[d])
					load[len(load)-1].count = count
				}
			}
			if err := visit(load); err != nil {
				return err
			}
		}
		return nil
	})
}

// shift is what a load adds to one digit of a state, and the least that the
// digit must be beforehand. Kind 0 has no digit and needs no such test: no load
// both takes from it and adds to it, so taking too many leads to no state.
type shift struct {
	digit       int
	need, delta int64
}

// shifts appends, in order of digits, what a load does on its way between two
// places or, if undo is set, what takes that back.
func shifts(list []shift, load []boarding, from, to int, undo bool) []shift {
	add := func(b *block, kind int, need, delta int64) {
		if kind == 0 {
			return
		}
		digit := b.first + kind - 1
		at := len(list)
		for at > 0 && list[at-1].digit >= digit {
			at--
		}
		if at == len(list) || list[at].digit != digit {
			list = slices.Insert(list, at, shift{digit: digit})
		}
		list[at].need += need
		list[at].delta += delta
	}
	for _, way := range load {
		before, after := way.kind, way.block.moved(way.remembered, way.members, from, to)
		if undo {
			before, after = after, before
		}
		add(way.block, before, way.count, -way.count)
		add(way.block, after, 0, way.count)
	}
	return list
}

// loadKey names the loads that make the same change between the same docks.
func loadKey(from, to int, change []shift) string {
	key := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(from)), uint64(to))
	for _, s := range change {
		if s.delta != 0 {
			key = binary.AppendVarint(binary.AppendUvarint(key, uint64(s.digit)), s.delta)
		}
	}
	return string(key)
}

// Load returns who must cross, in real names, to take a state to a neighbour
// of its class.
func (s *Space) Load(from, to puzzle.State) puzzle.Party {
	party := make(puzzle.Party, len(s.puzzle.Groups))
	if !s.merged {
		for group := range party {
			party[group] = from.At[from.Boat][group] - to.At[from.Boat][group]
		}
		return party
	}
	before, after := s.digitsOf(from), s.digitsOf(to)
	change := make([]shift, len(before))
	for d := range change {
		change[d] = shift{digit: d, delta: after[d] - before[d]}
	}
	for _, load := range s.loads[loadKey(s.numbers.of(from.Boat, from.Memory), s.numbers.of(to.Boat, to.Memory), change)] {
		lacking := func(c shift) bool { return before[c.digit] < c.need }
		if !slices.ContainsFunc(shifts(nil, load, from.Boat, to.Boat, false), lacking) {
			board(party, load, from)
			break
		}
	}
	return party
}

// board fills party with the first units in s that can make up the load.
func board(party puzzle.Party, load []boarding, s puzzle.State) {
	for _, way := range load {
		b := way.block
		if !b.merged() {
			party[b.members()[0]] = int(way.count)
			continue
		}
		for unit, left := 0, way.count; left > 0; unit++ {
			if b.kindOf(unit, s) == way.kind && !b.isAboard(unit, party) {
				way.seat(unit, party)
				left--
			}
		}
	}
}

func (b *block) isAboard(unit int, party puzzle.Party) bool {
	return slices.ContainsFunc(b.units[unit], func(group int) bool { return party[group] > 0 })
}

// seat adds to party the members of a unit who board in this way.
func (way *boarding) seat(unit int, party puzzle.Party) {
	for member, group := range way.block.units[unit] {
		party[group] = int(way.members >> member & 1)
	}
}

// outcome works out a load's cost, which is 0 if a memory refuses it, and the
// memory after it. It also sets what each boarding has remembered.
func (c *cast) outcome(load []boarding, dock int) (puzzle.Amount, []int, error) {
	p := c.puzzle
	if p.Boat.Cost == nil && len(p.Memories) == 0 { // much the commonest, so it builds no party
		cost := puzzle.One * puzzle.Amount(one(len(load) == 0))
		for _, way := range load {
			cost = max(cost, way.time)
		}
		return cost, nil, nil
	}
	// Units are interchangeable, so the first ones stand for whichever board.
	party, memory, units := make(puzzle.Party, len(p.Groups)), c.numbers.memoryAt(dock), make([]int, len(load))
	for i, way := range load {
		if i > 0 && way.block == load[i-1].block {
			units[i] = units[i-1] + int(load[i-1].count)
		}
		if way.block.plain() {
			party[way.block.members()[0]] = int(way.count)
			continue
		}
		for n := range int(way.count) {
			way.seat(units[i]+n, party)
			way.block.recall(units[i]+n, way.kind, memory)
		}
	}
	cost, after, fault := p.Outcome(party, memory)
	switch {
	case fault != nil && fault.Err != nil:
		return 0, nil, puzzle.Errors{fault.Err}
	case fault != nil:
		return 0, nil, nil
	}
	for i, way := range load {
		load[i].remembered = way.block.remembering(way.kind, units[i], after)
	}
	return cost, after, nil
}
