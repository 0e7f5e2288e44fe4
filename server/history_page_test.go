package server_test

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

var (
	historyItem = regexp.MustCompile(`(?s)<li>.*?</li>`)
	anyTag      = regexp.MustCompile(`<[^>]*>`)
	jargon      = regexp.MustCompile(`\b[abgklmx]\d+\b|\brank\b|\brang\b|[a-z]_[a-z]`)
)

func plainText(markup string) string {
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(markup, " "))), " ")
}

// wantHistory checks how the latest entries end, buttons included, and that none holds an ID, a rank or a tool.
func (t team) wantHistory(endings ...string) {
	t.Helper()
	entries := historyItem.FindAllString(t.ada.open("/schedules/"+t.id+"/history").body, -1)
	for i, entry := range entries {
		text := strings.Replace(plainText(entry), " Before and after", " |", 1)
		if i < len(endings) && !strings.HasSuffix(text, endings[i]) {
			t.Errorf("entry %d reads %q, want it to end with %q", i+1, text, endings[i])
		}
		if jargon.MatchString(text) {
			t.Errorf("entry %d is not in a planner's words: %s", i+1, text)
		}
	}
}

func TestTheHistoryReadsInAPlannersWords(t *testing.T) {
	t.Parallel()
	team := newTeam(t)
	ada := team.ada
	token := ada.newToken()
	page := "/schedules/" + team.id
	patch := func(commands string) { team.do(token, "apply_patch", about(team.id, `"commands":[`+commands+`]`), "") }
	ada.post(page+"/versions", "name", "Agreed")
	patch(`{"op":"add_member","name":"Ugo"},{"op":"set_absences","member":"Ugo","add":[{"from":"2027-05-03"}]},
		{"op":"add_block","label":"Trench","actions":["Hire"]},{"op":"add_block","label":"Wire","after":["Trench"]}`)
	patch(`{"op":"delete_link","from":"Trench","to":"Wire"},{"op":"update_block","block":"Trench","add_tags":["site"]}`)
	ada.post(page+"/versions", "restore", "Agreed")
	team.wantHistory("restored “Agreed” | Undo", "removed the link “Trench” → “Wire”; changed “Trench” (tags) | Undo", "added “Ugo”, “Trench”, “Wire” | Undo")

	history := page + "/history"
	ada.sendForm(team.site, ada.formOn(history, ">Undo<", "rank=5"))
	team.wantHistory("undid: restored “Agreed” | Redo", "Undone restored “Agreed” | Redo", "removed the link “Trench” → “Wire”; changed “Trench” (tags) | Undo")
	team.expect("a stale Undo", ada.post(history, "rank", "5"), http.StatusConflict, "already undone. Press Redo")

	redone := ada.sendForm(team.site, ada.formOn(history, ">Redo<", "rank=5"))
	team.expect("redone", ada.follow(redone), http.StatusOK, "The change is back")
	team.wantHistory("redid: restored “Agreed” | Undo", "undid: restored “Agreed” |", "UTC restored “Agreed” | Undo")

	patch(`{"op":"add_block","label":"Audit"},{"op":"update_block","block":"Audit","locked":true}`)
	refused := ada.post(page+"/versions", "restore", "Agreed")
	team.expect("a lock", refused, http.StatusBadRequest, "“Audit” is locked, and this would change it. Unlock it on the Plan page, then try again.")
}

func TestTheHomePageIsSearchable(t *testing.T) {
	t.Parallel()
	team := newTeam(t)
	for _, name := range []string{"Déménagement du siège", "Siege engines", "Roof"} {
		team.ada.post("/new", "name", name)
	}
	for search, want := range map[string]string{"SIEGE": "2 of 4 schedules", "siege+demen": "1 of 4 schedules", "%3Ci%3E": "0 of 4 schedules"} {
		found := team.ada.open("/?q=" + search)
		team.expect(search, found, http.StatusOK, want)
		if listed := strings.Count(found.body, `class='pf-row'`); listed != int(want[0]-'0') {
			t.Errorf("%s lists %d schedules, want %s", search, listed, want)
		}
		if strings.Contains(found.body, "<i>") || strings.Contains(found.body, "No schedule yet") {
			t.Errorf("%s gives %s", search, found.body)
		}
	}
}
