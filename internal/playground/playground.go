// Package playground serves the interactive page with an editor beside it.
//
// A request carries a puzzle's text and the flags of "draw", and is answered
// with the bytes that the command would write. No request can name a file.
package playground

import (
	"cmp"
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
	Builtin  string            // the built-in to open, or
	File     *File             // a file to open and follow
	Resume   bool              // open the puzzle that the browser last had open instead, if there is one
	Settings []string          // for that puzzle, as typed
	Options  map[string]string // for that puzzle too: the values of its own controls, by flag
	Host     string            // a name that the server answers to, besides its address and localhost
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
	mux.HandleFunc("GET /status", s.serveStatus)
	mux.HandleFunc("POST /preview", s.withJob(servePreview))
	mux.HandleFunc("POST /draw", s.withJob(serveDrawing))
	return guard(config.Host, mux)
}

// home is what the playground's script starts from; api.js declares it as Config.
type home struct {
	Status   status            `json:"status"`
	Builtins []source          `json:"builtins"`
	First    string            `json:"first"`
	Resume   bool              `json:"resume"`
	Settings []string          `json:"settings,omitempty"`
	Options  map[string]string `json:"options,omitempty"`
	Controls []control         `json:"controls"`
	Formats  []format          `json:"formats"`
}

// status is what an open tab keeps asking for.
type status struct {
	Run     string  `json:"run"`
	File    *source `json:"file,omitempty"`
	Problem string  `json:"problem,omitempty"` // in reading the file
}

type source struct {
	Key     string `json:"key"` // under which the browser keeps its edits
	Name    string `json:"name"`
	Operand string `json:"operand"` // its name on a command line
	Source  string `json:"source"`
	IsFile  bool   `json:"isFile,omitempty"`
}

type format struct {
	Name      string `json:"name"`
	About     string `json:"about"`
	Extension string `json:"extension"`
	HasViews  bool   `json:"hasViews"`
}

func (s *server) serveHome(w http.ResponseWriter, _ *http.Request) {
	h := home{Status: s.status(), Resume: s.Resume, Settings: s.Settings, Options: s.Options, Controls: controls()}
	for _, name := range examples.Names() {
		text, _ := examples.Source(name) // it was just listed
		h.Builtins = append(h.Builtins, source{Key: name, Name: name, Operand: name, Source: string(text)})
	}
	if h.First = cmp.Or(s.Builtin, h.Builtins[0].Key); s.File != nil {
		h.First = s.File.key
	}
	for _, f := range render.Formats() {
		hasViews := render.Options{View: "plan"}.Validate(f.Name) == nil
		h.Formats = append(h.Formats, format{f.Name, f.About, f.Extensions[0], hasViews})
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = webapp.WritePlayground(w, h) // fails only if the browser has gone
}

func (s *server) serveStatus(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	writeJSONLine(w, s.status())
}

func (s *server) status() status {
	if s.File == nil {
		return status{Run: s.run}
	}
	name := filepath.Base(s.File.path)
	if slices.Contains(examples.Names(), name) {
		name = "./" + name
	}
	text, err := s.File.text()
	now := status{Run: s.run, File: &source{s.File.key, name, s.File.path, text, true}}
	if err != nil {
		now.Problem = err.Error()
	}
	return now
}

func writeJSONLine(w http.ResponseWriter, value any) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // fails only if the browser has gone
}
