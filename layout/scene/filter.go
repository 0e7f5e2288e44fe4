package scene

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Selector marks the blocks that any filter keeps. The page has none, which keeps most of the filter's code out of it.
type Selector func(a *layout.Analysis, filter string, today plan.Day) ([]bool, error)

// errForServer is the page's answer to a filter that is not plain. The shell then has the server draw.
var errForServer error = &plan.Refusal{}

// NewSelector gives the server's Selector.
func NewSelector(outside layout.Outside) Selector {
	return func(a *layout.Analysis, text string, today plan.Day) ([]bool, error) {
		filter, err := layout.ParseFilter(text)
		if len(filter) == 0 {
			return nil, err
		}
		kept, err := a.Select(filter, layout.Facts{Today: today, Outside: outside})
		if err != nil {
			return nil, err
		}
		return kept, nil
	}
}

// Kept marks the blocks that the request's filter keeps. It is nil if there is none, or if it cannot be read.
func (r Request) Kept(a *layout.Analysis, selector Selector) ([]bool, error) {
	if selector != nil {
		return selector(a, r.Text(KeyFilter), r.Day(KeyToday))
	}
	kept, isPlain := a.SelectPlain(r.Text(KeyFilter), r.Day(KeyToday))
	if !isPlain {
		return nil, errForServer
	}
	return kept, nil
}
