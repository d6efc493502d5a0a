package puzzle_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
)

// parties yields every party that can be drawn from those present.
func parties(present puzzle.Party) iter.Seq[puzzle.Party] {
	return func(yield func(puzzle.Party) bool) {
		party := make(puzzle.Party, len(present))
		for yield(slices.Clone(party)) {
			group := 0
			for ; group < len(party) && party[group] == present[group]; group++ {
				party[group] = 0
			}
			if group == len(party) {
				return
			}
			party[group]++
		}
	}
}

func TestWhatRulesMean(t *testing.T) {
	const src = `
params: {k: 2, most: [1, 3, 2]}
cast:
  h: {each: 3, weight: 0.1}
  w: {weight: [0.2, 1, 2]}
  dogs: {count: 3, weight: 0.1}
boat: 9
rules: {where: boat, forbid: %q}`
	type party struct {
		h, w                     []int
		dogs, hs, total, tenthsW int
	}
	someI := func(holds func(p party, i int) bool) func(party) bool {
		return func(p party) bool {
			return slices.ContainsFunc([]int{0, 1, 2}, func(i int) bool { return holds(p, i) })
		}
	}
	for forbid, breaks := range map[string]func(party) bool{
		"dogs":                         func(p party) bool { return p.dogs > 0 },
		"dogs - h":                     func(p party) bool { return p.dogs > p.hs },
		"0 < h < dogs + k":             func(p party) bool { return p.hs > 0 && p.hs < p.dogs+2 },
		"total == k or w[2] and !h[k]": func(p party) bool { return p.total == 2 || p.w[1] > p.h[1] },
		"weight > 0.1 + 0.2":           func(p party) bool { return p.tenthsW > 3 },
		"weight / 3 >= 0.1 * total":    func(p party) bool { return p.tenthsW >= 3*p.total },
		"h > total / 2":                func(p party) bool { return 2*p.hs > p.total },
		"k > 5 or dogs == 1.5":         func(party) bool { return false },
		"w[i] and h and not h[i]":      someI(func(p party, i int) bool { return p.w[i] > p.h[i] && p.hs > 0 }),
		"w[i] and h > h[i]":            someI(func(p party, i int) bool { return p.w[i] > 0 && p.hs > p.h[i] }),
		"w[i] + w[1] == 2":             someI(func(p party, i int) bool { return p.w[i]+p.w[0] == 2 }),
		"h[i] and dogs > most[i]":      someI(func(p party, i int) bool { return p.h[i] > 0 && p.dogs > []int{1, 3, 2}[i] }),
		"h[i] and dogs == i":           someI(func(p party, i int) bool { return p.h[i] > 0 && p.dogs == i+1 }),
		"h[i] and not w[i + 1]":        someI(func(p party, i int) bool { return p.h[i] > 0 && (i == 2 || p.w[i+1] == 0) }),
	} {
		p := testpuzzle.Load(t, fmt.Sprintf(src, forbid))
		for load := range parties(p.Start().At[0]) {
			q := party{h: load[:3], w: load[3:6], dogs: load[6], hs: load[:3].Size(), total: load.Size()}
			q.tenthsW = q.hs + q.dogs + 2*q.w[0] + 10*q.w[1] + 20*q.w[2]
			fault := p.JudgeCrossing(p.Start(), puzzle.Crossing{To: 1, Load: load})
			if q.total > 0 && (fault != nil) != breaks(q) {
				t.Errorf("%s: %v has the fault %v", forbid, load, fault)
				break
			}
		}
	}
}

const couples = `params: {couples: 3}
cast: {husband: {each: couples}, wife: {each: couples}}
boat: 2
rules:
  - forbid: wife[i] and husband and not husband[i]
    because: "wife {i} of {couples} is exposed"`

func TestCasesShareACondition(t *testing.T) {
	cases := testpuzzle.Load(t, couples, "couples=1000").Rules[0].Cases
	expect(t, "cases", len(cases), 1000)
	expect(t, "shared", &cases[0].Forbid.Parts[0], &cases[999].Forbid.Parts[0])
	expect(t, "cases of no couples", len(testpuzzle.Load(t, couples, "couples=0").Rules[0].Cases), 0)
}
