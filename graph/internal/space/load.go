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
	block   *block
	kind    int
	members uint
	time    puzzle.Amount
	count   int64
}

// boatAt describes the boat as it leaves a place, in the digits of a load.
func (c *cast) boatAt(place int) (*party, []boarding) {
	var ways []boarding
	shares := make([][]uint, len(c.blocks))
	for i := range c.blocks {
		b := &c.blocks[i]
		shares[i] = []uint{0}
		for kind := range b.kinds {
			present := b.present(kind, place)
			for members := present; members != 0; members = (members - 1) & present {
				way := boarding{block: b, kind: kind, members: members}
				for member, group := range b.members() {
					way.time = max(way.time, puzzle.Amount(members>>member&1)*c.puzzle.Groups[group].Time)
				}
				ways, shares[i] = append(ways, way), append(shares[i], members)
			}
		}
	}
	return c.newParty(shares), ways
}

// isLegalLoad holds if the party is a legal load.
func (y *party) isLegalLoad() (cond, error) {
	boat := y.puzzle.Boat
	aboard := y.headcount(func(*puzzle.Group) bool { return true })
	parts := []cond{aboard.atLeast(int64(boat.Min)), y.hasRower()}
	if boat.Seats != puzzle.Unlimited {
		parts = append(parts, aboard.atMost(int64(boat.Seats)))
	}
	if boat.Weight != puzzle.Unlimited {
		parts = append(parts, y.total(rule.Count{Entry: rule.Weight}).atMost(int64(boat.Weight)))
	}
	kept, err := y.keepsRules(func(r puzzle.Rule) bool { return r.InBoat })
	return rule.All(append(parts, kept)...), err
}

// loadSet is the legal loads from one place.
type loadSet struct {
	ways  []boarding
	pools []rule.Pool
	legal cond
}

func (c *cast) loadsFrom(place int) (loadSet, error) {
	boat, ways := c.boatAt(place)
	legal, err := boat.isLegalLoad()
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

// shifts appends what a load does on a route, in order of digits.
func shifts(list []shift, load []boarding, from, to int) []shift {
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
		add(way.block, way.kind, way.count, -way.count)
		add(way.block, way.block.moved(way.kind, way.members, from, to), 0, way.count)
	}
	return list
}

// loadKey names the loads that make the same change on the same route.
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
	for _, load := range s.loads[loadKey(from.Boat, to.Boat, change)] {
		lacking := func(c shift) bool { return before[c.digit] < c.need }
		if !slices.ContainsFunc(shifts(nil, load, from.Boat, to.Boat), lacking) {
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
		for units, left := b.units, way.count; left > 0; units = units[1:] {
			unit := units[0]
			if b.kindOf(unit, s) != way.kind || slices.ContainsFunc(unit, func(group int) bool { return party[group] > 0 }) {
				continue
			}
			for member, group := range unit {
				party[group] = int(way.members >> member & 1)
			}
			left--
		}
	}
}
