package playground

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/render"
)

// What one request may cost. The command line has higher limits, or none.
const (
	maxRequestBytes = 3 * puzzle.MaxFileSize // room for JSON's escapes
	maxReplyBytes   = 64 << 20
	maxStates       = 5_000_000
	maxWork         = graph.DefaultMaxWork / 10
	maxEdges        = 500_000
	maxDPI          = 600
	maxJobTime      = 20 * time.Second // its wait for a turn included
	maxJobs         = 4                // at once; others wait
)

// commandLimits has the limits that the playground lowers, as the command has them.
var commandLimits = map[puzzle.LimitKind]int64{
	puzzle.StatesLimit: graph.DefaultMaxStates,
	puzzle.WorkLimit:   graph.DefaultMaxWork,
	puzzle.EdgesLimit:  render.DefaultMaxEdges,
}

const useCommandLine = "run the command instead, which has no such limit"

// A job is a run of "draw".
type job struct {
	Name     string   `json:"name"` // only a label, for messages and the command line
	Source   string   `json:"source"`
	Settings []string `json:"settings"`
	Flags    []string `json:"flags"`
}

// withJob reads a request's job and gives it its turn. The job's context ends
// when its time is up, or when the browser drops it for a newer edit.
func (s *server) withJob(serve func(context.Context, http.ResponseWriter, job)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// The server notices a dropped connection only once the body is read to its end.
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
		if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
			limit := &puzzle.LimitError{What: "bytes in a request", Limit: maxRequestBytes, WayOut: "shorten the puzzle"}
			http.Error(w, limit.Error(), http.StatusRequestEntityTooLarge)
			return
		}
		var j job
		if err = errors.Join(err, json.Unmarshal(body, &j)); err != nil {
			http.Error(w, "cannot read the request: "+err.Error(), http.StatusBadRequest)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), maxJobTime)
		defer cancel()
		select {
		case s.workers <- struct{}{}:
			defer func() { <-s.workers }()
			deadline, _ := ctx.Deadline()
			// A client that never reads its reply must not keep its turn.
			_ = http.NewResponseController(w).SetWriteDeadline(deadline.Add(maxJobTime))
			serve(ctx, w, j)
		case <-ctx.Done():
			http.Error(w, "the server is busy; try again", http.StatusServiceUnavailable)
		}
	}
}

func (j job) puzzle() (*puzzle.Puzzle, error) {
	return puzzle.Parse(j.Name, []byte(j.Source), j.Settings...)
}

// command is the command line that does the job, with some more flags.
func (j job) command(more ...string) string {
	return flags.CommandLine(slices.Concat([]string{"draw", j.Name}, j.Settings, j.Flags, more)...)
}

// A drawing is a job with its graph built.
type drawing struct {
	graph *graph.Graph
	flags flags.Options
}

func (j job) build(ctx context.Context, p *puzzle.Puzzle) (drawing, error) {
	f, err := flags.ParseDraw(j.Flags)
	if err != nil {
		return drawing{}, err
	}
	if f.Render.DPI > maxDPI {
		return drawing{}, &puzzle.LimitError{What: "dots an inch in the playground", Limit: maxDPI, WayOut: useCommandLine}
	}
	if p, err = f.WithEnds(p); err != nil {
		return drawing{}, err
	}
	f.Graph.MaxStates, f.Graph.MaxWork = maxStates, maxWork
	g, err := graph.Build(ctx, p, f.Graph)
	return drawing{g, f}, inPlayground(err)
}

func (d drawing) render(ctx context.Context, format string) ([]byte, error) {
	var out reply
	opts := d.flags.Render
	opts.MaxEdges = maxEdges
	err := render.Draw(ctx, &out, d.graph, format, opts)
	return out.bytes.Bytes(), inPlayground(err)
}

// inPlayground rewords an error that comes of the playground's own limits.
func inPlayground(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return &puzzle.LimitError{What: "seconds in the playground", Limit: int64(maxJobTime.Seconds()), WayOut: useCommandLine}
	}
	limit, ok := errors.AsType[*puzzle.LimitError](err)
	if !ok || commandLimits[limit.Kind] == 0 {
		return err
	}
	// The puzzle may be past the command's limit too, so this makes no promise.
	wayOut := fmt.Sprintf("try a smaller puzzle, or symmetry if it has a family; the command's limit is %d", commandLimits[limit.Kind])
	return &puzzle.LimitError{Kind: limit.Kind, What: limit.What + " in the playground", Limit: limit.Limit, WayOut: wayOut}
}

// reply holds the output until it is known to be whole.
type reply struct{ bytes bytes.Buffer }

func (r *reply) Write(p []byte) (int, error) {
	if r.bytes.Len()+len(p) > maxReplyBytes {
		return 0, &puzzle.LimitError{What: "bytes in a reply", Limit: maxReplyBytes, WayOut: useCommandLine}
	}
	return r.bytes.Write(p)
}

// serveDrawing answers with the command's output, or its error.
func serveDrawing(ctx context.Context, w http.ResponseWriter, j job) {
	var d drawing
	var output []byte
	p, err := j.puzzle()
	if err == nil {
		d, err = j.build(ctx, p)
	}
	if err == nil {
		output, err = d.render(ctx, d.flags.Format)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	format := flags.FormatNamed(d.flags.Format)
	w.Header().Set("Content-Type", format.MediaType)
	w.Header().Set("Content-Disposition", "attachment; filename=figure"+format.Extensions[0])
	_, _ = w.Write(output) // fails only if the browser has gone
}
