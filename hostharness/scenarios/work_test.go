package scenarios

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server/planner"
)

// giveAdaWork makes her a person with work in two schedules, and gives the ID of the first.
func (b *backend) giveAdaWork() string {
	b.t.Helper()
	b.account(ada)
	const joins = `[{"op":"add_member","name":"Ada","person":"Ada Byron"},`
	shop := b.another("New shop in Lyon", "2027-03-01", joins+`{"op":"add_group","name":"Fitting"},
		{"op":"add_block","label":"Lay the floor","group":"Fitting","duration":"5d","members":["Ada"],"deadline":"2027-03-12"},
		{"op":"add_block","label":"Put up the shelves","group":"Fitting","duration":"4d","after":["Lay the floor"],"members":["Ada"]},
		{"op":"add_milestone","label":"Opening","after":["Put up the shelves"],"members":["Ada"]},
		{"op":"add_action","block":"Put up the shelves","label":"Order the brackets","member":"Ada","due":"2027-03-04"}]`)
	b.another("Summer catalogue", "2027-02-15", joins+`{"op":"add_block","label":"Choose the photographs for the cover and the first pages","duration":"8d","members":["Ada"]}]`)
	change := planner.PersonChange{Person: "Ada Byron", Account: &ada.Email}
	_, err := b.app.Planner.ChangePeople(b.t.Context(), planner.Local(planner.ViaCLI), planner.Request{}, []planner.PersonChange{change})
	must(b.t, err)
	return shop
}

func TestProgressIsReportedFromAPhone(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	shop := b.giveAdaWork()
	page := b.newTab(darkPhone).Open(b.url + "/work?lang=fr")
	signIn(page, ada)
	inspect := func(name string) {
		page.Screenshot(name)
		page.WaitEqual(darkPhone.Width, `document.documentElement.scrollWidth`)
		(&view{Frame: page, backend: b}).wantAccessible()
	}
	page.WaitText("[aria-labelledby=overdue]", "Choose the photographs", "Summer catalogue")
	page.WaitText("[aria-labelledby=week]", "Lay the floor", "Order the brackets")
	inspect("work-phone")

	floor := "#" + shop + "-b1 "
	page.Tap(floor + "summary")
	inspect("work-phone-open")
	fill(page, floor+"[name=percent]", "40")
	page.WaitText("[role=status]", "Lay the floor", "40")
	page.WaitEqual(40, `$(%s).value`, floor+"progress")
	inspect("work-phone-saved")

	action := "#" + shop + "-a1 "
	page.Tap(action + "[value=done]")
	page.WaitText("[aria-labelledby=done]", "Order the brackets")
	page.Tap("[role=status] button")
	page.WaitText("[aria-labelledby=week]", "Order the brackets")
	state, err := b.app.Planner.Open(t.Context(), planner.Local(planner.ViaCLI), shop)
	must(t, err)
	if percent := state.Blocks[1].Progress.Percent(); percent != 40 || state.Rank != 4 {
		t.Errorf("the floor is %d%% done, at rank %d", percent, state.Rank)
	}
}

func TestMyWorkAndItsFeedByKeyboard(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	shop := b.giveAdaWork()
	page := b.newTab(desktop).Open(b.url + "/work")
	signIn(page, ada)
	page.Run(`$(%s).focus()`, "#"+shop+"-b1 summary")
	page.Press(kb.Enter)
	page.Screenshot("work-desktop")
	page.Press(kb.Tab)
	page.Press(kb.Tab)
	page.Retype("5d")
	page.Press(kb.Enter)
	page.WaitText("[role=status]", "Lay the floor", "2 other blocks moved", "now finishes")

	page.Run(`$("[value=make-feed]").focus()`)
	page.Press(kb.Enter)
	page.WaitText("#secret", "/calendar/")
	page.Screenshot("feed")
	(&view{Frame: page, backend: b}).wantAccessible()
	feed := browser.Get[string](page, `$("#secret").textContent`)
	wantServed(t, feed, "SUMMARY:Lay the floor · New shop in Lyon")
	page.Click("[value=revoke-feed]")
	agree(page)
	page.WaitText("#feed", "Make an address")
	wantServed(t, feed, "revoked or replaced")
	if violations := page.Violations(browser.Top); len(violations) > 0 {
		t.Errorf("CSP violations: %q", violations)
	}
}

func wantServed(t *testing.T, address, text string) {
	t.Helper()
	response, err := http.Get(address)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	if !strings.Contains(string(body), text) {
		t.Errorf("%q is not in %s", text, body)
	}
}
