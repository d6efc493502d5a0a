package rule

import "encoding/binary"

// With many small digits, the same few conditions on the last of them come up
// again and again. The memo keeps the runs that each gave.
const (
	memoVolume = 1 << 12 // most points in the digits that it covers
	memoDigits = 4       // fewest digits that are worth covering
	memoSize   = 1 << 21 // most numbers that it holds
)

type memo struct {
	digit int // the first that it covers, or -1
	// For each condition, run after run: Changed, Length, and the covered digits.
	runs      map[string][]int64
	recording []int64 // nil unless a condition is being worked out
	size      int
	key       []byte
}

func newMemo(digits []digit) memo {
	m := memo{digit: -1, runs: map[string][]int64{}}
	for d, volume := len(digits)-1, int64(1); d >= 0; d-- {
		if volume *= min(digits[d].poolSize, memoVolume) + 1; volume > memoVolume {
			break
		}
		if digits[d].opensPool && len(digits)-d >= memoDigits {
			m.digit = d
		}
	}
	return m
}

// recall is decide for the memo's digit, which opens a pool. What follows then
// depends only on the formula and on where its sums stand.
func (e *enumerator) recall(left int64, formula []node) error {
	m := &e.memo
	m.key = m.key[:0]
	for _, n := range formula {
		m.key = binary.AppendUvarint(append(m.key, byte(n.op)), uint64(n.size))
		if n.op == OpAtLeast {
			m.key = binary.AppendVarint(binary.AppendUvarint(m.key, uint64(n.sum)), e.sums[n.sum].low)
		}
	}
	e.steps += int64(len(formula))
	if runs, known := m.runs[string(m.key)]; known {
		return e.replay(runs)
	}
	if m.size > memoSize {
		return e.decide(m.digit, left, formula)
	}
	e.changed = min(e.changed, m.digit)
	m.recording = []int64{}
	err := e.decide(m.digit, left, formula)
	m.size += len(m.key) + len(m.recording)
	m.runs[string(m.key)], m.recording = m.recording, nil
	return err
}

func (m *memo) record(run Run) {
	if m.recording != nil {
		m.recording = append(append(m.recording, int64(max(run.Changed, m.digit)), run.Length), run.Point[m.digit:]...)
	}
}

func (e *enumerator) replay(runs []int64) error {
	covered := e.point[e.memo.digit:]
	for ; len(runs) > 0; runs = runs[2+len(covered):] {
		copy(covered, runs[2:])
		e.changed = min(e.changed, int(runs[0]))
		if err := e.emit(runs[1]); err != nil {
			return err
		}
	}
	clear(covered)
	return nil
}
