package notation_test

import (
	"strings"
	"testing"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
)

func TestReasonsHaveTheirPlace(t *testing.T) {
	p := testpuzzle.Load(t, "missionaries")
	n := notation.New(p, notation.Options{})
	s := p.Start().After(puzzle.Crossing{To: 1, Load: puzzle.Party{0, 2}})
	for want, fault := range map[string]*puzzle.Fault{
		"on the right bank, there are no missionaries":             p.JudgeCrossing(s, puzzle.Crossing{From: 1, Load: puzzle.Party{1, 0}}),
		"on the left bank, the missionaries are outnumbered":       p.JudgeCrossing(p.Start(), puzzle.Crossing{To: 1, Load: puzzle.Party{1, 0}}),
		"the boat is on the right bank":                            p.JudgeCrossing(s, puzzle.Crossing{To: 1, Load: puzzle.Party{1, 0}}),
		"the boat stays on the right bank, so this is no crossing": p.JudgeCrossing(s, puzzle.Crossing{From: 1, To: 1, Load: puzzle.Party{0, 1}}),
	} {
		if got := n.Reason(fault); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRulesShowNoTemplate(t *testing.T) {
	for name, want := range map[string]string{
		"missionaries":     "the missionaries are outnumbered",
		"jealous-husbands": "wife 1 is with another man while her husband is away (likewise for each wife)",
		"robbers":          "robber 1 is alone with more than his 8; robber 2 is alone with more than his 5; robber 3 is alone with more than his 3",
	} {
		if got := notation.New(testpuzzle.Load(t, name), notation.Options{}).Rule(0).Text; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestRulesShowNoIdleParam(t *testing.T) {
	for forbid, want := range map[string]string{
		"a < b + zero":                  "a < b",
		"a<b-zero and b":                "a<b and b",
		"zero + a < b":                  "a < b",
		"b and (zero + a) < b":          "b and (a) < b",
		"a + 2 * zero * (two + 1) > b":  "a > b",
		"a + zero * b + ZERO > b":       "a > b",
		"a > one * b + zero":            "a > b",
		"a * one > b / one":             "a > b",
		"-one * a < b":                  "-a < b",
		"a > b + one":                   "a > b + one (one = 1)",
		"a > one / two * b":             "a > one / two * b (one = 1; two = 2)",
		"a > zero":                      "a > zero (zero = 0)",
		"a > zero - b":                  "a > zero - b (zero = 0)",
		"a > -zero + b":                 "a > -zero + b (zero = 0)",
		"a > b * -zero + 1":             "a > b * -zero + 1 (zero = 0)",
		"a > b + zero * -two":           "a > b + zero * -two (zero = 0; two = 2)",
		"a > 7 % one * b":               "a > 7 % one * b (one = 1)",
		"c[i + zero] and a > two + one": "c[i] and a > two + one (two = 2; one = 1; for any i)",
	} {
		p := testpuzzle.Load(t, "params: {zero: 0, one: 1, two: 2}\ncast: {a: 1, b: 1, c: {each: 2}}\nboat: 2\nrules:\n- forbid: "+forbid)
		if got := notation.New(p, notation.Options{}).Rule(0).Text; got != want {
			t.Errorf("%s: got %q, want %q", forbid, got, want)
		}
	}
	rule := notation.New(testpuzzle.Load(t, "missionaries", "margin=1"), notation.Options{}).Rule(0)
	if !strings.HasSuffix(rule.Formula, "+ margin") || len(rule.Params) != 1 {
		t.Errorf("a margin of 1 is shown as %+v", rule)
	}
}

func TestEvidenceOfMemories(t *testing.T) {
	for forbid, want := range map[string]string{
		"hour and TOTAL > weight":   "hour = 5; total = 3; weight = 3",
		"trips > cats":              "trips = 4; cats = 1",
		"rower[i] and trips[i] > 1": "rower = 2 (R1 R3); trips[1] = 1; trips[3] = 3",
	} {
		p := testpuzzle.Load(t, "cast: {cats: 2, rower: {each: 3}}\nboat: 2\n"+
			"memory: {hour: {max: 9, next: 0}, trips: {of: rower, max: 3, next: 0}}\nrules:\n- forbid: "+forbid)
		facts := notation.New(p, notation.Options{}).Evidence(0, puzzle.Party{1, 1, 0, 1}, []int{5, 1, 2, 3})
		if got := strings.Join(facts, "; "); got != want {
			t.Errorf("%s: got %q, want %q", forbid, got, want)
		}
	}
}
