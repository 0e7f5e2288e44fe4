package exchange

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// ExportRequest asks for a schedule as a file.
type ExportRequest struct {
	Format files.Format
	Filter string // keeps only the blocks that match
	Look   Look   // for a picture
	Lang   plan.Lang

	// Private adds e-mail addresses and absence reasons to a backup, if the caller is an owner who holds no link.
	Private bool
	// PlanOnly leaves out the versions, the journal and private data, even from a format that holds them.
	PlanOnly bool
}

func (r ExportRequest) holdsHistory() bool { return r.Format.IsBackup && !r.PlanOnly }

// Outgoing is a file that is made as it is written.
type Outgoing struct {
	Name, MIME string
	// Write waits for a place in the heavy queue, and says what the format could not hold.
	// After an error, what it has written is not a whole file.
	Write func(w io.Writer) (warnings []plan.Message, err error)
}

// ErrTooLong ends the making of a file that has outgrown what its reader takes.
var ErrTooLong = errors.New("exchange: the file is too long")

// Bytes makes the file in memory. It stops with ErrTooLong as soon as that passes a limit.
func (o Outgoing) Bytes(limit int) (content []byte, warnings []plan.Message, err error) {
	out := limitedBuffer{limit: limit}
	warnings, err = o.Write(&out)
	if out.overflowed { // a format's library may have reworded the error
		return nil, nil, ErrTooLong
	}
	return out.content, warnings, err
}

type limitedBuffer struct {
	content    []byte
	limit      int
	overflowed bool
}

func (b *limitedBuffer) Write(data []byte) (int, error) {
	if len(b.content)+len(data) > b.limit {
		b.overflowed = true
		return 0, ErrTooLong
	}
	b.content = append(b.content, data...)
	return len(data), nil
}

// Export is the one way for a schedule out into a file.
func (s *Service) Export(ctx context.Context, caller planner.Caller, state *planner.State, request ExportRequest) Outgoing {
	write := func(w io.Writer) ([]plan.Message, error) {
		versions, err := s.versionsHeld(ctx, state, request)
		if err != nil {
			return nil, err
		}
		ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), exportJob(state, request, len(versions)))
		if err != nil {
			return nil, err
		}
		defer leave()
		subject, err := s.gather(ctx, caller, state, request, versions)
		if err != nil {
			return nil, err
		}
		// A seal opens the whole of that state, so a part gets one only if it was made through a link that gave the rest.
		if request.Filter == "" || !state.HasPast() {
			subject.Origin.Seal, err = s.planner.Seal(ctx, state)
			if err != nil {
				return nil, err
			}
		}
		return request.Format.Write(ctx, heavy.Yielding(ctx, w), subject)
	}
	return Outgoing{Name: request.Format.FileName(state.Settings.Name), MIME: request.Format.MIME, Write: write}
}

// CheckExport gives an export's refusal or warnings, and no file.
func (s *Service) CheckExport(ctx context.Context, caller planner.Caller, state *planner.State, request ExportRequest) ([]plan.Message, error) {
	versions, err := s.versionsHeld(ctx, state, request)
	if err != nil {
		return nil, err
	}
	if !request.Format.ChecksByWriting(state.Schedule) {
		versions = nil
	}
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), checkJob(state, len(versions)))
	if err != nil {
		return nil, err
	}
	defer leave()
	subject, err := s.subjectOf(ctx, state, request, versions)
	if err != nil {
		return nil, err
	}
	return request.Format.Check(ctx, subject)
}

func (s *Service) subjectOf(ctx context.Context, state *planner.State, request ExportRequest, versions []store.Version) (files.Subject, error) {
	subject := files.Subject{Analysis: state.Analysis, Origin: originOf(state), Filter: request.Filter, Lang: request.Lang, Today: s.planner.Today()}
	subject.Outside = s.planner.Outside(ctx, state, nil)
	for _, version := range versions {
		subject.Versions = append(subject.Versions, s.savedVersion(ctx, state, version))
	}
	err := s.applyLook(ctx, state, request, &subject)
	return subject, err
}

// gather loads what a format holds of a schedule.
func (s *Service) gather(ctx context.Context, caller planner.Caller, state *planner.State, request ExportRequest, versions []store.Version) (subject files.Subject, err error) {
	subject, err = s.subjectOf(ctx, state, request, versions)
	if err != nil {
		return subject, err
	}
	if request.holdsHistory() {
		subject.History = s.history(ctx, caller, state)
	}
	if request.holdsHistory() && request.Private && state.Role == planner.Owner && !caller.Link {
		subject.Private, err = s.planner.Private(ctx, state)
	}
	return subject, err
}

// versionsHeld lists the versions that go in a file.
func (s *Service) versionsHeld(ctx context.Context, state *planner.State, request ExportRequest) ([]store.Version, error) {
	if request.PlanOnly || !request.Format.HoldsVersions {
		return nil, nil
	}
	return s.planner.Versions(ctx, state)
}

func (s *Service) savedVersion(ctx context.Context, state *planner.State, version store.Version) intake.SavedVersion {
	load := func() (*plan.Schedule, error) {
		old, err := s.planner.At(ctx, state, version.Rank)
		if err != nil {
			return nil, err
		}
		return old.Schedule, nil
	}
	return intake.SavedVersion{Name: version.Name, Rank: version.Rank, At: time.Unix(int64(version.At), 0), Load: load}
}
