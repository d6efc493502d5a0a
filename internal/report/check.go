package report

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/table"
)

// checkFields is check's JSON. What is null is not known, or does not exist.
type checkFields struct {
	Legal    bool           `json:"legal"`
	Complete bool           `json:"complete"`
	Cost     *puzzle.Amount `json:"cost"`
	Optimum  *puzzle.Amount `json:"optimum"`
	Solvable *bool          `json:"solvable"`
	Step     int            `json:"step,omitempty"`
	Because  string         `json:"because,omitempty"`

	Where     string         `json:"where,omitempty"`
	Rule      int            `json:"rule,omitempty"`
	Remaining *puzzle.Amount `json:"remaining,omitempty"`
	Astray    int            `json:"astray,omitempty"`

	Least *puzzle.Amount `json:"least,omitempty"`
	Holds *bool          `json:"holds,omitempty"`
	Facts int64          `json:"facts,omitempty"`
}

// A ruling is what check says of a plan or a proof.
type ruling struct {
	yes      bool
	headline string
	details  []string // paragraphs
	fields   *checkFields
}

func (r ruling) Headline() (string, bool) { return r.headline, r.yes }

func (r ruling) WriteText(_ context.Context, w *bufio.Writer) error {
	for _, text := range r.details {
		page{w: w}.paragraph(text)
	}
	return nil
}

func (r ruling) WriteJSON(_ context.Context, w *bufio.Writer) error {
	return writeIndented(w, r.fields)
}

// Proof words the verdict on a proof.
func Proof(n *notation.Notation, v proof.Verdict) Answer {
	r := ruling{yes: v.Holds, fields: &checkFields{Legal: v.Holds, Holds: &v.Holds, Step: v.Step, Because: v.Because}}
	if !v.Holds {
		r.headline, r.details = "The proof does not hold.", []string{"The flaw: " + v.Because + "."}
		if v.Title != "" && v.Title != n.Puzzle().Title {
			r.details = append(r.details, fmt.Sprintf("It says that it is for %.200q. Give check the puzzle and the settings that solve had.", v.Title))
		}
		return r
	}
	claim, end := "there is no solution", "No goal is labelled."
	switch {
	case v.Solvable:
		claim = "the optimum is " + n.Quantity(v.Optimum)
		end = "The plan of " + Count(v.Steps, "crossing", "crossings") + " is legal, and costs the least label on a goal."
		r.fields.Complete, r.fields.Cost, r.fields.Optimum = true, &v.Optimum, &v.Optimum
	case v.Late:
		claim, end = "no plan keeps the deadline, since the least is "+n.Quantity(v.Optimum), "No goal is labelled within the deadline."
		r.fields.Least = &v.Optimum
	}
	facts := fmt.Sprintf("Checked %d facts, with no search. The start has distance 0. %s, each with the least distance that its neighbours allow. "+
		"From them, %s to listed states, and the rules refuse %s. %s", v.Facts(), Count(v.States, "listed state is safe", "listed states are safe"),
		Count(v.Legal, "legal crossing leads", "legal crossings lead"), choose(v.Refused > 0, Count(v.Refused, "other", "others"), "none"), end)
	if v.UnsafeStart != nil {
		facts = "Checked 1 fact, which is that the start is not allowed: " + n.Reason(v.UnsafeStart) + "."
	}
	r.headline, r.details = "The proof holds: "+claim+".", []string{facts}
	r.fields.Solvable, r.fields.Facts = &v.Solvable, v.Facts()
	return r
}

// A Mark is one answer's row in a pile. It has either fields or the reason why it has none.
type Mark struct {
	File string `json:"file"`
	*checkFields
	Unread string `json:"unread,omitempty"`

	verdict, why string
}

// NewMark marks a file by its grade, or by the error that kept it from having one.
func NewMark(n *notation.Notation, file string, graded *explain.Grade, err error) Mark {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		err = errors.New(strings.TrimSpace(fmt.Sprintf("line %d: %s %s", fault.Line, fault.Message, strings.Join(fault.Readings, "; or "))))
	}
	if err != nil {
		return Mark{File: file, Unread: err.Error(), verdict: "unread"}
	}
	g := grade{graded, n}
	return Mark{File: file, checkFields: g.fields(), verdict: g.verdict(), why: g.remark()}
}

// WriteMarks writes marks as "json", or in a format of a [table.Sheet].
func WriteMarks(w *bufio.Writer, format, title string, marks []Mark) error {
	if format == "json" {
		return writeIndented(w, marks)
	}
	rows := [][]string{{"file", "verdict", "cost", "step", "why"}}
	for _, m := range marks {
		rows = append(rows, m.row())
	}
	table.Sheet{Caption: title, Rows: rows}.Write(w, format)
	return nil
}

// row has the first bad step: one that is illegal, or else one that gives up the optimum.
func (m Mark) row() []string {
	if m.checkFields == nil {
		return []string{m.File, m.verdict, "", "", m.Unread}
	}
	step := cmp.Or(m.Step, m.Astray)
	return []string{m.File, m.verdict, m.Cost.String(), choose(step > 0, strconv.Itoa(step), ""), m.why}
}
