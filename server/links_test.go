package server_test

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

// show makes a schedule and gives the link that show_schedule returns for some options, with the schedule's ID.
func (c client) show(options string) (link, id string) {
	id = c.create("Slab <b>")
	data, _ := c.call("show_schedule", strings.TrimSuffix(`{"schedule":"`+id+`",`+options[1:len(options)-1], ",")+"}")
	return data["url"].(string), id
}

func (s *site) get(link string) response { return s.send(http.MethodGet, link, "") }

func tokenOf(link string) string {
	parsed, _ := url.Parse(link)
	return parsed.Query().Get("t")
}

// callBy calls a tool as the page at a link does.
func (s *site) callBy(link, tool, arguments string) response {
	page, _, _ := strings.Cut(link, "?")
	return s.send(http.MethodPost, page+"/call", `{"name":"`+tool+`","arguments":`+arguments+`}`, "Authorization", "Bearer "+tokenOf(link))
}

func moveIn(id string) string { return `{"schedule":"` + id + `","blocks":["Pour"],"by":"1d"}` }

func TestALinkShowsThePageAndLeaksNothing(t *testing.T) {
	s := newSite(t, server.Config{})
	link, id := s.connect(s.token(auth.TokenSpec{}), newerEra, nil).show(`{"lang":"fr"}`)
	page := s.get(link)
	s.expect("the page", page, http.StatusOK, "Cure")
	if strings.Contains(page.body, tokenOf(link)) || strings.Contains(page.body, "Slab <b>") {
		t.Error("the page holds the token, or the name unescaped")
	}
	policy := page.header.Get("Content-Security-Policy")
	if page.header.Get("Referrer-Policy") != "no-referrer" || page.header.Get("Cache-Control") != "no-store" ||
		page.header.Get("X-Frame-Options") != "" || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "frame-ancestors") {
		t.Errorf("headers %v", page.header)
	}
	s.expect("a bad option", s.get(link+"&zoom=<i>"), http.StatusBadRequest, "&lt;i&gt;")
	download := s.get(s.url + "/embed/" + id + "/download?t=" + tokenOf(link) + "&export=" + url.QueryEscape(`{"format":"analysis"}`))
	if s.expect("a download", download, http.StatusOK, "Cure"); !strings.HasPrefix(download.header.Get("Content-Disposition"), "attachment") {
		t.Errorf("headers %v", download.header)
	}
}

func TestALinkDoesOnlyWhatItWasMadeFor(t *testing.T) {
	s := newSite(t, server.Config{})
	c := s.connect(s.token(auth.TokenSpec{}), newerEra, nil)
	reading, other := c.show(`{}`)
	editing, id := c.show(`{"editable":true}`)
	byReader, _ := s.connect(s.token(auth.TokenSpec{ReadOnly: true}), newerEra, nil).call("show_schedule", `{"schedule":"`+id+`","editable":true}`)
	const ok = http.StatusOK
	s.expect("reading", s.callBy(reading, "get_changes_since", `{"schedule":"`+other+`"}`), ok, `"rank":1`)
	s.expect("a write by default", s.callBy(reading+"&editable=true", "move_periods", moveIn(other)), ok, "[forbidden]")
	s.expect("a write by a reader's link", s.callBy(byReader["url"].(string), "move_periods", moveIn(id)), ok, "[forbidden]")
	s.expect("a write", s.callBy(editing, "move_periods", moveIn(id)), ok, `"rank":2`)
	s.expect("another schedule", s.callBy(editing, "move_periods", moveIn(other)), ok, "[not_found]")
	s.expect("another schedule's page", s.get(strings.Replace(editing, id, other, 1)), http.StatusUnauthorized, "does not work")
	s.expect("another link", s.callBy(editing, "show_schedule", `{"schedule":"`+id+`"}`), ok, "[forbidden]")
	s.expect("members", s.callBy(editing, "apply_patch", `{"schedule":"`+id+`","commands":[{"op":"add_member","name":"M"}]}`), ok, "[forbidden]")
	s.expect("a broken call", s.callBy(editing, "undo", `{`), http.StatusBadRequest, `"code":"invalid"`)
	s.expect("as a bearer token", s.send(http.MethodPost, s.url+"/mcp", "{}", "Authorization", "Bearer "+tokenOf(editing)), http.StatusUnauthorized, "")
	askForLink := `{"schedule":"` + id + `","state":"want=link"}`
	_, byUser := c.call("view_frame", askForLink)
	if byLink := s.callBy(editing, "view_frame", askForLink); strings.Contains(byLink.body, "?t=") || !strings.Contains(byUser.Content[0].(*mcp.TextContent).Text, "?t=") {
		t.Error("the user's view must get a link, and a link's holder never")
	}
	feed, _ := c.call("get_changes_since", `{"schedule":"`+id+`","rank":1}`)
	if entry := feed["entries"].([]any)[0].(string); !strings.Contains(entry, "in the view") {
		t.Errorf("the write is recorded as %v", entry)
	}
}

func TestADownloadLinkGivesOnlyItsFile(t *testing.T) {
	s := newSite(t, server.Config{})
	c := s.connect(s.token(auth.TokenSpec{}), newerEra, nil)
	_, id := c.show(`{}`)
	exported, _ := c.call("export_schedule", `{"schedule":"`+id+`","format":"csv","filter":"Pour"}`)
	link := exported["url"].(string)
	file := s.get(link)
	if s.expect("the file", file, http.StatusOK, "Pour"); strings.Contains(file.body, "Cure") {
		t.Errorf("the file holds what the filter hides: %s", file.body)
	}
	page := strings.Replace(link, "/download", "", 1)
	for name, answer := range map[string]response{
		"another filter": s.get(strings.Replace(link, "Pour", "Cure", 1)),
		"another format": s.get(strings.Replace(link, "csv", "ics", 1)),
		"the page":       s.get(page),
		"a call":         s.callBy(page, "view_load", `{"schedule":"`+id+`"}`),
	} {
		s.expect(name, answer, http.StatusUnauthorized, "does not work")
	}
}

func TestALinkThatWasNotSignedHereIsRefused(t *testing.T) {
	s, elsewhere := newSite(t, server.Config{}), newSite(t, server.Config{})
	link, id := s.connect(s.token(auth.TokenSpec{}), newerEra, nil).show(`{}`)
	foreign, foreignID := elsewhere.connect(elsewhere.token(auth.TokenSpec{}), newerEra, nil).show(`{}`)
	encode := base64.RawURLEncoding.EncodeToString
	claims := encode([]byte(`{"u":"local","s":"` + id + `","exp":9999999999}`))
	unsigned := tokenOf(link)[:strings.LastIndex(tokenOf(link), ".")+1]
	for name, path := range map[string]string{
		"none":               id,
		"cut short":          id + "?t=" + tokenOf(link)[:len(unsigned)+10],
		"unsigned":           id + "?t=" + unsigned,
		"an unsigned JWT":    id + "?t=" + encode([]byte(`{"alg":"none"}`)) + "." + claims + ".",
		"made editable":      id + "?t=w" + tokenOf(link),
		"another database's": foreignID + "?t=" + tokenOf(foreign),
	} {
		s.expect(name, s.get(s.url+"/embed/"+path), http.StatusUnauthorized, "does not work")
	}
}

func TestALinkEndsAfterAnHourOrWithWhatItRestsOn(t *testing.T) {
	for name, row := range map[string]struct {
		end        func(c client, id string)
		code, text string
	}{
		"an hour":       {func(c client, _ string) { c.elapsed.Store(int64(time.Hour)) }, "expired", "Ce lien a expiré"},
		"token revoked": {func(c client, _ string) { c.revokeTokens() }, "invalid", "accès a été retiré"},
		"deleted":       {func(c client, id string) { c.call("delete_schedule", `{"schedule":"`+id+`"}`) }, "invalid", "accès a été retiré"},
	} {
		s := newSite(t, server.Config{})
		c := s.connect(s.token(auth.TokenSpec{}), newerEra, nil)
		link, id := c.show(`{"editable":true,"lang":"fr"}`)
		s.elapsed.Store(int64(59 * time.Minute))
		s.expect("before "+name, s.get(link), http.StatusOK, "Cure")
		row.end(c, id)
		s.expect(name, s.get(link), http.StatusUnauthorized, row.text)
		s.expect(name, s.callBy(link, "move_periods", moveIn(id)), http.StatusUnauthorized, `"code":"`+row.code+`"`)
	}
}
