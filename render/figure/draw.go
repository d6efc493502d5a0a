// Package figure turns a diagram into a scene that fits a page.
//
// A view lays its body out with text of one size. The body, the heading and the
// panels (the legend, the unreachable states) are then arranged on the page with
// the largest text that fits. If that would be under the page's floor, the view
// gives up some detail and says so in the figure.
package figure

import (
	"context"
	"errors"
	"fmt"

	"rivercross/render/diagram"
	"rivercross/render/scene"
)

// errNoRoom says that one step of detail does not fit, so the next should be tried.
var errNoRoom = errors.New("the figure does not fit the page")

// A drawing is a diagram laid out and arranged on the page, ready to be painted.
type drawing struct {
	layout      *layout
	arrangement arrangement
}

// Draw returns the figure of a selection: one scene, or one for each frame.
func Draw(ctx context.Context, sel *diagram.Selection, opts Options) ([]*scene.Scene, error) {
	s, err := newSheet(ctx, opts, sel.Title())
	if err != nil {
		return nil, err
	}
	s.sel = sel
	if s.d, err = sel.Diagram(ctx); err != nil && !errors.Is(err, diagram.ErrTooLarge) {
		return nil, err
	}
	s.description = s.describe()
	return s.layers()
}

// layers draws the default view with as much detail as the page has room for.
func (s *sheet) layers() ([]*scene.Scene, error) {
	dr, err := s.boxes()
	if errors.Is(err, errNoRoom) {
		err = s.tooSmall()
	}
	if err != nil {
		return nil, err
	}
	return []*scene.Scene{s.scene(dr.arrangement, s.paint(dr.layout, s.fullLook())...)}, nil
}

// tooSmall is the error for a page that holds not even the least detail.
func (s *sheet) tooSmall() error {
	return fmt.Errorf("%w (%s) with text of at least %g pt; use a larger --page, or --no-legend and a shorter --title",
		errNoRoom, s.page.Name, s.page.Floor)
}

// describe says what the figure shows, for those who cannot see it.
func (s *sheet) describe() string {
	sel := s.sel
	return fmt.Sprintf("The state graph of the puzzle “%s”. Of its %s, %s can be reached. Result: %s.",
		sel.Puzzle.Title, sel.Nodes(sel.Safe), diagram.Thousands(sel.Reached), sel.Answer())
}
