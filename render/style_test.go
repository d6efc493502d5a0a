package render_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"rivercross/internal/testpuzzle"
	"rivercross/render"
)

func TestNoPlanGivesNoAnswer(t *testing.T) {
	answer := regexp.MustCompile(`(?i)shortest|fastest|optimal|solution|result|closest|refused|goal cannot|goal's|the plan|\d+ (crossings|minutes)[,.]`)
	marked := regexp.MustCompile(`(role|rc)\W+(path|optimal)|"(toGoal|hint|optimal|least)":|"solvable":true|dead.end(=|":)"?true`)
	for _, name := range []string{"missionaries", "missionaries n=4", "bridge", "missionaries n=20 boat=4", "missionaries n=20", "one-way-ring"} {
		g := testpuzzle.Graph(t, name)
		for _, format := range []string{"svg", "dot", "json", "graphml", "html"} {
			out := string(drawn(t, g, format, render.Options{NoPlan: true}))
			if format == "html" {
				out = pageData.FindString(out)
			} else if found := answer.FindString(markup.ReplaceAllString(out, " ")); found != "" {
				t.Errorf("%s as %s says %q", name, format, found)
			}
			if found := marked.FindString(out); found != "" || len(out) < 1000 {
				t.Errorf("%s as %s has %q in %d bytes", name, format, found, len(out))
			}
		}
	}
	for _, opts := range []render.Options{{View: "lattice"}, {View: "lattice", Labels: "dots"}, {Labels: "dots"}, {Layout: "neato"}, {Frames: "bfs"}} {
		for _, name := range []string{"missionaries", "missionaries n=4"} {
			opts.NoPlan = true
			out := output(t, testpuzzle.Graph(t, name), "svg", opts)
			if opts.Frames != "" { // each step names its distance
				out = regexp.MustCompile(`at \d+ crossings`).ReplaceAllString(out, "")
			}
			if found := answer.FindString(prose(t, out)) + marked.FindString(out); found != "" || !strings.HasPrefix(out, "<svg") {
				t.Errorf("%s with %+v has %q: %.80s", name, opts, found, out)
			}
		}
	}
}

func TestAHighlightIsAlwaysShownWithItsNote(t *testing.T) {
	const note, escaped = `<b> & #1`, `&lt;b&gt; &amp; #1`
	for _, c := range []struct {
		puzzle, state string
		opts          render.Options
	}{
		{"missionaries", "MC | MMCC *", render.Options{}},
		{"missionaries", "3,0,L", render.Options{Only: "optimal"}}, // unreachable
		{"missionaries", "1,1,R", render.Options{Depth: new(1), Page: "column", NoLegend: true}},
		{"missionaries", "#110", render.Options{Notation: "#{M}{C}{boat:1/0}"}},
		{"missionaries", "1,1,R", render.Options{View: "plan", Frames: "plan"}},
		{"missionaries", "1,1,R", render.Options{Blank: "loads"}},
		{"missionaries n=300 boat=300", "10,10,R", render.Options{}}, // an overview
		{"missionaries", "3,1,R", render.Options{View: "tree"}},
		{"missionaries n=4", "2,2,R", render.Options{View: "lattice"}},
		{"missionaries n=20 boat=4", "10,10,R", render.Options{Page: "slide", NoPlan: true}},
		{"missionaries n=20 boat=4", "10,10,R", render.Options{Page: "slide"}},
	} {
		c.opts.Highlight = []string{c.state + " # " + note}
		out := output(t, testpuzzle.Graph(t, c.puzzle), "svg", c.opts)
		if !strings.Contains(out, `data-highlight="true"`) || !strings.Contains(out, `class="rc-highlight"`) || !strings.Contains(out, escaped) {
			t.Errorf("%+v: no mark or no note in %.200s", c, out)
		}
	}
}

func TestABadHighlightSaysWhy(t *testing.T) {
	for state, want := range map[string]string{
		"1,3,L # x": "the missionaries are outnumbered", "nonsense": `"MMM CCC * | - # a note"`, "": "is not a state",
		"3,3,L #" + strings.Repeat("x", 201): "more than 200 characters",
	} {
		if got := output(t, testpuzzle.Graph(t, "missionaries"), "dot", render.Options{Highlight: []string{state}}); !strings.Contains(got, want) {
			t.Errorf("%q gives %.200s", state, got)
		}
	}
}

func TestTheAccentReplacesTheBlueInEveryFormat(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries")
	for _, format := range []string{"svg", "tikz", "dot", "html"} {
		out := bytes.ToLower(drawn(t, g, format, render.Options{Accent: "#8C1515"}))
		if !bytes.Contains(out, []byte("8c1515")) || regexp.MustCompile(`005ea8|e1eefa|a9d0f0`).Match(out) {
			t.Errorf("%s lacks the accent, or keeps a blue", format)
		}
	}
}

func TestNoTextIsSetInAPaleAccent(t *testing.T) {
	for _, name := range []string{"missionaries", "bridge", "missionaries n=4", "missionaries n=20 boat=4"} {
		for _, view := range render.Choices()["view"] {
			out := output(t, testpuzzle.Graph(t, name), "svg", render.Options{View: view, Accent: "#ffcc00"})
			if found := regexp.MustCompile(`<text[^>]*fill="#ffcc00"`).FindString(out); found != "" {
				t.Errorf("%s as %s has %s", name, view, found)
			}
		}
	}
}

func TestTheFontIsTheFigures(t *testing.T) {
	g := testpuzzle.Graph(t, "wolf-goat-cabbage")
	for format, want := range map[string]string{"svg": `font-family="Liberation Serif`, "pdf": "liberationserif", "tikz": `font=\rmfamily`} {
		if out := drawn(t, g, format, render.Options{Serif: true}); !bytes.Contains(bytes.ToLower(out), bytes.ToLower([]byte(want))) {
			t.Errorf("%s lacks %s", format, want)
		}
	}
	own := render.Options{Font: goregular.TTF}
	if svg := drawn(t, g, "svg", own); regexp.MustCompile(`<text[^>]* fill=`).Match(svg) || !bytes.Contains(svg, []byte(">start</text>")) {
		t.Error("an SVG's text is not outlines with a copy to search")
	}
	if tikz := drawn(t, g, "tikz", own); !bytes.Contains(tikz, []byte("{start}")) {
		t.Error("TikZ does not leave the text to TeX")
	}
}

func TestAWidthAloneGivesALowPage(t *testing.T) {
	size := regexp.MustCompile(`width="345.83pt" height="(\d+)`)
	svg := drawn(t, testpuzzle.Graph(t, "missionaries"), "svg", render.Options{Page: "12.2cm"})
	if found := size.FindSubmatch(svg); found == nil || len(found[1]) != 3 || string(found[1]) > "346" {
		t.Errorf("the page is %.100s", svg)
	}
}
