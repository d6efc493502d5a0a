//go:build !unix

package cacheguard

import "io/fs"

// On Windows the cache folder and the temporary folder are both in the user's profile.

func mine(fs.FileInfo) bool { return true }

func guardsEntries(fs.FileInfo) bool { return true }

func private(fs.FileInfo) bool { return true }
