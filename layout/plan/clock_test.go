package plan

import (
	"math/rand/v2"
	"testing"
)

var monday = DayOf(2027, 3, 1)

func worksAt(calendar *Calendar, holidays *Holidays, t Time) bool {
	hours := calendar.Week[t.Day().Weekday()]
	for _, holiday := range holidays.Days {
		if holiday.Day == t.Day() {
			hours = nil
		}
	}
	for _, exception := range calendar.Exceptions {
		if exception.First <= t.Day() && t.Day() <= exception.Last {
			hours = exception.Hours
		}
	}
	for _, interval := range hours {
		if interval.From <= t.MinuteOfDay() && t.MinuteOfDay() < interval.To {
			return true
		}
	}
	return false
}

func TestClockAgreesWithCountingMinutes(t *testing.T) {
	shapes := []Hours{nil, nil, OfficeHours(), {{0, MinutesPerDay}}, {{0, 360}, {1320, MinutesPerDay}}, {{601, 602}}, {{480, 600}, {600, 610}}}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		calendar, holidays := &Calendar{DayLength: 480}, &Holidays{}
		for day := range calendar.Week {
			calendar.Week[day] = shapes[random.IntN(len(shapes))]
		}
		calendar.Week[random.IntN(7)] = shapes[2+random.IntN(len(shapes)-2)]
		for range random.IntN(4) {
			first := monday + Day(random.IntN(20))
			calendar.Exceptions = append(calendar.Exceptions, Exception{First: first, Last: first + Day(random.IntN(9)), Hours: shapes[random.IntN(len(shapes))]})
			holidays.Days = append(holidays.Days, Holiday{Day: monday + Day(random.IntN(20))})
		}
		clock := NewClock(calendar, holidays)
		from := (monday - 25).Midnight()
		offset := clock.Offset(from)
		for at := from; at < (monday + 60).Midnight(); at++ {
			if got := clock.Offset(at); got != offset {
				t.Fatalf("seed %d: the offset of %s is %d, want %d", seed, at, got, offset)
			}
			if !worksAt(calendar, holidays, at) {
				continue
			}
			if clock.StartAt(offset) != at || clock.EndAt(offset+1) != at+1 {
				t.Fatalf("seed %d: minute %d runs %s to %s, want %s", seed, offset, clock.StartAt(offset), clock.EndAt(offset+1), at)
			}
			offset++
		}
	}
}

func TestClockSaturatesInsteadOfOverflowing(t *testing.T) {
	clock := NewClock(&Calendar{DayLength: 1, Week: [7]Hours{{{0, 1}}}}, nil)
	if far, early := clock.StartAt(MaxLength), clock.StartAt(-MaxLength); far.Day() <= lastDay || early <= 0 || early.Day() >= firstDay {
		t.Errorf("got %d and %d, want instants beyond either end of the range", far, early)
	}
}

func TestPeopleReadDays(t *testing.T) {
	clock := NewClock(StandardCalendar(), nil)
	at := func(text string) Time {
		m, err := ParseMoment(text)
		if err != nil {
			t.Fatal(err)
		}
		return clock.StartOf(m)
	}
	for _, c := range []struct {
		got  Moment
		want string
	}{
		{clock.StartMoment(at("2027-03-01T08:00")), "2027-03-01"},
		{clock.StartMoment(at("2027-03-01T13:00")), "2027-03-01T13:00"},
		{clock.StartMoment(at("2027-03-06")), "2027-03-06"},
		{clock.EndMoment(at("2027-03-05T17:00")), "2027-03-05"},
		{clock.EndMoment(at("2027-03-08T08:00")), "2027-03-05"},
		{clock.EndMoment(at("2027-03-05T12:00")), "2027-03-05T12:00"},
		{clock.EndMoment(clock.Closing(monday + 5)), "2027-03-06"},
		{clock.PointMoment(at("2027-03-05T17:00")), "2027-03-05"},
		{clock.PointMoment(at("2027-03-08T08:00")), "2027-03-08"},
		{clock.PointMoment(at("2027-03-08T00:00")), "2027-03-07"},
		{Always().EndMoment(at("2027-03-08T00:00")), "2027-03-07"},
		{Always().PointMoment(Always().PointOf(Moment{Day: monday})), "2027-03-01"},
		{clock.StartMoment(0), ""},
		{clock.EndMoment(0), ""},
	} {
		if c.got.String() != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
