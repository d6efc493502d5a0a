package cli

import (
	"context"
	"errors"
	"io"
	"slices"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/search"
	"rivercross/internal/flags"
	"rivercross/internal/report"
)

func searchCommand() command {
	return command{
		name:    "search",
		summary: "Trace or compare the textbook searches",
		about: `Runs a search as a course would, and prints each expansion with the frontier
after it, the plan and the counts. Says whether the plan is optimal, and whether
a heuristic is admissible and consistent. Several algorithms give one table.
Exits with status 1 if the one search asked for finds no plan.`,
		operands: puzzleOperands,
		examples: []example{
			{"search missionaries --algorithm dfs --order 'CC, MC, MM'", "depth first, trying these loads first"},
			{"search bridge --algorithm astar --heuristic time -T latex", "the key to an exam question"},
			{"search bridge --algorithm all --heuristic time", "all six, side by side"},
			{"search missionaries --heuristic total --summary", "where a heuristic overestimates"},
		},
		setup: func(fs *flags.Set) action {
			var s searcher
			fs.Algorithms(&s.algorithms)
			fs.Search(&s.options)
			fs.Depth(&s.options.Depth, "test the nodes at depth N, but do not expand them")
			fs.BoolVar(&s.summary, "summary", false, "leave out the trace")
			fs.BoolVar(&s.json, "json", false, "write JSON")
			fs.Output(&s.out, slices.DeleteFunc(tableFormats(), func(f flags.Format) bool { return isHeatMap(f) || f.Name == "csv" }))
			s.templates.declare(fs)
			fs.Graph(&s.graph)
			return func(ctx context.Context, c *call) error { return s.run(ctx, c, fs.Changed("format")) }
		},
	}
}

// searcher holds the flags of search.
type searcher struct {
	algorithms    []string
	options       search.Options
	summary, json bool
	out           flags.Output
	templates     templates
	graph         graph.Options
}

// settle spells out the algorithms, checks them, and returns the format.
func (s *searcher) settle(c *call, formatNamed bool) (flags.Format, error) {
	if s.algorithms == nil {
		s.algorithms = []string{search.BFS}
	}
	if slices.Contains(s.algorithms, flags.AllAlgorithms) {
		if s.algorithms = search.Algorithms(); s.options.Heuristic == "" {
			s.algorithms = slices.DeleteFunc(s.algorithms, search.Informed)
			c.note("greedy and astar are left out, since they need --heuristic")
		}
	}
	format, err := s.out.Resolve()
	if err == nil && s.json {
		if formatNamed && format.Name != "json" {
			return format, errors.New("--json and -T ask for different formats; drop one")
		}
		format.Name = "json"
	}
	return format, errors.Join(err, s.options.Validate(s.algorithms...))
}

func (s *searcher) run(ctx context.Context, c *call, formatNamed bool) error {
	format, err := s.settle(c, formatNamed)
	if err != nil {
		return err
	}
	p, err := s.templates.puzzle(c)
	if err != nil {
		return err
	}
	dest, err := c.destination(s.out.Path, format)
	if err != nil {
		return err
	}
	g, err := c.build(ctx, p, s.graph)
	if err != nil {
		return err
	}
	n := notation.New(p, notation.Options{})
	if err := g.CheckNotation(ctx, n); err != nil {
		return err
	}
	engine, err := search.New(ctx, g, s.options)
	if err != nil {
		return err
	}
	alone := len(s.algorithms) == 1
	answer, err := report.Search(ctx, engine, n, s.algorithms, !s.summary && (alone || format.Name == "json"))
	if err != nil {
		return err
	}
	first := answer.Results[0]
	var outcome error
	switch {
	case alone && first.Stopped != nil:
		if outcome = engine.Stop(first, n); dest.isFile() {
			return outcome
		}
	case alone && first.Goal == nil:
		outcome = errAnswerIsNo
	}
	if err := dest.write(func(w io.Writer) error { return answer.Write(w, format.Name) }); err != nil {
		return err
	}
	return outcome
}
