package puzzle_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// meaning writes all of a puzzle that an answer depends on.
func meaning(p *puzzle.Puzzle) string {
	text := fmt.Sprintln(p.Groups, p.Places, p.Routes, p.Boat, p.Timed)
	for _, r := range p.Rules {
		text += fmt.Sprintln(r.OnLand, r.InBoat, r.Cases)
	}
	return text
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

const farm = `cast:
  farmer: 1
  wolf: 1
  goats: 2
boat: {seats: 2, rowers: [farmer]}
rules:
  - forbid: wolf and goats and not farmer
    where: land
`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(farm)
		return text
	}
	edited := func(changes ...string) string { return strings.NewReplacer(changes...).Replace(farm) }
	for name, src := range map[string]string{
		"BOM":             "\uFEFF" + farm,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"CRLF":            edited("\n", "\r\n"),
		"CR":              edited("\n", "\r"),
		"markers":         "---\n" + farm + "---\n",
		"quoted numbers":  edited("1", `"1"`, "2", `' 2 '`),
		"other numbers":   edited("1", "1.0", "2", "+2"),
		"stray spaces":    edited("\n", "  \n", ":", " : ", "wolf :", `" wolf " :`, " and ", "  and\u00a0"),
		"no-break spaces": edited(" ", "\u00a0"),
		"letter case":     edited("cast", "CAST", "seats", "Seats", "[farmer]", "[Farmer]", "wolf and", "WOLF AND", "not", "Not", "land", "LAND"),
		"signs":           edited(" and not ", " && !", " and ", "&&"),
		"no lists of one": edited("[farmer]", "farmer", "  - forbid", "    forbid"),
		"empty values":    edited(": 1", ":") + "params:\nplaces:\nroutes:\nabout:\n",
		"empty brackets":  edited(": 1", ": {}") + "params: []",
		"a list of names": edited("farmer: 1", "- farmer", "wolf: 1", "- wolf", "goats: 2", "- goats: 2"),
		"aliases":         edited("farmer: 1", "farmer: &one {count: 1}", "wolf: 1", "wolf: *one"),
		"defaults spelt":  edited("seats: 2", "seats: 2, min: 1, start: left, goal: right") + "places: [left, right]\nroutes: [right, left]",
		"arithmetic":      edited(": 2", ": (m + 1) / 2") + "params: {m: 2 * n - 1, n: 2}",
		"JSON": "{\n\t\"cast\":{\"farmer\":1,\"wolf\":null,\"goats\":2},\n\t\"boat\":{\"seats\":2,\"rowers\":[\"farmer\"]}," +
			`"rules":[{"forbid":"wolf \u0026\u0026 goats and not farmer","where":"land"}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, src, meaning(testpuzzle.Load(t, src)), meaning(testpuzzle.Load(t, farm)))
		})
	}
}

func TestAnyWordWillDoAsAName(t *testing.T) {
	for _, name := range strings.Fields("n y no null true count in sum let if nil matches time boat I Total OR Not волк 山羊 भेड़िया 🐐 a_1") {
		p := testpuzzle.Load(t, fmt.Sprintf("cast: {%s: 2, x: 1}\nboat: 2\nrules:\n- forbid: x and not (%[1]s < 2)", name))
		expect(t, name, p.Cast[0].Name, name)
		expect(t, name+" breaks the rule", p.JudgeState(p.Start()) != nil, true)
	}
}

func TestAwkwardNamesAreFineOutsideRules(t *testing.T) {
	p := testpuzzle.Load(t, "params: {weight: 3, head-count: 2}\ncast: {big monkey: head-count, total: 1, 10: 1, big: 1}\n"+
		"boat: {weight: weight, rowers: big monkey}\nrules: {forbid: big > 100}")
	expect(t, "load", notation.New(p, notation.Options{}).Words(p.Start().At[0]), "2 big monkey, total, 10 and big")
	expect(t, "boat", p.Boat.Weight, 3*puzzle.One)
}

func TestListsMakeFamilies(t *testing.T) {
	p := testpuzzle.Load(t, `
params: {n: 2, homes: [b, any]}
cast:
  x: {weight: [0.1, 0], time: 1..n, start: [c, B], goal: homes}
  y: {count: 5, weight: 1.5, time: 0.25, start: b}
boat: {weight: 2, rowers: "y, x[n]", min: 0}
places: [a, b, c]
routes: [[b, a], [a, b], [b, c]]`)
	expect(t, "meaning", meaning(p), "[{x[1] X1 0 1 1 0.1 1 2 1 false [] []} {x[2] X2 0 2 1 0 2 1 -1 true [] []} {y Y 1 0 5 1.5 0.25 1 2 true [] []}]"+
		" [a b c] [[0 1] [1 2]] {boat -1 0 2 0 -1 <nil> true} true\n")
}

func TestWhereTheBoatMustEnd(t *testing.T) {
	for cast, want := range map[string]int{
		"{a: 1}":                            1,
		"{a: 1, b: {start: right}}":         1,
		"{a: 1, b: {count: 0, goal: left}}": 1,
		"{a: 0}":                            puzzle.Anywhere,
		"{a: {start: right}}":               puzzle.Anywhere,
		"{a: 1, b: {goal: left}}":           puzzle.Anywhere,
		"{a: 1, b: {goal: any}}":            puzzle.Anywhere,
	} {
		expect(t, cast, testpuzzle.Load(t, "boat: 2\ncast: "+cast).Boat.Goal, want)
	}
}

const tunable = `params: {n: 3, times: [1, 2], home: left}
cast: {men: {count: n, time: 1}, Mice: {count: n, time: 1, goal: home}, N: {time: 1}, walker: {time: times}}
boat: n - 1`

func settingsText(p *puzzle.Puzzle) string {
	var texts []string
	for _, s := range p.Settings() {
		texts = append(texts, s.Name+"="+s.Value)
	}
	return strings.Join(texts, " ")
}

func TestSettings(t *testing.T) {
	for settings, want := range map[string]string{
		"":                     "n=3 times=1,2 home=left men=3 Mice=3 N=1 boat=2",
		"n=5":                  "n=5 times=1,2 home=left men=5 Mice=5 N=1 boat=4",
		"Me=1 n=5 N=0 boat=9":  "n=5 times=1,2 home=left men=1 Mice=5 N=0 boat=9",
		"MI=7 mice=8 BOAT=1":   "n=3 times=1,2 home=left men=3 Mice=8 N=1 boat=1",
		"times=7 home=any":     "n=3 times=7 home=any men=3 Mice=3 N=1 boat=2",
		"times=[1..3,0.5]":     "n=3 times=1,2,3,0.5 home=left men=3 Mice=3 N=1 boat=2",
		"times=1..20 n=1e1":    "n=10 times=1..20 home=left men=10 Mice=10 N=1 boat=9",
		"n=0 boat=1 walker=02": "n=0 times=1,2 home=left men=0 Mice=0 N=1 boat=1",
	} {
		p := testpuzzle.Load(t, tunable, strings.Fields(settings)...)
		expect(t, settings, settingsText(p), want)
		again, err := testpuzzle.Load(t, tunable).With(strings.Fields(want)...)
		testtool.OK(t, err)
		expect(t, "values typed back", meaning(again), meaning(p))
	}
}

func TestSeatsWithNoLimit(t *testing.T) {
	expect(t, "by a setting", testpuzzle.Load(t, farm, "boat=any").Boat.Seats, puzzle.Unlimited)
	expect(t, "overridden", testpuzzle.Load(t, "cast: {a: 1}\nboat: {weight: 2}", "boat=3").Boat.Seats, 3)
}

func TestSettingByName(t *testing.T) {
	p := testpuzzle.Load(t, tunable)
	got, _ := p.Setting("mi")
	expect(t, "mi", got, puzzle.Setting{Name: "Mice", Symbol: "Mi", Value: "3"})
	got, _ = p.Setting("Times")
	expect(t, "Times", got, puzzle.Setting{Name: "times", Value: "1,2", List: true})
	if _, err := p.Setting("tmes"); err == nil || !strings.Contains(err.Error(), `"times"`) {
		t.Errorf("got %v", err)
	}
}

func TestAParamMayShareItsEntrysName(t *testing.T) {
	p := testpuzzle.Load(t, "params: {sons: 2, boat: 2}\ncast: {sons: sons}\nboat: boat\nrules: {forbid: sons == 1}", "S=3", "boat=4")
	expect(t, "settings", settingsText(p), "sons=3 boat=4")
	if _, err := p.ParseExpression("SONS"); err != nil {
		t.Errorf("the shared name in capitals: %v", err)
	}
	expect(t, "the rule counts the party", len(p.Rules[0].Cases[0].Forbid.Parts), 2)
}

func TestEditsLeaveTheOriginalAndOutliveSettings(t *testing.T) {
	p := testpuzzle.Load(t, farm)
	before := meaning(p)
	edited, err := p.WithoutRule(0).WithIsland()
	testtool.OK(t, err)
	if edited, err = edited.With("goats=3"); err != nil {
		t.Fatal(err)
	}
	ruleless, _, _ := strings.Cut(farm, "rules")
	want := testpuzzle.Load(t, ruleless+
		"places: [left, island, right]\nroutes: [[left, right], [left, island], [island, right]]", "goats=3")
	expect(t, "edited", meaning(edited), meaning(want))
	expect(t, "original", meaning(p), before)
	twice, _ := edited.WithIsland()
	expect(t, "places", strings.Join(twice.Places, ","), "left,island,island 2,right")
}

func TestWithIsSafeForConcurrentUse(t *testing.T) {
	p := testpuzzle.Load(t, tunable)
	var wg sync.WaitGroup
	for n := range 8 {
		wg.Go(func() {
			if q, err := p.With(fmt.Sprint("men=", n)); err != nil || q.Cast[0].Size != n {
				t.Errorf("men=%d: got %v, %v", n, q, err)
			}
		})
	}
	wg.Wait()
}
