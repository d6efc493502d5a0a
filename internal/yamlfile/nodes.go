package yamlfile

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
)

// Text is a scalar's text, trimmed, and without the characters that force a direction of writing.
func Text(n *yaml.Node) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if suggest.ForcesDirection(r) {
			return -1
		}
		return r
	}, n.Value))
}

// IsEmpty reports whether a value is left out or blank.
func IsEmpty(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && (n.Tag == "!!null" || Text(n) == "" && n.Style&yaml.TaggedStyle == 0)
}

// Items returns the items of a list. Anything else is a list of one, or of none
// if it is empty. [] and {} are alike, as they are to writers of JSON.
func Items(n *yaml.Node) []*yaml.Node {
	switch {
	case IsEmpty(n) || n.Kind != yaml.ScalarNode && len(n.Content) == 0:
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

// Line returns a line of the file, numbered from 1, or nil.
func (f *File) Line(number int) []rune {
	if number < 1 || number > len(f.lines) {
		return nil
	}
	return f.lines[number-1]
}

// Position finds the rune at offset in n's Text. It follows the text through
// the source, so that quotes, indentation and folded lines are passed over.
func (f *File) Position(n *yaml.Node, offset int) (line, column int) {
	text := []rune(Text(n))
	if isPlain := n.Style&^(yaml.TaggedStyle|yaml.FlowStyle) == 0; len(text) == 0 || isPlain && offset == 0 {
		return n.Line, n.Column
	}
	wanted := []rune(strings.Join(strings.Fields(string(text[:min(offset+1, len(text))])), ""))
	line, column = n.Line, n.Column
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		line, column = line+1, 1
	}
	for ; line <= len(f.lines); line, column = line+1, 1 {
		for source := f.Line(line); column <= len(source); column++ {
			if source[column-1] != wanted[0] {
				continue
			}
			if wanted = wanted[1:]; len(wanted) > 0 {
				continue
			}
			if offset >= len(text) {
				column++
			}
			return line, column
		}
	}
	return n.Line, n.Column
}

// StartsWithTag reports whether YAML has taken a ! at the start of n as a tag.
func (f *File) StartsWithTag(n *yaml.Node) bool {
	line := f.Line(n.Line)
	source := line[min(max(n.Column-1, 0), len(line)):]
	isStandard := len(source) > 1 && source[1] == '!' && (n.Tag == "!!str" || n.Tag == "!!int" || n.Tag == "!!float")
	return len(source) > 0 && source[0] == '!' && !isStandard
}
