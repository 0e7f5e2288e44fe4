package relative

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestRead(t *testing.T) {
	friday := plan.DayOf(2027, 1, 1)
	for texts, want := range map[string]string{
		"today|Aujourd’hui|friday|ce vendredi":                              "2027-01-01 2027-01-01",
		"yesterday|hier|last Thursday":                                      "2026-12-31 2026-12-31",
		"Monday|next monday|lundi prochain|start of next week|dans 3 jours": "2027-01-04 2027-01-04",
		"next friday|vendredi de la semaine prochaine|in 1 week":            "2027-01-08 2027-01-08",
		"last friday|vendredi dernier|7 days ago|il y a 1 semaine":          "2026-12-25 2026-12-25",
		"this week|cette semaine":                                           "2026-12-28 2027-01-03",
		"next-week|la semaine prochaine":                                    "2027-01-04 2027-01-10",
		"end of the month|fin du mois|fin de ce mois-ci":                    "2027-01-31 2027-01-31",
		"next month|le mois prochain":                                       "2027-02-01 2027-02-28",
		"last quarter|le trimestre dernier":                                 "2026-10-01 2026-12-31",
		"fin de l’année|year end":                                           "2027-12-31 2027-12-31",
		"next 2 weeks|les 2 prochaines semaines":                            "2027-01-01 2027-01-14",
		"|end|next|soon|3 days|in 2 months|next last week|monday month|in 0 days|today tomorrow|15 march|12": "",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			got := ""
			if period, ok := Read(text, friday, false); ok {
				got = period.First.String() + " " + period.Last.String()
			}
			if got != want {
				t.Errorf("%q gives %q, want %q", text, got, want)
			}
		}
	}
	for text, want := range map[string]string{"lundi": "2026-12-28", "friday": "2027-01-01", "saturday": "2026-12-26"} {
		if period, _ := Read(text, friday, true); period.First.String() != want {
			t.Errorf("in the past, %q gives %s, want %s", text, period.First, want)
		}
	}
}
