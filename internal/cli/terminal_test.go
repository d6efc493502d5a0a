//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"rivercross/internal/testtool"
)

// screen is a shell on a real terminal, in a tmux server of its own.
type screen struct {
	t   *testing.T
	dir string
}

func newScreen(t *testing.T, shell string, args ...string) screen {
	t.Helper()
	testtool.Need(t, "tmux")
	dir, err := os.MkdirTemp("", "tty") //nolint:usetesting // a socket's path must be short
	testtool.OK(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	cache, _ := os.UserCacheDir()
	command := []string{"env", "HOME=" + dir, "XDG_CACHE_HOME=" + cache, "NO_COLOR=", testtool.Need(t, shell)}
	s := screen{t, dir}
	s.tmux(append(append([]string{"new-session", "-d", "-x", "150", "-y", "50", "-c", dir}, command...), args...)...)
	t.Cleanup(func() { s.tmux("kill-server") })
	s.expect(`\S`)
	return s
}

func (s screen) tmux(args ...string) string {
	s.t.Helper()
	output, err := exec.Command("tmux", append([]string{"-u", "-f", os.DevNull, "-S", filepath.Join(s.dir, ".socket")}, args...)...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("tmux %v: %v: %s", args, err, output)
	}
	return string(output)
}

func (s screen) press(keys ...string) { s.tmux(append([]string{"send-keys"}, keys...)...) }

// expect waits for the screen, with its colours as escapes, to match pattern.
func (s screen) expect(pattern string) {
	s.t.Helper()
	var shown string
	await(s.t, func() bool {
		shown = s.tmux("capture-pane", "-p", "-e")
		return regexp.MustCompile("(?m)" + pattern).MatchString(shown)
	}, func() string { return "no " + pattern + " on the screen:\n" + shown })
}

func TestOnATerminal(t *testing.T) {
	t.Parallel()
	s := newScreen(t, "bash", "--norc")
	s.press("rivercross solve --summary", "Enter")
	s.expect(`\x1b\[32mSolved in 11`)
	s.press("NO_COLOR=1 rivercross solve bridge --summary", "Enter")
	s.expect(`^Solved in 17`)
	s.press("rivercross draw -T png", "Enter")
	s.expect(`PNG is not text.*-o figure.png`)

	// Listing these plans would never end.
	s.press("rivercross solve jealous-husbands couples=8 boat=4 --all >/dev/null", "Enter")
	s.expect(`^listing plans: \d+ \(\d+ s\)`)
	s.press("C-c")
	s.press("echo status $?", "Enter")
	s.expect(`^status 130`)
}

func TestCompletionInShells(t *testing.T) {
	t.Parallel()
	for shell, setup := range map[string]struct{ flag, load string }{
		"bash": {"--norc", `eval "$(rivercross completion bash)"`},
		"zsh":  {"-f", `autoload -Uz compinit; compinit -u; eval "$(rivercross completion zsh)"`},
		"fish": {"--no-config", `rivercross completion fish | source`},
	} {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			s := newScreen(t, shell, setup.flag)
			s.press(setup.load+"; echo 'cast: {hikers: 2}' >puzzle.yaml; echo 'boat: 2' >>puzzle.yaml; echo loaded", "Enter")
			s.expect(`^loaded`)
			s.press("rivercross dr\tbri\tti\t1,2 --the\tpr\t--view=lat\t-T js\t-o puz\t")
			s.expect(inColor(`rivercross draw bridge times=1,2 --theme print --view=lattice -T json -o puzzle.yaml`))
			s.press("C-u", "rivercross so\tpuz\thi\t3 --summ\t", "Enter")
			s.expect(`Solved in 3 crossings`)
			s.press("cp puzzle.yaml 'my walk.yaml'; echo copied", "Enter")
			s.expect(`^copied`)
			for i, name := range []string{`'my walk.yaml'`, `"my walk.yaml"`, `my\ walk.yaml`} {
				hikers := strconv.Itoa(4 + i)
				s.press("rivercross solve "+name+" hi\t"+hikers+" --summ\t", "Enter")
				s.expect(`^` + hikers + ` hikers`)
			}
		})
	}
}

// inColor returns a pattern for text with colour changes anywhere in it.
func inColor(text string) (pattern string) {
	for _, r := range text {
		pattern += regexp.QuoteMeta(string(r)) + `(?:\x1b\[[\d;]*m)*`
	}
	return pattern
}
