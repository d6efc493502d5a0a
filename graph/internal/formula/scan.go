package formula

import (
	"fmt"
	"math/big"
	"strings"
	"unicode"
)

// token is a name, a number, an operator or a bracket.
type token struct {
	op    Op
	text  string // as written
	pos   int
	depth int // of brackets around it
}

// IsWordRune reports whether r can be part of a name in a formula: letters,
// marks and digits of any script, pictographs, and the underscore.
func IsWordRune(r rune) bool {
	return r == '_' || r > unicode.MaxLatin1 && unicode.In(r, unicode.So, unicode.Sk, unicode.Join_Control) ||
		unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number)
}

// IsWord reports whether name can be written in a formula.
func IsWord(name string) bool {
	return name != "" && !isDigit(rune(name[0])) && FirstWord(name) == name
}

// FirstWord returns the word runes that text starts with.
func FirstWord(text string) string {
	return strings.TrimSuffix(text, strings.TrimLeftFunc(text, IsWordRune))
}

// Words returns the runs of word runes in text.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !IsWordRune(r) })
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// ParseNumber reads a decimal number exactly: 12, -0.5, 1_000 or 1e6.
func ParseNumber(text string) (*big.Rat, bool) {
	digits, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	if len(digits) > maxDigits || len(strings.TrimLeft(exponent, "+-")) > 2 || strings.Trim(digits, "+-0123456789._") != "" {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

// scan splits text into tokens. A word for which isName holds is a name even
// if it spells an operator.
func scan(text []rune, isName func(string) bool) ([]token, *Error) {
	var tokens []token
	depth := 0
	for pos := 0; pos < len(text); {
		if unicode.IsSpace(text[pos]) {
			pos++
			continue
		}
		op, length := nextToken(text[pos:], isName)
		t := token{op: op, text: string(text[pos : pos+length]), pos: pos, depth: depth}
		switch op {
		case "":
			return nil, strangeSign(t)
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		}
		if depth > maxNesting {
			return nil, &Error{Pos: pos, Limit: maxNesting, Message: "nested brackets", Hint: "write it more simply"}
		}
		if len(tokens) == maxTokens {
			return nil, &Error{Pos: pos, Limit: maxTokens, Message: "words and signs in a formula", Hint: "split it into several rules"}
		}
		tokens = append(tokens, t)
		pos += length
	}
	return tokens, nil
}

// nextToken returns the kind and length of the token that text starts with.
// The kind is empty for a sign that formulas lack.
func nextToken(text []rune, isName func(string) bool) (Op, int) {
	if isDigit(text[0]) || text[0] == '.' && len(text) > 1 && isDigit(text[1]) {
		return Number, numberLength(text)
	}
	length := 0
	for length < len(text) && IsWordRune(text[length]) {
		length++
	}
	if word := string(text[:length]); length > 0 {
		if op := Op(strings.ToLower(word)); (op == And || op == Or || op == Not) && !isName(word) {
			return op, length
		}
		return Name, length
	}
	if len(text) > 1 {
		if op := sign(string(text[:2])); op != "" {
			return op, 2
		}
	}
	return sign(string(text[0])), 1
}

// numberLength takes in any letters after the digits, so that 2n is one fault.
func numberLength(text []rune) int {
	for i, r := range text {
		isPoint := r == '.' && (i+1 == len(text) || text[i+1] != '.')
		isExponentSign := (r == '-' || r == '+') && unicode.ToLower(text[i-1]) == 'e'
		if !IsWordRune(r) && !isPoint && !isExponentSign {
			return i
		}
	}
	return len(text)
}

// sign returns the operator or bracket that text spells, if any.
func sign(text string) Op {
	switch text {
	case "+", "-", "*", "/", "%", ",", "<", "<=", ">", ">=", "==", "!=", "(", ")", "[", "]", "..":
		return Op(text)
	}
	return otherSpellings[text]
}

var otherSpellings = map[string]Op{
	"&&": And, "∧": And, "||": Or, "∨": Or, "!": Not, "¬": Not,
	"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*",
}

func strangeSign(t token) *Error {
	hint := "a formula has + - * / %, comparisons, and, or, not, and round brackets"
	switch t.text {
	case "=":
		hint = "to compare, write ==, <=, >= or !="
	case "&":
		hint = `write "and" or &&`
	case "|":
		hint = `write "or" or ||`
	case ",":
		hint = `write a decimal as 2.5, a thousand as 1000, a list as [1, 2], and join conditions with "and"`
	case `"`, "'", "“", "”", "‘", "’":
		hint = "names go without quotes; only a whole formula may be in straight quotes"
	}
	return &Error{Pos: t.pos, Message: fmt.Sprintf("unexpected %q", t.text), Hint: hint}
}
