// Package figure turns a selection into scenes that fit a page. It chooses the
// view, falls back to plainer ones, and says why if none will do.
package figure

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/lesson"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// Draw returns the figure of a selection: one scene, or one for each frame.
func Draw(ctx context.Context, sel *diagram.Selection, opts Options) ([]*scene.Scene, error) {
	if opts.view().levels[0].shows == asTree { // which needs no list of the graph
		return DrawDiagram(ctx, sel, nil, opts)
	}
	sel = sel.Pictured()
	d, err := sel.Diagram(ctx)
	if err != nil && !errors.Is(err, diagram.ErrTooLarge) {
		return nil, err
	}
	return DrawDiagram(ctx, sel, d, opts)
}

// DrawDiagram is Draw for a caller who has the selection's diagram, which it only
// reads. That is nil if the selection is too large for one.
func DrawDiagram(ctx context.Context, sel *diagram.Selection, d *model.Diagram, opts Options) ([]*scene.Scene, error) {
	scenes, err := fallBack(ctx, sel, d, opts)
	if err == nil {
		return lowest(scenes, opts, func(low Options) ([]*scene.Scene, error) { return fallBack(ctx, sel, d, low) })
	}
	if over, isOver := errors.AsType[budgetError](err); isOver {
		return nil, over.error
	} else if !view.Declined(err) {
		return scenes, err
	}
	// The page is to blame only if the figure can be had on another.
	page, _ := canvas.ParsePage(opts.Page)
	for _, name := range []string{"auto", "500x500cm"} {
		if !errors.Is(err, canvas.ErrNoRoom) || page.Natural() {
			break
		}
		roomy := opts
		roomy.Page, roomy.Budget = name, nil
		if _, roomyErr := fallBack(ctx, sel, d, roomy); roomyErr == nil {
			return nil, pageTooSmall(sel, page, opts)
		} else if !view.Declined(roomyErr) {
			return nil, roomyErr
		}
	}
	return nil, noPageWillDo(sel, err, opts)
}

// budgetError wraps the error of Options.Budget.
type budgetError struct{ error }

// fallBack tries each level of detail, and returns why the last would not do.
func fallBack(ctx context.Context, sel *diagram.Selection, d *model.Diagram, opts Options) (scenes []*scene.Scene, err error) {
	for _, l := range opts.levels() {
		if scenes, err = l.pages(ctx, sel, d, opts); err == nil && opts.Budget != nil {
			if err = opts.Budget(scenes...); err != nil {
				err = budgetError{err}
				continue
			}
		}
		if !view.Declined(err) {
			break
		}
	}
	return scenes, err
}

// pages draws the figure, its frames or its worksheet at one level of detail.
func (l level) pages(ctx context.Context, sel *diagram.Selection, listed *model.Diagram, opts Options) ([]*scene.Scene, error) {
	needs := l.needs | map[string]model.Extras{framesBFS: model.WithSearch, framesPlan: model.WithStory}[opts.Frames]
	if listed == nil {
		needs &^= model.WithSearch
	}
	d, err := sel.Extend(ctx, listed, needs)
	if err != nil {
		return nil, err
	}
	if listed == nil && (l.shows == asBoxes || l.shows == asDots) {
		return nil, unlisted(opts)
	}
	d.CustomTitle = cmp.Or(opts.Title, d.CustomTitle)
	description := d.Words.Say(words.FigureDescription, d.Puzzle.Title, d.Nodes(d.Safe), d.Reached, d.Answer())
	if d.NoPlan {
		description = d.Words.Say(words.BareDescription, d.Puzzle.Title, d.Nodes(d.Safe))
	}
	f, err := opts.figure(ctx, d, d.Title(), description)
	f.Request.HideAnswer, l.draw = d.NoPlan, view.WithHighlights(l.draw)
	switch {
	case err != nil:
		return nil, err
	case f.Request.Blank.Any(), d.NoPlan && l.shows == asStory:
		return lesson.WithProblem(f, func(f view.Figure) ([]*scene.Scene, error) { return l.scenes(f, opts) })
	}
	return l.scenes(f, opts)
}

func (l level) scenes(f view.Figure, opts Options) ([]*scene.Scene, error) {
	switch {
	case opts.Frames != "" && l.shows == asStory:
		return lesson.OwnFrames(f, l.draw)
	case f.Diagram.Trace != nil && l.shows != asStory && opts.Frames != framesPlan:
		return searchPages(lesson.NewSearch(f, l.draw, l.shows == asTree), opts)
	case l.shows == asTree, opts.Frames == framesSearch, f.Request.Blank.Order:
		return nil, errors.New("the selection has no search to show; give it an algorithm")
	case opts.Frames == framesBFS:
		return lesson.SearchFrames(f, l.draw)
	case opts.Frames == framesPlan:
		return lesson.PlanFrames(f, l.draw)
	case f.Request.Blank.Any():
		return lesson.Worksheet(f, l.draw, opts.Key)
	}
	dr, err := l.draw(f)
	if err != nil {
		return nil, err
	}
	return []*scene.Scene{dr.Painted(dr.FullLook())}, nil
}

func searchPages(s *lesson.Search, opts Options) ([]*scene.Scene, error) {
	switch {
	case len(s.Nodes) == 0:
		return nil, errors.New(`the start is not allowed, so there is no search to show, and nothing to fill in; "rivercross solve" says why`)
	case opts.Frames == framesSearch:
		return s.Frames()
	case s.Request.Blank.Order:
		return s.Worksheet(opts.Key)
	}
	return s.Finished()
}

// toPlace counts what a figure must find room for.
func toPlace(sel *diagram.Selection, opts Options) string {
	if opts.view().levels[0].shows == asTree {
		return words.English.Count(len(sel.Trace.Nodes), "node", "nodes")
	}
	return sel.Nodes(sel.Len())
}

// filters names the flags that show less. A tree ignores --only.
func filters(opts Options, only string) string {
	if opts.view().levels[0].shows == asTree {
		return "--depth"
	}
	return "--depth or " + only
}

// unlisted is the error for a selection whose states are too many to list.
func unlisted(opts Options) error {
	if opts.Frames != "" {
		return &puzzle.LimitError{
			What: fmt.Sprintf("states (or %d crossings) in frames", diagram.MaxCrossings), Limit: diagram.MaxStates,
			WayOut: "show less with --depth or --only optimal, or use --view plan --frames plan",
		}
	}
	return view.TooLargeError(fmt.Sprintf("no page shows more than %d states or %d crossings one by one", diagram.MaxStates, diagram.MaxCrossings))
}

func pageTooSmall(sel *diagram.Selection, page canvas.Page, opts Options) error {
	if len(opts.Blank) > 0 {
		return fmt.Errorf("a worksheet needs a box for each of %s, with its clues, and the page (%s) has no room for them; "+
			"show less with %s, or use a larger --page", toPlace(sel, opts), page.Name, filters(opts, "--only reachable"))
	}
	if option := opts.needsBoxes(); option != "" {
		return fmt.Errorf("%s needs a box for each of %s, and the page (%s) has no room for them; "+
			"show less with %s, or use a larger --page", option, toPlace(sel, opts), page.Name, filters(opts, "--only"))
	}
	return tooSmall(page)
}

func tooSmall(page canvas.Page) error {
	return fmt.Errorf("%w (%s) with text of at least %g pt; use a larger --page, or --no-legend and a shorter --title",
		canvas.ErrNoRoom, page.Name, page.Floor)
}

// noPageWillDo words a view's refusal of a page that can grow.
func noPageWillDo(sel *diagram.Selection, cause error, opts Options) error {
	if errors.Is(cause, canvas.ErrNoRoom) {
		cause = errors.New("on no page can their labels and lines be kept apart")
	}
	need := "the figure needs a place"
	if option := opts.needsBoxes(); option != "" {
		need = option + " needs a box"
	} else if opts.Layout != "" {
		need = "--layout " + opts.Layout + " needs a place"
	}
	return fmt.Errorf("%s for each of %s, but %w; show less with %s", need, toPlace(sel, opts), cause, filters(opts, "--only"))
}
