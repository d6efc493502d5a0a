package figure

import (
	"errors"
	"slices"
	"strings"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// lowAspects are the heights, in widths, to try where a page has only a width.
var lowAspects = []float64{0.56, 0.7, 0.85, 1, 1.25}

// lowest returns the lowest version of a figure that shows as much as the tall one.
func lowest(tall []*scene.Scene, opts Options, draw func(Options) ([]*scene.Scene, error)) ([]*scene.Scene, error) {
	page, _ := canvas.ParsePage(opts.Page)
	for _, aspect := range lowAspects {
		if opts.height = aspect * page.Width; !page.WidthOnly || opts.height >= tall[0].Height {
			break
		}
		low, err := draw(opts)
		if err == nil && shown(low[len(low)-1].Items) >= shown(tall[len(tall)-1].Items) {
			return low, nil
		} else if err != nil && !errors.As(err, new(budgetError)) && !view.Declined(err) {
			return nil, err
		}
	}
	return tall, nil
}

// shown counts the states, the pictures of states and the labelled crossings among some items.
func shown(items []scene.Item) (count int) {
	isLabel := func(item scene.Item) bool {
		path, isPath := item.(*scene.Path)
		return !isPath || !strings.HasSuffix(path.Style.Name, " crossing") && !strings.HasSuffix(path.Style.Name, " arrowhead")
	}
	for _, item := range items {
		if g, isGroup := item.(*scene.Group); isGroup {
			if g.Class == "state" || g.Class == "contents" || g.Class == "crossing" && slices.ContainsFunc(g.Items, isLabel) {
				count++
			}
			count += shown(g.Items)
		}
	}
	return count
}
