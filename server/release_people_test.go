package server_test

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/server/planner"
)

// usePeople gives a schedule a member who is a person.
func (s *site) usePeople(schedule string) {
	patch := planner.Patch{Commands: []edit.Command{edit.AddMember{Name: "Noor", Person: "Noor Amin"}}}
	_, err := s.Planner.Apply(s.Context(), planner.Local(planner.ViaCLI), planner.Write{Schedule: schedule}, patch)
	s.must(err)
}
