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
	number                    // in digits or in words
	name                      // of an entry of the cast, not yet counted
	party                     // some of the cast
	keyed                     // with party: it says nothing of other groups, as in "M: 3"
	ordered                   // with party: counts in a tuple, whose order the whole plan decides
	enclosed                  // with party: a whole load, in brackets or a template
	vague                     // with another kind: it has another sense, so only a solution bears it out
	located                   // some of the cast, or the boat, and their place: "goat: left"
	flawed                    // looks like a party, but is none
	place                     // one of the puzzle's, or a side of the river
	tuple                     // numbers or places, whose meaning the whole plan decides
	written                   // a state or a memory, in the puzzle's own notation
	elapsed                   // a time
	trips                     // a number of crossings
	dash                      // that stands apart, or between numbers
	firstOfWords
)

// The words and marks that can bear on a plan, and the commonest of those that cannot. An underscore joins a phrase.
var (
	filler = words(`the a an his her their its your my our another of by just only now first firstly second third fourth fifth sixth
		seventh eighth ninth tenth eleventh last remaining more new together again once still lone single handed here there this that
		these those will shall do does did time cost state position result status current initial initially start begin end final goal
		finish done ok okay yes true false info dir who_: let let's please simply way up down out off into answer solution plan path
		sequence list action direction original starting source destination target ending other opposite behind own one_last
		one_more one_final to_begin_with to_start_with sent_from_my duration ran_out run_out running time_taken right_away
		right_now all_right next_trip next_step same_side same_bank same_boat the_same_time safe_side of_them on_his_way safely ✓ ✔ ✅ carefully quickly pair click press`)
	scenery = words("river bank side shore bridge water stream lake riverbank point journey oars passenger passengers cargo item items load")
	vessel  = words(`<_> (_boat_) [_boat_] <_boat_> <_b_> (_b_) (_torch_) b boat raft canoe ship rowboat torch flashlight lantern lamp
		light * • ⛵ 🚣 🛶 🚤 🔦`)
	stop       = words(". ! ? 。")
	then       = words("then next finally lastly afterwards afterward later so thus hence therefore after after_which before when but while whilst ;")
	and        = words("and & + plus as_well_as")
	comma      = words(", 、")
	colon      = words(": =")
	bar        = words("| / ~ ‖ │ ║ ≈ 🌊")
	opening    = words("( [ { ⟨ langle")
	closing    = words(") ] } ⟩ rangle")
	rightArrow = words("> → ⟶ ⇒ ⟹ ➡ ➔ ➜ ⇨ rightarrow xrightarrow overrightarrow")
	leftArrow  = words("< ← ⟵ ⇐ ⟸ ⬅ ⇦ leftarrow xleftarrow overleftarrow")
	goes       = words(`cross go went gone row come came travel sail walk move send sent ride rode paddle head run ran drive drove proceed
		depart steer hurry leave_with leave_for make_the_trip make_the_crossing make_the_last make_the_final
		make_the_passage is_crossing are_crossing`)
	carries = words("take took taken bring brought carry fetch ferry transport escort deliver transfer convey shuttle haul")
	boards  = words("board embark pick grab collect retrieve get got put drag hop climb loads load_the")
	leaves  = words("leave abandon drop unload debark disembark deposit get_off get_out left_the left_behind without")
	stays   = words(`is are was were be been being has have had stay remain wait stand sit contain hold keep make it's
		that's is_left are_left eat ate eaten safe outnumber unattended unsupervised fine valid legal harm equal balanced get_eaten
		has_crossed have_crossed had_crossed has_gone have_gone has_come and_left_with`)
	arrives = words("arrive reach land make_it made_it", stays) &^ stays
	with    = words("with cargo_: cargo_= item_: leaving_with along_with together_with accompanied_by")
	to      = words("to toward towards onto for")
	from    = words("from")
	at      = words("on at in under")
	back    = words("back backward backwards")
	_       = words("return", goes, back)
	across  = words("across over forward forwards forth out_:")
	alone   = words(`alone all_alone solo empty unaccompanied self by_himself by_herself by_myself by_yourself by_itself on_his_own
		on_her_own on_my_own on_its_own on_your_own`)
	nobody = words(`nobody none nothing noone nil null ∅ emptyset no_one without_anything without_anyone no_passenger no_passengers
		no_cargo (_) [_] {_}`)
	rower = words(`he she you i we me us him himself herself man person boatman ferryman shepherd peasant human rower i_would he_would
		he'll i'll you'll i'd`)
	pronoun = words("it them they")
	all     = words("all both everyone everybody everything")
	aboard  = words(`aboard onboard on_board along too as_well accompany follow tag_along stow sneak hide fit pocket lap also swim swam holding keeping
		so_does so_do as_does as_do`)
	reason = words(`because since as otherwise which where if unless how why what whether note so_that so_as instead_of or_else or_it
		or_he alternatively joining to_join`)
	modal = words(`can could would may might must should need want try has_to have_to had_to than limit within in_under save optimum best
		least most deadline spare faster slower`)
	negation = words("not no never neither nor don't dont doesn't doesnt didn't isn't isnt aren't except or either whichever")
	_        = words("cannot can't cant couldn't wouldn't won't wont mustn't shouldn't still_to yet_to still_need still_needs still_have still_has", modal, negation)

	// These change the plan in a way that is never understood. Some take a step back.
	alters = words(`twice thrice times etc until loop reverse same similarly likewise ditto round_trip round_trips and_forth so_forth
		halfway forget refuse throw toss maybe perhaps at_least at_most all_but each every half rest others swap exchange switch
		separately always × so_on ._._. last_first do_that do_this do_it`)
	retracts = words(`wrong incorrect mistake oops strike scratch_that undo correction actually backtrack cancel disregard skip omit
		leave_out optional should_read should_be ignore_the_last ignore_step ignore_that ignore_this ignore_my crossed_out
		is_no_solution meant replace instead repeat wait_, invalid illegal unsafe dead_end reject fail ❌ ✗ ✘`, alters) &^ alters

	total    = words("total elapsed cumulative altogether overall clock so_far in_all bringing_us bringing_the_clock bringing_the_total")
	stepWord = words("step steps trip trips crossing crossings moves")
	unit     = words("min mins minute minutes sec secs seconds hour hours")

	tied      = colon // or by a dash, a bracket or a bar: what follows may say the same again
	arrow     = rightArrow | leftArrow
	motion    = goes | carries
	verb      = motion | boards | leaves | stays
	direction = back | across | arrow | place
	someone   = party | flawed | rower | pronoun | nobody
	notated   = tuple | written | located
)

var wordLists = map[kind]string{}

// words makes a kind for a list of words, which may be of other kinds too.
func words(list string, others ...kind) kind {
	k := firstOfWords << len(wordLists)
	for _, other := range others {
		k |= other
	}
	wordLists[k] = list
	return k
}

// endings are those of regular forms, each with what it replaces.
var endings = [][2]string{
	{}, {"s"}, {"es"}, {"ies", "y"}, {"ed"}, {"ed", "e"}, {"ied", "y"}, {"ing"}, {"ing", "e"}, {"ping"}, {"ped"}, {"ting"}, {"ling"}, {"ly"},
}

// english holds all the lists, and then the regular forms of their verbs.
var english = sync.OnceValue(func() dictionary {
	d := dictionary{}
	for _, ending := range endings {
		for k, list := range wordLists {
			if ending[0] != "" && k&(verb|aboard|modal|alters) == 0 {
				continue
			}
			for phrase := range strings.FieldsSeq(list) {
				parts := strings.Split(phrase, "_")
				if stem, ok := strings.CutSuffix(parts[0], ending[1]); ok {
					d.add(append([]string{stem + ending[0]}, parts[1:]...), token{kind: k})
				}
			}
		}
	}
	return d
})

// kindOf looks up a word in lower case.
func kindOf(word string) kind { return cmp.Or(cmp.Or(english()[word], &edge).kind, unknown) }

// synonyms are words that stand for one of the cast if another in their line is its name.
var synonyms = []string{
	"officer policeman policewoman cop police guard", "thief prisoner criminal convict", "father dad man", "mother mom mum woman",
	"son boy", "daughter girl", "child kid children kids", "husband mr men", "wife mrs women",
	"farmer 👨\u200d🌾 🧑\u200d🌾", "wolf 🐺", "goat 🐐", "cabbage 🥬",
}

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
