package main

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkImportMemory gives the resident peak of importing a sheet of 46 MiB, as a multiple of its size.
// It reads that from Linux's /proc.
func BenchmarkImportMemory(b *testing.B) {
	const size = 46 << 20
	for _, sheet := range []struct {
		name    string
		content func() string
	}{
		{"notes", func() string { return sheetWithNotes(size) }},
		{"tracker", func() string { return trackerSheet(size) }},
	} {
		b.Run(sheet.name+"/command", func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "plan.csv")
			m := machine{b, filepath.Join(b.TempDir(), "p.db")}
			m.must(os.WriteFile(path, []byte(sheet.content()), 0o600))
			for b.Loop() {
				cmd := m.command("import", path)
				m.must(cmd.Start())
				peak := 0
				for now := residentPeak(cmd.Process.Pid); now > 0; now = residentPeak(cmd.Process.Pid) { // it has none once it ends
					peak = now
					time.Sleep(5 * time.Millisecond)
				}
				m.must(cmd.Wait())
				b.ReportMetric(float64(peak)/size, "peak/file")
			}
		})
		b.Run(sheet.name+"/screen", func(b *testing.B) {
			user := &heavyUser{machine: machine{b, filepath.Join(b.TempDir(), "p.db")}}
			user.addAccountWithPassword("ada@example.com")
			for b.Loop() {
				server := user.serve()
				user.signIn(regexp.MustCompile(`http://\S+`).FindString(server.origin))
				if retry, err := user.upload(sheet.content())(); retry || err != nil {
					b.Fatal("not imported:", err)
				}
				b.ReportMetric(float64(residentPeak(server.Process.Pid))/size, "peak/file")
				server.kill()
			}
		})
	}
}

// residentPeak is in bytes, or 0 if it is not known.
func residentPeak(pid int) int {
	kibibytes, _ := strconv.Atoi(strings.TrimSuffix(memoryOf(pid, "VmHWM"), " kB"))
	return kibibytes << 10
}

// trackerSheet has rows of about 450 bytes, as a tracker exports them: links, people, a baseline, notes and columns of its own.
func trackerSheet(size int) string {
	dice := rand.New(rand.NewPCG(1, 2))
	vocabulary := strings.Fields("install review pour cure inspect approve order deliver test draft survey cable duct panel north south slab wall roof pump")
	people := strings.Split("Ada Martin,Ben Okafor,Cleo Silva,Dev Chen,Eli Novak,Fay Haddad,Gus Berg,Hana Sato", ",")
	pick := func(from []string) string { return from[dice.IntN(len(from))] }
	words := func(count int) string {
		picked := make([]string, count)
		for i := range picked {
			picked[i] = pick(vocabulary)
		}
		return strings.Join(picked, " ")
	}
	var text strings.Builder
	sheet := csv.NewWriter(&text)
	_ = sheet.Write(strings.Split("ID,Task Name,Phase,Start,Finish,Predecessors,Assigned To,% Complete,Notes,Priority,Tags,Cost,Work,"+
		"Baseline Start,Baseline Finish,Location,Contractor,Risk,Created,Drawing,Link", ",")) // a Builder never fails
	for row := 1; text.Len() < size; row++ {
		first := time.Date(2027, time.January, 4+row/1000*7+row%3, 0, 0, 0, 0, time.UTC)
		start := first.Format(time.DateOnly)
		end := first.AddDate(0, 0, dice.IntN(3)).Format(time.DateOnly)
		after := ""
		if row > 1400 {
			after = strconv.Itoa(row - 1000 - dice.IntN(400))
		}
		_ = sheet.Write([]string{
			strconv.Itoa(row), words(5), fmt.Sprint("Area ", row/50), start, end, after, pick(people), pick([]string{"0%", "50%", "100%"}),
			words(20 + dice.IntN(40)), pick([]string{"High", "Medium", "Low"}), words(1), strconv.Itoa(dice.IntN(9000)), "8h", start, end,
			fmt.Sprint("Level ", row%30), words(2), pick([]string{"Red", "Amber", "Green"}), "2026-11-03 10:22",
			fmt.Sprintf("DWG-%07d", row), fmt.Sprint("https://example.com/browse/PRJ-", row),
		})
	}
	sheet.Flush()
	return text.String()
}
