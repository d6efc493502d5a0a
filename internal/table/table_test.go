package table_test

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/table"
	"rivercross/internal/testtool"
)

const awkward = `=a,"b" & 5% _ $ # \ ~ ^ <i> | {x}`

// everyOutcome has a cell of each kind, and names that formats must escape.
func everyOutcome() *sweep.Table {
	limit := &puzzle.LimitError{What: "things", Limit: 9, WayOut: "use fewer"}
	return &sweep.Table{
		Title: awkward + "\n\\bad", Unit: "crossings", Counted: true,
		Axes: []sweep.Axis{{Name: awkward, Values: []string{"1"}}, {Name: "n", Values: []string{"1", "2", "3", "4", "5"}}},
		Cells: []sweep.Cell{
			{Outcome: sweep.Solved, Cost: puzzle.One * 5 / 2, States: 8, Reachable: 6, Plans: big.NewInt(4)},
			{Outcome: sweep.Impossible, States: 26, Reachable: 11, Plans: new(big.Int)},
			{Outcome: sweep.PastLimit, Err: limit},
			{Outcome: sweep.Invalid, Err: puzzle.Errors{{Message: "no such thing", Hint: "more"}}},
			{Outcome: sweep.Solved, Cost: puzzle.One, States: 2, Reachable: 2, Err: limit},
		},
	}
}

func written(t *testing.T, format string) string {
	t.Helper()
	var text strings.Builder
	w := bufio.NewWriter(&text)
	testtool.OK(t, errors.Join(table.Write(w, everyOutcome(), format), w.Flush()))
	return text.String()
}

func TestCSVLeavesOnlyImpossibleCostsEmpty(t *testing.T) {
	got, err := csv.NewReader(strings.NewReader(written(t, "csv"))).ReadAll()
	want := [][]string{
		{"'" + awkward, "n", "cost", "states", "reachable", "plans"},
		{"1", "1", "2.5", "8", "6", "4"},
		{"1", "2", "", "26", "11", "0"},
		{"1", "3", "limit", "limit", "limit", "limit"},
		{"1", "4", "n/a", "n/a", "n/a", "n/a"},
		{"1", "5", "1", "2", "2", "limit"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestJSONSaysNullForUnknown(t *testing.T) {
	var doc struct{ Cells []map[string]any }
	testtool.OK(t, json.Unmarshal([]byte(written(t, "json")), &doc))
	var got []any
	for _, cell := range doc.Cells {
		got = append(got, cell["solvable"], cell["cost"], cell["plans"])
	}
	if want := []any{true, 2.5, "4", false, nil, "0", nil, nil, nil, nil, nil, nil, true, 1.0, nil}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestMarkdownEscapesNames(t *testing.T) {
	if text := written(t, "markdown"); strings.Contains(text, "<i>") || !strings.Contains(text, `\<i\> \| {x} |`) {
		t.Error(text)
	}
}

func TestLaTeXCompiles(t *testing.T) {
	compile := exec.Command(testtool.Need(t, "pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "table.tex")
	compile.Dir = t.TempDir()
	document := "\\documentclass{article}\\begin{document}\n" + written(t, "latex") + "\\end{document}\n"
	testtool.OK(t, os.WriteFile(filepath.Join(compile.Dir, "table.tex"), []byte(document), 0o600))
	if log, err := compile.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, log)
	}
}

func TestGapsLeaveOutHints(t *testing.T) {
	if gaps := table.Gaps(everyOutcome()); len(gaps) != 2 || !strings.HasSuffix(gaps[1], "n=4: no such thing.") {
		t.Errorf("got %q", gaps)
	}
}
