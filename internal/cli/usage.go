package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/examples"
	"rivercross/internal/flags"
	"rivercross/internal/suggest"
	"rivercross/internal/words"
)

// unknownCommand is the error for a command line that starts with no command.
func unknownCommand(args []string) error {
	word := args[0]
	if slices.Contains(examples.Names(), word) || isFile(word) || strings.HasPrefix(word, "-") || strings.Contains(word, "=") {
		return fmt.Errorf("the command comes first, as in \"rivercross solve missionaries n=4\"; choose from %s",
			strings.Join(commandNames(), ", "))
	}
	return suggest.Unknown("command", word, commandNames())
}

// unknownFlag is the error for a flag that cmd lacks, with the likeliest cure.
func (cmd command) unknownFlag(fs *flags.Set, unknown *pflag.NotExistError, args []string) error {
	typed, value := typedFlag(unknown, args)
	fs.ParseErrorsAllowlist.UnknownFlagsHandling = pflag.IgnoreUnknownFlag
	_ = fs.Parse(args) // again, for the operands after the flag
	return fmt.Errorf("unknown flag %s; %s", typed, cmd.flagHint(fs, strings.TrimLeft(typed, "-"), value))
}

// typedFlag finds an unknown flag in args, and the word that may be its value.
func typedFlag(unknown *pflag.NotExistError, args []string) (typed, value string) {
	typed = "--" + unknown.GetSpecifiedName()
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		typed, _, _ = strings.Cut("-"+letters, "=")
	}
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, typed+"="); ok {
			return typed, value
		}
		if arg == typed && i+1 < len(args) && !strings.HasPrefix(args[i+1], "-") {
			return typed, args[i+1]
		}
	}
	return typed, ""
}

func (cmd command) flagHint(fs *flags.Set, name, value string) string {
	if fs.Lookup(name) != nil {
		return "write it with two dashes: --" + name
	}
	if len(name) == 1 && fs.ShorthandLookup(name) != nil {
		return "write it with one dash: -" + name
	}
	var owners []string
	for _, other := range commands() {
		if theirs := other.declare(); theirs.Lookup(name) != nil || len(name) == 1 && theirs.ShorthandLookup(name) != nil {
			owners = append(owners, other.name)
		}
	}
	near := suggest.Nearest("--"+name, fs.Names())
	switch {
	case owners != nil:
		return fmt.Sprintf("it is a flag of %s, not of %s", words.English.And(owners...), cmd.name)
	case cmd.operands.arePuzzle() && hasSetting(fs.Args(), name):
		if !startsWithDigit(value) {
			value = "VALUE"
		}
		return fmt.Sprintf("a setting is written %s=%s", name, value)
	case len(near) > 0:
		return suggest.Question(near...)
	case cmd.operands.arePuzzle() && startsWithDigit(value):
		if settings := offerSettings(fs.Args()); settings != nil {
			return "it is no setting either; this puzzle has " + strings.Join(settings, " ")
		}
	}
	return fmt.Sprintf("\"rivercross %s --help\" lists the flags", cmd.name)
}

// hasSetting reports whether the puzzle that words name has this setting.
func hasSetting(words []string, name string) bool {
	p := peekPuzzle(words)
	if p == nil {
		return false
	}
	_, err := p.Setting(name)
	return err == nil
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }
