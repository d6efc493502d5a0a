package bfs_test

import (
	"fmt"
	"iter"
	"slices"

	"rivercross/internal/bfs"
)

func ExampleFrom() {
	links := map[string][]string{"a": {"c", "b"}, "b": {"a", "d"}, "c": {"d"}, "d": {"e"}, "x": {"b"}}
	next := func(node string) iter.Seq[string] { return slices.Values(links[node]) }
	for node, depth := range bfs.From(next, "a", "x", "a") {
		if depth > 2 {
			break
		}
		fmt.Print(node, depth, " ")
	}
	// Output: a0 x0 c1 b1 d2
}

func ExampleParts() {
	line := func(n int) iter.Seq[int] { return slices.Values([]int{n - 1, n + 1}) }
	fmt.Println(bfs.Parts(line, []int{5, 1, 2, 4, 7}))
	// Output: [[5 4] [1 2] [7]]
}
