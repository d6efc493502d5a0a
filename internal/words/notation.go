package words

// Parties and loads.
var (
	Nobody    = define("nobody", "nobody")
	TheMember = define("the-member", "the {name}")
	EmptyLoad = define("load-empty", "empty")
	Alone     = define("load-alone", "alone")
)

// Distances.
var (
	CrossingUnit = define("unit-crossing", "crossing|crossings")
	TimeUnit     = define("unit-time", "time unit|time units")
	TimeOf       = define("time-of", "time {n}")
)

// Places, by the kind of their name, and being there.
var (
	LeftPlace  = define("place-left", "left") // where the file names no places
	RightPlace = define("place-right", "right")
	Boat       = define("boat", "boat") // where the file gives it no name
	Bank       = define("place-side", "{side} bank")
	TheBank    = define("place-bank", "the {side} bank")
	ThePlace   = define("place-the", "the {place}")
	FloorN     = define("place-floor", "floor {n}")
	PlaceN     = define("place-number", "place {n}")
	OnPlace    = define("on-place", "on {place}")
	AtPlace    = define("at-place", "at {place}")
	InBoat     = define("in-boat", "in the {boat}")
	WithBoat   = define("with-boat", "with the {boat}")
)

// The key to the symbols.
var (
	KeyByTime      = define("key-by-time", "Each {member} is shown by its time.")
	KeyAndSoOn     = define("key-and-so-on", "{examples}, and so on")
	KeyTemplate    = define("key-template", "{kind} {pattern} – {meanings}")
	KeyLoad        = define("key-load", "load")
	KeyState       = define("key-state", "state")
	KeyHowMany     = define("key-how-many", "how many {where}")
	KeyWho         = define("key-who", "who is {where}")
	KeyWeights     = define("key-weights", "weights: {weights}; limit\u00a0{limit}")
	KeyWeightRange = define("key-weight-range", "{name}\u00a0{least} to {most}")
)
