package focus

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const (
	cardPadding = 0.19 * em
	cardRadius  = 0.4 * em
	riverWidth  = 1.9 * em
	mooring     = 0.6 * em // from the bank to the middle of the boat
	longestText = 17 * em  // of a line on a card
)

// A Flow is the way that the plan runs. Its users measure along the plan in X and
// across it in Y, and turn the result to the page.
type Flow struct{ Down bool }

// Turn takes a point to the page, or back.
func (w Flow) Turn(p scene.Point) scene.Point {
	if w.Down {
		return scene.Pt(p.Y, p.X)
	}
	return p
}

func (w Flow) rect(along, across, width, depth float64) scene.Rect {
	return scene.Rect{Min: w.Turn(scene.Pt(along, across)), Max: w.Turn(scene.Pt(along+width, across+depth))}
}

// Cards draws stops at one size. Across the plan a card has the places, with water
// between them, and then a foot for each memory and for the time.
type cards struct {
	*members
	Flow
	lanes   int // of cells, along the plan; with a template, which of its three settings
	seating seating
	room    []int // the most cells that each place holds

	size   scene.Point // along and across
	places float64     // the depth of all places and rivers
	feet   []foot
}

// A seating says what stays put from one card to the next.
type seating int

const (
	fixedSlots  seating = iota // each member
	fixedRivers                // each place is as deep as it ever needs to be
	nothingFixed
)

// A foot is a part of a card that holds a value.
type foot struct {
	name  string
	value func(*Stop) string
	depth float64
}

func newCards(m *members, flow Flow, lanes int, seats seating, stops []Stop) *cards {
	c := &cards{members: m, Flow: flow, lanes: lanes, seating: seats, room: make([]int, len(m.Diagram.Puzzle.Places))}
	for place := range c.room {
		for i := range stops {
			c.room[place] = max(c.room[place], len(c.at(&stops[i], place)))
		}
	}
	if !m.Diagram.Names.Templated() {
		c.size.X = float64(lanes)*flow.Turn(m.cell).X + (2-0.5*oneIf(m.tokens != nil))*cardPadding
	}
	for i := range stops {
		if m.Diagram.Names.Templated() {
			size := c.Turn(c.written(&stops[i], scene.Style{}).Size).Add(scene.Pt(2, 4).Mul(cardPadding))
			c.size.X, c.places = max(c.size.X, size.X), max(c.places, size.Y)
		} else {
			c.places = max(c.places, c.needed(&stops[i]))
		}
		if !c.Down {
			c.size.X = max(c.size.X, c.Fonts.Width(stops[i].Label, canvas.Bold)+0.2*em)
		}
	}
	c.size.Y, c.feet = c.places, c.newFeet()
	for k := range c.feet {
		for i := range stops {
			size := c.Turn(c.footText(k, &stops[i]).Size).Add(scene.Pt(2*cardPadding, c.Turn(scene.Pt(0.6*em, 0.15*em)).Y))
			c.size.X, c.feet[k].depth = max(c.size.X, size.X), max(c.feet[k].depth, size.Y)
		}
		c.size.Y += c.feet[k].depth
	}
	return c
}

func (c *cards) newFeet() (all []foot) {
	d := c.Diagram
	for _, memory := range d.Puzzle.Memories {
		if d.Names.Templated() {
			break
		}
		all = append(all, foot{name: memory.Name, value: func(s *Stop) string {
			values := make([]string, len(memory.Start))
			for i := range values {
				values[i] = strconv.Itoa(s.State.Memory[memory.Slot(i+1)])
			}
			return strings.Join(values, " ")
		}})
	}
	if d.Puzzle.Timed {
		name, write := cmp.Or(d.Puzzle.Unit, c.Say(d.Costed(words.Time))), func(number string) string { return number }
		if c.Down && d.Puzzle.Unit != "" { // a row has room for the unit, and none for a heading
			name, write = "", d.Names.Duration
		}
		all = append(all, foot{name: name, value: func(s *Stop) string {
			if s.Refused || s.State.Role == model.Unreachable {
				return ""
			}
			return write(s.Elapsed.String())
		}})
	}
	return all
}

// footText wraps a value to the card, and turns it if a number is too long for that.
func (c *cards) footText(k int, stop *Stop) canvas.Block {
	const longestNumber = 2.9 * em
	text, width := c.feet[k].value(stop), longestText
	if !c.Down {
		longest := c.Widest(canvas.Plain, strings.Fields(text)...)
		if longest > max(longestNumber, c.size.X) {
			return turned(c.Paragraph(text, canvas.Plain, c.Theme.Text, longestText))
		}
		width = max(longest, c.size.X-2*cardPadding) + 0.01
	}
	return c.Lines(c.Fonts.Wrap(text, canvas.Plain, width), canvas.Plain, c.Theme.Text, scene.Middle)
}

// turned gives a block of texts and boxes a quarter turn, so that it reads upward.
func turned(b canvas.Block) canvas.Block {
	turn := func(p scene.Point) scene.Point { return scene.Pt(p.Y, b.Size.X-p.X) }
	for _, item := range b.Items {
		switch item := item.(type) {
		case *scene.Text:
			item.At, item.Turned = turn(item.At), true
		case *scene.Box:
			item.Rect = scene.Around(turn(item.Rect.Center()), item.Rect.Height(), item.Rect.Width())
		}
	}
	return canvas.Block{Size: scene.Pt(b.Size.Y, b.Size.X), Items: b.Items}
}

// written is a stop in the author's notation, with the load that led to it: on one line
// across the plan, on two lines across it, or on two upright lines.
func (c *cards) written(stop *Stop, mark scene.Style) canvas.Block {
	n := c.Diagram.Names
	state := c.Lines(c.Balanced(n.State(stop.State.State), canvas.Plain, longestText), canvas.Plain, c.Theme.Text, scene.Middle)
	var load, both canvas.Block
	if stop.Arrived != nil {
		text := n.Load(stop.Arrived)
		load.Size = scene.Pt(max(c.Fonts.Width(text, canvas.Bold)+0.4*em, leastCell), leastCell+c.Headroom(canvas.Bold, text))
		load.Items = c.reversed(text, scene.Rect{Max: load.Size}, mark)
	}
	if c.lanes == 1 { // on one line
		both.Add(state, scene.Point{})
		if both.Add(load, scene.Pt(state.Size.X+0.5*em, 0)); !c.Down {
			return turned(both)
		}
		return both
	}
	width := max(state.Size.X, load.Size.X)
	both.Add(state, scene.Pt((width-state.Size.X)/2, 0))
	both.Add(load, scene.Pt((width-load.Size.X)/2, state.Size.Y+0.2*em))
	if c.lanes == 2 && !c.Down {
		return turned(both)
	}
	return both
}

// depth is that of a place with so many cells.
func (c *cards) depth(place, cells int) float64 {
	switch c.seating {
	case fixedSlots:
		cells = c.slots()
	case fixedRivers:
		cells = max(c.room[place], 1)
	}
	return float64((cells+c.lanes-1)/c.lanes)*c.Turn(c.cell).Y + 2.8*cardPadding
}

func (c *cards) needed(stop *Stop) float64 {
	total := -riverWidth
	for place := range stop.State.At {
		total += riverWidth + c.depth(place, len(c.at(stop, place)))
	}
	return total
}

// byEntry reports whether each entry of the cast can have a lane to itself.
func (c *cards) byEntry() bool {
	cast := c.Diagram.Puzzle.Cast
	for i, entry := range cast {
		end := len(c.names)
		if i+1 < len(cast) {
			end = cast[i+1].First
		}
		if c.first[end]-c.first[entry.First] > (c.slots()+c.lanes-1)/c.lanes {
			return false
		}
	}
	return c.seating == fixedSlots && len(cast) == c.lanes
}

// spot returns the lane and the rank of the cell that is the given one of so many at its place.
func (c *cards) spot(member cell, index, among int) (lane, rank int) {
	if c.byEntry() {
		entry := c.Diagram.Puzzle.Groups[member.group].Entry
		return entry, member.slot - c.first[c.Diagram.Puzzle.Cast[entry].First]
	}
	if c.seating == fixedSlots {
		index, among = member.slot, c.slots()
	}
	if ranks := (among + c.lanes - 1) / c.lanes; c.Down { // in reading order
		return index / ranks, index % ranks
	}
	return index % c.lanes, index / c.lanes
}

func (c *cards) mark(refused bool) scene.Style {
	if refused {
		return theme.Fill("refused load", c.Theme.Alert)
	}
	return theme.Fill("arrived", c.Theme.Ink)
}

// draw returns a card of some width, whose middle is at the origin along the plan,
// and whose edge is there across it.
func (c *cards) draw(stop *Stop, width float64, style theme.StateStyle) []scene.Item {
	contents := picture.Contents(&stop.State, &scene.Box{Rect: c.rect(-width/2, 0, width, c.size.Y), Radius: cardRadius, Style: style.Box})
	if stop.Refused {
		contents.Class = "refused"
	}
	put := func(b canvas.Block, across float64) []scene.Item {
		return canvas.Transformed(b.Items, c.Turn(scene.Pt(0, across)).Sub(b.Size.Mul(0.5)), 1)
	}
	items := []scene.Item{contents}
	if c.Diagram.Names.Templated() {
		contents.Add(put(c.written(stop, c.mark(stop.Refused)), c.places/2)...)
	} else {
		contents.Add(c.drawPlaces(stop, width-style.Box.Width, style)...)
	}
	across := c.places
	for k, f := range c.feet {
		items = append(items, scene.Line(theme.Stroke("card rule", style.Box.Stroke, 0.4), c.Turn(scene.Pt(-width/2, across)), c.Turn(scene.Pt(width/2, across))))
		if value := put(c.footText(k, stop), across+f.depth/2); k < len(c.Diagram.Puzzle.Memories) && !c.Diagram.Names.Templated() {
			contents.Add(value...)
		} else {
			items = append(items, value...)
		}
		across += f.depth
	}
	return items
}

func (c *cards) drawPlaces(stop *Stop, width float64, style theme.StateStyle) (items []scene.Item) {
	spare := (c.places - c.needed(stop)) / float64(len(stop.State.At))
	across, step := 0.0, c.Turn(c.cell)
	step.X += min(0.15*em, (width-c.size.X)/float64(c.lanes+1))
	for place := range stop.State.At {
		if place > 0 {
			items = append(items, &scene.Box{Rect: c.rect(-width/2, across, width, riverWidth), Style: style.River})
			if boat := stop.State.Boat; max(boat, 1) == place {
				middle := across + mooring + oneIf(boat > 0)*(riverWidth-2*mooring)
				items = append(items, picture.Boat(c.Figure, c.Turn(scene.Pt(0, middle)), style.Text))
			}
			across += riverWidth
		}
		cells := c.at(stop, place)
		for i, member := range cells {
			lane, rank := c.spot(member, i, len(cells))
			at := scene.Pt((float64(lane)-float64(c.lanes-1)/2)*step.X, across+spare/2+1.4*cardPadding+(float64(rank)+0.5)*step.Y)
			items = append(items, c.members.draw(member, c.Turn(at), c.mark(stop.Refused))...)
		}
		across += c.depth(place, len(cells)) + spare
	}
	return items
}

// parts names the parts of a card, in order.
func (c *cards) parts() (names []string) {
	for place := range c.Diagram.Puzzle.Places {
		if !c.Diagram.Names.Templated() {
			names = append(names, c.Diagram.Names.PlaceName(place))
		}
	}
	for _, f := range c.feet {
		if f.name != "" {
			names = append(names, f.name)
		}
	}
	return names
}

// captions names the parts of the first card, ahead of it, and returns the room that
// this takes along the plan. It returns nothing if some name does not fit.
func (c *cards) captions(first *Stop) (items []scene.Item, room float64) {
	const widest, gap = 4.2 * em, 0.5 * em
	var spans [][2]float64 // the middle of each part, and its depth
	if !c.Diagram.Names.Templated() {
		if c.seating == nothingFixed {
			return nil, 0
		}
		across := 0.0
		for place := range first.State.At {
			depth := c.depth(place, 0)
			spans, across = append(spans, [2]float64{across + depth/2, depth + riverWidth}), across+depth+riverWidth
		}
	}
	across := c.places
	for _, f := range c.feet {
		spans, across = append(spans, [2]float64{across + f.depth/2, f.depth}), across+f.depth
	}
	end := -gap
	for i, name := range c.parts() {
		b := c.Lines(c.Fonts.Wrap(name, canvas.Plain, max(widest, c.Turn(scene.Pt(0, spans[i][1])).X)), canvas.Plain, c.Theme.Note, scene.End)
		size := c.Turn(b.Size)
		if spans[i][0]-size.Y/2 < end || i > 0 && size.Y > spans[i][1]+2*em || slices.ContainsFunc(strings.Fields(name), func(word string) bool {
			return c.Fonts.Width(word, canvas.Plain) > b.Size.X
		}) {
			return nil, 0
		}
		end, room = spans[i][0]+size.Y/2+c.Turn(scene.Pt(gap, 0)).Y, max(room, size.X+gap)
		items = append(items, canvas.Transformed(b.Items, c.Turn(scene.Pt(-gap-size.X, spans[i][0]-size.Y/2)), 1)...)
	}
	if end > c.size.Y+0.7*em {
		return nil, 0
	}
	return items, room
}
