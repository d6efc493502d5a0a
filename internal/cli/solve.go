package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/internal/progress"
)

func solveCommand() command {
	return command{
		name:    "solve",
		summary: "Find an optimal plan, or count or list them all",
		about: `Prints an optimal plan, with everyone's place after each crossing, and counts
the states. Exits with status 1 if the puzzle is impossible.`,
		operands: puzzleOperands,
		examples: []example{
			{"solve bridge times=1,3,6,8,12", "the fastest way over a bridge at night"},
			{"solve missionaries n=20 boat=4 --summary --count", "how long the best plans are, and how many"},
			{"solve wolf-goat-cabbage --all", "every optimal plan"},
			{"solve jealous-husbands couples=30 boat=4 --symmetry --summary", "a puzzle that is too large unless couples are interchangeable"},
			{"solve missionaries n=4 --proof proof.json", "a proof that there is no plan, for \"check\""},
		},
		setup: func(fs *flags.Set) action {
			var s solver
			fs.BoolVar(&s.json, "json", false, "write JSON")
			fs.BoolVar(&s.summary, "summary", false, "leave out the plan")
			fs.BoolVar(&s.count, "count", false, "count the optimal plans")
			fs.BoolVar(&s.all, "all", false, "list every optimal plan, in a fixed order")
			fs.Number(&s.limit, "limit", 1, "list only the first N plans")
			fs.BoolVar(&s.loopless, "loopless", false, "count or list every plan that never revisits a state, optimal or not")
			fs.File(&s.proof, "proof", "", "write the plan and every distance to this file, for \"check --proof\"")
			s.templates.declare(fs)
			fs.Graph(&s.graph)
			return s.run
		},
	}
}

// solver holds the flags of solve.
type solver struct {
	json, summary, count, all, loopless bool

	limit     int // 0 for none
	proof     string
	graph     graph.Options
	templates templates
}

// solution is what solve prints, in either form.
type solution struct {
	*solver
	g     *graph.Graph
	n     *notation.Notation
	plans *big.Int                     // with --count
	paths iter.Seq2[[]graph.ID, error] // with --all
}

// settle fills in the flags that others imply, and refuses those that clash.
func (s *solver) settle() error {
	s.all = s.all || s.limit > 0
	s.count = s.count || s.loopless && !s.all
	switch {
	case s.summary && s.all:
		return errors.New("--summary leaves plans out, but --all and --limit list them; for their number use --count")
	case s.proof != "" && s.graph.Symmetry:
		return errors.New("a proof lists the states of the unreduced puzzle; drop --symmetry or --proof")
	}
	return nil
}

func (s *solver) run(ctx context.Context, c *call) error {
	if err := s.settle(); err != nil {
		return err
	}
	p, err := s.templates.puzzle(c)
	if err != nil {
		return err
	}
	proofFile, err := c.destination(s.proof, flags.Format{})
	if err != nil {
		return err
	}
	g, err := c.build(ctx, p, s.graph)
	if err != nil {
		return err
	}
	answer, err := s.solve(ctx, g)
	if err != nil {
		return err
	}
	if s.proof != "" {
		if err := proofFile.write(func(w io.Writer) error { return explain.WriteProof(ctx, w, g) }); err != nil {
			return err
		}
	}
	switch {
	case s.proof != "" && proofFile.path == "": // the proof has taken standard output
	case s.json:
		err = answer.writeJSON(ctx, c.out)
	default:
		err = answer.writeText(ctx, c)
	}
	if _, solvable := g.Optimum(); err == nil && !solvable {
		return errAnswerIsNo
	}
	return err
}

// build builds p's graph, and says so if --symmetry was of no use.
func (c *call) build(ctx context.Context, p *puzzle.Puzzle, options graph.Options) (*graph.Graph, error) {
	g, err := graph.Build(ctx, p, options)
	if err == nil && options.Symmetry && !g.Merged() {
		c.note("--symmetry found nothing to merge: no members of a family are interchangeable here")
	}
	return g, err
}

func (s *solver) solve(ctx context.Context, g *graph.Graph) (answer solution, err error) {
	answer = solution{solver: s, g: g, n: notation.New(g.Puzzle(), notation.Options{})}
	if err := g.CheckNotation(ctx, answer.n); err != nil {
		return answer, err
	}
	switch {
	case s.loopless:
		answer.paths = g.Loopless(ctx)
		if s.count {
			answer.plans, err = countPaths(answer.paths)
		}
	case s.all || s.count:
		var optimal *graph.Optimal
		if optimal, err = g.Optimal(ctx); err != nil {
			return answer, err
		}
		answer.paths = func(yield func([]graph.ID, error) bool) {
			optimal.Paths()(func(path []graph.ID) bool { return yield(path, nil) })
		}
		if s.count {
			answer.plans, err = optimal.Count(ctx)
		}
	}
	return answer, err
}

func countPaths(paths iter.Seq2[[]graph.ID, error]) (*big.Int, error) {
	var count int64
	for _, err := range paths {
		if err != nil {
			return nil, err
		}
		count++
	}
	return big.NewInt(count), nil
}

// eachPlan hands write the plans that --all and --limit ask for, numbered from 1.
func (s solution) eachPlan(ctx context.Context, write func(number int, path []graph.ID) error) error {
	number := 0
	for path, err := range s.paths {
		if err != nil {
			return err
		}
		number++
		if err := progress.Report(ctx, "listing plans", number, s.limit); err != nil {
			return err
		}
		if err := write(number, path); err != nil || number == s.limit {
			return err
		}
	}
	return nil
}

// eachCrossing hands write the crossings along path, numbered from 1.
func (s solution) eachCrossing(ctx context.Context, path []graph.ID, write func(number int, c puzzle.Crossing) error) error {
	const reportEvery = 1 << 14
	number := 0
	for c := range s.g.Crossings(path) {
		if number++; number%reportEvery == 0 {
			if err := progress.Report(ctx, "writing the plan", number, len(path)); err != nil {
				return err
			}
		}
		if err := write(number, c); err != nil {
			return err
		}
	}
	return nil
}

// crossings is the length of the optimal plan. Only with times must it be traced.
func (s solution) crossings() int {
	if s.g.Puzzle().Timed {
		return len(s.g.Path()) - 1
	}
	optimum, _ := s.g.Optimum()
	return int(optimum / puzzle.One)
}

// unsafeStart says why the start is not a state, or is empty if it is one.
func (s solution) unsafeStart() string {
	p := s.g.Puzzle()
	fault := p.JudgeState(p.Start())
	if fault == nil {
		return ""
	}
	text := s.n.Reason(fault)
	if fault.Kind != puzzle.BrokenRule {
		return text
	}
	rule := s.n.Rule(fault.Rule)
	text += fmt.Sprintf(" (rule %d: %s)", fault.Rule+1, rule.Formula)
	if fault.Party.Size() == 0 && rule.Scope == "" {
		text += `; rules hold at an empty place too, so this one may need "where: boat"`
	}
	return text
}
