package edit_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// A patch gives what its commands give one by one. A new block with no date is the exception: it waits for the patch's links.
func TestAPatchEqualsItsCommandsOneByOne(t *testing.T) {
	seeds := []uint64{7102, 37525} // planned from the finish, after a change of shape
	for seed := range uint64(5000) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		draft := plantest.Random(seed, 5).Edit()
		settings := *draft.Settings
		settings.Mode = plan.Mode(seed % 3)
		draft.Put(&settings)
		first := draft.Done()
		s := &story{T: t, Analysis: layout.Analyze(first), history: []*plan.Schedule{first}}
		g := &guesser{Dice: plantest.Dice(seed), Schedule: first}
		commands, together := g.patch(s, map[string]int{})
		apart, comparable := s.Analysis, true
		for i, c := range commands {
			comparable = comparable && !reportsBeforeStatusDate(c, commands[i+1:]) && !reschedulesBeforeReport(c, commands[i+1:])
			result, err := edit.Resolve(apart, []edit.Command{c}, s.env())
			if err != nil { // it names a key
				comparable = false
				break
			}
			apart, comparable = result.After, comparable && !undated(c)
		}
		for _, change := range plan.Diff(apart.Schedule, together.After.Schedule) {
			if comparable && change.Ref.Kind != plan.KindHolidays {
				for _, c := range commands {
					arguments, _ := json.Marshal(c)
					t.Logf("%T %s", c, arguments)
				}
				t.Errorf("seed %d: %v is %v one by one, and %v in a patch", seed, change.Ref, change.Before, change.After)
				break
			}
		}
	}
}

// reportsBeforeStatusDate reports whether a command gives progress that counts from a status date set later in its patch.
func reportsBeforeStatusDate(c edit.Command, later []edit.Command) bool {
	_, reports := c.(*edit.UpdateProgress)
	return reports && slices.ContainsFunc(later, func(c edit.Command) bool {
		settings, setsSettings := c.(*edit.SetSettings)
		_, reschedules := c.(*edit.RescheduleUnfinished)
		return reschedules || setsSettings && settings.StatusDate != nil
	})
}

// reschedulesBeforeReport reports whether a command waits for progress that is given later in its patch.
func reschedulesBeforeReport(c edit.Command, later []edit.Command) bool {
	_, reschedules := c.(*edit.RescheduleUnfinished)
	return reschedules && slices.ContainsFunc(later, func(c edit.Command) bool {
		_, reports := c.(*edit.UpdateProgress)
		return reports
	})
}

func undated(c edit.Command) bool {
	switch c := c.(type) {
	case *edit.AddBlock:
		return c.Start == "" && c.End == ""
	case *edit.AddMilestone:
		return c.Date == ""
	}
	return false
}

func TestALinkActsOnABlockThatThePatchHasJustChanged(t *testing.T) {
	for _, mode := range []string{"push", "auto"} {
		for first, want := range map[string]string{
			`resize_period "block":"X","duration":"4d"`:    "X 03-08 03-11",
			`update_progress "block":"X","remaining":"4d"`: "X 03-08 03-11",
			`split_block "block":"X","from":"2027-03-02"`:  "X 03-08 03-11",
		} {
			s := chain(t, mode).do(`add_block "label":"X","duration":"3d"`).do(first, `add_link "from":"A","to":"X"`).shows(want)
			s.same(s.risks(), "")
		}
	}
}

func TestALinkPushesBeforeItIsDeleted(t *testing.T) {
	chain(t, "push").do(`resize_period "block":"A","duration":"6d"`, `delete_link "from":"A","to":"B"`).shows("B 03-09 03-10")
}

func TestALinkPushesBeforeAGroupChanges(t *testing.T) {
	for inside, change := range map[string]string{
		`add_block "label":"Long","group":"G","duration":"10d"`:           `reorder "item":"Long","into":""`,
		`add_group "name":"Empty","parent":"G","not_before":"2027-03-15"`: `update_group "group":"Empty","not_before":""`,
	} {
		begin(t, `add_group "name":"G"`, `add_block "label":"A","group":"G"`, `add_block "label":"X"`, inside).
			do(`add_link "from":"G","to":"X"`, change).shows("X 03-15 03-15")
	}
}

func TestALockHoldsANewBlockForTheRestOfItsPatch(t *testing.T) {
	begin(t, `add_block "label":"A","duration":"5d"`, `add_block "label":"B","after":["A"]`,
		`update_block "block":"B","locked":true`, `resize_period "block":"A","duration":"7d"`).shows("B 03-08 03-08")
}

func TestALateBlockGivesWayToItsNewSuccessor(t *testing.T) {
	s := chain(t, "push").do(`add_block "label":"X","duration":"2d","constraint":"alap"`).shows("X 03-09 03-10")
	s.do(`add_link "from":"X","to":"B"`).shows("X 03-04 03-05", "B 03-08 03-09", "C 03-10 03-10")
}

func TestNewUndatedBlocksDoNotChangeWhatAConstraintDoesToAnother(t *testing.T) {
	begin(t, `add_block "label":"A","start":"2027-03-15"`).do(
		`add_block "label":"X"`,
		`add_block "label":"Y"`,
		`update_block "block":"A","constraint":"snlt","constraint_date":"2027-03-22"`,
	).shows("A 03-15 03-15")
}
