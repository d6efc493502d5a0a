package puzzle

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
	"rivercross/internal/yamlfile"
)

func (r *reader) readRules(n *yaml.Node) {
	items := yamlfile.Items(n)
	if !r.within(n, len(items), maxRules, "rules") {
		return
	}
	v := r.puzzle.vocabulary.with(nil, indexWord, totalWord, weightWord)
	for _, item := range items {
		if second := secondForbid(item); second != nil {
			r.fail(second, "a second rule starts here, without a dash", `put each rule on a line of its own that starts with "- forbid:"`)
		} else if !yamlfile.IsEmpty(item) && !r.gaveUp() {
			r.readRule(item, v)
		}
	}
}

// secondForbid finds the key that shows n to be two rules run together, if it is.
func secondForbid(n *yaml.Node) *yaml.Node {
	seen := false
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if key := n.Content[i]; strings.EqualFold(key.Value, "forbid") {
			if seen {
				return key
			}
			seen = true
		}
	}
	return nil
}

func (r *reader) readRule(n *yaml.Node, v vocabulary) {
	const example = `"- forbid: wolf and goat and not farmer"`
	failed := r.failed
	f := r.fields(n, example, ruleKeys)
	rule := r.readScope(f["where"])
	if f["forbid"] == nil && r.failed == failed {
		r.fail(n, "the rule doesn't say what to forbid", "write "+example)
	}
	b, ok := r.formula(f["forbid"], "a condition", v, true)
	if !ok {
		return
	}
	rule.Forbid, rule.Cases = oneLine(yamlfile.Text(f["forbid"])), r.compile(f["forbid"], b)
	rule.Because, rule.Reasons = r.readReasons(f["because"], len(rule.Cases), slices.ContainsFunc(b.names, b.isIndex))
	rule.Names, rule.Indexed = map[string]Setting{}, map[string]bool{}
	for _, name := range b.names {
		m := b.meanings[name]
		if rule.Names[name.Name] = (Setting{}); m.kind == paramName {
			rule.Names[name.Name] = m.param.Setting
		} else if m.kind != indexWord {
			if _, seen := rule.Indexed[m.name]; !seen {
				rule.Counted = append(rule.Counted, m.name)
			}
			rule.Indexed[m.name] = rule.Indexed[m.name] || name.Index() != nil
		}
	}
	r.puzzle.Rules = append(r.puzzle.Rules, rule)
}

// readScope returns a rule that says only where it holds.
func (r *reader) readScope(n *yaml.Node) (rule Rule) {
	const hint = "where is land, boat, both, with-boat, without-boat, a place, or a list of these"
	if n == nil {
		return Rule{OnLand: true, InBoat: true}
	}
	scopes := map[string][]*bool{
		"land": {&rule.OnLand}, "boat": {&rule.InBoat}, "both": {&rule.OnLand, &rule.InBoat},
		"with-boat": {&rule.WithBoat}, "without-boat": {&rule.WithoutBoat},
	}
	places, items := r.puzzle.Places, yamlfile.Items(n)
	if items == nil {
		r.fail(n, "the rule holds nowhere", hint)
	}
	for _, item := range items {
		word, ok := r.text(item, "a place, or a word such as land or boat")
		switch flags := scopes[strings.ToLower(word)]; {
		case !ok || !r.spend(item, 1):
		case flags != nil:
			for _, flag := range flags {
				*flag = true
			}
		case strings.EqualFold(word, r.puzzle.Boat.Name):
			rule.InBoat = true
		case len(suggest.Match(word, places)) > 0:
			rule.Places = append(rule.Places, r.placeCalled(item, word, false))
		default:
			valid := slices.Concat(slices.Sorted(maps.Keys(scopes)), places)
			fault := unknown(word, "place", valid)
			if len(suggest.Nearest(word, valid)) == 0 {
				fault.Hint = hint + "; " + choicesHint("", "places", places)
			}
			r.report(item, 0, fault)
		}
	}
	slices.Sort(rule.Places)
	rule.Places = slices.Compact(rule.Places)
	if rule.OnLand || rule.WithBoat && rule.WithoutBoat || len(rule.Places) == len(places) {
		return Rule{OnLand: true, InBoat: rule.InBoat}
	}
	return rule
}
