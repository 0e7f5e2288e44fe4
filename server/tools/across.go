package tools

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// anyScheduleArg is for a tool that also answers across schedules.
type anyScheduleArg struct {
	Schedule string `json:"schedule,omitempty" jsonschema:"ID or name; default: all"`
}

// scheduleOrAll gives the schedule that a call is about, or "" for all. A caller's only schedule needs no naming.
func (c *call) scheduleOrAll(in anyScheduleArg) (string, error) {
	if in.Schedule != "" && in.Schedule != allPeople {
		return in.Schedule, nil
	}
	listings, err := c.planner.List(c.ctx, c.caller, false)
	switch {
	case err != nil:
		return "", err
	case len(listings) == 1:
		return listings[0].ID, nil
	case len(listings) == 0:
		return "", plan.InField("schedule", plan.Refuse(plan.NotFound, noScheduleYet.With(0, c.todayInWords())))
	}
	return "", nil
}

// othersArg is for a tool that counts people's work in other schedules.
type othersArg struct {
	OtherSchedules *bool `json:"other_schedules,omitempty" jsonschema:"as in get_workload"`
}

func othersOf(asked *bool) advise.Others {
	return advise.Others{ByName: asked != nil && *asked, Alone: asked != nil && !*asked}
}

// sayCounted tells of the work elsewhere that an answer counts, if there is any or it was asked for.
func (w wording) sayCounted(counted *advise.Counted, phrase *plan.Phrase, asked advise.Others) string {
	var count string
	if counted.Schedules > 0 || asked.ByName {
		count = w.say(phrase.With(counted.Schedules))
	}
	return w.withNotes(count, counted.Notes)
}

func (w wording) withNotes(summary string, notes []plan.Message) string {
	return words(" ", append([]string{summary}, mapped(notes, w.sayLine)...)...)
}

// scheduleLabel starts the line of an item in an answer across schedules.
func scheduleLabel(schedule portfolio.Schedule) string {
	return schedule.ID + " " + oneLine(schedule.Name, maxLabel/2)
}
