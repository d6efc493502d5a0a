package puzzle

import (
	"bytes"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"rivercross/graph/internal/formula"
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

// UnmarshalJSON reads a number, exactly. It leaves a as it is for null.
func (a *Amount) UnmarshalJSON(text []byte) (err error) {
	if string(text) != "null" {
		*a, err = ParseAmount(string(text))
	}
	return err
}

// ParseAmount reads a decimal number with up to six places.
func ParseAmount(text string) (Amount, error) {
	text = strings.TrimSpace(text)
	if whole, err := strconv.ParseInt(text, 10, 32); err == nil {
		return Amount(whole) * One, nil
	}
	value, ok := formula.ParseNumber(text)
	if !ok {
		return 0, fmt.Errorf("%s is not a number", quote(text))
	}
	return amountOf(value)
}

func amountOf(value *big.Rat) (Amount, error) {
	millionths, rest := big.NewInt(int64(One)), new(big.Int)
	millionths.QuoRem(millionths.Mul(millionths, value.Num()), value.Denom(), rest)
	switch {
	case rest.Sign() != 0:
		return 0, fmt.Errorf("%s has more than six decimal places", decimal(value))
	case !millionths.IsInt64():
		return 0, numberTooLarge()
	}
	return Amount(millionths.Int64()), nil
}

func numberTooLarge() error {
	return &LimitError{What: "for a number", Limit: maxAmount, WayOut: "use a smaller one"}
}

func (a Amount) rat() *big.Rat { return big.NewRat(int64(a), int64(One)) }

func ratOf(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }

// decimal writes value exactly: as a fraction if its decimals never end.
func decimal(value *big.Rat) string {
	if places, exact := value.FloatPrec(); exact {
		return value.FloatString(places)
	}
	return value.RatString()
}

// ParseList reads numbers and ranges with commas between them: "1,2,5", "1..20"
// or "1..3,10". A range counts up in ones.
func ParseList(text string) ([]Amount, error) {
	var list []Amount
	for _, item := range listItems(text) {
		from, to, isRange := strings.Cut(item, "..")
		if !isRange {
			to = from
		}
		first, err := ParseAmount(from)
		if err != nil {
			return nil, err
		}
		last, err := ParseAmount(to)
		if err != nil {
			return nil, err
		}
		if list, err = appendRange(list, first, last); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// listItems splits a list as typed in a setting, with or without brackets.
func listItems(text string) []string {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = text[1 : len(text)-1]
	}
	return mapped(strings.Split(text, ","), strings.TrimSpace)
}

func appendRange(list []Amount, first, last Amount) ([]Amount, error) {
	switch {
	case first < -maxAmount*One || last > maxAmount*One:
		return nil, numberTooLarge()
	case first > last:
		return nil, fmt.Errorf("the range %v..%v runs backward", first, last)
	case int64((last-first)/One) >= int64(maxListLength-len(list)):
		return nil, &LimitError{What: "items in a list", Limit: maxListLength, WayOut: "use a shorter one"}
	}
	for a := first; a <= last; a += One {
		list = append(list, a)
	}
	return list, nil
}
