package puzzle

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
)

func (r *reader) readTexts(file fields) {
	r.puzzle.Unit = oneLine(r.fill(file["unit"], 0))
	r.puzzle.About = strings.Join(mapped(strings.Split(r.fill(file["about"], 0), "\n"), suggest.Printable), "\n")
	r.readTitle(file["title"])
}

func oneLine(text string) string { return strings.Join(strings.Fields(suggest.Printable(text)), " ") }

// readReasons reads a because, and fills it in for so many cases, in which i counts from 1 if hasIndex.
func (r *reader) readReasons(n *yaml.Node, cases int, hasIndex bool) (because string, reasons []string) {
	failed := r.failed
	because = oneLine(r.fill(n, 0))
	for i := 1; because != "" && i <= cases; i++ {
		reason := because
		if hasIndex && strings.Contains(because, "{") && r.failed == failed {
			reason = oneLine(r.fill(n, i))
		}
		reasons = append(reasons, reason)
	}
	return because, reasons
}

// braces finds {{name}}, or else {name}.
var braces = regexp.MustCompile(`\{\{[^{}]*\}\}|\{[^{}]*\}`)

// fill reads a text and puts a value for each {name} in it. With index 0, {i}
// stays. Braces around anything else are just text, and {{name}} gives {name}.
func (r *reader) fill(n *yaml.Node, index int) string {
	text, ok := r.text(n, "text")
	fits := func(text string) bool {
		return r.spend(n, len(text)/perStep) && r.within(n, utf8.RuneCountInString(text), maxTextLength, "characters in a text")
	}
	if !ok || !fits(text) {
		return ""
	}
	var filled strings.Builder
	done := 0 // bytes of text
	for _, at := range braces.FindAllStringIndex(text, -1) {
		if filled.Len() > maxTextLength*utf8.UTFMax {
			break
		}
		filled.WriteString(text[done:at[0]])
		inside := text[at[0]+1 : at[1]-1]
		done = at[1]
		switch value := r.placeholder(strings.TrimSpace(inside), index); {
		case strings.HasPrefix(inside, "{"):
			filled.WriteString(inside)
		case value == nil:
			filled.WriteString("{" + inside + "}")
			r.checkPlaceholder(n, text[:at[0]], inside, index)
		case *value == "1" && inside != string(indexWord):
			words, length := r.puzzle.wordsAfterOne(text[done:], inside)
			filled.WriteString("1" + words)
			done += length
		default:
			filled.WriteString(*value)
		}
	}
	if text = filled.String() + text[done:]; !fits(text) {
		return ""
	}
	return text
}

// placeholder gives the text for a setting's name, or for arithmetic on params and i; or else nil.
func (r *reader) placeholder(inside string, index int) *string {
	isIndex := inside == string(indexWord)
	if isIndex && index > 0 {
		return new(strconv.Itoa(index))
	}
	if isIndex && !r.isParam(inside) || !r.spendOnLookUp(r.file.Root) {
		return nil
	}
	if matches := r.puzzle.matchSettings(inside); len(matches) == 1 {
		r.shown[matches[0]] = true
		return new(strings.ReplaceAll(matches[0].Value, ",", ", "))
	}
	node, fault := formula.ParseValue(inside, r.isParam)
	if fault != nil || node.Op == formula.Range || len(node.Names()) == 0 || !r.spend(r.file.Root, node.Size()) {
		return nil
	}
	number, fault := formula.Eval(node, func(name *formula.Node, item *big.Rat) (*big.Rat, *formula.Error) {
		if name.Name == string(indexWord) && index > 0 {
			return ratOf(index), nil
		}
		return r.shownParam(name.Name, item)
	})
	if fault == nil {
		return new(decimal(number))
	}
	if fault.Limit > 0 {
		r.reporter(r.file.Root)(fault)
	}
	return nil
}

// shownParam gives a param, or with an index one of its items, for arithmetic in a text.
// Braces that have no value stay as they are, so the error says nothing.
func (r *reader) shownParam(name string, index *big.Rat) (*big.Rat, *formula.Error) {
	if i := slices.Index(r.paramNames, name); i >= 0 {
		switch p, v := r.params[i], r.params[i].result; {
		case index == nil && !v.isList && len(v.numbers) > 0:
			r.shown[p] = true
			return v.numbers[0], nil
		case v.isList && inRange(index, len(v.numbers)) > 0:
			return v.numbers[inRange(index, len(v.numbers))-1], nil
		}
	}
	return nil, &formula.Error{}
}

// checkPlaceholder refuses a word in braces that looks like a misspelt setting.
func (r *reader) checkPlaceholder(n *yaml.Node, before, word string, index int) {
	if index > 0 || word == string(indexWord) || !formula.IsWord(word) || !r.spend(n, len(r.puzzle.settings)*(1+len(word)/10)) {
		return
	}
	nearest := suggest.Nearest(word, r.puzzle.settingNames())
	if word == "seats" {
		nearest = []string{seatsSetting}
	}
	if len(nearest) > 0 {
		r.report(n, utf8.RuneCountInString(before)+1, &Error{Message: "unknown setting " + quote(word) + " in braces",
			Hint: "did you mean {" + nearest[0] + "}? For the braces themselves, write {{" + word + "}}"})
	}
}

// wordsAfterOne puts the start of text, which follows a setting that is 1, in
// the singular, and says how many bytes that replaces. It changes only what it
// knows to be a noun: a name in the cast, the setting's own name (also after an
// adjective), or a unit.
func (p *Puzzle) wordsAfterOne(text, setting string) (words string, length int) {
	next := func(text string) string { return formula.FirstWord(strings.TrimPrefix(text, " ")) }
	word := next(text)
	i := slices.IndexFunc(p.Cast, func(e Entry) bool { return e.Plural == word })
	switch length = 1 + len(word); {
	case word == "" || text[0] != ' ':
	case i >= 0:
		return " " + p.Cast[i].Singular, length
	case slices.Contains([]string{setting, p.Unit, "seats", "people", "pairs", "couples", "crossings"}, word):
		return " " + p.singular(word), length
	case next(text[length:]) == setting:
		return " " + word + " " + p.singular(setting), length + 1 + len(setting)
	}
	return "", 0
}
