package panel_test

import (
	"io"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

func BenchmarkPack(b *testing.B) {
	for name, s := range map[string]*plan.Schedule{"100": plantest.Random(1, 100), "10000": plantest.Team(10_000)} {
		a := layout.Analyze(s)
		report := status.New(delay.Measure(a, a, delay.Finish), status.Options{Against: (&plan.Phrase{EN: "the baseline"}).With(), Today: plantest.Start + 20})
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				pages := panel.Pack(report, picture.A4, plan.English)
				if _, err := picture.WritePDF(io.Discard, picture.Document{Pages: slices.Values(pages)}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
