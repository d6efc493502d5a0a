package playground

import (
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rivercross/graph/puzzle"
)

// File is a puzzle file that the playground follows. It is only ever read.
type File struct {
	path string

	mu   sync.Mutex
	last string // its text when it could last be read
}

// OpenFile reads a file for the first time.
func OpenFile(path string) (*File, error) {
	f := &File{path: path}
	_, err := f.text()
	return f, err
}

// text reads the file afresh. If it fails, as it may while an editor is saving,
// it returns the text that it last saw, too.
func (f *File) text() (string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	text, err := readText(f.path)
	if err == nil {
		f.last = text
	}
	return f.last, err
}

func readText(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("cannot follow %s, which is not an ordinary file; save the puzzle in one", path)
	case info.Size() > puzzle.MaxFileSize:
		return "", &puzzle.LimitError{What: "bytes in a puzzle file", Limit: puzzle.MaxFileSize, WayOut: "shorten " + path}
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	return string(text), err
}
