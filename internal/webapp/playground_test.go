package webapp_test

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"rivercross/internal/playground"
)

func (b tab) openPlayground(config playground.Config) (url string) {
	b.Helper()
	server := httptest.NewServer(playground.New(config))
	b.Cleanup(func() {
		b.do(chromedp.Navigate("about:blank")) // a page that outlived its server would complain
		server.Close()
	})
	b.visit(server.URL)
	return server.URL
}

// retype selects some text in the editor and types over it.
func (b tab) retype(old, text string) {
	b.Helper()
	b.await(fmt.Sprintf(`$("#source").value.includes(%q)`, old))
	eval[any](b, fmt.Sprintf(`{
		const at = $("#source").value.lastIndexOf(%q);
		$("#source").focus();
		$("#source").setSelectionRange(at, at + %d);
		return 0;
	}`, old, len(old)))
	b.press(text)
}

func (b tab) choose(selector, value string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`($(%q).value = %q, $(%[1]q).dispatchEvent(new Event("change")))`, selector, value))
}

func TestEditingARuleChangesTheFigure(t *testing.T) {
	b := newTab(t)
	url := b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.count("g.state", 20)
	b.retype("+ margin", "- 9")
	b.count("g.state", 32)
	b.see("#figure", "9 crossings")
	b.see("#command", "rivercross draw my-missionaries.yaml")

	b.visit(url)
	b.count("g.state", 32)
	b.click("#revert")
	b.count("g.state", 20)
	b.click("#recover")
	b.count("g.state", 32)
}

func TestErrorsAreShownAtTheirLine(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.retype("cannibals +", "canibals +")
	b.see("#problems", "canibals", `did you mean "cannibals"?`)
	b.see("#mirror .faulty", "forbid:")
	b.see("#mirror .faulty u", "canibals")
	b.count(".stale g.state", 20)

	b.click("#problems button")
	b.press(kb.ArrowRight, kb.ArrowRight, "n")
	b.count("#problems li, .faulty, .stale", 0)
}

func TestMarkupInAnEditedTitleStaysText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)></svg>`
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.retype("boat for {boat}", markup)
	b.see("#figure title", markup)
	b.count("img", 0)
}

func TestPickerSettingsAndDownloads(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries", Settings: []string{"n=4"}})
	b.see("#figure", "no solution")
	b.click("#settings [name=boat]")
	b.press(kb.ArrowUp)
	b.see("#figure", "9 crossings")
	b.choose("[name=view]", "lattice")
	b.choose("[name=page]", "slide")
	b.choose("[name=theme]", "print")
	b.see("#command", "rivercross draw missionaries n=4 boat=3 --view lattice --page slide --theme print")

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
	b.see("#problems", "lattice")
	b.choose("[name=view]", "")
	b.see("#figure", "17 minutes")
}

func TestAHugePuzzleIsAnOverview(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries", Settings: []string{"M=400", "C=200", "boat=10"}})
	b.see("#status", "Too large")
	b.count(".figure-only #figure > svg", 1)
	b.click("#revert")
	b.count("#stage:not(.figure-only) g.state", 20)
}

func TestASavedFileIsReloadedAndNeverWritten(t *testing.T) {
	b := newTab(t)
	path := filepath.Join(t.TempDir(), "mine.yaml")
	b.check(os.WriteFile(path, []byte("cast: {monks: 2}\nboat: 2\n"), 0o600))
	file, err := playground.OpenFile(path)
	b.check(err)
	b.openPlayground(playground.Config{File: file})
	b.count("g.state", 6)
	b.see("#command", "mine.yaml")

	const saved = "cast: {monks: 3}\nboat: 2\n"
	b.check(os.WriteFile(path, []byte(saved), 0o600))
	b.count("g.state", 8)
	b.retype("3", "4")
	b.count("g.state", 10)
	if content, _ := os.ReadFile(path); string(content) != saved {
		t.Errorf("the file now holds %q", content)
	}
}

func TestTheTabsWaitForANewFiguresData(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.see("#panel", "11 crossings")
	const room = `JSON.stringify($("#view").getBoundingClientRect())`
	between := eval[struct {
		Inert bool
		Marks int
		Room  string
	}](b, `new Promise((done) => {
		new MutationObserver(() => {
			$("#tab-plan").click();
			done({Inert: $(".dock").inert, Marks: $$("#marks *").length, Room: `+room+`});
		}).observe($("#figure"), {childList: true});
		$("#picker").value = "bridge";
		$("#picker").dispatchEvent(new Event("change"));
	})`)
	if !between.Inert || between.Marks != 0 {
		t.Errorf("the old tabs outlive their figure: %+v", between)
	}
	b.await(`!$(".dock").inert && $("#panel").getAttribute("aria-labelledby") === "tab-plan"`)
	if after := eval[string](b, room); after != between.Room {
		t.Errorf("the figure's window moved from %s to %s", between.Room, after)
	}
	b.click("#tab-explore")
	b.see("#panel", "17 minutes")
}

func TestAnEditThatChangesNothingLeavesTheTabsAlone(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.see("#panel", "11 crossings")
	eval[bool](b, `($("#panel > *").id = "kept", performance.clearResourceTimings(),
		$("#source").value += "# a remark\n", $("#source").dispatchEvent(new Event("input")))`)
	b.await(`performance.getEntriesByType("resource").some((e) => e.name.endsWith("/preview"))`)
	eval[bool](b, `new Promise((done) => setTimeout(done, 100, true))`) // for the reply to be read
	b.count(".dock:not([inert]) #kept", 1)
}
