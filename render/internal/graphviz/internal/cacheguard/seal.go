package cacheguard

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The cache is go-graphviz/VERSION/KEY, a file of code; beside each we keep a
// seal. Other runs may be at work: their files come into place by renaming, so
// only the folders and the files still being written must be left alone.
const (
	sealSuffix    = ".seal"
	partialSuffix = ".tmp"
)

// versions lists the folders that hold code.
func versions(folder string) []string {
	root := filepath.Join(folder, cacheName)
	entries, _ := os.ReadDir(root)
	var paths []string
	for _, entry := range entries {
		if !entry.Type().IsRegular() {
			paths = append(paths, filepath.Join(root, entry.Name()))
		}
	}
	return paths
}

// repair removes the code that does not match its seal, and reports whether any
// is left. After an error the folder must not be used.
func repair(folder string, thorough bool) (warm bool, err error) {
	var unsound []string
	for _, version := range versions(folder) {
		if !makePrivate(version) {
			return false, fs.ErrPermission
		}
		if err := probe(version, 0); err != nil {
			return false, err
		}
		entries, err := os.ReadDir(version)
		if err != nil {
			return false, err
		}
		for _, entry := range entries {
			path := filepath.Join(version, entry.Name())
			switch {
			case strings.HasSuffix(path, sealSuffix) && entry.Type().IsRegular():
			case strings.HasSuffix(path, partialSuffix) && !abandoned(entry):
			case entry.Type().IsRegular() && matchesSeal(path, thorough):
				warm = true
			default:
				unsound = append(unsound, path)
			}
		}
	}
	for _, path := range unsound {
		wasSealed := os.Remove(path+sealSuffix) == nil
		if !wasSealed && warm && !thorough && filepath.Ext(path) == "" {
			continue // beside our own code, it is that of another program of the user's
		}
		if err := os.RemoveAll(path); err != nil {
			return false, err
		}
	}
	return warm, nil
}

func abandoned(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > 24*time.Hour
}

func matchesSeal(path string, thorough bool) bool {
	sealed, err := os.ReadFile(path + sealSuffix)
	if err != nil {
		return false
	}
	found, err := fingerprint(path, thorough)
	return err == nil && bytes.HasPrefix(sealed, found)
}

// seal records the fingerprint of new code. If that fails, the next run compiles again.
func seal(folder string) {
	for _, version := range versions(folder) {
		entries, _ := os.ReadDir(version)
		for _, entry := range entries {
			path := filepath.Join(version, entry.Name())
			if _, err := os.Lstat(path + sealSuffix); err == nil || filepath.Ext(path) != "" {
				continue
			}
			if sum, err := fingerprint(path, true); err == nil {
				_ = os.WriteFile(path+sealSuffix, sum, 0o600)
			}
		}
	}
}

// fingerprint returns a file's size, its time and a checksum of its table of
// functions, and then, if thorough, a checksum of the rest. The rest takes
// milliseconds to read, and go-graphviz checks it too, though by panicking.
func fingerprint(path string, thorough bool) ([]byte, error) {
	const tableSize = 64 << 10
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	hash := crc32.NewIEEE()
	_, err = io.CopyN(hash, file, tableSize)
	found := fmt.Appendf(nil, "%d %d %x\n", info.Size(), info.ModTime().UnixNano(), hash.Sum32())
	if err == nil && thorough {
		_, err = io.Copy(hash, file)
		found = fmt.Appendf(found, "%x\n", hash.Sum32())
	}
	return found, err
}
