// This program uses the package as a library user would.
package main

import (
	"context"
	"fmt"
	"os"

	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/graphviz/internal/cacheguard/testdata/user/host"
)

func main() {
	layout, err := graphviz.Layout(context.Background(), graphviz.Graph{Nodes: []graphviz.Node{{Width: 72, Height: 36}}})
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	if err := os.WriteFile(host.Dir+"/scratch", nil, 0o666); err != nil || os.Remove(host.Dir+"/scratch") != nil {
		fmt.Println("useless:", err)
	}
	fmt.Println(layout.Width, layout.Height, os.Getenv("TMPDIR"), host.Dir)
}
