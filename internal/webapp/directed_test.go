package webapp_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"rivercross/internal/playground"
)

const fares = `
cast: {farmer: 1, wolf: 1, goat: 1, cabbage: 1}
boat: {seats: 2, rowers: [farmer]}
memory:
  fares: {max: 3, next: fares + goat, because: the goat has no fare left}
rules:
  - forbid: goat and (wolf or cabbage) and not farmer`

func (b tab) carry(members ...string) {
	b.Helper()
	b.board(members...)
	b.click(crossButton)
}

func TestAPlayerIsToldOfADeadEndAndOfAMemorysRefusal(t *testing.T) {
	b := newTab(t)
	b.openPage(fares)
	b.click("#tab-play")
	b.inSight("#river > .memory", "fares 0/3")
	b.carry("farmer", "goat")
	b.carry("farmer", "goat")
	b.inSight(".message.bad", "Dead end: no way to the goal from here. Undo 1 crossing to get out.")
	b.carry("farmer", "goat")
	b.inSight("#river > .memory", "fares 3/3")
	b.press("h")
	b.inSight(".message.bad", "Undo 2 crossings")
	b.carry("farmer", "goat")
	b.inSight(".message.bad", "Refused: the goat has no fare left")
	b.press("uu", strings.Repeat("hc", 6))
	b.inSight(".message.good", "Solved in 7 crossings. That is optimal.")

	b.openPage(fares, "--plan=FG,FG")
	b.click("#tab-plan")
	b.inSight(".message", "First astray at step 2. Dead end")
	b.press(kb.End)
	b.inSight(".message", "Dead end: no way to the goal from here. Better: farmer →")
}

func TestAPlayerIsToldOfTheDeadline(t *testing.T) {
	b := newTab(t)
	b.openPage("cast: {monks: 3}\nboat: 2\nwithin: 2")
	b.click("#tab-plan")
	b.inSight(".message.bad", "No solution.")
	b.click("#tab-play")
	b.press("h")
	b.inSight(".message", "No way to the goal within 2 crossings. Best total from here: 3 crossings.")
	b.carry("monk", "monk")
	b.carry("monk")
	b.inSight(".message:not(.bad)", "So far: 2 crossings.")
	b.carry("monk", "monk")
	b.inSight(".message.bad", "Past the deadline of 2 crossings. So far: 3 crossings.")
}

func TestMembersShowTheirMemoriesOnAOneWayRing(t *testing.T) {
	b := newTab(t)
	b.openPage(`
cast: {monk: {each: 2}}
boat: 1
places: [west, isle, east]
routes: [{from: west, to: isle}, {from: isle, to: east}, [west, east]]
memory: {trips: {of: monk, max: 2, next: trips + 1}}`)
	b.click("#tab-play")
	b.board("monk 1")
	b.press(kb.ArrowLeft, "c")
	b.inSight(".bank[aria-label=isle] .memory", "trips 1/2")
	b.inSight(".bank[aria-label=west] .memory", "trips 0/2")
	b.count(crossButton, 1)
	b.inSight(crossButton, "To east")
	b.see(".rules", "One way only: west → isle")
}

func TestThePlaygroundPlaysAPuzzleThatGainsAMemory(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.drawn()
	b.retype("rules:", "within: 11\nmemory: {rows: {max: 1, next: 1 - rows}}\nrules:")
	b.drawn("11 crossings", "rows=1", "beyond the deadline")
	b.click("#tab-play")
	b.press("hc")
	b.inSight("#river > .memory", "rows 1/1")
}
