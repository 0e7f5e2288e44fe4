package tools

import (
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
)

const (
	firmSchedules = 300
	firmPeople    = 200
	leastBlocks   = 300
	mostBlocks    = 3_000
	firmBlocks    = firmSchedules * (leastBlocks + mostBlocks) / 2
)

// staffedByFirm is a team's schedule, whose members are the firm's people from one of them on.
func staffedByFirm(name string, blocks, firstPerson int) *plan.Schedule {
	draft := plantest.Team(blocks).Edit()
	settings := *draft.Settings
	settings.Name = name
	draft.Put(&settings)
	for _, absence := range live(draft.Absences) {
		if absence.Member > firmPeople {
			draft.Remove(plan.RefOf(absence))
		}
	}
	for _, b := range live(draft.Blocks) {
		if member := b.Assignments[0].Member; member > firmPeople {
			restaffed := *b
			restaffed.Assignments = []plan.Assignment{{Member: member%firmPeople + 1, Percent: 100}}
			draft.Put(&restaffed)
		}
	}
	for _, action := range live(draft.Actions) {
		if action.Member > firmPeople {
			unowned := *action
			unowned.Member = 0
			draft.Put(&unowned)
		}
	}
	for _, member := range live(draft.Members) {
		renamed := *member
		renamed.Name = "Person " + strconv.Itoa((firstPerson+int(member.ID))%firmPeople)
		draft.Put(&renamed)
		if member.ID > firmPeople {
			draft.Remove(plan.RefOf(member))
		}
	}
	return draft.Done()
}

// BenchmarkPortfolio gives the ratios that answers across 300 schedules are held to, on a server that has answered
// them before and on one just started. Each is a ratio of medians, over calls that take turns.
// No schedule can hold all 495,000 blocks, so the single workload is three times that of a third of them.
func BenchmarkPortfolio(b *testing.B) {
	firm := filepath.Join(b.TempDir(), "firm.db")
	d := deskAt(b, firm)
	stop := d.planner.KeepDigests(digest.Maker)
	for i := range firmSchedules {
		d.with(staffedByFirm("Project "+strconv.Itoa(i), leastBlocks+i*(mostBlocks-leastBlocks)/(firmSchedules-1), 37*i))
	}
	stop()
	single := filepath.Join(b.TempDir(), "single.db")
	deskAt(b, single).with(staffedByFirm("Third", firmBlocks/3, 0))

	calls := []struct{ name, database, tool, arguments string }{
		{"show", firm, "show_schedule", `{"schedule":"Project 150"}`},
		{"panel", firm, "show_schedule", `{"view":"portfolio"}`},
		{"week", firm, "find_items", `{"filter":"member:\"Person 7\" from:2027-06-07 to:2027-06-13"}`},
		{"list", firm, "list_schedules", `{}`},
		{"everyone", firm, "get_workload", `{}`},
		{"third", single, "get_workload", `{"schedule":"Third"}`},
	}
	for _, server := range []string{"warm", "started"} {
		b.Run(server, func(b *testing.B) {
			warm := map[string]*desk{firm: deskAt(b, firm), single: deskAt(b, single)}
			for _, call := range calls {
				warm[call.database].ok(call.tool, call.arguments)
			}
			times := map[string][]time.Duration{}
			for b.Loop() {
				for _, call := range calls {
					d := warm[call.database]
					if server == "started" {
						d = deskAt(b, call.database)
					}
					runtime.GC()
					began := time.Now()
					d.ok(call.tool, call.arguments)
					times[call.name] = append(times[call.name], time.Since(began))
				}
			}
			median := map[string]float64{}
			for name, all := range times {
				slices.Sort(all)
				median[name] = all[len(all)/2].Seconds() * 1_000
				b.ReportMetric(median[name], name+"-ms")
			}
			b.ReportMetric(median["panel"]/median["show"], "panel/show")
			b.ReportMetric(median["week"]/median["show"], "week/show")
			b.ReportMetric(median["everyone"]/(3*median["third"]), "everyone/single")
		})
	}
}
