package picture

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	bareToken     = 0.75 * em // the side of a token without a label
	labelledToken = 1.25 * em // the height of one with a label
	labelPadding  = 0.55 * em // beside its label, on both sides together
	bareGap       = 0.08 * em
	labelledGap   = 0.14 * em
	rowGap        = 0.24 * em
	lightToken    = 0.76 // of its size, in a line that is not bold, so that a plan's loads stand out

	mostSlots = 12 // a larger entry has one token, after a count
	mostInRun = 4  // the same in a line of text

	// A crowd's rows are chosen for the least area of a box, with this much around it.
	crowdMarginX, crowdMarginY = 4 * em, 1.9 * em
	splitCost                  = 1.15 // times that area, if any entry takes several rows

	// firstToken stands for the first group's token in a line of text. It is for private use.
	firstToken = '\U000F0000'
)

// Tokens pictures the cast by its Marks, each member in a slot of its own.
type Tokens struct {
	*view.Figure
	Crowd scene.Point // the size of the slots together

	marks []Mark
	sizes []scene.Point   // of each group's token
	slots [][]scene.Point // for each group, its tokens' centres, from the crowd's
	gap   float64
}

// TokensAreQuicker reports whether tokens suit a figure that is for a screen, not for paper.
func TokensAreQuicker(f *view.Figure) bool { return TokensSuit(f) && !f.Page.Portrait() }

// TokensSuit reports whether a view may choose tokens: the cast is a few small
// counted groups, and nothing is to be filled in with a pen.
func TokensSuit(f *view.Figure) bool {
	const fewKinds, smallGroup = 3, 6 // the most that tokens show at a glance
	if f.Request.Labels != "" || f.Request.Blank.Any() {
		return false
	}
	kinds, largest := 0, 0
	for _, group := range f.Diagram.Puzzle.Groups {
		if group.Member > 0 {
			return false
		}
		kinds, largest = kinds+min(group.Count, 1), max(largest, group.Count)
	}
	return kinds <= fewKinds && 1 < largest && largest <= smallGroup
}

// NewTokens gives everyone a mark and a slot.
func NewTokens(f *view.Figure) *Tokens {
	t := &Tokens{Figure: f, marks: Marks(f.Diagram.Names), gap: bareGap}
	p, side := f.Diagram.Puzzle, bareToken
	widths := make([]float64, len(p.Cast))
	for i, mark := range t.marks {
		if entry := p.Groups[i].Entry; mark.Label != "" {
			side, t.gap = max(side, labelledToken+f.Headroom(canvas.Bold, mark.Label)), labelledGap
			width := f.Fonts.Width(mark.Label, canvas.Bold)
			if mark.Shape != nil {
				width += labelPadding + width/10
			}
			widths[entry] = max(widths[entry], width)
		}
	}
	for _, group := range p.Groups {
		t.sizes = append(t.sizes, scene.Pt(max(side, widths[group.Entry]), side))
	}
	best, least := 0.0, math.Inf(1)
	for width := side; ; width += side + t.gap {
		split := t.flow(width)
		cost := (float64(len(p.Places))*t.Crowd.X + crowdMarginX) * (max(t.Crowd.Y, 2*side+rowGap) + crowdMarginY)
		if split {
			cost *= splitCost
		}
		if cost < least {
			best, least = width, cost
		}
		if t.Crowd.Y < 2*side {
			break
		}
	}
	t.flow(best)
	return t
}

// Bare reports whether no token has a label.
func (t *Tokens) Bare() bool { return t.gap == bareGap }

// counted reports whether a group's entry is too large for a slot each.
func (t *Tokens) counted(group int) bool {
	p := t.Diagram.Puzzle
	return p.Cast[p.Groups[group].Entry].Size > mostSlots
}

// slotsOf returns how many slots a group has, and the width of one.
func (t *Tokens) slotsOf(group int) (count int, width float64) {
	switch g := &t.Diagram.Puzzle.Groups[group]; {
	case !t.counted(group):
		return g.Count, t.sizes[group].X
	case g.Member > 1:
		return 0, 0
	default:
		return 1, t.Fonts.Width(strconv.Itoa(t.Diagram.Puzzle.Cast[g.Entry].Size), canvas.Plain) + t.gap + t.sizes[group].Y
	}
}

// flow sets the slots in rows of a width, and reports whether it had to split an entry.
func (t *Tokens) flow(width float64) (split bool) {
	p := t.Diagram.Puzzle
	lengths := make([]float64, len(p.Cast))
	for i, group := range p.Groups {
		count, slot := t.slotsOf(i)
		lengths[group.Entry] += float64(count) * (slot + t.gap)
	}
	var at scene.Point
	t.slots, t.Crowd = make([][]scene.Point, len(p.Groups)), scene.Point{}
	width += 1.5 * t.gap
	for i, group := range p.Groups {
		count, slot := t.slotsOf(i)
		for k := range count {
			needed := slot + t.gap
			if first := k == 0 && group.Member <= 1; first && lengths[group.Entry] <= width {
				needed = lengths[group.Entry]
			} else if first {
				split = true
			}
			if at.X > 0 && at.X+needed > width {
				at = scene.Pt(0, t.Crowd.Y+rowGap)
			}
			corner := at.Add(scene.Pt(slot, t.sizes[i].Y))
			t.slots[i] = append(t.slots[i], corner.Sub(t.sizes[i].Mul(0.5)))
			t.Crowd, at.X = scene.Pt(max(t.Crowd.X, corner.X), corner.Y), corner.X+t.gap
		}
	}
	for _, slots := range t.slots {
		for k := range slots {
			slots[k] = slots[k].Sub(t.Crowd.Mul(0.5))
		}
	}
	return split
}

// Token draws one member of a group around a point. A faded one is grey.
func (t *Tokens) Token(group int, at scene.Point, faded bool) []scene.Item {
	return t.draw(t.marks[group], group, scene.Around(at, t.sizes[group].X, t.sizes[group].Y), faded)
}

func (t *Tokens) draw(mark Mark, group int, r scene.Rect, faded bool) []scene.Item {
	if mark.Shape == nil {
		return []scene.Item{t.Centered(mark.Label, canvas.Plain, t.Theme.Text, r.Center())}
	}
	shape, label := t.Theme.Kind(t.Diagram.Puzzle.Groups[group].Entry)
	if faded {
		shape, label = theme.Fill("faded token", t.Theme.Muted), theme.Fill("faded token label", t.Theme.Paper)
	}
	items := []scene.Item{mark.Shape.draw(r.Grow(-shape.Width/2), shape)}
	if mark.Label != "" {
		text := t.Centered(mark.Label, canvas.Bold, label, r.Center())
		text.Move(scene.Pt(0, r.Center().Y-text.Ink().Center().Y))
		items = append(items, text)
	}
	return items
}

// Party draws those at one place in their slots, around the middle of the Crowd.
func (t *Tokens) Party(party puzzle.Party, middle scene.Point, faded bool) []scene.Item {
	var items []scene.Item
	for group, count := range party {
		slots := t.slots[group]
		if t.counted(group) && len(slots) > 0 {
			items = append(items, t.tally(party, group, middle.Add(slots[0]), faded)...)
			continue
		}
		for _, slot := range slots[:min(count, len(slots))] {
			items = append(items, t.Token(group, middle.Add(slot), faded)...)
		}
	}
	return items
}

// tally draws a count and one token for those of a party who are in a group's entry.
func (t *Tokens) tally(party puzzle.Party, group int, slot scene.Point, faded bool) []scene.Item {
	entry, mark, count := t.Diagram.Puzzle.Cast[t.Diagram.Puzzle.Groups[group].Entry], t.marks[group], party[group]
	if entry.Family {
		count = party[group : group+entry.Size].Size()
	}
	if count == 0 {
		return nil
	}
	if mark.Label = entry.Symbol; mark.Shape != nil {
		mark.Label = ""
	}
	side := t.sizes[group].Y
	r := scene.Around(slot.Add(scene.Pt((t.sizes[group].X-side)/2, 0)), side, side)
	end := scene.Pt(r.Min.X-t.gap, slot.Y+canvas.Plain.CapHeight()/2)
	return append(t.draw(mark, group, r, faded), t.Text(strconv.Itoa(count), t.Theme.Text, end, scene.End))
}

// Spell writes a party for Lines, which draws it as tokens.
func (t *Tokens) Spell(party puzzle.Party) string {
	var text strings.Builder
	for group, count := range party {
		if count > mostInRun {
			text.WriteString("\u00a0" + strconv.Itoa(count))
			count = 1
		}
		text.WriteString(strings.Repeat(string(firstToken+rune(group)), count))
	}
	if text.Len() == 0 {
		return t.Diagram.Names.Load(party)
	}
	return strings.TrimPrefix(text.String(), "\u00a0")
}

// Lines sets lines of text in which Spell has written parties, centred on one another.
func (t *Tokens) Lines(lines []string, font scene.Font, style scene.Style, faded bool) canvas.Block {
	var b canvas.Block
	for _, line := range lines {
		items, size := t.line(line, font, style, faded)
		b.Items = append(b.Items, canvas.Transformed(items, scene.Pt(-size.X/2, b.Size.Y+size.Y/2), 1)...)
		b.Size = scene.Pt(max(b.Size.X, size.X), b.Size.Y+size.Y)
	}
	b.Items = canvas.Transformed(b.Items, scene.Pt(b.Size.X/2, 0), 1)
	return b
}

// line sets one line to the right of the origin.
func (t *Tokens) line(text string, font scene.Font, style scene.Style, faded bool) (items []scene.Item, size scene.Point) {
	isToken := func(r rune) bool { return r >= firstToken && int(r-firstToken) < len(t.marks) }
	write := func(run string) {
		if word := strings.TrimSpace(run); word != "" {
			indent := t.Fonts.Width(strings.TrimSuffix(strings.TrimRightFunc(run, unicode.IsSpace), word), font)
			items = append(items, t.Fonts.Text(word, font, style, scene.Pt(size.X+indent, font.CapHeight()/2), scene.Start))
			size.Y = max(size.Y, t.LabelSize([]string{word}, font).Y)
		}
		size.X += t.Fonts.Width(run, font)
	}
	from := 0
	for i, r := range text {
		if group := int(r - firstToken); isToken(r) {
			write(text[from:i])
			shape := t.sizes[group]
			if t.Bare() && !font.Bold {
				shape = shape.Mul(lightToken)
			}
			token := shape.Add(scene.Pt(t.gap, t.gap))
			items = append(items, t.draw(t.marks[group], group, scene.Around(scene.Pt(size.X+token.X/2, 0), shape.X, shape.Y), faded)...)
			size, from = scene.Pt(size.X+token.X, max(size.Y, token.Y)), i+len(string(r))
		}
	}
	write(text[from:])
	return items, size
}

// Keys names each kind beside its mark. If symbols are written elsewhere in the
// figure, it gives them too.
func (t *Tokens) Keys(symbols bool) []canvas.Key {
	var keys []canvas.Key
	for _, entry := range t.Diagram.Puzzle.Cast {
		if entry.Size == 0 || t.Diagram.Names.ByTime() || strings.EqualFold(t.marks[entry.First].Label, entry.Name) {
			continue // a note, or the token itself, says who it is
		}
		mark, name := t.marks[entry.First], entry.Singular
		size := t.sizes[entry.First]
		if entry.Family && mark.Shape != nil || size.X > canvas.MarkWidth {
			mark.Label, size = "", scene.Pt(em, em)
		}
		if t.Diagram.Names.ByLetter() {
			mark, size = t.marks[entry.First], t.sizes[entry.First]
		} else if symbols && t.Diagram.Names.BySymbol() && mark.Shape != nil && mark.Label != entry.Symbol && !strings.EqualFold(entry.Symbol, entry.Name) {
			name = t.Say(words.LegendToken, name, entry.Symbol)
		}
		keys = append(keys, canvas.Key{Mark: t.draw(mark, entry.First, scene.Around(scene.Point{}, size.X, size.Y), false), Text: t.Say(words.LegendCast, name)})
	}
	return append(keys, t.NoteKeys()...)
}
