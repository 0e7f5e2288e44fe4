package mpp_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/mpp"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// corpus holds files saved by Project, each with a JSON of what MPXJ reads in it. It lies beside the repository.
const corpus = "../../../../shared/corpus/mpp"

func corpusFiles(t testing.TB) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(corpus, "*.mpp"))
	if len(paths) == 0 {
		t.Skip("the corpus is not at", corpus)
	}
	return paths
}

func contentOf(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// answer is the JSON of a file. Its items are compared key by key, and a missing key is an empty value.
type answer struct {
	Error                         string
	Start, Finish, Currency       string
	StatusDate                    string  `json:"status_date"`
	MinutesPerDay                 float64 `json:"minutes_per_day"`
	Tasks, Resources, Assignments []item
}

type item map[string]any

func (i item) number(key string) float64 {
	number, _ := i[key].(float64)
	return number
}

// deletedTasks are marked as deleted, but MPXJ reads older copies of them that lie beyond the rows that the file counts.
var deletedTasks = map[string][]float64{"civil.mpp": {49}, "fightxin.mpp": {32, 33}}

func TestEveryCorpusFileHasWhatMPXJReads(t *testing.T) {
	for _, path := range corpusFiles(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want answer
			if err := json.Unmarshal(contentOf(t, strings.TrimSuffix(path, "mpp")+"json"), &want); err != nil {
				t.Fatal(err)
			}
			data := contentOf(t, path)
			file, err := mpp.Records(t.Context(), data)
			if want.Error != "" {
				refused(t, err, "password")
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			want.Tasks = slices.DeleteFunc(want.Tasks, func(task item) bool {
				return slices.Contains(deletedTasks[filepath.Base(path)], task.number("uid"))
			})
			same(t, "start", date(file.StartDate), want.Start)
			same(t, "finish", date(file.FinishDate), want.Finish)
			same(t, "status date", date(file.StatusDate), want.StatusDate)
			same(t, "currency", cmp.Or(file.CurrencyCode, file.CurrencySymbol), want.Currency)
			same(t, "minutes per day", file.MinutesPerDay, want.MinutesPerDay)
			compareItems(t, "task", taskItems(file), want.Tasks, "uid")
			compareItems(t, "resource", resourceItems(file), want.Resources, "uid")
			compareItems(t, "assignment", assignmentItems(file), want.Assignments, "task", "resource")
			checkTimephasedWork(t, file)
			if len(want.Tasks) > 0 {
				if _, err := files.Read(files.File{Name: "plan.mpp", Data: data}, files.Options{Today: today}); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func compareItems(t *testing.T, kind string, got, want []item, keys ...string) {
	t.Helper()
	name := func(i item) (name string) {
		for _, key := range keys {
			name += fmt.Sprint(" ", i.number(key))
		}
		return kind + name
	}
	byName := func(a, b item) int { return cmp.Compare(name(a), name(b)) }
	if kind != "task" { // whose order is the outline
		slices.SortFunc(got, byName)
		slices.SortFunc(want, byName)
	}
	if len(got) != len(want) {
		t.Fatalf("%d of kind %s, want %d", len(got), kind, len(want))
	}
	for i := range got {
		for key, value := range got[i] {
			if !agree(value, want[i][key], key) {
				t.Errorf("%s: %s is %v, want %v", name(got[i]), key, value, want[i][key])
			}
		}
	}
}

func agree(got, want any, key string) bool {
	switch got := got.(type) {
	case float64:
		number, _ := want.(float64)
		if strings.HasSuffix(key, "minutes") { // we round a duration, and MPXJ drops less than a minute of work
			return math.Abs(got-number) < 1
		}
		return math.Abs(got-number) < 0.0051
	case []string:
		return slices.Equal(got, listed(want))
	}
	return got == want || want == nil && (got == "" || got == false)
}

// listed turns links or custom values into sorted texts. Of the latter it keeps the values, since MPXJ words the names.
func listed(value any) (texts []string) {
	switch value := value.(type) {
	case []any:
		for _, entry := range value {
			texts = append(texts, fmt.Sprint(entry))
		}
	case map[string]any:
		for _, entry := range value {
			texts = append(texts, fmt.Sprint(entry))
		}
	}
	slices.Sort(texts)
	return texts
}

func date(i project.Instant) string {
	if i == 0 {
		return ""
	}
	return plan.Time(i).String()
}

func orZero[T ~float64 | ~int32](value *T) float64 {
	if value == nil {
		return 0
	}
	return float64(*value)
}

func taskItems(file *project.File) (items []item) {
	for _, task := range file.Tasks {
		if task.UID == 0 {
			continue
		}
		var first project.Baseline
		if len(task.Baseline) > 0 && task.Baseline[0].Number == 0 {
			first = task.Baseline[0]
		}
		read := item{
			"uid": float64(task.UID), "name": task.Name, "level": float64(*task.OutlineLevel),
			"summary": bool(task.Summary), "milestone": bool(task.Milestone), "active": bool(*task.Active), "manual": bool(task.Manual),
			"type":  []string{"fixed_units", "fixed_duration", "fixed_work"}[task.Type],
			"start": date(task.Start), "finish": date(task.Finish), "actual_start": date(task.ActualStart), "actual_finish": date(task.ActualFinish),
			"duration_minutes": orZero(task.Duration), "work_minutes": orZero(task.Work), "percent": task.PercentComplete,
			"cost": float64(task.Cost) / 100, "fixed_cost": float64(task.FixedCost) / 100, "actual_cost": float64(task.ActualCost) / 100,
			"baseline_start": date(first.Start), "baseline_finish": date(first.Finish), "baseline_cost": float64(first.Cost) / 100,
			"predecessors": linkTexts(task), "custom": customTexts(file, task),
		}
		items = append(items, read)
	}
	return items
}

func linkTexts(task project.Task) []string {
	var links []any
	for _, l := range task.PredecessorLink {
		var lag any = float64(l.LinkLag) / 10
		if format := l.LagFormat % 32; format == project.InPercent || format == project.InElapsedPercent {
			lag = fmt.Sprint(float64(l.LinkLag), "%")
		}
		links = append(links, []any{l.PredecessorUID, []string{"FF", "FS", "SF", "SS"}[*l.Type], lag})
	}
	return listed(links)
}

func customTexts(file *project.File, task project.Task) []string {
	var values []any
	for _, custom := range task.ExtendedAttribute {
		i := slices.IndexFunc(file.ExtendedAttributes, func(d project.FieldDefinition) bool { return d.FieldID == custom.FieldID })
		number, _ := strconv.ParseFloat(custom.Value, 64)
		var value any = custom.Value
		switch strings.TrimRight(file.ExtendedAttributes[i].FieldName, "0123456789") {
		case "Number":
			value = math.Round(number*100) / 100
		case "Cost":
			value = math.Round(number) / 100
		case "Date", "Start", "Finish":
			value = strings.TrimSuffix(custom.Value, ":00")
		case "Flag":
			value = true
		case "Duration":
			var length project.Length
			_ = length.UnmarshalText([]byte(custom.Value))
			value = float64(length)
		}
		values = append(values, value)
	}
	return listed(values)
}

func resourceItems(file *project.File) (items []item) {
	for _, res := range file.Resources {
		if res.UID == 0 {
			continue
		}
		first := project.Rate{StandardRate: res.StandardRate, StandardRateFormat: res.StandardRateFormat, CostPerUse: res.CostPerUse}
		if res.Rates != nil && res.Rates.Rate[0].RateTable == 0 {
			first = res.Rates.Rate[0]
		}
		units := *res.MaxUnits
		if res.AvailabilityPeriods != nil {
			units = float64(res.AvailabilityPeriods.AvailabilityPeriod[0].AvailableUnits)
		}
		kind := []string{"material", "work"}[*res.Type]
		if res.IsCostResource {
			kind = "cost"
		}
		minutes := map[int]float64{1: 1, 3: file.MinutesPerDay, 4: file.MinutesPerWeek, 5: file.MinutesPerDay * file.DaysPerMonth, 7: 52 * file.MinutesPerWeek}
		items = append(items, item{
			"uid": float64(res.UID), "name": res.Name, "type": kind, "max_units": units * 100,
			"rate": float64(first.StandardRate) * cmp.Or(minutes[first.StandardRateFormat], 60) / 60, "cost_per_use": float64(first.CostPerUse) / 100,
		})
	}
	return items
}

func assignmentItems(file *project.File) (items []item) {
	for _, a := range file.Assignments {
		read := item{
			"task": float64(a.TaskUID), "resource": float64(max(a.ResourceUID, 0)),
			"cost": float64(a.Cost) / 100, "start": date(a.Start), "finish": date(a.Finish),
		}
		if a.Units != nil { // a cost resource has neither
			read["units"] = *a.Units * 100
			read["work_minutes"] = orZero(a.Work)
		}
		items = append(items, read)
	}
	return items
}

// checkTimephasedWork checks that each assignment's stretches lie within its dates, and add up to the work that it states.
func checkTimephasedWork(t *testing.T, file *project.File) {
	t.Helper()
	for _, a := range file.Assignments {
		total := orZero(a.OvertimeWork) - orZero(a.ActualOvertimeWork) // overtime that is left has no curve
		for _, part := range a.TimephasedData {
			total += float64(part.Value)
			if part.Start < a.Start || part.Finish < part.Start || part.Finish > a.Finish {
				t.Errorf("assignment %d: a stretch from %s to %s", a.UID, date(part.Start), date(part.Finish))
			}
		}
		if math.Abs(total-orZero(a.Work)) >= 1 {
			t.Errorf("assignment %d: its stretches hold %v minutes, want %v", a.UID, total, orZero(a.Work))
		}
	}
}

// BenchmarkRead reads the corpus's three largest files, into records and then into a schedule.
func BenchmarkRead(b *testing.B) {
	corpusFiles(b)
	for _, name := range []string{"huaccana.mpp", "pm-plan.mpp", "agnese.mpp"} {
		data := contentOf(b, filepath.Join(corpus, name))
		b.Run(name+"/records", func(b *testing.B) {
			for b.Loop() {
				if _, err := mpp.Records(b.Context(), data); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/schedule", func(b *testing.B) {
			for b.Loop() {
				if _, err := files.Read(files.File{Name: name, Data: data}, files.Options{Today: today}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestRecomputingKeepsTheDatesOfNearlyEveryCorpusTask(t *testing.T) {
	var blocks, kept int
	for _, path := range corpusFiles(t) {
		imported, err := tryRead(contentOf(t, path))
		if err != nil { // the test above says which may be refused
			continue
		}
		recomputed := imported.Current.Recompute()
		for id, b := range imported.Current.Blocks {
			if b == nil {
				continue
			}
			blocks++
			if recomputed.Dates[id] == imported.Current.Dates[id] {
				kept++
			}
		}
	}
	t.Logf("%d of %d blocks keep their dates", kept, blocks)
	if blocks == 0 || kept*100 < blocks*99 {
		t.Error("that is less than 99%")
	}
}
