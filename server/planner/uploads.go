package planner

import (
	"context"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Limits on one user's files that are on their way.
const (
	uploadLife     = 10 * time.Minute
	keptLife       = 30 * time.Minute // of a whole file, from its last preview
	maxChunks      = 2_000
	maxUploadBytes = 200 << 20
)

// Chunk is a part of a file.
type Chunk struct {
	Upload       string // the caller's name for the file
	Offset, Size int    // in bytes; Size is the whole file's
	Data         []byte
}

func (c Caller) upload(name string) store.Upload {
	return store.Upload{User: c.User, Name: c.requestKey(Request{ID: plan.Shorten(name, maxRequestID)})}
}

// Upload keeps a chunk, and gives how many bytes have arrived. A chunk sent twice counts once.
func (p *Planner) Upload(ctx context.Context, caller Caller, chunk Chunk) (received int, err error) {
	upload := caller.upload(chunk.Upload)
	err = p.store.Write(ctx, func(tx store.Tx) error {
		usage, err := tx.HoldUpload(upload, p.instant())
		switch {
		case err != nil:
			return err
		case chunk.Offset < 0 || chunk.Offset > usage.Received || max(chunk.Offset+len(chunk.Data), usage.Received) > chunk.Size:
			return plan.Refuse(plan.Conflict, chunkOutOfPlace.With(usage.Received, chunk.Size))
		}
		fresh := chunk.Data[min(usage.Received-chunk.Offset, len(chunk.Data)):]
		received = usage.Received + len(fresh)
		if len(fresh) == 0 {
			return nil
		}
		if usage.Bytes+len(fresh) > maxUploadBytes || usage.Chunks >= maxChunks {
			return plan.Refuse(plan.TooLarge, tooManyUploads.With())
		}
		return tx.AddChunk(upload, usage.Received, fresh, store.InstantOf(p.now().Add(uploadLife)))
	})
	return received, err
}

// KeepUpload gives the size of a file that has arrived, and keeps it while its user reads a preview of it.
func (p *Planner) KeepUpload(ctx context.Context, caller Caller, name string) (size int, err error) {
	upload := caller.upload(name)
	err = p.store.Write(ctx, func(tx store.Tx) error {
		usage, err := tx.HoldUpload(upload, p.instant())
		size = usage.Received
		if err != nil || size == 0 {
			return err
		}
		return tx.AddChunk(upload, size, []byte{}, store.InstantOf(p.now().Add(keptLife)))
	})
	if err == nil && size == 0 {
		return 0, plan.Refuse(plan.NotFound, uploadGone.With())
	}
	return size, err
}

// Uploaded gives the file that a chunk has completed.
func (p *Planner) Uploaded(ctx context.Context, caller Caller, last Chunk) ([]byte, error) {
	file, err := p.store.Uploaded(ctx, caller.upload(last.Upload))
	if err == nil && len(file) != last.Size { // a repeat of this chunk has just used the file up
		return nil, plan.Refuse(plan.Conflict, chunkOutOfPlace.With(len(file), last.Size))
	}
	return file, err
}

// DropUpload forgets a file.
func (p *Planner) DropUpload(ctx context.Context, caller Caller, name string) error {
	return p.store.Write(ctx, func(tx store.Tx) error { return tx.RemoveUpload(caller.upload(name)) })
}
