package prose

import (
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

var movesStart = lazy(`^moves["'*]*\s*[=:]\s*\[`)

// moveLists finds each `moves = [...]`, whatever stands around it.
func moveLists(all line) []line {
	var lists []line
	for rest, start := all, 0; ; {
		found := strings.Index(rest.text[start:], "moves")
		if found < 0 || len(lists) > maxBlocks {
			return lists
		}
		found += start
		head := movesStart().FindString(rest.text[found:min(len(rest.text), found+100)])
		before := rest.text[max(0, found-200):found]
		if head == "" || strings.Contains(before[strings.LastIndexByte(before, '\n')+1:], "#") {
			start = found + len("moves")
			continue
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
	for _, l := range lines[slices.IndexFunc(lines, isSolveHeader)+1:] {
		if isSolveHeader(l) {
			return nil, at(line{number: l.number}, &mistake{"a second plan starts here", "keep just one plan in the file"})
		}
		digits := leadingDigits(l.text)
		if rest, numbered := strings.CutPrefix(l.text[digits:], ". "); numbered && digits > 0 {
			crossing, _, _ := strings.Cut(strings.TrimSpace(rest), columnGap)
			rows = append(rows, line{l.number, crossing})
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
	loadColumn  = lazy(`(?i)^(crossing|move|action|load|passengers?|who|in (the )?boat|boat load|aboard|people)\b`)
	routeColumn = lazy(`(?i)^(direction|from|to)$`)
)

// markdownRows turns a Markdown table into numbered lines, from the columns
// whose headings speak of the load and its direction. Other lines stay.
func markdownRows(lines []line) ([]line, error) {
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
	var rows []line
	for _, l := range lines[top+2:] {
		if !isRow(l) {
			rows = append(rows, l)
			continue
		}
		row, text := cells(l), ""
		for _, c := range columns {
			if c < len(row) && len(words(row[c])) > 0 {
				if heading := strings.ToLower(headings[c]); heading == "from" || heading == "to" {
					text += " " + heading
				}
				text += " " + row[c]
			}
		}
		if len(rows) > 0 || text != "" && row[0] != "0" && !strings.HasPrefix(strings.ToLower(text), " start") {
			rows = append(rows, line{l.number, "•" + text})
		}
	}
	return rows, nil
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
