package puzzle

import "fmt"

// LimitError refuses work that is past a stated limit. It says nothing about
// whether the puzzle can be solved.
type LimitError struct {
	Kind   LimitKind
	What   string // what is counted, in the plural: "safe states"
	Limit  int64
	WayOut string // what the user can do: "try --symmetry"
}

// LimitKind says which option moves a limit.
type LimitKind int

// The kinds of limit.
const (
	FixedLimit  LimitKind = iota // none does
	StatesLimit                  // graph.Options.MaxStates
	WorkLimit                    // graph.Options.MaxWork
	EdgesLimit                   // render.Options.MaxEdges
)

func (e *LimitError) Error() string {
	return fmt.Sprintf("past the limit of %d %s; %s", e.Limit, e.What, e.WayOut)
}

// Limits on a puzzle file and its settings.
const (
	MaxFileSize    = 1 << 20         // bytes, also with YAML aliases written out
	MaxEntries     = 1000            // names in the cast, and params
	MaxListLength  = 10_000          // items in a list; members of all families together
	MaxMembers     = 1_000_000_000   // in the whole cast; seats in the boat
	MaxPlaces      = 64              // places
	MaxRules       = 10_000          // rules
	MaxNameLength  = 100             // characters in a name or a symbol
	MaxTextLength  = 10_000          // characters in a title, an about or a because
	MaxAmount      = 100_000_000_000 // a setting, a weight, or the whole cast's weight
	MaxTime        = 1_000_000_000   // one member's time, or one crossing's cost
	MaxMemories    = 100             // memories
	MaxMemoryValue = 99_999          // the max of a memory
)
