//go:build unix

package cacheguard

import (
	"io/fs"
	"os"
	"syscall"
)

func mine(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid()
}

// private reports whether nobody else can write to a folder.
func private(info fs.FileInfo) bool { return mine(info) && info.Mode()&0o022 == 0 }

// guardsEntries reports whether nobody else can rename what the user keeps in a folder.
func guardsEntries(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && (stat.Uid == 0 || mine(info)) && (info.Mode()&0o022 == 0 || info.Mode()&fs.ModeSticky != 0)
}
