package scenarios

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// wantPDF waits for the host to be handed a PDF whose name begins with some text.
func (v *view) wantPDF(name string) {
	v.t.Helper()
	file := `$("a[download^='` + name + `'][download$='.pdf']")`
	conversation := v.Tab.Frame(browser.Top)
	conversation.Wait(file)
	if start := browser.Get[string](conversation, `fetch(`+file+`.href).then(response => response.text()).then(text => text.slice(0, 4))`); start != "%PDF" {
		v.t.Errorf("the file begins with %q", start)
	}
}

func TestACommentaryIsWrittenInTheReportAndPrinted(t *testing.T) {
	scenario(t, func(s *stage) {
		for _, name := range []string{"Tender", "Agreed"} {
			s.call("save_version", s.about(object{"name": name}))
			s.patch(slip)
		}
		v := s.show(nil)
		v.openReport("report")
		v.Click(".commentary summary")
		v.Press(kb.Tab + "The licences came late." + kb.Enter + "- Decide on the date" + kb.Tab + kb.Enter)
		v.WaitText(".commentary li", "Decide on the date")
		v.Wait(`document.activeElement.matches(".commentary summary")`)
		v.Press(kb.Enter + kb.Tab + "New: ")
		v.Screenshot("commentary")
		v.wantAccessible()
		v.Click(button("print"))
		v.wantPDF("status-")
		v.WaitText(".commentary > :is(p, ul)", "New:", "The licences came late.")
		v.Click(button("back"))
		v.wantRoot("panel", "gantt")
		v.wantWrites()
	})
}

func TestACommentaryReadsInFrenchOnAPhone(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Theme = "dark"
		s.profile.Context.Locale = "fr-FR"
		v := s.open("status_report", object{"commentary": "Les licences sont arrivées en retard.\n1. Décider de la date\n2. Prévenir le client"})
		v.WaitText(".commentary", "Modifier le commentaire", "Prévenir le client")
		v.Tap(".commentary summary")
		v.wantShown("#commentary")
		v.Screenshot("commentary")
		v.wantAccessible()
		v.WaitEqual(390, `document.documentElement.scrollWidth`)
	})
}

func TestThePortfolioIsPrinted(t *testing.T) {
	scenario(t, func(s *stage) {
		s.about(nil)
		v := s.open("show_schedule", object{"view": "portfolio"})
		v.WaitText(".pf-rows", "Rollout")
		v.Screenshot("portfolio")
		v.wantAccessible()
		v.Click(button("print"))
		v.wantPDF("portfolio-")
	})
}

func TestTheExportDialogReadsInFrenchOnAPhone(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Theme = "dark"
		s.profile.Context.Locale = "fr-FR"
		v := s.show(nil)
		v.Tap(button("files"))
		v.Tap("#export-roadmap")
		v.Screenshot("export")
		v.wantAccessible()
		v.WaitEqual(390, `document.documentElement.scrollWidth`)
	})
}

func TestTheRoadmapIsExportedFromTheView(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile = s.profile.Without("downloadFile")
		v := s.show(nil)
		v.Click(button("files"))
		v.Click("#export-roadmap")
		v.Click(button("export") + "[data-value=svg]")
		if svg := v.fetchOpenedLink("ui/open-link"); !strings.Contains(svg, "Roadmap") || !strings.Contains(svg, "Go live") {
			s.t.Errorf("the roadmap is:\n%s", svg)
		}
		v.Screenshot("export")
	})
}
