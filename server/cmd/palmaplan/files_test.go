package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (m machine) file(name, content string) string {
	path := filepath.Join(filepath.Dir(m.db), name)
	m.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

const oneTask = "id,name,group,start,end,duration,predecessors\n1,A,,2027-03-01,2027-03-05,5,\n"

func TestAnalyzeAndExportPrintTheContractsAnalysis(t *testing.T) {
	m := newMachine(t)
	path := m.file("Plan.csv", oneTask)
	analysed := m.output("analyze", path, "--json")
	want := `{"name":"Plan","start":"2027-03-01","finish":"2027-03-05","duration_days":5,"work_hours":0,"cost":0,"groups":0,"links":0,"warnings":[],"blocks":[` +
		`{"id":"b1","source_id":"1","label":"A","milestone":false,"start":"2027-03-01","end":"2027-03-05","duration_days":5,` +
		`"total_float_days":0,"free_float_days":0,"critical":true,"percent":0,"work_hours":0,"cost":0}]}`
	if got := strings.Join(strings.Fields(analysed), ""); got != want {
		t.Errorf("got %s", got)
	}
	if _, err := os.Stat(m.db); err == nil {
		t.Error("analyze made a database")
	}
	m.output("import", path)
	if exported := m.output("export", "Plan", "--format", "analysis"); exported != analysed {
		t.Errorf("export gave %s", exported)
	}

	var recomputed struct{ Finish string }
	m.must(json.Unmarshal([]byte(m.output("analyze", m.file("late.csv", oneTask+"2,B,,2027-04-01,,1,1"), "--json", "--recompute")), &recomputed))
	if recomputed.Finish != "2027-03-08" {
		t.Errorf("recomputed, it finishes on %s", recomputed.Finish)
	}
}

func TestExportNeverOverwritesUnasked(t *testing.T) {
	m := newMachine(t)
	m.output("import", m.file("Plan.csv", oneTask))
	path := m.file("kept.csv", "precious")
	_, stderr, status := m.run("export", "Plan", "--format", "csv", "-o", path)
	if kept, _ := os.ReadFile(path); status == 0 || string(kept) != "precious" || !strings.Contains(stderr, "--force") {
		t.Fatalf("status %d, %q: %s", status, kept, stderr)
	}
	m.output("export", "Plan", "--format", "csv", "-o", path, "--force")
	if replaced, _ := os.ReadFile(path); !strings.Contains(string(replaced), "b1,A,,2027-03-01,2027-03-05,5,") {
		t.Errorf("got %s", replaced)
	}
}

func TestImportWritesNothingUntilItIsSoundAndAccepted(t *testing.T) {
	m := newMachine(t)
	_, stderr, status := m.run("import", m.file("Loop.csv", "name,duration,after\nA,1,C\nB,1,A\nC,1,B"))
	if status == 0 || !strings.Contains(stderr, "Loop.csv") || !strings.Contains(stderr, "A > B > C > A") || strings.Contains(m.output("call", "list_schedules", "{}"), "Loop") {
		t.Fatalf("status %d: %s", status, stderr)
	}
	m.output("import", m.file("Plan.csv", oneTask))
	longer := m.file("longer.csv", "id,end\n1,2027-03-09")
	for _, step := range []struct {
		flags        []string
		says, finish string
	}{{nil, "Nothing is written yet", "2027-03-05"}, {[]string{"--apply"}, "Written at rank 2", "2027-03-09"}} {
		said := m.output(append([]string{"import", longer, "--into", "Plan"}, step.flags...)...)
		if now := m.output("export", "Plan", "--format", "analysis"); !strings.Contains(said, step.says) || !strings.Contains(now, `"finish": "`+step.finish) {
			t.Errorf("%v: %s\n%s", step.flags, said, now)
		}
	}
}
