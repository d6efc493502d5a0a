package explain_test

import (
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
)

func grade(t *testing.T, spec, text string, options graph.Options) *explain.Grade {
	t.Helper()
	p := testpuzzle.Load(t, spec)
	plan, err := proof.ReadPlan(p, "plan", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	g, err := explain.GradePlan(t.Context(), p, plan, options)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
