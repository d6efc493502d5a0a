// Package cacheguard makes go-graphviz's start-up safe.
//
// While it initialises, go-graphviz runs machine code that it keeps under the
// temporary folder, whoever wrote it, and panics if that cache is damaged or
// cannot be written. This package initialises just before it, and points the
// temporary folder at one that is the user's own and has been checked, or at
// none, which turns the cache off. [Release] undoes that.
//
// Go initialises the package with the first import path among those that are
// ready. go-graphviz waits for "vendor/golang.org/x/net/...", so this package
// comes first as long as its own imports are few. A test pins the order.
package cacheguard

import (
	"os"
	"path/filepath"
	"runtime"
)

var (
	folder  string // the cache in use, if any
	restore func()
	// ballast is never touched, so it takes no real memory. It puts off the
	// garbage collection that loading would cause until a small run is over.
	ballast []byte
)

func init() {
	ballast = make([]byte, 24<<20)
	folder = choose(candidates())
	if folder != "" {
		restore = setTempDir(folder)
	} else {
		restore = setTempDir(os.DevNull) // no folder can be made in it
	}
}

// Release restores the temporary folder and seals whatever go-graphviz cached.
// Call it once, from the init of a package that imports go-graphviz.
func Release() {
	restore()
	runtime.KeepAlive(ballast)
	ballast = nil
	if folder != "" {
		seal(folder)
		_ = os.Remove(filepath.Join(folder, marker))
	}
}

func setTempDir(path string) (undo func()) {
	variable := "TMPDIR"
	if runtime.GOOS == "windows" {
		variable = "TMP"
	}
	old, wasSet := os.LookupEnv(variable)
	_ = os.Setenv(variable, path) // fails only on a malformed name or value
	return func() {
		if wasSet {
			_ = os.Setenv(variable, old)
		} else {
			_ = os.Unsetenv(variable)
		}
	}
}
