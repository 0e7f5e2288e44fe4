package digest

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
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
		all[i].Summary, err = readOrRemake(ctx, p, store.SummaryPart, one, readSummary)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// readOrRemake reads a part of a schedule's digest, which is made again if it is unreadable.
func readOrRemake[T any](ctx context.Context, p *planner.Planner, part store.DigestPart, one *planner.Digested, read func(*planner.Digested) (T, error)) (T, error) {
	value, err := read(one)
	if err == nil {
		return value, nil
	}
	if err := p.RemakeDigest(ctx, Maker, part, one); err != nil {
		return value, err
	}
	return read(one)
}

func readSummary(one *planner.Digested) (*Summary, error) {
	summary := &Summary{}
	err := decode(string(one.Data), func(c *coder) { codeSummary(c, summary) })
	if err == nil && one.Role >= planner.Editor {
		err = decode(string(one.Money), func(c *coder) { codeMoney(c, summary) })
	}
	return summary, err
}

func readSeats(one *planner.Digested) (seats []Seat, err error) {
	err = decode(string(one.Data), func(c *coder) { list(c, &seats, codeSeat) })
	return seats, err
}

// Seat is one member of one schedule.
type Seat struct {
	Schedule           *planner.Digested // nil unless it comes from a roster
	Member             plan.ID
	Name, Key          string // the key is the name, folded
	Person, PersonName string // empty unless they are a person of the installation
	Works              bool   // they are no material or expense
}

// SeatsOf lists a schedule's members, by ID.
func SeatsOf(s *plan.Schedule) []*Seat {
	var seats []*Seat
	for _, member := range s.Members {
		if member != nil {
			seats = append(seats, &Seat{
				Member: member.ID, Name: member.Name, Key: layout.Fold(member.Name),
				Person: member.Person, PersonName: member.PersonName, Works: member.Kind == plan.Person,
			})
		}
	}
	return seats
}

// Roster is all the members of some schedules.
type Roster struct {
	Schedules []*planner.Digested // those that could be opened, by name
	Covered   int                 // how many those are
	Damaged   int                 // how many could not

	seats   [][]Seat // by schedule
	planner *planner.Planner
}

// ReadRoster gives the members of a caller's schedules.
func ReadRoster(ctx context.Context, p *planner.Planner, caller planner.Caller, scope planner.DigestScope) (*Roster, error) {
	digests, err := p.Digests(ctx, caller, Maker, store.RosterPart, scope)
	if err != nil {
		return nil, err
	}
	// An order that no write changes keeps an answer the same for as long as its figures are.
	slices.SortFunc(digests, func(a, b *planner.Digested) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	roster := &Roster{planner: p}
	for _, one := range digests {
		if one.Data == nil {
			continue
		}
		seats, err := readOrRemake(ctx, p, store.RosterPart, one, readSeats)
		if err != nil {
			return nil, err
		}
		for i := range seats {
			seats[i].Schedule = one
		}
		roster.Schedules = append(roster.Schedules, one)
		roster.seats = append(roster.seats, seats)
	}
	roster.Covered = len(roster.Schedules)
	roster.Damaged = len(digests) - roster.Covered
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
	err := r.read(ctx, store.AgendaPart, seats, func(c *coder, i int) {
		agendas[i] = Agenda{}
		codeAgenda(c, &agendas[i])
	})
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

// People gives the commitments of some individuals, whose seats must all work.
func (r *Roster) People(ctx context.Context, individuals []*Individual) ([]workload.Person, error) {
	var seats []*Seat
	for _, one := range individuals {
		seats = append(seats, one.Seats...)
	}
	commitments, err := r.Commitments(ctx, seats)
	if err != nil {
		return nil, err
	}
	people := make([]workload.Person, len(individuals))
	for i, one := range individuals {
		theirs := commitments[:len(one.Seats)]
		people[i] = workload.Person{Name: one.Name, Capacity: capacityOf(one.Seats, theirs), Commitments: theirs}
		commitments = commitments[len(one.Seats):]
	}
	slices.SortStableFunc(people, func(a, b workload.Person) int { return cmp.Compare(a.Name, b.Name) })
	return people, nil
}

// capacityOf gives one capacity for some seats, as joining them would. A stated one outranks the default.
// Among stated ones it is the person's, or else the largest.
func capacityOf(seats []*Seat, commitments []*workload.Commitment) int32 {
	var stated []int32
	for i, commitment := range commitments {
		if commitment.Capacity == plan.FullTime {
			continue
		}
		if seats[i].Person != "" {
			return commitment.Capacity
		}
		stated = append(stated, commitment.Capacity)
	}
	if stated == nil {
		return plan.FullTime
	}
	return slices.Max(stated)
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
		read := func(c *coder) { code(c, i) }
		if decode(string(data), read) == nil {
			continue
		}
		data, err = r.planner.RemakeMemberDigest(ctx, Maker, part, members[i])
		if err != nil {
			return err
		}
		if err := decode(string(data), read); err != nil {
			return err
		}
	}
	return nil
}
