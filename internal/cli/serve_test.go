package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"rivercross/examples"
	"rivercross/internal/playground"
	"rivercross/internal/testtool"
	"rivercross/render"
)

// startServe runs the command until stop is called, and returns its first line.
func startServe(t *testing.T, args ...string) (line string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	cmd := exec.CommandContext(ctx, "rivercross", append([]string{"serve"}, args...)...)
	output, err := cmd.StdoutPipe()
	testtool.OK(t, err)
	cmd.Stderr = cmd.Stdout
	testtool.OK(t, cmd.Start())
	stop = func() {
		cancel()
		_ = cmd.Wait() // reports the kill
	}
	t.Cleanup(stop)
	line, _ = bufio.NewReader(output).ReadString('\n')
	return line, stop
}

func TestServePrintsItsLoopbackURLAndComesBackThere(t *testing.T) {
	line, stop := startServe(t, "bridge")
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\n$`).MatchString(line) {
		t.Fatalf("the first line is %q", line)
	}
	page, err := replyBody(http.Get(strings.TrimSpace(line)))
	if err != nil || !bytes.Contains(page, []byte(`"first":"bridge","resume":false`)) {
		t.Errorf("the playground does not open with the bridge (%v)", err)
	}
	if beside, _ := startServe(t); beside == line || !strings.HasPrefix(beside, "http://") {
		t.Errorf("a second server beside %q says %q", line, beside)
	}
	stop()
	if again, _ := startServe(t); again != line {
		t.Errorf("it was at %q, and came back at %q", line, again)
	}
}

func TestServeOpensWithTheStartAndGoalGiven(t *testing.T) {
	line, _ := startServe(t, "--from", "3,1,R", "--addr", ":0")
	page, err := replyBody(http.Get(strings.TrimSpace(line)))
	if err != nil || !bytes.Contains(page, []byte(`"first":"missionaries","resume":false,"options":{"from":"3,1,R","to":""}`)) {
		t.Errorf("the playground does not open with that start (%v)", err)
	}
	if line, _ := startServe(t, "--to", "3,1", "--addr", ":0"); !strings.Contains(line, `--to "3,1" is not a state of this puzzle`) {
		t.Errorf("with a goal that is no state, it says %q", line)
	}
}

func replyBody(response *http.Response, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// A servedDrawing is a request to the playground, and what the command writes for it.
type servedDrawing struct {
	name, setting string
	flags         []string
	want          []byte
}

func (d servedDrawing) check(url string) error {
	source, _ := examples.Source(d.name)
	request, _ := json.Marshal(map[string]any{"name": d.name, "source": string(source), "settings": []string{d.setting}, "flags": d.flags})
	ask := func(path string) ([]byte, error) {
		return replyBody(http.Post(url+path, "application/json", bytes.NewReader(request)))
	}
	got, err := ask("/draw")
	if err != nil || !bytes.Equal(got, d.want) {
		return fmt.Errorf("%s %s %v: the download differs from the command's output: %.200q (%w)", d.name, d.setting, d.flags, got, err)
	}
	if d.flags[1] != "html" {
		return nil
	}
	got, err = ask("/preview")
	if line, html, _ := bytes.Cut(got, []byte("\n")); err != nil || !json.Valid(line) || !bytes.Equal(html, d.want) {
		return fmt.Errorf("%s %s %v: the preview differs from the command's output (%w)", d.name, d.setting, d.flags, err)
	}
	return nil
}

func servedDrawings(t *testing.T) []servedDrawing {
	puzzles := []servedDrawing{
		{name: "missionaries", setting: "n=4"},
		{name: "bridge", setting: "times=1,3,6", flags: []string{"--page", "slide", "--theme", "dark"}},
		{name: "missionaries", setting: "n=3", flags: []string{"--from", "3,1,R", "--to", "MC | MMCC *", "--lang", "de"}},
		{name: "jealous-husbands", setting: "couples=3", flags: []string{"--symmetry"}},
	}
	var all []servedDrawing
	for _, format := range render.Formats() {
		for _, d := range puzzles {
			d.flags = slices.Concat([]string{"-T", format.Name}, d.flags)
			var err error
			if d.want, err = exec.Command("rivercross", slices.Concat([]string{"draw", d.name, d.setting}, d.flags)...).Output(); err != nil {
				t.Fatalf("%s %v: %v", d.name, d.flags, err)
			}
			all = append(all, d)
		}
	}
	return all
}

// liveHeap includes Graphviz's memory, which is a Go slice.
func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestThePlaygroundUnderLoad(t *testing.T) {
	const clients, allowedGrowth = 8, 2 << 20
	server := httptest.NewServer(playground.New(playground.Config{}))
	defer server.Close()
	drawings := servedDrawings(t)
	round := func() {
		var group sync.WaitGroup
		for client := range clients {
			group.Go(func() {
				for i := range len(drawings) / 2 {
					if err := drawings[(i+client*len(drawings)/clients)%len(drawings)].check(server.URL); err != nil {
						t.Error(err)
					}
				}
			})
		}
		group.Wait()
	}
	round()
	before := liveHeap()
	round()
	if !testing.Short() {
		round()
	}
	if after := liveHeap(); after-before > allowedGrowth {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
}
