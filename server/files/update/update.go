// Package update makes a schedule what a later edition of its file says, under the IDs that it already has.
package update

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/align"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

// Request is a file that is the new truth of a schedule.
type Request struct {
	merge.Request
	Setting intake.Setting
	Fill    bool // the schedule has no task yet, and keeps all else that the file lacks
}

type updater struct {
	Request
	*plan.Draft // the file's schedule under our IDs, to which what it cannot hold is given back
	intake.Report
	ours      *layout.Analysis
	theirs    *layout.Analysis // under its own IDs
	kept      []plan.Message   // what the file has no place for, and the schedule has
	conflicts []merge.Conflict
}

// Apply builds the file's schedule as a new import would, and gives it the IDs of the items that it shares with ours.
// What the file has no place for stays as it was, and is named.
func Apply(request Request) (*merge.Result, error) {
	u := &updater{Request: request, ours: request.Current}
	u.Doc.Name = u.ours.Settings.Name
	u.Doc.MarkGroups()
	u.lendCalendars()
	u.Setting.Today = u.ours.Settings.Start.Day() // the start of a file that has no date
	imported, err := u.Doc.Build(u.Setting)
	if err != nil {
		return nil, err
	}
	u.theirs = imported.Current
	u.Draft = align.Onto(u.ours, u.theirs, !u.fileHoldsLines()).Edit()
	matched := u.countMatches()
	u.keepMirrors()
	u.keepFields()
	u.keepCustomFields()
	u.keepItems()
	u.keepLockedBlocks()
	u.keepWhatIsReferredTo()
	after, err := u.finish()
	if err != nil {
		return nil, err
	}
	u.report(imported, matched)
	warnings := slices.Concat(imported.Warnings, u.Warnings())
	return &merge.Result{After: after, Conflicts: u.conflicts, Reading: append(imported.Reading, u.Reading...), Warnings: warnings}, nil
}

// lendCalendars has the file's dates read on the schedule's calendars if it has none, and else with their namesakes' holidays.
func (u *updater) lendCalendars() {
	doc := u.Doc
	if len(doc.Calendars) > 0 {
		for i, theirs := range doc.Calendars {
			withHolidays := *theirs
			withHolidays.Country = cmp.Or(merge.Namesake(u.ours.Schedule, theirs), u.ours.Calendar(0)).Country
			doc.Calendars[i] = &withHolidays
		}
		return
	}
	doc.Calendars = []*plan.Calendar{u.ours.Calendar(0)}
	places := map[plan.ID]plan.ID{}
	for _, calendar := range u.ours.Calendars {
		if calendar != nil && calendar != u.ours.Calendar(0) {
			doc.Calendars = append(doc.Calendars, calendar)
			places[calendar.ID] = plan.ID(len(doc.Calendars))
		}
	}
	if len(places) == 0 {
		return
	}
	for position, ref := range align.Tasks(u.ours, doc) {
		if ref.Kind == plan.KindBlock {
			doc.Tasks[position-1].Calendar = places[u.ours.Blocks[ref.ID].Calendar]
		}
	}
}

// finish checks the state, once its holidays cover it.
func (u *updater) finish() (*layout.Analysis, error) {
	if extent := u.theirs.Extent(); extent.End != 0 && u.Env.Holidays != nil {
		if err := u.Env.Holidays.Cover(u.Draft, extent.Start.Day().Year(), extent.End.Day().Year()); err != nil {
			return nil, err
		}
	}
	if err := u.Check(); err != nil {
		return nil, err
	}
	after := layout.Analyze(u.Done())
	_, err := after.CheckLinks()
	return after, err
}

// countMatches counts our blocks that the file has, before any is given back.
func (u *updater) countMatches() (matched int) {
	for _, block := range u.ours.Blocks {
		if block != nil && u.Block(block.ID) != nil {
			matched++
		}
	}
	return matched
}

func (u *updater) report(imported *intake.Imported, matched int) {
	if !u.Fill {
		u.Say(takenAsTruth.With(matched))
	}
	if len(u.kept) > 0 {
		u.Say(keptAsItWas.With(u.kept))
	}
	if len(imported.Baselines) > 0 {
		u.Warn(baselinesLeft.With())
	}
	if len(imported.Private) > 0 {
		u.Warn(privateLeft.With())
	}
}
