package puzzle_test

import (
	"slices"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func TestBuiltInTitlesShowEachChange(t *testing.T) {
	for command, want := range map[string]string{
		"missionaries n=4 margin=-1":        "4 missionaries, 4 cannibals, boat for 2 (margin = -1)",
		"missionaries n=4 M=3 margin=0":     "3 missionaries, 4 cannibals, boat for 2",
		"werewolf werewolf=2":               "6 villagers and 2 werewolves",
		"werewolf werewolf=1 boat=2":        "6 villagers and a werewolf",
		"werewolf boat=any":                 "6 villagers and a werewolf (boat for any number)",
		"wolf-goat-cabbage goat=2 boat=3":   "Farmer, wolf, 2 goats and cabbage (boat for 3)",
		"wolf-goat-cabbage goat=0":          "Farmer, wolf and cabbage",
		"jealous-husbands husband=4 wife=4": "4 husbands and 4 wives",
		"heavy-family man=2":                "Two heavy parents and 2 children, but with 2 men",
		"soldiers home=right boat=2":        "25 soldiers borrow a boat from 2 boys (home = right; boat for 2)",
		"bridge times=1,2,3 walker=3":       "Bridge and torch (1, 2, 3), 2 at a time",
	} {
		expect(t, command, testpuzzle.Load(t, command).Title, want)
	}
}

func TestOwnTitlesShowEachChange(t *testing.T) {
	const hikers = "\nparams: {n: 3, times: 1..n}\ncast: {hiker: {time: times}, dogs: {count: n, time: 1}}\nboat: 2"
	for _, c := range []struct{ title, settings, want string }{
		{"Week 3", "n=3 boat=2 dogs=3", "Week 3"},
		{"Week 3", "n=4", "Week 3 (n = 4)"},
		{"Week 3", "n=4 dogs=3", "Week 3, but with 3 dogs (n = 4)"},
		{"{dogs} dogs", "n=4", "4 dogs (n = 4)"},
		{"{dogs} dogs, {times}", "n=2", "2 dogs, 1, 2"},
		{"{2*n} in all", "n=4 dogs=4", "8 in all"},
		{"{n} hikers", "times=1,5", "2 hikers and 3 dogs (times = 1, 5)"},
		{"From {times[1]}", "times=1,5", "From 1 (times = 1, 5)"},
		{"Three dogs", "n=4", "4 hikers and 4 dogs (n = 4)"},
		{"Three hikers", "times=1,5", "2 hikers and 3 dogs (times = 1, 5)"},
		{"Three hikers", "times=1,5,6", "Three hikers (times = 1, 5, 6)"},
		{"", "boat=3", "3 hikers and 3 dogs (boat for 3)"},
	} {
		p, err := testpuzzle.Load(t, "title: '"+c.title+"'"+hikers).With(strings.Fields(c.settings)...)
		testtool.OK(t, err)
		expect(t, c.title+" with "+c.settings, p.Title, c.want)
	}
}

func TestEditsShowInTheTitle(t *testing.T) {
	p, err := testpuzzle.Load(t, "title: Farm\n"+farm).WithoutRule(0).WithIsland()
	testtool.OK(t, err)
	expect(t, "title", p.Title, "Farm (without rule 1) (with an island)")
}

func TestAPuzzleInAnotherLanguage(t *testing.T) {
	for language, want := range map[string][]string{
		"de": {"{title: Fluss, cast: {Schafe: 2, Hirte: 1}, boat: 2}", "Fluss (Boot für 3)", "links", "Schafe", "Hirte"},
		"fr": {"{title: Rivière, cast: {chevaux: 2, agneau: 1}, boat: 2}", "Rivière (barque pour 3)", "gauche", "cheval", "agneaux"},
		"es": {"{title: Río, cast: {caníbales: 2, pastor: 1}, boat: 2}", "Río (barca para 3)", "izquierda", "caníbal", "pastores"},
	} {
		p, err := puzzle.Parse("p", []byte(want[0]), "boat=3")
		if err == nil {
			p, err = p.InLanguage(language, nil)
		}
		testtool.OK(t, err)
		if got := []string{p.Title, p.Places[0], p.Cast[0].Singular, p.Cast[1].Plural}; !slices.Equal(got, want[1:]) {
			t.Errorf("%s: got %q, want %q", language, got, want[1:])
		}
	}
}
