package tools

import (
	"encoding/json"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/fields"
)

// figure gives an amount as a JSON number, in the currency's main unit.
func figure(amount plan.Money, currency string) json.Number {
	return json.Number(money.Text(amount, currency))
}

// costChange is what a write or a comparison does to the cost. It is empty where there is none.
type costChange struct {
	Cost     json.Number `json:"cost,omitempty"`
	Currency string      `json:"currency,omitempty"`

	costSentence plan.Message
}

func newCostChange(shift *cost.Shift) costChange {
	if shift == nil {
		return costChange{}
	}
	return costChange{
		Cost:     figure(shift.After, shift.Currency),
		Currency: shift.Currency, costSentence: shift.Describe(),
	}
}

// moneyEntry is a report's money. An index is null until it has a meaning.
type moneyEntry struct {
	Currency string      `json:"currency,omitempty"`
	Cost     json.Number `json:"cost"`
	Budget   json.Number `json:"budget,omitempty"`

	BAC json.Number  `json:"bac"`
	PV  json.Number  `json:"pv"`
	EV  json.Number  `json:"ev"`
	AC  json.Number  `json:"ac"`
	SPI *float64     `json:"spi"`
	CPI *float64     `json:"cpi"`
	EAC *json.Number `json:"eac"`

	ActualsRecorded bool                 `json:"actuals_recorded"`
	EarnedSchedule  *earnedScheduleEntry `json:"earned_schedule,omitempty"`
	Notes           []string             `json:"notes,omitempty"`

	ByGroup  []string `json:"by_group"`
	ByMonth  []string `json:"by_month"`
	ByMember []string `json:"by_member"`

	lines []string
	pages []listPage
}

// Its days are working days from the reference's start.
type earnedScheduleEntry struct {
	Date    string  `json:"date"`
	Earned  float64 `json:"earned_days"`
	Elapsed float64 `json:"elapsed_days"`
	SPI     float64 `json:"spi_t"`
	Finish  string  `json:"finish,omitempty"`
}

func (w wording) moneyEntry(report *status.Report, offset int) *moneyEntry {
	m := report.Money
	if m == nil {
		return nil
	}
	number := func(amount plan.Money) json.Number { return figure(amount, m.Currency) }
	unlessZero := func(amount plan.Money) json.Number { return json.Number(fields.MoneyValue(amount, m.Currency).Text) }
	parts := func(all []status.Part) []string {
		return take(len(all), offset, quota{15, 1_200}, func(i int) string {
			name := oneLine(w.say(panel.PartName(report, all[i])), fields.MaxMention)
			if all[i].Ref.ID != 0 {
				name = words(" ", all[i].Ref.String(), name)
			}
			return words(" | ", name, string(number(all[i].Cost)), w.sayIf(&ofWhichSpent, string(unlessZero(all[i].Actual))))
		})
	}
	e := &moneyEntry{
		Currency: m.Currency, Cost: number(m.Cost), Budget: unlessZero(m.Budget),
		BAC: number(m.BAC), PV: number(m.PV), EV: number(m.EV), AC: number(m.AC), SPI: m.SPI(), CPI: m.CPI(),
		ActualsRecorded: m.Recorded, Notes: mapped(m.Caveats(), w.say), ByGroup: parts(m.ByGroup), ByMember: parts(m.ByMember),
		ByMonth: take(len(m.ByMonth), offset, quota{30, 1_400}, func(i int) string {
			return m.ByMonth[i].First.String()[:len("2027-03")] + " | " + string(number(m.ByMonth[i].Cost))
		}),
	}
	e.pages = []listPage{{len(m.ByGroup), len(e.ByGroup)}, {len(m.ByMonth), len(e.ByMonth)}, {len(m.ByMember), len(e.ByMember)}}
	estimate := panel.Index(nil, w.lang)
	if eac := m.EAC(); eac != nil {
		e.EAC = new(number(*eac))
		estimate = w.say(m.Written(*eac))
	}
	e.lines = []string{w.say(earnedValueLine.With(
		m.Written(m.BAC), m.Written(m.PV), m.Written(m.EV), m.Written(m.AC), panel.Index(e.SPI, w.lang), panel.Index(e.CPI, w.lang), estimate))}
	if s := m.Schedule; s != nil {
		e.EarnedSchedule = &earnedScheduleEntry{s.Day.String(), s.Earned, s.Elapsed, s.Index, plan.Moment{Day: s.Finish}.String()}
		told := earnedScheduleLine.With(s.Day, panel.Number(s.Earned, w.lang), panel.Number(s.Elapsed, w.lang), panel.Number(s.Index, w.lang))
		e.lines = append(e.lines, words(" ", w.say(told), w.sayIf(&finishAtThisPace, e.EarnedSchedule.Finish)))
	}
	return e
}

func (w wording) writeMoney(text *prose, e *moneyEntry) {
	if e == nil {
		return
	}
	text.line(e.lines...)
	text.line(e.Notes...)
	text.section(&costByGroupHeading, bulleted(e.ByGroup))
	text.section(&costByMonthHeading, bulleted(e.ByMonth))
	text.section(&costByMemberHeading, bulleted(e.ByMember))
}
