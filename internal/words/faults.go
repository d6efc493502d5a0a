package words

// Why a state or a crossing is not allowed.
var (
	FaultAt          = define("fault-at", "{where}, {fault}")
	FaultState       = define("fault-state", "the state doesn't fit the puzzle's cast and places")
	FaultCrossing    = define("fault-crossing", "the crossing doesn't fit the puzzle's cast and places")
	FaultCount       = define("fault-count", "the count of {name} doesn't add up to {n}")
	FaultElsewhere   = define("fault-elsewhere", "the {boat} is {where}")
	FaultStays       = define("fault-stays", "the {boat} stays {where}, so this is no crossing")
	FaultNoRoute     = define("fault-no-route", "no route joins {from} to {to}")
	FaultAbsent      = define("fault-absent", "{member} is not there")
	FaultNone        = define("fault-none", "there are no {members}")
	FaultOnly        = define("fault-only", "there is only {n} {members}|there are only {n} {members}")
	FaultTooMany     = define("fault-too-many", "the {boat} takes at most {seats}, not {n}")
	FaultEmpty       = define("fault-empty", "the {boat} can't cross with nobody")
	FaultTooFew      = define("fault-too-few", "the {boat} needs at least {least}, not {n}")
	FaultTooHeavy    = define("fault-too-heavy", "the {boat} bears at most {limit}, not {weight}")
	FaultNoRower     = define("fault-no-rower", "nobody aboard can row")
	FaultNoRowerHere = define("fault-no-rower-here", "nobody with the {boat} can row")
	FaultFormula     = define("fault-formula", "\"{formula}\" is forbidden")
	FaultRuleN       = define("fault-rule", "rule {n} is broken")
	FaultWithIndex   = define("fault-with-index", "{fault}, with i = {i}")
)

// A rule as a student is told it.
var (
	RuleLikewise = define("rule-likewise", "{example} (likewise for each {member})")
	RuleWherever = define("rule-wherever", "{reason}, wherever {condition}")
	RuleAnyIndex = define("rule-any-index", "for any i")
	RuleOnLand   = define("rule-on-land", "on land")
)

// Connectives has the words that join the parts of a condition, by their spelling in a formula.
var Connectives = map[string]Phrase{"and": define("rule-and", "and"), "or": define("rule-or", "or"), "not": define("rule-not", "not")}
