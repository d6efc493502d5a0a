package formula

import (
	"slices"
	"strings"
)

// Simplify leaves out of a formula the names that change nothing: a term with a
// factor that is 0, and a factor that is 1. lookUp says whether a word is a name, and gives its value
// as text if it is a constant. Simplify returns the formula, and the names that are left.
func Simplify(text string, lookUp func(word string) (value string, isName bool)) (string, []string) {
	runes := []rune(text)
	tokens, fault := scan(runes, func(word string) bool {
		_, isName := lookUp(word)
		return isName
	})
	if fault != nil {
		return text, nil
	}
	for i := 0; i < len(tokens); i++ {
		value, _ := lookUp(tokens[i].text)
		first, end := idle(tokens, i, value)
		if first == end {
			continue
		}
		if !isOperand(tokens, first-1) {
			tokens[end].pos = tokens[first].pos // it takes their place, and the space before them
		}
		tokens, i = slices.Delete(tokens, first, end), first-1
	}
	var simple strings.Builder
	var names []string
	for i, t := range tokens {
		if i > 0 && runes[t.pos-1] == ' ' {
			simple.WriteByte(' ')
		}
		if simple.WriteString(t.text); t.op == Name {
			names = append(names, t.text)
		}
	}
	return simple.String(), names
}

func is(tokens []token, i int, ops ...Op) bool {
	return i >= 0 && i < len(tokens) && slices.Contains(ops, tokens[i].op)
}

// isOperand reports whether an operand ends at tokens[i].
func isOperand(tokens []token, i int) bool { return is(tokens, i, Name, Number, ")", "]") }

// idle returns the tokens that can go because the name at i has this value.
func idle(tokens []token, i int, value string) (first, end int) {
	switch {
	case is(tokens, i+1, "[", "("):
	case value == "1" && is(tokens, i-1, "*", "/"):
		return i - 1, i + 1
	case is(tokens, i-1, "/", "%"):
	case value == "1" && is(tokens, i+1, "*"):
		return i, i + 2
	case value == "0":
		return zeroTerm(tokens, i)
	}
	return 0, 0
}

// zeroTerm returns the product around tokens[i], with the sign that adds it to a sum.
func zeroTerm(tokens []token, i int) (first, end int) {
	depth := tokens[i].depth
	inProduct := func(k int) bool {
		return k >= 0 && k < len(tokens) && (tokens[k].depth > depth ||
			tokens[k].depth == depth && is(tokens, k, Name, Number, "*", "/", "%", "(", "["))
	}
	for first = i; inProduct(first - 1); {
		first--
	}
	for end = i + 1; inProduct(end); {
		end++
	}
	switch {
	case !isOperand(tokens, end-1):
	case is(tokens, first-1, "+", "-") && isOperand(tokens, first-2):
		return first - 1, end
	case !is(tokens, first-1, "+", "-") && is(tokens, end, "+"):
		return first, end + 1
	}
	return 0, 0
}
