// Package template holds an author's way to write a state or a load, such as
// "({M},{C},{boat:1/0})". Package puzzle parses one, and package notation uses it.
package template

// Template is text with fields in it.
type Template struct {
	Text   string
	Fields []Field
	End    string // the text after the last field

	// Misfit, if set, is why the template does not fit the puzzle under its
	// settings. The puzzle can still be solved, but not written this way.
	Misfit error
}

// Field is what one pair of braces stands for.
type Field struct {
	Before string // the text since the field before
	Name   string // as written, less any words
	Kind   Kind

	First, End int      // the groups that it is about; for a Memory, First is in State.Memory
	Place      int      // of a Count or a Party; puzzle.InBoat in a load
	Words      []string // one for each place; nil for the places' symbols
}

// Kind says what a Field shows.
type Kind int

// The kinds of Field.
const (
	Count  Kind = iota // how many of its groups are at Place
	Party              // who is at Place
	Member             // where one member is
	Boat               // where the boat is
	Memory             // one remembered value
)
