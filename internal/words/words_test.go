package words

import "testing"

func TestWording(t *testing.T) {
	seen := Phrase{"seen", "one state of {all}|{n} states of {all}"}
	for _, c := range [][2]string{
		{English.Say(seen, 1, 20), "one state of 20"},
		{English.Say(seen, 1200, "{n}"), "1,200 states of {n}"},
		{English.Count(1, "wolf", "wolves"), "1 wolf"},
		{English.Count(1_000_002, "wolf", "wolves"), "1,000,002 wolves"},
		{English.And(), ""},
		{English.And("a"), "a"},
		{English.And("a", "b", "c"), "a, b and c"},
		{English.Or("a", "b"), "a or b"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestKeysAreDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range Phrases() {
		if seen[p.Key] {
			t.Errorf("the key %q is declared twice", p.Key)
		}
		seen[p.Key] = true
	}
}
