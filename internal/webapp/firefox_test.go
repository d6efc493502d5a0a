package webapp_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"rivercross/internal/playground"
	"rivercross/internal/testtool"
)

// firefoxPreferences keep Firefox off the network, and the page still.
const firefoxPreferences = `
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("ui.prefersReducedMotion", 1);
`

// firefox drives one tab over WebDriver BiDi. An error on the page fails its test.
type firefox struct {
	*testing.T
	socket *websocket.Conn
	tab    string
	calls  int
}

type object = map[string]any

func startFirefox(t *testing.T) *firefox {
	f, check, profile := &firefox{T: t}, tab{TB: t}.check, t.TempDir()
	check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	ctx, kill := context.WithTimeout(context.Background(), 4*patience)
	t.Cleanup(kill)
	command := exec.CommandContext(ctx, testtool.Need(t, "firefox-esr"),
		"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	command.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	log, err := command.StderrPipe()
	check(err)
	check(command.Start())
	t.Cleanup(func() {
		if f.socket == nil || wsjson.Write(ctx, f.socket, object{"id": 0, "method": "browser.close", "params": object{}}) != nil {
			kill()
		}
		_, _ = io.Copy(io.Discard, log) // it ends when the last process has left the profile
		_ = command.Wait()
	})
	for lines := bufio.NewScanner(log); f.socket == nil; {
		if !lines.Scan() {
			t.Fatal("Firefox ended before it listened")
		}
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			f.socket, _, err = websocket.Dial(ctx, address+"/session", nil) //nolint:bodyclose // Dial does
			check(err)
		}
	}
	go io.Copy(io.Discard, log) //nolint:errcheck // a full pipe would stall Firefox
	f.call("session.new", object{"capabilities": object{}})
	f.tab, _ = f.call("browsingContext.create", object{"type": "tab"})["context"].(string)
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}, "contexts": []string{f.tab}})
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 1366, "height": 800}})
	return f
}

// call sends a command, and returns its result.
func (f *firefox) call(method string, params object) object {
	f.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	f.calls++
	err := wsjson.Write(ctx, f.socket, object{"id": f.calls, "method": method, "params": params})
	for err == nil {
		var reply struct {
			Type, Message string
			Result        object
			Params        json.RawMessage
		}
		switch err = wsjson.Read(ctx, f.socket, &reply); reply.Type {
		case "success":
			return reply.Result
		case "event":
			f.Errorf("console: %s", reply.Params)
		case "error":
			f.Fatalf("%s: %s", method, reply.Message)
		}
	}
	f.Fatalf("%s: %v", method, err)
	return nil
}

// eval returns the value of some JavaScript, in which $ finds an element.
func (f *firefox) eval(expression string) any {
	f.Helper()
	result, _ := f.call("script.evaluate", object{
		"expression": "(($) => " + expression + ")((s) => document.querySelector(s))", "target": object{"context": f.tab}, "awaitPromise": true,
	})["result"].(object)
	return result["value"]
}

func (f *firefox) visit(url string) {
	f.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"})
}

// see waits until an element is drawn, with a text in it.
func (f *firefox) see(selector, text string) {
	f.Helper()
	condition := fmt.Sprintf("$(%q)?.getBoundingClientRect().height > 0 && $(%[1]q).textContent.includes(%q)", selector, text)
	for deadline := time.Now().Add(patience); f.eval(condition) != true; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("gave up waiting for %s\nthe page says:\n%v", condition, f.eval("document.body.innerText"))
		}
	}
}

func (f *firefox) perform(device string, actions ...object) {
	f.Helper()
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (f *firefox) click(selectors ...string) {
	f.Helper()
	for _, selector := range selectors {
		f.see(selector, "")
		box := fmt.Sprintf("$(%q).getBoundingClientRect()", selector)
		x, y := f.eval(box+".x + "+box+".width / 2"), f.eval(box+".y + "+box+".height / 2")
		f.perform("pointer", object{"type": "pointerMove", "x": x, "y": y},
			object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
}

func (f *firefox) press(keys string) {
	f.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.perform("key", actions...)
}

func TestFirefox(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a second browser")
	}
	const arrowRight = "\ue014"
	f := startFirefox(t)

	f.visit(drawPage(t, "missionaries"))
	f.click("g.state[data-distance='12'] > *")
	f.see(".facts", "12 crossings")
	f.click("#tab-search")
	f.press(arrowRight)
	f.see(".queue", "Frontier 3")
	f.click("#tab-plan")
	f.press(arrowRight + arrowRight)
	f.see("#panel .message", "Step 2")
	f.click("#tab-play", ".token:enabled[title=missionary]", crossButton)
	f.see("#panel .message.bad", "the missionaries are outnumbered")
	f.press("hchc")
	f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
	f.see("#panel .message", "So far: 2 crossings.")
	f.press(strings.Repeat("hc", 9))
	f.see("#panel .message.good", "Solved in 11 crossings.")

	server := httptest.NewServer(playground.New(playground.Config{Builtin: "missionaries"}))
	defer server.Close()
	defer f.visit("about:blank") // a page that outlived its server would complain
	f.visit(server.URL)
	f.see(".facts", "11 crossings")
	f.eval(`{
		const at = $("#source").value.lastIndexOf("+ margin");
		$("#source").focus();
		$("#source").setSelectionRange(at, at + "+ margin".length);
	}`)
	f.press("- 9")
	f.see(".facts", "9 crossings")
	f.visit(server.URL + "/#play")
	f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
	f.click("button.hint")
	f.see("#panel .message.hint", "To the goal: 9 crossings.")
}
