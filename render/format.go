package render

import (
	"cmp"
	"context"
	"io"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
	public "rivercross/render/diagram"
	"rivercross/render/export"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/html"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/scene"
)

// DefaultMaxEdges is the most edges that an export writes, unless Options say otherwise.
const DefaultMaxEdges = 20_000_000

// Format is one kind of output.
type Format struct {
	Name       string
	About      string
	MediaType  string
	Extensions []string // with the dot; the usual one first
	Binary     bool     // not fit for a terminal
	Paged      bool     // one file holds all the frames

	// A picture format paints scenes; any other writes the graph its own way.
	paint  func(w io.Writer, scenes []*scene.Scene, opts Options) error
	budget func(...*scene.Scene) error // unless nil, refuses pages that the format cannot hold
	write  graphWriter
}

type graphWriter func(context.Context, io.Writer, *graph.Graph, Options) error

// Formats lists the formats, the default first.
func Formats() []Format {
	var frames paint.PNGSeries // of one drawing, since each looks its format up afresh
	return []Format{
		{
			Name: "dot", About: "Graphviz source", MediaType: "text/vnd.graphviz", Extensions: []string{".dot", ".gv"},
			write: exporting("dot", export.DOT),
		},
		{
			Name: "svg", About: "a vector figure for the web", MediaType: "image/svg+xml", Extensions: []string{".svg"},
			paint: func(w io.Writer, s []*scene.Scene, _ Options) error { return paint.SVG(w, s[0]) },
		},
		{
			Name: "png", About: "a figure in pixels", MediaType: "image/png", Extensions: []string{".png"}, Binary: true,
			paint: func(w io.Writer, s []*scene.Scene, o Options) error { return frames.Write(w, s[0], float64(o.DPI)) },
		},
		{
			Name: "pdf", About: "a vector figure, a page a frame", MediaType: "application/pdf", Extensions: []string{".pdf"},
			Binary: true, Paged: true,
			paint: func(w io.Writer, s []*scene.Scene, _ Options) error { return paint.PDF(w, s...) },
		},
		{
			Name: "tikz", About: "a tikzpicture for LaTeX, an overlay a frame", MediaType: "application/x-tex",
			Extensions: []string{".tex", ".tikz"}, Paged: true,
			paint:  func(w io.Writer, s []*scene.Scene, _ Options) error { return paint.TikZ(w, s...) },
			budget: func(s ...*scene.Scene) error { return paint.TikZ(io.Discard, s...) },
		},
		{
			Name: "html", About: "an interactive page", MediaType: "text/html", Extensions: []string{".html", ".htm"},
			write: writePage,
		},
		{
			Name: "json", About: "nodes and edges, as networkx reads them", MediaType: "application/json", Extensions: []string{".json"},
			write: exporting("json", export.JSON),
		},
		{
			Name: "graphml", About: "XML for graph tools", MediaType: "application/graphml+xml", Extensions: []string{".graphml"},
			write: exporting("graphml", export.GraphML),
		},
	}
}

func formatNamed(name string) (Format, error) {
	var names []string
	for _, f := range Formats() {
		if f.Name == name {
			return f, nil
		}
		names = append(names, f.Name)
	}
	return Format{}, suggest.Unknown("format", name, names)
}

func writePage(ctx context.Context, w io.Writer, g *graph.Graph, opts Options) error {
	shown, look := opts.diagram(), opts.figure()
	shown.Algorithm, look.Algorithm = "", "" // only the Search tab shows it
	sel, err := diagram.Select(ctx, g, shown)
	if err != nil {
		return err
	}
	return html.Write(ctx, w, sel, look, opts.Algorithm)
}

// exporting turns a writer of selections into a format's, with the limit on edges.
func exporting(name string, write func(context.Context, io.Writer, *public.Selection) error) graphWriter {
	return func(ctx context.Context, w io.Writer, g *graph.Graph, opts Options) error {
		sel, err := diagram.Select(ctx, g, opts.diagram())
		if err != nil {
			return err
		}
		tooMany := &puzzle.LimitError{
			Kind: puzzle.EdgesLimit, What: "exported edges", Limit: cmp.Or(opts.MaxEdges, DefaultMaxEdges),
			WayOut: "raise --max-edges, export less with --only optimal or --depth, or draw an overview with -o big.png",
		}
		if opts.View == "tree" {
			if int64(len(sel.Tree().Crossings)) > tooMany.Limit {
				return tooMany
			}
			return export.Tree(ctx, w, (*public.Selection)(sel), name)
		}
		if exceeds, err := sel.Exceeds(ctx, tooMany.Limit); err != nil || exceeds {
			return cmp.Or(err, error(tooMany))
		}
		return write(ctx, w, (*public.Selection)(sel))
	}
}
