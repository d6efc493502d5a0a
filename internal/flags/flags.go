// Package flags declares the flags that commands share, with what help,
// completion and error messages need to know of each. The playground reads
// its options through it too, so that it draws what the command would.
package flags

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/internal/suggest"
)

// Set is the flags of one command. Those that commands share fill in its Options.
type Set struct {
	*pflag.FlagSet
	Options
	// Overridden lists, after Parse, each value that a later one of the same flag replaced.
	Overridden []string

	typed   map[string]string // the last value of each flag on the command line
	formats []string          // that -T takes
	draws   bool              // the command can make a figure
}

// New returns an empty set that prints nothing and keeps its flags in order.
func New() *Set {
	fs := pflag.NewFlagSet("", pflag.ContinueOnError)
	fs.SortFlags = false
	fs.SetOutput(io.Discard)
	return &Set{FlagSet: fs, typed: map[string]string{}}
}

// All lists the flags.
func (s *Set) All() (all []*pflag.Flag) {
	s.VisitAll(func(f *pflag.Flag) { all = append(all, f) })
	return all
}

// Names lists the flags as they are typed, in their long form.
func (s *Set) Names() (names []string) {
	s.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return names
}

// Parse reads the flags in args. An unknown one is a [pflag.NotExistError].
func (s *Set) Parse(args []string) error {
	err := s.ParseAll(args, func(f *pflag.Flag, text string) error {
		if earlier, again := s.typed[f.Name]; again && earlier != text && !repeats(f) {
			s.Overridden = append(s.Overridden, "--"+f.Name+" "+earlier)
		}
		s.typed[f.Name] = text
		return s.Set(f.Name, text)
	})
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if isSwitch(bad.GetFlag()) {
			return fmt.Errorf("--%s takes no value", bad.GetFlag().Name)
		}
		return fmt.Errorf("--%s: %w", bad.GetFlag().Name, bad.Unwrap())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("%s needs a value: %s", Spelling(bare.GetFlag()), Usage(bare.GetFlag()))
	}
	return err
}

// Typed reports whether the command line has a flag, which is named with or without its dashes.
func (s *Set) Typed(name string) bool {
	_, typed := s.typed[strings.TrimPrefix(name, "--")]
	return typed
}

// Spelling is how help shows a flag: "-o, --output FILE".
func Spelling(f *pflag.Flag) string {
	text := "--" + f.Name
	if f.Shorthand != "" {
		text = "-" + f.Shorthand + ", " + text
	}
	placeholder, _ := pflag.UnquoteUsage(f)
	return strings.TrimSpace(text + " " + strings.ToUpper(placeholder))
}

// Usage says what a flag does, and lists its choices.
func Usage(f *pflag.Flag) string {
	_, usage := pflag.UnquoteUsage(f)
	if choices := Choices(f); choices != nil {
		usage += ": " + strings.Join(choices, ", ")
	}
	return usage
}

// Choices lists the values that are worth offering for a flag, if any.
func Choices(f *pflag.Flag) []string {
	v, _ := f.Value.(value)
	return v.choices
}

// NamesFile reports whether a flag's value is a path.
func NamesFile(f *pflag.Flag) bool { return f.Value.Type() == "file" }

func isSwitch(f *pflag.Flag) bool { return f.NoOptDefVal != "" }

// repeats reports whether each use of a flag adds to the earlier ones.
func repeats(f *pflag.Flag) bool {
	v, _ := f.Value.(value)
	_, isList := f.Value.(pflag.SliceValue)
	return isList || v.repeats
}

// value is a pflag.Value that checks what it is given.
type value struct {
	kind    string // help's placeholder for it
	choices []string
	repeats bool
	set     func(string) error
}

func (v value) Set(text string) error { return v.set(text) }
func (v value) Type() string          { return v.kind }
func (v value) String() string        { return "" }

// choice is one of choices, in any letter case.
func choice(to *string, choices []string) value {
	return value{kind: "name", choices: choices, set: func(text string) error {
		if !slices.Contains(choices, strings.ToLower(text)) {
			return suggest.Unknown("value", text, choices)
		}
		*to = strings.ToLower(text)
		return nil
	}}
}

// File is the value of a flag that takes a path.
func File(to *string) pflag.Value { return file(func(path string) { *to = path }) }

// Files is the value of a flag that takes a path, and may be repeated.
func Files(to *[]string) pflag.Value {
	v := file(func(path string) { *to = append(*to, path) })
	v.repeats = true
	return v
}

func file(set func(path string)) value {
	return value{kind: "file", set: func(text string) error {
		if text == "" {
			return errors.New("the file's name is empty")
		}
		set(text)
		return nil
	}}
}

// Positive is the value of a flag that takes a whole number above 0.
func Positive[N int | int64](to *N) pflag.Value { return number(1, func(n int) { *to = N(n) }) }

func number(least int, set func(int)) value {
	return value{kind: "n", set: func(text string) error {
		n, err := strconv.Atoi(text)
		switch {
		case errors.Is(err, strconv.ErrRange) && n > 0:
			return fmt.Errorf("%s is too large; the most is %d", text, math.MaxInt)
		case err != nil || n < least:
			return fmt.Errorf("want a whole number, %d or more, not %q", least, text)
		}
		set(n)
		return nil
	}}
}
