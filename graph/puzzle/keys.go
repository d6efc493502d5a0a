package puzzle

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
	"rivercross/internal/yamlfile"
)

// The keys of each mapping in a puzzle file.
var (
	puzzleKeys = []string{"title", "about", "unit", "params", "cast", "boat", "places", "routes", "rules", "memory", "within", "notation", "load-notation"}
	entryKeys  = []string{"count", "each", "weight", "time", "start", "goal", "symbol", "singular", "plural"}
	boatKeys   = []string{"seats", "min", "weight", "rowers", "start", "goal", "name", "cost"}
	ruleKeys   = []string{"forbid", "because", "where"}
	routeKeys  = []string{"from", "to"}
	memoryKeys = []string{"max", "next", "start", "of", "because"}
)

// synonyms gives the key for a word that people reach for in its place.
var synonyms = map[string]string{
	"name": "title", "description": "about", "constraints": "rules", "deadline": "within", "budget": "within",
	"people": "cast", "characters": "cast", "entities": "cast", "items": "cast",
	"banks": "places", "locations": "places", "memories": "memory", "counters": "memory", "variables": "memory",
	"number": "count", "speed": "time", "initial": "start", "from": "start", "to": "goal", "end": "goal",
	"capacity": "seats", "size": "seats", "max": "seats", "price": "cost", "fare": "cost",
	"drivers": "rowers", "pilots": "rowers", "operators": "rowers",
	"if": "forbid", "when": "forbid", "never": "forbid", "unsafe": "forbid",
	"reason": "because", "why": "because", "message": "because", "update": "next",
}

// unknownKey reports that p has none of keys, and returns the one that was most likely meant, if any.
func (r *reader) unknownKey(mapping *yaml.Node, p pair, keys []string) (meant string) {
	if r.gaveUp() {
		return ""
	}
	word := strings.ToLower(p.name)
	hint := choicesHint(word, "keys here", keys)
	switch nearest := suggest.Nearest(word, keys); {
	case slices.Contains(keys, synonyms[word]):
		meant, hint = synonyms[word], suggest.Question(quote(synonyms[word]))
	case strings.Contains(word, ":"):
		meant, _, _ = strings.Cut(word, ":")
		hint = "put a space after the colon"
	case homeOf(word) != "":
		hint = word + " belongs under " + homeOf(word) + "; check the indentation"
	case len(nearest) > 0:
		meant = nearest[0]
	case mapping.Style&yaml.FlowStyle != 0 && yamlfile.IsEmpty(p.value):
		hint = "inside { }, text with a comma in it needs quotes, and a decimal is written 2.5"
	}
	r.fail(p.key, "unknown key "+quote(p.name), hint)
	return meant
}

// homeOf says where a key belongs that has turned up somewhere else.
func homeOf(key string) string {
	var homes []string
	for home, keys := range map[string][]string{"no other key": puzzleKeys, "a name in the cast": entryKeys, "boat": boatKeys, "an item of rules": ruleKeys} {
		if slices.Contains(keys, key) {
			homes = append(homes, home)
		}
	}
	if homes == nil && slices.Contains(memoryKeys, key) {
		return "a name in memory"
	}
	slices.Sort(homes)
	return words.English.Or(homes...)
}
