package names

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/internal/template"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

func usable(t *template.Template) *template.Template {
	if t == nil || t.Misfit != nil {
		return nil
	}
	return t
}

// Templated reports whether states follow the author's template. A state must
// then be shown as State writes it.
func (n *Notation) Templated() bool { return n.state != nil }

// LoadTemplated reports whether loads follow the author's template.
func (n *Notation) LoadTemplated() bool { return n.load != nil }

// SpellsOut reports whether states follow a template that has no member's symbol, in them or in its key.
func (n *Notation) SpellsOut() bool {
	return n.state != nil && !slices.ContainsFunc(n.state.Fields, func(f template.Field) bool {
		bySymbol := func(e puzzle.Entry) bool {
			return strings.HasPrefix(f.Name, e.Symbol) && !strings.HasPrefix(f.Name, e.Name)
		}
		return f.Kind == template.Party || slices.ContainsFunc(n.p.Cast, bySymbol)
	})
}

// fill writes a state, or a load as the only party of one.
func (n *Notation) fill(text []byte, t *template.Template, s puzzle.State) []byte {
	for i := range t.Fields {
		f := &t.Fields[i]
		text = append(text, f.Before...)
		party := s.At[max(f.Place, 0)]
		switch {
		case f.Kind == template.Count:
			text = strconv.AppendInt(text, int64(party[f.First:f.End].Size()), 10)
		case f.Kind == template.Memory:
			text = strconv.AppendInt(text, int64(s.Memory[f.First]), 10)
		case f.Kind == template.Boat:
			text = append(text, n.wordsOf(f)[s.Boat]...)
		case f.Kind == template.Member:
			text = append(text, f.Words[max(0, slices.IndexFunc(s.At, func(there puzzle.Party) bool { return there[f.First] > 0 }))]...)
		case party.Size() > 0:
			text = append(text, n.Party(party)...)
		case n.short:
			text = append(text, "–"...)
		default:
			text = append(text, '-')
		}
	}
	return append(text, t.End...)
}

func (n *Notation) wordsOf(f *template.Field) []string {
	if f.Words == nil {
		return n.placeSymbols
	}
	return f.Words
}

// StateKey says how to read the template for states, if there is one:
// "state (M,C,boat) – M, C: how many on the left bank; boat: 1 = left, 0 = right".
func (n *Notation) StateKey() string { return n.templateKey(words.KeyState, n.state) }

// LoadKey is StateKey for loads.
func (n *Notation) LoadKey() string { return n.templateKey(words.KeyLoad, n.load) }

func (n *Notation) templateKey(kind words.Phrase, t *template.Template) string {
	if t == nil {
		return ""
	}
	var pattern string
	var meanings []string
	names := map[string][]string{} // by meaning
	for i, f := range t.Fields {
		if pattern += f.Before; i > 0 && f.Before == "" {
			pattern += " "
		}
		f.Name = n.fieldName(&f)
		pattern += f.Name
		if f.Kind == template.Memory { // its name says it
			continue
		}
		if f.Kind == template.Boat && !strings.EqualFold(f.Name, n.p.Boat.Name) {
			f.Name += words.Unbroken("", "("+n.p.Boat.Name+")")
		}
		meaning := n.meaning(&f)
		if names[meaning] == nil {
			meanings = append(meanings, meaning)
		}
		if !slices.Contains(names[meaning], f.Name) {
			names[meaning] = append(names[meaning], f.Name)
		}
	}
	for i, meaning := range meanings {
		meanings[i] = n.words.Labelled(strings.Join(names[meaning], ", "), meaning)
	}
	return n.words.Say(words.KeyTemplate, n.words.Say(kind), pattern+t.End, n.words.Clauses(meanings...))
}

// fieldName is a field's name, with the boat or a place as the catalogue has it.
func (n *Notation) fieldName(f *template.Field) string {
	who, _, atPlace := strings.Cut(f.Name, ".")
	switch {
	case n.words == words.English:
	case f.Kind == template.Boat && len(f.Name) > 1:
		return n.p.Boat.Name
	case f.Kind == template.Party:
		return n.PlaceName(f.Place)
	case f.Kind == template.Count && atPlace:
		return who + "." + n.PlaceName(f.Place)
	}
	return f.Name
}

func (n *Notation) meaning(f *template.Field) string {
	if f.Kind == template.Count {
		return n.words.Say(words.KeyHowMany, n.Where(f.Place))
	}
	if f.Kind == template.Party {
		return n.words.Say(words.KeyWho, n.Where(f.Place))
	}
	var pairs []string
	for place, word := range n.wordsOf(f) {
		if word == n.PlaceName(place) {
			pairs = append(pairs, word)
		} else if word != "" {
			pairs = append(pairs, equation(word, n.PlaceName(place)))
		}
	}
	return strings.Join(pairs, ", ")
}
