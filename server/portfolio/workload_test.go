package portfolio_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

func (o office) onlyRow() workload.Row {
	o.Helper()
	load, err := o.Workload(o.Context(), owner, portfolio.WorkloadRequest{})
	o.must(err)
	if len(load.Rows) != 1 {
		o.Fatalf("%d rows", len(load.Rows))
	}
	return load.Rows[0]
}

func TestNamesakesHaveTheCapacityThatJoiningWouldGive(t *testing.T) {
	for _, c := range []struct {
		person            string
		site, shop, wants int
	}{{"Ada", 80, 100, 80}, {"Ada", 60, 80, 60}, {"Ada", 100, 50, 50}, {"", 50, 100, 50}, {"", 50, 80, 80}, {"", 100, 100, 100}} {
		o := newOffice(t)
		o.create("Site", edit.AddMember{Name: "Ada", Person: c.person, Capacity: &c.site})
		o.create("Shop", edit.AddMember{Name: "Ada", Capacity: &c.shop})
		if got := o.onlyRow().Member.Capacity; int(got) != c.wants {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestBlocksWithDifferentHoursMakeOneOverload(t *testing.T) {
	o := newOffice(t)
	o.create("Site", edit.AddMember{Name: "Ada"}, advisetest.Lasting("Dig", "10d", "Ada"))
	later := edit.SetCalendar{}
	later.Hours = "09:00-12:00,14:00-18:00"
	o.create("Shop", later, edit.AddMember{Name: "Ada"}, advisetest.Lasting("Fit", "10d", "Ada"))
	overloads := o.onlyRow().Overloads
	if len(overloads) != 1 {
		t.Fatalf("%d overloads", len(overloads))
	}
	// Both are worked from 9 to 12 and from 14 to 17.
	if got := overloads[0]; got.First.String() != "2027-03-01" || got.Last.String() != "2027-03-12" || workload.Hours(got.Excess) != 60 {
		t.Errorf("got %+v", got)
	}
}
