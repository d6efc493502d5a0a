package export_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
	"rivercross/render/diagram"
	internal "rivercross/render/internal/diagram"
)

func selected(t *testing.T, typed string, opts diagram.Options) *diagram.Selection {
	t.Helper()
	sel, err := diagram.Select(t.Context(), testpuzzle.Graph(t, typed), opts)
	testtool.OK(t, err)
	return sel
}

// A drawing is what plain dot makes of an export.
type drawing struct {
	width, height float64
	x             map[int]float64 // by ID
	row           map[int]int     // from the top
}

func drawn(t *testing.T, sel *diagram.Selection) drawing {
	t.Helper()
	d, heights := drawing{x: map[int]float64{}, row: map[int]int{}}, map[int]float64{}
	for line := range strings.Lines(pipe(t, exported(t, "dot", sel), "dot", "-Tplain")) {
		var id int
		var x, y float64
		if _, err := fmt.Sscanf(line, "graph 1 %g %g", &x, &y); err == nil {
			d.width, d.height = x, y
		} else if _, err := fmt.Sscanf(line, "node %d %g %g", &id, &x, &y); err == nil {
			d.x[id], heights[id] = x, -y
		}
	}
	levels := slices.Compact(slices.Sorted(maps.Values(heights)))
	for id, y := range heights {
		d.row[id] = slices.Index(levels, y)
	}
	return d
}

// checkRows wants the start at the top, and in an undirected graph the goal under its part.
func checkRows(t *testing.T, sel *diagram.Selection, got drawing) {
	t.Helper()
	d, err := (*internal.Selection)(sel).Diagram(t.Context())
	testtool.OK(t, err)
	goalRow := 0
	for _, state := range d.States {
		switch row := got.row[state.ID]; {
		case state.Role != diagram.Unreachable && row != state.Column:
			t.Errorf("%s: state %d is in row %d, want %d", sel.Title(), state.ID, row, state.Column)
		case !state.GoalPart || sel.Solvable || sel.Least != nil || sel.Reached == 0 || sel.Graph.Directed():
		case state.Column == 0:
			goalRow = row
		case row != goalRow-state.Column:
			t.Errorf("%s: state %d is in row %d, want %d above row %d", sel.Title(), state.ID, row, state.Column, goalRow)
		}
	}
}

func TestPlainDotDrawsNoStrip(t *testing.T) {
	for _, typed := range []string{"missionaries", "missionaries n=4", "missionaries n=6 boat=3", "bridge", "jealous-husbands", "heavy-family"} {
		sel := selected(t, typed, diagram.Options{})
		got := drawn(t, sel)
		if !(max(got.width, got.height) < 3*min(got.width, got.height)) {
			t.Errorf("%s is %g by %g inches", typed, got.width, got.height)
		}
		checkRows(t, sel, got)
		for _, id := range sel.Graph.Path() {
			if bend := got.x[int(id)] - got.x[0]; max(bend, -bend) > 0.05 {
				t.Errorf("%s: the plan bends by %g inches at state %d", typed, bend, id)
			}
		}
	}
}

func TestPlainDotKeepsTheRowsOfAnyPuzzle(t *testing.T) {
	for seed := range uint64(40) {
		p, err := puzzle.Parse("random.yaml", randpuzzle.Any(seed))
		testtool.OK(t, err)
		if sel := selectAll(t, p); sel.Len() <= 40 {
			checkRows(t, sel, drawn(t, sel))
		}
	}
}

// A fastest route may have more crossings than the depth, so that a row has no state.
func TestDotReadsARowThatIsEmpty(t *testing.T) {
	sel := selected(t, "tired-walkers", diagram.Options{Depth: new(3)})
	file := exported(t, "dot", sel)
	got := strings.Fields(pipe(t, file, "gc", "-n"))
	if !strings.Contains(string(file), "{rank=same}") || len(got) == 0 || got[0] != strconv.Itoa(sel.Len()) {
		t.Errorf("gc counts %v, want %d states and an empty row", got, sel.Len())
	}
}

func TestLoneStatesAreStackedUnderACaption(t *testing.T) {
	sel := missionaries(t, "n=4")
	const frames = `BEG_G { graph_t key = isSubg($G, "cluster_key"); graph_t lone = fstsubg(key); graph_t goal = isSubg($G, "cluster_goal");
		print(key.label); print(nNodes(lone), " ", lone.label); print(nNodes(goal), " ", goal.label); }`
	got := slices.Sorted(strings.Lines(pipe(t, exported(t, "dot", sel), "gvpr", frames)))
	if want := []string{
		"11 The goal's part: 11 states, cut off from the start\n", "4 cannot be reached\n",
		"A box: left bank / right bank (crossings from the start); * = boat; M = missionary, C = cannibal\n",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	picture, rows, columns := drawn(t, sel), map[int]bool{}, map[float64]bool{}
	for line := range strings.Lines(pipe(t, exported(t, "dot", sel), "gvpr", `N[degree == 0] { print(name) }`)) {
		var id int
		_, err := fmt.Sscan(line, &id)
		testtool.OK(t, err)
		rows[picture.row[id]], columns[picture.x[id]] = true, true
	}
	if len(rows) != 4 || len(columns) != 1 {
		t.Errorf("the lone states are in rows %v and columns %v", rows, columns)
	}
}

func TestLabelsGiveWayInATangle(t *testing.T) {
	const tally = `BEGIN { int bare, plan, loads; } E[$.label == ""] { bare++; if (role == "path") plan++; } E[load != ""] { loads++; }
		END { printf("%d bare, %d on the plan, %d loads", bare, plan, loads); }`
	for typed, want := range map[string]string{"missionaries": "0 bare, 0 on the plan, 17 loads", "bridge": "30 bare, 0 on the plan, 56 loads"} {
		if got := pipe(t, exported(t, "dot", selected(t, typed, diagram.Options{})), "gvpr", tally); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestDotFollowsTheTheme(t *testing.T) {
	const colors = `BEG_G { printf("%s %s", aget($G, "bgcolor"), $G.fontcolor) } N[start == "true"] { printf(" %s", $.color) }`
	for want, opts := range map[string]diagram.Options{
		" #15191e #005ea8":        {},
		" #000000 #000000":        {Theme: "print"},
		"#14181e #f0f3f6 #70b8ff": {Theme: "dark"},
		"#fffff0 #15191e #8c1515": {Accent: "#8c1515", Colors: map[string]string{"background": "ivory"}},
	} {
		if got := pipe(t, exported(t, "dot", selected(t, "missionaries", opts)), "gvpr", "-q", colors); got != want {
			t.Errorf("%+v: got %q, want %q", opts, got, want)
		}
	}
}

func TestStatesCanBeFoundByCount(t *testing.T) {
	// Joined bare, these names would make Graphviz's head_lp, our dead_end, and one name twice.
	p, err := puzzle.Parse("names.yaml", []byte(`
cast: {lp: 1, end: 2, a b: {count: 1, symbol: X}, a-b: {count: 1, symbol: Y}, коза: 1}
places: [head, dead]
boat: 2`))
	testtool.OK(t, err)
	for _, test := range []struct {
		sel         *diagram.Selection
		query, want string
	}{
		{missionaries(t), `at_left_missionaries == 0 && at_right_cannibals == 1 && boat == "left"`, "CC * / MMM C (10)"},
		{selected(t, "jealous-husbands", diagram.Options{}), `at_right_wife_2 == 1 && distance == 1 && at_right_husband_2 == 1`, "H1 H3 W1 W3 / H2 W2 * (1)"},
		{selectAll(t, p), `distance == 1 && at_dead_a_b == 0 && at_dead_a_b_2 == 1 && aget($, "at dead коза") == "1"`, "L EE X / Y К * (1)"},
	} {
		if got := pipe(t, exported(t, "dot", test.sel), "gvpr", "N["+test.query+`] { printf("%s", $.label) }`); got != test.want {
			t.Errorf("%s: got %q, want %q", test.query, got, test.want)
		}
	}
}

func TestGraphMLCountsAgreeWithJSON(t *testing.T) {
	sel := missionaries(t)
	var nodeLink struct {
		Nodes []struct{ At map[string]map[string]int }
	}
	testtool.OK(t, json.Unmarshal(exported(t, "json", sel), &nodeLink))
	var graphML struct {
		Keys []struct {
			ID   string `xml:"id,attr"`
			Name string `xml:"attr.name,attr"`
		} `xml:"key"`
		Nodes []struct {
			Data string `xml:",innerxml"`
		} `xml:"graph>node"`
	}
	testtool.OK(t, xml.Unmarshal(exported(t, "graphml", sel), &graphML))
	checked := 0
	for _, key := range graphML.Keys {
		for i, name := 0, strings.Split(key.Name, "_"); name[0] == "at" && i < len(nodeLink.Nodes); i++ {
			want := fmt.Sprintf(`<data key=%q>%d<`, key.ID, nodeLink.Nodes[i].At[name[1]][name[2]])
			if checked++; !strings.Contains(graphML.Nodes[i].Data, want) {
				t.Errorf("%s: no %s in %s", key.Name, want, graphML.Nodes[i].Data)
			}
		}
	}
	if checked != 4*20 {
		t.Errorf("checked %d counts", checked)
	}
}
