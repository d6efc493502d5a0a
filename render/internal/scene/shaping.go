package scene

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/math/fixed"
)

var (
	// setting guards the shaper and every font, since they keep caches.
	setting sync.Mutex
	shaper  shaping.HarfbuzzShaper
)

// A typeface is the fonts of one weight.
type typeface struct {
	embedded *embeddedFont
	bold     bool
	own      *face // or nil
	fallback []*face
}

// A run is a stretch of a line in one face, direction and script.
type run struct {
	start, end int
	face       *face // nil for plain characters
	level      bidi.Level
	script     language.Script
}

// set lays out a line.
func (t typeface) set(s string) *glyphLine {
	setting.Lock()
	defer setting.Unlock()
	line, text := &glyphLine{glyphs: make([]glyph, 0, len(s))}, []rune(s)
	err := surviveDamage(func() error {
		runs, err := t.splitRuns(text)
		reorder(runs)
		for _, r := range runs {
			line.addRun(text, r, t)
		}
		return err
	})
	if err != nil { // the line is never painted, but layout may still ask for its size
		return &glyphLine{width: float64(len(text)) / 2, err: err}
	}
	return line
}

// plain returns a character that can be set with no shaping, and nil for any other.
func (t typeface) plain(r rune) *shape {
	switch {
	case r > unicode.MaxASCII && (r > 0xffff || unicode.In(r, unicode.Mark, unicode.Cf, unicode.Hebrew)):
		return nil
	case t.own == nil:
	case r > unicode.MaxLatin1 && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common):
		return nil // its letters may join
	case t.own.hasAll([]rune{r}):
		return t.own.unshaped(r, t.bold)
	}
	return t.embedded.shape(r)
}

// splitRuns picks a face for each character, together with its marks.
func (t typeface) splitRuns(text []rune) ([]run, error) {
	if !slices.ContainsFunc(text, func(r rune) bool { return t.plain(r) == nil }) {
		return []run{{end: len(text)}}, nil
	}
	var runs []run
	var last run
	level := levels(text)
	for characters := uniseg.NewGraphemes(string(text)); characters.Next(); {
		cluster := characters.Runes()
		next := run{start: last.end, end: last.end + len(cluster), level: level[last.end], script: last.script}
		if script := language.LookupScript(cluster[0]); script.Strong() || next.script == 0 {
			next.script = script
		}
		if len(cluster) > 1 || next.level%2 == 1 || t.plain(cluster[0]) == nil {
			var err error
			if next.face, err = t.pickFace(cluster, last); err != nil {
				return nil, err
			}
		}
		if len(runs) > 0 && next.face == last.face && next.level == last.level && next.script == last.script {
			runs[len(runs)-1].end = next.end
		} else {
			runs = append(runs, next)
		}
		last = next
	}
	return runs, nil
}

// pickFace returns the first face that has a whole cluster.
func (t typeface) pickFace(cluster []rune, before run) (*face, error) {
	const emojiSelector, firstEmoji, lastEmoji = 0xfe0f, 0x1f000, 0x1faff
	emoji := slices.Contains(cluster, emojiSelector) || firstEmoji <= cluster[0] && cluster[0] <= lastEmoji
	needed := slices.DeleteFunc(slices.Clone(cluster), harfbuzz.IsDefaultIgnorable)
	has := func(f *face) bool { return f != nil && f.hasAll(needed) }
	var faces []*face
	if script := language.LookupScript(cluster[0]); len(needed) == 0 || script == before.script && script.Strong() {
		faces = append(faces, before.face) // letters join only within one face
	}
	faces = append(faces, t.own)
	if !emoji && !slices.ContainsFunc(needed, func(r rune) bool { return t.embedded.shape(r) == nil }) {
		faces = append(faces, t.embedded.forShaping())
	}
	faces = append(faces, t.fallback...)
	if i := slices.IndexFunc(faces, has); i >= 0 {
		return faces[i], nil
	}
	if found := systemFace(needed, t.bold, emoji); found != nil {
		return found, nil
	}
	if found := t.embedded.forShaping(); has(found) {
		return found, nil
	}
	return nil, fmt.Errorf("no font has the character %q (%s); install one that does, or name its file with --font",
		string(cluster), strings.Trim(fmt.Sprintf("%U", needed), "[]"))
}

func (line *glyphLine) addRun(text []rune, r run, t typeface) {
	if r.face == nil {
		for _, character := range text[r.start:r.end] {
			found := t.plain(character)
			line.add(glyph{shape: found, plain: character}, found.advance)
		}
		return
	}
	const em = 1024 // the shaper rounds to 1/64 of its unit
	input := shaping.Input{Text: text, RunStart: r.start, RunEnd: r.end, Face: r.face.Face, Script: r.script, Size: fixed.I(em)}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	length := func(n fixed.Int26_6) float64 { return float64(n) / 64 / em }
	for _, g := range shaper.ShapeNoExtents(input).Glyphs {
		at := Point{length(g.XOffset), -length(g.YOffset)}
		line.add(glyph{shape: r.face.shape(g.GlyphID), at: at}, length(g.Advance))
	}
}
