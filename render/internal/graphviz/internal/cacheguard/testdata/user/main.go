// This program uses the package as a library user would.
package main

import (
	"context"
	"fmt"
	"os"

	"rivercross/render/internal/graphviz"
)

func main() {
	layout, err := graphviz.Layout(context.Background(), graphviz.Graph{Nodes: []graphviz.Node{{Width: 72, Height: 36}}})
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	fmt.Println(layout.Width, layout.Height, os.Getenv("TMPDIR"))
}
