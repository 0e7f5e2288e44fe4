package main

import (
	"encoding/json"
	"fmt"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// newFollower makes a schedule whose block b1 waits for that of another, through the mirror b2.
func (m machine) newFollower(source string) (id string) {
	m.Helper()
	arguments := fmt.Sprintf(`{"name":"After %s","start":"2027-03-01","commands":[{"op":"add_block","label":"A"},
		{"op":"add_link","from_schedule":%[1]q,"from":"b1","to":"b1"}]}`, source)
	var result struct{ StructuredContent answer }
	m.must(json.Unmarshal([]byte(m.output("call", "create_schedule", arguments)), &result))
	return result.StructuredContent.ScheduleID
}

// auditChain reads the last of some schedules that each follow the one before, as a user would.
// In the database itself, every mirror must then be at its source's end, with its successor right behind it.
func (m machine) auditChain(chain ...string) {
	m.Helper()
	m.output("call", "get_schedule", `{"schedule":"`+chain[len(chain)-1]+`"}`)
	db, err := store.Open(m.Context(), m.db)
	m.must(err)
	defer db.Close()
	var source *plan.Schedule
	for _, id := range chain {
		head, err := db.Head(m.Context(), id)
		m.must(err)
		state, err := db.Load(m.Context(), id, head.Rank, plan.Empty(), 0)
		m.must(err)
		if source != nil {
			awaited := source.Dates[1].End
			inPlace := state.Dates[2].End == awaited && state.Clock(0).Between(awaited, state.Dates[1].Start) == 0
			if !inPlace || state.Blocks[2].Mirror.Frozen != plan.Following || head.Rank == 1 {
				m.Errorf("at rank %d, %s has its mirror at %s and starts at %s, for a source that ends at %s",
					head.Rank, id, state.Dates[2].End, state.Dates[1].Start, awaited)
			}
		}
		source = state
	}
}
