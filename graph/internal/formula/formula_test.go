package formula_test

import (
	"fmt"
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
		Budget:  new(formula.Budget),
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

// interpret works a formula out directly. A condition is 1 or 0.
func interpret(n *formula.Node, counts [3]int64) *big.Rat {
	var args []*big.Rat
	held := 0
	for _, arg := range n.Args {
		if args = append(args, interpret(arg, counts)); args[len(args)-1].Sign() > 0 {
			held++
		}
	}
	var holds bool
	switch n.Op {
	case formula.Number:
		return n.Value
	case formula.Name:
		return big.NewRat(counts[n.Name[0]-'a'], 1)
	case "+":
		return new(big.Rat).Add(args[0], args[1])
	case "-":
		return new(big.Rat).Sub(args[0], args[1])
	case "*":
		return new(big.Rat).Mul(args[0], args[1])
	case "/":
		return new(big.Rat).Quo(args[0], args[1])
	case formula.And:
		holds = held == len(args)
	case formula.Or:
		holds = held > 0
	case formula.Not:
		holds = held == 0
	default:
		holds = strings.Contains([]string{" < <= != ", " <= == >= ", " > >= != "}[args[0].Cmp(args[1])+1], fmt.Sprintf(" %s ", n.Op))
	}
	if holds {
		return big.NewRat(1, 1)
	}
	return new(big.Rat)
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
			if want := interpret(n, counts).Sign() > 0; got != want {
				t.Fatalf("%s is %v at %v, want %v", spell(n), got, counts, want)
			}
		}
	})
}
