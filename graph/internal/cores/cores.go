// Package cores shares jobs among goroutines.
package cores

import (
	"runtime"
	"sync/atomic"
	"time"
)

// linger is how long a goroutine stays awake for what it awaits. Waking one takes
// about as long, which is longer than many a round of jobs.
const linger = 200 * time.Microsecond

// A Team does rounds of jobs, for one caller at a time. The zero Team is ready,
// and needs no closing.
type Team struct {
	round   atomic.Pointer[round]
	helping []*atomic.Bool // for each core but the caller's, whether its goroutine is there
}

type round struct {
	jobs, cores int
	do          func(core, job int)
	taken, done atomic.Int64
	finished    chan struct{}
}

// Share does every job, each on one of the cores, and begins them in order. Both
// are numbered from 0.
func (t *Team) Share(jobs, cores int, do func(core, job int)) {
	if cores == 1 || jobs <= 1 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	r := &round{jobs: jobs, cores: cores, do: do, finished: make(chan struct{})}
	t.round.Store(r)
	for len(t.helping) < cores-1 {
		t.helping = append(t.helping, new(atomic.Bool))
	}
	for i, there := range t.helping[:cores-1] {
		if !there.Swap(true) {
			go t.help(i+1, there)
		}
	}
	r.work(0)
	if !soon(func() bool { return r.done.Load() == int64(jobs) }) {
		<-r.finished
	}
}

// help works on each round as it comes, until none does.
func (t *Team) help(core int, there *atomic.Bool) {
	defer there.Store(false)
	for last := (*round)(nil); soon(func() bool { return t.round.Load() != last }); {
		if last = t.round.Load(); core < last.cores {
			last.work(core)
		}
	}
}

func (r *round) work(core int) {
	for job := int(r.taken.Add(1) - 1); job < r.jobs; job = int(r.taken.Add(1) - 1) {
		if r.do(core, job); r.done.Add(1) == int64(r.jobs) {
			close(r.finished)
		}
	}
}

// soon reports whether something comes true within linger.
func soon(happened func() bool) bool {
	for start := time.Now(); !happened(); runtime.Gosched() {
		if time.Since(start) > linger {
			return false
		}
	}
	return true
}
