package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"rivercross/internal/suggest"
	"rivercross/internal/yamlfile"
)

// Setting is something that name=value can change: a param, the count of a name
// in the cast, or the boat's seats.
type Setting struct {
	Name   string
	Symbol string // of a name in the cast; it will do in place of Name
	Value  string // as it would be typed: "3", "1,2,5,10"; "any" for unlimited seats
	List   bool

	Changed bool // it was set, and to something else than the file gives it
}

// setting is a Setting, with what the reader knows of it.
type setting struct {
	Setting
	offered bool   // Settings lists it
	typed   *typed // nil unless it was set
	*param         // nil for a count or the seats
}

// typed is a setting as the user gave it.
type typed struct{ name, text string }

// seatsSetting is the name that sets the boat's seats.
const seatsSetting = "boat"

// Settings lists the params, the counts and the seats, in that order. It leaves
// out families whose size follows a param or a list, and seats with no limit.
func (p *Puzzle) Settings() []Setting {
	var list []Setting
	for _, s := range p.settings {
		if s.offered {
			list = append(list, s.Setting)
		}
	}
	return list
}

// Setting finds the setting that name=... would change.
func (p *Puzzle) Setting(name string) (Setting, error) {
	s, fault := p.findSetting(name)
	if fault != nil {
		return Setting{}, fault
	}
	return s.Setting, nil
}

// matchSettings lists the settings that word could mean. An exact name wins, then an exact
// symbol, then either in another letter case. Of two with one name, the first stands for both.
func (p *Puzzle) matchSettings(word string) (matches []*setting) {
	if i := slices.IndexFunc(p.settings, func(s *setting) bool { return s.Name == word }); i >= 0 {
		return p.settings[i : i+1]
	}
	for _, s := range p.settings {
		switch {
		case word == "":
		case s.Symbol == word:
			return p.matchSettings(s.Name)
		case strings.EqualFold(s.Name, word) || strings.EqualFold(s.Symbol, word):
			if first := p.matchSettings(s.Name)[0]; !slices.Contains(matches, first) {
				matches = append(matches, first)
			}
		}
	}
	return matches
}

func (p *Puzzle) findSetting(name string) (*setting, *Error) {
	switch matches := p.matchSettings(norm.NFC.String(name)); {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return nil, ambiguous(name, "setting", matches[0].Name, matches[1].Name)
	}
	fault := unknown(name, "setting", p.settingNames())
	if name == "seats" || synonyms[name] == "seats" {
		fault.Hint = "the seats are set with " + seatsSetting + "="
	} else if strings.EqualFold(name, "weight") {
		fault.Hint = seatsSetting + `= sets only the seats; to vary the weight limit, make it a param: write "params: {limit: 150}" and "boat: {weight: limit}", then set limit=`
	}
	return nil, fault
}

func (p *Puzzle) settingNames() []string {
	return mapped(p.settings, func(s *setting) string { return s.Name })
}

func (r *reader) newSetting(name string) *setting {
	s := &setting{Setting: Setting{Name: name}}
	r.puzzle.settings = append(r.puzzle.settings, s)
	return s
}

// applySettings hands what was typed to the settings that it names.
func (r *reader) applySettings(settings []string) {
	for _, text := range settings {
		name, value, _ := strings.Cut(text, "=")
		t := &typed{strings.TrimSpace(name), strings.TrimSpace(value)}
		if t.name == "" || t.text == "" {
			r.fail(nil, quote(text)+" is not a setting", "write name=value with no spaces, as in boat=3")
		} else if s, fault := r.puzzle.findSetting(t.name); fault != nil {
			r.report(nil, 0, fault)
		} else {
			s.typed = t
		}
	}
}

// readingFor credits the params that are used to a setting, until done is called.
func (r *reader) readingFor(s *setting) (done func()) {
	outer := r.reading
	r.reading = s
	return func() { r.reading = outer }
}

// settable reads a count or the seats: what was typed for s, or else n, or else usual.
// If that is Unlimited, "any" stands for it.
func (r *reader) settable(s *setting, n *yaml.Node, usual int, q quantity) (int, bool) {
	defer r.readingFor(s)()
	isAny := func(text string) bool { return usual == Unlimited && strings.EqualFold(text, anyWord) }
	before := *r
	inFile, ok := Amount(usual)*One, true
	if n != nil && !isAny(yamlfile.Text(n)) {
		inFile, ok = r.single(n, r.value(n), q)
	}
	if s.typed == nil {
		return int(inFile / One), ok
	}
	*r = before // a value that is replaced may be faulty
	set, typedOK := Unlimited*One, true
	if !isAny(s.typed.text) {
		set, typedOK = r.single(nil, r.typedValue(s.typed, value{}), q)
	}
	s.Changed = !ok || set != inFile
	return int(set / One), typedOK
}

// typedValue reads a setting's value, which must be of the same sort as old.
func (r *reader) typedValue(t *typed, old value) value {
	setting := suggest.Shorten(t.name + "=" + t.text)
	v := value{places: listItems(t.text), ok: true}
	if old.places == nil {
		list, err := ParseList(t.text)
		if err != nil {
			example := t.name + "=3"
			if old.isList {
				example = t.name + "=1,2,5 or " + t.name + "=1..5"
			}
			fault := errorOf(err, "write, for example, "+example)
			fault.Message = setting + ": " + fault.Message
			r.report(nil, 0, fault)
			return value{}
		}
		v = listValue(list)
	}
	if i := slices.IndexFunc(v.places, func(word string) bool { return !r.puzzle.isPlace(word) }); i >= 0 {
		r.report(nil, 0, unknown(v.places[i], "place", r.puzzle.Places))
		return value{}
	}
	if v.isList = old.isList; !v.isList && len(v.numbers)+len(v.places) > 1 {
		r.fail(nil, setting+": "+t.name+" takes one value, not a list", "write a decimal as 2.5; to try several values, make a table")
		return value{}
	}
	return v
}

// listCounts gives the settings that are not params their values.
func (r *reader) listCounts() {
	for _, e := range r.entries {
		follows := e.listed || e.Family && !isNumber(yamlfile.Text(e.size))
		e.setting.Value, e.setting.Symbol, e.setting.offered = strconv.Itoa(e.Size), e.Symbol, !follows && !r.isParam(e.Name)
	}
	r.seats.Value = anyWord
	if seats := r.puzzle.Boat.Seats; seats != Unlimited {
		r.seats.Value, r.seats.offered = strconv.Itoa(seats), r.puzzle.matchSettings(seatsSetting)[0] == r.seats
	}
}
