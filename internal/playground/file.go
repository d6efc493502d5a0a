package playground

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rivercross/graph/puzzle"
)

// File is a puzzle file that the playground follows. It is only ever read.
type File struct {
	path string
	key  string // the same at every start, and different for a namesake in another folder

	mu   sync.Mutex
	last string // its text when it could last be read
}

// OpenFile reads a file for the first time.
func OpenFile(path string) (*File, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, key: fmt.Sprintf("file %.12x", sha256.Sum256([]byte(absolute)))}
	_, err = f.text()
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
	if err == nil && !utf8.Valid(text) {
		// JSON would pass it on garbled.
		return "", fmt.Errorf("%s is not UTF-8; save the file as plain text, in UTF-8", path)
	}
	return string(text), err
}
