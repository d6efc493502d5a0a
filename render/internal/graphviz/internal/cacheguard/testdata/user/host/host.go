// Package host stands for a package of the user's that happens to initialise
// between cacheguard and go-graphviz.
package host

import (
	"os"

	_ "rivercross/render/internal/graphviz/internal/cacheguard" // to come just after it
)

// Dir is the temporary folder at that time.
var Dir = os.TempDir()
