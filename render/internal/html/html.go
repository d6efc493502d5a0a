// Package html writes the interactive page: one HTML file, which needs no
// network, with the figure and all that there is to say about each state.
//
// The page's script works nothing out. It shows the figure that package figure
// laid out, and looks up verdicts that the puzzle's judge gave here.
package html

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"rivercross/graph/puzzle"
	"rivercross/internal/webapp"
	"rivercross/render/diagram"
	"rivercross/render/figure"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/scene"
)

// Write writes the page for a selection. If opts names no theme, the page
// follows the reader's dark mode. A selection that is too large to draw state
// by state gives a *puzzle.LimitError that is [diagram.ErrTooLarge].
// Nothing is written before the work is done.
func Write(ctx context.Context, w io.Writer, sel *diagram.Selection, opts figure.Options) error {
	if err := checkSize(ctx, sel); err != nil {
		return err
	}
	var (
		facts      *data
		factsErr   error
		collecting sync.WaitGroup
	)
	collecting.Go(func() { facts, factsErr = collect(ctx, sel) })
	doc, err := document(ctx, sel, opts)
	collecting.Wait()
	if err = cmp.Or(factsErr, err); err != nil {
		return err
	}
	doc.Data = facts
	return webapp.WritePage(w, doc)
}

func checkSize(ctx context.Context, sel *diagram.Selection) error {
	if sel.Len() > diagram.MaxStates {
		return tooLarge("states", diagram.MaxStates)
	}
	crossings, err := sel.CountCrossings(ctx, diagram.MaxCrossings)
	if err == nil && crossings > diagram.MaxCrossings {
		return tooLarge("crossings", diagram.MaxCrossings)
	}
	return err
}

// document is a page without its data.
func document(ctx context.Context, sel *diagram.Selection, opts figure.Options) (webapp.Document, error) {
	svg, paper, err := drawFigure(ctx, sel, opts)
	if err != nil {
		return webapp.Document{}, err
	}
	doc := webapp.Document{
		Title: sel.Puzzle.Title, Answer: sel.Answer(),
		Figure: svg, FigureStyle: figureStyle(paper, opts.Theme == ""),
		Scheme: map[string]string{"": "", "color": "light", "print": "light", "dark": "dark"}[opts.Theme],
	}
	if opts.Title != "" {
		doc.Title, doc.Answer = opts.Title, ""
	}
	return doc, nil
}

func drawFigure(ctx context.Context, sel *diagram.Selection, opts figure.Options) (svg string, paper scene.Color, err error) {
	scenes, err := figure.Draw(ctx, sel, opts)
	if err != nil {
		return "", paper, err
	}
	sheet := scenes[0]
	sheet.Items = bundle(sheet.Items)
	var text strings.Builder
	err = paint.SVG(&text, sheet)
	return text.String(), sheet.Background, err
}

func tooLarge(what string, limit int64) error {
	const wayOut = "draw less with --symmetry, --only or --depth, or draw an overview as SVG or PNG"
	return fmt.Errorf("%w: %w", diagram.ErrTooLarge, &puzzle.LimitError{What: what, Limit: limit, WayOut: wayOut})
}

// figureStyle is CSS that spreads the figure's paper over its window and, if
// adaptive, repaints the default theme as the dark one in dark mode.
func figureStyle(paper scene.Color, adaptive bool) string {
	style := fmt.Sprintf("#view{background:%s}", hex(paper))
	if !adaptive {
		return style
	}
	dark := figure.Recolor("dark")
	rules := []string{fmt.Sprintf("#view{background:%s}", hex(dark[paper]))}
	for from, to := range dark {
		for _, property := range []string{"fill", "stroke"} {
			rules = append(rules, fmt.Sprintf(`#figure [%s="%s"]{%[1]s:%[3]s}`, property, hex(from), hex(to)))
		}
	}
	slices.Sort(rules)
	return style + "@media screen and (prefers-color-scheme:dark){" + strings.Join(rules, "") + "}"
}

func hex(c scene.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
