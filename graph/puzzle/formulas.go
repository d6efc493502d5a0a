package puzzle

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
	"rivercross/internal/words"
	"rivercross/internal/yamlfile"
)

// reserved is the words that a formula never reads as the file's own names.
var reserved = []string{"and", "or", "not", "i", "total", "weight"}

// declareNames gives formulas the names of the cast, the params and the memories.
func (r *reader) declareNames(memories []meaning) {
	meanings := make([]meaning, 0, len(r.puzzle.settings))
	for i, e := range r.entries {
		meanings = append(meanings, meaning{name: e.Name, kind: castName, index: i, count: rule.Count{Entry: i}, isList: e.Family, size: e.Size, unsized: e.unsized})
	}
	for _, p := range r.params {
		meanings = append(meanings, p.result.meaning(p))
	}
	r.puzzle.vocabulary = vocabulary{}.with(append(meanings, memories...))
	r.awkward = slices.DeleteFunc(slices.Clone(r.puzzle.vocabulary.names), func(name string) bool {
		return formula.IsWord(name) && !slices.Contains(reserved, name)
	})
	for _, name := range r.awkward {
		r.puzzle.vocabulary.alias(asWord(name), name)
	}
}

// formula reads a rule, which is linear, or else an expression. It reports false if there is none to go on with.
func (r *reader) formula(n *yaml.Node, want string, v vocabulary, linear bool) (binding, bool) {
	text, ok := r.text(n, want)
	if !ok || !r.checkSpelling(n, text) {
		return binding{}, false
	}
	root, fault := formula.ParseCondition(text, v.has)
	if fault != nil {
		r.reporter(n)(fault)
		return binding{}, false
	}
	if len(r.entries) == 0 || slices.ContainsFunc(root.Names(), func(name *formula.Node) bool { return !v.has(name.Name) && !r.spendOnLookUp(n) }) {
		return binding{}, false
	}
	b := r.puzzle.bind(root, v, linear, r.reporter(n))
	for _, m := range b.meanings {
		if m.kind == paramName {
			r.use(m.param)
		}
	}
	return b, true
}

// expression reads a cost or a memory's next value, in which i is a member of Cast[family], if that is not Nobody.
func (r *reader) expression(n *yaml.Node, family int) *Expression {
	if n == nil {
		return nil
	}
	words := []nameKind{totalWord, weightWord, timeWord}
	if family != Nobody {
		words = append(words, indexWord)
	}
	b, ok := r.formula(n, "a formula", r.puzzle.vocabulary.with(nil, words...), false)
	if !ok || !r.spend(n, len(n.Value)) {
		return nil
	}
	file := r.source
	e := &Expression{Text: oneLine(yamlfile.Text(n)), binding: b, puzzle: r.puzzle, place: func(fault *Error, offset int) *Error { return file.place(fault, n, offset) }}
	e.findMembers(family, r.reporter(n))
	return e
}

// checkSpelling refuses a formula that uses a name which it would misread.
func (r *reader) checkSpelling(n *yaml.Node, text string) bool {
	failed := r.failed
	if !r.spend(n, len(r.awkward)*len(text)*2/perStep) {
		return false
	}
	lower := strings.ToLower(text)
	for _, name := range r.awkward {
		if formula.IsWord(name) {
			if at := findWord(text, name); at >= 0 {
				r.report(n, at, &Error{Message: "the name " + quote(name) + " is a reserved word in rules", Hint: "rename it; the reserved words are " + words.English.And(reserved...)})
			}
		} else if at := findWord(lower, strings.ToLower(name)); at >= 0 {
			r.report(n, at, &Error{Message: "the name " + quote(name) + " can't be used in a rule",
				Hint: "a name in a rule has no spaces, hyphens or signs, and no digit first; write " + quote(asWord(name))})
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
		after, size := utf8.DecodeRuneInString(text[from+len(word):])
		if !formula.IsWordRune(before) && (size == 0 || !formula.IsWordRune(after)) {
			return utf8.RuneCountInString(text[:from])
		}
	}
}

// asWord respells name so that a formula can use it.
func asWord(name string) string {
	word := strings.Join(formula.Words(name), "_")
	if !formula.IsWord(word) {
		return "n" + word
	}
	return word
}
