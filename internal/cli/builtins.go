package cli

import (
	"cmp"
	"context"
	"strings"

	"rivercross/examples"
	"rivercross/internal/columns"
	"rivercross/internal/flags"
)

func listCommand() command {
	return command{
		name:     "list",
		summary:  "List the built-in puzzles and their settings",
		about:    "Lists each built-in puzzle on a line: its name, its title, and its settings\nwith their defaults.",
		operands: noOperands,
		examples: []example{{"list", "every built-in"}},
		run:      list,
	}
}

func list(_ context.Context, c *call) error {
	var rows [][]string
	for _, name := range examples.Names() {
		p, err := examples.Load(name)
		if err != nil {
			return err
		}
		var settings []string
		for _, setting := range p.Settings() {
			settings = append(settings, setting.Name+"="+setting.Value)
		}
		rows = append(rows, []string{name, p.Title, strings.Join(settings, " ")})
	}
	columns.Write(c.out, 0, "", rows)
	return nil
}

func showCommand() command {
	return command{
		name:     "show",
		summary:  "Print a built-in's file, to copy and edit",
		about:    "Prints the commented file that defines a built-in; left out, " + defaultPuzzle + ".\nAn edited copy works wherever a built-in does. \"show style\" prints a style file\nwith every key at its default.",
		operands: oneOf("puzzle", true, func() []string { return append(examples.Names(), "style") }),
		examples: []example{{"show wolf-goat-cabbage > mine.yaml", "start a puzzle of your own"}, {"show style > course.yaml", "start a style of your own"}},
		run: func(_ context.Context, c *call) error {
			if c.word == "style" {
				flags.WriteStyle(c.out, allFlags())
				return nil
			}
			src, err := examples.Source(cmp.Or(c.word, defaultPuzzle))
			c.out.Write(src)
			return err
		},
	}
}
