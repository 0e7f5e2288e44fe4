package tools

import (
	"net/url"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/frames"
)

// advised opens the result of every adviser's tool that has a panel.
type advised struct {
	receipt
	Panel string `json:"panel"`
	shown
}

// adviser opens a schedule, with the options of a query that are not empty.
func (c *call) adviser(schedule string, shared map[string]string) (frames.Adviser, error) {
	query := url.Values{}
	for key, value := range shared {
		if len(value) > maxOption {
			return frames.Adviser{}, plan.InField(key, plan.Refuse(plan.TooLarge, optionTooLong.With(maxOption)))
		} else if value != "" {
			query.Set(key, value)
		}
	}
	state, err := c.open(schedule)
	if err == nil && query.Has("reference") {
		var reference string
		reference, err = c.versionOrRank(state, query.Get("reference"), "since")
		query.Set("reference", reference)
		err = plan.InField("reference", err)
	}
	if err == nil {
		err = frames.Check(query)
	}
	return frames.Adviser{Planner: c.planner, Caller: c.caller, State: state, Query: query}, err
}

func (c *call) advise(adviser frames.Adviser, name, summary string) (advised, error) {
	state := adviser.State
	view, err := c.show(state, adviser.Query)
	return advised{receipt{state.ID, state.Rank, state.Finish().String(), summary}, name, view}, err
}

// listPage is how long a list is, and how much of it a result shows.
type listPage struct {
	total, shown int
}

// moreOfLists says how to go on with several lists that share an offset: from where the shortest cut one stopped.
func (c *call) moreOfLists(tool string, offset int, lists ...listPage) string {
	rest, next := 0, 0
	for _, list := range lists {
		if end := offset + list.shown; end < list.total {
			if rest += list.total - end; next == 0 || end < next {
				next = end
			}
		}
	}
	return c.more(rest, 0, tool+" offset="+strconv.Itoa(next))
}
