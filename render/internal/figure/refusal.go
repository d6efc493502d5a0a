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
				return j.pageTooSmall()
			} else if !view.Declined(err) {
				return err
			}
		}
	}
	return j.noPageWillDo(errors.New("on no page can their labels and lines be kept apart"))
}

func (j job) pageTooSmall() error {
	option, clues, only := j.needsBoxes(), "", "--only"
	if option == "" {
		return tooSmall(j.canvas.Page)
	} else if len(j.Blank) > 0 {
		clues, only = ", with its clues", "--only reachable"
	}
	count, filters := j.crowd(only)
	return blame.Errorf(option, " needs a box for each of %s%s, and the page (%s) has no room for them; show less with %s, or use a larger --page",
		count, clues, j.canvas.Page.Name, filters)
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
	if j.isTree() {
		return words.English.Count(len(j.sel.Trace.Nodes), "node", "nodes"), "--depth"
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
