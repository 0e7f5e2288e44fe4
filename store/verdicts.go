package store

import "context"

// The verdicts on a proposal. One that is accepted is the entry after its own rank.
const (
	Undecided = ""
	Accepted  = "accepted"
	Rejected  = "rejected"
	Replaced  = "replaced"
)

// Verdict is what became of a proposal.
type Verdict struct {
	Verdict    string
	ReplacedBy string `db:"replaced_by"`
}

// Verdict gives what became of one of a schedule's proposals.
func (s *Store) Verdict(ctx context.Context, schedule, proposal string) (Verdict, error) {
	var verdict Verdict
	err := s.get(ctx, &verdict, `SELECT verdict, replaced_by FROM proposals WHERE schedule_id = $1 AND id = $2`, schedule, proposal)
	return verdict, err
}

// Decide changes a proposal's verdict. It gives ErrStale if someone else has changed it first.
func (t Tx) Decide(proposal string, from, to Verdict) error {
	return t.execOr(ErrStale, `UPDATE proposals SET verdict = $1, replaced_by = $2 WHERE id = $3 AND verdict = $4 AND replaced_by = $5`,
		to.Verdict, to.ReplacedBy, proposal, from.Verdict, from.ReplacedBy)
}
