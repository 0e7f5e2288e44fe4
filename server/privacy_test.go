package server_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
)

var encodedPage = regexp.MustCompile(`H4sI[A-Za-z0-9+/]+=*`)

// unpacked adds to an answer what its compressed parts hold: the pages of a load, and the files of a workbook.
func (s *site) unpacked(r response) string {
	all := bytes.NewBufferString(r.body)
	if encoded := encodedPage.FindString(r.body); encoded != "" && strings.HasPrefix(r.body, "{") {
		page, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
		s.must(err)
		_, err = io.Copy(all, page)
		s.must(err)
	}
	if archive, err := zip.NewReader(strings.NewReader(r.body), int64(len(r.body))); err == nil {
		for _, file := range archive.File {
			content, err := file.Open()
			s.must(err)
			_, err = io.Copy(all, content)
			s.must(err)
		}
	}
	return all.String()
}

func frameOf(id, state string) string {
	quoted, _ := json.Marshal(strings.ReplaceAll(state, " ", "\n"))
	return about(id, `"state":`+string(quoted))
}

func TestAPlantedAddressAndReasonReachNoViewOrLink(t *testing.T) {
	c := newCast(t)
	owner, id := c.tokens[0], c.id
	c.do(owner, "save_version", about(id, `"name":"Before"`), "")
	c.do(owner, "manage_members", about(id, `"update":[{"member":"Zoé","email":"PLANTED@example.org"}],"add":[{"name":"Li","email":"PLANTED.li@example.org"}]`), "")
	c.do(owner, "set_absences", about(id, `"member":"Zoé","add":[{"from":"2027-03-02"}],"reason":"PLANTED surgery"`), "")
	c.do(owner, "apply_patch", about(id, `"reason":"PLANTED therapy","commands":[{"op":"set_absences","member":"Li","add":[{"from":"2027-03-03"}]}]`), "")
	c.do(owner, "manage_members", about(id, `"remove":["Li"]`), "")
	c.do(owner, "undo", about(id, ``), "")
	c.do(owner, "move_periods", about(id, `"blocks":["Cure"],"by":"1d","reason":"TEAM ONLY"`), "")
	c.do(owner, "save_version", about(id, `"name":"After"`), "")
	proposal := c.do(owner, "what_if", about(id, `"commands":[{"op":"restore_version","version":"Before"}]`), "proposal")
	for _, planted := range []string{"planted@example.org", "planted surgery", "planted therapy"} {
		if !strings.Contains(strings.ToLower(c.callWith(owner, "export_schedule", about(id, `"format":"json"`)).body), planted) {
			t.Fatalf("the owner's backup lacks %q", planted)
		}
	}

	calls := [][2]string{{"get_changes_since", about(id, `"rank":0`)}, {"view_load", about(id, `"since":0`)}}
	pages := []string{""}
	for _, panel := range []string{
		"view=gantt", "view=kanban", "view=agenda", "reference=Before", "before=1", "proposal=" + proposal, "advice=workload", "advice=forecast", "advice=report",
	} {
		calls = append(calls, [2]string{"view_frame", frameOf(id, "want=page "+panel)}, [2]string{"view_load", frameOf(id, panel)})
		pages = append(pages, "&"+panel)
	}
	calls = append(calls, [2]string{"view_frame", frameOf(id, "want=details selected=b1")})
	downloads := []string{`{"report":{}}`}
	for format := range strings.FieldsSeq("csv xlsx mspdi mermaid ics json analysis svg png pdf") {
		calls = append(calls, [2]string{"export_schedule", about(id, `"link_only":true,"format":"`+format+`"`)})
		downloads = append(downloads, `{"format":"`+format+`"}`)
	}

	named := 0
	check := func(what string, r response, whole bool, hidden ...string) {
		t.Helper()
		sent := c.unpacked(r)
		named += strings.Count(sent, "Zoé")
		if whole && (r.status != http.StatusOK || strings.Contains(sent, `"isError":true`)) {
			t.Errorf("%s: %d %.200s", what, r.status, r.body)
		}
		for _, text := range append(hidden, "planted") {
			if strings.Contains(strings.ToLower(sent), text) {
				t.Errorf("%s holds %q", what, text)
			}
		}
	}
	for i, link := range c.links {
		whole, actor := i < len(c.links)-1, actors[len(c.tokens)+i]
		for _, call := range calls {
			check(actor+" "+call[0]+call[1], c.callBy(link, call[0], call[1]), whole, "team only", "owner@example.com", `"author"`)
		}
		for _, query := range pages {
			check(actor+query, c.get(link+query), whole, "team only", "owner@example.com")
		}
		for _, export := range downloads {
			check(actor+export, c.get(strings.Replace(link, "?", "/download?export="+url.QueryEscape(export)+"&", 1)), whole, "team only", "owner@example.com")
		}
	}
	// The owner's own view, in a conversation and on the screen.
	for _, call := range append(calls, [2]string{"show_schedule", about(id, `"view":"agenda"`)}, [2]string{"diff_versions", about(id, `"from":"1"`)}) {
		check("the owner's "+call[0]+call[1], c.callWith(owner, call[0], call[1]), true)
	}
	for _, query := range pages {
		check("the screen"+query, c.people[0].open("/embed/"+id+"?"+query), true)
	}
	check("the history", c.people[0].open("/schedules/"+id+"/history"), true)
	if named == 0 {
		t.Error("no answer names the member, so the search proves nothing")
	}
}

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
		keep := func(what string, r response) { sent = append(sent, what+" "+strings.ReplaceAll(r.body, id, "")) }
		for _, state := range []string{
			"", "view=kanban", "view=agenda", "layout=grid", "layout=timeline whole=1", "critical=1", "rank=1", "rank=99", "filter=hidden", "filter=is:violated",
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
		s.expect("a report", s.get(strings.Replace(link, "?", `/download?export={"report":{}}&`, 1)), http.StatusForbidden, "only part of the schedule")
		s.expect("the feed", s.callBy(link, "get_changes_since", about(id, `"rank":0`)), http.StatusOK, `"structuredContent":{"rank":2}`)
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
