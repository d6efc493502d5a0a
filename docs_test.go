package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"rivercross/internal/testtool"
)

// fencePattern captures a fenced block's language, title and body.
const fencePattern = "(?ms)^```(\\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$"

var update = flag.Bool("update", false, "rewrite each output in the docs that does not match")

// TestMain puts this test binary on PATH as rivercross.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"rivercross": main})
}

func pages(t *testing.T) []string {
	t.Helper()
	top, _ := filepath.Glob("*.md")
	docs, _ := filepath.Glob("docs/*.md")
	return slices.Concat(top, docs)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// TestDocs follows each page as a reader would, in an empty folder. A block
// with title="NAME" is saved as that file. In a console block, each command
// after "$ " must print what follows it, where a line "..." skips lines.
func TestDocs(t *testing.T) {
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			followPage(t, page)
		})
	}
}

func followPage(t *testing.T, page string) {
	fence := regexp.MustCompile(fencePattern)
	sh := shell{dir: t.TempDir()}
	writeFile(t, filepath.Join(sh.dir, "docs", "img", ".keep"), "")
	text := fence.ReplaceAllStringFunc(readFile(t, page), func(block string) string {
		match := fence.FindStringSubmatch(block)
		language, file, body := match[1], match[2], match[3]
		if file != "" {
			writeFile(t, filepath.Join(sh.dir, file), body)
		}
		if language != "console" {
			return block
		}
		return "```console\n" + sh.follow(t, body) + "```"
	})
	if *update {
		writeFile(t, page, text)
	}
}

// TestDocLinks checks that links lead to files, and that the README lists every page.
func TestDocLinks(t *testing.T) {
	link := regexp.MustCompile(`\]\(([\w./-]+)(?:#[\w-]+)?\)`)
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(readFile(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s has a dead link to %s", page, match[1])
			}
		}
		if filepath.Dir(page) == "docs" && !strings.Contains(readFile(t, "README.md"), filepath.ToSlash(page)) {
			t.Errorf("README.md does not list %s", page)
		}
	}
}

type shell struct {
	dir    string
	status int // of the last command, for "echo $?"
}

// follow runs a console block, and returns it with wrong outputs corrected.
func (sh *shell) follow(t *testing.T, block string) string {
	step := regexp.MustCompile(`(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?:[^$\n].*)?\n)*)`)
	if !strings.HasPrefix(block, "$ ") {
		t.Errorf("a console block must start with a command:\n%s", block)
	}
	return step.ReplaceAllStringFunc(block, func(shown string) string {
		match := step.FindStringSubmatch(shown)
		command, want := match[1], match[2]
		t.Run(strings.ReplaceAll(command, "/", "_"), func(t *testing.T) {
			got := sh.run(t, command)
			switch {
			case matches(got, want):
			case *update:
				shown = "$ " + command + "\n" + got
			default:
				t.Errorf("$ %s\n%s\nbut the page shows:\n%s", command, got, want)
			}
		})
		return shown
	})
}

// run returns what a command writes to both streams.
func (sh *shell) run(t *testing.T, command string) string {
	unquoted := regexp.MustCompile(`'[^']*'|"[^"]*"`).ReplaceAllString(command, "")
	for _, program := range regexp.MustCompile(`(?:^|\||&&) *([\w-]+)(?: |$)`).FindAllStringSubmatch(unquoted, -1) {
		testtool.Need(t, program[1])
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, testtool.Need(t, "sh"), "-c", fmt.Sprintf("(exit %d); %s", sh.status, command))
	cmd.Dir, cmd.WaitDelay = sh.dir, time.Second
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || ctx.Err() != nil {
		t.Fatal(err)
	}
	sh.status = cmd.ProcessState.ExitCode()
	return string(output)
}

// matches compares outputs, but not the white space that ends their lines.
func matches(got, want string) bool {
	trim := func(text string) string {
		return regexp.MustCompile(`(?m)[ \t\r]+$`).ReplaceAllString(strings.TrimRight(text, " \n"), "") + "\n"
	}
	var pattern strings.Builder
	for line := range strings.Lines(trim(want)) {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line))
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(trim(got))
}

func TestMatches(t *testing.T) {
	for want, ok := range map[string]bool{
		"a\nb\nc\n": true, "a\n...\n": true, "...\nc\n\n": true, "a\n...\nb\nc\n": true,
		"a\nb\n": false, "b\n...\n": false, "...\nb\n": false, "a\n.\nc\n": false, "": false,
	} {
		if matches("a \nb\nc\n", want) != ok {
			t.Errorf("matching %q: want %v", want, ok)
		}
	}
}
