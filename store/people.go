package store

import (
	"context"
	"encoding/json"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Person is someone of the installation, whom members of several schedules may be.
type Person struct {
	ID      string
	Name    string
	Account string // the ID of the user who is this person, if one is
	Keeper  string // the ID of the user who manages them while they are in no schedule
	Serial  int    // counts their changes
	plan.PersonTime
	Reasons map[plan.DayRange]string // of the absences that were entered outside any schedule
}

type personRow struct {
	ID, Name, Account, Keeper string
	Serial                    int
	Time                      string
}

// personTime is the stored form of when a person works.
type personTime struct {
	Capacity int32           `json:"capacity"`
	Worked   [7]bool         `json:"worked,omitzero"`
	Hours    week            `json:"hours,omitzero"`
	Absences []personAbsence `json:"absences,omitempty"`
}

type personAbsence struct {
	First  plan.Day `json:"first"`
	Last   plan.Day `json:"last"`
	Reason string   `json:"reason,omitempty"`
}

func (r personRow) person() (Person, error) {
	var stored personTime
	err := json.Unmarshal([]byte(r.Time), &stored)
	person := Person{ID: r.ID, Name: r.Name, Account: r.Account, Keeper: r.Keeper, Serial: r.Serial, Reasons: map[plan.DayRange]string{}}
	person.Capacity = stored.Capacity
	for day, worked := range stored.Worked {
		person.Week[day] = plan.PersonDay{Worked: worked, Hours: stored.Hours[day].intervals()}
	}
	for _, absence := range stored.Absences {
		days := plan.DayRange{First: absence.First, Last: absence.Last}
		person.Absences = append(person.Absences, days)
		if absence.Reason != "" {
			person.Reasons[days] = absence.Reason
		}
	}
	return person, err
}

const selectPeople = `SELECT id, name, account, keeper, serial, working_time AS "time" FROM people WHERE merged_into = '' `

// People lists everyone, by name. It checks no right.
func (s *Store) People(ctx context.Context) ([]Person, error) {
	var rows []personRow
	if err := s.reader.SelectContext(ctx, &rows, selectPeople+`ORDER BY name_key`); err != nil {
		return nil, err
	}
	people := make([]Person, len(rows))
	for i, row := range rows {
		person, err := row.person()
		if err != nil {
			return nil, err
		}
		people[i] = person
	}
	return people, nil
}

// Person finds a person by their ID, or by that of someone who was merged into them.
func (s *Store) Person(ctx context.Context, id string) (Person, error) {
	return s.personWhere(ctx, `id IN ($1, (SELECT merged_into FROM people WHERE id = $1))`, id)
}

// PersonOfAccount finds the person that a user is, or returns ErrNotFound.
func (s *Store) PersonOfAccount(ctx context.Context, user string) (Person, error) {
	return s.personWhere(ctx, `account = $1 AND account <> ''`, user)
}

// PersonNamed finds a person by their folded name.
func (s *Store) PersonNamed(ctx context.Context, key string) (Person, error) {
	return s.personWhere(ctx, `name_key = $1`, key)
}

func (s *Store) personWhere(ctx context.Context, condition, value string) (Person, error) {
	var row personRow
	if err := s.get(ctx, &row, selectPeople+`AND `+condition, value); err != nil {
		return Person{}, err
	}
	return row.person()
}
