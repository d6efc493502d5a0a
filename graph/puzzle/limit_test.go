package puzzle_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
)

// numbered joins so many copies of format, each with its own number for %d.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(format, "%d", fmt.Sprint(i)))
	}
	return text.String()
}

func aliasBomb() string {
	src := "params:\n  a0: &a0 [1, 1]\n"
	for i := range 60 {
		src += fmt.Sprintf("  a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return src
}

func TestLimits(t *testing.T) {
	const base = "cast: {a: 2, f: {each: 9000}}\nboat: 2\n"
	const walkers = "params: {times: [1]}\ncast: {walker: {time: times}}\nboat: 2"
	forbid := func(rule string) string { return base + "rules:\n- forbid: " + rule }
	for name, test := range map[string]struct{ src, setting, what string }{
		"size":            {src: base + strings.Repeat("#", puzzle.MaxFileSize), what: "bytes"},
		"YAML brackets":   {src: "cast: " + strings.Repeat("[", 200_000), what: "nested"},
		"rule brackets":   {src: forbid(strings.Repeat("(", 200_000) + "a" + strings.Repeat(")", 200_000)), what: "nested"},
		"many nots":       {src: forbid(strings.Repeat("not ", 20_000) + "a"), what: "nested"},
		"long rule":       {src: forbid(strings.Repeat("a+", 200_000) + "a"), what: "words and signs"},
		"rule for each i": {src: forbid("f[i] > i" + strings.Repeat("+a", 500)), what: "steps"},
		"many cases":      {src: base + "rules:\n" + strings.Repeat("- forbid: f[i]\n", 1000), what: "steps"},
		"large factor":    {src: forbid("a * 1e18 > f"), what: "sums in a rule"},
		"growing number":  {src: forbid("a > 1e50" + strings.Repeat("*1e50", 1000)), what: "digits"},
		"alias bomb":      {src: aliasBomb(), what: "aliases"},
		"alias loop":      {src: "cast: &a [*a]", what: "aliases"},
		"list bomb":       {src: base + "params:\n" + numbered(1000, "  p%d: 1..9000\n"), what: "steps"},
		"text bomb":       {src: base + "params: {p: [5, 1..9000]}\ntitle: '" + strings.Repeat("{p}", 3000) + "'", what: "characters in a text"},
		"reason bomb":     {src: base + "params: {p: [5, 1..1500]}\nrules:\n" + strings.Repeat("- {forbid: 'f[i]', because: '{i} {p}'}\n", 50), what: "steps"},
		"names":           {src: "boat: 2\ncast:\n" + numbered(1001, "  a%d:\n"), what: "names in the cast"},
		"long name":       {src: "boat: 2\ncast: {" + strings.Repeat("a", 101) + ": 1}", what: "characters in a name"},
		"places":          {src: base + "places:\n" + numbered(65, "- p%d\n"), what: "places"},
		"rules":           {src: base + "rules:\n" + strings.Repeat("- forbid: a\n", 10_001), what: "rules"},
		"20 digits":       {src: "boat: 2\ncast: {a: 12345678901234567890}", what: "members"},
		"sum of counts":   {src: "boat: 2\ncast: {a: 600000000, b: 600000000}", what: "members"},
		"sum of weights":  {src: "boat: 2\ncast: {a: {count: 1e9, weight: 1e11}}", what: "weight of the whole cast"},
		"range in a file": {src: "boat: 2\ncast: {a: {time: 1..1000000000}}", what: "items in a list"},
		"range":           {src: walkers, setting: "times=1..1000000000", what: "items in a list"},
		"time":            {src: walkers, setting: "times=1e10", what: "for a time"},
		"couples":         {src: couples, setting: "couples=1000000000", what: "members in families"},
		"20-digit count":  {src: base, setting: "a=99999999999999999999", what: "for a number"},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && test.what == "steps" {
				t.Skip("using up the budget is slow under the race detector")
			}
			_, err := puzzle.Read("p.yaml", strings.NewReader(test.src), strings.Fields(test.setting)...)
			if limit, ok := errors.AsType[*puzzle.LimitError](err); !ok || !strings.Contains(limit.What, test.what) {
				t.Fatalf("got %.500v, want a limit on %s", err, test.what)
			}
			if len(err.Error()) > 2000 {
				t.Errorf("the message is long: %.3000v", err)
			}
		})
	}
}
