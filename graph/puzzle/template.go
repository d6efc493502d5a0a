package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/template"
	"rivercross/internal/suggest"
	"rivercross/internal/words"
)

// WithNotation returns the puzzle with these templates for a state and a load,
// in place of the file's. An empty one changes nothing. Any error is an Errors.
func (p *Puzzle) WithNotation(state, load string) (*Puzzle, error) {
	q, _ := p.edit(func(q *Puzzle) error {
		if state != "" {
			q.Notation = q.typedTemplate("--notation", state, false)
		}
		if load != "" {
			q.LoadNotation = q.typedTemplate("--load-notation", load, true)
		}
		return nil
	})
	switch {
	case state != "" && q.Notation.Misfit != nil:
		return nil, q.Notation.Misfit
	case load != "" && q.LoadNotation.Misfit != nil:
		return nil, q.LoadNotation.Misfit
	}
	return q, nil
}

func (p *Puzzle) typedTemplate(flag, text string, ofLoad bool) *template.Template {
	t, fault, offset := p.parseTemplate(text, ofLoad)
	if fault != nil {
		fault.Flag, fault.Message, fault.Source, fault.Column = flag, flag+": "+fault.Message, text, offset+1
		t.Misfit = Errors{fault}
	}
	return t
}

// readTemplate reads the file's template. Settings can make it a misfit: {goat:W/E}
// can't place two goats. That is no fault until a state is written with it.
func (r *reader) readTemplate(n *yaml.Node, ofLoad, hasSettings bool) *template.Template {
	text, _ := r.text(n, "a template")
	if text == "" || r.failed > 0 {
		return nil
	}
	t, fault, offset := r.puzzle.parseTemplate(text, ofLoad)
	if fault != nil && hasSettings {
		t.Misfit = Errors{r.place(fault, n, offset)}
	} else if fault != nil {
		r.report(n, offset, fault)
	}
	return t
}

// templateParts finds a doubled brace, a field, a lone brace, or other text.
var templateParts = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+`)

// parseTemplate returns the first fault, if any, with its offset in runes.
func (p *Puzzle) parseTemplate(text string, ofLoad bool) (t *template.Template, fault *Error, offset int) {
	const doubled = "for the brace itself, write it twice"
	t = &template.Template{Text: text}
	if utf8.RuneCountInString(text) > maxTemplateLength {
		return t, pastLimit("characters in a template", maxTemplateLength, "use fewer"), 0
	}
	if at := slices.IndexFunc([]rune(text), unicode.IsControl); at >= 0 {
		return t, &Error{Message: "the template has a line break or a control character in it", Hint: "keep it to one line of plain text"}, at
	}
	known := p.templateFields()
	for _, part := range templateParts.FindAllString(text, -1) {
		switch {
		case part == "{{" || part == "}}":
			t.End += part[1:]
		case part == "}":
			return t, &Error{Message: "this } closes nothing", Hint: "a name stands between { and }; " + doubled}, offset
		case part == "{":
			return t, &Error{Message: "this { is never closed", Hint: "add a } after the name; " + doubled}, offset
		case part[0] == '{':
			field, fault := p.parseField(strings.Trim(part, "{}"), known, ofLoad)
			if fault != nil {
				return t, fault, offset + 1
			}
			field.Before, t.End = t.End, ""
			t.Fields = append(t.Fields, field)
		default:
			t.End += part
		}
		offset += utf8.RuneCountInString(part)
	}
	if len(t.Fields) == 0 {
		return t, &Error{Message: "the template has no name in braces, so it never changes", Hint: "put each name in braces, as in {" + p.Cast[0].Symbol + "}"}, 0
	}
	return t, nil, 0
}

// templateFields lists what each name would show alone in braces. Of two with one name, the first wins.
func (p *Puzzle) templateFields() (fields []template.Field) {
	seen := map[string]bool{}
	add := func(f template.Field, names ...string) {
		for _, f.Name = range names {
			if !seen[f.Name] {
				fields, seen[f.Name] = append(fields, f), true
			}
		}
	}
	for _, e := range p.Cast {
		add(template.Field{First: e.First, End: e.End()}, e.Name, e.Symbol)
	}
	add(template.Field{Kind: template.Boat}, seatsSetting, p.Boat.Name)
	for place, name := range p.Places {
		add(template.Field{Kind: template.Party, Place: place, End: len(p.Groups)}, name)
	}
	for slot, name := range p.memoryNames {
		add(template.Field{Kind: template.Memory, First: slot, End: slot}, name)
	}
	for i, g := range p.Groups {
		add(template.Field{First: i, End: i + 1}, g.Name, g.Symbol)
	}
	if !seen["B"] {
		add(template.Field{Kind: template.Boat}, "b")
	}
	return fields
}

// parseField reads "name", "name.place" or "name:word/word".
func (p *Puzzle) parseField(inside string, known []template.Field, ofLoad bool) (template.Field, *Error) {
	names := mapped(known, func(f template.Field) string { return f.Name })
	written, list, hasWords := strings.Cut(inside, ":")
	written = strings.TrimSpace(written)
	name, place, hasPlace := written, "", false
	if dot := strings.LastIndex(written, "."); dot >= 0 && !slices.Contains(names, written) {
		name, place, hasPlace = written[:dot], written[dot+1:], true
	}
	i, fault := choose(name, "name", names)
	if fault != nil {
		return template.Field{}, p.explainUnknown(name, fault)
	}
	f := known[i]
	switch f.Name = written; {
	case ofLoad && (f.Kind != template.Count || hasPlace || hasWords):
		return f, &Error{Message: "a load can't show {" + suggest.Shorten(inside) + "}", Hint: "in a load, a name in the cast counts those aboard, as in {" + p.Cast[0].Symbol + "}"}
	case ofLoad:
		f.Place = InBoat
	case hasPlace && (f.Kind != template.Count || hasWords):
		return f, &Error{Message: "only a count can be at a place", Hint: "write {" + name + "} without ." + suggest.Shorten(place) + ", or count a name in the cast, with no words"}
	case hasPlace:
		f.Place, fault = choose(place, "place", p.Places)
	case hasWords:
		for word := range strings.SplitSeq(list, "/") {
			f.Words = append(f.Words, strings.TrimSpace(word))
		}
		fault = p.checkWords(&f)
	}
	return f, fault
}

func (p *Puzzle) explainUnknown(name string, fault *Error) *Error {
	family, _, indexed := strings.Cut(name, "[")
	entry := slices.IndexFunc(p.Cast, func(e Entry) bool { return e.Name == family })
	switch {
	case name == "":
		fault.Message = "a name is missing in the braces"
	case indexed && entry >= 0 && p.Cast[entry].Family:
		fault.Message, fault.Hint = "there is no "+suggest.Shorten(name), fmt.Sprintf("%s is numbered from 1 to %d", family, p.Cast[entry].Size)
	case slices.Contains(p.memoryNames, name+"[1]"):
		fault.Message, fault.Hint = "each member has their own "+quote(name), "name each, as in {"+name+"[1]}"
	case slices.ContainsFunc(p.settings, func(s *setting) bool { return s.Name == name && s.param != nil }):
		fault.Hint = "that is a param, which is the same in every state; name one of the cast, a place or the boat"
	}
	return fault
}

// checkWords checks a field that has a word for each place, and settles its kind.
func (p *Puzzle) checkWords(f *template.Field) *Error {
	size := 0
	for i := f.First; i < f.End; i++ {
		size += p.Groups[i].Count
	}
	switch {
	case f.Kind == template.Memory:
		return &Error{Message: quote(f.Name) + " is a number, so it takes no words", Hint: "write {" + f.Name + "}; words go after the boat or one member"}
	case f.Kind == template.Party:
		return &Error{Message: quote(f.Name) + " is a place, so it takes no words", Hint: "{" + f.Name + "} shows who is there; words go after the boat or one member"}
	case f.Kind == template.Count && size != 1:
		hint := "count them with {" + f.Name + "}"
		if size > 1 && f.End-f.First > 1 {
			hint += ", or pick one, as in {" + p.Groups[f.First].Name + ":" + strings.Join(f.Words, "/") + "}"
		}
		return &Error{Message: fmt.Sprintf("words say where one member is, but %s stands for %d", quote(f.Name), size), Hint: hint}
	case len(f.Words) != len(p.Places):
		return &Error{Message: fmt.Sprintf("%s has %s, but there are %d places", quote(f.Name), words.English.Count(len(f.Words), "word", "words"), len(p.Places)),
			Hint: "give a word for each place, in order, with / between them: {" + f.Name + ":" + strings.Join(p.Places, "/") + "}"}
	case f.Kind == template.Count:
		f.Kind = template.Member
	}
	return nil
}
