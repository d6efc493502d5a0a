//go:build unix

// Bench times rivercross beside textbook searches in C++ and native dot, as
// whole processes in one run, after checking that the answers agree. Then it
// times the corners that are apt to be slow. It prints Markdown tables.
//
//	go run ./bench [--wide] [PATTERN]
//
// It runs from the root of the repository and needs g++ and dot. With --wide it
// times every command and format instead, at a usual size and a larger one.
// PATTERN is a regular expression that picks rows.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/spf13/pflag"
)

func main() {
	wide := pflag.Bool("wide", false, "time every command and format, with no baselines")
	pflag.Parse()
	if err := bench(*wide, pflag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(wide bool, pattern string) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "rivercross-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	l := &lab{dir: dir, wanted: wanted, patience: 3 * time.Second}
	l.compile("go", "build", "-o", l.path("rivercross"), ".")
	l.check(os.CopyFS(dir, os.DirFS(filepath.Join("bench", "puzzles"))))
	if wide {
		l.patience = time.Second
		l.survey()
	} else {
		l.race()
		fmt.Println()
		l.visitCorners()
	}
	return errors.Join(append(l.failures, l.err)...)
}

// lab is a scratch folder with the programs and puzzle files.
type lab struct {
	dir      string
	wanted   *regexp.Regexp
	patience time.Duration // for repeating one command
	err      error         // once it is set, nothing more is run
	failures []error       // of rows
}

func (l *lab) path(name string) string { return filepath.Join(l.dir, name) }

// check keeps the first error.
func (l *lab) check(err error) { l.err = cmp.Or(l.err, err) }

func (l *lab) write(name string, text []byte) { l.check(os.WriteFile(l.path(name), text, 0o600)) }

// printRow prints a wanted command and its further cells. One that fails does
// not stop the others.
func (l *lab) printRow(command string, cells func() string) {
	if l.err != nil || !l.wanted.MatchString(command) {
		return
	}
	text := cells()
	if l.err != nil {
		text, l.failures, l.err = "failed", append(l.failures, l.err), nil
	}
	fmt.Printf("| `%s` | %s |\n", command, text)
}
