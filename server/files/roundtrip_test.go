package files_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

var awkward = []string{
	`=1+1`, `'=1+1`, `+33 1`, `-2`, `@home`, `a, b; c`, `"quoted"`, `x > y`, `50% [2]`, `a\,b`, `<i>&amp;</i>`, `title: #1; %% no`, `2027-03-01`, `_x0041_`, `日本語 ✅`,
}

// randomSchedule also has awkward names for its blocks, groups, members and tags.
func randomSchedule(seed uint64) *layout.Analysis {
	draft, dice := plantest.Any(seed, 1+int(seed%25)).Edit(), plantest.Dice(seed)
	for _, b := range draft.Blocks[1:] {
		if renamed := *b; dice.OneIn(3) {
			renamed.Label, renamed.Tags, renamed.Notes = plantest.Pick(&dice, awkward...), []string{plantest.Pick(&dice, awkward...), "b"}, plantest.Pick(&dice, awkward...)
			draft.Put(&renamed)
		}
	}
	for _, g := range draft.Groups {
		if g != nil && dice.OneIn(3) {
			renamed := *g
			renamed.Name = plantest.Pick(&dice, awkward...)
			draft.Put(&renamed)
		}
	}
	member := *draft.Members[1]
	member.Name = plantest.Pick(&dice, awkward...)
	draft.Put(&member)
	return layout.Analyze(draft.Done())
}

// onStandardCalendar takes away what a table has no place for.
func onStandardCalendar(a *layout.Analysis) *layout.Analysis {
	draft, standard := a.Edit(), plan.StandardCalendar()
	standard.ID = 1
	draft.Put(standard)
	for _, b := range a.Blocks[1:] {
		plain := *b
		plain.Planning = plan.ByDuration // its people's own weeks are calendars too
		plain.Calendar, plain.Pauses, plain.ActualStart, plain.ActualEnd = 0, nil, 0, 0
		draft.Put(&plain)
		draft.SetDates(b.ID, layout.Place(draft.ClockOf(&plain), &plan.Block{Duration: b.Duration}, plan.Span{Start: a.Dates[b.ID].Start}))
	}
	return layout.Analyze(draft.Done())
}

// roundTrip checks that some facts about each block, from top to bottom, survive a format.
func roundTrip(t *testing.T, format string, prepare func(*layout.Analysis) *layout.Analysis, facts func(a *layout.Analysis, b *plan.Block) []any) {
	t.Helper()
	describe := func(a *layout.Analysis) (lines []string) {
		for _, id := range a.Outline().BlocksIn(0) {
			lines = append(lines, fmt.Sprintln(facts(a, a.Blocks[id])...))
		}
		if format == "mermaid" { // which keeps each section together
			slices.Sort(lines)
		}
		return lines
	}
	for seed := range uint64(120) {
		a := randomSchedule(seed)
		if prepare != nil {
			a = prepare(a)
		}
		content, _ := export(t, format, files.Subject{Analysis: a})
		got, want := describe(read(t, content, files.Options{}).Current), describe(a)
		for i := range want {
			if len(got) != len(want) || got[i] != want[i] {
				t.Fatalf("seed %d, %d blocks of %d:\n got %swant %s", seed, len(got), len(want), got[min(i, len(got)-1)], want[i])
			}
		}
	}
}

func placeAndLinks(a *layout.Analysis, b *plan.Block) []any {
	facts := []any{b.Label}
	for ref := plan.BlockRef(b.ID); ref.ID != 0; {
		for _, id := range a.LinksInto(ref) {
			facts = append(facts, "<", a.Name(a.Links[id].From), a.Links[id].Type, a.Links[id].Lag.Amount, a.Links[id].Lag.Unit%plan.PredecessorLag)
		}
		if ref.Kind == plan.KindBlock {
			ref = plan.GroupRef(a.GroupOf(b))
		} else {
			g := a.Groups[ref.ID]
			facts, ref = append(facts, "in", g.Name, g.NotBefore.Day(), g.Deadline.Day()), plan.GroupRef(g.Parent)
		}
	}
	return append(facts, b.Notes, a.AssignmentsText(a.Assignees(b)))
}

func TestATableHoldsEverythingButCalendars(t *testing.T) {
	for _, format := range []string{"csv", "xlsx"} {
		roundTrip(t, format, onStandardCalendar, func(a *layout.Analysis, b *plan.Block) []any {
			start, end := a.Moments(b.ID)
			if b.Milestone() { // one dated by its day follows its links within that day
				start, end = plan.Moment{Day: start.Day}, plan.Moment{}
			}
			clock := a.ClockOf(b)
			return append(placeAndLinks(a, b), start, end, b.Duration, b.Elapsed, b.Progress, b.Pinned, b.Tags, b.Color,
				layout.ConstraintText(clock, b), clock.EndMoment(b.Deadline), strings.Split(a.RowName(plan.LineRef(b.Line)), " (l")[0], len(a.Outline().BlocksOn(b.Line)))
		})
	}
}

func TestATableKeepsTheDaysOfBlocksOnAnyCalendar(t *testing.T) {
	roundTrip(t, "csv", nil, func(a *layout.Analysis, b *plan.Block) []any {
		start, end := a.Moments(b.ID)
		return []any{b.Label, start.Day, end.Day, b.Milestone(), b.Status()}
	})
}

func TestProjectXMLHoldsDatesCalendarsAndPauses(t *testing.T) {
	roundTrip(t, "mspdi", nil, func(a *layout.Analysis, b *plan.Block) []any {
		away := plan.Minutes(0)
		for _, assignment := range a.Assignees(b) {
			away += a.TimeAway(assignment.Member, b.ID)
		}
		constraint := b.Constraint
		if constraint.Kind == plan.StartNoEarlierThan { // which export adds or moves, to hold a block in place
			constraint = plan.Constraint{}
		}
		lengths := []any{b.Duration, b.Remaining(), a.Gaps(b.ID)}
		if b.UnderWay() && b.Work != 0 && len(a.Assignees(b)) == 0 { // Project plans by duration what nobody works on
			lengths = nil
		}
		return append(placeAndLinks(a, b), a.Dates[b.ID], lengths, b.Elapsed, b.Status(), b.Deadline, constraint,
			a.Calendar(b.Calendar).Name, a.Clock(b.Calendar).WorkOn(plantest.Start, plantest.Start+90), away)
	})
}

func TestProjectRecalculatesAnExportToTheSameDates(t *testing.T) {
	for seed := range uint64(120) {
		a := randomSchedule(seed)
		content, _ := export(t, "mspdi", files.Subject{Analysis: a})
		again := read(t, content, files.Options{}).Current
		recomputed := again.Recompute()
		for _, b := range again.Blocks[1:] {
			if shift := again.ClockOf(b).Between(again.Dates[b.ID].Start, recomputed.Dates[b.ID].Start); shift != 0 {
				t.Fatalf("seed %d: %s moves by %d minutes", seed, b.Label, shift)
			}
		}
	}
}

func TestProjectXMLKeepsTheDatesThatASecondLinkGave(t *testing.T) {
	a := read(t, "id,name,duration,predecessors\n1,A,5,\n2,B,2,\"1SS+1d,1FF+1d\"\n3,C,9,\"1SS+1d,1FF+1d\"", files.Options{}).Current
	content, warnings := export(t, "mspdi", files.Subject{Analysis: a})
	says(t, warnings, "second link", "B", "C")
	same(t, "recalculated", listing(read(t, content, files.Options{}).Current.Recompute()),
		"A 2027-03-01..2027-03-05 5d\nB 2027-03-05..2027-03-08 2d <A FF+1d\nC 2027-03-02..2027-03-12 9d <A SS+1d")
}

func TestMermaidHoldsNamesSectionsAndDays(t *testing.T) {
	roundTrip(t, "mermaid", onStandardCalendar, func(a *layout.Analysis, b *plan.Block) []any {
		start, end := a.Moments(b.ID)
		if !b.Milestone() { // a diagram ends a task on its last working day
			end.Day = max(min(end.Day, end.Day.Monday()+4), start.Day)
		}
		return []any{b.Label, intake.PathOf(a.Schedule, a.GroupOf(b)), start.Day, end.Day, b.Milestone(), b.Finished()}
	})
}

func TestEventsCoverTheirBlocksDays(t *testing.T) {
	a := read(t, cleanTable, files.Options{}).Current
	a = resolve(t, a, edit.UpdateBlock{Block: "Build", Label: new("a, b; c\\d")})
	content, _ := export(t, "ics", files.Subject{Analysis: a, Origin: intake.Origin{Schedule: "s1", Rank: 4}})
	says(t, content, "DTEND;VALUE=DATE:20270306\r\n", "UID:b2.s1@palmaplan", "SEQUENCE:4", `SUMMARY:a\, b\; c\\d`)
	calendar, err := ical.Read(t.Context(), []byte(content), today)
	same(t, "events", fmt.Sprint(calendar.Days, err), `[{2027-03-01 2027-03-05 [] Étude} {2027-03-10 2027-03-15 [] a, b; c\d} {2027-03-15 2027-03-15 [] Go}] <nil>`)
}
