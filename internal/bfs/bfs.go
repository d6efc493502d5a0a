// Package bfs is breadth-first search over any small graph. The engine has a
// search of its own, which works on many states at once.
package bfs

import "iter"

// From yields the roots and then all that next leads to from them, once each
// and nearest first, with the number of steps from a root. It asks for a node's
// neighbours only after yielding it.
func From[T comparable](next func(T) iter.Seq[T], roots ...T) iter.Seq2[T, int] {
	return func(yield func(T, int) bool) {
		var queue []T
		depths := map[T]int{}
		meet := func(node T, depth int) {
			if _, met := depths[node]; !met {
				depths[node], queue = depth, append(queue, node)
			}
		}
		for _, root := range roots {
			meet(root, 0)
		}
		for ; len(queue) > 0 && yield(queue[0], depths[queue[0]]); queue = queue[1:] {
			depth := depths[queue[0]] + 1
			for node := range next(queue[0]) {
				meet(node, depth)
			}
		}
	}
}

// Parts splits some nodes into those that are connected without the help of any
// others. The parts, and the first node of each, are in the order of the nodes.
func Parts[T comparable](neighbours func(T) iter.Seq[T], nodes []T) (parts [][]T) {
	waiting := make(map[T]bool, len(nodes))
	for _, node := range nodes {
		waiting[node] = true
	}
	for _, root := range nodes {
		if !waiting[root] {
			continue
		}
		part := []T{root}
		waiting[root] = false
		for i := 0; i < len(part); i++ {
			for node := range neighbours(part[i]) {
				if waiting[node] {
					part, waiting[node] = append(part, node), false
				}
			}
		}
		parts = append(parts, part)
	}
	return parts
}
