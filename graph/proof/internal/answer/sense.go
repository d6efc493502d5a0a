package answer

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// A sense is a set of unusual ways to take a text, which change its words or its lines.
type sense int

const (
	relabelled sense = 1 << iota // "C2" is the second cannibal, "walker 5" takes 5 minutes, and capitals are the second family
	wrapped                      // a long line with no full stop runs on in the next
)

// takes reports whether the text is taken in a sense, and notes that this matters.
func (l *lexicon) takes(s sense) bool {
	l.met |= s
	return l.sense&s != 0
}

var (
	commentMarks = lazy(`(?m)^[ \t]*(?:#+\.?|//+|%+|;;+)`)
	uncommented  = lazy(`(?m)^[ \t]*[^\s#/%;]`)
	longWord     = lazy(`\pL{4,}`)
	theOther     = lazy(`whichever (?:one |item )?(?:wasn't|was not) taken(?: in step \d)?|the other (?:one|item)\b`)
	alternatives = lazy(`(?i)(?:either )?the (\w+) \(?or (?:the )?(\w+)\)?`)
)

// readAgainIfNeeded gives the usual reading, unless that is no solution and a freer one is.
func readAgainIfNeeded(n *notation.Notation, text string) *reading {
	const longestProse = 64 << 10
	r := byEitherLabel(n, text, 0)
	if r.solves() || len(text) > longestProse {
		return r
	}
	mended, freer := r.respelt(text, ifElse(r.err == nil, 1, 2)), r // a lone "mission" may be meant, so it can only raise a doubt
	if !uncommented().MatchString(text) {                           // a solution may be in a program's comments
		mended = commentMarks().ReplaceAllString(mended, "")
	}
	if mended != text {
		freer = byEitherLabel(n, mended, 0)
	}
	if !freer.solves() && freer.met&wrapped != 0 {
		freer = byEitherLabel(n, mended, wrapped)
	}
	if both := alternatives().FindStringSubmatch(mended); both != nil && !freer.solves() && r.err != nil { // "the wolf or the cabbage"
		first := byEitherLabel(n, theOther().ReplaceAllString(alternatives().ReplaceAllString(mended, "the $1"), "the "+both[2]), 0)
		second := byEitherLabel(n, theOther().ReplaceAllString(alternatives().ReplaceAllString(mended, "the $2"), "the "+both[1]), 0)
		freer = ifElse(second.solves() && first.spent == second.spent, first, freer)
	}
	if freer.solves() && r.err == nil {
		r.err = r.twoWays(freer, "the text", "as it stands", "as a solution", hintLines)
		return r
	}
	return ifElse(freer.solves(), freer, r)
}

// respelt mends the names that a text misspells or shortens at least so many times.
func (l *lexicon) respelt(text string, times int) string {
	entries, uses := map[string]*puzzle.Entry{}, map[*puzzle.Entry]int{}
	for _, word := range longWord().FindAllString(text, -1) {
		if _, seen := entries[word]; !seen {
			entries[word] = l.meant(word)
		}
		uses[entries[word]]++
	}
	return longWord().ReplaceAllStringFunc(text, func(word string) string {
		if e := entries[word]; e != nil && uses[e] >= times {
			return ifElse(strings.HasSuffix(word, "s"), e.Plural, e.Singular)
		}
		return word
	})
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
