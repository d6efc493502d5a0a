//go:build unix

package cacheguard

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"rivercross/internal/testtool"
)

// A machine is a home and a shared temporary folder for the program in testdata.
type machine struct {
	t                  *testing.T
	program, home, tmp string
	early              string // the temporary folder that the program should see while it initialises
}

func TestMain(m *testing.M) {
	Release()
	m.Run()
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	root := t.TempDir()
	m := &machine{t, filepath.Join(root, "program"), filepath.Join(root, "home"), filepath.Join(root, "tmp"), filepath.Join(root, "tmp")}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", m.program, "./testdata/user").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	testtool.OK(t, os.MkdirAll(filepath.Join(m.home, "Library"), 0o755))
	testtool.OK(t, os.Mkdir(m.tmp, 0o777))
	testtool.OK(t, os.Chmod(m.tmp, 0o777|os.ModeSticky))
	testtool.OK(t, os.Chmod(root, 0o755))
	testtool.OK(t, os.Chmod(filepath.Dir(root), 0o755))
	return m
}

func (m *machine) command(env ...string) *exec.Cmd {
	cmd := exec.Command(m.program)
	cmd.Env = append([]string{"HOME=" + m.home, "TMPDIR=" + m.tmp}, env...)
	cmd.Dir = m.tmp
	return cmd
}

// starts checks that a layout is made, and that TMPDIR is as it was by then.
func (m *machine) starts(when string, cmd *exec.Cmd) {
	m.t.Helper()
	if out, err := cmd.CombinedOutput(); err != nil || string(out) != "72 36 "+m.tmp+" "+m.early+"\n" {
		m.t.Errorf("%s: %v\n%s", when, err, out)
	}
}

// code returns the one sealed file of code under a folder.
func (m *machine) code(under string) string {
	m.t.Helper()
	var found []string
	testtool.OK(m.t, filepath.WalkDir(under, func(path string, _ os.DirEntry, err error) error {
		if code, ok := strings.CutSuffix(path, sealSuffix); ok {
			found = append(found, code)
		}
		return err
	}))
	if len(found) != 1 {
		m.t.Fatalf("cached code under %s: %q", under, found)
	}
	return found[0]
}

func TestProgramStarts(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles Graphviz several times")
	}
	m := newMachine(t)
	for _, step := range []struct {
		name string
		test func(*machine)
	}{
		{"concurrent first runs", concurrentFirstRuns},
		{"cache is reused", cacheIsReused},
		{"guard comes first", guardComesFirst},
		{"truncated cache", truncatedCache},
		{"silently damaged cache", silentlyDamagedCache},
		{"second user", secondUser},
		{"usual cache is open to all", openCache},
		{"nowhere to write", nowhereToWrite},
	} {
		t.Run(step.name, func(t *testing.T) {
			m.t = t
			step.test(m)
		})
	}
}

func concurrentFirstRuns(m *machine) {
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() { m.starts("first run", m.command()) })
	}
	runs.Wait()
	m.code(m.tmp)
}

func cacheIsReused(m *machine) {
	m.starts("settling", m.command())
	before, err := os.Stat(m.code(m.tmp))
	testtool.OK(m.t, err)
	m.starts("warm", m.command())
	after, err := os.Stat(m.code(m.tmp))
	testtool.OK(m.t, err)
	if !before.ModTime().Equal(after.ModTime()) {
		m.t.Error("a sound cache was written again")
	}
}

func guardComesFirst(m *machine) {
	trace, err := m.command("GODEBUG=inittrace=1").CombinedOutput()
	testtool.OK(m.t, err)
	rest := string(trace)
	for _, name := range []string{"/internal/cacheguard", "/user/host", "/go-graphviz/internal/wasm", "/render/internal/graphviz"} {
		var found bool
		if _, rest, found = strings.Cut(rest, name+" @"); !found {
			m.t.Fatalf("%s is initialised out of order:\n%s", name, trace)
		}
	}
}

func truncatedCache(m *machine) {
	m.starts("before", m.command())
	testtool.OK(m.t, os.Truncate(m.code(m.tmp), 1<<20))
	m.starts("after", m.command())
}

func silentlyDamagedCache(m *machine) {
	m.starts("before", m.command())
	path := m.code(m.tmp)
	info, err := os.Stat(path)
	testtool.OK(m.t, err)
	code, err := os.ReadFile(path)
	testtool.OK(m.t, err)
	copy(code[len(code)/2:], bytes.Repeat([]byte{0xcc}, 64))
	testtool.OK(m.t, os.WriteFile(path, code, 0o600))
	testtool.OK(m.t, os.Chtimes(path, info.ModTime(), info.ModTime()))
	_ = m.command().Run() // with size and time unchanged, this run may fail
	m.starts("next run", m.command())
}

func openCache(m *machine) {
	testtool.OK(m.t, os.Chmod(filepath.Join(m.tmp, cacheName), 0o777))
	m.early = filepath.Join(m.home, "rivercross")
	if runtime.GOOS == "darwin" {
		m.early = filepath.Join(m.home, "Library", "Caches", "rivercross")
	}
	m.starts("at home", m.command("XDG_CACHE_HOME="+m.home))
	m.code(m.home)

	missing := filepath.Join(m.tmp, "missing")
	m.early = filepath.Join(m.tmp, "rivercross-cache-"+strconv.Itoa(os.Geteuid()))
	m.starts("HOME unset", m.command("HOME="))
	m.starts("HOME missing", m.command("HOME="+missing))
	m.code(m.early)
	if _, err := os.Stat(missing); err == nil {
		m.t.Error("made a home folder")
	}
}

func secondUser(m *machine) {
	if os.Geteuid() != 0 {
		m.t.Skip("only root can run a program as another user")
	}
	m.early = filepath.Join(m.tmp, "rivercross-cache-54321")
	cmd := m.command()
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 54321, Gid: 54321}}
	m.starts("second user", cmd)
	m.code(m.early)
	m.early = m.tmp
	m.starts("first user again", m.command())
}

func nowhereToWrite(m *machine) {
	cmd := m.command("HOME=")
	m.early = filepath.Join(m.tmp, "rivercross-cache-"+strconv.Itoa(os.Geteuid()), "no-cache")
	testtool.OK(m.t, os.RemoveAll(m.tmp))
	testtool.OK(m.t, os.Mkdir(m.tmp, 0o700))
	// A limit on the size of files stands in for a full disk.
	cmd.Path, cmd.Args = "/bin/sh", []string{"sh", "-c", `ulimit -f 100 && exec "$0"`, m.program}
	m.starts("full disk", cmd)
}
