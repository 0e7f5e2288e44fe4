package store

import "encoding/json"

// Whoever writes people calls LockTies first, so such transactions run one at a time.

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

// SavePerson stores a person under their folded name. One with no serial is new.
// The caller marks their followers. It returns ErrStale if they have changed since they were read, or if someone else has that name or account by now.
func (t Tx) SavePerson(person Person, key string) error {
	time, err := person.storedTime()
	if err != nil {
		return err
	}
	values := []any{person.ID, person.Name, key, person.Account, person.Keeper, bit(person.Open), person.Serial, time}
	if person.Serial == 0 {
		return t.execOr(ErrStale, `INSERT INTO people (id, name, name_key, account, keeper, is_open, serial, working_time, merged_into)
			VALUES ($1, $2, $3, $4, $5, $6, $7 + 1, $8, '') ON CONFLICT DO NOTHING`, values...)
	}
	if err := t.eraseReasons(person.ID); err != nil {
		return err
	}
	return t.execOr(ErrStale, `UPDATE people
		SET name = $2, name_key = $3, account = $4, keeper = $5, is_open = $6, serial = serial + 1, working_time = $8
		WHERE id = $1 AND serial = $7
		AND NOT EXISTS (SELECT 1 FROM people other WHERE other.id <> $1 AND (other.name_key = $3 OR other.account = $4 AND other.account <> ''))`, values...)
}

// eraseReasons keeps the reasons of a row that is about to be rewritten out of the database's log.
func (t Tx) eraseReasons(person string) error {
	return t.erase(`UPDATE people SET working_time = '{}' WHERE id = $1 AND working_time LIKE '%"reason"%'`, person)
}

// ConfirmPerson returns ErrStale if a person has changed since they were read.
func (t Tx) ConfirmPerson(person Person) error {
	return t.execOr(ErrStale, `UPDATE people SET serial = serial WHERE id = $1 AND serial = $2`, person.ID, person.Serial)
}

// RemovePerson erases a person as they were read. Their members become the heir or, with none, nobody.
func (t Tx) RemovePerson(person Person, heir string) error {
	if err := t.ConfirmPerson(person); err != nil {
		return err
	}
	if err := t.MarkFollowers(person.ID, false); err != nil {
		return err
	}
	if err := t.erase(`DELETE FROM poolings WHERE person_id = $1`, person.ID); err != nil {
		return err
	}
	if heir == "" {
		if err := t.exec(`DELETE FROM person_homes WHERE person_id = $1`, person.ID); err != nil {
			return err
		}
		return t.erase(`DELETE FROM people WHERE id = $1 OR merged_into = $1`, person.ID)
	}
	err := t.exec(`INSERT INTO person_homes (schedule_id, person_id)
		SELECT schedule_id, CAST($2 AS TEXT) FROM person_homes WHERE person_id = $1 ON CONFLICT DO NOTHING`, person.ID, heir)
	if err != nil {
		return err
	}
	// No folded name starts with a space.
	return t.erase(`UPDATE people SET name = '', name_key = ' ' || id, account = '', serial = serial + 1, working_time = '{}', merged_into = $2
		WHERE id = $1 OR merged_into = $1`, person.ID, heir)
}

// AddHome records that one of a person's managers put them in a schedule. It counts whenever they are a member of it.
func (t Tx) AddHome(schedule, person string) error {
	return t.exec(`INSERT INTO person_homes (schedule_id, person_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, schedule, person)
}

// mergePeople is a step of merge. Someone whose name or account the target already has comes in beside their namesake,
// since equal names prove nothing.
const mergePeople = `INSERT OR IGNORE INTO main.people (id, name, name_key, account, keeper, is_open, serial, working_time, merged_into)
	SELECT id, name || suffix, name_key || suffix, CASE WHEN account IN (SELECT account FROM main.people) THEN '' ELSE account END,
		keeper, is_open, serial, working_time, merged_into
	FROM (SELECT *, CASE WHEN name_key IN (SELECT name_key FROM main.people) THEN ' ' || id ELSE '' END AS suffix FROM source.people)`
