// Package figure turns a selection into scenes that fit a page. It chooses the
// view, falls back to plainer ones, and says why if none will do.
package figure

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/sweep"
	"rivercross/internal/table"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/heatmap"
	"rivercross/render/internal/lesson"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// Draw returns the figure of a selection: one scene, or one for each frame.
func Draw(ctx context.Context, sel *diagram.Selection, opts Options) ([]*scene.Scene, error) {
	if opts.isTree() { // which needs no list of the graph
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
	blank, err := opts.canvas(sel.Words)
	if err != nil {
		return nil, err
	}
	j := job{opts, sel, d, blank}
	scenes, err := j.fallBack(ctx)
	if over, isOver := errors.AsType[budgetError](err); isOver {
		return nil, over.error
	} else if view.Declined(err) {
		return nil, j.refusal(ctx, err)
	} else if err != nil || !blank.Page.WidthOnly {
		return scenes, err
	}
	return j.lowest(ctx, scenes)
}

// HeatMap draws a table with each cell coloured by its optimum. It uses the
// options' page, theme, title, legend, font and words.
func HeatMap(t *sweep.Table, opts Options) (*scene.Scene, error) {
	catalogue, err := words.New(opts.Lang, opts.Words)
	if err != nil {
		return nil, err
	}
	c, err := opts.canvas(catalogue)
	if err != nil {
		return nil, err
	}
	caption := table.Caption(t, catalogue)
	c.Title, c.Description = cmp.Or(opts.Title, caption), c.Say(words.HeatMapDescription, caption)
	if page := heatmap.Draw(&c, t); page != nil {
		return page, nil
	}
	return nil, tooSmall(c.Page)
}

// A job is a figure to be drawn. A copy can try it on another page.
type job struct {
	Options
	sel    *diagram.Selection
	listed *model.Diagram // or nil
	canvas canvas.Canvas  // without its heading
}

// budgetError wraps the error of Options.Budget. It passes for a lack of room, so that less is tried.
type budgetError struct{ error }

func (budgetError) Unwrap() error { return canvas.ErrNoRoom }

// fallBack tries each level of detail, and returns why the last would not do.
func (j job) fallBack(ctx context.Context) ([]*scene.Scene, error) {
	levels := j.levels()
	if len(levels) == 0 {
		return nil, fmt.Errorf("--view %s has no form that suits the other flags; use another view", j.view().name)
	}
	return view.FirstToFit(levels, func(l level) ([]*scene.Scene, error) {
		scenes, err := j.pages(ctx, l)
		if err == nil && j.Budget != nil {
			if err := j.Budget(scenes...); err != nil {
				return nil, budgetError{err}
			}
		}
		return scenes, err
	})
}

// pages draws the figure, its frames or its worksheet at one level of detail.
func (j job) pages(ctx context.Context, l level) ([]*scene.Scene, error) {
	if j.Frames == framesPlan {
		l.needs |= model.WithStory
	} else if j.Frames == framesBFS && j.listed != nil {
		l.needs |= model.WithSearch
	}
	d, err := j.sel.Extend(ctx, j.listed, l.needs)
	if err != nil {
		return nil, err
	}
	if j.listed == nil && (l.shows == asBoxes || l.shows == asDots) {
		return nil, j.unlisted()
	}
	f := view.Figure{Canvas: j.canvas, Context: ctx, Diagram: d, Request: j.request()}
	f.Title, f.Description = d.Title(), f.Say(words.FigureDescription, d.Puzzle.Title, d.Nodes(d.Safe), d.Reached, d.Answer())
	if d.NoPlan {
		f.Request.HideAnswer, f.Description = true, f.Say(words.BareDescription, d.Puzzle.Title, d.Nodes(d.Safe))
	}
	if f.Request.Blank.Any() || d.NoPlan && l.shows == asStory {
		return lesson.WithProblem(f, func(f view.Figure) ([]*scene.Scene, error) { return j.scenes(f, l) })
	}
	return j.scenes(f, l)
}

// scenes has a level's view draw the figure, through the lesson that the options ask for.
func (o Options) scenes(f view.Figure, l level) ([]*scene.Scene, error) {
	switch draw := view.WithHighlights(l.draw); {
	case o.Frames != "" && l.shows == asStory:
		return lesson.OwnFrames(f, draw)
	case f.Diagram.Trace != nil && l.shows != asStory && o.Frames != framesPlan:
		return lesson.Search{Tree: l.shows == asTree, Stepwise: o.Frames == framesSearch, Key: o.Key}.Draw(f, draw)
	case l.shows == asTree, o.Frames == framesSearch, f.Request.Blank.Order:
		return nil, errors.New("the selection has no search to show; give it an algorithm")
	case o.Frames == framesBFS:
		return lesson.LayerFrames(f, draw)
	case o.Frames == framesPlan:
		return lesson.PlanFrames(f, draw)
	case f.Request.Blank.Any():
		return lesson.Worksheet(f, draw, o.Key)
	default:
		dr, err := draw(f)
		if err != nil {
			return nil, err
		}
		return []*scene.Scene{dr.Painted(dr.FullLook())}, nil
	}
}

// lowAspects are the heights, in widths, to try where a page has only a width.
var lowAspects = []float64{0.56, 0.7, 0.85, 1, 1.25}

// lowest returns the lowest version of a figure that shows as much as the tall one.
func (j job) lowest(ctx context.Context, tall []*scene.Scene) ([]*scene.Scene, error) {
	page := &j.canvas.Page
	for _, aspect := range lowAspects {
		if page.Height = aspect * page.Width; page.Height >= tall[0].Height {
			break
		}
		if low, err := j.fallBack(ctx); !view.Declined(err) && (err != nil || shown(low) >= shown(tall)) {
			return low, err
		}
	}
	return tall, nil
}

// shown counts the states, the pictures of states and the labelled crossings on the last page.
func shown(pages []*scene.Scene) (count int) {
	isLabel := func(item scene.Item) bool {
		path, isPath := item.(*scene.Path)
		return !isPath || !strings.HasSuffix(path.Style.Name, " crossing") && !strings.HasSuffix(path.Style.Name, " arrowhead")
	}
	for g := range scene.Groups(pages[len(pages)-1].Items, "state", "contents", "crossing") {
		if g.Class != "crossing" || slices.ContainsFunc(g.Items, isLabel) {
			count++
		}
	}
	return count
}
