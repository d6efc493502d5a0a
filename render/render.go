// Package render writes a puzzle's state graph as a figure or as data.
//
//	p, _ := examples.Load("missionaries", "n=4")
//	g, _ := graph.Build(ctx, p, graph.Options{})
//	err := render.Draw(ctx, w, g, "svg", render.Options{Page: "slide"})
//
// [Formats] lists the formats, and [Options] has a field for each flag of the
// draw command. Everything here is safe for concurrent use.
package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/sweep"
	"rivercross/internal/blame"
	"rivercross/internal/progress"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
)

// ErrTooLarge is in the error for a graph that the interactive page cannot hold.
var ErrTooLarge = diagram.ErrTooLarge

// Draw writes g to w in the named format. It writes nothing until the layout is done.
func Draw(ctx context.Context, w io.Writer, g *graph.Graph, format string, opts Options) error {
	f, err := opts.check(format)
	if err != nil {
		return err
	}
	if f.paint == nil {
		return f.write(ctx, w, g, opts)
	}
	if opts.Numbered(format) {
		return blame.Errorf("--frames", " in %s makes a file a frame: name them with -o, such as -o frame%s, or use pdf or tikz",
			f.Name, f.Extensions[0])
	}
	scenes, err := compose(ctx, g, f, opts)
	if err != nil {
		return err
	}
	return f.paint(w, scenes, opts)
}

// DrawFrames draws each frame as a file of its own. It calls each once a frame,
// in order, with a function that writes that frame.
func DrawFrames(ctx context.Context, g *graph.Graph, format string, opts Options,
	each func(index, total int, write func(io.Writer) error) error,
) error {
	f, err := opts.check(format)
	if err != nil {
		return err
	}
	if f.paint == nil {
		return fmt.Errorf("%s has no frames; use %s", f.Name, pictures)
	}
	scenes, err := compose(ctx, g, f, opts)
	if err != nil {
		return err
	}
	for i := range scenes {
		if err := progress.Report(ctx, "painting frames", i, len(scenes)); err != nil {
			return err
		}
		write := func(w io.Writer) error { return f.paint(w, scenes[i:i+1], opts) }
		if err := each(i, len(scenes), write); err != nil {
			return err
		}
	}
	return nil
}

// DrawTable writes a table of answers to w as a heat map, in a picture format.
// Of the options it uses the page, theme, colours, title, legend, language, resolution and font.
func DrawTable(ctx context.Context, w io.Writer, t *sweep.Table, format string, opts Options) error {
	f, err := opts.check(format)
	if err != nil {
		return err
	}
	if f.paint == nil {
		return fmt.Errorf("a heat map cannot be written as %s; use %s", f.Name, pictures)
	}
	if t == nil {
		return errors.New("no table: get one from sweep.Run")
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	heatMap, err := figure.HeatMap(t, opts.figure())
	if err != nil {
		return err
	}
	return f.paint(w, []*scene.Scene{heatMap}, opts)
}

// FrameName numbers a file name for the frame with the given index, so that the
// names sort in order: "bfs.svg" gives "bfs-01.svg" for index 0.
func FrameName(name string, index, total int) string {
	extension := filepath.Ext(name)
	digits := max(2, len(strconv.Itoa(total)))
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(name, extension), digits, index+1, extension)
}

func compose(ctx context.Context, g *graph.Graph, f Format, opts Options) ([]*scene.Scene, error) {
	selection, err := diagram.Select(ctx, g, opts.diagram())
	if err != nil {
		return nil, err
	}
	wanted := opts.figure()
	wanted.Budget = f.budget
	return figure.Draw(ctx, selection, wanted)
}
