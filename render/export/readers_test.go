package export_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
	"rivercross/render/diagram"
)

func pipe(t *testing.T, input []byte, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(testtool.Need(t, program), args...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	cmd.Env = append(os.Environ(), "PYTHONUTF8=1", "PYTHONWARNINGS=ignore")
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return string(out)
}

// python returns an interpreter that has networkx and pydot.
func python(t *testing.T) string {
	t.Helper()
	const probe = "from importlib.util import find_spec as has; exit(not (has('networkx') and has('pydot')))"
	for _, program := range []string{"/usr/bin/python3", "python3"} {
		if exec.Command(program, "-c", probe).Run() == nil {
			return program
		}
	}
	testtool.Missing(t, "Python with networkx and pydot")
	return ""
}

func awkward(t *testing.T) *diagram.Selection {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", "awkward.yaml"))
	testtool.OK(t, err)
	p, err := puzzle.Parse("awkward.yaml", source)
	testtool.OK(t, err)
	return selectAll(t, p)
}

func puzzles(t *testing.T) map[string]*diagram.Selection {
	t.Helper()
	return map[string]*diagram.Selection{"classic": missionaries(t), "awkward": awkward(t), "directed": directed(t), "impossible": missionaries(t, "n=4")}
}

// directed has crossings that can and can't be undone, dead ends, and states beyond its deadline.
func directed(t *testing.T) *diagram.Selection {
	t.Helper()
	p, err := puzzle.Parse("directed.yaml", []byte(`
cast: {hen: 1, fox: 1}
boat: 2
within: 1
memory: {fare: {max: 1, next: fare + fox}}`))
	testtool.OK(t, err)
	return selectAll(t, p)
}

func TestExportsMarkDeadEndsAndLateStates(t *testing.T) {
	for format, want := range map[string]map[string]int{
		"dot":     {"digraph": 1, "dead_end=true": 1, "late=true": 1, "memory_fare=1": 8},
		"json":    {`"directed":true`: 1, `"dead_end":true`: 1, `"late":true`: 1, `"memory":{"fare":1}`: 8},
		"graphml": {`edgedefault="directed"`: 1, `"dead_end">true`: 1, `"late">true`: 1, `attr.name="memory_fare"`: 1},
	} {
		for text, count := range want {
			if got := bytes.Count(exported(t, format, directed(t)), []byte(text)); got != count {
				t.Errorf("%s has %s %d times, want %d", format, text, got, count)
			}
		}
	}
}

// facts lists the states and edges as the engine has them, in sorted lines.
func facts(g *graph.Graph) (nodes, edges []string) {
	for id := range graph.ID(g.States()) {
		var text string
		if distance, ok := g.Distance(id); ok {
			text = distance.String()
		}
		nodes = append(nodes, fmt.Sprintf("node %d %s\n", id, text))
		for edge := range g.Out(id) {
			if id < edge.To || g.Directed() {
				edges = append(edges, fmt.Sprintf("edge %d %d %s\n", id, edge.To, edge.Cost))
			}
		}
	}
	return nodes, edges
}

func TestReadersFindOurGraph(t *testing.T) {
	const listing = `N { printf("node %s %s\n", name, $.distance) }
		E { int a = (int)tail.name; int b = (int)head.name; if (!isDirect($G) && a > b) { a = b; b = (int)tail.name; } printf("edge %d %d %s\n", a, b, $.cost) }`
	networkx := func(format string) func(*testing.T, *diagram.Selection) string {
		return func(t *testing.T, sel *diagram.Selection) string {
			return pipe(t, exported(t, format, sel), python(t), filepath.Join("testdata", "read.py"), format)
		}
	}
	for reader, read := range map[string]func(*testing.T, *diagram.Selection) string{
		"gvpr": func(t *testing.T, sel *diagram.Selection) string {
			return pipe(t, exported(t, "dot", sel), "gvpr", listing)
		},
		"dot": func(t *testing.T, sel *diagram.Selection) string {
			return pipe(t, []byte(pipe(t, exported(t, "dot", sel), "dot")), "gvpr", listing)
		},
		"pydot": networkx("dot"), "graphml": networkx("graphml"), "node-link": networkx("json"),
	} {
		for name, sel := range puzzles(t) {
			t.Run(reader+"/"+name, func(t *testing.T) {
				want := slices.Concat(facts(sel.Graph))
				slices.Sort(want)
				if got := slices.Sorted(strings.Lines(read(t, sel))); !slices.Equal(got, want) {
					t.Errorf("got %q\nwant %q", got, want)
				}
			})
		}
	}
}

func TestGcCounts(t *testing.T) {
	for name, sel := range puzzles(t) {
		nodes, edges := facts(sel.Graph)
		got := strings.Fields(pipe(t, exported(t, "dot", sel), "gc", "-n", "-e"))
		if fmt.Sprint(got[:2]) != fmt.Sprint([]int{len(nodes), len(edges)}) {
			t.Errorf("%s: got %q, want %d and %d", name, got, len(nodes), len(edges))
		}
	}
}

func TestDot2texFindsOurGraph(t *testing.T) {
	for name, sel := range puzzles(t) {
		nodes, edges := facts(sel.Graph)
		code := pipe(t, exported(t, "dot", sel), "dot2tex", "-ftikz", "--figonly")
		for _, node := range nodes {
			fields := strings.Fields(node)
			pattern := `\\node \(` + fields[1] + `\) .*`
			if len(fields) > 2 {
				pattern += `\(` + regexp.QuoteMeta(fields[2]) + `\)\};`
			}
			if !regexp.MustCompile(pattern).MatchString(code) {
				t.Errorf("%s: no %s", name, node)
			}
		}
		gotNodes, gotEdges := strings.Count(code, `\node (`), strings.Count(code, `\draw [`)
		if gotNodes != len(nodes) || gotEdges != len(edges) {
			t.Errorf("%s: got %d and %d, want %d and %d", name, gotNodes, gotEdges, len(nodes), len(edges))
		}
	}
}

func TestDot2texOutputCompiles(t *testing.T) {
	document := pipe(t, exported(t, "dot", missionaries(t)), "dot2tex", "-ftikz")
	path := filepath.Join(t.TempDir(), "classic.tex")
	testtool.OK(t, os.WriteFile(path, []byte(document), 0o600))
	log := pipe(t, nil, "pdflatex", "-halt-on-error", "-output-directory", filepath.Dir(path), path)
	if !strings.Contains(log, "Output written") {
		t.Error(log)
	}
}

func TestDotShowsNamesAsTheyAre(t *testing.T) {
	sel := awkward(t)
	var texts []string
	for _, match := range regexp.MustCompile(`<text.*>(.*)</text>`).FindAllStringSubmatch(pipe(t, exported(t, "dot", sel), "dot", "-Tsvg"), -1) {
		texts = append(texts, strings.TrimSpace(html.UnescapeString(match[1])))
	}
	for _, want := range []string{sel.Title(), `q" (0.5)`, `b\ (1.25)`, `<&> (2)`, `羊 (3)`} {
		if !slices.Contains(texts, want) {
			t.Errorf("dot does not show %q", want)
		}
	}
}

func TestJSONAndGraphMLKeepNames(t *testing.T) {
	sel := awkward(t)
	var nodeLink struct {
		Graph struct{ Title string }
		Nodes []struct {
			Label, Boat string
			Start       bool
			At          map[string]map[string]int
		}
	}
	testtool.OK(t, json.Unmarshal(exported(t, "json", sel), &nodeLink))
	var graphML struct {
		Title string `xml:"graph>data"`
		Nodes []struct {
			Data []string `xml:"data"`
		} `xml:"graph>node"`
	}
	testtool.OK(t, xml.Unmarshal(exported(t, "graphml", sel), &graphML))
	if nodeLink.Graph.Title != sel.Title() || graphML.Title != sel.Title() {
		t.Errorf("got titles %q and %q", nodeLink.Graph.Title, graphML.Title)
	}
	for i, node := range nodeLink.Nodes {
		if got := graphML.Nodes[i].Data[:2]; got[0] != node.Label || got[1] != node.Boat {
			t.Errorf("GraphML has %q, JSON has %+v", got, node)
		}
		if party := node.At[`west "1"`]; node.Start && party[`say "hi"`]+party[`back\slash`]+party["<&>"]+party["коза"] != 4 {
			t.Errorf("the start is %+v", node)
		}
	}
}
