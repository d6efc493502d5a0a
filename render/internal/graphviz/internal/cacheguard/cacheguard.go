// Package cacheguard makes go-graphviz's start-up safe.
//
// While it initialises, go-graphviz runs machine code that it keeps under the
// temporary folder, whoever wrote it, and panics if that cache is damaged or
// cannot be written. This package initialises just before it, and checks that
// cache. If it is not safe, the temporary folder points at one of the user's own
// until [Release]. Other packages may initialise meanwhile and keep that folder,
// so it is always one that they can use.
//
// Go initialises the package with the first import path among those that are
// ready. go-graphviz waits for "vendor/golang.org/x/net/...", so this package
// comes first as long as its own imports are few. A test pins the order.
package cacheguard

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
)

// command is the import path of our own program.
const command = "rivercross"

var (
	folder  string // that holds the cache in use, if any
	restore = func() {}
	// ballast is never touched, so it takes no real memory. It puts off the
	// garbage collection that loading would cause until a small run is over.
	ballast []byte
)

func init() {
	ballast = make([]byte, 24<<20)
	usual := os.TempDir()
	own := ownFolders()
	if len(own) > 1 {
		makePrivate(own[0]) // the index of fonts is kept there too
	}
	candidates := append([]string{usual}, own...)
	if info, ok := debug.ReadBuildInfo(); ok && info.Path == command {
		candidates = own // they outlast a restart, and the command needs no temporary folder
	}
	folder = choose(candidates, usual)
	temp := folder
	if temp == "" {
		temp = withoutCache(own, usual)
	}
	if temp != usual {
		restore = setTempDir(temp)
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
		_ = os.Remove(filepath.Join(folder, cacheName, marker))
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
