package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

func TestAGroupsFirstRowMovesToAnotherGroup(t *testing.T) {
	base := read(t, "name,group,duration\nA,One,1\nB,Two,1", files.Options{}).Current
	exported, _ := export(t, "csv", files.Subject{Analysis: base, Origin: origin})
	const moved = " > A 2027-03-01..2027-03-01 1d"
	for _, group := range []string{"Two", "Three"} {
		sheet := strings.Replace(exported, "b1,A,One", "b1,A,"+group, 1)
		says(t, listing(amend(t, sheet, base, base).After), group+moved)
	}
	sheet := strings.Replace(exported, "b1,A,One", "b1,A,Two", 1)
	says(t, listing(read(t, sheet, files.Options{}).Current), "Two"+moved)
	renamed := strings.Replace(exported, "g1,One", "g1,First", 1)
	says(t, listing(read(t, renamed, files.Options{}).Current), "First"+moved)
	says(t, listing(amend(t, renamed, base, base).After), "First"+moved)
}

func TestOnlyTheSameCopyOfAnExportReplacesWhatItBrought(t *testing.T) {
	base := read(t, "id,name,duration,predecessors\n1,A,5,\n2,B,2,1\n3,C,1,2", files.Options{}).Current
	exported, _ := export(t, "csv", files.Subject{Analysis: base, Origin: origin})
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(exported) }
	first := amend(t, edited("03-05,5", "03-05,6", ",B,", ",Bee,"), base, base).After
	target := files.Target{
		Analysis: first, Origin: intake.Origin{Schedule: origin.Schedule, Rank: 2},
		At:      func(intake.Origin) (*layout.Analysis, error) { return base, nil },
		Imports: func(int) ([]merge.Import, error) { return []merge.Import{{Before: base, After: first}}, nil },
	}

	again := amendWith(t, edited("03-05,5", "03-05,7", ",B,", ",Bee,"), target)
	same(t, "conflicts of the same copy", len(again.Conflicts), 0)
	says(t, listing(again.After), "A 2027-03-01..2027-03-09 7d")

	other := amendWith(t, edited("03-05,5", "03-05,7", ",C,", ",See,"), target)
	says(t, worded(conflictsOf(other)), "b1.duration")
	says(t, listing(other.After), "A 2027-03-01..2027-03-08 6d", "Bee", "See")
}

func TestANewRowThatWorksDaysOffKeepsItsDays(t *testing.T) {
	const sheet = "name,start,end,duration\nMove,2027-03-05,2027-03-07,3\nPaint,2027-03-13,2027-03-14,"
	base := read(t, "name,duration\nA,1", files.Options{}).Current
	merged := amend(t, sheet, base, base).After
	says(t, listing(merged), "Move 2027-03-05..2027-03-07 3d\nPaint 2027-03-13..2027-03-14 2d")
	same(t, "calendars", plan.Live(merged.Calendars), 2)
	same(t, "changes on merging it again", len(plan.Diff(merged.Schedule, amend(t, sheet, merged, merged).After.Schedule)), 0)
}

func TestEditedWorkCostsPrioritiesAndFieldsMergeBack(t *testing.T) {
	base := read(t, "name,start,owner,work,fixed_cost,priority,Zone [text]\nA,2027-03-01,Ada,16h,111,700,North", files.Options{}).Current
	exported, _ := export(t, "csv", files.Subject{Analysis: base, Origin: origin})
	sheet := strings.NewReplacer(",16h,work", ",24h,work", ",111,,", ",222,,", ",700,", ",900,", "North", "South").Replace(exported)
	after := amend(t, sheet, base, base).After
	b := after.Blocks[1]
	same(t, "figures", fmt.Sprint(after.WorkOf(b).Work/60, b.FixedCost, b.Priority, b.Fields), "24 22200 900 [{1 South}]")
	same(t, "dates", listing(after), "A 2027-03-01..2027-03-03 3d")

	after = amend(t, strings.NewReplacer(",16h,work", ",16h,duration", ",700,", ",,").Replace(exported), base, base).After
	same(t, "planning", after.Blocks[1].Planning, plan.ByDuration)
	same(t, "priority", after.Blocks[1].Priority, 0)
}
