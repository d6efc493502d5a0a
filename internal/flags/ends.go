package flags

import (
	"fmt"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render"
)

// Ends is --from and --to.
type Ends struct {
	From, To string
	template string          // that they may be written in
	words    words.Catalogue // for the title
}

// Ends declares --from and --to.
func (s *Set) Ends() {
	s.String("from", "", "start from this `state`, such as 'MMMC | CC *' or 3,1,R")
	s.String("to", "", "make this `state` the goal")
}

// ReadEnds takes their values, after parsing. A command may have none of them.
func (s *Set) ReadEnds() (e Ends, err error) {
	for name, text := range map[string]*string{"from": &e.From, "to": &e.To, "notation": &e.template} {
		if flag := s.Lookup(name); flag != nil {
			*text = strings.TrimSpace(flag.Value.String())
		}
	}
	if s.Changed("from") && e.From == "" || s.Changed("to") && e.To == "" {
		err = fmt.Errorf("--from and --to each need a state, such as %q", "MMMC | CC *")
	}
	return e, err
}

// In returns e with a figure's language for what it adds to the title.
func (e Ends) In(figure render.Options) Ends {
	e.words, _ = words.New(figure.Lang, figure.Words) // Validate reports any error
	return e
}

// Apply gives p the start and the goal that were typed.
func (e Ends) Apply(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	if e.From == "" && e.To == "" {
		return p, nil
	}
	templated, err := p.WithNotation(e.template, "")
	if err != nil {
		return nil, err
	}
	n := notation.New(templated, notation.Options{})
	if len(p.Memories) > 0 && strings.Contains(e.To, ";") {
		return nil, fmt.Errorf("--to %q: a goal may have any memory, so leave out the semicolon and what follows it", e.To)
	}
	note := strings.TrimSpace(e.String())
	for _, end := range []struct {
		flag, text string
		set        func(*puzzle.Puzzle, puzzle.State, string) (*puzzle.Puzzle, error)
	}{{"--from", e.From, (*puzzle.Puzzle).WithStart}, {"--to", e.To, (*puzzle.Puzzle).WithGoal}} {
		if end.text == "" {
			continue
		}
		s, err := readEnd(n, end.flag, end.text)
		if err == nil {
			p, err = end.set(p, s, note)
		}
		if err != nil {
			return nil, err
		}
		note = "" // the title says it once
	}
	return p, nil
}

func readEnd(n *notation.Notation, flag, text string) (puzzle.State, error) {
	s, ok := n.ReadState(text)
	if ok {
		return s, nil
	}
	start := n.Puzzle().Start()
	example := fmt.Sprintf("%.200q", n.State(start))
	if !n.Templated() {
		example += fmt.Sprintf(" or %.200q", n.Tuple(start))
	}
	return s, fmt.Errorf("%s %q is not a state of this puzzle; a state places the boat and everyone, once each, as the usual start does: %s", flag, text, example)
}

// String is what a title adds for them.
func (e Ends) String() (text string) {
	if e.From != "" {
		text += " " + e.words.Say(words.TitleFrom, e.From)
	}
	if e.To != "" {
		text += " " + e.words.Say(words.TitleTo, e.To)
	}
	return text
}
