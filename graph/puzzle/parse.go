package puzzle

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
	"rivercross/internal/yamlfile"
)

// source is a puzzle's file, and what messages call it.
type source struct {
	path string
	file *yamlfile.File
}

// locate puts e at a line and column.
func (s source) locate(e *Error, line, column int) *Error {
	e.File, e.Line, e.Column, e.Source = s.path, line, column, string(s.file.Line(line))
	return e
}

// place puts e at offset runes into n's text.
func (s source) place(e *Error, n *yaml.Node, offset int) *Error {
	line, column := s.file.Position(n, offset)
	return s.locate(e, line, column)
}

// origin is what a Puzzle was made from, so that it can be made again.
type origin struct {
	source
	settings []string
	words    words.Catalogue
	edits    []func(*Puzzle) error
}

// Parse reads a puzzle file, which messages will call name. Settings are as
// typed, such as "n=4"; of two for one name, the later wins. Any error is an
// Errors, in which errors.As finds a *LimitError if a limit was passed.
func Parse(name string, src []byte, settings ...string) (*Puzzle, error) {
	file, fault := yamlfile.Read("puzzle", src)
	if fault == nil && file.Root == nil {
		fault = &yamlfile.Fault{Line: 1, Column: 1, Message: "the file is empty", Hint: `a puzzle needs at least "cast: {people: 3}" and "boat: 2"`}
	}
	o := origin{source: source{name, file}, settings: slices.Clone(settings)}
	if fault != nil {
		return nil, Errors{o.locate(newError(fault.Message, fault.Hint, fault.Limit), fault.Line, fault.Column)}
	}
	return o.build()
}

// Read is Parse for a stream. It reads no further than the limit on file size.
func Read(name string, r io.Reader, settings ...string) (*Puzzle, error) {
	src, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	return Parse(name, src, settings...)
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
	// The default names come last, since the file and the templates refer to them in English.
	if p.Boat.Name = p.boatName(); !p.namesPlaces {
		p.Places[0], p.Places[len(p.Places)-1] = p.Words.Say(words.LeftPlace), p.Words.Say(words.RightPlace)
	}
	return p, nil
}

func (p *Puzzle) boatName() string {
	if p.Boat.Name == words.Boat.English {
		return p.Words.Say(words.Boat)
	}
	return p.Boat.Name
}

// blameSettings names the settings in the faults of a file that is sound without them.
func (o origin) blameSettings(faults Errors) {
	if len(o.settings) == 0 {
		return
	}
	if _, own := o.read(nil); own != nil {
		return
	}
	for _, e := range faults {
		if e.Line > 0 {
			e.Message = "with " + suggest.Shorten(strings.Join(o.settings, " ")) + ": " + e.Message
		}
	}
}

// read makes the puzzle. Names come first, since settings and formulas use them.
func (o origin) read(settings []string) (*Puzzle, Errors) {
	p := &Puzzle{origin: o, wording: wording{Words: o.words}}
	r := &reader{source: o.source, puzzle: p, shown: map[*setting]bool{}}
	file := r.fields(o.file.Root, `"cast: {people: 3}" and "boat: 2", on a line each`, puzzleKeys)
	if o.file.Root.Kind != yaml.MappingNode {
		return nil, r.faults
	}
	r.readPlaces(file["places"])
	r.readRoutes(file["routes"])
	r.declareParams(file["params"])
	r.declareCast(file["cast"])
	r.seats = r.newSetting(seatsSetting)
	r.applySettings(settings)

	for _, param := range r.params {
		r.evaluate(param)
	}
	r.readCast()
	cost := r.readBoat(file["boat"], len(settings) > 0)
	if n := file["within"]; n != nil {
		p.Deadline = new(r.number(n, quantity{name: "the deadline", limit: maxAmount, counted: "for a deadline"}, 0))
	}
	memories, meanings := r.readMemories(file["memory"])
	r.listCounts()

	r.declareNames(meanings)
	p.Boat.Cost, p.Timed = r.expression(cost, Nobody), p.HasTimes || cost != nil
	r.readMemoryFormulas(memories)
	r.readRules(file["rules"])
	r.readTexts(file)
	p.Notation = r.readTemplate(file["notation"], false, len(settings) > 0)
	p.LoadNotation = r.readTemplate(file["load-notation"], true, len(settings) > 0)
	if r.failed > 0 {
		return nil, r.sortedFaults()
	}
	return p, nil
}
