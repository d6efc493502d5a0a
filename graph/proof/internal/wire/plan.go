package wire

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"rivercross/graph/puzzle"
)

// Plan reads a list of {from, to, load, cost}. A crossing keeps the cost that
// it claims. Only the load is required where the rest is implied.
func (d *Decoder) Plan() (puzzle.Plan, error) {
	var plan puzzle.Plan
	s := d.p.Start()
	err := d.List(func() error {
		if err := CheckSize(d.p, len(plan)+1); err != nil {
			return err
		}
		c, err := d.crossing(s)
		if err == nil {
			plan = append(plan, c)
			s.Make(c)
		}
		return err
	})
	return plan, err
}

func (d *Decoder) crossing(s puzzle.State) (puzzle.Crossing, error) {
	c := puzzle.Crossing{From: s.Boat, To: -1}
	claimsCost := false
	err := d.Object(func(key []byte) (err error) {
		switch string(key) {
		case "from":
			c.From, err = d.place()
		case "to":
			c.To, err = d.place()
		case "load":
			c.Load = make(puzzle.Party, len(d.p.Groups))
			err = d.party(c.Load)
		case "cost":
			claimsCost = true
			c.Cost, err = d.Amount()
		case "step":
			err = d.SkipValue()
		default:
			err = d.Errorf(`a crossing has only "from", "to", "load" and "cost"`) // another key may change its meaning
		}
		return err
	})
	switch {
	case err != nil:
		return c, err
	case c.Load == nil:
		return c, d.Errorf(`a crossing needs a "load"`)
	case c.To < 0 && len(d.p.Places) != 2:
		return c, d.Errorf(`a crossing needs a "to"`)
	case c.To < 0:
		c.To = 1 - c.From
	}
	if !claimsCost {
		c.Cost = d.p.Cost(c.Load, s.Memory)
	}
	return c, nil
}

// ReadPlan reads a list of crossings, or an object with one under "plan", from
// text that starts at the given line of its file.
func ReadPlan(p *puzzle.Puzzle, text string, line int) (puzzle.Plan, error) {
	d := NewDecoder(p, strings.NewReader(text))
	plan, err := d.planDocument()
	if err == nil {
		err = d.End()
	}
	if _, isLimit := errors.AsType[*puzzle.LimitError](err); isLimit {
		return nil, err
	}
	if err != nil {
		return nil, &puzzle.Error{
			Line:    line + strings.Count(text[:min(int(d.InputOffset()), len(text))], "\n"),
			Message: Describe(err),
			Hint:    `a plan in JSON is what solve --json writes: {"plan": [{"from": ..., "to": ..., "load": {...}}, ...]}`,
		}
	}
	return plan, nil
}

func (d *Decoder) planDocument() (plan puzzle.Plan, err error) {
	if d.PeekKind() == '[' {
		return d.Plan()
	}
	found := false
	err = d.Object(func(key []byte) (err error) {
		if string(key) != "plan" {
			return d.SkipValue()
		}
		found = true
		plan, err = d.Plan()
		return err
	})
	if err == nil && !found {
		err = errors.New(`there is no "plan"`)
	}
	return plan, err
}

// Describe words a decoder's error for a user.
func Describe(err error) string {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return "the JSON stops short"
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		text := strings.TrimPrefix(syntax.Error(), "jsontext: ")
		return "this is not valid JSON: " + text
	}
	return err.Error()
}
