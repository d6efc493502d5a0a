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
		about:    "Prints the commented file that defines a built-in; left out, " + defaultPuzzle + ".\nAn edited copy works wherever a built-in does.",
		operands: oneOf("puzzle", true, examples.Names),
		examples: []example{{"show wolf-goat-cabbage > mine.yaml", "start a puzzle of your own"}},
		setup: func(*flags.Set) action {
			return func(_ context.Context, c *call) error {
				src, err := examples.Source(cmp.Or(c.word, defaultPuzzle))
				c.out.Write(src)
				return err
			}
		},
	}
}
