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

// set returns the glyphs of s, which it works out once.
func (f *Fonts) set(s string, bold bool) *glyphLine {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.lines == nil {
		f.lines = map[lineKey]*glyphLine{}
	}
	line := f.lines[lineKey{s, bold}]
	if line == nil {
		line = typeface{embedded[Embedded{f.serif, bold}], bold, f.own[bold], f.fallback}.set(s)
		f.lines[lineKey{s, bold}] = line
	}
	return line
}
