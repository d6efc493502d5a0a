package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// solutionFields is the part of solve's JSON that comes before the plans.
type solutionFields struct {
	Title     string         `json:"title"`
	Solvable  bool           `json:"solvable"`
	Cost      *puzzle.Amount `json:"cost"`
	Least     *puzzle.Amount `json:"least,omitempty"`
	Crossings *int           `json:"crossings"`
	Unit      string         `json:"unit,omitempty"`
	Because   string         `json:"because,omitempty"`
	States    int            `json:"states"`
	Reachable int            `json:"reachable"`
	Merged    bool           `json:"merged,omitempty"`
	Plans     string         `json:"plans,omitempty"`
}

func (s solution) fields() solutionFields {
	g, p := s.g, s.g.Puzzle()
	fields := solutionFields{Title: p.Title, Because: s.unsafeStart(), States: g.States(), Reachable: g.Reachable(), Merged: g.Merged()}
	if optimum, ok := g.Optimum(); ok {
		fields.Solvable, fields.Cost, fields.Crossings = true, &optimum, new(s.crossings())
	}
	if least, late := g.Late(); late {
		fields.Least = &least
	}
	if p.Timed {
		fields.Unit = p.Unit
	}
	if s.count {
		fields.Plans = s.plans.String()
	}
	return fields
}

// writeJSON streams the plans, a crossing a line. After an error the object is
// left open, so that no reader takes it for complete.
func (s solution) writeJSON(ctx context.Context, w *bufio.Writer) error {
	head, err := json.MarshalIndent(s.fields(), "", "  ")
	if err != nil {
		return err
	}
	w.Write(bytes.TrimSuffix(head, []byte("\n}")))
	if !s.summary {
		w.WriteString(",\n  \"plan\": ")
		if err := s.writeJSONPlan(ctx, w, s.g.Path(), "\n  "); err != nil {
			return err
		}
	}
	if s.all {
		w.WriteString(",\n  \"all\": [")
		err := s.eachPlan(ctx, func(number int, path []graph.ID) error {
			if number > 1 {
				w.WriteByte(',')
			}
			w.WriteString("\n    ")
			return s.writeJSONPlan(ctx, w, path, "\n    ")
		})
		if err != nil {
			return err
		}
		w.WriteString("\n  ]")
	}
	_, err = w.WriteString("\n}\n")
	return err
}

// writeJSONPlan writes a list whose closing bracket follows newline.
func (s solution) writeJSONPlan(ctx context.Context, w *bufio.Writer, path []graph.ID, newline string) error {
	if len(path) < 2 {
		_, err := w.WriteString("[]")
		return err
	}
	separator := byte('[')
	err := s.eachCrossing(ctx, path, func(_ int, c puzzle.Crossing) error {
		line := append(append(append(w.AvailableBuffer(), separator), newline...), "  "...)
		separator = ','
		_, err := w.Write(s.g.Puzzle().AppendCrossing(line, c))
		return err
	})
	if err == nil {
		_, err = w.WriteString(newline + "]")
	}
	return err
}
