package puzzle

import (
	"fmt"

	"rivercross/internal/yamlfile"
)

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

// MaxFileSize is the most bytes in a puzzle file, also with its YAML aliases written out.
const MaxFileSize = yamlfile.MaxSize

// The other limits on a puzzle file and its settings.
const (
	maxEntries        = 1000            // names in the cast, and params
	maxListLength     = 10_000          // items in a list; members of all families together
	maxMembers        = 1_000_000_000   // in the whole cast; seats in the boat
	maxPlaces         = 64              // places
	maxRules          = 10_000          // rules
	maxNameLength     = 100             // characters in a name or a symbol
	maxTextLength     = 10_000          // characters in a title, an about or a because
	maxAmount         = 100_000_000_000 // a setting, a weight, or the whole cast's weight
	maxTime           = 1_000_000_000   // one member's time, or one crossing's cost
	maxMemories       = 100             // memories
	maxMemoryValue    = 99_999          // the max of a memory
	maxTemplateLength = 2000            // characters in a template
	maxSteps          = 1_000_000       // of work in reading one puzzle
)
