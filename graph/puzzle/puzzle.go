// Package puzzle says what a river-crossing puzzle is, reads one from a file,
// and judges single states and crossings. It does no search.
package puzzle

import (
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/internal/template"
	"rivercross/internal/words"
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

	wording
	origin      origin
	settings    []*setting // the params, the counts, and the seats
	vocabulary  vocabulary // the names that the file declares
	memoryNames []string
	namesPlaces bool
}

// wording is for package notation and the renderer, and no part of the API.
type wording struct {
	Words                  words.Catalogue
	Notation, LoadNotation *template.Template // the author's, or nil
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

// End is the index in Groups that follows the entry's last group.
func (e *Entry) End() int {
	if e.Family {
		return e.First + e.Size
	}
	return e.First + 1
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

	// Reasons is Because filled in, once or for each i. It is nil without a Because.
	Reasons []string

	ruleFacts
}

// ruleFacts is for the engine and package notation, and no part of the API.
type ruleFacts struct {
	// Cases is the compiled rule: one case, or one for each i. A party breaks the rule if any case holds.
	Cases []rule.Case

	Names   map[string]Setting // each name as Forbid spells it; the Setting is zero unless it is a param
	Counted []string           // the names that are not params or i, as declared
	Indexed map[string]bool    // whether each of those ever has an index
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

// mapped lists what change makes of each item.
func mapped[T, U any](items []T, change func(T) U) []U {
	list := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		list = append(list, change(item))
	}
	return list
}
