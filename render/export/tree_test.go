package export_test

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"testing"

	"rivercross/graph/search"
	"rivercross/internal/testpuzzle"
	"rivercross/render/diagram"
	"rivercross/render/export"
)

func TestTheTreeIsTheSameInEveryFormat(t *testing.T) {
	sel, err := diagram.Select(t.Context(), testpuzzle.Graph(t, "missionaries"), diagram.Options{
		Algorithm: "astar", Search: search.Options{Heuristic: "total / 2", Depth: new(1)}, Refused: true, Title: `<a "tree" & more>`, Notation: "{M}{C}{boat}",
	})
	if err != nil {
		t.Fatal(err)
	}
	written := func(format string) []byte {
		var out bytes.Buffer
		if err := export.Tree(t.Context(), &out, sel, format); err != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	var links struct {
		Nodes []struct {
			Label, Fate string
			G, H        float64
		}
		Edges []struct{ Source, Target int }
	}
	const want = "{[{33L expanded 0 3} {23R refused 0 0} {32R limit 1 2.5} {13R refused 0 0} {22R limit 1 2} {31R limit 1 2}] [{0 1} {0 2} {0 3} {0 4} {0 5}]}"
	if err := json.Unmarshal(written("json"), &links); err != nil || fmt.Sprint(links) != want {
		t.Errorf("JSON gives %v, %v", links, err)
	}
	var graphML struct {
		Nodes []struct{} `xml:"graph>node"`
		Edges []struct{} `xml:"graph>edge"`
	}
	if err := xml.Unmarshal(written("graphml"), &graphML); err != nil || len(graphML.Nodes) != 6 || len(graphML.Edges) != 5 {
		t.Errorf("GraphML gives %v, %v", graphML, err)
	}
	if dot := string(written("dot")); strings.Count(dot, " -> ") != 5 || !strings.Contains(dot, `0 [label="1. 33L (0 + 3 = 3)", fate="expanded"`) {
		t.Errorf("DOT is\n%s", dot)
	}
}

func TestTheGraphGivesTheOrderOfExpansion(t *testing.T) {
	sel, err := diagram.Select(t.Context(), testpuzzle.Graph(t, "missionaries"), diagram.Options{Algorithm: "dfs"})
	if err != nil {
		t.Fatal(err)
	}
	for field, write := range map[string]func(context.Context, io.Writer, *diagram.Selection) error{`"order":`: export.JSON, `key="order"`: export.GraphML} {
		var out strings.Builder
		if err := write(t.Context(), &out, sel); err != nil || strings.Count(out.String(), field) != 13 {
			t.Errorf("%d states have %s, want 13; %v", strings.Count(out.String(), field), field, err)
		}
	}
}
