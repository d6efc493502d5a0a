// Package formula reads the arithmetic and the conditions of a puzzle file.
// Eval works one out, and a Compiler turns one into linear inequalities. Both
// are exact.
package formula

import (
	"math/big"
)

// Limits on one formula.
const (
	maxNesting = 100    // brackets inside brackets
	maxTokens  = 50_000 // names, numbers and operators
	maxDigits  = 60     // in a number, as written or on the way to a result
)

// Op is the kind of a Node. Operators are spelt as in a formula.
type Op string

// The kinds of Node, apart from the functions and the operators + - * / % < <=
// > >= == and !=.
const (
	Number Op = "number"
	Name   Op = "name" // with one argument if it has an index
	Range  Op = ".."
	And    Op = "and"
	Or     Op = "or"
	Not    Op = "not"
)

// functions lists the functions, each with whether it takes several arguments.
var functions = map[Op]bool{"min": true, "max": true, "abs": false, "ceil": false, "floor": false}

// Node is a part of a parsed formula.
type Node struct {
	Op    Op
	Pos   int      // in runes from the start of the formula
	Name  string   // of a Name
	Value *big.Rat // of a Number
	Args  []*Node
}

// Index returns what is in square brackets after a name, or nil.
func (n *Node) Index() *Node {
	if n.Op != Name || len(n.Args) == 0 {
		return nil
	}
	return n.Args[0]
}

// Names lists the Name nodes in n, from left to right.
func (n *Node) Names() []*Node { return n.appendNames(nil) }

// Size is the number of nodes in n.
func (n *Node) Size() int {
	size := 1
	for _, arg := range n.Args {
		size += arg.Size()
	}
	return size
}

func (n *Node) appendNames(names []*Node) []*Node {
	if n.Op == Name {
		names = append(names, n)
	}
	for _, arg := range n.Args {
		names = arg.appendNames(names)
	}
	return names
}

// Error is a fault at some point in a formula.
type Error struct {
	Pos           int
	Message, Hint string

	// Limit is set if the fault is to be past a limit. Message then says what
	// is counted.
	Limit int64
}
