// Package export writes a state graph for other programs, as DOT, JSON or GraphML.
//
// All three stream, so their memory does not grow with the number of crossings.
// They give a state the same id and label, and write each crossing once, from
// the state nearer the start to the farther. In a directed graph each way of a
// crossing is an edge.
package export

import (
	"cmp"
	"context"
	"encoding/binary"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/diagram"
)

// A stream gathers output and passes it on in blocks.
type stream struct {
	ctx context.Context
	w   io.Writer
	buf []byte

	names   *notation.Notation
	scratch []byte
	listed  []*diagram.State // unless nil, the states in the order to write
}

func newStream(ctx context.Context, w io.Writer, sel *diagram.Selection) stream {
	return stream{ctx: ctx, w: w, names: notation.New(sel.Puzzle, notation.Options{Words: sel.Words})}
}

const blockSize = 64 << 10

func (s *stream) text(text string) { s.buf = append(s.buf, text...) }

// integer writes the prefix and then n.
func (s *stream) integer(prefix string, n int) {
	s.buf = strconv.AppendInt(append(s.buf, prefix...), int64(n), 10)
}

// amount writes the prefix and then a.
func (s *stream) amount(prefix string, a puzzle.Amount) { s.buf = a.Append(append(s.buf, prefix...)) }

func (s *stream) flush() error {
	_, err := s.w.Write(s.buf)
	s.buf = s.buf[:0]
	return err
}

// A syntax is one format. Its functions write to the stream that it was made for.
type syntax interface {
	begin()
	state(*diagram.State)
	between()
	crossing(*diagram.Crossing)
	end()
}

func (s *stream) write(sel *diagram.Selection, format syntax) error {
	states, crossings, err := sel.Stream(s.ctx)
	if err = cmp.Or(err, s.ctx.Err()); err != nil {
		return err
	}
	if s.listed != nil {
		states = slices.Values(s.listed)
	}
	format.begin()
	err = each(s, "writing states", sel.Safe, states, func(state *diagram.State) int {
		format.state(state)
		return state.ID
	})
	if err != nil {
		return err
	}
	format.between()
	err = each(s, "writing crossings", sel.Safe, crossings, func(c *diagram.Crossing) int {
		format.crossing(c)
		return c.Source
	})
	if err != nil {
		return err
	}
	format.end()
	return s.flush()
}

// each calls write, which says how far it has come, for each item.
func each[T any](s *stream, stage string, total int, items iter.Seq[T], write func(T) int) error {
	for item := range items {
		done := write(item)
		if len(s.buf) < blockSize {
			continue
		}
		if err := s.flush(); err != nil {
			return err
		}
		if err := progress.Report(s.ctx, stage, done, total); err != nil {
			return err
		}
	}
	return nil
}

// betweenPlaces is a slash, since TeX misprints a bar.
const betweenPlaces = " / "

// label is valid until the next is asked for.
func (s *stream) label(state *diagram.State) []byte {
	s.scratch = s.names.AppendState(s.scratch[:0], state.State, betweenPlaces)
	return s.scratch
}

// harmless marks the bytes that no format escapes.
var harmless = func() (set [256]bool) {
	for c := byte(' '); c <= '~'; c++ {
		set[c] = !strings.ContainsRune(`"'\&<>`, rune(c))
	}
	return set
}()

// escaped writes escape(text), without calling it for the usual short and plain label.
func (s *stream) escaped(text []byte, escape func(string) string) {
	plain := len(text) < longestLine
	for _, c := range text {
		plain = plain && harmless[c]
	}
	if plain {
		s.buf = append(s.buf, text...)
	} else {
		s.text(escape(string(text)))
	}
}

// remembered returns describe with a memory, by load, cost and role: a few of
// those make up millions of crossings.
func remembered(describe func(*diagram.Crossing) string) func(*diagram.Crossing) string {
	const maxKnown = 1 << 14
	known := map[string]string{}
	var key []byte
	return func(c *diagram.Crossing) string {
		key = binary.AppendUvarint(append(key[:0], byte(c.Role)), uint64(c.Cost))
		for _, n := range c.Load {
			key = binary.AppendUvarint(key, uint64(n))
		}
		text, ok := known[string(key)]
		if !ok {
			if text = describe(c); len(known) < maxKnown {
				known[string(key)] = text
			}
		}
		return text
	}
}
