package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
)

func TestAnErasedAccountLeavesItsWorkAndNothingElse(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada, leaver, heir := s.account("ada"), s.account("quentin"), s.account("cy")
	token := leaver.newToken()
	access, _ := s.register(backHome).connectTo(leaver)
	his := s.connect(token, newerEra, nil)
	alone, binned, shared := his.create("Alone"), his.create("Binned"), his.create("Shared")
	his.call("delete_schedule", `{"schedule":"Binned"}`)
	his.call("share_schedule", `{"schedule":"Shared","email":"ada@example.com","role":"owner"}`)
	his.call("move_periods", `{"schedule":"Alone","blocks":["Pour"],"by":"1d","reason":"Rain","request_id":"r"}`)
	made, _ := his.call("share_schedule", `{"schedule":"Shared","link":"Client"}`)
	link, _ := made["url"].(string)
	s.expect("his link", s.send(http.MethodGet, link, ""), http.StatusOK, "Pour")

	for _, try := range [][3]string{
		{leaver.email, "", "only owner of 2 schedules"}, {leaver.email, leaver.email, "--heir"},
		{leaver.email, "nobody@example.com", "nobody@example.com"}, {ada.email, heir.email, "cannot be erased"},
	} {
		if _, err := s.Auth.Erase(t.Context(), try[0], try[1]); err == nil || !strings.Contains(err.Error(), try[2]) || !s.works(token) {
			t.Errorf("erasing %s for %q: %v", try[0], try[1], err)
		}
	}
	if inherited, err := s.Auth.Erase(t.Context(), leaver.email, heir.email); inherited != 2 || err != nil {
		t.Fatalf("%d schedules passed on: %v", inherited, err)
	}

	if leaver.signedIn() || s.works(token) || s.works(access) {
		t.Error("a session, token or app outlived the account")
	}
	s.expect("his link, now", s.send(http.MethodGet, link, ""), http.StatusUnauthorized, "")
	s.expect("his password", leaver.post("/sign-in", "email", leaver.email, "password", password), http.StatusForbidden, "")
	s.expect("what had another owner", heir.open("/schedules/"+shared), http.StatusNotFound, "")
	s.expect("the deleted one", s.callWith(heir.newToken(), "delete_schedule", `{"schedule":"`+binned+`","restore":true}`), http.StatusOK, `"rank":1`)
	s.expect("undoing his write", s.callWith(heir.newToken(), "undo", `{"schedule":"Alone","rank":2}`), http.StatusOK, `"rank":3`)
	for want, page := range map[string]response{
		"Rain": heir.open("/schedules/" + alone + "/history"), ada.email: ada.open("/schedules/" + shared + "/members"), heir.email: ada.open("/people"),
	} {
		if s.expect("afterwards", page, http.StatusOK, want); strings.Contains(page.body, "quentin") {
			t.Errorf("the page with %s still names him", want)
		}
	}
	s.expect("a new account at his address", s.account("quentin").open("/schedules/"+alone), http.StatusNotFound, "")
}
