package export

import (
	"context"
	"encoding/binary"
	"io"
	"iter"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/internal/model"
)

// A syntax is the punctuation of one format. In each, a graph is a list of nodes and then
// a list of edges, and an item of either list is its IDs and then its attributes.
type syntax struct {
	node, source, target string // before an item's IDs
	first, next, assign  string // before the name of its first attribute; before a later one; after either
	endNode, endEdge     string
	comma, between, end  string // between two items; between the lists; after them

	quote, roleQuote string // around a text, and around a role
	escape           func(string) string
	explicit         bool // what is false or unknown is written too

	// These write the attributes that each format has its own way.
	whereabouts func(*writer, puzzle.State)
	crossing    func(*writer, *model.Crossing)
}

// A writer gathers output and passes it on in blocks. After an error it passes on no more.
type writer struct {
	syntax
	ctx   context.Context
	out   io.Writer
	sel   *selection
	names *notation.Notation

	buf, scratch []byte
	err          error
	beforeItem   string
	beforeName   string

	// What is written again and again is spelled once.
	boats, roles []string          // the attribute for each
	counts       []string          // what goes before each number of a state
	known        map[string]string // for remember
}

func newWriter(ctx context.Context, out io.Writer, sel *selection, s syntax) *writer {
	names := notation.New(sel.Puzzle, notation.Options{})
	w := &writer{syntax: s, ctx: ctx, out: out, sel: sel, names: names, err: ctx.Err(), known: map[string]string{}}
	for _, place := range sel.Puzzle.Places {
		w.boats = append(w.boats, s.next+"boat"+s.assign+s.quote+s.escape(place)+s.quote)
	}
	for role := range model.Path + 1 {
		w.roles = append(w.roles, s.next+"role"+s.assign+s.roleQuote+role.String()+s.roleQuote)
	}
	return w
}

func (w *writer) raw(text string) { w.buf = append(w.buf, text...) }

func (w *writer) integer(prefix string, n int) {
	w.buf = strconv.AppendInt(append(w.buf, prefix...), int64(n), 10)
}

// nodes writes the first list. For each node, describe writes the attributes.
func (w *writer) nodes(states iter.Seq[*model.State], describe func(*model.State)) {
	for state := range states {
		w.raw(w.beforeItem)
		w.integer(w.node, state.ID)
		w.beforeName = w.first
		describe(state)
		if !w.endItem(w.endNode, "writing states", state.ID) {
			break
		}
	}
	w.raw(w.between)
	w.beforeItem = ""
}

// edges writes the second list.
func (w *writer) edges(crossings iter.Seq[*model.Crossing], describe func(*model.Crossing)) {
	for c := range crossings {
		w.raw(w.beforeItem)
		w.integer(w.source, c.Source)
		w.integer(w.target, c.Target)
		w.beforeName = w.first
		describe(c)
		if !w.endItem(w.endEdge, "writing crossings", c.Source) {
			break
		}
	}
}

// endItem reports whether all is well.
func (w *writer) endItem(end, stage string, id int) bool {
	const blockSize = 64 << 10
	w.raw(end)
	w.beforeItem = w.comma
	if len(w.buf) >= blockSize && w.flush() == nil {
		w.err = progress.Report(w.ctx, stage, min(id, w.sel.Safe), w.sel.Safe)
	}
	return w.err == nil
}

func (w *writer) flush() error {
	if w.err == nil {
		_, w.err = w.out.Write(w.buf)
	}
	w.buf = w.buf[:0]
	return w.err
}

func (w *writer) finish() error {
	w.raw(w.end)
	return w.flush()
}

// name begins an attribute.
func (w *writer) name(name string) {
	w.buf = append(append(append(w.buf, w.beforeName...), name...), w.assign...)
	w.beforeName = w.next
}

func (w *writer) literal(name, value string) {
	w.name(name)
	w.raw(value)
}

func (w *writer) number(name string, n int) { w.literal(name, strconv.Itoa(n)) }

func (w *writer) amount(name string, a puzzle.Amount, known bool) {
	if known {
		w.name(name)
		w.buf = a.Append(w.buf)
	} else if w.explicit {
		w.literal(name, "null")
	}
}

func (w *writer) flag(name string, value bool) {
	if value || w.explicit {
		w.literal(name, strconv.FormatBool(value))
	}
}

func (w *writer) text(name, text string) { w.bytes(name, []byte(text)) }

// harmless marks the bytes that no format escapes.
var harmless = func() (set [256]bool) {
	for c := byte(' '); c <= '~'; c++ {
		set[c] = !strings.ContainsRune(`"'\&<>`, rune(c))
	}
	return set
}()

// bytes writes a text attribute, and allocates nothing for the usual short and plain label.
func (w *writer) bytes(name string, text []byte) {
	plain := len(text) < longestLine
	for _, c := range text {
		plain = plain && harmless[c]
	}
	if !plain {
		text = []byte(w.escape(string(text)))
	}
	w.name(name)
	w.buf = append(append(append(w.buf, w.quote...), text...), w.quote...)
}

// remember writes a crossing's attributes, and keeps the text for the next with the same
// load, cost and role: a few of those make up millions of crossings.
func (w *writer) remember(c *model.Crossing) {
	const maxKnown = 1 << 14
	w.scratch = binary.AppendUvarint(append(w.scratch[:0], byte(c.Role)), uint64(c.Cost))
	for _, n := range c.Load {
		w.scratch = binary.AppendUvarint(w.scratch, uint64(n))
	}
	if text, known := w.known[string(w.scratch)]; known {
		w.raw(text)
		w.beforeName = w.next
		return
	}
	start := len(w.buf)
	if w.crossing(w, c); len(w.known) < maxKnown {
		w.known[string(w.scratch)] = string(w.buf[start:])
	}
}
