package files

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// feature is something that a schedule may use and a format may have no place for.
type feature struct {
	name   *plan.Phrase
	usedBy func(s *plan.Schedule) bool
}

func anyOf[T any](table []*T, holds func(*T) bool) bool {
	return slices.ContainsFunc(table, func(item *T) bool { return item != nil && holds(item) })
}

func ofBlocks(name *plan.Phrase, holds func(b *plan.Block) bool) feature {
	return feature{name, func(s *plan.Schedule) bool { return anyOf(s.Blocks, holds) }}
}

func ofSettings(name *plan.Phrase, holds func(s *plan.Settings) bool) feature {
	return feature{name, func(s *plan.Schedule) bool { return holds(s.Settings) }}
}

// The features of the schedule as a whole.
var (
	mode              = ofSettings(&modeNoun, func(s *plan.Settings) bool { return s.Mode != plan.Push })
	statusDate        = ofSettings(&statusDateNoun, func(s *plan.Settings) bool { return s.StatusDate != 0 })
	ownDeadline       = ofSettings(&ownDeadlineNoun, func(s *plan.Settings) bool { return s.Deadline != 0 })
	ownNotes          = ofSettings(&ownNotesNoun, func(s *plan.Settings) bool { return s.Notes != "" })
	primavera         = ofSettings(&primaveraNoun, func(s *plan.Settings) bool { return s.Primavera })
	longestPath       = ofSettings(&longestPathNoun, func(s *plan.Settings) bool { return s.LongestPath })
	projectOptions    = ofSettings(&projectOptionsNoun, func(s *plan.Settings) bool { return s.FromFinish || s.LinksFirst })
	schedulingOptions = ofSettings(&optionsNoun, func(s *plan.Settings) bool {
		return s.OutOfSequence != plan.Retained || s.FromFinish || s.LinksFirst || s.OpenEndsCritical || s.CriticalFloat != 0
	})
)

// The features of its items.
var (
	calendars = feature{&calendarsNoun, func(s *plan.Schedule) bool {
		standard := plan.StandardCalendar()
		return anyOf(s.Calendars, func(c *plan.Calendar) bool { standard.Name = c.Name; return !plan.Equal(c, standard) })
	}}
	members  = feature{&membersNoun, func(s *plan.Schedule) bool { return plan.Live(s.Members) > 0 }}
	absences = feature{&absencesNoun, func(s *plan.Schedule) bool { return plan.Live(s.Absences) > 0 }}
	actions  = feature{&actionsNoun, func(s *plan.Schedule) bool { return plan.Live(s.Actions) > 0 }}
	lines    = feature{&linesNoun, func(s *plan.Schedule) bool {
		return plan.Live(s.Lines) != plan.Live(s.Blocks) || anyOf(s.Lines, func(l *plan.Line) bool { return l.Name != "" })
	}}
	pauses   = ofBlocks(&pausesNoun, func(b *plan.Block) bool { return len(b.Pauses) > 0 })
	workLeft = feature{&workLeftNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Blocks, func(b *plan.Block) bool {
			fromPercent := *b
			fromPercent.Left = 0
			fromPercent.RoundRemaining(s.ClockOf(b))
			return fromPercent.Remaining() != b.Remaining() && b.Left != 0
		})
	}}
	estimates   = ofBlocks(&estimatesNoun, func(b *plan.Block) bool { return b.Estimate != plan.Estimate{} })
	locks       = ofBlocks(&locksNoun, func(b *plan.Block) bool { return b.Locked })
	mirrors     = ofBlocks(&mirrorsNoun, (*plan.Block).IsMirror)
	pins        = ofBlocks(&pinsNoun, func(b *plan.Block) bool { return b.Pinned })
	percentages = ofBlocks(&percentagesNoun, (*plan.Block).UnderWay)
	delays      = ofBlocks(&delaysNoun, func(b *plan.Block) bool { return b.Delay != 0 })
	overrides   = ofBlocks(&overridesNoun, func(b *plan.Block) bool { return b.GoesOn })
	series      = ofBlocks(&seriesNoun, func(b *plan.Block) bool { return b.Series != 0 })
	repeatRules = ofBlocks(&repeatRulesNoun, func(b *plan.Block) bool { return b.Repeat != plan.Repeat{} })
	byWork      = ofBlocks(&byWorkNoun, func(b *plan.Block) bool { return b.Planning == plan.ByWork })
	spans       = ofBlocks(&spansNoun, func(b *plan.Block) bool { return b.Planning == plan.Spanning })
	inactive    = ofBlocks(&inactiveNoun, func(b *plan.Block) bool { return b.Inactive })
	priorities  = ofBlocks(&prioritiesNoun, func(b *plan.Block) bool { return b.Priority != 0 })
	openings    = ofBlocks(&openingsNoun, func(b *plan.Block) bool { return b.Opens })
	assignments = feature{&assignmentsNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Blocks, func(b *plan.Block) bool { return len(s.Assignees(b)) > 0 })
	}}
	memberDetails = feature{&memberDetailsNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Members, func(m *plan.Member) bool { return m.Capacity != 100 || m.Role != "" })
	}}
	groupLimits = feature{&groupLimitsNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Groups, func(g *plan.Group) bool { return g.Deadline != 0 || g.NotBefore != 0 })
	}}
	pinnedGroups = feature{&pinnedGroupsNoun, func(s *plan.Schedule) bool { return anyOf(s.Groups, (*plan.Group).Pinned) }}
	limits       = feature{&limitsNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Blocks, func(b *plan.Block) bool { return b.Deadline != 0 || b.Constraint.Kind != plan.AsSoonAsPossible }) ||
			anyOf(s.Groups, func(g *plan.Group) bool { return g.Deadline != 0 || g.NotBefore != 0 })
	}}
	decorations = feature{&decorationsNoun, func(s *plan.Schedule) bool {
		return colors.usedBy(s) || anyOf(s.Blocks, func(b *plan.Block) bool { return len(b.Tags) > 0 })
	}}
	colors = feature{&colorsNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Blocks, func(b *plan.Block) bool { return b.Color != "" }) || anyOf(s.Groups, func(g *plan.Group) bool { return g.Color != "" })
	}}
	notes = feature{&notesNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Blocks, func(b *plan.Block) bool { return b.Notes != "" }) ||
			anyOf(s.Groups, func(g *plan.Group) bool { return g.Notes != "" })
	}}
)

// What each format that is read back has no place for. TestAnExportHoldsOrNamesEveryField finds a field that is missing here.
var (
	projectLacks = []feature{lines, actions, estimates, decorations, mode, primavera, longestPath, overrides, openings, repeatRules, spans, views, mirrors}
	xerLacks     = []feature{
		lines, estimates, colors, mode, pins, locks, pinnedGroups, groupLimits, groupMembers, delays, overrides, series, repeatRules,
		byWork, projectOptions, views, mirrors,
	}
	tableLacks = []feature{
		groupMembers, series, repeatRules, spans, mirrors,
		views, budget, rates, materials, workWeeks, accruals, assignmentDetails,
		calendars, absences, actions, pauses, workLeft, estimates, locks, memberDetails, pinnedGroups, delays, overrides, openings,
		statusDate, ownDeadline, ownNotes, mode, schedulingOptions, primavera, longestPath,
	}
	mermaidLacks = []feature{
		groupMembers, series, repeatRules, spans, inactive, priorities, mirrors,
		views, budget, rates, materials, workWeeks, accruals, assignmentDetails, customFields, statedWork, statedCosts,
		lines, members, assignments, memberDetails, absences, actions, pauses, percentages, workLeft, estimates, locks, pins, pinnedGroups,
		limits, decorations, notes, delays, overrides, openings, statusDate, ownDeadline, ownNotes, mode, schedulingOptions, primavera, longestPath,
	}
)

func (f Format) reportLacks(s *plan.Schedule, report *intake.Report) {
	var names []plan.Message
	for _, lacked := range f.lacks {
		if lacked.usedBy(s) {
			names = append(names, lacked.name.With())
		}
	}
	if names != nil {
		report.Warn(formatLacks.With(f.Name, names))
	}
}
