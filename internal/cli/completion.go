package cli

import (
	"context"
	"embed"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/examples"
	"rivercross/internal/flags"
)

// The scripts know no names. On each Tab they run "rivercross __complete"
// with the words so far, of which the last is the unfinished one.
const completeWord = "__complete"

//go:embed shells
var shellScripts embed.FS

func completionCommand() command {
	return command{
		name:     "completion",
		summary:  "Print a completion script for bash, zsh or fish",
		about:    "Prints a script with which Tab completes commands, flags and their values,\npuzzles and settings. SHELL is bash, zsh or fish.",
		operands: oneOf("shell", false, func() []string { return []string{"bash", "zsh", "fish"} }),
		examples: []example{
			{"completion bash >> ~/.bashrc", "for bash, from its next start"},
			{"completion zsh >> ~/.zshrc", "for zsh"},
			{"completion fish > ~/.config/fish/completions/rivercross.fish", "for fish"},
		},
		run: func(_ context.Context, c *call) error {
			script, err := shellScripts.ReadFile("shells/rivercross." + c.word)
			c.out.Write(script)
			return err
		},
	}
}

// offer is what may come next on a command line.
type offer struct {
	words []string
	files bool // any path too
}

// writeOffer writes "files" or "words", then each completion on a line.
func writeOffer(w io.Writer, words []string) {
	if len(words) == 0 {
		words = []string{""}
	}
	unfinished := words[len(words)-1]
	next := offerAfter(words[:len(words)-1], unfinished)
	if next.files {
		fmt.Fprintln(w, "files")
	} else {
		fmt.Fprintln(w, "words")
	}
	for _, word := range next.words {
		if strings.HasPrefix(word, unfinished) {
			fmt.Fprintln(w, word)
		}
	}
}

func offerAfter(before []string, unfinished string) offer {
	isFlag := strings.HasPrefix(unfinished, "-")
	if len(before) == 0 {
		if isFlag {
			return offer{words: []string{"--help", "--version"}}
		}
		return offer{words: commandNames()}
	}
	cmd, ok := findCommand(before[0])
	if !ok {
		return offer{}
	}
	fs := cmd.declare()
	if f := awaitsValue(fs, before[len(before)-1]); f != nil {
		return offerValue(f, "")
	}
	if name, _, hasValue := strings.Cut(unfinished, "="); hasValue {
		if f := awaitsValue(fs, name); f != nil {
			return offerValue(f, name+"=")
		}
		return offer{}
	}
	if isFlag {
		return offer{words: fs.Names()}
	}
	_ = fs.Parse(before[1:]) // the operands before a mistake are enough
	return cmd.operands.complete(fs.Args())
}

// awaitsValue returns the flag that word is, if a value must follow it.
func awaitsValue(fs *flags.Set, word string) (found *pflag.Flag) {
	fs.VisitAll(func(f *pflag.Flag) {
		if f.NoOptDefVal == "" && (word == "--"+f.Name || f.Shorthand != "" && word == "-"+f.Shorthand) {
			found = f
		}
	})
	return found
}

func offerValue(f *pflag.Flag, prefix string) offer {
	next := offer{files: flags.NamesFile(f)}
	for _, choice := range flags.Choices(f) {
		next.words = append(next.words, prefix+choice)
	}
	return next
}

// offerPuzzleOperand offers puzzles until one is named, and then its settings.
func offerPuzzleOperand(before []string) offer {
	if len(before) == 0 {
		return offer{words: examples.Names(), files: true}
	}
	return offer{words: offerSettings(before)}
}

// offerSettings lists, as "name=", the settings of the puzzle that operands name.
func offerSettings(operands []string) (names []string) {
	if p := peekPuzzle(operands); p != nil {
		for _, setting := range p.Settings() {
			names = append(names, setting.Name+"=")
		}
	}
	return names
}
