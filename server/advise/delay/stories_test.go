package delay_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/delay"
)

func block(label, duration string, after ...string) edit.Command {
	return edit.AddBlock{NewBlock: edit.NewBlock{Label: label, After: after}, Duration: duration}
}

func resize(label, duration, mode string) edit.Command {
	return edit.ResizePeriod{Block: label, Duration: duration, Mode: mode}
}

func move(label, by string) edit.Command { return edit.MovePeriods{Blocks: []string{label}, By: by} }

const handover plan.ID = 5

// house is Dig (b1), Walls (b2) and Roof (b3) in a row, which end with Handover on 2027-03-26. Signage (b4) stands alone.
func house(t *testing.T, mode string) *journal {
	t.Helper()
	j := from(layout.Analyze(plan.New("House", plantest.Start)))
	err := j.write(edit.SetSettings{Mode: mode}, block("Dig", "5d"), block("Walls", "10d", "Dig"), block("Roof", "5d", "Walls"), block("Signage", "2d"),
		edit.AddMilestone{NewBlock: edit.NewBlock{Label: "Handover", After: []string{"Roof"}}})
	if err != nil {
		t.Fatal(err)
	}
	return from(j.now)
}

func TestStories(t *testing.T) {
	type commands = []edit.Command
	dayOff := edit.SetCalendar{CalendarDetails: edit.CalendarDetails{AddExceptions: []edit.Exception{{Days: edit.Days{From: "2027-03-10"}}}}}
	longDays := edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Hours: "07:00-17:00"}}
	notBefore := edit.UpdateBlock{Block: "Roof", BlockDetails: edit.BlockDetails{Constraint: new("snet"), ConstraintDate: "2027-03-25"}}
	partTime := edit.AddCalendar{Name: "Part time", CalendarDetails: edit.CalendarDetails{WorkingDays: []string{"mon", "tue", "wed", "thu"}}}
	onPartTime := edit.UpdateBlock{Block: "Roof", BlockDetails: edit.BlockDetails{Calendar: new("Part time")}}
	link := edit.WhichLink{From: "Walls", To: "Roof"}
	for _, c := range []struct {
		name, mode string
		commands   commands
		want       string
	}{
		{"a larger change with float", "push", commands{resize("Walls", "13d", ""), resize("Signage", "7d", "")}, "duration b2 +3d"},
		{"a delay partly made up", "push", commands{resize("Dig", "10d", ""), resize("Walls", "8d", "auto")}, "duration b1 +5d, duration b2 -2d"},
		{"a delay wholly made up", "auto", commands{resize("Dig", "8d", ""), resize("Roof", "2d", "")}, "duration b1 +3d, duration b3 -3d"},
		{"a saving that nothing follows", "push", commands{resize("Walls", "5d", "")}, ""},
		{"a saving that nothing follows, after a delay", "push", commands{resize("Dig", "7d", ""), resize("Walls", "5d", "")}, "duration b1 +2d"},
		{"a delay that nothing follows", "manual", commands{resize("Walls", "12d", "")}, ""},
		{"a day off that a new constraint absorbs", "push", commands{dayOff, notBefore}, "constraint b3 +3d"},
		{"a day off that a new constraint absorbs in auto mode", "auto", commands{dayOff, notBefore}, "start b3 +3d"},
		{"a delay that a new constraint absorbs", "push", commands{resize("Dig", "6d", ""), notBefore, resize("Roof", "7d", "")}, "constraint b3 +3d, duration b3 +2d"},
		{"a new constraint that a delay overtakes", "push", commands{notBefore, resize("Dig", "10d", "")}, "duration b1 +5d"},
		{"a move by hand", "push", commands{move("Walls", "4d")}, "start b2 +4d"},
		{"a move by hand in auto mode", "auto", commands{move("Walls", "4d")}, "start b2 +4d"},
		{"a move on top of a push", "push", commands{resize("Dig", "8d", ""), move("Roof", "2d")}, "duration b1 +3d, start b3 +2d"},
		{"a lag", "push", commands{edit.UpdateLink{WhichLink: link, Lag: new("2d")}}, "link b3 +2d"},
		{"a lag and then a move", "push", commands{edit.UpdateLink{WhichLink: link, Lag: new("2d")}, move("Roof", "1d")}, "link b3 +2d, start b3 +1d"},
		{"a link removed", "auto", commands{edit.DeleteLink{WhichLink: edit.WhichLink{From: "Dig", To: "Walls"}}}, "link b2 -5d"},
		{"a new link", "push", commands{edit.AddLink{From: "Signage", To: "Dig"}}, "link b1 +2d"},
		{"a linked group joined", "push", commands{edit.AddGroup{Name: "Late"}, edit.AddLink{From: "Roof", To: "Late"}, edit.Reorder{Item: "Signage", Into: new("Late")}}, "link b4 +2d"},
		{"a constraint", "push", commands{notBefore}, "constraint b3 +3d"},
		{"a day off", "push", commands{dayOff, resize("Roof", "7d", "")}, "calendar b0 +1d, duration b3 +2d"},
		{"longer days", "push", commands{longDays, resize("Roof", "7d", "")}, "duration b3 +2d"},
		{"a calendar of its own", "push", commands{partTime, onPartTime}, "calendar b3 +1d"},
		{"a block put in", "push", commands{block("Survey", "3d", "Dig"), edit.AddLink{From: "Survey", To: "Walls"}}, "added b6 +3d"},
		{"blocks at the end", "push", commands{block("Paint", "3d", "Roof"), block("Clean", "1d", "Paint")}, "added b6 +3d, added b7 +1d"},
		{"a block taken out", "auto", commands{edit.Delete{Items: []string{"Dig"}}}, "removed b1 -5d"},
		{"work that took longer", "push", commands{edit.UpdateProgress{Block: "Dig", ActualStart: "2027-03-03", ActualEnd: "2027-03-12"}}, "duration b1 +3d, start b1 +2d"},
		{"work that never began", "push", commands{edit.RescheduleUnfinished{StatusDate: "2027-03-05"}}, "status_date b1 +5d"},
		{"work that fell behind", "push", commands{edit.UpdateProgress{Block: "Dig", Percent: new(40)}, edit.RescheduleUnfinished{StatusDate: "2027-03-05"}}, "duration b1 +3d"},
	} {
		t.Run(c.name, func(t *testing.T) {
			j := house(t, c.mode)
			for _, command := range c.commands {
				if err := j.write(command); err != nil {
					t.Fatal(err)
				}
			}
			slip := j.explain(t, delay.Finish)
			if got := told(slip); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			for _, cause := range slip.Causes {
				if len(cause.Ranks) == 0 {
					t.Errorf("no entry made this: %s", cause.What.In(plan.English))
				}
			}
		})
	}
}

func TestACauseNamesTheEntriesThatStillStand(t *testing.T) {
	j := house(t, "push")
	j.mustWrite(t, resize("Dig", "7d", "")) // rank 2
	j.mustWrite(t, move("Roof", "1d"))
	j.mustWrite(t, resize("Dig", "20d", ""))
	j.revertLast(t)
	j.mustWrite(t, edit.UpdateBlock{Block: "Dig", Label: new("Excavate")})
	j.mustWrite(t, resize("Walls", "20d", "manual"))
	j.mustWrite(t, resize("Walls", "10d", "manual"))
	j.mustWrite(t, resize("Roof", "6d", "")) // rank 9
	j.revertLast(t)
	j.revertLast(t)
	j.mustWrite(t, resize("Roof", "8d", "")) // rank 12
	var got []string
	for _, cause := range j.explain(t, handover).Causes {
		got = append(got, fmt.Sprint(cause.What.In(plan.English), cause.Ranks))
	}
	want := []string{"“Excavate” went from 5d to 7d[2]", "“Roof” went from 5d to 8d[9 12]", "“Roof” was moved 1d later, to 2027-03-25[3]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func (j *journal) mustWrite(t *testing.T, commands ...edit.Command) {
	t.Helper()
	if err := j.write(commands...); err != nil {
		t.Fatal(err)
	}
}

func TestAMoveNamesEveryMoveByHandAndNoKnockOnOne(t *testing.T) {
	j := house(t, "push")
	j.mustWrite(t, resize("Dig", "6d", "")) // rank 2, which pushes Walls
	j.mustWrite(t, move("Walls", "3d"))
	j.mustWrite(t, move("Walls", "2d"))
	slip := j.explain(t, handover)
	if told(slip) != "duration b1 +1d, start b2 +5d" || !slices.Equal(slip.Causes[1].Ranks, []int{3, 4}) {
		t.Errorf("got %s, and the ranks %v", told(slip), slip.Ranks())
	}
}

func TestWorkRescheduledAfterAnOlderStatusDateIsNoMoveByHand(t *testing.T) {
	for _, mode := range []string{"push", "auto"} {
		for _, percent := range []int{0, 40} {
			j := house(t, mode)
			j.mustWrite(t, edit.UpdateProgress{Block: "Dig", Percent: &percent})
			j.mustWrite(t, edit.SetSettings{StatusDate: new("2027-03-05")})
			j = from(j.now)
			j.mustWrite(t, edit.RescheduleUnfinished{StatusDate: "2027-03-05"})
			slip := j.explain(t, handover)
			want := map[int]string{0: "status_date b1 +5d", 40: "status_date b1 +3d"}[percent]
			if told(slip) != want || !slices.Equal(slip.Ranks(), []int{2}) {
				t.Errorf("%s, %d%%: got %s, and the ranks %v", mode, percent, told(slip), slip.Ranks())
			}
		}
	}
}

func TestABlockThatGoesAsLateAsPossibleFollowsTheFinishAndDoesNotMoveIt(t *testing.T) {
	for duration, want := range map[string]string{"8d": "duration b3 +3d", "1d": "duration b3 -4d"} {
		j := house(t, "auto")
		if err := j.write(resize("Signage", "12d", ""), edit.UpdateBlock{Block: "Signage", BlockDetails: edit.BlockDetails{Constraint: new("alap")}}); err != nil {
			t.Fatal(err)
		}
		j = from(j.now)
		if err := j.write(resize("Roof", duration, "")); err != nil {
			t.Fatal(err)
		}
		if got := told(j.explain(t, delay.Finish)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatNoChangeExplainsIsOneLineOfItsOwn(t *testing.T) {
	j := house(t, "push")
	if err := j.write(resize("Dig", "7d", "")); err != nil {
		t.Fatal(err)
	}
	// Walls and Roof each end a day later than their durations say, as a file may have it.
	draft := j.now.Edit()
	clock := draft.Clock(0)
	for _, id := range []plan.ID{2, 3} {
		start := clock.Offset(draft.Dates[id-1].End)
		draft.SetDates(id, clock.SpanAt(start, draft.Blocks[id].Duration+clock.DayLength))
	}
	draft.SetDates(handover, plan.Span{Start: draft.Dates[3].End, End: draft.Dates[3].End})
	j.now = j.now.Next(draft.Done())
	if got := told(j.explain(t, handover)); got != "duration b1 +2d, unexplained b0 +2d" {
		t.Error(got)
	}
}

func TestTheDrivingPathChanges(t *testing.T) {
	j := house(t, "push")
	if err := j.write(resize("Signage", "17d", ""), edit.AddLink{From: "Signage", To: "Roof"}, move("Roof", "15m")); err != nil {
		t.Fatal(err)
	}
	slip := j.explain(t, handover)
	if got := fmt.Sprint(slip.PathBefore, slip.PathAfter, slip.Days); got != "[1 2 3 5] [4 3 5] 203" {
		t.Error(got)
	}
}

func TestACallerWhoLeavesStopsIt(t *testing.T) {
	j := house(t, "push")
	j.mustWrite(t, resize("Dig", "7d", ""))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := delay.Explain(ctx, j.reference, j.now, delay.Finish); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
