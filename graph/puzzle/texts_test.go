package puzzle_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func TestNouns(t *testing.T) {
	for entry, want := range map[string]string{
		"missionaries: 3": "missionary missionaries", "monkeys: 2": "monkey monkeys", "foxes: 2": "fox foxes", "wolves: 2": "wolf wolves",
		"Wives: 2": "Wife Wives", "people: 5": "person people", "big_men: 2": "big_man big_men", "sheep: 2": "sheep sheep",
		"horses: 2": "horse horses", "wolf: 1": "wolf wolves", "child: {each: 2}": "child children", "Thomas: 1": "Thomas Thomas",
		"Kannibalen: 3": "Kannibalen Kannibalen", "коза: 1": "коза коза", "Gänse: {count: 2, singular: Gans}": "Gans Gänse",
	} {
		e := testpuzzle.Load(t, "boat: 2\ncast: {"+entry+"}").Cast[0]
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
		expect(t, title, testpuzzle.Load(t, fmt.Sprintf(src, title), "n=1").Title, want)
	}
}

func TestJSON(t *testing.T) {
	p := testpuzzle.Load(t, `{cast: {'a"\<': 2, é: {each: 2}}, boat: 2, places: [z, 1]}`)
	c := puzzle.Crossing{To: 1, Load: puzzle.Party{1, 0, 1}, Cost: puzzle.One / 4}
	const load = `{"a\"\\\u003c":1,"é[2]":1}`
	crossing := p.AppendCrossing(nil, c)
	expect(t, "crossing", string(crossing), `{"from":"z","to":"1","load":`+load+`,"cost":0.25}`)
	expect(t, "state", string(p.AppendState(nil, p.Start().After(c))), `{"boat":"1","at":{"z":{"a\"\\\u003c":1,"é[1]":1},"1":`+load+`}}`)

	var back struct{ Cost puzzle.Amount }
	testtool.OK(t, json.Unmarshal(crossing, &back))
	expect(t, "cost read back", back.Cost, c.Cost)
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
