package answer

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// readSolved is a short cut for the table that solve prints, which may be very long. It gives
// up unless the plan is whole, each row is what solve would write, and any text around it is idle.
func (l *lexicon) readSolved(text string) (plan puzzle.Plan, outside int, ok bool) {
	unspaced := strings.NewReplacer(" ", "", "|", "", ";", "")
	before, rest, _ := strings.Cut(text, l.p.Title+"\nSolved in ")
	head, rest, _ := strings.Cut(rest, " start  ")
	table, after, _ := strings.Cut(rest, "\n\n")
	around, state, total, known := before+"\n"+after, l.p.Start(), puzzle.Amount(0), map[string]*mention{}
	for i, row := range strings.Split(strings.TrimSpace(table), "\n") {
		told := ifElse(l.p.Timed, "0", "")
		if cells := strings.SplitN(strings.TrimSpace(row), "  ", 3); i > 0 && len(cells) == 3 && wire.CheckSize(l.p, i) == nil {
			if known[cells[1]] == nil {
				known[cells[1]] = &append(l.interpret(excerpt{text: cells[1]}), mention{})[0]
			}
			m := known[cells[1]]
			c := puzzle.Crossing{From: state.Boat, To: ifElse(len(l.p.Places) == 2, 1-state.Boat, max(0, m.to)), Load: l.count(m.load)}
			c.Cost = l.p.Cost(c.Load, state.Memory)
			plan, total = append(plan, c), total+c.Cost
			told = ifElse(len(l.p.Places) > 2, l.n.Words(c.Load)+"->"+l.p.Places[c.To], ifElse(c.To > c.From, "→", "←")+l.n.Words(c.Load))
			told = strconv.Itoa(i) + "." + told + ifElse(l.p.Timed, c.Cost.String()+total.String(), "")
			state.Make(c)
		}
		if slices.Min(slices.Concat(state.At...)) < 0 || unspaced.Replace(row) != unspaced.Replace(told+l.n.State(state)) {
			return nil, 0, false
		}
	}
	matters := named | notated | motion | heading | number | elapsed | trips | alters | negation
	isIdle := strings.Count(head, "\n") == 4 && len(around) < reach*headBytes && l.tokenize(around).index(matters) < 0
	return plan, 3 + len(strings.FieldsFunc(around, func(r rune) bool { return r == '\n' })), isIdle && l.p.IsGoal(state)
}
