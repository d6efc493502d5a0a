package figure

import (
	"testing"

	"rivercross/render/internal/view"
)

// AddView gives the table a row with one level, of boxes, until a test that is not parallel ends.
func AddView(t *testing.T, name string, draw view.Func) {
	before := views
	views = append(views[:len(views):len(views)], namedView{name: name, levels: []level{{draw, 0, asBoxes}}})
	t.Cleanup(func() { views = before })
}
