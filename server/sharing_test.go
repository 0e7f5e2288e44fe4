package server_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

func TestAShareLinkNeverSettlesForAnotherName(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	token := s.token(auth.TokenSpec{})
	id := s.do(token, "create_schedule", `{"name":"N","commands":[{"op":"add_member","name":"Ada"},{"op":"add_member","name":"Adam"},
		{"op":"add_block","label":"Herwork","members":["Ada"]},{"op":"add_block","label":"Hiswork","members":["Adam"]}]}`, "schedule_id")
	for _, filter := range []string{"member:Ad", "-member:Adda", "group:Ada", "line:work", "member:m9"} {
		s.expect(filter, s.callWith(token, "share_schedule", about(id, `"link":"L","filter":"`+filter+`"`)), http.StatusOK, "names nothing exactly")
	}
	var links []string
	for _, filter := range []string{"member:ADA", "-member:Ada", "member:m1"} {
		links = append(links, s.do(token, "share_schedule", about(id, `"link":"`+filter+`","filter":"`+filter+`"`), "url"))
	}
	shows := func(want string) {
		t.Helper()
		var shown []string
		for _, link := range links {
			page, blocks := s.get(link), ""
			s.expect("the link", page, http.StatusOK, "")
			for _, label := range []string{"Herwork", "Hiswork"} {
				if strings.Contains(page.body, label) {
					blocks += label
				}
			}
			shown = append(shown, blocks)
		}
		if got := strings.Join(shown, ","); got != want {
			t.Errorf("the links show %q, want %q", got, want)
		}
	}
	shows("Herwork,Hiswork,Herwork")
	s.do(token, "manage_members", about(id, `"update":[{"member":"m1","name":"Countess"}]`), "")
	shows(",,Herwork")
}

func TestTheScreensViewHasItsUsersRightsAndNotALinks(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada, bo := s.account("ada"), s.account("bo")
	token := ada.newToken()
	id := s.slab(token)
	s.do(token, "share_schedule", about(id, `"email":"bo@example.com","role":"viewer"`), "")
	s.do(token, "apply_patch", about(id, `"reason":"Agreed on site","commands":[{"op":"update_block","block":"Cure","locked":true}]`), "")
	call := func(p *person, tool, more string) response {
		return s.send(http.MethodPost, s.url+"/embed/"+id+"/call", `{"name":"`+tool+`","arguments":`+about(id, more)+`}`, "Cookie", p.cookie)
	}
	s.expect("why", call(bo, "get_changes_since", `"rank":1`), http.StatusOK, "Agreed on site")
	s.expect("a viewer's undo", call(bo, "undo", `"rank":2`), http.StatusOK, "Your role or token only lets you read")
	s.expect("an owner's undo of a lock", call(ada, "undo", `"rank":2`), http.StatusOK, `"rank":3`)
	backup := ada.open("/embed/" + id + `/download?export={"format":"json"}`)
	if s.expect("a download", backup, http.StatusOK, "Cure"); strings.Contains(backup.body, "Agreed on site") {
		t.Error("a download holds a reason")
	}
}

func TestEachToolDeclaresTheScopesThatItNeeds(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	type declared struct{ SecuritySchemes json.RawMessage }
	var answer struct {
		Result struct {
			ResultType, CacheScope string
			Tools                  []struct {
				declared
				Name string
				Meta declared `json:"_meta"`
			}
		}
	}
	listed := s.rpc(s.token(auth.TokenSpec{}), "tools/list", "", `"cursor":""`)
	s.must(json.Unmarshal([]byte(strings.TrimPrefix(listed.body, "event: message\ndata: ")), &answer))
	got := map[string]string{"": answer.Result.ResultType + " " + answer.Result.CacheScope}
	for _, tool := range answer.Result.Tools {
		got[tool.Name] = string(tool.SecuritySchemes) + string(tool.Meta.SecuritySchemes)
	}
	for name, want := range map[string]string{
		"":              "complete private",
		"show_schedule": strings.Repeat(`[{"type":"oauth2","scopes":["read"]}]`, 2),
		"apply_patch":   strings.Repeat(`[{"type":"oauth2","scopes":["read","write"]}]`, 2),
	} {
		if got[name] != want {
			t.Errorf("%q has %s, want %s", name, got[name], want)
		}
	}
}

func TestEmbedChallengesAMissingOrWrongToken(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	for query, want := range map[string]string{"": `Bearer realm="PalmaPlan"`, "?t=wrong": `Bearer realm="PalmaPlan", error="invalid_token"`} {
		if r := s.get(s.url + "/embed/s1" + query); r.status != http.StatusUnauthorized || r.header.Get("WWW-Authenticate") != want {
			t.Errorf("%q gets %d with %v", query, r.status, r.header)
		}
	}
}
