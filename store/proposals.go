package store

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Proposal is a patch that was resolved at a position and not written.
type Proposal struct {
	ID string
	Position
	User      string        `db:"user_id"`
	ExpiresAt Instant       `db:"expires_at"`
	Source    string        // as in Entry
	Restored  string        // as in Entry
	Report    string        // as in Entry
	People    string        // the serials of those whom it rests on, as JSON; empty for none
	Changes   []plan.Change `db:"-"`
}

// AddProposal stores a proposal, and drops those that have expired by now.
func (s *Store) AddProposal(ctx context.Context, schedule string, proposal Proposal, now Instant) error {
	stored, err := encodeChanges(proposal.Changes, true)
	if err != nil {
		return err
	}
	return s.Write(ctx, func(t Tx) error {
		if err := t.exec(`DELETE FROM proposals WHERE expires_at <= $1`, now); err != nil {
			return err
		}
		return t.exec(`INSERT INTO proposals (id, schedule_id, rank, entry_id, user_id, expires_at, source, restored, report, people, moves, items)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
			proposal.ID, schedule, proposal.Rank, proposal.Entry, proposal.User, proposal.ExpiresAt,
			proposal.Source, proposal.Restored, proposal.Report, proposal.People, stored.Moves, stored.Items)
	})
}

// Proposal gives one of a schedule's proposals that has not expired by now.
func (s *Store) Proposal(ctx context.Context, schedule, id string, now Instant) (Proposal, error) {
	var row struct {
		Proposal
		storedChanges
	}
	err := s.get(ctx, &row, `SELECT id, rank, entry_id AS entry, user_id, expires_at, source, restored, report, people, moves, items FROM proposals
		WHERE schedule_id = $1 AND id = $2 AND expires_at > $3`, schedule, id, now)
	if err == nil {
		row.Changes, err = row.decode()
	}
	return row.Proposal, err
}
