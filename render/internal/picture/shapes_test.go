package picture

import (
	"fmt"
	"slices"
	"testing"

	"rivercross/graph/notation"
	"rivercross/internal/testpuzzle"
)

func TestMarks(t *testing.T) {
	for typed, want := range map[string][]string{
		"missionaries":      {"0", "1"},
		"jealous-husbands":  {"0A", "0B", "0C", "2a", "2b", "2c"},
		"bridge":            {"01", "02", "05", "010"},
		"wolf-goat-cabbage": {"0F", "2W", "5G", "6C"},
		"heavy-family":      {"0", "1", "21", "22"},
		"cast: {fox: {symbol: 🦊}, geese: 2}\nboat: 2": {"🦊", "0"},
	} {
		var got []string // the number of each shape, and its label
		for _, mark := range Marks(notation.New(testpuzzle.Load(t, typed), notation.Options{Short: true})) {
			if mark.Shape != nil {
				mark.Label = fmt.Sprint(slices.IndexFunc(shapes, func(s Shape) bool { return slices.Equal(s.Corners, mark.Shape.Corners) })) + mark.Label
			}
			got = append(got, mark.Label)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the marks %q, want %q", typed, got, want)
		}
	}
}
