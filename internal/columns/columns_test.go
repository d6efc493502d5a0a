package columns_test

import (
	"bufio"
	"strings"
	"testing"

	"rivercross/internal/columns"
	"rivercross/internal/testtool"
)

func written(t *testing.T, write func(*bufio.Writer)) string {
	t.Helper()
	var text strings.Builder
	w := bufio.NewWriter(&text)
	write(w)
	testtool.OK(t, w.Flush())
	return text.String()
}

func TestWriteAlignsWideCharacters(t *testing.T) {
	got := written(t, func(w *bufio.Writer) { columns.Write(w, 0, "r", [][]string{{"1", "羊羊", "a"}, {"10", "M", "b"}}) })
	if want := " 1  羊羊  a\n10  M     b\n"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestWrapKeepsAStateWhole(t *testing.T) {
	long := strings.Repeat("x", 74)
	if got := written(t, func(w *bufio.Writer) { columns.Wrap(w, long+" [M C | - *], then") }); got != long+"\n[M C | - *], then\n" {
		t.Errorf("got %q", got)
	}
}
