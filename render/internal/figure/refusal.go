package figure

import (
	"context"
	"errors"
	"fmt"

	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
)

// refusal says why no level of detail would do, and what to change. The page is to
// blame only if the figure can be had on another.
func (j job) refusal(ctx context.Context, cause error) error {
	if !errors.Is(cause, canvas.ErrNoRoom) {
		return j.noPageWillDo(cause)
	}
	if roomy := j; !j.canvas.Page.Natural() {
		for _, name := range []string{"auto", "500x500cm"} {
			roomy.Budget = nil
			roomy.canvas.Page, _ = canvas.ParsePage(name)
			if _, err := roomy.fallBack(ctx); err == nil {
				return j.pageTooSmall(ctx)
			} else if !view.Declined(err) {
				return err
			}
		}
	}
	return j.noPageWillDo(errors.New("on no page can their labels and lines be kept apart"))
}

func (j job) pageTooSmall(ctx context.Context) error {
	option, clues, only := j.needsBoxes(), "", "--only"
	if option == "" {
		return tooSmall(j.canvas.Page)
	} else if len(j.Blank) > 0 {
		clues, only = ", with its clues", "--only reachable"
	}
	count, filters := j.crowd(only)
	ways := "show less with " + filters + ", or "
	if j.sel.Trace != nil {
		ways = j.waysToFit(ctx)
	}
	return blame.Errorf(option, " needs a box for each of %s%s, and the page (%s) has no room for them; %suse a larger --page",
		count, clues, j.canvas.Page.Name, ways)
}

// waysToFit names the changes with which a search was found to fit its page, each followed by "or".
func (j job) waysToFit(ctx context.Context) (ways string) {
	const deepestTried = 8
	if plain := j; j.boxForm() != "" {
		plain.Labels = ""
		if _, err := plain.fallBack(ctx); err == nil {
			ways = "leave out --labels " + j.Labels + ", or "
		}
	}
	less := ""
	for depth := 1; depth <= deepestTried && j.fitsAt(ctx, depth); depth++ {
		less = fmt.Sprintf("show less with --depth %d, or ", depth)
	}
	return ways + less
}

// fitsAt reports whether a search fits its page under a depth limit.
func (j job) fitsAt(ctx context.Context, depth int) bool {
	opts := j.sel.Options
	opts.Search.Depth = &depth
	sel, err := diagram.Select(ctx, j.sel.Graph, opts)
	if j.sel = sel; err == nil && !j.isTree() {
		j.sel = sel.Pictured()
		j.listed, err = j.sel.Diagram(ctx)
	}
	if err == nil {
		_, err = j.fallBack(ctx)
	}
	return err == nil
}

func tooSmall(page canvas.Page) error {
	return fmt.Errorf("%w (%s) with text of at least %g pt; use a larger --page, or --no-legend and a shorter --title",
		canvas.ErrNoRoom, page.Name, page.Floor)
}

func (j job) noPageWillDo(cause error) error {
	subject, need := "the figure", "place"
	if option := j.needsBoxes(); option != "" {
		subject, need = option, "box"
	} else if j.Layout != "" {
		subject = "--layout " + j.Layout
	}
	count, filters := j.crowd("--only")
	return blame.Errorf(subject, " needs a %s for each of %s, but %w; show less with %s", need, count, cause, filters)
}

// crowd counts what the figure must find room for, and names the flags that show less. A tree ignores --only.
func (j job) crowd(only string) (count, filters string) {
	if t := j.sel.Trace; j.isTree() {
		kept := 0 // repeats and earlier rounds give way
		for _, n := range t.Nodes {
			if n.Fate != model.Repeat && n.Round == t.RoundAt(t.End()) {
				kept++
			}
		}
		return words.English.Count(kept, "node", "nodes"), "--depth"
	}
	return j.sel.Nodes(j.sel.Len()), "--depth or " + only
}

// unlisted is the error for a selection whose states are too many to list.
func (o Options) unlisted() error {
	if o.Frames != "" {
		return &puzzle.LimitError{
			What: fmt.Sprintf("states (or %d crossings) in frames", diagram.MaxCrossings), Limit: diagram.MaxStates,
			WayOut: "show less with --depth or --only optimal, or use --view plan --frames plan",
		}
	}
	return view.TooLargeError(fmt.Sprintf("no page shows more than %d states or %d crossings one by one", diagram.MaxStates, diagram.MaxCrossings))
}
