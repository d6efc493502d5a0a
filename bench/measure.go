//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// sample is the cost of one process.
type sample struct {
	wall time.Duration
	peak int64 // bytes resident
}

func (s sample) String() string {
	return fmt.Sprintf("%.0f ms | %.0f MB", s.wall.Seconds()*1000, float64(s.peak)/1e6)
}

// run runs a program in dir. Its standard output goes to the file "out" there:
// holding it here would count towards the peak memory of later children.
func run(ctx context.Context, dir string, words ...string) (sample, error) {
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	var messages bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &messages
	if dir != "" {
		out, err := os.Create(dir + "/out")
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
	s := sample{wall: time.Since(start)}
	if usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage); ok {
		s.peak = usage.Maxrss
	}
	if runtime.GOOS != "darwin" {
		s.peak *= 1024
	}
	return s, nil
}

// median runs a command line until it has had two seconds or 21 runs, and at
// least three runs.
func (l lab) median(ctx context.Context, line string) (sample, error) {
	var samples []sample
	for spent := time.Duration(0); len(samples) < 3 || spent < 2*time.Second && len(samples) < 21; {
		s, err := run(ctx, l.dir, strings.Fields(line)...)
		if err != nil {
			return s, err
		}
		samples, spent = append(samples, s), spent+s.wall
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.wall, b.wall) })
	return samples[len(samples)/2], nil
}

// output runs a command line once and returns what it printed.
func (l lab) output(ctx context.Context, line string) ([]byte, error) {
	if _, err := run(ctx, l.dir, strings.Fields(line)...); err != nil {
		return nil, err
	}
	return os.ReadFile(l.path("out"))
}
