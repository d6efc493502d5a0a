package words

// The legend of the cards that picture states beside a graph.
var (
	LegendArrived      = define("legend-arrived", "has just crossed")
	LegendAbbreviation = define("legend-abbreviation", "{letter} = {name}")
	LegendFromTop      = define("legend-from-top", "Each card, from the top: {parts}.")
	LegendFromLeft     = define("legend-from-left", "Each card, from the left: {parts}.")
	NoteInAll          = define("note-in-all", "in all:")
	NoteLeftOut        = define("note-left-out", "Not pictured, {numbers}: {crossings}.")
	NoteNotPictured    = define("note-not-pictured", "Not pictured: the states after crossings {crossings}.")
	NoteDotClass       = define("note-dot-class", "A dot stands for all renamings of a state.")
	NoteClosest        = define("note-closest", "as close to the goal as any state")
	NoteNoPictures     = define("note-no-pictures", "Who is where is left out.")
)
