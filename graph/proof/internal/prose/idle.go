package prose

import (
	"slices"
	"strings"
	"sync"
)

// idleWords are what lead-ins and closing lines are made of. A word belongs
// here only if it cannot board anyone, move the boat, or repeat or withdraw a step.
const idleWords = ` a an the this that these here here's there that's my our your i i'll i'm we we'll you me us let let's
	is are was be been will can would should has have had need needs needed if so as and of in on at for to by since because
	how what which why below above follows following follow now then first next finally final initial start end goal state states
	plan solution answer attempt try option alternative alternatively or better best optimal optimally shortest fastest minimum
	minimal fewest few possible valid legal correct complete completed done finished solved solve solves solving works
	step steps moves crossings trips sequence list order total time cost elapsed result puzzle problem question homework river
	crossing safe safely successfully success across side bank other nobody nothing gets get eaten harmed rules constraints
	satisfied sure ok okay certainly course great hope helps help thanks thank please know anything else like example format mine
	note notes explanation summary output print python json text ✓ ✔ ✅ 🎉 ( ) [ ] , ; : . = + / `

// idle reports whether list cannot bear on the plan: it names nobody, and has
// only idle words and quantities such as "11 crossings".
func (r *reader) idle(list []string) bool {
	has := func(words ...string) bool {
		return slices.ContainsFunc(list, func(word string) bool { return isAmong(word, words...) })
	}
	isQuantity := func(i int) bool {
		return i+1 < len(list) && (r.isUnit(list[i+1]) || isStepsWord(list[i+1]))
	}
	isTotal, describes := has("total"), has("is", "are", "takes", "gets", "solves", "works")
	for i, word := range list {
		word = strings.ReplaceAll(strings.ToLower(word), "’", "'")
		switch {
		case idleSet()[word], r.isUnit(word):
		case isDigits(strings.Replace(word, ".", "", 1)) || numberWord(word) > 0:
			if !isQuantity(i) && !isTotal {
				return false
			}
		case isAmong(word, "it", "all", "everyone", "everybody", "everything") && describes:
		case word == "takes" && (isQuantity(i+1) || i+1 < len(list) && list[i+1] == "few"):
		case word == "cross" && i > 0 && isAmong(list[i-1], "to"):
		case i > 0 && isAmong(list[i-1], "the") && r.isPlace(list[i:]):
		default:
			return false
		}
	}
	return !r.mentionsCast(list) && !altersSteps(list)
}

func isStepsWord(word string) bool { return isAmong(word, "crossings", "moves", "trips", "steps") }

var idleSet = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(idleWords) {
		set[word] = true
	}
	return set
})

func (l *lexicon) isPlace(list []string) bool {
	_, n := l.place(list, false)
	return n > 0
}

// altersSteps reports whether list plainly repeats, withdraws or leaves out steps.
func altersSteps(list []string) bool {
	for i, word := range list {
		if i >= 2 && word+list[i-1]+list[i-2] == "..." || isAmong(word, "repeat", "repeated", "repeating", "twice", "times", "again",
			"reverse", "reversed", "backward", "backwards", "until", "etc", "undo", "skip", "ignore", "instead", "correction") ||
			i >= 1 && isAmong(list[i-1], "so") && isAmong(word, "on") {
			return true
		}
	}
	return false
}
