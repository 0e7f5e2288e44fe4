package planner

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// unpool gives what reverting an entry takes back from the people to whom it joined members, or gives them again.
// The roster then holds those people as they will be.
func (r *roster) unpool(entry store.Entry) (reversed []store.Pooling, err error) {
	if len(touchedMembers(entry.Changes)) == 0 {
		return nil, nil
	}
	position, err := r.store.PositionAt(r.ctx, r.schedule, entry.Rank)
	if err != nil {
		return nil, err
	}
	poolings, err := r.store.Poolings(r.ctx, r.schedule, position.Entry)
	if err != nil {
		return nil, err
	}
	for _, pooling := range poolings {
		person, err := r.withID(pooling.Person)
		if err != nil {
			return nil, err
		}
		if person == nil {
			continue
		}
		time := withoutPooling(person.PersonTime, pooling)
		reversed = append(reversed, store.Pooling{Person: person.ID, Was: person.PersonTime, Became: time})
		person.PersonTime = time
	}
	return reversed, nil
}

// withoutPooling leaves what has been changed since as it is.
func withoutPooling(time plan.PersonTime, pooling store.Pooling) plan.PersonTime {
	if time.Capacity == pooling.Became.Capacity {
		time.Capacity = pooling.Was.Capacity
	}
	if time.Week.Equal(pooling.Became.Week) {
		time.Week = pooling.Was.Week
	}
	time.Absences = changedAbsences(time.Absences, pooling.Became.Absences, pooling.Was.Absences)
	return time
}

// unpool writes what the roster's unpool gave, for the people who are in no member's hands after the write. Joining does it for the others.
func (w *peopleWrite) unpool(people *roster, write resolvedWrite) error {
	for _, pooling := range write.unpooled {
		if write.After.MemberOfPerson(pooling.Person) != nil || pooling.Became.Equal(pooling.Was) {
			continue
		}
		person, err := people.withID(pooling.Person)
		if err != nil {
			return err
		}
		if person == nil || person.Serial != write.people[pooling.Person] {
			return store.ErrStale
		}
		if err := w.pool(people, person, pooling.Became, &mayNotSetTime); err != nil {
			return err
		}
	}
	return nil
}

// pool is setTime for a change that the schedule's own entry does not hold.
func (w *peopleWrite) pool(people *roster, person *Person, time plan.PersonTime, forbidden *plan.Phrase) error {
	w.pooled = append(w.pooled, store.Pooling{Person: person.ID, Was: person.PersonTime, Became: time})
	return w.setTime(people, person, time, forbidden)
}
