package search

import (
	"cmp"
	"slices"
)

// frontier is the nodes that wait to be taken, as a container/heap.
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
