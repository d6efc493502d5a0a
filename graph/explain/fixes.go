package explain

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"rivercross/graph"
	"rivercross/graph/internal/missing"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Fix is a single change that makes an impossible puzzle solvable.
type Fix struct {
	Change
	Cost puzzle.Amount // the changed puzzle's optimum

	boat puzzle.Boat
}

// Fixes is the least change of each kind that was found to work.
type Fixes struct {
	Found     []Fix
	Unsettled []Change // too large to solve
}

// The search for fixes takes a second or two, or for a large puzzle one more
// solve, in the engine's steps.
const (
	fixWork      = graph.DefaultMaxWork / 50
	limitWork    = fixWork / 4 // what a solve that met a limit counts for
	fixStates    = 4_000_000
	workPerTry   = 20_000
	workPerGroup = 1_000
	stepWork     = fixWork / 20 // for a lever that must be tried a notch at a time
	mostBuilds   = 20           // for one such lever
)

type fixer struct {
	p      *puzzle.Puzzle
	limits graph.Options
	budget int64
	tries  int
	builds int64 // left to make, since each costs about what the puzzle did
}

// FindFixes tries single changes to g's puzzle, the smallest first: to the boat,
// to each count and param, dropping a rule, and adding an island. Its work is
// bounded, and is the same on every machine.
func FindFixes(ctx context.Context, g *graph.Graph, limits graph.Options) (Fixes, error) {
	if g == nil {
		return Fixes{}, missing.ErrGraph
	}
	const listingShare = 30 // the engine allows only a part of its work for listing states
	f := &fixer{p: g.Puzzle(), budget: 2 * fixWork, builds: max(1, fixWork/2/max(1, g.Work())), limits: graph.Options{
		Symmetry:  true, // it never changes an optimum
		MaxStates: min(cmp.Or(limits.MaxStates, graph.DefaultMaxStates), max(fixStates, 2*g.States())),
		MaxWork:   min(cmp.Or(limits.MaxWork, graph.DefaultMaxWork), max(fixWork, listingShare*g.Work())),
	}}
	all := levers(g)
	results := make([]trial, len(all))
	for i, l := range all {
		results[i] = f.try(ctx, l, 1)
	}
	var fixes Fixes
	for i, l := range all {
		result := results[i]
		switch {
		case result.verdict == unknown:
			fixes.Unsettled = append(fixes.Unsettled, result.Change)
		case result.verdict != works && l.monotone:
			result = f.bisect(ctx, l)
		case result.verdict != works:
			result = f.step(ctx, l)
		}
		if result.verdict == works {
			// A param may make the same change to the boat as an earlier lever, and can be typed.
			fixes.Found = append(slices.DeleteFunc(fixes.Found, func(earlier Fix) bool {
				return earlier.Setting == "" && earlier.boat != limitsOf(g.Puzzle()) && earlier.boat == result.boat
			}), result.Fix)
		}
	}
	return fixes, ctx.Err()
}

// limitsOf is p's boat without its cost, so that two can be compared.
func limitsOf(p *puzzle.Puzzle) puzzle.Boat {
	boat := p.Boat
	boat.Cost = nil
	return boat
}

type verdict int

const (
	unknown verdict = iota
	works
	fails
	pointless // seen to fail without a search
)

type trial struct {
	Fix
	verdict verdict
}

func (f *fixer) try(ctx context.Context, l lever, notches int) trial {
	fix := Fix{Change: l.Change}
	fix.To = l.origin + puzzle.Amount(notches)*l.notch
	f.tries++
	if f.budget <= 0 || progress.Report(ctx, "trying changes", f.tries, 0) != nil {
		return trial{fix, unknown}
	}
	f.budget -= workPerTry
	p, err := fix.apply(f.p)
	if err != nil {
		return trial{fix, pointless}
	}
	if f.budget -= int64(workPerGroup * len(p.Groups)); p.JudgeState(p.Start()) != nil || p.IsGoal(p.Start()) {
		return trial{fix, pointless}
	}
	if f.builds--; f.builds < 0 {
		return trial{fix, unknown}
	}
	g, err := graph.Build(progress.With(ctx, nil), p, f.limits)
	if _, isLimit := errors.AsType[*puzzle.LimitError](err); isLimit {
		f.budget -= limitWork
	} else if _, isUnsound := errors.AsType[puzzle.Errors](err); isUnsound { // a formula has no value for some new load
		return trial{fix, pointless}
	}
	if err != nil {
		return trial{fix, unknown}
	}
	f.budget -= g.Work()
	cost, solvable := g.Optimum()
	if !solvable {
		return trial{fix, fails}
	}
	fix.boat, fix.Cost = limitsOf(p), cost
	return trial{fix, works}
}

// step tries each further notch in turn, while that is cheap.
func (f *fixer) step(ctx context.Context, l lever) trial {
	floor := f.budget - stepWork
	for notches, builds := 2, 0; notches <= l.notches && builds < mostBuilds && f.budget > floor; notches++ {
		switch t := f.try(ctx, l, notches); t.verdict {
		case works, unknown:
			return t
		case fails:
			builds++
		}
	}
	return trial{}
}

// bisect finds the least notch that works, if all above it work too.
func (f *fixer) bisect(ctx context.Context, l lever) trial {
	var best trial
	low, high := 1, l.notches+1 // low fails; high works, or is past the end
	for low+1 < high {
		notches := (low + high) / 2
		if best.verdict != works {
			notches = min(2*low, l.notches)
		}
		switch t := f.try(ctx, l, notches); t.verdict {
		case works:
			best, high = t, notches
		case fails:
			low = notches
		default:
			return best
		}
	}
	return best
}
