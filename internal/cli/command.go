package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/internal/flags"
	"rivercross/internal/suggest"
)

// commands is the table of commands, in the order that help shows them.
func commands() []command {
	return []command{
		drawCommand(),
		solveCommand(),
		explainCommand(),
		searchCommand(),
		checkCommand(),
		tableCommand(),
		listCommand(),
		showCommand(),
		serveCommand(),
		completionCommand(),
		helpCommand(),
	}
}

type command struct {
	name     string
	summary  string // one line
	about    string // for the command's own help
	operands operands
	examples []example
	sections []section // of its help; nil for one list of flags

	flags func(*flags.Set) // declares its own, if it has any
	run   func(context.Context, *call) error
}

// A section is a heading, and the names of the flags under it.
type section struct{ title, flags string }

type example struct{ args, purpose string }

// operands describes the words of a command line that are not flags.
type operands struct {
	synopsis string
	read     func(c *call, words []string) error
	complete func(before []string) offer
}

// arePuzzle reports whether they are a puzzle and its settings.
func (o operands) arePuzzle() bool { return o.synopsis == puzzleSynopsis }

// noOperands is for a command that takes only flags.
var noOperands = operands{
	read:     func(_ *call, words []string) error { return refuseExtra(words) },
	complete: func([]string) offer { return offer{} },
}

// oneOf is a single operand among the valid ones, which is put in call.word.
func oneOf(kind string, optional bool, valid func() []string) operands {
	synopsis := strings.ToUpper(kind)
	if optional {
		synopsis = "[" + synopsis + "]"
	}
	return operands{
		synopsis: synopsis,
		read: func(c *call, words []string) error {
			switch {
			case len(words) == 0 && optional:
				return nil
			case len(words) == 0:
				return fmt.Errorf("name a %s: %s", kind, strings.Join(valid(), ", "))
			case !slices.Contains(valid(), words[0]):
				return suggest.Unknown(kind, words[0], valid())
			}
			c.word = words[0]
			return refuseExtra(words[1:])
		},
		complete: func(before []string) offer {
			if len(before) > 0 {
				return offer{}
			}
			return offer{words: valid()}
		},
	}
}

func refuseExtra(words []string) error {
	if len(words) > 0 {
		return fmt.Errorf("unexpected %q; leave it out", words[0])
	}
	return nil
}

func commandNames() []string {
	var names []string
	for _, cmd := range commands() {
		names = append(names, cmd.name)
	}
	return names
}

func findCommand(name string) (command, bool) {
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, true
		}
	}
	return command{}, false
}

// declare returns a new set of the command's flags.
func (cmd command) declare() *flags.Set {
	fs := flags.New()
	if cmd.flags != nil {
		cmd.flags(fs)
	}
	if cmd.operands.arePuzzle() {
		fs.AddEnds()
	}
	fs.AddStyle()
	fs.BoolP("help", "h", false, "show this help")
	return fs
}

// allFlags returns new flags for all the commands.
func allFlags() (all []*pflag.Flag) {
	for _, cmd := range commands() {
		all = append(all, cmd.declare().All()...)
	}
	return all
}

func dispatch(ctx context.Context, c *call, args []string) error {
	if len(args) == 0 {
		w := bufio.NewWriter(c.messages)
		writeOverview(w)
		return cmp.Or(w.Flush(), errors.New("name a command"))
	}
	switch args[0] {
	case "-h", "-help", "--help":
		args = slices.Concat([]string{"help"}, args[1:])
	case "--version", "-version", "version":
		fmt.Fprintln(c.out, "rivercross", version())
		return nil
	case completeWord:
		writeOffer(c.out, args[1:])
		return nil
	}
	cmd, ok := findCommand(args[0])
	if !ok {
		return unknownCommand(args)
	}
	return cmd.start(ctx, c, args[1:])
}

// start reads the command's arguments and any style, and runs it.
func (cmd command) start(ctx context.Context, c *call, args []string) error {
	fs := cmd.declare()
	err := fs.Parse(args)
	if help, _ := fs.GetBool("help"); help {
		cmd.writeHelp(c.out)
		return nil
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return cmd.unknownFlag(fs, unknown, args)
	}
	if err != nil {
		return err
	}
	c.flags = fs
	if err := cmd.operands.read(c, fs.Args()); err != nil {
		return err
	}
	if err := c.applyStyle(); err != nil {
		return err
	}
	if err := fs.Settle(); err != nil {
		return err
	}
	for _, earlier := range fs.Overridden {
		c.note("%s is ignored, since the flag is given again", earlier)
	}
	return blameStyle(cmd.run(ctx, c), fs)
}
