package server_test

import (
	"database/sql"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/store/storetest"
)

// formRows needs a row for every POST route of the screen. Each form is taken from a page, as a browser would.
var formRows = []struct {
	route     string
	page      string // that holds the form, if it is not the route's own
	form      string // text found in that form alone
	fields    string // what is typed and clicked
	signedOut bool
	asks      string // what the question says, if there is one
	effect    string // on the rows that census counts
	says      string // on the page that follows
}{
	{route: "/sign-in", form: "password", fields: "email=ada@example.com&password=" + password, signedOut: true, effect: "tokens+1", says: "My schedules"},
	{route: "/welcome", page: "{invitation}", form: "password", fields: "name=Di&password=" + password, signedOut: true, effect: "tokens+1 invitations-1", says: "No schedule yet"},
	{route: auth.AuthorizePath, page: "{consent}", form: "allow", fields: "do=allow&scope=write", effect: "tokens+1 passes+1"},
	{route: auth.AuthorizePath, page: "{consent}", form: "allow", fields: "do=deny"},
	{route: "/{$}", page: "/schedules/{id}/versions", form: `value="delete"`, fields: "do=delete", asks: "1 share link stops meanwhile: “Client”", effect: "deleted+1", says: "is deleted"},
	{route: "/{$}", form: "purge", fields: "do=restore", effect: "deleted-1", says: "is back"},
	{route: "/{$}", form: "purge", fields: "do=purge", asks: "Nobody can bring it back", effect: "schedules-1 deleted-1 journal-1 access-1", says: "“Slab” is purged"},
	{route: "/work", form: `value="progress"`, fields: "do=progress&percent=40", effect: "journal+1", says: "is 40% done"},
	{route: "/work", form: `value="finish"`, fields: "do=finish&finished=2027-03-01", effect: "journal+1", says: "was finished on"},
	{route: "/work", form: "make-feed", fields: "do=make-feed", asks: "present address stops working", says: "/calendar/"},
	{route: "/work", form: "revoke-feed", fields: "do=revoke-feed", asks: "present address stops working", effect: "feeds-1", says: "Revoked"},
	{route: "/new", form: "holidays", fields: "name=Roof", effect: "schedules+1 journal+1 access+1", says: "Roof"},
	{route: "/import", form: "file", says: "First tasks"},
	{route: "/schedules/{id}/history", form: "rank", fields: "rank=2", effect: "journal+1", says: "change is undone"},
	{route: "/schedules/{id}/versions", form: `name="name"`, fields: "name=Second", effect: "versions+1", says: "is saved"},
	{route: "/schedules/{id}/versions", form: "restore", fields: "restore=1", effect: "journal+1", says: "version is restored"},
	{route: "/schedules/{id}/members", form: `value="add"`, fields: "do=add&name=Li", effect: "journal+1", says: "members are changed"},
	{route: "/schedules/{id}/members", form: `value="remove"`, fields: "do=remove", effect: "journal+1", says: "members are changed"},
	{route: "/schedules/{id}/members", form: "Give access", fields: "email=di@example.com&role=viewer", effect: "access+1", says: "now has the role Viewer"},
	{route: "/schedules/{id}/members", form: "Give access", fields: "email=BO@example.com&role=viewer", says: "Already has access: bo@example.com, as Owner"},
	{route: "/schedules/{id}/members", form: "bo@example.com", fields: "do=role&role=owner", says: "Nothing was changed"},
	{route: "/schedules/{id}/members", form: "bo@example.com", fields: "do=role&role=editor", asks: "1 share link made by that account: “Client”", effect: "shares-1", says: "now has the role Editor"},
	{route: "/schedules/{id}/members", form: "bo@example.com", fields: "do=deny", asks: "can no longer open “Slab”", effect: "access-1 shares-1", says: "no longer has access"},
	{route: "/schedules/{id}/members", form: "ada@example.com", fields: "do=deny", asks: "your own account", effect: "access-1", says: "no longer has access"},
	{route: "/schedules/{id}/links", form: "filter", fields: "link=Bank", effect: "shares+1", says: "is ready"},
	{route: "/schedules/{id}/links", form: "filter", fields: "link=Bank&filter=pour", asks: "shows 1 block of 2", effect: "shares+1", says: "Only pour · 1 block of 2"},
	{route: "/schedules/{id}/links", form: "revoke", fields: "revoke=Client", asks: "Revoke the link “Client”?", effect: "shares-1", says: "Revoked"},
	{route: "/connections", form: "scope", fields: "name=Script&scope=read", effect: "tokens+1", says: "ppt_"},
	{route: "/connections", form: "Revoke", fields: "revoke={token}", asks: "Revoke the token “test”?", effect: "tokens-1", says: "Revoked"},
	{route: "/connections", form: "Disconnect", fields: "revoke={app}", asks: "Disconnect “Helper”?", effect: "tokens-1 passes-3", says: "Revoked"},
	{route: "/account", form: "sign-out", fields: "do=sign-out", effect: "tokens-1", says: "Sign in"},
	{route: "/account", form: "sign-out", fields: "do=everywhere", asks: "disconnects 1 app: “Helper”", effect: "tokens-2 passes-3", says: "Sign in"},
	{route: "/account", form: "current", fields: "do=password&disconnect=on&current=" + password + "&password=another long one", effect: "tokens-1 passes-3", says: "password is changed"},
	{route: "/people", form: `value="add"`, fields: "do=add&person=Li Wei", effect: "people+1", says: "is added"},
	{route: "/people/{person}", form: `value="away"`, fields: "do=away&from=2040-03-05", says: "change is saved"},
	{route: "/people/{person}", form: `value="remove"`, fields: "do=remove", asks: "each schedule keeps its member", effect: "people-1", says: "is removed"},
	{route: "/people", form: "inputmode", fields: "email=eli@example.com", effect: "users+1 invitations+1", says: "/welcome?code="},
	{route: "/people", form: "New link", fields: "email=di@example.com", asks: "stops working", says: "/welcome?code="},
}

// notForms are the POST routes that programs call. oauth_test.go and rotation_test.go repeat their requests.
var notForms = []string{"/oauth/register", "/oauth/token", "/oauth/revoke"}

func TestEveryPostRouteHasARowOfForms(t *testing.T) {
	t.Parallel()
	covered := slices.Clone(notForms)
	for _, row := range formRows {
		covered = append(covered, row.route)
	}
	for _, route := range newSite(t, server.Config{}).TeamRoutes() {
		if path, posts := strings.CutPrefix(route, "POST "); posts && !slices.Contains(covered, path) {
			t.Errorf("%s needs a row in formRows", route)
		}
	}
}

func TestEveryFormSentTwiceHasOneEffect(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	for _, row := range formRows {
		for _, manner := range []string{"in turn", "at once"} {
			t.Run(row.route+" "+row.fields+" "+manner, func(t *testing.T) {
				team := newTeam(t)
				if row.route == "/work" {
					team.giveAdaWork()
				}
				p := team.ada
				if row.signedOut {
					p = &person{site: team.site}
				}
				page := team.fill.Replace(row.page)
				if page == "" {
					page = team.fill.Replace(row.route)
				}
				form := p.formOn(page, row.form, team.fill.Replace(row.fields))
				before := team.census()
				if row.asks != "" {
					asked := p.sendForm(team.site, form)
					team.expect("the question", asked, http.StatusOK, row.asks)
					team.wantEffect("asking", before, "")
					form.fields = agreeing(asked)
				}

				first, second := team.sendTwice(p, form, manner == "at once")
				team.expect("the first sending", first, http.StatusSeeOther, "")
				p.keepSession(first)
				// A browser may also repeat a form with the cookie that the first answer gave it.
				for _, repeat := range []response{second, p.sendForm(team.site, form)} {
					if got, want := redirectOf(repeat), redirectOf(first); got != want {
						t.Errorf("a repeat got %s, and the first %s", got, want)
					}
				}
				if row.says != "" {
					shown := p.follow(first)
					team.expect("the next page", shown, http.StatusOK, row.says)
					if withoutKeys(p.follow(first)) != withoutKeys(shown) || strings.Contains(shown.body, `role="alert"`) {
						t.Error("the next page shows a failure, or changes when it is reloaded")
					}
				}
				team.wantEffect("the form", before, row.effect)
			})
		}
	}
}

// team has something for every form to act on, and a second replica.
type team struct {
	*site
	other *site
	ada   *person
	id    string
	fill  *strings.Replacer
}

func newTeam(t *testing.T) team {
	config := server.Config{PublicURL: "https://plan.example.com"}
	s := newSite(t, config)
	ada := s.account("ada")
	token := ada.newToken()
	_, err := s.Auth.Invite(t.Context(), "bo@example.com", "Bo")
	s.must(err)
	invitation, err := s.Auth.Invite(t.Context(), "di@example.com", "Di")
	s.must(err)
	s.do(token, "delete_schedule", about(s.slab(token), ``), "")
	id := s.slab(token)
	s.do(token, "save_version", about(id, `"name":"First"`), "")
	s.do(token, "move_periods", moveIn(id), "")
	s.do(token, "share_schedule", about(id, `"email":"bo@example.com","role":"owner"`), "")
	s.do(s.token(auth.TokenSpec{Email: "bo@example.com"}), "share_schedule", about(id, `"link":"Client"`), "")
	s.do(token, "manage_members", about("*", `"add":[{"name":"Noor"}]`), "")
	client := s.register(backHome)
	client.connectTo(ada)
	listed := func(list string) string {
		return s.find(ada.open("/connections"), `(?s)id="`+list+`".*?name="revoke" value="(\w+)"`)
	}
	return team{site: s, other: s.replica(config), ada: ada, id: id, fill: strings.NewReplacer(
		"{$}", "", "{id}", id, "{invitation}", invitation.URL(""), "{consent}", client.request(), "{token}", listed("tokens"), "{app}", listed("apps"),
		"/people/{person}", ada.personPath(),
	)}
}

func (t team) sendTwice(p *person, form filledForm, atOnce bool) (first, second response) {
	var racers sync.WaitGroup
	racers.Go(func() { first = p.sendForm(t.site, form) })
	if !atOnce {
		racers.Wait()
	}
	second = p.sendForm(t.other, form)
	racers.Wait()
	return first, second
}

func (s *site) sql() *sql.DB {
	driver := "sqlite"
	if storetest.OnPostgres() {
		driver = "postgres"
	}
	db, err := sql.Open(driver, s.db)
	s.must(err)
	return db
}

var censused = strings.Fields("users schedules deleted journal versions access shares tokens passes invitations feeds people")

func (s *site) census() map[string]int {
	db := s.sql()
	defer db.Close()
	counts := map[string]int{}
	for _, name := range censused {
		rows := strings.Replace(name, "deleted", "schedules WHERE deleted_at <> 0", 1)
		var count int
		s.must(db.QueryRow(`SELECT COUNT(*) FROM ` + rows).Scan(&count))
		counts[name] = count
	}
	return counts
}

func (s *site) wantEffect(what string, before map[string]int, want string) {
	s.Helper()
	after := s.census()
	var changes []string
	for _, name := range censused {
		if after[name] != before[name] {
			changes = append(changes, fmt.Sprintf("%s%+d", name, after[name]-before[name]))
		}
	}
	if got := strings.Join(changes, " "); got != want {
		s.Errorf("%s had the effect %q, want %q", what, got, want)
	}
}

type filledForm struct {
	action string
	fields url.Values
}

var (
	formElement = regexp.MustCompile(`(?s)<form method="post"(?: action="([^"]*)")?.*?</form>`)
	formKey     = regexp.MustCompile(`name="request_id" value="\w+"`)
)

// formOn fills in the first form of a page that holds some text.
func (p *person) formOn(page, text, typed string) filledForm {
	p.Helper()
	for _, match := range formElement.FindAllStringSubmatch(p.open(page).body, -1) {
		if !strings.Contains(match[0], text) {
			continue
		}
		form := filledForm{action: page, fields: hiddenFields(match[0])}
		if match[1] != "" {
			form.action = match[1]
		}
		values, err := url.ParseQuery(typed)
		p.must(err)
		for name := range values {
			form.fields.Set(name, values.Get(name))
		}
		return form
	}
	p.Fatalf("%s has no form with %q", page, text)
	return filledForm{}
}

func (p *person) sendForm(to *site, form filledForm) response {
	body := form.fields.Encode()
	kind := formType
	if form.action == "/import" {
		body, kind = p.upload("plan.csv", "name,duration\nA,1\n", "form_token", form.fields.Get("form_token"), "request_id", form.fields.Get("request_id"))
	}
	return p.send(http.MethodPost, to.url+form.action, body, "Cookie", p.cookie, "Content-Type", kind)
}

func redirectOf(r response) string {
	return fmt.Sprint(r.status, r.header.Get("Location"), r.header.Values("Set-Cookie"))
}

func withoutKeys(r response) string { return formKey.ReplaceAllString(r.body, "") }

func TestOnlyItsSessionSeesAReportAndOnlyForAnHour(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	invited := ada.post("/people", "email", "eli@example.com")
	link := s.find(ada.follow(invited), `(/welcome\?code=\w+)`)
	s.expect("reloaded", ada.follow(invited), http.StatusOK, link)
	s.expect("the link, after a reload", s.get(s.url+link), http.StatusOK, "eli@example.com")
	inAnotherSession := s.signIn(ada.email, password).follow(invited)
	s.wait(time.Hour)
	for what, r := range map[string]response{"another session": inAnotherSession, "an hour later": ada.follow(invited)} {
		s.expect(what, r, http.StatusOK, "eli@example.com")
		if strings.Contains(r.body, `role="status"`) {
			t.Errorf("%s: the report is shown", what)
		}
	}
}

func TestAllowingAgainNeverHandsOutAUsedCode(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	client := s.register(backHome)
	form := ada.formOn(client.request(), "allow", "do=allow")
	access, _ := s.tokensIn(client.exchange(s.sentBack(ada.sendForm(s, form)).Get("code")))
	s.expect("the second click", ada.follow(ada.sendForm(s, form)), http.StatusOK, "<b>Helper</b>")
	if !s.works(access) {
		t.Error("the app was disconnected")
	}
}

func TestAYesHoldsOnlyForWhatWasAsked(t *testing.T) {
	t.Parallel()
	team := newTeam(t)
	ada := team.ada
	form := ada.formOn("/schedules/"+team.id+"/members", "bo@example.com", "do=deny")
	agreed := filledForm{form.action, agreeing(ada.sendForm(team.site, form))}
	team.do(team.token(auth.TokenSpec{Email: "bo@example.com"}), "share_schedule", about(team.id, `"link":"Bank"`), "")
	askedAgain := ada.sendForm(team.site, agreed)
	team.expect("more would end", askedAgain, http.StatusOK, "2 share links")
	removed := ada.sendForm(team.site, filledForm{form.action, agreeing(askedAgain)})
	if back := ada.sendForm(team.site, form); redirectOf(back) != redirectOf(removed) {
		t.Errorf("going back to the question gave %s", redirectOf(back))
	}

	before := team.census()
	team.expect("apps not agreed to", ada.post("/account", "do", "password", "current", password, "password", password+"!"), http.StatusBadRequest, "tick the box")
	team.expect("a tool call with no role", team.callWith(ada.newToken(), "share_schedule", about(team.id, `"email":"ada@example.com"`)), http.StatusOK, "[invalid]")
	team.wantEffect("what was refused", before, "tokens+1")
}

func TestARestoreOffersToUndoItselfAlone(t *testing.T) {
	t.Parallel()
	team := newTeam(t)
	ada := team.ada
	versions := "/schedules/" + team.id + "/versions"
	restored := ada.post(versions, "restore", "1")
	again := ada.follow(ada.post(versions, "restore", "1"))
	team.expect("an equal version", again, http.StatusOK, "Nothing to restore")
	if strings.Contains(again.body, "Undo") {
		t.Error("an undo is offered for no change")
	}
	token := ada.newToken()
	team.do(token, "apply_patch", about(team.id, `"commands":[{"op":"add_block","label":"Later"}]`), "")
	team.expect("reloaded after another change", ada.follow(restored), http.StatusOK, `name="rank" value="3">Undo the restore`)
	undone := ada.sendForm(team.site, ada.formOn(restored.header.Get("Location"), "Undo the restore", "rank=3"))
	team.expect("undone", ada.follow(undone), http.StatusOK, "change is undone")
	team.expect("the other change", team.callWith(token, "get_schedule", about(team.id, ``)), http.StatusOK, "Later")
}

func TestAFilterIsShownBeforeItsLinkExists(t *testing.T) {
	t.Parallel()
	team := newTeam(t)
	ada := team.ada
	team.do(ada.newToken(), "apply_patch", about(team.id, `"commands":[{"op":"add_block","label":"Handover","tags":["client"]}]`), "")
	before := team.census()
	for filter, wants := range map[string][]string{
		"tag:client":   {"shows 1 block of 3", "It shows “Handover”."},
		"tag:clinet":   {"shows 0 blocks of 3", "“tag:clinet” matches no block."},
		"-tag:internl": {"shows 3 blocks of 3", "“-tag:internl” matches no block, so it hides nothing"},
	} {
		form := ada.formOn("/schedules/"+team.id+"/links", "filter", "link=Bank&filter="+filter)
		asked := ada.sendForm(team.site, form)
		for _, want := range wants {
			team.expect(filter, asked, http.StatusOK, want)
		}
		form.fields.Set("confirmed", "amend")
		team.expect("changing it", ada.sendForm(team.site, form), http.StatusOK, `value="`+html.EscapeString(filter)+`"`)
	}
	team.wantEffect("asking", before, "")
}

func TestEachPageOfAScheduleSaysThatItsHistoryWasCut(t *testing.T) {
	t.Parallel()
	team := newTeam(t)
	db := team.sql()
	defer db.Close()
	_, err := db.Exec(`UPDATE journal SET moves = 'damaged' WHERE schedule_id = $1 AND rank = 2`, team.id)
	team.must(err)
	ada := team.ada.at(team.other) // which has not opened the schedule yet
	for _, page := range []string{"", "/history", "/versions", "/members", "/links"} {
		team.expect(page, ada.open("/schedules/"+team.id+page), http.StatusOK, "damaged after rank 1")
	}
}
