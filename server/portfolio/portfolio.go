// Package portfolio holds what lies across schedules: the installation's people, links between schedules,
// and answers over all the schedules that a caller can read. Tools, panels and the screen only word and draw them.
package portfolio

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Service answers under a caller's rights. It keeps nothing of its own, so it may be made for each request.
type Service struct {
	planner *planner.Planner
}

// New returns the service over a planner.
func New(p *planner.Planner) *Service { return &Service{planner: p} }

// Schedule names one of the caller's schedules, as an answer found it.
type Schedule struct {
	ID, Name string
	Rank     int
	Role     planner.Role
}

// MayEdit reports whether the caller may write to it.
func (s Schedule) MayEdit() bool { return s.Role >= planner.Editor }

// Mention names it in a sentence.
func (s Schedule) Mention() plan.Message { return scheduleNamed.With(plan.Quoted(s.Name), s.ID) }
