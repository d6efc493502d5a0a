package webapp_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"rivercross/graph/search"
	"rivercross/internal/words"
)

func TestHintsWinEveryKindOfPage(t *testing.T) {
	for _, c := range []struct {
		page      string
		crossings int
		cost      string
	}{
		{"jealous-husbands --symmetry", 11, "11 crossings"},
		{"jealous-husbands couples=8 boat=4 --symmetry", 13, "13 crossings"},
		{"couples-island couples=6 --symmetry --only=optimal", 25, "25 crossings"},
		{"bridge --depth=1", 5, "17 minutes"},
		{"missionaries --plan=MC,M,MM", 11, "11 crossings"},
		{"missionaries M=3000 C=10 boat=1000 --depth=0", 7, "7 crossings"},
	} {
		t.Run(c.page, func(t *testing.T) {
			b := newTab(t)
			b.openPage(strings.Fields(c.page)...)
			b.click("#tab-play")
			b.press(strings.Repeat("hc", c.crossings)) // hint, cross
			b.inSight(".message.good", "Solved in "+c.cost+". That is optimal.")
		})
	}
}

func (b tab) doubleClick(selector string) {
	b.Helper()
	x, y := b.centre(selector)
	b.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func TestADoubleClickCrossesOnce(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	b.click("#tab-play")
	b.board("cannibal", "cannibal")
	b.doubleClick(crossButton)
	b.inSight(".message", "So far: 1 crossing.")
	b.press("u")
	b.doubleClick(".mark-near")
	b.inSight(".message", "So far: 1 crossing.")

	b.openPage("jealous-husbands", "couples=12", "boat=4", "--symmetry")
	b.click("#tab-play")
	b.doubleClick("#panel .row")
	b.see("#panel", "So far: 1 crossing.", "Too many crossings to judge")
	b.standsAt(1)
}

func TestKeysGoToTheTabAfterAClick(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	for _, control := range []string{"#tab-plan", "#zoom-fit", "[aria-label='Next step']", ".stepper input"} {
		b.click(control)
		b.press(kb.Home, kb.ArrowRight, kb.ArrowRight)
		b.inSight(".counter", "2 / 11")
		// Unlike press, this is one event, as a real key is, so the page can keep it from scrolling.
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: " ", Text: " "})
		b.check(err)
		b.await(`parseInt($(".counter").innerText) > 2`)
	}
}

func TestTheKeyCrossesToTheMarkedDestination(t *testing.T) {
	b := newTab(t)
	b.openPage("cast: {monks: 2}\nboat: 2\nplaces: [west, isle, east]")
	b.click("#tab-play")
	b.board("monk")
	b.inSight(crossButton+".primary", "To east")
	b.press("c")
	b.count(".bank[aria-label=east] .token", 1)
	b.board("monk")
	b.press(kb.ArrowRight)
	b.inSight(crossButton+".primary", "To isle")
	b.press("c")
	b.count(".bank[aria-label=isle] .token", 1)
}

func TestMessagesAreInSightOnAPhone(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 560))
	b.openPage("missionaries")
	b.click("#tab-play")
	b.board("missionary", "missionary", "missionary")
	b.inSight(".message.bad", "takes at most 2")
	eval[any](b, `(scrollTo(0, 0), 0)`)
	b.click(crossButton)
	b.inSight(".message.bad", "outnumbered")
}

func TestTheAddressKeepsTheTabAndAReloadTheGame(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries")
	eval[string](b, `location.hash = "#play"`)
	b.inSight(".message", "Your move.")
	b.press("hchchcu")
	b.click("#tab-plan")
	b.do(chromedp.Reload())
	b.inSight(".counter", "0 / 11")
	b.click("#tab-play")
	b.inSight(".message", "So far: 2 crossings.")
	b.standsAt(2)

	b.do(chromedp.Reload())
	b.inSight(".message", "So far: 2 crossings.")
	b.press("r")
	b.do(chromedp.Reload())
	b.inSight(".message", "Your move.")
}

func TestAGivenPlanIsGradedAsByCheck(t *testing.T) {
	const best = "MC,M,CC,C,MM,MC,MM,C,CC,M,MC"
	for _, c := range []struct {
		page, tone, verdict string
		step                int
		caption             string
	}{
		{"missionaries --plan=" + best, "good", "Legal, complete and optimal: 11 crossings.", 2, "So far: 2 crossings."},
		{
			"bridge --plan=W1+W2,W1,W1+W3,W1,W1+W4", "hint", "not optimal: 19 minutes. First astray at step 3. Optimum: 17 minutes.",
			3, "Best total from here: 19 minutes. Optimum: 17 minutes. Better: 5\u00a0\u00a010 →",
		},
		{
			"missionaries --plan=MC,M,MM --depth=1", "bad", "Illegal at step 3. To the goal, before that step: 9 crossings.",
			3, "Step 3: 2 missionaries → right. Refused: on the left bank, the missionaries are outnumbered",
		},
		{"missionaries --plan=" + best + ",MMM", "bad", "Illegal at step 12.", 12, "takes at most 2, not 3"},
		{"missionaries --plan=" + best + ",C", "hint", "Legal but unfinished: 12 crossings.", 12, "already at the goal"},
		{"missionaries --plan=CC,MM", "bad", "Illegal at step 2.", 2, "on the right bank, there are no missionaries"},
		{"missionaries --plan=M", "bad", "Illegal at step 1.", 1, "outnumbered"},
		{"missionaries n=4 --plan=CC", "hint", "Legal but unfinished: 1 crossing. No solution.", 1, "So far: 1 crossing."},
	} {
		t.Run(c.page, func(t *testing.T) {
			b := newTab(t)
			b.openPage(strings.Fields(c.page)...)
			b.click("#tab-plan")
			b.inSight(".message."+c.tone, c.verdict)
			b.click(fmt.Sprintf(".itinerary li:nth-child(%d) button", c.step))
			b.inSight(".message", c.caption)
			b.press(kb.End)
			b.inSight(".message."+c.tone, c.verdict)
			if c.tone != "good" {
				b.count(".good", 0)
			}
		})
	}
}

func TestAPageHasTheFiguresNames(t *testing.T) {
	b := newTab(t)
	b.openPage("jealous-husbands")
	b.see("#figure", "Aa")
	b.see("#river", "ABCabc")
	b.see("#panel", "Aa → right")
	b.click("#tab-search")
	b.see(".queue", "ABCabc")
	b.await(`!/[HW]\d/.test($("#stage").innerText)`)
}

func TestOnlyWhatIsCarriedIsNoBoat(t *testing.T) {
	b := newTab(t)
	b.openPage("cast: {monks: 2}\nboat: {seats: 2, name: Floß}")
	b.inSight(".hull:not(.carried)", "Floß")
	b.openPage("bridge")
	b.inSight(".hull.carried", "torch")
}

func TestThePageUsesJustItsPhrases(t *testing.T) {
	used := map[string]bool{}
	for _, algorithm := range search.Algorithms() {
		used["page-takes-"+algorithm] = true // search.js makes this key
	}
	folder := os.DirFS("page")
	names, _ := fs.Glob(folder, "*")
	for _, name := range names {
		source, err := fs.ReadFile(folder, name)
		tab{TB: t}.check(err)
		for _, match := range regexp.MustCompile("[\"`](page-[a-z-]+)[\"`]").FindAllSubmatch(source, -1) {
			used[string(match[1])] = true
		}
	}
	if got, want := slices.Sorted(maps.Keys(used)), slices.Sorted(maps.Keys(words.English.Page())); !slices.Equal(got, want) {
		t.Errorf("the page uses\n%v\nand the catalogue has\n%v", got, want)
	}
}

func TestAPageWithoutAPlanCanStillBePlayed(t *testing.T) {
	b := newTab(t)
	b.openPage("missionaries", "n=1", "--no-plan", "--lang=fr")
	b.count("#tabs button:not([hidden])", 2)
	b.see("#panel", "0 traversée")
	b.await(`!/Jusqu’au but|traversées/.test($(".facts").textContent)`)
	b.click("#tab-play")
	b.press("h")
	b.see(".message", "À vous de jouer.")
	b.board("missionary", "cannibal")
	b.press("c")
	b.inSight(".message.good", "Résolu en 1 traversée.")
	b.await(`!/optim/i.test($(".message").textContent)`)
}
