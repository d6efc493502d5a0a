package rule

// Pool is a stretch of consecutive variables, each zero or more, that add up
// to at most Size: a number of things shared among Digits bins and a remainder.
type Pool struct {
	Digits int
	Size   int64
}

// Run is Length points that satisfy a condition: Point, and those that follow
// it along the last digit.
type Run struct {
	Point   []int64 // valid until the next run
	Length  int64
	Changed int // digits before this one are as in the previous run
}

// tickEvery is how many steps Enumerate takes between calls of tick.
const tickEvery = 1 << 16

// Enumerate yields, in lexicographic order, the points of the pools that
// satisfy c, whose variables are digits numbered from 0 across the pools. It
// tells tick now and then how many more steps it took, and returns the first
// error of tick or yield.
//
// It fixes one digit at a time. Bounds on each sum say whether c holds for
// all, none or some of what is still free, and for how many further values of
// the digit that stays so. The cost therefore follows the outline of the set,
// not the volume around it.
func Enumerate(c Cond[int], pools []Pool, tick func(steps int64) error, yield func(Run) error) error {
	e := enumerator{tick: tick, yield: yield}
	for _, pool := range pools {
		end := len(e.digits) + pool.Digits
		for i := range pool.Digits {
			e.digits = append(e.digits, digit{opensPool: i == 0, poolSize: pool.Size, poolEnd: end})
		}
	}
	e.point, e.memo = make([]int64, len(e.digits)), newMemo(e.digits)
	formula := e.compile(c)
	if answer, _ := e.reduce(formula, -1); answer == never {
		return nil
	}
	return e.descend(0, 0, e.residue)
}

type digit struct {
	opensPool bool
	poolSize  int64
	poolEnd   int
	effects   []effect
}

type enumerator struct {
	bounds
	point   []int64
	changed int
	memo    memo
	tick    func(int64) error
	yield   func(Run) error
}

// descend tries every value of digit d, up to what is left in its pool.
// formula is what is still undecided, and empty if the condition holds.
func (e *enumerator) descend(d int, left int64, formula []node) error {
	if d == len(e.digits) {
		return e.emit(1)
	}
	digit := &e.digits[d]
	if digit.opensPool {
		left = digit.poolSize
	} else if left == 0 {
		return e.descend(digit.poolEnd, 0, formula)
	}
	var err error
	switch {
	case len(formula) == 0:
		err = e.accept(d, 0, left, left)
	case d == e.memo.digit:
		err = e.recall(left, formula)
	default:
		err = e.decide(d, left, formula)
	}
	e.set(d, 0)
	return err
}

func (e *enumerator) decide(d int, left int64, formula []node) error {
	mark := len(e.residue)
	e.fix(d, 0, left)
	for value := int64(0); value <= left; {
		answer, further := e.reduce(formula, d)
		last := value + min(further, left-value)
		err := e.pace()
		if err == nil && answer == always {
			err = e.accept(d, value, last, left)
		}
		for ; err == nil && answer == sometimes && value <= last; value++ {
			e.set(d, value)
			err = e.descend(d+1, left-value, e.residue[mark:])
			e.fix(d, 1, 0)
		}
		if err != nil {
			return err
		}
		if value <= last {
			e.fix(d, last+1-value, 0)
		}
		e.residue, value = e.residue[:mark], last+1
	}
	e.fix(d, -left-1, -left)
	return nil
}

// accept yields every point whose digit d is between first and last.
func (e *enumerator) accept(d int, first, last, left int64) error {
	if d == len(e.digits)-1 {
		e.set(d, first)
		return e.emit(last - first + 1)
	}
	for value := first; value <= last; value++ {
		e.set(d, value)
		if err := e.descend(d+1, left-value, nil); err != nil {
			return err
		}
	}
	return nil
}

func (e *enumerator) set(d int, value int64) {
	e.point[d] = value
	e.changed = min(e.changed, d)
}

func (e *enumerator) emit(length int64) error {
	run := Run{Point: e.point, Length: length, Changed: e.changed}
	e.changed = len(e.point)
	e.steps++
	e.memo.record(run)
	if err := e.yield(run); err != nil {
		return err
	}
	return e.pace()
}

func (e *enumerator) pace() error {
	if e.steps < tickEvery {
		return nil
	}
	steps := e.steps
	e.steps = 0
	return e.tick(steps)
}
