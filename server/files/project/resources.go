package project

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

func (r *reader) readResources() error {
	for i := range r.file.Assignments {
		a := &r.file.Assignments[i]
		r.assignments[a.TaskUID] = append(r.assignments[a.TaskUID], a)
	}
	busy := r.busySpans()
	period := r.projectSpan()
	for i := range r.file.Resources {
		res := &r.file.Resources[i]
		_, isAssigned := busy[res.UID]
		holdsBudget := bool(res.IsBudget) && r.isBudgetLine(res) && !isAssigned
		if bool(res.IsNull) || res.Name == "" && res.UID <= 0 || holdsBudget {
			continue
		}
		member := intake.Member{Key: strconv.Itoa(res.UID), Name: res.Name, Role: res.Group, Email: res.EmailAddress, Kind: res.kind(), Capacity: 100}
		member.Rates = r.ratesOf(res)
		if member.Kind == plan.Material {
			member.Unit = res.MaterialLabel
		}
		if member.Kind == plan.Person {
			if err := r.readOwnTime(res, &member); err != nil {
				return err
			}
			r.readAvailability(res, &member, period, busy[res.UID])
		}
		if res.Notes != "" || len(res.ExtendedAttribute) > 0 {
			r.Count(&resourceDetails, res.Name)
		}
		r.members[res.UID] = r.AddMember(member)
	}
	return nil
}

func (res *Resource) kind() plan.MemberKind {
	switch code := valueOr(res.Type, WorkResource); {
	case bool(res.IsCostResource) || code == costResource:
		return plan.Expense
	case code == MaterialResource:
		return plan.Material
	}
	return plan.Person
}

// isBudgetLine reports whether a resource is on the project's own row, which is the only place for a budget resource.
func (r *reader) isBudgetLine(res *Resource) bool {
	return slices.ContainsFunc(r.assignments[projectSummaryUID], func(a *Assignment) bool { return a.ResourceUID == res.UID })
}

// busySpans gives the dates of the tasks of each resource that has some, by its UID.
func (r *reader) busySpans() map[int][]plan.Span {
	busy := map[int][]plan.Span{}
	for i := range r.file.Tasks {
		t := &r.file.Tasks[i]
		for _, a := range r.assignments[t.UID] {
			span := t.span()
			span.End = max(span.Start, span.End, plan.Time(a.Finish))
			busy[a.ResourceUID] = append(busy[a.ResourceUID], span)
		}
	}
	return busy
}

// projectSpan runs from the project's start to a year after its finish.
func (r *reader) projectSpan() plan.Span {
	const year = 366 * plan.MinutesPerDay
	span := plan.Span{Start: plan.Time(r.file.StartDate), End: plan.Time(max(r.file.StartDate, r.file.FinishDate))}
	for i := range r.file.Tasks {
		if t := &r.file.Tasks[i]; t.start() != 0 {
			span = span.Union(plan.Span{Start: plan.Time(t.start()), End: plan.Time(max(t.start(), t.finish()))})
		}
	}
	span.End = min(span.End+year, intake.LastDay.Midnight())
	return span
}

// readOwnTime takes a resource's calendar apart: its base, its week, and its days off, which are absences.
// Only other hours on some dates need a calendar of its own.
func (r *reader) readOwnTime(res *Resource, member *intake.Member) error {
	own := r.calendars[res.CalendarUID]
	if own == nil {
		return nil
	}
	if own.IsBaseCalendar || own.UID == r.file.CalendarUID {
		return r.putOnCalendar(member, own.UID)
	}
	changes, err := r.copyOfExceptions(own)
	if err != nil {
		return intake.Within(err, &inCalendar, plan.Quoted(own.Name))
	}
	isDayOff := func(e plan.Exception) bool { return e.Hours == nil }
	member.Absences = slices.DeleteFunc(slices.Clone(changes), func(e plan.Exception) bool { return !isDayOff(e) })
	otherHours := slices.DeleteFunc(changes, isDayOff)
	if err := r.putOnCalendar(member, own.BaseCalendarUID); err != nil {
		return err
	}
	base := r.Calendars[max(member.Calendar, 1)-1]
	week := base.Week
	setDays(&week, own.days())
	if !slices.EqualFunc(week[:], base.Week[:], slices.Equal) {
		member.Week = week
	}
	if len(otherHours) == 0 {
		return nil
	}
	return r.giveOwnCalendar(member, *base, week, otherHours)
}

func (r *reader) putOnCalendar(member *intake.Member, uid int) error {
	used, err := r.use(uid)
	if used.ID != r.used[r.file.CalendarUID].ID {
		member.Calendar = used.ID
	}
	return err
}

func (r *reader) giveOwnCalendar(member *intake.Member, calendar plan.Calendar, week [7]plan.Hours, otherHours []plan.Exception) error {
	calendar.Name = member.Name
	calendar.Week = week
	calendar.Exceptions = slices.Concat(calendar.Exceptions, otherHours)
	if len(r.Calendars) >= plan.MaxCalendars*3/4 || !r.budget.Ample() { // the rest is kept for tasks
		r.Count(&resourceHours, member.Name)
		return nil
	}
	used, fault := r.AddCalendar(&calendar)
	if fault != nil {
		r.Count(&resourceHours, member.Name)
		return nil
	}
	member.Calendar = used.ID
	member.Week = [7]plan.Hours{}
	return r.budget.SpendExceptions(len(calendar.Exceptions))
}

// readAvailability takes the most units that a resource has during the project as its capacity, and the days with none
// as absences. Project moves no task for those, so days on which the resource has work are left out.
func (r *reader) readAvailability(res *Resource, member *intake.Member, project plan.Span, busy []plan.Span) {
	member.Capacity = percent(res.MaxUnits)
	periods := res.availability()
	if len(periods) == 0 || len(periods) > plan.MaxList || project.Start == 0 {
		return
	}
	isWhole := true
	next := project.Start.Day() // the first day that no period has covered
	lastDay := project.End.Day()
	awayUntil := func(last plan.Day) {
		hasWork := slices.ContainsFunc(busy, func(span plan.Span) bool { return span.Start.Day() <= last && span.End.Day() >= next })
		switch {
		case last < next:
		case hasWork:
			isWhole = false
		default:
			member.Absences = append(member.Absences, plan.Exception{First: next, Last: last})
		}
	}
	var capacities []int32
	for _, period := range periods {
		first := plan.Time(period.AvailableFrom).Day()
		last := cmp.Or(period.AvailableTo.moment().Day, lastDay)
		if period.AvailableUnits <= 0 || last < project.Start.Day() || first > lastDay {
			continue
		}
		awayUntil(first - 1)
		next = max(next, last+1)
		capacities = append(capacities, percent(new(float64(period.AvailableUnits))))
	}
	awayUntil(lastDay)
	if len(capacities) > 0 {
		member.Capacity = slices.Max(capacities)
		isWhole = isWhole && slices.Min(capacities) == member.Capacity
	}
	if !isWhole {
		r.Count(&availabilitySimplified, res.Name)
	}
}

// availability gives a resource's periods in order, or none if it is always there.
func (res *Resource) availability() []AvailabilityPeriod {
	if res.AvailabilityPeriods == nil {
		return nil
	}
	periods := res.AvailabilityPeriods.AvailabilityPeriod
	for i := range periods {
		if plan.Time(periods[i].AvailableTo).Day() >= LastDayOfProject {
			periods[i].AvailableTo = 0
		}
	}
	slices.SortFunc(periods, func(a, b AvailabilityPeriod) int { return cmp.Compare(a.AvailableFrom, b.AvailableFrom) })
	return periods
}

func percent(units *float64) int32 {
	if units == nil {
		return 100
	}
	return min(max(intake.Round[int32](*units*100), 0), plan.MaxPercent)
}
