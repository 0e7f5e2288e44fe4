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
	Keeper  string // the ID of the user who added them
	Open    bool   // every account may see them, and put them in a schedule
	Serial  int    // counts their changes
	plan.PersonTime
	Reasons map[plan.DayRange]Reason // of the absences that were entered outside any schedule
}

// Reason is why someone is away, and the ID of the user who wrote that.
type Reason struct {
	Text string `json:"reason,omitempty"`
	By   string `json:"by,omitempty"`
}

type personRow struct {
	ID, Name, Account, Keeper string
	Serial                    int
	Open                      bool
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
	First plan.Day `json:"first"`
	Last  plan.Day `json:"last"`
	Reason
}

func (r personRow) person() (Person, error) {
	var stored personTime
	err := json.Unmarshal([]byte(r.Time), &stored)
	person := Person{ID: r.ID, Name: r.Name, Account: r.Account, Keeper: r.Keeper, Open: r.Open, Serial: r.Serial}
	person.Reasons = map[plan.DayRange]Reason{}
	person.Capacity = stored.Capacity
	for day, worked := range stored.Worked {
		person.Week[day] = plan.PersonDay{Worked: worked, Hours: stored.Hours[day].intervals()}
	}
	for _, absence := range stored.Absences {
		days := plan.DayRange{First: absence.First, Last: absence.Last}
		person.Absences = append(person.Absences, days)
		if absence.Text != "" {
			person.Reasons[days] = absence.Reason
		}
	}
	return person, err
}

const selectPeople = `SELECT id, name, account, keeper, is_open AS "open", serial, working_time AS "time" FROM people WHERE merged_into = '' `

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

// Membership is a person's place in a schedule that is not deleted.
type Membership struct {
	Person   string
	Schedule string // its ID
	Name     string // the schedule's
	Role     Role   // of the user who asks; 0 for none
	IsHome   bool   `db:"is_home"` // one of the person's managers put them there
}

const selectMemberships = `SELECT t.source AS person, s.id AS schedule, s.name, COALESCE(a.role, 0) AS role, m.person_id IS NOT NULL AS is_home
	FROM ties t JOIN schedules s ON s.id = t.schedule_id
	LEFT JOIN access a ON a.schedule_id = s.id AND a.user_id = $1
	LEFT JOIN person_homes m ON m.schedule_id = s.id AND m.person_id = t.source
	WHERE t.removed = 0 AND t.source_item = '' AND s.deleted_at = 0 `

// Memberships lists everyone's, with a user's roles.
func (s *Store) Memberships(ctx context.Context, user string) (all []Membership, err error) {
	err = s.reader.SelectContext(ctx, &all, selectMemberships+`ORDER BY s.name, s.id`, user)
	return all, err
}

// MembershipsOf lists one person's.
func (s *Store) MembershipsOf(ctx context.Context, user, person string) (all []Membership, err error) {
	err = s.reader.SelectContext(ctx, &all, selectMemberships+`AND t.source = $2 ORDER BY s.name, s.id`, user, person)
	return all, err
}
