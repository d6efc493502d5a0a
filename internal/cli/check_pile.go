package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/report"
	"rivercross/internal/table"
	"rivercross/internal/words"
)

var pileFormats = []flags.Format{
	{Name: "text", Extensions: []string{".txt"}},
	{Name: "csv", Extensions: []string{".csv"}},
	{Name: "markdown", Extensions: []string{".md", ".markdown"}},
	{Name: "json", Extensions: []string{".json"}},
}

// A mark is one answer's row. It has either fields or the reason why it has none.
type mark struct {
	File string `json:"file"`
	*checkFields
	Unread string `json:"unread,omitempty"`

	verdict string
}

// planFiles lists the answers in order of name. A folder stands for the files
// in it, but for hidden ones.
func planFiles(paths []string) (files []string, err error) {
	for _, path := range paths {
		if !isFolder(path) {
			files = append(files, path)
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
		}
		for _, entry := range entries {
			file := filepath.Join(path, entry.Name())
			if info, err := os.Stat(file); !strings.HasPrefix(entry.Name(), ".") && (err != nil || info.Mode().IsRegular()) {
				files = append(files, file)
			}
		}
	}
	if files == nil {
		return nil, fmt.Errorf("there are no files in %s", words.English.Or(paths...))
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// markPile grades every answer with one search, and writes a row for each.
func (k *checker) markPile(ctx context.Context, c *call, p *puzzle.Puzzle) error {
	format, err := k.out.Resolve()
	if err != nil {
		return err
	}
	files, err := planFiles(k.plans)
	if err != nil {
		return err
	}
	marks, grader := make([]mark, len(files)), explain.NewGrader(p, k.graph)
	for i, file := range files {
		marks[i] = markFile(ctx, c, p, grader, file)
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	dest, err := c.destination(k.out.Path, format)
	if err != nil {
		return err
	}
	if k.json {
		format.Name = "json"
	}
	if err := dest.write(func(w io.Writer) error { return writeMarks(w, format.Name, p.Title, marks) }); err != nil {
		return err
	}
	return worst(marks)
}

func markFile(ctx context.Context, c *call, p *puzzle.Puzzle, grader *explain.Grader, file string) mark {
	r, err := judgePlan(ctx, c, p, grader, file)
	if faults, ok := errors.AsType[puzzle.Errors](err); ok {
		err = fmt.Errorf("line %d: %s", faults[0].Line, inOneLine(faults[0].Message))
	}
	if err != nil {
		return mark{File: file, Unread: err.Error(), verdict: "unread"}
	}
	return mark{File: file, checkFields: &r.fields, verdict: r.verdict}
}

// inOneLine fits a message in a cell. Any lines after its first are the ways to read an answer.
func inOneLine(message string) string {
	first, readings, _ := strings.Cut(message, "\n")
	return strings.Join(strings.Fields(first+" "+strings.ReplaceAll(readings, "\n", "; or ")), " ")
}

func worst(marks []mark) error {
	if unread := len(slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.Unread == "" })); unread > 0 {
		return fmt.Errorf("%d of %s could not be read; check one alone for a hint", unread, report.Count(len(marks), "answer", "answers"))
	}
	if slices.ContainsFunc(marks, func(m mark) bool { return !m.Complete }) {
		return errAnswerIsNo
	}
	return nil
}

func writeMarks(w io.Writer, format, title string, marks []mark) error {
	if format == "json" {
		return writeJSON(w, marks)
	}
	rows := [][]string{{"file", "verdict", "cost", "step", "why"}}
	for _, m := range marks {
		rows = append(rows, m.row())
	}
	out := bufio.NewWriter(w)
	return errors.Join(table.WriteRows(out, format, title, rows), out.Flush())
}

// row has the first bad step: one that is illegal, or else one that gives up the optimum.
func (m mark) row() []string {
	if m.checkFields == nil {
		return []string{m.File, m.verdict, "", "", m.Unread}
	}
	step, why := "", m.Because
	switch {
	case m.Step > 0:
		step = strconv.Itoa(m.Step)
	case m.Astray > 0:
		step, why = strconv.Itoa(m.Astray), fmt.Sprintf("this step gives up the optimum of %v", m.Optimum)
	case !m.Complete && m.Remaining != nil:
		why = fmt.Sprintf("it stops %v short of the goal", m.Remaining)
	}
	return []string{m.File, m.verdict, m.Cost.String(), step, why}
}
