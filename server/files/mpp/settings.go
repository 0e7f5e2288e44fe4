package mpp

import "github.com/palmaplan/palmaplan/server/files/project"

// properties are values by key.
type properties map[int]blob

// propertiesOf reads a header, then for each property its size, key and type, and its value padded to an even size.
func propertiesOf(b blob) properties {
	const headerSize, entrySize = 16, 12
	count := b.uint16At(12)
	all := make(properties, min(count, len(b)/entrySize))
	for rest := b.from(headerSize); len(rest) >= entrySize && count > 0; count-- {
		size := rest.int32At(0)
		if size < 0 {
			break
		}
		all[rest.int32At(4)] = rest.part(entrySize, size)
		rest = rest.from(entrySize + size + size%2)
	}
	return all
}

// Keys of the project's properties.
const (
	projectStart          = 0x2400002
	projectFinish         = 0x2400003
	scheduleFromStart     = 0x2400004
	title                 = 0x2400008
	projectCalendarName   = 0x240000E
	currencySymbol        = 0x2400010
	currencyDigits        = 0x2400012
	criticalSlackDays     = 0x2400014
	splitsInProgressTasks = 0x240001A
	defaultStartTime      = 0x240001C
	minutesPerDay         = 0x240001D
	minutesPerWeek        = 0x240001E
	defaultFinishTime     = 0x2400021
	multipleCriticalPaths = 0x2400039
	linksOutrank          = 0x240003A // constraints
	statusDate            = 0x2400045
	defaultWeek           = 0x2401388
	daysPerMonth          = 0x240138F
	currencyCode          = 0x24013BB
)

func (r *reader) readSettings() error {
	content, err := r.stream("Props", r.mask)
	if err != nil {
		return err
	}
	p := propertiesOf(content)
	r.properties = p
	r.file.Settings = project.Settings{
		Title:                 p[title].text(),
		ScheduleFromStart:     p.option(scheduleFromStart),
		StartDate:             p[projectStart].instant(),
		FinishDate:            p[projectFinish].instant(),
		StatusDate:            p[statusDate].instant(),
		CriticalSlackLimit:    float64(p[criticalSlackDays].integer()),
		CurrencyDigits:        new(p[currencyDigits].integer()),
		CurrencySymbol:        p[currencySymbol].text(),
		CurrencyCode:          p[currencyCode].text(),
		DefaultStartTime:      new(timeOfDay(p[defaultStartTime].integer())),
		DefaultFinishTime:     new(timeOfDay(p[defaultFinishTime].integer())),
		MinutesPerDay:         float64(p[minutesPerDay].integer()),
		MinutesPerWeek:        float64(p[minutesPerWeek].integer()),
		DaysPerMonth:          float64(p[daysPerMonth].integer()),
		HonorConstraints:      new(project.Flag(p[linksOutrank].integer() == 0)),
		MultipleCriticalPaths: p[multipleCriticalPaths].integer() != 0,
		SplitsInProgressTasks: p.option(splitsInProgressTasks),
	}
	return nil
}

// option is nil if the file does not state it.
func (p properties) option(key int) *project.Flag {
	if p[key] == nil {
		return nil
	}
	return new(project.Flag(p[key].integer() != 0))
}
