package flags

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render"
)

// AddStyle declares --style.
func (s *Set) AddStyle() {
	s.Var(File(&s.StylePath), "style", `take flags, colours and words from this file; see "show style"`)
}

// styleFlags picks the first flag of each name that a style may set. Those that
// say where a run writes or listens belong to that run.
func styleFlags(all []*pflag.Flag) (picked []*pflag.Flag) {
	passed := []string{"style", "help", "output", "proof", "addr"}
	for _, f := range all {
		if !slices.Contains(passed, f.Name) {
			picked, passed = append(picked, f), append(passed, f.Name)
		}
	}
	return picked
}

// ApplyStyle reads a style file, and sets those of its flags that s has and was not given.
// Each key must be among all, whose values it spoils. Any error is a [puzzle.Errors].
func (s *Set) ApplyStyle(path string, src []byte, all []*pflag.Flag) error {
	style, err := readStyle(path, src, all)
	if err != nil {
		return err
	}
	if s.draws {
		s.Render.Colors, s.Render.Words = style.colors, style.words
	}
	for range 2 { // one flag may need another that comes later
		style.entries = slices.DeleteFunc(style.entries, s.take)
	}
	return nil
}

// take applies an entry, and reports false if it had to be undone since it
// clashes with the figure's format or with the flags so far.
func (s *Set) take(e styleEntry) bool {
	if s.Lookup(e.flag) == nil || s.Typed(e.flag) || e.flag == "format" && filepath.Ext(s.OutputPath) != "" {
		return true
	}
	before := s.Options
	format, _ := s.format()
	unusedBefore, validBefore := s.clashes()
	for _, text := range e.values {
		_ = s.Set(e.flag, text) // the value may be for another command's flag of this name
	}
	unused, valid := s.clashes()
	if s.draws && slices.Contains(drawFormats(), format) && (unused > unusedBefore || validBefore && !valid) {
		s.Options = before
		return false
	}
	return true
}

// clashes counts the typed flags that make no difference to the figure, and says whether all go together.
func (s *Set) clashes() (unused int, valid bool) {
	figure := s.figure()
	if s.PlanPath != "" {
		figure.Plan = puzzle.Plan{}
	}
	if s.FontPath != "" {
		figure.Font = []byte{}
	}
	format, _ := s.format() // Validate refuses what an error leaves
	return len(s.Unused(figure, format)), figure.Validate(format) == nil
}

// Unused lists the flags that make no difference to a figure, but for those that a style set.
func (s *Set) Unused(figure render.Options, format string) []render.Unused {
	return slices.DeleteFunc(figure.Unused(format), func(u render.Unused) bool { return !s.Typed(u.Flag) })
}

// figure returns the options in force. A style's rules for a search do not ask for one.
func (s *Set) figure() render.Options {
	bare := s.Render
	for flag, rule := range map[string]*string{"heuristic": &bare.Heuristic, "order": &bare.Order, "repeats": &bare.Repeats, "goal-test": &bare.GoalTest} {
		if !s.Typed(flag) {
			*rule = ""
		}
	}
	if bare.Searches() {
		return s.Render
	}
	return bare
}

// WriteStyle writes a style file that has every key, and changes nothing.
func WriteStyle(w io.Writer, all []*pflag.Flag) {
	fmt.Fprint(w, "# A style for --style. Keep the keys that you change; a flag with no value is not set.\n")
	for _, f := range styleFlags(all) {
		usual := ""
		if isSwitch(f) {
			usual = " false"
		} else if slices.Contains([]string{"page", "view", "labels", "lang", "font"}, f.Name) {
			usual = " " + Choices(f)[0]
		}
		fmt.Fprintf(w, "%-20s # %s\n", f.Name+":"+usual, Usage(f))
	}
	fmt.Fprint(w, "\n# Each is written as \"#8c1515\". One with no value follows the theme and the accent.\ncolors:\n")
	for _, role := range render.ColorRoles() {
		fmt.Fprintf(w, "  %-18s # %s\n", role[0]+":", role[1])
	}
	fmt.Fprint(w, "\n# Those that you leave as they are follow lang. A bar parts a singular from its plural.\n# An empty legend item is dropped.\nwords:\n")
	for _, p := range words.Phrases() {
		fmt.Fprintf(w, "  %s: %q\n", p.Key, p.English)
	}
}
