package checks_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/checks"
)

func patched(t *testing.T, a *layout.Analysis, commands ...edit.Command) *layout.Analysis {
	t.Helper()
	result, err := edit.Resolve(a, commands, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	return result.After
}

func block(label, member string, after ...string) edit.AddBlock {
	return edit.AddBlock{Duration: "5d", NewBlock: edit.NewBlock{Label: label, After: after, BlockDetails: edit.BlockDetails{Members: new(strings.Fields(member))}}}
}

func update(label string, details edit.BlockDetails) edit.Command {
	return edit.UpdateBlock{Block: label, BlockDetails: details}
}

func relink(kind, lag string) edit.Command {
	return edit.UpdateLink{WhichLink: edit.WhichLink{From: "B", To: "C"}, Type: kind, Lag: &lag}
}

// failures words each failed check with the blocks that it names.
func failures(t *testing.T, results []checks.Result) string {
	var failed []string
	for _, result := range results {
		if result.Verdict != checks.Fail {
			continue
		}
		text := result.Name
		for _, finding := range result.Findings {
			for _, ref := range finding.Blocks {
				text += " " + ref.String()
			}
		}
		failed = append(failed, text)
		if result.Fix.Phrase == nil {
			t.Errorf("%s fails with no fix", result.Name)
		}
	}
	return strings.Join(failed, "; ")
}

func TestEachFaultFailsItsOwnChecks(t *testing.T) {
	// A is finished, and B and C follow it by whole weeks. Today is the Monday on which B starts.
	sound := patched(t, layout.Analyze(plan.New("Plan", plantest.Start)), edit.AddMember{Name: "Ada"}, edit.AddMember{Name: "Noor"},
		block("A", "Ada"), block("B", "Noor", "A"), block("C", "Ada", "B"), edit.UpdateProgress{Block: "A", Percent: new(100)})
	options := checks.Options{Today: plantest.Start + 7, Baseline: sound}
	for _, result := range checks.Run(sound, options) {
		if result.Verdict != checks.Pass {
			t.Errorf("%s does not pass on a sound plan: %s", result.Name, result.Measure.In(plan.English))
		}
	}
	seen := ""
	for want, commands := range map[string][]edit.Command{
		"logic b4; invalid_dates b4; resources b4": {block("D", "")},
		"leads b2 b3":                                {relink("FS", "-1d")},
		"lags b2 b3; cpli b2 b3":                     {relink("FS", "1d")},
		"link_types b2 b3":                           {relink("SS", "0"), edit.Reschedule{}, edit.ResizePeriod{Block: "C", Duration: "6d"}},
		"hard_constraints b3; critical_path_test b3": {update("C", edit.BlockDetails{Constraint: new("mso"), ConstraintDate: "2027-03-15"})},
		"high_float b2; cpli b3":                     {edit.MovePeriods{Blocks: []string{"C"}, By: "45d"}},
		"negative_float b2; deadlines b2":            {update("B", edit.BlockDetails{Deadline: new("2027-03-11")})},
		"high_duration b3; cpli b2 b3":               {edit.ResizePeriod{Block: "C", Duration: "45d"}},
		"invalid_dates b1; missed_tasks b1; bei b1":  {edit.UpdateProgress{Block: "A", Percent: new(80)}},
		"invalid_dates b3":                           {edit.UpdateProgress{Block: "C", Percent: new(10)}},
		"overdue_actions b2":                         {edit.AddAction{Block: "B", Label: "Order", Due: "2027-03-05"}},
		"overloads b3":                               {edit.Assign{Blocks: []string{"C"}, Member: "Ada", Percent: 150}},
		"absences b2":                                {edit.SetAbsences{Member: "Noor", Add: []edit.Days{{From: "2027-03-09"}}}},
		"negative_float b2; violated_links b2 b3":    {edit.MovePeriods{Blocks: []string{"C"}, By: "-1d", Mode: "manual"}},
		"negative_float b2; violated_links b2 b3; broken_constraints b3": {
			update("C", edit.BlockDetails{Constraint: new("snet"), ConstraintDate: "2027-03-15"}), edit.MovePeriods{Blocks: []string{"C"}, By: "-1d", Mode: "manual"},
		},
	} {
		if got := failures(t, checks.Run(patched(t, sound, commands...), options)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		seen += want
	}
	for _, name := range checks.Names() {
		if !strings.Contains(seen, name+" ") {
			t.Errorf("nothing makes %s fail", name)
		}
	}
}

func TestChecksThatLackTheirInputDoNotApply(t *testing.T) {
	a := patched(t, layout.Analyze(plan.New("Plan", plantest.Start)), block("A", ""), block("B", "", "A"))
	var skipped []string
	for _, result := range checks.Run(a, checks.Options{Today: plantest.Start}) {
		if result.Verdict == checks.NotApplicable {
			skipped = append(skipped, result.Name)
		}
	}
	if got := strings.Join(skipped, " "); got != "resources missed_tasks cpli bei overloads" {
		t.Error(got)
	}
}

func TestAFailedCheckAlwaysNamesBlocks(t *testing.T) {
	for seed := range uint64(200) {
		a := layout.Analyze(plantest.Any(seed, int(seed%30)))
		for _, result := range checks.Run(a, checks.Options{Today: plantest.Start + plan.Day(seed%50), Baseline: a.Recompute()}) {
			if result.Verdict == checks.Fail && (len(result.Findings) == 0 || len(result.Findings[0].Blocks) == 0) {
				t.Errorf("seed %d: %s names nothing", seed, result.Name)
			}
		}
	}
}
