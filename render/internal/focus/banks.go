package focus

import (
	"slices"
	"strconv"

	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const (
	riverWidth  = 1.9 * em
	mooring     = 0.6 * em  // from the bank to the middle of the boat
	quayWidth   = 0.16 * em // of the bar along the boat's bank
	slabWidth   = 0.3 * em  // between two floors
	shaftWidth  = 1.1 * em  // for the lift, beside the floors
	bankPadding = 1.4 * cardPadding
	mostLanes   = 6
	longestName = 1.7 * em // that is worth no abbreviation
)

// A seating says what stays put from one card to the next.
type seating int

const (
	fixedSlots  seating = iota // each member
	fixedRivers                // each place is as deep as it ever needs to be
	nothingFixed
)

// Banks draws the face of a card as the places with water between them, or as floors beside a shaft.
type banks struct {
	*members
	places       []int   // in their order on a card
	river, shaft float64 // their widths
	lanes        int     // of cells, along the plan
	seating      seating
	seats        []seat // by slot
	size         scene.Point
}

// A seat is where a cell stands in its place.
type seat struct{ lane, rank int }

// bankForms returns a form for each way to write the cast, seating and number of lanes.
func (s sheet) bankForms(stops []*Stop) (all []*form) {
	casts := []*members{s.newMembers(stops, false)}
	if casts[0].cell.X > longestName {
		casts = append(casts, s.newMembers(stops, true))
	}
	b := banks{river: riverWidth}
	for place := range s.Diagram.Puzzle.Places {
		b.places = append(b.places, place)
	}
	if s.hasFloors() {
		b.river, b.shaft = slabWidth, shaftWidth
		if !s.Down {
			slices.Reverse(b.places)
		}
	}
	for _, b.members = range casts {
		for b.seating = range nothingFixed + 1 {
			for b.lanes = 1; b.lanes <= max(1, min(mostLanes, b.slots)); b.lanes++ {
				all = append(all, b.form())
			}
		}
	}
	return all
}

// hasFloors reports whether the boat is a lift among places whose numbers rise.
func (s sheet) hasFloors() bool {
	places := s.Diagram.Puzzle.Places
	first, _ := strconv.Atoi(places[0]) // "ground" is 0
	last, err := strconv.Atoi(places[len(places)-1])
	return err == nil && first < last && !s.Diagram.Names.Floats() && !s.Diagram.Names.Carried()
}

func (b banks) form() *form {
	b.size.X = b.shaft + float64(b.lanes)*b.Turn(b.cell).X + (2-0.5*oneIf(b.tokens != nil))*cardPadding
	for _, counts := range b.counts {
		b.size.Y = max(b.size.Y, b.needed(counts))
	}
	f := &form{sheet: b.sheet, size: b.size, face: b.draw, wanders: b.seating == nothingFixed, cast: b.cast, marks: b.marks}
	across := 0.0
	for _, place := range b.places {
		depth := b.depth(place, 0)
		f.parts = append(f.parts, part{name: b.Diagram.Names.PlaceName(place), middle: across + depth/2, depth: depth + b.river})
		across += depth + b.river
	}
	empty := float64(b.ranks(b.slots)*b.lanes-b.slots) / float64(b.slots+1)
	f.worth = oneIf(!f.wanders)*worthRivers + oneIf(!b.abbreviated)*worthOwnNames - costOfEmptySlots*empty
	if b.seating == fixedSlots {
		f.worth += worthSlots + oneIf(b.seatAll())*worthTidy
	}
	return f
}

// seatAll gives each slot a seat, and reports whether every entry of the cast holds together. Each goes
// whole into the emptiest lane, so that sons stand under their father; or else all stand in reading order.
func (b *banks) seatAll() (tidy bool) {
	filled := make([]int, b.lanes)
	for _, size := range b.entries {
		lane := slices.Index(filled, slices.Min(filled))
		for range size {
			b.seats = append(b.seats, seat{lane, filled[lane]})
			filled[lane]++
		}
	}
	if slices.Max(filled) == b.ranks(b.slots) && slices.ContainsFunc(b.entries, func(size int) bool { return size > 1 }) {
		return true
	}
	tidy, b.seats = true, nil
	for _, size := range b.entries {
		line := max(1, b.lineLength(b.slots))
		taken := len(b.seats) % line
		tidy = tidy && (taken == 0 || taken+size <= line)
		for range size {
			b.seats = append(b.seats, b.inOrder(len(b.seats), b.slots))
		}
	}
	return tidy
}

func (b *banks) ranks(cells int) int { return (cells + b.lanes - 1) / b.lanes }

// lineLength is how many of some cells stand side by side on the page.
func (b *banks) lineLength(cells int) int {
	if b.Down {
		return b.ranks(cells)
	}
	return b.lanes
}

// inOrder seats one of some cells in reading order.
func (b *banks) inOrder(index, cells int) seat {
	line, along := index/b.lineLength(cells), index%b.lineLength(cells)
	if b.Down {
		return seat{line, along}
	}
	return seat{along, line}
}

// depth is that of a place with so many cells.
func (b *banks) depth(place, cells int) float64 {
	switch b.seating {
	case fixedSlots:
		cells = b.slots
	case fixedRivers:
		cells = max(b.most[place], 1)
	}
	return float64(b.ranks(cells))*b.Turn(b.cell).Y + 2*bankPadding
}

// needed is the depth of a face with so many cells at each place.
func (b *banks) needed(counts []int) float64 {
	total := -b.river
	for place, cells := range counts {
		total += b.river + b.depth(place, cells)
	}
	return total
}

func (b *banks) draw(stop *Stop, width float64, style theme.StateStyle) (items []scene.Item) {
	spare := (b.size.Y - b.needed(b.counts[stop])) / float64(len(b.places))
	across, step := 0.0, b.Turn(b.cell)
	step.X += min(0.15*em, (width-b.size.X)/float64(b.lanes+1))
	var boat scene.Point
	var quay float64
	for k, place := range b.places {
		if k > 0 {
			items = append(items, &scene.Box{Rect: b.rect(-width/2, across-b.river, width, b.river), Style: style.River})
		}
		cells := b.at(stop, place)
		depth := b.depth(place, len(cells)) + spare
		switch {
		case place != stop.State.Boat:
		case b.shaft > 0:
			boat = scene.Pt((b.shaft-width)/2+cardPadding, across+depth/2)
		case k == 0:
			boat.Y, quay = across+depth+mooring, across+depth-quayWidth
		default:
			boat.Y, quay = across-mooring, across
		}
		for i, c := range cells {
			seat := b.inOrder(i, len(cells))
			if b.seating == fixedSlots {
				seat = b.seats[c.slot]
			}
			at := scene.Pt(b.shaft/2+(float64(seat.lane)-float64(b.lanes-1)/2)*step.X, across+spare/2+bankPadding+(float64(seat.rank)+0.5)*step.Y)
			items = append(items, b.drawCell(c, b.Turn(at), b.arrivalStyle(stop.Refused))...)
		}
		across += depth + b.river
	}
	if b.shaft == 0 {
		items = append(items, &scene.Box{Rect: b.rect(-width/2, quay, width, quayWidth), Style: theme.Fill("quay", style.Box.Stroke)})
	}
	return append(items, picture.Boat(b.Figure, b.Turn(boat), style.Text))
}
