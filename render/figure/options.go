package figure

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Options say how a figure looks. The zero value is the default figure.
type Options struct {
	Page   string // one of PageNames, or a size such as "12x8cm"
	View   string // one of Views
	Layout string // one of Layouts: a Graphviz engine in place of the layers
	Theme  string // one of Themes
	Labels string // one of LabelForms

	// Refused insists on the refused crossings: if they do not fit, that is an error.
	Refused bool

	Frames string   // one of FrameKinds
	Blank  []string // some of Blanks: what a worksheet withholds
	Key    bool     // the worksheet is filled in

	Title    string // in place of the puzzle's title and answer
	NoTitle  bool
	NoLegend bool
	Font     []byte // a font file for characters that the embedded font lacks
}

// The values of Options.View.
const (
	viewLayers  = "layers"
	viewLattice = "lattice"
	viewPlan    = "plan"
)

// The values of Options.Labels.
const (
	labelsAuto  = "auto"
	labelsBanks = "banks"
	labelsTuple = "tuple"
	labelsDots  = "dots"
)

// The values of Options.Frames.
const (
	framesBFS  = "bfs"
	framesPlan = "plan"
)

// The values of Options.Blank.
const (
	blankDistances = "distances"
	blankStates    = "states"
	blankLoads     = "loads"
)

// FrameKinds lists what frames can show: the search, or the plan.
func FrameKinds() []string { return []string{framesBFS, framesPlan} }

// Blanks lists what a worksheet can withhold.
func Blanks() []string { return []string{blankDistances, blankStates, blankLoads} }

// Views lists the views, the default first.
func Views() []string { return []string{viewLayers, viewLattice, viewPlan} }

// Layouts lists the Graphviz engines that can take the place of the layers.
func Layouts() []string { return []string{"dot", "neato", "sfdp", "circo", "twopi"} }

// Themes lists the themes, the default first.
func Themes() []string { return []string{"color", "print", "dark"} }

// LabelForms lists the ways to show a state, the default first.
func LabelForms() []string { return []string{labelsAuto, labelsBanks, labelsTuple, labelsDots} }

// Validate reports the first option that has no meaning.
func (o Options) Validate() error {
	if _, err := ParsePage(o.Page); err != nil {
		return err
	}
	for _, choice := range []struct {
		flag, value string
		valid       []string
	}{
		{"view", o.View, Views()},
		{"layout", o.Layout, Layouts()},
		{"theme", o.Theme, Themes()},
		{"labels", o.Labels, LabelForms()},
		{"frames", o.Frames, FrameKinds()},
	} {
		if choice.value != "" && !slices.Contains(choice.valid, choice.value) {
			return fmt.Errorf("unknown --%s %q: use %s", choice.flag, choice.value, strings.Join(choice.valid, ", "))
		}
	}
	if o.Layout != "" && o.View != "" && o.View != viewLayers {
		return fmt.Errorf("--layout takes the place of the layers, so it cannot go with --view %s; drop one of them", o.View)
	}
	if o.Frames == framesBFS && o.View == viewPlan {
		return errors.New("--view plan shows no search; use --frames plan, or another view")
	}
	return o.validateWorksheet()
}
