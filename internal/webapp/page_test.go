package webapp_test

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/flags"
	"rivercross/render"
)

// drawPage draws a page as a file, and returns its URL. The words are a built-in's
// name or a puzzle's text, then settings and flags; --plan takes the plan itself.
func drawPage(t testing.TB, words ...string) string {
	t.Helper()
	check := tab{TB: t}.check
	source, err := examples.Source(words[0])
	if err != nil {
		source = []byte(words[0])
	}
	plan, settings, args := "", []string{}, []string{"-T", "html"}
	for _, word := range words[1:] {
		switch text, isPlan := strings.CutPrefix(word, "--plan="); {
		case isPlan:
			plan = strings.ReplaceAll(text, ",", "\n")
		case strings.HasPrefix(word, "-"):
			args = append(args, word)
		default:
			settings = append(settings, word)
		}
	}
	p, err := puzzle.Parse("test.yaml", source, settings...)
	check(err)
	draw, err := flags.ParseDraw(args)
	check(err)
	if plan != "" {
		draw.Render.Plan, err = proof.ReadPlan(p, "plan.txt", strings.NewReader(plan))
		check(err)
	}
	g, err := graph.Build(t.Context(), p, draw.Graph)
	check(err)
	var html bytes.Buffer
	check(render.Draw(t.Context(), &html, g, draw.Format, draw.Render))
	path := filepath.Join(t.TempDir(), "page.html")
	check(os.WriteFile(path, html.Bytes(), 0o600))
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func (b tab) openPage(words ...string) {
	b.Helper()
	b.visit(drawPage(b, words...))
}

// inSight waits until an element with a text lies wholly on the screen, uncovered.
func (b tab) inSight(selector, text string) {
	b.Helper()
	b.await(fmt.Sprintf(`$$(%q).some((e) => {
		const { x, width, top, bottom } = e.getBoundingClientRect();
		return e.innerText.includes(%q) && [top + 2, bottom - 2].every((y) => e.contains(document.elementFromPoint(x + width / 2, y)));
	})`, selector, text))
}

const crossButton = ".destinations button"

// board clicks members on the boat's bank, by name.
func (b tab) board(names ...string) {
	b.Helper()
	for _, name := range names {
		b.click(fmt.Sprintf(".bank .token:enabled[title^=%q]", name))
	}
}

// standsAt waits until the one bold ring is on a state with that distance.
func (b tab) standsAt(distance int) {
	b.Helper()
	b.count(".mark-here", 1)
	b.await(fmt.Sprintf("$(`g.state[data-id='${$('.mark-here').dataset.marks}']`).dataset.distance === '%d'", distance))
}

func TestSolveTheClassicByClicking(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	b.click("#tab-play")
	names := map[rune]string{'M': "missionary", 'C': "cannibal"}
	for i, load := range strings.Fields("MC M CC C MM MC MM C CC M MC") {
		for _, member := range load {
			b.board(names[member])
		}
		b.count(".boat .token", len(load))
		b.click(crossButton)
		b.standsAt(i + 1)
	}
	b.see("#panel", "Solved in 11 crossings.", "That is optimal.")
	b.see("#announcer", "Solved", "right: 3 missionaries and 3 cannibals, with the boat.")
	b.count(".bank[aria-label=right] .token", 6)
	b.count(".mark-walk", 11)
}

func TestRefusalsGiveTheirReason(t *testing.T) {
	for _, c := range []struct {
		puzzle string
		aboard []string
		reason string
		blamed string
	}{
		{"missionaries", []string{"missionary"}, "on the left bank, the missionaries are outnumbered (there: 2 missionaries and 3 cannibals)", "left"},
		{"missionaries", nil, "can't cross with nobody", "boat"},
		{"wolf-goat-cabbage", []string{"goat"}, "can row", "boat"},
		{"family-and-dog", []string{"adult", "boy"}, "bears at most 150, not 225", "boat"},
		{"never-alone", []string{"person"}, "needs at least 2", "boat"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			b := newTab(t)
			b.openPage(c.puzzle)
			b.click("#tab-play")
			b.board(c.aboard...)
			b.click(crossButton)
			b.see("#panel .bad", "Refused:", c.reason)
			b.see("#announcer", c.reason)
			b.count(".blamed[aria-label="+c.blamed+"]", 1)
			b.standsAt(0)
		})
	}
}

func TestSeatsUndoAndDetours(t *testing.T) {
	b := newTab(t)
	b.openPage("bridge")
	b.click("#tab-play")
	b.board("walker 1", "walker 4", "walker 2")
	b.see("#panel .bad", "takes at most 2, not 3")
	b.click(crossButton)
	b.standsAt(10)
	b.click(".undo")
	b.standsAt(0)
	for _, load := range [][]string{{"1", "4"}, {"1"}, {"1", "3"}, {"1"}, {"1", "2"}} {
		for _, member := range load {
			b.board("walker " + member)
		}
		b.click(crossButton)
	}
	b.see("#panel", "Solved in 19 minutes.", "Optimum: 17 minutes.")
}

func TestAnIslandIsAChoiceOfDestination(t *testing.T) {
	b := newTab(t)
	b.openPage("cast: {monks: 2}\nboat: 2\nplaces: [west, isle, east]")
	b.click("#tab-play")
	b.count(crossButton, 2)
	b.board("monk", "monk")
	b.click(crossButton + ":first-child")
	b.count(".bank[aria-label=isle] .token", 2)
	b.click("button.hint")
	b.see("#panel", "Try 2 monks → east.")
	b.click(crossButton + ":last-child")
	b.see("#panel", "Solved in 2 crossings.", "Optimum: 1 crossing.")
}

func TestImpossiblePuzzles(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries", "n=4")
	b.click("#tab-play", "button.hint")
	b.see("#panel", "No way to the goal.", "2 missionaries")
	b.click("#tab-search")
	b.press(kb.End)
	b.see("#panel .bad", "Expanded: 11. Generated: 22.")

	b.openPage("missionaries", "M=1", "C=2")
	for _, name := range []string{"explore", "search", "plan", "play"} {
		b.click("#tab-" + name)
		b.see("#panel", "outnumbered")
	}
}

func TestPointingAtAState(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	x, y := b.centre("g.state[data-distance='12'] > *")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.see(".facts", "From the start12 crossings", "To the goal1 crossing")
	b.see(".listings", "Legal crossings 1", "1 cannibal → right")
	b.count(".bank[aria-label=right] .token", 5)

	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 1, 1))
	b.see("#panel", "the start", "Legal crossings 3", "Refused 2", "the missionaries are outnumbered")
	b.click("g.state[data-role=unreachable] > *")
	b.see(".facts", "unreachable", "no way")
}

func TestSteppingAndPlaying(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	b.click("#tab-search", "[aria-label='Next step']")
	b.count("g.state:not(.faded)", 4)
	b.see("#panel", "Frontier 3")
	b.press(kb.End)
	b.see("#panel", "Expanded: 14. Generated: 30.", "11 crossings")
	b.count(".mark-walk", 11)

	b.prefer("light", "no-preference")
	b.click("#tab-plan")
	b.press(kb.End)
	b.click("[aria-label='Previous step']", ".stepper [aria-label=Play]")
	b.standsAt(11)
	b.count(".bank[aria-label=right] .token", 6)
	b.see("#panel", "At the goal: 11 crossings")
}

func TestKeyboardAlone(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	b.press(kb.ArrowRight)
	b.standsAt(1)
	b.press(kb.Tab, kb.ArrowLeft) // from the first tab round to the last
	b.await(`document.activeElement === $("#tab-play[aria-selected=true]")`)
	for i := 0; i < 20 && !eval[bool](b, `document.activeElement.title === "cannibal"`); i++ {
		b.press(kb.Tab)
	}
	b.press(kb.Enter, kb.Enter, "c")
	b.see("#announcer", "right: 2 cannibals, with the boat.")
	b.await(`document.getAnimations().length === 0`)
	b.press("u")
	b.standsAt(0)
}

func TestDarkMode(t *testing.T) {
	b := newTab(t)
	const brightness = `Number(/\d+/.exec(getComputedStyle($("g.state .rc-body-text")).fill))`
	b.openPage("missionaries")
	b.await(brightness + " < 80")
	b.prefer("dark", "reduce")
	b.await(brightness + " > 180")
	b.openPage("missionaries", "--theme=print")
	b.await(brightness + " < 80")
}

func TestTouchOnAPhone(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.openPage("missionaries")
	b.await(`document.documentElement.scrollWidth === 360`)
	b.do(chromedp.TapXY(b.centre("g.state[data-distance='5'] > *")))
	b.standsAt(5)
	b.press("0")

	x, y := b.centre("#view")
	gesture := func(from, to []*input.TouchPoint) {
		for _, event := range []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: from}, {Type: "touchMove", TouchPoints: to}, {Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
		} {
			_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
			b.check(err)
		}
	}
	const sheet = `$("#sheet").getBoundingClientRect()`
	one, two := 1.0, 2.0
	width := eval[float64](b, sheet+".width")
	gesture([]*input.TouchPoint{{X: x - 30, Y: y, ID: &one}, {X: x + 30, Y: y, ID: &two}},
		[]*input.TouchPoint{{X: x - 90, Y: y, ID: &one}, {X: x + 90, Y: y, ID: &two}})
	b.await(fmt.Sprintf("Math.abs(%s.width / %g - 3) < 0.1", sheet, width))
	left := eval[float64](b, sheet+".x")
	gesture([]*input.TouchPoint{{X: x, Y: y}}, []*input.TouchPoint{{X: x + 80, Y: y}})
	b.await(fmt.Sprintf("Math.abs(%s.x - (%g) - 80) < 2", sheet, left))
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `</script></title><img src=x onerror=alert(1)><!--<b>`
	b := newTab(t)
	b.openPage(fmt.Sprintf(`{title: %q, about: %[1]q, cast: {cat: 1, rat: 1}, boat: {seats: 2, name: "<b>ark"},
		rules: [{forbid: cat and not rat, because: %[1]q}]}`, markup))
	for _, selector := range []string{"title", "h1", "#about", ".refusal"} {
		b.see(selector, markup)
	}
	b.click("#tab-play")
	b.see(".rules", markup, "<b>ark")
	b.count("img, b", 0)
}

func TestABundledFigureIsPointedAtTracedAndFaded(t *testing.T) {
	b := newTab(t)
	b.openPage("couples-island")
	b.await(`$("g.bundle") && $$("#figure *").length < 2000`)
	b.await(`$$(".mark-walk").length === Number($(".tally").textContent)`)
	b.await(`$$(".mark-walk").every((line) => [0, line.getTotalLength()].some((at) =>
		$(".mark-here").isPointInFill(line.getPointAtLength(at))))`)

	b.click("#view")
	b.press(kb.Home, kb.ArrowRight, kb.ArrowRight)
	b.await(`!$(".facts").textContent.includes("the startFrom")`)
	id := eval[string](b, `$(".mark-here").dataset.marks`)
	b.do(chromedp.MouseClickXY(b.centre(".mark-here")))
	b.count(".mark-here[data-marks='"+id+"']", 1)

	b.click("#tab-search", "[aria-label='Next step']")
	b.await(`$(".bundle .faded + path:not(.faded)")`)
	b.click("#tab-explore")
	b.count(".faded, .bundle path + path", 0)
}
