package formula_test

import (
	"math/big"
	"reflect"
	"strings"
	"testing"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
)

// The tests' formulas count a, b and c, each from 0 to largest.
const largest = 3

func noNames(string) bool { return false }

// spell writes a tree with all its brackets.
func spell(n *formula.Node) string {
	var args []string
	for _, arg := range n.Args {
		args = append(args, spell(arg))
	}
	switch {
	case n.Op == formula.Number:
		return n.Value.RatString()
	case n.Op == formula.Not:
		return "(not " + args[0] + ")"
	case n.Op != formula.Name:
		return "(" + strings.Join(args, " "+string(n.Op)+" ") + ")"
	case n.Index() != nil:
		return n.Name + "[" + args[0] + "]"
	}
	return n.Name
}

var grammar = map[string]string{
	"a or b and not c":             "(a or (b and (not c)))",
	"a || b && !c":                 "(a or (b and (not c)))",
	"a AND b And NOT NOT c":        "(a and b and (not (not c)))",
	"a - b - 2 * c >= -1":          "(((a - b) - (2 * c)) >= (0 - 1))",
	"0 < a <= b == c":              "((0 < a) and (a <= b) and (b == c))",
	"a == b != c":                  "((a == b) and (b != c))",
	"not (a > 1) or a / 3 == 0.1":  "((not (a > 1)) or ((a / 3) == 1/10))",
	"a ≥ 2 × b ∧ ¬c":               "((a >= (2 * b)) and (not c))",
	"a > 1e3 + 1_000 + .5 + 010":   "(a > (((1000 + 1000) + 1/2) + 10))",
	"wife[i + 1] > wife[2]":        "(wife[(i + 1)] > wife[2])",
	"in and not let or nil > true": "((in and (not let)) or (nil > true))",
	"count + sum > if":             "((count + sum) > if)",
	"भेड़िया and 🐐 and แพะ":        "(भेड़िया and 🐐 and แพะ)",
}

func TestGrammar(t *testing.T) {
	for text, want := range grammar {
		n, fault := formula.ParseCondition(text, noNames)
		if fault != nil {
			t.Errorf("%s: %v", text, fault)
		} else if got := spell(n); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// compile reports false if n has a fault.
func compile(n *formula.Node) (formula.Cond, bool) {
	ok := true
	c := formula.Compiler{
		Resolve: func(name *formula.Node) *formula.Sum {
			if len(name.Name) > 1 || name.Name < "a" || name.Name > "c" || name.Index() != nil {
				ok = false
				return nil
			}
			return formula.Counts(big.NewRat(1, 1), rule.Count{Entry: int(name.Name[0] - 'a')})
		},
		Largest: func(rule.Count) int64 { return largest },
		Report:  func(*formula.Error) { ok = false },
		Spend:   func(int) bool { return true },
	}
	cond := c.Condition(n)
	return cond, ok
}

func TestEqualConditionsCompileAlike(t *testing.T) {
	var first formula.Cond
	for i, text := range []string{"a > b", "b < a", "a - b", "not (a <= b)", "2*a >= 2*b + 1", "a/3 + c > b/3 + c", "1 and a > b or 0"} {
		n, _ := formula.ParseCondition(text, noNames)
		cond, _ := compile(n)
		if i == 0 {
			first = cond
		} else if !reflect.DeepEqual(cond, first) {
			t.Errorf("%s: got %v, want %v", text, cond, first)
		}
	}
}

// eval works a formula out from the counts of a, b and c.
func eval(n *formula.Node, counts [3]int64) (*big.Rat, *formula.Error) {
	return formula.Eval(n, func(name *formula.Node, _ *big.Rat) (*big.Rat, *formula.Error) {
		return big.NewRat(counts[name.Name[0]-'a'], 1), nil
	})
}

func TestEval(t *testing.T) {
	for text, want := range map[string]string{
		"a * b * b + c": "18", "a / b": "2/3", "0.1 * b - 0.3": "0", "(c - 1) % 4": "3", "7.5 % a": "3/2", "1 + b % a * 4": "5",
		"min(b, a, 5)": "2", "MAX(a, b) + 1": "4", "abs(a - b)": "1", "ceil(b / a)": "2", "floor(b / a)": "1", "ceil(-b / a)": "-1",
		"floor(-b / a)": "-2", "(a < b) + (a <= a) + (a > b) + (b >= a) + (a == b) + (a != b)": "4", "5 * (not c)": "5",
		"a and b": "1", "a and -b": "0", "c or b": "1", "not a": "0", "c < a < b": "1", "c and a / c": "0",
		"a / c": "a division by zero", "a % c": "a division by zero", "1e50 * a * 1e50": "digits in a number",
	} {
		n, fault := formula.ParseCondition(text, noNames)
		if fault != nil {
			t.Fatalf("%s: %v", text, fault)
		}
		if got, fault := eval(n, [3]int64{2, 3, 0}); fault != nil && fault.Message != want || fault == nil && got.RatString() != want {
			t.Errorf("%s: got %v, %v, want %s", text, got, fault, want)
		}
	}
}

func checkBound(t *testing.T, c formula.Cond) {
	t.Helper()
	reach := new(big.Int).Abs(big.NewInt(c.Const))
	for _, term := range c.Terms {
		most := big.NewInt(term.Coef)
		reach.Add(reach, most.Abs(most.Mul(most, big.NewInt(largest))))
	}
	if reach.Cmp(big.NewInt(rule.MaxSum)) > 0 {
		t.Errorf("%v can reach %v", c, reach)
	}
	for _, part := range c.Parts {
		checkBound(t, part)
	}
}

// FuzzCondition checks that whatever compiles means what it says, and can't overflow.
func FuzzCondition(f *testing.F) {
	for text := range grammar {
		f.Add(text)
	}
	for _, text := range []string{
		"0.1*a + 0.2*b > 0.3", "a/3 + b/3 + c/3 != 1", "not (a == b or b - c) and -a < -0.5", "a * 1e17 > b + 1e-1",
		"a > 288230376151711743", "(a - a) * b", "2 * (a + (b - c) * 1.5) <= 7 / 2", "not (a != 1.5)", "a < -b/7",
		"a > max(1, 5 % 3) * (1 < 2 or 0)",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, fault := formula.ParseCondition(text, noNames)
		if fault != nil {
			if fault.Pos < 0 || fault.Pos > len([]rune(text)) || fault.Hint == "" {
				t.Errorf("%v is out of the text or has no hint", fault)
			}
			return
		}
		cond, ok := compile(n)
		if !ok {
			return
		}
		checkBound(t, cond)
		const base = largest + 1
		for code := range int64(base * base * base) {
			counts := [3]int64{code % base, code / base % base, code / base / base}
			got := cond.Holds(func(c rule.Count) int64 { return counts[c.Entry] })
			if want, fault := eval(n, counts); fault == nil && got != (want.Sign() > 0) {
				t.Fatalf("%s is %v at %v, want %v", spell(n), got, counts, want)
			}
		}
	})
}
