//go:build linux && !race

package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"rivercross/internal/testtool"
)

func aliasBomb() string {
	text := "params:\n  a0: &a0 [1, 1]\n"
	for i := 1; i <= 40; i++ {
		text += fmt.Sprintf("  a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	return text + "cast: {walker: {time: *a40}}\nboat: 2\n"
}

// TestOversizedRunsAreRefused runs the real command with 2 GB of address space,
// which the race detector alone would exceed.
func TestOversizedRunsAreRefused(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"rule.yaml":  "cast: {a: 2}\nboat: 2\nrules: [forbid: " + strings.Repeat("(", 200_000) + "a" + strings.Repeat(")", 200_000) + "]",
		"lists.yaml": "cast: " + strings.Repeat("[", 200_000) + strings.Repeat("]", 200_000),
		"bomb.yaml":  aliasBomb(),
	} {
		testtool.OK(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
	for args, want := range map[string]string{
		"solve bridge times=1..60":                  "safe states.*--max-states",
		"solve bridge times=1..40 boat=40":          "safe states",
		"solve bridge times=1..1000000000":          "items in a list",
		"solve jealous-husbands couples=40":         "--symmetry",
		"solve jealous-husbands couples=1000000000": "members in families",
		"solve M=2000000 C=1000000":                 "safe states",
		"solve n=1000000 boat=1000000":              "boat loads",
		"solve n=99999999999999999999":              "for a number",
		"solve rule.yaml":                           "nested brackets",
		"solve lists.yaml":                          "nested lists",
		"solve bomb.yaml":                           "aliases",
		"solve /dev/zero":                           "bytes in a puzzle",
		"check --plan /dev/zero":                    "bytes in a plan",
		"table n=1..1000000 boat=1..1000000":        "cells|items in a list",
		"table n=1..1000 boat=1..1000":              "cells in a table",
		"draw -T png --dpi 1000000":                 "pixels.*--dpi",
		"draw -T svg --font /dev/zero":              "bytes in a font",
		"draw M=3000 C=1500 boat=50":                "edges.*--max-edges",
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			var stderr bytes.Buffer
			cmd := exec.Command("sh", "-c", "ulimit -v 2097152; exec rivercross "+args)
			cmd.Dir, cmd.Stderr = dir, &stderr
			stdout, err := cmd.Output()
			named := regexp.MustCompile(`past the limit of \d+ .*(` + want + ")").Match(stderr.Bytes())
			if cmd.ProcessState.ExitCode() != exitFailed || !named || len(stdout) > 0 {
				t.Errorf("%v, with %d bytes of output and the message:\n%.500s", err, len(stdout), &stderr)
			}
		})
	}
}
