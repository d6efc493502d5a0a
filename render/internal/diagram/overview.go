package diagram

import (
	"context"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/internal/model"
)

const (
	maxBars   = 160
	maxPixels = 320  // along a side of the lattice
	maxTrace  = 1500 // corners of the plan's line; a longer plan is sampled
)

func (s *Selection) overview(ctx context.Context) (*model.Overview, error) {
	o := s.histogram()
	if model.CheckLattice(s.Puzzle) != nil {
		return o, nil
	}
	stride := len(s.path)/maxTrace + 1
	for i, id := range s.path {
		if i%stride == 0 || i == len(s.path)-1 {
			o.Trace = append(o.Trace, s.Graph.State(id).At[0])
		}
	}
	var err error
	o.Nearest, err = s.pixels(ctx)
	return o, err
}

// histogram sorts the reachable states into bars of equal width.
func (s *Selection) histogram() *model.Overview {
	o, grain := &model.Overview{}, puzzle.One
	distances := func(yield func(puzzle.Amount) bool) {
		for id := range graph.ID(s.Safe) {
			if distance, reached := s.Graph.Distance(id); reached && s.Shows(id) && !yield(distance) {
				return
			}
		}
	}
	for distance := range distances {
		o.Farthest = max(o.Farthest, distance)
		for distance%grain != 0 {
			grain /= 10
		}
	}
	o.BarWidth = (o.Farthest/grain/maxBars + 1) * grain
	o.Bars = make([]int, o.Farthest/o.BarWidth+1)
	for distance := range distances {
		o.Bars[distance/o.BarWidth]++
	}
	return o
}

// pixels covers the lattice, and gives each pixel the distance of its nearest state.
func (s *Selection) pixels(ctx context.Context) ([][]puzzle.Amount, error) {
	const (
		sparse      = 0.1 // states for each cell
		coarser     = 4
		reportEvery = 1 << 16
	)
	rows, columns, side := s.Puzzle.Groups[0].Count+1, s.Puzzle.Groups[1].Count+1, maxPixels
	if float64(s.Safe) < sparse*float64(rows)*float64(columns) {
		side /= coarser // thin lines of states would vanish
	}
	height, width := min(rows, side), min(columns, side)
	nearest := slices.Repeat([]puzzle.Amount{model.Unsafe}, width*height)
	state := s.Puzzle.EmptyState()
	for id := range graph.ID(s.Safe) {
		if id%reportEvery == 0 {
			if err := progress.Report(ctx, "colouring states", int(id), s.Safe); err != nil {
				return nil, err
			}
		}
		distance, reached := s.Graph.Distance(id)
		if !reached || !s.Shows(id) {
			distance = model.Lost
		}
		s.Graph.StateInto(id, &state)
		pixel := &nearest[state.At[0][0]*height/rows*width+state.At[0][1]*width/columns]
		*pixel = min(*pixel, distance)
	}
	return slices.Collect(slices.Chunk(nearest, width)), nil
}
