package diagram

import (
	"errors"

	"rivercross/graph/puzzle"
)

// checkDrawable refuses the puzzles that figures, exports and the page would show wrongly.
func checkDrawable(p *puzzle.Puzzle) error {
	const others = " can't be drawn or exported; solve, explain, check and table take it"
	switch {
	case p.Directed():
		return errors.New("a puzzle with a memory or a one-way route" + others)
	case p.Deadline != nil:
		return errors.New(`a puzzle with a deadline ("within")` + others)
	}
	return nil
}
