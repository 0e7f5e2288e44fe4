package scene_test

import (
	"fmt"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/layout/scene"
)

func BenchmarkScene(b *testing.B) {
	for _, shape := range plantest.Shapes[1:] {
		for _, blocks := range plantest.Sizes {
			b.Run(fmt.Sprintf("shape=%s/blocks=%d", shape.Name, blocks), func(b *testing.B) {
				a := layout.Analyze(shape.Make(blocks))
				s := scene.New(a, nil)
				at := fmt.Sprint("zoom=49,critical=1,x=", draw(b, s, "zoom=49,critical=1").Left)
				b.Run("draw=first", func(b *testing.B) {
					for b.Loop() {
						scene.New(a, nil).Draw(request("zoom=49,critical=1"))
					}
				})
				for _, c := range [][2]string{{"scroll", ",full=,bands=1"}, {"drag", ",bands=0 1 2 3 4 5,selected=b1,gesture=move 21 b1"}} {
					b.Run("draw="+c[0], func(b *testing.B) {
						for b.Loop() {
							s.Draw(request(at + c[1]))
						}
					})
				}
			})
		}
	}
}
