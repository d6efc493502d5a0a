package report

import (
	"fmt"

	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/internal/words"
)

// describe words a change, as a setting to type where there is one, and what it means.
func describe(n *notation.Notation, c explain.Change) (change, about string) {
	p := n.Puzzle()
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
		return "allow " + n.Quantity(c.To), fmt.Sprintf("in place of %v", c.From)
	case explain.AllRow:
		return "let everyone row", ""
	case explain.DropRule:
		return fmt.Sprintf("drop rule %d", c.Index+1), "allow " + choose(p.Rules[c.Index].Because == "", "", "that ") + n.Rule(c.Index).Text
	}
	return "add an island", "with a route to every place"
}

func changes(n *notation.Notation, list []explain.Change) []string {
	var texts []string
	for _, c := range list {
		change, _ := describe(n, c)
		texts = append(texts, change)
	}
	return texts
}

func (pg page) fixes(fixes explain.Fixes) {
	if len(fixes.Found) == 0 {
		pg.paragraph("No single change that was tried makes it solvable: not to the " + pg.p.Boat.Name + ", a count or a param, nor a rule dropped, nor an island.")
	} else {
		pg.paragraph(words.English.Noun(len(fixes.Found), "This change makes", "Any one of these changes makes") + " it solvable:")
		var rows [][]string
		for _, fix := range fixes.Found {
			change, about := describe(pg.n, fix.Change)
			rows = append(rows, []string{change, pg.n.Quantity(fix.Cost), about})
		}
		pg.table(0, rows)
	}
	if len(fixes.Unsettled) > 0 {
		pg.paragraph("Too large to try here: " + brief(changes(pg.n, fixes.Unsettled), "; ") + ".")
	}
}
