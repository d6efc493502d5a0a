package report

import (
	"bufio"
	"context"
	"fmt"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/internal/words"
)

type explanation struct {
	page
	bottleneck *explain.Bottleneck // nil if the puzzle can be solved
	fixes      explain.Fixes       // empty if it can
	deadEnds   explain.DeadEnds    // empty if it can't
}

// Explain finds the reasons for g's answer. The search for fixes keeps within limits.
// The text summarises large cases, and says so.
func Explain(ctx context.Context, g *graph.Graph, limits graph.Options) (Answer, error) {
	pg, err := newPage(ctx, g)
	if err != nil {
		return nil, err
	}
	e := explanation{page: pg}
	switch e.bottleneck, err = explain.FindBottleneck(ctx, g); {
	case err != nil:
	case e.bottleneck != nil:
		e.fixes, err = explain.FindFixes(ctx, g, limits)
	default:
		e.deadEnds, err = explain.FindDeadEnds(ctx, g)
	}
	return e, err
}

func (e explanation) Headline() (string, bool) {
	switch optimum, solvable := e.g.Optimum(); {
	case !solvable:
		return "There is no solution.", false
	case optimum == 0:
		return "The start already meets the goal, so no crossing is needed.", true
	default:
		return "It takes " + e.n.Quantity(optimum) + ", and no plan is " + e.better() + ".", true
	}
}

func (e explanation) WriteText(ctx context.Context, w *bufio.Writer) error {
	if e.w = w; e.bottleneck == nil {
		return e.solvable(ctx, e.deadEnds)
	}
	if err := e.impossible(ctx, e.bottleneck); err != nil {
		return err
	}
	if found := e.fixes.Found; len(found) == 0 {
		e.paragraph("No single change that was tried makes it solvable: not to the " + e.p.Boat.Name + ", a count or a param, nor a rule dropped, nor an island.")
	} else {
		e.paragraph(words.English.Noun(len(found), "This change makes", "Any one of these changes makes") + " it solvable:")
		var rows [][]string
		for _, fix := range found {
			change, about := e.describe(fix.Change)
			rows = append(rows, []string{change, e.n.Quantity(fix.Cost), about})
		}
		e.table("", rows)
	}
	if unsettled := e.unsettled(); unsettled != nil {
		e.paragraph("Too large to try here: " + brief(unsettled, "; ") + ".")
	}
	return nil
}

func (e explanation) unsettled() []string {
	return texts(e.fixes.Unsettled, func(c explain.Change) string {
		change, _ := e.describe(c)
		return change
	})
}

// describe words a change, as a setting to type where there is one, and what it means.
func (pg page) describe(c explain.Change) (change, about string) {
	p := pg.p
	setting, by := fmt.Sprintf("%s=%v", c.Setting, c.To), max(c.To-c.From, c.From-c.To)
	switch c.Kind {
	case explain.SetSeats:
		return setting, Count(by, "more seat", "more seats")
	case explain.SetCount:
		more := choose(c.To > c.From, "more ", "fewer ")
		return setting, Count(by, more+p.Cast[c.Index].Singular, more+p.Cast[c.Index].Plural)
	case explain.SetParam:
		return setting, fmt.Sprintf("%v %s than %v", by, choose(c.To > c.From, "more", "less"), c.From)
	case explain.BearMore:
		return fmt.Sprintf("let the %s bear %v", p.Boat.Name, c.To), fmt.Sprintf("in place of %v", c.From)
	case explain.NeedFewer:
		return fmt.Sprintf("let the %s cross with %v", p.Boat.Name, c.To), fmt.Sprintf("in place of at least %v", c.From)
	case explain.AllowLonger:
		return "allow " + pg.n.Quantity(c.To), fmt.Sprintf("in place of %v", c.From)
	case explain.AllRow:
		return "let everyone row", ""
	case explain.DropRule:
		return fmt.Sprintf("drop rule %d", c.Index+1), "allow " + choose(p.Rules[c.Index].Because == "", "", "that ") + pg.n.Rule(c.Index).Text
	}
	return "add an island", "with a route to every place"
}
