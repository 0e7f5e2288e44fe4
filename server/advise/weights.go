package advise

import (
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
)

// What each answer takes of the heavy queue. Memory is counted in copies of the schedule, with all that is derived from it.

// searchJob holds the search's own model, and a state for each approach that it tries.
func searchJob(state *planner.State) heavy.Job {
	return heavy.Job{Memory: 12 * state.Memory(), Parallel: true}
}

// bytesPerMilestone is the room for the days over which a milestone's date may spread.
const bytesPerMilestone = 4 << 10

func forecastJob(state *planner.State) heavy.Job {
	memory := 4 * state.Memory()
	for _, b := range state.Blocks {
		if b != nil && b.Milestone() {
			memory += bytesPerMilestone
		}
	}
	return heavy.Job{Memory: memory, Parallel: true}
}

// statusJob holds the reference, the state that it replays, and the curves of their costs.
func statusJob(state *planner.State) heavy.Job {
	memory := 4 * state.Memory()
	if cost.Any(state.Analysis) {
		memory += 2 * state.Memory()
	}
	return heavy.Job{Memory: memory, Steps: state.HistorySteps()}
}
