package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
)

func BenchmarkFormats(b *testing.B) {
	for _, blocks := range []int{1_000, 10_000} {
		subject := files.Subject{Analysis: layout.Analyze(plantest.Large(blocks)), Origin: origin}
		for _, format := range strings.Fields("csv xlsx mspdi mermaid json ics svg pdf") {
			b.Run(fmt.Sprint("write/", format, "/", blocks), func(b *testing.B) {
				for b.Loop() {
					export(b, format, subject)
				}
			})
		}
		for _, format := range strings.Fields("csv xlsx mspdi mermaid json") {
			b.Run(fmt.Sprint("read/", format, "/", blocks), func(b *testing.B) {
				content, _ := export(b, format, subject)
				for b.Loop() {
					read(b, content, files.Options{})
				}
			})
		}
		b.Run(fmt.Sprint("merge/csv/", blocks), func(b *testing.B) {
			content, _ := export(b, "csv", subject)
			content = strings.Replace(content, ",0%,", ",50%,", blocks/10)
			for b.Loop() {
				if _, err := tryAmend(content, subject.Analysis, subject.Analysis, ""); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
