package timeline

import (
	"context"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// Portfolio is all that a chart shows.
type Portfolio struct {
	portfolio.Overview
	Links []Link
}

// Link says that one schedule waits for a block of another.
type Link = portfolio.Dependency

// Read gives the portfolio of a caller.
func Read(ctx context.Context, service *portfolio.Service, caller planner.Caller) (*Portfolio, error) {
	overview, err := service.Overview(ctx, caller)
	if err != nil {
		return nil, err
	}
	links, err := service.Dependencies(ctx, caller, overview)
	return &Portfolio{Overview: *overview, Links: links}, err
}

// Named keeps the schedules that a search finds.
func (p *Portfolio) Named(search string) *Portfolio {
	found := *p
	found.Schedules = slices.DeleteFunc(slices.Clone(p.Schedules), func(s portfolio.Standing) bool { return !Finds(search, s.Name) })
	return &found
}

// Finds reports whether a name holds every word of a search, whatever the case and accents.
func Finds(search, name string) bool {
	for word := range strings.FieldsSeq(layout.Fold(search)) {
		if !strings.Contains(layout.Fold(name), strings.Trim(word, `"`)) {
			return false
		}
	}
	return true
}
