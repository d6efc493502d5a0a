package puzzle

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
)

func (r *reader) readTexts(file fields) {
	p := r.puzzle
	p.Unit = oneLine(r.fill(file["unit"], 0))
	lines := strings.Split(r.fill(file["about"], 0), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	p.About = strings.Join(lines, "\n")
	r.readTitle(file["title"])
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

// readReasons fills in the rule's because for each case.
func (r *reader) readReasons(rule *Rule, n *yaml.Node) {
	failed := r.failed
	if rule.Because = oneLine(r.fill(n, 0)); rule.Because == "" {
		return
	}
	for _, c := range rule.Cases {
		reason := rule.Because
		if c.Index > 0 && strings.Contains(reason, "{") && r.failed == failed {
			reason = oneLine(r.fill(n, c.Index))
		}
		rule.Reasons = append(rule.Reasons, reason)
	}
}

// fill reads a text and puts a value for each {name} in it. With index 0, {i}
// stays. Braces around anything else are just text, and {{name}} gives {name}.
func (r *reader) fill(n *yaml.Node, index int) string {
	if n == nil {
		return ""
	}
	text, ok := r.text(n, "text")
	fits := func(text string) bool {
		return r.spend(n, len(text)/50) && r.within(n, utf8.RuneCountInString(text), MaxTextLength, "characters in a text")
	}
	if !ok || !fits(text) {
		return ""
	}
	var out strings.Builder
	rest := text
	for strings.Contains(rest, "}") && out.Len() <= MaxTextLength*utf8.UTFMax {
		before, after, _ := strings.Cut(rest, "}")
		switch open := strings.LastIndex(before, "{"); {
		case open < 0:
			out.WriteString(before + "}")
		case strings.HasSuffix(before[:open], "{") && strings.HasPrefix(after, "}"):
			out.WriteString(before[:open] + before[open+1:])
		default:
			inside := before[open+1:]
			value, known := r.placeholder(strings.TrimSpace(inside), index)
			if !known {
				value = "{" + inside + "}"
			}
			if !known && index == 0 {
				r.checkPlaceholder(n, text[:len(text)-len(rest)+open], inside)
			}
			if value == "1" && inside != indexWord {
				words, length := r.wordsAfterOne(after, inside)
				value, after = value+words, after[length:]
			}
			out.WriteString(before[:open] + value)
		}
		rest = after
	}
	if text = out.String() + rest; !fits(text) {
		return ""
	}
	return text
}

// placeholder gives the text for a setting's name, or for arithmetic on params and i.
func (r *reader) placeholder(inside string, index int) (string, bool) {
	if inside == indexWord && index > 0 {
		return strconv.Itoa(index), true
	}
	if inside == indexWord && !r.isParam(inside) || !r.spendOnLookUp(r.doc.root) {
		return "", false
	}
	matches := matchSettings(inside, r.puzzle.settings)
	if len(matches) != 1 {
		return r.arithmeticPlaceholder(inside, index)
	}
	r.show(matches[0])
	s := r.puzzle.settings[matches[0]]
	return strings.ReplaceAll(s.Value, ",", ", "), true
}

func (r *reader) show(setting int) {
	if r.shown != nil {
		r.shown[setting] = true
	}
}

func (r *reader) arithmeticPlaceholder(inside string, index int) (string, bool) {
	node, fault := formula.ParseValue(inside, r.isParam)
	if fault != nil || node.Op == formula.Range || len(node.Names()) == 0 {
		return "", false
	}
	c := r.compiler(r.doc.root, nil)
	c.Report = func(e *formula.Error) {
		if e.Limit > 0 {
			r.reportFormula(r.doc.root, e)
		}
	}
	c.Resolve = func(name *formula.Node) *formula.Sum {
		i := slices.Index(r.paramNames, name.Name)
		if name.Name == indexWord && index > 0 {
			return formula.Constant(big.NewRat(int64(index), 1))
		} else if i < 0 {
			return nil
		}
		v, item := r.evaluate(r.params[i]), 1
		if name.Index() == nil {
			r.show(i)
		} else {
			item = inRange(c.Constant(name.Index()), len(v.numbers))
		}
		if len(v.numbers) == 0 || item == 0 || v.isList != (name.Index() != nil) {
			return nil
		}
		return formula.Constant(v.numbers[item-1])
	}
	if number := c.Constant(node); number != nil {
		return decimal(number), true
	}
	return "", false
}

// checkPlaceholder refuses a word in braces that looks like a misspelt setting.
func (r *reader) checkPlaceholder(n *yaml.Node, before, word string) {
	if word == indexWord || !formula.IsWord(word) || !r.spend(n, len(r.puzzle.settings)*(1+len(word)/10)) {
		return
	}
	names := slices.Concat(r.paramNames, r.castNames, []string{seatsSetting})
	nearest := suggest.Nearest(word, names)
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
func (r *reader) wordsAfterOne(text, setting string) (words string, length int) {
	next := func(text string) string { return firstWord(strings.TrimPrefix(text, " ")) }
	word := next(text)
	i := slices.IndexFunc(r.puzzle.Cast, func(e Entry) bool { return e.Plural == word })
	switch length = 1 + len(word); {
	case word == "" || text[0] != ' ':
		return "", 0
	case i >= 0:
		return " " + r.puzzle.Cast[i].Singular, length
	case slices.Contains([]string{setting, r.puzzle.Unit, "seats", "people", "pairs", "couples", "crossings"}, word):
		return " " + r.puzzle.singular(word), length
	case next(text[length:]) == setting:
		return " " + word + " " + r.puzzle.singular(setting), length + 1 + len(setting)
	}
	return "", 0
}
