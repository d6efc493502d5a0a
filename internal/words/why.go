package words

// Why a puzzle is impossible: its start or its goal.
var (
	WhyStart       = define("why-start", "The start already breaks a rule, so nothing can be reached: {reason}.")
	WhyNoRower     = define("why-no-rower", "Nobody in the cast can row.")
	WhyRowerAway   = define("why-rower-away", "Nobody who can row starts {where}, where the {boat} is.")
	WhyMoored      = define("why-moored", "So the {boat} can never move.")
	WhyGoal        = define("why-goal", "The goal itself is not allowed, so no plan can end there: {reason}.")
	WhyGoals       = define("why-goals", "No state that meets the goal is allowed. In {state}, for example, {reason}.")
	WhyGoalNoRower = define("why-goal-no-rower", "the {boat} must end {where}, with nobody who could have rowed it there")
	WhyRule        = define("why-rule", "Rule {n} forbids \"{formula}\".")
	WhyRuleHere    = define("why-rule-here", "Rule {n} forbids \"{formula}\", and here {numbers}.")
	WhyEmptyPlace  = define("why-empty-place", "Rules hold at an empty place too; if this one is meant for the {boat} alone, give it \"where: boat\".")
)

// Its first crossing.
var (
	WhyNoFirst     = define("why-no-first", "No first crossing is possible.")
	WhyNoRoute     = define("why-no-route", "The {boat} starts {where}, and no route leads from there.")
	WhyOnlyLoad    = define("why-only-load", "The {boat} can take only one load, and that is refused: {outcome}.")
	WhyEveryLoad   = define("why-every-load", "Every load that the {boat} can take is refused.")
	WhyNobodyThere = define("why-nobody-there", "Nobody starts {where}, where the {boat} is.")
	WhyNoLoad      = define("why-no-load", "There is no load that the {boat} can take: {need}.")
)

// Who never arrives.
var (
	WhyBoatAway  = define("why-boat-away", "Everyone can get to their goal, but never with the {boat} {where}, where it must end.")
	WhyLastAway  = define("why-last-away", "In every reachable state, at least {who} is not at their goal.")
	WhySomeAway  = define("why-some-away", "In every reachable state, at least {who} are not at their goal.")
	WhyOneAway   = define("why-one-away", "No reachable state has {who} {where}, as the goal requires.")
	WhyBothAway  = define("why-both-away", "No reachable state has any {members} {where}; the goal has both there.")
	WhyAllAway   = define("why-all-away", "No reachable state has any {members} {where}; the goal has all {n} there.")
	WhyNoFewer   = define("why-no-fewer", "No reachable state has fewer than {who} {where}; the goal has none there.")
	WhyNoMore    = define("why-no-more", "No reachable state has more than {who} {where}; the goal has them all there.")
	WhyOfCast    = define("why-of-cast", "{n} of the cast of {all}")
	WhyOfMembers = define("why-of-members", "{n} of the {all} {members}")
)

// What would get past that.
var (
	WhyOneRefused   = define("why-one-refused", "The one crossing that would change that is refused: {example}.")
	WhyBothRefused  = define("why-both-refused", "Both crossings that would change that are refused.")
	WhyAllRefused   = define("why-all-refused", "All {n} crossings that would change that are refused.")
	WhyEveryRefused = define("why-every-refused", "Every crossing that would change that is refused.")
	WhyExample      = define("why-example", "{claim} For example, {example}.")
	WhyFrom         = define("why-from", "from {state}, {outcome}")
	WhyTooMuch      = define("why-too-much", "No load that the {boat} can take would change that. From {state}, {need}.")
	WhyNeverEnough  = define("why-never-enough",
		"No load that the {boat} can take would change that: it is never with enough of them at a place that has a route to their goal.")
	WhyNeed      = define("why-need", "it would have to take at least {who}")
	WhyBut       = define("why-but", "{need}, but {reason}")
	WhyLoadTo    = define("why-load-to", "{load} to {place}")
	WhyAboard    = define("why-aboard", "sending {load} means that {reason}")
	WhyLeaves    = define("why-leaves", "sending {load} would leave {who} {where}, so that {reason}")
	WhyPuts      = define("why-puts", "sending {load} would put {who} {where}, so that {reason}")
	WhyAsNumbers = define("why-as-numbers", "{reason}, as {numbers}")
)

// How close one can get.
var (
	WhyStartClosest = define("why-start-closest", "No state is closer to the goal than the start is.")
	WhyClosest      = define("why-closest", "The closest one can get is {state}, after {distance}{rest}.")
	WhyToArrive     = define("why-to-arrive", "with {n} of the {all} still to arrive")
	WhyTies         = define("why-ties", "one other state is as close|other states are as close")
)
