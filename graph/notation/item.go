package notation

import (
	"strings"

	"rivercross/graph/puzzle"
)

// Item is State for a list of states: in brackets, unless it already reads as one item.
func (n *Notation) Item(s puzzle.State) string {
	text := n.State(s)
	switch {
	case !n.tuples && n.state == nil:
		return "[" + text + "]"
	case !strings.ContainsAny(text, " ,;") || isBracketed(text):
		return text
	}
	return "(" + text + ")"
}

// isBracketed reports whether the bracket that opens text closes only at its end.
func isBracketed(text string) bool {
	depth := 0
	for i, r := range text {
		switch {
		case i > 0 && depth <= 0:
			return false
		case strings.ContainsRune("([{<⟨", r):
			depth++
		case strings.ContainsRune(")]}>⟩", r):
			depth--
		}
	}
	return depth == 0
}
