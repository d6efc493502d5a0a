// Command rivercross solves, explains and draws river-crossing puzzles.
// Run "rivercross --help" for its commands.
package main

import (
	"os"

	"rivercross/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:]))
}
