package report

import (
	"fmt"
	"strconv"
	"strings"

	"rivercross/graph/search"
	"rivercross/internal/table"
)

// stoppedSteps is how much is shown of a search that had to be stopped.
const stoppedSteps = 10

// trace writes a table for each round.
func (a *Searches) trace(d *table.Document, r *search.Result) {
	headings := table.Row{Cells: []string{"#", "Expanded", "g"}, List: []string{"Frontier, next node first"}}
	if a.verdict != nil {
		headings.Cells = append(headings.Cells, "h", "f")
	}
	align, number := "rlrrr"[:len(headings.Cells)], 0
	for i, round := range r.Rounds {
		if r.Algorithm == search.IDDFS {
			d.Lines(fmt.Sprintf("Limit %d", round.Limit))
		}
		rows := []table.Row{headings, {Cells: make([]string, len(align)), List: []string{a.entry(r, round.Root)}}}
		if round.Limit == 0 && r.Goal != round.Root {
			rows[1].Notes = a.cutOff([]*search.Node{round.Root})
		}
		for _, step := range round.Steps {
			if number++; r.Stopped != nil && number > stoppedSteps {
				d.Table(align, rows)
				d.Lines(fmt.Sprintf("These are the first %d steps.", stoppedSteps))
				return
			}
			rows = append(rows, a.stepRow(r, number, step))
		}
		if i == len(r.Rounds)-1 && r.Goal != nil && !r.Truncated {
			rows = append(rows, table.Row{Cells: a.nodeCells("goal", r.Goal)})
		}
		d.Table(align, rows)
	}
	if r.Truncated {
		d.Lines(fmt.Sprintf("The trace stops here, since it would pass %d frontier entries. The counts are exact.", search.MaxTraceEntries))
	}
}

func (a *Searches) nodeCells(label string, n *search.Node) []string {
	cells := []string{label, a.state(n.State), n.G.String()}
	if h := a.s.H(n.State); a.verdict != nil {
		cells = append(cells, h.String(), h.Plus(n.G).String())
	}
	return cells
}

// entry is a node on the frontier, with the number by which that is ordered.
func (a *Searches) entry(r *search.Result, n *search.Node) string {
	name, value := a.s.Priority(r.Algorithm, n)
	return a.state(n.State) + choose(name != "", " "+name+"="+value.String(), "")
}

func (a *Searches) stepRow(r *search.Result, number int, step *search.Step) table.Row {
	row := table.Row{Cells: a.nodeCells(strconv.Itoa(number), step.Node)}
	row.List = texts(step.Frontier, func(n *search.Node) string { return a.entry(r, n) })
	if row.List == nil {
		row.List = []string{"empty"}
	}
	improved := func(c search.Child) string { return fmt.Sprintf("%s, g from %s to %s", a.state(c.State), c.OldG, c.G) }
	for _, c := range step.Children {
		switch {
		case c.Fate == search.Reopens:
			row.Notes = append(row.Notes, "reopened: "+improved(c))
		case c.Fate == search.Replaces && (r.Algorithm == search.DFS || r.Algorithm == search.IDDFS):
			row.Notes = append(row.Notes, "moved to the front: "+a.state(c.State))
		case c.Fate == search.Replaces:
			row.Notes = append(row.Notes, "improved: "+improved(c))
		}
	}
	row.Notes = append(row.Notes, a.cutOff(step.CutOff)...)
	return row
}

func (a *Searches) cutOff(nodes []*search.Node) []string {
	const mostNamed = 3
	const note = "at the limit, not expanded: "
	switch {
	case len(nodes) == 0:
		return nil
	case len(nodes) > mostNamed:
		return []string{fmt.Sprint(note, "the first ", len(nodes))}
	}
	return []string{note + strings.Join(texts(nodes, func(n *search.Node) string { return a.state(n.State) }), ", ")}
}
