package panel_test

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

var hostile = strings.Repeat(`<script>'"&`, 90)

// worst has more of everything than a panel shows, under the longest names, after twelve delays.
func worst(t *testing.T, seed uint64) *status.Report {
	draft := plantest.Random(seed, 400).Edit()
	settings := *draft.Settings
	settings.Name = hostile
	draft.Put(&settings)
	for _, old := range draft.Blocks[1:] {
		b := *old
		b.Label, b.Assignments = hostile, []plan.Assignment{{Member: 1 + b.ID%3, Percent: 100}}
		draft.Put(&b)
	}
	for _, member := range draft.Members[1:] {
		draft.Put(&plan.Member{ID: member.ID, Name: hostile, Capacity: member.Capacity})
	}
	reference := layout.Analyze(draft.Done())
	now := reference
	for range 12 {
		result, err := edit.Resolve(now, []edit.Command{edit.AddBlock{NewBlock: edit.NewBlock{Label: hostile, After: []string{plan.BlockRef(now.Extent().Last).String()}}}}, edit.Env{})
		if err != nil {
			t.Fatal(err)
		}
		now = result.After
	}
	slip, err := delay.Explain(t.Context(), reference, now, delay.Finish)
	if err != nil {
		t.Fatal(err)
	}
	for _, cause := range slip.Causes {
		entry := delay.Entry{Rank: 2, Day: plantest.Start, Author: hostile, Reason: hostile}
		cause.Ranks = []int{2, 2, 2}
		slip.Entries = map[int]delay.Entry{2: entry}
	}
	slip.PathBefore = slip.PathAfter[1:] // so that both are long
	return status.New(slip, status.Options{Against: (&plan.Phrase{EN: "{0}", FR: "{0}"}).With(plan.Quoted(hostile)), AsOf: plantest.Start + 20})
}

func TestPanelsKeepUsersTextAsTextAndFitAFrame(t *testing.T) {
	for seed := range uint64(4) {
		report, reader := worst(t, seed), panel.Reader{Lang: plan.Lang(seed % 2), Today: plantest.Start}
		f, err := forecast.Run(t.Context(), report.Now, forecast.Options{Runs: 50, Over: 50})
		if err != nil {
			t.Fatal(err)
		}
		for name, markup := range map[string]string{
			"report": reader.Report(report), "delay": reader.Delay(report.Subject.Slip), "forecast": reader.Forecast(report.Now, f),
			"workload": reader.Workload(workload.Tabulate(report.Now, workload.Options{Period: workload.Daily})),
		} {
			if strings.Contains(markup, "<script") || len(markup) > 105_000 {
				t.Errorf("seed %d: the %s panel has %d bytes, or a script", seed, name, len(markup))
			}
			decoder := xml.NewDecoder(strings.NewReader(strings.Replace(markup, "value='80'>", "value='80'/>", 1)))
			for err = nil; err == nil; {
				_, err = decoder.Token()
			}
			if !errors.Is(err, io.EOF) {
				t.Errorf("seed %d: the %s panel: %v", seed, name, err)
			}
		}
	}
}
