// Package wire reads plans and labelled states from JSON, a token at a time,
// so that a large proof is never in memory as text.
package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"rivercross/graph/puzzle"
)

// Limits on a plan.
const (
	MaxCrossings = 1_000_000
	maxCounts    = 20_000_000 // crossings times groups
)

// CheckSize refuses a plan of this many crossings if it is too large to hold.
func CheckSize(p *puzzle.Puzzle, crossings int) error {
	if most := min(MaxCrossings, maxCounts/max(1, len(p.Groups))); crossings > most {
		return &puzzle.LimitError{What: "crossings in a plan for this puzzle", Limit: int64(most), WayOut: "check a smaller case"}
	}
	return nil
}

// ForeignError says that well-formed JSON speaks of what the puzzle lacks.
type ForeignError struct{ Because string }

func (e *ForeignError) Error() string { return e.Because }

// Decoder reads the values of one JSON text. It refuses a key that is repeated.
type Decoder struct {
	*jsontext.Decoder
	p                     *puzzle.Puzzle
	groups, places, slots map[string]int
}

// NewDecoder reads from r, which must be UTF-8.
func NewDecoder(p *puzzle.Puzzle, r io.Reader) *Decoder {
	d := &Decoder{jsontext.NewDecoder(r), p, map[string]int{}, map[string]int{}, map[string]int{}}
	for i, group := range p.Groups {
		d.groups[group.Name] = i
	}
	for i, place := range p.Places {
		d.places[place] = i
	}
	for i, name := range p.MemoryNames() {
		d.slots[name] = i
	}
	return d
}

// Errorf reports a fault in the value that was read last.
func (d *Decoder) Errorf(format string, args ...any) error {
	return errors.New(d.where() + fmt.Sprintf(format, args...))
}

func (d *Decoder) foreign(format string, args ...any) error {
	return &ForeignError{d.where() + fmt.Sprintf(format, args...)}
}

func (d *Decoder) where() string {
	if pointer := d.StackPointer(); pointer != "" {
		return fmt.Sprintf("at %.80s: ", pointer)
	}
	return ""
}

// open reads the start of an object or a list. Null will do for an empty one.
func (d *Decoder) open(kind jsontext.Kind, name string) (empty bool, err error) {
	token, err := d.ReadToken()
	if err == nil && token.Kind() != kind && token.Kind() != 'n' {
		err = d.Errorf("%s is needed", name)
	}
	return err != nil || token.Kind() == 'n', err
}

// Object calls field with each key, which is valid until it reads the value.
func (d *Decoder) Object(field func(key []byte) error) error {
	if empty, err := d.open('{', "an object"); empty {
		return err
	}
	for d.PeekKind() != '}' {
		key, err := d.text()
		if err != nil {
			return err
		}
		if err := field(key); err != nil {
			return err
		}
	}
	_, err := d.ReadToken()
	return err
}

// List calls item to read each value of a list.
func (d *Decoder) List(item func() error) error {
	if empty, err := d.open('[', "a list"); empty {
		return err
	}
	for d.PeekKind() != ']' {
		if err := item(); err != nil {
			return err
		}
	}
	_, err := d.ReadToken()
	return err
}

// End checks that nothing follows the value that was read.
func (d *Decoder) End() error {
	_, err := d.ReadToken()
	if err == nil {
		return errors.New("more follows the end of the JSON")
	}
	if err == io.EOF { //nolint:errorlint // an unexpected end is wrapped, and is a fault
		return nil
	}
	return err
}

func (d *Decoder) text() ([]byte, error) {
	value, err := d.ReadValue()
	switch {
	case err != nil:
		return nil, err
	case value.Kind() != '"':
		return nil, d.Errorf("a string is needed")
	case bytes.IndexByte(value, '\\') < 0:
		return value[1 : len(value)-1], nil
	}
	return jsontext.AppendUnquote(nil, value)
}

// Text reads a string.
func (d *Decoder) Text() (string, error) {
	text, err := d.text()
	return string(text), err
}

// Amount reads an exact decimal.
func (d *Decoder) Amount() (puzzle.Amount, error) {
	value, err := d.ReadValue()
	if err != nil {
		return 0, err
	}
	value = bytes.Trim(value, `"`)
	digits, negative := bytes.CutPrefix(value, []byte("-"))
	amount, err := puzzle.ParseAmount(string(digits))
	if err != nil || amount < 0 {
		return 0, d.Errorf("%.40s is not a number that a puzzle can have", value)
	}
	if negative {
		amount = -amount
	}
	return amount, nil
}

func (d *Decoder) count() (int, error) {
	value, err := d.ReadValue()
	if err != nil {
		return 0, err
	}
	n, err := strconv.ParseUint(string(bytes.TrimSuffix(bytes.Trim(value, `"`), []byte(".0"))), 10, 40)
	if err != nil {
		return 0, d.Errorf("%.40s is not a count", value)
	}
	return int(n), nil
}

func (d *Decoder) place() (int, error) {
	name, err := d.text()
	if err != nil {
		return 0, err
	}
	return d.placeNamed(name)
}

func (d *Decoder) placeNamed(name []byte) (int, error) {
	place, ok := find(d.places, name)
	if !ok {
		return 0, d.foreign("this puzzle has no place %.40q", name)
	}
	return place, nil
}

// mostSearched keeps a long file from searching a large cast again and again.
const mostSearched = 64

// find looks a name up exactly, or else as the only one in another letter case.
func find(names map[string]int, name []byte) (index int, ok bool) {
	if index, ok = names[string(name)]; ok {
		return index, true
	}
	if len(names) > mostSearched {
		return 0, false
	}
	for candidate, i := range names {
		if strings.EqualFold(candidate, strings.TrimSpace(string(name))) {
			if ok && i != index {
				return 0, false
			}
			index, ok = i, true
		}
	}
	return index, ok
}

// party reads counts by name into party.
func (d *Decoder) party(party puzzle.Party) error {
	return d.Object(func(name []byte) (err error) {
		group, ok := find(d.groups, name)
		if !ok {
			return d.foreign("this puzzle has no %.40q", name)
		}
		if party[group] != 0 {
			return d.Errorf("%s is given twice", d.p.Groups[group].Name)
		}
		party[group], err = d.count()
		return err
	})
}

// memory reads a value for every memory, by name.
func (d *Decoder) memory(values []int) error {
	return d.Object(func(name []byte) (err error) {
		slot, ok := d.slots[string(name)]
		if !ok {
			return d.foreign("this puzzle has no memory %.40q", name)
		}
		values[slot], err = d.count()
		return err
	})
}

// Label reads {boat, at, memory, distance} into s, which has the puzzle's shape.
func (d *Decoder) Label(s *puzzle.State) (distance puzzle.Amount, err error) {
	for _, party := range s.At {
		clear(party)
	}
	for slot := range s.Memory {
		s.Memory[slot] = -1
	}
	fields := 0
	err = d.Object(func(key []byte) (err error) {
		switch string(key) {
		case "boat":
			s.Boat, err = d.place()
		case "distance":
			distance, err = d.Amount()
		case "memory":
			return d.memory(s.Memory)
		case "at":
			err = d.Object(func(name []byte) error {
				place, err := d.placeNamed(name)
				if err != nil {
					return err
				}
				return d.party(s.At[place])
			})
		default:
			return d.SkipValue()
		}
		fields++
		return err
	})
	if err == nil && fields < 3 {
		err = d.Errorf(`a state needs "boat", "at" and "distance"`)
	}
	if slot := slices.Index(s.Memory, -1); err == nil && slot >= 0 {
		err = d.foreign("this puzzle remembers %s, and the state does not", d.p.MemoryNames()[slot])
	}
	return distance, err
}
