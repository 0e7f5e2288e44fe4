package store

import "github.com/palmaplan/palmaplan/layout/plan"

type holidays struct {
	Country   string    `json:"country"`
	FirstYear int32     `json:"first_year"`
	LastYear  int32     `json:"last_year"`
	Days      []holiday `json:"days,omitempty"`
}

type holiday struct {
	Day  plan.Day `json:"day"`
	Name string   `json:"name"`
}

func (holidays) of(item plan.Item) *holidays {
	h := as[plan.Holidays](item)
	return &holidays{h.Country, h.FirstYear, h.LastYear, convert(h.Days, func(d plan.Holiday) holiday { return holiday(d) })}
}

func (h holidays) item(id plan.ID) plan.Item {
	return &plan.Holidays{
		ID: id, Country: h.Country, FirstYear: h.FirstYear, LastYear: h.LastYear,
		Days: convert(h.Days, func(d holiday) plan.Holiday { return plan.Holiday(d) }),
	}
}

type calendar struct {
	Name       string       `json:"name"`
	DayLength  plan.Minutes `json:"day_length"`
	Week       week         `json:"week"`
	Exceptions []exception  `json:"exceptions,omitempty"`
	Country    string       `json:"country,omitempty"`
}

type exception struct {
	First plan.Day `json:"first"`
	Last  plan.Day `json:"last"`
	Hours hours    `json:"hours,omitempty"`
	Name  string   `json:"name,omitempty"`
}

// hours are pairs of minutes since midnight.
type hours [][2]plan.Minutes

func hoursOf(h plan.Hours) hours {
	return convert(h, func(i plan.Interval) [2]plan.Minutes { return [2]plan.Minutes{i.From, i.To} })
}

func (h hours) intervals() plan.Hours {
	return convert(h, func(pair [2]plan.Minutes) plan.Interval { return plan.Interval{From: pair[0], To: pair[1]} })
}

// week is each day's hours, Monday first.
type week [7]hours

func storedWeek(days [7]plan.Hours) week { return week(convert(days[:], hoursOf)) }

func (w week) plain() [7]plan.Hours { return [7]plan.Hours(convert(w[:], hours.intervals)) }

func (calendar) of(item plan.Item) *calendar {
	c := as[plan.Calendar](item)
	return &calendar{
		Name: c.Name, DayLength: c.DayLength, Country: c.Country, Week: storedWeek(c.Week),
		Exceptions: convert(c.Exceptions, func(e plan.Exception) exception { return exception{e.First, e.Last, hoursOf(e.Hours), e.Name} }),
	}
}

func (c calendar) item(id plan.ID) plan.Item {
	return &plan.Calendar{
		ID: id, Name: c.Name, DayLength: c.DayLength, Country: c.Country, Week: c.Week.plain(),
		Exceptions: convert(c.Exceptions, func(e exception) plan.Exception {
			return plan.Exception{First: e.First, Last: e.Last, Hours: e.Hours.intervals(), Name: e.Name}
		}),
	}
}
