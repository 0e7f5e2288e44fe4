package planner

import (
	"strconv"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

// BenchmarkWrite moves one block of a small plan back and forth, so that it times the commit rather than the scheduling.
func BenchmarkWrite(b *testing.B) {
	kind := map[bool]string{false: "sqlite", true: "postgres"}[storetest.OnPostgres()]
	b.Run("db="+kind, func(b *testing.B) {
		db, err := store.Open(b.Context(), storetest.New(b))
		if err != nil {
			b.Fatal(err)
		}
		defer db.Close()
		p := New(db, time.Now)
		outcome, err := p.Create(b.Context(), owner, Creation{Current: plantest.Large(100)})
		moves := []edit.Command{move("b100", "1d"), move("b100", "-1d")}
		for err == nil && b.Loop() {
			next := moves[(outcome.After.Rank-1)%2]
			outcome, err = p.Apply(b.Context(), owner, Write{Schedule: outcome.After.ID}, Patch{Commands: []edit.Command{next}})
		}
		if err != nil {
			b.Fatal(err)
		}
	})
}

// BenchmarkFollowing moves a block that some schedules of 1,000 blocks each wait for, and times their following too.
func BenchmarkFollowing(b *testing.B) {
	for _, followers := range []int{0, 1, 10} {
		b.Run("followers="+strconv.Itoa(followers), func(b *testing.B) {
			db, err := store.Open(b.Context(), storetest.New(b))
			if err != nil {
				b.Fatal(err)
			}
			defer db.Close()
			p := New(db, time.Now)
			create := func(creation Creation) string {
				outcome, err := p.Create(b.Context(), owner, creation)
				if err != nil {
					b.Fatal(err)
				}
				return outcome.After.ID
			}
			source := create(Creation{Current: plan.New("Source", plantest.Start), Commands: []edit.Command{task("Permit", "5d")}})
			for range followers {
				create(Creation{Current: plantest.Large(1_000), Commands: []edit.Command{across(source, "Permit", "b1")}})
			}
			for b.Loop() {
				outcome, err := p.Apply(b.Context(), owner, Write{Schedule: source}, Patch{Commands: []edit.Command{move("Permit", "1d")}})
				if err != nil || len(outcome.Elsewhere) != followers {
					b.Fatal(outcome, err)
				}
			}
		})
	}
}
