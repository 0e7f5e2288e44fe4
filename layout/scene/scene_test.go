package scene_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/layout/scene"
)

type drawn struct {
	Left, Height, StartY int
	Opened, Closed       string
	Command              map[string]any
	Tiles                [][3]any
	Parts                map[string]string
}

func (d drawn) has(markup string) bool { return strings.Contains(fmt.Sprint(d.Tiles), markup) }

// request takes its keys apart by commas.
func request(keys string) scene.Request {
	return scene.Request(strings.ReplaceAll(keys+",today=2027-03-01,width=900,height=600,full=1", ",", "\n"))
}

func draw(t testing.TB, s *scene.Scene, keys string) (d drawn) {
	t.Helper()
	if answer := s.Draw(request(keys)); json.Unmarshal(answer, &d) != nil {
		t.Fatalf("%q gives %s", keys, answer)
	}
	return d
}

func resolve(t *testing.T, base *layout.Analysis, commands ...edit.Command) *edit.Result {
	t.Helper()
	result, err := edit.Resolve(base, commands, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// chain is A from Monday 1 to Friday 5 March, then B for two days, and Late in December.
func chain(t *testing.T) *layout.Analysis {
	t.Helper()
	return resolve(t, layout.Analyze(plan.New("Plan", plantest.Start)),
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "A"}, Duration: "5d"},
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "B", After: []string{"A"}}, Duration: "2d"},
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "Late"}, Start: "2027-12-01"}).After
}

func TestGesturesBecomeCommandsInWorkingTime(t *testing.T) {
	s := scene.New(chain(t), nil)
	tuesday := int(plantest.Start+1)*32 + 5
	for keys, want := range map[string]string{
		"zoom=224,gesture=move 2 b1":                                         "map[blocks:[b1] by:2d op:move_periods]",
		"zoom=224,gesture=move 7 b1 b2":                                      "map[blocks:[b1 b2] by:5d op:move_periods]",
		"zoom=224,gesture=move -1 b2":                                        "map[blocks:[b2] by:-1d op:move_periods]", // over the weekend
		"zoom=224,gesture=week -1 b2":                                        "map[blocks:[b2] by:-5d op:move_periods]",
		"zoom=4032,gesture=move 3 b1":                                        "map[blocks:[b1] by:3h op:move_periods]",
		"zoom=7,gesture=move 2 b1":                                           "map[blocks:[b1] by:10d op:move_periods]",
		"zoom=224,gesture=end 1 b1":                                          "map[block:b1 end:2027-03-08 op:resize_period]",
		"zoom=224,gesture=end -30 b1":                                        "map[block:b1 end:2027-03-01 op:resize_period]",
		"zoom=224,gesture=start 2 b1":                                        "map[block:b1 op:resize_period start:2027-03-03]",
		"zoom=224,gesture=start 5 b3":                                        "map[]", // it has only one day
		"zoom=224,gesture=move 1 b1 <":                                       "map[]",
		"zoom=224,gesture=move 0 b1":                                         "map[]",
		"zoom=224,gesture=move 1 b99999":                                     "map[]",
		fmt.Sprintf("zoom=224,gesture=create %d %d 40", tuesday+64, tuesday): "map[after:l2 end:2027-03-04 op:add_row start:2027-03-02]",
	} {
		if got := fmt.Sprint(draw(t, s, keys).Command); got != want {
			t.Errorf("%s gives %s, want %s", keys, got, want)
		}
	}
}

const bPushed = "data-id='b2' data-start='2027-03-10'"

func TestADragPreviewsKnockOnMovesAndKeepsNothing(t *testing.T) {
	s := scene.New(chain(t), nil)
	if d := draw(t, s, "zoom=224,gesture=move 2 b1"); !d.has(bPushed) || !d.has("class='shadow ghost'") || !strings.Contains(d.Parts["hint"], "2 blocks move") {
		t.Errorf("the preview is %v", d)
	}
	if hint := draw(t, s, "zoom=224,gesture=week 1 b3").Parts["hint"]; !strings.HasSuffix(hint, "Finish Wed 8 Dec 2027 (+5d)") {
		t.Errorf("the hint is %s", hint)
	}
	if draw(t, s, "zoom=224").has(bPushed) {
		t.Error("the preview stayed")
	}
}

func TestADropEndsTheHint(t *testing.T) {
	d := draw(t, scene.New(chain(t), nil), "zoom=224,gesture=move 2 b1,suppose=1")
	if hint, given := d.Parts["hint"]; !d.has(bPushed) || !given || hint != "" {
		t.Errorf("the drop is %v", d)
	}
}

func TestASupposedGestureHoldsUntilItIsSettled(t *testing.T) {
	a := chain(t)
	s := scene.New(a, nil)
	draw(t, s, "zoom=224,suppose=1,gesture=move 2 b1")
	s.Confirm(resolve(t, a, edit.MovePeriods{Blocks: []string{"Late"}, By: "1d"}).Changes, 0)
	if d := draw(t, s, "zoom=224"); !d.has(bPushed) || !d.has("data-start='2027-12-02'") {
		t.Errorf("someone else's change and the gesture do not both show: %v", d.Tiles)
	}
	s.Confirm(nil, 1) // refused
	if draw(t, s, "zoom=224").has(bPushed) {
		t.Error("the refused gesture was not put back")
	}
}

func TestInlineKeepsTheLinesOfTheUsefulWindow(t *testing.T) {
	s := scene.New(chain(t), nil)
	if d := draw(t, s, "inline=1,only=1"); d.Opened != "2027-03-01" || d.has("Late") || d.Parts["hidden"] != "Show 1 more line" {
		t.Errorf("inline: %+v", d)
	}
	if !draw(t, s, "inline=1,only=1,seen=b3").has("Late") {
		t.Error("a line that was seen has gone")
	}
	if d := draw(t, s, "from=2027-11-29,to=2027-12-05,only=1"); d.Closed != "2027-12-05" || !d.has("Late") || d.has("'b1'") {
		t.Errorf("a window that was asked for: %+v", d)
	}
	s.Selector = scene.NewSelector(nil)
	if d := draw(t, s, "filter=colour:red "); !d.has("Late") || !strings.Contains(d.Parts["problem"], "is not a filter key") {
		t.Errorf("a filter that cannot be read: %+v", d)
	}
}

func FuzzAnyRequestGivesAFrame(f *testing.F) {
	for _, keys := range []string{
		"", "zoom=999999999,x=-999999999,bands=-1 0 999999999", "zoom=1,x=999999999,bands=0,width=999999999", "from=2149-12-31,zoom=4032",
		"to=1970-01-01,zoom=1", "opened=1970-01-01,closed=2149-12-31", "gesture=move 999999999 b1,zoom=1", "gesture=start -999999999 b2,zoom=1,suppose=1",
		"gesture=week 20000 g1", `gesture=move 1 b1 "\ <`, "gesture=create -999999999 999999999 -5,zoom=1", "folded=all g1 g99 b1,selected=b1 b999 g1,layout=grid",
		"today=x,only=1,filter=is:late", "gesture=end 1 g1", "gesture=move 1 k1",
	} {
		f.Add(keys)
	}
	a := layout.Analyze(plantest.Random(5, 40))
	f.Fuzz(func(t *testing.T, keys string) {
		draw(t, scene.New(a, nil), keys)
		if answer := scene.DrawAgenda(a, request(keys), nil); !json.Valid(answer) {
			t.Fatalf("the agenda is %s", answer)
		}
	})
}

func TestHalfDaysAndMilestonesKeepTheirShapeUnderTheKeys(t *testing.T) {
	s := scene.New(resolve(t, layout.Analyze(plan.New("Plan", plantest.Start)),
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "Friday afternoon"}, Start: "2027-03-05T13:00", Duration: "4h"},
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "Monday afternoon"}, Start: "2027-03-08T13:00", Duration: "4h"},
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "Gate"}, Start: "2027-03-10", Duration: "0"}).After, nil)
	for gesture, want := range map[string]string{
		"move 1 b1":   "map[blocks:[b1] by:1d op:move_periods]",
		"move 3 b1":   "map[blocks:[b1] by:1d op:move_periods]",
		"move -1 b2":  "map[blocks:[b2] by:-1d op:move_periods]",
		"end 1 b3":    "map[]",
		"start -1 b3": "map[]",
	} {
		if got := fmt.Sprint(draw(t, s, "zoom=224,gesture="+gesture).Command); got != want {
			t.Errorf("%s gives %s, want %s", gesture, got, want)
		}
	}
}

func TestACrowdedLineKeepsTheBarInHand(t *testing.T) {
	s := scene.New(layout.Analyze(plantest.OneLine(1_000)), nil)
	barID := regexp.MustCompile(`class='bar[^>]* data-id='(b\d+)'`)
	for keys, want := range map[string]string{
		"selected=":                           "",
		"selected=b9 b5":                      "b5",
		"selected=b9 b5,gesture=move 2 b9 b5": "b9",
		"selected=b9 b5,gesture=end 2 b9":     "b9",
	} {
		var bars []string
		for _, match := range barID.FindAllStringSubmatch(fmt.Sprint(draw(t, s, "whole=1,"+keys).Tiles), -1) {
			bars = append(bars, match[1])
		}
		if got := strings.Join(bars, " "); got != want {
			t.Errorf("%s draws %q, want %q", keys, got, want)
		}
	}
}
