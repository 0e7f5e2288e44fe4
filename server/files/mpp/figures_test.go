package mpp_test

import (
	"encoding/json"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mpp"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// differing lists, by file and UID, the leaf tasks that do not get Project's figures. docs/formats.md gives the reasons.
var differing = map[string][]string{
	"work":            {"agnese 53", "mohamad 21", "mohamad 52", "mohamad 47", "mohamad 48"},
	"cost":            {"agnese 53", "mohamad 21", "mohamad 52", "mohamad 47", "mohamad 48"},
	"summaries' cost": {"agnese 11", "mohamad 46"},
	"baseline":        nil,
	"dates":           {"mpxj-cost-resource 2"},
	"recomputed": {
		"minigolf 17", "minigolf 18", "minigolf 19", "minigolf 20", "minigolf 21", "minigolf 22", "minigolf 48", "mpxj-cost-resource 2",
	},
}

// withoutAnswers takes out what Project worked out: the totals of work and cost, and the finishes that it scheduled.
func withoutAnswers(file *project.File) {
	isExpense := map[int]bool{}
	for _, resource := range file.Resources {
		isExpense[resource.UID] = bool(resource.IsCostResource)
	}
	hasWork := map[int]bool{}
	for i := range file.Assignments {
		a := &file.Assignments[i]
		_, isKnown := isExpense[a.ResourceUID]
		hasWork[a.TaskUID] = hasWork[a.TaskUID] || isKnown && a.ResourceUID > 0 && *a.Work > 0
		a.ActualCost = 0
		if !isExpense[a.ResourceUID] {
			a.Cost = 0
		}
	}
	for i := range file.Tasks {
		task := &file.Tasks[i]
		task.Cost = 0
		task.ActualCost = 0
		if hasWork[task.UID] {
			task.Work = nil
		}
		if !task.Manual && task.ActualStart == 0 {
			task.Finish = 0
		}
	}
}

func built(t *testing.T, path string, change func(*project.File)) *intake.Imported {
	t.Helper()
	file, err := mpp.Records(t.Context(), contentOf(t, path))
	if err != nil {
		t.Fatal(path, err)
	}
	change(file)
	document, err := project.Read(t.Context(), file)
	if err != nil {
		t.Fatal(path, err)
	}
	document.Name = "Plan"
	imported, err := document.Build(intake.Setting{})
	if err != nil {
		t.Fatal(path, err)
	}
	return imported
}

func isWithinAThousandth(got, want float64) bool { return math.Abs(got-want) <= math.Abs(want)/1000 }

func hasDates(a *layout.Analysis, id plan.ID, task item) bool {
	return task["start"] == nil || task["start"] == a.Dates[id].Start.String() && task["finish"] == a.Dates[id].End.String()
}

func costOf(a *layout.Analysis, amounts cost.Amounts) float64 {
	return float64(amounts.Cost) / float64(money.MainUnit(a.Settings.Currency))
}

func baselineCostOf(imported *intake.Imported, id plan.ID) float64 {
	old := imported.Baselines[0].Schedule
	return costOf(imported.Current, cost.OfBlock(old, old.Block(id)))
}

func TestEveryLeafTaskGetsProjectsDatesWorkAndCost(t *testing.T) {
	leaves := 0
	missed := map[string][]string{}
	for _, path := range corpusFiles(t) {
		var want answer
		if err := json.Unmarshal(contentOf(t, strings.TrimSuffix(path, "mpp")+"json"), &want); err != nil || want.Error != "" {
			continue
		}
		tasks := map[string]item{}
		for _, task := range want.Tasks {
			tasks[strconv.Itoa(int(task.number("uid")))] = task
		}
		saved := built(t, path, func(*project.File) {})
		asSaved := saved.Current
		recomputed := asSaved.Recompute()
		bare := built(t, path, withoutAnswers).Current.Recompute()
		for _, b := range asSaved.Blocks {
			if b == nil {
				continue
			}
			task := tasks[b.SourceID]
			leaves++
			for figure, matches := range map[string]bool{
				"dates":      hasDates(asSaved, b.ID, task),
				"recomputed": hasDates(recomputed, b.ID, task) && hasDates(bare, b.ID, task),
				"baseline":   task["baseline_start"] == nil || task["baseline_cost"] == nil || isWithinAThousandth(baselineCostOf(saved, b.ID), task.number("baseline_cost")),
				"work":       isWithinAThousandth(float64(bare.WorkOf(bare.Blocks[b.ID]).Work), task.number("work_minutes")),
				"cost":       isWithinAThousandth(costOf(bare, cost.Of(bare).Blocks[b.ID]), task.number("cost")),
			} {
				if !matches {
					missed[figure] = append(missed[figure], strings.TrimSuffix(filepath.Base(path), ".mpp")+" "+b.SourceID)
				}
			}
		}
		for _, group := range asSaved.Groups {
			if group != nil && !isWithinAThousandth(costOf(asSaved, cost.Of(asSaved).Groups[group.ID]), tasks[group.SourceID].number("cost")) {
				missed["summaries' cost"] = append(missed["summaries' cost"], strings.TrimSuffix(filepath.Base(path), ".mpp")+" "+group.SourceID)
			}
		}
	}
	for figure, known := range differing {
		t.Logf("%s: %d differ, with %d leaf tasks", figure, len(missed[figure]), leaves)
		if !slices.Equal(missed[figure], known) {
			t.Errorf("%s differs for %q, want %q", figure, missed[figure], known)
		}
	}
}
