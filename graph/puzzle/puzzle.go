// Package puzzle says what a river-crossing puzzle is, reads one from a file,
// and judges single states and crossings. It does no search.
package puzzle

import (
	"slices"

	"rivercross/graph/internal/rule"
)

// Puzzle is a puzzle with its settings applied. Treat it as read-only; it is
// then safe for concurrent use.
type Puzzle struct {
	Title string // shows whatever differs from the file; never empty
	About string
	Unit  string // of time or cost; may be empty

	Cast   []Entry
	Groups []Group // the cast in order, with each family split into its members
	Places []string
	Routes []Route // both ways
	OneWay []Route // from the first place to the second only
	Boat   Boat
	Rules  []Rule

	Memories []Memory
	Deadline *Amount // the most that a plan may cost, or nil

	// Timed says that a plan is measured by its crossings' costs, not by their
	// number: the cast HasTimes, or the boat has a Cost.
	Timed, HasTimes bool

	// Notation and LoadNotation are the author's templates, or nil.
	Notation, LoadNotation *Template

	origin      origin
	settings    []setting
	params      []namedValue
	memoryNames []string
	namesPlaces bool
}

// Entry is one name in the cast: a count of interchangeable members, which is
// one group, or a family of distinct members, which is a group each.
type Entry struct {
	Name, Symbol string
	Family       bool
	Size         int // members
	First        int // index in Groups of its first group

	// Singular and Plural are the words for one member and for several. At
	// least one of them is usually Name.
	Singular, Plural string
}

// Group is a set of members that nothing tells apart.
type Group struct {
	Name   string // "cannibals", "wife[2]"
	Symbol string // "C", "W2"
	Entry  int    // index in Cast
	Member int    // from 1 in a family, else 0
	Count  int
	Weight Amount // of one member
	Time   Amount // One unless the puzzle HasTimes
	Start  int    // index in Places, or Several
	Goal   int    // index in Places, or Anywhere, or Several
	Rows   bool   // true for everyone if the boat names no rowers

	starts, goals []int // by place, where there are Several
}

// Anywhere is a goal that every place meets.
const Anywhere = -1

// Several is the start or the goal of a counted group that is split among
// places. StartsAt and EndsAt give the counts.
const Several = -2

// Unlimited is a boat's Seats or Weight when it has no such limit.
const Unlimited = -1

// Route joins two places, by index in Places. Each is listed once.
type Route [2]int

// Boat is what carries the cast.
type Boat struct {
	Name   string
	Seats  int         // or Unlimited
	Min    int         // fewest aboard
	Weight Amount      // most that it bears, or Unlimited
	Start  int         // index in Places
	Goal   int         // index in Places, or Anywhere
	Cost   *Expression // of a crossing, or nil

	// NeedsRower says that the file names rowers: one must be aboard, and the
	// boat lies only where one stands.
	NeedsRower bool
}

// Rule forbids some parties.
type Rule struct {
	Forbid  string // as written
	Because string // may be empty; {i} is not yet filled in

	// It holds wherever one of these says: at every place, in the boat, where the
	// boat lies, wherever else, or at some places by index.
	OnLand, InBoat        bool
	WithBoat, WithoutBoat bool
	Places                []int

	// Cases is the compiled rule, for the engine: one case, or one for each i.
	// A party breaks the rule if any case holds.
	Cases []rule.Case

	// Reasons is Because filled in for each case, or nil without a Because.
	Reasons []string

	mentions []mention // what Forbid counts
}

// HoldsAt reports whether the rule holds at a place, or InBoat, while the boat
// lies at another or the same.
func (r *Rule) HoldsAt(place, boat int) bool {
	if place == InBoat {
		return r.InBoat
	}
	return r.OnLand || r.WithBoat && place == boat || r.WithoutBoat && place != boat || slices.Contains(r.Places, place)
}

// HoldsAshore reports whether the rule ever holds at a place.
func (r *Rule) HoldsAshore() bool {
	return r.OnLand || r.WithBoat || r.WithoutBoat || len(r.Places) > 0
}
