package puzzle

import "fmt"

// LimitError refuses work that is past a stated limit. It says nothing about
// whether the puzzle can be solved.
type LimitError struct {
	What   string // what is counted, in the plural: "safe states"
	Limit  int64
	WayOut string // what the user can do: "try --symmetry"
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("past the limit of %d %s; %s", e.Limit, e.What, e.WayOut)
}
