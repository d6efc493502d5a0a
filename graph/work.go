package graph

import (
	"context"
	"runtime"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Sizes of work, in the most steps that it can take.
const (
	jobSteps      = 1 << 12 // what a core takes on at once
	parallelSteps = 1 << 14 // what is worth sharing with other cores
	roundSteps    = 1 << 25 // what is done between looks at the meter
)

const maxCores = 4

// coresFor is how many cores should share so much work.
func coresFor(steps int) int {
	if steps < parallelSteps {
		return 1
	}
	return min(runtime.GOMAXPROCS(0), maxCores)
}

// meter bounds one piece of work, reports its progress and notices cancellation.
type meter struct {
	ctx   context.Context
	graph *Graph
	stage string

	done, total   int64 // units of the task, to project its cost
	spent, looked int64 // steps
}

const (
	lookEvery = 1 << 16 // steps between looks at the limit and the context

	// Work may use 1/trialShare of the limit, about a second by default, before
	// its pace is held against it.
	trialShare = 50
	// Blind work, whose length is unknown, cannot be projected, so it gets 1/blindShare of the
	// limit, which keeps its refusal quick.
	blindShare = 25
)

func (g *Graph) newMeter(ctx context.Context, stage string, total int64) *meter {
	return &meter{ctx: ctx, graph: g, stage: stage, total: total}
}

// spend records that further steps finished further units.
func (m *meter) spend(steps, units int64) error {
	m.spent += steps
	m.done += units
	if m.spent-m.looked < lookEvery {
		return nil
	}
	return m.look()
}

func (m *meter) spendBlind(steps int64) error { return m.spend(steps*blindShare, 0) }

func (m *meter) look() error {
	m.looked = m.spent
	g := m.graph
	limit := g.opts.MaxWork
	projected := float64(m.spent) * float64(m.total) / float64(max(m.done, 1))
	if m.spent > limit || m.spent > max(limit, DefaultMaxWork)/trialShare && projected > float64(limit) {
		wayOut := space.WayOut(g.puzzle, g.opts.Symmetry) + ", or raise --max-work"
		return &puzzle.LimitError{Kind: puzzle.WorkLimit, What: "steps of work for " + m.stage, Limit: limit, WayOut: wayOut}
	}
	return progress.Report(m.ctx, m.stage, int(m.done), int(m.total))
}
