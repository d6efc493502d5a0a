package playground

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func start(t testing.TB, handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func builtin(name string, settings []string, flags ...string) job {
	source, _ := examples.Source(name)
	return job{name, string(source), settings, flags}
}

func post(ctx context.Context, url string, j job) *http.Request {
	body, _ := json.Marshal(j)
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	return request
}

func send(t testing.TB, request *http.Request) (status int, body string) {
	t.Helper()
	response, err := http.DefaultClient.Do(request)
	testtool.OK(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	testtool.OK(t, err)
	return response.StatusCode, string(content)
}

func get(t *testing.T, url string) *http.Request {
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	return request
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	server := start(t, New(Config{Host: "lectern.test"}))
	own := strings.TrimPrefix(server.URL, "http://")
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{own, "", 200}, {own, server.URL, 200}, {"localhost:9", "http://localhost:9", 200},
		{"[::1]:9", "", 200}, {"LECTERN.test:9", "", 200},
		{"other.test", "", 403}, {"localhost.other.test", "", 403}, {"192.0.2.1", "", 403},
		{"other.test:9", "http://other.test:9", 403},
		{own, "http://other.test", 403}, {own, "null", 403}, {own, "http://127.0.0.1:1", 403},
	} {
		for _, request := range []*http.Request{get(t, server.URL), post(t.Context(), server.URL+"/draw", builtin("bridge", nil))} {
			request.Host = c.host // only the header; the request still goes to this server
			request.Header.Set("Origin", c.origin)
			if status, _ := send(t, request); status != c.status {
				t.Errorf("%s with Host %q and Origin %q: status %d, want %d", request.Method, c.host, c.origin, status, c.status)
			}
		}
	}
}

func TestNoRequestNamesAFile(t *testing.T) {
	const secret = "not for the browser"
	folder := t.TempDir()
	path, output := filepath.Join(folder, "private.yaml"), filepath.Join(folder, "out.svg")
	testtool.OK(t, os.WriteFile(path, []byte("title: "+secret+"\ncast: {a: 1}\nboat: 1"), 0o600))
	t.Chdir(folder)
	server := start(t, New(Config{}))
	requests := []*http.Request{get(t, server.URL+"/private.yaml"), get(t, server.URL+"/file/private.yaml")}
	for _, j := range []job{
		{Name: path}, builtin("bridge", nil, path), builtin("bridge", nil, "-o", output),
		builtin("bridge", nil, "--font", path), builtin("bridge", nil, "--plan", path),
	} {
		requests = append(requests, post(t.Context(), server.URL+"/draw", j))
	}
	for i, request := range requests {
		if status, body := send(t, request); status < 400 || strings.Contains(body, secret) {
			t.Errorf("request %d: status %d, %s", i, status, body)
		}
	}
	if _, err := os.Stat(output); err == nil {
		t.Error("a request wrote a file")
	}
}

func TestRequestsAreBounded(t *testing.T) {
	server := start(t, New(Config{}))
	for want, j := range map[string]job{
		"bytes in a request":            {Source: strings.Repeat("#", maxRequestBytes)},
		"edges in the playground":       builtin("missionaries", []string{"M=300", "C=150", "boat=20"}, "--max-edges", "2000000000"),
		"safe states in the playground": builtin("bridge", []string{"times=1..23"}, "--max-states", "2000000000"),
		"dots an inch":                  builtin("bridge", nil, "-T", "png", "--dpi", "5000"),
	} {
		if status, body := send(t, post(t.Context(), server.URL+"/draw", j)); status < 400 || !strings.Contains(body, want) {
			t.Errorf("status %d, %.200q; want a limit on %s", status, body, want)
		}
	}
}

func TestALimitThatTheCommandSharesIsInItsWords(t *testing.T) {
	server := start(t, New(Config{}))
	j := builtin("jealous-husbands", []string{"couples=200", "boat=200"}, "--symmetry")
	_, err := graph.Build(t.Context(), testpuzzle.Load(t, j.Name, j.Settings...), graph.Options{Symmetry: true})
	if _, isLimit := errors.AsType[*puzzle.LimitError](err); !isLimit {
		t.Fatalf("the command's error is %v", err)
	}
	if _, body := send(t, post(t.Context(), server.URL+"/draw", j)); body != err.Error()+"\n" {
		t.Errorf("the playground says %q, and the command %q", body, err)
	}
}

func TestSlowJobsNeitherStallOthersNorOutliveTheirRequest(t *testing.T) {
	s := &server{workers: make(chan struct{}, maxJobs)}
	begun, ended := make(chan struct{}), make(chan error)
	mux := http.NewServeMux()
	mux.Handle("/draw", s.withJob(serveDrawing))
	mux.Handle("/slow", s.withJob(func(ctx context.Context, _ http.ResponseWriter, _ job) {
		begun <- struct{}{}
		<-ctx.Done()
		ended <- ctx.Err()
	}))
	server := start(t, mux)

	ctx, supersede := context.WithCancel(t.Context())
	for range maxJobs - 1 {
		go func() {
			if response, err := http.DefaultClient.Do(post(ctx, server.URL+"/slow", job{})); err == nil {
				response.Body.Close()
			}
		}()
		<-begun
	}
	if status, body := send(t, post(t.Context(), server.URL+"/draw", builtin("bridge", nil))); status != http.StatusOK {
		t.Errorf("beside slow jobs: status %d, %s", status, body)
	}
	supersede()
	for range maxJobs - 1 {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("a dropped job ended with %v", err)
		}
	}
}

func TestPreviewKeepsTheFieldOfABadSetting(t *testing.T) {
	server := start(t, New(Config{}))
	_, body := send(t, post(t.Context(), server.URL+"/preview", builtin("bridge", []string{"boat=it's"})))
	line, html, _ := strings.Cut(body, "\n")
	var v preview
	testtool.OK(t, json.Unmarshal([]byte(line), &v))
	if len(v.Problems) != 1 || len(v.Settings) != 2 || v.Settings[0] != (setting{"times", "1,2,5,10", true}) || html != "" {
		t.Errorf("got %s", body)
	}
}

func TestTheFileIsFollowed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte("cast: {коза: 1}"))
	testtool.OK(t, os.WriteFile(path, utf16, 0o600))
	file, err := OpenFile(path)
	testtool.OK(t, err)
	server := start(t, New(Config{File: file}))
	expect := func(problem string) {
		t.Helper()
		var got status
		_, body := send(t, get(t, server.URL+"/status"))
		err := json.Unmarshal([]byte(body), &got)
		if err != nil || got.File.Source != "cast: {коза: 1}" || !strings.HasPrefix(got.Problem, problem) || problem == "" && got.Problem != "" {
			t.Errorf("got %s, want the first text and the problem %q", body, problem)
		}
	}
	expect("")

	testtool.OK(t, os.WriteFile(path, []byte("cast: {ch\xe8vre: 1}"), 0o600))
	expect(path + " is not UTF-8")
	if _, err := OpenFile(path); err == nil || !strings.Contains(err.Error(), "is not UTF-8") {
		t.Errorf("opening a Latin-1 file: %v", err)
	}

	testtool.OK(t, os.Remove(path))
	_, missing := os.Stat(path)
	expect(missing.Error())
}

// BenchmarkPreview times the server's part of an edit, for each built-in.
func BenchmarkPreview(b *testing.B) {
	server := start(b, New(Config{}))
	for _, name := range examples.Names() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, body := send(b, post(b.Context(), server.URL+"/preview", builtin(name, nil))); !strings.Contains(body, "\n<!doctype html>") {
					b.Fatal(body)
				}
			}
		})
	}
}
