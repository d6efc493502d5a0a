package words

// The caption and the cells of a table of answers.
var (
	MeasureCrossings   = define("measure-crossings", "fewest {unit}")
	MeasureTime        = define("measure-time", "least time, in {unit}")
	MeasureCost        = define("measure-cost", "least cost, in {unit}")
	MeasureWithPlans   = define("measure-with-plans", "{measure} (and optimal plans)")
	MeasureWithClasses = define("measure-with-classes", "{measure} (and optimal plans, counted up to symmetry)")
	CellPastLimit      = define("cell-past-limit", "limit")
	CellInvalid        = define("cell-invalid", "n/a")
)
