package server_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/auth"
)

// Whoever can read one schedule learns nothing of another in which its members work: no text, no ID, and no figure.
func TestAnswersAcrossSchedulesHoldOnlyWhatTheCallerCanRead(t *testing.T) {
	c := newCast(t)
	owner := c.tokens[0]
	c.patch(`{"op":"add_block","label":"Pour more","start":"2027-03-01","duration":"5d","members":["Hugo"]}`)
	for _, reader := range c.tokens[1:3] { // with a second schedule, a call that names none is across them
		c.do(reader, "create_schedule", `{"name":"Own"}`, "")
	}
	readers := map[string]string{"editor": c.tokens[1], "viewer": c.tokens[2], "token for one schedule": c.token(auth.TokenSpec{Schedule: c.id})}
	calls := []toolCall{
		{"list_schedules", `{}`}, {"find_items", `{}`}, {"find_items", `{"filter":"member:Hugo"}`}, {"find_items", `{"filter":"member:zqcolleagu"}`},
		{"find_items", `{"kind":"members"}`}, {"get_workload", `{}`}, {"get_workload", about(c.id, `"other_schedules":true`)},
		{"forecast", about(c.id, `"runs":100,"other_schedules":true`)}, {"propose_fixes", about(c.id, `"goal":"overloads","iterations":5`)},
	}
	const loadElsewhere = "173%"
	hidden := c.do(owner, "create_schedule", `{"name":"zqmerger","start":"2027-03-01","commands":[{"op":"set_settings","currency":"JPY"},
		{"op":"add_block","label":"zqaudit","duration":"300d","members":["Hugo zqsurname 73%","zqcolleague"],"fixed_cost":`+fixedCost+`}]}`, "schedule_id")
	planted := []string{hidden, "zqmerger", "zqaudit", "zqsurname", "zqcolleague", fixedCost, loadElsewhere, "Work in other schedules"}
	answers := func(token string) (all string) {
		for _, call := range calls {
			all += c.callWith(token, call.tool, call.arguments).body
		}
		return all
	}
	owners := answers(owner) // which also stores the digests, and leaves a forecast in the cache
	seen := map[string]string{}
	for who, token := range readers {
		seen[who] = answers(token)
	}
	for _, tool := range []string{"get_workload", "forecast"} {
		link := c.do(owner, tool, about(c.id, `"other_schedules":true`), "url")
		_, frame, _ := strings.Cut(c.get(link).body, `{"protocol":`)
		seen["link of "+tool] = link + frame
	}
	for _, secret := range planted {
		if !strings.Contains(owners, secret) {
			t.Errorf("the owner never gets %s", secret)
		}
		for who, all := range seen {
			if strings.Contains(all, secret) {
				t.Errorf("the %s gets %s", who, secret)
			}
		}
	}
	for who, all := range seen {
		if !strings.Contains(all, "Pour") {
			t.Errorf("the %s never gets the plan", who)
		}
	}
}
