package tools

import (
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

type workloadAcrossOutput struct {
	Summary string `json:"summary"`
	Covered int    `json:"schedules_covered"`
	Panel   string `json:"panel"`
	shown
	workloadLists
}

func workloadAcross(c *call, in workloadInput) (*reply, error) {
	if othersOf(in.OtherSchedules).Alone {
		return nil, invalid("schedule", aloneNeedsSchedule.With())
	}
	asked, err := in.request()
	if err != nil {
		return nil, err
	}
	request := portfolio.WorkloadRequest{From: asked.From, To: asked.To, Daily: asked.Daily, Members: in.Members}
	load, err := c.portfolio.Workload(c.ctx, c.caller, request)
	if err != nil {
		return nil, err
	}
	out := workloadAcrossOutput{Covered: load.Covered, Panel: "workload", workloadLists: c.workloadLists(load.Table, nil)}
	overloaded := 0
	for _, row := range load.Rows {
		if len(row.Overloads) > 0 {
			overloaded++
		}
	}
	summary := workloadAcrossIs.With(load.Covered, load.Window.Start.Day(), load.Window.End.Day()-1, len(load.Rows), overloaded, out.OverloadCount, out.AbsenceCount)
	out.Summary = c.withNotes(c.say(summary), load.Notes)
	drawer := c.across()
	drawer.Workload = load
	out.shown, err = c.showAcross(drawer, frames.WorkloadAcrossQuery(request))
	if err != nil {
		return nil, err
	}
	return &reply{Text: c.workloadText(out.Summary, out.workloadLists, out.shown), Data: out, Meta: out.Meta}, nil
}
