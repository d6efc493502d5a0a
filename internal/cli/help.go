package cli

import (
	"bufio"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/internal/columns"
	"rivercross/internal/flags"
)

const puzzleHelp = `PUZZLE is a built-in's name, a file, or - for standard input; left out, it is
` + defaultPuzzle + `. A setting such as n=4, boat=3 or times=1,2,5,10 changes it.
"rivercross list" shows the built-ins and their settings.
`

func helpCommand() command {
	return command{
		name:     "help",
		summary:  "Show a command's flags and examples",
		about:    "Shows the commands, or the same help as \"rivercross COMMAND --help\".",
		operands: oneOf("command", true, commandNames),
		examples: []example{{"help show", "the help of show"}},
		run: func(_ context.Context, c *call) error {
			if cmd, ok := findCommand(c.word); ok {
				cmd.writeHelp(c.out)
			} else {
				writeOverview(c.out)
			}
			return nil
		},
	}
}

func writeOverview(w *bufio.Writer) {
	fmt.Fprintf(w, "rivercross draws, solves and explains river-crossing puzzles.\n\n")
	fmt.Fprintf(w, "Usage:\n  rivercross COMMAND %s [flags]\n  rivercross --version\n\n%s\nCommands:\n", puzzleSynopsis, puzzleHelp)
	var rows [][]string
	var firsts []example
	for _, cmd := range commands() {
		rows = append(rows, []string{cmd.name, cmd.summary})
		if cmd.operands.arePuzzle() {
			firsts = append(firsts, cmd.examples[0])
		}
	}
	writeDefinitions(w, rows)
	writeExamples(w, firsts)
	fmt.Fprintf(w, "\nExit status: %d done; %d the answer is no; %d bad usage, bad input or a limit.\n", exitDone, exitNo, exitFailed)
}

func (cmd command) writeHelp(w *bufio.Writer) {
	synopsis := strings.TrimSpace(cmd.name + " " + cmd.operands.synopsis)
	fmt.Fprintf(w, "Usage:\n  rivercross %s [flags]\n\n%s\n", synopsis, strings.TrimSpace(cmd.about))
	if cmd.operands.arePuzzle() {
		fmt.Fprint(w, "\n", puzzleHelp)
	}
	cmd.writeFlags(w)
	writeExamples(w, cmd.examples)
}

// writeFlags lists the flags by section, and then those that are in none.
func (cmd command) writeFlags(w *bufio.Writer) {
	fs := cmd.declare()
	title, rest := "Flags", fs.All()
	list := func(title string, listed []*pflag.Flag) {
		var rows [][]string
		for _, f := range listed {
			rows = append(rows, []string{flags.Spelling(f), flags.Usage(f)})
		}
		fmt.Fprintf(w, "\n%s:\n", title)
		writeDefinitions(w, rows)
	}
	for _, s := range cmd.sections {
		var listed []*pflag.Flag
		for name := range strings.FieldsSeq(s.flags) {
			listed = append(listed, fs.Lookup(name))
		}
		list(s.title, listed)
		title, rest = "Other", slices.DeleteFunc(rest, func(f *pflag.Flag) bool { return slices.Contains(listed, f) })
	}
	list(title, rest)
}

func writeExamples(w *bufio.Writer, examples []example) {
	fmt.Fprint(w, "\nExamples:\n")
	for _, e := range examples {
		fmt.Fprintf(w, "  # %s\n  rivercross %s\n", e.purpose, e.args)
	}
}

// writeDefinitions writes terms in one column and their wrapped meanings in another.
func writeDefinitions(w *bufio.Writer, rows [][]string) {
	const indent = 2
	widths, _ := columns.Widths(rows)
	var lines [][]string
	for _, row := range rows {
		meaning := columns.Fill(strings.Fields(row[1]), " ", columns.PageWidth-indent-widths[0]-columns.Gutter)
		lines = append(lines, columns.Hang(row[:1], meaning)...)
	}
	columns.Write(w, indent, "", lines)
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
