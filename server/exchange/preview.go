package exchange

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
)

// PreviewRequest reads a file that was kept. Its File has only a name.
type PreviewRequest struct {
	ImportRequest
	Upload string

	// Confirm goes on to the proposal, or stores the new schedule if it is still the one whose Digest was Shown.
	Confirm bool
	Shown   string
}

// Preview is how a file was read, for someone to correct before anything is stored.
type Preview struct {
	Remarks
	Facts   intake.Facts
	Problem *plan.Refusal // why the file cannot be read that way; only Facts comes with it

	After *layout.Analysis // the new schedule, or the one that the file is worked into

	// Of a new schedule.
	Digest   string // of all but its name
	Restores bool   // it is a backup, with its history
	Differs  bool   // it was confirmed, but is not what was shown

	// Into a schedule.
	Changes bool
	Audit   []*advise.Finding

	Imported *Imported // once it is confirmed
}

// Preview reads a kept file. The file stays until a new schedule is stored from it, it is discarded, or it expires.
func (s *Service) Preview(ctx context.Context, caller planner.Caller, request PreviewRequest) (*Preview, error) {
	if !mayImport(caller, request.Into) {
		return nil, plan.Refuse(plan.Forbidden, uploadNeedsEditor.With())
	}
	size, err := s.planner.KeepUpload(ctx, caller, request.Upload)
	if err != nil {
		return nil, err
	}
	data, release, err := s.uploaded(ctx, caller, planner.Chunk{Upload: request.Upload, Size: size})
	if err != nil {
		return nil, err
	}
	defer release()
	request.File.Data = data
	ctx, leave, err := s.begin(ctx, caller, &request.ImportRequest)
	if err != nil {
		return nil, err
	}
	defer leave()
	if request.Into == nil {
		return s.previewNew(ctx, caller, request)
	}
	return s.previewMerge(ctx, caller, request)
}

// refused gives the preview of a file that could not be read, unless the fault is not the file's.
func refused(err error) (*Preview, error) {
	refusal, isRefusal := errors.AsType[*plan.Refusal](err)
	if !isRefusal || refusal.Code == plan.Unavailable {
		return nil, err
	}
	return &Preview{Facts: intake.FactsIn(err), Problem: refusal}, nil
}

func (s *Service) previewNew(ctx context.Context, caller planner.Caller, request PreviewRequest) (*Preview, error) {
	content, err := Read(request.Source)
	if err != nil {
		return refused(err)
	}
	request.File.Data = nil // storing needs the room
	preview := &Preview{Remarks: remarksOnNew(content), Facts: content.Facts, After: content.Current, Digest: digestOf(content.Current.Schedule)}
	preview.Restores = len(content.Journal) > 0
	preview.Differs = request.Confirm && request.Shown != preview.Digest
	if !request.Confirm || preview.Differs {
		return preview, nil
	}
	request.Write.ID = "upload-" + request.Upload // two windows that accept one file at once make one schedule
	preview.Imported, err = s.Create(ctx, caller, request.ImportRequest, content)
	if err != nil {
		return nil, err
	}
	_ = s.Discard(ctx, caller, request.Upload) // the import stands, and the file expires anyway
	return preview, nil
}

// digestOf leaves out the name, which is typed beside the button that accepts it.
func digestOf(schedule *plan.Schedule) string {
	settings := *schedule.Settings
	settings.Name = ""
	nameless := schedule.Edit()
	nameless.Put(&settings)
	hash := sha256.New()
	nameless.EncodeInParts(func(part []byte) { hash.Write(part) })
	return hex.EncodeToString(hash.Sum(nil)[:12])
}

func (s *Service) previewMerge(ctx context.Context, caller planner.Caller, request PreviewRequest) (*Preview, error) {
	merged, err := s.amend(ctx, caller, request.ImportRequest)
	if err != nil {
		return refused(err)
	}
	difference := layout.Compare(request.Into.Analysis, merged.After)
	preview := &Preview{
		Remarks: remarksOnMerge(request.Into, merged), Facts: merged.Facts, After: merged.After,
		Changes: len(difference.Changes) > 0, Audit: advise.Audit(difference),
	}
	if request.Confirm {
		preview.Imported, err = s.propose(ctx, caller, request.ImportRequest, merged)
	}
	return preview, err
}
