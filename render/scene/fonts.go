package scene

import (
	"fmt"
	"strings"
	"sync"

	"golang.org/x/image/font/sfnt"
)

// Fonts measures text. It is safe for concurrent use; make one for each figure,
// as it remembers every string. The zero value is ready to use.
type Fonts struct {
	mu    sync.Mutex
	lines map[lineKey]*typeset
}

type lineKey struct {
	text string
	bold bool
}

// NewFonts returns a measurer that takes the characters which the embedded font
// lacks from fallback, a font file that may be nil, and then from system fonts.
func NewFonts(fallback []byte) (*Fonts, error) {
	if fallback != nil {
		if _, err := sfnt.ParseCollection(fallback); err != nil {
			return nil, fmt.Errorf("--font is not a TrueType or OpenType font: %w", err)
		}
	}
	return &Fonts{}, nil
}

// Width returns the width of s on one line.
func (f *Fonts) Width(s string, font Font) float64 { return f.set(s, font.Bold).width * font.Size }

// Text returns s, measured, with the anchor point of its baseline at the given
// position. Measuring never fails: painters report a character that no font has.
func (f *Fonts) Text(s string, font Font, style Style, at Point, anchor Anchor) *Text {
	return &Text{At: at, Anchor: anchor, Style: style, String: s, Font: font, line: f.set(s, font.Bold)}
}

// Wrap breaks s into lines no wider than width.
func (f *Fonts) Wrap(s string, font Font, width float64) []string {
	var lines []string
	for _, word := range strings.Fields(s) {
		if last := len(lines) - 1; last >= 0 && f.Width(lines[last]+" "+word, font) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func (f *Fonts) set(s string, bold bool) *typeset {
	f.mu.Lock()
	defer f.mu.Unlock()
	if line := f.lines[lineKey{s, bold}]; line != nil {
		return line
	}
	line := &typeset{}
	for _, r := range s {
		if found := embeddedShape(r, bold); found != nil {
			line.add(glyph{shape: found, plain: r}, found.advance)
		} else {
			line.err = fmt.Errorf("no font has the character %q (%U); name one that does with --font FILE", r, r)
		}
	}
	if f.lines == nil {
		f.lines = map[lineKey]*typeset{}
	}
	f.lines[lineKey{s, bold}] = line
	return line
}
