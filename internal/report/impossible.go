package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/why"
	"rivercross/internal/words"
)

// Up to these sizes, every reachable state is listed with all its crossings.
const (
	mostListedStates    = 60
	mostListedCrossings = 40 // from one state
	widestList          = 120
)

func (pg page) impossible(ctx context.Context, b *explain.Bottleneck) error {
	pg.paragraph(why.Impossible(pg.n, pg.g, b)...)
	switch {
	case b.Cause == explain.TooLate:
		least, _ := pg.g.Late()
		pg.noneShorter(least)
		pg.paragraph(pg.key())
	case b.Cause != explain.CutOff && (b.Cause != explain.NoFirstMove || len(b.Blocked) < 2):
		if b.OneOfMany {
			pg.paragraph(pg.key())
		}
	case !pg.listStates():
		return pg.summariseStates(ctx)
	}
	return nil
}

func (pg page) reach() string {
	g := pg.g
	if g.Reachable() == 1 {
		return "Only the start can be reached."
	}
	return fmt.Sprintf("Only %d of the %d safe %s can be reached, and none is a goal.", g.Reachable(), g.States(), pg.states())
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
	l := &stateList{page: pg, ids: pg.reachable()}
	legal, refusals := make([]string, len(l.ids)), make([][]explain.Refusal, len(l.ids))
	for i, id := range l.ids {
		var fits bool
		if legal[i], refusals[i], fits = l.crossings(id); !fits {
			return false
		}
	}
	rows := [][]string{{"#", "State", "Legal, to #", choose(l.refused > 0, "Refused (where)", "")}}
	for i, id := range l.ids {
		rows = append(rows, []string{strconv.Itoa(i + 1), pg.n.State(pg.g.State(id)), legal[i], l.refusals(refusals[i])})
	}
	if _, width := columns.Widths(rows); width > widestList {
		return false
	}
	pg.paragraph(pg.reach(), l.summary())
	pg.table("r", rows)
	if len(l.reasons) > 1 {
		rows = nil
		for i, reason := range l.reasons {
			rows = append(rows, []string{footnote(i) + ":", reason})
		}
		pg.table("", rows)
	}
	pg.paragraph(pg.key())
	return true
}

func (l *stateList) summary() string {
	if l.refused == 0 {
		return "No rule refuses a crossing; these are all that the " + l.p.Boat.Name + " can make:"
	}
	text := words.English.Noun(l.refused, "The one other crossing is", fmt.Sprintf("The other %d crossings are", l.refused))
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

func (l *stateList) crossings(id graph.ID) (legal string, refusals []explain.Refusal, fits bool) {
	s := l.g.State(id)
	var moves []string
	for c := range l.p.Candidates(s) {
		if len(moves)+len(refusals) == mostListedCrossings {
			return "", nil, false
		}
		fault := l.p.JudgeCrossing(s, c)
		if fault == nil {
			next, _ := l.g.Find(s.After(c))
			moves = append(moves, fmt.Sprintf("%s→%d", cmp.Or(l.n.Load(c.Load), "nobody"), 1+slices.Index(l.ids, next)))
			continue
		}
		refusals = append(refusals, explain.Refusal{Crossing: c, Fault: fault})
		if l.refused++; !slices.Contains(l.reasons, l.reason(fault)) {
			l.reasons = append(l.reasons, l.reason(fault))
		}
	}
	return strings.Join(moves, ", "), refusals, true
}

func (pg page) reason(fault *puzzle.Fault) string {
	if len(pg.p.Rules) == 1 || fault.Kind != puzzle.BrokenRule {
		return pg.n.Because(fault)
	}
	return fmt.Sprintf("%s (rule %d)", pg.n.Because(fault), fault.Rule+1)
}

func footnote(i int) string {
	const letters = 26
	return strings.Repeat(string(rune('a'+i%letters)), 1+i/letters)
}

// refusals groups loads that are refused alike: "M, MM (left); C (right)".
func (l *stateList) refusals(all []explain.Refusal) string {
	notes, loads := grouped(all, func(r explain.Refusal) (string, string) {
		reason := ": " + footnote(slices.Index(l.reasons, l.reason(r.Fault)))
		return l.n.PlaceName(r.Fault.Place) + choose(len(l.reasons) > 1, reason, ""), sent(l.n, r.Crossing)
	})
	return strings.Join(texts(notes, func(note string) string { return strings.Join(loads[note], ", ") + " (" + note + ")" }), "; ")
}

// summariseStates counts the refused crossings by rule and place.
func (pg page) summariseStates(ctx context.Context) error {
	type kind struct {
		count int
		first explain.Blocked
	}
	var kinds []*kind
	byCause, total := map[[3]int]*kind{}, 0
	all, err := explain.AllRefusals(ctx, pg.g, func(b explain.Blocked) {
		cause := [3]int{b.Fault.Rule, b.Fault.Memory, b.Fault.Place}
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
		refusals = fmt.Sprintf("Rules refuse %s%s from them%s", choose(all, "", "more than "), Count(total, "crossing", "crossings"),
			choose(all, choose(total <= maxListedRefusals, ", which --json lists:", ":"), "; of those nearest to the start:"))
	}
	if all && pg.g.Reachable() > 1 && pg.g.Reachable() <= mostListedStates {
		pg.paragraph(pg.reach(), "Legal crossings only lead from one to another:")
		pg.table("r", pg.neighbourRows())
		pg.paragraph(refusals)
	} else {
		pg.paragraph(pg.reach(), refusals)
	}
	const mostKinds = 12
	slices.SortStableFunc(kinds, func(a, b *kind) int { return b.count - a.count })
	var rows [][]string
	for _, k := range kinds[:min(len(kinds), mostKinds)] {
		fault, c := k.first.Fault, k.first.Crossing
		by := choose(fault.Kind == puzzle.BrokenRule, fmt.Sprintf("rule %d %s", fault.Rule+1, pg.n.Where(fault.Place)), "the range of "+pg.memoryName(fault))
		rows = append(rows,
			[]string{strconv.Itoa(k.count), fmt.Sprintf("by %s, such as %s from", by, sent(pg.n, c))},
			[]string{"", "  " + pg.n.Inline(pg.g.State(k.first.State))},
			[]string{"", "  because " + pg.n.Because(fault)})
	}
	if len(kinds) > mostKinds {
		rows = append(rows, []string{"", "and the rest by other rules, or at other places"})
	}
	if rows != nil {
		pg.table("r", rows)
	}
	pg.paragraph(pg.key())
	return nil
}

// neighbourRows lists the reachable states with the states next to each.
func (pg page) neighbourRows() [][]string {
	ids := pg.reachable()
	rows := [][]string{{"#", "State", "Leads to #"}}
	for i, id := range ids {
		var numbers []int
		for e := range pg.g.Out(id) {
			numbers = append(numbers, 1+slices.Index(ids, e.To))
		}
		slices.Sort(numbers)
		rows = append(rows, []string{strconv.Itoa(i + 1), pg.n.State(pg.g.State(id)), strings.Join(texts(numbers, strconv.Itoa), " ")})
	}
	return rows
}

// reachable lists the reachable states, nearest first.
func (pg page) reachable() (ids []graph.ID) {
	for _, layer := range pg.g.Layers() {
		ids = append(ids, layer...)
	}
	return ids
}
