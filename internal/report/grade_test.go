package report

import (
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func TestGradePlan(t *testing.T) {
	const best = "CC, C, CC, C, MM, MC, MM, C, CC, C, CC"
	for _, test := range []struct{ spec, plan, want string }{
		{"missionaries", best, "Legal, complete and optimal: 11 crossings"},
		{"missionaries", "CC, C, C, C, " + best[7:], "2 more than the optimum of 11|astray at step 3|sends 2 cannibals there"},
		{"missionaries", best + ", C, C", "astray at step 12: it had already reached the goal"},
		{"missionaries", "CC, C, CC", "unfinished|The goal is 8 crossings away|keeps to an optimal plan"},
		{"missionaries", "(3,3,L) (3,1,L)", "the boat stays on the left bank"},
		{"missionaries", "MC, M, MM", "Illegal at step 3: on the left bank, the missionaries are outnumbered.|Read as MC; M; MM. Passed over 1 line "},
		{"actors-agents n=40 boat=4", "A7 a7; A7", "The goal is 75 crossings away"},
		{"missionaries n=4", "CC", "unfinished|has no solution"},
		{"missionaries M=1", "CC", "the start is not allowed"},
		{"bridge", "1 2; 1; 1 5; 1; 1 10", "19 minutes, which is 2 more|astray at step 3"},
		{"jealous-husbands", "W2 W3; W3; W1 W3", "The goal is 8 crossings away"},
		{"bridge times=1..60", "W1 W2; W3", "Illegal at step 2|optimum is unknown"},
	} {
		p := testpuzzle.Load(t, test.spec)
		plan, err := proof.ReadPlan(p, "plan", strings.NewReader(test.plan))
		testtool.OK(t, err)
		graded, err := explain.GradePlan(t.Context(), p, plan, graph.Options{})
		testtool.OK(t, err)
		r := Grade(notation.New(p, notation.Options{}), graded, 1).(ruling)
		got := r.headline + " " + strings.Join(r.details, " ")
		for want := range strings.SplitSeq(test.want, "|") {
			if !strings.Contains(got, want) {
				t.Errorf("%s, %s: got %q; want %q", test.spec, test.plan, got, want)
			}
		}
	}
}

func TestAnUnfinishedRowSaysHowFarItStopsShort(t *testing.T) {
	for _, test := range []struct{ spec, plan, want string }{
		{"missionaries", "CC, C, CC", "3||it stops 8 crossings short of the goal"},
		{"missionaries", "C, C", "2|1|it stops 11 crossings short of the goal; this step gives up the optimum of 11"},
		{"bridge", "1 2; 1", "3||it stops 14 minutes short of the goal"},
		{"missionaries n=4", "CC", "1||it stops short of the goal"},
	} {
		p := testpuzzle.Load(t, test.spec)
		plan, err := proof.ReadPlan(p, "plan", strings.NewReader(test.plan))
		testtool.OK(t, err)
		graded, err := explain.GradePlan(t.Context(), p, plan, graph.Options{})
		row := NewMark(notation.New(p, notation.Options{}), "plan", graded, err).row()
		if got := strings.Join(row, "|"); got != "plan|unfinished|"+test.want {
			t.Errorf("%s, %s: got %q; want %q", test.spec, test.plan, got, test.want)
		}
	}
}
