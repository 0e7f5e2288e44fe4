package portfolio_test

import (
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

var owner = planner.Local(planner.ViaCLI)

// office is one process on a database, on Monday 2027-03-01 until its clock is moved.
type office struct {
	testing.TB
	*portfolio.Service
	planner *planner.Planner
	db      *store.Store
	path    string
	clock   *time.Time
}

func newOffice(t testing.TB) office {
	return office{TB: t, path: storetest.New(t), clock: new(time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC))}.another()
}

// another shares the database and the clock, and nothing else.
func (o office) another() office {
	db, err := store.Open(o.Context(), o.path)
	o.must(err)
	o.Cleanup(func() { db.Close() })
	o.db = db
	o.planner = planner.New(db, func() time.Time { return *o.clock })
	o.Service = portfolio.New(o.planner)
	return o
}

func (o office) must(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

func (o office) add(schedule *plan.Schedule, commands ...edit.Command) string {
	o.Helper()
	outcome, err := o.planner.Create(o.Context(), owner, planner.Creation{Current: schedule, Commands: commands})
	o.must(err)
	return outcome.After.ID
}

func (o office) create(name string, commands ...edit.Command) string {
	o.Helper()
	return o.add(plan.New(name, plantest.Start), commands...)
}

func (o office) apply(schedule string, commands ...edit.Command) {
	o.Helper()
	_, err := o.planner.Apply(o.Context(), owner, planner.Write{Schedule: schedule}, planner.Patch{Commands: commands})
	o.must(err)
}

func (o office) saveVersion(schedule, name string) {
	o.Helper()
	_, err := o.planner.SaveVersion(o.Context(), owner, planner.Write{Schedule: schedule}, name)
	o.must(err)
}

func (o office) overview(caller planner.Caller) *portfolio.Overview {
	o.Helper()
	overview, err := o.Overview(o.Context(), caller)
	o.must(err)
	return overview
}
