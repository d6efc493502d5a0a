package explain_test

import (
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func grade(t *testing.T, spec, text string, options graph.Options) *explain.Grade {
	t.Helper()
	p := testpuzzle.Load(t, spec)
	plan, err := proof.ReadPlan(p, "plan", strings.NewReader(text))
	testtool.OK(t, err)
	g, err := explain.GradePlan(t.Context(), p, plan, options)
	testtool.OK(t, err)
	return g
}
