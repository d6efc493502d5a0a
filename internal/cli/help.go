package cli

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/internal/flags"
)

const (
	helpWidth = 80

	puzzleHelp = `PUZZLE is a built-in's name, a file, or - for standard input; left out, it is
` + defaultPuzzle + `. A setting such as n=4, boat=3 or times=1,2,5,10 changes it.
"rivercross list" shows the built-ins and their settings.
`
)

func helpCommand() command {
	return command{
		name:     "help",
		summary:  "Show a command's flags and examples",
		about:    "Shows the commands, or the same help as \"rivercross COMMAND --help\".",
		operands: oneOf("command", true, commandNames),
		examples: []example{{"help show", "the help of show"}},
		setup: func(*flags.Set) action {
			return func(_ context.Context, c *call) error {
				if cmd, ok := findCommand(c.word); ok {
					cmd.writeHelp(c.out)
				} else {
					writeOverview(c.out)
				}
				return nil
			}
		},
	}
}

func writeOverview(w io.Writer) {
	fmt.Fprintf(w, "rivercross draws, solves and explains river-crossing puzzles.\n\n")
	fmt.Fprintf(w, "Usage:\n  rivercross COMMAND %s [flags]\n  rivercross --version\n\n%s\nCommands:\n", puzzleSynopsis, puzzleHelp)
	var rows [][2]string
	var firsts []example
	for _, cmd := range commands() {
		rows = append(rows, [2]string{cmd.name, cmd.summary})
		if cmd.operands.arePuzzle() {
			firsts = append(firsts, cmd.examples[0])
		}
	}
	writeDefinitions(w, rows)
	writeExamples(w, firsts)
	fmt.Fprintf(w, "\nExit status: %d done; %d the answer is no; %d bad usage, bad input or a limit.\n", exitDone, exitNo, exitFailed)
}

func (cmd command) writeHelp(w io.Writer) {
	synopsis := strings.TrimSpace(cmd.name + " " + cmd.operands.synopsis)
	fmt.Fprintf(w, "Usage:\n  rivercross %s [flags]\n\n%s\n", synopsis, strings.TrimSpace(cmd.about))
	if cmd.operands.arePuzzle() {
		fmt.Fprint(w, "\n", puzzleHelp)
	}
	cmd.writeFlags(w)
	writeExamples(w, cmd.examples)
}

// writeFlags lists the flags by section, and then those that are in none.
func (cmd command) writeFlags(w io.Writer) {
	fs, _ := cmd.declare()
	var rest []string
	fs.VisitAll(func(f *pflag.Flag) { rest = append(rest, f.Name) })
	list := func(title string, names []string) {
		var rows [][2]string
		for _, name := range names {
			if f := fs.Lookup(name); f != nil {
				rows = append(rows, [2]string{flags.Spelling(f), flags.Usage(f)})
			}
		}
		fmt.Fprintf(w, "\n%s:\n", title)
		writeDefinitions(w, rows)
	}
	title := "Flags"
	for _, s := range cmd.sections {
		names := strings.Fields(s.flags)
		list(s.title, names)
		title, rest = "Other", slices.DeleteFunc(rest, func(name string) bool { return slices.Contains(names, name) })
	}
	list(title, rest)
}

func writeExamples(w io.Writer, examples []example) {
	fmt.Fprint(w, "\nExamples:\n")
	for _, e := range examples {
		fmt.Fprintf(w, "  # %s\n  rivercross %s\n", e.purpose, e.args)
	}
}

// writeDefinitions writes terms in one column and their wrapped meanings in another.
func writeDefinitions(w io.Writer, rows [][2]string) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row[0]))
	}
	for _, row := range rows {
		line := fmt.Sprintf("  %-*s ", width, row[0])
		for word := range strings.FieldsSeq(row[1]) {
			if len(line)+1+len(word) > helpWidth {
				fmt.Fprintln(w, line)
				line = strings.Repeat(" ", width+3)
			}
			line += " " + word
		}
		fmt.Fprintln(w, line)
	}
}

// release is set by the linker in a release build.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
