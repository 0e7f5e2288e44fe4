package exchange

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Upload keeps a chunk of a file, and gives how many bytes have arrived. The last chunk becomes the request's
// content and runs the import; until then, imported is nil.
func (s *Service) Upload(ctx context.Context, caller planner.Caller, chunk planner.Chunk, request ImportRequest) (received int, imported *Imported, err error) {
	if chunk.Size > intake.MaxBytes {
		return 0, nil, intake.TooBig()
	}
	if !mayImport(caller, request.Into) {
		return 0, nil, plan.Refuse(plan.Forbidden, uploadNeedsEditor.With())
	}
	received, err = s.planner.Upload(ctx, caller, chunk)
	if err != nil || received < chunk.Size {
		return received, nil, err
	}
	release, err := s.planner.Queue.HoldFile(ctx, caller.Party(), fileCopies*int64(chunk.Size))
	if err != nil {
		return received, nil, err
	}
	defer release()
	request.File.Data, err = s.planner.Uploaded(ctx, caller, chunk)
	if err != nil {
		return received, nil, err
	}
	imported, err = s.Import(ctx, caller, request)
	if err != nil {
		// The file stays, so that it need not be sent again with the option that settles the refusal.
		return received, nil, err
	}
	if len(imported.Conflicts)+len(imported.Missing) == 0 { // otherwise it may be asked for again, to settle them
		_ = s.planner.DropUpload(ctx, caller, chunk.Upload) // the import stands, and the file expires anyway
	}
	return received, imported, nil
}

// mayImport keeps those who could not write the result from filling the store with chunks.
func mayImport(caller planner.Caller, into *planner.State) bool {
	if into != nil {
		return into.Role >= planner.Editor
	}
	return caller.Schedule == "" && caller.Limit >= planner.Editor
}
