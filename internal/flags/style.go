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
	"rivercross/render"
)

// A Style is flags as a file has them, with colours by role and words by key.
type Style struct {
	entries       []styleEntry
	colors, words map[string]string
}

type styleEntry struct {
	flag   string
	values []string
}

// Style declares --style.
func (s *Set) Style() {
	s.File(&s.StylePath, "style", "", "take flags, colours and words from this file; see \"show style\"")
}

// InStyle reports whether a style may set a flag. Those that say where a run
// writes or listens belong to that run.
func InStyle(f *pflag.Flag) bool {
	return !slices.Contains([]string{"style", "help", "output", "proof", "addr"}, f.Name)
}

// Apply sets those of the style's flags that s has and was not given.
func (s *Set) Apply(style *Style) {
	if s.Reword != nil && len(style.colors)+len(style.words) > 0 {
		s.Reword(style.colors, style.words)
	}
	pending := slices.Clone(style.entries)
	for range 2 { // one flag may need another that comes later
		pending = slices.DeleteFunc(pending, s.take)
	}
}

// take reports whether an entry is dealt with.
func (s *Set) take(e styleEntry) bool {
	if s.Lookup(e.flag) == nil || s.Typed(e.flag) || e.flag == "format" && filepath.Ext(s.typed["output"]) != "" {
		return true
	}
	change := func() {
		for _, text := range e.values {
			_ = s.Set(e.flag, text) // the value may be for another command's flag of this name
		}
	}
	if s.Try == nil {
		change()
		return true
	}
	return s.Try(change)
}

// ReadStyle reads a style file, from whose folder its relative paths start. Each key
// must be a flag in one of the sets, which it spoils. Any error is a [puzzle.Errors].
func ReadStyle(path string, src []byte, sets []*Set) (*Style, error) {
	root, place, err := puzzle.ReadYAML("style", path, src)
	if err != nil {
		return nil, err
	}
	r := styleReader{folder: filepath.Dir(path), sets: sets, place: place}
	r.each(root, `"page: slide"`, func(name string, key, value *yaml.Node) {
		switch name {
		case "colors", "colours":
			r.style.colors = r.table(value, `'unreachable: "#aaaaaa"'`, true, func(m map[string]string) render.Options { return render.Options{Colors: m} })
		case "words":
			r.style.words = r.table(value, `"start: Anfang"`, false, func(m map[string]string) render.Options { return render.Options{Words: m} })
		default:
			r.flag(name, key, value)
		}
	})
	if r.faults != nil {
		return nil, r.faults
	}
	// The format decides what else applies.
	slices.SortStableFunc(r.style.entries, func(a, b styleEntry) int { return strings.Count(b.flag, "format") - strings.Count(a.flag, "format") })
	return &r.style, nil
}

type styleReader struct {
	style  Style
	folder string
	sets   []*Set
	place  func(*puzzle.Error, *yaml.Node) *puzzle.Error
	faults puzzle.Errors
}

func (r *styleReader) fail(at *yaml.Node, err error) {
	const mostFaults = 10
	if len(r.faults) < mostFaults {
		r.faults = append(r.faults, r.place(&puzzle.Error{Message: err.Error()}, at))
	}
}

// each visits the keys of a mapping, which may be left empty.
func (r *styleReader) each(n *yaml.Node, example string, visit func(name string, key, value *yaml.Node)) {
	if n == nil || n.Tag == "!!null" {
		return
	}
	if n.Kind != yaml.MappingNode {
		r.fail(n, fmt.Errorf("want keys with values here; write one on each line, as in %s", example))
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		name := strings.ToLower(strings.TrimLeft(pair[0].Value, "- "))
		if seen[name] {
			r.fail(pair[0], fmt.Errorf("%.60q is given twice; keep one", name))
		}
		seen[name] = true
		visit(name, pair[0], cmp.Or(pair[1].Alias, pair[1]))
	}
}

// unquotedColor is a colour that YAML has taken for a comment.
var unquotedColor = regexp.MustCompile(`^#[[:xdigit:]]{3}([[:xdigit:]]{3})?\b`)

// text returns a single value, and whether there is one.
func (r *styleReader) text(key, value *yaml.Node, isColor bool) (string, bool) {
	switch {
	case value.Kind != yaml.ScalarNode:
		r.fail(value, fmt.Errorf("%.60s takes one value; put quotes around text that starts with { or [", key.Value))
		return "", false
	case value.Tag == "!!null":
		color := unquotedColor.FindString(key.LineComment + value.LineComment)
		return color, isColor && color != ""
	}
	return value.Value, true
}

// table reads the colours or the words, each of which options must find valid.
func (r *styleReader) table(n *yaml.Node, example string, ofColors bool, options func(map[string]string) render.Options) map[string]string {
	table := map[string]string{}
	r.each(n, example, func(name string, key, value *yaml.Node) {
		if err := options(map[string]string{name: "red"}).Validate("svg"); err != nil {
			r.fail(key, err)
			return
		}
		text, given := r.text(key, value, ofColors)
		if !given && ofColors {
			return
		}
		if table[name] = text; value.Kind == yaml.ScalarNode {
			if err := options(map[string]string{name: text}).Validate("svg"); err != nil {
				r.fail(value, err)
			}
		}
	})
	return table
}

func (r *styleReader) flag(name string, key, value *yaml.Node) {
	var owners []*pflag.Flag
	names := []string{"colors", "words"}
	for _, s := range r.sets {
		s.VisitAll(func(f *pflag.Flag) {
			if f.Name == name {
				owners = append(owners, f)
			} else if InStyle(f) && !slices.Contains(names, f.Name) {
				names = append(names, f.Name)
			}
		})
	}
	switch {
	case owners == nil && len(suggest.Nearest(name, names)) == 0:
		r.fail(key, fmt.Errorf("unknown key %.60q; \"rivercross show style\" lists the keys", name))
	case owners == nil:
		r.fail(key, suggest.Unknown("key", name, names))
	case !InStyle(owners[0]):
		r.fail(key, fmt.Errorf("a style cannot set %s; give --%[1]s on the command line", name))
	default:
		r.values(owners, key, value)
	}
}

// values reads what a key gives the flags of its name.
func (r *styleReader) values(owners []*pflag.Flag, key, value *yaml.Node) {
	e, items := styleEntry{flag: owners[0].Name}, []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode && slices.ContainsFunc(owners, repeats) {
		items = value.Content
	}
	for _, item := range items {
		text, given := r.text(key, cmp.Or(item.Alias, item), e.flag == "accent")
		if !given {
			continue
		}
		text = r.spelled(owners[0], text)
		if err := accepted(owners, text); err != nil {
			r.fail(item, err)
		}
		e.values = append(e.values, text)
	}
	if e.values != nil {
		r.style.entries = append(r.style.entries, e)
	}
}

// spelled returns a value as the command line would have it.
func (r *styleReader) spelled(f *pflag.Flag, text string) string {
	switch {
	case f.NoOptDefVal != "":
		return cmp.Or(map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}[strings.ToLower(text)], text)
	case NamesFile(f) && text != "" && text != "-" && !filepath.IsAbs(text) && !slices.Contains(Choices(f), strings.ToLower(text)):
		return filepath.Join(r.folder, text)
	}
	return text
}

// accepted returns nil if any of the flags takes a value, and else why the first does not.
func accepted(owners []*pflag.Flag, text string) error {
	f := owners[0]
	if check, open := map[string]render.Options{"page": {Page: text}, "accent": {Accent: text}, "blank": {Blank: strings.ToLower(text)}}[f.Name]; open {
		return check.Validate("svg")
	}
	if slices.ContainsFunc(owners, func(f *pflag.Flag) bool { return f.Value.Set(text) == nil }) {
		return nil
	}
	if f.NoOptDefVal != "" {
		return errors.New(f.Name + " is a switch; write true or false")
	}
	return fmt.Errorf("%s: %w", f.Name, f.Value.Set(text))
}
