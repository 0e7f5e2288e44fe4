package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store/storetest"
)

var inProcess = flag.Bool("inprocess", false, "run the benchmarks' server within the test, for -cpuprofile and -benchmem to see it")

// onEachDatabaseKind gives a way to make empty databases of each kind. Both are as durable as they are by default.
func onEachDatabaseKind(b *testing.B, run func(b *testing.B, kind string, database func(testing.TB) string)) {
	b.Run("db=sqlite", func(b *testing.B) { run(b, "sqlite", storetest.SQLite) })
	b.Run("db=postgres", func(b *testing.B) {
		postgres := storetest.NewServer(b)
		run(b, "postgres", func(t testing.TB) string { return postgres.NewDatabase(t) })
	})
}

// BenchmarkCalls times each of timedCalls, from the client's request to its decoded answer, after one call to warm up.
// Every shape runs over stdio on SQLite, and the team's also over HTTP and on PostgreSQL.
func BenchmarkCalls(b *testing.B) {
	onEachDatabaseKind(b, func(b *testing.B, kind string, database func(testing.TB) string) {
		for _, via := range []string{"stdio", "http"} {
			for _, shape := range plantest.Shapes {
				if shape.Name != "team" && (via != "stdio" || kind != "sqlite") {
					continue
				}
				for _, blocks := range plantest.Sizes {
					b.Run(fmt.Sprintf("via=%s/shape=%s/blocks=%d", via, shape.Name, blocks), func(b *testing.B) {
						timeCalls(b, newDesk(machine{b, database(b)}, reached(via), shape.Make(blocks)))
					})
				}
			}
		}
		for _, blocks := range plantest.Sizes {
			b.Run(fmt.Sprint("via=stdio/shape=costed/blocks=", blocks), func(b *testing.B) {
				costed := plantest.WithMoney(1, plantest.LargeByWork(blocks))
				timeCalls(b, newDesk(machine{b, database(b)}, reached("stdio"), costed))
			})
		}
		b.Run("via=stdio/shape=journal/blocks=1000", func(b *testing.B) {
			d := newDesk(machine{b, database(b)}, reached("stdio"), plantest.Team(1_000))
			d.lengthenJournal(100_000)
			d.do(`get_changes_since`)
			timeCalls(b, d)
		})
	})
}

func reached(via string) string {
	if *inProcess {
		return "process"
	}
	return via
}

func timeCalls(b *testing.B, d *desk) {
	for _, c := range timedCalls {
		b.Run("call="+c.name, func(b *testing.B) {
			d.TB = b
			if !strings.HasPrefix(c.name, "propose_fixes") { // which keeps nothing from one call to the next
				d.do(slices.Concat(c.before, []toolCall{c.timed}, c.after)...)
			}
			var used time.Duration
			for b.Loop() {
				d.untimed(b, c.before)
				usedBefore := d.processorTime(b)
				d.do(c.timed)
				used += d.processorTime(b) - usedBefore
				d.untimed(b, c.after)
			}
			b.ReportMetric(float64(used)/float64(b.N), "server-cpu-ns/op")
		})
	}
}

// processorTime is what the server's threads have used so far, which a busy machine changes less than the time elapsed.
// It is 0 without Linux's /proc.
func (d *desk) processorTime(b *testing.B) (used time.Duration) {
	b.StopTimer()
	defer b.StartTimer()
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", d.pid))
	for _, path := range threads {
		figures, _ := os.ReadFile(path) // the thread may have ended
		var onProcessor time.Duration
		_, _ = fmt.Sscan(string(figures), &onProcessor)
		used += onProcessor
	}
	return used
}

func (d *desk) untimed(b *testing.B, steps []toolCall) {
	if steps != nil {
		b.StopTimer()
		d.do(steps...)
		b.StartTimer()
	}
}

// BenchmarkStart times a new process up to its first answer: a list from an empty database, or a schedule shown.
func BenchmarkStart(b *testing.B) {
	onEachDatabaseKind(b, func(b *testing.B, _ string, database func(testing.TB) string) {
		for _, start := range []struct{ blocks, entries int }{{0, 0}, {1_000, 0}, {1_000, 100_000}, {100_000, 0}} {
			b.Run(fmt.Sprintf("blocks=%d/entries=%d", start.blocks, start.entries), func(b *testing.B) {
				d := &desk{machine: machine{b, database(b)}}
				first := toolCall("list_schedules")
				if start.blocks > 0 {
					d.schedule = d.store(plantest.Team(start.blocks))
					first = "show_schedule"
					d.lengthenJournal(start.entries)
				}
				for b.Loop() {
					d.connect("stdio")
					d.do(first)
					b.StopTimer()
					if d.must(d.session.Close()); start.blocks == 0 {
						d.db = database(b)
					}
					b.StartTimer()
				}
			})
		}
	})
}

// BenchmarkMemory gives the server's resident memory once it has shown 100,000 blocks, and after 300 edits of several kinds.
func BenchmarkMemory(b *testing.B) {
	for _, shape := range plantest.Shapes {
		b.Run("shape="+shape.Name, func(b *testing.B) {
			d := &desk{machine: machine{b, storetest.SQLite(b)}, blocks: 100_000}
			d.schedule = d.store(shape.Make(d.blocks))
			d.connect(reached("stdio"))
			d.do(`show_schedule`, frame("critical=1"), `view_load`)
			b.ReportMetric(d.residentMB(), "opened-MB")
			for range 30 {
				d.do(moveLast, moveLast, `undo`, moveLast, moveLast, `resize_period "block":"$LAST","duration":"${N}h"`, moveLast, moveLast, `undo`,
					`apply_patch "commands":[{"op":"add_block","label":"New","after":["$LAST"]}]`, `show_schedule`)
			}
			b.ReportMetric(d.residentMB(), "edited-MB")
			b.ReportMetric(0, "ns/op")
		})
	}
}
