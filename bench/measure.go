//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// sample is the cost of one process.
type sample struct {
	wall, cpu time.Duration
	peak      int64 // bytes resident
	output    int64 // bytes
}

func (s sample) String() string {
	return fmt.Sprintf("%.0f ms | %.0f MB", s.wall.Seconds()*1000, float64(s.peak)/1e6)
}

// stdout is the file that a program's standard output goes to: holding it here
// would count towards the peak memory of later children.
const stdout = "out"

// run runs a program in dir, or else here and with its output dropped.
func run(ctx context.Context, dir string, words ...string) (sample, error) {
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	var messages bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &messages
	if dir != "" {
		out, err := os.Create(filepath.Join(dir, stdout))
		if err != nil {
			return sample{}, err
		}
		defer func() { _ = out.Close() }()
		cmd.Stdout = out
	}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, &messages)
	}
	s := sample{wall: time.Since(start), cpu: cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}
	if out, err := os.Stat(filepath.Join(dir, stdout)); err == nil {
		s.output = out.Size()
	}
	if usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage); ok {
		s.peak = usage.Maxrss
	}
	if runtime.GOOS != "darwin" {
		s.peak *= 1024
	}
	return s, nil
}

// median runs a command line 11 times, or until the lab's patience is used up.
func (l *lab) median(ctx context.Context, line string) (sample, error) {
	var samples []sample
	for spent := time.Duration(0); spent < l.patience && len(samples) < 11; {
		s, err := run(ctx, l.dir, strings.Fields(line)...)
		if err != nil {
			return s, err
		}
		samples, spent = append(samples, s), spent+s.wall
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.wall, b.wall) })
	return samples[(len(samples)-1)/2], nil
}

// output runs a command line once and returns what it printed.
func (l *lab) output(ctx context.Context, line string) ([]byte, error) {
	if _, err := run(ctx, l.dir, strings.Fields(line)...); err != nil {
		return nil, err
	}
	return os.ReadFile(l.path(stdout))
}

// save runs a command line once and keeps what it printed in a file.
func (l *lab) save(ctx context.Context, line, file string) error {
	text, err := l.output(ctx, line)
	if err != nil {
		return err
	}
	return os.WriteFile(l.path(file), text, 0o600)
}
