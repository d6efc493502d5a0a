// Package cli is the rivercross command. Each command has a file, and a row
// in the table from which help, completion and usage errors are derived.
package cli

import (
	"context"
	"errors"
	"runtime"
	"syscall"

	"rivercross/internal/progress"
)

// The exit statuses.
const (
	exitDone   = 0
	exitNo     = 1
	exitFailed = 2
)

// errAnswerIsNo ends a command that worked, and whose output says no.
var errAnswerIsNo = errors.New("the answer is no")

// exitBy turns a command that worked into errAnswerIsNo, unless its answer is yes.
func exitBy(yes bool, err error) error {
	if err == nil && !yes {
		return errAnswerIsNo
	}
	return err
}

// Run runs a command line, without the program's name, on the process's
// standard streams, and returns the exit status.
func Run(args []string) int {
	c := newCall()
	ctx := context.Background()
	if c.meter != nil {
		defer c.meter.Stop()
		ctx = progress.With(ctx, c.meter.Report)
	}
	err := dispatch(ctx, c, args)
	if flushErr := c.out.Flush(); flushErr != nil {
		err = stdoutError(flushErr)
	}
	switch {
	case err == nil, readerHasGone(err):
		return exitDone
	case errors.Is(err, errAnswerIsNo):
		return exitNo
	}
	c.complain(err)
	return exitFailed
}

// readerHasGone reports whether err came of writing to a closed pipe.
func readerHasGone(err error) bool {
	const brokenPipe, pipeClosing = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, brokenPipe) || errors.Is(err, pipeClosing)
	}
	return errors.Is(err, syscall.EPIPE)
}
