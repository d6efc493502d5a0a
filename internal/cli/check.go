package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/columns"
	"rivercross/internal/flags"
	"rivercross/internal/report"
)

func checkCommand() command {
	return command{
		name:    "check",
		summary: "Judge a plan, or verify a proof",
		about: `With --plan, names the first illegal crossing, or says how far the plan is from
the goal, or how it compares with the optimum. A plan is a crossing a line, in
symbols (MC) or words (2 cannibals); or what solve prints; or moves = [[...]];
or a list of states. With --proof, verifies what solve --proof wrote, without
searching. Exits with status 1 if the plan is illegal or unfinished, or if the
proof does not hold.`,
		operands: puzzleOperands,
		examples: []example{
			{"check missionaries --plan answer.txt", "mark a student's answer"},
			{"check actors-agents n=5 boat=3 --plan - --json", "score an answer from standard input"},
			{"check missionaries n=4 --proof proof.json", "verify that there is no solution"},
		},
		setup: func(fs *flags.Set) action {
			var k checker
			fs.File(&k.plan, "plan", "", "judge the plan in this file; - is standard input")
			fs.File(&k.proof, "proof", "", "verify the proof in this file; - is standard input")
			fs.BoolVar(&k.json, "json", false, "write JSON")
			fs.Graph(&k.graph)
			return k.run
		},
	}
}

// checker holds the flags of check.
type checker struct {
	plan, proof string
	json        bool
	graph       graph.Options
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

	Holds *bool `json:"holds,omitempty"`
	Facts int64 `json:"facts,omitempty"`
}

// A ruling is what check says, in either form.
type ruling struct {
	yes      bool
	headline string
	details  []string
	fields   checkFields
}

func (k *checker) run(ctx context.Context, c *call) error {
	switch {
	case (k.plan == "") == (k.proof == ""):
		return errors.New("check needs either --plan FILE or --proof FILE")
	case k.proof != "" && k.graph.Symmetry:
		return errors.New("a proof is of the unreduced puzzle, so --symmetry cannot go with --proof; leave it out")
	}
	p, err := c.puzzle()
	if err != nil {
		return err
	}
	file, name, err := c.open(cmp.Or(k.plan, k.proof))
	if err != nil {
		return err
	}
	defer file.Close()
	judge := k.judgePlan
	if k.proof != "" {
		judge = judgeProof
	}
	r, err := judge(ctx, p, name, file)
	if err != nil {
		return err
	}
	if k.json {
		err = c.writeJSON(r.fields)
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

func (k *checker) judgePlan(ctx context.Context, p *puzzle.Puzzle, name string, file io.Reader) (ruling, error) {
	plan, err := proof.ReadPlan(p, name, file)
	if err != nil {
		return ruling{}, err
	}
	grade, err := explain.GradePlan(ctx, p, plan, k.graph)
	if err != nil {
		return ruling{}, err
	}
	fields := checkFields{Legal: grade.Fault == nil, Complete: grade.Complete, Cost: &grade.Cost, Because: grade.Because(), Astray: grade.Astray}
	if grade.Unsearched == nil {
		fields.Solvable = &grade.Solvable
	}
	if grade.Solvable {
		fields.Optimum, fields.Remaining = &grade.Optimum, &grade.Remaining
	}
	if fault := grade.Fault; fault != nil {
		fields.Step, fields.Where, fields.Rule = grade.Legal+1, report.PlaceKey(p, fault.Place), fault.Rule+1
	}
	return ruling{grade.Complete, grade.Headline(), grade.Details(), fields}, nil
}

func judgeProof(ctx context.Context, p *puzzle.Puzzle, name string, file io.Reader) (ruling, error) {
	v, err := proof.Check(ctx, p, name, file)
	if err != nil {
		return ruling{}, err
	}
	r := ruling{yes: v.Holds, fields: checkFields{Legal: v.Holds, Holds: &v.Holds, Step: v.Step, Because: v.Because}}
	if !v.Holds {
		r.headline, r.details = "The proof does not hold.", []string{"The flaw: " + v.Because + "."}
		if v.Title != "" && v.Title != p.Title {
			r.details = append(r.details, fmt.Sprintf("It says that it is for %.200q. Give check the puzzle and the settings that solve had.", v.Title))
		}
		return r, nil
	}
	r.headline, r.details = "The proof holds: there is no solution.", []string{factsChecked(p, v)}
	r.fields.Solvable, r.fields.Facts = &v.Solvable, v.Facts()
	if v.Solvable {
		r.headline = "The proof holds: the optimum is " + p.Quantity(v.Optimum) + "."
		r.fields.Complete, r.fields.Cost, r.fields.Optimum = true, &v.Optimum, &v.Optimum
	}
	return r, nil
}

func factsChecked(p *puzzle.Puzzle, v proof.Verdict) string {
	if v.UnsafeStart != nil {
		return "Checked 1 fact, which is that the start is not allowed: " + proof.Reason(p, v.UnsafeStart) + "."
	}
	count := report.Count
	refused := "none"
	if v.Refused > 0 {
		refused = count(v.Refused, "other", "others")
	}
	end := "No goal is labelled."
	if v.Solvable {
		end = fmt.Sprintf("The plan of %s is legal, and costs the least label on a goal.", count(v.Steps, "crossing", "crossings"))
	}
	return fmt.Sprintf("Checked %d facts, with no search. The start has distance 0. %s, each with the least distance that its neighbours allow. "+
		"From them, %s to listed states, and the rules refuse %s. %s",
		v.Facts(), count(v.States, "listed state is safe", "listed states are safe"),
		count(v.Legal, "legal crossing leads", "legal crossings lead"), refused, end)
}
