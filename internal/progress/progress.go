// Package progress lets long work say how far it is, through its context.
package progress

import "context"

// Listener hears that done of total units of a stage are finished; total is 0
// if unknown. It may be called often and from several goroutines.
type Listener func(stage string, done, total int)

type key struct{}

// With returns a context whose work reports to listen, or to nobody if it is nil.
func With(ctx context.Context, listen Listener) context.Context {
	return context.WithValue(ctx, key{}, listen)
}

// Report tells the context's listener, if any, and returns the context's
// error: a long loop calls it every few thousand steps and stops on an error.
func Report(ctx context.Context, stage string, done, total int) error {
	if listen, _ := ctx.Value(key{}).(Listener); listen != nil {
		listen(stage, done, total)
	}
	return ctx.Err()
}
