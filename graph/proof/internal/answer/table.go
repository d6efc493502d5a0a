package answer

import (
	"slices"
	"strings"
)

// A table's row is read as a line in which each cell follows its column's
// prefix: under "Left bank", the cell "MC" is "left bank: MC".
type table struct {
	separator string
	prefixes  []string
	known     bool // most of its headings are
}

const (
	cargoColumn = "with "
	otherColumn = " " // its numbers are no part of the plan
)

var (
	wideGap = lazy(`\s\s+`)
	columns = lazy(`[^\s|]\s*\|\s*[^\s|]|\S(?:\s\s|\t)\s*\S|^\w+(?:[,;]\w+){2,}`)
)

func cells(line, separator string) []string {
	if line = strings.TrimSpace(line); separator == "  " {
		return wideGap().Split(line, reach)
	}
	return strings.SplitN(strings.Trim(line, "|"), separator, reach)
}

// isHeader reports whether a line has columns and no values. It may name the cast only beside other headings.
func (l *lexicon) isHeader(line string) bool {
	ts := l.words(line)
	k := ts.kinds()
	namesColumns := l.orderOf(ts) != nil && k&(verb|colon) == 0 && (k&(stepWord|unknown) != 0 || ts.says("boat"))
	return columns().MatchString(line) && k&(number|party|arrow) == 0 && (k&name == 0 || namesColumns)
}

// tableFrom reads a line of headings.
func (l *lexicon) tableFrom(line string) *table {
	t := &table{separator: "|"}
	for _, separator := range []string{",", ";", "  ", "\t", "|"} {
		if strings.Contains(strings.TrimSpace(line), separator) {
			t.separator = separator
		}
	}
	others := 0
	for i, cell := range cells(line, t.separator) {
		t.prefixes = append(t.prefixes, l.prefix(l.words(cell)))
		others += one(t.prefixes[i] == otherColumn)
	}
	t.known = 2*others <= len(t.prefixes)
	return t
}

func (l *lexicon) prefix(heading tokens) string {
	k, who := heading.kinds(), heading.index(name|rower)
	side := slices.IndexFunc(heading, func(t token) bool {
		_, isSide := l.side(t.word)
		return t.is(place) || isSide && k&scenery != 0
	})
	switch {
	case heading.count(name) == 1 && !l.byNumber && side >= 0:
		return heading[who].text + " " + heading[side].text + ": "
	case heading.count(name) == 1 && !l.byNumber, k == rower && l.rower != unsaid:
		return heading[who].text + ": "
	case k&total != 0:
		return "total "
	case k&unit != 0 || heading.says("time cost duration"):
		return "time "
	case k == from, k == to:
		return heading[0].word + " "
	case side >= 0 && heading.count(place) < 2 && k&(at|vessel) == 0:
		return heading[side].text + " bank: "
	case heading.says("cargo item items carries carrying takes") && l.rower != unsaid:
		return cargoColumn
	case k&vessel != 0:
		return "boat: "
	case k&(stepWord|motion|party) != 0, k == 0, heading.says("no n action passengers passenger load who aboard state count quantity"):
		return ""
	}
	return otherColumn
}

// row writes a line with its prefixes, if it has a cell for each.
func (t *table) row(line string, isStart bool) string {
	row := cells(line, t.separator)
	if len(row) != len(t.prefixes) || !t.known {
		return line
	}
	var text strings.Builder
	for i, cell := range row {
		prefix, cell, end := t.prefixes[i], strings.Trim(cell, ` "`), " | "
		if t.separator == "," { // a list in a cell
			cell = strings.ReplaceAll(cell, ";", " + ")
		}
		blank, labels := strings.Trim(cell, "-–—_* ") == "", strings.HasSuffix(prefix, ": ") && prefix != "boat: "
		switch {
		case cell == "", blank && (isStart || prefix != cargoColumn) && !labels, prefix == otherColumn && i > 0 && strings.Trim(cell, "0123456789.") == "":
			continue
		case blank && prefix == cargoColumn:
			prefix, cell = "", "nothing"
		case labels && !strings.HasSuffix(prefix, "bank: "): // the counts of a row are one list
			end = ", "
		}
		text.WriteString(prefix + cell + end)
	}
	return text.String()
}
