//go:build unix

// Bench times rivercross beside textbook searches in C++ and native dot, as
// whole processes in one run, after checking that the answers agree.
//
//	go run ./bench [-wide] [PATTERN]
//
// It runs from the root of the repository and needs g++ and dot. With -wide it
// times every command and format instead, at a usual size and a larger one.
// PATTERN is a regular expression that picks rows.
package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/pflag"
)

func main() {
	wide := pflag.Bool("wide", false, "time every command and format, with no baselines")
	pflag.Parse()
	if err := bench(context.Background(), *wide, pflag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(ctx context.Context, wide bool, pattern string) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "rivercross-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	l := lab{dir: dir, wanted: wanted}
	if _, err := run(ctx, "", "go", "build", "-o", l.path("rivercross"), "."); err != nil {
		return err
	}
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("bench", "puzzles"))); err != nil {
		return err
	}
	if wide {
		return l.survey(ctx)
	}
	return l.race(ctx)
}

// lab is a scratch folder with the programs and puzzle files.
type lab struct {
	dir    string
	wanted *regexp.Regexp
}

func (l lab) path(name string) string { return filepath.Join(l.dir, name) }
