package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/render/internal/model"
)

// More would not stand out, or not fit beside a state.
const (
	maxHighlights = 24
	maxNote       = 200 // characters
)

// readHighlights finds the states that the options highlight. They may be written
// as the figure writes them, or as the terminal does with the given puzzle.
func (s *Selection) readHighlights(untranslated *puzzle.Puzzle) error {
	if len(s.Options.Highlight) > maxHighlights {
		return &puzzle.LimitError{What: "highlighted states", Limit: maxHighlights, WayOut: "give --highlight less often"}
	}
	for _, text := range s.Options.Highlight {
		state, note, err := readHighlight(text, notation.New(untranslated, notation.Options{}), s.Names)
		if err != nil {
			return blame.Errorf("--highlight", " %.60q %w", text, err)
		}
		id, _ := s.Graph.Find(state)
		if known := s.Highlight(int(id)); known != nil {
			known.Note = strings.Trim(known.Note+"; "+note, "; ")
			continue
		}
		marked := s.state(id)
		marked.Highlighted = true
		s.Highlights = append(s.Highlights, model.Highlight{State: marked, Note: note})
	}
	return nil
}

// readHighlight reads "STATE # note". A notation may have a # of its own, so each is tried.
func readHighlight(text string, notations ...*notation.Notation) (state puzzle.State, note string, err error) {
	n := notations[0]
	for end := range len(text) + 1 {
		reads := func(by *notation.Notation) (ok bool) {
			state, ok = by.ReadState(strings.TrimSpace(text[:end]))
			return ok
		}
		if end < len(text) && text[end] != '#' || !slices.ContainsFunc(notations, reads) {
			continue
		}
		note = strings.Join(strings.Fields(strings.TrimPrefix(text[end:], "#")), " ")
		if fault := n.Puzzle().JudgeState(state); fault != nil {
			return state, note, errors.New("is not in the graph, which has only safe states: " + n.Reason(fault))
		}
		if utf8.RuneCountInString(note) > maxNote {
			err = fmt.Errorf("has a note of more than %d characters; shorten it", maxNote)
		}
		return state, note, err
	}
	return state, "", fmt.Errorf("is not a state of this puzzle; write one as the start is written, and any note after a #: %.200q",
		n.State(n.Puzzle().Start())+" # a note")
}

func (s *Selection) isHighlighted(id graph.ID) bool { return s.Highlight(int(id)) != nil }
