package realhosts

import (
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestFirefox(t *testing.T) {
	begin(t)
	home := newHome(t)
	address := freeAddress(t)
	firefox, err := exec.LookPath("firefox-esr")
	must(t, err)
	serve(t, "http://"+address+"/status", home, exec.Command("geckodriver", "--port", portOf(t, address), "--websocket-port", "0"))
	page := newSession(t, "http://"+address, object{"moz:firefoxOptions": object{
		"binary": firefox,
		"args":   []string{"-headless", "-width=1280", "-height=800"},
		"prefs": object{
			"browser.download.folderList": 2, // the folder below
			"browser.download.dir":        home,
		},
	}})
	playGestures(t, page)
	exportTable(t, page, home)
}

func TestWebKit(t *testing.T) {
	begin(t)
	home := newHome(t)
	address := freeAddress(t)
	// WebKitGTK needs a display.
	driver := exec.Command("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", "WebKitWebDriver", "--port="+portOf(t, address))
	driver.Env = append(os.Environ(), "WEBKIT_DISABLE_COMPOSITING_MODE=1") // there is no graphics card
	serve(t, "http://"+address+"/status", home, driver)
	page := newSession(t, "http://"+address, object{})
	page.do("/window/rect", object{"width": 1280, "height": 800})
	playGestures(t, page)
}

func portOf(t *testing.T, address string) string {
	_, port, err := net.SplitHostPort(address)
	must(t, err)
	return port
}

// playGestures opens an editable link, and checks each gesture both in the database and on screen.
func playGestures(t *testing.T, page *session) {
	p := newProduct(t)
	serve(t, "http://"+p.addr+"/healthz", newHome(t), exec.Command("palmaplan", p.commandLine("serve")...))
	var shown struct{ StructuredContent struct{ URL string } }
	must(t, json.Unmarshal(p.run("call", "show_schedule", `{"schedule": "Rollout", "editable": true, "zoom": "week", "from": "2027-03-01"}`), &shown))
	page.do("/url", object{"url": shown.StructuredContent.URL})
	page.want("wasm", `document.documentElement.dataset.engine`)
	wantDates := func(block, dates string) {
		t.Helper()
		p.wantStored(block, dates)
		page.want(dates, datesDrawn(block))
		page.want("0", `document.documentElement.dataset.pending`)
	}

	t.Log("A drag pushes what follows, and is undone and redone.")
	page.drag(page.reach(bar(design)).Centre(), week)
	wantDates(build, "2027-03-15 2027-03-19")
	page.pressWith(control, "z")
	wantDates(build, "2027-03-08 2027-03-12")
	page.click(button("redo"))
	wantDates(build, "2027-03-15 2027-03-19")

	t.Log("A bar is resized by its end.")
	page.drag(page.reach(bar(training)).Right().Plus(-2, 0), week)
	wantDates(training, "2027-03-08 2027-03-18")

	t.Log("A duration is typed in the grid.")
	page.click(".row[data-id=" + training + "] [data-field=duration]")
	page.press("2d" + enter)
	wantDates(training, "2027-03-08 2027-03-09")

	t.Log("The details pane opens.")
	page.click(bar(build))
	page.click(button("details"))
	page.want(true, `[...document.querySelectorAll("#details input, #details textarea")].some(field => field.value === "Build")`)
	page.click(button("details"))

	t.Log("Someone else's edit arrives.")
	p.run("call", "move_periods", `{"schedule": "Rollout", "blocks": ["Training"], "by": "1w"}`)
	wantDates(training, "2027-03-15 2027-03-16")
}

func exportTable(t *testing.T, page *session, downloads string) {
	t.Log("An export is saved, though every pop-up is blocked.")
	must(t, page.evaluate(`window.open = () => null`, new(any)))
	page.click(button("files"))
	page.click(button("export") + "[data-value=csv]")
	wantFile(t, filepath.Join(downloads, "Rollout.csv"), "2027-03-15,2027-03-19")
}
