package scene

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// systemFonts lists the installed fonts, in a fixed order.
var systemFonts = sync.OnceValue(func() []fontscan.Footprint {
	folder, err := indexFolder()
	if err != nil {
		if folder, err = os.MkdirTemp("", "rivercross-fonts"); err != nil {
			return nil
		}
		defer os.RemoveAll(folder)
	}
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // having none is no fault yet
	slices.SortFunc(fonts, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
	})
	return fonts
})

// indexFolder returns a lasting folder for the font finder's index. It must be
// writable, or the finder finds nothing.
func indexFolder() (string, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(base, "rivercross")
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return "", err
	}
	_ = probe.Close()
	return folder, os.Remove(probe.Name())
}

// systemFaces holds the fonts loaded so far; nil if unreadable.
var systemFaces = map[fontscan.Location]*face{}

// systemFace returns the most suitable installed font that has the characters, or nil.
func systemFace(runes []rune, bold, emoji bool) *face {
	var candidates []*fontscan.Footprint
	fonts := systemFonts()
	for i := range fonts {
		lacks := func(r rune) bool { return !fonts[i].Runes.Contains(r) }
		// A last-resort font has a box for everything.
		if !slices.ContainsFunc(runes, lacks) && !strings.Contains(fonts[i].Family, "lastresort") {
			candidates = append(candidates, &fonts[i])
		}
	}
	slices.SortStableFunc(candidates, func(a, b *fontscan.Footprint) int {
		return cmp.Compare(mismatch(a, bold, emoji), mismatch(b, bold, emoji))
	})
	for _, candidate := range candidates {
		loaded, tried := systemFaces[candidate.Location]
		if !tried {
			loaded = loadFace(candidate.Location)
			systemFaces[candidate.Location] = loaded
		}
		if loaded != nil && loaded.hasAll(runes) {
			return loaded
		}
	}
	return nil
}

// mismatch scores how ill a font goes with an upright sans serif.
func mismatch(f *fontscan.Footprint, bold, emoji bool) float64 {
	named := func(word string) bool { return strings.Contains(f.Family, word) }
	weight := font.WeightNormal
	if bold {
		weight = font.WeightBold
	}
	score := math.Abs(float64(f.Aspect.Weight-weight)) / 100
	for _, fault := range []struct {
		found bool
		cost  float64
	}{
		{named("emoji") != emoji, 100},
		{f.Aspect.Style == font.StyleItalic, 20},
		{named("mono") || named("unifont"), 10},
		{f.Aspect.Stretch != font.StretchNormal, 10},
		{!named("sans") && !named("arial") && !named("gothic") && !named("segoe"), 5},
		{!named("noto"), 1}, // Noto's families match one another
	} {
		if fault.found {
			score += fault.cost
		}
	}
	return score
}

// loadFace returns an installed font, or nil if it cannot be read.
func loadFace(location fontscan.Location) (loaded *face) {
	file, err := os.Open(location.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	_ = surviveDamage(func() error {
		loaders, err := opentype.NewLoaders(file)
		if err != nil {
			return err
		}
		parsed, err := font.NewFont(loaders[location.Index])
		if err == nil {
			loaded = newFace(font.NewFace(parsed))
		}
		return err
	})
	return loaded
}
