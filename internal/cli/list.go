package cli

import (
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"rivercross/examples"
	"rivercross/internal/flags"
)

func listCommand() command {
	return command{
		name:     "list",
		summary:  "List the built-in puzzles and their settings",
		about:    "Lists each built-in puzzle on a line: its name, its title, and its settings\nwith their defaults.",
		operands: noOperands,
		examples: []example{{"list", "every built-in"}},
		setup:    func(*flags.Set) action { return list },
	}
}

func list(_ context.Context, c *call) error {
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, name := range examples.Names() {
		p, err := examples.Load(name)
		if err != nil {
			return err
		}
		var settings []string
		for _, setting := range p.Settings() {
			settings = append(settings, setting.Name+"="+setting.Value)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", name, p.Title, strings.Join(settings, " "))
	}
	return table.Flush()
}
