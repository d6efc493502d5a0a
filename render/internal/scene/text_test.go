package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"golang.org/x/image/font/gofont/goregular"

	"rivercross/internal/testtool"
)

var ten = Font{Size: 10}

func measure(s string) *Text { return new(Fonts).Text(s, ten, Style{}, Point{}, Start) }

// installed measures s, which needs a system font.
func installed(t *testing.T, s string) *Text {
	t.Helper()
	text := measure(s)
	if text.line.err != nil {
		testtool.Missing(t, "a font for "+s)
	}
	return text
}

func TestWidthsAreHelveticas(t *testing.T) {
	var fonts Fonts
	for bold, want := range map[bool]float64{false: 8.33 + 2.22 + 2.78 + 5.56, true: 8.33 + 2.78 + 2.78 + 5.56} {
		if got := fonts.Width("Mi 3", Font{Size: 10, Bold: bold}); math.Abs(got-want) > 0.02 {
			t.Errorf("bold %v: got %g, want %g", bold, got, want)
		}
		if !embedded[Embedded{false, bold}].forShaping().hasAll([]rune("aЖλ")) || !embedded[Embedded{true, bold}].forShaping().hasAll([]rune("aЖλ")) {
			t.Errorf("bold %v: the font cannot be shaped", bold)
		}
	}
}

func TestInkIsWhereTheGlyphsAreDrawn(t *testing.T) {
	for _, anchor := range []Anchor{Start, Middle, End} {
		for _, turned := range []bool{false, true} {
			text := new(Fonts).Text("Jÿ Å", ten, Style{}, Pt(50, 50), anchor)
			text.Turned = turned
			drawn := (&Group{Items: text.Drawn()}).Bounds()
			if !drawn.Grow(0.2).Contains(text.Ink()) || !text.Ink().Grow(0.2).Contains(drawn) || !text.Bounds().Contains(text.Ink()) {
				t.Errorf("anchor %d, turned %v: drawn %v, ink %v, bounds %v", anchor, turned, drawn, text.Ink(), text.Bounds())
			}
		}
	}
	if middle := measure("H").CenterOn(Pt(5, 7)).Ink().Center(); middle.Sub(Pt(5, 7)).Len() > 0.1 {
		t.Errorf("centred on %v", middle)
	}
}

func TestWrap(t *testing.T) {
	var fonts Fonts
	for text, want := range map[string][]string{
		"":                      nil,
		" one\n two ":           {"one two"},
		"one two three four":    {"one two", "three four"},
		"one two\u00a0three":    {"one", "two\u00a0three"},
		"a MMMMMMMMMMMM b":      {"a MMMM", "MMMMM", "MMM b"},
		"go a|\u00a0bcdef":      {"go", "a|\u00a0bcdef"},
		"wolf-goat-and-cabbage": {"wolf-goat-", "and-", "cabbage"},
	} {
		if got := fonts.Wrap(text, ten, 45); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestEveryScriptIsDrawn(t *testing.T) {
	for _, s := range []string{"狼と山羊", "늑대", "الذئب", "זאב", "भेड़िया", "หมาป่า", "✓", "𝒜", "🐺", "e\u0301"} {
		text := installed(t, s)
		if text.Plain() || text.Width() < 4 || text.Ink().Height() < 4 || len(text.Drawn()) == 0 {
			t.Errorf("%s: plain %v, width %g, ink %v", s, text.Plain(), text.Width(), text.Ink())
		}
	}
}

func TestShaping(t *testing.T) {
	shapes := func(s string) (found []*shape) {
		for _, g := range installed(t, s).line.glyphs {
			found = append(found, g.shape)
		}
		return found
	}
	if slices.Contains(shapes("سسس"), shapes("س")[0]) {
		t.Error("Arabic letters are not joined")
	}
	if got := shapes("कि"); got[len(got)-1] != shapes("क")[0] {
		t.Error("the Devanagari vowel does not precede its consonant")
	}
	if got := shapes("👨‍🌾"); len(got) != 1 {
		t.Errorf("the farmer is %d glyphs", len(got))
	}
	alef, bet := shapes("א")[0], shapes("ב")[0]
	if got := shapes("אב"); got[0] != bet || got[1] != alef {
		t.Error("Hebrew runs from the left")
	}
	want := append([]*shape{bet, alef}, shapes(": 11 plans")...)
	if !slices.Equal(shapes("אב: 11 plans"), want) {
		t.Error("an English answer after a Hebrew title is out of order")
	}
}

func TestMissingCharacterIsNamed(t *testing.T) {
	s := &Scene{Width: 10, Height: 10, Items: []Item{&Group{Items: []Item{measure("a \U0010fffd")}}}}
	if err := s.Err(); err == nil || !strings.Contains(err.Error(), "U+10FFFD") || !strings.Contains(err.Error(), "--font") {
		t.Errorf("got %v", err)
	}
}

func TestFontFileSuppliesMissingCharacters(t *testing.T) {
	const gopher = "\uf800" // a private character of the Go fonts
	fonts, err := NewFonts(goregular.TTF, false)
	if err != nil {
		t.Fatal(err)
	}
	line := fonts.Text(gopher, ten, Style{}, Point{}, Start).line
	if line.err != nil || len(fonts.fallback[0].shapes) == 0 || line.ink == (Rect{}) {
		t.Errorf("error %v, ink %v", line.err, line.ink)
	}
	for _, bad := range [][]byte{{}, []byte("not a font"), goregular.TTF[:500]} {
		if _, err := NewFonts(bad, false); err == nil || !strings.Contains(err.Error(), "is not a TrueType or OpenType font") {
			t.Errorf("%d bytes as a font: got %v", len(bad), err)
		}
	}
}

func TestDamagedFontDoesNotPanic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var refused int
	for range 40 {
		damaged := slices.Clone(goregular.TTF)
		for range 300 {
			damaged[r.IntN(len(damaged))] = byte(r.Uint32())
		}
		if fonts, err := NewFonts(damaged, false); err == nil {
			fonts.Width("\uf800", ten)
		} else {
			refused++
		}
	}
	if refused == 0 {
		t.Error("no font was found damaged")
	}
}

func TestSplitKeepsWordsWhole(t *testing.T) {
	var kept []string
	var drawn int
	for _, item := range measure("one Việt two").Split(func(r rune) bool { return r <= unicode.MaxASCII }) {
		if text, ok := item.(*Text); ok {
			kept = append(kept, text.String)
		} else {
			drawn++
		}
	}
	if !slices.Equal(kept, []string{"one", "two"}) || drawn != 1 {
		t.Errorf("kept %q and drew %d", kept, drawn)
	}
}

func TestConcurrentMeasuring(t *testing.T) {
	const s = "wolf זאב"
	want := measure(s).Width()
	var shared Fonts
	var calls sync.WaitGroup
	for range 8 {
		calls.Go(func() {
			if shared.Width(s, ten) != want || measure(s).Width() != want {
				t.Error("widths differ")
			}
		})
	}
	calls.Wait()
}
