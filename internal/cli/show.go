package cli

import (
	"cmp"
	"context"

	"rivercross/examples"
	"rivercross/internal/flags"
)

func showCommand() command {
	return command{
		name:     "show",
		summary:  "Print a built-in's file, to copy and edit",
		about:    "Prints the commented file that defines a built-in; left out, " + defaultPuzzle + ".\nAn edited copy works wherever a built-in does. \"show style\" prints a style file\nwith every key at its default.",
		operands: oneOf("puzzle", true, func() []string { return append(examples.Names(), "style") }),
		examples: []example{{"show wolf-goat-cabbage > mine.yaml", "start a puzzle of your own"}, {"show style > course.yaml", "start a style of your own"}},
		setup: func(*flags.Set) action {
			return func(_ context.Context, c *call) error {
				if c.word == "style" {
					writeStyle(c.out)
					return nil
				}
				src, err := examples.Source(cmp.Or(c.word, defaultPuzzle))
				c.out.Write(src)
				return err
			}
		},
	}
}
