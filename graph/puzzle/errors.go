package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
)

// Error is one fault in a puzzle file or in a setting.
type Error struct {
	File         string // empty for a fault in a setting
	Line, Column int    // from 1, in characters; 0 for a fault in a setting
	Message      string
	Readings     []string // of a text that can be read in more than one way
	Hint         string   // the cure; may be empty
	Source       string   // the line at fault
	Flag         string   // that sets the template at fault, if one is

	limit *LimitError
}

// newError makes a fault of one from a package below. If limit is set, message says what is counted.
func newError(message, hint string, limit int64) *Error {
	if limit > 0 {
		return pastLimit(message, limit, hint)
	}
	return &Error{Message: message, Hint: hint}
}

func pastLimit(what string, limit int64, wayOut string) *Error {
	return errorOf(&LimitError{What: what, Limit: limit, WayOut: wayOut}, "")
}

// errorOf makes a fault of err, which is a *LimitError or else needs the hint.
func errorOf(err error, hint string) *Error {
	if limit, ok := errors.AsType[*LimitError](err); ok {
		return &Error{Message: limit.Error(), limit: limit}
	}
	return &Error{Message: err.Error(), Hint: hint}
}

// Error gives the position and the message, then on further lines the source
// with a caret under the fault, and the hint.
func (e *Error) Error() string {
	text := e.Message
	if e.Line > 0 {
		text = fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
	}
	for _, reading := range e.Readings {
		text += "\n    " + reading
	}
	if strings.TrimSpace(e.Source) != "" {
		before, after := excerpt(e.Source, e.Column-1)
		text += "\n    " + before + after + "\n    " + strings.Repeat(" ", uniseg.StringWidth(before)) + "^"
	}
	if e.Hint != "" {
		text += "\n  hint: " + e.Hint
	}
	return text
}

// Unwrap returns the *LimitError behind e, if there is one.
func (e *Error) Unwrap() error {
	if e.limit == nil {
		return nil
	}
	return e.limit
}

// Errors is all the faults of a file and its settings, in the file's order.
type Errors []*Error

func (list Errors) Error() string { return strings.Join(mapped(list, (*Error).Error), "\n") }

// Unwrap lets errors.As find each *Error and *LimitError.
func (list Errors) Unwrap() []error { return mapped(list, func(e *Error) error { return e }) }

// excerpt splits line at a rune offset, and shortens both parts to fit a terminal.
func excerpt(line string, offset int) (before, after string) {
	const width = 100
	runes := []rune(suggest.Printable(line))
	offset = min(max(offset, 0), len(runes))
	from := max(0, min(offset-width/2, len(runes)-width))
	to := min(len(runes), from+width)
	before, after = string(runes[from:offset]), string(runes[offset:to])
	if from > 0 {
		before = "..." + before
	}
	if to < len(runes) {
		after += "..."
	}
	return before, after
}

func quote(text string) string { return strconv.Quote(suggest.Shorten(text)) }

// choicesHint suggests the valid words nearest to word, or else lists them as
// "the <kinds> are ...".
func choicesHint(word, kinds string, valid []string) string {
	const mostListed = 15
	if nearest := suggest.Nearest(word, valid); len(nearest) > 0 {
		return suggest.Question(quoteAll(nearest))
	}
	switch {
	case len(valid) == 0:
		return "there are no " + kinds
	case len(valid) > mostListed:
		return "the " + kinds + " include " + words.English.And(valid[:mostListed]...)
	}
	return "the " + kinds + " are " + words.English.And(valid...)
}

func quoteAll(choices []string) string { return words.English.Or(mapped(choices, quote)...) }

// choose finds word among the valid words of some kind, such as "place". An
// exact match wins, then the one that differs only in letter case.
func choose(word, kind string, valid []string) (int, *Error) {
	matches := suggest.Match(word, valid)
	switch len(matches) {
	case 0:
		return -1, unknown(word, kind, valid)
	case 1:
		return matches[0], nil
	}
	return -1, ambiguous(word, kind, valid[matches[0]], valid[matches[1]])
}

func unknown(word, kind string, valid []string) *Error {
	return &Error{Message: "unknown " + kind + " " + quote(word), Hint: choicesHint(word, kind+"s", valid)}
}

func ambiguous(word, kind string, meanings ...string) *Error {
	return &Error{Message: "the " + kind + " " + quote(word) + " could be " + quoteAll(meanings), Hint: "write the one you mean, in its own letter case"}
}
