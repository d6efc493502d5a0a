package diagram

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
)

// Title is the puzzle's title with its answer, unless the options gave another.
func (s *Summary) Title() string { return cmp.Or(s.title, s.Puzzle.Title+": "+s.Answer()) }

// Answer is the result in a few words, such as "11 crossings, 4 shortest plans"
// or "no solution"; for a user's plan it is the verdict on that plan.
func (s *Summary) Answer() string {
	switch {
	case s.Given != nil:
		return s.verdict()
	case !s.Solvable:
		return "no solution"
	case s.Plans == nil || s.Optimum == 0:
		return s.Puzzle.Quantity(s.Optimum)
	}
	plans, through := "plan", ""
	if s.Merged { // one such path may stand for plans that are no renamings of each other
		plans, through = "path", " through the classes"
	}
	if s.Plans.Cmp(big.NewInt(1)) != 0 {
		plans += "s"
	}
	return fmt.Sprintf("%s, %s %s %s", s.Puzzle.Quantity(s.Optimum), magnitude(s.Plans), s.Best(), plans+through)
}

// Best is the adjective for an optimal plan: "shortest", or with times "fastest".
func (s *Summary) Best() string {
	if s.Puzzle.Timed {
		return "fastest"
	}
	return "shortest"
}

func (s *Summary) verdict() string {
	cost := s.Puzzle.Quantity(s.Given.Cost)
	switch {
	case s.Reached == 0:
		return "the start breaks a rule"
	case s.Given.Fault != nil:
		return fmt.Sprintf("this plan fails at crossing %d", s.Given.Legal+1)
	case !s.Given.Complete:
		return "this plan is unfinished after " + cost
	case s.Given.Cost == s.Optimum:
		return fmt.Sprintf("this plan takes %s, which is optimal", cost)
	}
	return fmt.Sprintf("this plan takes %s; the %s takes %s", cost, s.Best(), s.Optimum)
}

// magnitude writes n in full if it is short, and else as a power of ten.
func magnitude(n *big.Int) string {
	digits := n.String()
	if len(digits) <= 12 {
		return Thousands(int(n.Int64()))
	}
	return "at least 10^" + strconv.Itoa(len(digits)-1)
}

// Thousands writes a count with a comma between groups of three digits.
func Thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

// Nodes counts states in words: "1 state", "20 states", or "20 classes" if merged.
func (s *Summary) Nodes(n int) string {
	if s.Merged {
		return Count(n, "class", "classes")
	}
	return Count(n, "state", "states")
}

// Count writes n with the noun that agrees with it.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Thousands(n) + " " + many
}
