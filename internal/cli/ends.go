package cli

import (
	"fmt"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/words"
)

// ends is --from and --to, and the template that they may be written in.
type ends struct {
	from, to, template string
	words              words.Catalogue // for the title
}

func declareEnds(fs *flags.Set) {
	fs.String("from", "", "start from this `state`, such as 'MMMC | CC *' or 3,1,R")
	fs.String("to", "", "make this `state` the goal")
}

// readEnds takes the flags' values. A command may have none of them.
func readEnds(fs *flags.Set) (e ends, err error) {
	for name, text := range map[string]*string{"from": &e.from, "to": &e.to, "notation": &e.template} {
		if flag := fs.Lookup(name); flag != nil {
			*text = strings.TrimSpace(flag.Value.String())
		}
	}
	if fs.Changed("from") && e.from == "" || fs.Changed("to") && e.to == "" {
		err = fmt.Errorf("--from and --to each need a state, such as %q", "MMMC | CC *")
	}
	return e, err
}

// apply gives p the start and the goal that were typed.
func (e ends) apply(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	if e.from == "" && e.to == "" {
		return p, nil
	}
	templated, err := p.WithNotation(e.template, "")
	if err != nil {
		return nil, err
	}
	n := notation.New(templated, notation.Options{})
	if len(p.Memories) > 0 && strings.Contains(e.to, ";") {
		return nil, fmt.Errorf("--to %q: a goal may have any memory, so leave out the semicolon and what follows it", e.to)
	}
	note := strings.TrimSpace(e.String())
	for _, end := range []struct {
		flag, text string
		set        func(*puzzle.Puzzle, puzzle.State, string) (*puzzle.Puzzle, error)
	}{{"--from", e.from, (*puzzle.Puzzle).WithStart}, {"--to", e.to, (*puzzle.Puzzle).WithGoal}} {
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
func (e ends) String() (text string) {
	if e.from != "" {
		text += " " + e.words.Say(words.TitleFrom, e.from)
	}
	if e.to != "" {
		text += " " + e.words.Say(words.TitleTo, e.to)
	}
	return text
}
