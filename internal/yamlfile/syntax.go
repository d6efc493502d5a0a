package yamlfile

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/suggest"
)

// maxDepth is the YAML library's bound on nesting.
const maxDepth = 10_000

// syntaxFault gives a complaint of the YAML library its place and a hint.
func (f *File) syntaxFault(err error, text string) *Fault {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		load = &yaml.LoadError{Message: err.Error()}
	}
	mark := load.Mark
	switch {
	case load.Stage == yaml.ReaderStage:
		return unreadable(load.Message, text)
	case strings.Contains(load.Message, "max depth"):
		return &Fault{Line: mark.Line, Column: mark.Column, Limit: maxDepth, Message: "nested lists and mappings", Hint: "a puzzle needs only a few"}
	case load.ContextMark.Line > 0 && (strings.Contains(load.ContextMsg, "simple key") || len(f.Line(mark.Line)) == 0):
		mark = load.ContextMark
	}
	line := max(mark.Line, 1)
	return &Fault{Line: line, Column: max(mark.Column, 1), Message: "not valid YAML: " + suggest.Shorten(load.Message), Hint: syntaxHint(string(f.Line(line)), load.ContextMsg)}
}

// unreadable points at the first character that YAML doesn't allow.
func unreadable(message, text string) *Fault {
	before := text[:max(0, strings.IndexFunc(text, func(r rune) bool {
		return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r)
	}))]
	line := strings.Count(before, "\n") + 1
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	return &Fault{Line: line, Column: column, Message: "not text: " + message, Hint: "save the file as plain text, in UTF-8"}
}

// syntaxHint guesses, from the line at fault, which of YAML's traps it fell into.
func syntaxHint(line, context string) string {
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(line) }
	switch {
	case has(`^ *\t`):
		return "indent with spaces, not tabs"
	case has("^```"):
		return "remove the lines of ``` that came with the text"
	case strings.Contains(context, "quoted scalar"):
		return `close the quotes; inside "double quotes", write a backslash as \\`
	case strings.Contains(context, "flow") && has(`[\pL\pN]\[`):
		return `inside { } or [ ], text with brackets needs quotes, as in "wife[2]"`
	case has(`(?i)(title|about|because)\s*:\s*\{`), has(`:\s+[!&*%@]`):
		return "text that starts with { ! & * % or @ needs quotes around it"
	case has(`(?i)notation\s*:\s*[^\s"']`):
		return "put quotes around the template"
	case strings.Contains(context, "flow"):
		return "close each { and [, put commas between items, and quote text that has , : { or } in it"
	case has(`: .*: `):
		return `text with ": " in it needs quotes around it`
	}
	return `write "key: value", with a space after the colon, and line up the keys that belong together`
}
