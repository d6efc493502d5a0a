package rule

// Count is a variable of a puzzle's rule: something counted in one party.
type Count struct {
	Entry  int // index in the cast, or Weight, or Puzzle
	Member int // from 1, or Whole, or Self
	Memory int // 0 to count heads, or else the memory to add up, from 1
}

// Special values of a Count's fields.
const (
	Weight = -1 // as Entry: the party's weight, in millionths
	Puzzle = -2 // as Entry: the memory belongs to the puzzle, not to members
	Whole  = 0  // as Member: everyone of the entry
	Self   = -1 // as Member: the member at the case's index
)

// Case is a rule at one value of its index i.
type Case struct {
	Index  int // from 1; 0 if the rule has no i
	Forbid Cond[Count]
}
