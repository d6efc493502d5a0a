package answer

import (
	"cmp"
	"strings"
	"sync"
)

// A kind is what a token does in a plan. Kinds are bits, so a set of them is one value.
type kind uint64

const (
	unknown kind = 1 << iota // passed over, unless it stands where a passenger would
	filler
	scenery
	vessel
	number
	name     // of an entry of the cast, not yet counted
	party    // some of the cast
	keyed    // with party: it says nothing of other groups, as in "M: 3"
	ordered  // with party: counts in a tuple, whose order the whole plan decides
	enclosed // with party: a whole load, in brackets or a template
	vague    // with party or goes: it has another sense, so only a solution bears it out
	located  // some of the cast, or the boat, and their place: "goat: left"
	flawed   // looks like a party, but is none
	place    // one of the puzzle's, or a side of the river
	tuple    // numbers or places, whose meaning the whole plan decides
	written  // a state or a memory, in the puzzle's own notation
	elapsed  // a time
	trips    // a number of crossings

	// The rest are words and marks, which english lists.
	stop
	then
	and
	comma
	colon
	dash
	bar
	opening
	closing
	rightArrow
	leftArrow
	goes
	carries
	boards
	leaves
	stays
	with
	to
	from
	at
	back
	across
	alone
	nobody
	rower
	pronoun
	all
	aboard
	reason
	modal
	negation
	alters   // the plan, in a way that is never understood
	retracts // with alters: it takes a step back
	total
	stepWord
	unit

	tied      = colon // or by a dash, a bracket or a bar: what follows may say the same again
	arrow     = rightArrow | leftArrow
	motion    = goes | carries
	verb      = motion | boards | leaves | stays
	direction = back | across | arrow | place
	someone   = party | flawed | rower | pronoun | nobody
	notated   = tuple | written | located
)

// english holds the words that can bear on a plan, and the commonest of those
// that cannot. A verb is listed once; kindOf finds its regular forms. An underscore joins a phrase.
var english = sync.OnceValue(func() dictionary {
	d := dictionary{}
	for k, list := range map[kind]string{
		filler: `the a an his her their its your my our another of by just only now first firstly second third fourth fifth sixth seventh
			eighth ninth tenth eleventh last
			remaining more new together again once still lone single handed here there this that these those will shall do does
			did time cost state position result status current initial initially start begin end final goal finish done ok okay
			yes true false info dir who_: let let's please simply way up down out off into answer solution plan path sequence list
			action direction original starting source destination target ending other opposite behind own one_last_time
			one_more_time one_final_time ran_out run_out running time_taken right_away right_now all_right next_trip next_step
			same_side same_bank same_boat the_same_time of_them on_his_way safely ✓ ✔ ✅ carefully quickly pair`,
		scenery: `river bank side shore bridge water stream lake riverbank land point journey oars passenger passengers cargo
			item items load`,
		vessel: `<_> (_boat_) [_boat_] <_boat_> <_b_> (_b_) (_torch_) b boat raft canoe ship rowboat torch flashlight lantern lamp
			light * • ⛵ 🚣 🛶 🚤 🔦`,
		comma: ", 、",
		and:   "and & + plus as_well_as",
		then: `then next finally lastly afterwards afterward later so thus hence therefore after after_which before when but
			while whilst ;`,
		stop:       ". ! ? 。",
		colon:      ": =",
		bar:        "| / ~ ‖ │ ║ ≈ 🌊",
		opening:    "( [ { ⟨ langle",
		closing:    ") ] } ⟩ rangle",
		rightArrow: "> → ⟶ ⇒ ⟹ ➡ ➔ ➜ ⇨ rightarrow xrightarrow",
		leftArrow:  "< ← ⟵ ⇐ ⟸ ⬅ ⇦ leftarrow xleftarrow",
		goes: `cross go went gone row come came travel sail walk move send sent ride rode paddle head run ran drive drove proceed
			depart steer hurry leave_with leaves_with leave_for leaves_for make_the_trip makes_the_trip make_the_crossing
			makes_the_crossing make_the_passage`,
		goes | back: "return",
		carries:     "take took taken bring brought carry fetch ferry transport escort deliver transfer convey shuttle haul",
		boards:      "board embark pick grab collect retrieve get got put hop climb loads load_the",
		leaves:      `leave abandon drop unload debark disembark deposit get_off gets_off get_out gets_out left_the left_behind without`,
		stays: `is are was were be been being has have had stay remain wait stand sit contain hold keep arrive reach make it's
			that's is_left are_left eat ate eaten safe outnumber unattended unsupervised fine valid legal harm equal balanced
			get_eaten gets_eaten`,
		with:   "with cargo_: cargo_= item_: leaving_with along_with together_with accompanied_by",
		to:     "to toward towards onto for",
		from:   "from",
		at:     "on at in",
		back:   "back backward backwards",
		across: "across over forward forwards forth out_:",
		alone: `alone all_alone solo empty unaccompanied self by_himself by_herself by_myself by_yourself by_itself on_his_own
			on_her_own on_my_own on_its_own on_your_own`,
		nobody: `nobody none nothing noone nil null ∅ emptyset no_one without_anything without_anyone no_passenger no_passengers
			no_cargo`,
		rower: `he she you i we me him himself herself man person boatman ferryman shepherd peasant human rower i_would he_would
			he'll i'll you'll i'd`,
		pronoun: "it them they",
		all:     "all both everyone everybody everything",
		aboard: `aboard onboard on_board along too as_well accompany follow tag_along tags_along stow sneak hide also swim swam
			holding keeping so_does so_do as_does as_do`,
		reason: `because since as otherwise which where if unless how why what whether note so_that so_as instead_of or_else
			or_it or_he alternatively joining to_join`,
		modal: `can could would may might must should need want try has_to have_to had_to than limit within under save optimum
			best least most deadline spare faster slower`,
		modal | negation: `cannot can't cant couldn't wouldn't won't wont mustn't shouldn't still_to yet_to still_need
			still_needs still_have still_has`,
		negation: "not no never neither nor don't dont doesn't doesnt didn't isn't isnt aren't except or either whichever",
		alters: `twice thrice times etc until loop reverse same similarly likewise ditto round_trip round_trips and_forth
			so_forth halfway forget refuse throw toss maybe perhaps at_least at_most all_but each every half rest others swap
			exchange switch separately always × so_on ._._. do_that do_this do_it`,
		alters | retracts: `wrong incorrect mistake oops strike scratch_that undo correction actually backtrack cancel disregard
			skip omit leave_out optional should_read should_be ignore_the_last ignore_step ignore_that ignore_this ignore_my
			crossed_out is_no_solution meant replace instead repeat wait_, invalid illegal unsafe dead_end reject fail ❌ ✗ ✘`,
		total:    "total elapsed cumulative altogether overall clock so_far in_all",
		stepWord: "step steps trip trips crossing crossings moves",
		unit:     "min mins minute minutes sec secs seconds hour hours",
	} {
		for phrase := range strings.FieldsSeq(list) {
			d.add(strings.Split(phrase, "_"), token{kind: k})
		}
	}
	return d
})

// synonyms are words that stand for one of the cast if another in their line is its name.
var synonyms = []string{
	"officer policeman policewoman cop police guard", "thief prisoner criminal convict", "father dad man", "mother mom mum woman",
	"son boy", "daughter girl", "child kid children kids", "husband mr men", "wife mrs women",
	"farmer 👨\u200d🌾 🧑\u200d🌾", "wolf 🐺", "goat 🐐", "cabbage 🥬",
}

// endings are those of regular forms, each with what it replaces.
var endings = [][2]string{
	{"s"}, {"es"}, {"ies", "y"}, {"ed"}, {"ed", "e"}, {"ied", "y"}, {"ing"}, {"ing", "e"}, {"ping"}, {"ped"}, {"ting"}, {"ling"}, {"ly"},
}

// kindOf looks up a word in lower case.
func kindOf(word string) kind {
	if t := english()[word]; t != nil && t.kind != 0 {
		return t.kind
	}
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok {
			if t := english()[stem+ending[1]]; t != nil && t.is(verb|aboard|modal|alters) {
				return t.kind
			}
		}
	}
	return unknown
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
