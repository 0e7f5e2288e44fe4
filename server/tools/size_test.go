package tools

import (
	"testing"
	"unicode/utf8"
)

// Listing each move and value of this update takes 3,298 characters of text and 4,804 of data, and still cuts 13 lines.
func TestAWeeklyUpdateIsBrief(t *testing.T) {
	w := newWeek(t, "en", "2027-02-26")
	brief := w.brief("launch", "Maya Chen", "Tom Okafor", "Priya Nair", "Sam Reyes", "Sam Walker", "Boxwell Packaging")
	w.id = w.ask("create_schedule", `"name":"Halo","start":"next week","holidays":"US","commands":[`+brief+`]`).field("schedule_id")
	w.on("2027-03-15")
	a := w.ask("apply_patch", `"commands":[{"op":"update_progress","blocks":["Product","Box design","Print proofs","Approve proofs"],"percent":100},`+
		`{"op":"update_progress","block":"Firmware","percent":"10%"},{"op":"update_progress","block":"Mobile app","remaining":"5 weeks"},`+
		`{"op":"update_progress","block":"Print boxes","actual_start":"tuesday","remaining":"55d"},`+
		`{"op":"update_progress","block":"Positioning","remaining":"4 days"},{"op":"reschedule_unfinished"}]`,
		"Finish 2027-06-14 → 2027-06-21 (+4d)", "+3d: b6 Cloud API, b7 Integration", "Boxes delivered", "diff_versions from=1 to=2",
		"“Box design” (b11): progress 0% → 100%, actual start 2027-03-01, actual end 2027-03-03")
	text := utf8.RuneCountInString(a.text)
	data := utf8.RuneCountInString(a.data)
	t.Logf("%d characters of text, %d of data\n%s", text, data, a.text)
	if text > 3_298*2/3 || data > 4_804*2/3 {
		t.Error("a weekly update must stay within two thirds of that")
	}
}
