package portfolio

import (
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestTheIndexFindsTheNamesThatComparingThemAllDoes(t *testing.T) {
	dice := plantest.Dice(1)
	randomKey := func() string {
		words := make([]string, 1+dice.Roll(3))
		for i := range words {
			words[i] = plantest.Pick(&dice, "Hugo", "Petit", "Ada", "Welder", "1", "2", "3")
		}
		return keyOf(strings.Join(words, " "))
	}
	for range 200 {
		keys := make([]string, dice.Roll(20))
		for i := range keys {
			keys[i] = randomKey()
		}
		slices.Sort(keys)
		keys = slices.Compact(keys)
		key := randomKey()
		want := slices.DeleteFunc(slices.Clone(keys), func(other string) bool { return !alike(key, other) })
		if got := indexOf(keys).like(key); !slices.Equal(got, want) {
			t.Fatalf("like %q among %q: got %q, want %q", key, keys, got, want)
		}
	}
}
