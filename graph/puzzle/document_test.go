package puzzle_test

import (
	"testing"

	"rivercross/internal/testpuzzle"
)

func TestJSONEscapes(t *testing.T) {
	p := testpuzzle.Load(t, `{"title": "\ud83d\udc3a \\ud83d\\udc3a a\/b", "cast": {"\uD83D\uDC10": 1, "null": 1}, "boat": {"seats": 2, "rowers": null}}`)
	expect(t, "title", p.Title, `🐺 \ud83d\udc3a a/b`)
	expect(t, "name", p.Cast[0].Name, "🐐")
	expect(t, "JSON's null names a rower", p.Boat.NeedsRower, false)
}

func TestVersionLine(t *testing.T) {
	for _, head := range []string{"%YAML 1.1\n---\n", "%YAML 1.2\n---\n", "# a farm\n%YAML  1.2 # the latest\n---\n"} {
		expect(t, head, meaning(testpuzzle.Load(t, head+farm)), meaning(testpuzzle.Load(t, farm)))
	}
}

func TestNamesThatYAMLTakesForNull(t *testing.T) {
	p := testpuzzle.Load(t, `places: [NULL, Eins]
cast: {Null: , Zwei: {start: Eins, goal: NULL, weight: null}}
boat: {seats: 2, rowers: Null}
rules: {forbid: Null, where: boat}`)
	expect(t, "who rows", [2]bool{p.Groups[0].Rows, p.Groups[1].Rows}, [2]bool{true, false})
	expect(t, "goal", p.Groups[1].Goal, 0)
	expect(t, "rule", p.Rules[0].Forbid, "Null")
}

func TestTextCannotTurnALineRound(t *testing.T) {
	p := testpuzzle.Load(t, "title: \"a\u202eb\\u2067c\"\ncast: {\u202afox\u202c: 1}\nboat: 1")
	expect(t, "title", p.Title, "abc")
	expect(t, "name", p.Cast[0].Name, "fox")
}
