package files_test

import (
	"bytes"
	"io"
	"maps"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

const mib = 1 << 20

// peakMemory gives the most live heap that some work adds. It collects garbage often, to see the peak.
func peakMemory(work func()) int64 {
	live := func() int64 {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // what is allocated during a collection counts as live
	runtime.GC()
	before := live()
	done := make(chan struct{})
	peak := make(chan int64)
	go func() {
		most := before
		for {
			select {
			case <-done:
				peak <- max(most, live())
				return
			case <-time.After(time.Millisecond):
				most = max(most, live())
			}
		}
	}()
	work()
	close(done)
	return <-peak - before
}

// lowestPeak measures again while the peak is over an estimate. On a busy machine a collection is slow, and counts garbage as live.
func lowestPeak(estimate int64, work func()) int64 {
	peak := peakMemory(work)
	for retries := 0; retries < 5 && peak > estimate; retries++ {
		peak = min(peak, peakMemory(work))
	}
	return peak
}

func within(t testing.TB, limit int64, work func()) {
	t.Helper()
	if peak := peakMemory(work); peak > limit {
		t.Errorf("it took %d KiB, more than %d", peak>>10, limit>>10)
	}
}

// repeated joins a text for each number from 1.
func repeated(count int, text func(n int) string) string {
	var all strings.Builder
	for n := 1; n <= count; n++ {
		all.WriteString(text(n))
	}
	return all.String()
}

func numbered(count int, format string) string {
	return repeated(count, func(n int) string { return strings.ReplaceAll(format, "#", strconv.Itoa(n)) })
}

var allFormats = []string{"csv", "xlsx", "mspdi", "mermaid", "ics", "json", "analysis", "svg", "png", "pdf"}

func formatNamed(t testing.TB, name string) files.Format {
	t.Helper()
	format, err := files.FormatNamed(name)
	if err != nil {
		t.Fatal(err)
	}
	return format
}

// largeFiles has, for each reader, files of about so many tasks: as exported, and as terse as the format allows.
func largeFiles(t testing.TB, tasks int) map[string]string {
	all := map[string]string{
		"terse csv":     "name,duration\n" + numbered(tasks, "#,1\n"),
		"wide csv":      "name,duration" + numbered(100, ",c#") + "\n" + numbered(tasks, "#,1"+strings.Repeat(",", 100)+"x\n"),
		"terse mermaid": "gantt\n" + numbered(tasks, "#:1m\n"),
		"terse mspdi":   "<Project><Tasks>" + numbered(tasks, "<Task><UID>#</UID></Task>") + "</Tasks></Project>",
		"gan":           "<project><tasks>" + numbered(tasks, `<task id="#" name="#" start="2027-03-01" duration="1"/>`) + "</tasks></project>",
		"xer":           xerOf("", numbered(tasks, "%R\t#\t1\t#\t8\t\n")),
		"p6 xml":        "<APIBusinessObjects><Project>" + numbered(tasks, "<Activity><ObjectId>#</ObjectId></Activity>") + "</Project></APIBusinessObjects>",
		"psplib": "***\nPRECEDENCE RELATIONS:\njob\n" + numbered(tasks, "# 1 0\n") + "***\nREQUESTS/DURATIONS:\njob\n" + numbered(tasks, "# 1 1 0\n") +
			"***\nRESOURCEAVAILABILITIES:\nR 1\n1\n",
		"ics": calendarOf(numbered(tasks, "BEGIN:VEVENT\nUID:#\nDTSTART:20270301T080000\nEND:VEVENT\n")),
	}
	subject := files.Subject{Analysis: layout.Analyze(plantest.Team(tasks))}
	for _, format := range []string{"csv", "xlsx", "mspdi", "mermaid", "json"} {
		all[format], _ = export(t, format, subject)
	}
	return all
}

// readAny reads a schedule or, into another, a calendar.
func readAny(file files.File, options files.Options) (err error) {
	options.Today = today
	if bytes.HasPrefix(file.Data, []byte("BEGIN:VCALENDAR")) {
		_, err = files.Amend(file, options, files.Target{Analysis: fuzzBase, Env: env})
	} else {
		_, err = files.Read(file, options)
	}
	return err
}

// measureReading gives the peak, and the part of the estimate that grows with the file.
func measureReading(t testing.TB, content string) (peak, estimate int64) {
	file := files.File{Data: []byte(content)}
	estimate = files.MemoryToRead(file, files.Options{}) - files.FixedMemoryToRead(file)
	peak = lowestPeak(estimate, func() {
		if err := readAny(file, files.Options{}); err != nil {
			t.Error(err)
		}
	})
	return peak, estimate
}

func measureWriting(t testing.TB, name string, s *plan.Schedule) (peak, estimate int64) {
	format := formatNamed(t, name)
	subject := files.Subject{Analysis: layout.Analyze(s), Today: today}
	estimate = format.MemoryToWrite(s)
	peak = lowestPeak(estimate, func() {
		if _, err := format.Write(t.Context(), io.Discard, subject); err != nil {
			t.Error(err)
		}
	})
	return peak, estimate
}

func TestEstimatesOfMemoryHold(t *testing.T) {
	if testing.Short() {
		t.Skip("it collects garbage all the time")
	}
	const blocks = 10_000
	for name, content := range largeFiles(t, blocks) {
		if peak, estimate := measureReading(t, content); peak > estimate {
			t.Errorf("reading %s took %d KiB, more than the %d estimated", name, peak>>10, estimate>>10)
		}
	}
	large := plantest.Team(blocks)
	for _, name := range allFormats {
		s := large
		if name == "png" {
			s = plantest.Team(1500)
		}
		if peak, estimate := measureWriting(t, name, s); peak > estimate {
			t.Errorf("writing %s took %d KiB, more than the %d estimated", name, peak>>10, estimate>>10)
		}
	}
}

// BenchmarkMemory gives the figures that the estimates come from.
func BenchmarkMemory(b *testing.B) {
	const blocks = 40_000
	report := func(b *testing.B, peak, estimate int64) {
		b.ReportMetric(float64(peak)/blocks, "peak-B/block")
		b.ReportMetric(float64(estimate)/blocks, "estimate-B/block")
	}
	all := largeFiles(b, blocks)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		b.Run("read "+name, func(b *testing.B) {
			for b.Loop() {
				peak, estimate := measureReading(b, all[name])
				report(b, peak, estimate)
				b.ReportMetric(float64(peak)/float64(len(all[name])), "peak-B/byte")
			}
		})
	}
	s := plantest.Team(blocks)
	for _, name := range allFormats {
		if name == "png" { // it cannot hold so many
			continue
		}
		b.Run("write "+name, func(b *testing.B) {
			for b.Loop() {
				peak, estimate := measureWriting(b, name, s)
				report(b, peak, estimate)
			}
		})
	}
}

func TestAnExportHoldsOneVersionAtATime(t *testing.T) {
	for _, name := range []string{"json", "mspdi"} {
		var loaded []weak.Pointer[plan.Schedule]
		load := func() (*plan.Schedule, error) {
			runtime.GC()
			if slices.ContainsFunc(loaded, func(earlier weak.Pointer[plan.Schedule]) bool { return earlier.Value() != nil }) {
				t.Errorf("%s still holds an earlier version", name)
			}
			old := plantest.Large(5)
			loaded = append(loaded, weak.Make(old))
			return old, nil
		}
		versions := slices.Repeat([]intake.SavedVersion{{Name: "Old", Load: load}}, 3)
		export(t, name, files.Subject{Analysis: layout.Analyze(plantest.Large(6)), Versions: versions})
		same(t, name+": versions loaded", len(loaded), 3)
	}
}
