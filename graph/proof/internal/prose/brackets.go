package prose

import (
	"maps"
	"slices"
	"strings"
)

// aside reads what is in brackets: the load itself, more of it, its direction,
// or a remark.
func (ph *phrase) aside() error {
	end := closing(ph.rest)
	if end < 0 {
		return &mistake{"a bracket is not closed", "keep a crossing on one line"}
	}
	inside := ph.rest[1:end]
	ph.rest = ph.rest[end+1:]
	if len(inside) == 0 {
		ph.empty = true
		return nil
	}
	inner := ph.newPhrase(inside)
	adds := roleOf(inside[0]) == with || roleOf(inside[0]) == joiner
	switch numbers := strings.Split(strings.Join(inside, ""), ","); {
	case ph.p.Timed && ph.time == "" && len(ph.aboard) > 0 && len(inside) == 1 && strings.Trim(inside[0], "0123456789.") == "":
		ph.time = inside[0]
		return nil
	case !ph.onlyFamily() && len(numbers) == len(ph.p.Groups) && isDigits(strings.Join(numbers, "")) && len(numbers) > 1:
		return &mistake{"numbers alone could be a load or a bank", "write a load with names or symbols, as in 2" + ph.p.Cast[0].Symbol + ", or list states with the boat's place; " + ph.stateHint()}
	case nesting(inside) > 1 || slices.Contains(inside, "("):
		return ph.note(inside)
	}
	err := inner.read()
	if err == nil && (!adds || len(inner.aboard) > 0) {
		return ph.absorb(inner, adds)
	}
	if remarkErr := ph.note(inside); remarkErr == nil || err == nil || len(ph.aboard) > 0 || ph.verb != unknown {
		return remarkErr
	}
	return err // the brackets hold the load
}

func (ph *phrase) absorb(inner *phrase, adds bool) error {
	switch {
	case len(inner.aboard) == 0 || maps.Equal(inner.aboard, ph.aboard):
	case adds || len(ph.aboard) == 0:
		ph.listed = len(ph.aboard) == 0
		ph.board(inner.aboard)
	default:
		return ph.twoLoads("the brackets", ph.aboard, sum(ph.aboard, inner.aboard))
	}
	ph.back, ph.across, ph.empty = ph.back || inner.back, ph.across || inner.across, ph.empty || inner.empty
	ph.rower, ph.claims = ph.rower || inner.rower, append(ph.claims, inner.claims...)
	if inner.arrow != "" {
		ph.arrow = inner.arrow
	}
	return ph.heads(inner.from, inner.to)
}

func bracketStep(word string) int {
	switch word {
	case "(", "[":
		return 1
	case ")", "]":
		return -1
	}
	return 0
}

// closing finds the bracket that closes the one at the start of list, or -1.
func closing(list []string) int {
	depth := 0
	for i, word := range list {
		if depth += bracketStep(word); depth == 0 {
			return i
		}
	}
	return -1
}

// nesting is the depth of the deepest bracket.
func nesting(list []string) int {
	depth, deepest := 0, 0
	for _, word := range list {
		depth += bracketStep(word)
		deepest = max(deepest, depth)
	}
	return deepest
}
