package exchange

import (
	"context"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Aligned gives one opened schedule under the IDs of another, so that the two can be compared as two versions are.
func (s *Service) Aligned(ctx context.Context, caller planner.Caller, ours, other *planner.State) (*layout.Analysis, error) {
	job := heavy.Job{Memory: ours.Memory() + mergeCopies*other.Memory(), Steps: ours.Items() + other.Items()}
	_, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), job)
	if err != nil {
		return nil, err
	}
	defer leave()
	return files.Aligned(ours.Analysis, other.Analysis), nil
}
