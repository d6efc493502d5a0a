package puzzle

import (
	"bytes"
	"strconv"
)

// Amount is an exact decimal, in millionths: a weight, a time or a distance.
type Amount int64

// One is the Amount 1, which is the cost of a crossing that has no time.
const One Amount = 1_000_000

// Append appends a in decimal, with no trailing zeros.
func (a Amount) Append(text []byte) []byte {
	if a < 0 {
		text, a = append(text, '-'), -a
	}
	text = strconv.AppendInt(text, int64(a/One), 10)
	if a%One == 0 {
		return text
	}
	point := len(text)
	text = strconv.AppendInt(text, int64(One+a%One), 10) // the leading 1 keeps the zeros
	text[point] = '.'
	return bytes.TrimRight(text, "0")
}

func (a Amount) String() string { return string(a.Append(nil)) }

// MarshalJSON writes a as a number.
func (a Amount) MarshalJSON() ([]byte, error) { return a.Append(nil), nil }
