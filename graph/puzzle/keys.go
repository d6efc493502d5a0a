package puzzle

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
)

// key returns which of keys p has. If none, it reports the fault and returns
// the key that was most likely meant, if any, and false.
func (r *reader) key(mapping *yaml.Node, p pair, keys []string) (string, bool) {
	word := strings.ToLower(p.name)
	if slices.Contains(keys, word) {
		return word, true
	}
	if r.gaveUp() {
		return "", false
	}
	meant, hint := "", choicesHint(word, "keys here", keys)
	nearest := suggest.Nearest(word, keys)
	switch synonym := synonymOf(word); {
	case slices.Contains(keys, synonym):
		meant, hint = synonym, "did you mean "+quote(synonym)+"?"
	case strings.Contains(word, ":"):
		meant, _, _ = strings.Cut(word, ":")
		hint = "put a space after the colon"
	case homeOf(word) != "":
		hint = word + " belongs under " + homeOf(word) + "; check the indentation"
	case len(nearest) > 0:
		meant = nearest[0]
	case mapping.Style&yaml.FlowStyle != 0 && isEmpty(p.value):
		hint = "inside { }, text with a comma in it needs quotes, and a decimal is written 2.5"
	}
	r.fail(p.key, "unknown key "+quote(p.name), hint)
	return meant, false
}

// The keys of each mapping in a puzzle file.
var (
	puzzleKeys = []string{"title", "about", "unit", "params", "cast", "boat", "places", "routes", "rules", "memory", "within", "notation", "load-notation"}
	entryKeys  = []string{"count", "each", "weight", "time", "start", "goal", "symbol", "singular", "plural"}
	boatKeys   = []string{"seats", "min", "weight", "rowers", "start", "goal", "name", "cost"}
	ruleKeys   = []string{"forbid", "because", "where"}
	routeKeys  = []string{"from", "to"}
	memoryKeys = []string{"max", "next", "start", "of", "because"}
)

// homeOf says where a key belongs that has turned up somewhere else.
func homeOf(key string) string {
	var homes []string
	if slices.Contains(puzzleKeys, key) {
		return "no other key"
	}
	if slices.Contains(entryKeys, key) {
		homes = append(homes, "a name in the cast")
	}
	if slices.Contains(boatKeys, key) {
		homes = append(homes, "boat")
	}
	if slices.Contains(ruleKeys, key) {
		homes = append(homes, "an item of rules")
	}
	if len(homes) == 0 && slices.Contains(memoryKeys, key) {
		return "a name in memory"
	}
	return words.English.Or(homes...)
}

// synonymOf gives the key for a word that people reach for in its place.
func synonymOf(word string) string {
	switch word {
	case "capacity", "size", "max":
		return "seats"
	case "drivers", "pilots", "operators":
		return "rowers"
	case "reason", "why", "message":
		return "because"
	case "if", "when", "never", "unsafe":
		return "forbid"
	case "constraints":
		return "rules"
	case "description":
		return "about"
	case "name":
		return "title"
	case "people", "characters", "entities", "items":
		return "cast"
	case "speed":
		return "time"
	case "price", "fare":
		return "cost"
	case "deadline", "budget":
		return "within"
	case "memories", "counters", "variables":
		return "memory"
	case "update":
		return "next"
	case "initial":
		return "start"
	case "number":
		return "count"
	case "from":
		return "start"
	case "to", "end":
		return "goal"
	case "banks", "locations":
		return "places"
	}
	return ""
}
