package flags

import (
	"fmt"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/internal/words"
)

// AddEnds declares --from and --to.
func (s *Set) AddEnds() {
	s.StringVar(&s.From, "from", "", "start from this `state`, such as 'MMMC | CC *' or 3,1,R")
	s.StringVar(&s.To, "to", "", "make this `state` the goal")
}

// WithEnds gives p the start and the goal that were asked for.
func (o Options) WithEnds(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	if o.From == "" && o.To == "" {
		return p, nil
	}
	templated, err := p.WithNotation(strings.TrimSpace(o.Render.Notation), "")
	if err != nil {
		return nil, err
	}
	if len(p.Memories) > 0 && strings.Contains(o.To, ";") {
		return nil, blame.Errorf("--to", " %q: a goal may have any memory, so leave out the semicolon and what follows it", o.To)
	}
	n, note := notation.New(templated, notation.Options{}), strings.TrimSpace(o.EndsNote())
	for _, end := range []struct {
		flag, text string
		set        func(*puzzle.Puzzle, puzzle.State, string) (*puzzle.Puzzle, error)
	}{{"--from", o.From, (*puzzle.Puzzle).WithStart}, {"--to", o.To, (*puzzle.Puzzle).WithGoal}} {
		if end.text == "" {
			continue
		}
		s, ok := n.ReadState(end.text)
		if !ok {
			return nil, notAState(n, end.flag, end.text)
		}
		if p, err = end.set(p, s, note); err != nil {
			return nil, err
		}
		note = "" // the title says it once
	}
	return p, nil
}

func notAState(n *notation.Notation, flag, text string) error {
	start := n.Puzzle().Start()
	example := fmt.Sprintf("%.200q", n.State(start))
	if !n.Templated() {
		example += fmt.Sprintf(" or %.200q", n.Tuple(start))
	}
	return blame.Errorf(flag, " %q is not a state of this puzzle; a state places the boat and everyone, once each, as the usual start does: %s", text, example)
}

// EndsNote is what --from and --to add to a title, in the figure's language.
func (o Options) EndsNote() (note string) {
	catalogue, _ := words.New(o.Render.Lang, o.Render.Words) // Validate reports any error
	if o.From != "" {
		note += " " + catalogue.Say(words.TitleFrom, o.From)
	}
	if o.To != "" {
		note += " " + catalogue.Say(words.TitleTo, o.To)
	}
	return note
}
