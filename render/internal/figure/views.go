package figure

import (
	"slices"

	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
	"rivercross/render/internal/view/boxes"
	"rivercross/render/internal/view/dots"
	"rivercross/render/internal/view/lattice"
	"rivercross/render/internal/view/overview"
	"rivercross/render/internal/view/story"
	"rivercross/render/internal/view/tree"
)

// A level is one view, and what may be asked of it.
type level struct {
	draw  view.Func
	needs model.Extras
	shows detail
}

// A detail is what a level shows of single states.
type detail int

const (
	asBoxes  detail = iota // each in a box, with room for refusals and blanks
	asDots                 // each, but no more than that
	asTotals               // none, so there can be no frames
	asTree                 // the nodes of a search, each in a box
	asStory                // those on the plan; the view makes its own frames
)

const summedUp = model.WithOverview | model.WithStory

// A namedView is a value of --view. Its levels of detail are tried in order until one fits.
type namedView struct {
	name   string
	levels []level
	labels string // unless empty, how its captions write a state, whatever --labels says
}

// views lists them all, the default first.
var views = []namedView{
	{name: "layers", levels: []level{
		{boxes.Draw, 0, asBoxes}, {dots.Draw, model.WithStory, asDots}, {overview.DrawWithPlan, summedUp, asTotals},
	}},
	{name: "lattice", labels: view.LabelsTuple, levels: []level{
		{lattice.DrawLabelled, model.WithLattice, asBoxes}, {lattice.DrawDotted, model.WithLattice, asDots}, {overview.Draw, summedUp, asTotals},
	}},
	{name: "plan", levels: []level{{story.Draw, model.WithStory, asStory}}},
	{name: "tree", levels: []level{{tree.Draw, 0, asTree}}},
}

// Views lists the names of the views, the default first.
func Views() []string {
	var names []string
	for _, v := range views {
		names = append(names, v.name)
	}
	return names
}

func (o Options) view() namedView { return views[max(0, slices.Index(Views(), o.View))] }

func (o Options) isTree() bool { return o.view().levels[0].shows == asTree }

// levels returns those of the view's levels that can do what the options ask.
func (o Options) levels() []level {
	return slices.DeleteFunc(slices.Clone(o.view().levels), func(l level) bool {
		switch l.shows {
		case asBoxes:
			return o.Labels == labelsDots
		case asDots:
			return o.needsBoxes() != ""
		case asTotals:
			return o.needsBoxes() != "" || o.Layout != "" || o.Frames != ""
		}
		return false
	})
}

// needsBoxes names any option that only a box for each state can satisfy.
func (o Options) needsBoxes() string {
	switch {
	case len(o.Blank) > 0:
		return "a worksheet"
	case o.Algorithm != "" && o.Frames != framesPlan:
		return "a search"
	case o.Refused:
		return "--refused"
	case o.boxForm() != "" && o.view().labels == "":
		return "--labels " + o.Labels
	case o.Layout == "dot":
		return "--layout dot"
	}
	return ""
}
