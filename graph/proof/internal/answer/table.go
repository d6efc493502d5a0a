package answer

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A table's row is read as a line in which each cell follows its column's
// prefix: under "Left bank", the cell "MC" is "left: MC".
type table struct {
	separator string
	prefixes  []string
	offsets   []int // of the columns, if spaces align them
	style     string
}

// Columns whose cells are not simply prefixed.
const (
	numberColumn = "\x01"
	fieldColumn  = "\x02" // one group's count or place
	memoryColumn = "\x03"
	boatColumn   = "boat: "
	cargoColumn  = "with "
	otherColumn  = " " // its numbers are no part of the plan
)

var unbracket = strings.NewReplacer("(", " ", ")", " ", "[", " ", "]", " ", "{", " ", "}", " ")

func cells(text, separator string) (texts []string, offsets []int) {
	switch separator {
	case "  ":
		for rest := strings.TrimSpace(text) + " "; len(rest) > 1 && len(texts) < reach; {
			cell, after, _ := strings.Cut(rest, "  ")
			texts, offsets = append(texts, strings.TrimSpace(cell)), append(offsets, len(strings.TrimRightFunc(text, unicode.IsSpace))+1-len(rest))
			rest = strings.TrimLeft(after, " ")
		}
	case ",", ";":
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.LazyQuotes = rune(separator[0]), true
		texts, _ = r.Read() // a line that is no record has no cells
	default:
		if inner, framed := strings.CutPrefix(strings.TrimSpace(text), "|"); framed {
			text = strings.TrimSuffix(inner, "|")
		}
		texts = strings.Split(strings.ReplaceAll(text, `\|`, "‖"), separator)
	}
	return texts, offsets
}

// tableLine takes a line if it is a table's heading or one of its rows.
func (s *scanner) tableLine(text string) bool {
	text = strings.ReplaceAll(text, "│", "|")
	framed := strings.HasPrefix(strings.TrimSpace(text), "|")
	if t := s.table; t != nil {
		if row := t.cells(text); (len(row) > 1 || framed) && len(row) <= len(t.prefixes) && (!s.next.gap || len(row) == len(t.prefixes) && t.offsets == nil) {
			s.row(row)
			return true
		}
	}
	s.table = nil
	for _, separator := range []string{"|", "\t", "  ", ",", ";"} {
		if s.table == nil && len(text) < 1<<14 && strings.Contains(strings.TrimSpace(text), separator) {
			s.table = s.header(text, separator, framed)
		}
	}
	s.next.gap = s.next.gap && s.table == nil
	return s.table != nil
}

// cells puts each cell of a row under its heading, even if some are missing.
func (t *table) cells(text string) []string {
	row, offsets := cells(text, t.separator)
	if offsets == nil || len(row) == len(t.prefixes) || len(row) < 2 {
		return row
	}
	aligned := make([]string, len(t.prefixes))
	for i, cell := range row {
		column, _ := slices.BinarySearch(t.offsets, uniseg.StringWidth(text[:offsets[i]])+3)
		aligned[max(0, column-1)] += " " + cell
	}
	return aligned
}

func (s *scanner) header(text, separator string, framed bool) *table {
	t := &table{separator: separator, style: "row " + strconv.Itoa(s.next.line)}
	texts, offsets := cells(strings.Split(text, "(* is the")[0], separator) // without solve's key
	var names tokens
	for i, cell := range texts {
		ts := s.words(cell)
		prefix := s.column(strings.TrimSpace(cell), ts, i)
		if ts.kinds()&(number|party|arrow) != 0 && !slices.Contains(s.p.Places, cell) && ts.count(place) < 2 || len(ts) > 9 || ts.count(name) > 1 && prefix == otherColumn {
			return nil
		}
		if t.prefixes = append(t.prefixes, prefix); offsets != nil {
			t.offsets = append(t.offsets, uniseg.StringWidth(text[:offsets[i]]))
		}
		names = append(names, pick(prefix == fieldColumn, ts, nil)...)
	}
	known := len(slices.DeleteFunc(slices.Clone(t.prefixes), func(p string) bool { return p == otherColumn }))
	listed := (separator == "," || separator == ";") && !slices.Contains(t.prefixes, numberColumn) && !slices.Contains(t.prefixes, "from ")
	if names != nil && s.orderOf(names) == nil || known < 2-one(framed) || !framed && (2*known <= len(texts) || listed) {
		return nil
	}
	for _, cell := range texts {
		s.withoutHeading(cell)
	}
	if names != nil {
		s.fieldOrder, s.settled = s.orderOf(names), true
	}
	return t
}

// column reads a heading.
func (s *scanner) column(text string, ts tokens, index int) string {
	k, side := ts.kinds(), ""
	for _, t := range ts {
		if _, ok := s.side(t.word); t.is(place) || ok && (len(ts) == 1 || k&scenery != 0) {
			side = t.text + " bank: "
		}
	}
	switch {
	case slices.Contains(s.p.Places, text):
		return s.n.PlaceName(slices.Index(s.p.Places, text)) + ": "
	case text == "Memory" && len(s.p.Memories) > 0:
		return memoryColumn
	case ts.count(name) == 1 && !s.byNumber, k == rower && s.rower != unsaid:
		return fieldColumn
	case k&(total|unit) != 0 || ts.says("time cost duration"):
		return pick(k&total != 0, "total ", "time ")
	case k == from, k == to:
		return text + " "
	case side != "" && ts.count(place) < 2 && (k&name == 0 || s.orderOf(ts) != nil):
		return side
	case index < 2 && (text == "#" || ts.says("step trip no n number")), index == 0 && (text == "" || ts.says("move crossing turn stage round")):
		return numberColumn
	case ts.says("cargo item items carries carrying takes") && s.rower != unsaid:
		return cargoColumn
	case k&vessel != 0 || ts.says("side"):
		return boatColumn
	}
	return pick(ts.says("move crossing action passengers passenger load who travel aboard operator state direction description notes count quantity"), "", otherColumn)
}

func (s *scanner) row(row []string) {
	number, hasFields := unsaid, slices.Contains(s.table.prefixes, fieldColumn)
	var pieces, fields []string
	for i, cell := range row {
		prefix, cell := s.table.prefixes[i], strings.TrimSpace(cell)
		blank := strings.Trim(cell, "-–—_* ") == ""
		isPlace := prefix == boatColumn && s.tokenize(cell).kinds()&^(padding|scenery) == place
		_, n, rest := s.cutLabel(pick(prefix == numberColumn, cell+".", ""))
		switch {
		case prefix == numberColumn && n != unsaid && len(rest) < 2:
			number = n
		case !blank && (prefix == fieldColumn || prefix == boatColumn && hasFields && !strings.Contains(cell, " ")):
			fields = append(fields, cell)
		case prefix == cargoColumn && blank && cell != "" && s.steps > 0:
			pieces = append(pieces, "nothing")
		case strings.HasSuffix(prefix, ": ") && (isPlace || prefix != boatColumn) && (cell != "" || number > 0):
			pieces = append(pieces, prefix+pick(strings.ContainsFunc(cell, unicode.IsLetter) || s.byNumber, unbracket.Replace(cell), cell))
		case blank, prefix == memoryColumn, prefix == otherColumn && strings.Trim(cell, "0123456789.") == "", number < 1 && s.steps == 0 && s.tokenize(cell).kinds()&^(nobody|alone) == 0:
		default:
			pieces = append(pieces, pick(prefix == numberColumn || prefix == boatColumn, "", prefix)+cell)
		}
	}
	if fields != nil {
		pieces = append(pieces, "("+strings.Join(fields, ", ")+")")
	}
	s.add(s.table.style, number, strings.Join(pieces, " | "))
	if at := slices.Index(s.table.prefixes, memoryColumn); at >= 0 && at < len(row) && s.passages != nil {
		p := &s.passages[len(s.passages)-1]
		p.events = append(p.events, event{what: remembered, text: strings.TrimSpace(row[at]), line: p.line})
	}
}

// withBanks tokenizes a line. If it shows the banks side by side, as do
// "MMC | MCC *" and "[wolf] [farmer, goat]", each gets its place's name.
func (s *scanner) withBanks(text string) tokens {
	if state, ok := s.n.ReadState(pick(strings.Count(text, "|") == len(s.p.Places)-1, text, "")); ok {
		return tokens{{kind: written, state: &state, end: len(text)}}
	}
	ts := s.tokenize(text)
	if ts.count(rightArrow) == 0 || ts.count(opening|bar) < 2 {
		return s.namedBanks(ts)
	}
	var chain tokens // of pictures, with arrows between
	for rest := ts; len(rest) > 0; {
		end := pick(rest.index(rightArrow) < 0, len(rest), rest.index(rightArrow))
		picture := s.namedBanks(rest[:end])
		if len(picture) == end {
			return s.namedBanks(ts)
		}
		chain, rest = append(chain, picture...), rest[min(end+1, len(rest)):]
	}
	return chain
}

func (s *scanner) namedBanks(ts tokens) tokens {
	paired, bracketed := ts.count(tuple) == len(s.p.Places), ts.count(opening|bar) >= len(s.p.Places)
	for _, parts := range []func(*token) bool{
		func(t *token) bool { return t.is(bar|colon) || t.word == "/" },
		func(t *token) bool { return t.is(dash) && t.space > 0 },
		func(t *token) bool { return t.is(opening|closing|bar|colon) && bracketed },
		func(t *token) bool { return t.space > 2 || t.word == "/" || t.is(colon) },
		func(t *token) bool { return t.is(tuple|comma|opening|closing) && paired },
	} {
		if banks := s.sideBySide(ts, parts); banks != nil {
			return banks
		}
	}
	return ts
}

// sideBySide looks among the pieces of a line for one list for each place.
// They must hold everyone, with or without those in a crossing beside them.
func (s *scanner) sideBySide(ts tokens, parts func(*token) bool) (line tokens) {
	var lists [][2]int
	var ashore, afloat tally
	for start, end := 0, 0; end <= len(ts) && len(ts) < reach*reach; end++ {
		if end == len(ts) || parts(&ts[end]) {
			if piece := ts[start:end]; s.isList(piece, ts.at(start-1), ts.at(end)) {
				lists = append(lists, [2]int{start, end})
			}
			start = end + one(ts.is(end, bar|colon|opening|closing|comma|filler|dash))
		}
	}
	if len(lists) > len(s.p.Places) { // a boat that is drawn apart is no bank
		lists = slices.DeleteFunc(lists, func(l [2]int) bool { return ts[l[0]:l[1]].kinds() == vessel })
	}
	if extra := len(lists) - len(s.p.Places); extra < 0 || extra > 1 || ts.count(place) > 1-one(ts.kinds()&(colon|vessel) == colon) {
		return nil
	}
	lists = lists[len(lists)-len(s.p.Places):] // one more is a load
	for i := range len(ts) + 1 {
		load, _ := s.members(ts.at(i))
		at := slices.IndexFunc(lists, func(l [2]int) bool { return l[0] <= i && i < max(l[1], l[0]+1) })
		if at >= 0 && i == lists[at][0] {
			mark := token{kind: bar, start: ts.at(min(i, len(ts)-1)).start, end: ts.at(min(i, len(ts)-1)).end, n: at}
			line = append(line, mark, mark, mark)
			line[len(line)-2].kind, line[len(line)-1].kind = place, stays
		}
		ashore, afloat = append(ashore, pick(at >= 0, load, nil)...), append(afloat, load...)
		line = append(line, ts[i:min(i+1, len(ts))]...)
	}
	whole := slices.Equal(s.count(ashore), s.everyone) || slices.Equal(s.count(afloat), s.everyone)
	return pick(whole || ts.count(bar) == 1 && s.count(ashore).Size() > max(2, s.p.Boat.Seats), line, nil)
}

// isList reports whether a piece only names some of the cast. An empty one needs a bar or brackets.
func (s *scanner) isList(piece tokens, before, after *token) bool {
	if k := piece.kinds(); k&(party|rower|number|tuple|nobody|alone|dash|vessel) != 0 {
		return k&^(party|rower|number|tuple|nobody|alone|dash|vessel|comma|and|padding) == pick(piece.is(0, opening) && piece.count(opening) == 1 && piece.is(len(piece)-1, closing), opening|closing, 0)
	}
	return (piece.kinds()&^padding == 0 || len(piece) == 2 && piece.is(0, opening, closing)) && (before.is(bar|dash) && !after.is(colon) || after.is(bar|dash) || before.word == "/" || after.word == "/" || before.is(opening) && after.is(closing))
}
