package outfile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// registry holds the temporary files that exist, and removes them if a signal
// ends the process. It catches signals only while it holds a file. At other
// times they keep their default action, which works even inside Graphviz.
type registry struct {
	mu      sync.Mutex
	files   map[string]*os.File
	signals chan os.Signal // nil while signals are not caught
	watcher sync.WaitGroup
}

var temporaries registry

// create makes a hidden file in folder, which is empty or ends in a separator.
func (r *registry) create(folder string) (*os.File, error) {
	r.mu.Lock()
	r.catchSignals()
	// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
	name := fmt.Sprintf("%s.rivercross-%016x.tmp", folder, rand.Uint64())
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		r.files[name] = f
	}
	r.unlock()
	return f, err
}

// remove forgets a temporary file, and deletes it unless it was renamed.
func (r *registry) remove(name string) {
	r.mu.Lock()
	_ = os.Remove(name)
	delete(r.files, name)
	r.unlock()
}

// uninterrupted holds signals back until step is done.
func (r *registry) uninterrupted(step func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return step()
}

func (r *registry) catchSignals() {
	if r.signals != nil {
		return
	}
	signals := make(chan os.Signal, 1)
	r.files, r.signals = map[string]*os.File{}, signals
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(signals, sig)
		}
	}
	r.watcher.Go(func() {
		if sig, caught := <-signals; caught {
			r.die(sig)
		}
	})
}

// unlock releases r, and stops catching signals if no file is left. A signal
// that was caught just before still ends the process.
func (r *registry) unlock() {
	idle := len(r.files) == 0
	if idle && r.signals != nil {
		signal.Stop(r.signals)
		close(r.signals)
		r.signals = nil
	}
	r.mu.Unlock()
	if idle {
		r.watcher.Wait()
	}
}

// die removes the files and ends the process by the signal itself, which is
// how a shell knows to stop a loop.
func (r *registry) die(sig os.Signal) {
	r.mu.Lock() // for good: nothing may be created or renamed from here on
	for name, f := range r.files {
		_ = f.Close() // Windows cannot remove an open file
		_ = os.Remove(name)
	}
	signal.Reset(sig)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(sig) == nil {
		time.Sleep(time.Second) // delivery is not instant
	}
	os.Exit(128 + int(syscall.SIGINT))
}
