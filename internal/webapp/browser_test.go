package webapp_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"rivercross/internal/testtool"
)

// patience is how long a test waits for the page; it is generous, for busy machines.
const patience = 45 * time.Second

// The tests share one Chromium, which the first of them starts.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func startChromium(path string) {
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.WSURLReadTimeout(patience)}
	for _, flag := range []string{
		"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync", "disable-dev-shm-usage",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	options = append(options, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
	chromium.stop = func() {
		stop()
		stopAllocator()
	}
}

// A tab fails its test on any console message, and on any step that fails.
type tab struct {
	testing.TB
	ctx context.Context
}

// newTab opens a tab of a desktop's size, in light mode, with reduced motion.
func newTab(t testing.TB) tab {
	t.Helper()
	path := testtool.Need(t, "chromium")
	if chromium.once.Do(func() { startChromium(path) }); chromium.err != nil {
		t.Fatal(chromium.err)
	}
	ctx, closeTab := chromedp.NewContext(chromium.ctx)
	messages, listening := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(listening)
		for m, err := range messages {
			if err == nil {
				t.Errorf("console %s: %s", m.Type, m.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-listening
	})
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1366, 800))
	b.prefer("light", "reduce")
	return b
}

func (b tab) check(err error) {
	b.Helper()
	testtool.OK(b, err)
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.check(chromedp.Do(ctx, steps...))
}

func (b tab) prefer(scheme, motion string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
		},
	})
	b.check(err)
}

// visit loads a page and waits for its figure.
func (b tab) visit(url string) {
	b.Helper()
	b.do(chromedp.Navigate(url))
	b.await(`$("#stage.live")`)
}

// eval evaluates JavaScript, in which $ and $$ find the first and all elements.
func eval[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](
		`(($, $$) => `+expression+`)((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])`,
		chromedp.EvalAwaitPromise))
	b.check(err)
	return value
}

func (b tab) until(what string, done func() bool) {
	b.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("gave up waiting for %s\nthe page says:\n%s", what,
				eval[string](b, `$$("#problems, #command, .dock").map((e) => e.innerText).join("\n")`))
		}
	}
}

// await waits until some JavaScript is true.
func (b tab) await(condition string) {
	b.Helper()
	b.until(condition, func() bool { return eval[bool](b, "Boolean("+condition+")") })
}

// see waits until an element has each of some texts in it.
func (b tab) see(selector string, texts ...string) {
	b.Helper()
	for _, text := range texts {
		b.await(fmt.Sprintf("$(%q)?.textContent.includes(%q)", selector, text))
	}
}

func (b tab) count(selector string, want int) {
	b.Helper()
	b.await(fmt.Sprintf("$$(%q).length === %d", selector, want))
}

// centre scrolls to an element and returns its middle.
func (b tab) centre(selector string) (x, y float64) {
	b.Helper()
	b.await(fmt.Sprintf("$(%q)", selector))
	at := eval[[2]float64](b, fmt.Sprintf(`{
		$(%q).scrollIntoView({block: "nearest"});
		const box = $(%[1]q).getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
	return at[0], at[1]
}

// click presses the real mouse on each element in turn, so that a covered one fails.
func (b tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.do(chromedp.MouseClickXY(b.centre(selector)))
	}
}

func (b tab) press(keys ...string) {
	b.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}
