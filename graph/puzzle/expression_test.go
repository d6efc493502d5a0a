package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
)

func TestExpressions(t *testing.T) {
	p, err := puzzle.Parse("p.yaml", []byte(`
params: {k: 2, fare: [10, 13, 17], max: 7}
cast: {cows: {count: 3, time: 4, weight: 1.5}, hand: {time: [1, 9], weight: 1}}
boat: 2`))
	testtool.OK(t, err)
	party := puzzle.Party{2, 1, 0}
	for text, want := range map[string]string{
		"total / 2": "3/2", "time": "4", "weight": "4", "fare[cows + 1]": "17", "hand[1] - hand[k] + hand": "2",
		"2 * total - boat": "5", "max(max, Cows)": "7", "cows * cows % 3": "1", "hand[cows]": "0", "(C + h) / 2": "3/2",
		"fare[total + 1]": "the index of fare[4] is out of range\n    fare[total + 1]\n               ^",
		"cows or fare[0]": "the index of fare[0] is out of range",
		"1 / hand[2]":     "a division by zero",
		"fare":            `"fare" is a list`,
		"cows[1]":         `"cows" is one number`,
		"totl":            "unknown name \"totl\"\n    totl\n    ^\n  hint: did you mean \"total\"?",
		"max(cows)":       "max takes two or more numbers",
		"":                "the formula ends too soon",
	} {
		e, err := p.ParseExpression(text, "boat")
		got := fmt.Sprint(err)
		if err == nil {
			value, err := e.Value(party, nil, 1)
			if got = fmt.Sprint(err); err == nil {
				got = value.RatString()
			}
		}
		if got != want && (len(want) < 5 || !strings.HasPrefix(got, want)) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestARuleWritesANameAsOneWord(t *testing.T) {
	p, err := puzzle.Parse("p", []byte("{cast: {miners: 1, claim jumpers: 2}, boat: 2, rules: [forbid: 0 < miners < claim_jumpers]}"))
	testtool.OK(t, err)
	if fault := p.JudgeState(p.Start()); fault == nil || fault.Kind != puzzle.BrokenRule {
		t.Errorf("one miner with two claim jumpers: got %+v, want the rule broken", fault)
	}
}
