package search

import (
	"cmp"
	"slices"
)

// Frontier is the nodes that wait to be taken.
type Frontier struct{ nodes frontier }

// Len is how many there are.
func (f Frontier) Len() int { return len(f.nodes) }

// First lists the next few, in the order of removal. Its cost does not grow with Len.
func (f Frontier) First(count int) (first []*Node) {
	candidates := slices.Clone(f.nodes[:min(1, len(f.nodes))])
	for len(first) < count && len(candidates) > 0 {
		n := slices.MinFunc(candidates, compareNodes)
		below := f.nodes[min(2*n.slot+1, len(f.nodes)):min(2*n.slot+3, len(f.nodes))]
		candidates = append(slices.DeleteFunc(candidates, func(c *Node) bool { return c == n }), below...)
		first = append(first, n)
	}
	return first
}

// frontier is a container/heap.
type frontier []*Node

func compareNodes(a, b *Node) int {
	if order := a.priority.Compare(b.priority); order != 0 {
		return order
	}
	return cmp.Compare(a.age, b.age)
}

// inOrder lists the nodes in the order of removal.
func (f frontier) inOrder() []*Node { return slices.SortedFunc(slices.Values(f), compareNodes) }

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return compareNodes(f[i], f[j]) < 0 }

func (f frontier) Swap(i, j int) {
	f[i], f[j] = f[j], f[i]
	f[i].slot, f[j].slot = i, j
}

func (f *frontier) Push(x any) {
	n, _ := x.(*Node)
	n.slot = len(*f)
	*f = append(*f, n)
}

func (f *frontier) Pop() any {
	last := len(*f) - 1
	n := (*f)[last]
	(*f)[last], *f = nil, (*f)[:last]
	return n
}
