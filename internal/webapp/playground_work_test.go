package webapp_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"rivercross/internal/playground"
)

// These tests try each way in which a user's work could be lost.

// pressInVersion presses a button of the earlier version that is listed with some text.
func (b tab) pressInVersion(text, button string) {
	b.Helper()
	b.await(`$("#stage[aria-busy=false]") && $("#earlier").checkVisibility()`)
	if !eval[bool](b, `$("#earlier").open`) {
		b.click("#earlier summary")
	}
	row := fmt.Sprintf(`1 + $$("#earlier li code").findIndex((e) => e.textContent.includes(%q))`, text)
	b.await(row)
	b.click(fmt.Sprintf("#earlier li:nth-child(%d) [name=%s]", eval[int](b, row), button))
}

func (b tab) bringBack(text string) {
	b.Helper()
	b.pressInVersion(text, "bring-back")
}

// willAnswer sets the answer to the page's questions.
func (b tab) willAnswer(yes bool) { eval[any](b, fmt.Sprintf(`(window.confirm = () => %t, 0)`, yes)) }

func (b tab) toFront() {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, struct{}{})
	b.check(err)
}

func TestRevertAndBringBackLoseNothing(t *testing.T) {
	b := newTab(t)
	s := b.openPlayground(playground.Config{Builtin: "missionaries"})
	b.set("boat", "3")
	for _, title := range []string{"first try", "second try"} {
		b.retype("boat for {boat}", title)
		b.drawn(title)
		b.click("#revert")
		b.drawn("boat for 2", "11 crossings")
	}
	b.retype("boat for {boat}", "third try")
	b.bringBack("first try")
	b.drawn("first try", "5 crossings")

	s.restart(playground.Config{Builtin: "missionaries"})
	b.visit(s.url)
	b.drawn("first try", "5 crossings")
	for _, title := range []string{"second try", "third try"} {
		b.bringBack(title)
		b.drawn(title, "11 crossings")
	}

	s.restart(playground.Config{Builtin: "missionaries", Settings: []string{"n=2"}})
	b.visit(s.url)
	b.drawn("2 missionaries", "third try")
	b.count("#earlier li", 3)
	for left, yes := range []bool{false, true} {
		b.willAnswer(yes)
		b.pressInVersion("second try", "delete")
		b.count("#earlier li", 3-left)
	}
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	a := newTab(t)
	s := a.openPlayground(playground.Config{Builtin: "missionaries"})
	b := newTab(t)
	b.visit(s.url)
	b.retype("boat for {boat}", "from b")
	b.choose("#picker", "bridge")
	b.set("times", "1,3,6")
	b.drawn("10 minutes")

	a.toFront()
	a.retype("boat for {boat}", "from a")
	a.drawn("from a")
	a.see("#earlier", "from b")

	b.toFront()
	b.visit(s.url)
	b.choose("#picker", "missionaries")
	b.drawn("from b")

	c := newTab(t)
	c.visit(s.url)
	c.drawn("from a")
	c.bringBack("from b")
	c.drawn("from b")
	c.choose("#picker", "bridge")
	c.drawn("10 minutes")
}

func TestANewPuzzleIsKeptUntilItIsDeleted(t *testing.T) {
	b := newTab(t)
	plain := playground.Config{Builtin: "missionaries", Resume: true}
	s := b.openPlayground(plain)
	b.set("boat", "3")
	b.drawn("5 crossings")
	b.click("#new")
	b.drawn("My puzzle", "crossings")
	b.paste(monks(5))
	b.drawn("7 crossings")
	b.click("#new")
	b.drawn("My puzzle")
	b.see("#command", "my-puzzle-2.yaml")

	s.restart(plain)
	b.visit(s.url)
	b.drawn("My puzzle")
	b.willAnswer(true)
	b.click("#delete")
	b.count(`[label="In this browser"] option`, 1)
	b.choose("#picker", eval[string](b, `$('[label="In this browser"] option').value`))
	b.drawn("7 crossings")
}

func TestASavedFileIsFollowedAndNeverWritten(t *testing.T) {
	b := newTab(t)
	path, config := b.puzzleFile(monks(2))
	b.openPlayground(config)
	b.states(6)
	b.see("#command", path)
	for _, n := range []int{3, 4} {
		b.retype("monks: ", "monks: 1")
		b.states(2 * (10 + n))
		b.save(path, monks(n))
		b.states(2 * (n + 1))
	}
	for _, n := range []int{12, 13} {
		b.bringBack(fmt.Sprint("monks: ", n))
		b.states(2 * (n + 1))
	}
	if content, _ := os.ReadFile(path); string(content) != monks(4) {
		t.Errorf("the file now holds %q", content)
	}

	b.save(path, "cast: {ch\xe8vre: 1}\nboat: 2\n")
	b.see("#trouble", "is not UTF-8")
	b.states(28)
	b.save(path, monks(2))
	b.states(6)
	b.await(`!$("#trouble").checkVisibility()`)
}

func TestAnotherFileOfTheSameNameIsAnotherPuzzle(t *testing.T) {
	b := newTab(t)
	_, first := b.puzzleFile(monks(2))
	_, second := b.puzzleFile(monks(4))
	s := b.openPlayground(first)
	b.retype("monks: 2", "monks: 3")
	b.states(8)

	s.restart(second)
	b.see("#trouble", "no longer follows mine.yaml")
	b.count(`[label="Files"] option`, 2)
	b.states(8)

	b.visit(s.url)
	b.states(10)
	b.choose("#picker", eval[string](b, `$('[label="In this browser"] option').value`))
	b.states(8)
}

func TestWorkThatTheBrowserRefusesIsKeptInTheTab(t *testing.T) {
	b := newTab(t)
	b.openPlayground(playground.Config{Builtin: "missionaries"})
	eval[any](b, `(window.store = Storage.prototype.setItem, Storage.prototype.setItem = () => { throw new Error("full"); }, 0)`)
	b.retype("boat for {boat}", "no room")
	b.drawn("no room")
	b.await(`$("#unsaved").checkVisibility()`)
	b.click("#revert")
	b.bringBack("no room")
	b.drawn("no room")

	eval[any](b, `(Storage.prototype.setItem = store, 0)`)
	b.retype("no room", "room again")
	b.await(`!$("#unsaved").checkVisibility()`)
}

// The sample is what the first release stored, after edits of a file and of two built-ins.
func TestTheFirstFormatOfStorageOpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/playground-1.json")
	b := newTab(t)
	b.check(err)
	_, withFile := b.puzzleFile(monks(2))
	plain := playground.Config{Builtin: "missionaries", Resume: true}
	s := b.openPlayground(plain)
	for _, config := range []playground.Config{plain, withFile} {
		b.drawn()
		eval[any](b, fmt.Sprintf(`(localStorage.clear(), sessionStorage.clear(), localStorage.setItem("rivercross playground 1", %q), 0)`, sample))
		s.restart(config)
		b.visit(s.url)
		b.visit(s.url) // now from the new format
		b.choose("#picker", eval[string](b, `$$("#picker option").find((o) => o.text === "mine.yaml").value`))
		b.states(12)
		b.choose("#picker", "bridge")
		b.drawn("10 minutes")
		b.choose("#picker", "missionaries")
		b.drawn("second try é", "5 crossings")
		b.see("#command", "my-missionaries.yaml boat=3 --theme print --refused")
		b.bringBack("first try")
		b.drawn("first try", "11 crossings")
	}
}
