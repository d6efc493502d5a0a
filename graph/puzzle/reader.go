package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
)

// maxFaults is how many faults are reported at once.
const maxFaults = 50

// reader makes one Puzzle from a document and settings. After a fault it goes
// on with a stand-in value, so that one run finds all the faults.
type reader struct {
	doc    *document
	puzzle *Puzzle
	faults Errors
	failed int // how many faults were met, with repeats

	params      []*param
	paramNames  []string
	entries     []*entry
	castNames   []string
	memoryNames []string
	castWeight  Amount
	seats       *typed // the setting of boat, if any
	budget      formula.Budget

	// For the title. Settings go by their index in Puzzle.settings.
	reading int          // the setting whose value is being read, or noSetting
	shown   map[int]bool // while the title is read, the settings that it shows
}

// pair is a key of a mapping, and its value.
type pair struct {
	name       string
	key, value *yaml.Node
}

// report records a fault at offset runes into n's text; with no n, in a setting.
func (r *reader) report(n *yaml.Node, offset int, e *Error) {
	if r.failed++; r.gaveUp() {
		return
	}
	if n != nil {
		e = r.doc.place(e, n, offset)
	}
	isSame := func(old *Error) bool { return old.Line == e.Line && old.Column == e.Column && old.Message == e.Message }
	if !slices.ContainsFunc(r.faults, isSame) {
		r.faults = append(r.faults, e)
	}
}

// gaveUp reports whether there are too many faults to look for more.
func (r *reader) gaveUp() bool { return len(r.faults) >= maxFaults || r.failed > 4*maxFaults }

func (r *reader) fail(n *yaml.Node, message, hint string) {
	r.report(n, 0, &Error{Message: message, Hint: hint})
}

// faultOf makes a fault of err, which is a *LimitError or else needs the hint.
func faultOf(err error, hint string) *Error {
	if limit, ok := errors.AsType[*LimitError](err); ok {
		return pastLimit(limit)
	}
	return &Error{Message: err.Error(), Hint: hint}
}

// within reports whether count is within a limit, and the fault if it is not.
func (r *reader) within(n *yaml.Node, count int, limit int64, what string) bool {
	if int64(count) > limit {
		r.report(n, 0, pastLimit(&LimitError{What: what, Limit: limit, WayOut: "use fewer"}))
	}
	return int64(count) <= limit
}

// spend charges for work that a small file can ask for over and over. A step is
// about a microsecond. It reports false once there is no point in going on.
func (r *reader) spend(n *yaml.Node, steps int) bool {
	return !r.gaveUp() && r.compiler(n, nil).Spend(0, steps)
}

// choose is the function choose, with the fault reported at n. It returns -1 then.
func (r *reader) choose(n *yaml.Node, offset int, word, kind string, valid []string) int {
	if r.gaveUp() {
		return -1
	}
	i, fault := choose(word, kind, valid)
	if fault != nil {
		r.report(n, offset, fault)
	}
	return i
}

func (r *reader) sortedFaults() Errors {
	slices.SortStableFunc(r.faults, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	if r.gaveUp() {
		return append(r.faults, &Error{Message: "too many faults; mend these first"})
	}
	return r.faults
}

func follow(n *yaml.Node) *yaml.Node {
	if n.Alias != nil {
		return n.Alias
	}
	return n
}

// hasNoItems takes [] and {} alike, as writers of JSON do.
func hasNoItems(n *yaml.Node) bool {
	return isEmpty(n) || n.Kind != yaml.ScalarNode && len(n.Content) == 0
}

// items returns the items of a list. Anything else is a list of one, or of none
// if it is empty.
func items(n *yaml.Node) []*yaml.Node {
	if hasNoItems(n) {
		return nil
	}
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	list := make([]*yaml.Node, len(n.Content))
	for i, item := range n.Content {
		list[i] = follow(item)
	}
	return list
}

// pairs returns the keys of a mapping, in order. Example shows a right one.
func (r *reader) pairs(n *yaml.Node, example string) []pair {
	if hasNoItems(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		r.fail(n, "expected keys and values, but found "+describe(n), "write, with a space after each colon, "+example)
		return nil
	}
	var pairs []pair
	for i := 0; i+1 < len(n.Content); i += 2 {
		key := follow(n.Content[i])
		if key.Tag == "!!merge" {
			r.fail(key, "YAML's merge key << is not supported", "write the keys out, or use an alias for the whole value")
		} else if name, ok := r.text(key, "a name"); ok {
			pairs = append(pairs, pair{name, key, follow(n.Content[i+1])})
		}
	}
	return pairs
}

// fields is the values of a mapping with fixed keys. Empty ones are left out.
type fields map[string]*yaml.Node

// fields reads a mapping whose keys must be among keys. A misspelt key is a
// fault, but stands for the key nearest to it, so that no other fault follows.
func (r *reader) fields(n *yaml.Node, example string, keys ...string) fields {
	found, seen := fields{}, map[string]*yaml.Node{}
	for _, p := range r.pairs(n, example) {
		key, exact := r.key(n, p, keys)
		if first := seen[key]; first != nil && exact {
			cure := "keep one"
			if p.value.Kind != yaml.ScalarNode {
				cure = "put all that belongs to it under one"
			}
			r.fail(p.key, "duplicate key "+quote(key), fmt.Sprintf("it is also on line %d; %s", first.Line, cure))
			continue
		}
		if exact {
			seen[key] = p.key
		}
		if (exact || found[key] == nil) && !isEmpty(p.value) {
			found[key] = p.value
		}
	}
	return found
}

func describe(n *yaml.Node) string {
	switch n.Kind {
	case yaml.MappingNode:
		return "keys and values"
	case yaml.SequenceNode:
		return "a list"
	}
	return quote(scalarText(n))
}

// text returns a scalar's text. Want says what it should be: "a number".
func (r *reader) text(n *yaml.Node, want string) (string, bool) {
	switch {
	case n.Kind != yaml.ScalarNode:
		r.fail(n, "expected "+want+", but found "+describe(n), "give a single value; text that starts with { or [, or has \": \" in it, needs quotes")
	case r.doc.startsWithTag(n):
		r.fail(n, "YAML reads a leading ! as a tag", `put the whole text in quotes, or write "not"`)
	default:
		return scalarText(n), true
	}
	return "", false
}

// name reads a new name, for one of the cast or a place, say.
func (r *reader) name(n *yaml.Node) (string, bool) {
	name, ok := r.text(n, "a name")
	switch {
	case !ok:
	case name == "":
		r.fail(n, "a name is empty", "write a word here")
	case strings.ContainsFunc(name, unicode.IsControl):
		r.fail(n, "the name "+quote(name)+" has a line break or a control character in it", "keep it to one line of plain text")
	default:
		return name, r.within(n, utf8.RuneCountInString(name), MaxNameLength, "characters in a name")
	}
	return "", false
}

// declare reads a new name that must differ from the earlier ones of its kind.
func (r *reader) declare(n *yaml.Node, kind string, earlier []string) (string, bool) {
	name, ok := r.name(n)
	if ok && slices.Contains(earlier, name) {
		r.fail(n, "duplicate "+kind+" "+quote(name), "give each its own name")
		return "", false
	}
	return name, ok
}
