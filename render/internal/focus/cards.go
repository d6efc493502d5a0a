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
	"rivercross/render/internal/view"
)

const (
	em          = canvas.Em
	cardPadding = 0.19 * em
	cardRadius  = 0.4 * em
	longestText = 17 * em // of a line on a card
)

// A sheet is a figure with the way that its plan runs. Its users measure along
// the plan in X and across it in Y, and turn the result to the page.
type sheet struct {
	*view.Figure
	Down bool
}

// Turn takes a point to the page, or back.
func (s sheet) Turn(p scene.Point) scene.Point {
	if s.Down {
		return scene.Pt(p.Y, p.X)
	}
	return p
}

func (s sheet) rect(along, across, width, depth float64) scene.Rect {
	return scene.Rect{Min: s.Turn(scene.Pt(along, across)), Max: s.Turn(scene.Pt(along+width, across+depth))}
}

// centred returns a block's items with their middle at a distance across a card.
func (s sheet) centred(b canvas.Block, across float64) []scene.Item {
	return b.Around(s.Turn(scene.Pt(0, across)))
}

// A form is one way to picture every stop at one size. Across the plan a card has a
// face, which shows who is where, and then a foot for each memory and for the time.
type form struct {
	sheet
	size scene.Point
	// face draws on a card of some width, whose edge has its middle at the origin.
	face  func(stop *Stop, width float64, style theme.StateStyle) []scene.Item
	parts []part // in order, the feet last
	worth float64

	wanders     bool // the parts are not in the same places on all cards
	cast, marks []canvas.Key
	captions    []scene.Item // name the parts, ahead of the first card; nil if the legend must
	margin      float64      // that they take
}

// A part is a band across a card.
type part struct {
	name          string
	middle, depth float64

	value  func(*Stop) string // of a foot
	widest string             // of those values
	state  bool               // the value is a part of the state
}

// forms returns the ways to picture some stops.
func (s sheet) forms(stops []*Stop) (all []*form) {
	if len(stops) == 0 {
		return nil
	}
	feet := s.timeFeet(stops)
	if s.Diagram.Names.Templated() {
		all = s.writtenForms(stops)
	} else {
		all, feet = s.bankForms(stops), append(s.memoryFeet(), feet...)
	}
	label := s.Fonts.Width(s.widest(stops, func(stop *Stop) string { return stop.Label }), canvas.Bold)
	for _, f := range all {
		if !s.Down {
			f.size.X = max(f.size.X, label+0.2*em)
		}
		for _, foot := range feet {
			size := s.Turn(f.footText(foot.widest).Size).Add(scene.Pt(2*cardPadding, s.Turn(scene.Pt(0.6*em, 0.15*em)).Y))
			foot.middle, foot.depth = f.size.Y+size.Y/2, size.Y
			f.parts, f.size = append(f.parts, foot), scene.Pt(max(f.size.X, size.X), f.size.Y+size.Y)
		}
		if captioned := f.captioned(); captioned != nil {
			all = append(all, captioned)
		}
	}
	return all
}

// widest returns the widest of the texts that some stops have.
func (s sheet) widest(stops []*Stop, text func(*Stop) string) (found string) {
	for _, stop := range stops {
		if t := text(stop); len(t) >= len(found) && s.Fonts.Width(t, canvas.Plain) > s.Fonts.Width(found, canvas.Plain) {
			found = t
		}
	}
	return found
}

func (s sheet) memoryFeet() (feet []part) {
	for _, memory := range s.Diagram.Puzzle.Memories {
		write := func(value func(slot int) int) string {
			values := make([]string, len(memory.Start))
			for i := range values {
				values[i] = strconv.Itoa(value(memory.Slot(i + 1)))
			}
			return strings.Join(values, " ")
		}
		feet = append(feet, part{
			name: memory.Name, state: true, widest: write(func(int) int { return memory.Max }),
			value: func(stop *Stop) string { return write(func(slot int) int { return stop.State.Memory[slot] }) },
		})
	}
	return feet
}

func (s sheet) timeFeet(stops []*Stop) []part {
	d := s.Diagram
	if !d.Puzzle.Timed {
		return nil
	}
	name, write := cmp.Or(d.Puzzle.Unit, s.Say(d.Costed(words.Time))), func(number string) string { return number }
	if s.Down && d.Puzzle.Unit != "" { // a row has room for the unit, and none for a heading
		name, write = "", d.Names.Duration
	}
	value := func(stop *Stop) string {
		if stop.Refused || stop.State.Role == model.Unreachable {
			return ""
		}
		return write(stop.Elapsed.String())
	}
	return []part{{name: name, value: value, widest: s.widest(stops, value)}}
}

// footText wraps a value to the card, and turns it if a number is too long for that.
func (f *form) footText(text string) canvas.Block {
	const longestNumber = 2.9 * em
	width := longestText
	if !f.Down {
		longest := f.Widest(canvas.Plain, strings.Fields(text)...)
		if longest > max(longestNumber, f.size.X) {
			return turned(f.Paragraph(text, canvas.Plain, f.Theme.Text, longestText))
		}
		width = max(longest, f.size.X-2*cardPadding) + 0.01
	}
	return f.Lines(f.Fonts.Wrap(text, canvas.Plain, width), canvas.Plain, f.Theme.Text, scene.Middle)
}

// captioned returns the form with its parts named ahead of the first card, or nil if some name does not fit.
func (f form) captioned() *form {
	const longest, gap = 4.2 * em, 0.5 * em
	if f.wanders || f.parts == nil {
		return nil
	}
	end := -gap
	for _, p := range f.parts {
		width := max(longest, f.Turn(scene.Pt(0, p.depth)).X)
		b := f.Lines(f.Fonts.Wrap(p.name, canvas.Plain, width), canvas.Plain, f.Theme.Note, scene.End)
		size := f.Turn(b.Size)
		if p.middle-size.Y/2 < end || p.middle+size.Y/2 > f.size.Y+0.7*em || f.Widest(canvas.Plain, strings.Fields(p.name)...) > width {
			return nil
		}
		end, f.margin = p.middle+size.Y/2+f.Turn(scene.Pt(gap, 0)).Y, max(f.margin, size.X+gap)
		f.captions = append(f.captions, canvas.Transformed(b.Items, f.Turn(scene.Pt(-gap-size.X, p.middle-size.Y/2)), 1)...)
	}
	f.worth += worthCaptions
	return &f
}

// partsNote names the parts, if no captions do.
func (f *form) partsNote() string {
	var names []string
	for _, p := range f.parts {
		names = append(names, p.name)
	}
	if names = slices.DeleteFunc(names, func(name string) bool { return name == "" }); len(names) == 0 || f.captions != nil {
		return ""
	}
	phrase := words.LegendFromTop
	if f.Down {
		phrase = words.LegendFromLeft
	}
	return f.Say(phrase, strings.Join(names, " | "))
}

// draw returns a card of some width, whose edge has its middle at the origin.
func (f *form) draw(stop *Stop, width float64, style theme.StateStyle) []scene.Item {
	contents := picture.Contents(&stop.State, &scene.Box{Rect: f.rect(-width/2, 0, width, f.size.Y), Radius: cardRadius, Style: style.Box})
	if stop.Refused {
		contents.Class = "refused"
	}
	contents.Add(f.face(stop, width-style.Box.Width, style)...)
	items := []scene.Item{contents}
	for _, foot := range f.parts {
		if foot.value == nil {
			continue
		}
		rule := f.rect(-width/2, foot.middle-foot.depth/2, width, 0)
		items = append(items, scene.Line(theme.Stroke("card rule", style.Box.Stroke, 0.4), rule.Min, rule.Max))
		if value := f.centred(f.footText(foot.value(stop)), foot.middle); foot.state {
			contents.Add(value...)
		} else {
			items = append(items, value...)
		}
	}
	return items
}

// arrivalStyle marks those who have just crossed, or may not.
func (s sheet) arrivalStyle(refused bool) scene.Style {
	if refused {
		return theme.Fill("refused load", s.Theme.Alert)
	}
	return theme.Fill("arrived", s.Theme.Ink)
}

// arrivalKeys explains that mark, as the first of the stops to have it gives a sample.
func (s sheet) arrivalKeys(stops []*Stop, sample func(*Stop) []scene.Item) []canvas.Key {
	i := slices.IndexFunc(stops, func(stop *Stop) bool { return stop.Arrived.Size() > 0 && !stop.Refused })
	if i < 0 {
		return nil
	}
	return []canvas.Key{{Mark: sample(stops[i]), Text: s.Say(words.LegendArrived)}}
}

// reversed sets text around a point on a disc, or on a pill if it is long.
func (s sheet) reversed(text string, at scene.Point, height float64, mark scene.Style) []scene.Item {
	pill := &scene.Box{Rect: scene.Around(at, height, height), Radius: em, Style: mark}
	if width := s.Fonts.Width(text, canvas.Bold); width > em {
		pill.Rect, pill.Radius = scene.Around(at, width+0.24*em, height), 0.35*em
	}
	return []scene.Item{pill, s.Centered(text, canvas.Bold, theme.Fill("arrived label", s.Theme.InkOn(mark.Fill)), at)}
}
