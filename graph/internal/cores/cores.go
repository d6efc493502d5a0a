// Package cores shares jobs among goroutines.
package cores

import (
	"sync"
	"sync/atomic"
)

// Share does every job, each on one of the cores, and begins them in order. Both
// are numbered from 0.
func Share(jobs, cores int, do func(core, job int)) {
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
