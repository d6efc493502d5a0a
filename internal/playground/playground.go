// Package playground serves the interactive page with an editor beside it.
//
// A request carries a puzzle's text and the flags of "draw", and is answered
// with the bytes that the command would write. No request can name a file.
package playground

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"path/filepath"
	"slices"

	"rivercross/examples"
	"rivercross/internal/webapp"
	"rivercross/render"
)

// Config says what the playground opens with. It may be empty.
type Config struct {
	Builtin  string   // the built-in to open, or
	File     *File    // a file to open and follow
	Settings []string // for that puzzle, as typed
	Host     string   // a name that the server answers to, besides its address and localhost
}

type server struct {
	Config
	run     string        // tells a reload from a new start
	workers chan struct{} // holds a token for each job in progress
}

// New returns the playground's handler.
func New(config Config) http.Handler {
	s := &server{Config: config, run: rand.Text(), workers: make(chan struct{}, maxJobs)}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.serveHome)
	mux.HandleFunc("POST /preview", s.withJob(pageMaker(drawing.page).servePreview))
	mux.HandleFunc("POST /figure", s.withJob(pageMaker(drawing.pageFigure).servePreview))
	mux.HandleFunc("POST /draw", s.withJob(serveDrawing))
	if config.File != nil {
		mux.HandleFunc("GET /file", s.serveFile)
	}
	return guard(config.Host, mux)
}

// home is what the playground's script starts from; api.js declares it as Config.
type home struct {
	Puzzles  []source            `json:"puzzles"`
	Settings []string            `json:"settings,omitempty"`
	Run      string              `json:"run"`
	Choices  map[string][]string `json:"choices"`
	Formats  []format            `json:"formats"`
}

type source struct {
	Name    string `json:"name"`
	Operand string `json:"operand"` // its name on a command line
	Source  string `json:"source"`
	Watched bool   `json:"watched,omitempty"`
}

type format struct {
	Name      string `json:"name"`
	About     string `json:"about"`
	Extension string `json:"extension"`
	HasViews  bool   `json:"hasViews"`
}

func (s *server) serveHome(w http.ResponseWriter, _ *http.Request) {
	h := home{Puzzles: s.puzzles(), Settings: s.Settings, Run: s.run, Choices: render.Choices()}
	for _, f := range render.Formats() {
		hasViews := render.Options{View: "plan"}.Validate(f.Name) == nil
		h.Formats = append(h.Formats, format{f.Name, f.About, f.Extensions[0], hasViews})
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = webapp.WritePlayground(w, h) // fails only if the browser has gone
}

// puzzles lists what the picker offers, starting with the one to open.
func (s *server) puzzles() []source {
	var list []source
	for _, name := range examples.Names() {
		text, _ := examples.Source(name) // it was just listed
		at := len(list)
		if name == s.Builtin {
			at = 0
		}
		list = slices.Insert(list, at, source{Name: name, Operand: name, Source: string(text)})
	}
	if s.File != nil {
		text, _ := s.File.text()
		name := filepath.Base(s.File.path)
		if slices.Contains(examples.Names(), name) {
			name = "./" + name
		}
		list = slices.Insert(list, 0, source{name, s.File.path, text, true})
	}
	return list
}

func (s *server) serveFile(w http.ResponseWriter, _ *http.Request) {
	text, err := s.File.text()
	reply := map[string]string{"source": text}
	if err != nil {
		reply["problem"] = err.Error()
	}
	w.Header().Set("Content-Type", "application/json")
	writeJSONLine(w, reply)
}

func writeJSONLine(w http.ResponseWriter, value any) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // fails only if the browser has gone
}
