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
	serif    bool
	own      map[bool]*face // by boldness; nil if the embedded font is the figure's
	fallback []*face

	mu    sync.Mutex
	lines map[lineKey]*glyphLine
}

type lineKey struct {
	text string
	bold bool
}

// NewFonts returns a measurer that takes each character from the first font that
// has it: the file, which may be nil, an embedded font, and the system's. A file
// with no Latin letters comes after the embedded font.
func NewFonts(file []byte, serif bool) (*Fonts, error) {
	fonts := &Fonts{serif: serif}
	if file == nil {
		return fonts, nil
	}
	err := surviveDamage(func() error {
		faces, err := font.ParseTTC(bytes.NewReader(file))
		for _, parsed := range faces {
			fonts.adopt(newFace(parsed))
		}
		return err
	})
	if err != nil {
		return nil, errors.New("the file given to --font is damaged, or is not a TrueType or OpenType font (.ttf, .otf, .ttc)")
	}
	return fonts, nil
}

// adopt adds a face of the user's file. The first that has Latin letters becomes
// the figure's own, and a collection may have a bold one too.
func (f *Fonts) adopt(added *face) {
	f.fallback = append(f.fallback, added)
	switch {
	case !added.hasAll([]rune("aeoAEO")):
	case f.own == nil:
		f.own = map[bool]*face{false: added, true: added}
	case f.own[added.bold].bold != added.bold:
		f.own[added.bold] = added
	}
}

// Serif reports whether the embedded font is the one with serifs.
func (f *Fonts) Serif() bool { return f.serif }

// Width returns the width of s on one line.
func (f *Fonts) Width(s string, font Font) float64 { return f.set(s, font.Bold).width * font.Size }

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

// Wrap breaks s into lines no wider than width, at spaces. A word that is wider than
// that is broken where Unicode allows, and failing that between its characters.
func (f *Fonts) Wrap(s string, font Font, width float64) (lines []string) {
	fits := func(s string) bool { return f.Width(s, font) <= width }
	var line string
	for _, word := range strings.FieldsFunc(oneLine(s), func(r rune) bool { return r == ' ' }) {
		gap := " "
		for _, piece := range pieces(word, fits) {
			if line == "" {
				line = piece
			} else if longer := line + gap + piece; fits(longer) {
				line = longer
			} else {
				lines, line = append(lines, line), piece
			}
			gap = ""
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// pieces cuts a word no finer than it must for each piece to fit.
func pieces(word string, fits func(string) bool) (all []string) {
	if fits(word) {
		return []string{word}
	}
	for word != "" {
		piece, _, _, _ := uniseg.FirstLineSegmentInString(word, -1)
		if word = word[len(piece):]; fits(piece) {
			all = append(all, piece)
			continue
		}
		for characters := uniseg.NewGraphemes(piece); characters.Next(); {
			all = append(all, characters.Str())
		}
	}
	return all
}

// set returns the glyphs of s on one line, which it works out once.
func (f *Fonts) set(s string, bold bool) *glyphLine {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.lines == nil {
		f.lines = map[lineKey]*glyphLine{}
	}
	line := f.lines[lineKey{s, bold}]
	if line == nil {
		line = typeface{embedded[Embedded{f.serif, bold}], bold, f.own[bold], f.fallback}.set(oneLine(s))
		f.lines[lineKey{s, bold}] = line
	}
	return line
}
