package webapp_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/internal/flags"
	"rivercross/internal/playground"
	"rivercross/render"
)

// A site is one address, at which a test starts one playground after another.
type site struct {
	url     string
	handler atomic.Pointer[http.Handler]
	jobs    atomic.Int32 // how many requests have asked for a drawing
}

func (s *site) serve(handler http.Handler) { s.handler.Store(&handler) }

func (s *site) restart(config playground.Config) { s.serve(playground.New(config)) }

func (b tab) openPlayground(config playground.Config) *site {
	b.Helper()
	s := new(site)
	s.restart(config)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			s.jobs.Add(1)
		}
		(*s.handler.Load()).ServeHTTP(w, r)
	}))
	b.Cleanup(func() {
		eval[any](b, `(localStorage.clear(), 0)`) // another test may get this port
		b.do(chromedp.Navigate("about:blank"))    // a page that outlived its server would complain
		server.Close()
	})
	s.url = server.URL
	b.visit(s.url)
	return s
}

// drawn waits until the figure is up to date and on the screen, with some texts in it.
func (b tab) drawn(texts ...string) {
	b.Helper()
	wanted, _ := json.Marshal(append(texts, ""))
	b.await(fmt.Sprintf(`$("#stage[aria-busy=false]:not(.stale) #figure > svg")?.checkVisibility() && !$("#problems li, #stage:not(.figure-only) .dock[inert]") &&
		%s.every((text) => $("#figure > svg").textContent.includes(text))`, wanted))
}

// states waits until the figure is up to date, with so many states.
func (b tab) states(n int) {
	b.Helper()
	b.count("#stage[aria-busy=false]:not(.stale) g.state", n)
}

// retype selects some text in the editor and types over it.
func (b tab) retype(old, text string) {
	b.Helper()
	b.await(fmt.Sprintf(`$("#source").value.includes(%q)`, old))
	eval[any](b, fmt.Sprintf(`{
		const at = $("#source").value.lastIndexOf(%q);
		$("#source").focus();
		$("#source").setSelectionRange(at, at + %[1]q.length);
		return 0;
	}`, old))
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.check(err)
}

// paste puts a text in the place of the editor's.
func (b tab) paste(text string) {
	b.Helper()
	b.retype(eval[string](b, `$("#source").value`), text)
}

func (b tab) set(setting, value string) {
	b.Helper()
	b.await(fmt.Sprintf(`$("#stage[aria-busy=false]") && $("#settings [name=%s]")`, setting))
	b.click("#settings [name=" + setting + "]")
	b.press(value)
}

func (b tab) fill(selector, text string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`($(%q).value = %q, $(%[1]q).dispatchEvent(new Event("input")))`, selector, text))
}

func (b tab) choose(selector, value string) {
	b.Helper()
	b.await(fmt.Sprintf(`[...$(%q).options].some((option) => option.value === %q)`, selector, value))
	eval[bool](b, fmt.Sprintf(`($(%q).value = %q, $(%[1]q).dispatchEvent(new Event("change")))`, selector, value))
}

func monks(n int) string { return fmt.Sprintf("cast: {monks: %d}\nboat: 2\n", n) }

// puzzleFile saves a puzzle as mine.yaml in a new folder.
func (b tab) puzzleFile(text string) (path string, config playground.Config) {
	b.Helper()
	path = filepath.Join(b.TempDir(), "mine.yaml")
	b.save(path, text)
	file, err := playground.OpenFile(path)
	b.check(err)
	return path, playground.Config{File: file}
}

// save replaces a file at once, so that the server never sees half of it.
func (b tab) save(path, text string) {
	b.Helper()
	b.check(os.WriteFile(path+".new", []byte(text), 0o600))
	b.check(os.Rename(path+".new", path))
}

func TestEachPuzzleKeepsItsOwnStartAndGoal(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries", Options: map[string]string{"from": "3,1,R"}})
	b.drawn("from 3,1,R", "10 crossings")
	b.fill("#options [name=to]", "1,1,R")
	b.drawn("to 1,1,R", "4 crossings")
	b.see("#command", "--from 3,1,R --to 1,1,R")
	b.choose("#picker", "bridge")
	b.drawn("17 minutes")
	b.choose("#picker", "missionaries")
	b.drawn("from 3,1,R to 1,1,R")
}

func TestAnEditIsDrawnByOneRequest(t *testing.T) {
	b := newTab(t)
	s := b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.states(20)
	b.retype("boat: 2", "boat: 3")
	b.drawn("5 crossings")
	b.see("#panel", "5 crossings")
	b.see("#command", "rivercross draw my-missionaries.yaml")
	if jobs := s.jobs.Load(); jobs != 2 {
		t.Errorf("opening and one edit took %d requests", jobs)
	}

	eval[string](b, `$("#panel > *").id = "kept"`)
	b.retype("boat: 3", "boat: 3 # a remark")
	b.drawn()
	b.count("#kept", 1) // the tabs were left alone

	const markup = `<img src=x onerror=alert(1)></svg>`
	b.retype("boat for {boat}", markup)
	b.drawn(markup)
	b.count("img", 0)
}

func TestErrorsAreShownAtTheirLine(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.retype("< cannibals", "< canibals")
	b.see("#problems", "canibals", `did you mean "cannibals"?`)
	b.see("#mirror .faulty", "forbid:")
	b.see("#mirror .faulty u", "canibals")
	b.count(".stale g.state", 20)

	b.click("#problems button")
	b.press(kb.ArrowRight, kb.ArrowRight, "n")
	b.count("#problems li, .faulty, .stale", 0)
}

// looks is JavaScript for what tells one figure from another: its size, its words and its shapes with their colours.
const looks = `((svg) => svg.getAttribute("viewBox") + svg.textContent.replace(/\s/g, "") +
	[...svg.querySelectorAll("[fill]")].map((e) => e.tagName + e.getAttribute("fill")))`

// seeWhatIsDrawn waits until the figure is what the command draws with some flags, and returns its looks.
func (b tab) seeWhatIsDrawn(name string, args ...string) string {
	b.Helper()
	p, err := examples.Load(name)
	b.check(err)
	d, err := flags.ParseDraw(append(args, "-T", "svg"))
	b.check(err)
	p, err = d.WithEnds(p)
	b.check(err)
	g, err := graph.Build(b.Context(), p, d.Graph)
	b.check(err)
	var svg strings.Builder
	b.check(render.Draw(b.Context(), &svg, g, d.Format, d.Render))
	b.drawn()
	want := eval[string](b, fmt.Sprintf(`%s(new DOMParser().parseFromString(%q, "image/svg+xml").documentElement)`, looks, svg.String()))
	if got := eval[string](b, looks+`($("#figure > svg"))`); got != want {
		b.Errorf("%s %v shows\n%.300s\nbut the command draws\n%.300s", name, args, got, want)
	}
	return want
}

func TestEveryControlDrawsWhatItsFlagDoes(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	controls := eval[[]struct {
		Flag   string
		Values []string
	}](b, `$$("#options [name]").map((e) => ({Flag: e.name, Values: [...e.options ?? []].slice(1).map((o) => o.value)}))`)
	if len(controls) < 7 {
		t.Fatalf("the controls are %v", controls)
	}
	samples := map[string]string{"accent": "#8c1515", "notation": "{M}{C}{boat:1/0}", "load-notation": "{M}+{C}", "from": "3,1,R", "to": "1,1,R"}
	for _, c := range controls {
		name, selector, changes := "missionaries", "#options [name="+c.Flag+"]", false
		if c.Flag == "symmetry" {
			name = "jealous-husbands"
		}
		b.choose("#picker", name)
		plain := b.seeWhatIsDrawn(name)
		for _, value := range c.Values {
			b.choose(selector, value)
			changes = b.seeWhatIsDrawn(name, "--"+c.Flag, value) != plain || changes
		}
		if sample := samples[c.Flag]; sample != "" {
			b.fill(selector, sample)
			changes = b.seeWhatIsDrawn(name, "--"+c.Flag, sample) != plain
			b.fill(selector, "")
		} else if len(c.Values) > 0 {
			b.choose(selector, "")
		} else {
			b.click(selector)
			changes = b.seeWhatIsDrawn(name, "--"+c.Flag) != plain
			b.click(selector)
		}
		if !changes {
			t.Errorf("%s never changes the figure", c.Flag)
		}
	}

	b.drawn()
	b.await(`!$("#ignored").checkVisibility()`)
	b.choose("[name=view]", "plan")
	b.click("[name=refused]")
	b.see("#ignored", "No effect on this figure: --refused")
}

func TestSettingsAndDownloads(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries", Settings: []string{"n=4"}})
	b.drawn("no solution")
	b.set("boat", kb.ArrowUp)
	b.drawn("9 crossings")
	b.choose("[name=view]", "lattice")
	b.choose("[name=theme]", "print")
	b.drawn("9 crossings")
	b.see("#command", "rivercross draw missionaries n=4 boat=3 --view lattice --theme print -o figure.svg")

	folder := t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
	b.check(err)
	for format, want := range map[string]string{"png": "\x89PNG", "dot": " -- ", "yaml": "forbid"} {
		b.click("#downloads [name=" + format + "]")
		b.until("a download of "+format, func() bool {
			content, _ := os.ReadFile(filepath.Join(folder, "missionaries."+format))
			return strings.Contains(string(content), want)
		})
	}

	b.choose("#picker", "bridge")
	b.count(".stale", 1) // a bridge has no lattice
	// A real refusal would be logged on the console, which fails a test.
	eval[any](b, `{
		const real = fetch;
		window.fetch = async (path, init) => path === "draw" ? new Response("refused", {status: 422}) : real(path, init);
		return 0;
	}`)
	b.click("#downloads [name=svg]")
	b.see("#download-failure", "bridge.svg: refused")
	b.choose("[name=view]", "")
	b.drawn("17 minutes")
	b.await(`!$("#download-failure").checkVisibility()`)

	eval[any](b, `(navigator.clipboard.writeText = async (text) => (window.copied = text), 0)`)
	b.click("#copy")
	b.await(`window.copied === "rivercross draw bridge --theme print -o figure.svg" && $("#copy").innerText === "Copied"`)
}

func TestSettingsThatOverrideTheTextAreShownAndCleared(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.set("boat", "3")
	b.drawn("5 crossings")
	b.see("#overrides", "boat=3 not 2")
	b.click("#overrides [name=boat]")
	b.drawn("11 crossings")
	b.await(`!$("#overrides").checkVisibility() && $("#settings [name=boat]").value === ""`)

	b.set("boat", "3")
	b.paste(monks(5))
	b.drawn("7 crossings")
	b.bringBack("boat=3")
	b.drawn("missionaries", "5 crossings")
}

func TestAHugePuzzleIsAnOverview(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries", Settings: []string{"M=400", "C=200", "boat=10"}})
	b.see("#status", "Too large")
	b.count(".figure-only #figure > svg", 1)
	b.click("#revert")
	b.count("#stage:not(.figure-only) g.state", 20)
}

func TestAHungServerIsReportedUntilItIsBack(t *testing.T) {
	b := newTab(t)
	config := playground.Config{Builtin: "missionaries"}
	s := b.openPlayground(config)
	eval[any](b, `{ // the page's patience runs out when the test says so
		const patience = new AbortController();
		[window.realTimeout, window.patience, AbortSignal.timeout] = [AbortSignal.timeout, patience, () => patience.signal];
		return 0;
	}`)
	over := make(chan struct{})
	defer close(over)
	s.serve(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-over }))
	b.retype("boat: 2", "boat: 3")
	eval[any](b, `(patience.abort(), 0)`)
	b.see("#trouble", "The server does not answer")
	b.see("#problems", "Not drawn")
	b.await(`!$("#copy").checkVisibility()`)

	s.restart(config)
	eval[any](b, `(AbortSignal.timeout = realTimeout, 0)`)
	b.drawn("5 crossings")
	b.await(`!$("#trouble").checkVisibility() && $("#copy").checkVisibility()`)
}

func TestTheFigureAndTheTextFitEveryScreen(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.retype("boat: 2", "boat: 2 # "+strings.Repeat("a long remark ", 20)+strings.Repeat("x", 200))
	b.drawn()
	for _, screen := range []struct{ width, height, figure int64 }{{1440, 900, 500}, {1024, 600, 320}, {390, 664, 250}} {
		b.do(chromedp.EmulateViewport(screen.width, screen.height))
		b.await(fmt.Sprintf(`(scrollTo(0, 0), innerWidth === %d) && $("#view").clientHeight >= %d &&
			$("#view").getBoundingClientRect().bottom <= innerHeight`, screen.width, screen.figure))
		b.await(`$$("html, #editor, #source").every((e) => e.scrollWidth <= e.clientWidth) &&
			$("#source").scrollHeight <= $("#source").clientHeight + 1`)
	}
}
