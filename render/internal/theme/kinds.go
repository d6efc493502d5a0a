package theme

import (
	"strconv"

	"rivercross/render/internal/ink"
)

// The colours of the kinds in a cast, which the common colour blindnesses keep apart.
var (
	colorKinds = []uint32{0x15191e, 0xd96400, 0x007f65, 0x8c4fb5, 0x8a6800, 0x1a72b5, 0xc23a7a, 0x6e4a2e}
	printKinds = []uint32{0x000000, 0xffffff, 0x707070}
	darkKinds  = []uint32{0xf0f3f6, 0xff9a3d, 0x3fd0a8, 0xc9a0f0, 0xe8d04a, 0x8cd0ff, 0xff8cbd, 0xd0ac8c}
)

// Kind returns the styles of the tokens of a cast's entry, and of any label on them.
func (p Palette) Kind(entry int) (token, label ink.Style) {
	name, color := "token "+strconv.Itoa(entry+1), ink.RGB(p.kinds[entry%len(p.kinds)])
	switch ratio := contrast(color, p.Paper); {
	case ratio < 2:
		return ink.Style{Name: name, Fill: color, Stroke: p.Ink, Width: 0.8}, Fill(name+" label", p.InkOn(color))
	case ratio < leastContrast:
		return Fill(name, color), Fill(name+" label", black) // not the ink, which Recolor would lighten
	}
	return Fill(name, color), Fill(name+" label", p.Paper)
}
