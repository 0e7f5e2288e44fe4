package merge

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/align"
)

// StatedDurations tells the planned durations of a Project or Primavera file that was not scheduled again after they were typed.
// Dates outrank them, so the before/after alone would miss such a change, or show one that nobody made.
func (r Request) StatedDurations(after *layout.Analysis) (messages []plan.Message) {
	if !r.Doc.StatesRules {
		return nil
	}
	for position, ref := range align.Tasks(after, r.Doc) {
		if ref.Kind != plan.KindBlock || r.Current.Block(ref.ID) == nil {
			continue
		}
		block := after.Blocks[ref.ID]
		clock := after.ClockOf(block)
		duration := r.Doc.Tasks[position-1].Duration
		stated := duration.On(clock)
		if !duration.Given || stated == block.Duration || block.Started() || block.Planning == plan.Spanning {
			continue
		}
		if was := r.Current.Blocks[ref.ID].Duration; was != stated {
			messages = append(messages, statedChanged.With(after.Mention(ref), clock.Text(was), clock.Text(stated), clock.Text(block.Duration)))
		} else {
			messages = append(messages, statedUnchanged.With(after.Mention(ref), clock.Text(stated), clock.Text(block.Duration)))
		}
	}
	return messages
}
