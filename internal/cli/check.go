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
	"strings"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/report"
	"rivercross/internal/words"
)

func checkCommand() command {
	var k checker
	return command{
		name:    "check",
		summary: "Judge a plan, or verify a proof",
		about: `With --plan, names the first illegal crossing, or says how far the plan is from
the goal, or how it compares with the optimum. A plan may be a list, a table, a
sequence of states or plain English. Several plans, or a folder of them, give a
row each. With --proof, verifies what solve --proof wrote, without searching.
Exits with status 1 if a plan is illegal or unfinished, or if the proof does not
hold, and with 2 if a plan is unclear.`,
		operands: operands{synopsis: puzzleSynopsis, read: k.readOperands, complete: offerPuzzleOperand},
		examples: []example{
			{"check missionaries --plan answer.txt", "mark a student's answer"},
			{"check missionaries --plan answers/ -o marks.csv", "mark a whole class"},
			{"check actors-agents n=5 boat=3 --plan - --json", "score an answer from standard input"},
			{"check missionaries n=4 --proof proof.json", "verify that there is no solution"},
		},
		flags: func(fs *flags.Set) {
			fs.Var(flags.Files(&k.plans), "plan", "judge the plan in this file, or each in this folder; - is standard input; may be repeated")
			fs.Var(flags.File(&k.proof), "proof", "verify the proof in this file; - is standard input")
			fs.AddJSON()
			fs.AddOutput("text", "csv", "markdown", "json")
			fs.AddNotation()
			fs.AddGraph()
		},
		run: k.run,
	}
}

// checker holds the flags that only check has.
type checker struct {
	plans []string
	proof string
}

// readOperands takes a file after the puzzle for one more plan, since that is
// what a shell makes of --plan *.txt.
func (k *checker) readOperands(c *call, words []string) error {
	for _, word := range words {
		if c.puzzleName != "" && k.plans != nil && (isFile(word) || isFolder(word)) {
			k.plans = append(k.plans, word)
		} else if err := c.readOperands([]string{word}); err != nil {
			return err
		}
	}
	return nil
}

func (k *checker) run(ctx context.Context, c *call) error {
	asRows := c.flags.Changed("format") || c.flags.Changed("output")
	switch {
	case (k.plans == nil) == (k.proof == ""):
		return errors.New("check needs either --plan FILE or --proof FILE")
	case k.proof != "" && c.flags.Graph.Symmetry:
		return errors.New("a proof is of the unreduced puzzle, so --symmetry cannot go with --proof; leave it out")
	case asRows && (k.proof != "" || c.flags.JSON):
		return errors.New("-T and -o are for a table of plans, so they cannot go with --proof or --json; for a table as JSON, use -T json")
	}
	p, err := c.puzzle()
	if err != nil {
		return err
	}
	n := notation.New(p, notation.Options{})
	if k.proof != "" {
		verdict, err := read(c, k.proof, func(name string, r io.Reader) (proof.Verdict, error) { return proof.Check(ctx, p, name, r) })
		if err != nil {
			return err
		}
		return exitBy(verdict.Holds, c.print(ctx, p, report.Proof(n, verdict)))
	}
	if err := checkTemplates(ctx, n, c.flags.Graph); err != nil {
		return err
	}
	m := marker{c, n, explain.NewGrader(p, c.flags.Graph)}
	if asRows || len(k.plans) > 1 || isFolder(k.plans[0]) {
		return m.markPile(ctx, k.plans)
	}
	grade, passedOver, err := m.grade(ctx, k.plans[0])
	if err != nil {
		return err
	}
	return exitBy(grade.Complete, c.print(ctx, p, report.Grade(n, grade, passedOver)))
}

// checkTemplates refuses a notation in which an answer could mean two things.
// Where the graph is too large, the reader refuses each such state instead.
func checkTemplates(ctx context.Context, n *notation.Notation, limits graph.Options) error {
	if err := n.Check(ctx, 0, nil); err != nil || !n.Templated() {
		return err
	}
	limits.Symmetry = false
	g, err := graph.Build(ctx, n.Puzzle(), limits)
	if err == nil {
		err = g.CheckNotation(ctx, n)
	}
	if _, tooLarge := errors.AsType[*puzzle.LimitError](err); tooLarge {
		return nil
	}
	return err
}

// A marker grades any number of answers with one search.
type marker struct {
	*call
	n      *notation.Notation
	grader *explain.Grader
}

// grade also counts the lines of the file that are no part of its plan.
func (m marker) grade(ctx context.Context, path string) (grade *explain.Grade, passedOver int, err error) {
	answer, err := read(m.call, path, func(name string, r io.Reader) (proof.Answer, error) { return proof.ReadAnswer(m.n.Puzzle(), name, r) })
	if err == nil {
		grade, err = m.grader.Grade(ctx, answer.Plan)
	}
	return grade, answer.PassedOver, err
}

// markPile writes a row for each answer.
func (m marker) markPile(ctx context.Context, paths []string) error {
	files, err := planFiles(paths)
	if err != nil {
		return err
	}
	var marks []report.Mark
	unread, complete := 0, true
	for _, file := range files {
		grade, _, err := m.grade(ctx, file)
		if err != nil {
			unread++
		}
		marks, complete = append(marks, report.NewMark(m.n, file, grade, err)), complete && err == nil && grade.Complete
	}
	if m.flags.JSON {
		m.flags.Format = "json"
	}
	if err = m.checkOutput(); err == nil {
		err = m.write(func(w *bufio.Writer) error { return report.WriteMarks(w, m.flags.Format, m.n.Puzzle().Title, marks) })
	}
	if err == nil && unread > 0 {
		return fmt.Errorf("%d of %s could not be read; check one alone for a hint", unread, report.Count(len(marks), "answer", "answers"))
	}
	return exitBy(complete, err)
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
			return nil, readError(path, err)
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
