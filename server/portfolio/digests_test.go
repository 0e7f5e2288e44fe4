package portfolio_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
	"github.com/palmaplan/palmaplan/store"
)

func (o office) find(filter string) *portfolio.Found {
	o.Helper()
	found, err := o.Find(o.Context(), owner, filter, 10_000)
	o.must(err)
	return found
}

// digestsMade counts those that a process just started must make to answer.
func (o office) digestsMade() (count int) {
	maker := digest.Maker
	maker.Make = func(now, baseline *layout.Analysis, version string) *store.Digest {
		count++
		return digest.Maker.Make(now, baseline, version)
	}
	_, err := o.another().planner.Digests(o.Context(), owner, maker, store.SummaryPart, planner.DigestScope{})
	o.must(err)
	return count
}

func TestAProcessLeavesItsDigestsForTheNext(t *testing.T) {
	o := newOffice(t)
	finish := o.planner.KeepDigests(digest.Maker)
	site := o.create("Site", advisetest.Lasting("Dig", "2d"))
	o.create("Shop", advisetest.Lasting("Fit", "2d"))
	o.apply(site, advisetest.Lasting("Pour", "3d"))
	o.saveVersion(site, "Agreed")
	finish()
	if made := o.digestsMade(); made != 0 {
		t.Errorf("%d were made again", made)
	}
	o.apply(site, advisetest.Lasting("Roof", "3d")) // as by a process that is then killed
	if first, second := o.digestsMade(), o.digestsMade(); first != 1 || second != 0 {
		t.Errorf("%d were made, then %d", first, second)
	}
}

func TestNoAnswerIsStaleAfterAnotherProcessWrites(t *testing.T) {
	reader := newOffice(t)
	writer := reader.another()
	site := writer.create("Site", edit.AddMember{Name: "Ada"}, advisetest.Lasting("Dig", "2d", "Ada"))
	writer.create("Shop", edit.AddMember{Name: "Ada"})
	want := func(blocks int, hours float64, baseline string) {
		t.Helper()
		load, err := reader.Workload(t.Context(), owner, portfolio.WorkloadRequest{})
		reader.must(err)
		schedules := reader.overview(owner).Schedules
		standing := schedules[slices.IndexFunc(schedules, func(s portfolio.Standing) bool { return s.ID == site })]
		if got := reader.find("member:Ada").Total; got != blocks || workload.Hours(load.Rows[0].Load) != hours || standing.Baseline != baseline {
			t.Errorf("got %d blocks, %v hours, against %q", got, workload.Hours(load.Rows[0].Load), standing.Baseline)
		}
	}
	want(1, 16, "")
	writer.apply(site, advisetest.Lasting("Pour", "3d", "Ada"))
	want(2, 40, "")
	writer.saveVersion(site, "Agreed")
	want(2, 40, "Agreed")
	writer.apply(site, edit.Delete{Items: []string{"Dig"}})
	want(1, 24, "Agreed")
}

func TestAnUnreadableDigestIsMadeAgain(t *testing.T) {
	o := newOffice(t)
	site := o.create("Site", edit.AddMember{Name: "Ada", Pay: edit.Pay{Rate: new("100/d")}}, advisetest.Lasting("Dig", "2d", "Ada"))
	state, err := o.planner.Open(t.Context(), owner, site)
	o.must(err)
	parts := map[string]func(*store.Digest, *store.MemberDigest) *[]byte{
		"summary":    func(d *store.Digest, _ *store.MemberDigest) *[]byte { return &d.Summary },
		"money":      func(d *store.Digest, _ *store.MemberDigest) *[]byte { return &d.Money },
		"roster":     func(d *store.Digest, _ *store.MemberDigest) *[]byte { return &d.Roster },
		"commitment": func(_ *store.Digest, m *store.MemberDigest) *[]byte { return &m.Commitment },
		"agenda":     func(_ *store.Digest, m *store.MemberDigest) *[]byte { return &m.Agenda },
	}
	for name, partOf := range parts {
		for _, damage := range []string{"", "\x02", "\xff\xff\xff", "not a digest at all"} {
			stored := digest.Maker.Make(state.Analysis, state.Analysis, "")
			member := stored.Members[1]
			part := partOf(stored, &member)
			if name == "money" && damage == "\x02" { // that is readable
				continue
			}
			*part = []byte(damage)
			stored.Members[1] = member
			o.must(o.db.Write(t.Context(), func(tx store.Tx) error {
				return tx.PutDigest(site, state.Position(), 0, digest.Maker.Format, stored)
			}))
			standings := o.overview(owner).Schedules
			if len(standings) != 1 || standings[0].Finish.String() != "2027-03-02" || standings[0].Money == nil || standings[0].Money.Cost != 200_00 {
				t.Fatalf("%s as %q: %+v", name, damage, standings)
			}
			load, err := o.Workload(t.Context(), owner, portfolio.WorkloadRequest{})
			o.must(err)
			if hours := workload.Hours(load.Rows[0].Load); hours != 16 || o.find("member:Ada").Total != 1 {
				t.Errorf("%s as %q: %v hours", name, damage, hours)
			}
			o.wantStored(site, digest.Maker.Make(state.Analysis, state.Analysis, ""))
		}
	}
}

func (o office) wantStored(schedule string, want *store.Digest) {
	o.Helper()
	summaries, err := o.db.Digests(o.Context(), owner.User, digest.Maker.Format, store.SummaryPart)
	o.must(err)
	member := store.MemberOf{Schedule: schedule, Member: 1}
	agendas, err := o.db.MemberDigests(o.Context(), []store.MemberOf{member}, digest.Maker.Format, store.AgendaPart)
	o.must(err)
	if !slices.Equal(summaries[schedule].Data, want.Summary) || !slices.Equal(agendas[member].Data, want.Members[1].Agenda) {
		o.Error("the stored digest is still damaged")
	}
}

func anySchedule(seed uint64) *plan.Schedule { return plantest.WithKinds(seed, plantest.Any(seed, 40)) }

func TestAgendasAnswerAFilterAsTheSchedulesDo(t *testing.T) {
	o := newOffice(t)
	var names []string
	for seed := range uint64(16) {
		schedule := anySchedule(seed)
		o.add(schedule)
		for _, seat := range digest.SeatsOf(schedule) {
			names = append(names, seat.Name)
		}
	}
	*o.clock = o.clock.AddDate(0, 0, 20)
	slices.Sort(names)
	total := 0
	for _, name := range slices.Compact(names) {
		for _, terms := range []string{"", "from:2027-03-15 to:2027-03-21", "due:2027-03-20", "-status:done", "status:doing", "is:late", "-is:late", "is:milestone", "is:inactive"} {
			filter := `member:"` + name + `" ` + terms
			quick := o.find(filter)
			loaded := o.find("(" + filter + ")") // parentheses are beyond the agendas
			total += quick.Total
			if !reflect.DeepEqual(quick.Tasks, loaded.Tasks) {
				t.Fatalf("%s finds %d, and %d in the schedules", filter, quick.Total, loaded.Total)
			}
		}
	}
	if total == 0 {
		t.Error("nothing was ever found")
	}
}

func TestAStoredWorkloadIsThatOfItsSchedule(t *testing.T) {
	o := newOffice(t)
	for seed := range uint64(30) {
		schedule := anySchedule(seed)
		caller := owner
		caller.Schedule = o.add(schedule)
		request := portfolio.WorkloadRequest{From: plan.Moment{Day: plantest.Start}, To: plan.Moment{Day: plantest.Start + 48}}
		across, err := o.Workload(t.Context(), caller, request)
		o.must(err)
		own := workload.Tabulate(layout.Analyze(schedule), workload.Options{Period: workload.Weekly, From: request.From.Day, To: request.To.Day})
		for _, want := range own.Rows {
			got := across.Rows[slices.IndexFunc(across.Rows, func(row workload.Row) bool { return row.Member.Name == want.Member.Name })]
			if got.Load != want.Load || got.Excess != want.Excess || len(got.Overloads) != len(want.Overloads) {
				t.Errorf("seed %d, %s: load %d for %d, excess %d for %d", seed, want.Member.Name, got.Load, want.Load, got.Excess, want.Excess)
			}
			for i, cell := range want.Cells {
				if got.Cells[i].Load != cell.Load || got.Cells[i].Capacity != cell.Capacity {
					t.Errorf("seed %d, %s, week %d: %+v for %+v", seed, want.Member.Name, i, got.Cells[i], cell)
				}
			}
		}
	}
}
