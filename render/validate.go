package render

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/theme"
)

// Validate reports an unknown format or value, or options that do not go together.
// Draw does so too; call it first to fail before a long search.
func (o Options) Validate(format string) error {
	_, err := o.check(format)
	return err
}

// Unused is a flag that is set and makes no difference.
type Unused struct {
	Flag string // "--page"
	By   string // what ignores it: "dot output", "--view plan"
}

func (u Unused) String() string { return u.By + " ignores " + u.Flag }

// Unused lists the flags that make no difference to the format or the view.
func (o Options) Unused(format string) []Unused {
	var unused []Unused
	for met := range o.clashesMet(format) {
		u := Unused{Flag: "--" + met.flag.name, By: met.with}
		if met.with == format {
			u.By += " output"
		}
		if met.refusal == "" {
			unused = append(unused, u)
		}
	}
	return unused
}

func (o Options) check(format string) (Format, error) {
	f, err := formatNamed(format)
	if err == nil {
		err = o.checkValues()
	}
	if err != nil {
		return f, err
	}
	for met := range o.clashesMet(format) {
		if met.refusal != "" {
			return f, errors.New(strings.NewReplacer("{flag}", met.flag.String(), "{with}", met.with).Replace(met.refusal))
		}
	}
	return f, nil
}

func (o Options) checkValues() error {
	choices := Choices()
	for _, flag := range o.setFlags() {
		if flag.word != "" && !slices.Contains(choices[flag.name], flag.word) {
			return suggest.Unknown("--"+flag.name, flag.word, choices[flag.name])
		}
	}
	switch {
	case o.Depth != nil && *o.Depth < 0:
		return fmt.Errorf("--depth %d: use a number of crossings, 0 or more", *o.Depth)
	case o.DPI < 0:
		return fmt.Errorf("--dpi %d: use a positive number, such as 300", o.DPI)
	case o.MaxEdges < 0:
		return fmt.Errorf("--max-edges %d: use a positive number", o.MaxEdges)
	case o.Key && len(o.blanks()) == 0:
		return errors.New("--key fills in a worksheet; add the same --blank as the sheet has, such as --blank distances")
	}
	if algorithm := o.algorithm(); algorithm != "" {
		if err := o.diagram().Search.Validate(algorithm); err != nil {
			return err
		}
	}
	_, badPage := canvas.ParsePage(o.Page)
	_, badWords := words.New(o.Lang, o.Words)
	return cmp.Or(badPage, badWords, o.checkColors())
}

func (o Options) checkColors() error {
	if _, err := theme.ParseColor(o.Accent); err != nil && o.Accent != "" {
		return fmt.Errorf("--accent: %w", err)
	}
	var roles []string
	for _, role := range ColorRoles() {
		roles = append(roles, role[0])
	}
	for _, role := range slices.Sorted(maps.Keys(o.Colors)) {
		if !slices.Contains(roles, role) {
			return suggest.Unknown("role", role, roles)
		}
		if _, err := theme.ParseColor(o.Colors[role]); err != nil {
			return err
		}
	}
	return nil
}

// A metClash is a row of the table of clashes as it applies to one flag.
type metClash struct {
	flag          setFlag
	with, refusal string
}

// clashesMet yields the clashes among the options and the format, in the
// table's order. A flag that is ignored meets no further clash.
func (o Options) clashesMet(format string) iter.Seq[metClash] {
	return func(yield func(metClash) bool) {
		set := o.setFlags()
		for _, c := range clashes {
			if !c.holds(format, set) {
				continue
			}
			with := format
			if i := slices.IndexFunc(set, func(f setFlag) bool { return f.among(c.with) }); i >= 0 {
				with = set[i].String()
			} else if !slices.Contains(c.with, format) {
				continue
			}
			for _, flag := range set {
				if flag.among(c.flags) && !yield(metClash{flag, with, c.refusal}) {
					return
				}
			}
			if c.refusal == "" {
				set = slices.DeleteFunc(set, func(f setFlag) bool { return f.among(c.flags) })
			}
		}
	}
}

func (c clash) holds(format string, set []setFlag) bool {
	has := func(flags ...string) bool {
		return slices.ContainsFunc(set, func(f setFlag) bool { return f.among(flags) })
	}
	return (c.in == nil || slices.Contains(c.in, format)) && (c.also == nil || has(c.also...)) && !has(c.unless)
}

func (f setFlag) String() string { return strings.TrimSpace("--" + f.name + " " + f.word) }

func (f setFlag) among(flags []string) bool {
	return slices.Contains(flags, "--"+f.name) || slices.Contains(flags, f.String())
}
