package files_test

import (
	"io"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
)

func TestAChartTooTallForAPNGIsRefused(t *testing.T) {
	format, _ := files.FormatNamed("png")
	subject := files.Subject{Analysis: layout.Analyze(plantest.Large(4000)), Today: today}
	_, err := format.Write(t.Context(), io.Discard, subject)
	refused(t, err, plan.TooLarge, "pdf")
	_, err = format.Check(t.Context(), subject)
	refused(t, err, plan.TooLarge, "pdf")
}

func TestChineseJapaneseAndKoreanAreDrawn(t *testing.T) {
	drawn := func(format, label string) string {
		content, warnings := export(t, format, files.Subject{Analysis: read(t, "name,start,duration\n"+label+",2027-03-01,5", files.Options{}).Current})
		same(t, label, warnings, "")
		return content
	}
	images := map[string]bool{}
	for _, label := range []string{"設", "测", "レ", "기", "□", "É"} {
		images[drawn("png", label)] = true
	}
	same(t, "different images", len(images), 6)
	same(t, "an accent typed apart", images[drawn("png", "E\u0301")], true)
}
