package playground

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render"
)

// preview is all that the playground shows after an edit; api.js declares it too.
type preview struct {
	Command    string            `json:"command"`
	Settings   []setting         `json:"settings,omitempty"`
	Overridden map[string]string `json:"overridden,omitempty"` // the text's own value for each setting of the job
	Problems   []problem         `json:"problems,omitempty"`
	Ignored    []string          `json:"ignored,omitempty"` // flags that make no difference
	Format     string            `json:"format,omitempty"`  // of the document: "html", or else "svg"
	Note       string            `json:"note,omitempty"`    // why it is not "html"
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

// servePreview answers with a line of JSON and then the document, if there is one,
// which is too large to be quoted and unquoted at each edit. The status is 200
// even for a faulty puzzle: while one is being typed, that is the usual case.
func servePreview(ctx context.Context, w http.ResponseWriter, j job) {
	v := preview{Command: j.command("-o", "figure.svg")}
	document, err := v.draw(ctx, j)
	if err != nil {
		v.Problems, v.Format, v.Note, document = problems(err), "", "", nil
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	writeJSONLine(w, v)
	_, _ = w.Write(document) // fails only if the browser has gone
}

// draw fills the preview in, and returns the interactive page or else the figure alone.
func (v *preview) draw(ctx context.Context, j job) ([]byte, error) {
	p, err := v.read(j)
	if err != nil {
		return nil, err
	}
	j.Flags = append(j.Flags, "-T", "svg") // as in the command that is shown
	d, err := j.build(ctx, p)
	if err != nil {
		return nil, err
	}
	for _, unused := range d.flags.Render.Unused("svg") {
		v.Ignored = append(v.Ignored, unused.Flag)
	}
	if d.flags.Render.Validate("html") != nil {
		v.Format, v.Note = "svg", "This view has no tabs."
		return d.render(ctx, v.Format)
	}
	v.Format = "html"
	document, err := d.render(ctx, v.Format)
	if errors.Is(err, render.ErrTooLarge) {
		v.Format, v.Note = "svg", "Too large to explore state by state."
		return d.render(ctx, v.Format)
	}
	return document, err
}

// read reads the job's puzzle and notes its settings, even if one is bad: it can be mended only in its field.
func (v *preview) read(j job) (*puzzle.Puzzle, error) {
	p, err := puzzle.Parse(j.Name, []byte(j.Source))
	if err == nil {
		v.Settings, v.Overridden = settings(p), map[string]string{}
		for _, typed := range j.Settings {
			name, _, _ := strings.Cut(typed, "=")
			if own, err := p.Setting(name); err == nil {
				v.Overridden[name] = own.Value
			}
		}
	}
	if len(j.Settings) > 0 {
		if p, err = j.puzzle(); err == nil {
			v.Settings = settings(p)
		}
	}
	return p, err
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
