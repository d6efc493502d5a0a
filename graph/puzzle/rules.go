package puzzle

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
)

// The words that have a meaning of their own in a rule.
const (
	indexWord  = "i"
	totalWord  = "total"
	weightWord = "weight"
)

func (r *reader) readRules(n *yaml.Node, words *vocabulary) {
	list := items(n)
	if !r.within(n, len(list), MaxRules, "rules") {
		return
	}
	for _, item := range list {
		if !isEmpty(item) && !r.gaveUp() {
			r.readRule(item, words)
		}
	}
}

func (r *reader) readRule(n *yaml.Node, words *vocabulary) {
	const example = `"- forbid: wolf and goat and not farmer"`
	if second := secondForbid(n); second != nil {
		r.fail(second, "a second rule starts here, without a dash", `put each rule on a line of its own that starts with "- forbid:"`)
		return
	}
	failed := r.failed
	f := r.fields(n, example, ruleKeys...)
	rule := Rule{OnLand: true, InBoat: true}
	if where := f["where"]; where != nil {
		rule = r.readScope(where)
	}
	if f["forbid"] == nil {
		if r.failed == failed {
			r.fail(n, "the rule doesn't say what to forbid", "write "+example)
		}
		return
	}
	text, ok := r.text(f["forbid"], "a condition")
	if !ok || !r.checkSpelling(f["forbid"], text, words) {
		return
	}
	condition, fault := formula.ParseCondition(text, words.isDeclared)
	if fault != nil {
		r.reportFormula(f["forbid"], fault)
		return
	}
	rule.Forbid = oneLine(text)
	r.compileRule(&rule, f["forbid"], condition, words)
	r.readReasons(&rule, f["because"])
	r.puzzle.Rules = append(r.puzzle.Rules, rule)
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

// readScope returns a rule that says only where it holds.
func (r *reader) readScope(n *yaml.Node) (rule Rule) {
	const hint = "where is land, boat, both, with-boat, without-boat, a place, or a list of these"
	scopes := map[string][]*bool{
		"land": {&rule.OnLand}, "boat": {&rule.InBoat}, "both": {&rule.OnLand, &rule.InBoat},
		"with-boat": {&rule.WithBoat}, "without-boat": {&rule.WithoutBoat},
	}
	if hasNoItems(n) {
		r.fail(n, "the rule holds nowhere", hint)
	}
	for _, item := range items(n) {
		word, ok := r.text(item, "a place, or a word such as land or boat")
		flags := scopes[strings.ToLower(word)]
		switch places := suggest.Match(word, r.puzzle.Places); {
		case !ok || !r.spend(item, 1):
		case flags != nil:
			for _, flag := range flags {
				*flag = true
			}
		case strings.EqualFold(word, r.puzzle.Boat.Name):
			rule.InBoat = true
		case len(places) > 0:
			rule.Places = append(rule.Places, r.place(item, word, false))
		default:
			valid := slices.Concat(slices.Sorted(maps.Keys(scopes)), r.puzzle.Places)
			fault := unknown(word, "place", valid)
			if len(suggest.Nearest(word, valid)) == 0 {
				fault.Hint = hint + "; " + choicesHint("", "places", r.puzzle.Places)
			}
			r.report(item, 0, fault)
		}
	}
	slices.Sort(rule.Places)
	rule.Places = slices.Compact(rule.Places)
	if rule.OnLand || rule.WithBoat && rule.WithoutBoat || len(rule.Places) == len(r.puzzle.Places) {
		return Rule{OnLand: true, InBoat: rule.InBoat}
	}
	return rule
}

// vocabulary is the names that a rule can use: the cast, the params, the
// memories, then the words of the language.
type vocabulary struct {
	names    []string
	declared map[string]bool
	awkward  []string // declared, but a formula can't hold them
}

func (r *reader) newVocabulary() *vocabulary {
	v := &vocabulary{declared: map[string]bool{}}
	reserved := []string{indexWord, totalWord, weightWord, string(formula.And), string(formula.Or), string(formula.Not)}
	for _, name := range slices.Concat(r.castNames, r.paramNames, r.memoryNames) {
		if !v.declared[name] {
			v.names, v.declared[name] = append(v.names, name), true
		}
		if !formula.IsWord(name) || slices.Contains(reserved, name) {
			v.awkward = append(v.awkward, name)
		}
	}
	for _, word := range reserved[:3] {
		if !v.declared[word] {
			v.names = append(v.names, word)
		}
	}
	return v
}

func (v *vocabulary) isDeclared(word string) bool { return v.declared[word] }

// checkSpelling refuses a rule that uses a name which it would misread.
func (r *reader) checkSpelling(n *yaml.Node, text string, words *vocabulary) bool {
	failed := r.failed
	if !r.spend(n, len(words.awkward)*len(text)/20) {
		return false
	}
	lower := strings.ToLower(text)
	for _, name := range words.awkward {
		if formula.IsWord(name) {
			if at := findWord(text, name); at >= 0 {
				r.report(n, at, &Error{Message: "the name " + quote(name) + " is a reserved word in rules", Hint: "rename it; the reserved words are and, or, not, i, total and weight"})
			}
		} else if at := findWord(lower, strings.ToLower(name)); at >= 0 {
			r.report(n, at, &Error{Message: "the name " + quote(name) + " can't be used in a rule",
				Hint: "a name in a rule has no spaces, hyphens or signs, and no digit first; rename it " + quote(asWord(name))})
		}
	}
	return r.failed == failed
}

// findWord returns the offset in runes of word in text, other than as part of a
// longer word, or -1.
func findWord(text, word string) int {
	for from := 0; ; from++ {
		at := strings.Index(text[from:], word)
		if at < 0 {
			return -1
		}
		from += at
		before, _ := utf8.DecodeLastRuneInString(" " + text[max(0, from-utf8.UTFMax):from])
		if !formula.IsWordRune(before) && !startsWord(text[from+len(word):]) {
			return utf8.RuneCountInString(text[:from])
		}
	}
}

func startsWord(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return size > 0 && formula.IsWordRune(first)
}

// asWord respells name so that a rule can use it.
func asWord(name string) string {
	word := strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !formula.IsWordRune(r) }), "_")
	if !formula.IsWord(word) {
		return "n" + word
	}
	return word
}
