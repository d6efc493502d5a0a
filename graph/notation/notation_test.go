package notation_test

import (
	"strings"
	"testing"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
)

func symbolsOf(t *testing.T, spec string) (*puzzle.Puzzle, *notation.Notation) {
	t.Helper()
	p := testpuzzle.Load(t, spec)
	return p, notation.New(p, notation.Options{})
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestSymbolsAndWords(t *testing.T) {
	for cast, want := range map[string]string{
		"missionaries: 2, cannibals: 1":      "MMC: 2 missionaries and cannibals",
		"missionaries: 12, cannibals: 3":     "12M 3C: 12 missionaries and 3 cannibals",
		"farmer: 1, wolf: 1, goat: 1":        "FWG: farmer, wolf and goat",
		"farmer: 1, father: 1, fox: 1":       "Far Fat Fo: farmer, father and fox",
		"son: 1, sons: 2":                    "Son 2Sons: son and 2 sons",
		"wife: {each: 2}, wolf: {symbol: W}": "Wi1 Wi2 W: wife 1, wife 2 and wolf",
		"ape: 1, APE: 1":                     "ape APE: ape and APE",
		"a b: 1, a-b: 1":                     "Ab Abb: a b and a-b",
		"M: {symbol: X}, mice: 2":            "X 2Mi: M and 2 mice",
		"p1: {each: 1}, p11: 1, 5 kg: 1":     "P1_1 P11 N: p1 1, p11 and 5 kg",
		"w: {each: 1}, w1: 1":                "W1 W1x: w 1 and w1",
		"bags: {count: 2, symbol: 8}":        "2×8: 2 bags",
		"goat: 1, ox: 1, go: {symbol: X}":    "GOX: goat, ox and go",
		"goat: 1, ox: 1, gox: {symbol: X}":   "G O X: goat, ox and gox",
		"狼: 1, 山羊: 2, éléphant: 1":           "狼山山É: 狼, 2 山羊 and éléphant",
		"ghosts: 0":                          ": nobody",
	} {
		p, n := symbolsOf(t, "boat: 2\ncast: {"+cast+"}")
		everyone := p.Start().At[0]
		expect(t, cast, n.Party(everyone)+": "+n.Words(everyone), want)
	}
}

func TestStates(t *testing.T) {
	p, n := symbolsOf(t, "cast: {missionaries: 3, cannibals: 3}\nboat: 2")
	s := p.Start().After(puzzle.Crossing{To: 1, Load: puzzle.Party{0, 2}})
	expect(t, "label", n.State(s), "MMM C | CC *")
	expect(t, "tuple", n.Tuple(s), "3,1,R")

	p, n = symbolsOf(t, "cast: {a: 9, b: {start: lake}}\nboat: {seats: 2, start: lake}\nplaces: [left, lake, right]")
	expect(t, "label", n.State(p.Start()), "9A | B * | -")
	expect(t, "tuple", n.Tuple(p.Start()), "9,0/0,1,lake")
}

func TestPhrases(t *testing.T) {
	p, n := symbolsOf(t, "cast: {a: {time: 1}}\nunit: minutes\nboat: {seats: 2, name: torch}\nplaces: [left, east shore, floor 2, 3, Paris]")
	var phrases []string
	for place := puzzle.InBoat; place < len(p.Places); place++ {
		phrases = append(phrases, n.Where(place))
	}
	expect(t, "places", strings.Join(phrases, "; "), "with the torch; on the left bank; on the east shore; on floor 2; at place 3; at Paris")
	expect(t, "time", p.Quantity(puzzle.One)+", "+n.Quantity(puzzle.One*5/2), "1 minute, 2.5 minutes")
	p, n = symbolsOf(t, "missionaries")
	expect(t, "count", p.Quantity(puzzle.One)+", "+n.Quantity(11*puzzle.One), "1 crossing, 11 crossings")
	_, n = symbolsOf(t, "cast: {a: {count: 2, weight: 0.7}}\nboat: 2\nrules: {forbid: weight > 2 * total or a > total}")
	expect(t, "evidence", strings.Join(n.Evidence(0, puzzle.Party{2}, nil), ", "), "weight = 1.4, total = 2, a = 2")
}

func TestKeys(t *testing.T) {
	key := func(spec string) string {
		return strings.ReplaceAll(notation.New(testpuzzle.Load(t, spec), notation.Options{Short: true}).Key(), "\u00a0", " ")
	}
	expect(t, "pairs", key("jealous-husbands"), "A = husband 1, a = wife 1, and so on")
	expect(t, "times", key("bridge"), "Each walker is shown by its time.")
	expect(t, "weights", key("cast: {cats: {count: 2, weight: 3}, ox: {each: 2, weight: [4, 5]}}\nboat: {weight: 9}"),
		"C = cat, O = ox; weights: cats 3; oxen O1, O2: 4, 5; limit 9")

	_, n := symbolsOf(t, "{cast: {M: 3, C: 3}, boat: 2, notation: '{M}{C}/{M.right}{boat:1/0}'}")
	expect(t, "template", strings.ReplaceAll(n.StateKey(), "\u00a0", " "),
		"state M C/M.right boat – M, C: how many on the left bank; M.right: how many on the right bank; boat: 1 = left, 0 = right")
}

func TestAppendStateDoesNotAllocate(t *testing.T) {
	for _, spec := range []string{"missionaries n=400", "jealous-husbands", "{cast: {M: 3}, boat: 2, notation: '{M},{boat}'}"} {
		p, n := symbolsOf(t, spec)
		s, room := p.Start(), make([]byte, 0, 100)
		if allocations := testing.AllocsPerRun(10, func() { n.AppendState(room, s, " / ") }); allocations > 0 {
			t.Errorf("%s: %v allocations", spec, allocations)
		}
	}
}
