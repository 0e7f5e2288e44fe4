package panel_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/picturetest"
	"github.com/palmaplan/palmaplan/server/sample"
)

var papers = []picture.Paper{picture.A4, picture.A3, picture.Letter, picture.Slide}

// proofread gives the text of a pack, on whose pages nothing may collide.
func proofread(t *testing.T, report *status.Report, paper picture.Paper, lang plan.Lang) string {
	t.Helper()
	pages := panel.Pack(report, paper, lang)
	for i, page := range pages {
		if faults := picturetest.Faults(page); len(faults) > 0 {
			t.Errorf("%.20s on %s in %s, page %d: %.300s", report.Now.Settings.Name, paper.Name, lang.Tag(), i+1, faults[0])
		}
	}
	return picturetest.Text(pages...)
}

func reportOn(t *testing.T, before, after *plan.Schedule, options status.Options) *status.Report {
	t.Helper()
	slip, err := delay.Explain(t.Context(), layout.Analyze(before), layout.Analyze(after), delay.Finish)
	if err != nil {
		t.Fatal(err)
	}
	options.Against = (&plan.Phrase{EN: "the baseline", FR: "la référence"}).With()
	options.Readings = []status.Reading{status.Read(slip.Before), status.Read(slip.After), status.Read(slip.Before)}
	return status.New(slip, options)
}

func TestTheSamplesPackHasEveryPartAndCutsNothing(t *testing.T) {
	parts := map[plan.Lang][]string{
		plan.English: {"Commentary", "Phases and milestones", "What moved", "Milestone trends", "Finished since", "next two weeks", "Risks", "Earned value", "Page 1 of"},
		plan.French:  {"Commentaire", "Phases et jalons", "Ce qui a déplacé", "Tendance des jalons", "Terminé depuis", "Risques", "Valeur acquise", "Page 1 sur"},
	}
	for lang, titles := range parts {
		demo, err := sample.Build(plantest.Start, lang)
		if err != nil {
			t.Fatal(err)
		}
		report := reportOn(t, demo.Baseline, demo.Current, status.Options{Today: plantest.Start, Commentary: "All is well.\n- Decide"})
		for _, paper := range papers {
			text := proofread(t, report, paper, lang)
			for _, title := range titles {
				if !strings.Contains(text, title) {
					t.Errorf("%q is missing on %s", title, paper.Name)
				}
			}
			if strings.Contains(text, "…") || strings.Contains(strings.ToLower(text), "partial") {
				t.Errorf("on %s, something is left out of %s", paper.Name, text)
			}
		}
	}
}

func TestNothingCollidesInAnyPack(t *testing.T) {
	for seed := range uint64(24) {
		before := plantest.WithMoney(seed, plantest.Random(seed, 1+int(seed*seed/4)))
		after := plantest.WithMoney(seed, plantest.Running(seed, 1+int(seed*seed/4)))
		options := status.Options{Today: plantest.Start + plan.Day(seed*3), Commentary: strings.Repeat("Some words. ", int(seed)*12)}
		proofread(t, reportOn(t, before, after, options), papers[seed%4], plan.Lang(seed/4%2))
	}
}

// reportAlone is that of a schedule with no earlier version.
func reportAlone(s *plan.Schedule, today plan.Day) *status.Report {
	a := layout.Analyze(s)
	return status.New(delay.Measure(a, a, delay.Finish), status.Options{Against: (&plan.Phrase{EN: "itself"}).With(), Today: today, Alone: true})
}

func TestEmptyListsTakeOneLineOfTheFirstPage(t *testing.T) {
	for blocks := 1; blocks < 20; blocks++ {
		pages := panel.Pack(reportAlone(plantest.Chain(blocks), plantest.Start-60), picture.A4, plan.English)
		text := picturetest.Text(pages[0])
		if len(pages) != 1 || !strings.Contains(text, "Nothing has been finished since") || strings.Contains(text, "Due in") {
			t.Errorf("%d blocks take %d pages, and the first reads %s", blocks, len(pages), text)
		}
	}
}

func TestTheChartLeavesNoFirstPageEmpty(t *testing.T) {
	for blocks := 20; blocks < 70; blocks += 3 {
		page := panel.Pack(reportAlone(plantest.Chain(blocks), plantest.Start+3000), picture.A4, plan.English)[0]
		if text := picturetest.Text(page); !strings.Contains(text, "Phases and milestones") && !strings.Contains(text, "was due on") {
			t.Errorf("with %d blocks, the first page reads only %s", blocks, text)
		}
	}
}

func TestNoSlideBeginsWithWhatAListLeavesOut(t *testing.T) {
	report := reportAlone(plantest.Chain(30), plantest.Start+9000)
	for i, page := range panel.Pack(report, picture.Slide, plan.English) {
		if text := picturetest.Text(page); strings.HasPrefix(text, "and ") {
			t.Errorf("slide %d reads %s", i+1, text)
		}
	}
}

func TestTheFullestReportStaysOnItsPages(t *testing.T) {
	report := worst(t, 1)
	costed := plantest.WithMoney(1, report.Now.Schedule)
	report.Money = reportOn(t, costed, costed, status.Options{Today: report.AsOf}).Money
	report.Money.Cost = plan.MaxMoney
	report.Money.Budget = plan.MaxMoney
	report.Money.BAC = plan.MaxMoney
	report.Commentary = strings.Repeat("- A line\n", 150) + hostile + "\nThe last word"
	for i, paper := range papers {
		if text := proofread(t, report, paper, plan.Lang(i%2)); strings.Count(text, "A line") != 150 || !strings.Contains(text, "The last word") {
			t.Errorf("on %s, the commentary is not whole", paper.Name)
		}
	}
}

func TestNoLineOfAFrenchPackBeginsWithASign(t *testing.T) {
	a := layout.Analyze(plantest.Random(1, 3))
	for length := range 150 {
		against := (&plan.Phrase{FR: "{0}"}).With(strings.Repeat("n", length))
		report := status.New(delay.Measure(a, a, delay.Finish), status.Options{Against: against, Today: plantest.Start})
		for _, shape := range panel.Pack(report, picture.A4, plan.French)[0].Shapes {
			if strings.HasPrefix(shape.Text, "%") {
				t.Fatalf("a line reads %q", shape.Text)
			}
		}
	}
}
