package server_test

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// usePeople makes a schedule's first member a person.
func (s *site) usePeople(schedule string) {
	db, err := store.Open(s.Context(), s.db)
	s.must(err)
	defer db.Close()
	s.must(db.Write(s.Context(), func(tx store.Tx) error {
		s.must(tx.AddPerson(store.Person{ID: "h1", Name: "Noor Amin"}, "noor amin"))
		return tx.AddManager(schedule, "h1")
	}))
	local := planner.Local(planner.ViaCLI)
	state, err := s.Planner.Open(s.Context(), local, schedule)
	s.must(err)
	draft := state.Edit()
	draft.Put(&plan.Member{ID: state.NextID(plan.KindMember), Name: "Noor", Person: "h1", PersonName: "Noor Amin"})
	proposal, err := s.Planner.Propose(s.Context(), local, state, state.Next(draft.Done()))
	s.must(err)
	_, err = s.Planner.Accept(s.Context(), local, planner.Write{Schedule: schedule}, proposal.ID)
	s.must(err)
}
