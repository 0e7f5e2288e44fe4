package mspdi

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// inDaysUnit is the code of the unit of timephased data that Project uses for a split.
const inDaysUnit = 2

func (x *writer) assignments(write func(project.Assignment) error) error {
	uid := 0
	for _, row := range x.rows {
		if row.ref.Kind != plan.KindBlock {
			continue
		}
		b := x.Blocks[row.ref.ID]
		assignees := x.Assignees(b)
		if len(assignees) == 0 && len(x.Gaps(b.ID)) > 0 { // Project keeps pauses only in an assignment
			assignees = []plan.Assignment{{Member: project.Unassigned, Percent: 100}}
		}
		for _, assignee := range assignees {
			uid++
			if err := write(x.assignment(uid, b, assignee)); err != nil {
				return err
			}
		}
	}
	return nil
}

// assignment writes a block's pauses and wait as stretches with no work.
func (x *writer) assignment(uid int, b *plan.Block, assignee plan.Assignment) project.Assignment {
	work := func(minutes plan.Minutes) project.Work {
		return project.Work(float64(minutes) * float64(assignee.Percent) / 100)
	}
	a := project.Assignment{
		UID:         uid,
		TaskUID:     x.uids[plan.BlockRef(b.ID)],
		ResourceUID: int(assignee.Member),
		Start:       project.Instant(x.Dates[b.ID].Start),
		Finish:      project.Instant(x.Dates[b.ID].End),
		Units:       new(float64(assignee.Percent) / 100),
		Work:        new(work(b.Duration)),
	}
	if len(x.Gaps(b.ID)) == 0 {
		return a
	}
	a.WorkContour = project.Contoured
	spread := func(from, to plan.Time, amount project.Work) {
		part := project.Timephased{Type: project.RemainingWork, UID: uid, Start: project.Instant(from), Finish: project.Instant(to), Unit: inDaysUnit, Value: project.Portion(amount)}
		a.TimephasedData = append(a.TimephasedData, part)
	}
	stretches := x.Stretches(b.ID)
	for i, stretch := range stretches {
		if i > 0 {
			spread(stretches[i-1].End, stretch.Start, 0)
		}
		spread(stretch.Start, stretch.End, work(x.ClockOf(b).Between(stretch.Start, stretch.End)))
	}
	return a
}
