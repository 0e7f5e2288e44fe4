package layout_test

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func benchmarkSizes(b *testing.B, run func(*layout.Analysis)) {
	for _, blocks := range []int{100, 1_000, 10_000, 100_000} {
		b.Run(strconv.Itoa(blocks), func(b *testing.B) {
			a := layout.Analyze(plantest.Large(blocks))
			run(a)
			for b.Loop() {
				run(a)
			}
			b.ReportMetric(float64(plan.Live(a.Links)), "links")
		})
	}
}

// BenchmarkBothPasses dates every block again, then computes every late date.
func BenchmarkBothPasses(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) { a.Recompute().Critical(1) })
}

func BenchmarkBackwardPass(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) { a.Next(a.Schedule).Critical(1) })
}

func BenchmarkRisks(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) { a.Next(a.Schedule).Risks() })
}

// BenchmarkShape is the extra cost of an edit that changes links or the outline.
func BenchmarkShape(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) {
		fresh := layout.Analyze(a.Schedule)
		fresh.Outline()
		fresh.LinksInto(plan.BlockRef(1))
	})
}
