package graph

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Sizes of work, in the most steps that it can take.
const (
	jobSteps      = 1 << 15 // what a core takes on at once
	parallelSteps = 1 << 18 // what is worth waking other cores for
	roundSteps    = 1 << 25 // what is done between looks at the meter
	maxCores      = 4
)

// coresFor is how many cores should share so much work.
func coresFor(steps int) int {
	if steps < parallelSteps {
		return 1
	}
	return min(runtime.GOMAXPROCS(0), maxCores)
}

// share does every job, each on one of the cores. Both are numbered from 0.
func share(jobs, cores int, do func(core, job int)) {
	if cores == 1 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	var taken atomic.Int64
	work := func(core int) {
		for job := int(taken.Add(1) - 1); job < jobs; job = int(taken.Add(1) - 1) {
			do(core, job)
		}
	}
	var others sync.WaitGroup
	for core := 1; core < cores; core++ {
		others.Go(func() { work(core) })
	}
	work(0)
	others.Wait()
}
