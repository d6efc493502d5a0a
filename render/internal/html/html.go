// Package html writes the interactive page: one HTML file, which needs no
// network, with the figure and all that there is to say about each state.
//
// The page's script works nothing out. It shows the figure, and looks up the
// verdicts in a [game.Game].
package html

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/webapp"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/game"
	"rivercross/render/internal/model"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/theme"
)

// Write writes the page for a selection. Its Search tab opens with the algorithm, if one
// is given. If opts names no theme, the page follows the reader's dark mode. A selection
// that a page cannot hold gives a *puzzle.LimitError that is [diagram.ErrTooLarge].
// Nothing is written before the work is done.
func Write(ctx context.Context, w io.Writer, sel *diagram.Selection, opts figure.Options, algorithm string) error {
	sel = sel.Pictured()
	d, err := sel.Diagram(ctx)
	if err != nil {
		return withWayOut(err)
	}
	var (
		g       *game.Game
		gameErr error
		playing sync.WaitGroup
	)
	playing.Go(func() { g, gameErr = game.New(ctx, sel, d) })
	svg, err := drawFigure(ctx, sel, d, opts)
	playing.Wait()
	if err = cmp.Or(withWayOut(gameErr), err); err != nil {
		return err
	}
	page := newData(d, g)
	if page.Algorithm = cmp.Or(algorithm, search.BFS); algorithm == "" && d.Puzzle.Timed {
		page.Algorithm = search.UCS
	}
	doc := webapp.Document{
		Title: sel.Puzzle.Title, Answer: sel.Answer(), Words: d.Words, Data: page,
		Figure: svg, FigureStyle: figureStyle(opts.Coloring()),
		Scheme: map[string]string{"color": "light", "print": "light", "dark": "dark"}[opts.Theme],
	}
	if sel.CustomTitle != "" {
		doc.Title, doc.Answer = sel.CustomTitle, ""
	}
	return webapp.WritePage(w, doc)
}

// withWayOut says what to do about a limit that a page is past.
func withWayOut(err error) error {
	limit, ok := errors.AsType[*puzzle.LimitError](err)
	if !ok {
		return err
	}
	limit.WayOut = "draw less with --symmetry, --only or --depth, or draw an overview as SVG or PNG"
	return fmt.Errorf("%w: %w", diagram.ErrTooLarge, limit)
}

func drawFigure(ctx context.Context, sel *diagram.Selection, d *model.Diagram, opts figure.Options) (svg string, err error) {
	scenes, err := figure.DrawDiagram(ctx, sel, d, opts)
	if err != nil {
		return "", err
	}
	sheet := scenes[0]
	sheet.Items = bundle(sheet.Items)
	var text strings.Builder
	err = paint.SVG(&text, sheet)
	return text.String(), err
}

// figureStyle is CSS that spreads the figure's paper over its window and gives the
// controls its accent. Unless a theme or colours were chosen, it repaints the
// figure in dark mode.
func figureStyle(chosen theme.Options) string {
	light, dark := theme.New(theme.Options{Accent: chosen.Accent}), theme.New(theme.Options{Name: "dark", Accent: chosen.Accent})
	style := fmt.Sprintf("#view{background:%s}", theme.Hex(theme.New(chosen).Paper))
	if chosen.Accent != "" {
		style += fmt.Sprintf("html:root{--blue:light-dark(%s,%s)}", theme.Hex(light.Readable(light.Accent)), theme.Hex(dark.Accent))
	}
	if chosen.Name != "" || len(chosen.Colors) > 0 {
		return style
	}
	rules := []string{fmt.Sprintf("#view{background:%s}", theme.Hex(dark.Paper))}
	for from, to := range theme.Recolor(light, dark) {
		for _, property := range []string{"fill", "stroke"} {
			rules = append(rules, fmt.Sprintf(`#figure [%s="%s"]{%[1]s:%[3]s}`, property, theme.Hex(from), theme.Hex(to)))
		}
	}
	slices.Sort(rules)
	return style + "@media screen and (prefers-color-scheme:dark){" + strings.Join(rules, "") + "}"
}
