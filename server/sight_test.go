package server_test

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
)

const notThePast = "not its past"

// newSlab is a site with one schedule, and the token of its owner.
func newSlab(t *testing.T) (s *site, token, id string) {
	t.Parallel()
	s = newSite(t, server.Config{})
	token = s.token(auth.TokenSpec{})
	return s, token, s.slab(token)
}

// dataIn reads the structured content of an answer to a link's call.
func (s *site) dataIn(r response) map[string]any {
	s.Helper()
	var result struct{ StructuredContent map[string]any }
	s.must(json.Unmarshal([]byte(r.body), &result))
	return result.StructuredContent
}

func TestAnEditableLinkUndoesOnlyItsOwnWrites(t *testing.T) {
	s, token, id := newSlab(t)
	link := s.do(token, "show_schedule", about(id, `"editable":true`), "url")
	s.elapsed.Store(int64(time.Second))
	another := s.do(token, "show_schedule", about(id, `"editable":true`), "url")
	const ok = http.StatusOK
	s.do(token, "apply_patch", about(id, `"request_id":"view-1","commands":[{"op":"delete","items":["Cure"]}]`), "")
	s.expect("the owner's write", s.callBy(link, "undo", about(id, `"rank":2`)), ok, notThePast)
	s.expect("the last write", s.callBy(link, "undo", about(id, ``)), ok, notThePast)
	write := about(id, `"request_id":"view-2","blocks":["Pour"],"by":"1d"`)
	s.expect("a write", s.callBy(link, "move_periods", write), ok, `"rank":3`)
	s.expect("another link's write", s.callBy(another, "undo", about(id, `"rank":3`)), ok, notThePast)
	s.expect("its own write", s.callBy(link, "undo", about(id, `"rank":3`)), ok, `"rank":4`)
	s.expect("its own undo", s.callBy(link, "redo", about(id, `"rank":3`)), ok, `"rank":5`)
	s.do(token, "undo", about(id, `"rank":3`), "")
	s.expect("the owner's undo", s.callBy(link, "redo", about(id, `"rank":3`)), ok, notThePast)
	s.expect("a repeat", s.callBy(link, "move_periods", write), ok, `"rank":3`)
}

func TestALinkCatchesUpOnlyFromAStateThatItWasShown(t *testing.T) {
	s, token, id := newSlab(t)
	link := s.do(token, "share_schedule", about(id, `"link":"Client"`), "url")
	entry := s.dataIn(s.callBy(link, "get_changes_since", about(id, ``)))["entry"]
	for _, label := range []string{"Passing", "Present"} {
		s.do(token, "apply_patch", about(id, `"commands":[{"op":"update_block","block":"b1","label":"`+label+`"}]`), "")
	}
	sent := unpacked(s.callBy(link, "view_load", about(id, fmt.Sprintf(`"since":1,"rank":2,"seen":"1.%s"`, entry))).body)
	if !strings.Contains(sent, "Present") || strings.Contains(sent, "Passing") || strings.Contains(sent, "Pour") {
		t.Errorf("the changes are %q", sent)
	}
	s.expect("no entry", s.callBy(link, "view_load", about(id, `"since":1`)), http.StatusOK, notThePast)
	s.expect("a guess", s.callBy(link, "view_load", about(id, `"since":1,"seen":"1.eguess"`)), http.StatusOK, "[stale]")
}

func TestAnExportThroughALinkGivesOneFileForAsLongAsItSays(t *testing.T) {
	s, token, id := newSlab(t)
	share := s.do(token, "share_schedule", about(id, `"link":"Client"`), "url")
	hour := s.do(token, "show_schedule", about(id, `"editable":true`), "url")
	s.elapsed.Store(int64(50 * time.Minute))
	export := func(link, says, expiry string) string {
		r := s.callBy(link, "export_schedule", about(id, `"format":"csv"`))
		s.expect("the answer", r, http.StatusOK, says)
		s.expect("its end", r, http.StatusOK, `"expires_at":"`+expiry+`"`)
		file := s.dataIn(r)["url"].(string)
		s.expect("the file", s.get(file), http.StatusOK, "Pour")
		s.expect("the page", s.get(strings.Replace(file, "/download", "", 1)), http.StatusUnauthorized, "does not work")
		s.expect("another file", s.get(strings.Replace(file, "csv", "ics", 1)), http.StatusUnauthorized, "does not work")
		return file
	}
	ofShare := export(share, "for one hour", "2027-03-01T10:50:00Z")
	ofHour := export(hour, "until 2027-03-01T10:00:00Z", "2027-03-01T10:00:00Z")
	s.elapsed.Store(int64(109 * time.Minute))
	s.expect("past its link's end", s.get(ofHour), http.StatusUnauthorized, "expired")
	s.expect("within its hour", s.get(ofShare), http.StatusOK, "Pour")
	s.elapsed.Store(int64(110 * time.Minute))
	s.expect("past its hour", s.get(ofShare), http.StatusUnauthorized, "expired")
	fresh := export(share, "for one hour", "2027-03-01T11:50:00Z")
	s.do(token, "share_schedule", about(id, `"revoke":"Client"`), "")
	s.expect("once revoked", s.get(fresh), http.StatusUnauthorized, "access was withdrawn")
}

func TestSharingSaysWhatAFilterShows(t *testing.T) {
	s, token, id := newSlab(t)
	s.do(token, "apply_patch", about(id, `"commands":[{"op":"update_block","block":"Pour","tags":["client"]},{"op":"update_block","block":"Cure","tags":["internal"]}]`), "")
	for filter, want := range map[string][]string{
		"tag:client":   {"It shows 1 of 2 blocks now. They are"},
		"tag:clinet":   {"It shows 0 of 2 blocks now. No block matches “tag:clinet”.", `"blocks_shown":0,"blocks":2,"unmatched_terms":["tag:clinet"]`},
		"-tag:internl": {"It shows 2 of 2 blocks now. They are", "Cure. “-tag:internl” hides no block.", `"blocks_shown":2,"blocks":2,"unmatched_terms":["-tag:internl"]`},
	} {
		r := s.callWith(token, "share_schedule", about(id, `"link":"`+filter+`","filter":"`+filter+`"`))
		for _, text := range want {
			s.expect(filter, r, http.StatusOK, text)
		}
	}
}

func TestAFilteredLinkIsEmptyOnceItsNameIsGone(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	token := s.token(auth.TokenSpec{})
	for _, row := range []struct{ filter, command string }{
		{"member:Noor", `{"op":"update_member","member":"Noor","name":"Noora"}`},
		{"member:Noor", `{"op":"delete","items":["m1"]}`},
		{"group:Build", `{"op":"update_group","group":"Build","name":"Building"}`},
		{"group:Build", `{"op":"delete","items":["g1"]}`},
	} {
		id := s.do(token, "create_schedule", `{"name":"Works","commands":[{"op":"add_member","name":"Noor"},{"op":"add_group","name":"Build"},
			{"op":"add_block","label":"Walls","group":"Build","members":["Noor"]},{"op":"add_block","label":"Roofing","after":["Walls"]}]}`, "schedule_id")
		link := s.do(token, "share_schedule", about(id, `"link":"L","filter":"`+row.filter+`"`), "url")
		s.expect(row.filter, s.get(link), http.StatusOK, "Walls")
		s.do(token, "apply_patch", about(id, `"commands":[`+row.command+`]`), "")
		page := s.get(link)
		s.expect(row.command, page, http.StatusOK, "Works")
		if strings.Contains(page.body, "Walls") || strings.Contains(page.body, "Roofing") {
			t.Errorf("after %s, the link still shows a block", row.command)
		}
	}
}

func TestAnEditableLinkReviewsAndAcceptsItsOwnImport(t *testing.T) {
	s, token, id := newSlab(t)
	link := s.do(token, "show_schedule", about(id, `"editable":true`), "url")
	sheet := s.dataIn(s.callBy(link, "export_schedule", about(id, `"format":"csv"`)))["content"].(string)
	s.expect("a write after the export", s.callBy(link, "move_periods", moveIn(id)), http.StatusOK, `"rank":2`)
	uploaded := s.importBy(link, id, strings.Replace(sheet, "Cure", "Harden", 1))
	found := regexp.MustCompile(`proposal\\":\\"(\w+)`).FindStringSubmatch(uploaded.body)
	if found == nil {
		t.Fatalf("the import gave %s", uploaded.body)
	}
	s.expect("the review", s.callBy(link, "view_frame", frameOf(id, "want=page proposal="+found[1])), http.StatusOK, "Harden")
	s.expect("accepting", s.callBy(link, "apply_patch", about(id, `"proposal":"`+found[1]+`"`)), http.StatusOK, `"rank":3`)
}

func TestAnEditableLinkImportsNewPeopleButNotTheirRates(t *testing.T) {
	s, token, id := newSlab(t)
	link := s.do(token, "show_schedule", about(id, `"editable":true`), "url")
	uploaded := s.importBy(link, id, "name,duration,assignees\nPaint,2,Newcomer\n")
	found := regexp.MustCompile(`proposal\\":\\"(\w+)`).FindStringSubmatch(uploaded.body)
	if found == nil {
		t.Fatalf("the import gave %s", uploaded.body)
	}
	s.expect("accepting", s.callBy(link, "apply_patch", about(id, `"proposal":"`+found[1]+`"`)), http.StatusOK, "Newcomer")
	rename := about(id, `"commands":[{"op":"update_member","member":"Newcomer","name":"Other"}]`)
	s.expect("renaming them", s.callBy(link, "apply_patch", rename), http.StatusOK, "forbidden")

	const priced = `<Project xmlns="http://schemas.microsoft.com/project"><StartDate>2027-03-01T08:00:00</StartDate>
<Tasks><Task><UID>1</UID><Name>Sand</Name><Duration>PT8H0M0S</Duration></Task></Tasks>
<Resources><Resource><UID>1</UID><Name>Dear</Name><Type>1</Type><StandardRate>75</StandardRate></Resource></Resources>
<Assignments><Assignment><UID>1</UID><TaskUID>1</TaskUID><ResourceUID>1</ResourceUID><Units>1</Units></Assignment></Assignments></Project>`
	chunk := fmt.Sprintf(`"upload":"priced","file_name":"priced.xml","size":%d,"data":%q`, len(priced), base64.StdEncoding.EncodeToString([]byte(priced)))
	s.expect("a file with rates", s.callBy(link, "view_upload", about(id, chunk)), http.StatusOK, "cannot change any")
}

// importBy imports a sheet through a link, as the view's picker does.
func (s *site) importBy(link, id, sheet string) response {
	data := base64.StdEncoding.EncodeToString([]byte(sheet))
	chunk := fmt.Sprintf(`"upload":%q,"file_name":"slab.csv","size":%d,"data":%q`, rand.Text(), len(sheet), data)
	return s.callBy(link, "view_upload", about(id, chunk))
}

func TestALinkMergesASheetOnlyAgainstTheStateThatItCameFrom(t *testing.T) {
	s, token, id := newSlab(t)
	rename := func(label string) {
		s.do(token, "apply_patch", about(id, `"commands":[{"op":"update_block","block":"b1","label":"`+label+`"}]`), "")
	}
	rename("Exported")
	link := s.do(token, "show_schedule", about(id, `"editable":true`), "url")
	sheet := s.dataIn(s.callBy(link, "export_schedule", about(id, `"format":"csv"`)))["content"].(string)
	owners := s.do(token, "export_schedule", about(id, `"format":"csv"`), "content")
	part := s.do(token, "export_schedule", about(id, `"format":"csv","filter":"Cure"`), "content")
	rename("Present")
	for name, genuine := range map[string]string{"its own sheet": sheet, "the owner's": owners} {
		merged := s.importBy(link, id, strings.Replace(genuine, "Cure", "Harden", 1))
		s.expect(name, merged, http.StatusOK, "Harden")
		if strings.Contains(merged.body, "Exported") {
			t.Errorf("%s takes the later name back: %s", name, merged.body)
		}
	}
	for name, forged := range map[string]string{
		"another rank": strings.ReplaceAll(sheet, "@2.", "@1."),
		"no seal":      "id,name,palmaplan\nb1,Guess," + id + "@1",
		"a part":       part,
	} {
		s.expect(name, s.importBy(link, id, forged), http.StatusOK, notThePast)
	}
}

func TestShadowsAndAComparisonOfTheSameStatesShareNoLoad(t *testing.T) {
	s, token, id := newSlab(t)
	s.do(token, "apply_patch", about(id, `"commands":[{"op":"add_block","label":"Dropped","line":"l1"}]`), "")
	s.do(token, "apply_patch", about(id, `"commands":[{"op":"delete","items":["Dropped"]}]`), "")
	link := s.do(token, "show_schedule", about(id, `"reference":"2"`), "url")
	if sent := unpacked(s.callWith(token, "view_load", frameOf(id, "before=2")).body); !strings.Contains(sent, "Dropped") {
		t.Errorf("the comparison lacks the removed block: %q", sent)
	}
	if sent := unpacked(s.callBy(link, "view_load", frameOf(id, "reference=2")).body); strings.Contains(sent, "Dropped") || !strings.Contains(sent, "Pour") {
		t.Errorf("the link gets %q", sent)
	}
}

func TestOpeningAFixedPanelInTheBrowserKeepsItsRankAndDay(t *testing.T) {
	s, token, id := newSlab(t)
	s.do(token, "move_periods", moveIn(id), "")
	answer := s.callWith(token, "view_frame", frameOf(id, "want=link advice=report reference=1 after=1 day=2027-02-26"))
	s.expect("the rank", answer, http.StatusOK, "after=1")
	s.expect("the day", answer, http.StatusOK, "day=2027-02-26")
}

func TestTheDemosLinkDrawsTheLatestVersion(t *testing.T) {
	s, token, id := newSlab(t)
	s.do(token, "save_version", about(id, `"name":"Agreed"`), "")
	s.do(token, "move_periods", moveIn(id), "")
	caller := planner.Local(planner.ViaCLI)
	state, err := s.Planner.Open(t.Context(), caller, id)
	s.must(err)
	link, err := s.Tools.EditableLink(t.Context(), caller, state)
	s.must(err)
	s.expect("the page", s.get(link), http.StatusOK, `"reference":"Agreed"`)
	s.expect("a write", s.callBy(link, "move_periods", moveIn(id)), http.StatusOK, `"rank":3`)
}
