package webapp_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"rivercross/examples"
)

// BenchmarkEditToFigure times an edit that turns a small puzzle into a built-in,
// up to the frame that shows it. Each edit has a new server, which cannot have
// kept the layout. The result is the median, by the browser's clock.
func BenchmarkEditToFigure(bench *testing.B) {
	program := filepath.Join(bench.TempDir(), "rivercross.exe")
	if output, err := exec.CommandContext(bench.Context(), "go", "build", "-o", program, "rivercross").CombinedOutput(); err != nil {
		bench.Fatalf("%v: %s", err, output)
	}
	for _, name := range examples.Names() {
		bench.Run(name, func(bench *testing.B) {
			b := newTab(bench)
			source, err := examples.Source(name)
			b.check(err)
			var times []float64
			for bench.Loop() {
				times = append(times, b.timeEdit(program, source))
			}
			slices.Sort(times)
			bench.ReportMetric(0, "ns/op") // it would count the server's start
			bench.ReportMetric(times[len(times)/2], "ms/edit")
		})
	}
}

// timeEdit starts a server, replaces its puzzle's text, and returns the milliseconds until that is drawn.
func (b tab) timeEdit(program string, source []byte) float64 {
	path := filepath.Join(b.TempDir(), "small.yaml")
	b.check(os.WriteFile(path, []byte("cast: {monks: 2}\nboat: 2\n"), 0o600))
	server := exec.CommandContext(b.Context(), program, "serve", path)
	output, err := server.StdoutPipe()
	b.check(err)
	b.check(server.Start())
	defer func() {
		b.do(chromedp.Navigate("about:blank"))
		_ = server.Process.Kill()
		_ = server.Wait() // reports the kill
	}()
	greeting, err := bufio.NewReader(output).ReadString('\n')
	b.check(err)
	b.visit(regexp.MustCompile(`http://\S+`).FindString(greeting))
	return eval[float64](b, fmt.Sprintf(`new Promise((done) => setTimeout(() => {
		const start = performance.now();
		const painted = () => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now() - start)));
		new MutationObserver(painted).observe($("#figure"), {childList: true});
		$("#source").value = %q;
		$("#source").dispatchEvent(new Event("input"));
	}, 200))`, source)) // the pause lets the first figure settle
}
