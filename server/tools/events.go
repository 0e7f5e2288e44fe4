package tools

import (
	"context"

	"github.com/palmaplan/palmaplan/embed"
)

func (l linkTools) Watch(schedule string) (wake <-chan struct{}, stop func()) {
	return l.tools.planner.Watch(schedule)
}

func (l linkTools) Rank(ctx context.Context, visit embed.Visit) (int, error) {
	return l.tools.planner.Rank(ctx, l.newCall(ctx, visit).caller, visit.Schedule)
}
