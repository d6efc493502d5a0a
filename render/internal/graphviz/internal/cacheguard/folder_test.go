//go:build unix

package cacheguard

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"rivercross/internal/testtool"
)

// sealedCache returns a cache folder and the file of code in it.
func sealedCache(t *testing.T) (folder, code string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "cache")
	code = filepath.Join(folder, "go-graphviz", "version", "key")
	testtool.OK(t, os.MkdirAll(filepath.Dir(code), 0o700))
	testtool.OK(t, os.WriteFile(code, make([]byte, 100_000), 0o600))
	seal(folder)
	return folder, code
}

func TestDamagedCodeIsRemoved(t *testing.T) {
	for name, damage := range map[string]func(code string) error{
		"emptied":  func(code string) error { return os.Truncate(code, 0) },
		"extended": func(code string) error { return os.Truncate(code, 100_001) },
		"touched":  func(code string) error { return os.Chtimes(code, time.Time{}, time.Unix(1, 0)) },
		"unsealed": func(code string) error { return os.Remove(code + sealSuffix) },
		"bad seal": func(code string) error { return os.WriteFile(code+sealSuffix, nil, 0o600) },
		"a folder": func(code string) error {
			_ = os.Remove(code)
			return os.MkdirAll(filepath.Join(code, "inner"), 0o700)
		},
	} {
		folder, code := sealedCache(t)
		if warm, err := repair(folder, true); !warm || err != nil {
			t.Fatalf("a sound cache: warm %v, error %v", warm, err)
		}
		testtool.OK(t, damage(code))
		warm, err := repair(folder, false)
		if _, stat := os.Lstat(code); warm || err != nil || stat == nil {
			t.Errorf("%s: warm %v, error %v, still there %v", name, warm, err, stat == nil)
		}
	}
}

func TestFileBeingWrittenIsLeftAlone(t *testing.T) {
	folder, code := sealedCache(t)
	fresh, old := code+".1"+partialSuffix, code+".2"+partialSuffix
	testtool.OK(t, os.WriteFile(fresh, nil, 0o600))
	testtool.OK(t, os.WriteFile(old, nil, 0o600))
	testtool.OK(t, os.Chtimes(old, time.Time{}, time.Unix(1, 0)))
	testtool.OK(t, claim(folder))
	if left, _ := filepath.Glob(code + "*" + partialSuffix); len(left) != 1 || left[0] != fresh {
		t.Errorf("left %q, want only %q", left, fresh)
	}
}

func TestUnsafeFoldersArePassedOver(t *testing.T) {
	good, _ := sealedCache(t)
	open, _ := sealedCache(t)
	testtool.OK(t, os.Chmod(open, 0o777))
	link := filepath.Join(t.TempDir(), "link")
	testtool.OK(t, os.Symlink(good, link))
	foreign, code := sealedCache(t)
	if os.Geteuid() == 0 {
		testtool.OK(t, os.Chown(foreign, 54321, 54321))
	} else {
		testtool.OK(t, os.Chmod(filepath.Dir(code), 0o500))
		defer func() { testtool.OK(t, os.Chmod(filepath.Dir(code), 0o700)) }()
	}
	unsafe := []string{open, link, foreign, code, filepath.Join(good, "no", "parent")}
	if got := choose(unsafe, ""); got != "" {
		t.Errorf("chose %s", got)
	}
	if got := choose(append(unsafe, good), ""); got != good {
		t.Errorf("chose %q, want %q", got, good)
	}
}

func TestUsualFolderMustGuardTheCache(t *testing.T) {
	for mode, safe := range map[os.FileMode]bool{0o700: true, 0o777 | os.ModeSticky: true, 0o777: false} {
		usual, _ := sealedCache(t)
		testtool.OK(t, os.Chmod(usual, mode))
		if got := choose([]string{usual}, usual); (got == usual) != safe {
			t.Errorf("with the mode %v, chose %q", mode, got)
		}
	}
}

func TestAnotherProgramsCodeStays(t *testing.T) {
	folder, code := sealedCache(t)
	testtool.OK(t, os.WriteFile(code+"2", nil, 0o600))
	testtool.OK(t, claim(folder))
	_, err := os.Stat(code + "2")
	testtool.OK(t, err)
}
