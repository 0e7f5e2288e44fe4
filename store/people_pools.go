package store

import (
	"cmp"
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Pooling is what a journal entry did to a person's time by joining a member to them, or by reverting that.
// The entry itself only tells what became of the member.
type Pooling struct {
	Person      string
	Was, Became plan.PersonTime
}

// AddPooling records one under its entry's ID.
func (t Tx) AddPooling(schedule, entry string, pooling Pooling) error {
	was, err := Person{PersonTime: pooling.Was}.storedTime()
	if err != nil {
		return err
	}
	became, err := Person{PersonTime: pooling.Became}.storedTime()
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO poolings (schedule_id, entry_id, person_id, was, became) VALUES ($1, $2, $3, $4, $5)`, schedule, entry, pooling.Person, was, became)
}

// Poolings lists an entry's.
func (s *Store) Poolings(ctx context.Context, schedule, entry string) ([]Pooling, error) {
	var rows []struct{ Person, Was, Became string }
	err := s.reader.SelectContext(ctx, &rows, `SELECT person_id AS person, was, became FROM poolings WHERE schedule_id = $1 AND entry_id = $2 ORDER BY person_id`, schedule, entry)
	var all []Pooling
	for _, row := range rows {
		was, wasError := personRow{Time: row.Was}.person()
		became, becameError := personRow{Time: row.Became}.person()
		err = cmp.Or(err, wasError, becameError)
		all = append(all, Pooling{Person: row.Person, Was: was.PersonTime, Became: became.PersonTime})
	}
	return all, err
}
