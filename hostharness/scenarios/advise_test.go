package scenarios

import (
	"io"
	"net/http"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

func item(id string) string { return `[data-id="` + id + `"][role=button]` }

// chooseAndAsk chooses an item, and checks what "Ask the assistant…" then sends.
func (v *view) chooseAndAsk(id string, phrases ...string) {
	v.t.Helper()
	v.Click(item(id))
	v.wantShown(item(id) + ".on")
	v.Click(button("ask"))
	v.wantSent("ui/message", append(phrases, id)...)
}

func openWorkload(s *stage) *view {
	s.patch(`[{"op": "assign", "blocks": ["Build", "Training"], "member": "Ada"}]`)
	return s.open("get_workload", object{"to": "2027-03-28"})
}

func playWorkload(v *view) {
	const overloaded = "m1@2027-03-08"
	v.WaitEqual([]string{"100", "180", "60"}, `$$(".cell[role]").map(cell => cell.dataset.load)`)
	v.wantShown(item(overloaded)+".over", ".map .out")
	v.wantHidden(".blocks")
	v.chooseAndAsk(overloaded, "Ada, week of 8 Mar: 72 h of 40 h")
	v.WaitText(".on + .blocks", "40 h", "Build", "32 h", "Training")
	v.Click(item(overloaded))
	v.Press(kb.ArrowRight)
	v.WaitText(".on + .blocks", "24 h", "Test")
	v.wantWrites()
}

func openForecast(s *stage) *view {
	s.patch(`[{"op": "update_block", "block": "Build", "estimate": ["3d", "5d", "20d"]}, {"op": "update_block", "block": "Go live", "deadline": "2027-03-26"}]`)
	return s.open("forecast", object{})
}

func playForecast(v *view) {
	const readout = "[data-step]:not([hidden])"
	told := recast[struct{ P80 string }](v.t, v.result.StructuredContent)
	if v.WaitText(readout, "80% chance of finishing by 30 Mar"); told.P80 != "2027-03-30" {
		v.t.Errorf("the tool gave %s", told.P80)
	}
	before, slider := v.Box(readout+" .cross"), v.Reach("input[type=range]")
	v.Drag(slider.Left().Plus(0.8*slider.Width, 0), slider.Centre())
	v.WaitText(readout, "50% chance of finishing by 26 Mar") // Test pauses while Noor is away, on the 23rd and 24th
	if after := v.Box(readout + " .cross"); after.Width >= before.Width || after.Height >= before.Height {
		v.t.Errorf("the mark on the curve went from %v to %v", before, after)
	}
	v.Press(kb.ArrowRight)
	v.WaitText(readout, "51% chance")
	v.Click(button("ask"))
	v.wantSent("ui/message", "51% chance of finishing by")
	v.WaitText("#board", "Go live · 26 Mar", "3 blocks have no three-point estimate")
	v.chooseAndAsk(build, "Build")
	v.wantWrites()
}

func openReport(s *stage) *view {
	s.call("save_version", s.about(object{"name": "Agreed"}))
	s.call("resize_period", s.about(object{"block": "Build", "duration": "9d", "reason": "Late <b>licences</b>"}))
	s.call("resize_period", s.about(object{"block": "Test", "duration": "2d", "mode": "auto"}))
	return s.open("status_report", object{})
}

func playReport(v *view) {
	v.WaitText(".figures", "22 Mar", "was 17 Mar", "+3d")
	v.WaitText(".causes", "from 5d to 9d", "+4d", "Late <b>licences</b>", "-1d", "Total", "+3d")
	v.WaitText(item(goLive), "Go live", "17 Mar", "22 Mar")
	v.chooseAndAsk("cause-1", "from 5d to 9d")
	v.wantWrites()

	response, err := http.Get(recast[struct {
		URL string `json:"pdf_url"`
	}](v.t, v.result.StructuredContent).URL)
	must(v.t, err)
	defer response.Body.Close()
	pdf, err := io.ReadAll(response.Body)
	must(v.t, err)
	if response.Header.Get("Content-Type") != "application/pdf" || strings.Count(string(pdf), "/Type /Page\n") != 1 {
		v.t.Errorf("the link gives no PDF of one page: %.100q", pdf)
	}
}
