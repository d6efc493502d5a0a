package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Words writes a party in full: "2 cannibals".
func (n *Notation) Words(party puzzle.Party) string { return n.list(party, false) }

// Who is Words for the middle of a sentence: "the farmer and 2 goats". A long
// list gives way to Party.
func (n *Notation) Who(party puzzle.Party) string {
	const mostNamed = 5
	if countGroups(party) > mostNamed {
		return n.Party(party)
	}
	return n.list(party, true)
}

func countGroups(party puzzle.Party) int {
	groups := 0
	for _, count := range party {
		if count > 0 {
			groups++
		}
	}
	return groups
}

func (n *Notation) list(party puzzle.Party, articles bool) string {
	left := countGroups(party)
	if left == 0 {
		return n.words.Say(words.Nobody)
	}
	text := make([]byte, 0, 64)
	for group, count := range party {
		if count <= 0 {
			continue
		}
		start := len(text)
		text = n.appendGroup(text, group, count)
		if name := n.p.Groups[group].Name; articles && string(text[start:]) == name && name[0] >= 'a' && name[0] <= 'z' {
			text = append(text[:start], n.words.Say(words.TheMember, name)...)
		}
		if left--; left == 1 {
			text = append(text, n.and...)
		} else if left > 1 {
			text = append(text, ", "...)
		}
	}
	return string(text)
}

func (n *Notation) appendGroup(text []byte, group, count int) []byte {
	g := &n.p.Groups[group]
	e := &n.p.Cast[g.Entry]
	if g.Member == 0 {
		return e.AppendCount(text, count)
	}
	return strconv.AppendInt(append(append(text, e.Name...), ' '), int64(g.Member), 10)
}

// Unit is the noun that follows a distance: "crossing", "minutes".
func (n *Notation) Unit(a puzzle.Amount) string { return n.p.UnitOf(a) }

// Quantity writes a distance with its unit: "11 crossings", "17 minutes".
func (n *Notation) Quantity(a puzzle.Amount) string { return n.p.Quantity(a) }

var unitSymbols = map[string]string{
	"second": "s", "seconde": "s", "sekunden": "s", "segundo": "s",
	"minute": "min", "minuten": "min", "minuto": "min",
	"hour": "h", "heure": "h", "stunden": "h", "hora": "h",
}

// Duration marks a number as a time in little room: "5 min", "2 days", "time 5".
func (n *Notation) Duration(number string) string {
	const longestUnit = 5
	switch symbol := unitSymbols[strings.TrimSuffix(strings.ToLower(n.p.Unit), "s")]; {
	case number == "∞":
		return number
	case symbol != "":
		return number + " " + symbol
	case n.p.Unit == "" || utf8.RuneCountInString(n.p.Unit) > longestUnit:
		if !n.p.HasTimes {
			return n.words.Say(words.CostOf, number)
		}
		return n.words.Say(words.TimeOf, number)
	case number == "1":
		return n.Quantity(puzzle.One)
	}
	return number + " " + n.p.Unit
}

// Names that call for their own article or preposition.
var (
	sides    = strings.Fields("left right north south east west near far links rechts gauche droite izquierda derecha")
	surfaces = strings.Fields("bank shore side island isle rock floor mainland")
	lifts    = strings.Fields("lift elevator aufzug fahrstuhl ascenseur ascensor")
	vehicles = strings.Fields("basket bucket balloon car cart wagon bus van truck taxi train bike bicycle horse plane helicopter rocket " +
		"korb ballon auto wagen panier voiture cesta globo coche")
	carried = strings.Fields("torch flashlight lamp lantern light candle umbrella key rope cloak " +
		"fackel taschenlampe lampe laterne kerze seil torche lanterne bougie corde antorcha linterna lámpara farol vela cuerda")
)

// Floats reports whether the boat is to be pictured as one. It is under any name
// that is not known for something else.
func (n *Notation) Floats() bool {
	name := strings.ToLower(n.p.Boat.Name)
	return !n.Carried() && !slices.Contains(lifts, name) && !slices.Contains(vehicles, name)
}

// Carried reports whether the boat is a thing that the cast takes along, such as a torch.
func (n *Notation) Carried() bool { return slices.Contains(carried, strings.ToLower(n.p.Boat.Name)) }

// Where says that something is at a place, or puzzle.InBoat: "on the left bank".
func (n *Notation) Where(place int) string {
	switch {
	case place != puzzle.InBoat:
		name, preposition := n.place(place)
		return n.words.Say(preposition, name)
	case n.Carried():
		return n.words.Say(words.WithBoat, n.p.Boat.Name)
	}
	return n.words.Say(words.InBoat, n.p.Boat.Name)
}

// Place names a place within a sentence: "the left bank".
func (n *Notation) Place(place int) string {
	name, _ := n.place(place)
	return name
}

// PlaceName names a place, or puzzle.InBoat, as a heading would: "left", "boat".
// A number gets its noun: "floor 2".
func (n *Notation) PlaceName(place int) string {
	switch {
	case place == puzzle.InBoat:
		return n.p.Boat.Name
	case isNumber(n.p.Places[place]):
		return n.Place(place)
	}
	return n.p.Places[place]
}

// PlaceHeading is PlaceName, but a side gets its noun too: "left bank".
func (n *Notation) PlaceHeading(place int) string {
	if name := n.p.Places[place]; slices.Contains(sides, strings.ToLower(name)) {
		return n.words.Say(words.Bank, name)
	}
	return n.PlaceName(place)
}

func isNumber(name string) bool {
	_, err := strconv.ParseFloat(name, 64)
	return err == nil && startsWithDigit(strings.TrimLeft(name, "+-."))
}

func (n *Notation) place(place int) (name string, preposition words.Phrase) {
	name = n.p.Places[place]
	parts := strings.Fields(strings.ToLower(name))
	switch {
	case len(parts) == 0:
	case len(parts) == 1 && slices.Contains(sides, parts[0]):
		return n.words.Say(words.TheBank, name), words.OnPlace
	case isNumber(name) && slices.Contains(lifts, strings.ToLower(n.p.Boat.Name)):
		return n.words.Say(words.FloorN, name), words.OnPlace
	case isNumber(name):
		return n.words.Say(words.PlaceN, name), words.AtPlace
	case n.words.Language() != "en":
	case parts[0] != "the" && slices.Contains(surfaces, parts[len(parts)-1]):
		return n.words.Say(words.ThePlace, name), words.OnPlace
	case slices.Contains(surfaces, parts[0]):
		return name, words.OnPlace
	}
	return name, words.AtPlace
}
