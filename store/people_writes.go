package store

import "encoding/json"

func (p Person) storedTime() (string, error) {
	stored := personTime{Capacity: p.Capacity}
	for day, own := range p.Week {
		stored.Worked[day] = own.Worked
		stored.Hours[day] = hoursOf(own.Hours)
	}
	for _, days := range p.Absences {
		stored.Absences = append(stored.Absences, personAbsence{days.First, days.Last, p.Reasons[days]})
	}
	text, err := json.Marshal(stored)
	return string(text), err
}

// AddPerson stores a new person under their folded name. It returns ErrStale if someone has that name or account by now.
func (t Tx) AddPerson(person Person, key string) error {
	time, err := person.storedTime()
	if err != nil {
		return err
	}
	return t.execOr(ErrStale, `INSERT INTO people (id, name, name_key, account, keeper, serial, working_time, merged_into)
		VALUES ($1, $2, $3, $4, $5, 1, $6, '') ON CONFLICT DO NOTHING`, person.ID, person.Name, key, person.Account, person.Keeper, time)
}

// AddManager lets a schedule's editors change a person.
func (t Tx) AddManager(schedule, person string) error {
	return t.exec(`INSERT INTO person_managers (schedule_id, person_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, schedule, person)
}
