package report

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/why"
	"rivercross/internal/words"
)

// A page is text for a terminal: paragraphs and tables, a blank line before each.
type page struct {
	w *bufio.Writer
	g *graph.Graph
	p *puzzle.Puzzle
	n *notation.Notation
}

func choose(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// Count writes a number of any type with its noun. The digits are not grouped,
// since scripts read them.
func Count(number any, one, many string) string {
	return fmt.Sprint(number, " ", words.English.Noun(number, one, many))
}

func (pg page) paragraph(sentences ...string) {
	pg.w.WriteByte('\n')
	columns.Wrap(pg.w, strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " "))
}

// table writes rows, with the first few columns flush right.
func (pg page) table(right int, rows [][]string) {
	pg.w.WriteByte('\n')
	columns.Write(pg.w, "  ", right, rows)
}

// key says how to read a state.
func (pg page) key() string {
	var symbols []string
	for _, e := range pg.p.Cast {
		if e.Size > 0 {
			symbols = append(symbols, e.Symbol+"="+choose(e.Family, e.Name, e.Singular))
		}
	}
	reading := fmt.Sprintf("A state reads [%s], with * for the %s", brief(pg.p.Places, " | "), pg.p.Boat.Name)
	if pg.n.Templated() {
		reading = "Key: " + pg.n.StateKey()
	}
	if pg.n.LoadTemplated() {
		reading += "; " + pg.n.LoadKey()
	}
	return fmt.Sprintf("%s%s %s.%s%s%s", reading, choose(pg.n.Templated() || pg.n.LoadTemplated(), ".", ";"), brief(symbols, ", "),
		choose(pg.p.HasTimes, pg.amounts("Times", func(g puzzle.Group) puzzle.Amount { return g.Time }), ""),
		pg.amounts("Weights", func(g puzzle.Group) puzzle.Amount { return g.Weight }),
		choose(pg.g.Merged(), " Each state stands for its class: all that differ from it only by renaming members. Counts are of classes.", ""))
}

// amounts lists everyone's time or weight, unless all are 1.
func (pg page) amounts(heading string, of func(puzzle.Group) puzzle.Amount) string {
	var list []string
	for _, g := range pg.p.Groups {
		list = append(list, g.Symbol+"="+of(g).String())
	}
	differ := slices.ContainsFunc(pg.p.Groups, func(g puzzle.Group) bool { return of(g) != puzzle.One })
	return choose(differ, " "+heading+": "+brief(list, ", ")+".", "")
}

// sent is a crossing's load, and where it is bound if there is a choice.
func sent(n *notation.Notation, c puzzle.Crossing) string {
	return why.Bound(n, cmp.Or(n.Load(c.Load), "nobody"), c)
}

// Better is the word for a plan that costs less.
func Better(p *puzzle.Puzzle) string {
	return choose(p.HasTimes, "faster", choose(p.Timed, "cheaper", "shorter"))
}

// Measure is the heading for what a crossing of a timed puzzle costs.
func Measure(p *puzzle.Puzzle) string { return choose(p.HasTimes, "Time", "Cost") }

// brief joins the first few items.
func brief(items []string, separator string) string {
	const most = 10
	return abridged(items[:min(len(items), most)], len(items), separator)
}

// abridged joins the first items of a list, and counts the rest.
func abridged(items []string, all int, separator string) string {
	if all > len(items) {
		items = append(slices.Clip(items), fmt.Sprintf("and %d more", all-len(items)))
	}
	return strings.Join(items, separator)
}

// rules quotes the rules, with the values of the params in them.
func (pg page) rules() {
	var rows [][]string
	for i := range pg.p.Rules {
		rule := pg.n.Rule(i)
		text, notes := rule.Formula, slices.Clone(rule.Params)
		if rule.Scope != "" {
			notes = append(notes, "only "+rule.Scope)
		}
		if len(notes) > 0 {
			text += "  (" + strings.Join(notes, "; ") + ")"
		}
		rows = append(rows, []string{fmt.Sprintf("rule %d:", i+1), text})
	}
	pg.table(0, rows)
}
