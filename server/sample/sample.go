// Package sample builds the demonstration schedule: a fictional ERP migration, under way as of today.
package sample

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/holidays"
)

// Demo is the plan as first agreed, and as it stands.
type Demo struct {
	Baseline, Current *plan.Schedule
	BaselineName      string
}

// weeksUnderWay puts today early in the build phase.
const weeksUnderWay = 6

type builder struct {
	*layout.Analysis
	today plan.Day
	lang  plan.Lang
	err   error
}

// Build dates the sample around today.
func Build(today plan.Day, lang plan.Lang) (Demo, error) {
	start := today.Monday() - 7*weeksUnderWay
	b := &builder{Analysis: layout.Analyze(plan.New(scheduleName.In(lang), start)), today: today, lang: lang}
	b.run(b.team()...)
	b.run(b.work()...)
	if b.err != nil {
		return Demo{}, b.err
	}
	b.planCutover()
	baseline := b.Schedule
	b.slip()
	b.reportProgress()
	b.run(edit.UpdateProgress{Block: b.label("workshops"), ActualCost: new("5850")}) // they took a hired room
	b.addLeave()
	return Demo{baseline, b.Schedule, baselineName.In(lang)}, b.err
}

func (b *builder) run(commands ...edit.Command) {
	if b.err != nil {
		return
	}
	result, err := edit.Resolve(b.Analysis, commands, edit.Env{Today: b.today, Holidays: holidays.Of})
	b.err = err
	if err == nil {
		b.Analysis = result.After
	}
}

func (b *builder) team() []edit.Command {
	country := map[plan.Lang]string{plan.English: "GB", plan.French: "FR"}[b.lang]
	currency := map[plan.Lang]string{plan.English: "GBP", plan.French: "EUR"}[b.lang]
	commands := []edit.Command{
		edit.SetSettings{Notes: new(scheduleNotes.In(b.lang)), Funds: edit.Funds{Currency: &currency, Budget: new(budget)}},
		edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Holidays: &country}},
		edit.AddCalendar{Name: weekendCalendar.In(b.lang), CalendarDetails: edit.CalendarDetails{WorkingDays: []string{"sat", "sun"}}},
	}
	for _, member := range members {
		commands = append(commands, edit.AddMember{Name: member.name, Role: member.role.In(b.lang), Pay: edit.Pay{Rate: &member.rate}})
	}
	return commands
}

func (b *builder) work() []edit.Command {
	var commands []edit.Command
	for i, phase := range phases {
		group := "phase" + strconv.Itoa(i)
		commands = append(commands, edit.AddGroup{Key: group, Name: phase.name.In(b.lang), GroupDetails: edit.GroupDetails{Color: &phase.color}})
		for _, task := range phase.tasks {
			block := edit.NewBlock{Key: task.key, Label: task.label.In(b.lang), Group: group, After: task.after}
			block.BlockCost = purchases[task.key]
			if task.member != "" {
				block.Members = &[]string{task.member}
			}
			if task.key == "cutover" {
				block.Calendar = new(weekendCalendar.In(b.lang))
			}
			for _, action := range actions[task.key] {
				block.Actions = append(block.Actions, action.In(b.lang))
			}
			command := edit.AddBlock{NewBlock: block, Duration: task.duration}
			if byWork[task.key] {
				command.Duration = ""
				command.Work = &task.duration
			}
			commands = append(commands, command)
		}
	}
	return commands
}

// label gives the label of the task with a key.
func (b *builder) label(key string) string {
	for _, phase := range phases {
		for _, task := range phase.tasks {
			if task.key == key {
				return task.label.In(b.lang)
			}
		}
	}
	return key
}

func (b *builder) block(key string) *plan.Block {
	ref, _ := layout.Find(b.Schedule, b.label(key), plan.KindBlock)
	return b.Blocks[ref.ID]
}

func (b *builder) dates(key string) (start, end plan.Day) {
	first, last := b.Moments(b.block(key).ID)
	return first.Day, last.Day
}

// planCutover gives go-live a deadline with two weeks to spare, and the riskiest work its estimates.
func (b *builder) planCutover() {
	goLive, _ := b.dates("live")
	commands := []edit.Command{
		edit.UpdateBlock{Block: b.label("live"), BlockDetails: edit.BlockDetails{Deadline: new((goLive.Monday() + 21).String())}},
	}
	for _, estimate := range estimates {
		commands = append(commands, edit.UpdateBlock{Block: b.label(estimate.key), BlockDetails: edit.BlockDetails{Estimate: &estimate.points}})
	}
	b.run(commands...)
}

// slip makes the plan differ from its baseline.
func (b *builder) slip() {
	b.run(
		edit.ResizePeriod{Block: b.label("gaps"), Duration: "10d"},
		edit.ResizePeriod{Block: b.label("cleanse"), Duration: "18d"},
	)
	// The cutover waits for a weekend, which would leave float everywhere and no critical path to show.
	acceptance := b.block("uat")
	b.run(edit.ResizePeriod{Block: acceptance.Label, Duration: b.Clock(0).Text(acceptance.Duration + b.TotalFloat(acceptance.ID))})
}

// reportProgress has all work go to plan until yesterday.
func (b *builder) reportProgress() {
	now := b.today.Midnight()
	commands := []edit.Command{edit.SetSettings{StatusDate: new((b.today - 1).String())}}
	for _, id := range b.Outline().BlocksIn(0) {
		block := b.Blocks[id]
		span := b.Dates[id]
		if span.Start >= now {
			continue
		}
		percent := 100
		progress := edit.UpdateProgress{Block: plan.BlockRef(id).String(), Percent: &percent}
		if span.End > now {
			clock := b.ClockOf(block)
			percent = max(int(clock.Between(span.Start, now)*20/block.Duration)*5, 5)
			progress.Remaining = clock.Text(clock.Between(now, span.End)) // a rounded percentage would leave more than the dates hold
		}
		commands = append(commands, progress)
		for i, action := range b.ActionsOf(id) {
			if status := actionStatus(i, len(b.ActionsOf(id)), percent); status != plan.ToDo {
				ref := plan.Ref{Kind: plan.KindAction, ID: action}
				commands = append(commands, edit.SetActionStatus{Action: ref.String(), Status: plan.StatusNames[status]})
			}
		}
	}
	b.run(commands...)
}

// actionStatus has a block's actions done one after another as it progresses.
func actionStatus(position, count, percent int) plan.Status {
	switch {
	case (position+1)*100 <= percent*count:
		return plan.Done
	case position*100 <= percent*count:
		return plan.Doing
	}
	return plan.ToDo
}

// addLeave gives people days off, some during their own work.
func (b *builder) addLeave() {
	away := func(member string, first, days plan.Day) edit.Command {
		return edit.SetAbsences{Member: member, Add: []edit.Days{{From: first.String(), To: (first + days - 1).String()}}}
	}
	banking, _ := b.dates("banking")
	guides, _ := b.dates("guides")
	_, loaded := b.dates("mock2")
	monday := b.today.Monday()
	b.run(
		away("Tomas", banking.Monday()+7, 3), away("Inès", guides.Monday()+7, 5), away("Mei", loaded.Monday()+7, 2),
		away("Amara", monday+14, 5), away("Ravi", monday+3, 2),
	)
}
