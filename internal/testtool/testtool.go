// Package testtool finds the outside programs that some tests need, and ends a test on an error.
package testtool

import (
	"os"
	"os/exec"
	"testing"
)

// Need returns the path of a program, named as for [exec.LookPath]. Without
// the program it calls [Missing].
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, program)
	}
	return path
}

// Missing skips a test that lacks something, such as a font or a Python
// module. When CI is set it fails the test instead, so that CI skips nothing.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed; .ci/run should install it", what)
	}
	t.Skipf("%s is not installed", what)
}
