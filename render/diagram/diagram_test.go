package diagram_test

import (
	"context"
	"fmt"
	"log"
	"reflect"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/testpuzzle"
	"rivercross/render/diagram"
)

func ExampleSelection_Stream() {
	ctx := context.Background()
	p, err := examples.Load("missionaries")
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(ctx, p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	sel, err := diagram.Select(ctx, g, diagram.Options{Depth: new(1)})
	if err != nil {
		log.Fatal(err)
	}
	_, crossings, err := sel.Stream(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sel.Len(), "states")
	for c := range crossings {
		fmt.Println(c.Load, c.Role)
	}
	// Output:
	// 4 states
	// [0 1] reachable
	// [0 2] path
	// [1 1] optimal
}

func TestEveryOptionIsPassedOn(t *testing.T) {
	opts := diagram.Options{
		Only: diagram.OnlyReachable, Depth: new(1), Plan: puzzle.Plan{}, NoPlan: true, Highlight: []string{"22L"}, Refused: true,
		Algorithm: search.DFS, Search: search.Options{Order: "CC"}, Title: "Mine", Notation: "{M}{C}{boat}", LoadNotation: "{M}{C}",
		Lang: "de", Words: map[string]string{}, NoTitle: true, NoLegend: true, Theme: "dark", Accent: "teal", Colors: map[string]string{},
	}
	sel, err := diagram.Select(t.Context(), testpuzzle.Graph(t, "missionaries"), opts)
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeOf(opts).Fields() {
		if reflect.ValueOf(sel.Options).FieldByName(field.Name).IsZero() {
			t.Errorf("%s is lost", field.Name)
		}
	}
}
