package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/flags"
	"rivercross/internal/report"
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
		setup: func(fs *flags.Set) action {
			fs.Files(&k.plans, "plan", "judge the plan in this file, or each in this folder; - is standard input; may be repeated")
			fs.File(&k.proof, "proof", "", "verify the proof in this file; - is standard input")
			fs.BoolVar(&k.json, "json", false, "write JSON")
			fs.Output(&k.out, pileFormats)
			k.templates.declare(fs)
			fs.Graph(&k.graph)
			return func(ctx context.Context, c *call) error {
				k.asRows = fs.Changed("format") || fs.Changed("output")
				return k.run(ctx, c)
			}
		},
	}
}

// checker holds the flags of check.
type checker struct {
	plans        []string
	proof        string
	json, asRows bool
	out          flags.Output
	templates    templates
	graph        graph.Options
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

// A ruling is what check says, in either form.
type ruling struct {
	yes      bool
	verdict  string // of a plan, in a word
	headline string
	details  []string
	fields   checkFields
}

func (k *checker) run(ctx context.Context, c *call) error {
	switch {
	case (k.plans == nil) == (k.proof == ""):
		return errors.New("check needs either --plan FILE or --proof FILE")
	case k.proof != "" && k.graph.Symmetry:
		return errors.New("a proof is of the unreduced puzzle, so --symmetry cannot go with --proof; leave it out")
	case k.asRows && (k.proof != "" || k.json):
		return errors.New("-T and -o are for a table of plans, so they cannot go with --proof or --json; for a table as JSON, use -T json")
	}
	p, err := k.templates.puzzle(c)
	if err == nil && k.proof == "" {
		err = k.checkTemplates(ctx, p)
	}
	if err != nil {
		return err
	}
	var r ruling
	switch {
	case k.proof != "":
		err = c.read(k.proof, func(name string, file io.Reader) (err error) {
			r, err = judgeProof(ctx, p, name, file)
			return err
		})
	case k.asRows || len(k.plans) > 1 || isFolder(k.plans[0]):
		return k.markPile(ctx, c, p)
	default:
		r, err = judgePlan(ctx, c, p, explain.NewGrader(p, k.graph), k.plans[0])
	}
	if err != nil {
		return err
	}
	if k.json {
		err = writeJSON(c.out, r.fields)
	} else {
		fmt.Fprintln(c.out, p.Title)
		c.headline(r.yes, r.headline)
		for _, paragraph := range r.details {
			c.out.WriteByte('\n')
			columns.Wrap(c.out, paragraph)
		}
	}
	if err == nil && !r.yes {
		return errAnswerIsNo
	}
	return err
}

// checkTemplates refuses a notation in which an answer could mean two things.
// Where the graph is too large, the reader refuses each such state instead.
func (k *checker) checkTemplates(ctx context.Context, p *puzzle.Puzzle) error {
	n := notation.New(p, notation.Options{})
	if err := n.Check(ctx, 0, nil); err != nil || !n.Templated() {
		return err
	}
	g, err := graph.Build(ctx, p, graph.Options{MaxStates: k.graph.MaxStates, MaxWork: k.graph.MaxWork})
	if err == nil {
		err = g.CheckNotation(ctx, n)
	}
	if _, tooLarge := errors.AsType[*puzzle.LimitError](err); tooLarge {
		return nil
	}
	return err
}

func judgePlan(ctx context.Context, c *call, p *puzzle.Puzzle, grader *explain.Grader, path string) (ruling, error) {
	var answer proof.Answer
	err := c.read(path, func(name string, file io.Reader) (err error) {
		answer, err = proof.ReadAnswer(p, name, file)
		return err
	})
	if err != nil {
		return ruling{}, err
	}
	grade := report.Grade{Notation: notation.New(p, notation.Options{})}
	if grade.Grade, err = grader.Grade(ctx, answer.Plan); err != nil {
		return ruling{}, err
	}
	fields := checkFields{Legal: grade.Fault == nil, Complete: grade.Complete, Cost: &grade.Cost, Because: grade.Because(), Astray: grade.Astray}
	if grade.Unsearched == nil {
		fields.Solvable = &grade.Solvable
	}
	if grade.Solvable {
		fields.Optimum = &grade.Optimum
	}
	if grade.Solvable && !grade.DeadEnd {
		fields.Remaining = &grade.Remaining
	}
	if fault := grade.Fault; fault != nil {
		fields.Step, fields.Where, fields.Rule = grade.Legal+1, report.PlaceKey(p, fault.Place), fault.Rule+1
	}
	return ruling{grade.Complete, grade.Verdict(), grade.Headline(), append(grade.Details(), grade.Reading(answer.PassedOver)), fields}, nil
}

func judgeProof(ctx context.Context, p *puzzle.Puzzle, name string, file io.Reader) (ruling, error) {
	v, err := proof.Check(ctx, p, name, file)
	if err != nil {
		return ruling{}, err
	}
	n := notation.New(p, notation.Options{})
	r := ruling{yes: v.Holds, fields: checkFields{Legal: v.Holds, Holds: &v.Holds, Step: v.Step, Because: v.Because}}
	if !v.Holds {
		r.headline, r.details = "The proof does not hold.", []string{"The flaw: " + v.Because + "."}
		if v.Title != "" && v.Title != p.Title {
			r.details = append(r.details, fmt.Sprintf("It says that it is for %.200q. Give check the puzzle and the settings that solve had.", v.Title))
		}
		return r, nil
	}
	r.headline, r.details = "The proof holds: there is no solution.", []string{factsChecked(n, v)}
	if v.Late {
		r.headline = "The proof holds: no plan keeps the deadline, since the least is " + n.Quantity(v.Optimum) + "."
		r.fields.Least = &v.Optimum
	}
	r.fields.Solvable, r.fields.Facts = &v.Solvable, v.Facts()
	if v.Solvable {
		r.headline = "The proof holds: the optimum is " + n.Quantity(v.Optimum) + "."
		r.fields.Complete, r.fields.Cost, r.fields.Optimum = true, &v.Optimum, &v.Optimum
	}
	return r, nil
}

func factsChecked(n *notation.Notation, v proof.Verdict) string {
	if v.UnsafeStart != nil {
		return "Checked 1 fact, which is that the start is not allowed: " + n.Reason(v.UnsafeStart) + "."
	}
	count := report.Count
	refused := "none"
	if v.Refused > 0 {
		refused = count(v.Refused, "other", "others")
	}
	end := "No goal is labelled."
	if v.Late {
		end = "No goal is labelled within the deadline."
	}
	if v.Solvable {
		end = fmt.Sprintf("The plan of %s is legal, and costs the least label on a goal.", count(v.Steps, "crossing", "crossings"))
	}
	return fmt.Sprintf("Checked %d facts, with no search. The start has distance 0. %s, each with the least distance that its neighbours allow. "+
		"From them, %s to listed states, and the rules refuse %s. %s",
		v.Facts(), count(v.States, "listed state is safe", "listed states are safe"),
		count(v.Legal, "legal crossing leads", "legal crossings lead"), refused, end)
}
