package boxes

import (
	"slices"

	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// The weights by which one way to draw the boxes is chosen over another. A way's
// worth is the product of those that apply to it. One that is worth half as much
// as another wins only if it makes the text twice as large.
const (
	// The form of a state. Banks side by side are worth 1.
	worthTokens      = 1.6  // of a few small counted groups, on a slide or a page that can grow
	worthPaperTokens = 1.17 // the same on paper, if they are plain shapes
	worthShortLine   = 1.15 // one line, if it is no more than shortLine times as wide as high
	worthLongLine    = 0.68 // one line, from longLine times; in between, it is in proportion
	worthLowLine     = 1.05 // one line, where the page ends with the figure
	worthPaperLine   = 0.5  // a long line on a tall page or one that can grow, which have height to spare
	worthTuple       = 0.45
	worthLongTuple   = 0.3  // with more than readableCounts numbers
	worthCramped     = 0.68 // one line on a worksheet, if it is lower than writingRoom
	worthCutOffDots  = 0.65 // dots for the states that are cut off from both ends
	worthBrief       = 0.86 // shorter labels on the crossings

	shortLine, longLine = 2.0, 2.8
	writingRoom         = 2.5 * em
	readableCounts      = 2

	// Leaving the loads off each role of crossing in turn.
	worthNoUnreachableLoads = 0.93
	worthNoGoalPartLoads    = 0.82 // the same where there is no solution, and they are half of the argument
	worthNoReachableLoads   = 0.79
	worthNoOptimalLoads     = 0.82
	worthNoPathLoads        = 0.65
	worthUngrown            = 0.75 // each of those, besides, where the page could grow instead

	// Refusals. Written in full they are worth 1, unless they are more than manyRefusals.
	worthRefusedLoads = 0.8 // just their loads
	worthDecisiveOnly = 0.5
	worthNotJustLoads = 0.9 // of many, anything but just their loads
	manyRefusals      = 40

	// Direction.
	worthAgainstPage = 0.8  // across a tall page, or down a wide one
	worthNaturalDown = 0.7  // downward on a page that can grow, besides
	worthUpward      = 0.7  // a plan that runs up the page
	worthMirrored    = 0.7  // a plan with all the rest above it or to its left
	worthAtEdge      = 0.97 // the plan at the edge of its row
	worthLopsided    = 0.75 // a plan with all the rest on one side
	worthLowStart    = 0.72 // a plan that starts at the foot of its figure; higher up, in proportion
	worthFlipped     = 0.99
	worthSteep       = 0.6 // each lane, beyond the next, that the edges of optimal plans climb on average
	worthTurnedGoal  = 0.8 // a goal's part that need not run the way of the start's

	// Folding.
	bendsExponent           = -0.17 // of the rows that the plan takes
	worthLaterBend          = 0.985 // each bend after the plan's end
	worthShortFolded        = 0.85  // folding no more than shortChain columns, which are taken in at a glance
	worthShortFoldedNatural = 0.7   // the same where the page could grow instead
	worthCutEdge            = 0.84  // each edge round a bend, but the first
	worthCutEdgeNatural     = 0.78  // the same where the page could grow instead
	worthStub               = 0.78  // a plan whose last row is no more than a third full; squared for the goal alone
	worthDetour             = 0.85  // each edge that goes the long way round
	shortChain              = 9
	snakeRow, snakeExponent = 2, 0.6 // a plan in several rows wants so many columns for each; of the share that it has

	// More edges round a bend are a tangle: dots do better, unless only boxes will do or states are few.
	maxNestedEdges, maxTangledEdges = 5, 14
	fewStates                       = 12

	// The page.
	comfortableText             = 7.52     // points, with a margin for rounding; smaller text is hard to read from the back row
	comfortablePrint            = 8.7      // the same on a sheet of paper
	comfortableNatural          = 90 * em  // the same for the width of an auto page, which is first seen whole
	widestNatural               = 142 * em // beyond which its boxes are specks
	smallTextExponent           = 1.3      // of how many times too small the text is
	filledExponent              = 0.4      // of the share of the page that is not padding
	tallFigure                  = 1.0      // height to width, beyond which a column's figure is worth less
	tallExponent                = 1.8
	airyHeight                  = 1.05
	airyNestedHeight            = 1.3
	airyPaddedHeight            = 1.3
	airyWidth, airyNaturalWidth = 1.05, 1.12 // a little smaller text buys a lot of air
)

// comfortableWidth returns the widest canvas whose text is read with ease. In a column, any is.
func comfortableWidth(f *view.Figure) float64 {
	_, widest := f.Widths()
	switch {
	case f.Page.Natural():
		return comfortableNatural
	case f.Page.Trimmed && f.Page.Portrait():
		return widest
	case f.Page.Portrait():
		return widest * min(1, f.Page.Floor/comfortablePrint)
	}
	return widest * min(1, f.Page.Floor/comfortableText)
}

// A weighedForm is a way to show a state, with its worth.
type weighedForm struct {
	form  picture.Form
	worth float64
}

// forms lists the forms that the request allows, and weighs each by its measures.
func forms(f *view.Figure, states []model.State) []weighedForm {
	if form, required := picture.RequiredForm(f); required {
		return []weighedForm{{form, 1}}
	}
	all := []weighedForm{{picture.Banks, 1}, {picture.OneLine, lineWorth(f, picture.NewBoxes(f, picture.OneLine, f.Diagram.Names, states).WithAxis(states).Size)}}
	if refusals := slices.ContainsFunc(states, func(s model.State) bool { return len(s.Refused) > 0 }); !refusals && picture.TokensSuit(f) {
		switch {
		case f.Page.Natural():
			return []weighedForm{{picture.TokenBanks, 1}}
		case picture.TokensAreQuicker(f):
			all = slices.Insert(all, 0, weighedForm{picture.TokenBanks, worthTokens})
		case picture.NewTokens(f).Bare():
			all = slices.Insert(all, 0, weighedForm{picture.TokenBanks, worthPaperTokens})
		}
	}
	switch {
	case f.Page.Natural() && f.Request.Layout != "": // an engine's lines need tall boxes
		return all[:1]
	case f.Page.Natural(), f.Request.Labels == view.LabelsBanks:
		return all
	}
	worth, p := worthTuple, f.Diagram.Puzzle
	if len(p.Groups)*(len(p.Places)-1) > readableCounts {
		if worth = worthLongTuple; !insisted(f) { // dots with the plan pictured say more
			return all
		}
	}
	return append(all, weighedForm{picture.Tuple, worth})
}

func lineWorth(f *view.Figure, size scene.Point) float64 {
	worthLong := worthLongLine
	switch {
	case f.Page.Trimmed:
		return worthLowLine
	case f.Request.Blank.Any() && size.Y < writingRoom:
		return worthCramped
	case f.Page.Portrait(), f.Page.Natural():
		worthLong = worthPaperLine
	}
	length := min(max((size.X/size.Y-shortLine)/(longLine-shortLine), 0), 1)
	return worthShortLine + length*(worthLong-worthShortLine)
}
