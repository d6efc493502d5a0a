package puzzle_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
)

func TestSymbolsAndWords(t *testing.T) {
	for cast, want := range map[string]string{
		"missionaries: 2, cannibals: 1":      "MMC: 2 missionaries and cannibals",
		"missionaries: 12, cannibals: 3":     "12M 3C: 12 missionaries and 3 cannibals",
		"farmer: 1, wolf: 1, goat: 1":        "FWG: farmer, wolf and goat",
		"farmer: 1, father: 1, fox: 1":       "Far Fat Fo: farmer, father and fox",
		"son: 1, sons: 2":                    "Son 2Sons: son and 2 sons",
		"wife: {each: 2}, wolf: {symbol: W}": "Wi1 Wi2 W: wife 1, wife 2 and wolf",
		"ape: 1, APE: 1":                     "ape APE: ape and APE",
		"a b: 1, a-b: 1":                     "Ab Abb: a b and a-b",
		"M: {symbol: X}, mice: 2":            "X 2Mi: M and 2 mice",
		"p1: {each: 1}, p11: 1, 5 kg: 1":     "P1_1 P11 N: p1 1, p11 and 5 kg",
		"w: {each: 1}, w1: 1":                "W1 W1x: w 1 and w1",
		"bags: {count: 2, symbol: 8}":        "2×8: 2 bags",
		"goat: 1, ox: 1, go: {symbol: X}":    "GOX: goat, ox and go",
		"goat: 1, ox: 1, gox: {symbol: X}":   "G O X: goat, ox and gox",
		"狼: 1, 山羊: 2, éléphant: 1":           "狼山山É: 狼, 2 山羊 and éléphant",
		"ghosts: 0":                          ": nobody",
	} {
		p := parse(t, "boat: 2\ncast: {"+cast+"}")
		everyone := p.Start().At[0]
		expect(t, cast, p.Symbols(everyone)+": "+p.Words(everyone), want)
	}
}

func TestNouns(t *testing.T) {
	for entry, want := range map[string]string{
		"missionaries: 3": "missionary missionaries", "monkeys: 2": "monkey monkeys", "foxes: 2": "fox foxes", "wolves: 2": "wolf wolves",
		"Wives: 2": "Wife Wives", "people: 5": "person people", "big_men: 2": "big_man big_men", "sheep: 2": "sheep sheep",
		"horses: 2": "horse horses", "wolf: 1": "wolf wolves", "child: {each: 2}": "child children", "Thomas: 1": "Thomas Thomas",
		"Kannibalen: 3": "Kannibalen Kannibalen", "коза: 1": "коза коза", "Gänse: {count: 2, singular: Gans}": "Gans Gänse",
	} {
		e := parse(t, "boat: 2\ncast: {"+entry+"}").Cast[0]
		expect(t, entry, e.Singular+" "+e.Plural, want)
	}
}

func TestTitles(t *testing.T) {
	const src = "params: {n: 3, pairs: 1, times: [1, 2.5]}\ncast: {missionaries: n, ox: 1}\nboat: 2\ntitle: '%s'"
	for title, want := range map[string]string{
		"":                                    "1 missionary and ox",
		"{M} missionaries, {pairs} odd pairs": "1 missionary, 1 odd pair",
		"{boat} seats; {n} is less":           "2 seats; 1 is less",
		"{times} and {2 * n + times[2]}":      "1, 2.5 and 4.5",
		`{{n}} \emph{zebra} {} {1} }{ {`:      `{n} \emph{zebra} {} {1} }{ { (n = 1)`,
		"  two\n\n  lines \t with spaces ":    "two lines with spaces (n = 1)",
	} {
		expect(t, title, parse(t, fmt.Sprintf(src, title), "n=1").Title, want)
	}
}

func TestStates(t *testing.T) {
	p := parse(t, "cast: {missionaries: 3, cannibals: 3}\nboat: 2")
	s := p.Start().After(puzzle.Crossing{To: 1, Load: puzzle.Party{0, 2}})
	expect(t, "label", p.Label(s), "MMM C | CC *")
	expect(t, "tuple", p.Tuple(s), "3,1,R")

	p = parse(t, "cast: {a: 9, b: {start: lake}}\nboat: {seats: 2, start: lake}\nplaces: [left, lake, right]")
	expect(t, "label", p.Label(p.Start()), "9A | B * | -")
	expect(t, "tuple", p.Tuple(p.Start()), "9,0/0,1,lake")
}

func TestPhrases(t *testing.T) {
	p := parse(t, "cast: {a: {time: 1}}\nunit: minutes\nboat: {seats: 2, name: torch}\nplaces: [left, east shore, floor 2, 3, Paris]")
	var phrases []string
	for place := puzzle.InBoat; place < len(p.Places); place++ {
		phrases = append(phrases, p.Where(place))
	}
	expect(t, "places", strings.Join(phrases, "; "), "with the torch; on the left bank; on the east shore; on floor 2; at place 3; at Paris")
	expect(t, "time", p.Quantity(puzzle.One)+", "+p.Quantity(puzzle.One*5/2), "1 minute, 2.5 minutes")
	p = parse(t, ferry)
	expect(t, "count", p.Quantity(puzzle.One)+", "+p.Quantity(11*puzzle.One), "1 crossing, 11 crossings")
	p = parse(t, "cast: {a: {count: 2, weight: 0.7}}\nboat: 2\nrules: {forbid: weight > 2 * total or a > total}")
	expect(t, "evidence", p.Evidence(0, puzzle.Party{2}), "weight = 1.4, total = 2, a = 2")
}

func TestJSON(t *testing.T) {
	p := parse(t, `{cast: {'a"\<': 2, é: {each: 2}}, boat: 2, places: [z, 1]}`)
	c := puzzle.Crossing{To: 1, Load: puzzle.Party{1, 0, 1}, Cost: puzzle.One / 4}
	const load = `{"a\"\\\u003c":1,"é[2]":1}`
	plan := p.AppendPlan(nil, puzzle.Plan{c, c})
	const crossing = `{"from":"z","to":"1","load":` + load + `,"cost":0.25}`
	expect(t, "plan", string(plan), "["+crossing+","+crossing+"]")
	expect(t, "state", string(p.AppendState(nil, p.Start().After(c))), `{"boat":"1","at":{"z":{"a\"\\\u003c":1,"é[1]":1},"1":`+load+`}}`)

	var back []struct{ Cost puzzle.Amount }
	if err := json.Unmarshal(plan, &back); err != nil {
		t.Fatal(err)
	}
	expect(t, "cost read back", back[1].Cost, c.Cost)
}

func TestParseList(t *testing.T) {
	for text, want := range map[string]string{
		"7":           "[7] <nil>",
		"1 , 2.50,-3": "[1 2.5 -3] <nil>",
		"0.5..3,1e3":  "[0.5 1.5 2.5 1000] <nil>",
		"1,,2":        `[] "" is not a number`,
		"0x10":        `[] "0x10" is not a number`,
		"1e-7":        "[] 0.0000001 has more than six decimal places",
		"3..1":        "[] the range 3..1 runs backward",
	} {
		list, err := puzzle.ParseList(text)
		expect(t, text, fmt.Sprint(list, err), want)
	}
}
