package playground

import "rivercross/render"

// A control sets one flag of "draw".
type control struct {
	Flag    string   `json:"flag"`
	Kind    string   `json:"kind"`              // "menu", "switch" or "text"
	Unset   string   `json:"unset,omitempty"`   // what a menu or a text shows while the flag is not given
	Choices []string `json:"choices,omitempty"` // of a menu
	// OfPuzzle says that its value suits one puzzle only, so each puzzle keeps its own.
	OfPuzzle bool `json:"ofPuzzle,omitempty"`
}

// controls lists the figure's controls. To add one, add its row.
func controls() []control {
	list := []control{
		{Flag: "view", Kind: "menu", Unset: "layers"},
		{Flag: "page", Kind: "menu", Unset: "auto"},
		{Flag: "theme", Kind: "menu", Unset: "system"},
		{Flag: "labels", Kind: "menu", Unset: "auto"},
		{Flag: "only", Kind: "menu", Unset: "all"},
		{Flag: "lang", Kind: "menu", Unset: "en"},
		{Flag: "accent", Kind: "text", Unset: "#005ea8"},
		{Flag: "notation", Kind: "text", Unset: "({M},{C},{boat:1/0})"},
		{Flag: "load-notation", Kind: "text", Unset: "({M},{C})"},
		{Flag: "from", Kind: "text", Unset: "the usual start", OfPuzzle: true},
		{Flag: "to", Kind: "text", Unset: "the usual goal", OfPuzzle: true},
		{Flag: "no-plan", Kind: "switch"},
		{Flag: "symmetry", Kind: "switch"},
		{Flag: "refused", Kind: "switch"},
	}
	choices := render.Choices()
	for i := range list {
		list[i].Choices = choices[list[i].Flag]
	}
	return list
}
