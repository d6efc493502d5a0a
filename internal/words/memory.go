package words

// Costs, deadlines, scopes and memories.
var (
	CostUnit = define("unit-cost", "unit|units")
	CostOf   = define("cost-of", "cost {n}")

	FaultOneWay     = define("fault-one-way", "the route between {from} and {to} runs only the other way")
	FaultOutOfRange = define("fault-out-of-range", "{memory} would be {n}, outside its range of 0 to {max}")
	FaultLate       = define("fault-late", "the total comes to {total}, past the deadline of {deadline}")

	RuleWithBoat    = define("rule-with-boat", "where the {boat} is")
	RuleWithoutBoat = define("rule-without-boat", "where the {boat} is not")

	WhyLate = define("why-late", "The goal can be reached, but not within {deadline}: the least is {least}.")

	TitleFrom = define("title-from", "from {state}")
	TitleTo   = define("title-to", "to {state}")
)
