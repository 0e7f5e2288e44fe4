package store

import (
	"context"
	"encoding/json"
)

// Request is the trace of a write that carried a request ID.
type Request struct {
	Fingerprint string // of its arguments
	Receipt     string // JSON that holds what is needed to answer it again, a Written included
}

// Written is where a request wrote: a schedule's ID, and its ranks before and after.
type Written struct {
	Schedule      string
	Before, After int
}

const insertRequest = `INSERT INTO requests (user_id, id, fingerprint, receipt) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`

// AddRequest records a user's request, or returns ErrRepeated. A write calls it before anything else.
func (t Tx) AddRequest(user, id string, request Request) error {
	return t.execOr(ErrRepeated, insertRequest, user, id, request.Fingerprint, request.Receipt)
}

// Request gives a user's earlier request.
func (s *Store) Request(ctx context.Context, user, id string) (Request, error) {
	var request Request
	err := s.get(ctx, &request, `SELECT fingerprint, receipt FROM requests WHERE user_id = $1 AND id = $2`, user, id)
	return request, err
}

// forgetRequests removes the requests that left a schedule beyond a rank.
func (t Tx) forgetRequests(schedule string, beyond int) error {
	var requests []struct{ Owner, ID, Receipt string }
	err := t.tx.SelectContext(t.ctx, &requests, `SELECT user_id AS owner, id, receipt FROM requests WHERE receipt LIKE $1`, "%"+schedule+"%")
	if err != nil {
		return err
	}
	for _, request := range requests {
		var written Written
		if err := json.Unmarshal([]byte(request.Receipt), &written); err != nil {
			return err
		}
		if written.Schedule != schedule || written.After <= beyond {
			continue
		}
		if err := t.exec(`DELETE FROM requests WHERE user_id = $1 AND id = $2`, request.Owner, request.ID); err != nil {
			return err
		}
	}
	return nil
}
