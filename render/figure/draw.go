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
	"rivercross/render/internal/scene"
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
	scenes, err := s.draw()
	if errors.Is(err, errNoRoom) {
		err = s.tooSmall()
	}
	return scenes, err
}

func (s *sheet) draw() ([]*scene.Scene, error) {
	lay := s.layers
	switch s.opts.View {
	case viewPlan:
		return s.storyboard()
	case viewLattice:
		if err := checkLattice(s.sel.Puzzle); err != nil {
			return nil, err
		}
		lay = s.lattice
	}
	switch {
	case s.opts.Frames != "":
		return s.frames(lay)
	case len(s.opts.Blank) > 0:
		return s.worksheet(lay)
	}
	dr, err := lay()
	if errors.Is(err, errNoRoom) {
		return s.overview()
	} else if err != nil {
		return nil, err
	}
	return []*scene.Scene{s.scene(dr.arrangement, s.paint(dr.layout, s.fullLook())...)}, nil
}

// layers lays out the default view in boxes, or else in dots, or returns errNoRoom.
func (s *sheet) layers() (*drawing, error) {
	if s.opts.Labels != labelsDots {
		if dr, err := s.boxes(); !errors.Is(err, errNoRoom) || len(s.opts.Blank) > 0 {
			return dr, err
		}
	}
	if err := s.checkInsistence(); err != nil {
		return nil, err
	}
	if s.d == nil {
		return nil, errNoRoom
	}
	s.explainOutcome(false)
	if s.scatters() {
		return s.scatter()
	}
	return s.dots()
}

// checkInsistence is the error for options that need boxes, where there is no room for those.
func (s *sheet) checkInsistence() error {
	var flag string
	switch {
	case s.opts.Labels == labelsBanks, s.opts.Labels == labelsTuple:
		flag = "--labels " + s.opts.Labels
	case s.opts.Refused:
		flag = "--refused"
	case s.opts.Layout != "" && !s.scatters():
		flag = "--layout " + s.opts.Layout
	default:
		return nil
	}
	return fmt.Errorf("%s needs a box for each of %s, and the page (%s) has no room for them; "+
		"drop it, show less with --depth or --only, or use a larger --page", flag, s.sel.Nodes(s.sel.Len()), s.page.Name)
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
