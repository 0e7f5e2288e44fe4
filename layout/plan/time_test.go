package plan

import (
	"strings"
	"testing"
	"time"
)

func TestDaysAgreeWithTheStandardLibrary(t *testing.T) {
	date := time.Date(1900, 1, 1, 0, 0, 0, 0, time.UTC)
	for day := Day(0); day <= lastDay+800; day, date = day+1, date.AddDate(0, 0, 1) {
		if got := DayOf(date.Year(), int(date.Month()), date.Day()); got != day || day.String() != date.Format(time.DateOnly) {
			t.Fatalf("%v is day %d, which reads %s; want day %d", date, got, day, day)
		}
		wantYear, wantWeek := date.ISOWeek()
		if year, week := day.ISOWeek(); year != wantYear || week != wantWeek || day.Weekday() != (int(date.Weekday())+6)%7 {
			t.Fatalf("%s: week %d-W%d, weekday %d", day, year, week, day.Weekday())
		}
	}
}

func TestParseMoment(t *testing.T) {
	for text, want := range map[string]string{
		"2027-03-01": "2027-03-01", " 2028-02-29 ": "2028-02-29", "2027-03-01T14:00": "2027-03-01T14:00",
		"2027-03-01 8:05:59": "2027-03-01T08:05", "2027-03-01T24:00": "2027-03-02T00:00",
	} {
		if got, err := ParseMoment(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "not a date", "01/03/2027": "not a date", "2027-3-1": "not a date", "2027-03-01T": "not a date",
		"2027-03-01T14:00Z": "time zone", "2027-03-01T14:00:00+01:00": "time zone", "2027-03-01T24:01": "not a date",
		"2027-02-29": "no day 29 in month 2", "2027-13-01": "no day 1 in month 13", "2027-04-31": "no day 31",
		"0027-03-01": "out of range", "9999-01-01": "out of range",
	} {
		if _, err := ParseMoment(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAmounts(t *testing.T) {
	clock := NewClock(StandardCalendar(), nil)
	for text, want := range map[string]Minutes{
		"3d": 1440, "3": 1440, "-1w": -2400, "+4h": 240, "1.5d": 720, "1,5 jours": 720, "1w 2d": 3360, "30m": 30, "0": 0,
		"2 Weeks": 4800, "1mo": 9600, "2ed": 2880, "1ew": 10080, "2emo": 60 * MinutesPerDay, ".5d": 240, "0,125d": 60, "9999999w": MaxLength + 1,
	} {
		if got, err := ParseAmount(text); err != nil || got.On(clock) != want {
			t.Errorf("%q: got %d, %v; want %d", text, got.On(clock), err, want)
		}
	}
	for _, text := range []string{"", "d", "-", "3x", "3d 4", "1d 2eh", "1,000d", "1.2.3d", "3d%", "--1d", "1e9d", "999999999d", "3 d w"} {
		if got, err := ParseAmount(text); err == nil {
			t.Errorf("%q: got %+v, want a refusal", text, got)
		}
	}
}

func TestTextReadsBackExactly(t *testing.T) {
	sevenHours := &Calendar{DayLength: 420, Week: [7]Hours{{{540, 960}}}}
	for _, clock := range []*Clock{NewClock(StandardCalendar(), nil), NewClock(sevenHours, nil), Always()} {
		for length := Minutes(-3000); length < 6000; length++ {
			if got, err := ParseAmount(clock.Text(length)); err != nil || got.On(clock) != length {
				t.Fatalf("%d is worded %q, which reads as %d, %v", length, clock.Text(length), got.On(clock), err)
			}
		}
	}
}

func TestTheLongestAmountsAreReadAndLongerOnesStayTooLong(t *testing.T) {
	for text, want := range map[string]Minutes{
		"52704000m": MaxLength, "99999999mo 99999999mo 99999999mo 99999999mo": MaxLength + 1, "-99999999ew": -MaxLength - 1,
		"99999999emo 99999999emo 99999999emo": MaxLength + 1,
	} {
		if amount, err := ParseAmount(text); err != nil || amount.On(Always()) != want {
			t.Errorf("%s: %d minutes, %v", text, amount.On(Always()), err)
		}
	}
}
