package scenarios

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server/auth"
)

var (
	ada  = auth.Profile{Name: "Ada", Email: "ada@example.com", Password: "correct horse battery"}
	noor = auth.Profile{Name: "Noor", Email: "noor@example.com", Password: "staple paper lantern"}
)

func (b *backend) account(profile auth.Profile) {
	b.t.Helper()
	_, err := b.app.Auth.CreateAccount(b.t.Context(), profile)
	must(b.t, err)
}

// fill types into fields, given as selectors and texts in turn, and presses Enter in the last.
func fill(page *browser.Frame, fields ...string) {
	for i := 0; i < len(fields); i += 2 {
		page.Click(fields[i])
		page.Retype(fields[i+1])
	}
	page.Press(kb.Enter)
}

func signIn(page *browser.Frame, profile auth.Profile) {
	fill(page, "[name=email]", profile.Email, "[name=password]", profile.Password)
	page.Wait(`document.documentElement.dataset.page !== "sign-in"`)
}

// agree says yes to the question that a form asks.
func agree(page *browser.Frame) {
	page.Wait(`$("#yes")`)
	page.Click("#yes")
}

// framedView is the view within the screen's page.
func (b *backend) framedView(page *browser.Frame) *view {
	page.Wait(`$("#view")`)
	v := &view{Frame: page.Frame("view"), backend: b, wasm: true}
	v.ready()
	return v
}

func TestATeamStartsFromTheOneTimeLink(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.create(rollout)
	setUp, err := b.app.Auth.SetUp(t.Context())
	must(t, err)
	owner := b.newTab(desktop).Open(setUp.URL(b.url))
	fill(owner, "[name=name]", ada.Name, "[name=email]", ada.Email, "[name=password]", ada.Password)
	owner.WaitText("#portfolio", "Rollout", "Owner")

	owner.Click(`nav [href="/people"]`)
	fill(owner, ".adder [name=email]", noor.Email)
	guest := b.newTab(desktop).Open(owner.WaitText("#secret", "/welcome"))
	fill(guest, "[name=name]", noor.Name, "[name=password]", noor.Password)
	guest.WaitText("main", "No schedule yet")

	address := b.url + "/schedules/" + b.schedule
	owner.Open(address + "/members")
	fill(owner, ".adder [name=email]", noor.Email)
	owner.WaitText("#access", noor.Email)
	watching := b.framedView(guest.Open(address + "?zoom=week"))
	watching.wantReadOnly()

	editing := b.framedView(owner.Open(address + "?zoom=week"))
	editing.dragBy(design, 7)
	editing.wantDates(build, "2027-03-15", "2027-03-19")
	watching.wantDrawn(build, "2027-03-15", "2027-03-19")
	owner.Click(`nav [href$="/history"]`)
	owner.WaitText(".history li", "Ada", "in the view", "Design")
	owner.Click(".history a")
	b.framedView(owner).WaitEqual("comparison", `document.documentElement.dataset.panel`)

	owner.Open(address + "/members")
	owner.Click("#access li:last-child [value=deny]")
	agree(owner)
	watching.WaitText("#notice", "access was withdrawn")
	if violations := append(owner.Violations(browser.Top), owner.Violations("view")...); len(violations) > 0 {
		t.Errorf("CSP violations: %q", violations)
	}
}

func TestTheScreenImportsAFileAndSharesPartOfIt(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.account(ada)
	file := filepath.Join(t.TempDir(), "works.csv")
	must(t, os.WriteFile(file, []byte("id,name,start,duration,predecessors\n1,Haggle,2027-03-01,5,\n2,Roof,,5,1\n3,Roof tiles,,2,2\n"), 0o600))
	page := b.newTab(desktop).Open(b.url + "/import")
	signIn(page, ada)
	huge := filepath.Join(t.TempDir(), "huge.csv")
	must(t, errors.Join(os.WriteFile(huge, nil, 0o600), os.Truncate(huge, 200<<20)))
	page.Pick("[name=file]", huge)
	page.Click(".primary")
	page.WaitText("[role=alert]", "50")
	page.Pick("[name=file]", file)
	page.Click(".primary")
	page.WaitText("#import-tasks", "Haggle")
	page.Click(".primary")
	page.WaitText("h1", "imported")
	page.Click(".primary")
	b.schedule = "works"
	b.framedView(page).WaitText("#grid", "Haggle", "Roof")

	page.Click(`nav [href$="/links"]`)
	fill(page, "[name=link]", "Roofer", "[name=filter]", "roof")
	page.WaitText("main", "shows 2 blocks of 3")
	agree(page)
	link := page.WaitText(".copy", "/embed/")
	v := &view{Frame: b.newTab(desktop).Open(link + "&zoom=week"), backend: b}
	v.WaitText("#grid", "Roof tiles")
	v.WaitEqual(2, `$$(".bar").length`)
	v.wantHidden(button("files"), button("critical"))
	b.patch(`[{"op": "move_periods", "blocks": ["Haggle"], "by": "1w"}]`)
	v.WaitEqual("2027-03-15", `$(".bar").dataset.start`)
	v.DoubleClick(".bar")
	v.WaitText("#details", "Roof tiles")
	v.Screenshot("filtered")
	if browser.Get[bool](v.Frame, `document.documentElement.outerHTML.includes("Haggle")`) || len(v.Errors()) > 0 {
		t.Errorf("the page holds what the filter excludes, or has errors: %q", v.Errors())
	}
	page.Click("[name=revoke]")
	agree(page)
	v.WaitText("#notice", "access was withdrawn")
}

func TestEveryPageOfTheScreenFitsAndIsAccessible(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.create(rollout)
	b.account(ada)
	b.account(noor)
	invitation, err := b.app.Auth.Invite(t.Context(), "li@example.com", "Li")
	must(t, err)
	_, err = b.app.Auth.CreateToken(t.Context(), auth.TokenSpec{Name: "Nightly export", ReadOnly: true, Schedule: b.schedule})
	must(t, err)
	b.call("save_version", b.about(object{"name": "Baseline"}))
	b.call("move_periods", b.about(object{"blocks": []string{"Design"}, "by": "2d", "reason": "The workshop moved to Wednesday"}))
	b.call("share_schedule", b.about(object{"email": noor.Email, "role": "editor"}))
	b.call("share_schedule", b.about(object{"link": "Steering committee", "filter": "group:Deliver"}))
	b.call("create_schedule", object{"name": strings.Repeat("Averylongname", 9)})

	for _, look := range []struct {
		width       int
		theme, lang string
	}{{1280, "light", "en"}, {390, "dark", "fr"}} {
		screen := browser.Screen{Width: look.width, Height: 800, Touch: look.width < 600, Media: map[string]string{"prefers-color-scheme": look.theme}}
		page := b.newTab(screen).Open(b.url + "/sign-in?lang=" + look.lang)
		inspect := func() {
			page.WaitEqual(look.lang, `document.documentElement.lang`)
			page.Screenshot(fmt.Sprint(look.width, "-", look.theme, "-", browser.Get[string](page, `document.documentElement.dataset.page`)))
			page.WaitEqual(look.width, `document.documentElement.scrollWidth`)
			(&view{Frame: page, backend: b}).wantAccessible()
		}
		inspect()
		signIn(page, ada)
		client := browser.Get[string](page.Open(b.url+"/.well-known/oauth-authorization-server"),
			`fetch("/oauth/register", {method: "POST", body: JSON.stringify({client_name: "Assistant", redirect_uris: ["https://assistant.example/back"]})})
				.then(answer => answer.json()).then(client => client.client_id)`)
		consent := url.Values{"client_id": {client}, "response_type": {"code"}, "code_challenge_method": {"S256"}, "code_challenge": {strings.Repeat("x", 43)}}
		schedule := "/schedules/" + b.schedule
		for _, path := range []string{
			"/", "/work", "/new", "/import", "/connections", "/account", "/people", "/schedules/none", invitation.URL(""), auth.AuthorizePath + "?" + consent.Encode(),
			schedule + "/history", schedule + "/versions", schedule + "/members", schedule + "/links", schedule,
		} {
			page.Open(b.url + path)
			if path == schedule {
				b.framedView(page)
			}
			inspect()
		}
		for name, ask := range map[string]func(){
			"remove": func() { page.Open(b.url + schedule + "/members").Click("#access li:last-child [value=deny]") },
			"delete": func() { page.Open(b.url + schedule + "/versions").Click("[value=delete]") },
			"filter": func() {
				fill(page.Open(b.url+schedule+"/links"), "[name=link]", "Bank", "[name=filter]", "-tag:internl")
			},
		} {
			ask()
			page.Wait(`$("#yes")`)
			page.Run(`document.documentElement.dataset.page += "-" + %s`, name) // it names the screenshot
			inspect()
		}
	}
}
