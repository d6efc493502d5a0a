package scene

import (
	"bytes"
	"errors"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/rivo/uniseg"
)

// Fonts measures text in any script. It is safe for concurrent use; make one for
// each figure, as it remembers every string. The zero value is ready to use.
type Fonts struct {
	fallback []*face

	mu    sync.Mutex
	lines map[lineKey]*glyphLine
}

type lineKey struct {
	text string
	bold bool
}

// NewFonts returns a measurer that takes the characters which the embedded font
// lacks from fallback, a font file that may be nil, and then from system fonts.
func NewFonts(fallback []byte) (*Fonts, error) {
	fonts := &Fonts{}
	if fallback == nil {
		return fonts, nil
	}
	var faces []*font.Face
	err := surviveDamage(func() (err error) {
		faces, err = font.ParseTTC(bytes.NewReader(fallback))
		return err
	})
	if err != nil {
		return nil, errors.New("the file given to --font is damaged, or is not a TrueType or OpenType font (.ttf, .otf, .ttc)")
	}
	for _, parsed := range faces {
		fonts.fallback = append(fonts.fallback, newFace(parsed))
	}
	return fonts, nil
}

// Width returns the width of s on one line.
func (f *Fonts) Width(s string, font Font) float64 {
	return f.set(oneLine(s), font.Bold).width * font.Size
}

// Text returns s, measured, with the anchor point of its baseline at the given
// position. Measuring never fails: [Scene.Err] reports a character that no font has.
func (f *Fonts) Text(s string, font Font, style Style, at Point, anchor Anchor) *Text {
	s = oneLine(s)
	return &Text{At: at, Anchor: anchor, Style: style, String: s, Font: font, line: f.set(s, font.Bold)}
}

// oneLine turns line breaks and other control characters into spaces.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, s)
}

// Wrap breaks s into lines no wider than width, where Unicode allows a break.
// A word that is wider than that is broken between its characters.
func (f *Fonts) Wrap(s string, font Font, width float64) []string {
	var lines []string
	var line string
	fits := func(s string) bool { return f.Width(strings.TrimRight(s, " "), font) <= width }
	add := func(piece string) {
		if line != "" && !fits(line+piece) {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line += piece
	}
	rest := strings.Join(strings.FieldsFunc(oneLine(s), func(r rune) bool { return r == ' ' }), " ")
	if rest != "" && fits(rest) {
		return []string{rest}
	}
	for state := -1; rest != ""; {
		var word string
		if word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state); fits(word) {
			add(word)
			continue
		}
		for characters := uniseg.NewGraphemes(word); characters.Next(); {
			if characters.Str() == " " {
				line += " "
			} else {
				add(characters.Str())
			}
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

func (f *Fonts) set(s string, bold bool) *glyphLine {
	f.mu.Lock()
	defer f.mu.Unlock()
	line := f.lines[lineKey{s, bold}]
	if line != nil {
		return line
	}
	line = &glyphLine{glyphs: make([]glyph, 0, len(s))}
	if !line.addPlain(s, bold) {
		line = shapeLine(s, bold, f.fallback)
	}
	if f.lines == nil {
		f.lines = map[lineKey]*glyphLine{}
	}
	f.lines[lineKey{s, bold}] = line
	return line
}

// addPlain adds s in the embedded font, and stops with false at a character
// that the font lacks or that needs shaping.
func (line *glyphLine) addPlain(s string, bold bool) bool {
	for _, r := range s {
		found := plainShape(r, bold)
		if found == nil {
			return false
		}
		line.add(glyph{shape: found, plain: r}, found.advance)
	}
	return true
}

func plainShape(r rune, bold bool) *shape {
	if r > unicode.MaxASCII && (r > 0xffff || unicode.In(r, unicode.Mark, unicode.Cf, unicode.Hebrew)) {
		return nil
	}
	return embeddedShape(r, bold)
}
