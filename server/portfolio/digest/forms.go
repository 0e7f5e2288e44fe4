package digest

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// Maker makes digests for the planner. Its format must rise with any release that changes a form below,
// or a rule by which one of their figures is worked out.
var Maker = planner.DigestMaker{Format: 1, Make: makeDigest}

func makeDigest(now, baseline *layout.Analysis, version string) *store.Digest {
	summary := summarize(now, baseline, version)
	made := &store.Digest{
		Summary: encode(func(c *coder) { codeSummary(c, &summary) }),
		Money:   encode(func(c *coder) { codeMoney(c, &summary) }),
		Members: map[plan.ID]store.MemberDigest{},
	}
	agendas := agendasOf(now)
	clocks := newClockTable()
	commitments := workload.Commitments(now)
	var seats []Seat
	for _, seat := range SeatsOf(now.Schedule) {
		seats = append(seats, *seat)
		parts := store.MemberDigest{Commitment: []byte{}, Agenda: encode(func(c *coder) { codeAgenda(c, &agendas[seat.Member]) })}
		if seat.Works {
			parts.Commitment = encode(func(c *coder) { clocks.codeCommitment(c, commitments[seat.Member]) })
		}
		made.Members[seat.Member] = parts
	}
	made.Roster = encode(func(c *coder) { list(c, &seats, codeSeat) })
	return made
}

func codeSummary(c *coder, s *Summary) {
	c.moment(&s.Start)
	c.moment(&s.Finish)
	number(c, &s.Progress)
	number(c, &s.StatusDay)
	c.text(&s.Baseline)
	c.moment(&s.BaselineStart)
	c.moment(&s.BaselineFinish)
	number(c, &s.Slip)
	list(c, &s.Milestones, codeMilestone)
	list(c, &s.Missed, codeMissedDeadline)
	number(c, &s.late)
	list(c, &s.lateFrom, func(c *coder, end *dayEnd) {
		number(c, &end.day)
		number(c, &end.blocks)
	})
}

func codeMoney(c *coder, s *Summary) {
	priced := s.Money != nil
	c.flags(&priced)
	if !priced {
		return
	}
	if c.reading {
		s.Money = &Money{}
	}
	c.text(&s.Money.Currency)
	number(c, &s.Money.Cost)
	number(c, &s.Money.Budget)
}

func codeMilestone(c *coder, m *Milestone) {
	number(c, &m.Block)
	c.text(&m.Label)
	c.moment(&m.Date)
	c.moment(&m.Baseline)
	number(c, &m.Slip)
	c.flags(&m.Reached, &m.MissesDeadline)
}

func codeMissedDeadline(c *coder, m *MissedDeadline) {
	number(c, &m.Ref.Kind)
	number(c, &m.Ref.ID)
	c.text(&m.Label)
	c.moment(&m.Deadline)
	c.moment(&m.End)
	number(c, &m.By)
}

func codeSeat(c *coder, s *Seat) {
	number(c, &s.Member)
	c.text(&s.Name)
	c.text(&s.Key)
	c.text(&s.Person)
	c.text(&s.PersonName)
	c.flags(&s.Works)
}

func codeAgenda(c *coder, a *Agenda) {
	list(c, &a.Tasks, codeTask)
	list(c, &a.Actions, codeAction)
}

func codeTask(c *coder, t *Task) {
	number(c, &t.Block)
	c.text(&t.Label)
	c.text(&t.Group)
	c.text(&t.Members)
	c.moment(&t.Start)
	c.moment(&t.End)
	c.moment(&t.Deadline)
	c.flags(&t.Milestone, &t.Inactive, &t.MissesDeadline, &t.HasLeft, &t.FollowsOthers)
	number(c, &t.Status)
	number(c, &t.Progress)
	number(c, &t.Percent)
	number(c, &t.overdueFrom)
}

func codeAction(c *coder, a *Action) {
	number(c, &a.Action)
	number(c, &a.Block)
	c.text(&a.Label)
	c.text(&a.BlockLabel)
	number(c, &a.Status)
	number(c, &a.Due)
	number(c, &a.Start)
	number(c, &a.End)
	number(c, &a.overdueFrom)
}
