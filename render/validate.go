package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rivercross/internal/blame"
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
	unused, _ := o.clashes(format)
	return unused
}

func (o Options) check(format string) (Format, error) {
	f, badFormat := formatNamed(format)
	_, refusal := o.clashes(format)
	return f, cmp.Or(badFormat, o.checkValues(), refusal)
}

func (o Options) checkValues() error {
	choices := Choices()
	for _, set := range o.setFlags() {
		flag, word, hasWord := strings.Cut(set, " ")
		if valid := choices[flag[len("--"):]]; hasWord && !slices.Contains(valid, word) {
			return suggest.Unknown(flag, word, valid)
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
		return blame.Errorf("--key", " fills in a worksheet; add the same --blank as the sheet has, such as --blank distances")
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
