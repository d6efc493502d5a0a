// Package blame marks an error as the fault of a flag, so that the command can
// say so when the flag came from a style file.
package blame

import "fmt"

// Error is an error whose message starts with its Subject.
type Error struct {
	Subject string // a flag, with or without its value: "--order", "--view lattice"
	rest    error
}

// Errorf returns an error that says subject, and then what [fmt.Errorf] would.
func Errorf(subject, format string, args ...any) error {
	return &Error{subject, fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.Subject + e.rest.Error() }
func (e *Error) Unwrap() error { return e.rest }
