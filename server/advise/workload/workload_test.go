package workload_test

import (
	"fmt"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// slot divides every instant of a random schedule, in minutes.
const slot = 30

// halfHour adds up a member's time in some schedules, without the package's arithmetic.
func halfHour(sources []*layout.Analysis, member plan.ID, at plan.Time) (cell workload.Cell, overloaded bool) {
	capacity := int64(sources[0].Members[member].Capacity)
	away := false
	for _, a := range sources {
		for _, absence := range a.Absences {
			away = away || absence != nil && absence.Member == member && absence.First <= at.Day() && at.Day() <= absence.Last
		}
		for _, b := range a.Blocks[1:] {
			for _, assignment := range a.Assignees(b) {
				if assignment.Member != member || b.Finished() || a.Clock(b.Calendar).Between(at, at+slot) == 0 {
					continue
				}
				for _, span := range a.AppendWorkLeft(nil, b.ID) {
					if span.Start <= at && at < span.End {
						cell.Load += slot * int64(assignment.Percent)
					}
				}
			}
		}
	}
	cell.Excess = cell.Load
	if !away {
		cell.Capacity = capacity * int64(sources[0].Clock(0).Between(at, at+slot))
		cell.Excess = max(cell.Load-slot*capacity, 0)
	}
	return cell, cell.Load > slot*capacity
}

// onWholeSlots rounds up the work that each block has left.
func onWholeSlots(a *layout.Analysis) *layout.Analysis {
	draft := a.Edit()
	for _, old := range a.Blocks[1:] {
		b := *old
		b.SetRemaining((b.Remaining() + slot - 1) / slot * slot)
		draft.Put(&b)
	}
	return layout.Analyze(draft.Done())
}

func TestTablesAndOverloadsMatchACountByHalfHours(t *testing.T) {
	overloadedDays := 0
	for seed := range uint64(30) {
		sources := []*layout.Analysis{layout.Analyze(plantest.Random(seed, 14))}
		if seed%4 == 1 {
			sources[0] = layout.Analyze(plantest.Running(seed, 14))
		}
		sources[0] = onWholeSlots(sources[0])
		if seed%3 == 0 {
			sources = append(sources, onWholeSlots(layout.Analyze(plantest.Random(seed+100, 8))))
		}
		options := workload.Options{Period: []workload.Period{workload.Daily, workload.Weekly}[seed%2], From: plantest.Start, To: plantest.Start + 34}
		for _, other := range sources[1:] {
			options.Elsewhere = &workload.Elsewhere{}
			for id, commitment := range workload.Commitments(other) {
				if sources[0].Member(plan.ID(id)) != nil && commitment != nil {
					options.Elsewhere.Add(plan.ID(id), commitment)
				}
			}
		}
		table := workload.Tabulate(sources[0], options)
		for _, row := range table.Rows {
			for i, got := range row.Cells {
				var want workload.Cell
				for at := table.Columns[i].Midnight(); at.Day() < table.Columns[i]+plan.Day(table.Period); at += slot {
					part, over := halfHour(sources, row.Member.ID, at)
					want = workload.Cell{Load: want.Load + part.Load, Capacity: want.Capacity + part.Capacity, Excess: want.Excess + part.Excess}
					listed := false
					for _, overload := range row.Overloads {
						listed = listed || overload.First <= at.Day() && at.Day() <= overload.Last
					}
					if over && !listed {
						t.Fatalf("seed %d: no overload of %s covers %v", seed, row.Member.Name, at)
					} else if over {
						overloadedDays++
					}
				}
				var shared int64
				for _, share := range got.Shares {
					shared += share.Load
				}
				if got.Load != want.Load || got.Capacity != want.Capacity || got.Excess != want.Excess || shared != want.Load {
					t.Fatalf("seed %d, %s, %v: got %+v, want %+v", seed, row.Member.Name, table.Columns[i], got, want)
				}
			}
		}
	}
	if overloadedDays == 0 {
		t.Error("no schedule had an overload")
	}
}

// staffed gives Ada, at some capacity, blocks of whole days: each its first working day from 0, its days and its share.
func staffed(capacity int32, blocks ...[3]int32) *plan.Draft {
	draft := plan.New("Plan", plantest.Start).Edit()
	draft.Put(&plan.Member{ID: 1, Name: "Ada", Capacity: capacity})
	draft.Put(&plan.Line{ID: 1})
	for i, b := range blocks {
		id := plan.ID(i + 1)
		clock := draft.Clock(0)
		draft.Put(&plan.Block{ID: id, Line: 1, Duration: plan.Minutes(480 * b[1]), Assignments: []plan.Assignment{{Member: 1, Percent: b[2]}}})
		draft.SetDates(id, clock.SpanAt(clock.Offset(draft.Settings.Start)+plan.Minutes(480*b[0]), plan.Minutes(480*b[1])))
	}
	return draft
}

func overloads(draft *plan.Draft) (text string) {
	for _, o := range workload.Overloads(layout.Analyze(draft.Done())) {
		text += fmt.Sprintf("%v..%v %d%% %vh %d blocks;", o.First, o.Last, o.Peak, workload.Hours(o.Excess), len(o.Blocks))
	}
	return text
}

func TestAnOverloadRunsOverAWeekendAndNamesOnlyItsBlocks(t *testing.T) {
	draft := staffed(80, [3]int32{0, 3, 80}, [3]int32{3, 7, 50}, [3]int32{4, 1, 50}, [3]int32{5, 2, 80}, [3]int32{7, 3, 30})
	if got := overloads(draft); got != "2027-03-05..2027-03-09 130% 9.6h 3 blocks;" {
		t.Error(got)
	}
}

func TestWorkDoneIsNoOverloadButOverdueWorkIs(t *testing.T) {
	draft := staffed(100, [3]int32{0, 5, 100}, [3]int32{0, 2, 100})
	first := *draft.Blocks[1]
	first.Progress = plan.Whole * 2 / 5
	draft.Put(&first)
	if got := overloads(draft); got != "" {
		t.Error(got)
	}
	settings := *draft.Settings
	settings.StatusDate = draft.Clock(0).Closing(plantest.Start + 1)
	draft.Put(&settings)
	if got := overloads(draft); got != "2027-03-03..2027-03-04 200% 16h 2 blocks;" {
		t.Error(got)
	}
}

func TestALongPlanIsPagedAndItsOverloadsAreNot(t *testing.T) {
	table := workload.Tabulate(layout.Analyze(staffed(100, [3]int32{0, 200, 100}, [3]int32{190, 2, 100}).Done()), workload.Options{Period: workload.Daily})
	if last := table.Columns[len(table.Columns)-1]; table.Next != last+1 || len(table.Rows[0].Overloads) != 1 || table.Rows[0].Overloads[0].First <= last {
		t.Errorf("columns to %v, then %v, with %+v", last, table.Next, table.Rows[0].Overloads)
	}
}
