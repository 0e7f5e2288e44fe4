package workload_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

func moved(t testing.TB, a *layout.Analysis, block, days int) *layout.Difference {
	result, err := edit.Resolve(a, []edit.Command{edit.MovePeriods{Blocks: []string{"b" + strconv.Itoa(block)}, By: strconv.Itoa(days)}}, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	return layout.Compare(a, result.After)
}

func TestAddedNamesTheMembersWhomAFullCountFindsWorseOff(t *testing.T) {
	a, random, worseOff := layout.Analyze(plantest.Team(300)), rand.New(rand.NewPCG(1, 2)), 0
	for range 100 {
		d := moved(t, a, 1+random.IntN(300), random.IntN(40)-10)
		growth, named := map[plan.ID]int64{}, map[plan.ID]bool{}
		for sign, state := range map[int64]*layout.Analysis{-1: d.Before, 1: d.After} {
			for _, o := range workload.Overloads(state) {
				growth[o.Member] += sign * o.Excess
			}
		}
		for _, o := range workload.Added(d) {
			named[o.Member] = true
		}
		for id := range plan.ID(len(a.Members)) {
			if named[id] != (growth[id] > 0) {
				t.Fatalf("member %d gains %d, and is named: %v", id, growth[id], named[id])
			}
		}
		worseOff += len(named)
	}
	if worseOff == 0 {
		t.Error("no move overloaded anyone")
	}
}

func BenchmarkAdded(b *testing.B) {
	for _, blocks := range plantest.Sizes {
		d := moved(b, layout.Analyze(plantest.Team(blocks)), 2, 20)
		b.Run(strconv.Itoa(blocks), func(b *testing.B) {
			for b.Loop() {
				workload.Added(d)
			}
		})
	}
}
