// Package sweep solves a puzzle for every combination of some settings.
package sweep

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"runtime"
	"slices"
	"strings"
	"sync"

	"rivercross/graph"
	"rivercross/graph/internal/cores"
	"rivercross/graph/internal/missing"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Options says what to find for each cell.
type Options struct {
	Name  string        // of the puzzle, for the title: its own title has one cell's numbers
	Graph graph.Options // the limits hold for each cell
	Count bool          // count the optimal plans too

	// Edit, if set, changes each cell's puzzle once it has its settings. Several
	// goroutines call it.
	Edit func(*puzzle.Puzzle) (*puzzle.Puzzle, error)
}

// Table is the answers over some axes.
type Table struct {
	Title           string // the puzzle's name and the settings that do not vary
	Axes            []Axis
	Cells           []Cell // the last axis varies fastest
	Unit            string // of Cost, in the plural
	OwnUnit         bool   // the file names that unit; if not, it is in English
	Timed, HasTimes bool   // as the puzzle has them
	Counted         bool   // plans were asked for
	Merged          bool   // some cell's counts are of classes
}

// Outcome is what is known about a cell.
type Outcome int

// The outcomes. The zero value claims nothing about the puzzle.
const (
	PastLimit Outcome = iota
	Solved
	Impossible
	Invalid // the settings make no puzzle
)

// Cell is the answer for one combination of settings.
type Cell struct {
	Outcome           Outcome
	Cost              puzzle.Amount // if Solved
	States, Reachable int           // if Solved or Impossible
	Plans             *big.Int      // nil unless they were counted
	Err               error         // why the cell, or else just its count, is unknown

	merged bool
	work   int64
}

// LimitMet is a limit, and how many cells or their counts it left unknown.
type LimitMet struct {
	Limit *puzzle.LimitError
	Cells int
}

// LimitsMet lists the limits that cells met, in the order of the cells.
func (t *Table) LimitsMet() []LimitMet {
	var met []LimitMet
	for _, cell := range t.Cells {
		if limit, ok := errors.AsType[*puzzle.LimitError](cell.Err); ok {
			i := slices.IndexFunc(met, func(m LimitMet) bool { return m.Limit.What == limit.What && m.Limit.Limit == limit.Limit })
			if i < 0 {
				i, met = len(met), append(met, LimitMet{Limit: limit})
			}
			met[i].Cells++
		}
	}
	return met
}

// Work is budgeted in the engine's steps, so that the same cells are given up
// on every machine. The whole table may take half as many as one graph may.
const (
	quickShare = 50 // a first pass gives each cell this share of the limits
	hardShare  = 10 // the cells that need more get this share of the table's work
	sampleSize = 16 // cells that are tried first, to refuse a hopeless table early

	stepsPerCell   = 20_000
	stepsPerGroup  = 1_000
	stepsPerCount  = 2 // to list one group of one state
	stepsPerState  = 20
	countingFactor = 5 // counting plans, against the search
)

type sweeper struct {
	p      *puzzle.Puzzle
	fixed  []string // the settings that do not vary
	opts   Options
	table  *Table
	budget int64
}

// Run solves p for each combination of settings, on all cores. A setting with a
// range or a list in place of one number, such as "n=1..10", is an axis. The
// result does not depend on the number of cores.
func Run(ctx context.Context, p *puzzle.Puzzle, settings []string, opts Options) (*Table, error) {
	if p == nil {
		return nil, missing.ErrPuzzle
	}
	axes, fixed, err := splitAxes(p, settings)
	if err != nil {
		return nil, err
	}
	t := &Table{Title: title(p, opts.Name, settings, fixed), Axes: axes, Counted: opts.Count}
	t.Timed, t.HasTimes = p.Timed, p.HasTimes
	t.Unit, t.OwnUnit = p.UnitOf(0), p.Timed && p.Unit != ""
	size := 1
	for _, axis := range axes {
		size *= len(axis.Values)
	}
	t.Cells = make([]Cell, size)
	opts.Graph.MaxStates = cmp.Or(opts.Graph.MaxStates, graph.DefaultMaxStates)
	s := &sweeper{p: p, fixed: fixed, opts: opts, table: t, budget: max(opts.Graph.MaxWork, graph.DefaultMaxWork) / 2}
	if err := s.fill(ctx); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(t.Cells, func(c Cell) bool { return c.Outcome != Invalid }) {
		return nil, t.Cells[0].Err
	}
	t.Merged = slices.ContainsFunc(t.Cells, func(c Cell) bool { return c.merged })
	return t, nil
}

// title is the name, the settings that p came with and keeps, and the fixed ones.
func title(p *puzzle.Puzzle, name string, typed, fixed []string) string {
	parts := []string{cmp.Or(name, "puzzle")}
	for _, own := range p.Settings() {
		replaces := func(text string) bool {
			name, _, _ := strings.Cut(text, "=")
			s, _ := p.Setting(strings.TrimSpace(name))
			return s.Name == own.Name
		}
		if own.Changed && !slices.ContainsFunc(typed, replaces) {
			parts = append(parts, own.Name+"="+own.Value)
		}
	}
	return strings.Join(append(parts, fixed...), " ")
}

// fill solves the easy cells first, so that hard ones cannot starve them.
func (s *sweeper) fill(ctx context.Context) error {
	quick := s.opts.Graph
	quick.MaxStates = min(quick.MaxStates, graph.DefaultMaxStates/quickShare)
	quick.MaxWork = min(cmp.Or(quick.MaxWork, graph.DefaultMaxWork), graph.DefaultMaxWork/quickShare)
	cells := s.table.Cells
	spent := &puzzle.LimitError{Kind: puzzle.WorkLimit, What: "steps of work in one table", Limit: s.budget, WayOut: "use shorter ranges or smaller numbers, or raise --max-work"}
	open := make([]int, len(cells))
	for i := range cells {
		cells[i].Err, open[i] = spent, i
	}
	if len(cells) > sampleSize*sampleSize {
		const stagger = 7 // keeps the sample off the stride of any axis
		var sample []int
		for i := range sampleSize {
			sample = append(sample, (2*i+1)*len(cells)/(2*sampleSize)+i%stagger)
		}
		work, err := s.pass(ctx, sample, quick, s.budget/int64(len(cells))*sampleSize)
		if err != nil {
			return err
		}
		if work/sampleSize > s.budget/int64(len(cells)) {
			return spent
		}
	}
	if _, err := s.pass(ctx, open, quick, s.budget); err != nil {
		return err
	}
	open = slices.DeleteFunc(open, func(i int) bool { return cells[i].Err == nil || cells[i].Outcome == Invalid })
	for _, i := range open {
		cells[i].Err = spent // the first pass's limits are not the user's
	}
	_, err := s.pass(ctx, open, s.opts.Graph, s.budget/hardShare)
	return err
}

// pass solves cells in order until their work has passed budget. Workers may run
// ahead of that point, but what they find there is dropped.
func (s *sweeper) pass(ctx context.Context, cells []int, limits graph.Options, budget int64) (work int64, err error) {
	quiet, stop := context.WithCancel(progress.With(ctx, nil))
	defer stop()
	var mu sync.Mutex
	solved, done := make([]*Cell, len(cells)), 0
	new(cores.Team).Share(len(cells), min(runtime.GOMAXPROCS(0), max(2, maxStatesAtOnce/limits.MaxStates)), func(_, i int) {
		if quiet.Err() != nil {
			return
		}
		cell := s.solve(quiet, slices.Concat(s.fixed, s.table.Settings(cells[i])), limits)
		mu.Lock()
		defer mu.Unlock()
		for solved[i] = &cell; done < len(cells) && solved[done] != nil && quiet.Err() == nil; done++ {
			s.table.Cells[cells[done]], work = *solved[done], work+solved[done].work
			if progress.Report(ctx, "solving cells", done+1, len(cells)) != nil || work > budget {
				stop()
			}
		}
	})
	return work, ctx.Err()
}

// maxStatesAtOnce keeps many cores from holding many of the largest graphs.
const maxStatesAtOnce = 4 * graph.DefaultMaxStates

func (s *sweeper) solve(ctx context.Context, settings []string, limits graph.Options) Cell {
	p, err := s.p.With(settings...)
	if err == nil && s.opts.Edit != nil {
		p, err = s.opts.Edit(p)
	}
	if err != nil {
		return failed(err, stepsPerCell)
	}
	work := int64(stepsPerCell + stepsPerGroup*len(p.Groups))
	g, err := graph.Build(ctx, p, limits)
	if err != nil {
		return failed(err, work+wasted(err, limits))
	}
	cell := Cell{Outcome: Impossible, States: g.States(), Reachable: g.Reachable(), merged: g.Merged(), work: work + g.Work()}
	cell.work += stepsPerCount * int64(g.States()) * int64(len(p.Groups))
	if cost, ok := g.Optimum(); ok {
		cell.Outcome, cell.Cost = Solved, cost
	}
	if s.opts.Count {
		cell.work += g.Work() * countingFactor
		var optimal *graph.Optimal
		if optimal, cell.Err = g.Optimal(ctx); cell.Err == nil {
			cell.Plans, cell.Err = optimal.Count(ctx)
		}
	}
	return cell
}

// wasted estimates the work of a build that was given up.
func wasted(err error, limits graph.Options) int64 {
	const refusedEarly = 10
	if limit, ok := errors.AsType[*puzzle.LimitError](err); ok && limit.Kind == puzzle.StatesLimit {
		return stepsPerState * limit.Limit
	}
	return cmp.Or(limits.MaxWork, graph.DefaultMaxWork) / refusedEarly
}

func failed(err error, work int64) Cell {
	if limit, ok := errors.AsType[*puzzle.LimitError](err); ok {
		return Cell{Outcome: PastLimit, Err: limit, work: work}
	}
	return Cell{Outcome: Invalid, Err: err, work: work}
}
