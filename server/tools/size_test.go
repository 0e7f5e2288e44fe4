package tools

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plantest"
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

// Release 0.1.0 spent 615 characters on the paths and queries of these two links.
func TestAStatusReportsLinksAreShort(t *testing.T) {
	a := newDesk(t).with(plantest.Large(12)).prepare().ok("status_report", `{"schedule":"$S"}`)
	if links := a.field("url") + a.field("pdf_url"); len(links) > 480 {
		t.Errorf("%d characters: %s", len(links), links)
	}
}

const (
	maxRatio = 1.2 // of structured content to text

	// The keys that the contract fixes, such as schedule_id, rank, finish, shown_at and expires_at, weigh up to this
	// whatever the answer says, and show_schedule repeats its options too. They take a short answer over the ratio.
	fixedKeys = 200
)

// scales weighs answers, in characters.
type scales struct {
	testing.TB
	text, data int
}

// recordLists stay lists of objects, since programs read them: the manual documents moves, and a schedule is chosen by its
// schedule_id. An answer that is mostly one of them exceeds the ratio, up to twice the text.
var recordLists = []string{"moves", "schedules"}

// keysOfRecords counts the characters that those lists spend on keys.
func keysOfRecords(a answer) int {
	size := 0
	for _, list := range recordLists {
		var records []map[string]any
		_ = json.Unmarshal([]byte(a.field(list)), &records) // most answers have none
		for _, record := range records {
			for key := range record {
				size += len(`"":`) + len(key)
			}
		}
	}
	return size
}

// unescaped undoes the escapes that only Go writes, and that a host parses away.
var unescaped = strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&")

func (s *scales) weigh(tool string, a answer) {
	text := utf8.RuneCountInString(a.text)
	data := utf8.RuneCountInString(unescaped.Replace(a.data))
	if float64(data-fixedKeys-len(a.field("options"))-keysOfRecords(a)) > maxRatio*float64(text) {
		s.Errorf("%s: %d characters of data for %d of text: %.2000s", tool, data, text, a.data)
	}
	s.text += text
	s.data += data
}

func TestStructuredContentIsLittleLargerThanTheText(t *testing.T) {
	all := &scales{TB: t}
	for name, row := range trials {
		if viewOnly(name) {
			continue
		}
		d := newDesk(t).with(plantest.Large(12)).prepare()
		for _, arguments := range row.good {
			all.weigh(name, d.ok(name, arguments))
		}
	}
	for _, calls := range recordedBriefs(t) {
		replay(openWeek(t, "en", "2027-03-01"), calls, func(call recordedCall, a answer) { all.weigh(call.Tool, a) })
	}
	ratio := float64(all.data) / float64(all.text)
	t.Logf("%d characters of data for %d of text: %.3f", all.data, all.text, ratio)
	if ratio > maxRatio {
		t.Error("over all the calls, with no allowance, the ratio must hold")
	}
}
