package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rivercross/internal/testtool"
)

const goGraphviz = "github.com/goccy/go-graphviz/..."

// importRules say what packages may not reach, even through others. Paths that
// start with "./" are ours, and "/..." takes in the packages below.
var importRules = []struct {
	reason      string
	from, never []string
}{
	{"imports run downward", []string{"./graph/...", "./examples"}, []string{"./render/..."}},
	{"the library does not know the command", []string{"./graph/...", "./render/...", "./examples"},
		[]string{"./internal/cli", "./internal/flags", "./internal/playground/...", "github.com/spf13/pflag"}},
	{"no puzzle has code of its own", []string{"./graph/...", "./render/..."}, []string{"./examples"}},
	{"the judge and the proof checker do not trust the engine",
		[]string{"./graph/puzzle", "./graph/proof", "./graph/internal/rule"}, []string{"./graph"}},
	{"solving and exporting link neither Graphviz nor the fonts",
		[]string{"./graph/...", "./examples", "./render/diagram", "./render/export"}, []string{goGraphviz, "./render/internal/scene"}},
	{"painters and the layout engine know nothing of graphs",
		[]string{"./render/internal/scene", "./render/internal/paint", "./render/internal/graphviz"}, []string{"./graph", "./render/internal/diagram", "./render/internal/model"}},
	{"the canvas and the themes know nothing of puzzles",
		[]string{"./render/internal/canvas", "./render/internal/theme"}, []string{"./graph/...", "./render/internal/model"}},
	{"a diagram is plain data", []string{"./render/internal/diagram", "./render/internal/model"}, []string{"./render/internal/scene", "./render/export"}},
	{"views and lessons draw plain data",
		[]string{"./render/internal/view/...", "./render/internal/focus", "./render/internal/picture", "./render/internal/lesson"}, []string{"./graph", "./render/internal/diagram"}},
	{"the program holds no test code", []string{"."}, []string{"testing", "./internal/testtool", "./internal/testpuzzle", "./internal/randpuzzle"}},
}

// listPackages maps each of our packages to a list from "go list": Imports or Deps.
func listPackages(t *testing.T, field string) map[string][]string {
	t.Helper()
	output, err := exec.Command(testtool.Need(t, "go"), "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		paths := strings.Fields(line)
		packages[paths[0]] = paths[1:]
	}
	return packages
}

func among(path string, patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		if rest, ours := strings.CutPrefix(pattern, "."); ours {
			pattern = "rivercross" + rest
		}
		root, wide := strings.CutSuffix(pattern, "/...")
		return path == root || wide && strings.HasPrefix(path, root+"/")
	})
}

func TestImportRules(t *testing.T) {
	packages := listPackages(t, "Deps")
	for _, rule := range importRules {
		covered := false
		for path, deps := range packages {
			if !among(path, rule.from...) {
				continue
			}
			covered = true
			if i := slices.IndexFunc(deps, func(dep string) bool { return among(dep, rule.never...) }); i >= 0 {
				t.Errorf("%s reaches %s, but %s", path, deps[i], rule.reason)
			}
		}
		if !covered {
			t.Errorf("no package matches %v", rule.from)
		}
	}
}

func TestGraphvizHasOneImporter(t *testing.T) {
	var importers []string
	for path, imports := range listPackages(t, "Imports") {
		if slices.ContainsFunc(imports, func(dep string) bool { return among(dep, goGraphviz) }) {
			importers = append(importers, path)
		}
	}
	if !slices.Equal(importers, []string{"rivercross/render/internal/graphviz"}) {
		t.Errorf("go-graphviz is imported by %v", importers)
	}
}

func TestOnlyTheTableOfViewsImportsAView(t *testing.T) {
	for path, imports := range listPackages(t, "Imports") {
		for _, dep := range imports {
			if strings.HasPrefix(dep, "rivercross/render/internal/view/") && !among(path, "./render/internal/figure") {
				t.Errorf("%s imports the view %s", path, dep)
			}
		}
	}
}

// A view needs the puzzle's types, so imports cannot keep it from the judge.
func TestViewsDoNotCallTheJudge(t *testing.T) {
	judging := regexp.MustCompile(`\.(Judge\w*|IsGoal)\(`)
	for _, pattern := range []string{"view/*.go", "view/*/*.go", "focus/*.go", "picture/*.go", "lesson/*.go"} {
		names, _ := filepath.Glob("render/internal/" + pattern)
		if len(names) == 0 {
			t.Errorf("no file matches %s", pattern)
		}
		for _, name := range names {
			if source, err := os.ReadFile(name); err != nil || judging.Match(source) {
				t.Errorf("%s calls %s (%v)", name, judging.Find(source), err)
			}
		}
	}
}

func TestTheManualListsEveryPackage(t *testing.T) {
	public, private := readFile(t, "docs/library.md"), readFile(t, "docs/architecture.md")
	for path := range listPackages(t, "Imports") {
		name, page := strings.TrimPrefix(path, "rivercross/"), public
		if strings.Contains(path, "/internal/") || name == "bench" {
			name, page = filepath.Base(path), private
		}
		if name != "rivercross" && !regexp.MustCompile(`(?m)^\|.*`+" `"+name+"`").MatchString(page) {
			t.Errorf("no table in the manual lists %s", path)
		}
	}
}
