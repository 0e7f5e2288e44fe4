package server_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/text/encoding/charmap"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

func elementsOf(t *testing.T, markup string) func(func(*html.Node) bool) {
	document, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		t.Fatal(err)
	}
	return document.Descendants()
}

func attribute(node *html.Node, name string) (value string, present bool) {
	for _, found := range node.Attr {
		if found.Key == name {
			return found.Val, true
		}
	}
	return "", false
}

// fieldsOf gives what a browser would send of some markup.
func fieldsOf(t *testing.T, markup string) url.Values {
	fields := url.Values{}
	for node := range elementsOf(t, markup) {
		name, _ := attribute(node, "name")
		value, _ := attribute(node, "value")
		kind, _ := attribute(node, "type")
		_, checked := attribute(node, "checked")
		_, selected := attribute(node, "selected")
		switch {
		case selected:
			name, _ = attribute(node.Parent, "name")
			fields.Set(name, value)
		case node.Data == "input" && (kind != "radio" || checked):
			fields.Set(name, value)
		}
	}
	return fields
}

// readable gives the text of some markup, with only the chosen option of each list.
func readable(t *testing.T, markup string) string {
	var texts []string
	for node := range elementsOf(t, markup) {
		if node.Type != html.TextNode || node.Parent.Data == "style" {
			continue
		}
		if _, selected := attribute(node.Parent, "selected"); selected || node.Parent.Data != "option" {
			texts = append(texts, strings.TrimSpace(node.Data))
		}
	}
	return strings.Join(texts, " | ")
}

// optionOrTool is what a person at the dialog could not act on.
var optionOrTool = regexp.MustCompile(`(?i)\b(the|l’) ?option \w|--[a-z]|\w=\w|\brank \d|\brang \d|\([bgk]\d+\)|set_settings|_schedule|palmaplan import|\bwith update`)

func wantReadable(t *testing.T, markup string, phrases ...string) {
	t.Helper()
	text := readable(t, markup)
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in: %s", phrase, text)
		}
	}
	if found := optionOrTool.FindString(text); found != "" {
		t.Errorf("%q is in: %s", found, text)
	}
}

func multipartOf(t *testing.T, fields url.Values) (body, kind string) {
	var out strings.Builder
	form := multipart.NewWriter(&out)
	for name := range fields {
		if err := form.WriteField(name, fields.Get(name)); err != nil {
			t.Fatal(err)
		}
	}
	if err := form.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String(), form.FormDataContentType()
}

func (p *person) postImport(body, kind string) response {
	return p.follow(p.send(http.MethodPost, p.url+"/import", body, "Cookie", p.cookie, "Content-Type", kind))
}

// pick sends a file to the Import page.
func (p *person) pick(name, content string) response {
	return p.postImport(p.upload(name, content, "form_token", p.formToken))
}

func changed(fields url.Values, changes []string) url.Values {
	for name, values := range valuesOf(changes...) {
		fields[name] = values
	}
	return fields
}

// press sends a preview's form with some fields changed.
func (p *person) press(preview response, action string, changes ...string) response {
	return p.postImport(multipartOf(p.T, changed(fieldsOf(p.T, preview.body), append(changes, "do", action))))
}

func (s *site) keptChunks() (count int) {
	db := s.sql()
	defer db.Close()
	s.must(db.QueryRow(`SELECT COUNT(*) FROM upload_chunks`).Scan(&count))
	return count
}

func TestTheImportPageKeepsAFileUntilItIsReadRight(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	s.expect("empty", ada.pick("plan.csv", ""), http.StatusBadRequest, "not empty")
	cyrillic, err := charmap.Windows1251.NewEncoder().String("name,start,duration,Примечание\nФундамент,03/05/2027,2,срочно\n")
	s.must(err)

	page := ada.pick("plan.csv", cyrillic)
	wantReadable(t, page.body, "day first or month first", "Western European")
	page = ada.press(page, "read", "dates", "dmy")
	wantReadable(t, page.body, "Ôóíäàìåíò", "Mon 3 May 2027")
	page = ada.press(page, "confirm", "encoding", "windows-1251")
	wantReadable(t, page.body, "nothing is imported yet", "Фундамент", "срочно | Custom field")
	s.expect("nothing was stored", ada.open("/"), http.StatusOK, "No schedule yet")

	page = ada.press(page, "read", "column.D", "notes")
	done := ada.press(page, "confirm", "name", "Дом")
	wantReadable(t, done.body, "The file is imported", "plan.csv", "WINDOWS-1251", "notes = Примечание")
	wantReadable(t, ada.open("/").body, "Дом", "ends 4 May")
	if s.keptChunks() != 0 {
		t.Error("the file is still kept")
	}
	s.expect("accepting again", ada.press(page, "confirm", "request_id", "other"), http.StatusNotFound, "no longer kept")

	page = ada.pick("years.csv", "name,start,duration\nA,27-03-01,1\n")
	wantReadable(t, page.body, "year could come first or last")
	wantReadable(t, ada.press(page, "read", "dates", "ymd").body, "Mon 1 Mar 2027")
	ada.press(page, "discard")
	if s.keptChunks() != 0 {
		t.Error("a cancelled file is still kept")
	}
}

func TestTheLastColumnChosenForAFieldGetsIt(t *testing.T) {
	t.Parallel()
	ada := newSite(t, server.Config{}).account("ada")
	page := ada.pick("plan.csv", "name,x,y,duration\nOne,Deux,Drei,2\n")
	page = ada.press(page, "read", "column.B", "name", "start", "2027-05-03", "holidays", "FR")
	wantReadable(t, page.body, "Duration | Deux", "3 May")
	page = ada.press(page, "read", "start", "someday")
	wantReadable(t, page.body, "was not read")
	page = ada.press(page, "read", "start", "2027-05-03")
	wantReadable(t, page.body, "Duration | Deux")
	page = ada.press(page, "read", "column.C", "name")
	wantReadable(t, page.body, "Duration | Drei")
	wantReadable(t, ada.press(page, "confirm").body, "The file is imported", "name = y")
}

func TestOnlyItsSenderPreviewsAFile(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	upload := fieldsOf(t, s.account("ada").pick("plan.csv", "name,duration\nSecret,1\n").body).Get("upload")
	s.expect("another's", s.account("bo").open("/import?upload="+upload), http.StatusNotFound, "no longer kept")
}

func TestNoPreviewNamesAnOptionOrATool(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	token := ada.newToken()
	id := s.slab(token)
	paths, err := filepath.Glob("files/testdata/*/*.*")
	s.must(err)
	loose, err := filepath.Glob("files/testdata/*.*")
	s.must(err)
	if paths = append(paths, loose...); len(paths) < 10 {
		t.Fatalf("only %d files were found", len(paths))
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		s.must(err)
		page := ada.pick("file", string(content))
		wantReadable(t, page.body)
		ada.press(page, "discard")
		dialog := s.openDialog(token, id, string(content))
		dialog.send("read", "update", "1")
		dialog.send("discard")
	}
}

// viewDialog is the dialog as the view drives it.
type viewDialog struct {
	*site
	token, file      string
	Dialog, Proposal string
}

func (s *site) openDialog(token, schedule, content string) *viewDialog {
	d := &viewDialog{site: s, token: token, file: fmt.Sprintf(`"schedule":%q,"upload":"u","file_name":"sheet.csv","size":%d`, schedule, len(content))}
	d.call(fmt.Sprintf(`"form":"do=read","data":%q`, base64.StdEncoding.EncodeToString([]byte(content))))
	return d
}

func (d *viewDialog) call(arguments string) {
	d.Helper()
	_, result := d.connect(d.token, newerEra, nil).call("view_upload", "{"+d.file+","+arguments+"}")
	encoded, err := json.Marshal(result.Content[0])
	d.must(err)
	var content struct{ Text string }
	d.must(json.Unmarshal(encoded, &content))
	if result.IsError {
		d.Fatal(content.Text)
	}
	d.must(json.Unmarshal([]byte(content.Text), d))
	wantReadable(d.T, d.Dialog)
}

func (d *viewDialog) send(action string, changes ...string) {
	d.Helper()
	d.call(fmt.Sprintf(`"form":%q`, changed(fieldsOf(d.T, d.Dialog), append(changes, "do", action)).Encode()))
}

func TestEveryConflictIsSettledAndTheReportStaysWithItsEntry(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	token := ada.newToken()
	const rows = 70 // more than a page
	table := "name,start,duration\n"
	var renames []string
	for i := 1; i <= rows; i++ {
		table += fmt.Sprintf("Task %d,2027-03-01,1\n", i)
		renames = append(renames, fmt.Sprintf(`{"op":"update_block","block":"b%d","label":"Ours %d"}`, i, i))
	}
	id := s.do(token, "import_schedule", fmt.Sprintf(`{"content":%q,"file_name":"first.csv"}`, table), "schedule_id")
	sheet := s.do(token, "export_schedule", about(id, `"format":"csv"`), "content")
	s.do(token, "apply_patch", about(id, `"commands":[`+strings.Join(renames, ",")+`]`), "")

	d := s.openDialog(token, id, strings.ReplaceAll(sheet, "Task ", "Theirs "))
	wantReadable(t, d.Dialog, "70 conflicts, 0 settled for the file", "changes nothing", "1 to 60 of 70")
	d.send("all:file")
	d.send("conflicts:60", "side.b2.name", "schedule")
	wantReadable(t, d.Dialog, "70 conflicts, 69 settled for the file", "Ours 70 | Theirs 70")
	d.send("confirm", "side.b70.name", "schedule")
	s.do(token, "apply_patch", about(id, `"proposal":"`+d.Proposal+`"`), "")
	names := s.do(token, "export_schedule", about(id, `"format":"csv"`), "content")
	if kept := regexp.MustCompile(`Ours \d+`).FindAllString(names, -1); fmt.Sprint(kept) != "[Ours 2 Ours 70]" || strings.Count(names, "Theirs ") != rows-2 {
		t.Errorf("the schedule is now:\n%s", names)
	}

	feed := func(token, id string) response {
		return s.callWith(token, "get_changes_since", about(id, `"rank":0`))
	}
	backup := s.send(http.MethodGet, s.do(token, "export_schedule", about(id, `"format":"json","money":true`), "url"), "").body
	restored := s.do(token, "import_schedule", fmt.Sprintf(`{"base64":%q}`, base64.StdEncoding.EncodeToString([]byte(backup))), "schedule_id")
	for _, schedule := range []string{id, restored} {
		s.expect("the creation's report", feed(token, schedule), http.StatusOK, "Imported “first.csv”")
		s.expect("the merge's", feed(token, schedule), http.StatusOK, "The file’s side is taken")
		s.expect("the history", ada.open("/schedules/"+schedule+"/history"), http.StatusOK, "/imported?rank=3")
		wantReadable(t, ada.open("/schedules/"+schedule+"/imported?rank=3").body, "sheet.csv", "“Theirs 2”", "and 11 more")
	}

	// A report quotes cells, which may be amounts.
	bo := s.account("bo")
	s.do(token, "share_schedule", about(id, `"email":"bo@example.com","role":"viewer"`), "")
	viewer := s.token(auth.TokenSpec{Email: "bo@example.com"})
	s.expect("a viewer's page", bo.open("/schedules/"+id+"/imported?rank=3"), http.StatusSeeOther, "")
	for what, got := range map[string]response{
		"feed":    feed(viewer, id),
		"history": bo.open("/schedules/" + id + "/history"),
		"backup":  s.send(http.MethodGet, s.do(viewer, "export_schedule", about(id, `"format":"json"`), "url"), ""),
	} {
		if got.status != http.StatusOK || strings.Contains(got.body, "first.csv") || strings.Contains(got.body, "/imported") {
			t.Errorf("a viewer's %s is %d: %.500s", what, got.status, got.body)
		}
	}
}
