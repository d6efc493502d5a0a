package figure

import (
	"cmp"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// Options say how a figure looks. The zero value is the default figure. Package
// render has checked that they make sense together.
type Options struct {
	Page   string // one of canvas.PageNames, or a size such as "12x8cm"
	View   string // one of Views
	Layout string // one of Layouts: a Graphviz engine in place of the layers
	Theme  string // one of theme.Names
	Accent string
	Colors map[string]string
	Labels string // one of LabelForms

	// Algorithm, unless empty, is the search that is shown. Its marks need boxes.
	Algorithm string

	// Refused insists on the refused crossings: if they do not fit, that is an error.
	Refused bool

	Frames string   // one of FrameKinds
	Blank  []string // some of Blanks: what a worksheet withholds
	Key    bool     // the worksheet is filled in

	NoTitle  bool
	NoLegend bool
	Font     []byte // a font file, or nil
	Serif    bool   // the embedded font has serifs

	// The title, language and words of a heat map. A graph has its selection's.
	Title string
	Lang  string
	Words map[string]string

	// Budget, unless nil, returns an error for pages that are too much for their
	// format. The figure then has less detail, if it can.
	Budget func(...*scene.Scene) error
}

const (
	labelsAuto = "auto"
	labelsDots = "dots"

	framesBFS    = "bfs"
	framesPlan   = "plan"
	framesSearch = "search"

	blankDistances = "distances"
	blankStates    = "states"
	blankLoads     = "loads"
	blankOrder     = "order"
)

// FrameKinds lists what frames can show: the search by layers, the plan, or a search by expansions.
func FrameKinds() []string { return []string{framesBFS, framesPlan, framesSearch} }

// Blanks lists what a worksheet can withhold.
func Blanks() []string { return []string{blankDistances, blankStates, blankLoads, blankOrder} }

// Layouts lists the Graphviz engines that can take the place of the layers.
func Layouts() []string { return graphviz.Engines() }

// LabelForms lists the ways to show a state, the default first.
func LabelForms() []string {
	return []string{labelsAuto, view.LabelsTokens, view.LabelsBanks, view.LabelsTuple, labelsDots}
}

// Coloring returns the options that decide the colours.
func (o Options) Coloring() theme.Options {
	return theme.Options{Name: o.Theme, Accent: o.Accent, Colors: o.Colors}
}

// canvas returns the empty page.
func (o Options) canvas(catalogue words.Catalogue) (canvas.Canvas, error) {
	page, badPage := canvas.ParsePage(o.Page)
	fonts, badFont := scene.NewFonts(o.Font, o.Serif)
	c := canvas.Canvas{Page: page, Theme: theme.New(o.Coloring()), Fonts: fonts, Words: catalogue, NoTitle: o.NoTitle, NoLegend: o.NoLegend}
	return c, cmp.Or(badPage, badFont)
}

// request returns what the options ask of a view.
func (o Options) request() view.Request {
	blank := func(what string) bool { return slices.Contains(o.Blank, what) }
	return view.Request{
		Labels: cmp.Or(o.view().labels, o.boxForm()), Layout: o.Layout, Refused: o.Refused,
		Blank: view.Blanks{Distances: blank(blankDistances), States: blank(blankStates), Loads: blank(blankLoads), Order: blank(blankOrder)},
	}
}

// boxForm is Labels, if that names a form of box.
func (o Options) boxForm() string {
	if o.Labels == labelsAuto || o.Labels == labelsDots {
		return ""
	}
	return o.Labels
}
