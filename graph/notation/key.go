package notation

import (
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Key says what the names stand for, what the members weigh, and any LoadKey. If
// parties are shown, and not just loads or tuples, it explains a form such as H1,2 too.
func (n *Notation) Key(parties bool) string {
	key := ""
	for _, part := range []string{n.meanings(parties && n.short), n.weights(), n.LoadKey()} {
		if key != "" && part != "" {
			key = strings.TrimSuffix(key, ".") + "; "
		}
		key += part
	}
	return key
}

// unbroken keeps words on one line.
func unbroken(words ...string) string { return strings.Join(words, "\u00a0") }

func (n *Notation) meanings(explainMerging bool) string {
	cast := n.p.Cast
	if n.Naming() == ByTime {
		return n.words.Say(words.KeyByTime, cast[0].Name)
	}
	if n.Naming() == ByLetter {
		return n.words.Say(words.KeyAndSoOn, unbroken("A", "=", cast[0].Name, "1")+", "+unbroken("a", "=", cast[1].Name, "1"))
	}
	var meanings []string
	for _, entry := range cast {
		switch {
		case entry.Size == 0:
		case entry.Family && entry.Size > 1 && entry.Size <= mostMerged && explainMerging:
			both := unbroken(strings.Fields(n.words.And("1", "2"))...)
			meanings = append(meanings, unbroken(n.p.Groups[entry.First].Symbol+",2", "=", entry.Plural, both))
			explainMerging = false
		case entry.Symbol != entry.Name:
			meanings = append(meanings, unbroken(entry.Symbol, "=", entry.Name))
		}
	}
	return strings.Join(meanings, ", ")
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
		groups, name := n.p.Groups[entry.First:entry.First+1], entry.Name
		if entry.Family {
			groups, name = n.p.Groups[entry.First:entry.First+entry.Size], entry.Plural
		}
		var members, weights []string
		least, most := groups[0].Weight, groups[0].Weight
		for i, group := range groups {
			members, weights = append(members, n.Member(entry.First+i)), append(weights, group.Weight.String())
			least, most = min(least, group.Weight), max(most, group.Weight)
		}
		switch {
		case least != most && len(groups) <= mostMerged:
			parts = append(parts, name+" "+strings.Join(members, ",\u00a0")+": "+strings.Join(weights, ",\u00a0"))
		case limited && least != most:
			parts = append(parts, n.words.Say(words.KeyWeightRange, name, least, most))
		case limited:
			parts = append(parts, unbroken(name, weights[0]))
		}
	}
	if limited {
		return n.words.Say(words.KeyWeights, strings.Join(parts, "; "), n.p.Boat.Weight)
	}
	return strings.Join(parts, "; ")
}
