package render_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/render"
)

// Draw a figure that fills a slide.
func ExampleDraw() {
	ctx := context.Background()
	p, err := examples.Load("wolf-goat-cabbage")
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(ctx, p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder
	if err := render.Draw(ctx, &svg, g, "svg", render.Options{Page: "slide", Theme: "dark"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(svg.String(), `class="state"`), "states drawn")
	// Output: 10 states drawn
}
