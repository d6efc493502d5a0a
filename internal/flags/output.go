package flags

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"rivercross/internal/suggest"
)

// Format is a kind of output.
type Format struct {
	Name       string
	Extensions []string // each with its dot
	Binary     bool
}

// Output is where a command writes, and in which format.
type Output struct {
	Path string // empty or "-" for standard output

	name    string
	formats []Format
}

// Output declares -o and -T. The first format is the default.
func (s *Set) Output(to *Output, formats []Format) {
	s.File(&to.Path, "output", "o", "write to this file, whose extension picks the format")
	s.format(to, formats)
}

func (s *Set) format(to *Output, formats []Format) {
	to.formats = formats
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = format.Name
	}
	s.Choice(&to.name, "format", "T", "the format (default: the first)", names)
}

// Resolve returns the format that -T names, or else the one that the file's
// extension stands for, or else the default.
func (o *Output) Resolve() (Format, error) {
	extension := strings.ToLower(filepath.Ext(o.Path))
	if o.name == "" && extension == "" {
		return o.formats[0], nil
	}
	var known []string
	for _, format := range o.formats {
		if format.Name == o.name || o.name == "" && slices.Contains(format.Extensions, extension) {
			return format, nil
		}
		known = append(known, format.Extensions...)
	}
	return Format{}, fmt.Errorf("%s: %w (or name the format with -T)", o.Path, suggest.Unknown("extension", extension, known))
}
