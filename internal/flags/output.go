package flags

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"rivercross/internal/suggest"
	"rivercross/render"
)

// FormatNamed returns a format of draw, or one of those for text.
func FormatNamed(name string) render.Format {
	for _, f := range render.Formats() {
		if f.Name == name {
			return f
		}
	}
	extensions := map[string][]string{"text": {".txt"}, "csv": {".csv"}, "markdown": {".md", ".markdown"}, "latex": {".tex"}}
	return render.Format{Name: name, Extensions: extensions[name]}
}

func drawFormats() (names []string) {
	for _, f := range render.Formats() {
		names = append(names, f.Name)
	}
	return names
}

// AddOutput declares -o and -T. The first format is the default.
func (s *Set) AddOutput(formats ...string) {
	s.VarP(File(&s.OutputPath), "output", "o", "write to this file, whose extension picks the format")
	s.addFormat(formats)
}

func (s *Set) addFormat(formats []string) {
	s.formats = formats
	s.VarP(choice(&s.Format, formats), "format", "T", "the format (default: the first)")
}

// format returns the format that -T names, or else the one that the file's
// extension stands for, or else the default.
func (s *Set) format() (string, error) {
	if s.Format != "" || s.formats == nil {
		return s.Format, nil
	}
	extension := strings.ToLower(filepath.Ext(s.OutputPath))
	var known []string
	for _, name := range s.formats {
		if known = append(known, FormatNamed(name).Extensions...); extension == "" || slices.Contains(known, extension) {
			return name, nil
		}
	}
	return "", fmt.Errorf("%s: %w (or name the format with -T)", s.OutputPath, suggest.Unknown("extension", extension, known))
}
