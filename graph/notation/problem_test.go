package notation_test

import (
	"slices"
	"strings"
	"testing"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
)

func tollByNight(t *testing.T, language string) *notation.Notation {
	t.Helper()
	p, err := puzzle.Parse("toll.yaml", []byte(`
cast: {monks: {count: 2, weight: 1}, hiker: {weight: [1, 2]}}
boat: {seats: 2, cost: 2 * monks + 1}
unit: coins
notation: "({M},{hiker[1]:1/0},{hiker[2]:1/0},{boat:1/0},{night},{trips[1]},{trips[2]})"
memory:
  night: {max: 1, start: 1, next: 1 - night}
  trips: {of: hiker, max: 3, next: trips + total}
rules: [{forbid: monks and night, where: boat, because: monks do not sail at night}]`))
	testtool.OK(t, err)
	if p, err = p.InLanguage(language, nil); err != nil {
		t.Fatal(err)
	}
	return notation.New(p, notation.Options{})
}

func TestTheProblemLabelsCostsCountersAndReasons(t *testing.T) {
	got := tollByNight(t, "en").Problem()
	for _, want := range []string{
		"Cost of a crossing, in coins: 2\u00a0*\u00a0monks\u00a0+\u00a01, counting those aboard",
		"Counter “night”: starts at 1; must stay from 0 to 1; each crossing sets it to 1\u00a0-\u00a0night",
		"Counter “trips” of each hiker: starts at 0; must stay from 0 to 3; each crossing aboard sets it to trips\u00a0+\u00a0total, counting those aboard",
		"Reason to refuse a crossing (in the boat): monks do not sail at night, wherever monks\u00a0and\u00a0night",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%q is not among %q", want, got)
		}
	}
	if got := tollByNight(t, "en").Duration("∞"); got != "∞" {
		t.Errorf("no way is written %q", got)
	}
}

func TestASheetNamesTheRowerAndTheBoatsField(t *testing.T) {
	_, n := symbolsOf(t, "{cast: {rangers: 4, poachers: 3}, boat: {name: canoe, seats: 3, rowers: rangers}, notation: '<{R},{P},{B:1/0}>'}")
	expect(t, "boat", n.Rules()[1], "The canoe takes at most 3; at least one ranger must row")
	expect(t, "key", strings.ReplaceAll(n.StateKey(), "\u00a0", " "), "state <R,P,B> – R, P: how many on the left bank; B (canoe): 1 = left, 0 = right")
}

func TestFrenchHasASpaceBeforeEachColonAndSemicolon(t *testing.T) {
	n := tollByNight(t, "fr")
	for _, text := range append(n.Problem(), n.StateKey(), n.Key()) {
		if rest := strings.NewReplacer("\u00a0:", "", "\u00a0;", "").Replace(text); strings.ContainsAny(rest, ":;") || strings.Contains(text, "(barque)") {
			t.Errorf("this is not French: %s", text)
		}
	}
}
