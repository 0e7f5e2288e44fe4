package planner

import (
	"context"
	"errors"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/store"
)

// followPeople is the follower that copies people into their members.
func (p *Planner) followPeople(ctx context.Context, schedule behind) (catchUpStep, error) {
	wanted, err := p.peopleOf(ctx, schedule)
	if err != nil {
		return catchUpStep{}, err
	}
	var follows, detaches edit.Steps
	for _, follow := range wanted {
		if !follow.IsDone(schedule.Schedule) {
			follows = append(follows, follow)
			detaches = append(detaches, edit.FollowPerson{Member: follow.Member})
		}
	}
	if len(follows) == 0 {
		return catchUpStep{}, nil
	}
	result, err := edit.Resolve(schedule.Analysis, []edit.Command{follows}, p.Env())
	if err != nil { // the schedule cannot hold their time, and must not pass for doing so
		result, err = edit.Resolve(schedule.Analysis, []edit.Command{detaches}, p.Env())
	}
	return catchUpStep{Result: result}, err
}

// peopleOf gives, for each member who is a person, the command that makes them what that person is today.
func (p *Planner) peopleOf(ctx context.Context, schedule behind) (wanted []edit.FollowPerson, err error) {
	joined := map[string]bool{}
	for _, member := range schedule.Members {
		if personOf(member) == "" {
			continue
		}
		person, isSupposed := schedule.supposedPeople[member.Person]
		if !isSupposed {
			person, err = p.store.Person(ctx, member.Person)
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return nil, err
			}
		}
		follow := edit.FollowPerson{Member: member.ID}
		// Two people may have been merged who were both here.
		isSecond := person.ID != member.Person && (schedule.MemberOfPerson(person.ID) != nil || joined[person.ID])
		if person.ID != "" && !isSecond {
			follow.Person = followed(person)
			joined[person.ID] = true
		}
		wanted = append(wanted, follow)
	}
	return wanted, nil
}

// peopleIfAccepted gives, by ID, the people whom accepting a proposal would change, as they would be. It checks no right.
func (p *Planner) peopleIfAccepted(ctx context.Context, proposal *Proposal) (map[string]store.Person, error) {
	people := map[string]store.Person{}
	before := proposal.Before.Schedule
	after := proposal.After.Schedule
	for _, id := range touchedMembers(proposal.Changes) {
		member := after.Member(id)
		if personOf(member) == "" {
			continue
		}
		person, err := p.store.Person(ctx, member.Person)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		person.PersonTime = timeAfterWrite(person.PersonTime, before, after, id)
		people[person.ID] = person
	}
	return people, nil
}
