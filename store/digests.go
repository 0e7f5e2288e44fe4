package store

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Digest is what answers across schedules need of one, in parts that are read apart. Like a snapshot, it is only a cache.
// It holds for one position, one list of versions and one format.
type Digest struct {
	Summary, Money, Roster []byte
	Members                map[plan.ID]MemberDigest
}

// MemberDigest is what a Digest holds for one member.
type MemberDigest struct {
	Commitment, Agenda []byte
}

// DigestPart names a part of a Digest or of a MemberDigest.
type DigestPart string

// The parts. Money comes with the summary.
const (
	SummaryPart    DigestPart = "summary"
	RosterPart     DigestPart = "roster"
	CommitmentPart DigestPart = "commitment"
	AgendaPart     DigestPart = "agenda"
)

// Part gives a part of the schedule's own or, with a member, of that member's.
func (d *Digest) Part(part DigestPart, member plan.ID) []byte {
	switch part {
	case SummaryPart:
		return d.Summary
	case RosterPart:
		return d.Roster
	case CommitmentPart:
		return d.Members[member].Commitment
	}
	return d.Members[member].Agenda
}

// StoredPart is a part of a digest, with the position for which it holds.
type StoredPart struct {
	Position
	Data, Money []byte
}

const sameVersions = `d.versions = (SELECT COUNT(*) FROM versions v WHERE v.schedule_id = d.schedule_id)`

// Digests gives, by schedule, one part of the digests of a user's schedules. The caller must check each one's position.
func (s *Store) Digests(ctx context.Context, user string, format int, part DigestPart) (map[string]StoredPart, error) {
	rows, err := s.reader.QueryxContext(ctx, `SELECT d.schedule_id, d.rank, d.entry_id, d.money, d.`+string(part)+`
		FROM access a JOIN digests d ON d.schedule_id = a.schedule_id WHERE a.user_id = $1 AND d.format = $2 AND `+sameVersions, user, format)
	if err != nil {
		return nil, s.blameFormat(ctx, err)
	}
	defer rows.Close()
	parts := map[string]StoredPart{}
	for rows.Next() {
		var schedule string
		var found StoredPart
		if err := rows.Scan(&schedule, &found.Rank, &found.Entry, &found.Money, &found.Data); err != nil {
			return nil, err
		}
		parts[schedule] = found
	}
	return parts, explain(ctx, rows.Err())
}

// MemberOf names a member of a schedule.
type MemberOf struct {
	Schedule string
	Member   plan.ID
}

// membersPerQuery keeps a statement short enough to parse quickly.
const membersPerQuery = 400

// MemberDigests gives one part of some members' digests. The caller must check each one's position.
func (s *Store) MemberDigests(ctx context.Context, members []MemberOf, format int, part DigestPart) (map[MemberOf]StoredPart, error) {
	parts := make(map[MemberOf]StoredPart, len(members))
	for some := range slices.Chunk(members, membersPerQuery) {
		if err := s.readMemberDigests(ctx, some, format, part, parts); err != nil {
			return nil, s.blameFormat(ctx, err)
		}
	}
	return parts, nil
}

func (s *Store) readMemberDigests(ctx context.Context, members []MemberOf, format int, part DigestPart, into map[MemberOf]StoredPart) error {
	args := []any{format}
	pairs := make([]string, len(members))
	for i, member := range members {
		if i == 0 || member.Schedule != members[i-1].Schedule {
			args = append(args, member.Schedule)
		}
		pairs[i] = `($` + strconv.Itoa(len(args)) + `, ` + strconv.Itoa(int(member.Member)) + `)`
	}
	// A cross join keeps SQLite to this order of tables.
	rows, err := s.reader.QueryxContext(ctx, `WITH wanted (schedule_id, member) AS (VALUES `+strings.Join(pairs, ", ")+`)
		SELECT m.schedule_id, m.member, d.rank, d.entry_id, m.`+string(part)+` FROM wanted w CROSS JOIN member_digests m CROSS JOIN digests d
		WHERE m.schedule_id = w.schedule_id AND m.member = w.member AND d.schedule_id = w.schedule_id AND d.format = $1`, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var member MemberOf
		var found StoredPart
		if err := rows.Scan(&member.Schedule, &member.Member, &found.Rank, &found.Entry, &found.Data); err != nil {
			return err
		}
		into[member] = found
	}
	return explain(ctx, rows.Err())
}

// NeedsDigest reports whether a schedule is still at a position, has no digest for it, and is not alone in the database.
func (s *Store) NeedsDigest(ctx context.Context, schedule string, at Position, format int) (bool, error) {
	var count int
	err := s.get(ctx, &count, `SELECT COUNT(*) FROM schedules s WHERE s.id = $1 AND s.rank = $2 AND s.last_entry = $3 AND s.deleted_at = 0
		AND EXISTS (SELECT 1 FROM schedules other WHERE other.id <> $1 AND other.deleted_at = 0)
		AND NOT EXISTS (SELECT 1 FROM digests d WHERE d.schedule_id = $1 AND d.rank = $2 AND d.entry_id = $3 AND d.format = $4 AND `+sameVersions+`)`,
		schedule, at.Rank, at.Entry, format)
	return count > 0, err
}

// PutDigest replaces a schedule's digest with one that was made at a position, with so many versions.
// It returns ErrStale if the schedule has moved on.
func (t Tx) PutDigest(schedule string, at Position, versions, format int, digest *Digest) error {
	if err := t.Confirm(schedule, at); err != nil {
		return err
	}
	err := t.exec(`INSERT INTO digests (schedule_id, rank, entry_id, versions, format, money, roster, summary) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (schedule_id) DO UPDATE SET rank = excluded.rank, entry_id = excluded.entry_id, versions = excluded.versions,
		format = excluded.format, money = excluded.money, roster = excluded.roster, summary = excluded.summary`,
		schedule, at.Rank, at.Entry, versions, format, digest.Money, digest.Roster, digest.Summary)
	if err != nil {
		return err
	}
	kept := []string{"0"}
	for member, parts := range digest.Members {
		kept = append(kept, strconv.Itoa(int(member)))
		// Most writes concern few members, and a row that stays as it is costs the disk nothing.
		err := t.exec(`INSERT INTO member_digests (schedule_id, member, commitment, agenda) VALUES ($1, $2, $3, $4)
			ON CONFLICT (schedule_id, member) DO UPDATE SET commitment = excluded.commitment, agenda = excluded.agenda
			WHERE member_digests.commitment <> excluded.commitment OR member_digests.agenda <> excluded.agenda`,
			schedule, member, parts.Commitment, parts.Agenda)
		if err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM member_digests WHERE schedule_id = $1 AND member NOT IN (`+strings.Join(kept, ", ")+`)`, schedule)
}
