package tools

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

// digest shortens the answer to a weekly update, which repeats much of what the model has just said and moves most of the plan.
func (c *call) digest(r *report, outcome *planner.Outcome) {
	d := r.difference
	moves, knockOn := orderMoves(d, outcome.Placed)
	var dated, followed []layout.Move
	for _, move := range moves {
		if knockOn(move) && !d.After.Blocks[move.Block].Milestone() && d.After.Blocks[move.Block].Deadline == 0 {
			followed = append(followed, move)
		} else {
			dated = append(dated, move)
		}
	}
	r.Moves = take(len(dated), 0, briefQuotas.moves, func(i int) moveEntry { return newMoveEntry(d, dated[i], knockOn(dated[i])) })
	r.AlsoMoved = c.byShift(d, followed)
	changes := fields.Gather(fields.Describe(d))
	r.Changes = c.sayAll(changes, 0, briefQuotas.changes)
	r.Now = nil
	r.More = slices.DeleteFunc(r.More, func(line string) bool {
		return strings.Contains(line, " list=moves") || strings.Contains(line, " list=changes")
	})
	if left := len(dated) - len(r.Moves) + len(changes) - len(r.Changes); left > 0 {
		r.More = append(r.More, c.say(moreIn.With(left, "diff_versions "+rankArguments(outcome.Before, outcome.After))))
	} else if len(followed) > 0 {
		r.More = append(r.More, c.say(everyChangeIn.With(rankArguments(outcome.Before, outcome.After))))
	}
}

// byShift names blocks on a line for each shift of their ends, such as "+3d: b6 Test, b7 Ship".
func (c *call) byShift(d *layout.Difference, moves []layout.Move) []string {
	var shifts []string
	names := map[string][]string{}
	for _, move := range moves {
		clock := d.After.Clock(d.After.Blocks[move.Block].Calendar)
		shift := signed(clock, clock.Between(move.From.End, move.To.End))
		if shift == "" {
			shift = clock.Text(0)
		}
		if names[shift] == nil {
			shifts = append(shifts, shift)
		}
		names[shift] = append(names[shift], plan.BlockRef(move.Block).String()+" "+oneLine(d.Label(move.Block), fields.MaxMention))
	}
	return firstOf(c, shifts, quota{maxListed, 3_000}, func(shift string) string {
		return shift + ": " + strings.Join(few(c, names[shift], func(name string) string { return name }), ", ")
	})
}
