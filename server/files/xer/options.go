package xer

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// This file reads the options that change dates or float. docs/formats.md lists them.

func (r *reader) projectOf(item record) record { return r.projectsByID[item.text("proj_id")] }

// option gives one of the scheduling options of the project that a record belongs to. It is empty if the file has none.
func (r *reader) option(of record, name string) string {
	return r.options[of.text("proj_id")].text(name)
}

func (r *reader) overridesLogic(of record) bool {
	return r.option(of, "sched_progress_override") == "Y"
}

func (r *reader) usesActualDates(of record) bool {
	return r.option(of, "sched_retained_logic") == "N" && !r.overridesLogic(of)
}

func (r *reader) ignoresOtherProjects(of record) bool {
	return r.option(of, "sched_outer_depend_type") == "SD_None"
}

// expectedFinish is the date by which Primavera sizes an activity's remaining duration, if it does.
func (r *reader) expectedFinish(activity record) plan.Moment {
	if r.option(activity, "sched_use_expect_end_flag") == "N" || activity.text("act_end_date") != "" {
		return plan.Moment{}
	}
	return activity.date("expect_end_date")
}

// criticalRule is how a project decides what is critical.
type criticalRule struct {
	openEnds    bool
	longestPath bool
	float       plan.Minutes
}

func (r *reader) criticalRuleOf(project record) criticalRule {
	return criticalRule{
		openEnds:    r.option(project, "sched_open_critical_flag") == "Y",
		longestPath: project.text("critical_path_type") == "CT_DrivPath",
		float:       min(max(project.hours("critical_drtn_hr_cnt"), -plan.MaxLength), plan.MaxLength),
	}
}

// readOptions gives the schedule the options of the first project.
func (r *reader) readOptions() {
	r.StatesRules = true
	if !slices.ContainsFunc(r.projects, func(project record) bool { return !r.overridesLogic(project) }) {
		r.OutOfSequence = plan.Override
	}
	rule := r.criticalRuleOf(r.projects[0])
	r.OpenEndsCritical = rule.openEnds
	r.LongestPath = rule.longestPath
	r.CriticalFloat = rule.float
	for _, project := range r.projects[1:] {
		if r.criticalRuleOf(project) != rule {
			r.Count(&otherCriticalRules, project.text("proj_short_name"))
		}
	}
}

// readStatusDate takes the data date once work has begun, unless projects disagree on it.
func (r *reader) readStatusDate() {
	begun := slices.ContainsFunc(r.tables["TASK"], func(activity record) bool { return activity.text("act_start_date") != "" })
	if !begun {
		return
	}
	date := r.projects[0].date("last_recalc_date")
	if slices.ContainsFunc(r.projects, func(project record) bool { return project.date("last_recalc_date") != date }) {
		r.Warn(severalDataDates.With())
		return
	}
	r.StatusDate = date
}

// reportLogicNotFollowed names the activities whose dates Primavera works out in a way that the passes do not.
func (r *reader) reportLogicNotFollowed(activities map[string]record) {
	hasWorkBefore := map[intake.Position]bool{} // an unfinished predecessor
	for _, link := range r.Links {
		if r.Task(link.From).ActualEnd.Day == 0 && !r.spans(link.From) {
			hasWorkBefore[link.To] = true
		}
	}
	named := map[intake.Position]bool{}
	name := func(phrase *plan.Phrase, position intake.Position) {
		if !named[position] {
			named[position] = true
			r.Count(phrase, r.Task(position).Name)
		}
	}
	for _, link := range r.Links {
		from := r.Task(link.From)
		to := r.Task(link.To)
		activity := activities[from.Key]
		fromFinished := from.ActualEnd.Day != 0
		toFinished := to.ActualEnd.Day != 0
		fromWaits := !fromFinished && len(from.Pauses) > 0 && hasWorkBefore[link.From]
		switch {
		case r.overridesLogic(activity):
		case r.usesActualDates(activity) && link.Type == plan.FS && !fromFinished && to.ActualStart.Day != 0:
			name(&actualDatesLogic, link.To)
		case toFinished:
		case fromFinished && hasWorkBefore[link.From] && !r.usesActualDates(activity):
			name(&finishedOutOfSequence, link.From)
		case link.Type == plan.SS && fromWaits && r.option(activity, "sched_lag_early_start_flag") != "N":
			name(&lagFromEarlyStart, link.From)
		}
	}
}
