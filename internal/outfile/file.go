package outfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

var (
	errFolder = errors.New("it is a folder; name a file in it")
	errInput  = errors.New("this run reads it; choose another name")
)

// file is one output. It opens at its first write: Graphviz, in which a signal
// handler would stall, has finished by then.
type file struct {
	target  string      // the path, with links followed
	old     fs.FileInfo // what target holds now, or nil
	inPlace bool        // a device or a pipe, which is written, not replaced
	handle  *os.File
	err     error  // the first failure
	named   bool   // it has taken the place of target
	aside   string // where the old content waits until a batch is through
}

// locate decides how path is to be written.
func (b *Batch) locate(path string) (*file, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return &file{target: followLinks(path)}, nil
	case err != nil:
		return nil, err
	case old.IsDir():
		return nil, errFolder
	case !old.Mode().IsRegular():
		return &file{target: path, inPlace: true}, nil
	}
	for _, input := range b.Inputs {
		if os.SameFile(input, old) {
			return nil, errInput
		}
	}
	// A rename would succeed on a read-only file, which must be left alone.
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return &file{target: followLinks(path), old: old}, probe.Close()
}

// followLinks returns the path at the end of a chain of links, whether or not
// a file is there. The chain has no loop, or Stat would have failed. Paths are
// not cleaned, since ".." after a linked folder means its real parent.
func followLinks(path string) string {
	for {
		next, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if !filepath.IsAbs(next) {
			folder, _ := filepath.Split(path)
			next = folder + next
		}
		path = next
	}
}

func (f *file) open() (err error) {
	if f.inPlace {
		f.handle, err = os.OpenFile(f.target, os.O_WRONLY, 0)
		return err
	}
	folder, _ := filepath.Split(f.target)
	if f.handle, err = temporaries.create(folder); err != nil || f.old == nil {
		return err
	}
	return f.handle.Chmod(f.old.Mode().Perm())
}

func (f *file) Write(p []byte) (n int, err error) {
	if f.handle == nil && f.err == nil {
		f.err = f.open()
	}
	if f.err == nil {
		n, f.err = f.handle.Write(p)
	}
	return n, f.err
}

// finish closes the file, which it makes first if the content was empty. The
// bytes reach the disk before the name does, or a crash could leave neither
// the old content nor the new.
func (f *file) finish() {
	if _, err := f.Write(nil); err == nil && !f.inPlace {
		if err := f.handle.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
			f.err = err
		}
	}
	if f.err == nil {
		f.err = f.handle.Close()
	}
}

// replace gives the file its name. If undoable, what had the name is set aside.
func (f *file) replace(undoable bool) error {
	if old, err := os.Lstat(f.target); undoable && err == nil && old.Mode().IsRegular() {
		aside := f.handle.Name() + ".old"
		if err := os.Rename(f.target, aside); err != nil {
			return err
		}
		f.aside = aside
	}
	err := os.Rename(f.handle.Name(), f.target)
	f.named = err == nil
	return err
}

// undo takes back as much as replace did.
func (f *file) undo() {
	if f.aside != "" {
		_ = os.Rename(f.aside, f.target) // if it fails, the old content is at least still there
	} else if f.named {
		_ = os.Remove(f.target)
	}
}

func (f *file) discard() {
	if f.handle == nil {
		return
	}
	_ = f.handle.Close() // it may be closed already
	if !f.inPlace {
		temporaries.remove(f.handle.Name())
	}
}
