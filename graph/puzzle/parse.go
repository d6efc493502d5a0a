package puzzle

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/words"
)

// origin is what a Puzzle was made from, so that it can be made again.
type origin struct {
	doc      *document
	settings []string
	words    words.Catalogue
	edits    []func(*Puzzle) error
}

// Parse reads a puzzle file, which messages will call name. Settings are as
// typed, such as "n=4"; of two for one name, the later wins. Any error is an
// Errors, in which errors.As finds a *LimitError if a limit was passed.
func Parse(name string, src []byte, settings ...string) (*Puzzle, error) {
	doc, fault := loadDocument("puzzle", name, src)
	if fault == nil && doc.root == nil {
		fault = doc.locate(&Error{Message: "the file is empty", Hint: `a puzzle needs at least "cast: {people: 3}" and "boat: 2"`}, 1, 1)
	}
	if fault != nil {
		return nil, Errors{fault}
	}
	return origin{doc: doc, settings: slices.Clone(settings)}.build()
}

// Read is Parse for a stream. It reads no further than the limit on file size.
func Read(name string, r io.Reader, settings ...string) (*Puzzle, error) {
	src, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	return Parse(name, src, settings...)
}

// With returns the same puzzle under further settings.
func (p *Puzzle) With(settings ...string) (*Puzzle, error) {
	o := p.origin
	if o.doc == nil {
		return nil, errors.New("only a puzzle that was read from a file has settings")
	}
	o.settings = slices.Concat(o.settings, settings)
	return o.build()
}

// In returns the puzzle with all that its file leaves to us in other words: the
// default names of the places and the boat, plurals, and what settings add to the title.
func (p *Puzzle) In(catalogue words.Catalogue) (*Puzzle, error) {
	o := p.origin
	if o.doc == nil || o.words == catalogue {
		return p, nil
	}
	if left := catalogue.Say(words.LeftPlace); strings.EqualFold(left, catalogue.Say(words.RightPlace)) {
		return nil, fmt.Errorf("the words %s and %s are both %q; give each place its own name", words.LeftPlace.Key, words.RightPlace.Key, left)
	}
	o.words = catalogue
	return o.build()
}

// Catalogue returns the catalogue that [Puzzle.In] was given.
func (p *Puzzle) Catalogue() words.Catalogue { return p.origin.words }

// WithoutRule returns the puzzle without Rules[i].
func (p *Puzzle) WithoutRule(i int) *Puzzle {
	q, _ := p.edit(func(q *Puzzle) error {
		if i >= 0 && i < len(q.Rules) {
			q.Rules = slices.Delete(slices.Clone(q.Rules), i, i+1)
			q.noteInTitle(q.Catalogue().Say(words.TitleWithoutRule, i+1))
		}
		return nil
	})
	return q
}

// WithIsland returns the puzzle with one more place, next to last, that has a
// route to every other.
func (p *Puzzle) WithIsland() (*Puzzle, error) {
	if len(p.Places) >= MaxPlaces {
		return nil, &LimitError{What: "places", Limit: MaxPlaces, WayOut: "use fewer"}
	}
	return p.edit(func(q *Puzzle) error {
		q.noteInTitle(q.Catalogue().Say(words.TitleWithIsland))
		q.addIsland()
		return nil
	})
}

// edit applies change to a shallow copy of p, and remembers it for With.
func (p *Puzzle) edit(change func(*Puzzle) error) (*Puzzle, error) {
	q := *p
	q.origin.edits = append(slices.Clip(q.origin.edits), change)
	if err := change(&q); err != nil {
		return nil, err
	}
	return &q, nil
}

func (o origin) build() (*Puzzle, error) {
	p, faults := o.read(o.settings)
	if faults != nil {
		o.blameSettings(faults)
		return nil, faults
	}
	for _, change := range o.edits {
		if err := change(p); err != nil {
			return nil, err
		}
	}
	p.nameDefaults()
	return p, nil
}

// nameDefaults words the boat and the places that the file does not name. It comes last, since
// the file and the templates refer to them in English.
func (p *Puzzle) nameDefaults() {
	p.Boat.Name = p.boatName()
	if !p.namesPlaces {
		p.Places = slices.Clone(p.Places)
		p.Places[0], p.Places[len(p.Places)-1] = p.Catalogue().Say(words.LeftPlace), p.Catalogue().Say(words.RightPlace)
	}
}

func (p *Puzzle) boatName() string {
	if p.Boat.Name == words.Boat.English {
		return p.Catalogue().Say(words.Boat)
	}
	return p.Boat.Name
}

// blameSettings names the settings in the faults of a file that is sound
// without them.
func (o origin) blameSettings(faults Errors) {
	if len(o.settings) == 0 {
		return
	}
	if _, own := o.read(nil); own != nil {
		return
	}
	for _, e := range faults {
		if e.Line > 0 {
			e.Message = "with " + shorten(strings.Join(o.settings, " ")) + ": " + e.Message
		}
	}
}

// read makes the puzzle. Names come first, since settings and formulas use them.
func (o origin) read(settings []string) (*Puzzle, Errors) {
	doc := o.doc
	r := &reader{doc: doc, puzzle: &Puzzle{origin: o}, reading: noSetting}
	file := r.fields(doc.root, `"cast: {people: 3}" and "boat: 2", on a line each`, puzzleKeys...)
	if doc.root.Kind != yaml.MappingNode {
		return nil, r.faults
	}
	r.readPlaces(file["places"])
	r.puzzle.namesPlaces = file["places"] != nil
	r.readRoutes(file["routes"])
	r.declareParams(file["params"])
	r.declareCast(file["cast"])
	r.applySettings(settings)

	r.evaluateParams()
	r.readCast()
	cost := r.readBoat(file["boat"], len(settings) > 0)
	r.readDeadline(file["within"])
	memories := r.declareMemories(file["memory"])
	r.listSettings()

	names := r.newVocabulary()
	if cost != nil {
		r.puzzle.Boat.Cost, r.puzzle.Timed = r.expression(cost, names, nil), true
	}
	r.readMemoryFormulas(memories, names)
	r.readRules(file["rules"], names)
	r.readTexts(file)
	r.puzzle.Notation = r.readTemplate(file["notation"], false, settings)
	r.puzzle.LoadNotation = r.readTemplate(file["load-notation"], true, settings)
	if r.failed > 0 {
		return nil, r.sortedFaults()
	}
	return r.puzzle, nil
}
