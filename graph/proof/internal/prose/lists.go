package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

var movesStart = lazy(`^moves["'*]*\s*[=:]\s*\[`)

// moveLists finds each `moves = [...]`, and the text before the first and after the last.
func moveLists(all line) (before line, lists []line, after line) {
	for rest, start := all, 0; ; {
		found := strings.Index(rest.text[start:], "moves")
		if found < 0 || len(lists) > maxBlocks {
			return before, lists, rest
		}
		found += start
		head := movesStart().FindString(rest.text[found:min(len(rest.text), found+100)])
		lead := rest.text[max(0, found-200):found]
		if head == "" || strings.Contains(lead[strings.LastIndexByte(lead, '\n')+1:], "#") {
			start = found + len("moves")
			continue
		}
		if lists == nil {
			before = line{all.number, all.text[:found]}
		}
		list := rest.from(found + len(head) - 1)
		end := listEnd(list.text)
		if end < 0 {
			end = len(list.text)
		}
		lists = append(lists, line{list.number, list.text[:end]})
		rest, start = list.from(end), 0
	}
}

// listEnd finds the end of the bracketed list that text starts with, or -1.
func listEnd(text string) int {
	depth, comment := 0, false
	for i := range len(text) {
		if comment = text[i] == '#' || comment && text[i] != '\n'; comment {
			continue
		}
		if depth += bracketStep(text[i : i+1]); depth == 0 {
			return i + 1
		}
	}
	return -1
}

// bracketed reports whether text is one list in square brackets.
func bracketed(text string) bool {
	return strings.HasPrefix(text, "[") && listEnd(text) == len(strings.TrimRight(text, ".; "))
}

// list reads [["A_2","a_2"],["A_2"]] or ["MC", "M"].
func (r *reader) list(l line) (puzzle.Plan, error) {
	if jsonStart().MatchString(l.text[:min(len(l.text), 1000)]) {
		return r.block(l)
	}
	end := listEnd(l.text)
	if end < 0 {
		return nil, at(l, &mistake{"the list is not closed", "end it with ]"})
	}
	lines := withoutComments(line{l.number, l.text[1 : end-1]}.split())
	if plan, isList, err := r.stateList(lines); isList {
		return plan, err
	}
	inside := joined(lines)
	return r.everyWay([]line{inside}, func(r *reader, _ []line) ([]move, error) {
		return r.commaParts(inside, splitOutside(inside.text, ','))
	})
}

var (
	solveHeader = lazy(`^#\s+Crossing\s\s`)
	columnGap   = "  "
)

func isSolveHeader(l line) bool { return l.text[0] == '#' && solveHeader().MatchString(l.text) }

// solveOutput reads the table that solve prints: its numbered rows, each up to
// the gap that ends the crossing.
func (r *reader) solveOutput(lines []line) (puzzle.Plan, error) {
	var rows []line
	header := slices.IndexFunc(lines, isSolveHeader)
	for i, l := range lines {
		if i > header && isSolveHeader(l) || i < header && l.text != r.p.Title && r.item(l).label > 0 {
			return nil, at(line{number: l.number}, &mistake{"a second plan starts here", "keep just one plan in the file"})
		}
	}
	for _, l := range lines[header+1:] {
		digits := leadingDigits(l.text)
		if rest, numbered := strings.CutPrefix(l.text[digits:], ". "); numbered && digits > 0 && (l.text[:digits] != "1" || rows == nil) {
			crossing, _, _ := strings.Cut(strings.TrimSpace(rest), columnGap)
			rows = append(rows, line{l.number, crossing})
		} else if len(rows) > 0 && l.text[0] != '#' && (r.charge(l.text) != nil || !r.idle(words(l.text))) {
			return nil, at(line{number: l.number}, mayChange(words(excerpt(l.text))))
		}
	}
	return r.everyWay(rows, (*reader).rows)
}

func (r *reader) rows(rows []line) ([]move, error) {
	moves := make([]move, len(rows))
	for i, row := range rows {
		var err error
		if moves[i], err = r.move(row); err != nil {
			return nil, err
		}
	}
	return moves, nil
}

var (
	loadColumn  = lazy(`(?i)^(crossing|move|action|load|passengers?|who|in (the )?boat|boat load|aboard|people|items?|cargo)\b|^boat$`)
	costColumn  = lazy(`(?i)\b(time|cost|total|elapsed|minutes)\b`)
	routeColumn = lazy(`(?i)^(direction|from|to)$`)
)

// cellMark starts a line that is made of a cell, and so cannot be a crossing.
const cellMark = "| "

// markdownRows turns each row of a Markdown table into a numbered line, from
// the columns for the load and its direction, and a remark for each other cell.
func (r *reader) markdownRows(lines []line) ([]line, error) {
	isRow := func(l line) bool { return l.text[0] == '|' }
	top := slices.IndexFunc(lines, isRow)
	if top < 0 || top+2 >= len(lines) || strings.Trim(lines[top+1].text, "|-: ") != "" {
		return lines, nil
	}
	headings := cells(lines[top])
	columns := crossingColumns(headings, cells(lines[top+2]))
	if len(columns) == 0 {
		return nil, at(lines[top], &mistake{"no column is headed as the load", `head one "Crossing" or "Passengers"`})
	}
	rows := slices.Clone(lines[:top])
	for i, l := range lines[top+2:] {
		if !isRow(l) {
			rows = append(rows, l)
			continue
		}
		if strings.Trim(l.text, "|-: ") == "" {
			continue
		}
		row := cells(l)
		if len(row) > len(headings) {
			return nil, at(l, &mistake{"there are more cells than headings", "give each column a heading"})
		}
		if text := crossingText(headings, row, columns); i > 0 || !r.idle(words(text)) {
			rows = append(rows, line{l.number, strconv.Itoa(i+1) + ". " + cmp.Or(text, "nobody")})
		}
		for c, cell := range row {
			if slices.Contains(columns, c) || !r.isRemark(c, headings[c], cell) {
				continue
			}
			rows = append(rows, line{l.number, cellMark + headings[c] + ": " + cell})
			if err := r.charge(headings[c]); err != nil {
				return nil, err
			}
		}
	}
	return rows, nil
}

// isRemark reports whether a cell says more than the row's number or its cost.
func (r *reader) isRemark(column int, heading, cell string) bool {
	numbers := (column == 0 || isAmong(heading, "step", "#")) && r.item(line{text: cell + "."}).text == ""
	costs := leadingDigits(cell) > 0 && costColumn().MatchString(heading)
	return !numbers && !costs && strings.Trim(cell, "-–— ") != ""
}

func crossingText(headings, row []string, columns []int) string {
	var parts []string
	for _, c := range columns {
		if c < len(row) && len(words(row[c])) > 0 {
			if isAmong(headings[c], "from", "to") {
				parts = append(parts, headings[c])
			}
			parts = append(parts, row[c])
		}
	}
	return strings.Join(parts, " ")
}

func cells(row line) []string {
	list := strings.Split(strings.Trim(row.text, "|"), "|")
	for i := range list {
		list[i] = strings.Trim(list[i], " *_")
	}
	return list
}

// crossingColumns picks the load's columns, then the direction's. A first
// column of numbers counts the rows, whatever its heading.
func crossingColumns(headings, firstRow []string) []int {
	var loads, routes []int
	for c, heading := range headings {
		switch {
		case c == 0 && isDigits(firstRow[0]):
		case loadColumn().MatchString(heading):
			loads = append(loads, c)
		case routeColumn().MatchString(heading):
			routes = append(routes, c)
		}
	}
	if loads == nil {
		return nil
	}
	return append(loads, routes...)
}
