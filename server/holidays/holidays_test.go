package holidays

import (
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func dates(t *testing.T, country string, year int) []string {
	t.Helper()
	days, err := Of(country, year)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, day := range days {
		texts = append(texts, day.Day.String()[5:])
	}
	return texts
}

func TestFrenchHolidays(t *testing.T) {
	want := []string{"01-01", "03-29", "05-01", "05-06", "05-08", "05-17", "07-14", "08-15", "11-01", "11-11", "12-25"}
	if got := dates(t, "FR", 2027); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHolidayObservedInTheYearBefore(t *testing.T) {
	if got := dates(t, "US", 2027); !slices.Contains(got, "12-31") || !slices.Contains(got, "07-05") {
		t.Errorf("want Friday 31 December for New Year 2028 and Monday 5 July, got %v", got)
	}
}

func TestEveryCountryCoversEverySupportedYear(t *testing.T) {
	for country := range countries {
		for _, year := range []int{plan.FirstYear, 2027, 2100, plan.LastYear} {
			if got := dates(t, country, year); !slices.IsSorted(got) || year == 2027 && len(got) == 0 {
				t.Errorf("%s in %d: %v", country, year, got)
			}
		}
	}
}

func TestUnknownCountryListsTheCodes(t *testing.T) {
	if _, err := Of("FRANCE", 2027); err == nil || !strings.Contains(err.Error(), "FI, FR, GB") {
		t.Errorf("got %v", err)
	}
}
