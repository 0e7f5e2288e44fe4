package exchange

import (
	"context"
	"errors"
	"runtime/debug"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Keep keeps a chunk of a file that is meant for a schedule, or for a new one if into is nil. It gives how many bytes have arrived.
func (s *Service) Keep(ctx context.Context, caller planner.Caller, into *planner.State, chunk planner.Chunk) (received int, err error) {
	if chunk.Size > intake.MaxBytes {
		return 0, intake.TooBig()
	}
	if !mayImport(caller, into) {
		return 0, plan.Refuse(plan.Forbidden, uploadNeedsEditor.With())
	}
	return s.planner.Upload(ctx, caller, chunk)
}

// chunkBytes keeps each write of a file short, since others wait for it.
const chunkBytes = 1 << 20

// KeepWhole keeps a file for a new schedule, or none of it.
func (s *Service) KeepWhole(ctx context.Context, caller planner.Caller, upload string, data []byte) error {
	if len(data) > intake.MaxBytes {
		return intake.TooBig()
	}
	err := s.keepInChunks(ctx, caller, upload, data)
	if err != nil {
		_ = s.Discard(context.WithoutCancel(ctx), caller, upload) // failing that, it expires
	}
	// The file itself fits, so the user's other files are in its way, and those pass.
	if refusal, isRefusal := errors.AsType[*plan.Refusal](err); isRefusal && refusal.Code == plan.TooLarge {
		return plan.Refuse(plan.Unavailable, refusal.Message)
	}
	return err
}

func (s *Service) keepInChunks(ctx context.Context, caller planner.Caller, upload string, data []byte) error {
	ctx, leave, err := s.enterQueue(ctx, caller, copyJob(len(data)))
	if err != nil {
		return err
	}
	defer leave()
	for offset := 0; offset < len(data); offset += chunkBytes {
		chunk := planner.Chunk{Upload: upload, Offset: offset, Size: len(data), Data: data[offset:min(offset+chunkBytes, len(data))]}
		if _, err := s.Keep(ctx, caller, nil, chunk); err != nil {
			return err
		}
	}
	return nil
}

// Discard forgets a kept file.
func (s *Service) Discard(ctx context.Context, caller planner.Caller, upload string) error {
	return s.planner.DropUpload(ctx, caller, upload)
}

// uploaded loads the file that a chunk has completed. It counts against the heavy queue's memory until release is called.
func (s *Service) uploaded(ctx context.Context, caller planner.Caller, last planner.Chunk) (data []byte, release func(), err error) {
	release, err = s.planner.Queue.HoldFile(ctx, caller.Party(), fileCopies*int64(last.Size))
	if err != nil {
		return nil, nil, err
	}
	data, err = s.load(ctx, caller, last)
	if err != nil {
		release()
		return nil, nil, err
	}
	return data, release, nil
}

func (s *Service) load(ctx context.Context, caller planner.Caller, last planner.Chunk) ([]byte, error) {
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), copyJob(last.Size))
	if err != nil {
		return nil, err
	}
	defer leave()
	if last.Size >= largeFileBytes {
		debug.FreeOSMemory() // the garbage of a preview is still there when its file is confirmed
	}
	return s.planner.Uploaded(ctx, caller, last)
}

// Upload is Keep with no preview: the last chunk becomes the request's content and runs the import. Until then, imported is nil.
func (s *Service) Upload(ctx context.Context, caller planner.Caller, chunk planner.Chunk, request ImportRequest) (received int, imported *Imported, err error) {
	received, err = s.Keep(ctx, caller, request.Into, chunk)
	if err != nil || received < chunk.Size {
		return received, nil, err
	}
	data, release, err := s.uploaded(ctx, caller, chunk)
	if err != nil {
		return received, nil, err
	}
	defer release()
	request.File.Data = data
	imported, err = s.Import(ctx, caller, request)
	if err != nil {
		// The file stays, so that it need not be sent again with the option that settles the refusal.
		return received, nil, err
	}
	if len(imported.Conflicts)+len(imported.Missing) == 0 { // otherwise it may be asked for again, to settle them
		_ = s.Discard(ctx, caller, chunk.Upload) // the import stands, and the file expires anyway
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
