package search

import (
	"cmp"
	"container/heap"
	"slices"
)

// Frontier is the nodes that wait to be taken.
//
// They stand in sorted lines, and only the head of each line is in the heap. Most
// nodes tie with one that was added shortly before, and go behind it, or come before
// all the rest. So a search by breadth or by depth has just one line.
type Frontier struct {
	heads  nodeHeap
	newest *[1 << hashBits]*Node // by a hash of its priority; nil once it has left
	size   int
}

// place is where a node stands in a Frontier.
type place struct {
	priority      Value // the least is taken first
	age           int   // and among equals the least of these
	slot          int   // in the heap, at the head of a line
	ahead, behind *Node
}

// Len is how many there are.
func (f Frontier) Len() int { return f.size }

// First lists the next few, in the order of removal. Its cost does not grow with Len.
func (f Frontier) First(count int) []*Node {
	first := make([]*Node, 0, min(count, f.size))
	candidates := slices.Clone(f.heads[:min(1, len(f.heads))])
	for len(first) < cap(first) {
		n := candidates[0]
		first, candidates = append(first, n), candidates[1:]
		next := []*Node{n.behind}
		if n.ahead == nil {
			next = append(next, f.heads[min(2*n.slot+1, len(f.heads)):min(2*n.slot+3, len(f.heads))]...)
		}
		for _, later := range next {
			if later != nil {
				at, _ := slices.BinarySearchFunc(candidates, later, compareNodes)
				candidates = slices.Insert(candidates, at, later)
			}
		}
	}
	return first
}

const hashBits, hashFactor = 10, 0x9E3779B97F4A7C15

func newFrontier() Frontier { return Frontier{newest: new([1 << hashBits]*Node)} }

func (f *Frontier) newestLike(n *Node) **Node {
	return &f.newest[uint64(n.priority.floor)*hashFactor>>(64-hashBits)]
}

func (f *Frontier) add(n *Node) {
	newest := f.newestLike(n)
	switch ahead := *newest; {
	case ahead != nil && ahead.priority == n.priority:
		n.ahead, n.behind, ahead.behind = ahead, ahead.behind, n
	case f.size > 0 && n.priority.Compare(f.heads[0].priority) < 0:
		n.slot, n.behind, f.heads[0] = 0, f.heads[0], n
	default:
		heap.Push(&f.heads, n)
	}
	if n.behind != nil {
		n.behind.ahead = n
	}
	*newest = n
	f.size++
}

func (f *Frontier) remove(n *Node) {
	switch {
	case n.ahead != nil:
		n.ahead.behind = n.behind
	case n.behind != nil:
		f.heads[n.slot], n.behind.slot = n.behind, n.slot
		if len(f.heads) > 1 && n.behind.priority != n.priority { // no other line has a node between two that tie
			heap.Fix(&f.heads, n.slot)
		}
	default:
		heap.Remove(&f.heads, n.slot)
	}
	if n.behind != nil {
		n.behind.ahead = n.ahead
	}
	if newest := f.newestLike(n); *newest == n {
		*newest = nil
	}
	n.ahead, n.behind = nil, nil
	f.size--
}

func compareNodes(a, b *Node) int {
	if order := a.priority.Compare(b.priority); order != 0 {
		return order
	}
	return cmp.Compare(a.age, b.age)
}

// nodeHeap is a heap.Interface.
type nodeHeap []*Node

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return compareNodes(h[i], h[j]) < 0 }

func (h nodeHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].slot, h[j].slot = i, j
}

func (h *nodeHeap) Push(x any) {
	n, _ := x.(*Node)
	n.slot = len(*h)
	*h = append(*h, n)
}

func (h *nodeHeap) Pop() any {
	last := len(*h) - 1
	n := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return n
}
