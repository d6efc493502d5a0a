package render

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
	"rivercross/render/diagram"
	"rivercross/render/export"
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
	write  func(ctx context.Context, w io.Writer, g *graph.Graph, opts Options) error
	data   bool // it holds no figure
}

// Formats lists the formats, the default first.
func Formats() []Format {
	var frames paint.PNGSeries // of one drawing, since each looks its format up afresh
	return []Format{
		{
			Name: "dot", About: "Graphviz source", MediaType: "text/vnd.graphviz", Extensions: []string{".dot", ".gv"},
			data: true, write: exporting("dot", export.DOT),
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
			data: true, write: exporting("json", export.JSON),
		},
		{
			Name: "graphml", About: "XML for graph tools", MediaType: "application/graphml+xml", Extensions: []string{".graphml"},
			data: true, write: exporting("graphml", export.GraphML),
		},
	}
}

func formatNamed(name string) (Format, error) {
	formats := Formats()
	names := make([]string, len(formats))
	for i, f := range formats {
		names[i] = f.Name
	}
	if i := slices.Index(names, name); i >= 0 {
		return formats[i], nil
	}
	return Format{}, suggest.Unknown("format", name, names)
}

// pictureFormats names the formats that paint a scene, for messages.
func pictureFormats() string {
	var names []string
	for _, f := range Formats() {
		if f.paint != nil {
			names = append(names, f.Name)
		}
	}
	return strings.Join(names, ", ")
}

func writePage(ctx context.Context, w io.Writer, g *graph.Graph, opts Options) error {
	shown := opts.diagram()
	shown.Algorithm = "" // only the Search tab shows it
	selection, err := diagram.Select(ctx, g, shown)
	if err != nil {
		return err
	}
	look := opts.figure()
	look.Algorithm = opts.Algorithm
	return html.Write(ctx, w, selection, look)
}

// exporting turns a writer of selections into a format's, with the limit on edges.
func exporting(name string, write func(context.Context, io.Writer, *diagram.Selection) error,
) func(context.Context, io.Writer, *graph.Graph, Options) error {
	return func(ctx context.Context, w io.Writer, g *graph.Graph, opts Options) error {
		selection, err := diagram.Select(ctx, g, opts.diagram())
		if err != nil {
			return err
		}
		limit := cmp.Or(opts.MaxEdges, DefaultMaxEdges)
		write, exceeds := write, selection.Exceeds
		if opts.View == "tree" {
			write = func(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
				return export.Tree(ctx, w, sel, name)
			}
			exceeds = func(context.Context, int64) (bool, error) { return int64(len(selection.Tree().Crossings)) > limit, nil }
		}
		tooMany, err := exceeds(ctx, limit)
		if err != nil {
			return err
		}
		if tooMany {
			return &puzzle.LimitError{
				Kind: puzzle.EdgesLimit, What: "exported edges", Limit: limit,
				WayOut: "raise --max-edges, export less with --only optimal or --depth, or draw an overview with -o big.png",
			}
		}
		return write(ctx, w, selection)
	}
}
