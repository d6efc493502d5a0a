package cli

import (
	"bufio"
	"cmp"
	"context"
	"slices"

	"rivercross/graph/search"
	"rivercross/internal/blame"
	"rivercross/internal/flags"
	"rivercross/internal/report"
)

func searchCommand() command {
	var s searcher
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
		flags: func(fs *flags.Set) {
			fs.AddSearch(&s.algorithms, &s.maxNodes)
			fs.BoolVar(&s.summary, "summary", false, "leave out the trace")
			fs.AddJSON()
			fs.AddOutput("text", "markdown", "latex", "json")
			fs.AddNotation()
			fs.AddGraph()
		},
		run: s.run,
	}
}

// searcher holds the flags that only search has.
type searcher struct {
	algorithms []string
	maxNodes   int
	summary    bool
}

// settle spells out the algorithms and the format, and returns the checked options.
func (s *searcher) settle(c *call) (search.Options, error) {
	r := c.flags.Render
	options := search.Options{Heuristic: r.Heuristic, Order: r.Order, Repeats: r.Repeats, GoalTest: r.GoalTest, Depth: r.Depth, MaxNodes: s.maxNodes}
	if s.algorithms == nil {
		s.algorithms = []string{search.BFS}
	}
	if slices.Contains(s.algorithms, "all") {
		if s.algorithms = search.Algorithms(); options.Heuristic == "" {
			s.algorithms = slices.DeleteFunc(s.algorithms, search.Informed)
			c.note("greedy and astar are left out, since they need --heuristic")
		}
	}
	if c.flags.JSON {
		if c.flags.Changed("format") && c.flags.Format != "json" {
			return options, blame.Errorf("--json", " and -T ask for different formats; drop one")
		}
		c.flags.Format = "json"
	}
	return options, options.Validate(s.algorithms...)
}

func (s *searcher) run(ctx context.Context, c *call) error {
	options, err := s.settle(c)
	if err != nil {
		return err
	}
	g, err := c.graph(ctx)
	if err != nil {
		return err
	}
	if cmp.Or(options.Repeats, search.DropSeen) != search.DropSeen {
		collectLess(300, noMemoryLimit) // nearly every node stays live, up to the limit, so collecting finds little
	}
	alone, format := len(s.algorithms) == 1, c.flags.Format
	answer, err := report.Search(ctx, g, options, s.algorithms, !s.summary && (alone || format == "json"))
	if err != nil {
		return err
	}
	found, stopped := answer.Outcome()
	if !alone { // a comparison succeeds even if a search does not
		found, stopped = true, nil
	}
	if stopped == nil || !c.writesFile() { // a run that fails leaves a file as it was
		err = c.write(func(w *bufio.Writer) error { return answer.Write(ctx, w, format) })
	}
	return exitBy(found, cmp.Or(err, stopped))
}
