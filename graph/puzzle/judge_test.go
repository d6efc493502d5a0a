package puzzle_test

import (
	"fmt"
	"slices"
	"testing"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
)

const ferry = `
cast:
  pilots: {count: 3, weight: 1}
  cats: {count: 3, weight: 1}
  ox: {weight: 5}
  hen: {weight: 1, start: island}
boat: {seats: 3, min: 2, weight: 6, rowers: pilots, name: ferry}
places: [left, island, right]
routes: [[left, island], [island, right]]
rules:
  - {forbid: cats > pilots, where: boat, because: the cats take over}
  - {forbid: ox and not pilots, where: land}
  - {forbid: hen and cats, because: the cat eats the hen}`

func verdict(p *puzzle.Puzzle, f *puzzle.Fault) string {
	if f == nil {
		return "legal"
	}
	n := notation.New(p, notation.Options{})
	return fmt.Sprintf("%s, %s: %s", n.Where(f.Place), n.Party(f.Party), n.Because(f))
}

func TestJudgeCrossing(t *testing.T) {
	p := testpuzzle.Load(t, ferry)
	for _, test := range []struct {
		from, to int
		load     puzzle.Party
		kind     puzzle.FaultKind
		want     string
	}{
		{0, 1, puzzle.Party{1, 0, 1, 0}, 0, "legal"},
		{0, 7, puzzle.Party{2, 0, 0, 0}, puzzle.Malformed, "in the ferry, : the crossing doesn't fit the puzzle's cast and places"},
		{0, 1, puzzle.Party{3, -1, 0, 0}, puzzle.Malformed, "in the ferry, : the crossing doesn't fit the puzzle's cast and places"},
		{1, 0, puzzle.Party{0, 0, 0, 1}, puzzle.BoatElsewhere, "on the island, H: the ferry is on the left bank"},
		{0, 2, puzzle.Party{2, 0, 0, 0}, puzzle.NoRoute, "in the ferry, PP: no route joins left to right"},
		{0, 1, puzzle.Party{1, 0, 0, 1}, puzzle.Absent, "on the left bank, PPPCCCO: hen is not there"},
		{0, 1, puzzle.Party{4, 0, 0, 0}, puzzle.Absent, "on the left bank, PPPCCCO: there are only 3 pilots"},
		{0, 1, puzzle.Party{2, 2, 0, 0}, puzzle.TooMany, "in the ferry, PPCC: the ferry takes at most 3, not 4"},
		{0, 1, puzzle.Party{1, 0, 0, 0}, puzzle.TooFew, "in the ferry, P: the ferry needs at least 2, not 1"},
		{0, 1, puzzle.Party{2, 0, 1, 0}, puzzle.TooHeavy, "in the ferry, PPO: the ferry bears at most 6, not 7"},
		{0, 1, puzzle.Party{0, 2, 0, 0}, puzzle.NoRower, "in the ferry, CC: nobody aboard can row"},
		{0, 1, puzzle.Party{1, 2, 0, 0}, puzzle.BrokenRule, "in the ferry, PCC: the cats take over"},
		{0, 1, puzzle.Party{3, 0, 0, 0}, puzzle.BrokenRule, `on the left bank, CCCO: "ox and not pilots" is forbidden`},
		{0, 1, puzzle.Party{1, 1, 0, 0}, puzzle.BrokenRule, "on the island, PCH: the cat eats the hen"},
	} {
		fault := p.JudgeCrossing(p.Start(), puzzle.Crossing{From: test.from, To: test.to, Load: test.load})
		expect(t, fmt.Sprint(test.load), verdict(p, fault), test.want)
		if fault != nil {
			expect(t, test.want, fault.Kind, test.kind)
		}
	}
}

func TestJudgeState(t *testing.T) {
	p := testpuzzle.Load(t, ferry)
	for want, change := range map[string]func(*puzzle.State){
		"legal": func(*puzzle.State) {},
		"on the island, H: nobody with the ferry can row":                        func(s *puzzle.State) { s.Boat = 1 },
		"on the island, CH: the cat eats the hen":                                func(s *puzzle.State) { s.At[0][1], s.At[1][1] = 2, 1 },
		"on the left bank, : the count of cats doesn't add up to 3":              func(s *puzzle.State) { s.At[0][1], s.At[2][1] = 4, -1 },
		"on the left bank, : the state doesn't fit the puzzle's cast and places": func(s *puzzle.State) { s.At = s.At[1:] },
	} {
		s := p.Start()
		change(&s)
		expect(t, "verdict", verdict(p, p.JudgeState(s)), want)
	}
}

func TestAFaultNamesItsIndex(t *testing.T) {
	p := testpuzzle.Load(t, couples)
	fault := p.JudgeCrossing(p.Start(), puzzle.Crossing{To: 1, Load: puzzle.Party{1, 0, 0, 0, 0, 1}})
	expect(t, "verdict", verdict(p, fault), "in the boat, H1 W3: wife 3 of 3 is exposed")
	expect(t, "index", fault.Index, 3)
	expect(t, "evidence", fmt.Sprint(notation.New(p, notation.Options{}).Evidence(fault.Rule, fault.Party, nil)), "[wife = 1 (W3) husband = 1 (H1)]")
}

func TestCandidatesAreTheLoadsThatOnlyARuleCanFault(t *testing.T) {
	for seed := range uint64(400) {
		p := testpuzzle.Load(t, string(randpuzzle.Source(seed)))
		s := p.Start()
		for step := range 4 {
			var got, want []string
			candidates := slices.Collect(p.Candidates(s))
			for _, c := range candidates {
				got = append(got, fmt.Sprint(c))
			}
			for load := range parties(s.At[s.Boat]) {
				for to := range p.Places {
					c := puzzle.Crossing{From: s.Boat, To: to, Load: load, Cost: p.Cost(load, nil)}
					if fault := p.JudgeCrossing(s, c); fault == nil || fault.Kind == puzzle.BrokenRule {
						want = append(want, fmt.Sprint(c))
					}
				}
			}
			slices.Sort(got)
			if slices.Sort(want); !slices.Equal(got, want) {
				t.Fatalf("seed %d, from %v:\n got %v\nwant %v", seed, s, got, want)
			}
			if len(candidates) > 0 {
				s.Make(candidates[(int(seed)+step)%len(candidates)])
			}
		}
	}
}

// Each of these has astronomically many loads that the boat can't take.
func TestCandidatesFollowNoDeadEnds(t *testing.T) {
	for src, want := range map[string]int{
		"cast: {a: {each: 80}}\nboat: {seats: 80, min: 79}":                                81,
		"cast: {a: {each: 80}, b: 0}\nboat: {seats: 40, rowers: b}":                        0,
		"cast: {a: {each: 80, weight: 1}, b: {weight: 40}}\nboat: {weight: 40, rowers: b}": 1,
		"cast: {a: {weight: 1..80}}\nboat: {weight: 820, min: 40}":                         1,
		"cast: {a: 500000000, b: 500000000}\nboat: {seats: any, min: 999999999}":           3,
	} {
		p := testpuzzle.Load(t, src)
		expect(t, src, len(slices.Collect(p.Candidates(p.Start()))), want)
	}
}

func BenchmarkJudgeCandidates(b *testing.B) {
	p := testpuzzle.Load(b, couples, "couples=10", "boat=4")
	s := p.Start()
	for b.Loop() {
		for c := range p.Candidates(s) {
			p.JudgeCrossing(s, c)
		}
	}
}

func BenchmarkWith(b *testing.B) {
	p := testpuzzle.Load(b, couples)
	for b.Loop() {
		if _, err := p.With("couples=10", "boat=4"); err != nil {
			b.Fatal(err)
		}
	}
}
