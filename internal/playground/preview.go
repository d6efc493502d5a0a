package playground

import (
	"context"
	"errors"
	"net/http"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
)

// preview is all that the playground shows after an edit; api.js declares it too.
type preview struct {
	Command  string    `json:"command"`
	Settings []setting `json:"settings,omitempty"`
	Problems []problem `json:"problems,omitempty"`
	SVG      string    `json:"svg,omitempty"`
	Note     string    `json:"note,omitempty"`

	html []byte // the interactive page
}

type setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	List  bool   `json:"list"`
}

type problem struct {
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
}

// A pageMaker makes the interactive page, with or without its data.
type pageMaker func(drawing, context.Context) ([]byte, error)

// servePreview answers with a line of JSON and then the page, if there is one,
// which is too large to be quoted and unquoted at each edit. The status is 200
// even for a faulty puzzle: while one is being typed, that is the usual case.
func (makePage pageMaker) servePreview(ctx context.Context, w http.ResponseWriter, j job) {
	v := preview{Command: j.command("-o", "figure.svg")}
	if err := v.fill(ctx, j, makePage); err != nil {
		v.Problems = problems(err)
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	writeJSONLine(w, v)
	_, _ = w.Write(v.html) // fails only if the browser has gone
}

func (v *preview) fill(ctx context.Context, j job, makePage pageMaker) error {
	p, err := j.puzzle()
	if err != nil {
		// A bad setting can be mended only if its field is there.
		if plain, err := puzzle.Parse(j.Name, []byte(j.Source)); err == nil {
			v.Settings = settings(plain)
		}
		return err
	}
	v.Settings = settings(p)
	d, err := j.build(ctx, p)
	if err != nil {
		return err
	}
	output, err := makePage(d, ctx)
	if !errors.Is(err, diagram.ErrTooLarge) {
		if err == nil {
			v.html = output
		}
		return err
	}
	output, err = d.render(ctx, "svg")
	v.SVG, v.Note = string(output), "Too large to explore state by state."
	return err
}

func settings(p *puzzle.Puzzle) []setting {
	var list []setting
	for _, s := range p.Settings() {
		list = append(list, setting{s.Name, s.Value, s.List})
	}
	return list
}

func problems(err error) []problem {
	faults, ok := errors.AsType[puzzle.Errors](err)
	if !ok {
		return []problem{{Message: err.Error()}}
	}
	list := make([]problem, len(faults))
	for i, f := range faults {
		list[i] = problem{f.Message, f.Hint, f.Line, f.Column}
	}
	return list
}
