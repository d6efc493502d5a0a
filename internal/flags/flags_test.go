package flags

import (
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/internal/testtool"
	"rivercross/render"
)

func TestParseDraw(t *testing.T) {
	got, err := ParseDraw(strings.Fields("-T SVG --page 12x8CM --depth 0 --blank states --blank loads --symmetry --max-states 9"))
	want := Options{
		Format: "svg",
		Graph:  graph.Options{Symmetry: true, MaxStates: 9},
		Render: render.Options{Page: "12x8cm", Depth: new(0), Blank: "states,loads"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestParseDrawNamesNoFile(t *testing.T) {
	for args, want := range map[string]string{
		"-o x.svg": "unknown shorthand flag: 'o'", "--plan x": "unknown flag: --plan", "--font x": "unknown flag: --font", "x.yaml": "is not a flag",
	} {
		if _, err := ParseDraw(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestCommandLineSurvivesAShell(t *testing.T) {
	args := []string{"draw", "times=1,2", "", "it's", `a "b" $c \ * ~`, "two\nlines", "狼"}
	script := `rivercross() { printf '%s|' "$@"; }; ` + CommandLine(args...)
	got, err := exec.Command(testtool.Need(t, "sh"), "-c", script).Output()
	if want := strings.Join(args, "|") + "|"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
