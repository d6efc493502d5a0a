package render_test

import (
	"strings"
	"testing"

	"rivercross/internal/testpuzzle"
	"rivercross/render"
)

func TestTemplatesStayTextInEveryFormat(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries")
	opts := render.Options{Notation: `<{M}&{C}"{boat:1/0}\`, LoadNotation: "%{M}_{C}"}
	for format, wanted := range map[string][]string{
		"dot":     {`: <3&3\"1\\ `, `"%0_2"`},
		"json":    {`"\u003c3\u00263\"1\\"`},
		"graphml": {`&lt;3&amp;3&#34;1\<`, ">%0_2<"},
		"svg":     {`&lt;3&amp;3&#34;1\<`, ">%0_2<"},
		"html":    {`&lt;3&amp;3&#34;1\<`, ">%0_2<"},
		"tikz":    {`\%0\_2`},
	} {
		got := string(drawn(t, g, format, opts))
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %s", format, want)
			}
		}
	}
}

func TestAFilesTemplateIsInEveryView(t *testing.T) {
	g := testpuzzle.Graph(t, "{cast: {M: 2, C: 2}, boat: 2, notation: '{M}~{C}~{boat:1/0}'}")
	for _, view := range []string{"layers", "lattice", "plan"} {
		if got := string(drawn(t, g, "svg", render.Options{View: view})); !strings.Contains(got, "2~2~1") || !strings.Contains(got, "M~C~boat") {
			t.Errorf("--view %s lacks the start or the key", view)
		}
	}
	if got := string(drawn(t, g, "svg", render.Options{Notation: "{C}={M}={boat}"})); !strings.Contains(got, "2=2=L") || strings.Contains(got, "2~2~1") {
		t.Error("the option does not win over the file")
	}
	for _, f := range render.Formats() {
		if got := output(t, g, f.Name, render.Options{Notation: "{M}{C}"}); !strings.Contains(got, "gives two states the same text") {
			t.Errorf("%s: got %.80q", f.Name, got)
		}
	}
}
