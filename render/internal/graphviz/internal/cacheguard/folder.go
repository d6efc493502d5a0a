package cacheguard

import (
	"os"
	"path/filepath"
	"strconv"
)

// candidates lists the folders that may hold the cache, best first.
func candidates() []string {
	var folders []string
	if base, err := os.UserCacheDir(); err == nil && filepath.IsAbs(base) {
		// Under sudo the home may be another user's: leave nothing there.
		if home, err := os.Stat(filepath.Dir(base)); err == nil && mine(home) {
			_ = os.Mkdir(base, 0o700)
		}
		if info, err := os.Stat(base); err == nil && mine(info) {
			folders = append(folders, filepath.Join(base, "rivercross"))
		}
	}
	return append(folders, filepath.Join(os.TempDir(), "rivercross-cache-"+strconv.Itoa(os.Geteuid())))
}

// choose returns the first folder that is safe to use, or "".
func choose(folders []string) string {
	for _, folder := range folders {
		_ = os.Mkdir(folder, 0o700)
		if info, err := os.Lstat(folder); err != nil || !info.IsDir() || !private(info) {
			continue
		}
		if claim(folder) == nil {
			return folder
		}
	}
	return ""
}

// marker names a file that exists while go-graphviz loads. One that is found
// there tells of a run that may have crashed.
const marker = "loading"

// claim leaves only sound code in a folder, and room for it if there is none.
func claim(folder string) error {
	_, err := os.Lstat(filepath.Join(folder, marker))
	warm, err := repair(folder, err == nil)
	if err == nil && !warm {
		err = probe(folder, room)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, marker), nil, 0o600)
}

// room is more than go-graphviz writes on its first run, in bytes.
const room = 16 << 20

// probe checks that a file of the given size can be written in a folder.
func probe(folder string, size int) error {
	file, err := os.CreateTemp(folder, "probe.*"+partialSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	_, err = file.Write(make([]byte, size))
	return err
}
