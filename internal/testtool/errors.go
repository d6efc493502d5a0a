package testtool

import "testing"

// OK ends the test if there is an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Must returns a call's value, and panics with its error, if any.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
