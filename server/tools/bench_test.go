package tools

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plantest"
)

// BenchmarkTools times whole calls, from JSON arguments to the encoded answer, with the database on disk.
func BenchmarkTools(b *testing.B) {
	for _, blocks := range []int{100, 1_000, 10_000, 100_000} {
		d, last := newDesk(b).with(plantest.Large(blocks)), "b"+strconv.Itoa(blocks)
		for _, c := range []struct {
			name, tool string
			arguments  []string // used in turn
		}{
			{"get_changes_since", "get_changes_since", []string{`{"schedule":"$S","rank":1}`}},
			{"show_schedule", "show_schedule", []string{`{"schedule":"$S"}`}},
			{"get_schedule", "get_schedule", []string{`{"schedule":"$S"}`}},
			{"explain", "explain", []string{`{"schedule":"$S","block":"` + last + `"}`}},
			{"move_periods", "move_periods", []string{`{"schedule":"$S","blocks":["` + last + `"],"by":"1d"}`, `{"schedule":"$S","blocks":["` + last + `"],"by":"-1d"}`}},
			{"apply_patch_moving_all", "apply_patch", []string{
				`{"schedule":"$S","commands":[{"op":"reschedule_unfinished","status_date":"2035-01-01"}]}`,
				`{"schedule":"$S","commands":[{"op":"restore_version","version":1}]}`,
			}},
		} {
			b.Run(c.name+"/"+strconv.Itoa(blocks), func(b *testing.B) {
				timed := &desk{b, d.Tools, d.caller, d.id}
				for i := 0; b.Loop(); i++ {
					timed.ok(c.tool, c.arguments[i%len(c.arguments)])
				}
			})
		}
	}
}
