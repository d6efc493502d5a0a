package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/yamlfile"
)

// maxFaults is how many faults are reported at once.
const maxFaults = 50

// reader makes one Puzzle from a file and settings. After a fault it goes on
// with a stand-in value, so that one run finds all the faults. origin.read lists
// its steps. A method that is given a nil node, for a key left out, reports no fault.
type reader struct {
	source
	puzzle *Puzzle
	faults Errors
	failed int // how many faults were met, with repeats
	steps  int // of work so far

	params                []*setting
	entries               []*entry
	seats                 *setting
	paramNames, castNames []string
	familyMembers         int
	awkward               []string // the names that a formula can't hold
	castWeight            Amount

	// For the title:
	reading *setting          // whose value is being read; nil in what no setting can replace
	shown   map[*setting]bool // those that a text has shown
}

// report records a fault at offset runes into n's text; with no n, in a setting.
func (r *reader) report(n *yaml.Node, offset int, e *Error) {
	if r.failed++; r.gaveUp() {
		return
	}
	if n != nil {
		e = r.place(e, n, offset)
	}
	isSame := func(old *Error) bool { return old.Line == e.Line && old.Column == e.Column && old.Message == e.Message }
	if !slices.ContainsFunc(r.faults, isSame) {
		r.faults = append(r.faults, e)
	}
}

func (r *reader) fail(n *yaml.Node, message, hint string) {
	r.report(n, 0, &Error{Message: message, Hint: hint})
}

// reporter takes the faults of the formula in n.
func (r *reader) reporter(n *yaml.Node) func(*formula.Error) {
	return func(e *formula.Error) { r.report(n, e.Pos, newError(e.Message, e.Hint, e.Limit)) }
}

// gaveUp reports whether there are too many faults to look for more.
func (r *reader) gaveUp() bool { return len(r.faults) >= maxFaults || r.failed > 4*maxFaults }

func (r *reader) sortedFaults() Errors {
	slices.SortStableFunc(r.faults, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	if r.gaveUp() {
		return append(r.faults, &Error{Message: "too many faults; mend these first"})
	}
	return r.faults
}

// within reports whether count is within a limit, and the fault if it is not.
func (r *reader) within(n *yaml.Node, count, limit int, what string) bool {
	if count > limit {
		r.report(n, 0, pastLimit(what, int64(limit), "use fewer"))
	}
	return count <= limit
}

// perStep is how many names, bytes or members can be gone through in a step of work.
const perStep = 50

// spend charges for work that a small file can ask for over and over. A step is
// about a microsecond. It reports false once there is no point in going on.
func (r *reader) spend(n *yaml.Node, steps int) bool {
	if r.gaveUp() || r.steps > maxSteps {
		return false
	}
	if r.steps += steps; r.steps > maxSteps {
		r.report(n, 0, pastLimit("steps to work out the formulas", maxSteps, "use fewer or shorter rules, or smaller families"))
	}
	return r.steps <= maxSteps
}

// spendOnLookUp charges for a search through all the names.
func (r *reader) spendOnLookUp(n *yaml.Node) bool {
	return r.spend(n, 1+len(r.puzzle.settings)/perStep)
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

// pair is a key of a mapping, and its value.
type pair struct {
	name       string
	key, value *yaml.Node
}

// pairs returns the keys of a mapping, in order. Example shows a right one.
func (r *reader) pairs(n *yaml.Node, example string) (pairs []pair) {
	if yamlfile.Items(n) == nil {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		r.fail(n, "expected keys and values, but found "+describe(n), "write, with a space after each colon, "+example)
		return nil
	}
	for both := range slices.Chunk(n.Content, 2) {
		if key := both[0]; key.Tag == "!!merge" {
			r.fail(key, "YAML's merge key << is not supported", "write the keys out, or use an alias for the whole value")
		} else if name, ok := r.text(key, "a name"); ok {
			pairs = append(pairs, pair{name, key, both[1]})
		}
	}
	return pairs
}

// fields is the values of a mapping with fixed keys. Empty ones are left out.
type fields map[string]*yaml.Node

// fields reads a mapping whose keys must be among keys. A misspelt key is a
// fault, but stands for the key nearest to it, so that no other fault follows.
func (r *reader) fields(n *yaml.Node, example string, keys []string) fields {
	found, seen := fields{}, fields{}
	for _, p := range r.pairs(n, example) {
		key := strings.ToLower(p.name)
		switch first := seen[key]; {
		case !slices.Contains(keys, key):
			if key = r.unknownKey(n, p, keys); found[key] != nil {
				continue
			}
		case first != nil:
			cure := "keep one"
			if p.value.Kind != yaml.ScalarNode {
				cure = "put all that belongs to it under one"
			}
			r.fail(p.key, "duplicate key "+quote(key), fmt.Sprintf("it is also on line %d; %s", first.Line, cure))
			continue
		default:
			seen[key] = p.key
		}
		if !yamlfile.IsEmpty(p.value) {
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
	return quote(yamlfile.Text(n))
}

// text returns a scalar's text, or false if n is nil or faulty. Want says what it should be: "a number".
func (r *reader) text(n *yaml.Node, want string) (string, bool) {
	switch {
	case n == nil:
	case n.Kind != yaml.ScalarNode:
		r.fail(n, "expected "+want+", but found "+describe(n), "give a single value; text that starts with { or [, or has \": \" in it, needs quotes")
	case r.file.StartsWithTag(n):
		r.fail(n, "YAML reads a leading ! as a tag", `put the whole text in quotes, or write "not"`)
	default:
		return yamlfile.Text(n), true
	}
	return "", false
}

// name reads a new name, for one of the cast or a place, say. It is empty if n is nil or faulty.
func (r *reader) name(n *yaml.Node) string {
	switch name, ok := r.text(n, "a name"); {
	case !ok:
	case name == "":
		r.fail(n, "a name is empty", "write a word here")
	case strings.ContainsFunc(name, unicode.IsControl):
		r.fail(n, "the name "+quote(name)+" has a line break or a control character in it", "keep it to one line of plain text")
	case r.within(n, utf8.RuneCountInString(name), maxNameLength, "characters in a name"):
		return name
	}
	return ""
}

// declare reports whether n is a name that differs from the earlier ones of its kind. Unless
// it is a place's, it must not be a slip in the YAML, nor look like a setting or a member of a family.
func (r *reader) declare(n *yaml.Node, kind string, earlier []string) bool {
	switch name := r.name(n); {
	case name == "":
	case slices.Contains(earlier, name):
		r.fail(n, "duplicate "+kind+" "+quote(name), "give each its own name")
	case kind != "place" && strings.ContainsAny(name, ":="):
		r.fail(n, "the name "+quote(name)+" has : or = in it", `write "name: value", with a space after the colon`)
	case kind != "place" && strings.ContainsAny(name, "[],"):
		r.fail(n, "the name "+quote(name)+" has a comma or a square bracket in it", "list names one by one; for numbered members, write wife: {each: 3}")
	default:
		return true
	}
	return false
}
