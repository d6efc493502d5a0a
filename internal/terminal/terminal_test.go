package terminal

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestDefuse(t *testing.T) {
	for text, want := range map[string]string{
		"plain\ttext\n":          "plain\ttext\n",
		"\x1b]0;title\a\r\x7f":   "?]0;title???",
		"a\u202eb\u2067\u2028…⁴": "a‽b⁇‽…⁴",
		"\u009b31m":              "¿31m",
		"Волк ± 狼 → ě":           "Волк ± 狼 → ě",
	} {
		for cut := range len(text) {
			var got strings.Builder
			w := Defuse(&got)
			fmt.Fprint(w, text[:cut])
			fmt.Fprint(w, text[cut:])
			if got.String() != want {
				t.Errorf("%q cut at %d: got %q, want %q", text, cut, got.String(), want)
			}
		}
	}
}

func TestMeter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		m := NewMeter(&screen)
		expect := func(wait time.Duration, want string) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			m.mu.Lock()
			defer m.mu.Unlock()
			if screen.String() != want {
				t.Fatalf("the screen got %q, want %q", screen.String(), want)
			}
			screen.Reset()
		}
		const line = "searching: 25% (1 s)"
		expect(time.Minute, "") // waiting for input is not work
		m.Report("searching", 1, 4)
		expect(patience-refresh, "")
		expect(refresh, "\r"+line)

		fmt.Fprint(m.Share(&screen), "half a")
		expect(2*patience, "\r"+strings.Repeat(" ", len(line))+"\rhalf a")
		fmt.Fprint(m.Share(&screen), " line\n")
		m.Report("counting", 7, 0)
		expect(patience, " line\n\rcounting: 7 (4 s)")

		pipe := m.SharePipe(io.Discard)
		fmt.Fprint(pipe, "first")
		expect(patience-refresh, "\r                 \r")
		fmt.Fprint(pipe, "second")
		expect(refresh, "\rcounting: 7 (5 s)")

		m.Stop()
		expect(time.Minute, "\r                 \r")
	})
}
