// Package host stands for a package of the user's whose import path makes it
// initialise between cacheguard and go-graphviz.
package host

import "os"

// Dir is the temporary folder at that time.
var Dir = os.TempDir()
