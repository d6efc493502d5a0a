package puzzle_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
)

func FuzzParse(f *testing.F) {
	for _, file := range badFiles(f) {
		f.Add(file.Data)
	}
	for seed := range uint64(20) {
		f.Add(randpuzzle.Source(seed))
	}
	for _, src := range []string{farm, ferry, couples, tunable} {
		f.Add([]byte(src))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		p, err := puzzle.Parse("f.yaml", src)
		checkOutcome(t, p, err)
	})
}

func FuzzRule(f *testing.F) {
	for _, forbid := range []string{"w[i] and h and not h[i]", "weight > most[i] * k", "0 < dogs <= total / 2", "h[2*i-1] != w[most[i]]"} {
		f.Add(forbid, "{i}: {most[i] + k} dogs")
	}
	f.Fuzz(func(t *testing.T, forbid, because string) {
		rule, _ := json.Marshal(map[string]string{"forbid": forbid, "because": because})
		p, err := puzzle.Parse("f.yaml", append([]byte("params: {k: 2, most: [1, 3, 2], at: left}\nboat: 2\n"+
			"cast: {h: {each: 3, weight: 0.1}, w: {weight: most}, dogs: {count: 9e8, weight: 99}, e: {each: 0, weight: 1}}\nrules: "), rule...))
		checkOutcome(t, p, err)
	})
}

func FuzzSettings(f *testing.F) {
	for _, settings := range []string{"n=4 boat=3", "times=1..5,2.5 home=any", "Me=0 walker=2 N=1e3", "n=-1 =", "times=[9]"} {
		f.Add(settings)
	}
	base := testpuzzle.Load(f, tunable+"\ntitle: '{n} men, {times}'\nrules: {forbid: 'walker[i] and men > n * times[i]'}")
	f.Fuzz(func(t *testing.T, settings string) {
		p, err := base.With(strings.Split(settings, " ")...)
		checkOutcome(t, p, err)
	})
}

// checkOutcome wants either faults that can be shown, or a puzzle that can be used.
func checkOutcome(t *testing.T, p *puzzle.Puzzle, err error) {
	t.Helper()
	if err != nil {
		faults, _ := errors.AsType[puzzle.Errors](err)
		if text := err.Error(); p != nil || len(faults) == 0 || !utf8.ValidString(text) || strings.ContainsAny(text, "\x1b\r\x00") {
			t.Fatalf("got %v and %q", p, text)
		}
		return
	}
	n := notation.New(p, notation.Options{})
	s := p.Start()
	if fault := p.JudgeState(s); fault != nil && fault.Kind == puzzle.Malformed {
		t.Fatal(n.Reason(fault))
	}
	if text := p.AppendState(nil, s); !json.Valid(text) || p.Title == "" || !utf8.ValidString(p.Title+n.State(s)+n.Tuple(s)) {
		t.Fatalf("title %q, start %q", p.Title, text)
	}
	checkGroups(t, p)
	for i := range p.Rules {
		n.Evidence(i, s.At[0], s.Memory)
	}
	tried := 0
	for c := range p.Candidates(s) {
		if fault := p.JudgeCrossing(s, c); fault != nil && fault.Kind != puzzle.BrokenRule {
			t.Fatalf("candidate %s: %s", n.Words(c.Load), n.Reason(fault))
		}
		if tried++; tried == 10 {
			break
		}
	}
}

func checkGroups(t *testing.T, p *puzzle.Puzzle) {
	t.Helper()
	names, symbols := map[string]bool{}, map[string]bool{}
	for _, g := range p.Groups {
		if names[g.Name] || symbols[g.Symbol] || g.Symbol == "" || g.Count < 0 || g.Weight < 0 || g.Time <= 0 {
			t.Fatalf("bad or repeated group %+v", g)
		}
		names[g.Name], symbols[g.Symbol] = true, true
	}
	for _, e := range p.Cast {
		if e.Symbol != e.Name && names[e.Symbol] && !e.Family {
			t.Fatalf("the symbol of %+v is another's name", e)
		}
	}
}
