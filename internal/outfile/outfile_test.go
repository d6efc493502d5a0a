package outfile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"strings"
	"testing"

	"rivercross/internal/testtool"
)

func text(content string) func(*bufio.Writer) error {
	return func(w *bufio.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

// start moves to a folder whose one file, "old", holds "before".
func start(t *testing.T) *Batch {
	t.Chdir(t.TempDir())
	testtool.OK(t, os.WriteFile("old", []byte("before"), 0o640))
	return new(Batch)
}

func expectFiles(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	testtool.OK(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			content, err := os.ReadFile(entry.Name())
			testtool.OK(t, err)
			got[entry.Name()] = string(content)
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestCommitReplacesAndKeepsPermissions(t *testing.T) {
	b := start(t)
	before, err := os.Stat("old")
	testtool.OK(t, err)
	testtool.OK(t, b.Write("old", text("after")))
	testtool.OK(t, b.Write("empty", text("")))
	testtool.OK(t, b.Commit())
	expectFiles(t, map[string]string{"old": "after", "empty": ""})
	after, err := os.Stat("old")
	testtool.OK(t, err)
	if after.Mode() != before.Mode() {
		t.Errorf("the mode went from %v to %v", before.Mode(), after.Mode())
	}
}

func TestFailureChangesNothing(t *testing.T) {
	b := start(t)
	testtool.OK(t, b.Check("new"))
	testtool.OK(t, b.Write("first", text("done")))
	broken := errors.New("broken")
	err := b.Write("old", func(w *bufio.Writer) error {
		return errors.Join(text(strings.Repeat("x", 2*bufferSize))(w), broken)
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v, want the content's own error", err)
	}
	b.Discard()
	expectFiles(t, map[string]string{"old": "before"})
}

func TestFailedRenamePutsAllBack(t *testing.T) {
	b := start(t)
	for _, name := range []string{"old", "new", "blocked", "last"} {
		testtool.OK(t, b.Write(name, text("after")))
	}
	testtool.OK(t, os.Mkdir("blocked", 0o777))
	if err := b.Commit(); err == nil || !strings.HasPrefix(err.Error(), "cannot write blocked") {
		t.Errorf("got %v", err)
	}
	expectFiles(t, map[string]string{"old": "before"})
}

func TestNoFileBeforeFirstWrite(t *testing.T) {
	b := start(t)
	defer b.Discard()
	testtool.OK(t, b.Write("new", func(*bufio.Writer) error {
		expectFiles(t, map[string]string{"old": "before"})
		return nil
	}))
}

func TestLinksAreFollowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making links needs a privilege")
	}
	b := start(t)
	testtool.OK(t, os.MkdirAll("a/b", 0o777))
	testtool.OK(t, os.Symlink("a/b", "short"))
	testtool.OK(t, os.Symlink("../../old", "a/b/link"))
	testtool.OK(t, os.Symlink("new", "dangling"))
	testtool.OK(t, os.Symlink("loop", "loop"))
	testtool.OK(t, b.Write("short/link", text("after")))
	testtool.OK(t, b.Write("dangling", text("made")))
	testtool.OK(t, b.Commit())
	expectFiles(t, map[string]string{"old": "after", "new": "made"})
	if b.Check("loop") == nil {
		t.Error("a loop of links was accepted")
	}
}

func TestRefusals(t *testing.T) {
	b := start(t)
	input, err := os.Stat("old")
	testtool.OK(t, err)
	b.Inputs = []fs.FileInfo{input}
	refusals := map[string]string{
		"./old":   "cannot write ./old: this run reads it",
		".":       "it is a folder",
		"no/such": "cannot write no/such: its folder does not exist",
	}
	if os.Geteuid() != 0 {
		testtool.OK(t, os.WriteFile("locked", nil, 0o444))
		refusals["locked"] = "you may write to"
	}
	for path, want := range refusals {
		for _, err := range []error{b.Check(path), b.Write(path, text("after"))} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", path, err, want)
			}
		}
	}
}
