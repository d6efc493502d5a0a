package answer

import (
	"cmp"
	"slices"

	"rivercross/graph/notation"
)

// A sense is a set of unusual ways to take a text, which change its words or its lines.
type sense int

const (
	relabelled  sense = 1 << iota // "C2" is the second cannibal, "walker 5" takes 5 minutes, and capitals are the second family
	wrapped                       // a long line with no full stop runs on in the next
	misspelt                      // a word that is nearly a name, as "canibal" and "cann" are, is that name
	uncommented                   // the plan is in a program's comments
)

// takes reports whether the text is taken in a sense, and notes that this matters.
func (l *lexicon) takes(s sense) bool {
	l.met |= s
	return l.sense&s != 0
}

var (
	theOther     = lazy(`whichever (?:one |item )?(?:wasn't|was not) taken(?: in step \d)?|the other (?:one|item)\b`)
	alternatives = lazy(`(?i)(?:either )?the (\w+) \(?or (?:the )?(\w+)\)?`)
)

// readAgainIfNeeded gives the usual reading, unless that is no solution and another is.
func readAgainIfNeeded(n *notation.Notation, text string) *reading {
	const longestProse = 64 << 10
	r := byEitherLabel(n, text, 0)
	for _, in := range []sense{wrapped, misspelt, ifElse(r.err != nil && len(r.plan) < 2, uncommented|misspelt, 0)} {
		if r.solves() || r.met&in == 0 || len(text) > longestProse {
			continue
		}
		if other := byEitherLabel(n, text, in); other.solves() && r.err != nil {
			return other
		} else if other.solves() {
			r.err = r.twoWays(other, "the text", "as it stands", "as a solution", hintLines)
		}
	}
	if r.err != nil && alternatives().MatchString(text) { // "the wolf or the cabbage", if each gives as good a solution
		both := alternatives().FindStringSubmatch(text)
		first := byEitherLabel(n, theOther().ReplaceAllString(alternatives().ReplaceAllString(text, "the $1"), "the "+both[2]), 0)
		second := byEitherLabel(n, theOther().ReplaceAllString(alternatives().ReplaceAllString(text, "the $2"), "the "+both[1]), 0)
		r = ifElse(first.solves() && second.solves() && first.spent == second.spent, first, r)
	}
	return r
}

// byEitherLabel picks between the usual meaning of numbers and capitals in names, and the relabelled one.
func byEitherLabel(n *notation.Notation, text string, in sense) *reading {
	usual := findPlan(newLexicon(n, in), text)
	if usual.solves() && usual.unusual == 0 || usual.met&relabelled == 0 {
		return usual
	}
	other := findPlan(newLexicon(n, in|relabelled), text)
	if other.solves() && !usual.isSequence() || usual.err != nil && len(other.plan)+oneIf(usual.metStray && !other.metStray) > len(usual.plan) {
		return other
	}
	isAsGood := other.isSequence() && other.score() >= usual.score() && slices.ContainsFunc(other.sources, func(m *mention) bool { return m.has(number) })
	goesFurther := other.solves() || other.err == nil && other.legal > max(1, usual.legal)
	if sharedStart(usual.plan, other.plan) < len(usual.plan) && (isAsGood || goesFurther) {
		usual.err = cmp.Or(usual.err, usual.twoWays(other, "the letters or numbers", "as usual", "or else", "write passengers by name or symbol"))
	}
	return usual
}
