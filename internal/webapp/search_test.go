package webapp_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b tab) chooseAlgorithm(name string) {
	b.Helper()
	b.await(fmt.Sprintf(`($(".searcher select").value = %q, $(".searcher select").dispatchEvent(new Event("change")))`, name))
}

func TestTheSearchTabIsTrueWhateverThePageShows(t *testing.T) {
	b := newTab(t)
	for page, want := range map[string]string{
		"missionaries --depth=2": "Expanded: 14. Generated: 30.", "missionaries --depth=0": "Expanded: 14. Generated: 30.",
		"bridge --only=optimal": "Expanded: 25. Generated: 98.", "wolf-goat-cabbage": "Goal: ",
		"bridge --algorithm=astar --heuristic=time": "Expanded: 18. Generated: 71.",
	} {
		b.openPage(strings.Fields(page)...)
		b.click("#tab-search")
		b.press(kb.End)
		b.inSight(".message.good", want)
	}
}

func TestTheGraphAndTheFrontierAgreeOnCosts(t *testing.T) {
	b := newTab(t)
	b.openPage("bridge")
	b.click("#tab-search")
	b.count(".searcher option", 4)
	b.await(`$$("#figure [class*=-time]").every((e) => getComputedStyle(e).visibility === "hidden")`)
	const goalNote = `$$(".mark-note").find((e) => e.dataset.marks === $("g.state[data-distance='17']").dataset.id)`
	var costs []string
	for range 25 {
		b.press(kb.ArrowRight)
		onGraph := eval[string](b, goalNote+`?.textContent ?? ""`)
		listed := eval[string](b, `$$(".queue .row").find((e) => /^\[[^\d]*\|/.test(e.textContent))?.lastChild.textContent ?? ""`)
		if onGraph != listed {
			t.Errorf("the graph says %q, and the frontier %q", onGraph, listed)
		}
		costs = append(costs, listed)
	}
	if all := strings.Join(costs, " "); !strings.Contains(all, "19 17") {
		t.Errorf("the goal's costs are %s", all)
	}
	b.chooseAlgorithm("bfs")
	b.press(kb.End)
	b.see(".message.hint", "19 minutes", "Optimum: 17 minutes")
}

func TestAPhoneShowsTheFrontier(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(390, 844))
	b.openPage("missionaries", "--heuristic=total/2")
	b.click("#tab-search", "[aria-label='Next step']")
	b.count(".searcher option", 6)
	b.inSight(".queue", "[MMMC | CC")
}
