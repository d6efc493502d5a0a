package names

import (
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Key gives the Meanings and the KeyNotes as one text.
func (n *Notation) Key() string {
	parts := nonEmpty(append([]string{strings.Join(n.Meanings(false), ", ")}, n.KeyNotes()...))
	for i := range len(parts) - 1 {
		parts[i] = strings.TrimSuffix(parts[i], ".")
	}
	return n.words.Clauses(parts...)
}

// KeyNotes says what no name or picture of a member does: that a number is a time,
// what the members weigh, and any LoadKey.
func (n *Notation) KeyNotes() []string {
	byTime := ""
	if n.ByTime() {
		byTime = n.words.Say(words.KeyByTime, n.p.Cast[0].Name)
	}
	return nonEmpty([]string{byTime, n.weights(), n.LoadKey()})
}

func nonEmpty(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// equation writes "name = meaning", with no line break at the sign.
func equation(name, meaning string) string { return name + words.Unbroken("", "=", "") + meaning }

// Meanings says, an item at a time, what the names stand for. If parties are shown,
// and not just loads or tuples, it explains a form such as H1,2 too.
func (n *Notation) Meanings(parties bool) []string {
	explainMerging := parties && n.short
	cast := n.p.Cast
	if n.ByTime() {
		return nil
	}
	if n.ByLetter() {
		return []string{n.words.Say(words.KeyAndSoOn, equation("A", words.Unbroken(cast[0].Name, "1"))+", "+equation("a", words.Unbroken(cast[1].Name, "1")))}
	}
	var meanings []string
	for _, entry := range cast {
		switch {
		case entry.Size == 0:
		case entry.Family && entry.Size > 1 && entry.Size <= mostMerged && explainMerging:
			meanings = append(meanings, equation(n.p.Groups[entry.First].Symbol+",2", entry.Plural+words.Unbroken("", n.words.And("1", "2"))))
			explainMerging = false
		case !strings.EqualFold(entry.Symbol, entry.Name):
			name := entry.Singular // a symbol by itself is one member
			if parties {
				name = entry.Name
			}
			meanings = append(meanings, equation(entry.Symbol, name))
		}
	}
	return meanings
}

// weights gives everyone's weight if the boat has a limit. Otherwise a weight may
// stand for anything, so it gives just the numbers of families that differ in them.
func (n *Notation) weights() string {
	limited := n.p.Boat.Weight != puzzle.Unlimited
	var parts []string
	for _, entry := range n.p.Cast {
		if entry.Size == 0 {
			continue
		}
		groups, name := n.p.Groups[entry.First:entry.End()], entry.Name
		if entry.Family {
			name = entry.Plural
		}
		var members, weights []string
		least, most := groups[0].Weight, groups[0].Weight
		for i, group := range groups {
			members, weights = append(members, n.Member(entry.First+i)), append(weights, group.Weight.String())
			least, most = min(least, group.Weight), max(most, group.Weight)
		}
		switch {
		case least != most && len(groups) <= mostMerged:
			parts = append(parts, n.words.Labelled(name+" "+strings.Join(members, ",\u00a0"), strings.Join(weights, ",\u00a0")))
		case limited && least != most:
			parts = append(parts, n.words.Say(words.KeyWeightRange, name, least, most))
		case limited:
			parts = append(parts, name+words.Unbroken("", weights[0]))
		}
	}
	if limited {
		return n.words.Say(words.KeyWeights, n.words.Clauses(parts...), n.p.Boat.Weight)
	}
	return n.words.Clauses(parts...)
}
