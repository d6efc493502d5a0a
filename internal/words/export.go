package words

// The line under a graph in DOT.
var (
	DotKeyState   = define("dot-key-state", "A box: {places} ({distance}); * = {boat}")
	DotKeyAdded   = define("dot-key-added", "in brackets: {distance}")
	DotKeyDeadEnd = define("dot-key-dead-end", "octagon = dead end")
	DotKeyLate    = define("dot-key-late", "dotted = beyond the deadline")
)
