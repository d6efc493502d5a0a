// Package outfile writes output files so that a run that fails, or is
// interrupted, leaves every file as it was.
package outfile

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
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
func (b *Batch) Write(path string, content func(*bufio.Writer) error) error {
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

// Commit gives each staged file its name. If one fails, the others are put back.
func (b *Batch) Commit() error {
	defer b.Discard()
	files := slices.DeleteFunc(slices.Clone(b.staged), func(f *file) bool { return f.inPlace })
	return temporaries.uninterrupted(func() error {
		for i, f := range files {
			if err := f.replace(i < len(files)-1); err != nil {
				for _, done := range slices.Backward(files[:i+1]) {
					done.undo()
				}
				return describe(f.target, err)
			}
		}
		for _, f := range files {
			if f.aside != "" {
				_ = os.Remove(f.aside)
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
