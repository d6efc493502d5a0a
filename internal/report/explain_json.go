package report

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
)

// maxListedRefusals is the most refused crossings that the JSON lists.
const maxListedRefusals = 100_000

type explanationFields struct {
	answerFields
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

// WriteJSON writes one object. Its "refused" lists crossings from the reachable states,
// nearest first; "refused_complete" is false if there were too many to list or to try.
func (e explanation) WriteJSON(ctx context.Context, w *bufio.Writer) error {
	j := &jsonStream{Writer: w}
	j.object(e.fields())
	j.field("refused").list()
	complete, err := e.jsonRefusals(ctx, j)
	if err != nil {
		return err
	}
	j.end("]", false)
	fmt.Fprint(j.field("refused_complete"), complete)
	j.field("steps").list()
	if err := e.walk(ctx, e.g.Path(), func(s *step) error { return j.item().value(e.jsonStep(s)) }); err != nil {
		return err
	}
	j.end("]", false)
	j.end("}", true)
	return nil
}

func (e explanation) fields() explanationFields {
	g := e.g
	f := explanationFields{answerFields: e.answerFields(), States: g.States(), Reachable: g.Reachable(),
		DeadEnds: e.deadEnds.Count, Merged: g.Merged(), Fixes: []jsonFix{}, Unsettled: e.unsettled()}
	if b := e.bottleneck; b != nil {
		if f.Cause, f.Bottleneck = b.Cause, why.Impossible(e.n, g, b); g.Reachable() > 0 {
			f.Closest = e.p.AppendState(nil, g.State(b.Closest))
		}
	}
	for _, fix := range e.fixes.Found {
		change, about := e.describe(fix.Change)
		f.Fixes = append(f.Fixes, jsonFix{change, fix.Cost, about})
	}
	return f
}

func (pg page) jsonRefusals(ctx context.Context, j *jsonStream) (complete bool, err error) {
	p, count := pg.p, 0
	var state []byte
	last := graph.ID(-1)
	all, err := explain.AllRefusals(ctx, pg.g, func(b explain.Blocked) {
		if count++; count > maxListedRefusals {
			return
		}
		if b.State != last {
			state, last = p.AppendState(state[:0], pg.g.State(b.State)), b.State
		}
		c, fault := b.Crossing, b.Fault
		_ = j.item().value(jsonRefusal{ // only the writing can fail, and j keeps that error
			state, p.AppendParty(nil, c.Load), p.Places[c.To], placeKey(p, fault.Place), pg.n.Because(fault), fault.Rule + 1, pg.memoryName(fault),
		})
	})
	return all && count <= maxListedRefusals, err
}

// memoryName is the memory that refuses a crossing, or empty if none does.
func (pg page) memoryName(fault *puzzle.Fault) string {
	if fault.Kind != puzzle.OutOfRange {
		return ""
	}
	return pg.p.Memories[fault.Memory].Name
}

func (pg page) jsonStep(s *step) jsonStep {
	p, checks := pg.p, []jsonCheck{}
	for _, at := range s.parties() {
		for r := range p.Rules {
			if p.Rules[r].HoldsAt(at.place, s.To) {
				checks = append(checks, jsonCheck{placeKey(p, at.place), r + 1, strings.Join(pg.n.Evidence(r, at.party, at.memory), ", ")})
			}
		}
	}
	return jsonStep{p.Places[s.From], p.Places[s.To], p.AppendParty(nil, s.Load), s.Cost, p.AppendState(nil, s.after), checks}
}
