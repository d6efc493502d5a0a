package puzzle_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// badFiles returns the files that must be refused. One whose name starts with
// "settings:" is sound, and the rest of its name is the bad settings.
func badFiles(tb testing.TB) []txtar.File {
	tb.Helper()
	archive, err := txtar.ParseFile("testdata/errors.txt")
	testtool.OK(tb, err)
	return archive.Files
}

func TestErrorMessages(t *testing.T) {
	const golden = "testdata/errors.golden"
	var got []byte
	for _, file := range badFiles(t) {
		var settings []string
		if typed, ok := strings.CutPrefix(file.Name, "settings:"); ok {
			settings = strings.Fields(typed)
		}
		_, err := puzzle.Parse("p.yaml", file.Data, settings...)
		faults, ok := errors.AsType[puzzle.Errors](err)
		if !ok {
			t.Errorf("%s: got %v, want Errors", file.Name, err)
		}
		for _, fault := range faults {
			if fault.Hint == "" || settings == nil && (fault.Line < 1 || fault.Column < 1) {
				t.Errorf("%s: no hint or no position in %v", file.Name, fault)
			}
		}
		got = fmt.Appendf(got, "-- %s --\n%v\n", file.Name, err)
	}
	if *update {
		testtool.OK(t, os.WriteFile(golden, got, 0o666))
	}
	want, err := os.ReadFile(golden)
	testtool.OK(t, err)
	if changes := diff.Diff(golden, want, "got", got); changes != nil {
		t.Errorf("run with -update if this is meant:\n%s", changes)
	}
}

func TestBytesThatAreNotTextArePointedAt(t *testing.T) {
	_, err := puzzle.Parse("p.yaml", []byte("boat: 2\ncast: {ch\xe8vre: 1}\n"))
	fault, ok := errors.AsType[*puzzle.Error](err)
	if !ok || fault.Line != 2 || fault.Column != 10 || !strings.Contains(fault.Hint, "UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestAFloodOfFaultsIsCutShort(t *testing.T) {
	_, err := puzzle.Parse("p.yaml", []byte("cast: {a: 1}\nboat: 2\nrules:\n"+strings.Repeat("- forbid: b\n", 5000)))
	if faults, _ := errors.AsType[puzzle.Errors](err); len(faults) > 60 || !strings.HasSuffix(err.Error(), "mend these first") {
		t.Errorf("got %d faults", len(faults))
	}
}

func TestOneFaultBringsNoFalseOnes(t *testing.T) {
	for _, src := range []string{
		"params: {n: }\ncast: {a: {count: n, start: {left: 1, right: 1}}}\nboat: 2",
		"cast: {hand: {each: 2}}\nboat: 2\nmemory: {rest: {of: hnad, max: 1, next: i, start: [0, 1]}}",
	} {
		_, err := puzzle.Parse("p.yaml", []byte(src))
		if faults, _ := errors.AsType[puzzle.Errors](err); len(faults) != 1 {
			t.Errorf("got %v, want one fault", err)
		}
	}
}
