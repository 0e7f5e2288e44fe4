package files

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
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
	options.facts.DaysOff = source.format == formatICS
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
	setting.Country = "" // the schedule has its own holidays
	read := func(partial bool) (*intake.Document, error) { return source.document(options, setting, partial) }
	if empty := plan.Live(target.Blocks)+plan.Live(target.Groups) == 0; empty || target.Update {
		return target.replace(read, setting, empty)
	}
	doc, err := read(true)
	if err != nil {
		return nil, err
	}
	return target.merge(doc)
}

func (t Target) request(doc *intake.Document) merge.Request {
	if doc.Primavera && layout.FieldNamed(t.Settings, fields.StatedHours) != nil {
		doc.StatedHoursField() // so that the last file's values go, even if this one has none
	}
	return merge.Request{Doc: doc, Current: t.Analysis, Env: t.Env, Settlement: t.Settlement, MayUnlock: t.MayUnlock}
}

// replace reads a file that is the new truth, or the schedule's first, as a new import would.
// Our own sheet is the exception. It shows only part of each item, so it is merged, and a cell that was left alone changes nothing.
func (t Target) replace(read func(partial bool) (*intake.Document, error), setting intake.Setting, empty bool) (*merge.Result, error) {
	whole, refusal := read(false)
	if refusal == nil && (empty || !t.isOwnSheet(whole)) {
		return update.Apply(update.Request{Request: t.request(whole), Setting: setting, Fill: !t.Update})
	}
	doc, err := read(true)
	if err != nil || !t.isOwnSheet(doc) {
		return nil, cmp.Or(refusal, err)
	}
	doc.Say(sheetIsWhole.With())
	request := t.request(doc)
	request.Base = t.Analysis
	request.Whole = true
	return merge.Into(request)
}

// isOwnSheet reports whether a file is an export of the schedule, with or without the column that says so.
func (t Target) isOwnSheet(doc *intake.Document) bool {
	if doc.Origin.Schedule == "" {
		return merge.HasOurIDs(t.Analysis, doc)
	}
	return doc.Origin.Schedule == t.Origin.Schedule
}

func (t Target) merge(doc *intake.Document) (*merge.Result, error) {
	doc.DropStaleEnds()
	request := t.request(doc)
	marked := doc.Origin.Schedule != ""
	own := t.isOwnSheet(doc)
	switch {
	case own && marked:
		return t.mergeThreeWays(request)
	case own:
		request.Likely = t.likelyOrigin(doc)
	case marked:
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
