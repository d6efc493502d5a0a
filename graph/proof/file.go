package proof

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// formatVersion is the format that Write writes, and the newest that Check reads.
const formatVersion = 1

// Limits on a proof's size, the same for writing and reading.
const (
	maxProofBytes  = 512 << 20
	maxProofCounts = 400_000_000 // states times groups times places
)

func tooManyBytes() *puzzle.LimitError {
	return &puzzle.LimitError{What: "bytes in a proof", Limit: maxProofBytes, WayOut: "prove a smaller case"}
}

func checkStateCount(p *puzzle.Puzzle, states int) error {
	if most := maxProofCounts / max(1, len(p.Groups)*len(p.Places)); states > most {
		return &puzzle.LimitError{What: "states in a proof for this puzzle", Limit: int64(most), WayOut: "prove a smaller case"}
	}
	return nil
}

// capped fails once it is given more than a proof may hold.
type capped struct {
	io.Writer
	bytes int
}

func (c *capped) Write(text []byte) (int, error) {
	if c.bytes += len(text); c.bytes > maxProofBytes {
		return 0, tooManyBytes()
	}
	return c.Writer.Write(text)
}

const reportEvery = 4096

// Write streams a proof: an optimal plan, which is empty if there is none, and
// every reachable state with its distance. It keeps no state that it is given.
// A proof too large for Check to read is a *puzzle.LimitError.
func Write(ctx context.Context, w io.Writer, p *puzzle.Puzzle, plan iter.Seq[puzzle.Crossing], states iter.Seq2[puzzle.State, puzzle.Amount]) error {
	title, err := json.Marshal(p.Title)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(&capped{Writer: w}, 1<<16)
	fmt.Fprintf(out, "{\n\"version\": %d,\n\"title\": %s,\n\"plan\": [", formatVersion, title)
	written := 0
	item := func() []byte { // each on a line of its own
		if written++; written > 1 {
			return append(out.AvailableBuffer(), ",\n"...)
		}
		return append(out.AvailableBuffer(), '\n')
	}
	for c := range plan {
		_, err := out.Write(p.AppendCrossing(item(), c))
		if err = cmp.Or(err, wire.CheckSize(p, written)); err != nil {
			return err
		}
	}
	out.WriteString("\n],\n\"states\": [")
	written = 0
	for s, distance := range states {
		text := append(p.AppendStateFields(append(item(), '{'), s), `,"distance":`...)
		_, err := out.Write(append(distance.Append(text), '}'))
		if err = cmp.Or(err, checkStateCount(p, written)); err != nil {
			return err
		}
		if written%reportEvery == 0 {
			if err := progress.Report(ctx, "writing the proof", written, 0); err != nil {
				return err
			}
		}
	}
	out.WriteString("\n]\n}\n")
	return out.Flush()
}

// A claim is a proof as read. Nothing in it is known to be true.
type claim struct {
	title     string
	plan      puzzle.Plan
	hasStates bool
	labels
}

func (c *claim) read(ctx context.Context, p *puzzle.Puzzle, r io.Reader) error {
	d := wire.NewDecoder(p, decoded(bufio.NewReaderSize(r, 1<<16), tooManyBytes()))
	err := d.Object(func(key []byte) (err error) {
		switch string(key) {
		case "version":
			err = readVersion(d)
		case "title":
			c.title, err = d.Text()
		case "plan":
			c.plan, err = d.Plan()
		case "states":
			c.hasStates = true
			err = c.readStates(ctx, p, d)
		default:
			err = d.SkipValue()
		}
		return err
	})
	if err != nil {
		return err
	}
	if !c.hasStates {
		return errors.New(`there is no list of "states"`)
	}
	return d.End()
}

func readVersion(d *wire.Decoder) error {
	version, err := d.Amount()
	if err == nil && version != formatVersion*puzzle.One {
		return fmt.Errorf("the proof is in format %v, and this rivercross reads format %d", version, formatVersion)
	}
	return err
}

func (c *claim) readStates(ctx context.Context, p *puzzle.Puzzle, d *wire.Decoder) error {
	s := p.EmptyState()
	return d.List(func() error {
		distance, err := d.Label(&s)
		if err = cmp.Or(err, checkStateCount(p, c.len()+1)); err != nil {
			return err
		}
		if max(distance, -distance) > maxAmount {
			return d.Errorf("the distance is too large")
		}
		if c.add(s, distance); c.len()%reportEvery == 0 {
			return progress.Report(ctx, "reading the proof", c.len(), 0)
		}
		return nil
	})
}
