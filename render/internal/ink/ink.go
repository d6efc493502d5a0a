// Package ink says how an item is painted. It stands apart from package scene so
// that an export can follow a theme without linking the fonts.
package ink

import "image/color"

// A Color is an opaque sRGB colour, or the zero value, which paints nothing.
type Color = color.NRGBA

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// A Style says how an item is painted. Text takes its colour from Fill.
// Strokes have round joins and flat ends.
type Style struct {
	// Name is the style's name in TikZ, where authors can restyle it: lower-case
	// words, such as "path state". Give different styles different names;
	// painters number those that share one, or have none.
	Name         string
	Fill, Stroke Color
	Width        float64    // of the stroke
	Dash         [2]float64 // lengths of dash and gap; zero for a solid line
}

// Filled reports whether the style paints an item's inside.
func (s Style) Filled() bool { return s.Fill.A > 0 }

// Stroked reports whether the style paints an item's outline.
func (s Style) Stroked() bool { return s.Stroke.A > 0 && s.Width > 0 }

// Dashed reports whether the outline is broken into dashes.
func (s Style) Dashed() bool { return s.Dash[0] > 0 && s.Dash[1] > 0 }
