package edit_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestAnEmptyGroupPassesItsLinksOn(t *testing.T) {
	for _, mode := range []string{"push", "auto"} {
		s := chain(t, mode).do(`add_group "name":"G"`, `add_block "label":"X"`).do(`add_link "from":"G","to":"X"`).shows("X 03-01 03-01")
		s.do(`add_link "from":"C","to":"G","lag":"1d"`).shows("X 03-12 03-12")
		s.same(s.float("A"), "0d")
		s.same(s.Holds(s.id("X"))[0].Source, s.id("C"))
		s.do(`resize_period "block":"A","duration":"6d"`).shows("X 03-15 03-15")
		s.do(`update_group "group":"G","not_before":"2027-03-17"`).shows("X 03-17 03-17")
		s.same(s.Holds(s.id("X"))[0].Source, plan.ID(0))
		s.same(s.CriticalLink(s.Holds(s.id("X"))[0].Link.ID), false)
		s.do(`add_block "label":"Y","group":"G"`).shows("Y 03-17 03-17", "X 03-18 03-18")
		s.same(s.risks(), "")
	}
}

func TestAnEmptyGroupEndsTheGroupAroundItButDoesNotOpenIt(t *testing.T) {
	s := chain(t, "auto").do(`add_group "name":"Outer"`, `add_group "name":"G","parent":"Outer"`, `add_group "name":"Next"`,
		`add_block "label":"W","group":"Outer","start":"2027-03-03"`, `add_block "label":"X","group":"Next"`,
		`add_block "label":"S","after":["Outer SS"]`, `add_link "from":"Outer","to":"Next"`).shows("X 03-04 03-04", "S 03-03 03-03")
	s.do(`add_link "from":"C","to":"G"`).shows("X 03-11 03-11", "S 03-03 03-03")
	s.same(s.Holds(s.id("X"))[0].Source, s.id("C"))
	s.do(`update_link "from":"C","to":"G","lag":"-8d"`).shows("X 03-04 03-04", "S 03-03 03-03")
	s.do(`update_link "from":"C","to":"G","lag":"0"`).do(`delete_link "from":"C","to":"G"`).shows("X 03-04 03-04")
	s.do(`add_group "name":"H","parent":"Outer","not_before":"2027-03-09"`).shows("X 03-09 03-09")
	s.do(`duplicate "item":"H","name":"Later","by":"1d"`).shows("X 03-10 03-10")
	s.do(`delete "items":["H","Later"]`).shows("X 03-04 03-04")
	s.do(`delete "items":["W"]`).shows("X 03-01 03-01", "S 03-01 03-01")
}

func TestAnEmptyGroupDoesNotPassOnALinkThatTheBlocksBesideItBreak(t *testing.T) {
	s := chain(t, "push").do(`add_group "name":"G"`, `add_block "label":"W","group":"G","pinned":true,"start":"2027-03-01"`, `add_link "from":"C","to":"G"`)
	s.do(`add_group "name":"Empty","parent":"G","deadline":"2027-04-01"`, `add_block "label":"X","after":["G"]`).shows("X 03-02 03-02")
}

// detoured leads a schedule's links through one or two empty groups each, where that should change nothing.
func detoured(s *plan.Schedule) *plan.Schedule {
	draft := s.Edit()
	for _, original := range s.Links {
		if original == nil || original.Lag.Unit == plan.PercentLag || original.Lag.Unit == plan.PredecessorLag {
			continue
		}
		link := *original
		for range 1 + link.ID%2 {
			group := &plan.Group{ID: draft.NextID(plan.KindGroup), Name: "Empty"}
			into := &plan.Link{ID: draft.NextID(plan.KindLink), From: link.From, To: plan.RefOf(group)}
			if link.Type.FromStart() {
				into.Type = plan.SS
			}
			draft.Put(group)
			draft.Put(into)
			link.From = into.To
		}
		draft.Put(&link)
	}
	return draft.Done()
}

func TestALinkThroughEmptyGroupsActsAsADirectOne(t *testing.T) {
	for seed := range uint64(300) {
		direct := layout.Analyze(plantest.Random(seed, 30))
		through := layout.Analyze(detoured(direct.Schedule))
		if !slices.Equal(through.Recompute().Dates, direct.Recompute().Dates) {
			t.Fatalf("seed %d: other dates once recomputed", seed)
		}
		move := edit.MovePeriods{Blocks: []string{plan.BlockRef(plan.ID(1 + seed%9)).String()}, By: "6d"}
		want, refusal := edit.Preview(direct, move)
		if got, _ := edit.Preview(through, move); refusal == nil && !slices.Equal(got.Dates, want.Dates) {
			t.Fatalf("seed %d: other dates after a move", seed)
		}
		for _, b := range direct.Blocks[1:] {
			drivers := through.Trial().AppendDrivers(nil, int32(b.ID))
			if through.Late(b.ID) != direct.Late(b.ID) || (drivers == nil) != (direct.Trial().AppendDrivers(nil, int32(b.ID)) == nil) {
				t.Fatalf("seed %d: b%d has other late dates or drivers", seed, b.ID)
			}
		}
	}
}
