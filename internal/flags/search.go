package flags

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/search"
	"rivercross/internal/suggest"
)

// Search declares the flags that settle the details of a search, except --depth.
func (s *Set) Search(to *search.Options) {
	s.searchRules(&to.Heuristic, &to.Order, &to.Repeats, &to.GoalTest)
	s.Number(&to.MaxNodes, "max-nodes", 1, fmt.Sprintf("stop a search that repeats states after so many nodes (default %d)", search.DefaultMaxNodes))
}

func (s *Set) searchRules(heuristic, order, repeats, goalTest *string) {
	s.StringVar(heuristic, "heuristic", "", "h, as an `expression` over those not yet at their goal, such as 'total / 2'")
	s.StringVar(order, "order", "", "try these `loads` first, such as 'CC, MC' (default: fewer aboard first)")
	s.Choice(repeats, "repeats", "", "which repeated states are dropped (default: graph, but path for ids)", search.RepeatRules())
	s.Choice(goalTest, "goal-test", "", "when a node is tested (default: the first)", search.GoalTests())
}

// Depth declares --depth.
func (s *Set) Depth(to **int, usage string) {
	s.numberFunc("depth", 0, usage, func(n int) { *to = &n })
}

// AllAlgorithms is the value of --algorithm that stands for every one.
const AllAlgorithms = "all"

// Algorithms declares --algorithm as a list, with commas between its items.
func (s *Set) Algorithms(to *[]string) {
	choices := append(search.Algorithms(), AllAlgorithms)
	s.Var(&value{kind: "names", choices: choices, repeats: true, set: func(text string) error {
		for name := range strings.SplitSeq(strings.ToLower(text), ",") {
			if name = strings.ReplaceAll(strings.TrimSpace(name), "a*", search.AStar); !slices.Contains(choices, name) {
				return suggest.Unknown("algorithm", name, choices)
			}
			if !slices.Contains(*to, name) {
				*to = append(*to, name)
			}
		}
		return nil
	}}, "algorithm", "the search, or several to compare (default: the first)")
}
