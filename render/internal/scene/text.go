package scene

// A Font is a size in points and a weight.
type Font struct {
	Size float64
	Bold bool
}

// CapHeight returns the height of capitals and digits above the baseline.
func (f Font) CapHeight() float64 { return 0.688 * f.Size }

// An Anchor says which point of a text's baseline stands at its position.
type Anchor uint8

// The anchors: the left end, the middle and the right end.
const (
	Start Anchor = iota
	Middle
	End
)

// A Text is one measured line. Make it with [Fonts.Text]; anything may be
// changed afterwards except its string and its font's weight.
type Text struct {
	At     Point // on the baseline
	Anchor Anchor
	Turned bool // a quarter turn about At, so that it reads upward
	Style  Style
	String string
	Font   Font
	line   *glyphLine
}

// Width returns the length of the text's baseline.
func (t *Text) Width() float64 { return t.line.width * t.Font.Size }

// Move translates the text.
func (t *Text) Move(by Point) { t.At = t.At.Add(by) }

// CenterOn puts the middle of the text's capitals on p, and returns t.
func (t *Text) CenterOn(p Point) *Text {
	t.Anchor = Middle
	t.At = p.Add(t.turn(Point{0, t.Font.CapHeight() / 2}))
	return t
}

// Bounds returns the room to keep for the text: its width by its font's ascent
// and descent, and more where its ink goes further.
func (t *Text) Bounds() Rect {
	const ascent, descent = 0.75, 0.22 // of Latin text
	return t.placeRect(Rect{Point{0, -ascent}, Point{t.line.width, descent}}.Union(t.line.ink))
}

// Ink returns the smallest rectangle around the text's glyphs.
func (t *Text) Ink() Rect { return t.placeRect(t.line.ink) }

// Place maps a point given from the left end of the baseline onto the page.
func (t *Text) Place(p Point) Point {
	p.X -= t.Width() * float64(t.Anchor) / 2
	return t.At.Add(t.turn(p))
}

// placeRect maps a rectangle of the text at a size of 1 onto the page.
func (t *Text) placeRect(r Rect) Rect {
	return Enclosing(t.Place(r.Min.Mul(t.Font.Size)), t.Place(r.Max.Mul(t.Font.Size)))
}

func (t *Text) turn(p Point) Point {
	if t.Turned {
		return Point{p.Y, -p.X}
	}
	return p
}
