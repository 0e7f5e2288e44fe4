package scenarios

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/charmap"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func inImport(action string) string { return button("import") + "[data-value='" + action + "']" }

func fileWith(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// corpusFile skips the test where the corpus is absent.
func corpusFile(t testing.TB, name string) string {
	path, err := filepath.Abs("../../../shared/corpus/" + name)
	must(t, err)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the corpus is absent")
	}
	return path
}

func inCyrillic(t testing.TB, text string) string {
	encoded, err := charmap.Windows1251.NewEncoder().String(text)
	must(t, err)
	return encoded
}

// workbookOf builds a workbook from the names and the comma-separated rows of its sheets. It opens on the last.
func workbookOf(t testing.TB, sheets ...[2]string) string {
	const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	parts := map[string]string{}
	var listed, related string
	for i, sheet := range sheets {
		listed += fmt.Sprintf(`<sheet name="%s" sheetId="%d" r:id="s%d"/>`, sheet[0], i+1, i)
		related += fmt.Sprintf(`<Relationship Id="s%d" Type="%s/worksheet" Target="worksheets/sheet%d.xml"/>`, i, relations, i+1)
		cells := strings.NewReplacer(",", `</t></is></c><c t="inlineStr"><is><t>`, "\n", `</t></is></c></row><row><c t="inlineStr"><is><t>`).Replace(sheet[1])
		parts[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = `<worksheet><sheetData><row><c t="inlineStr"><is><t>` + cells + `</t></is></c></row></sheetData></worksheet>`
	}
	parts["xl/workbook.xml"] = fmt.Sprintf(`<workbook xmlns:r="%s"><bookViews><workbookView activeTab="%d"/></bookViews><sheets>%s</sheets></workbook>`, relations, len(sheets)-1, listed)
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + related + "</Relationships>"
	parts["_rels/.rels"] = `<Relationships><Relationship Id="w" Type="` + relations + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		part, err := archive.Create(name)
		must(t, err)
		_, err = io.WriteString(part, content)
		must(t, err)
	}
	must(t, archive.Close())
	return out.String()
}

// chooseByTyping picks a list's option by its first letters.
func chooseByTyping(page *browser.Frame, name, letters string) {
	selector := "select[name='" + name + "']"
	page.Wait(`$(%s)`, selector)
	page.Run(`$(%s).focus()`, selector)
	page.Press(letters)
}

func (v *view) pickForImport(path string) {
	v.t.Helper()
	if !v.Shows("#files") {
		v.Click(button("files"))
	}
	v.Pick("#upload", path)
	v.Wait(`$(".import-foot")`)
}

func (v *view) acceptImport() {
	v.t.Helper()
	v.Click(inImport("confirm"))
	v.wantRoot("panel", "proposal")
	v.Click(button("accept"))
	v.wantRoot("verdict", "accepted")
}

func labelled(label string) func(*plan.Schedule) any {
	return func(s *plan.Schedule) any {
		for _, block := range s.Blocks {
			if block != nil && block.Label == label {
				return datesOf(s, plan.RefOf(block).String())
			}
		}
		return "none"
	}
}

func TestImportSettlesEncodingDatesAndColumnsInPlace(t *testing.T) {
	variants(t, latencies, func(s *stage, latency time.Duration) {
		s.profile.Latency = latency
		v := s.show(nil)
		v.pickForImport(fileWith(s.t, "works.csv", inCyrillic(s.t, "Работа,Кто,Начало,Конец\nФундамент,Иван,05/04/2027,07/04/2027\nСтены,Пётр,08/04/2027,09/04/2027\n")))
		v.WaitText("#import-problem", "Choose under Dates")
		v.Screenshot("refused")
		v.wantAccessible()
		chooseByTyping(v.Frame, "encoding", "Cy")
		chooseByTyping(v.Frame, "dates", "D")
		chooseByTyping(v.Frame, "column.B", "Pe")
		v.WaitText("#import-tasks", "Фундамент", "Mon 5 Apr 2027")
		v.WaitText("#import-reading", "assignees = Кто")
		v.Screenshot("read")
		v.Click(inImport("confirm"))
		v.wantRoot("panel", "proposal")
		v.Click(button("back"))
		v.WaitText("#import-reading", "assignees = Кто")
		v.wantWrites()
		v.acceptImport()
		v.wantStored("the new block", "2027-04-08 2027-04-09", labelled("Стены"))
		v.wantStored("the members", 4, func(s *plan.Schedule) any { return plan.Live(s.Members) })
		v.wantSent("tools/call", "do=discard")
	})
}

func TestImportReadsTheActiveSheetOrAnother(t *testing.T) {
	scenario(t, func(s *stage) {
		phone := hostharness.Phone()
		phone.Context.Locale = "fr-FR"
		phone.Context.Theme = "dark"
		s.imitate(phone)
		v := s.show(nil)
		v.fullScreen()
		v.pickForImport(fileWith(s.t, "plans.xlsx", workbookOf(s.t,
			[2]string{"Old", "name,start,duration\nDig,2027-04-05,2"}, [2]string{"Plan 2027", "name,start,duration\nPour,2027-04-12,3"})))
		v.WaitText("#import-tasks", "Pour")
		v.Screenshot("phone")
		v.wantAccessible()
		chooseByTyping(v.Frame, "sheet", "O")
		v.WaitText("#import-tasks", "Dig")
		v.acceptImport()
		v.wantStored("the other sheet's block", "2027-04-05 2027-04-06", labelled("Dig"))
	})
}

func TestImportListsAndSettlesEveryConflict(t *testing.T) {
	variants(t, latencies, func(s *stage, latency time.Duration) {
		var blocks, moves []string
		for i := 1; i <= 53; i++ {
			blocks = append(blocks, fmt.Sprintf(`{"op": "add_block", "label": "Task %d", "start": "2027-03-08", "duration": "1d"}`, i))
			moves = append(moves, fmt.Sprintf(`"b%d"`, i))
		}
		s.create("[" + strings.Join(blocks, ",") + "]")
		s.profile.Latency = latency
		v := s.show(nil)
		sheet := strings.ReplaceAll(v.exportTable("ui/download-file"), "2027-03-08", "2027-03-22")
		s.patch(`[{"op": "move_periods", "blocks": [` + strings.Join(moves, ",") + `], "by": "1d"}]`)
		v.pickForImport(fileWith(s.t, "moved.csv", sheet))
		v.WaitText("#import-conflicts", "53 conflicts, 0 settled", "Task 53", "9 Mar 2027", "22 Mar 2027")
		v.Click("[name='side.b1.dates'][value=file]")
		v.Click("[name='side.b2.dates'][value=file]")
		v.WaitText("#import-conflicts", "2 settled")
		v.Screenshot("conflicts")
		v.wantAccessible()
		v.Click(inImport("all:file"))
		v.WaitText("#import-conflicts", "53 settled")
		v.Click("[name='side.b53.dates'][value=schedule]")
		v.acceptImport()
		v.wantStored("a row of the file", "2027-03-22 2027-03-22", labelled("Task 52"))
		v.wantStored("the one that was kept", "2027-03-09 2027-03-09", labelled("Task 53"))
	})
}

func TestImportAcceptsWhatMovesNoBar(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.pickForImport(fileWith(s.t, "notes.csv", "name,notes,tags,assignees\nTraining,Bring laptops,hr,Li\n"))
		v.acceptImport()
		v.wantStored("the note", "Bring laptops", func(s *plan.Schedule) any { return s.Blocks[idOf(training)].Notes })
		v.Click(button("back"))
		v.wantRoot("panel", "gantt")
		v.pickForImport(fileWith(s.t, "leave.ics",
			"BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART;VALUE=DATE:20270412\r\nDTEND;VALUE=DATE:20270414\r\nSUMMARY:Surgery\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"))
		chooseByTyping(v.Frame, "member", "A")
		v.acceptImport()
		v.wantStored("the absences", 2, func(s *plan.Schedule) any { return plan.Live(s.Absences) })
	})
}

func TestImportUpdatesFromPrimaverasNextFile(t *testing.T) {
	baseline := corpusFile(t, "xer/harbour-baseline.xer")
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_member", "name": "Ada"}]`)
		v := s.show(nil)
		v.pickForImport(baseline)
		v.acceptImport()
		v.Click(button("back"))
		v.wantRoot("panel", "gantt")
		v.pickForImport(corpusFile(s.t, "xer/harbour-progress.xer"))
		v.WaitText("#import-missing", "Not in the file")
		v.Click("[name=update][value='1']")
		v.WaitText("#import-reading", "replaces the plan")
		v.WaitText("#import-audit-0", "Logic removed")
		v.Screenshot("update")
		v.Click(inImport("confirm"))
		v.Click(button("skip"))
		v.WaitText("#changes", "Back to the first changes")
		v.Click(button("accept"))
		v.wantStored("the activities", 131, func(s *plan.Schedule) any { return plan.Live(s.Blocks) })
	})
}

func TestImportPageKeepsItsFileAndItsReport(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.account(ada)
	page := b.newTab(desktop).Open(b.url + "/import")
	signIn(page, ada)
	page.Pick("[name=file]", fileWith(t, "works.csv", inCyrillic(t, "name,start,duration\nФундамент,05/04/2027,3\n")))
	page.Click(".primary")
	page.WaitText("#import-problem", "Choose under Dates")
	chooseByTyping(page, "dates", "D")
	page.Click("[value=read]")
	page.WaitText("#import-tasks", "Ôóíäàìåíò")
	page.Run(`history.back()`)
	page.WaitText("#import-problem", "Choose under Dates")
	chooseByTyping(page, "dates", "D")
	chooseByTyping(page, "encoding", "Cy")
	page.Click("[name=name]")
	page.Press("House" + kb.Enter)
	page.WaitText("#import-tasks", "Фундамент")
	page.Screenshot("preview")
	(&view{Frame: page, backend: b}).wantAccessible()
	page.Click(".primary")
	page.WaitText("h1", "imported")
	page.WaitText("#import-reading", "WINDOWS-1251")
	page.Click(".primary")
	b.schedule = "House"
	b.framedView(page).WaitText("#grid", "Фундамент")
	page.Click(`nav [href$="/history"]`)
	page.Click(`[href*="/imported"]`)
	page.WaitText("#import-reading", "WINDOWS-1251")
}

func TestImportPageTakesAProjectFile(t *testing.T) {
	t.Parallel()
	file := corpusFile(t, "mpp/b4ubuild.mpp")
	b := newBackend(t)
	b.account(ada)
	page := b.newTab(desktop).Open(b.url + "/import")
	signIn(page, ada)
	page.Pick("[name=file]", file)
	page.Click(".primary")
	page.WaitText("#import-reading", "Microsoft Project")
	page.Screenshot("preview")
	page.Click(".primary")
	page.WaitText("h1", "imported")
	page.Screenshot("report")
}

func TestImportByTheModelShowsInAHostThatPassesOnOnlyText(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.StripMeta = true
		s.profile.StripStructured = true
		v := s.mount("import_schedule")
		s.deliver(v, "import_schedule", object{"content": "name,start,duration\nRoofing,2027-03-01,5\n"})
		v.ready()
		v.WaitText("#grid", "Roofing")
	})
}

func TestImportStartsUndatedWorkOnATypedDay(t *testing.T) {
	variants(t, latencies, func(s *stage, latency time.Duration) {
		s.create(`[{"op": "add_member", "name": "Ada"}]`)
		s.profile.Latency = latency
		v := s.show(nil)
		v.pickForImport(fileWith(s.t, "list.csv", "name,duration\nDig,2\n"))
		v.Run(`$("[name=start]").focus()`)
		v.Press("04052027")
		v.WaitText("#import-outcome", "6 Apr 2027")
		v.Click(inImport("confirm"))
		v.wantRoot("panel", "proposal")

		// The file outlasts a proposal that someone's edit has made stale.
		s.patch(`[{"op": "add_member", "name": "Li"}]`)
		v.Click(button("back"))
		v.WaitText("#import-outcome", "6 Apr 2027")
		v.acceptImport()
		v.wantStored("the block", "2027-04-05 2027-04-06", labelled("Dig"))
	})
}
