package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
)

// Up to these sizes, every reachable state is listed with all its crossings.
const (
	mostListedStates    = 60
	mostListedCrossings = 40 // from one state
	widestList          = 120
)

func (pg page) impossible(ctx context.Context, e *Explanation) error {
	b := e.Bottleneck
	pg.paragraph(slices.Clone(b.Sentences)...)
	switch {
	case b.Cause != CutOff && (b.Cause != NoFirstMove || len(b.Blocked) < 2):
		if strings.Contains(strings.Join(b.Sentences, ""), " *") {
			pg.paragraph(pg.notation())
		}
	case !pg.listStates():
		if err := pg.summariseStates(ctx); err != nil {
			return err
		}
	}
	pg.fixes(e.Fixes)
	return nil
}

func (pg page) reach() string {
	g := pg.g
	if g.Reachable() == 1 {
		return "Only the start can be reached."
	}
	return fmt.Sprintf("Only %d of the %d safe %s can be reached, and none is a goal.", g.Reachable(), g.States(), choose(g.Merged(), "classes", "states"))
}

// A stateList is a table of the reachable states that a reader can check: each
// load from each state either leads to a listed state or is refused.
type stateList struct {
	page
	ids     []graph.ID
	reasons []string
	refused int
}

// listStates reports false, having written nothing, if the list is too large.
func (pg page) listStates() bool {
	if pg.g.Reachable() > mostListedStates {
		return false
	}
	l := &stateList{page: pg, ids: slices.Collect(reachable(pg.g))}
	legal, refusals := make([]string, len(l.ids)), make([][]Refusal, len(l.ids))
	for i, id := range l.ids {
		var fits bool
		if legal[i], refusals[i], fits = l.crossings(id); !fits {
			return false
		}
	}
	rows := [][]string{{"#", "State", "Legal, to #", choose(l.refused > 0, "Refused (where)", "")}}
	for i, id := range l.ids {
		rows = append(rows, []string{strconv.Itoa(i + 1), pg.p.Label(pg.g.State(id)), legal[i], l.refusals(refusals[i])})
	}
	width := 0
	for _, w := range columns.Widths(rows) {
		width += 2 + w
	}
	if width > widestList {
		return false
	}
	pg.paragraph(pg.reach(), l.summary())
	pg.table(1, rows)
	if len(l.reasons) > 1 {
		rows = nil
		for i, reason := range l.reasons {
			rows = append(rows, []string{footnote(i) + ":", reason})
		}
		pg.table(0, rows)
	}
	pg.paragraph(pg.notation())
	return true
}

func (l *stateList) summary() string {
	if l.refused == 0 {
		return "No rule refuses a crossing; these are all that the " + l.p.Boat.Name + " can make:"
	}
	text := choose(l.refused == 1, "The one other crossing is", fmt.Sprintf("The other %d crossings are", l.refused))
	if len(l.ids) == 1 {
		text = fmt.Sprintf("The %d crossings from it are", l.refused)
	} else {
		text = "Legal crossings only lead from one to another. " + text
	}
	if len(l.reasons) == 1 {
		return text + " refused, because " + l.reasons[0] + ":"
	}
	return text + " refused, for the reasons below:"
}

func (l *stateList) crossings(id graph.ID) (legal string, refusals []Refusal, fits bool) {
	s := l.g.State(id)
	var moves []string
	for c := range l.p.Candidates(s) {
		if len(moves)+len(refusals) == mostListedCrossings {
			return "", nil, false
		}
		fault := l.p.JudgeCrossing(s, c)
		if fault == nil {
			next, _ := l.g.Find(s.After(c))
			moves = append(moves, fmt.Sprintf("%s→%d", l.load(c), 1+slices.Index(l.ids, next)))
			continue
		}
		refusals = append(refusals, Refusal{c, fault})
		if l.refused++; !slices.Contains(l.reasons, l.reason(fault)) {
			l.reasons = append(l.reasons, l.reason(fault))
		}
	}
	return strings.Join(moves, ", "), refusals, true
}

func (pg page) load(c puzzle.Crossing) string { return cmp.Or(pg.p.Symbols(c.Load), "nobody") }

func (pg page) reason(fault *puzzle.Fault) string {
	if len(pg.p.Rules) == 1 {
		return notation.New(pg.p, notation.Options{}).Because(fault)
	}
	return fmt.Sprintf("%s (rule %d)", notation.New(pg.p, notation.Options{}).Because(fault), fault.Rule+1)
}

func footnote(i int) string {
	const letters = 26
	return strings.Repeat(string(rune('a'+i%letters)), 1+i/letters)
}

// refusals groups loads that are refused alike: "M, MM (left); C (right)".
func (l *stateList) refusals(all []Refusal) string {
	var notes []string
	loads := map[string][]string{}
	for _, r := range all {
		note := placeName(l.p, r.Fault.Place)
		if len(l.reasons) > 1 {
			note += ": " + footnote(slices.Index(l.reasons, l.reason(r.Fault)))
		}
		if loads[note] == nil {
			notes = append(notes, note)
		}
		loads[note] = append(loads[note], l.load(r.Crossing)+destination(l.p, r.Crossing))
	}
	for i, note := range notes {
		notes[i] = strings.Join(loads[note], ", ") + " (" + note + ")"
	}
	return strings.Join(notes, "; ")
}

// summariseStates counts the refused crossings by rule and place.
func (pg page) summariseStates(ctx context.Context) error {
	type kind struct {
		count int
		first Blocked
	}
	var kinds []*kind
	byCause, total := map[[2]int]*kind{}, 0
	all, err := survey(ctx, pg.g, reachable(pg.g), nil, func(b Blocked) {
		cause := [2]int{b.Fault.Rule, b.Fault.Place}
		if byCause[cause] == nil {
			byCause[cause] = &kind{first: b}
			kinds = append(kinds, byCause[cause])
		}
		byCause[cause].count++
		total++
	})
	if err != nil {
		return err
	}
	refusals := "No rule refuses a crossing from them."
	if total > 0 || !all {
		refusals = fmt.Sprintf("Rules refuse %s%s from them%s", choose(all, "", "more than "), counted(total, "crossing", "crossings"),
			choose(all, choose(total <= MaxListedRefusals, ", which --json lists:", ":"), "; of those nearest to the start:"))
	}
	if all && pg.g.Reachable() > 1 && pg.g.Reachable() <= mostListedStates {
		pg.paragraph(pg.reach(), "Legal crossings only lead from one to another:")
		pg.table(1, pg.neighbourRows())
		pg.paragraph(refusals)
	} else {
		pg.paragraph(pg.reach(), refusals)
	}
	const mostKinds = 12
	slices.SortStableFunc(kinds, func(a, b *kind) int { return b.count - a.count })
	var rows [][]string
	for _, k := range kinds[:min(len(kinds), mostKinds)] {
		fault, c := k.first.Fault, k.first.Crossing
		rows = append(rows,
			[]string{strconv.Itoa(k.count), fmt.Sprintf("by rule %d %s, such as %s%s from", fault.Rule+1, pg.p.Where(fault.Place), pg.load(c), destination(pg.p, c))},
			[]string{"", "  " + label(pg.p, pg.g.State(k.first.State))},
			[]string{"", "  because " + notation.New(pg.p, notation.Options{}).Because(fault)})
	}
	if len(kinds) > mostKinds {
		rows = append(rows, []string{"", "and the rest by other rules, or at other places"})
	}
	if rows != nil {
		pg.table(1, rows)
	}
	pg.paragraph(pg.notation())
	return nil
}

// neighbourRows lists the reachable states with the states next to each.
func (pg page) neighbourRows() [][]string {
	ids := slices.Collect(reachable(pg.g))
	rows := [][]string{{"#", "State", "Leads to #"}}
	for i, id := range ids {
		var numbers []int
		for e := range pg.g.Edges(id) {
			numbers = append(numbers, 1+slices.Index(ids, e.To))
		}
		slices.Sort(numbers)
		rows = append(rows, []string{strconv.Itoa(i + 1), pg.p.Label(pg.g.State(id)), strings.Trim(fmt.Sprint(numbers), "[]")})
	}
	return rows
}

func (pg page) fixes(fixes Fixes) {
	if len(fixes.Found) == 0 {
		pg.paragraph("No single change that was tried makes it solvable: not to the " + pg.p.Boat.Name + ", a count or a param, nor a rule dropped, nor an island.")
	} else {
		pg.paragraph(choose(len(fixes.Found) == 1, "This change makes", "Any one of these changes makes") + " it solvable:")
		var rows [][]string
		for _, fix := range fixes.Found {
			rows = append(rows, []string{fix.Change, fix.Puzzle.Quantity(fix.Cost), fix.About})
		}
		pg.table(0, rows)
	}
	if len(fixes.Unsettled) > 0 {
		pg.paragraph("Too large to try here: " + brief(fixes.Unsettled, "; ") + ".")
	}
}
