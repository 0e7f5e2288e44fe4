package plantest

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestShapesAreSoundSchedules(t *testing.T) {
	for _, shape := range Shapes {
		for _, blocks := range []int{100, 3_000} {
			a := layout.Analyze(shape.Make(blocks))
			if _, cycle := a.CheckLinks(); cycle != nil || a.Check() != nil || plan.Live(a.Blocks) != blocks {
				t.Errorf("%s of %d has %d blocks: %v, %v", shape.Name, blocks, plan.Live(a.Blocks), cycle, a.Check())
			}
			for _, risk := range a.Risks() {
				if risk.Kind == layout.ViolatedLink {
					t.Fatalf("%s of %d breaks a link: %v", shape.Name, blocks, risk)
				}
			}
		}
	}
}
