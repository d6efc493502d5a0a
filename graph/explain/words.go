package explain

import (
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

func choose(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func counted(n int, one, several string) string {
	return strconv.Itoa(n) + " " + choose(n == 1, one, several)
}

// prefixed is empty if text is.
func prefixed(prefix, text string) string { return choose(text == "", "", prefix+text) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// label sets a state off from the sentence around it.
func label(p *puzzle.Puzzle, s puzzle.State) string { return "[" + p.Label(s) + "]" }

// destination names where c goes, if there is a choice.
func destination(p *puzzle.Puzzle, c puzzle.Crossing) string {
	return choose(len(p.Places) > 2, " to "+p.Places[c.To], "")
}

// placeName names a place or the boat.
func placeName(p *puzzle.Puzzle, place int) string {
	if place == puzzle.InBoat {
		return p.Boat.Name
	}
	return p.Places[place]
}
