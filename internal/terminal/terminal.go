// Package terminal keeps results, messages and progress from garbling one
// another on a terminal, and keeps users' text from controlling it.
package terminal

import (
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"
)

// Is reports whether f is a terminal.
func Is(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Color is the escape sequence that starts a colour.
type Color string

// The colours, both bold.
const (
	Green Color = "\x1b[1;32m"
	Red   Color = "\x1b[1;31m"
)

// Write writes text in the colour, defused.
func (c Color) Write(w io.Writer, text string) {
	fmt.Fprint(w, c)
	fmt.Fprint(Defuse(w), text)
	fmt.Fprint(w, "\x1b[0m")
}

// HasColor reports whether text on f may have a Color.
func HasColor(f *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && Is(f) && enableEscapes(f)
}

// Defuse returns a writer of UTF-8 text that passes it on to w with a question
// mark for each control character but newline and tab, and for each character
// that breaks a line or forces a direction of writing.
func Defuse(w io.Writer) io.Writer { return &defuser{w: w} }

type defuser struct {
	w    io.Writer
	last uint16 // the two bytes before, since a character may be split between writes
}

func (d *defuser) Write(text []byte) (int, error) {
	safe, last, copied := text, d.last, false
	for i, b := range text {
		if b < ' ' || b >= 0x7f {
			if mark := defused(last, b); mark != b {
				if !copied {
					safe, copied = slices.Clone(text), true
				}
				safe[i] = mark
			}
		}
		last = last<<8 | uint16(b)
	}
	d.last = last
	return d.w.Write(safe)
}

// defused returns the byte to write for b, which follows last. A character's
// first bytes may have gone out already, so its mark is one that shares them.
func defused(last uint16, b byte) byte {
	switch {
	case b < ' ' && b != '\n' && b != '\t', b == 0x7f:
		return '?'
	case last&0xff == 0xc2 && 0x80 <= b && b < 0xa0: // U+0080 to U+009F
		return "¿"[1]
	case last == 0xe280 && 0xa8 <= b && b <= 0xae: // U+2028 to U+202E
		return "‽"[2]
	case last == 0xe281 && 0xa6 <= b && b <= 0xa9: // U+2066 to U+2069
		return "⁇"[2]
	}
	return b
}
