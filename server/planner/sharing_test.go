package planner_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

func TestAPreviewCountsWhatALinkShowsAndNamesTheTermsThatMatchNothing(t *testing.T) {
	tagged := func(label, tag string) edit.Command {
		return edit.AddBlock{NewBlock: edit.NewBlock{Label: label, Group: "Build", BlockDetails: edit.BlockDetails{Tags: &[]string{tag}}}}
	}
	commands := []edit.Command{edit.AddGroup{Name: "Build"}, tagged("Pour", "client"), tagged("Cure", "client"), tagged("Margin", "internal")}
	result, err := edit.Resolve(layout.Analyze(plan.New("Plan", plantest.Start)), commands, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	for filter, want := range map[string]string{
		"":                        "{[1 2 3] 3 []}",
		"tag:client":              "{[1 2] 3 []}",
		"tag:clinet":              "{[] 3 [tag:clinet]}",
		"-tag:internal":           "{[1 2] 3 []}",
		"-tag:internl":            "{[1 2 3] 3 [-tag:internl]}",
		`pour -"no such" margin`:  `{[] 3 [-"no such"]}`,
		"group:Buil":              "{[] 3 [group:Buil]}",
		"tag:client -member:Noor": "{[] 3 [-member:Noor]}",
	} {
		preview, err := planner.New(nil, time.Now).PreviewShare(t.Context(), &planner.State{Analysis: result.After}, store.Share{Filter: filter, Scope: "{}"})
		if got := fmt.Sprintf("{%v %v %v}", preview.Shown, preview.Total, preview.Unmatched); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", filter, got, err, want)
		}
	}
}
