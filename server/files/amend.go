package files

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

// Target is an existing schedule that a file is to be worked into.
type Target struct {
	*layout.Analysis
	Origin intake.Origin // its ID and current rank
	At     func(exported intake.Origin) (*layout.Analysis, error)
	Env    edit.Env
	Member string // whose absences a calendar lists; with none, it lists holidays
}

// Amend gives the schedule as it would be with the file worked in. It writes nothing.
func Amend(file File, options Options, target Target) (*merge.Result, error) {
	options.facts = &intake.Facts{}
	result, err := amend(file, options, target)
	if stopped := options.context().Err(); stopped != nil {
		return nil, stopped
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
	case source.format == formatICS:
		return source.amendDaysOff(options, target)
	case source.format == formatBackup:
		return nil, intake.Invalid(&backupIntoSchedule)
	case target.Member != "":
		return nil, plan.InField("member", intake.Invalid(&memberNeedsCalendar))
	}
	doc, err := source.document(options, setting, true)
	if err != nil {
		return nil, err
	}
	base, err := target.exportedState(doc)
	if err != nil {
		return nil, err
	}
	return merge.Into(target.Analysis, base, doc, target.Env)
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

// exportedState gives the state of the target that a sheet was exported from, or nil for any other file.
func (t Target) exportedState(doc *intake.Document) (*layout.Analysis, error) {
	origin := doc.Origin
	if origin.Schedule != t.Origin.Schedule {
		if origin.Schedule != "" {
			doc.Warn(exportedElsewhere.With(plan.Quoted(origin.Schedule)))
		}
		return nil, nil
	}
	if origin.Rank < 1 || origin.Rank > t.Origin.Rank {
		return nil, intake.Invalid(&originUnreadable, origin.Rank)
	}
	doc.Say(mergedThreeWays.With(origin.Rank))
	return t.At(origin)
}
