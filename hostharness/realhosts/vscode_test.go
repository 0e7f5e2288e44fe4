package realhosts

import (
	"bytes"
	_ "embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

var (
	//go:embed testdata/name-views.js
	nameViews string
	//go:embed testdata/settings.json
	settings []byte
)

// vscode is code-server's workbench in Chromium, with PalmaPlan set up as the manual says.
type vscode struct {
	*browser.Frame
	*product
	t    *testing.T
	home string
}

func startVSCode(t *testing.T) *vscode {
	p := newProduct(t)
	home := newHome(t)
	user := filepath.Join(home, "data", "User")
	must(t, os.MkdirAll(user, 0o700))
	must(t, os.WriteFile(filepath.Join(user, "mcp.json"), p.run("setup", "vscode"), 0o600))
	must(t, os.WriteFile(filepath.Join(user, "settings.json"), settings, 0o600))
	must(t, os.CopyFS(filepath.Join(home, "extensions", "local.agent-0.0.1"), os.DirFS("testdata/agent")))

	address := freeAddress(t)
	command := exec.Command("code-server", "--auth", "none", "--bind-addr", address, "--disable-telemetry", "--disable-update-check", "--disable-proxy",
		"--user-data-dir", filepath.Join(home, "data"), "--extensions-dir", filepath.Join(home, "extensions"), "--enable-proposed-api", "local.agent")
	command.Env = append(os.Environ(), "EXTENSIONS_GALLERY={}") // it then asks no marketplace for anything
	serve(t, "http://"+address+"/healthz", home, command)

	chromium, err := browser.Launch()
	must(t, err)
	t.Cleanup(chromium.Close)
	tab := chromium.NewTab(t, browser.Screen{Width: 1280, Height: 900})
	t.Cleanup(func() {
		if t.Failed() {
			tab.Screenshot("failure")
			_ = os.CopyFS(filepath.Join(t.ArtifactDir(), "logs"), os.DirFS(filepath.Join(home, "data", "logs"))) // there may be none
		}
	})
	tab.Inject(nameViews)
	code := &vscode{Frame: tab.Open("http://" + address), product: p, t: t, home: home}
	code.WaitText(".statusbar", "Stand-in ready")
	return code
}

const chatInput = ".interactive-input-part .monaco-editor"

// say sends a message in the chat.
func (code *vscode) say(message string) {
	code.t.Helper()
	code.Click(chatInput)
	code.Retype(message)
	code.Press(kb.Enter)
}

// ask has the stand-in for the model call a tool, and gives the panel that it opens.
func (code *vscode) ask(tool string, arguments object, panel string) *browser.Frame {
	code.t.Helper()
	arguments["schedule"] = "Rollout"
	code.say(tool + " " + encode(code.t, arguments))
	view := code.Tab.Frame(panel)
	view.WaitEqual("ready", `document.documentElement.dataset.state`)
	return view
}

func (code *vscode) wantDates(view *browser.Frame, block, dates string) {
	code.t.Helper()
	code.wantStored(block, dates)
	view.WaitEqual(dates, datesDrawn(block))
}

func TestVSCode(t *testing.T) {
	begin(t)
	code := startVSCode(t)

	t.Log("The schedule is shown, in a chat of the width that the test host imitates.")
	view := code.ask("show_schedule", object{"zoom": "week", "from": "2027-03-01"}, "gantt")
	view.WaitEqual(hostharness.VSCode().Context.Container.Width, `innerWidth`)
	code.wantDates(view, build, "2027-03-08 2027-03-12")

	t.Log("A drag pushes what follows.")
	from := view.Reach(bar(design)).Centre()
	view.Drag(from, from.Plus(week, 0))
	code.wantDates(view, build, "2027-03-15 2027-03-19")
	view.WaitEqual("0", `document.documentElement.dataset.pending`)
	code.Screenshot("dragged")

	t.Log("Scrolled away and back, the view has its place and its undo.")
	code.scrollAwayAndBack(view)
	view.Click(button("undo") + ":not([aria-disabled=true])")
	code.wantDates(view, build, "2027-03-08 2027-03-12")

	t.Log("An export is saved, edited and imported.")
	file := code.export(view)
	table := wantFile(t, file, "2027-03-08,2027-03-11")
	must(t, os.WriteFile(file, bytes.Replace(table, []byte("2027-03-08,2027-03-11"), []byte("2027-03-15,2027-03-18"), 1), 0o600))
	view.Pick("#upload", file)
	view.Click(button("import") + "[data-value=confirm]")
	view.Click(button("accept"))
	code.wantDates(view, training, "2027-03-15 2027-03-18")

	t.Log("A what-if writes nothing until Accept.")
	proposal := code.ask("what_if", object{"commands": []object{{"op": "move_periods", "blocks": []string{"Design"}, "by": "2w"}}}, "proposal")
	proposal.WaitEqual("2027-03-22 2027-03-26", datesDrawn(build))
	code.wantStored(build, "2027-03-08 2027-03-12")
	proposal.Reach(button("accept"))
	code.Screenshot("proposal")
	proposal.Click(button("accept"))
	code.wantStored(build, "2027-03-22 2027-03-26")
}

// scrollAwayAndBack has a long answer push a view out of the chat, then waits until VS Code has mounted it again where it was.
func (code *vscode) scrollAwayAndBack(view *browser.Frame) {
	code.t.Helper()
	const place = `[$("#scroller").scrollLeft, $(".bar.on")?.dataset.id, $(".bar.on")?.getBoundingClientRect().x]`
	before := browser.Get[any](view, place)
	code.say("Tell me more.")
	code.WaitText(".interactive-list", "Answered.")
	code.Wait(`!document.getElementById(%s)`, view.Name)
	margin := code.Box(".interactive-list").Left().Plus(4, 0) // no view is ever under it
	browser.Eventually(code.t, func() error {
		code.Wheel(margin, 0, -1000)
		if browser.Get[bool](code.Frame, `$(".interactive-list .monaco-list-rows").offsetTop < 0`) {
			return errors.New("the chat is not at its top")
		}
		return nil
	})
	view.WaitEqual(before, place)
}

// export exports a table from a view, saves it where VS Code suggests, and gives its path.
func (code *vscode) export(view *browser.Frame) string {
	code.t.Helper()
	view.Click(button("files"))
	view.Click(button("export") + "[data-value=csv]")
	code.Click(".mcp-app-downloads .action-label")
	file := filepath.Join(code.home, "Rollout.csv")
	code.WaitEqual(file, `$(".quick-input-box input")?.value`)
	code.WaitText(".quick-input-list", "extensions") // the dialog takes no answer until it has listed the folder
	code.Click(".quick-input-action .monaco-button")
	return file
}
