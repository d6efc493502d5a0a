package puzzle

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// maxYAMLDepth is the YAML library's bound on nesting.
const maxYAMLDepth = 10_000

// syntaxError puts a complaint of the YAML library in the form of the others.
func (d *document) syntaxError(err error, text string) *Error {
	var load *yaml.LoadError
	if !errors.As(err, &load) {
		load = &yaml.LoadError{Message: err.Error()}
	}
	mark := load.Mark
	switch {
	case load.Stage == yaml.ReaderStage:
		return d.unreadable(load.Message, text)
	case strings.Contains(load.Message, "max depth"):
		limit := &LimitError{What: "nested lists and mappings", Limit: maxYAMLDepth, WayOut: "a puzzle needs only a few"}
		return d.locate(pastLimit(limit), mark.Line, mark.Column)
	case load.ContextMark.Line > 0 && (strings.Contains(load.ContextMsg, "simple key") || len(d.line(mark.Line)) == 0):
		mark = load.ContextMark
	}
	e := d.locate(&Error{Message: "not valid YAML: " + shorten(load.Message)}, mark.Line, mark.Column)
	e.Hint = syntaxHint(e.Source, load.ContextMsg)
	return e
}

// unreadable points at the first character that YAML doesn't allow.
func (d *document) unreadable(message, text string) *Error {
	before := text[:max(0, strings.IndexFunc(text, func(r rune) bool {
		return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r)
	}))]
	line := strings.Count(before, "\n") + 1
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	return d.locate(&Error{Message: "not text: " + message, Hint: "save the file as plain text, in UTF-8"}, line, column)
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
