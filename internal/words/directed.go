package words

// One-way crossings, dead ends, memory and deadlines in figures.
var (
	ShownNoUnreachable = define("shown-no-unreachable", "Not drawn: {states} that cannot be reached.")
	NoteInbound        = define("note-inbound", "Not drawn: {n} crossing from an unreachable state to a reachable one.|Not drawn: {n} crossings from unreachable states to reachable ones.")
	LegendOneWay       = define("legend-one-way", "one way only")
	FrameDeadEnd       = define("frame-dead-end", "This is a dead end.")
	LegendDeadEnd      = define("legend-dead-end", "dead end: no way to a goal")
	LegendLate         = define("legend-late", "beyond the deadline of {cost}")
	LegendDeadline     = define("legend-deadline", "the deadline: {cost}")
	LegendWithGoal     = define("legend-with-goal", "connected to the goal ({n})")
	LegendMemory       = define("legend-memory", "{memory}: one for each {member}, in order")
	NoteDeadEnds       = define("note-dead-ends", "Barred or crossed out: dead ends.")
	NoteLate           = define("note-late", "Faded: beyond the deadline.")
	SheetMemory        = define("sheet-memory", "what each state remembers")
	AnswerLate         = define("answer-late", "no solution within {deadline}")
	NoteLateStory      = define("note-late-story", "No plan does better than this one.")
)

// costly has, for each phrase that speaks of time, its twin that speaks of cost.
var costly = map[Phrase]Phrase{
	ShownGivenOrFastest: define("shown-given-or-cheapest", "those on this plan or a cheapest one"),
	ShownFastest:        define("shown-cheapest", "those on a cheapest plan"),
	TheTime:             define("the-cost", "the cost"),
	Time:                define("cost", "cost"),
	AnswerFastest:       define("answer-cheapest", "{n} cheapest plan|{n} cheapest plans"),
	AnswerFastestPaths:  define("answer-cheapest-paths", "{n} cheapest path through the classes|{n} cheapest paths through the classes"),
	AnswerOptimal:       define("answer-optimal-cost", "this plan comes to {cost}, which is optimal"),
	AnswerSlower:        define("answer-dearer", "this plan comes to {cost}; the cheapest comes to {optimum}"),
	LegendCost:          define("legend-crossing-cost", "{unit} of the crossing"),
	LegendFastest:       define("legend-cheapest", "a cheapest plan"),
	LegendOtherFastest:  define("legend-other-cheapest", "on another cheapest plan"),
	LegendOnFastest:     define("legend-on-cheapest", "on a cheapest plan"),
	LegendOnlyFastest:   define("legend-only-cheapest", "the cheapest plan"),
	LegendFastestWay:    define("legend-cheapest-way", "a cheapest way into a state"),
	LegendTraceFastest:  define("legend-trace-cheapest", "a cheapest plan, from the open dot"),
	FrameCost:           define("frame-cost-added", "It adds {cost}, which makes {total}."),
	SheetTimes:          define("sheet-costs", "the least cost in {unit} from the start to each state, or ∞ if there is no way"),
	FrameGoalFinal:      define("frame-goal-final-cost", "The goal leaves the queue, so its cost is final."),
	FrameThickFastest:   define("frame-thick-cheapest", "Thick: a cheapest plan."),
	FrameThinFastest:    define("frame-thin-cheapest", "Thinner: other cheapest plans."),
}

// OfCosts returns the phrase that stands for p where crossings have costs that are not times.
func OfCosts(p Phrase) Phrase {
	if twin, ok := costly[p]; ok {
		return twin
	}
	return p
}
