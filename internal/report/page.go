// Package report writes answers for the terminal, as English text or as JSON.
// An error in writing stays in the bufio.Writer, for its Flush to report.
package report

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/progress"
	"rivercross/internal/why"
	"rivercross/internal/words"
)

// An Answer can be written as JSON, or as a headline and the text that follows it.
type Answer interface {
	// Headline is one sentence, and whether that says yes.
	Headline() (text string, yes bool)
	WriteText(context.Context, *bufio.Writer) error
	WriteJSON(context.Context, *bufio.Writer) error
}

// A page is text about a graph: paragraphs and tables, a blank line before each.
type page struct {
	w *bufio.Writer // set once there is text to write
	g *graph.Graph
	p *puzzle.Puzzle
	n *notation.Notation
}

// newPage refuses a notation that does not tell g's states apart.
func newPage(ctx context.Context, g *graph.Graph) (page, error) {
	n := notation.New(g.Puzzle(), notation.Options{})
	return page{g: g, p: g.Puzzle(), n: n}, g.CheckNotation(ctx, n)
}

func (pg page) paragraph(sentences ...string) {
	pg.w.WriteByte('\n')
	columns.Wrap(pg.w, strings.Join(sentences, " "))
}

const tableIndent = 2

func (pg page) table(align string, rows [][]string) {
	pg.w.WriteByte('\n')
	columns.Write(pg.w, tableIndent, align, rows)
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
	return reading + choose(pg.n.Templated() || pg.n.LoadTemplated(), ". ", "; ") + brief(symbols, ", ") + "." +
		choose(pg.p.HasTimes, pg.amounts("Times", func(g puzzle.Group) puzzle.Amount { return g.Time }), "") +
		pg.amounts("Weights", func(g puzzle.Group) puzzle.Amount { return g.Weight }) +
		choose(pg.g.Merged(), " Each state stands for its class: all that differ from it only by renaming members. Counts are of classes.", "")
}

// amounts lists everyone's time or weight, unless all are 1.
func (pg page) amounts(heading string, of func(puzzle.Group) puzzle.Amount) string {
	list := texts(pg.p.Groups, func(g puzzle.Group) string { return g.Symbol + "=" + of(g).String() })
	differ := slices.ContainsFunc(pg.p.Groups, func(g puzzle.Group) bool { return of(g) != puzzle.One })
	return choose(differ, " "+heading+": "+brief(list, ", ")+".", "")
}

// A step is a crossing of a plan.
type step struct {
	puzzle.Crossing
	number  int // from 1
	after   puzzle.State
	before  []int // the memory
	elapsed puzzle.Amount
}

// walk visits the steps along path, until one fails. Each is valid until the next.
func (pg page) walk(ctx context.Context, path []graph.ID, visit func(*step) error) error {
	const reportEvery = 1 << 12
	s := step{after: pg.p.Start()}
	for c := range pg.g.Crossings(path) {
		s.Crossing, s.before, s.elapsed = c, s.after.Memory, s.elapsed+c.Cost
		s.after.Make(c)
		if s.number++; s.number%reportEvery == 0 {
			if err := progress.Report(ctx, "writing the plan", s.number, len(path)); err != nil {
				return err
			}
		}
		if err := visit(&s); err != nil {
			return err
		}
	}
	return nil
}

// crossing writes a crossing for a plan's table: "→ 2 cannibals", "goat -> island".
func (pg page) crossing(c puzzle.Crossing) string {
	load := pg.n.Words(c.Load)
	if pg.n.LoadTemplated() {
		load = pg.n.Load(c.Load)
	}
	if len(pg.p.Places) > 2 {
		return load + " -> " + pg.p.Places[c.To]
	}
	return choose(c.To > c.From, "→ ", "← ") + load
}

// length is "11 crossings" or "17 minutes (5 crossings)".
func (pg page) length(cost puzzle.Amount, crossings int) string {
	return pg.n.Quantity(cost) + choose(pg.p.Timed, " ("+Count(crossings, "crossing", "crossings")+")", "")
}

// better is the word for a plan that costs less.
func (pg page) better() string {
	return choose(pg.p.HasTimes, "faster", choose(pg.p.Timed, "cheaper", "shorter"))
}

// measure is the heading for what crossings cost.
func (pg page) measure() string {
	return choose(pg.p.Timed, choose(pg.p.HasTimes, "Time", "Cost"), "Crossings")
}

// states is the word for what the graph has.
func (pg page) states() string { return choose(pg.g.Merged(), "classes", "states") }

// sent is a crossing's load, and where it is bound if there is a choice.
func sent(n *notation.Notation, c puzzle.Crossing) string {
	return why.Bound(n, cmp.Or(n.Load(c.Load), "nobody"), c)
}

// Count writes a number of any type with its noun. The digits are not grouped,
// since scripts read them.
func Count(number any, one, many string) string {
	return fmt.Sprint(number, " ", words.English.Noun(number, one, many))
}

func choose(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// texts words each of items.
func texts[T any](items []T, word func(T) string) (all []string) {
	for _, item := range items {
		all = append(all, word(item))
	}
	return all
}

// grouped words each of items under a heading, and lists the headings as they first come.
func grouped[T any](items []T, word func(T) (heading, text string)) (headings []string, under map[string][]string) {
	under = map[string][]string{}
	for _, item := range items {
		heading, text := word(item)
		if under[heading] == nil {
			headings = append(headings, heading)
		}
		under[heading] = append(under[heading], text)
	}
	return headings, under
}

// brief joins the first few items.
func brief(items []string, separator string) string {
	const most = 10
	return abridged(items, most, func(item string) string { return item }, separator)
}

// abridged words and joins at most so many items, and counts the rest.
func abridged[T any](items []T, most int, word func(T) string, separator string) string {
	shown := texts(items[:min(len(items), most)], word)
	if len(items) > most {
		shown = append(shown, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(shown, separator)
}
