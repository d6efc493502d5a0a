package cacheguard

import (
	"os"
	"path/filepath"
	"strconv"
)

// cacheName is the folder that go-graphviz makes in the temporary one.
const cacheName = "go-graphviz"

// ownFolders lists the folders that we may make for the user, best first.
func ownFolders() []string {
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

// choose returns the first folder in which the cache is safe to use, or "".
// All but the usual temporary folder must be the user's alone.
func choose(folders []string, usual string) string {
	for _, folder := range folders {
		info, err := os.Stat(folder)
		guarded := folder == usual && err == nil && guardsEntries(info) || folder != usual && makePrivate(folder)
		if guarded && makePrivate(filepath.Join(folder, cacheName)) && claim(folder) == nil {
			return folder
		}
	}
	return ""
}

// makePrivate makes a folder if need be, and reports whether it is the user's alone.
func makePrivate(folder string) bool {
	_ = os.Mkdir(folder, 0o700)
	info, err := os.Lstat(folder)
	return err == nil && info.IsDir() && private(info)
}

// withoutCache returns a temporary folder in which go-graphviz keeps no cache,
// because a file is in its way.
func withoutCache(own []string, usual string) string {
	block := func(folder string) bool { return os.WriteFile(filepath.Join(folder, cacheName), nil, 0o600) == nil }
	for _, parent := range own {
		if folder := filepath.Join(parent, "no-cache"); makePrivate(parent) && makePrivate(folder) && block(folder) {
			return folder
		}
	}
	if folder, err := os.MkdirTemp(usual, "rivercross-"); err == nil && block(folder) {
		return folder
	}
	// Nothing can be written in the usual folder, so no other is less useful.
	if _, err := os.Stat(filepath.Join(usual, cacheName)); err == nil {
		return os.DevNull
	}
	return usual
}

// marker names a file that exists while go-graphviz loads. One that is found
// there tells of a run that may have crashed.
const marker = "rivercross-loading"

// claim leaves only sound code in a folder, and room for it if there is none.
func claim(folder string) error {
	_, err := os.Lstat(filepath.Join(folder, cacheName, marker))
	warm, err := repair(folder, err == nil)
	if err == nil && !warm {
		err = probe(filepath.Join(folder, cacheName), room)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, cacheName, marker), nil, 0o600)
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
