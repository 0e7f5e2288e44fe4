package checks_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/checks"
)

func TestPassiveAndRecurringBlocksAreNotFaulted(t *testing.T) {
	meeting := given.Lasting("Meeting", "1h", "Noor")
	meeting.Start = "2027-03-02"
	meeting.Repeat = "weekly"
	meeting.Until = "2027-03-10"
	a := given.Plan(t, given.Lasting("A", "5d", "Ada", "Cement"), given.Lasting("B", "5d", "Ada", "Cement"), given.Link("A", "B"), meeting,
		given.Spanning("PM", "A", "Hugo 10%", "Cement"), given.Lasting("Dropped", "90d", "Ada"), given.Inactive("Dropped", true))
	if got := failures(t, checks.Run(a, checks.Options{Today: plantest.Start, Baseline: a})); got != "" {
		t.Error(got)
	}
	hanging := given.Patched(t, a, given.Lasting("Loose", "2d", "Hugo 50%"), given.Link("Loose", "Dropped"))
	if got := failures(t, checks.Run(hanging, checks.Options{Today: plantest.Start})); !strings.HasPrefix(got, "logic") {
		t.Errorf("a link to an inactive block passes for a successor: %s", got)
	}
}
