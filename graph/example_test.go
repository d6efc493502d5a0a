package graph_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// Solve a puzzle of your own.
func Example() {
	p, err := puzzle.Parse("family.yaml", []byte(`
cast: {adult: {weight: 2}, children: {count: 2, weight: 1}}
boat: {weight: 2}`))
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(context.Background(), p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	names := notation.New(p, notation.Options{})
	for _, crossing := range g.Plan() {
		fmt.Println(names.Words(crossing.Load), "to the", p.Places[crossing.To])
	}
	// Output:
	// 2 children to the right
	// 1 child to the left
	// adult to the right
	// 1 child to the left
	// 2 children to the right
}

// Walk the graph outward from the start.
func ExampleGraph_Layers() {
	p, err := examples.Load("missionaries", "n=1")
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(context.Background(), p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for distance, states := range g.Layers() {
		fmt.Println(len(states), "at", p.Quantity(distance))
	}
	// Output:
	// 1 at 0 crossings
	// 3 at 1 crossing
	// 2 at 2 crossings
}

// Count the optimal plans without listing them.
func ExampleOptimal_Count() {
	ctx := context.Background()
	p, err := examples.Load("jealous-husbands")
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(ctx, p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	optimal, err := g.Optimal(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(optimal.Count(ctx))
	// Output: 486 <nil>
}

// Merge interchangeable couples when a puzzle proves too large.
func ExampleBuild_symmetry() {
	ctx := context.Background()
	p, err := examples.Load("jealous-husbands", "couples=40", "boat=4")
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(ctx, p, graph.Options{MaxStates: 10_000})
	if _, tooLarge := errors.AsType[*puzzle.LimitError](err); tooLarge {
		g, err = graph.Build(ctx, p, graph.Options{Symmetry: true})
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(g.Plan()), "crossings; merged:", g.Merged())
	// Output: 77 crossings; merged: true
}
