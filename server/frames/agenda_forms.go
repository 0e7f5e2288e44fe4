package frames

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/fields"
)

// memberList leads to each member's form, by keyboard too.
func (d *drawing) memberList(f form) {
	f.boardFormTitle(membersWord.In(f.lang))
	people := d.people()
	f.Open("div").Class("members")
	d.capped(f, len(people), choicesBytes, func(i int) {
		member := people[i]
		facts := d.say(&wholePercent, int(member.Capacity))
		if member.Role != "" {
			facts = plan.Shorten(member.Role, maxLabel/4) + " · " + facts
		}
		f.Open("button").Attr("type", "button").Attr("data-do", "board-form").Attr("data-value", plan.RefOf(member).String())
		f.Leaf("span", "", plan.Shorten(member.Name, maxLabel/4)).Text(" ").Leaf("small", "", facts).Close()
	})
	f.Close().Open("footer")
	f.button(button{action: "board-form", value: "member", icon: "zoom-in", label: &addMemberWord, worded: "always"})
	f.Close()
}

func (d *drawing) memberForm(f form, member *plan.Member) {
	title := fieldWords["member"]
	if member.ID == 0 {
		title = &addMemberWord
	}
	f.beginBoardForm(title.In(f.lang), "save_member", plan.RefOf(member))
	f.textField(boardField{name: "name", label: fieldWords["label"], value: member.Name, whole: true})
	f.textField(boardField{name: "role", label: &memberRoleWord, value: member.Role})
	f.textField(boardField{name: "capacity", label: &capacityWord, value: d.say(&wholePercent, int(member.Capacity))})
	f.workWeek(member, d.shown.Calendar(member.Calendar))
	f.textField(boardField{name: "person", label: &personWord, hint: &personHint, value: member.PersonName, whole: true})
	if d.latest.SeesMoney() {
		d.rateField(f, member)
	}
	f.endBoardForm(plan.RefOf(member), d.say(&deleteMemberQuestion, plan.Quoted(member.Name)))
}

// workWeek leaves the hours empty while they are the calendar's.
func (f form) workWeek(member *plan.Member, calendar *plan.Calendar) {
	own := plan.Calendar{Week: calendar.Week}
	if member.HasWeek() {
		own.Week = member.Week
	}
	f.workingDays(own.Week)
	usual := fields.HoursText(calendar.UsualHours())
	field := boardField{name: "hours", label: &workHoursWord, hint: &plan.Phrase{EN: usual, FR: usual}, whole: true}
	if hours := fields.HoursText(own.UsualHours()); hours != usual {
		field.value = hours
	}
	f.textField(field)
}

func (f form) workingDays(week [7]plan.Hours) {
	f.Open("fieldset").Class("whole").Leaf("legend", "", workWeekWord.In(f.lang))
	for day, hours := range week {
		f.Open("label").Void("input").Attr("type", "checkbox").Attr("name", "days").Attr("value", chart.WeekdayName(day, plan.English))
		if len(hours) > 0 {
			f.Attr("checked", "")
		}
		f.Text(chart.WeekdayName(day, f.lang)).Close()
	}
	f.Close()
}

// rateField shows the rate that is in force today.
func (d *drawing) rateField(f form, member *plan.Member) {
	field := boardField{name: "rate", label: &rateWord, hint: &rateHint, whole: true}
	if cells.HasDatedRates(member) {
		field.label = &rateFromTodayWord
	}
	if rate := plan.RateOn(member.RatesIn(0), d.today()); rate.Amount != 0 {
		amount, unit := money.CutRate(money.RateText(rate.Amount, rate.Per, d.shown.Settings.Currency, d.shown.Clock(0)))
		field.value = amount + "/" + plan.Spelled(unit).In(f.lang)
	}
	f.textField(field)
}

// newAbsenceForm may be given a member's ID, then a day. With no member yet, it asks for one instead.
func (d *drawing) newAbsenceForm(f form, presets string) {
	people := d.peopleChoices()
	if len(people) == 0 {
		d.memberForm(f, &plan.Member{Capacity: 100})
		return
	}
	member, day, _ := strings.Cut(presets, " ")
	first, _ := plan.ParseMoment(day)
	f.beginBoardForm(addAbsenceWord.In(f.lang), "save_absence", plan.Ref{})
	f.listField(boardField{name: "member", label: fieldWords["member"], value: member, whole: true}, people)
	d.daysAway(f, first.Day, 0)
	f.endBoardForm(plan.Ref{}, "")
}

func (d *drawing) absenceForm(f form, absence *plan.Absence) {
	away := cells.TimeAway(d.shown.Analysis, absence)
	name := plan.Shorten(d.shown.Members[absence.Member].Name, maxLabel/4)
	f.beginBoardForm(d.say(&absenceOfWord, name), "save_absence", plan.RefOf(absence))
	d.daysAway(f, away.First, away.Last)
	f.endBoardForm(plan.RefOf(absence), deleteAbsenceQuestion.In(f.lang))
}

func (d *drawing) daysAway(f form, first, last plan.Day) {
	f.textField(boardField{name: "from", label: &firstDayWord, value: d.typedDate(plan.Moment{Day: first})})
	f.textField(boardField{name: "to", label: &lastDayWord, value: d.typedDate(plan.Moment{Day: last}), hint: &sameDayHint})
}
