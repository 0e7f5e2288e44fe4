package server_test

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
)

func frameOf(id, state string) string {
	quoted, _ := json.Marshal(strings.ReplaceAll(state, " ", "\n"))
	return about(id, `"state":`+string(quoted))
}

// entryID is drawn at random, like the schedule's own.
var entryID = regexp.MustCompile(`entry\\?":\\?"\w+`)

// Both schedules have the same blocks tagged "client". Whatever else they have, a link limited to that tag must send the same bytes.
func TestAFilteredLinkSendsNothingThatDependsOnTheRest(t *testing.T) {
	t.Parallel()
	const shown = `{"op":"add_member","name":"Zoé"},{"op":"add_group","name":"Site"},
		{"op":"add_block","label":"Pour","group":"Site","start":"2027-03-08","duration":"5d","tags":["client"],"members":["Zoé"],"actions":["Sign"]},
		{"op":"add_block","label":"Cure","group":"Site","duration":"3d","tags":["client"],"after":["Pour"]},
		{"op":"add_milestone","label":"Handover","date":"2027-04-02","tags":["client"]},
		{"op":"set_absences","member":"Zoé","add":[{"from":"2027-03-09"}]}`
	const before = `{"op":"add_member","name":"Hidden person"},{"op":"add_group","name":"Hidden group"},
		{"op":"add_block","label":"Hidden start","group":"Hidden group","duration":"20d","members":["Hidden person"],"actions":["Hidden action"]},
		{"op":"add_block","label":"Hidden since","tags":["client"]},`
	const after = `,{"op":"add_block","label":"Hidden sibling","group":"Site","duration":"200d","after":["Cure"],"members":["Zoé"]},
		{"op":"add_link","from":"Hidden start","to":"Pour"},{"op":"add_link","from":"Hidden group","to":"Handover"},
		{"op":"set_absences","member":"Hidden person","add":[{"from":"2027-03-09"}]},{"op":"set_absences","member":"Zoé","add":[{"from":"2027-03-24"}]},
		{"op":"set_settings","deadline":"2027-03-25","notes":"Hidden notes"}`
	s := newSite(t, server.Config{})
	token := s.account("ada").newToken()
	transcript := func(commands, later string) (sent []string) {
		id := s.do(token, "create_schedule", `{"name":"Works","mode":"manual","commands":[`+commands+`]}`, "schedule_id")
		s.do(token, "save_version", about(id, `"name":"Baseline"`), "")
		s.do(token, "apply_patch", about(id, `"commands":[`+later+`]`), "")
		proposal := s.do(token, "what_if", about(id, `"commands":[{"op":"add_group","name":"G"}]`), "proposal")
		link := s.do(token, "share_schedule", about(id, `"link":"Client","filter":"tag:client -hush"`), "url")
		if claims, _ := base64.RawURLEncoding.DecodeString(strings.Split(tokenOf(link), ".")[1]); strings.Contains(link+string(claims), "hush") {
			t.Error("the link spells its filter")
		}
		keep := func(what string, r response) {
			sent = append(sent, what+" "+entryID.ReplaceAllString(strings.ReplaceAll(r.body, id, ""), ""))
		}
		for _, state := range []string{
			"", "view=kanban", "view=agenda", "view=update",
			"layout=grid", "layout=timeline whole=1", "critical=1", "rank=1", "rank=99", "filter=hidden", "filter=is:violated",
			"filter=group:g2", "filter=member:m2", "folded=all", "only=1 from=2027-09-01", "selected=b2", "selected=b1 gesture=move",
		} {
			r := s.callBy(link, "view_frame", frameOf(id, "want=page "+state))
			s.expect(state, r, http.StatusOK, "Works")
			keep(state, r)
		}
		for block := range strings.FieldsSeq("b1 b2 b3 b4 b5 b6") {
			keep(block, s.callBy(link, "view_frame", frameOf(id, "want=details selected="+block)))
		}
		for _, state := range []string{
			"reference=Baseline", "reference=None", "before=1", "before=now", "proposal=" + proposal, "advice=workload", "advice=forecast", "advice=report", "filter=IS:critical",
		} {
			s.expect(state, s.callBy(link, "view_frame", frameOf(id, "want=page "+state)), http.StatusOK, "only part of the schedule")
			s.expect(state, s.get(link+"&"+state), http.StatusForbidden, "only part of the schedule")
		}
		s.expect("a report", s.get(strings.Replace(link, "?", `/download?export="report.1.1.0.0.."&`, 1)), http.StatusForbidden, "only part of the schedule")
		s.expect("the feed", s.callBy(link, "get_changes_since", about(id, `"rank":0`)), http.StatusOK, `"structuredContent":{"rank":2,`)
		keep("the feed", s.callBy(link, "get_changes_since", about(id, `"rank":0`)))
		page := s.get(link + "&critical_path=true&filter=")
		s.expect("the page", page, http.StatusOK, "Handover")
		keep("the page", page)
		return sent
	}
	plain := transcript(shown, `{"op":"add_group","name":"Empty"}`)
	for i, sent := range transcript(before+shown+after, `{"op":"update_block","block":"Hidden since","tags":["internal"]}`) {
		at := 0
		for at < min(len(sent), len(plain[i])) && sent[at] == plain[i][at] {
			at++
		}
		if at = max(at-80, 0); sent != plain[i] {
			t.Errorf("%.30s… differs:\n%.300s\n%.300s", sent, plain[i][at:], sent[at:])
		}
	}
}
