package files

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
	"github.com/palmaplan/palmaplan/server/files/update"
)

// Target is an existing schedule that a file is to be worked into.
type Target struct {
	*layout.Analysis
	Origin intake.Origin // its ID and current rank
	At     func(exported intake.Origin) (*layout.Analysis, error)
	Env    edit.Env
	Member string // whose absences a calendar lists; with none, it lists holidays

	// Imports gives the accepted imports of sheets that were exported at a rank, newest first. It may be nil.
	Imports func(exported int) ([]merge.Import, error)

	Update     bool // the file is the new truth
	Settlement Settlement
	MayUnlock  bool
}

// Conflict is a change of a file that is made only if it is asked for.
type Conflict = merge.Conflict

// Settlement says which conflicts take the file's side.
type Settlement = merge.Settlement

// Amend gives the schedule as it would be with the file worked in. It writes nothing.
func Amend(file File, options Options, target Target) (*merge.Result, error) {
	options.facts = &intake.Facts{}
	result, err := amend(file, options, target)
	if stopped := options.context().Err(); stopped != nil {
		return nil, stopped
	}
	if err == nil {
		err = target.Settlement.Check(result.Conflicts)
	}
	hasOptionsForNew := options.Name != "" || options.Mode != "" || options.Holidays != ""
	if err == nil && hasOptionsForNew {
		result.Warnings = append(result.Warnings, optionsForNewOnly.With())
	}
	if err == nil {
		result.Facts = *options.facts
	}
	return result, options.facts.AttachTo(file.nameInRefusal(err))
}

func amend(file File, options Options, target Target) (*merge.Result, error) {
	if options.Context != nil {
		target.Env.Interrupt = options.Context.Err
	}
	setting, err := options.setting()
	if err != nil {
		return nil, err
	}
	source, err := identify(file, options)
	switch {
	case err != nil:
		return nil, err
	case source.format == formatICS && target.Update:
		return nil, plan.InField("update", intake.Invalid(&calendarIsNoUpdate))
	case source.format == formatICS:
		return source.amendDaysOff(options, target)
	case source.format == formatBackup:
		return nil, intake.Invalid(&backupIntoSchedule)
	case target.Member != "":
		return nil, plan.InField("member", intake.Invalid(&memberNeedsCalendar))
	}
	// A file that replaces the plan, or is its first, is read as a new import would read it.
	empty := plan.Live(target.Blocks)+plan.Live(target.Groups) == 0
	doc, err := source.document(options, setting, !empty)
	if err != nil {
		return nil, err
	}
	request := merge.Request{Doc: doc, Current: target.Analysis, Env: target.Env, Settlement: target.Settlement, MayUnlock: target.MayUnlock}
	exported := doc.Origin.Schedule == target.Origin.Schedule
	unmarked := doc.Origin.Schedule == "" && merge.HasOurIDs(target.Analysis, doc)
	switch {
	case !empty && target.Update && (exported || unmarked):
		// A sheet shows only part of each item. Read against the current state, a cell that was left alone changes nothing.
		request.Base = target.Analysis
		request.Whole = true
		doc.Say(sheetIsWhole.With())
		return merge.Into(request)
	case target.Update || empty && !exported:
		if doc.Columns != nil && !empty {
			request.Doc, err = source.document(options, setting, false)
		}
		if err != nil {
			return nil, err
		}
		setting.Country = ""
		return update.Apply(update.Request{Request: request, Setting: setting, Fill: !target.Update})
	case exported:
		return target.mergeThreeWays(request)
	case unmarked:
		request.Likely = target.likelyOrigin(doc)
	case doc.Origin.Schedule != "":
		doc.Warn(exportedElsewhere.With(plan.Quoted(doc.Origin.Schedule)))
	}
	return merge.Into(request)
}

func (s source) amendDaysOff(options Options, target Target) (*merge.Result, error) {
	calendar, err := ical.Read(options.context(), s.data, options.Today)
	if err != nil {
		return nil, err
	}
	result := &merge.Result{After: target.Analysis, Reading: []plan.Message{s.describe(options)}, Warnings: calendar.Warnings()}
	if target.Member == "" {
		result.Reading = append(result.Reading, eventsAsHolidays.With(calendar.Events))
	} else {
		result.Reading = append(result.Reading, eventsAsAbsences.With(calendar.Events, plan.Quoted(target.Member)))
	}
	if len(calendar.Days) > 0 {
		result.After, err = merge.DaysOff(target.Analysis, calendar.Days, target.Member, target.Env)
	}
	return result, err
}

// mergeThreeWays merges a sheet against the state that it was exported from.
func (t Target) mergeThreeWays(request merge.Request) (result *merge.Result, err error) {
	origin := request.Doc.Origin
	if origin.Rank < 1 || origin.Rank > t.Origin.Rank {
		return nil, intake.Invalid(&originUnreadable, origin.Rank)
	}
	request.Doc.Say(mergedThreeWays.With(origin.Rank))
	request.Base, err = t.At(origin)
	if err == nil && t.Imports != nil {
		request.Earlier, err = t.Imports(origin.Rank)
	}
	if err == nil {
		result, err = merge.Into(request)
	}
	if err != nil {
		return nil, err
	}
	result.Exported = origin.Rank
	return result, nil
}

// ranksSearched is how far back the export of a sheet that has lost its mark is looked for.
const ranksSearched = 50

// likelyOrigin gives the recent state that a sheet with our IDs is most like, or nil if that is the current one.
func (t Target) likelyOrigin(doc *intake.Document) (likely *layout.Analysis) {
	best := 0
	likelyRank := 0
	for rank := t.Origin.Rank - 1; rank >= max(t.Origin.Rank-ranksSearched, 1); rank-- {
		state, err := t.At(intake.Origin{Schedule: t.Origin.Schedule, Rank: rank})
		if err != nil { // such as for a link, which opens no earlier state
			doc.Warn(originUnknown.With())
			break
		}
		if likeness := merge.Likeness(doc, state, t.Analysis); likeness > best {
			best = likeness
			likely = state
			likelyRank = rank
		}
	}
	if likely != nil {
		doc.Say(originGuessed.With(likelyRank))
	}
	return likely
}
