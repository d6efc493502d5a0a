package explain

import (
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// Counting is a lower bound from the seats alone: a trip there and back gains
// at most Seats-Back, so moving Size takes Trips of them and one more crossing.
type Counting struct{ Seats, Back, Size, Trips int }

// CountSeats returns the bound if it forces the optimum that the search found,
// and so is a second reason for it.
func CountSeats(g *graph.Graph) (Counting, bool) {
	p := g.Puzzle()
	boat := p.Boat
	c := Counting{Seats: boat.Seats, Back: boat.Min, Size: p.Everyone().Size()}
	if boat.NeedsRower {
		c.Back = max(c.Back, 1)
	}
	allCross := !slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool { return g.Start != boat.Start || g.Goal != 1-boat.Start })
	if p.Timed || len(p.Places) != 2 || !allCross || c.Seats <= c.Back || c.Size <= c.Seats {
		return c, false
	}
	gain := c.Seats - c.Back
	c.Trips = (c.Size - c.Seats + gain - 1) / gain
	optimum, _ := g.Optimum()
	return c, puzzle.Amount(2*c.Trips+1)*puzzle.One == optimum
}
