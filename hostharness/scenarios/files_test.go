package scenarios

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// exportTable exports a CSV from the view, and gives the file or fetches the link that it hands to the host in a message.
func (v *view) exportTable(method string) string {
	v.t.Helper()
	v.Click(button("files"))
	v.Click(button("export") + "[data-value=csv]")
	if method == "ui/download-file" {
		const file = `$("a[download='Rollout.csv']")`
		conversation := v.Tab.Frame(browser.Top)
		conversation.Wait(file)
		return browser.Get[string](conversation, `fetch(`+file+`.href).then(response => response.text())`)
	}
	return v.fetchOpenedLink(method)
}

func (v *view) fetchOpenedLink(method string) string {
	v.t.Helper()
	params := v.wantSent(method, v.url+"/embed/")
	response, err := http.Get(recast[string](v.t, json.RawMessage(regexp.MustCompile(`"http[^"]+"`).Find(params))))
	must(v.t, err)
	defer response.Body.Close()
	file, err := io.ReadAll(response.Body)
	must(v.t, err)
	return string(file)
}

func TestExportFromTheView(t *testing.T) {
	variants(t, map[string]string{"download": "ui/download-file", "link": "ui/open-link"}, func(s *stage, method string) {
		if method == "ui/open-link" {
			s.profile = s.profile.Without("downloadFile")
			s.profile.StripStructured = true
		}
		v := s.show(object{"filter": "group:Prepare"})
		if table := v.exportTable(method); !strings.Contains(table, "2027-03-08,2027-03-12") || strings.Contains(table, "Training") {
			s.t.Errorf("the export of what the filter shows is:\n%s", table)
		}
		v.wantAccessible()
		v.wantWrites()
	})
}

func TestAPictureShowsWhatTheViewShows(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile = s.profile.Without("downloadFile")
		v := s.show(object{"from": "2027-03-01", "to": "2027-03-02", "zoom": "hour"})
		v.Click(button("files"))
		v.Click(button("export") + "[data-value=svg]")
		svg := v.fetchOpenedLink("ui/open-link")
		v.Screenshot("export")
		if !strings.Contains(svg, "Partial: only from") || !strings.Contains(svg, "Design") || strings.Contains(svg, "Training") {
			s.t.Errorf("the picture of the first days is:\n%s", svg)
		}
		v.wantAccessible()
	})
}

func TestAFileThatTheHostWillNotRelayOpensAsALink(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.RefuseResources = true
		v := s.show(nil)
		if table := v.exportTable("ui/open-link"); !strings.Contains(table, "Training") || len(v.sent("ui/download-file")) > 0 {
			s.t.Errorf("the link gives:\n%s", table)
		}
	})
}

func TestAPickedFileBecomesAProposal(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		table := v.exportTable("ui/download-file")
		file := filepath.Join(s.t.TempDir(), "edited.csv")
		must(s.t, os.WriteFile(file, []byte(strings.Replace(table, "2027-03-08,2027-03-11", "2027-03-15,2027-03-18", 1)), 0o644))
		v.Pick("#upload", file)
		v.Click(inImport("confirm"))
		v.wantRoot("panel", "proposal")
		v.wantDrawn(training, "2027-03-15", "2027-03-18")
		v.wantWrites()
		v.Click(button("accept"))
		v.wantStored(training, "2027-03-15 2027-03-18", func(s *plan.Schedule) any { return datesOf(s, training) })
		v.wantWrites("apply_patch")
	})
}
