package html

import (
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/diagram"
	"rivercross/render/internal/game"
)

// data is all that the script knows: a game, and the words for it. data.js
// declares the same shapes.
type data struct {
	*game.Game
	Words map[string]string `json:"words"`

	NoPlan   bool           `json:"noPlan,omitempty"` // Solvable then means nothing
	About    string         `json:"about"`
	Timed    bool           `json:"timed"`
	Solvable bool           `json:"solvable"`
	Deadline *puzzle.Amount `json:"deadline,omitempty"`
	Memories []memory       `json:"memories"`
	Merged   bool           `json:"merged"`
	Unit     [2]string      `json:"unit"` // one and many
	Boat     string         `json:"boat"`
	Carried  bool           `json:"carried"` // like a torch; anything else is drawn as a boat
	Rules    []string       `json:"rules"`
	Reason   string         `json:"reason"`
	Places   []place        `json:"places"`
	Cast     []entry        `json:"cast"`
	Groups   []group        `json:"groups"`

	PartyNames []string       `json:"partyNames"`
	Reasons    []fault        `json:"faults"`
	Labels     map[int]string `json:"labels"` // by ID, of the states that the searches name

	Algorithm   string            `json:"algorithm"`  // the one that the Search tab opens with
	Algorithms  map[string]string `json:"algorithms"` // their names
	SearchRules []string          `json:"searchRules"`
}

type place struct {
	Name       string `json:"name"`
	Neighbours []int  `json:"neighbours,omitempty"`
}

type fault struct {
	Place  int    `json:"place"`
	Reason string `json:"reason"`
}

func newData(n *notation.Notation, d *diagram.Diagram, g *game.Game) *data {
	p := n.Puzzle()
	page := &data{
		Game: g, Words: n.Catalogue().Page(), About: p.About, Timed: p.Timed, Merged: d.Merged,
		Unit: [2]string{n.Unit(puzzle.One), n.Unit(2 * puzzle.One)}, Boat: p.Boat.Name, Carried: n.Carried(),
		Rules: n.Rules(), Reason: strings.Join(d.Reason, " "), Cast: cast(n), Groups: groups(n),
		NoPlan: d.NoPlan, Solvable: d.Solvable, Deadline: p.Deadline, Memories: memories(p),
		Reasons: []fault{}, Labels: map[int]string{}, Algorithms: map[string]string{},
	}
	for i := range p.Places {
		page.Places = append(page.Places, place{n.PlaceName(i), p.Neighbours(i)})
	}
	for _, party := range g.Parties {
		page.PartyNames = append(page.PartyNames, partyName(n, party.Counts))
	}
	for _, f := range g.Faults {
		page.Reasons = append(page.Reasons, fault{f.Place, n.Reason(f)})
	}
	for id, state := range g.Searched {
		page.Labels[id] = n.Item(state)
	}
	for _, s := range g.Searches {
		page.Algorithms[s.Algorithm] = n.Catalogue().Say(words.Algorithms[s.Algorithm])
	}
	return page
}

// partyName writes a party in words, unless the figure has names of its own for the members.
func partyName(n *notation.Notation, party puzzle.Party) string {
	if n.Naming() == notation.BySymbol || party.Size() == 0 {
		return n.Words(party)
	}
	return n.Party(party)
}
