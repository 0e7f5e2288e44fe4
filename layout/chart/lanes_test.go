package chart_test

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
)

// busyLine has seven overlapping blocks on one line, from 1 to 11 March.
func busyLine(t *testing.T) *layout.Analysis {
	t.Helper()
	commands := []edit.Command{edit.AddLine{Name: "Team"}}
	for i, day := range []string{"01", "02", "03", "04", "05", "08", "09"} {
		commands = append(commands, block("Workshop "+strconv.Itoa(i), "2027-03-"+day, "3d", edit.NewBlock{Line: "Team"}))
	}
	return planned(t, commands...)
}

func TestEveryBlockOfABusyLineShowsItsWholeName(t *testing.T) {
	for _, bar := range whole(chart.NewGantt(busyLine(t), chart.Options{Zoom: chart.Week})).Bars {
		if bar.Label.W < chart.TextWidth(bar.Name) {
			t.Errorf("%s has %d px for its name", bar.Name, bar.Label.W)
		}
	}
}

func TestALineWithLanesGivesItsOwnDatesOnce(t *testing.T) {
	rows := whole(chart.NewGantt(busyLine(t), chart.Options{Zoom: chart.Week})).Rows
	if row := rows[0]; row.Name != "Team" || row.Start.String() != "2027-03-01" || row.End.String() != "2027-03-11" || row.Duration != "9d" || row.Block != 0 {
		t.Errorf("the line's row is %+v", row)
	}
	for _, row := range rows[1:] {
		if row.Start.Day != 0 || row.Duration != "" || row.Block != 0 {
			t.Errorf("a further lane's row is %+v", row)
		}
	}
}

func TestAGhostHasItsLaneToItself(t *testing.T) {
	on := edit.NewBlock{Line: "Team"}
	before := planned(t, edit.AddLine{Name: "Team"}, block("A", "2027-03-01", "5d", on), block("B", "2027-03-03", "5d", on))
	result, err := edit.Resolve(before, []edit.Command{edit.MovePeriods{Blocks: []string{"A"}, By: "4w"}}, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	after, shadow := chart.BeforeAfter(layout.Compare(before, result.After))
	band := whole(chart.NewGantt(after, chart.Options{Zoom: chart.Day, Shadow: shadow}))
	if barNamed(t, band, "A").Y == barNamed(t, band, "B").Y {
		t.Error("B covers the old place of A")
	}
}
