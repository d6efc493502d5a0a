// Package outfile writes output files so that a run that fails, or is
// interrupted, leaves every file as it was.
package outfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// bufferSize keeps system calls rare when a large export streams.
const bufferSize = 64 << 10

// Batch is a set of files that appear together, at Commit, or not at all.
// Devices and pipes cannot wait, and are written at once.
type Batch struct {
	// Inputs are the files that the run reads. None may be replaced.
	Inputs []fs.FileInfo

	staged []*file
}

// Check reports whether path could be written, and changes nothing. Call it
// before long work, so that a mistyped path is refused at once.
func (b *Batch) Check(path string) error {
	f, err := b.locate(path)
	if err == nil && !f.inPlace {
		err = f.open()
		f.discard()
	}
	return describe(path, err)
}

// Write stages what content writes as the new contents of path. No file is
// made until the first bytes arrive.
func (b *Batch) Write(path string, content func(io.Writer) error) error {
	f, err := b.locate(path)
	if err != nil {
		return describe(path, err)
	}
	w := bufio.NewWriterSize(f, bufferSize)
	if err = content(w); err == nil {
		_ = w.Flush() // f keeps the error
		f.finish()
	}
	if f.err != nil {
		err = describe(path, f.err)
	}
	if err != nil {
		f.discard()
		return err
	}
	b.staged = append(b.staged, f)
	return nil
}

// Commit gives each staged file its name.
func (b *Batch) Commit() error {
	defer b.Discard()
	return temporaries.uninterrupted(func() error {
		for _, f := range b.staged {
			if f.inPlace {
				continue
			}
			if err := os.Rename(f.handle.Name(), f.target); err != nil {
				return describe(f.target, err)
			}
		}
		return nil
	})
}

// Discard removes whatever is staged and not committed.
func (b *Batch) Discard() {
	for _, f := range b.staged {
		f.discard()
	}
	b.staged = nil
}

// describe words err in terms of the user's path, never of a temporary file.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot write %s: its folder does not exist; make the folder, or choose another path", path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot write %s: %w; choose a file and a folder that you may write to", path, err)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
