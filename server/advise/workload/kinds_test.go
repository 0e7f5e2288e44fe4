package workload_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

func TestLoadIsEachPersonsOwnWork(t *testing.T) {
	type commands = []edit.Command
	for name, c := range map[string]struct {
		commands commands
		member   plan.ID
		want     string // load/capacity!excess in hours from Monday to Friday, then the count of overloads
	}{
		"less work than the share": {
			commands{given.Lasting("A", "5d", "Ada"), given.Lasting("B", "5d", "Ada"), given.OwnWork("A", "Ada", "5h", ""), given.OwnWork("B", "Ada", "10h", "")},
			given.Ada, "3/8!0 3/8!0 3/8!0 3/8!0 3/8!0 0",
		},
		"a delay": {
			commands{given.Lasting("A", "5d", "Ada"), given.OwnWork("A", "Ada", "3d", "2d"), given.Lasting("B", "2d", "Ada")},
			given.Ada, "8/8!0 8/8!0 8/8!0 8/8!0 8/8!0 0",
		},
		"a part that ends early": {
			commands{given.Needing("A", "6d", "Ada", "Noor"), given.OwnWork("A", "Ada", "1d", "")},
			given.Ada, "8/8!0 0/8!0 0/8!0 0/8!0 0/8!0 0",
		},
		"work goes round a day off":  {commands{given.Needing("A", "4d", "Hugo")}, given.Hugo, "8/8!0 8/8!0 0/0!0 8/8!0 8/8!0 0"},
		"a duration does not":        {commands{given.Lasting("A", "3d", "Hugo")}, given.Hugo, "8/8!0 8/8!0 8/0!8 0/8!0 0/8!0 0"},
		"one overload across it":     {commands{given.Needing("A", "4d", "Hugo"), given.Needing("B", "3d", "Hugo")}, given.Hugo, "16/8!8 16/8!8 0/0!0 16/8!8 8/8!0 1"},
		"work goes round an absence": {commands{given.Needing("A", "3d", "Ada"), given.Away("Ada", "2027-03-02", "2027-03-03")}, given.Ada, "8/8!0 0/0!0 0/0!0 8/8!0 8/8!0 0"},
		"a spanning block does not catch up": {
			commands{given.Lasting("A", "4d"), given.Spanning("PM", "all", "Ada 25%"), edit.UpdateProgress{Block: "A", Percent: new(50)}, edit.RescheduleUnfinished{StatusDate: "2027-03-02"}},
			given.Ada, "0/8!0 0/8!0 2/8!0 2/8!0 0/8!0 0",
		},
		"inactive, spanning and a material": {
			commands{given.Lasting("A", "2d", "Ada", "Cement"), given.Lasting("B", "5d", "Ada"), given.Inactive("B", true), given.Lasting("C", "4d", "Cement"), given.Spanning("PM", "all", "Ada 25%")},
			given.Ada, "10/8!2 10/8!2 2/8!0 2/8!0 0/8!0 1",
		},
	} {
		a := given.Plan(t, c.commands...)
		table := workload.Tabulate(a, workload.Options{Period: workload.Daily, From: plantest.Start, To: plantest.Start + 4})
		var got string
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				if row.Member.ID == c.member {
					got += fmt.Sprintf("%v/%v!%v ", workload.Hours(cell.Load), workload.Hours(cell.Capacity), workload.Hours(cell.Excess))
				}
			}
		}
		got += strconv.Itoa(len(workload.Overloads(a)))
		if got != c.want || len(table.Rows) != 3 {
			t.Errorf("%s: %d rows, and %s", name, len(table.Rows), got)
		}
	}
}

func TestBookingsAddUpToTheWorkLeft(t *testing.T) {
	for seed := range uint64(150) {
		a := layout.Analyze(plantest.WithKinds(seed, plantest.Any(seed, 20)))
		booked := map[plan.ID]int64{}
		for _, bookings := range workload.Bookings(a) {
			for _, booking := range bookings {
				booked[booking.Block] += booking.Load
			}
		}
		for _, b := range a.Blocks[1:] {
			if b.FollowsOthers() && a.Dates[b.ID].Start < a.Settings.StatusDate {
				continue
			}
			var want int64
			for _, effort := range a.Efforts(b) {
				if effort.Member != 0 {
					want += 100 * effort.Left
				}
			}
			if gap := booked[b.ID] - want; max(gap, -gap) > 100 && !b.Elapsed { // a share of a duration may leave part of a minute
				t.Errorf("seed %d: b%d has %d booked, and %d left", seed, b.ID, booked[b.ID], want)
			}
		}
	}
}
