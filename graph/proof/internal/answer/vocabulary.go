package answer

import (
	"cmp"
	"strings"
	"sync"
)

// A kind is what a token does in a plan. Kinds are bits, so a set of them is one value.
type kind uint64

const (
	unknown  kind = 1 << iota // passed over, unless it stands where a passenger would
	number                    // with party: a walker's number or time
	name                      // of an entry of the cast, not yet counted
	party                     // some of the cast
	keyed                     // with party or vessel: it says nothing of the others, as in "M: 3"
	ordered                   // with party: counts in a tuple, whose order the whole plan decides
	chosen                    // with party: it is one of two, as in "the wolf or the cabbage"
	closed                    // it is a clause by itself
	flawed                    // looks like a party, but is none
	place                     // one of the puzzle's, or a side of the river
	labelled                  // of a clause: it tells who is at a place
	tuple                     // numbers or places, whose meaning the whole plan decides
	written                   // a state or a memory, in the puzzle's own notation
	elapsed                   // a time
	trips                     // a number of crossings
	dash                      // that stands apart, or between numbers
	firstOfWords
)

// The words and marks that can bear on a plan, and the commonest of those that cannot. An underscore joins a phrase.
var (
	filler = words(`the a an his her their its your my our of by just only now first second third fourth fifth sixth seventh eighth
		ninth tenth eleventh last remaining more together again once still lone single handed here there this that these those will
		does time times speed cost state position result current initial start end final goal finish done true let's way up down out off
		into answer solution plan path action dir direction original starting destination other opposite behind own one_last one_more_time one_more_trip
		one_final to_begin_with to_start_with next_trip of_them reads safely ✓ ✔ ✅ pair some with_me p_=_[`)
	scenery    = words("river bank side shore bridge water stream passenger passengers cargo item load_:")
	vessel     = words("b boat raft canoe torch flashlight lantern lamp light * • ⛵ 🚣 🔦 <_> <_boat_>")
	stop       = words(". ! ?")
	then       = words("then next finally lastly afterwards so after after_which before when but while ;")
	and        = words("and & + plus")
	comma      = words(", 、")
	colon      = words(": =")
	bar        = words("| / ~ │ ≈ ·")
	opening    = words("( [ { ⟨")
	closing    = words(") ] } ⟩")
	rightArrow = words("> → ⟶ ⇒ ➡ rightarrow longrightarrow")
	leftArrow  = words("< ← ⟵ ⇐ ⬅ leftarrow")
	goes       = words(`cross go went row come came travel sail walk move send sent ride paddle head run
		leave_with left_with make_the_trip make_the_last is_crossing are_crossing take_himself`)
	carries = words("take took taken bring brought carry fetch ferry transport escort deliver")
	boards  = words("board embark pick grab collect retrieve get put load")
	leaves  = words("leave drop unload debark disembark get_off get_out left_behind without")
	stays   = words(`is are was were be has have had stay remain wait keep make it's that's is_left are_left left_on left_at left_alone eat eaten safe outnumber
		has_crossed have_crossed`)
	with     = words("with along_with accompanied_by")
	to       = words("to toward towards onto for")
	from     = words("from")
	at       = words("on at in")
	back     = words("back backward backwards")
	_        = words("return", goes|back)
	across   = words("across over forward forwards")
	alone    = words("alone solo empty self by_himself by_herself by_myself by_yourself by_itself on_his_own on_its_own on_her_own")
	nobody   = words("nobody none nothing nil null ∅ no_one set_(_) (_) [_] {_}")
	rower    = words("he she you i we him himself man person boatman ferryman shepherd peasant")
	pronoun  = words("it them they")
	all      = words("all both everyone everybody everything")
	aboard   = words("aboard onboard on_board along too as_well accompany follow sneak hide fit also swim holding so_does as_does as_do")
	reason   = words("because since as otherwise which where if unless how why what note so_that instead_of or_else or_it to_join joining")
	modal    = words("can could would may might must should need want try has_to have_to than limit within least best optimum")
	negation = words(`not no never neither nor don't doesn't didn't isn't aren't except or either whichever
		false sans lets todo fails failed pretends supposed`)
	_ = words("cannot can't couldn't won't still_to still_need still_needs", modal|negation)

	// These change the plan in a way that is never understood. Some take a step back.
	repeats = words(`twice etc until loop reverse same likewise ditto round_trip forth maybe at_least all_but each every rest others
		throw throws halfway lost swap exchange switch separately × so_on ._._. do_that last_first pending frontier`)
	retracts = words(`wrong mistake oops forget scratch strike undo correction erratum actually backtrack cancel ignore withdraw skip omit
		should_be should_say typo forgot second_thought no_solution meant replace instead repeat invalid illegal rejected unsafe dead_end not_reached ❌ ✗`)

	total    = words("total elapsed cumulative altogether clock so_far in_all")
	stepWord = words("step steps trip trips crossing crossings moves after_move")
	unit     = words("min mins minute minutes sec seconds")

	tied    = colon | dash | bar | opening | closing // what follows is in the same row, and may say the same again
	alters  = repeats | retracts
	marks   = tied | stop | then | and | comma
	arrow   = rightArrow | leftArrow
	motion  = goes | carries
	verb    = motion | boards | leaves | stays
	heading = back | across | arrow
	named   = party | flawed
	someone = named | rower | pronoun | nobody | alone
	notated = tuple | written
)

var wordLists = map[kind]string{}

// words makes a kind for a list of words, unless they are of several known kinds at once.
func words(list string, kinds ...kind) kind {
	k := cmp.Or(append(kinds, firstOfWords<<len(wordLists))...)
	wordLists[k] = list
	return k
}

// english holds all the lists, and then the regular forms of their verbs.
var english = sync.OnceValue(func() dictionary {
	d := dictionary{}
	for _, ending := range strings.Fields("> >s >es y>ies >ed e>ed y>ied >ing e>ing >ping >ped >ting") {
		old, changed, _ := strings.Cut(ending, ">")
		for k, list := range wordLists {
			for phrase := range strings.FieldsSeq(ifElse(changed == "" || k&(verb|aboard|modal) != 0, list, "")) {
				parts := strings.Split(phrase, "_")
				if stem, ok := strings.CutSuffix(parts[0], old); ok {
					d.add(append([]string{stem + changed}, parts[1:]...), token{kind: k})
				}
			}
		}
	}
	return d
})

// kindOf looks up a word in lower case.
func kindOf(word string) kind { return cmp.Or(cmp.Or(english()[word], &edge).kind, unknown) }

// A dictionary holds phrases in lower case and, as tokens of no kind, the words that only start one.
type dictionary map[string]*token

func (d dictionary) add(words []string, t token) {
	for n := range words {
		if key := strings.Join(words[:n+1], " "); d[key] == nil || d[key].kind == 0 {
			d[key] = ifElse(n == len(words)-1, &t, &edge)
		}
	}
}

// match finds the longest phrase that ts starts with, and its length.
func (d dictionary) match(ts tokens) (found *token, length int) {
	for n, key := 1, ts.at(0).word; n <= len(ts) && d[key] != nil; n, key = n+1, key+" "+ts.at(n).word {
		if d[key].kind != 0 {
			found, length = d[key], n
		}
	}
	return cmp.Or(found, &edge), length
}
