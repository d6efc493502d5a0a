package words

// What an author's emphasis adds to a figure, or takes from it.
var (
	NoteHighlighted     = define("note-highlighted", "Highlighted: {state}.")
	NoteHighlightedNote = define("note-highlighted-with-note", "{state}: {note}")
	BareDescription     = define("bare-description", "The state graph of the puzzle “{title}”, with its {states}.")
)
