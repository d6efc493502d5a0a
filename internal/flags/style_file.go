package flags

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"go.yaml.in/yaml/v4"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
	"rivercross/internal/yamlfile"
	"rivercross/render"
)

// A styleFile is flags as a file has them, with colours by role and words by key.
type styleFile struct {
	entries       []styleEntry
	colors, words map[string]string

	path   string
	file   *yamlfile.File
	faults puzzle.Errors
}

type styleEntry struct {
	flag   string
	values []string
}

func readStyle(path string, src []byte, all []*pflag.Flag) (*styleFile, error) {
	file, fault := yamlfile.Read("style", src)
	s := &styleFile{path: path, file: file}
	if fault != nil && fault.Limit > 0 {
		return nil, &puzzle.LimitError{What: fault.Message, Limit: fault.Limit, WayOut: "shorten " + path}
	} else if fault != nil {
		return nil, puzzle.Errors{s.errorAt(fault.Line, fault.Column, fault.Message, fault.Hint)}
	}
	s.each(file.Root, `"page: slide"`, func(name string, key, value *yaml.Node) {
		owners := slices.DeleteFunc(slices.Clone(all), func(f *pflag.Flag) bool { return f.Name != name })
		switch {
		case name == "colors", name == "colours":
			s.colors = s.table(value, `'unreachable: "#aaaaaa"'`, true)
		case name == "words":
			s.words = s.table(value, `"start: Anfang"`, false)
		case len(owners) == 0:
			s.check(key, unknownKey(name, all))
		case styleFlags(owners) == nil:
			s.check(key, fmt.Errorf("a style cannot set %s; give --%[1]s on the command line", name))
		default:
			s.entry(owners, key, value)
		}
	})
	if s.faults != nil {
		return nil, s.faults
	}
	return s, nil
}

func unknownKey(name string, all []*pflag.Flag) error {
	keys := []string{"colors", "words"}
	for _, f := range styleFlags(all) {
		keys = append(keys, f.Name)
	}
	if len(suggest.Nearest(name, keys)) > 0 {
		return suggest.Unknown("key", name, keys)
	}
	return fmt.Errorf(`unknown key %.60q; "rivercross show style" lists the keys`, name)
}

// check records any error as a fault at a node, and reports whether there is none.
func (s *styleFile) check(at *yaml.Node, err error) bool {
	const mostFaults = 10
	if err != nil && len(s.faults) < mostFaults {
		line, column := s.file.Position(at, 0)
		s.faults = append(s.faults, s.errorAt(line, column, err.Error(), ""))
	}
	return err == nil
}

func (s *styleFile) errorAt(line, column int, message, hint string) *puzzle.Error {
	return &puzzle.Error{File: s.path, Line: line, Column: column, Message: message, Hint: hint, Source: string(s.file.Line(line))}
}

// each visits the keys of a mapping, which may be left empty.
func (s *styleFile) each(n *yaml.Node, example string, visit func(name string, key, value *yaml.Node)) {
	if n == nil || n.Tag == "!!null" {
		return
	}
	if n.Kind != yaml.MappingNode {
		s.check(n, fmt.Errorf("want keys with values here; write one on each line, as in %s", example))
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		name := strings.ToLower(strings.TrimLeft(pair[0].Value, "- "))
		if seen[name] {
			s.check(pair[0], fmt.Errorf("%.60q is given twice; keep one", name))
		}
		seen[name] = true
		visit(name, pair[0], pair[1])
	}
}

// unquotedColor is a colour that YAML has taken for a comment.
var unquotedColor = regexp.MustCompile(`^#[[:xdigit:]]{3}([[:xdigit:]]{3})?\b`)

// text returns a single value, and whether there is one.
func (s *styleFile) text(key, value *yaml.Node, isColor bool) (string, bool) {
	switch {
	case value.Kind != yaml.ScalarNode:
		return "", s.check(value, fmt.Errorf("%.60s takes one value; put quotes around text that starts with { or [", key.Value))
	case value.Tag == "!!null":
		color := unquotedColor.FindString(key.LineComment + value.LineComment)
		return color, isColor && color != ""
	}
	return value.Value, true
}

// table reads the colours or the words. A word with no value is an empty one.
func (s *styleFile) table(n *yaml.Node, example string, ofColors bool) map[string]string {
	validate := func(name, text string) error {
		if ofColors {
			return render.Options{Colors: map[string]string{name: text}}.Validate("svg")
		}
		return render.Options{Words: map[string]string{name: text}}.Validate("svg")
	}
	table := map[string]string{}
	s.each(n, example, func(name string, key, value *yaml.Node) {
		if !s.check(key, validate(name, "red")) { // a good value for any key, so the key is at fault
			return
		}
		if text, given := s.text(key, value, ofColors); given || !ofColors && value.Tag == "!!null" {
			table[name] = text
			s.check(value, validate(name, text))
		}
	})
	return table
}

// entry reads what a key gives the flags of its name.
func (s *styleFile) entry(owners []*pflag.Flag, key, value *yaml.Node) {
	e, items := styleEntry{flag: owners[0].Name}, []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode && slices.ContainsFunc(owners, repeats) {
		items = value.Content
	}
	for _, item := range items {
		if text, given := s.text(key, item, e.flag == "accent"); given {
			text = s.spelled(owners[0], text)
			s.check(item, accepted(owners, text))
			e.values = append(e.values, text)
		}
	}
	if e.flag == "format" { // it decides what else applies
		s.entries = slices.Insert(s.entries, 0, e)
	} else {
		s.entries = append(s.entries, e)
	}
}

// spelled returns a value as the command line would have it.
func (s *styleFile) spelled(f *pflag.Flag, text string) string {
	switch {
	case isSwitch(f):
		return cmp.Or(map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}[strings.ToLower(text)], text)
	case NamesFile(f) && text != "" && text != "-" && !filepath.IsAbs(text) && !slices.Contains(Choices(f), strings.ToLower(text)):
		return filepath.Join(filepath.Dir(s.path), text)
	}
	return text
}

// accepted returns nil if any of the flags takes a value, and else why the first does not.
func accepted(owners []*pflag.Flag, text string) error {
	f := owners[0]
	if figure, open := map[string]render.Options{"page": {Page: text}, "accent": {Accent: text}, "blank": {Blank: strings.ToLower(text)}}[f.Name]; open {
		return figure.Validate("svg")
	}
	switch {
	case slices.ContainsFunc(owners, func(f *pflag.Flag) bool { return f.Value.Set(text) == nil }):
		return nil
	case isSwitch(f):
		return errors.New(f.Name + " is a switch; write true or false")
	}
	return fmt.Errorf("%s: %w", f.Name, f.Value.Set(text))
}
