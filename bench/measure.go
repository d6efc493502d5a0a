//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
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

// compile runs a compiler, in the root of the repository.
func (l *lab) compile(words ...string) {
	if messages, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		l.check(fmt.Errorf("%s: %w\n%s", words[0], err, messages))
	}
}

// run runs a command line in the lab. It is no error if ctx cuts that short.
func (l *lab) run(ctx context.Context, line string) sample {
	out, err := os.Create(l.path(stdout))
	defer func() { _ = out.Close() }()
	if l.check(err); l.err != nil {
		return sample{}
	}
	words := strings.Fields(line)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	var messages bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = l.dir, out, &messages
	start := time.Now()
	if err := cmd.Run(); err != nil && ctx.Err() == nil {
		l.check(fmt.Errorf("%s: %w\n%s", line, err, &messages))
	}
	s := sample{wall: time.Since(start)}
	if cmd.ProcessState == nil {
		return s
	}
	usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	s.cpu, s.peak = cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime(), usage.Maxrss
	if runtime.GOOS != "darwin" {
		s.peak *= 1024
	}
	s.output, err = out.Seek(0, io.SeekEnd)
	l.check(err)
	return s
}

// median runs a command line 11 times, or until the lab's patience is used up.
func (l *lab) median(line string) sample {
	var samples []sample
	for start := time.Now(); len(samples) == 0 || len(samples) < 11 && time.Since(start) < l.patience; {
		samples = append(samples, l.run(context.Background(), line))
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.wall, b.wall) })
	return samples[(len(samples)-1)/2]
}

// output runs a command line once and returns what it printed.
func (l *lab) output(line string) []byte {
	l.run(context.Background(), line)
	return l.lastOutput()
}

func (l *lab) lastOutput() []byte {
	text, err := os.ReadFile(l.path(stdout))
	l.check(err)
	return text
}
