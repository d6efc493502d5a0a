package report

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"strings"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/internal/why"
)

// maxListedRefusals is the most refused crossings that WriteJSON lists.
const maxListedRefusals = 100_000

type jsonHead struct {
	Title      string          `json:"title"`
	Solvable   bool            `json:"solvable"`
	Cost       *puzzle.Amount  `json:"cost"`
	Least      *puzzle.Amount  `json:"least,omitempty"`
	States     int             `json:"states"`
	Reachable  int             `json:"reachable"`
	DeadEnds   int             `json:"dead_ends,omitempty"`
	Merged     bool            `json:"merged,omitempty"`
	Cause      explain.Cause   `json:"cause,omitempty"`
	Bottleneck []string        `json:"bottleneck,omitempty"`
	Closest    json.RawMessage `json:"closest,omitempty"`
	Fixes      []jsonFix       `json:"fixes"`
	Unsettled  []string        `json:"unsettled,omitempty"`
}

type jsonFix struct {
	Change string        `json:"change"`
	Cost   puzzle.Amount `json:"cost"`
	About  string        `json:"about,omitempty"`
}

type jsonRefusal struct {
	State   json.RawMessage `json:"state"`
	Load    json.RawMessage `json:"load"`
	To      string          `json:"to"`
	Where   string          `json:"where"`
	Because string          `json:"because"`
	Rule    int             `json:"rule,omitempty"`
	Memory  string          `json:"memory,omitempty"`
}

type jsonStep struct {
	From   string          `json:"from"`
	To     string          `json:"to"`
	Load   json.RawMessage `json:"load"`
	Cost   puzzle.Amount   `json:"cost"`
	State  json.RawMessage `json:"state"`
	Checks []jsonCheck     `json:"checks"`
}

type jsonCheck struct {
	Where   string `json:"where"`
	Rule    int    `json:"rule"`
	Numbers string `json:"numbers"`
}

// jsonStream writes an object whose lists may be long, an item a line.
type jsonStream struct {
	w         *bufio.Writer
	separator string
	err       error
}

func (s *jsonStream) value(v any) {
	if s.err == nil {
		var text []byte
		if text, s.err = json.Marshal(v); s.err == nil {
			_, s.err = s.w.Write(text)
		}
	}
}

func (s *jsonStream) list(key string, items func()) {
	s.w.WriteString(",\n  \"" + key + "\": [")
	s.separator = "\n    "
	items()
	s.w.WriteString("]")
}

func (s *jsonStream) item(v any) {
	s.w.WriteString(s.separator)
	s.separator = ",\n    "
	s.value(v)
}

// WriteJSON writes the explanation as one object. Its "refused" lists crossings
// from the reachable states, nearest first; "refused_complete" is false if there
// were too many to list or to try.
func (e *Explanation) WriteJSON(ctx context.Context, w io.Writer) error {
	head, err := json.MarshalIndent(e.head(), "", "  ")
	if err != nil {
		return err
	}
	s := &jsonStream{w: bufio.NewWriter(w)}
	s.w.Write(head[:len(head)-len("\n}")])
	var complete bool
	s.list("refused", func() { complete, err = e.writeRefusals(ctx, s) })
	if err != nil {
		return err
	}
	s.w.WriteString(",\n  \"refused_complete\": ")
	s.value(complete)
	s.list("steps", func() { err = e.writeSteps(ctx, s) })
	if err != nil {
		return err
	}
	s.w.WriteString("\n}\n")
	if s.err != nil {
		return s.err
	}
	return s.w.Flush()
}

func (e *Explanation) head() jsonHead {
	g, p := e.g, e.g.Puzzle()
	head := jsonHead{Title: p.Title, States: g.States(), Reachable: g.Reachable(), Merged: g.Merged(), Fixes: []jsonFix{}, Unsettled: changes(e.n, e.Fixes.Unsettled)}
	if optimum, ok := g.Optimum(); ok {
		head.Solvable, head.Cost, head.DeadEnds = true, &optimum, e.DeadEnds.Count
		return head
	}
	if least, late := g.Late(); late {
		head.Least = &least
	}
	head.Cause, head.Bottleneck = e.Bottleneck.Cause, why.Impossible(e.n, g, e.Bottleneck)
	if g.Reachable() > 0 {
		head.Closest = p.AppendState(nil, g.State(e.Bottleneck.Closest))
	}
	for _, fix := range e.Fixes.Found {
		change, about := describe(e.n, fix.Change)
		head.Fixes = append(head.Fixes, jsonFix{change, fix.Cost, about})
	}
	return head
}

func (e *Explanation) writeRefusals(ctx context.Context, s *jsonStream) (complete bool, err error) {
	p, count := e.g.Puzzle(), 0
	var state []byte
	last := graph.ID(-1)
	all, err := explain.AllRefusals(ctx, e.g, func(b explain.Blocked) {
		if count++; count > maxListedRefusals {
			return
		}
		if b.State != last {
			state, last = p.AppendState(state[:0], e.g.State(b.State)), b.State
		}
		s.item(jsonRefusal{state, p.AppendParty(nil, b.Crossing.Load), p.Places[b.Crossing.To], PlaceKey(p, b.Fault.Place), e.n.Because(b.Fault), b.Fault.Rule + 1, memoryName(p, b.Fault)})
	})
	return all && count <= maxListedRefusals, err
}

// memoryName is the memory that refuses a crossing, or empty if none does.
func memoryName(p *puzzle.Puzzle, fault *puzzle.Fault) string {
	if fault.Kind != puzzle.OutOfRange {
		return ""
	}
	return p.Memories[fault.Memory].Name
}

// PlaceKey names a place in JSON, where the boat is "boat" whatever its name.
func PlaceKey(p *puzzle.Puzzle, place int) string {
	return choose(place == puzzle.InBoat, "boat", p.Places[max(place, 0)])
}

func (e *Explanation) writeSteps(ctx context.Context, s *jsonStream) error {
	const reportEvery = 4096
	p := e.g.Puzzle()
	for i, st := range steps(e.g) {
		checks := []jsonCheck{}
		for place, party := range st.parties() {
			for r := range p.Rules {
				if p.Rules[r].HoldsAt(place, st.To) {
					checks = append(checks, jsonCheck{PlaceKey(p, place), r + 1, strings.Join(e.n.Evidence(r, party, st.memoryAt(place)), ", ")})
				}
			}
		}
		s.item(jsonStep{p.Places[st.From], p.Places[st.To], p.AppendParty(nil, st.Load), st.Cost, p.AppendState(nil, st.after), checks})
		if s.err == nil && i%reportEvery == 0 {
			s.err = progress.Report(ctx, "writing the plan", i, len(e.g.Path()))
		}
		if s.err != nil {
			break
		}
	}
	return s.err
}
