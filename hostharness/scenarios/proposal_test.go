package scenarios

import (
	"encoding/json"
	"maps"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// slip pushes Test onto Noor's absence, and the finish from 17 to 24 March.
const slip = `[{"op": "move_periods", "blocks": ["Design"], "by": "1w"}]`

func (s *stage) propose(commands string) *view {
	s.t.Helper()
	return s.open("what_if", object{"commands": json.RawMessage(commands)})
}

// acceptWrites is also played under other hosts.
func acceptWrites(s *stage) {
	v := s.propose(slip)
	rank := len(s.journal())
	v.Click(button("accept"))
	v.wantStored(test, "2027-03-22 2027-03-24", func(s *plan.Schedule) any { return datesOf(s, test) })
	v.WaitText("#verdict")
	v.wantHidden(button("accept"), button("reject"))
	v.wantWrites("apply_patch")
	v.wantSent("ui/update-model-context", "ccepted")

	arguments := maps.Clone(v.calls("apply_patch")[0].Arguments)
	if arguments["schedule"] != s.schedule || arguments["expected_rank"] != float64(rank) || arguments["proposal"] == nil || arguments["commands"] != nil {
		s.t.Errorf("Accept sent %v, want the proposal of %s at rank %d", arguments, s.schedule, rank)
	}
	if proposal, _ := arguments["proposal"].(string); arguments["request_id"] != "view-accept-"+proposal {
		s.t.Errorf("Accept sent the request_id %v, which a second press would not repeat", arguments["request_id"])
	}
}

func TestAcceptWritesWhatWasShown(t *testing.T) { scenario(t, acceptWrites) }

func TestAcceptClickedTwiceWritesOnce(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.propose(slip)
		release := s.host.Hold("apply_patch")
		v.DoubleClick(button("accept"))
		release()
		v.WaitText("#verdict")
		v.wantWrites("apply_patch")
	})
}

func TestRejectWritesNothingAndTellsTheModel(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.propose(slip)
		v.Click(button("reject"))
		v.WaitText("#verdict")
		v.wantHidden(button("accept"))
		v.wantSent("ui/update-model-context", "ejected")
		v.wantEntries(0)
		if sent := v.calls("apply_patch"); len(sent) != 1 || sent[0].Arguments["reject"] != true {
			s.t.Errorf("Reject sent %v", sent)
		}
	})
}

func TestAStaleAcceptWritesNothing(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.propose(slip)
		release := s.host.Hold("get_changes_since", "apply_patch")
		v.Click(button("accept"))
		s.patch(`[{"op": "update_block", "block": "Design", "notes": "Reviewed"}]`)
		release()
		v.WaitText("#verdict", "new one")
		v.wantHidden(button("accept"))
		v.wantSent("ui/update-model-context", "stale")
		v.wantEntries(0)
		v.wantStored(design, "2027-03-01 2027-03-05", func(s *plan.Schedule) any { return datesOf(s, design) })
	})
}

func TestAProposalMadeStaleByAnUnrelatedEditIsRefreshedAndShownAgain(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.propose(slip)
		s.patch(`[{"op": "add_block", "label": "Party"}]`)
		v.WaitText("#verdict", "changed since")
		v.Click(button("refresh"))
		v.WaitText(button("accept"))
		v.wantEntries(0)
		v.wantDrawn(design, "2027-03-08", "2027-03-12")
		v.Click(button("accept"))
		v.WaitText("#verdict", "Accepted")
		v.wantStored(test, "2027-03-22 2027-03-24", func(s *plan.Schedule) any { return datesOf(s, test) })
	})
}

func TestTheViewLearnsThatItsProposalWasUndone(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.propose(slip)
		v.Click(button("accept"))
		v.WaitText("#verdict", "Accepted and written")
		s.call("undo", s.about(nil))
		v.WaitText("#verdict", "then undone")
		v.wantSent("ui/update-model-context", "then undone")
	})
}

func TestAProposalListsWhatTheChartCannotShow(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.propose(`[{"op": "move_periods", "blocks": ["Design"], "by": "1w"}, {"op": "update_block", "block": "Training", "notes": "Book a room"}]`)
		v.wantDrawn(design, "2027-03-08", "2027-03-12")
		v.WaitText("#changes", "notes none → Book a room")
		v.Click(button("accept"))
		v.wantEntries(1)
	})
}

func TestAViewerCannotAccept(t *testing.T) {
	scenario(t, func(s *stage) {
		s.token.ReadOnly = true
		v := s.propose(slip)
		v.wantDrawn(design, "2027-03-08", "2027-03-12")
		v.wantHidden(button("accept"))
	})
}
