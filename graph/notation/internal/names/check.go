package names

import (
	"context"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"rivercross/graph/internal/template"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

const (
	reportEvery     = 1 << 14
	maxCheckedLoads = 1_000_000
)

// Check refuses a template that does not fit the puzzle, or that gives the same
// text to two loads that the boat can take, or to two of so many states.
func (n *Notation) Check(ctx context.Context, states int, stateInto func(i int, s *puzzle.State)) error {
	for _, t := range []*template.Template{n.p.Notation, n.p.LoadNotation} {
		if t != nil && t.Misfit != nil {
			return t.Misfit
		}
	}
	if n.load != nil && !n.saysAll(n.load, 1) {
		if err := n.checkLoads(ctx); err != nil {
			return err
		}
	}
	if n.state == nil || n.saysAll(n.state, len(n.p.Places)-1) && n.forgotten() == "" {
		return nil
	}
	return n.checkStates(ctx, states, stateInto)
}

// saysAll reports whether a template plainly tells everything apart: its fields
// can't run together, and it counts every group at so many places.
func (n *Notation) saysAll(t *template.Template, places int) bool {
	counted := make([]map[int]bool, len(n.p.Groups))
	boat := t == n.load
	for i, f := range t.Fields {
		runsOn := i+1 < len(t.Fields) && (t.Fields[i+1].Before == "" || startsWithDigit(t.Fields[i+1].Before))
		switch {
		case f.Kind == template.Boat && prefixFree(n.wordsOf(&f)):
			boat = true
		case f.Kind == template.Memory && !runsOn:
		case f.Kind != template.Count || runsOn:
			return false
		case f.End == f.First+1 && counted[f.First] == nil:
			counted[f.First] = map[int]bool{f.Place: true}
		case f.End == f.First+1:
			counted[f.First][f.Place] = true
		}
	}
	return boat && !slices.ContainsFunc(counted, func(at map[int]bool) bool { return len(at) < places })
}

// forgotten names a remembered value that the state's template leaves out, if any.
func (n *Notation) forgotten() string {
	for slot, name := range n.p.MemoryNames() {
		if !slices.ContainsFunc(n.state.Fields, func(f template.Field) bool { return f.Kind == template.Memory && f.First == slot }) {
			return name
		}
	}
	return ""
}

func prefixFree(words []string) bool {
	sorted := slices.Sorted(slices.Values(words))
	for i := 1; i < len(sorted); i++ {
		if strings.HasPrefix(sorted[i], sorted[i-1]) {
			return false
		}
	}
	return true
}

// checkStates keeps a hash of each text, and goes back for the texts of equal hashes.
func (n *Notation) checkStates(ctx context.Context, states int, stateInto func(int, *puzzle.State)) error {
	seed, s := maphash.MakeSeed(), n.p.EmptyState()
	var text []byte
	hash := func(i int) uint64 {
		stateInto(i, &s)
		text = n.fill(text[:0], n.state, s)
		return maphash.Bytes(seed, text)
	}
	hashes := make([]uint64, states)
	for i := range hashes {
		if hashes[i] = hash(i); (i+1)%reportEvery == 0 {
			if err := progress.Report(ctx, "checking the notation", i, states); err != nil {
				return err
			}
		}
	}
	slices.Sort(hashes)
	first := map[string]puzzle.State{}
	for i := range states {
		at, _ := slices.BinarySearch(hashes, hash(i))
		if at+1 == states || hashes[at+1] != hashes[at] {
			continue
		}
		if other, ok := first[string(text)]; ok {
			plain := *n
			plain.state = nil
			return clash(n.state, "--notation", "states", plain.Inline(other), plain.Inline(s), string(text), n.cure(n.state, other, s))
		}
		first[string(text)] = s.Clone()
	}
	return nil
}

func (n *Notation) checkLoads(ctx context.Context) error {
	first := map[string]puzzle.Party{}
	jetty := n.p.EmptyState()
	for jetty.Boat = range jetty.At {
		if len(n.p.Neighbours(jetty.Boat)) > 0 {
			break
		}
	}
	jetty.At[jetty.Boat] = n.p.Everyone()
	for c := range n.p.Candidates(jetty) {
		text := n.Load(c.Load)
		if other, ok := first[text]; ok && !slices.Equal(other, c.Load) {
			cure := n.cure(n.load, puzzle.State{At: []puzzle.Party{other}}, puzzle.State{At: []puzzle.Party{c.Load}})
			return clash(n.load, "--load-notation", "loads", "["+n.Words(other)+"]", "["+n.Words(c.Load)+"]", text, cure)
		}
		if first[text] = slices.Clone(c.Load); len(first) > maxCheckedLoads {
			return &puzzle.LimitError{What: "loads to tell apart", Limit: maxCheckedLoads, WayOut: "count every name in the load notation, with commas between"}
		}
		if len(first)%reportEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func clash(t *template.Template, flag, things, first, second, text, cure string) error {
	return puzzle.Errors{{
		Message: fmt.Sprintf("the notation %q gives two %s the same text: %s and %s are both %q", t.Text, things, first, second, text),
		Hint:    cure,
		Flag:    flag,
	}}
}

// cure says what would tell apart two states that t writes alike.
func (n *Notation) cure(t *template.Template, a, b puzzle.State) string {
	for _, f := range t.Fields {
		alone := &template.Template{Fields: []template.Field{f}}
		if !slices.Equal(n.fill(nil, alone, a), n.fill(nil, alone, b)) {
			return "its parts run together; put a comma or a space after {" + f.Name + "}"
		}
	}
	for place := range a.At {
		for group, g := range n.p.Groups {
			if a.At[place][group] != b.At[place][group] && place == 0 {
				return "add {" + g.Name + "}"
			} else if a.At[place][group] != b.At[place][group] {
				return "add {" + g.Name + "." + n.p.Places[place] + "}"
			}
		}
	}
	if a.Boat == b.Boat {
		return "add {" + n.forgotten() + "}"
	}
	return "say where the " + n.p.Boat.Name + " is, with {boat}"
}
