package tools

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func decoded[T any](d *desk, a answer) (value T) {
	d.Helper()
	if err := json.Unmarshal([]byte(a.data), &value); err != nil {
		d.Fatal(err)
	}
	return value
}

func TestAnAbsenceIsFlaggedThenFixedByAProposal(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada"},{"op":"add_block","label":"Work","start":"2027-10-25","duration":"5d","members":["Ada"]}`)
	d.ok("set_absences", `{"schedule":"$S","member":"Ada","add":[{"from":"2027-10-26"}],"reason":"Dentist"}`)
	checked, load := d.ok("check_schedule", `{"schedule":"$S"}`), d.ok("get_workload", `{"schedule":"$S"}`)
	d.says(checked, "loses 1d to the absence of Ada", "propose_fixes goal=absences")
	d.says(load, "loses 1d to the absence of Ada")
	fixed := d.ok("propose_fixes", `{"schedule":"$S","goal":"absences"}`)
	d.says(fixed, "Pause work", "2027-11-01", "Start blocks after", "2027-11-02", "apply_patch proposal="+fixed.field("proposal"))
	if checked.field("finish") != "2027-10-29" || fixed.field("finish") != "2027-11-01" || !strings.Contains(load.text, "40/32!8") {
		t.Errorf("%s\n%s", load.text, fixed.text)
	}
	for _, a := range []answer{checked, load, fixed} {
		if whole, _ := json.Marshal(a.CallToolResult); strings.Contains(string(whole), "Dentist") {
			t.Errorf("the reason is shown: %s", a.text)
		}
	}
	d.caller.Via = planner.ViaView
	if got := d.ok("apply_patch", `{"schedule":"$S","proposal":"`+fixed.field("proposal")+`"}`).field("finish"); got != "2027-11-01" {
		t.Errorf("accepted, it ends on %s", got)
	}
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"absences"}`), "nothing to fix")
}

const contended = `{"op":"add_member","name":"Ada"},{"op":"add_member","name":"Noor","capacity":50},
	{"op":"add_block","label":"Dig","duration":"3d","members":["Ada"]},{"op":"add_block","label":"Order","duration":"2d","members":["Ada"]},
	{"op":"add_block","label":"Deliver","duration":"4d","after":["Order"],"members":["Noor"]},{"op":"add_milestone","label":"Ready","after":["Deliver","Dig"]}`

func TestADateThatCannotBeMetNamesItsObstaclesAndTheBestOne(t *testing.T) {
	d := newDesk(t).planned(contended)
	const ask = `{"schedule":"$S","goal":"date","target":"Ready","date":"2027-03-04","shorten":[{"blocks":["Deliver"],"by":"$CUT"}]}`
	blocked := d.ok("propose_fixes", strings.Replace(ask, "$CUT", "30%", 1))
	d.says(blocked, "The best date found is 2027-03-05", "Order (b2, 2d)", "Deliver (b3, 3d)")
	met := d.ok("propose_fixes", strings.Replace(ask, "$CUT", "3d", 1))
	if d.says(met, "duration 4d → 2d"); blocked.field("finish") != "2027-03-05" || blocked.field("best_date") != "2027-03-05" || met.field("finish") != "2027-03-04" {
		t.Errorf("%s\n%s", blocked.data, met.data)
	}
}

func TestADateHeldOnlyByOverdueWorkSaysSo(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"Old","start":"2020-01-06","duration":"5d"}`)
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"date","date":"2020-02-03"}`), "1 unfinished block has an end in the past")
}

func TestALineCanBeKept(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada"},{"op":"add_line","name":"Site"},
		{"op":"add_block","label":"Order","duration":"2d","members":["Ada"]},{"op":"add_block","label":"Dig","line":"Site","duration":"3d","members":["Ada"]}`)
	a := d.ok("propose_fixes", `{"schedule":"$S","goal":"overloads","keep":["Site"]}`)
	if !strings.Contains(a.text, "b1 Order | 2027-03-01..2027-03-02 → 2027-03-04..2027-03-05") || strings.Contains(a.text, "Dig") {
		t.Error(a.text)
	}
}

func TestASearchReportsItsProgress(t *testing.T) {
	d := newDesk(t).planned(contended)
	c, told := d.newCall(t.Context(), d.caller), ""
	c.progress = func(done, total float64, message string) { told = message }
	if result := c.result("propose_fixes", json.RawMessage(`{"schedule":"`+d.id+`","goal":"overloads"}`)); result.IsError || !strings.HasSuffix(told, "orders tried") {
		t.Errorf("told %q", told)
	}
}

// board draws a result's panel as its link's holder would see it.
func (d *desk) board(a answer) string {
	d.Helper()
	link, _ := url.Parse(a.field("url"))
	held, err := d.links.Verify(link.Query().Get("t"), a.field("schedule_id"), nil)
	if err != nil {
		d.Fatal(err)
	}
	_, frame, err := d.ForLinks().Open(d.Context(), embed.Visit{Link: held}, link.Query())
	var drawn frames.Frame
	if err != nil || json.Unmarshal([]byte(frame), &drawn) != nil || drawn.Panel.Name != a.field("panel") || drawn.Panel.Editable || len(frame) > 120_000 {
		d.Fatalf("%v: %d characters: %.300s", err, len(frame), frame)
	}
	return drawn.Parts["board"]
}

func firstBoard(a answer) string { return a.Meta["palmaplan/view"].(*frames.Frame).Parts["board"] }

func TestOtherSchedulesCountForTheCallerAndNotForALink(t *testing.T) {
	d := newDesk(t)
	d.ok("create_schedule", `{"name":"Merger","commands":[{"op":"add_member","name":"NOOR"},{"op":"add_block","label":"Audit","duration":"5d","members":["Noor 20%"]}]}`)
	d.planned(contended)
	alone, together := d.ok("get_workload", `{"schedule":"$S","members":["Noor"]}`), d.ok("get_workload", `{"schedule":"$S","members":["Noor"],"other_schedules":true}`)
	d.says(together, "Noor is needed at 70% for a capacity of 50%, 2027-03-03 to 2027-03-05", "“Audit” in “Merger”")
	if !strings.Contains(alone.text, "| 12/20 4/20") || !strings.Contains(together.text, "| 20/20!4.8 4/20") || strings.Contains(alone.text, "Ada") {
		t.Errorf("%s\n%s", alone.text, together.text)
	}
	if !strings.Contains(firstBoard(together), "Merger") || strings.Contains(d.board(together), "Merger") {
		t.Error("the other schedule must be in the caller's panel, and not in the link's")
	}
}

func TestTheForecastStatesItsAssumptionsAndItsPanelAgrees(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"A","duration":"20d","estimate":["10d","20d","50d"]},{"op":"add_block","label":"B"},
		{"op":"add_milestone","label":"M","after":["A"],"deadline":"2027-03-26"}`)
	a := d.ok("forecast", `{"schedule":"$S","date":"2027-06-01"}`)
	d.says(a, "P50 2027-04-05, P80 2027-04-16, P95 2027-04-28", "1 block has no three-point estimate, and may take from 10% less to 25% more", "by 2027-06-01: 100%")
	_, percent, _ := strings.Cut(decoded[forecastOutput](d, a).Deadlines[0], " | ")
	if chance, _ := strconv.Atoi(strings.TrimSuffix(percent, "%")); chance < 24 || chance > 26 || !strings.Contains(d.board(a), "80% chance of finishing by 16 Apr") {
		t.Errorf("%d%%: %s", chance, a.text)
	}
}

func TestTheReportSaysWhoMovedTheFinishAndWhyButNotThroughALink(t *testing.T) {
	d := newDesk(t).planned(contended)
	d.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Order","duration":"7d","reason":"Supplier on strike"}`)
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_block","block":"Dig","color":"red"}],"reason":"Only paint"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Deliver","duration":"2d","mode":"auto","reason":"Second lorry"}`)
	a := d.ok("status_report", `{"schedule":"$S"}`)
	d.says(a, "3 working days later than in version “Agreed” (2027-03-08)", "Supplier on strike", "Second lorry", "“Order” went from 2d to 7d")
	slip := decoded[statusOutput](d, a).Slip
	if len(slip.Causes) != 2 || slip.Causes[0].Days != 5 || slip.Causes[1].Days != -2 || slip.Causes[1].Rank != 4 || slip.Days != 3 || slip.OtherDays != 0 {
		t.Errorf("%+v", slip)
	}
	if board := d.board(a); !strings.Contains(firstBoard(a), "on strike") || strings.Contains(board, "on strike") || !strings.Contains(board, "+5d") {
		t.Error("reasons must be in the caller's panel, and not in the link's")
	}
	d.says(d.ok("status_report", `{"schedule":"$S","milestone":"Ready","lang":"fr"}`), "3 jours ouvrés de plus", "Supplier on strike")
}

func TestAnEmptyScheduleGetsAnAnswer(t *testing.T) {
	d := newDesk(t).planned(``)
	for tool, want := range map[string]string{"get_workload": "no members", "forecast": "nothing to forecast", "status_report": "Nothing is planned", "check_schedule": "0 checks fail"} {
		d.says(d.ok(tool, `{"schedule":"$S"}`), want)
	}
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"date","date":"2027-03-01"}`), "the plan holds no block", "nothing to fix")
}

// fullyStaffed has members on every block, and a milestone with a deadline for every tenth.
func fullyStaffed(blocks, members int) *plan.Schedule {
	draft := plantest.Large(blocks).Edit()
	for id := plan.ID(1); int(id) <= members; id++ {
		draft.Put(&plan.Member{ID: id, Name: "Member " + plan.Ref{Kind: plan.KindMember, ID: id}.String(), Capacity: 100})
		draft.Put(&plan.Absence{ID: id, Member: id, First: plantest.Start + plan.Day(id%300), Last: plantest.Start + plan.Day(id%300) + 9})
	}
	for _, old := range live(draft.Blocks) {
		b, span := *old, draft.Dates[old.ID]
		if b.Assignments = []plan.Assignment{{Member: 1 + b.ID*7%plan.ID(members), Percent: 100}}; b.ID%10 == 0 {
			b.Duration, b.Deadline = 0, span.End
			draft.SetDates(b.ID, plan.Span{Start: span.End, End: span.End})
		}
		draft.Put(&b)
	}
	return draft.Done()
}

func TestAdviceOnACrowdedScheduleFitsInBothLanguages(t *testing.T) {
	t.Parallel()
	for _, members := range []int{9, 400} {
		d := newDesk(t).with(fullyStaffed(10_000, members))
		d.ok("move_periods", `{"schedule":"$S","blocks":["g1","g666"],"by":"9w"}`)
		for i, tool := range []string{"get_workload", "forecast", "status_report", "check_schedule", "propose_fixes"} {
			arguments := map[string]string{"forecast": `,"runs":100`, "propose_fixes": `,"goal":"overloads","iterations":2`}[tool]
			if tool == "propose_fixes" && members == 9 {
				continue
			}
			a := d.ok(tool, `{"schedule":"$S","lang":"`+[]string{"fr", "en"}[(i+members)%2]+`"`+arguments+`}`)
			if d.checkBudgets(tool, a); a.field("panel") != "" {
				d.board(a)
			} else if tool == "propose_fixes" && !strings.Contains(a.data, `"problems_left":0`) {
				t.Errorf("%.1000s", a.text)
			}
		}
	}
}

func TestAnOverloadOfOneDayNamesThatDayOnce(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada"},{"op":"add_block","label":"Dig","duration":"3d","members":["Ada"]},{"op":"add_block","label":"Order","duration":"1d","members":["Ada"]}`)
	d.says(d.ok("get_workload", `{"schedule":"$S"}`), "Ada is needed at 200% for a capacity of 100%, on 2027-03-01")
}
