//go:build unix

package cli

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"rivercross/internal/testtool"
)

// await polls until ready, and fails with what describe says if that takes a minute.
func await(t *testing.T, ready func() bool, describe func() string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !ready(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal(describe())
		}
	}
}

func TestSignalLeavesOnlyTheOldFile(t *testing.T) {
	t.Parallel()
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		if signal.Ignored(sig) {
			continue // as in a shell's background job; the child would inherit that
		}
		dir := t.TempDir()
		path := filepath.Join(dir, "big.dot")
		testtool.OK(t, os.WriteFile(path, []byte("old"), 0o666))
		cmd := exec.CommandContext(t.Context(), "rivercross", "draw", "M=600", "C=300", "boat=10", "-o", path)
		testtool.OK(t, cmd.Start())
		await(t, func() bool { return hasPartialFile(dir) }, func() string { return "the export never began" })
		testtool.OK(t, cmd.Process.Signal(sig))
		exit, _ := errors.AsType[*exec.ExitError](cmd.Wait())
		if exit == nil || exit.Sys().(syscall.WaitStatus).Signal() != sig {
			t.Errorf("after %v the process ended with %v", sig, exit)
		}
		entries, _ := os.ReadDir(dir)
		if content, _ := os.ReadFile(path); len(entries) != 1 || string(content) != "old" {
			t.Errorf("after %v the folder has %v, and the file %d bytes", sig, entries, len(content))
		}
	}
}

func hasPartialFile(dir string) bool {
	hidden, _ := filepath.Glob(filepath.Join(dir, ".*"))
	for _, path := range hidden {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			return true
		}
	}
	return false
}
