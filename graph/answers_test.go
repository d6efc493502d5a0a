package graph_test

import (
	"fmt"
	"math/big"
	"os"
	"strings"
	"testing"

	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// The table comes from a solver that shares nothing with this one.
func TestKnownAnswers(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(testtool.Must(os.ReadFile("testdata/answers.tsv")))), "\n")
	for _, row := range rows[1:] {
		cells := strings.Fields(row)
		name, want := strings.Join(cells[:len(cells)-5], " "), strings.Join(cells[len(cells)-5:], " ")
		t.Run(name, func(t *testing.T) {
			g := testpuzzle.Graph(t, name)
			got := fmt.Sprintf("%s %s %d %d %d", optimum(t, g), countPlans(t, g), g.States(), g.Reachable(), testtool.Must(g.CountEdges(t.Context(), 1<<40)))
			same(t, "optimum, plans, states, reachable, edges", got, want)
		})
	}
}

// OEIS A356480.
func TestCrossingsWithTheSmallestBoatThatWorks(t *testing.T) {
	for i, want := range strings.Fields("1 5 11 9 11 9 11 13 15 17 19 21") {
		got := "impossible"
		for boat := 2; got == "impossible"; boat++ {
			got = optimum(t, testpuzzle.Graph(t, fmt.Sprintf("missionaries n=%d boat=%d", i+1, boat)))
		}
		same(t, fmt.Sprint("n=", i+1), got, want)
	}
}

// OEIS A078476.
func TestBridgeWithTimesOneToN(t *testing.T) {
	for i, want := range strings.Fields("1 2 6 11 16 22 28 35 42 50 58") {
		same(t, fmt.Sprint("n=", i+1), optimum(t, testpuzzle.Graph(t, fmt.Sprint("bridge times=1..", i+1))), want)
	}
}

// OEIS A167484.
func TestPlansForDistinctPeople(t *testing.T) {
	plans := func(n int) string {
		return countPlans(t, testpuzzle.Graph(t, fmt.Sprintf("cast: {person: {each: %d}}\nboat: 2", n)))
	}
	for i, want := range strings.Fields("1 1 6 108 4320 324000 40824000 8001504000") {
		same(t, fmt.Sprint("n=", i+1), plans(i+1), want)
	}
	// Any 2 of those waiting go over, and any 1 of those across comes back.
	want := big.NewInt(1)
	for waiting := int64(12); waiting > 2; waiting-- {
		want.Mul(want, big.NewInt(waiting*(waiting-1)/2*(14-waiting)))
	}
	same(t, "n=12 is past 64 bits", want.BitLen() > 64, true)
	same(t, "n=12", plans(12), want.String())
}

func TestPlansWithABoatOfFour(t *testing.T) {
	for _, n := range []int{7, 8, 9, 10, 20, 200} {
		same(t, fmt.Sprint("n=", n), countPlans(t, testpuzzle.Graph(t, fmt.Sprintf("missionaries boat=4 n=%d", n))), "361")
	}
}

func TestLooplessPlans(t *testing.T) {
	for name, want := range map[string]int{
		"missionaries": 4, "missionaries boat=3": 94, "missionaries n=4 boat=3": 200, "wolf-goat-cabbage": 2, "missionaries n=4": 0,
	} {
		same(t, name, countLoopless(t, testpuzzle.Graph(t, name)), want)
	}
}

func TestClassicHasTenBankConfigurations(t *testing.T) {
	same(t, "configurations", testpuzzle.Graph(t, "missionaries").Configurations(), 10)
}
