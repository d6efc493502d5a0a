package notation_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"rivercross/examples"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
)

func scatter(p *puzzle.Puzzle, random *rand.Rand) puzzle.State {
	s := p.Start()
	s.Boat = random.IntN(len(s.At))
	for _, m := range p.Memories {
		for i := range m.Start {
			s.Memory[m.Slot(i+1)] = random.IntN(m.Max + 1)
		}
	}
	for _, party := range s.At {
		clear(party)
	}
	for group, g := range p.Groups {
		for range g.Count {
			s.At[random.IntN(len(s.At))][group]++
		}
	}
	return s
}

func TestAllThatIsWrittenIsReadBack(t *testing.T) {
	var puzzles []*puzzle.Puzzle
	for _, name := range examples.Names() {
		puzzles = append(puzzles, testpuzzle.Load(t, name))
	}
	for seed := range uint64(150) {
		puzzles = append(puzzles, testpuzzle.Load(t, string(randpuzzle.Source(seed))), testpuzzle.Load(t, string(randpuzzle.Extended(seed))))
	}
	for _, cast := range []string{"bags: {count: 2, symbol: 8}, p1: {each: 3}", "狼: 1, 山羊: 2, éléphant: 1", "a: {each: 12}, b: 40",
		"hobbits: 5, orcs: 12", "goat: 1, ox: 1, gox: {symbol: X}", "walker: {each: 3, time: [1, 1, 2.5]}"} {
		puzzles = append(puzzles, testpuzzle.Load(t, "boat: 2\ncast: {"+cast+"}"))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range puzzles {
		symbols, short := notation.New(p, notation.Options{}), notation.New(p, notation.Options{Short: true})
		for range 20 {
			s := scatter(p, random)
			for _, writer := range []*notation.Notation{symbols, short, short.Brief()} {
				readBack(t, writer, symbols, s)
				readBack(t, writer, short, s)
			}
		}
	}
}

func readBack(t *testing.T, writer, reader *notation.Notation, s puzzle.State) {
	t.Helper()
	title := writer.Puzzle().Title
	for _, text := range []string{writer.State(s), "[" + writer.State(s) + "]", string(writer.AppendState(nil, s, " / ")), writer.Tuple(s), "(" + writer.Tuple(s) + ")"} {
		if got, ok := reader.ReadState(text); !ok || !got.Equal(s) {
			t.Fatalf("%s: the state %v is written %q and read as %v", title, s, text, got)
		}
	}
	for _, party := range s.At {
		if got, ok := reader.ReadParty(writer.Party(party)); !ok || !slices.Equal(got, party) {
			t.Fatalf("%s: the party %v is written %q and read as %v", title, party, writer.Party(party), got)
		}
		if got, ok := reader.ReadLoad(writer.Load(party)); !ok || !slices.Equal(got, party) {
			t.Fatalf("%s: the load %v is written %q and read as %v", title, party, writer.Load(party), got)
		}
	}
}

func TestNearMissesAreNotRead(t *testing.T) {
	n := notation.New(testpuzzle.Load(t, "missionaries"), notation.Options{})
	for _, text := range []string{"", "()", "MMM CCC | -", "MMM CCC * | *", "MM CCC * | -", "MMM CCC * | - | -", "MMM CCX * | -",
		"4,3,L", "3,3", "3,3,X", "3,-1,L", "3,3,1", "99999999999999999999M * | -"} {
		if s, ok := n.ReadState(text); ok {
			t.Errorf("%q is read as %v", text, s)
		}
	}
}

func TestShortNames(t *testing.T) {
	for _, c := range []struct {
		puzzle      string
		load        puzzle.Party
		short, long string
	}{
		{"jealous-husbands", puzzle.Party{1, 0, 0, 1, 0, 0}, "Aa", "H1 W1"},
		{"wolf-goat-cabbage", puzzle.Party{1, 0, 0, 0}, "alone", "F"},
		{"wolf-goat-cabbage", puzzle.Party{1, 0, 1, 0}, "goat", "FG"},
		{"bridge", puzzle.Party{1, 0, 0, 1}, "1\u00a0\u00a010", "W1 W4"},
		{"missionaries", puzzle.Party{0, 0}, "empty", ""},
	} {
		p := testpuzzle.Load(t, c.puzzle)
		short, long := notation.New(p, notation.Options{Short: true}).Load(c.load), notation.New(p, notation.Options{}).Load(c.load)
		if short != c.short || long != c.long {
			t.Errorf("%s: got %q and %q, want %q and %q", c.puzzle, short, long, c.short, c.long)
		}
	}
	for cast, want := range map[string]string{
		"vets: 2, wolf: 1": "2V W", "vet: 1, wolf: 1": "VW", "vets: 2, cat: 1": "VVC",
		"rat: {symbol: r}, nun: {symbol: n}, man: {symbol: m}": "r n m",
	} {
		p := testpuzzle.Load(t, "boat: 2\ncast: {"+cast+"}")
		if got := notation.New(p, notation.Options{Short: true}).Party(p.Start().At[0]); got != want {
			t.Errorf("%s: got %q, want %q", cast, got, want)
		}
	}
}
