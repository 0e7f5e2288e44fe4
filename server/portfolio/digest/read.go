package digest

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// Summarized is a schedule with its summary, which is nil if it is too damaged to open.
type Summarized struct {
	store.Listing
	Summary *Summary
}

// Summaries gives that of each of a caller's schedules, last changed first.
func Summaries(ctx context.Context, p *planner.Planner, caller planner.Caller) ([]Summarized, error) {
	digests, err := p.Digests(ctx, caller, Maker, store.SummaryPart, planner.DigestScope{})
	if err != nil {
		return nil, err
	}
	all := make([]Summarized, len(digests))
	for i, one := range digests {
		all[i].Listing = one.Listing
		if one.Data == nil {
			continue
		}
		summary := &Summary{}
		err := decode(string(one.Data), func(c *coder) { codeSummary(c, summary) })
		if err == nil && one.Money != nil {
			err = decode(string(one.Money), func(c *coder) { codeMoney(c, summary) })
		}
		if err != nil {
			return nil, err
		}
		all[i].Summary = summary
	}
	return all, nil
}

// Seat is one member of one schedule.
type Seat struct {
	Schedule           *planner.Digested
	Member             plan.ID
	Name, Key          string // the key is the name, folded
	Person, PersonName string // empty unless they are a person of the installation
	Works              bool   // they are no material or expense
	Busy               bool   // they have work left
}

// Roster is all the members of some schedules.
type Roster struct {
	Schedules []*planner.Digested // those that could be opened, last changed first
	Covered   int                 // how many those are

	seats   [][]Seat // by schedule
	planner *planner.Planner
}

// ReadRoster gives the members of a caller's schedules.
func ReadRoster(ctx context.Context, p *planner.Planner, caller planner.Caller, scope planner.DigestScope) (*Roster, error) {
	digests, err := p.Digests(ctx, caller, Maker, store.RosterPart, scope)
	if err != nil {
		return nil, err
	}
	roster := &Roster{planner: p}
	for _, one := range digests {
		if one.Data == nil {
			continue
		}
		var seats []Seat
		if err := decode(string(one.Data), func(c *coder) { list(c, &seats, codeSeat) }); err != nil {
			return nil, err
		}
		for i := range seats {
			seats[i].Schedule = one
		}
		roster.Schedules = append(roster.Schedules, one)
		roster.seats = append(roster.seats, seats)
	}
	roster.Covered = len(roster.Schedules)
	return roster, nil
}

// Where lists the seats that a test keeps, schedule by schedule.
func (r *Roster) Where(keeps func(*Seat) bool) []*Seat {
	var kept []*Seat
	for _, seats := range r.seats {
		for i := range seats {
			if keeps(&seats[i]) {
				kept = append(kept, &seats[i])
			}
		}
	}
	return kept
}

// Agendas gives that of each of some seats.
func (r *Roster) Agendas(ctx context.Context, seats []*Seat) ([]Agenda, error) {
	agendas := make([]Agenda, len(seats))
	err := r.read(ctx, store.AgendaPart, seats, func(c *coder, i int) { codeAgenda(c, &agendas[i]) })
	return agendas, err
}

// Commitments gives that of each of some seats, which must all work.
func (r *Roster) Commitments(ctx context.Context, seats []*Seat) ([]*workload.Commitment, error) {
	commitments := make([]*workload.Commitment, len(seats))
	clocks := newClockTable()
	err := r.read(ctx, store.CommitmentPart, seats, func(c *coder, i int) {
		commitments[i] = &workload.Commitment{Schedule: seats[i].Schedule.Name}
		clocks.codeCommitment(c, commitments[i])
	})
	return commitments, err
}

func (r *Roster) read(ctx context.Context, part store.DigestPart, seats []*Seat, code func(c *coder, seat int)) error {
	members := make([]planner.DigestedMember, len(seats))
	for i, seat := range seats {
		members[i] = planner.DigestedMember{Schedule: seat.Schedule, Member: seat.Member}
	}
	parts, err := r.planner.MemberDigests(ctx, Maker, part, members)
	if err != nil {
		return err
	}
	for i, data := range parts {
		if err := decode(string(data), func(c *coder) { code(c, i) }); err != nil {
			return err
		}
	}
	return nil
}
