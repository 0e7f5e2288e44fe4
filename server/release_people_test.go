package server_test

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/server/planner"
)

// usePeople gives a schedule a member who is a person, and who brings them a capacity.
func (s *site) usePeople(schedule string) {
	local := planner.Local(planner.ViaCLI)
	_, err := s.Planner.ChangePeople(s.Context(), local, planner.Request{}, []planner.PersonChange{{Name: new("Noor Amin")}})
	s.must(err)
	patch := planner.Patch{Commands: []edit.Command{edit.AddMember{Name: "Noor", Person: "Noor Amin", Capacity: new(80)}}}
	_, err = s.Planner.Apply(s.Context(), local, planner.Write{Schedule: schedule}, patch)
	s.must(err)
}
