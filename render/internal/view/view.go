// Package view says what a view is: a [Func] from a [Figure] to a [Drawing].
// It also holds what all views of a graph share. Each view is a package below it.
package view

import (
	"context"
	"errors"

	"rivercross/graph/notation"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
)

const em = canvas.Em

// A Func is a view. It returns an error that is [canvas.ErrNoRoom], or else a
// [TooLargeError], if it cannot draw the figure; the caller may then try a plainer view.
type Func func(Figure) (*Drawing, error)

// TooLargeError is the error for a diagram that a view could not draw on any page. It
// says why, as the end of a sentence.
type TooLargeError string

func (e TooLargeError) Error() string { return string(e) }

// Declined reports whether an error just says that a view is not the one for a figure.
func Declined(err error) bool {
	return errors.Is(err, canvas.ErrNoRoom) || errors.As(err, new(TooLargeError))
}

// FirstToFit tries each choice in turn until one is not declined, and returns the last result.
func FirstToFit[Choice, Result any](choices []Choice, try func(Choice) (Result, error)) (result Result, err error) {
	for _, choice := range choices {
		if result, err = try(choice); !Declined(err) {
			break
		}
	}
	return result, err
}

// A Figure is all that a view is given: where to draw, what, and how.
type Figure struct {
	canvas.Canvas
	Context context.Context
	Diagram *model.Diagram
	Request Request
}

// CaptionNames writes states in running text as the request has them in boxes.
func (f *Figure) CaptionNames() *notation.Notation {
	if f.Request.Labels == LabelsTuple {
		return f.Diagram.Names.Tuples()
	}
	return f.Diagram.Names
}

// A Request says how a diagram is wanted. The zero value is a finished figure.
type Request struct {
	Labels  string // one of the label forms; empty leaves it to the view
	Layout  string // a Graphviz engine in place of the view's own layout
	Refused bool   // every refused crossing must be shown

	HideAnswer bool // no subtitle or note gives the plan away, or why there is none
	Stepwise   bool // it will be shown in frames
	Blank      Blanks
	// Badges, unless nil, is the texts that looks will put on states in place of their
	// distances. The view leaves room for any, and labels all crossings or none.
	Badges       []string
	BadgeMeaning string // for the legend, unless Keys explains them

	Keys       []canvas.Key   // go first in the legend
	NoLineKeys bool           // the legend does not explain the styles of crossings
	Room       []canvas.Panel // to find room for; they come last in the arrangement
}

// The forms of label that a request can insist on.
const (
	LabelsTokens = "tokens"
	LabelsBanks  = "banks"
	LabelsTuple  = "tuple"
)

// Blanks says what a worksheet leaves room to write in.
type Blanks struct{ Distances, States, Loads, Order bool }

// Any reports whether the figure is a worksheet.
func (b Blanks) Any() bool { return b != Blanks{} }

// A Drawing is a figure that is laid out and arranged on its page, ready to be painted.
type Drawing struct {
	Figure      // with the theme and the subtitle that the view chose
	Layout      *Layout
	Arrangement canvas.Arrangement
	// Frames holds a body for each frame, if the view was asked to go stepwise
	// and its frames are not looks of one layout.
	Frames [][]scene.Item

	notes map[int][]scene.Item // beside highlighted states, by ID
}

// Drawn returns the figure as a drawing.
func (f *Figure) Drawn(l *Layout, a canvas.Arrangement) *Drawing {
	return &Drawing{Figure: *f, Layout: l, Arrangement: a}
}

// Painted paints the drawing in a look, with some more items on top.
func (dr *Drawing) Painted(look Look, more ...scene.Item) *scene.Scene {
	return dr.Scene(dr.Arrangement, dr.highlighted(append(dr.paint(look), more...))...)
}
