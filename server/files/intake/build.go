package intake

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// Imported is a file turned into a schedule.
type Imported struct {
	Current   *layout.Analysis
	Baselines []Version           // oldest first, under the same IDs as Current
	Journal   []Entry             // of a backup, from rank 1
	Private   map[plan.Ref]string // members' e-mail addresses and absences' reasons
	Reading   []plan.Message      // how the file was read
	Facts     Facts
	Warnings  []plan.Message // what was dropped or approximated
}

// Setting is what a file may leave unsaid.
type Setting struct {
	Start    plan.Moment // outranks the file's own
	Today    plan.Day    // the start of a file that has no date at all
	Country  string      // whose holidays are days off
	Holidays edit.HolidaySource
	Context  context.Context // stops the building; may be nil
}

// Interrupted gives the context's error, once it has ended.
func (s Setting) Interrupted() error {
	if s.Context == nil {
		return nil
	}
	return s.Context.Err()
}

type builder struct {
	*plan.Draft
	Report
	doc      *Document
	setting  Setting
	refs     []plan.Ref      // by position: the group or block that a task became
	intents  []layout.Intent // by block: how to place one whose dates the file leaves open
	everyDay plan.ID         // the calendar of tasks dated on days off, once there is one

	series          map[plan.ID]plan.ID      // by the number that the document gives each
	statedDurations map[plan.ID]plan.Minutes // of the blocks under way whose dates hold more
}

// Build turns the document into schedules. They keep the file's dates; tasks with none follow their links.
func (d *Document) Build(setting Setting) (*Imported, error) {
	if err := d.checkCounts(); err != nil {
		return nil, err
	}
	d.MarkGroups()
	first, last := d.dayRange()
	start := cmp.Or(setting.Start, d.Start, plan.Moment{Day: first})
	if start.Day == 0 {
		start.Day = setting.Today
		d.Warn(startsToday.With(setting.Today))
	}
	firstYear := min(cmp.Or(first, start.Day), start.Day).Year() - 1
	lastYear := max(last, start.Day).Year() + 2
	for {
		b := &builder{Draft: plan.Empty().Edit(), doc: d, setting: setting, series: map[plan.ID]plan.ID{}, statedDurations: map[plan.ID]plan.Minutes{}}
		imported, err := b.build(start, firstYear, lastYear)
		if err != nil {
			return nil, err
		}
		// Holidays lengthen undated work, which may then run into years whose holidays were not yet stored.
		needed := imported.Current.Extent().End.Day().Year() + 1
		if plan.Live(imported.Current.Holidays) > 0 && needed > lastYear {
			lastYear = needed + 1
			continue
		}
		imported.Reading = d.Reading
		imported.Warnings = append(d.Warnings(), b.Warnings()...)
		return imported, nil
	}
}

func (d *Document) dayRange() (first, last plan.Day) {
	for i := range d.Tasks {
		for _, day := range [...]plan.Day{d.Tasks[i].Start.Day, d.Tasks[i].End.Day} {
			if day != 0 {
				first, last = min(cmp.Or(first, day), day), max(last, day)
			}
		}
	}
	return first, last
}

func (b *builder) build(start plan.Moment, firstYear, lastYear int) (*Imported, error) {
	if err := b.addCalendars(firstYear, lastYear); err != nil {
		return nil, err
	}
	b.addSettings(start)
	private := b.addMembers()
	if err := b.addTasks(); err != nil {
		return nil, err
	}
	b.addLinks()
	if err := b.setting.Interrupted(); err != nil {
		return nil, err
	}
	if err := b.check(); err != nil {
		return nil, err
	}
	current := layout.Analyze(b.Done())
	if links, err := current.CheckLinks(); err != nil {
		return nil, AtLine(b.lineOf(links), err)
	}
	if err := b.setting.Interrupted(); err != nil {
		return nil, err
	}
	b.findWaits(current)
	current = current.Next(b.Done())
	if slices.ContainsFunc(b.intents, func(intent layout.Intent) bool { return intent != 0 }) {
		b.SetAllDates(current.Spread(layout.Disturbance{Mode: plan.Manual, Before: b.Dates, Intents: b.intents}))
		if err := b.checkDates(); err != nil {
			return nil, err
		}
	}
	layout.FitDurations(b.Draft)
	b.settleActualWork()
	b.checkCosts()
	baselines, err := b.baselines()
	current = current.Next(b.Done())
	for _, fitting := range current.Fittings(current.Spanning()) { // or else the first edit would move them
		b.Count(&spansFitted, fitting.Block.Label)
	}
	current = current.WithSpansFitted()
	b.reportGroupDates(current)
	return &Imported{Current: current, Baselines: baselines, Private: private}, cmp.Or(err, cost.Check(current))
}

// reportGroupDates names the groups whose stated dates are not those of their blocks.
func (b *builder) reportGroupDates(current *layout.Analysis) {
	clock := b.Clock(0)
	differs := func(stated, actual plan.Day) bool {
		if stated == 0 {
			return false
		}
		// Tools differ on which side of a night or a weekend they show a milestone, so the next working day is close enough.
		return actual == 0 || clock.WorkOn(min(stated, actual), max(stated, actual)) > 2*clock.DayLength
	}
	for i, ref := range b.refs[1:] {
		task := &b.doc.Tasks[i]
		if !task.Group || task.PinnedEnd.Day != 0 || task.Start.Day == 0 && task.End.Day == 0 {
			continue
		}
		start, end := current.ExtentMoments(current.GroupExtent(ref.ID))
		if differs(task.Start.Day, start.Day) || differs(task.End.Day, end.Day) {
			b.Count(&groupDates, current.Name(ref))
		}
	}
}

func (b *builder) addCalendars(firstYear, lastYear int) error {
	calendars := b.doc.Calendars
	if len(calendars) == 0 {
		calendars = []*plan.Calendar{plan.StandardCalendar()}
	}
	for _, original := range calendars {
		if err := b.setting.Interrupted(); err != nil {
			return err
		}
		calendar := *original
		calendar.ID = b.NextID(plan.KindCalendar)
		calendar.Country = cmp.Or(b.setting.Country, calendar.Country)
		calendar.Name = b.name(cmp.Or(calendar.Name, plan.Ref{Kind: plan.KindCalendar, ID: calendar.ID}.String()))
		b.Put(&calendar)
		if err := b.CheckItem(plan.RefOf(&calendar)); err != nil {
			return err
		}
	}
	return plan.InField("holidays", b.setting.Holidays.Cover(b.Draft, firstYear, lastYear))
}

func (b *builder) addSettings(start plan.Moment) {
	clock := b.Clock(1)
	doc := b.doc
	settings := &plan.Settings{
		Name:          b.name(doc.Name),
		Notes:         b.notes(doc.Notes),
		Calendar:      1,
		Mode:          doc.Mode,
		Primavera:     doc.Primavera,
		OutOfSequence: doc.OutOfSequence,
		LongestPath:   doc.LongestPath,
		Start:         clock.StartOf(start),
		StatusDate:    instant(doc.StatusDate, clock.EndOf),
		Deadline:      instant(doc.Deadline, clock.EndOf),

		FromFinish:       doc.FromFinish,
		LinksFirst:       doc.LinksFirst,
		OpenEndsCritical: doc.OpenEndsCritical,
		CriticalFloat:    doc.CriticalFloat,

		Currency: doc.Currency,
		Budget:   doc.Budget,
		Fields:   doc.Fields,
	}
	// A start on a day off moves to the next working day, unless a task starts then too.
	if !start.HasTime && !slices.ContainsFunc(doc.Tasks, func(t Task) bool { return t.Start.Day == start.Day }) {
		settings.Start = clock.StartAt(clock.Offset(settings.Start))
	}
	b.Put(settings)
}

// instant converts a date that may be missing.
func instant(m plan.Moment, convert func(plan.Moment) plan.Time) plan.Time {
	if m.Day == 0 {
		return 0
	}
	return convert(m)
}

func (b *builder) addMembers() map[plan.Ref]string {
	private := map[plan.Ref]string{}
	for _, m := range b.doc.Members {
		member := &plan.Member{
			ID: b.NextID(plan.KindMember), Name: b.name(m.Name), Role: b.name(m.Role), Capacity: m.Capacity, SourceID: m.Key,
			Kind: m.Kind, Unit: b.name(m.Unit), Rates: m.Rates, Calendar: m.Calendar, Week: m.Week,
		}
		member.Name = cmp.Or(member.Name, plan.RefOf(member).String())
		b.Put(member)
		if m.Email != "" {
			private[plan.RefOf(member)] = m.Email
		}
		for _, away := range m.Absences {
			absence := &plan.Absence{ID: b.NextID(plan.KindAbsence), Member: member.ID, First: away.First, Last: away.Last}
			b.Put(absence)
			if away.Name != "" {
				private[plan.RefOf(absence)] = away.Name
			}
		}
	}
	return private
}

func (b *builder) name(text string) string { return b.fit(plan.CleanName(text), plan.MaxName) }

func (b *builder) notes(text string) string {
	return b.fit(plan.CleanText(text), plan.MaxNotes)
}

func (b *builder) fit(text string, limit int) string {
	if len(text) <= limit || plan.Shorten(text, limit) == text {
		return text
	}
	b.Count(&textsShortened, text)
	return plan.Shorten(text, limit-1)
}

// check is Schedule.Check, naming the line of the task at fault.
func (b *builder) check() error {
	err := b.Check()
	if err == nil || b.CheckSize() != nil {
		return err
	}
	for i, ref := range b.refs[1:] {
		if fault := b.CheckItem(ref); fault != nil {
			return AtLine(b.doc.Tasks[i].At, fault)
		}
	}
	return cmp.Or(b.checkDates(), err)
}

func (b *builder) checkDates() error {
	for i, ref := range b.refs[1:] {
		if ref.Kind == plan.KindBlock && !b.Dates[ref.ID].InRange() {
			return AtLine(b.doc.Tasks[i].At, b.CheckItem(plan.Ref{Kind: plan.KindDates, ID: ref.ID}))
		}
	}
	return nil
}

// lineOf is the line of the task that the last of some links leads to.
func (b *builder) lineOf(links []plan.ID) int {
	if len(links) == 0 {
		return 0
	}
	last := b.Links[links[len(links)-1]]
	position := Position(slices.Index(b.refs, last.To))
	return b.doc.Task(position).At
}
