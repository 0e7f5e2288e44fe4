package fixes_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

func TestWhatCanBeLevelledAloneIsLevelledAroundWorkElsewhere(t *testing.T) {
	for seed := range uint64(25) {
		a := layout.Analyze(plantest.Contended(10 + int(seed)))
		elsewhere := advisetest.WorkOf(plantest.Any(seed, 30), a)
		outcome, err := fixes.Level(t.Context(), a, fixes.Request{Elsewhere: elsewhere, Iterations: 10, Seed: seed})
		if err != nil || len(outcome.Proposals) != 1 {
			t.Fatalf("seed %d: %+v, %v", seed, outcome, err)
		}
		if left := elsewhere.Overloads(outcome.Proposals[0].After); len(left) > 0 {
			t.Errorf("seed %d leaves %+v", seed, left)
		}
	}
}

func TestNoGoalLeansOnWorkElsewhere(t *testing.T) {
	proposals := 0
	for seed := range uint64(60) {
		a := layout.Analyze(plantest.Any(seed, 15))
		elsewhere := advisetest.WorkOf(plantest.Any(seed+1_000, 8), a)
		request := fixes.Request{Goal: fixes.Goal(seed % 4), Elsewhere: elsewhere, Iterations: 5, By: a.Finish()}
		request.By.Day--
		outcome, err := fixes.Propose(t.Context(), a, request)
		if err != nil {
			t.Fatal(err)
		}
		for _, proposal := range outcome.Proposals {
			proposals++
			grown := workload.Excess(elsewhere.Overloads(proposal.After)) - workload.Excess(elsewhere.Overloads(a))
			if request.Goal == fixes.Overloads && grown >= 0 || grown > proposal.MoreOverload {
				t.Errorf("seed %d: the overloads grow by %d", seed, grown)
			}
		}
	}
	if proposals < 15 {
		t.Errorf("only %d proposals", proposals)
	}
}
