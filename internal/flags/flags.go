// Package flags declares the flags that commands share, with what help,
// completion and error messages need to know of each. The playground reads
// its options through it too, so that it draws what the command would.
package flags

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"rivercross/internal/suggest"
)

// Set is the flags of one command.
type Set struct {
	*pflag.FlagSet
	// Overridden lists, after Parse, each value that a later one of the same flag replaced.
	Overridden []string
	// Try, unless nil, is handed each change that a style would make, and may
	// undo it. It reports whether the change stands.
	Try func(change func()) bool
	// Reword, unless nil, is handed a style's colours and words.
	Reword func(colors, words map[string]string)

	typed map[string]string // the last value of each flag on the command line
	// StylePath is the value of --style.
	StylePath string
}

// New returns an empty set that prints nothing and keeps its flags in order.
func New() *Set {
	fs := pflag.NewFlagSet("", pflag.ContinueOnError)
	fs.SortFlags = false
	fs.SetOutput(io.Discard)
	return &Set{FlagSet: fs}
}

// Names lists the flags as they are typed, in their long form.
func (s *Set) Names() []string {
	var names []string
	s.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return names
}

// Parse reads the flags in args. An unknown one is a [pflag.NotExistError].
func (s *Set) Parse(args []string) error {
	s.typed = map[string]string{}
	err := s.ParseAll(args, func(f *pflag.Flag, text string) error {
		if earlier, again := s.typed[f.Name]; again && earlier != text && !repeats(f) {
			s.Overridden = append(s.Overridden, "--"+f.Name+" "+earlier)
		}
		s.typed[f.Name] = text
		return s.Set(f.Name, text)
	})
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if bad.GetFlag().NoOptDefVal != "" {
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

// repeats reports whether each use of a flag adds to the earlier ones.
func repeats(f *pflag.Flag) bool {
	v, ours := f.Value.(*value)
	_, isList := f.Value.(pflag.SliceValue)
	return isList || ours && v.repeats
}

// Spelling is how help shows a flag: "-o, --output FILE".
func Spelling(f *pflag.Flag) string {
	text := "--" + f.Name
	if f.Shorthand != "" {
		text = "-" + f.Shorthand + ", " + text
	}
	if placeholder, _ := pflag.UnquoteUsage(f); placeholder != "" {
		text += " " + strings.ToUpper(placeholder)
	}
	return text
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
	if v, ok := f.Value.(*value); ok {
		return v.choices
	}
	return nil
}

// NamesFile reports whether a flag's value is a path.
func NamesFile(f *pflag.Flag) bool { return f.Value.Type() == fileType }

const fileType = "file"

// value is a pflag.Value that checks what it is given.
type value struct {
	kind    string
	choices []string
	repeats bool
	set     func(string) error
}

func (v *value) Set(text string) error { return v.set(text) }
func (v *value) Type() string          { return v.kind }
func (v *value) String() string        { return "" }

// Choice declares a flag that takes one of choices, in any letter case.
func (s *Set) Choice(to *string, name, short, usage string, choices []string) {
	s.VarP(&value{kind: "name", choices: choices, set: func(text string) error {
		for _, choice := range choices {
			if strings.EqualFold(text, choice) {
				*to = choice
				return nil
			}
		}
		return suggest.Unknown("value", text, choices)
	}}, name, short, usage)
}

// File declares a flag that takes a path.
func (s *Set) File(to *string, name, short, usage string) {
	s.VarP(&value{kind: fileType, set: func(text string) error {
		if text == "" {
			return errors.New("the file's name is empty")
		}
		*to = text
		return nil
	}}, name, short, usage)
}

// Files declares a flag that takes a path, and may be repeated.
func (s *Set) Files(to *[]string, name, usage string) {
	var path string
	s.File(&path, name, "", usage)
	v := s.Lookup(name).Value.(*value)
	setOne := v.set
	v.repeats = true
	v.set = func(text string) error {
		*to = append(*to, text)
		return setOne(text)
	}
}

// Number declares a flag that takes a whole number, least or more.
func (s *Set) Number(to *int, name string, least int, usage string) {
	s.numberFunc(name, least, usage, func(n int) { *to = n })
}

func (s *Set) numberFunc(name string, least int, usage string, set func(int)) {
	s.Var(&value{kind: "n", set: func(text string) error {
		n, err := strconv.Atoi(text)
		switch {
		case errors.Is(err, strconv.ErrRange) && n > 0:
			return fmt.Errorf("%s is too large; the most is %d", text, math.MaxInt)
		case err != nil || n < least:
			return fmt.Errorf("want a whole number, %d or more, not %q", least, text)
		}
		set(n)
		return nil
	}}, name, usage)
}
