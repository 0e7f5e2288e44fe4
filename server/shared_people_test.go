package server_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
)

// personPath gives the address of the first person on someone's People page.
func (p *person) personPath() string {
	p.Helper()
	return p.find(p.open("/people"), `href="(/people/\w+)"`)
}

// postLists is post for a form whose fields may repeat.
func (p *person) postLists(path string, fields ...string) response {
	form := filledForm{action: path, fields: url.Values{"form_token": {p.formToken}}}
	for i := 0; i < len(fields); i += 2 {
		form.fields.Add(fields[i], fields[i+1])
	}
	answer := p.sendForm(p.site, form)
	form.fields = agreeing(answer)
	if form.fields != nil {
		return p.sendForm(p.site, form)
	}
	return answer
}

func TestAPersonLivesTheirLifeOnTheScreen(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	token := ada.newToken()
	first := s.slab(token)
	second := s.do(token, "create_schedule", `{"name":"Roof","start":"2040-03-05","commands":[{"op":"add_block","label":"Tile","work":"5d","members":["Zoé Roy"]}]}`, "schedule_id")
	send := func(path, want string, fields ...string) {
		t.Helper()
		s.expect(strings.Join(fields, " "), ada.follow(ada.postLists(path, fields...)), http.StatusOK, want)
	}
	s.expect("the offer", ada.open("/people"), http.StatusOK, "Join as Zoé Roy")
	send("/people", "In “Slab”, the member “Zoé” is joined to “Zoé Roy”", "do", "join", "as", "Zoé Roy", "member", first+" m1", "member", second+" m1")
	s.expect("joining again", ada.post("/people", "do", "join", "as", "Zoé Roy", "member", first+" m1"), http.StatusConflict, "Nothing was joined")
	zoe := ada.personPath()
	send(zoe, "In “Roof”, 1 block moves", "do", "away", "from", "2040-03-06", "to", "2040-03-07", "reason", "Dentist")
	send(zoe, "Dentist", "do", "present", "from", "2040-03-06")
	send(zoe, "80% of full time · Mon, Thu 09:00-12:00", "do", "time", "capacity", "80", "days", "Mon", "days", "Thu", "hours", "09:00-12:00")
	s.expect("no day", ada.post(zoe, "do", "time", "capacity", "80"), http.StatusBadRequest, "Tick at least one day")
	send(zoe, "Detach", "do", "me")
	s.expect("my work", ada.open("/work"), http.StatusOK, "Pour")
	send("/people", "is added", "do", "add", "person", "Ann")
	send(ada.personPath(), "“Ann” is now “Zoé Roy”", "do", "merge", "into", strings.TrimPrefix(zoe, "/people/"))
	send(zoe, "<h1>Zoé Blanc</h1>", "do", "details", "name", "Zoé Blanc")
	send(zoe, "is removed", "do", "remove")
	s.expect("her page", ada.open(zoe), http.StatusNotFound, "")
}

func TestAPersonCarriesNoSecretBetweenSchedules(t *testing.T) {
	c := newCast(t)
	owner := c.tokens[0]
	c.do(owner, "create_schedule", `{"name":"zqelsewhere","commands":[{"op":"add_member","name":"zqalias","role":"zqrole","person":"Zoé Roy"},
		{"op":"add_member","name":"zqcolleague","person":"zqcolleague"},{"op":"add_member","name":"Zoé zqnamesake"},{"op":"add_block","label":"zqblock","work":"9d","members":["zqalias"]}]}`, "")
	c.do(owner, "manage_members", about("zqelsewhere", `"update":[{"member":"zqalias","email":"zqaddress@example.org"}]`), "")
	c.do(owner, "manage_members", about(c.id, `"update":[{"member":"Zoé","person":"Zoé Roy"}]`), "")
	c.do(owner, "set_absences", about("zqelsewhere", `"member":"zqalias","add":[{"from":"2040-03-05"}],"reason":"zqsurgery"`), "")
	c.do(owner, "set_absences", about("*", `"member":"Zoé Roy","add":[{"from":"2040-04-02"}],"reason":"zqcourt"`), "")
	zoe := c.people[0].personPath()
	c.people[0].post(zoe, "do", "me")
	calls := []toolCall{
		{"manage_members", about("*", ``)}, {"manage_members", about(c.id, ``)}, {"get_changes_since", about(c.id, `"rank":0`)},
		{"export_schedule", about(c.id, `"format":"json"`)}, {"view_load", about(c.id, `"state":"want=page"`)},
		{"what_if", about(c.id, `"commands":[{"op":"update_member","member":"Zoé","capacity":50}]`)},
		{"set_absences", about(c.id, `"member":"Zoé","add":[{"from":"2040-05-01"}]`)},
		{"manage_members", about("*", `"update":[{"member":"zqcolleage","capacity":50}]`)}, {"manage_members", about("*", `"join":["Zoé Roy"]`)},
	}
	for actor, who := range actors {
		var got string
		for _, call := range calls {
			if actor < len(c.tokens) {
				got += unpacked(c.callWith(c.tokens[actor], call.tool, call.arguments).body)
			} else {
				got += unpacked(c.callBy(c.links[actor-len(c.tokens)], call.tool, call.arguments).body)
			}
		}
		if actor < len(c.people) {
			got += c.people[actor].open("/people").body + c.people[actor].open(zoe).body + c.people[actor].open("/schedules/"+c.id+"/history").body
		}
		hidden := strings.Fields("zqelsewhere zqcolleague zqnamesake zqcourt zqalias zqrole zqblock zqaddress zqsurgery")
		var shown []string
		switch who {
		case "owner":
			shown = hidden[:4]
			hidden = nil
		case "read-only token":
			shown = hidden[:2]
			hidden = []string{"zqcourt", "zqaddress", "zqsurgery"}
		case "editor", "viewer":
			shown = []string{"Zoé Roy", "2040-03-05"}
			hidden = append(hidden, "owner@example.com")
		case "stranger", "token for another schedule":
			hidden = append(hidden, "2040-03-05")
		}
		for _, secret := range hidden {
			if strings.Contains(got, secret) {
				t.Errorf("the %s gets %s", who, secret)
			}
		}
		for _, fact := range shown {
			if !strings.Contains(got, fact) {
				t.Errorf("the %s never gets %s", who, fact)
			}
		}
	}
}
