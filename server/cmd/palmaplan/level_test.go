package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

const corpus = "../../../../shared/corpus"

// instance is a PSPLIB problem, read here without any of the product's code.
type instance struct {
	path       string
	best       int     // the optimum or best known length
	successors [][]int // by job from 0: number, modes, count, then job numbers
	requests   [][]int // by job from 0: number, mode, duration, then one amount per resource
	available  []int
}

func numberRows(text, heading string) (rows [][]int) {
	_, text, _ = strings.Cut(text, heading)
	text, _, _ = strings.Cut(text, "***")
	for _, line := range regexp.MustCompile(`(?m)^[ \d]*\d[ \d]*\r?$`).FindAllString(text, -1) {
		var row []int
		for field := range strings.FieldsSeq(line) {
			n, _ := strconv.Atoi(field)
			row = append(row, n)
		}
		rows = append(rows, row)
	}
	return rows
}

func readInstance(t testing.TB, path string, best int) instance {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	s := string(text)
	return instance{path, best, numberRows(s, "PRECEDENCE RELATIONS:"), numberRows(s, "REQUESTS/DURATIONS:"), numberRows(s, "RESOURCEAVAILABILITIES:")[0]}
}

func instances(t testing.TB, set string) (all []instance) {
	expected, err := os.ReadFile(filepath.Join(corpus, "EXPECTED.tsv"))
	if err != nil {
		t.Skipf("the public corpus is not at %s", corpus)
	}
	for _, row := range regexp.MustCompile(`(?m)^(psplib/`+set+`\d+_\d+\.sm)\t.*(?:optimum|best_known)=(\d+)`).FindAllStringSubmatch(string(expected), -1) {
		best, _ := strconv.Atoi(row[2])
		all = append(all, readInstance(t, filepath.Join(corpus, row[1]), best))
	}
	if all == nil {
		t.Fatalf("the corpus has no %s instance", set)
	}
	return all
}

// weekdaysUntil counts Mondays to Fridays from one day up to another, which it leaves out.
func weekdaysUntil(from, to string) (count int, err error) {
	day, _ := time.Parse(time.DateOnly, from)
	end, err := time.Parse(time.DateOnly, to)
	for ; day.Before(end); day = day.AddDate(0, 0, 1) {
		if day.Weekday() != time.Saturday && day.Weekday() != time.Sunday {
			count++
		}
	}
	return count, err
}

// length checks an analysis against every duration, precedence and resource, and gives its length in days.
func (in instance) length(analysis []byte) (int, error) {
	var result struct {
		Start    string
		Duration float64 `json:"duration_days"`
		Blocks   []struct {
			Job        string `json:"source_id"`
			Start, End string
		}
	}
	if err := json.Unmarshal(analysis, &result); err != nil || len(result.Blocks) != len(in.requests) {
		return 0, fmt.Errorf("%d blocks for %d jobs: %w", len(result.Blocks), len(in.requests), err)
	}
	starts, ends, used, length := map[int]int{}, map[int]int{}, map[[2]int]int{}, 0
	for _, block := range result.Blocks {
		job, _ := strconv.Atoi(block.Job)
		request := in.requests[job-1]
		start, startErr := weekdaysUntil(result.Start, block.Start)
		last, endErr := weekdaysUntil(result.Start, block.End)
		if request[2] == 0 && job > 1 { // a milestone shows the day that it closes
			start++
		}
		if startErr != nil || endErr != nil || request[2] > 0 && last+1-start != request[2] {
			return 0, fmt.Errorf("job %d of %d days runs from %s to %s", job, request[2], block.Start, block.End)
		}
		starts[job], ends[job], length = start, start+request[2], max(length, start+request[2])
		for day := start; day < ends[job]; day++ {
			for resource, amount := range request[3:] {
				if used[[2]int{day, resource}] += amount; used[[2]int{day, resource}] > in.available[resource] {
					return 0, fmt.Errorf("resource %d is overloaded on day %d", resource+1, day)
				}
			}
		}
	}
	for _, row := range in.successors {
		for _, successor := range row[3:] {
			if starts[successor] < ends[row[0]] {
				return 0, fmt.Errorf("job %d starts before job %d ends", successor, row[0])
			}
		}
	}
	if result.Duration != float64(length) {
		return 0, fmt.Errorf("the jobs take %d days, and the analysis says %v", length, result.Duration)
	}
	return length, nil
}

func (in instance) analyze(t testing.TB, flags ...string) (int, error) {
	output, err := exec.Command(binary, append([]string{"analyze", in.path, "--json", "--start", "2027-03-01", "--recompute"}, flags...)...).Output()
	if err != nil {
		t.Fatal(in.path, err)
	}
	return in.length(output)
}

// meanGap levels some instances, and gives their mean excess over the best known length, in percent.
func meanGap(t testing.TB, all []instance, flags ...string) (gap float64) {
	for _, in := range all {
		length, err := in.analyze(t, flags...)
		if err != nil {
			t.Fatalf("%s: %v", in.path, err)
		}
		gap += 100 * float64(length-in.best) / float64(in.best) / float64(len(all))
	}
	return gap
}

// A count of iterations, far below what the benchmark's time allows, keeps this independent of the machine.
func TestLevelledPSPLIBIsFeasibleAndNearTheBest(t *testing.T) {
	for set, most := range map[string]float64{"j30": 0.5, "j60": 1.5, "j120": 4} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			if gap := meanGap(t, instances(t, set), "--level", "600", "--iterations", "1000"); gap > most || gap < 0 {
				t.Errorf("the mean gap is %.2f%%", gap)
			}
		})
	}
}

func TestTheCheckerRefusesAPlanThatIsNotLevelled(t *testing.T) {
	if _, err := instances(t, "j30")[0].analyze(t); err == nil || !strings.Contains(err.Error(), "overloaded") {
		t.Error(err)
	}
}

// BenchmarkPSPLIB levels every instance of the corpus within its set's time, and checks each result.
func BenchmarkPSPLIB(b *testing.B) {
	for _, set := range [][2]string{{"j30", "1"}, {"j60", "1"}, {"j120", "2"}} {
		b.Run(set[0], func(b *testing.B) {
			all := instances(b, set[0])
			for b.Loop() {
				b.ReportMetric(meanGap(b, all, "--level", set[1]), "%-mean-gap")
			}
			b.ReportMetric(float64(len(all)), "instances")
		})
	}
}

const clashing = `id,name,duration,predecessors,resources
1,Dig,3,,Ada
2,Order,2,,Ada
3,Deliver,3,2,Noor
`

func TestLevelAndReport(t *testing.T) {
	m := newMachine(t)
	file := filepath.Join(t.TempDir(), "site.csv")
	m.must(os.WriteFile(file, []byte(clashing), 0o600))
	stdout, stderr, _ := m.run("analyze", file, "--start", "2027-03-01", "--level", "30")
	if !regexp.MustCompile(`b1 +2027-03-03 +2027-03-05`).MatchString(stdout) || !strings.Contains(stderr, "--iterations") {
		t.Errorf("levelled:\n%s%s", stdout, stderr)
	}
	for _, seconds := range []string{"0", "-1", "NaN"} {
		if _, stderr, status := m.run("analyze", file, "--level="+seconds); status == 0 || !strings.Contains(stderr, "above 0") {
			t.Errorf("--level %s: status %d: %s", seconds, status, stderr)
		}
	}
	m.output("import", file, "--name", "Site")
	if pdf := m.output("report", "Site", "--lang", "fr"); !strings.HasPrefix(pdf, "%PDF") {
		t.Errorf("the report is not a PDF: %.40q", pdf)
	}
}
