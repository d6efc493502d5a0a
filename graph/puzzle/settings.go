package puzzle

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"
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

// setting is a Setting, and whether it is worth offering.
type setting struct {
	Setting
	offered bool
}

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
	i, fault := findSetting(name, p.settings)
	if fault != nil {
		return Setting{}, fault
	}
	return p.settings[i].Setting, nil
}

// matchSettings lists the settings that name could mean. An exact name wins,
// then an exact symbol, then either in another letter case.
func matchSettings(name string, settings []setting) []int {
	if i := slices.IndexFunc(settings, func(s setting) bool { return s.Name == name }); i >= 0 {
		return []int{i}
	}
	var matches []int
	for i, s := range settings {
		isRepeat := func(earlier int) bool { return settings[earlier].Name == s.Name }
		switch {
		case name == "":
		case s.Symbol == name:
			return matchSettings(s.Name, settings)
		case (strings.EqualFold(s.Name, name) || strings.EqualFold(s.Symbol, name)) && !slices.ContainsFunc(matches, isRepeat):
			matches = append(matches, matchSettings(s.Name, settings[:i+1])...)
		}
	}
	return matches
}

func findSetting(name string, settings []setting) (int, *Error) {
	matches := matchSettings(norm.NFC.String(name), settings)
	if len(matches) == 1 {
		return matches[0], nil
	}
	if len(matches) > 1 {
		return -1, ambiguous(name, "setting", settings[matches[0]].Name, settings[matches[1]].Name)
	}
	var names []string
	for _, s := range settings {
		names = append(names, s.Name)
	}
	fault := unknown(name, "setting", names)
	if name == "seats" || synonymOf(name) == "seats" {
		fault.Hint = "the seats are set with " + seatsSetting + "="
	}
	if strings.EqualFold(name, weightWord) || synonymOf(name) == weightWord {
		fault.Hint = seatsSetting + `= sets only the seats; to vary the weight limit, make it a param: write "params: {limit: 150}" and "boat: {weight: limit}", then set limit=`
	}
	return -1, fault
}

// noSetting stands for the parts of a file that no setting can replace.
const noSetting = -1

// readingFor credits the params that are used to a setting, until done is called.
func (r *reader) readingFor(setting int) (done func()) {
	outer := r.reading
	r.reading = setting
	return func() { r.reading = outer }
}

// settable reads a count or the seats: t if it was typed, or else n. Where n is
// nil, the file's value is usual.
func (r *reader) settable(setting int, n *yaml.Node, t *typed, usual int, read func(*yaml.Node, *typed) int) int {
	defer r.readingFor(setting)()
	number := read(n, t)
	if t != nil && n != nil {
		faults, failed := r.faults, r.failed // a value that is replaced may be faulty
		if usual = read(n, nil); r.failed > failed {
			usual = number - 1
		}
		r.faults, r.failed = faults, failed
	}
	r.puzzle.settings[setting].Changed = t != nil && number != usual
	return number
}

// typed is a setting as the user gave it.
type typed struct{ name, value string }

func (t *typed) String() string { return shorten(t.name + "=" + t.value) }

// applySettings hands each setting to the param, entry or boat that it names.
func (r *reader) applySettings(settings []string) {
	var targets []**typed
	declare := func(s Setting, target **typed) {
		r.puzzle.settings, targets = append(r.puzzle.settings, setting{Setting: s}), append(targets, target)
	}
	for _, p := range r.params {
		declare(Setting{Name: p.name}, &p.setting)
	}
	for i, e := range r.entries {
		declare(Setting{Name: e.name, Symbol: r.puzzle.Cast[i].Symbol}, &e.setting)
	}
	declare(Setting{Name: seatsSetting}, &r.seats)

	for _, text := range settings {
		name, value, ok := strings.Cut(text, "=")
		t := &typed{strings.TrimSpace(name), strings.TrimSpace(value)}
		if !ok || t.name == "" || t.value == "" {
			r.fail(nil, quote(text)+" is not a setting", "write name=value with no spaces, as in boat=3")
		} else if i, fault := findSetting(t.name, r.puzzle.settings); fault != nil {
			r.report(nil, 0, fault)
		} else {
			*targets[i] = t
		}
	}
}

// settingValue reads a setting's value, which must be of the same sort as old.
func (r *reader) settingValue(t *typed, old value) value {
	v := value{places: listItems(t.value), ok: true}
	if old.places == nil {
		list, err := ParseList(t.value)
		if err != nil {
			r.failSetting(t, err, old.isList)
			return value{}
		}
		v = listValue(list)
	}
	for _, place := range v.places {
		if !r.isPlace(place) {
			r.choose(nil, 0, place, "place", r.puzzle.Places)
			return value{}
		}
	}
	if v.isList = old.isList; !v.isList && len(v.numbers)+len(v.places) > 1 {
		r.fail(nil, t.String()+": "+t.name+" takes one value, not a list", "write a decimal as 2.5; to try several values, make a table")
		return value{}
	}
	return v
}

func (r *reader) failSetting(t *typed, err error, isList bool) {
	example := "=3"
	if isList {
		example = "=1,2,5 or " + t.name + "=1..5"
	}
	e := faultOf(err, "write, for example, "+t.name+example)
	e.Message = t.String() + ": " + e.Message
	r.report(nil, 0, e)
}

// listSettings fills in the values of the settings that applySettings declared.
func (r *reader) listSettings() {
	p := r.puzzle
	for i, param := range r.params {
		v := r.evaluate(param)
		s := &p.settings[i]
		s.Value, s.List, s.offered = listText(v), v.isList, true
	}
	for i, e := range r.entries {
		s := &p.settings[len(r.params)+i]
		follows := e.listed || p.Cast[i].Family && !isNumber(scalarText(e.size()))
		s.Value, s.Symbol, s.offered = strconv.Itoa(p.Cast[i].Size), p.Cast[i].Symbol, !follows && !r.isParam(e.name)
	}
	seats := &p.settings[len(p.settings)-1]
	seats.Value = anyWord
	if p.Boat.Seats != Unlimited {
		seats.Value = strconv.Itoa(p.Boat.Seats)
		seats.offered = !r.isParam(seatsSetting) && !slices.Contains(r.castNames, seatsSetting)
	}
}

// listText writes a value's items, or a long run of them as a range.
func listText(v value) string {
	const longestSpeltOut = 6
	isRun := len(v.numbers) > longestSpeltOut
	step := new(big.Rat)
	for i := 1; isRun && i < len(v.numbers); i++ {
		isRun = step.Sub(v.numbers[i], v.numbers[i-1]).Cmp(One.rat()) == 0
	}
	if isRun {
		return decimal(v.numbers[0]) + ".." + decimal(v.numbers[len(v.numbers)-1])
	}
	return strings.Join(v.texts(), ",")
}
