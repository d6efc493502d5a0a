package cores

import (
	"sync/atomic"
	"testing"
	"time"
)

func TestEveryJobIsDoneOnceOnACoreOfItsOwn(t *testing.T) {
	var team Team
	var busy [5]atomic.Bool
	for round := range 400 {
		jobs, cores := round%23, 1+round%len(busy)
		done := make([]int, jobs)
		team.Share(jobs, cores, func(core, job int) {
			if core >= cores || busy[core].Swap(true) {
				t.Errorf("round %d: core %d of %d is not free", round, core, cores)
			}
			if done[job]++; round%40 == 7 { // the others stop lingering
				time.Sleep(3 * linger)
			}
			busy[core].Store(false)
		})
		for job, times := range done {
			if times != 1 {
				t.Fatalf("round %d: job %d was done %d times", round, job, times)
			}
		}
	}
}
