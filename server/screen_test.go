package server_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
)

func TestTheCookieIsSafeAndNoOtherSiteUsesIt(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{PublicURL: "https://plan.example.com"})
	ada, bo := s.account("ada"), s.account("bo")
	id := s.slab(ada.newToken())
	cookie, err := http.ParseSetCookie((&person{site: s}).post("/sign-in", "email", ada.email, "password", password).header.Get("Set-Cookie"))
	s.must(err)
	if cookie.Name != "__Host-palmaplan" || !cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %s", cookie)
	}
	post := func(path, body string, headers ...string) response {
		return s.send(http.MethodPost, s.url+path, body, append(headers, "Cookie", ada.cookie, "Content-Type", formType)...)
	}
	remove := "do=delete&schedule=" + id + "&form_token="
	for what, r := range map[string]response{
		"no form token": post("/", remove), "another session's": post("/", remove+bo.formToken),
		"another site":    post("/", remove+ada.formToken, "Sec-Fetch-Site", "cross-site"),
		"a sibling host":  post("/", remove+ada.formToken, "Sec-Fetch-Site", "same-site"),
		"an old browser":  post("/", remove+ada.formToken, "Origin", "https://other.example"),
		"a forced log-in": post("/sign-in", valuesOf("email", bo.email, "password", password).Encode(), "Sec-Fetch-Site", "cross-site"),
		"a forced app":    post(s.register(backHome).request(), "do=allow"),
	} {
		s.expect(what, r, http.StatusForbidden, "Nothing was done")
	}
	move := `{"name":"move_periods","arguments":` + moveIn(id) + `}`
	s.expect("the view, from another site", post("/embed/"+id+"/call", move, "Sec-Fetch-Site", "same-site"), http.StatusUnauthorized, "")
	s.expect("the view, from the screen", post("/embed/"+id+"/call", move, "Sec-Fetch-Site", "same-origin"), http.StatusOK, `"rank":2`)
	for path, want := range map[string]string{"/": "frame-ancestors 'none'", "/embed/" + id: "frame-ancestors 'self'"} {
		if got := ada.open(path).header; !strings.Contains(strings.Join(got.Values("Content-Security-Policy"), ","), want) || got.Get("Cache-Control") != "no-store" {
			t.Errorf("%s has the headers %v", path, got)
		}
	}
	export := post("/embed/"+id+"/call", `{"name":"export_schedule","arguments":`+about(id, `"format":"csv","link_only":true`)+`}`)
	download := s.decode(export)["structuredContent"].(map[string]any)["url"].(string)
	s.expect("a download", ada.open(download), http.StatusOK, "Pour")
	s.expect("that address, for another", bo.open(download), http.StatusUnauthorized, "")
}

func TestSigningInLeadsOnlyToThisSite(t *testing.T) {
	t.Parallel()
	ada := newSite(t, server.Config{}).account("ada")
	for next, want := range map[string]string{
		"/new?a=b": "/new?a=b", "": "/", "//other.example": "/", `/\other.example`: "/", "/\t/other.example": "/", "https://other.example": "/", "/a\r\nX: y": "/",
	} {
		if got := ada.open("/sign-in?next=" + url.QueryEscape(next)).header.Get("Location"); got != want {
			t.Errorf("%q leads to %q", next, got)
		}
	}
}

func TestTheScreenSpeaksTheBrowsersLanguageUnlessTold(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	for preferred, want := range map[string]string{"fr-CA,en;q=0.8": "fr", "de,fr;q=0.5": "fr", "en-GB,fr;q=0.9": "en", "de": "en", "": "en"} {
		s.expect(preferred, s.send(http.MethodGet, s.url+"/sign-in", "", "Accept-Language", preferred), http.StatusOK, `<html lang="`+want+`"`)
	}
	cookie, _, _ := strings.Cut(s.get(s.url+"/sign-in?lang=fr").header.Get("Set-Cookie"), ";")
	s.expect("chosen", s.send(http.MethodGet, s.url+"/welcome", "", "Accept-Language", "en", "Cookie", cookie), http.StatusNotFound, "Ce lien ne fonctionne plus")
}

func TestAScheduleLivesItsLifeOnTheScreen(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	token := ada.newToken()
	refused := ada.post("/new", "name", `"><i>Roof`, "start", "2027-02-30")
	s.expect("what was typed stays", refused, http.StatusBadRequest, `value="&#34;&gt;&lt;i&gt;Roof"`)
	create := func() string {
		return ada.post("/new", "name", `"><i>Roof`, "holidays", "FR", "request_id", "once").header.Get("Location")
	}
	page := create()
	if again := create(); again != page || page == "" {
		t.Fatalf("a double click made %q and %q", page, again)
	}
	id := strings.TrimPrefix(page, "/schedules/")
	ada.post(page+"/versions", "name", "<i>Empty")
	s.expect("a name that is taken", ada.post(page+"/versions", "name", "<i>empty"), http.StatusConflict, "already named")
	for i := range 30 {
		n := strconv.Itoa(i)
		s.do(token, "apply_patch", about(id, `"reason":"<i>why `+n+`","commands":[{"op":"add_block","label":"<i>Task `+n+`"}]`), "")
	}
	ada.post(page+"/members", "do", "add", "name", "<i>Li")
	ada.post(page+"/links", "link", "<i>Client", "filter", "<i>")
	for path, want := range map[string]string{
		"/": "Roof", page + "/history": "why 29", page + "/history?to=7": "added “&lt;i&gt;Task 0”<", page + "/versions": "Empty", page + "/members": "Li", page + "/links": "Client",
	} {
		r := ada.open(path)
		s.expect(path, r, http.StatusOK, want)
		if strings.Contains(r.body, "<i>") {
			t.Errorf("%s takes a user's text for markup", path)
		}
	}
	if history := ada.open(page + "/history").body; strings.Count(history, "<li>") != 25 || !strings.Contains(history, `href="?to=7"`) {
		t.Error("the history is not in pages of 25")
	}
	ada.post(page+"/versions", "restore", "1")
	s.expect("restored", s.callWith(token, "get_changes_since", about(id, `"rank":32`)), http.StatusOK, "in the browser")
	if strings.Contains(s.callWith(token, "get_schedule", about(id, ``)).body, "Task") {
		t.Error("the version was not restored")
	}
	ada.post(page+"/history", "rank", "33")
	s.expect("undone", s.callWith(token, "get_schedule", about(id, ``)), http.StatusOK, "Task 29")
	ada.post("/", "do", "delete", "schedule", id)
	s.expect("deleted", ada.open(page), http.StatusNotFound, "no such schedule")
	ada.post("/", "do", "restore", "schedule", id)
	s.expect("brought back", ada.open(page), http.StatusOK, "Roof")
}

func TestAMissingPageIsNamedInTheBrowsersLanguage(t *testing.T) {
	s := newSite(t, server.Config{})
	open := func(path, language string) response {
		return s.send(http.MethodGet, s.url+path, "", "Accept", "text/html,*/*", "Accept-Language", language)
	}
	s.expect("in English", open("/nowhere", "en"), http.StatusNotFound, "There is no page at this address")
	s.expect("in French", open("/schedules/s1/nowhere", "fr-FR"), http.StatusNotFound, "Aucune page")
	s.expect("a wrong method", s.send(http.MethodGet, s.url+"/oauth/token", ""), http.StatusMethodNotAllowed, "")
}

func TestTheScreenReadsALinksFilterAsTheToolsDo(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	page := ada.post("/new", "name", "Roof").header.Get("Location")
	ada.post(page+"/members", "do", "add", "name", "Acme Ltd")
	s.expect("part of a name", ada.post(page+"/links", "link", "Acme", "filter", "member:Acme"), http.StatusBadRequest, "Did you mean member:&#34;Acme Ltd&#34;?")
	s.expect("no date", ada.post(page+"/links", "link", "Soon", "filter", "from:soon"), http.StatusBadRequest, "is not a date")
	s.expect("no number of days", ada.post(page+"/links", "link", "Long", "days", "many"), http.StatusBadRequest, "90")
	ada.post(page+"/links", "link", "Spring", "filter", `to:"March 2031"`)
	s.expect("a typed date", ada.open(page+"/links"), http.StatusOK, "to:2031-03-31")
}
