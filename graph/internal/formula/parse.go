package formula

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

// ParseCondition reads a condition or arithmetic. A word for which isName holds is a name
// even if it spells an operator, as OR does.
func ParseCondition(text string, isName func(string) bool) (*Node, *Error) {
	return parse(text, isName, (*syntax).formula)
}

// ParseValue reads arithmetic, or a Range between two pieces of arithmetic.
func ParseValue(text string, isName func(string) bool) (*Node, *Error) {
	return parse(text, isName, (*syntax).value)
}

// parse leaves the grammar to expr, but shows it only a skeleton in which every
// name and number is x and every comparison is ==. So expr's keywords are free
// as names, any script will do, and no decimal passes through a float.
func parse(text string, isName func(string) bool, convert func(*syntax, ast.Node) *Node) (*Node, *Error) {
	runes := []rune(text)
	tokens, fault := scan(runes, isName)
	if fault != nil {
		return nil, fault
	}
	s := &syntax{tokens: tokens}
	tree, err := parser.ParseWithConfig(s.skeleton(), &conf.Config{})
	if err != nil {
		return nil, s.misplaced(err, len(runes))
	}
	node := convert(s, tree.Node)
	if s.fault != nil {
		return nil, s.fault
	}
	return node, nil
}

// syntax turns expr's tree of a skeleton into Nodes. It keeps the first fault.
type syntax struct {
	tokens []token
	fault  *Error
}

// tokenWidth is the room that each token has in the skeleton, so that a
// position there tells which token is meant.
const tokenWidth = 3

func (s *syntax) skeleton() string {
	var text strings.Builder
	for _, t := range s.tokens {
		spelling := string(t.op)
		switch {
		case t.op == Name || t.op == Number:
			spelling = "x"
		case t.op == And:
			spelling = "&&"
		case t.op == Not:
			spelling = "!"
		case isComparison(t.op):
			spelling = "=="
		}
		text.WriteString(spelling + strings.Repeat(" ", tokenWidth-len(spelling)))
	}
	return text.String()
}

func isComparison(op Op) bool {
	return op == "<" || op == "<=" || op == ">" || op == ">=" || op == "==" || op == "!="
}

func isCondition(op Op) bool { return op == And || op == Or || op == Not || isComparison(op) }

func (s *syntax) token(n ast.Node) token { return s.tokens[n.Location().From/tokenWidth] }

// misplaced puts expr's complaint in terms of the formula as written.
func (s *syntax) misplaced(err error, end int) *Error {
	var at *file.Error
	if !errors.As(err, &at) || at.From%tokenWidth != 0 || at.From/tokenWidth >= len(s.tokens) {
		return &Error{Pos: end, Message: "the formula ends too soon", Hint: "a name, a number or a closing bracket is missing"}
	}
	i := at.From / tokenWidth
	t := s.tokens[i]
	if t.op == "," {
		return strangeSign(t)
	}
	if strings.Contains(at.Message, "nesting depth") {
		return &Error{Pos: t.pos, Limit: parser.MaxNesting, Message: "nested operators", Hint: "write it more simply"}
	}
	hint := "look for a missing name or number, or a bracket with no partner"
	switch {
	case t.op == Name && i > 0 && s.tokens[i-1].op == Number:
		hint = "a number takes no unit, and a product is written 2 * n"
	case t.op == Name || t.op == Number || t.op == Not || t.op == "(":
		hint = `an operator is missing before it, such as "and", + or >`
	}
	return &Error{Pos: t.pos, Message: fmt.Sprintf("unexpected %.40q", t.text), Hint: hint}
}

func (s *syntax) fail(t token, message, hint string) *Node {
	if s.fault == nil {
		s.fault = &Error{Pos: t.pos, Message: message, Hint: hint}
	}
	return &Node{}
}

func (s *syntax) formula(n ast.Node) *Node {
	t := s.token(n)
	switch n := n.(type) {
	case *ast.IdentifierNode:
		return s.leaf(t)
	case *ast.MemberNode:
		if _, ok := n.Node.(*ast.IdentifierNode); ok && s.token(n.Node).op == Name {
			name := s.leaf(s.token(n.Node))
			name.Args = []*Node{s.formula(n.Property)}
			return name
		}
	case *ast.UnaryNode:
		if t.op == Not {
			return &Node{Op: Not, Pos: t.pos, Args: []*Node{s.formula(n.Node)}}
		}
		return &Node{Op: t.op, Pos: t.pos, Args: []*Node{{Op: Number, Value: new(big.Rat)}, s.operand(t, n.Node)}}
	case *ast.BinaryNode:
		return s.binary(t, n)
	case *ast.CallNode:
		return s.call(t, n)
	}
	return s.fail(t, "misplaced square brackets", "they go after the name of a family or a list, as in wife[2]; group with round ones")
}

func (s *syntax) binary(t token, n *ast.BinaryNode) *Node {
	switch {
	case t.op == And || t.op == Or:
		return join(t, s.formula(n.Left), s.formula(n.Right))
	case isComparison(t.op):
		return s.comparison(n)
	case t.op == Range:
		return s.fail(t, "a range is not a number", "to test for one, chain comparisons: 1 <= total <= 3")
	}
	return &Node{Op: t.op, Pos: t.pos, Args: []*Node{s.operand(t, n.Left), s.operand(t, n.Right)}}
}

// operand reads what an operator takes. It refuses "not a > 1", which readers
// take in two ways.
func (s *syntax) operand(operator token, n ast.Node) *Node {
	if t := s.token(n); t.op == Not && t.depth == operator.depth {
		return s.fail(t, fmt.Sprintf("%q applies only to the name after it, and gives no number", t.text),
			"put what it denies in brackets, as in not (a > 1)")
	}
	return s.formula(n)
}

func (s *syntax) call(t token, n *ast.CallNode) *Node {
	call := &Node{Op: Op(strings.ToLower(t.text)), Pos: t.pos}
	switch several, known := functions[call.Op]; {
	case !known:
		return s.fail(t, fmt.Sprintf("%.40q is followed by a bracket, but is not a function", t.text),
			"the functions are min, max, abs, ceil and floor; a name alone is a count; write a member as wife[2] and a product as 2 * (a + b)")
	case several && len(n.Arguments) < 2:
		return s.fail(t, t.text+" takes two or more numbers", "write "+t.text+"(a, b), and inside { } put quotes around the whole formula; the slowest in a party is time")
	case !several && len(n.Arguments) != 1:
		return s.fail(t, t.text+" takes one number", "write "+t.text+"(total / 2), and a decimal as 2.5")
	}
	for _, arg := range n.Arguments {
		call.Args = append(call.Args, s.formula(arg))
	}
	return call
}

// join keeps a run of one operator flat.
func join(t token, left, right *Node) *Node {
	if left.Op == t.op {
		left.Args = append(left.Args, right)
		return left
	}
	return &Node{Op: t.op, Pos: t.pos, Args: []*Node{left, right}}
}

// comparison reads a chain, a < b < c, as a < b and b < c.
func (s *syntax) comparison(n *ast.BinaryNode) *Node {
	t := s.token(n)
	link := func(left ast.Node) *Node {
		return &Node{Op: t.op, Pos: t.pos, Args: []*Node{s.operand(t, left), s.operand(t, n.Right)}}
	}
	if left, ok := n.Left.(*ast.BinaryNode); ok && isComparison(s.token(left).op) && s.token(left).depth == t.depth {
		return join(token{op: And, pos: t.pos}, s.comparison(left), link(left.Right))
	}
	return link(n.Left)
}

func (s *syntax) value(n ast.Node) *Node {
	t := s.token(n)
	if b, ok := n.(*ast.BinaryNode); ok && t.op == Range {
		return &Node{Op: Range, Pos: t.pos, Args: []*Node{s.operand(t, b.Left), s.operand(t, b.Right)}}
	}
	if isCondition(t.op) {
		return s.fail(t, fmt.Sprintf("%q gives a condition, where a number is wanted", t.text), "write a number, or arithmetic on params")
	}
	return s.formula(n)
}

func (s *syntax) leaf(t token) *Node {
	if t.op == Name {
		return &Node{Op: Name, Pos: t.pos, Name: t.text}
	}
	value, ok := ParseNumber(t.text)
	if !ok {
		return s.fail(t, fmt.Sprintf("%.40q is not a number", t.text),
			fmt.Sprintf("write up to %d digits with no unit, as in 2.5, and a product as 2 * n", maxDigits))
	}
	return &Node{Op: Number, Pos: t.pos, Value: value}
}
