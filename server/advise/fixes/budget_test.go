package fixes_test

import (
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
)

func TestALargePlanOutOfTimeGetsOneProposalAndNoSearch(t *testing.T) {
	a := layout.Analyze(plantest.Team(2_000))
	outcome, err := fixes.Propose(t.Context(), a, fixes.Request{Goal: fixes.Overloads, Time: time.Nanosecond})
	if err != nil || len(outcome.Proposals) != 1 || outcome.Untried == 0 {
		t.Fatalf("%+v, %v", outcome, err)
	}
	if p := outcome.Proposals[0]; p.Approach != fixes.KeepOrder || p.Left != 0 {
		t.Errorf("%s leaves %d", fixes.ApproachNames[p.Approach], p.Left)
	}
	repeatable, err := fixes.Propose(t.Context(), a, fixes.Request{Goal: fixes.Overloads, Time: time.Nanosecond, Iterations: 2})
	if err != nil || repeatable.Untried != 0 {
		t.Errorf("with iterations: %+v, %v", repeatable, err)
	}
}
