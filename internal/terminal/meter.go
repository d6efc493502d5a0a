package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	// patience is how long the screen may stay still before progress shows.
	patience = time.Second
	refresh  = 100 * time.Millisecond
)

// Meter shows the progress of long work on one line of a terminal. It is safe
// for concurrent use.
type Meter struct {
	screen io.Writer

	mu          sync.Mutex
	timer       *time.Timer // nil until the first report
	began       time.Time
	written     time.Time // when results or messages last reached the screen
	stage       string
	done, total int
	shown       int  // the width of the line on the screen
	midLine     bool // the cursor is after text that is not the meter's
	stopped     bool
}

// NewMeter returns a meter that draws on screen.
func NewMeter(screen io.Writer) *Meter { return &Meter{screen: screen} }

// Report records how far the work is. It is a [progress.Listener].
func (m *Meter) Report(stage string, done, total int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stage, m.done, m.total = stage, done, total
	if m.timer == nil {
		m.began = time.Now()
		m.timer = time.AfterFunc(patience, m.tick)
	}
}

// Stop erases the line and draws no more.
func (m *Meter) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stopped = true
	m.erase()
}

func (m *Meter) tick() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stopped {
		return
	}
	m.timer.Reset(refresh)
	if m.midLine || time.Since(m.written) < patience {
		return
	}
	line := m.line()
	m.shown = max(m.shown, len(line))
	fmt.Fprintf(m.screen, "\r%-*s", m.shown, line)
}

func (m *Meter) line() string {
	amount := ""
	switch {
	case m.total > 0:
		amount = fmt.Sprintf(": %d%%", int(100*float64(min(m.done, m.total))/float64(m.total)))
	case m.done > 0:
		amount = fmt.Sprintf(": %d", m.done)
	}
	return fmt.Sprintf("%s%s (%d s)", m.stage, amount, time.Since(m.began)/time.Second)
}

func (m *Meter) erase() {
	if m.shown > 0 {
		fmt.Fprintf(m.screen, "\r%s\r", strings.Repeat(" ", m.shown))
		m.shown = 0
	}
}

// Share returns a writer to w, which is on the meter's screen. Each write
// erases the meter and holds it back.
func (m *Meter) Share(w io.Writer) io.Writer {
	return lockedWriter{&m.mu, func(text []byte) (int, error) {
		m.erase()
		n, err := w.Write(text)
		if n > 0 {
			m.written, m.midLine = time.Now(), text[n-1] != '\n'
		}
		return n, err
	}}
}

// SharePipe is Share for a pipe or a file, whose reader may be a pager.
// The meter gives way at the first write, and whenever the reader stops reading.
func (m *Meter) SharePipe(w io.Writer) io.Writer {
	begun := false
	return lockedWriter{&m.mu, func(text []byte) (int, error) {
		if !begun {
			m.erase()
		}
		before := time.Now()
		n, err := w.Write(text)
		if !begun || time.Since(before) > patience/2 {
			m.written, begun = time.Now(), true
		}
		return n, err
	}}
}

type lockedWriter struct {
	mu    *sync.Mutex
	write func([]byte) (int, error)
}

func (w lockedWriter) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.write(text)
}
