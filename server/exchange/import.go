package exchange

import (
	"context"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// Stage is a part of an import.
type Stage int

// The stages, in order.
const (
	Reading Stage = iota
	Storing
	StageCount
)

// Source is a file, and how to read it.
type Source struct {
	File     files.File
	Options  files.Options
	Announce func(Stage, plan.Message) // hears when a stage that will take long begins; may be nil
}

func (s Source) announce(stage Stage, message plan.Message, long bool) {
	if long && s.Announce != nil {
		s.Announce(stage, message)
	}
}

// largeFileBytes is the size from which a file's garbage matters more than the time that collecting it takes.
const largeFileBytes = 8 << 20

// SpareMemory keeps garbage small while a large file is imported, until stop is called.
func (s Source) SpareMemory() (stop func()) {
	if len(s.File.Data) < largeFileBytes {
		return func() {}
	}
	return heavy.CollectSooner()
}

// Read turns a file into a schedule, and stores nothing.
func Read(source Source) (*intake.Imported, error) {
	source.announce(Reading, files.Reading(source.File), source.File.Long())
	return files.Read(source.File, source.Options)
}

// ImportRequest brings a file in: as a new schedule, or as a proposal to merge it into one.
type ImportRequest struct {
	Source

	Into   *planner.State // nil for a new schedule
	Member string         // with Into: whose absences a calendar file lists
	Update bool           // with Into: the file is the new truth, so what it lacks is removed

	// Settlement, with Into, says which conflicts take the file's side. To settle some, make the same request again with it.
	Settlement files.Settlement

	Write  planner.Request // of a new schedule
	Reopen bool            // a request ID that was used before gives that schedule as it is now
}

// Remarks tell how a file was read.
type Remarks struct {
	Reading   []plan.Message   // what it was taken for, and how what it left open was settled
	Warnings  []plan.Message   // what was dropped or approximated
	Conflicts []files.Conflict // all of them, settled or not
	Missing   []plan.Message   // the items that a merge's file does not have, and that stay
}

// Imported is what an import gave.
type Imported struct {
	Remarks
	State    *planner.State    // the new schedule, or the one to merge into
	Proposal *planner.Proposal // nil for a new schedule, and for a merge that changes nothing
}

// Import reads a file and stores it. A merge writes nothing until its proposal is accepted.
func (s *Service) Import(ctx context.Context, caller planner.Caller, request ImportRequest) (*Imported, error) {
	if request.Into == nil && request.Member != "" {
		return nil, plan.InField("member", plan.Refuse(plan.Invalid, memberNeedsSchedule.With()))
	}
	if request.Into == nil && (request.Update || len(request.Settlement.Take)+len(request.Settlement.Keep) > 0) {
		return nil, plan.InField("schedule", plan.Refuse(plan.Invalid, updateNeedsSchedule.With()))
	}
	ctx, leave, err := s.begin(ctx, caller, &request)
	if err != nil {
		return nil, err
	}
	defer leave()
	if request.Into != nil {
		merged, err := s.amend(ctx, caller, request)
		if err != nil {
			return nil, err
		}
		return s.propose(ctx, caller, request, merged)
	}
	content, err := Read(request.Source)
	if err != nil {
		return nil, err
	}
	return s.Create(ctx, caller, request, content)
}

// begin completes a request's options, and takes its place in the queue until leave is called.
func (s *Service) begin(ctx context.Context, caller planner.Caller, request *ImportRequest) (inQueue context.Context, leave func(), err error) {
	request.Options.Today = s.planner.Today()
	request.Options.Context = ctx
	inQueue, leaveQueue, err := s.enterQueue(ctx, caller, importJob(*request))
	if err != nil {
		return nil, nil, err
	}
	stopSparing := request.SpareMemory()
	return inQueue, func() {
		stopSparing()
		leaveQueue()
	}, nil
}

// enterQueue waits for the turn of a job that may write. The queue rests after one that kept edits waiting.
func (s *Service) enterQueue(ctx context.Context, caller planner.Caller, job heavy.Job) (inQueue context.Context, leave func(), err error) {
	inQueue, leaveQueue, err := s.planner.Queue.Enter(ctx, caller.Party(), job)
	if err != nil {
		return nil, nil, err
	}
	waitedBefore := s.planner.WritersWaited()
	return inQueue, func() {
		heavy.RestAfter(inQueue, s.planner.WritersWaited()-waitedBefore)
		leaveQueue()
	}, nil
}

// Create stores what Read gave, as a new schedule. It takes no place in the queue, so a server calls Import instead.
func (s *Service) Create(ctx context.Context, caller planner.Caller, request ImportRequest, content *intake.Imported) (*Imported, error) {
	message, long := files.Storing(content)
	request.announce(Storing, message, long)
	creation := creationOf(content)
	creation.Request = request.Write
	creation.Report = reportOn(request, remarksOnNew(content))
	outcome, err := s.store(ctx, caller, creation, request.Reopen)
	if err != nil {
		return nil, err
	}
	imported := &Imported{Remarks: remarksOnNew(content), State: outcome.After}
	imported.Warnings = slices.Concat(imported.Warnings, outcome.Fitted)
	return imported, nil
}

func remarksOnNew(content *intake.Imported) Remarks {
	return Remarks{Reading: content.Reading, Warnings: content.Warnings}
}

func (s *Service) store(ctx context.Context, caller planner.Caller, creation planner.Creation, reopen bool) (*planner.Outcome, error) {
	if !reopen {
		return s.planner.Create(ctx, caller, creation)
	}
	state, err := s.planner.Reopen(ctx, caller, creation)
	return &planner.Outcome{After: state}, err
}

func creationOf(content *intake.Imported) planner.Creation {
	creation := planner.Creation{Current: content.Current.Schedule, Private: content.Private}
	for _, v := range content.Baselines {
		creation.Baselines = append(creation.Baselines, planner.Baseline{
			Name: v.Name, Schedule: v.Schedule, Rank: v.Rank, At: max(store.InstantOf(v.At), 0),
		})
	}
	for _, e := range content.Journal {
		creation.Journal = append(creation.Journal, store.Entry{
			At: store.InstantOf(e.At), Author: e.Author, Via: e.Via, Kind: store.EntryKind(e.Kind), Reverts: e.Reverts, Reason: e.Reason,
			Report: encodeReport(e.Import), Changes: e.Changes,
		})
	}
	return creation
}

// amend gives a schedule as it would be with the file worked in.
func (s *Service) amend(ctx context.Context, caller planner.Caller, request ImportRequest) (*merge.Result, error) {
	state := request.Into
	request.announce(Reading, files.Reading(request.File), request.File.Long())
	return files.Amend(request.File, request.Options, files.Target{
		Analysis: state.Analysis, Origin: originOf(state), Env: s.planner.Env(), Member: request.Member,
		Update: request.Update, Settlement: request.Settlement, MayUnlock: !caller.Link,
		Imports: func(exported int) ([]merge.Import, error) { return s.importsOf(ctx, state, exported) },
		At: func(exported intake.Origin) (*layout.Analysis, error) {
			old, err := s.planner.Exported(ctx, state, exported.Rank, exported.Seal)
			if err != nil {
				return nil, err
			}
			return old.Analysis, nil
		},
	})
}

func remarksOnMerge(state *planner.State, merged *merge.Result) Remarks {
	remarks := Remarks{Reading: merged.Reading, Warnings: merged.Warnings, Conflicts: merged.Conflicts}
	for _, ref := range merged.Missing {
		remarks.Missing = append(remarks.Missing, state.Mention(ref))
	}
	return remarks
}

func (s *Service) propose(ctx context.Context, caller planner.Caller, request ImportRequest, merged *merge.Result) (imported *Imported, err error) {
	state := request.Into
	imported = &Imported{Remarks: remarksOnMerge(state, merged), State: state}
	after := merged.After
	if request.Update { // what such a file leaves out must not be taken from people in every schedule
		var notes []plan.Message
		after, notes, err = s.planner.WithTodaysPeople(ctx, state, after)
		if err != nil {
			return nil, err
		}
		imported.Warnings = append(imported.Warnings, notes...)
	}
	if len(plan.Diff(state.Schedule, after.Schedule)) == 0 {
		return imported, nil
	}
	imported.Proposal, err = s.planner.ProposeFrom(ctx, caller, state, after, sourceName(merged.Exported), reportOn(request, imported.Remarks))
	if err != nil {
		return nil, err
	}
	return imported, nil
}

// sourceName is how the journal tells a sheet that was exported at a rank, or any other file for rank 0.
func sourceName(exported int) string {
	if exported == 0 {
		return "file"
	}
	return "export " + strconv.Itoa(exported)
}

// importsRecalled is how many earlier imports of one export a merge takes into account.
const importsRecalled = 5

func (s *Service) importsOf(ctx context.Context, state *planner.State, exported int) ([]merge.Import, error) {
	outcomes, err := s.planner.ImportedFrom(ctx, state, sourceName(exported), importsRecalled)
	imports := make([]merge.Import, len(outcomes))
	for i, outcome := range outcomes {
		imports[i] = merge.Import{Before: outcome.Before.Analysis, After: outcome.After.Analysis}
	}
	return imports, err
}

func originOf(state *planner.State) intake.Origin {
	return intake.Origin{Schedule: state.ID, Rank: state.Rank}
}
