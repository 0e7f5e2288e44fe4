package scene_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/layout/scene"
)

// thirtyGroups have two blocks each. Block b41 is the first of g21, whose heading is in slot 60.
func thirtyGroups(t *testing.T) *scene.Scene {
	t.Helper()
	var commands []edit.Command
	for i := range 30 {
		group := fmt.Sprint("Phase ", i)
		commands = append(commands, edit.AddGroup{Name: group},
			edit.AddBlock{NewBlock: edit.NewBlock{Label: fmt.Sprint("Dig ", i), Group: group}, Duration: "2d"},
			edit.AddBlock{NewBlock: edit.NewBlock{Label: fmt.Sprint("Pour ", i), Group: group}, Duration: "1d"})
	}
	return scene.New(resolve(t, layout.Analyze(plan.New("Plan", plantest.Start)), commands...).After, nil)
}

type placed struct {
	AnchoredY int
	Found     string
}

func drawPlaced(t *testing.T, s *scene.Scene, keys string) (p placed) {
	t.Helper()
	if err := json.Unmarshal(s.Draw(request("x=0,"+keys)), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnAnchorKeepsItsRowInPlace(t *testing.T) {
	s := thirtyGroups(t)
	for keys, want := range map[string]int{
		"anchor=b41 90":             61*chart.RowHeight - 90,
		"anchor=b41 5000":           62*chart.RowHeight - (600 - chart.ScaleHeight), // the viewport has shrunk
		"anchor=b41 90,filter=Dig":  41*chart.RowHeight - 90,
		"anchor=b21 90,folded=all":  10*chart.RowHeight - 90,
		"anchor=b41 90,filter=Pour": 0,
		"anchor=b999 90":            0,
		"anchor=none":               0,
	} {
		if got := drawPlaced(t, s, keys).AnchoredY; got != want {
			t.Errorf("%s scrolls to %d, want %d", keys, got, want)
		}
	}
}

func TestMatchesAreCountedAndFoundInTurn(t *testing.T) {
	s := thirtyGroups(t)
	for keys, want := range map[string][2]string{
		"find=1,filter=Pour":                        {"30 matches", "b2"},
		"find=-1,filter=Pour":                       {"30 matches", "b60"},
		"find=1,filter=Pour,selected=b60":           {"30 matches", "b2"},
		"find=1,filter=Pour,selected=b2,sought=b3":  {"30 matches", "b4"},
		"find=-1,critical=1,selected=b4,folded=all": {"30 critical blocks", "b3"},
		"find=1,critical=1,filter=Pour":             {"0 critical blocks", ""},
	} {
		if got := [2]string{draw(t, s, keys).Parts["matches"], drawPlaced(t, s, keys).Found}; got != want {
			t.Errorf("%s gives %q, want %q", keys, got, want)
		}
	}
}
